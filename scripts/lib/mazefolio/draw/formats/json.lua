-- A maze as a JSON document.
local maze_options = require "mazefolio.make.options"
local document = require "mazefolio.draw.document"
local json = require "mazefolio.util.json"
local mazes = require "mazefolio.model.maze"
local options = require "mazefolio.util.options"

local format = {}

---The drawing options that were given join the saved recipe, so that the file is drawn that way.
---@param maze mazefolio.Maze
---@param path string
---@param _ table
---@param given? table
function format.save(maze, path, _, given)
    local saved =
        mazes.wrap(maze.native, options.merge(maze.recipe, maze_options.kept_drawing(given or {})))
    saved.data, saved.colors = maze.data, maze.colors
    json.write(path, document.encode(saved))
end

return format
