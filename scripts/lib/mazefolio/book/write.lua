-- Making or reprinting a book for a set of files, which are checked before any work is done.
local books = require "mazefolio.book.book"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local specs = require "mazefolio.book.options"

local write = {}

---@class mazefolio.BookFiles
---@field [integer] string The interior, its manifest or its pages.
---@field cover? string The cover.
---@field from? string The manifest of a book to reprint, in place of making one.
---@field page? integer Save only this page.

local FILES = {
    { key = "page", read = read.integer(1, 1000000) },
    { key = "cover", read = read.path },
    { key = "from", read = read.path },
}

local DEFAULT_COUNT = 50

---@param paths string[]
---@param cover? string
---@param given table
local function check_targets(paths, cover, given)
    if #paths == 0 and not cover then
        errors.usage 'name a file to write, as in "book.pdf"'
    elseif cover then
        specs.check_target(cover, "cover")
        files.check_not_input(cover, given)
    end
    for _, path in ipairs(paths) do
        specs.check_target(path, "book")
        if cover and files.identity(path) == files.identity(cover) then
            local both = errors.command_line and "--cover and -o" or "the cover and the list"
            errors.usage("%s both name %s; the cover is a file of its own", both, path)
        end
        files.check_not_input(path, given)
        for _, edit in ipairs(options.take(given, specs.edits).insert or {}) do
            files.check_different(path, edit[2], "a maze given as " .. errors.name "insert")
        end
    end
end

---Tells of the options that none of the files shows. A manifest keeps them all.
---@param paths string[]
---@param cover? string
---@param given table
local function note_unshown(paths, cover, given)
    local kinds = { cover = cover, png = files.extension(cover or "") == "png" }
    for _, path in ipairs(paths) do
        kinds[files.extension(path)] = true
    end
    for _, key in ipairs(kinds.json and {} or { "blurb", "cover_art", "spine", "dpi" }) do
        if given[key] and not kinds[key == "dpi" and "png" or "cover"] then
            local remedy = key == "dpi" and (errors.command_line and "-o " or "") .. "page.png"
                or errors.name "cover" .. " cover.pdf"
            errors.note("%s has no effect here; try %s", errors.name(key), remedy)
        end
    end
end

---@param wanted string|mazefolio.BookFiles
---@param given? mazefolio.BookOptions
---@return mazefolio.Book
function write.book(wanted, given)
    local paths, how = options.paths(wanted, FILES)
    given = select(2, options.take(given))
    check_targets(paths, how.cover, given)
    local book = how.from and books.load(how.from, given) or books.filled(given, DEFAULT_COUNT)
    if not (how.from or given.seed) then
        errors.note("seed %s", book.recipe.seed)
    end
    files.together(function()
        if how.cover then
            book:save_cover(how.cover)
        end
        for _, path in ipairs(paths) do
            book:save(path, { page = how.page })
        end
    end)
    note_unshown(paths, how.cover, given)
    local printer, trim = book.plan.style.printer, book.recipe.trim
    local rules = printer.press and ", laid out to the published rules of " .. printer.title or ""
    local puzzles = errors.counted(#book.puzzles, "puzzle")
    local pages = errors.counted(#book.plan.pages, "page")
    errors.note("%s on %s of %.4g x %.4g in%s", puzzles, pages, trim[1] / 72, trim[2] / 72, rules)
    return book
end

return write
