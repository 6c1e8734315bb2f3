-- The shapes that pair a key with its lock. Each is a polygon about the origin, and all look about
-- as large as a circle of radius 0.8.

---@param count integer
---@param point_at fun(angle: number, index: integer): number, number
---@return mazefolio.Point[]
local function curve(count, point_at)
    local corners = {}
    for index = 0, count - 1 do
        corners[index + 1] = { point_at(2 * math.pi * index / count, index) }
    end
    return corners
end

local sin, cos = math.sin, math.cos

-- A crescent with its back to the right, where a key's shaft joins it.
local MOON = {}
for step = -12, 12 do
    local angle = math.rad(10.5 * step)
    MOON[13 + step] = { 0.95 * cos(angle) - 0.15, 0.95 * sin(angle) }
    local inner = math.rad(8 * step)
    MOON[38 - step] = { 0.773 * cos(inner) - 0.628, 0.773 * sin(inner) }
end

local CROSS = {}
for quarter = 0.5, 3.5 do
    local cosine, sine = cos(quarter * math.pi / 2), sin(quarter * math.pi / 2)
    for _, corner in ipairs { { 1, -0.27 }, { 1, 0.27 }, { 0.27, 0.27 } } do
        local x, y = corner[1], corner[2]
        CROSS[#CROSS + 1] = { x * cosine - y * sine, x * sine + y * cosine }
    end
end

---@type table<mazefolio.KeyShape, mazefolio.Point[]>
return {
    circle = curve(40, function(angle)
        return 0.8 * cos(angle), 0.8 * sin(angle)
    end),
    triangle = { { 0, -0.95 }, { 0.95, 0.75 }, { -0.95, 0.75 } },
    square = { { -0.68, -0.68 }, { 0.68, -0.68 }, { 0.68, 0.68 }, { -0.68, 0.68 } },
    star = curve(10, function(angle, index)
        local radius = index % 2 == 0 and 1.08 or 0.48
        return radius * sin(angle), 0.08 - radius * cos(angle)
    end),
    cross = CROSS,
    diamond = { { 0, -1.02 }, { 0.76, 0 }, { 0, 1.02 }, { -0.76, 0 } },
    heart = curve(48, function(angle)
        local up = 13 * cos(angle) - 5 * cos(2 * angle) - 2 * cos(3 * angle) - cos(4 * angle)
        return 0.95 * sin(angle) ^ 3, -0.1 - up / 16.5
    end),
    moon = MOON,
}
