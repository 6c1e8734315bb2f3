-- How small a photograph's cells may be on the chosen paper.
local read = require "mazefolio.util.read"

local room = {
    ---Millimetres from one wall to the next: a passage of 1, and a wall that can look dark.
    SPACING = 1.9,
}

-- Points that the markers and their words take from the width and the height.
local MARKERS = { 8, 48 }

---The width, in the grid's units, that the smallest cell needs when a maze of this width and height
---fills its paper. It is 0 if no paper is chosen.
---@param settings table
---@param width number
---@param height number
---@return number
function room.needed(settings, width, height)
    local paper, margin = settings.paper, settings.margin or 36
    local fit = settings.fit or paper and { paper[1] - 2 * margin, paper[2] - 2 * margin }
    if not fit then
        return 0
    end
    local across, down = math.max(1, fit[1] - MARKERS[1]), math.max(1, fit[2] - MARKERS[2])
    return room.SPACING / read.in_mm(math.min(across / width, down / height))
end

return room
