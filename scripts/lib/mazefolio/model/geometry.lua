-- Where a maze's walls and openings lie, for programs that build it again: games and cutters.
-- Points are in the grid's units, as the cells' centres are, and every floor has the same ones.
local native = require "mazefolio.native.geometry"

local geometry = {}

---A segment, or an arc that runs clockwise on the page from `from` to `to`.
---@class mazefolio.Line
---@field from number[] `{ x, y }`
---@field to number[]
---@field floor integer From 1.
---@field center? number[] Of an arc.
---@field radius? number

---@class mazefolio.WallLine: mazefolio.Line
---@field crossing? "over"|"under" At a weave's crossing, the one passage that it is a wall of.

---@class mazefolio.Opening: mazefolio.Line
---@field cell integer
---@field side integer The first of the cell's sides that it takes, from 1.
---@field at number[] Its middle.
---@field outward number[] A unit vector from there, away from the cell.

---@class mazefolio.Openings
---@field start? mazefolio.Opening
---@field goal? mazefolio.Opening
---@field entrances? mazefolio.Opening[] Those to choose among, from A on. One is the start's.

---@param maze mazefolio.Maze
---@return mazefolio.WallLine[]
function geometry.wall_lines(maze)
    return native.wall_lines(maze.native)
end

---@param maze mazefolio.Maze
---@return mazefolio.Openings
function geometry.openings(maze)
    return native.openings(maze.native)
end

return geometry
