-- A book: puzzles, chapters and pages are collected in order, then laid out and saved.
local Plan = require "mazefolio.book.plan"
local Style = require "mazefolio.book.style"
local class = require "mazefolio.util.class"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local lazy = require "mazefolio.util.lazy"
local mazes = require "mazefolio.model.maze"
local options = require "mazefolio.util.options"
local progress = require "mazefolio.util.progress"
local puzzles = require "mazefolio.book.puzzles"
local read = require "mazefolio.util.read"
local seeds = require "mazefolio.util.seeds"
local series = require "mazefolio.book.series"
local settings = require "mazefolio.book.settings"
local system = require "mazefolio.native.system"

local cover = lazy "mazefolio.book.cover"
local interior = lazy "mazefolio.book.interior"
local manifest = lazy "mazefolio.book.manifest"
local shortfalls = lazy "mazefolio.book.shortfalls"

local MOST_PUZZLES = 10000

---@class mazefolio.BookPuzzle
---@field kind "puzzle"
---@field number integer
---@field maze mazefolio.Maze
---@field order? table The options that made it, if the book did.
---@field new_to_order? boolean It was made to a target just now, not read from a manifest.
---@field title? string
---@field name? string
---@field level? integer
---@field per_page integer
---@field drawing mazefolio.DrawingOptions

---@class mazefolio.Book
---@field recipe table The book's options, with defaults filled in. Do not change it.
---@field items table[] Puzzles, chapters and pages, in order.
---@field puzzles mazefolio.BookPuzzle[]
---@field taken table<any, integer> Puzzle numbers by fingerprint.
---@field per_page integer In the current chapter.
---@field chapters integer
---@field plan? mazefolio.Plan Once this is set, the book is closed.
local Book = {}

---Drawing options, such as `style`, may stand here too.
---@class mazefolio.AddOptions: mazefolio.DrawingOptions
---@field title? string Printed beside the puzzle's number.
---@field name? string Written on the name line, and over the answer.
---@field level? integer|boolean The level to print: true to measure it, false for none.
---@field per_page? integer Share a page with neighbours that have the same value.

---@class mazefolio.GenerateOptions: mazefolio.PuzzleOptions
---@field titles? string[] A title for each puzzle.
---@field names? string[] A name for each puzzle's name line.
---@field per_page? integer
---@field progress? fun(done: integer, total: integer) A bar on the terminal by default.

---@class mazefolio.ChapterOptions
---@field text? string A few lines under the title.
---@field art? string A picture, in place of the small maze.
---@field per_page? integer Puzzles on a page in this chapter.

---@alias mazefolio.PagePlace "front"|"body"|"back"|"title"|"copyright"|"how-to-play"

---@alias mazefolio.PageKind
---| "title"|"copyright"|"contents"|"how-to-play"|"chapter"
---| "puzzles"|"answers-title"|"answers"|"page"|"blank"

---@class mazefolio.OwnPageOptions
---@field title? string Lists the page in the contents.
---@field side? "left"|"right" A blank page goes before it if need be.
---@field place? mazefolio.PagePlace "body" by default. The name of a part replaces that part.
---@field folio? boolean Print the page number, as is usual in the body and at the back.

---@class mazefolio.PageFacts
---@field number integer
---@field kind mazefolio.PageKind
---@field side "left"|"right"
---@field box mazefolio.Box Inside the margins.
---@field puzzles integer[] The numbers of the puzzles or answers on it.

local places = read.choice { "front", "body", "back", "title", "copyright", "how-to-play" }

local specs = {
    add = {
        { key = "title", read = read.text },
        { key = "name", read = read.text },
        { key = "level", read = read.or_boolean(read.integer(1, 10)) },
        settings.per_page,
    },
    generate = {
        { key = "titles", read = read.list(read.text) },
        { key = "names", read = read.list(read.text) },
        { key = "progress", read = read.callable },
        settings.per_page,
    },
    chapter = {
        { key = "text", read = read.text },
        { key = "art", read = read.path },
        settings.per_page,
    },
    page = {
        { key = "title", read = read.text },
        { key = "side", read = read.choice { "left", "right" } },
        { key = "place", read = places, default = "body" },
        { key = "folio", read = read.boolean },
    },
    save = {
        { key = "page", read = read.integer(1, 1000000) },
        { key = "dpi", read = read.number(1, 9600) },
        { key = "progress", read = read.callable },
    },
}

---@param book mazefolio.Book
---@param method string
local function check_open(book, method)
    if book.plan then
        local text = "this book is closed, since its pages are laid out; call book:%s before saving"
        errors.fail(text, method)
    end
end

---@param book mazefolio.Book
---@param more integer
local function check_room(book, more)
    if #book.puzzles + more > MOST_PUZZLES then
        errors.usage("a book holds at most 10,000 puzzles, not %d", #book.puzzles + more)
    end
end

---@param book mazefolio.Book
---@param number integer
---@param name string
---@return mazefolio.BookPuzzle
local function find_puzzle(book, number, name)
    return book.puzzles[read.integer(1, MOST_PUZZLES)(number, name)]
        or errors.usage("%s: there is no puzzle %s in a book of %d", name, number, #book.puzzles)
end

---@param maze mazefolio.Maze
---@param level? integer|boolean
---@return integer?
local function level_of(maze, level)
    if level == true then
        return maze:metrics().level
    elseif level == nil and type(maze.recipe.difficulty) == "number" then
        return shortfalls.level(maze)
    end
    ---@cast level integer|false|nil
    return level or nil
end

---@param order? table
---@return boolean
local function has_target(order)
    return order ~= nil and (order.difficulty or order.solution_share or order.decisions) ~= nil
end

---@param book mazefolio.Book
---@param maze mazefolio.Maze
---@param given mazefolio.AddOptions|mazefolio.GenerateOptions
---@param order? table
---@return integer number
local function place(book, maze, given, order)
    local puzzle = {
        kind = "puzzle",
        number = #book.puzzles + 1,
        maze = maze,
        order = order,
        new_to_order = has_target(order),
        title = given.title,
        name = given.name,
        level = level_of(maze, given.level),
        per_page = given.per_page or book.per_page,
        drawing = options.pick(given, settings.drawing),
    }
    book.puzzles[puzzle.number], book.items[#book.items + 1] = puzzle, puzzle
    book.taken[maze.native:fingerprint()] = puzzle.number
    return puzzle.number
end

---Adds a maze as the next puzzle. The book keeps a copy, so later changes to the maze do not show.
---@param maze mazefolio.Maze
---@param given? mazefolio.AddOptions
---@return integer number
function Book:add(maze, given)
    check_open(self, "add")
    if not mazes.is(maze) then
        errors.usage("book:add takes a maze, from mz.maze or mz.load, not %s", type(maze))
    end
    local checked = options.check(given, specs.add, settings.drawing)
    local number, twin = #self.puzzles + 1, self.taken[maze.native:fingerprint()]
    check_room(self, 1)
    if twin then
        errors.fail("puzzle %d would repeat puzzle %d; make it with another seed", number, twin)
    end
    puzzles.verify(maze, number)
    local own = options.merge(options.pick(maze.recipe, settings.drawing), checked)
    return place(self, maze:copy(), own)
end

---@param given mazefolio.GenerateOptions
---@return integer
local function count_series(given)
    local count = given.count or math.max(#(given.names or {}), #(given.titles or {}))
    for _, key in ipairs { "names", "titles" } do
        if given[key] and #given[key] > count then
            errors.usage("there are %d %s, but count is only %d", #given[key], key, count)
        end
    end
    if count == 0 then
        errors.usage "book:generate needs a count, as book:generate { count = 20 }"
    end
    return count
end

---@param book mazefolio.Book
---@param given mazefolio.GenerateOptions
---@param chapters string[] The titles of those that share the puzzles evenly.
local function add_series(book, given, chapters)
    local wanted = options.merge(options.pick(book.recipe, settings.series, settings.making), given)
    local first, count = #book.puzzles + 1, count_series(given)
    wanted.count, wanted.per_page = count, given.per_page or book.per_page
    check_room(book, count)
    local orders = series.orders(Style.new(book.recipe, count), wanted, first)
    if not wanted.seed then
        book.recipe.seed = seeds.fresh()
    end
    for index, order in ipairs(orders) do
        order.seed = given.seed and seeds.derive(given.seed, "puzzle", index)
            or seeds.derive(book.recipe.seed, "puzzle", first + index - 1)
    end
    local made = puzzles.build(orders, first, book.taken, {
        threads = wanted.threads,
        may_grow = not wanted.size and type((wanted.grid or {})[1]) ~= "table",
        aimed = has_target(wanted),
        progress = given.progress or progress.bar "Making puzzles",
    })
    for index, maze in ipairs(made) do
        if book.chapters < #chapters and (index - 1) * #chapters >= book.chapters * count then
            book:chapter(chapters[book.chapters + 1])
        end
        given.title, given.name = (given.titles or {})[index], (given.names or {})[index]
        place(book, maze, given, orders[index])
    end
    shortfalls.note_fine_series(table.move(book.puzzles, first, #book.puzzles, 1, {}))
end

---Makes puzzles that fit their places on the page, each from its own seed, and adds them. Options
---left out are the book's.
---@param given mazefolio.GenerateOptions
---@return integer first The number of the first new puzzle.
---@return integer last
function Book:generate(given)
    check_open(self, "generate")
    local checked =
        options.check(given, specs.generate, settings.series, settings.making, settings.drawing)
    local first = #self.puzzles + 1
    add_series(self, checked, {})
    return first, #self.puzzles
end

---Replaces a generated puzzle with another like it. No other puzzle changes.
---@param number integer
function Book:reroll(number)
    check_open(self, "reroll")
    local name = errors.name "reroll"
    local puzzle = find_puzzle(self, number, name)
    if not puzzle.order then
        local text = "%s: puzzle %s came from a script, so only that script can replace it"
        errors.usage(text, name, number)
    end
    local order = options.merge(puzzle.order)
    local maze = puzzles.remake(order, puzzle.number, self.taken)
    puzzles.verify(maze, puzzle.number)
    self.taken[puzzle.maze.native:fingerprint()] = nil
    self.taken[maze.native:fingerprint()] = puzzle.number
    puzzle.maze, puzzle.order, puzzle.new_to_order = maze, order, has_target(order)
    puzzle.level = puzzle.level and level_of(maze)
    self.recipe.reroll = self.recipe.reroll or {}
    table.insert(self.recipe.reroll, puzzle.number)
end

---Opens a chapter, with a title page of its own on the right.
---@param title string
---@param given? mazefolio.ChapterOptions
function Book:chapter(title, given)
    check_open(self, "chapter")
    local chapter = options.check(given, specs.chapter)
    chapter.title = read.text(title, "a chapter's title")
    self.chapters, self.per_page = self.chapters + 1, chapter.per_page or self.recipe.per_page
    chapter.kind, chapter.number = "chapter", self.chapters
    table.insert(self.items, chapter)
end

---Adds a page of your own. `draw` is called each time the page is saved.
---@param draw fun(page: mazefolio.Page, about: mazefolio.PageFacts)
---@param given? mazefolio.OwnPageOptions
function Book:page(draw, given)
    check_open(self, "page")
    local page = options.read(given, specs.page)
    page.kind, page.draw = "page", read.callable(draw, "the argument of book:page")
    local ordinary = page.place == "body" or page.place == "back"
    for _, item in ipairs(not ordinary and page.place ~= "front" and self.items or {}) do
        if item.place == page.place then
            errors.usage("the book already has a %s page of yours", page.place)
        end
    end
    if page.folio == nil then
        page.folio = ordinary
    end
    table.insert(self.items, page)
end

---A copy of a puzzle's maze.
---@param number integer
---@return mazefolio.Maze
function Book:maze(number)
    return find_puzzle(self, number, "book:maze").maze:copy()
end

---Lays the pages out. From then on nothing can be added, so every file saved from the book agrees.
---Saving does this by itself.
function Book:close()
    if #self.items == 0 then
        errors.usage "the book is empty; fill it with book:add, book:generate or book:page"
    end
    if not self.plan then
        self.plan = Plan.new(Style.new(self.recipe, #self.puzzles), self.items, self.puzzles)
        shortfalls.note_misses(self.puzzles)
    end
end

---Closes the book and tells what is on each page.
---@return mazefolio.PageFacts[]
function Book:pages()
    self:close()
    local pages = {}
    for number, page in ipairs(self.plan.pages) do
        pages[number] = self.plan:facts(page)
    end
    return pages
end

---Closes the book and saves it: .pdf is the interior, .json the manifest, and .svg or .png gives a
---file for each page, or with `page` that one alone.
---@param path string
---@param given? { page?: integer, dpi?: number, progress?: fun(done: integer, total: integer) }
---@return string[] paths The files written.
function Book:save(path, given)
    local how = options.check(given, specs.save)
    local format = settings.check_target(path, "book")
    self:close()
    if format == "json" then
        manifest.save(self, path)
        return { path }
    end
    return interior.save(self.plan, path, how)
end

---Closes the book and saves its cover, as .pdf, .svg or .png.
---@param path string
---@param given? mazefolio.CoverOptions
function Book:save_cover(path, given)
    settings.check_target(path, "cover")
    files.check_not_input(path, self.recipe)
    self:close()
    cover.save(self.plan, path, given)
end

local metatable = class("book", Book)

local book = {}

---@param given? mazefolio.BookOptions
---@return mazefolio.Book
local function empty(given)
    local checked = options.check(given, settings.own, settings.making, settings.drawing)
    local recipe = options.merge(options.defaults(settings.own), checked)
    recipe.trim, recipe.paper = recipe.trim or recipe.paper or { 612, 792 }, nil
    -- What cannot be printed is refused before any work is done.
    Style.new(recipe, 0)
    for _, key in ipairs { "title_art", "cover_art" } do
        if recipe[key] and not system.kind(recipe[key]) then
            errors.fail("%s: there is no file %s", errors.name(key), recipe[key])
        end
    end
    return setmetatable({
        recipe = recipe,
        items = {},
        puzzles = {},
        taken = {},
        per_page = recipe.per_page,
        chapters = 0,
    }, metatable)
end

---Starts a book. With a `count` it is filled at once, as the book command's is.
---@param given? mazefolio.BookOptions
---@return mazefolio.Book
function book.new(given)
    local new = empty(given)
    local recipe = new.recipe
    local count, chapters, rerolls = recipe.count, recipe.chapters or {}, recipe.reroll or {}
    recipe.reroll = nil
    if count and #chapters > count then
        errors.usage(errors.named "{chapters} names %d chapters for %d puzzles", #chapters, count)
    elseif count then
        add_series(new, { count = count }, chapters)
    elseif recipe.chapters then
        errors.usage "chapters needs a count; without one, call book:chapter"
    end
    for _, number in ipairs(rerolls) do
        new:reroll(number)
    end
    return new
end

---Reads a manifest. The book has the same puzzles, and is open until it is saved.
---@param path string
---@param changes? mazefolio.BookOptions New values for options that leave the mazes as they are.
---@return mazefolio.Book
function book.load(path, changes)
    return manifest.load(read.path(path, "the manifest"), changes, empty)
end

return book
