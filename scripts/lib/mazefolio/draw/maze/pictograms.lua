-- The signs that are small pictures. Each is a list of polygons, from the lowest up, that stays
-- close to a circle of radius 1. They are bold, so as to be read at a few millimetres in one ink.
local key_shapes = require "mazefolio.draw.maze.key_shapes"

local pictograms = {}

---@class mazefolio.Patch
---@field paper? boolean It has the colour of the paper, and not of the sign.
---@field [integer] mazefolio.Point

---@param patch mazefolio.Patch
---@return mazefolio.Patch
local function blank(patch)
    patch.paper = true
    return patch
end

---@param corners mazefolio.Point[]
---@param x number
---@param y number
---@param scale number
---@return mazefolio.Patch
local function placed(corners, x, y, scale)
    local patch = {}
    for index, corner in ipairs(corners) do
        patch[index] = { x + corner[1] * scale, y + corner[2] * scale }
    end
    return patch
end

---A rectangle with round corners.
---@param left number
---@param top number
---@param right number
---@param bottom number
---@param radius number
---@return mazefolio.Patch
function pictograms.rounded(left, top, right, bottom, radius)
    local patch = {}
    for quarter = 0, 3 do
        local x = (quarter == 0 or quarter == 3) and right - radius or left + radius
        local y = quarter < 2 and bottom - radius or top + radius
        for step = 0, 8 do
            local angle = (quarter + step / 8) * math.pi / 2
            patch[#patch + 1] = { x + radius * math.cos(angle), y + radius * math.sin(angle) }
        end
    end
    return patch
end

local rounded = pictograms.rounded

-- A cut stone: three facets of its crown, and three beneath them.
local GEM = {
    { { -0.56, -0.7 }, { -0.3, -0.7 }, { -0.46, -0.24 }, { -1, -0.24 } },
    { { -0.19, -0.7 }, { 0.19, -0.7 }, { 0.35, -0.24 }, { -0.35, -0.24 } },
    { { 0.56, -0.7 }, { 0.3, -0.7 }, { 0.46, -0.24 }, { 1, -0.24 } },
    { { -1, -0.14 }, { -0.46, -0.14 }, { -0.14, 0.8 } },
    { { -0.35, -0.14 }, { 0.35, -0.14 }, { 0, 0.95 } },
    { { 1, -0.14 }, { 0.46, -0.14 }, { 0.14, 0.8 } },
}

local SKULL = {
    rounded(-0.86, -0.96, 0.86, 0.52, 0.72),
    rounded(-0.5, 0.1, 0.5, 0.94, 0.16),
    blank(rounded(-0.61, -0.36, -0.11, 0.14, 0.25)),
    blank(rounded(0.11, -0.36, 0.61, 0.14, 0.25)),
    blank { { 0, 0.14 }, { 0.14, 0.42 }, { -0.14, 0.42 } },
    blank(rounded(-0.23, 0.6, -0.11, 0.95, 0.01)),
    blank(rounded(0.11, 0.6, 0.23, 0.95, 0.01)),
}

---@param shape mazefolio.Point[]
---@return mazefolio.Patch[]
local function key(shape)
    return {
        placed(shape, -0.44, 0, 0.62),
        rounded(-0.2, -0.1, 1.05, 0.1, 0.05),
        rounded(0.46, 0, 0.64, 0.38, 0.03),
        rounded(0.78, 0, 0.96, 0.44, 0.03),
    }
end

---@param shape mazefolio.Point[]
---@return mazefolio.Patch[]
local function lock(shape)
    return {
        rounded(-0.46, -0.89, 0.46, 0.2, 0.46),
        blank(rounded(-0.28, -0.71, 0.28, 0, 0.28)),
        rounded(-0.72, -0.4, 0.72, 0.84, 0.18),
        blank(placed(shape, 0, 0.22, 0.52)),
    }
end

local FIXED, SHAPED = { gem = GEM, hazard = SKULL }, { key = key, lock = lock }

---@param name string
---@param shape? mazefolio.KeyShape
---@return mazefolio.Patch[]? patches Nil for a sign that is no picture.
function pictograms.find(name, shape)
    return FIXED[name] or SHAPED[name] and SHAPED[name](key_shapes[shape or "circle"])
end

---The paper that sets a lock in a passage off from the walls and the answer.
---@type mazefolio.Patch[]
pictograms.LOCK_RIM = {
    blank(rounded(-0.54, -0.97, 0.54, 0.2, 0.54)),
    blank(rounded(-0.8, -0.48, 0.8, 0.92, 0.26)),
}

---The bar that a lock hangs on, with x along the passage. It is hollow, as no wall is. Where the
---lock fills the passage by itself, there is none.
---@param span number How far the passage is clear to either side.
---@return mazefolio.Patch[]
function pictograms.gate(span)
    if span < 1 then
        return {}
    end
    return {
        rounded(-0.33, -span - 0.12, 0.33, span + 0.12, 0.1),
        blank(rounded(-0.17, 0.04 - span, 0.17, span - 0.04, 0.01)),
    }
end

return pictograms
