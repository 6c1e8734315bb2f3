-- The option `rotate`. A turned copy of the maze is drawn, so that all else stays upright.
local errors = require "mazefolio.util.errors"

local turning = {}

---@param given mazefolio.DrawingOptions
---@return number degrees From 0 up to 360.
local function angle_of(given)
    return (given.rotate or 0) % 360
end

---The native maze whose shapes are drawn. Its cells and their sides have the numbers of the maze's
---own, but its edges may not, so plugins never run on it.
---@param maze mazefolio.Maze
---@param given mazefolio.DrawingOptions Checked.
---@return any
function turning.native(maze, given)
    local turned = angle_of(given) ~= 0 and maze.native:grid():info().drawable
    return turned and maze.native:rotated(angle_of(given)) or maze.native
end

---Where a point of the maze's own grid, or a direction, lies once it is turned.
---@param point mazefolio.Point
---@param given mazefolio.DrawingOptions Checked.
---@return mazefolio.Point
function turning.point(point, given)
    local angle = math.rad(angle_of(given))
    local cosine, sine = math.cos(angle), math.sin(angle)
    return { point[1] * cosine - point[2] * sine, point[1] * sine + point[2] * cosine }
end

---Whether a maze is drawn as a map of tiles, which cannot be turned.
---@param given mazefolio.DrawingOptions Checked.
---@return boolean
function turning.is_tiled(given)
    if given.tileset and angle_of(given) ~= 0 then
        local text = "{rotate} does not go with {tileset}, whose pictures and shadows are drawn "
            .. "one way up; leave one of them out"
        errors.usage(errors.named(text))
    end
    return given.tileset ~= nil
end

return turning
