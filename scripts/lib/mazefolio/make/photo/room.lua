-- How small a photograph's cells may be on the chosen paper.
local grids = require "mazefolio.make.grid"
local read = require "mazefolio.util.read"

local room = {
    ---Millimetres from one wall to the next: a passage of 1, and a wall that can look dark.
    SPACING = 1.9,
}

-- Points that the markers and their words take from the height of a page. A `fit` has none.
local MARKERS = 48

---The width, in the grid's units, that the smallest cell needs when a maze of this width and height
---fills its paper. It is 0 if no paper is chosen.
---@param settings table
---@param width number
---@param height number
---@return number
function room.needed(settings, width, height)
    local fit = grids.fit(settings)
    if not fit then
        return 0
    end
    local markers = settings.fit and 0 or MARKERS
    local across, down = fit[1], math.max(fit[2] - markers, fit[2] / 2)
    return room.SPACING / read.in_mm(math.min(across / width, down / height))
end

return room
