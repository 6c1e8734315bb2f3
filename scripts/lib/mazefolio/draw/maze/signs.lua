-- The shapes of signs, as marks. Each fits a disc, and is filled, so no printer finds it too thin.
local pictograms = require "mazefolio.draw.maze.pictograms"

local signs = {}

---@param center mazefolio.Point
---@param radius number
---@return mazefolio.Mark
function signs.disc(center, radius)
    local x, y = center[1], center[2]
    local bounds = { x - radius, y - radius, x + radius, y + radius }
    return { points = { center }, radius = radius, bounds = bounds }
end

---A polygon whose corners are given along and across a direction, as shares of a radius.
---@param corners mazefolio.Point[]
---@param center mazefolio.Point
---@param radius number
---@param way mazefolio.Point
---@return mazefolio.Mark
function signs.polygon(corners, center, radius, way)
    local points, dx, dy = {}, way[1] * radius, way[2] * radius
    for index, corner in ipairs(corners) do
        local along, across = corner[1], corner[2]
        points[index] =
            { center[1] + along * dx - across * dy, center[2] + along * dy + across * dx }
    end
    return { points = points, bounds = signs.disc(center, radius).bounds }
end

---The corners of a rectangle about the origin.
---@param along number
---@param across number
---@return mazefolio.Point[]
function signs.rectangle(along, across)
    return { { -along, -across }, { along, -across }, { along, across }, { -along, across } }
end

local STAR, CROSS = {}, {}
for index = 0, 9 do
    local angle, radius = index * math.pi / 5, index % 2 == 0 and 1 or 0.45
    STAR[index + 1] = { radius * math.sin(angle), -radius * math.cos(angle) }
end
for quarter = 0, 3 do
    local cosine, sine =
        math.cos((quarter + 0.5) * math.pi / 2), math.sin((quarter + 0.5) * math.pi / 2)
    for _, corner in ipairs { { 0.97, -0.19 }, { 0.97, 0.19 }, { 0.19, 0.19 } } do
        local x, y = corner[1], corner[2]
        CROSS[#CROSS + 1] = { x * cosine - y * sine, x * sine + y * cosine }
    end
end

local UPRIGHT = { star = STAR, cross = CROSS }

---Half the thickness of a bar, as a share of half its length.
signs.BAR = 0.2

local POINTING = {
    arrow = {
        { -0.9, 0.2 },
        { 0.1, 0.2 },
        { 0.05, 0.66 },
        { 1, 0 },
        { 0.05, -0.66 },
        { 0.1, -0.2 },
        { -0.9, -0.2 },
    },
    bar = signs.rectangle(signs.BAR, 0.97),
    stairs = { { 0.8, 0 }, { -0.6, 0.75 }, { -0.6, -0.75 } },
}

---Adds polygons to the parts of a mark.
---@param mark mazefolio.Mark
---@param patches mazefolio.Patch[]
---@param center mazefolio.Point
---@param radius number
---@param way mazefolio.Point
local function add_parts(mark, patches, center, radius, way)
    for _, patch in ipairs(patches) do
        local part = signs.polygon(patch, center, radius, way)
        part.paper, mark.parts[#mark.parts + 1] = patch.paper, part
    end
end

---An item's sign that is a small picture, which stays upright. A lock that shuts a passage hangs
---on a bar across it.
---@param item mazefolio.Item
---@param center mazefolio.Point
---@param radius number
---@param passage? { way: mazefolio.Point, span: number }
---@return mazefolio.Mark? mark Nil for any other sign.
function signs.pictogram(item, center, radius, passage)
    local patches = pictograms.find(item.sign, item.shape)
    if not patches then
        return nil
    end
    local mark = { parts = {}, bounds = signs.disc(center, radius).bounds }
    if passage then
        add_parts(mark, pictograms.gate(passage.span / radius), center, radius, passage.way)
        add_parts(mark, pictograms.LOCK_RIM, center, radius, { 1, 0 })
    end
    add_parts(mark, patches, center, radius, { 1, 0 })
    return mark
end

---@param name mazefolio.Sign|"stairs"
---@param center mazefolio.Point
---@param radius number
---@param way? mazefolio.Point That an arrow follows and a bar lies across; rightward unless given.
---@return mazefolio.Mark
function signs.mark(name, center, radius, way)
    if name == "dot" then
        return signs.disc(center, 0.55 * radius)
    end
    way = POINTING[name] and way or { 1, 0 }
    return signs.polygon(POINTING[name] or UPRIGHT[name], center, radius, way)
end

return signs
