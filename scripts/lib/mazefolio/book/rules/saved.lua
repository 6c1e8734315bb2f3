-- The examples of a book's rules in its manifest, so that a reprint needs no plugin.
local document = require "mazefolio.draw.document"
local errors = require "mazefolio.util.errors"
local items = require "mazefolio.model.items"

local saved = {}

---@param lessons mazefolio.Lesson[]
---@return table[]? entries Nil if there is no example.
function saved.describe(lessons)
    local entries = {}
    for _, lesson in ipairs(lessons) do
        local art = lesson.bare and items.art_files(lesson.bare)
        entries[#entries + 1] = art
            and { item_art = art[1] and art, maze = document.encode(lesson.bare) }
    end
    return entries[1] and entries
end

---Gives a book an example, which is verified as a puzzle is.
---@param book mazefolio.Book
---@param maze mazefolio.Maze
---@param where string
function saved.restore(book, maze, where)
    local ok, why = maze:verify()
    if not (ok and maze.rule) then
        errors.fail("%s cannot go in a book: %s", where, maze.rule and why or "it has no rule")
    end
    book.examples[maze.rule.name] = maze
end

return saved
