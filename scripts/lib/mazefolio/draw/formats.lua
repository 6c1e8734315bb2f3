-- The kinds of file that a maze is saved as. Each has a module in formats/.
local draw_options = require "mazefolio.draw.options"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local read = require "mazefolio.util.read"

local formats = {}

local EXTENSIONS = { "pdf", "svg", "png", "txt", "json", "gif", "tmj" }

---The module that writes a file of this name. It gets the options filled in, and as given.
---@param path string
---@return { save: fun(maze: mazefolio.Maze, path: string, options: table, given: table?) }
function formats.find(path)
    local extension = files.extension(read.path(path, "the path"))
    for _, known in ipairs(EXTENSIONS) do
        if known == extension then
            return (require("mazefolio.draw.formats." .. known))
        end
    end
    local list = "." .. table.concat(EXTENSIONS, ", .")
    return errors.usage("cannot tell what to write to %s; end its name in one of %s", path, list)
end

---The extension of each format.
---@return string[]
function formats.extensions()
    return { table.unpack(EXTENSIONS) }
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
    return require("mazefolio.draw.formats.txt").render(maze, draw_options.of(maze, given))
end

return formats
