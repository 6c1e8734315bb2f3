-- The shapes that have names, as polygons about the origin with y downward.
local named = {}

local CURVE_POINTS = 720

-- The hole in a ring, as a share of its radius.
named.HOLE = 0.4

---@param count integer
---@param point fun(angle: number, index: integer): number, number
---@return number[][]
local function round_trip(count, point)
    local points = {}
    for index = 1, count do
        points[index] = { point(2 * math.pi * (index - 1) / count, index) }
    end
    return points
end

---@param count integer
---@param radius number
---@param way integer 1 for clockwise, -1 for a hole
---@return number[][]
local function regular(count, radius, way)
    return round_trip(count, function(angle)
        return radius * math.sin(way * angle), -radius * math.cos(angle)
    end)
end

-- The right half, as Bezier curves from the cleft to the tip. It is plumper than the textbook
-- curve, whose cusps are too narrow for a corridor.
local HEART = {
    { 0, -0.52, 0.1, -0.76, 0.28, -0.88, 0.5, -0.88 },
    { 0.5, -0.88, 0.79, -0.88, 1, -0.65, 1, -0.34 },
    { 1, -0.34, 1, 0.18, 0.48, 0.54, 0, 0.96 },
}

---@return number[][]
local function heart()
    local points, steps = {}, CURVE_POINTS // 6
    for _, curve in ipairs(HEART) do
        for step = 0, steps - 1 do
            local t, x, y = step / steps, 0, 0
            local weights = { (1 - t) ^ 3, 3 * t * (1 - t) ^ 2, 3 * t * t * (1 - t), t ^ 3 }
            for index, weight in ipairs(weights) do
                x, y = x + weight * curve[2 * index - 1], y + weight * curve[2 * index]
            end
            points[#points + 1] = { x, y }
        end
    end
    points[#points + 1] = { 0, HEART[#HEART][8] }
    for index = #points - 1, 2, -1 do
        points[#points + 1] = { -points[index][1], points[index][2] }
    end
    return points
end

local makers = {
    rectangle = function(aspect)
        return { { -1, -aspect }, { 1, -aspect }, { 1, aspect }, { -1, aspect } }
    end,
    circle = function()
        return regular(CURVE_POINTS, 1, 1)
    end,
    ring = function()
        return regular(CURVE_POINTS, 1, 1), regular(CURVE_POINTS, named.HOLE, -1)
    end,
    triangle = function()
        return regular(3, 1, 1)
    end,
    hexagon = function()
        return round_trip(6, function(angle)
            return math.cos(angle), math.sin(angle)
        end)
    end,
    diamond = function()
        return { { 0, -1 }, { 0.8, 0 }, { 0, 1 }, { -0.8, 0 } }
    end,
    star = function()
        return round_trip(10, function(angle, index)
            local radius = index % 2 == 1 and 1 or 0.5
            return radius * math.sin(angle), -radius * math.cos(angle)
        end)
    end,
    heart = heart,
}

---@param name string
---@param aspect number the height of a rectangle over its width
---@return number[][][] polygons
function named.polygons(name, aspect)
    return { makers[name](aspect) }
end

return named
