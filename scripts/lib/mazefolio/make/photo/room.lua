-- How small a photograph's cells may be on the chosen paper.
local read = require "mazefolio.util.read"

local room = {}

-- Millimetres from one wall to the next: a passage of 1, and a wall that can look dark.
local SPACING = 1.9

---The width, in the grid's units, that the smallest cell needs when a maze of this width and height
---fills a space.
---@param fit? number[] In points. With none, any width will do.
---@param width number
---@param height number
---@return number
function room.needed(fit, width, height)
    return fit and SPACING / read.in_mm(math.min(fit[1] / width, fit[2] / height)) or 0
end

return room
