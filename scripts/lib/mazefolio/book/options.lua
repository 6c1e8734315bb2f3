-- The options of a book and of its parts. A book also takes those of a maze, for every puzzle.
local edits = require "mazefolio.book.edits"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local lazy = require "mazefolio.util.lazy"
local lists = require "mazefolio.book.lists"
local maze_specs = require "mazefolio.make.options"
local options = require "mazefolio.util.options"
local printers = require "mazefolio.book.printers"
local read = require "mazefolio.util.read"
local scenes = require "mazefolio.book.scenes"
local series = require "mazefolio.book.series"
local set = require "mazefolio.util.set"
local themes = require "mazefolio.book.theme"
local words = require "mazefolio.book.words"

local document = lazy "mazefolio.draw.document"

local specs = {
    book_formats = { "pdf", "json", "svg", "png" },
    cover_formats = { "pdf", "svg", "png" },
}

---@alias mazefolio.BookPart
---| "title"|"copyright"|"contents"|"how-to-play"|"answers"|"answers-title"
---| "folios"|"running-heads"|"cross-references"|"levels"|"certificate"

---Any option of `mz.maze` may stand here too.
---@class mazefolio.PuzzleOptions
---@field series? string|mazefolio.Series A name such as "kids", a .lua file or a table.
---@field scenes? string|mazefolio.Scene|(string|mazefolio.Scene)[] Files, "built-in" or "none".
---@field topic? string|string[] Only the scenes of these topics are used.
---@field prompt? string A sentence over each puzzle.
---@field min_corridor? number|string The least clear width of a puzzle's corridors.
---@field count? integer How many puzzles to make.
---@field grid? string|mazefolio.Grid|(string|mazefolio.Grid)[] Grids, taken in turn.
---@field algorithm? string|string[] Generators, taken in turn.
---@field rule? mazefolio.Step|mazefolio.Step[] Rules, taken in turn; "none" is a plain maze.
---@field difficulty? number|string|number[] One level, or a range such as "2-8".
---@field seed? integer|string The seed from which each puzzle's own is derived.
---@field threads? integer All cores by default. The book is the same on any number.
---@field [string] any

---@class mazefolio.BookOptions: mazefolio.PuzzleOptions
---@field title? string
---@field subtitle? string By default it tells the number of mazes; "" for none.
---@field author? string
---@field publisher? string
---@field year? integer For the copyright line.
---@field isbn? string For the copyright page.
---@field trim? string|number[] The size of a page: "8.5x11" (inches), "a4", "148x210mm".
---@field paper? string|number[] Another name for the trim.
---@field printer? string "home", "kdp", "lulu" or one of your own.
---@field stock? string The printer's paper: "white", "cream", or one for colour.
---@field hardcover? boolean Bind the book in boards, by the printer's rules for those.
---@field color? boolean Keep the interior in colour for a press, which otherwise gets black ink.
---@field bleed? boolean Make pages larger than the trim, for art that runs off the edge.
---@field margin? number|string All four margins, in place of the theme's.
---@field min_type? number|string The least size of type on any page.
---@field footer? string A line at the foot of each page.
---@field per_page? integer Puzzles on a page: 1, 2, 4 or 6.
---@field answers_per_page? integer 1, 2, 4, 6 or 9; by default fewer as the mazes grow finer.
---@field blank_backs? boolean Leave the back of each puzzle page blank.
---@field single_sided? boolean For loose sheets: no mirrored margins and no blank pages.
---@field name_line? boolean Put a line for a name and a date above the puzzles.
---@field certificate? boolean End with a certificate to fill in; as the theme says by default.
---@field chapters? string|string[] Titles of chapters that share the puzzles evenly.
---@field omit? string|mazefolio.BookPart[] Parts to leave out.
---@field theme? string|mazefolio.Theme A name such as "children", a .lua file or a table.
---@field font? string A family or a font file for all text.
---@field heading_font? string The same, for titles and headings.
---@field words? table<string, string>|string Replacements for printed words, or a file of them.
---@field direction? "ltr"|"rtl" A right-to-left book is mirrored and bound on the right.
---@field title_art? string A picture for the title page, in place of the maze.
---@field cover_art? string A picture for the front cover, in place of the maze.
---@field blurb? string The text on the back cover.
---@field spine? number|string The width of the spine, in place of the printer's formula.
---@field reroll? integer|integer[] Numbers of puzzles to replace with new ones.
---@field remove? integer|integer[] Numbers of puzzles to take out.
---@field swap? string|table Two puzzles to change places, as "3,7" or { 3, 7 }, or a list of such.
---@field move? string|table A puzzle and its new place, as "5:9", or a list of such.
---@field insert? string|table A place and a maze or its file, as "12:a.json", or a list of such.
---@field retitle? string|table A puzzle and its title, as "3=The Hive", or a list of such.
---@field exclude? string|string[] Manifests of books whose mazes and routes are not to come again.
---@field decorate? fun(page: mazefolio.Page, about: mazefolio.PageFacts) Draws under each page.

---Drawing options, such as `style`, may stand here too.
---@class mazefolio.AddOptions: mazefolio.DrawingOptions
---@field title? string Printed beside the puzzle's number.
---@field name? string Written on the name line, and over the answer.
---@field prompt? string A sentence over the puzzle; "" for none, in place of the book's.
---@field level? integer|boolean The level to print: true to measure it, false for none.
---@field per_page? integer Share a page with neighbours that have the same value.

---@class mazefolio.GenerateOptions: mazefolio.PuzzleOptions
---@field key? string Names the run, so that nothing else in the book changes its mazes.
---@field fit? string|number[] The space that each maze is made for, in place of its own.
---@field titles? string[] A title for each puzzle.
---@field names? string[] A name for each puzzle's name line.
---@field per_page? integer
---@field progress? fun(done: integer, total: integer) A bar on the terminal by default.

---@class mazefolio.ChapterOptions
---@field text? string A few lines under the title.
---@field art? string A picture, in place of the small maze.
---@field per_page? integer Puzzles on a page in this chapter.

---@alias mazefolio.PagePlace "front"|"body"|"back"|"title"|"copyright"|"how-to-play"

---@class mazefolio.OwnPageOptions
---@field title? string Lists the page in the contents.
---@field side? "left"|"right" A blank page goes before it if need be.
---@field place? mazefolio.PagePlace "body" by default. The name of a part replaces that part.
---@field folio? boolean Print the page number, as is usual in the body and at the back.
---@field puzzles? mazefolio.Maze[] The next puzzles of the book, to place with `page:puzzle`.

---@class mazefolio.PlacingOptions: mazefolio.DrawingOptions
---@field title? string
---@field name? string
---@field prompt? string
---@field level? integer|boolean The level to print: true to measure it, false for none.
---@field heading? boolean With false, only the maze is drawn.

local option, flag = options.option, options.flag

---@param keys string With spaces between them.
---@param ... mazefolio.Spec[]
---@return mazefolio.Spec[] named
---@return mazefolio.Spec[] others
local function sift(keys, ...)
    local named, others = {}, {}
    for _, list in ipairs { ... } do
        for _, spec in ipairs(list) do
            local listed = (" " .. keys .. " "):find(" " .. spec.key .. " ")
            table.insert(listed and named or others, spec)
        end
    end
    return named, others
end

local grid, algorithm = sift("grid", maze_specs.maze)[1], sift("algorithm", maze_specs.maze)[1]
local rule = sift("rule", maze_specs.maze)[1]
local read_grids = read.list(grid.read)
read.words[read_grids] = grid.words

---@param value any
---@param name string
---@return string
local function read_stock(value, name)
    return read.text(value, name):lower()
end
read.words[read_stock] = { "white", "cream", "groundwood", "standard-color", "premium-color" }

---In "city:blocks=3,parks=2,wilson" a comma starts a new plugin, unless an option follows it or it
---stands between quotation marks.
---@param text string
---@return string[]
local function split_steps(text)
    local list, open = {}, false
    for piece in (text .. ","):gmatch "(.-)," do
        if open or #list > 0 and piece:find '^[^:"]*=' then
            list[#list] = list[#list] .. "," .. piece
        else
            list[#list + 1] = piece:match "^%s*(.*)$"
        end
        open = select(2, list[#list]:gsub('"', "")) % 2 == 1
    end
    return list
end

---@param value any
---@param name string
---@return mazefolio.Step[]
local function read_algorithms(value, name)
    return read.list(algorithm.read)(type(value) == "string" and split_steps(value) or value, name)
end

---@param value any
---@param name string
---@return string
local function read_rule(value, name)
    local plain = type(value) == "string" and value:lower():find "^%s*none%s*$"
    return plain and "none" or rule.read(value, name)
end

---A table with keys, as `{ "keys", count = 2 }`, is one rule and not a list.
---@param value any
---@param name string
---@return string[]
local function read_rules(value, name)
    local list = type(value) == "string" and split_steps(value) or value
    for key in pairs(type(value) == "table" and value or {}) do
        list = type(key) == "string" and { value } or list
    end
    return read.list(read_rule)(list, name)
end

---@param allowed string[] Whole numbers.
---@return mazefolio.Reader
local function one_of(allowed)
    local function reader(value, name)
        for _, number in ipairs(allowed) do
            if tonumber(value) == tonumber(number) then
                return tonumber(number)
            end
        end
        local most = table.concat(allowed, ", ", 1, #allowed - 1)
        return read.refuse(value, name, most .. " or " .. allowed[#allowed])
    end
    read.words[reader] = allowed
    return reader
end

---@param value any
---@param name string
---@return integer
local function read_count(value, name)
    if (tonumber(value) or 0) > 10000 then
        errors.usage("%s is %s, but a book holds at most 10,000 puzzles", name, value)
    end
    return read.integer(1, 10000)(value, name)
end

---@param value any
---@param name string
---@return number
local function read_least(value, name)
    local length = read.length(value, name)
    return length > 0 and length <= 144 and length
        or read.refuse(value, name, "a length above 0 and up to 2in")
end

---One path or a list of them. A comma is part of a name.
---@param value any
---@param name string
---@return string[]
local function read_paths(value, name)
    return read.list(read.path)(type(value) == "string" and { value } or value, name)
end

local PARTS = {
    "title",
    "copyright",
    "contents",
    "how-to-play",
    "answers",
    "answers-title",
    "folios",
    "running-heads",
    "cross-references",
    "levels",
    "certificate",
}

local read_parts, read_titles = read.list(read.choice(PARTS)), read.list(read.text)
local read_puzzles, read_answers = one_of { "1", "2", "4", "6" }, one_of { "1", "2", "4", "6", "9" }
local read_direction = read.choice { "ltr", "rtl" }

local read_topics = read.list(scenes.read_topic)
read.words[read_topics] = scenes.topics

local REPEATS = { repeats = true }
local HELP = {
    rule = "kinds of puzzle to take in turn, as keys:count=2,jump; none is a plain maze",
    series = "a programme of puzzles: variety, logic, large-print, preschool, kids or a .lua file",
    scenes = "the puzzles' pictures and sentences: a file, a folder, built-in or none; may repeat",
    topic = "use only these scenes: animals, vehicles, space, sea, food or seasons; may be a list",
    exclude = "use no maze or route of this manifest's book; may repeat",
    stock = "the paper: white (default), cream, groundwood, standard-color or premium-color",
    theme = "classic (default), children, preschool, kids, large-print, minimal or a .lua file",
    words = "replace a printed word, or give a file of such lines; may repeat",
    direction = "rtl mirrors the book and binds it on the right",
}

specs.own = {
    option("series", series.read, "NAME", HELP.series),
    option("topic", read_topics, "NAMES", HELP.topic),
    options.merge(option("scenes", scenes.read, "FILE", HELP.scenes), REPEATS),
    option("count", read_count, "N", "how many puzzles (default: 50)"),
    option("grid", read_grids, "NAMES", "grids to take in turn, as square,hex,polar"),
    option("algorithm", read_algorithms, "NAMES", "generators to take in turn"),
    option("rule", read_rules, "NAMES", HELP.rule),
    option("difficulty", read.levels, "LEVELS", "a level from 1 to 10, or a rising range, as 2-8"),
    option("seed", read.seed, "SEED", "an integer or any text; the same seed gives the same book"),
    options.merge(option("exclude", read_paths, "FILE.json", HELP.exclude), REPEATS),
    option("prompt", read.text, "TEXT", "a sentence over each puzzle"),
    option("threads", read.integer(1, 256), "N", "how many cores do the work (default: all)"),
    option("title", read.text, "WORDS", "the book's title"),
    option("subtitle", read.text, "WORDS", "the line under it (default: the number of mazes)"),
    option("author", read.text, "NAME", "for the title page, the copyright line and the cover"),
    option("publisher", read.text, "NAME", "for the title and copyright pages"),
    option("year", read.integer(1, 9999), "N", "the year of the copyright line"),
    option("isbn", read.text, "NUMBER", "printed on the copyright page"),
    option("trim", read.paper, "SIZE", "the page: 8.5x11 (default), 6x9, a4, 148x210mm, ..."),
    option("paper", read.paper, "SIZE", "another name for the trim"),
    option("printer", printers.read, "NAME", "home (default), kdp or lulu", "home"),
    option("stock", read_stock, "NAME", HELP.stock),
    flag("hardcover", "bind the book in boards, by the printer's rules for those"),
    flag("color", "colour for the library's pictures, and for a press in place of black ink"),
    flag("bleed", "make pages larger than the trim, for art that runs off the edge"),
    option("margin", read.length, "LENGTH", "all four margins (default: the theme's)"),
    option("min_corridor", read_least, "LENGTH", "the narrowest corridor of a puzzle, as 6mm"),
    option("min_type", read_least, "LENGTH", "the smallest type on any page, as 16pt"),
    option("per_page", read_puzzles, "N", "puzzles on a page: 1 (default), 2, 4 or 6", 1),
    option("answers_per_page", read_answers, "N", "1, 2, 4, 6 or 9 (default: what stays legible)"),
    flag("blank_backs", "leave the back of each puzzle page blank, against bleed-through"),
    flag("single_sided", "loose sheets: no mirrored margins and no blank pages"),
    flag("name_line", "put a line for a name and a date above the puzzles"),
    flag("certificate", "end with a certificate to fill in and cut out"),
    option("footer", read.text, "WORDS", "a line at the foot of each page, such as a shop's name"),
    option("chapters", read_titles, "TITLES", "share the puzzles among chapters, as Easy,Hard"),
    option("omit", read_parts, "PARTS", "leave out any of " .. table.concat(PARTS, ", ")),
    option("theme", themes.read, "NAME", HELP.theme, "classic"),
    option("font", read.path, "FONT", "a family or a font file for all text"),
    option("heading_font", read.path, "FONT", "the same, for titles and headings"),
    options.merge(option("words", words.read, "KEY=TEXT", HELP.words), REPEATS),
    option("direction", read_direction, "NAME", HELP.direction, "ltr"),
    option("title_art", read.path, "ART", "a picture for the title page, in place of the maze"),
    option("cover_art", read.path, "ART", "a picture for the front cover, in place of the maze"),
    option("blurb", read.text, "WORDS", "the text on the back cover"),
    option("spine", read.length, "LENGTH", "the width of the spine (default: from the pages)"),
    { key = "decorate", read = read.callable, lua_only = true },
}

local REDEFINED = "grid algorithm rule difficulty seed fit font revision custom narrow paper margin"

-- The options that make a maze, and those that draw one, less the ones a book redefines.
specs.making =
    select(2, sift(REDEFINED, maze_specs.maze, maze_specs.form, maze_specs.outline, maze_specs.aim))
specs.drawing = select(2, sift(REDEFINED, maze_specs.drawing))
specs.edits = edits.specs

-- Those of the book's own that a run of puzzles takes too, and those among them that a kind does.
specs.run = sift(
    "series topic scenes count grid algorithm rule difficulty seed threads prompt min_corridor",
    specs.own
)
specs.listed = sift("grid algorithm rule", specs.own)

specs.making, specs.book_drawing = lists.allowed_in(specs.making), lists.allowed_in(specs.drawing)

---The options of a run that could also be those of a kind of puzzle in a series.
---@param wanted table
---@return table
function specs.of_kind(wanted)
    local own = options.pick(wanted, specs.listed, specs.making, specs.drawing)
    own.prompt = wanted.prompt
    return own
end

local per_page = { key = "per_page", read = read_puzzles }
local read_place = read.choice { "front", "body", "back", "title", "copyright", "how-to-play" }

specs.add = {
    { key = "title", read = read.text },
    { key = "name", read = read.text },
    { key = "prompt", read = read.text },
    { key = "level", read = read.or_boolean(read.integer(1, 10)) },
    per_page,
}

specs.placing = sift("title name prompt level", specs.add)
table.insert(specs.placing, { key = "heading", read = read.boolean })

specs.generate = {
    { key = "key", read = read.text },
    { key = "fit", read = read.paper },
    { key = "titles", read = read_titles },
    { key = "names", read = read_titles },
    { key = "progress", read = read.callable },
    per_page,
}

specs.chapter = { { key = "text", read = read.text }, { key = "art", read = read.path }, per_page }

specs.page = {
    { key = "title", read = read.text },
    { key = "side", read = read.choice { "left", "right" } },
    { key = "place", read = read_place, default = "body" },
    { key = "folio", read = read.boolean },
}

specs.save = {
    { key = "page", read = read.integer(1, 1000000) },
    { key = "dpi", read = read.number(1, 9600) },
    { key = "progress", read = read.callable },
}

---A checked copy of a book's options, in which `paper` has become `trim`.
---@param given? mazefolio.BookOptions
---@return table
function specs.check(given)
    local checked = options.check(given, specs.own, specs.edits, specs.making, specs.book_drawing)
    checked.trim, checked.paper = checked.trim or checked.paper, nil
    return checked
end

---The options that a series gives its book, checked.
---@param source? string|mazefolio.Series
---@return table
function specs.implied_by(source)
    local own = source and series.find(source).book
    return own and errors.within("cannot use the series: book", specs.check, own) or {}
end

local NEW_KEYS = "series topic scenes exclude prompt hardcover min_corridor min_type footer"
    .. " certificate"

---The oldest version of the manifest whose readers know all of a book's recipe.
---@param recipe table
---@return integer
function specs.version(recipe)
    local new = next(options.pick(recipe, (sift(NEW_KEYS, specs.own))))
        or lists.has_new(recipe)
        or set(recipe.omit).certificate
        or themes.is_new(recipe.theme)
        or recipe.stock == "groundwood"
    return math.max(document.version(recipe), new and 2 or 1)
end

---Refuses a file that cannot be saved, before the work for it is done.
---@param path any
---@param what "book"|"cover"
function specs.check_target(path, what)
    local formats = specs[what .. "_formats"]
    if not set(formats)[files.extension(read.path(path, "the file's name"))] then
        local most, last = table.concat(formats, ", .", 1, #formats - 1), formats[#formats]
        local text = "cannot save a %s as %s: the name must end in .%s or .%s"
        errors.usage(text, what, path, most, last)
    end
    files.check_target(path)
end

return specs
