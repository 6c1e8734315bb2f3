-- The kinds of file that a maze is saved as. Each is a file in formats/, named after its extension.
local draw_options = require "mazefolio.draw.options"
local drawing_options = require "mazefolio.model.drawing_options"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local set = require "mazefolio.util.set"

local formats = {}

---What a file of formats/ returns. Help loads them all, so each names its heavy parts with `lazy`.
---`save` gets the options filled in, and as they were given.
---@class mazefolio.Format
---@field order number Its place in help and messages.
---@field save fun(maze: mazefolio.Maze, path: string, options: table, given: table?)
---@field render? fun(maze: mazefolio.Maze, options: table): string Its text, for a terminal.
---@field whole_cells? boolean It cannot show cells that are cut to fit an outline.
---@field shows? string[] The options that have an effect on it.
---@field shows_all_but? string[] Every drawing option has an effect too, apart from these.
---@field best_for? string[] The options for which a note suggests it, and not an SVG.

---@type table<string, mazefolio.Format>
local by_extension = files.modules "mazefolio.draw.formats."

---The extension of each format, in order.
---@return string[]
function formats.extensions()
    local extensions = read.keys(by_extension)
    table.sort(extensions, function(a, b)
        local difference = by_extension[a].order - by_extension[b].order
        return difference < 0 or difference == 0 and a < b
    end)
    return extensions
end

---The format that a file of this name is written in.
---@param path string
---@return mazefolio.Format
function formats.find(path)
    local format = by_extension[files.extension(read.path(path, "the path"))]
    if not format then
        local list = "." .. table.concat(formats.extensions(), ", .")
        errors.usage("cannot tell what to write to %s; end its name in one of %s", path, list)
    end
    return format
end

---Whether an option has an effect on a format.
---@param format mazefolio.Format
---@param key string
---@return boolean?
function formats.shows(format, key)
    local usual = format.shows_all_but and options.pick({ [key] = true }, drawing_options)[key]
    return set(format.shows)[key] or usual and not set(format.shows_all_but)[key]
end

---The extension to suggest to one who wants to see an option's effect.
---@param key string
---@return string
function formats.suggest(key)
    local found = formats.shows(by_extension.svg, key) and "svg"
    for _, extension in ipairs(formats.extensions()) do
        if set(by_extension[extension].best_for)[key] then
            return extension
        end
        found = found or formats.shows(by_extension[extension], key) and extension
    end
    return found --[[@as string]]
end

---Writes a maze in the format that the file's name asks for.
---@param maze mazefolio.Maze
---@param path string
---@param given? table
function formats.save(maze, path, given)
    local format, checked = formats.find(path), draw_options.of(maze, given)
    files.check_not_input(path, maze.recipe, checked)
    format.save(maze, path, checked, given)
end

---The text of a .txt file.
---@param maze mazefolio.Maze
---@param given? table
---@return string
function formats.to_text(maze, given)
    return by_extension.txt.render(maze, draw_options.of(maze, given))
end

return formats
