-- Which options a book and its parts take: those of options/book.lua over those of a maze.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local maze_options = require "mazefolio.make.options"
local read = require "mazefolio.util.read"

local settings = {
    own = require "mazefolio.book.options",
    book_formats = { "pdf", "json", "svg", "png" },
    cover_formats = { "pdf", "svg", "png" },
}

---@param keys string
---@param wanted boolean
---@param ... mazefolio.Spec[]
---@return mazefolio.Spec[]
local function select_specs(keys, wanted, ...)
    local listed, result = {}, {}
    for key in keys:gmatch "%S+" do
        listed[key] = true
    end
    for _, specs in ipairs { ... } do
        for _, spec in ipairs(specs) do
            if (listed[spec.key] or false) == wanted then
                result[#result + 1] = spec
            end
        end
    end
    return result
end

local maze, outline, aim, drawing = maze_options.all()

---The options that make a maze, and those that draw one, less the ones a book redefines.
settings.making = select_specs(
    "grid algorithm difficulty seed fit font revision custom narrow",
    false,
    maze,
    outline,
    aim
)
settings.drawing = select_specs("paper margin", false, drawing)
settings.series = select_specs("count grid algorithm difficulty seed threads", true, settings.own)
settings.per_page =
    { key = "per_page", read = select_specs("per_page", true, settings.own)[1].read }

---Refuses a file that cannot be saved, before the work for it is done.
---@param path any
---@param what string
---@param formats string[]
---@return string format
function settings.check_target(path, what, formats)
    local format = files.extension(read.path(path, "the file's name"))
    for _, known in ipairs(formats) do
        if format == known then
            files.check_target(path)
            return format
        end
    end
    local most = table.concat(formats, ", .", 1, #formats - 1)
    errors.usage(
        "cannot save a %s as %s: the name must end in .%s or .%s",
        what,
        path,
        most,
        formats[#formats]
    )
    return format
end

return settings
