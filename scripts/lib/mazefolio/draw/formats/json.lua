-- A maze as a JSON document.
local lazy = require "mazefolio.util.lazy"
local mazes = require "mazefolio.model.maze"
local options = require "mazefolio.util.options"

local document = lazy "mazefolio.draw.document"
local json = lazy "mazefolio.util.json"
local maze_options = lazy "mazefolio.make.options"

local format = { order = 5, shows_all_but = { "solution", "solver" } }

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
