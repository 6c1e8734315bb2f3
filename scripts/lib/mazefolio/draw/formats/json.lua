-- A maze as a JSON document.
local lazy = require "mazefolio.util.lazy"
local mazes = require "mazefolio.model.maze"
local options = require "mazefolio.util.options"

local document = lazy "mazefolio.draw.document"
local json = lazy "mazefolio.util.json"
local maze_options = lazy "mazefolio.make.options"

local format = {
    order = 5,
    shows = { "items", "tones", "geometry" },
    shows_all_but = { "solution", "solver", "underlay", "overlay" },
}

---The drawing options that were given join the saved recipe, so that the file is drawn that way.
---@param maze mazefolio.Maze
---@param checked table
---@param given? table
---@return table
local function encode(maze, checked, given)
    local saved =
        mazes.wrap(maze.native, options.merge(maze.recipe, maze_options.kept_drawing(given or {})))
    saved.recipe.paper = checked.paper -- as it lies
    saved.data, saved.colors, saved.item_list = maze.data, maze.colors, maze.item_list
    saved.rule, saved.tones = maze.rule, maze.tones
    return document.encode(saved, checked.geometry)
end

---@param maze mazefolio.Maze
---@param checked table
---@param given? table
---@return string
function format.render(maze, checked, given)
    return json.encode(encode(maze, checked, given)) .. "\n"
end

---@param maze mazefolio.Maze
---@param path string
---@param checked table
---@param given? table
function format.save(maze, path, checked, given)
    json.write(path, encode(maze, checked, given))
end

return format
