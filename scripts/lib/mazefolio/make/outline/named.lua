-- The shapes that have names, as polygons about the origin with y downward.
local named = {}

local CURVE_POINTS = 720

-- The hole in a ring, as a share of its radius.
named.HOLE = 0.4

---Corners evenly round the origin, from the top.
---@param count integer
---@param radius number
---@param way integer 1 for clockwise, -1 for a hole
---@param notch? number the radius of every second corner, for a star
---@return number[][]
local function regular(count, radius, way, notch)
    local points = {}
    for index = 1, count do
        local angle = 2 * math.pi * (index - 1) / count
        local reach = index % 2 == 0 and notch or radius
        points[index] = { reach * math.sin(way * angle), -reach * math.cos(angle) }
    end
    return points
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

---@param name string
---@param aspect number the height of a rectangle over its width
---@return number[][][] polygons
function named.polygons(name, aspect)
    if name == "rectangle" then
        return { { { -1, -aspect }, { 1, -aspect }, { 1, aspect }, { -1, aspect } } }
    elseif name == "diamond" then
        return { { { 0, -1 }, { 0.8, 0 }, { 0, 1 }, { -0.8, 0 } } }
    elseif name == "rhombus" then
        local half = math.sqrt(3) / 2
        return { { { -0.5, -half }, { 1.5, -half }, { 0.5, half }, { -1.5, half } } }
    elseif name == "circle" or name == "ring" then
        local hole = name == "ring" and regular(CURVE_POINTS, named.HOLE, -1) or nil
        return { regular(CURVE_POINTS, 1, 1), hole }
    elseif name == "triangle" then
        return { regular(3, 1, 1) }
    elseif name == "star" then
        return { regular(10, 1, 1, 0.5) }
    elseif name == "heart" then
        return { heart() }
    end
    -- A hexagon takes a quarter turn, to lie on a side.
    local hexagon = regular(6, 1, 1)
    for _, point in ipairs(hexagon) do
        point[1], point[2] = -point[2], point[1]
    end
    return { hexagon }
end

return named
