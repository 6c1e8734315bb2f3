-- Which options a book and its parts take: those of book/options.lua over those of a maze.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local maze_options = require "mazefolio.make.options"
local read = require "mazefolio.util.read"

local settings = {
    own = require "mazefolio.book.options",
    book_formats = { "pdf", "json", "svg", "png" },
    cover_formats = { "pdf", "svg", "png" },
}

---@param keys string With spaces between them.
---@param ... mazefolio.Spec[]
---@return mazefolio.Spec[] named
---@return mazefolio.Spec[] others
local function sift(keys, ...)
    local named, others = {}, {}
    for _, specs in ipairs { ... } do
        for _, spec in ipairs(specs) do
            local listed = (" " .. keys .. " "):find(" " .. spec.key .. " ")
            table.insert(listed and named or others, spec)
        end
    end
    return named, others
end

local maze, outline, aim, drawing = maze_options.all()
local REDEFINED = "grid algorithm difficulty seed fit font revision custom narrow paper margin"

---The options that make a maze, and those that draw one, less the ones a book redefines.
settings.making = select(2, sift(REDEFINED, maze, outline, aim))
settings.drawing = select(2, sift(REDEFINED, drawing))
settings.series = sift("count grid algorithm difficulty seed threads", settings.own)
settings.per_page = sift("per_page", settings.own)[1]

---Refuses a file that cannot be saved, before the work for it is done.
---@param path any
---@param what "book"|"cover"
---@return string format
function settings.check_target(path, what)
    local formats = settings[what .. "_formats"]
    local format = files.extension(read.path(path, "the file's name"))
    for _, known in ipairs(formats) do
        if format == known then
            files.check_target(path)
            return format
        end
    end
    local most, last = table.concat(formats, ", .", 1, #formats - 1), formats[#formats]
    local text = "cannot save a %s as %s: the name must end in .%s or .%s"
    return errors.usage(text, what, path, most, last)
end

return settings
