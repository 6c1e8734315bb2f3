-- The kinds of file that a maze is saved as. Each has a module in formats/.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local read = require "mazefolio.util.read"

local formats = {}

local EXTENSIONS = { ".pdf", ".svg", ".png", ".txt", ".json", ".gif", ".tmj" }

---The module that writes a file of this name. It gets the options filled in, and as given.
---@param path string
---@return { save: fun(maze: mazefolio.Maze, path: string, options: table, given: table?) }
function formats.find(path)
    local extension = files.extension(read.path(path, "the path"))
    for _, known in ipairs(EXTENSIONS) do
        if known == "." .. extension then
            return (require("mazefolio.draw.formats" .. known))
        end
    end
    local list = table.concat(EXTENSIONS, ", ")
    return errors.usage("cannot tell what to write to %s; end its name in one of %s", path, list)
end

return formats
