-- Admitting a puzzle to a book, and finding one in it.
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local mazes = require "mazefolio.model.maze"
local options = require "mazefolio.util.options"
local puzzles = require "mazefolio.book.puzzles"
local read = require "mazefolio.util.read"
local specs = require "mazefolio.book.options"
local system = require "mazefolio.native.system"

local shortfalls = lazy "mazefolio.book.shortfalls"

local entries = {}

local MOST_PUZZLES = 10000

---@param book mazefolio.Book
---@param method string
function entries.check_open(book, method)
    if book.plan then
        local text = "this book is closed, since its pages are laid out; call book:%s before saving"
        errors.fail(text, method)
    end
end

---@param book mazefolio.Book
---@param more integer
function entries.check_room(book, more)
    local count = #book.puzzles + (book.revision and book.revision.gain or 0) + more
    if count > MOST_PUZZLES then
        errors.usage("a book holds at most 10,000 puzzles, not %d", count)
    end
end

---@param book mazefolio.Book
---@param number integer
---@param name string
---@return mazefolio.BookPuzzle
function entries.find(book, number, name)
    return book.puzzles[read.integer(1, MOST_PUZZLES)(number, name)]
        or errors.usage("%s: there is no puzzle %s in a book of %d", name, number, #book.puzzles)
end

---Reads the manifests that a saved book excluded, once it is to have a new puzzle.
---@param book mazefolio.Book
function entries.read_exclusions(book)
    for _, path in ipairs(book.unread_exclusions or {}) do
        if system.kind(path) == "file" then
            book.excluded:add_book(path)
        else
            local text = "this book excluded %s, which is not here, so a new puzzle may repeat "
                .. "one of its own; give {exclude} again"
            errors.note(errors.named(text), path)
        end
    end
    book.unread_exclusions = nil
end

---A puzzle of a copy of a maze, which is verified and repeats none of those `taken`.
---@param book mazefolio.Book
---@param maze mazefolio.Maze
---@param number integer
---@param taken mazefolio.Register
---@return table
function entries.of_maze(book, maze, number, taken)
    entries.read_exclusions(book)
    local twin = taken:find(maze, true) or book.excluded:find(maze)
    if twin then
        errors.fail("puzzle %d would repeat %s; make it with another seed", number, twin)
    end
    puzzles.verify(maze, number)
    return {
        kind = "puzzle",
        number = number,
        maze = maze:copy(),
        prompt = book.recipe.prompt ~= "" and book.recipe.prompt or nil,
        drawing = options.pick(maze.recipe, specs.drawing),
    }
end

---The same, with the options of `book:add`.
---@param book mazefolio.Book
---@param maze any
---@param number integer
---@param given? mazefolio.AddOptions
---@param method string
---@return mazefolio.BookPuzzle
function entries.added(book, maze, number, given, method)
    if not mazes.is(maze) then
        errors.usage("%s takes a maze, from mz.maze or mz.load, not %s", method, type(maze))
    end
    local own = options.check(given, specs.add, specs.drawing)
    entries.check_room(book, 1)
    local puzzle = entries.of_maze(book, maze, number, book.taken)
    puzzle.level, puzzle.per_page = own.level == nil and shortfalls.level(maze) or nil, own.per_page
    puzzles.describe(puzzle, own)
    return puzzle
end

return entries
