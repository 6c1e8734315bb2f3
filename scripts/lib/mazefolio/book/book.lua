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
local plugins = require "mazefolio.make.plugins"
local puzzles = require "mazefolio.book.puzzles"
local read = require "mazefolio.util.read"
local seeds = require "mazefolio.util.seeds"
local series = require "mazefolio.book.series"
local specs = require "mazefolio.book.options"
local system = require "mazefolio.native.system"

local cover = lazy "mazefolio.book.cover"
local examples = lazy "mazefolio.book.rules.examples"
local interior = lazy "mazefolio.book.interior"
local items = lazy "mazefolio.model.items"
local manifest = lazy "mazefolio.book.manifest"
local rule_words = lazy "mazefolio.book.rules.words"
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
---@field prompt? string The sentence over it.
---@field level? integer
---@field per_page integer
---@field drawing mazefolio.DrawingOptions
---@field on_own_page? boolean A page of the user's places it.

---@class mazefolio.Book
---@field recipe table The book's options, with defaults filled in. Do not change it.
---@field items table[] Puzzles, chapters and pages, in order.
---@field puzzles mazefolio.BookPuzzle[]
---@field taken table<any, integer> Puzzle numbers by fingerprint.
---@field examples table<string, mazefolio.Maze> For How to Play, by the names of their rules.
---@field saved_words table<string, string> Those that came from a manifest.
---@field per_page integer In the current chapter.
---@field chapters integer
---@field plan? mazefolio.Plan Once this is set, the book is closed.
local Book = {}

---@alias mazefolio.PageKind
---| "title"|"copyright"|"contents"|"how-to-play"|"chapter"
---| "puzzles"|"answers-title"|"answers"|"page"|"blank"

---@class mazefolio.PageFacts
---@field number integer
---@field kind mazefolio.PageKind
---@field side "left"|"right"
---@field box mazefolio.Box Inside the margins.
---@field puzzles integer[] The numbers of the puzzles or answers on it.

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

---@param order table
---@return boolean
local function has_target(order)
    return (order.difficulty or order.solution_share or order.decisions) ~= nil
end

---@param book mazefolio.Book
---@param puzzle table With its number, its maze and its drawing options.
---@param per_page? integer
local function append(book, puzzle, per_page)
    puzzle.kind, puzzle.per_page = "puzzle", per_page or book.per_page
    book.puzzles[puzzle.number], book.items[#book.items + 1] = puzzle, puzzle
    book.taken[puzzle.maze:fingerprint()] = puzzle.number
end

---A puzzle of a copy of a maze, which is verified and repeats none of those `taken`.
---@param maze mazefolio.Maze
---@param number integer
---@param taken table<any, integer>
---@return table
local function puzzle_of(maze, number, taken)
    local twin = taken[maze:fingerprint()]
    if twin then
        errors.fail("puzzle %d would repeat puzzle %d; make it with another seed", number, twin)
    end
    puzzles.verify(maze, number)
    return {
        number = number,
        maze = maze:copy(),
        drawing = options.pick(maze.recipe, specs.drawing),
    }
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
    local own = options.check(given, specs.add, specs.drawing)
    check_room(self, 1)
    local puzzle = puzzle_of(maze, #self.puzzles + 1, self.taken)
    puzzle.level = own.level == nil and shortfalls.level(maze) or nil
    puzzles.describe(puzzle, own)
    append(self, puzzle, own.per_page)
    return puzzle.number
end

---@param book mazefolio.Book
---@param given mazefolio.GenerateOptions With a count.
---@param chapters string[] The titles of those that share the puzzles evenly.
local function add_series(book, given, chapters)
    local wanted = options.merge(options.pick(book.recipe, specs.series, specs.making), given)
    local first, count, new = #book.puzzles + 1, wanted.count, {}
    wanted.per_page = given.per_page or book.per_page
    check_room(book, count)
    local orders = series.orders(Style.new(book.recipe, count), wanted, first)
    if not wanted.seed then
        book.recipe.seed = seeds.fresh()
    end
    for index, order in ipairs(orders) do
        local number = first + index - 1
        order.seed = given.seed and seeds.derive(given.seed, "puzzle", index)
            or seeds.derive(book.recipe.seed, "puzzle", number)
        new[index] = { number = number, order = order, new_to_order = has_target(order) }
    end
    puzzles.build(new, book.taken, {
        threads = wanted.threads,
        may_grow = not wanted.size and type((wanted.grid or {})[1]) ~= "table",
        -- Among several rules, the two ends tell nothing of what the others can reach.
        aimed = has_target(wanted) and #(wanted.rule or {}) <= 1,
        progress = given.progress or progress.bar "Making puzzles",
    })
    for index, puzzle in ipairs(new) do
        if book.chapters < #chapters and (index - 1) * #chapters >= book.chapters * count then
            book:chapter(chapters[book.chapters + 1])
        end
        puzzle.title, puzzle.name = (given.titles or {})[index], (given.names or {})[index]
        puzzle.level = shortfalls.level(puzzle.maze)
        puzzle.drawing = options.pick(given, specs.drawing)
        append(book, puzzle, given.per_page)
    end
    shortfalls.note_fine_series(new)
end

---Makes puzzles that fit their places on the page, each from its own seed, and adds them. Options
---left out are the book's.
---@param given mazefolio.GenerateOptions
---@return integer first The number of the first new puzzle.
---@return integer last
function Book:generate(given)
    check_open(self, "generate")
    local own = options.check(given, specs.generate, specs.series, specs.making, specs.drawing)
    own.count = own.count or math.max(#(own.names or {}), #(own.titles or {}))
    for _, key in ipairs { "names", "titles" } do
        if own[key] and #own[key] > own.count then
            errors.usage("there are %d %s, but count is only %d", #own[key], key, own.count)
        end
    end
    if own.count == 0 then
        errors.usage "book:generate needs a count, as book:generate { count = 20 }"
    end
    local first = #self.puzzles + 1
    add_series(self, own, {})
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
    plugins.check_installed(puzzle.order, ("%s %d"):format(name, number))
    local new = { number = puzzle.number, order = options.merge(puzzle.order) }
    puzzles.remake(new, self.taken)
    puzzles.verify(new.maze, new.number)
    self.taken[puzzle.maze:fingerprint()] = nil
    self.taken[new.maze:fingerprint()] = new.number
    puzzle.maze, puzzle.order, puzzle.new_to_order = new.maze, new.order, has_target(new.order)
    puzzle.level = puzzle.level and shortfalls.level(new.maze)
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

---@param value any
---@param name string
---@return mazefolio.Maze[]?
local function read_mazes(value, name)
    local listed = type(value) == "table" and not getmetatable(value)
    for key, maze in pairs(listed and value or {}) do
        listed = listed and math.type(key) == "integer" and key <= #value and mazes.is(maze)
    end
    return (listed or read.refuse(value, name, "a list of mazes")) and value[1] and value
end

local PAGE_PUZZLES = { { key = "puzzles", read = read_mazes } }

---The puzzles for a page of the user's. The book takes none until all have passed.
---@param book mazefolio.Book
---@param list mazefolio.Maze[]
---@return mazefolio.BookPuzzle[]
local function own_page_puzzles(book, list)
    check_room(book, #list)
    local new, taken = {}, setmetatable({}, { __index = book.taken })
    for index, maze in ipairs(list) do
        local puzzle = puzzle_of(maze, #book.puzzles + index, taken)
        puzzle.level, puzzle.on_own_page = shortfalls.level(maze) or maze:metrics().level, true
        new[index], taken[maze:fingerprint()] = puzzle, puzzle.number
    end
    return new
end

---Adds a page of your own. `draw` is called each time the page is saved, and if the page has
---puzzles, also when the book is closed.
---@param draw fun(page: mazefolio.Page, about: mazefolio.PageFacts)
---@param given? mazefolio.OwnPageOptions
function Book:page(draw, given)
    check_open(self, "page")
    local page = options.read(given, specs.page, PAGE_PUZZLES)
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
    if page.puzzles and page.place ~= "body" then
        errors.usage(
            "puzzles are numbered in the body of a book, so a %s page has none",
            page.place
        )
    end
    page.puzzles = page.puzzles and own_page_puzzles(self, page.puzzles)
    table.insert(self.items, page)
    for _, puzzle in ipairs(page.puzzles or {}) do
        -- This decides how many answers are tried on a page.
        append(self, puzzle, #page.puzzles > 2 and 4 or #page.puzzles)
    end
end

---A copy of a puzzle's maze.
---@param number integer
---@return mazefolio.Maze
function Book:maze(number)
    return find_puzzle(self, number, "book:maze").maze:copy()
end

---What `page:puzzle` is told of a puzzle holds for its answer and the contents too, and those
---decide the layout. So such pages are first drawn in a draft of the book.
---@param book mazefolio.Book
---@param style mazefolio.BookStyle
---@param content mazefolio.BookContent
local function learn_from_own_pages(book, style, content)
    local any = false
    for _, puzzle in ipairs(book.puzzles) do
        any = any or puzzle.on_own_page == true
    end
    if not any then
        return
    end
    local _ <close> = setmetatable({}, {
        __close = function()
            book.plan = nil
        end,
    })
    book.plan = Plan.new(style, content, true)
    for _, page in ipairs(book.plan.pages) do
        local placed = page.kind == "page" and interior.rehearse(book.plan, page)
        for index, place in ipairs(placed or {}) do
            puzzles.describe(page.puzzles[index], place.given)
        end
    end
end

---Lays the pages out. From then on nothing can be added, so every file saved from the book agrees.
---Saving does this by itself.
function Book:close()
    if #self.items == 0 then
        errors.usage "the book is empty; fill it with book:add, book:generate or book:page"
    end
    if not self.plan then
        local style = Style.new(self.recipe, #self.puzzles)
        local lessons = examples.lessons(self, Plan.has_usual(style, self.items, "how-to-play"))
        local content = { items = self.items, puzzles = self.puzzles, lessons = lessons }
        rule_words.check(self.recipe.words or {}, lessons, self.saved_words)
        learn_from_own_pages(self, style, content)
        self.plan = Plan.new(style, content)
        shortfalls.note_ruled(style, self.puzzles)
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

---@param book mazefolio.Book
---@param path string
local function check_not_art(book, path)
    for _, puzzle in ipairs(book.puzzles) do
        if puzzle.maze.item_list[1] then
            items.check_not_art(path, puzzle.maze)
        end
    end
end

---Closes the book and saves it: .pdf is the interior, .json the manifest, and .svg or .png gives a
---file for each page, or with `page` that one alone.
---@param path string
---@param given? { page?: integer, dpi?: number, progress?: fun(done: integer, total: integer) }
---@return string[] paths The files written.
function Book:save(path, given)
    local how = options.check(given, specs.save)
    specs.check_target(path, "book")
    check_not_art(self, path)
    self:close()
    if files.extension(path) == "json" then
        manifest.save(self, path)
        return { path }
    end
    return interior.save(self.plan, path, how)
end

---Closes the book and saves its cover, as .pdf, .svg or .png.
---@param path string
---@param given? mazefolio.CoverOptions
function Book:save_cover(path, given)
    specs.check_target(path, "cover")
    files.check_not_input(path, self.recipe)
    check_not_art(self, path)
    self:close()
    cover.save(self.plan, path, given)
end

local metatable = class("book", Book)

local book = {}

---@param given? mazefolio.BookOptions
---@return mazefolio.Book
local function empty(given)
    local defaults = options.merge(options.defaults(specs.own), { trim = { 612, 792 } })
    local recipe = options.merge(defaults, specs.check(given))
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
        examples = {},
        saved_words = {},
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
