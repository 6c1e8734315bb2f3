-- What stands in a cell that is as large as a room, such as the middle of a circular maze.
local labels = require "mazefolio.draw.maze.labels"
local signs = require "mazefolio.draw.maze.signs"

local rooms = {}

-- In cells: the least radius of a room.
local LEAST_RADIUS = 1.15

-- As shares of a room's radius. A picture is a square, given by half of its side, and words keep
-- within a box that is no taller than `tall` and whose corners stay within `reach` of the middle.
local ALONE = { art = { y = 0, half = 0.7 }, words = { y = 0, tall = 1.2, reach = 0.86 } }
local TOGETHER =
    { art = { y = -0.3, half = 0.46 }, words = { y = 0.46, tall = 0.46, reach = 0.93 } }

-- An item that shares its room, and each mark beneath it: how far from the middle, and how large.
local CHIEF, BENEATH = { far = 0.13, radius = 0.85 }, { far = 0.69, radius = 0.17 }

local LARGEST_TYPE = 2000

---@param radius number In the grid's units.
---@return boolean
function rooms.is_room(radius)
    return radius >= LEAST_RADIUS
end

---The largest em at which a label keeps to its place, as a share of the radius.
---@param label mazefolio.Label
---@param place { y: number, tall: number, reach: number }
---@return number
local function largest_em(label, place)
    -- The far corner lies on the circle: (em w / 2)^2 + (y + em h / 2)^2 = reach^2.
    local a, b = label.reach ^ 2, place.y * label.height / 2
    local em = (math.sqrt(b * b + a * (place.reach ^ 2 - place.y ^ 2)) - b) / a
    return math.min(em, place.tall / math.max(label.height, 1))
end

---A picture, words, or the picture over the words, as large as the room allows.
---@param plan mazefolio.DrawingPlan At its scale.
---@param center mazefolio.Point
---@param radius number
---@param art? string
---@param words? string
---@return mazefolio.Mark[] marks With no words if those would be too small to read.
function rooms.furnish(plan, center, radius, art, words)
    local marks, layout = {}, art and words and TOGETHER or ALONE
    local function at(place)
        return { center[1], center[2] + place.y * radius }
    end
    if words then
        local label = labels.cached(plan, words)
        local em = largest_em(label, layout.words)
        local size = math.min(em * radius * plan.scale, LARGEST_TYPE)
        local legible = size >= math.max(6, plan.limits.type or 0)
        marks[1] = legible and labels.mark(plan, label, at(layout.words), size) or nil
    end
    if art then
        local place = (marks[1] and layout or ALONE).art
        marks[#marks + 1] =
            { art = art, bounds = signs.disc(at(place), place.half * radius).bounds }
    end
    return marks
end

---Gives a room to its one item, and a row at its foot to the marks of an end and of stairs.
---@param spot mazefolio.Spot
---@return boolean shared False if it is no such room.
function rooms.share_out(spot)
    local chief, others, radius = nil, #spot - 1, spot.radius
    for _, occupant in ipairs(spot) do
        if occupant.item and chief then
            return false
        end
        chief = occupant.item and occupant or chief
    end
    if not chief or others < 1 or others > 3 or not rooms.is_room(radius) then
        return false
    end
    local place = -(others + 1) / 2
    for _, occupant in ipairs(spot) do
        local x, y, share = 0, -CHIEF.far, CHIEF.radius
        if occupant ~= chief then
            place = place + 1
            x, y = BENEATH.far * math.sin(place / 2), BENEATH.far * math.cos(place / 2)
            share = BENEATH.radius
        end
        occupant.center = { spot.center[1] + x * radius, spot.center[2] + y * radius }
        occupant.radius = share * radius
    end
    return true
end

return rooms
