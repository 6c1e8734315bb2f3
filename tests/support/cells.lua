-- What every cell of a fitted grid must be, checked from its sides alone.
local cells = {}

local function cross(a, b, c)
    return (b[1] - a[1]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[1] - a[1])
end

local function crosses(a, b, c, d)
    return cross(a, b, c) * cross(a, b, d) < -1e-12 and cross(c, d, a) * cross(c, d, b) < -1e-12
end

function cells.distance(a, b)
    return math.sqrt((a[1] - b[1]) ^ 2 + (a[2] - b[2]) ^ 2)
end

local function distance_to(a, b, point)
    local x, y = b[1] - a[1], b[2] - a[2]
    local share = ((point[1] - a[1]) * x + (point[2] - a[2]) * y) / (x * x + y * y)
    share = math.max(0, math.min(1, share))
    return cells.distance({ a[1] + share * x, a[2] + share * y }, point)
end

local function middle(side)
    local x, y = (side.from[1] + side.to[1]) / 2, (side.from[2] + side.to[2]) / 2
    local scale = side.arc and cells.distance(side.from, { 0, 0 }) / math.sqrt(x * x + y * y) or 1
    return { x * scale, y * scale }
end

-- The sides as straight pieces, an arc as four.
local function pieces(sides)
    local list = {}
    for _, side in ipairs(sides) do
        local points = { side.from, side.to }
        if side.arc then
            local half = middle(side)
            local first = middle { from = side.from, to = half, arc = true }
            points = {
                side.from,
                first,
                half,
                middle { from = half, to = side.to, arc = true },
                side.to,
            }
        end
        for index = 2, #points do
            list[#list + 1] = { points[index - 1], points[index], side }
        end
    end
    return list
end

-- The extremes over a native grid: `door` is the narrowest, `clearance` the least from a centre to
-- a side, `way` the least from a route to a corner, and `crossings` counts sides that cross another
-- or a route.
function cells.survey(grid)
    local found = { door = math.huge, clearance = math.huge, way = math.huge }
    found.crossings, found.area, found.largest, found.arcs, found.border = 0, 0, 0, 0, 0
    for id = 1, grid:info().cells do
        local cell, sides = grid:cell(id), grid:sides(id)
        local center, list, area, inside = { cell.x, cell.y }, pieces(sides), 0, false
        for index, piece in ipairs(list) do
            local a, b = piece[1], piece[2]
            area = area + cross(center, a, b) / 2
            found.clearance = math.min(found.clearance, distance_to(a, b, center))
            if
                (a[2] > cell.y) ~= (b[2] > cell.y)
                and (cross(a, b, center) > 0) == (b[2] > a[2])
            then
                inside = not inside
            end
            for other = 1, index - 2 do
                if crosses(a, b, list[other][1], list[other][2]) then
                    found.crossings = found.crossings + 1
                end
            end
        end
        for _, side in ipairs(sides) do
            local length = cells.distance(side.from, side.to)
            found.arcs = found.arcs + (side.arc and 1 or 0)
            found.border = found.border + (side.outer and length or 0)
            if side.neighbor then
                local door = middle(side)
                found.door = math.min(found.door, length)
                for _, piece in ipairs(list) do
                    if piece[3] ~= side then
                        found.way = math.min(found.way, distance_to(center, door, piece[1]))
                        if crosses(center, door, piece[1], piece[2]) then
                            found.crossings = found.crossings + 1
                        end
                    end
                end
            end
        end
        found.clearance = inside and found.clearance or -1
        found.area, found.largest = found.area + area, math.max(found.largest, area)
    end
    return found
end

return cells
