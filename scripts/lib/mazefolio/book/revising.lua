-- The methods that revise a book. Each changes the puzzles that it names and no other.
local entries = require "mazefolio.book.entries"
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local puzzles = require "mazefolio.book.puzzles"
local read = require "mazefolio.util.read"
local set = require "mazefolio.util.set"

local Revision = lazy "mazefolio.book.revision"
local document = lazy "mazefolio.draw.document"
local props = lazy "mazefolio.book.scenes.props"
local shortfalls = lazy "mazefolio.book.shortfalls"

local revising = {}

---Begins a change.
---@param book mazefolio.Book
---@param method string
---@param number integer
---@return mazefolio.BookPuzzle
---@return string name The method, as the user would write it.
local function begin(book, method, number)
    entries.check_open(book, method)
    local name = errors.name(method)
    local puzzle = entries.find(book, number, name)
    book.revision = book.revision or Revision.new()
    return puzzle, name
end

---Replaces a generated puzzle with another like it. No other puzzle changes.
---@param book mazefolio.Book
---@param number integer
function revising.reroll(book, number)
    local puzzle, name = begin(book, "reroll", number)
    book.revision:check_present(puzzle, name)
    if not puzzle.order then
        local text = "%s: puzzle %s came from a script, so only that script can replace it"
        errors.usage(text, name, number)
    end
    plugins.check_installed(puzzle.order, ("%s %d"):format(name, number))
    entries.read_exclusions(book)
    local new = { number = puzzle.number, order = options.merge(puzzle.order) }
    puzzles.remake(new, book.taken)
    puzzles.verify(new.maze, new.number)
    book.taken:remove(puzzle.maze)
    book.taken:add(new.maze, "puzzle " .. new.number)
    puzzle.maze, puzzle.order = props.dressed(new.maze, puzzle.scene), new.order
    puzzle.new_to_order = puzzles.has_target(new.order)
    puzzle.level = puzzle.level and shortfalls.level(new.maze)
    book.recipe.reroll = book.recipe.reroll or {}
    table.insert(book.recipe.reroll, puzzle.number)
end

---Gives a puzzle a title, or with "" none.
---@param book mazefolio.Book
---@param number integer
---@param title string
function revising.retitle(book, number, title)
    local puzzle, name = begin(book, "retitle", number)
    book.revision:check_present(puzzle, name)
    title = read.text(title, "the title for " .. name)
    puzzle.title = title ~= "" and title or nil
end

---Lets two puzzles change places.
---@param book mazefolio.Book
---@param number integer
---@param other integer
function revising.swap(book, number, other)
    local puzzle, name = begin(book, "swap", number)
    book.revision:swap(puzzle, entries.find(book, other, name), name)
end

---Moves a puzzle to where another stood. Those between them make way.
---@param book mazefolio.Book
---@param number integer
---@param place integer
function revising.move(book, number, place)
    local puzzle, name = begin(book, "move", number)
    book.revision:move(puzzle, entries.find(book, place, name), name)
end

---Takes a puzzle out.
---@param book mazefolio.Book
---@param number integer
function revising.remove(book, number)
    local puzzle, name = begin(book, "remove", number)
    book.revision:remove(puzzle, name)
    book.taken:remove(puzzle.maze)
end

---Puts a maze before a puzzle, or with one more than the last number at the end. Its level is
---measured if that puzzle shows one.
---@param book mazefolio.Book
---@param place integer
---@param maze mazefolio.Maze|string A maze, or its JSON file.
---@param given? mazefolio.AddOptions
function revising.insert(book, place, maze, given)
    local count, number = #book.puzzles, read.integer(1, 10001)(place, errors.name "insert")
    if number > count + 1 then
        local text = "%s: there is no place %d in a book of %d; the last is %d"
        errors.usage(text, errors.name "insert", number, count, count + 1)
    end
    local other, name = begin(book, "insert", number > count and math.max(count, 1) or number)
    maze = type(maze) == "string" and document.load(maze) or maze
    local own = options.merge({ level = other.level ~= nil }, select(2, options.take(given)))
    local puzzle = entries.added(book, maze, number, own, "book:insert")
    book.revision:insert(puzzle, number > count and "after" or "before", other, name)
    book.taken:add(puzzle.maze, "the maze inserted at " .. number)
end

---Refuses a saved book that has puzzles of one that it is now to exclude.
---@param book mazefolio.Book
function revising.check_excluded(book)
    local numbers, first, removed = {}, nil, book.revision and book.revision.removed or {}
    for _, puzzle in ipairs(book.puzzles) do
        local twin = not removed[puzzle] and book.excluded:find(puzzle.maze)
        numbers[#numbers + 1], first = twin and puzzle.number or nil, first or twin
    end
    if first then
        local text = errors.named "puzzle %d repeats %s; replace all that repeat with {reroll} %s"
        errors.fail(text, numbers[1], first, table.concat(numbers, ","))
    end
end

---@param items table[]
---@return table[]
local function bare_chapters(items)
    local bare = {}
    for index, item in ipairs(items) do
        local following = items[index + 1] or item
        bare[#bare + 1] = item.kind == "chapter" and following.kind == "chapter" and item or nil
    end
    return bare
end

---Puts the puzzles in their new order, and numbers them afresh. A chapter that they have all
---left goes too.
---@param book mazefolio.Book
function revising.finish(book)
    local revision = book.revision
    if not revision then
        return
    elseif #book.puzzles + revision.gain == 0 then
        errors.usage("%s would leave the book with no puzzle", errors.name "remove")
    end
    local were_bare = set(bare_chapters(book.items))
    book.items, book.puzzles = revision:apply(book.items)
    book.recipe.count = book.recipe.count and #book.puzzles
    book.revision = nil
    local items, bare, chapters = {}, set(bare_chapters(book.items)), 0
    for _, item in ipairs(book.items) do
        local emptied = bare[item] and not were_bare[item]
        items[#items + 1] = not emptied and item or nil
        if emptied then
            errors.note(
                "the chapter %s has no puzzle left, and is taken out",
                errors.show(item.title)
            )
        elseif item.kind == "chapter" then
            chapters = chapters + 1
            item.number = chapters
        end
    end
    book.items, book.chapters = items, chapters
end

return revising
