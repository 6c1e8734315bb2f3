-- A book: puzzles, chapters and pages are collected in order, then laid out and saved.
local Plan = require "mazefolio.book.plan"
local Register = require "mazefolio.book.register"
local Style = require "mazefolio.book.style"
local class = require "mazefolio.util.class"
local edits = require "mazefolio.book.edits"
local entries = require "mazefolio.book.entries"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local folders = require "mazefolio.book.art_folders"
local lazy = require "mazefolio.util.lazy"
local mazes = require "mazefolio.model.maze"
local options = require "mazefolio.util.options"
local pictures = require "mazefolio.util.pictures"
local puzzles = require "mazefolio.book.puzzles"
local read = require "mazefolio.util.read"
local revising = require "mazefolio.book.revising"
local runs = require "mazefolio.book.runs"
local specs = require "mazefolio.book.options"
local system = require "mazefolio.native.system"

local cover = lazy "mazefolio.book.cover"
local examples = lazy "mazefolio.book.rules.examples"
local interior = lazy "mazefolio.book.interior"
local items = lazy "mazefolio.model.items"
local manifest = lazy "mazefolio.book.manifest"
local rule_words = lazy "mazefolio.book.rules.words"
local shortfalls = lazy "mazefolio.book.shortfalls"

---@class mazefolio.BookPuzzle
---@field kind "puzzle"
---@field number integer
---@field first_number? integer Before any revision. It chooses among the theme's pictures.
---@field maze mazefolio.Maze
---@field order? table The options that made it, if the book did.
---@field new_to_order? boolean It was made to a target just now, not read from a manifest.
---@field title? string
---@field name? string
---@field prompt? string The sentence over it.
---@field scene? mazefolio.PuzzleScene
---@field level? integer
---@field per_page integer
---@field drawing mazefolio.DrawingOptions
---@field on_own_page? boolean A page of the user's places it.

---@class mazefolio.Book
---@field recipe table The book's options, with defaults filled in. Do not change it.
---@field items table[] Puzzles, chapters and pages, in order.
---@field puzzles mazefolio.BookPuzzle[]
---@field given_seed? integer|string The recipe's, unless the machine chose that.
---@field excluded mazefolio.Register The puzzles of other books.
---@field unread_exclusions? string[] The manifests of those, which a reprint seldom needs.
---@field taken mazefolio.Register Those, and its own.
---@field revision? mazefolio.Revision
---@field examples table<string, mazefolio.Maze> For How to Play, by the names of their rules.
---@field saved_words table<string, string> Those that came from a manifest.
---@field keys table<string, boolean> Those of its runs.
---@field per_page integer In the current chapter.
---@field chapters integer
---@field plan? mazefolio.Plan Once this is set, the book is closed.
local Book = {}

---@alias mazefolio.PageKind
---| "title"|"copyright"|"contents"|"how-to-play"|"chapter"
---| "puzzles"|"answers-title"|"answers"|"page"|"certificate"|"blank"

---@class mazefolio.PageFacts
---@field number integer
---@field kind mazefolio.PageKind
---@field side "left"|"right"
---@field box mazefolio.Box Inside the margins.
---@field puzzles integer[] The numbers of the puzzles or answers on it.

---@param book mazefolio.Book
---@param puzzle table With its number, its maze and its drawing options.
---@param per_page? integer
local function append(book, puzzle, per_page)
    puzzle.kind, puzzle.per_page = "puzzle", per_page or book.per_page
    book.puzzles[puzzle.number], book.items[#book.items + 1] = puzzle, puzzle
    book.taken:add(puzzle.maze, "puzzle " .. puzzle.number)
end

---Adds a maze as the next puzzle. The book keeps a copy, so later changes to the maze do not show.
---@param maze mazefolio.Maze
---@param given? mazefolio.AddOptions
---@return integer number
function Book:add(maze, given)
    entries.check_open(self, "add")
    local puzzle = entries.added(self, maze, #self.puzzles + 1, given, "book:add")
    append(self, puzzle, puzzle.per_page)
    return puzzle.number
end

---@param book mazefolio.Book
---@param given mazefolio.GenerateOptions With a count.
---@param chapters? string[] The titles of those that share the puzzles evenly.
local function add_run(book, given, chapters)
    entries.check_room(book, given.count)
    entries.read_exclusions(book)
    for _, puzzle in ipairs(runs.make(book, given, chapters)) do
        local opening = puzzle.opening
        if opening then
            book:chapter(opening.title, { text = opening.text, art = opening.art })
        end
        puzzle.opening = nil
        append(book, puzzle, given.per_page)
    end
end

---Makes puzzles that fit their places on the page, each from its own seed, and adds them. Options
---left out are the book's.
---@param given mazefolio.GenerateOptions
---@return integer first The number of the first new puzzle.
---@return integer last
function Book:generate(given)
    entries.check_open(self, "generate")
    local own = options.check(given, specs.generate, specs.run, specs.making, specs.book_drawing)
    local files_given = folders.count(own) or 0
    own.count = own.count or math.max(#(own.names or {}), #(own.titles or {}), files_given)
    for _, key in ipairs { "names", "titles" } do
        if own[key] and #own[key] > own.count then
            errors.usage("there are %d %s, but count is only %d", #own[key], key, own.count)
        end
    end
    if own.count == 0 then
        errors.usage "book:generate needs a count, as book:generate { count = 20 }"
    end
    if own.key and self.keys[own.key] then
        errors.usage(
            "the key %s names an earlier run of this book; each needs its own",
            errors.show(own.key)
        )
    end
    local first = #self.puzzles + 1
    add_run(self, own)
    if own.key then
        self.keys[own.key] = true
    end
    return first, #self.puzzles
end

Book.reroll, Book.retitle, Book.swap = revising.reroll, revising.retitle, revising.swap
Book.move, Book.remove, Book.insert = revising.move, revising.remove, revising.insert

---Opens a chapter, with a title page of its own on the right.
---@param title string
---@param given? mazefolio.ChapterOptions
function Book:chapter(title, given)
    entries.check_open(self, "chapter")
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
    entries.check_room(book, #list)
    local new, taken = {}, book.taken:extended()
    for index, maze in ipairs(list) do
        local puzzle = entries.of_maze(book, maze, #book.puzzles + index, taken)
        puzzle.level, puzzle.on_own_page = shortfalls.level(maze) or maze:metrics().level, true
        new[index] = puzzle
        taken:add(maze, "puzzle " .. puzzle.number)
    end
    return new
end

---Adds a page of your own. `draw` is called each time the page is saved, and if the page has
---puzzles, also when the book is closed.
---@param draw fun(page: mazefolio.Page, about: mazefolio.PageFacts)
---@param given? mazefolio.OwnPageOptions
function Book:page(draw, given)
    entries.check_open(self, "page")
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
    return entries.find(self, number, "book:maze").maze:copy()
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
    revising.finish(self)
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
local function check_not_read(book, path)
    for _, other in ipairs(book.recipe.exclude or {}) do
        files.check_different(path, other, "a manifest given as " .. errors.name "exclude")
    end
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
    check_not_read(self, path)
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
    check_not_read(self, path)
    self:close()
    cover.save(self.plan, path, given)
end

local metatable = class("book", Book)

local book = {}

---@param given? mazefolio.BookOptions
---@param as_saved? boolean Its trim and its paper stand, even if the printer does not offer them.
---@return mazefolio.Book
local function empty(given, as_saved)
    local defaults = options.merge(options.defaults(specs.own), { trim = { 612, 792 } })
    local own = specs.check(given)
    local implied = specs.implied_by(own.series)
    local recipe = options.merge(defaults, implied, own)
    recipe.words = recipe.words and options.merge(implied.words, own.words)
    recipe.as_saved = as_saved or nil
    -- What cannot be printed is refused before any work is done.
    Style.new(recipe, 0)
    for _, key in ipairs { "title_art", "cover_art" } do
        if recipe[key] and not system.kind(pictures.locate(recipe[key])) then
            errors.fail("%s: there is no file %s", errors.name(key), recipe[key])
        end
    end
    for _, key in ipairs(as_saved and {} or { "start_art", "goal_art" }) do
        if recipe[key] then
            pictures.locate(recipe[key])
        end
    end
    local excluded = Register.new(recipe.exclude ~= nil)
    return setmetatable({
        recipe = recipe,
        given_seed = recipe.seed,
        items = {},
        puzzles = {},
        excluded = excluded,
        taken = excluded:extended(),
        keys = {},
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
    return book.filled(given)
end

---As `new`, but with no count it takes a puzzle for each file of a folder, or else so many.
---@param given? mazefolio.BookOptions
---@param usual_count? integer
---@return mazefolio.Book
function book.filled(given, usual_count)
    local new = empty(given)
    local recipe, changes = new.recipe, edits.take(new.recipe)
    recipe.count = recipe.count or usual_count and (folders.count(recipe) or usual_count)
    local count, chapters = recipe.count, recipe.chapters or {}
    for _, path in ipairs(recipe.exclude or {}) do
        new.excluded:add_book(path)
    end
    if count and #chapters > count then
        errors.usage(errors.named "{chapters} names %d chapters for %d puzzles", #chapters, count)
    elseif count then
        add_run(new, { count = count }, recipe.chapters)
    elseif recipe.chapters then
        errors.usage "chapters needs a count; without one, call book:chapter"
    end
    edits.apply(new, changes)
    return new
end

---Reads a manifest. The book has the same puzzles, and is open until it is saved.
---@param path string
---@param changes? mazefolio.BookOptions New values for options that leave the mazes as they are.
---@return mazefolio.Book
function book.load(path, changes)
    local loaded, revisions, exclude =
        manifest.load(read.path(path, "the manifest"), changes, empty)
    loaded.unread_exclusions = not exclude and loaded.recipe.exclude or nil
    for _, other in ipairs(exclude or {}) do
        loaded.excluded:add_book(other)
    end
    edits.apply(loaded, revisions)
    if exclude then
        revising.check_excluded(loaded)
    end
    return loaded
end

return book
