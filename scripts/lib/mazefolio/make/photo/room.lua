-- How small a photograph's cells may be on the chosen paper.
local read = require "mazefolio.util.read"

local room = {}

-- Millimetres from one wall to the next: a passage of 1, and a wall that can look dark.
local SPACING = 1.9

-- Millimetres across a door that cannot be widened: that passage, and the ends of two thin walls.
local DOOR = 1.55

---The width, in the grid's units, that the smallest cell needs when a maze of this width and height
---fills a space.
---@param fit? number[] In points. With none, any width will do.
---@param width number
---@param height number
---@return number
function room.needed(fit, width, height)
    return fit and SPACING / read.in_mm(math.min(fit[1] / width, fit[2] / height)) or 0
end

---How many times too narrow a grid's narrowest door is when the grid fills a space.
---@param fit number[] In points.
---@param grid any A native one.
---@return number
function room.door_shortfall(fit, grid)
    local info, least = grid:info(), math.huge
    for id = 1, info.cells do
        for _, side in ipairs(grid:sides(id)) do
            local across, down = side.to[1] - side.from[1], side.to[2] - side.from[2]
            least = side.neighbor and math.min(least, across * across + down * down) or least
        end
    end
    local left, top, right, bottom = table.unpack(info.bounds)
    return room.needed(fit, right - left, bottom - top) * DOOR / SPACING / math.sqrt(least)
end

return room
