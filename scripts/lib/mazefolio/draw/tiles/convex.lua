-- Convex polygons as lists of x, y, x, y, clockwise on the page.
local convex = {}

---The part of a polygon that lies no more than `limit` along a unit vector from the origin.
---@param corners number[]
---@param way_x number
---@param way_y number
---@param limit number
---@return number[] corners Empty if nothing is left
function convex.clip(corners, way_x, way_y, limit)
    local beyond = false
    for index = 1, #corners, 2 do
        beyond = beyond or corners[index] * way_x + corners[index + 1] * way_y > limit + 1e-6
    end
    if not beyond then
        return corners
    end
    local kept, last_x, last_y = {}, corners[#corners - 1], corners[#corners]
    for index = 1, #corners, 2 do
        local x, y = corners[index], corners[index + 1]
        local before, now = last_x * way_x + last_y * way_y - limit, x * way_x + y * way_y - limit
        if before < -1e-6 and now > 1e-6 or before > 1e-6 and now < -1e-6 then
            local share = before / (before - now)
            kept[#kept + 1] = last_x + (x - last_x) * share
            kept[#kept + 1] = last_y + (y - last_y) * share
        end
        if now <= 1e-6 then
            kept[#kept + 1] = x
            kept[#kept + 1] = y
        end
        last_x, last_y = x, y
    end
    return #kept >= 6 and kept or {}
end

---Calls `visit(way_x, way_y, limit)` for each side, with the arguments that would clip along it.
---@param corners number[]
---@param visit fun(way_x: number, way_y: number, limit: number)
local function each_side(corners, visit)
    local last_x, last_y = corners[#corners - 1], corners[#corners]
    for index = 1, #corners, 2 do
        local x, y = corners[index], corners[index + 1]
        local length = math.sqrt((x - last_x) ^ 2 + (y - last_y) ^ 2)
        if length > 1e-6 then
            local way_x, way_y = (y - last_y) / length, (last_x - x) / length
            visit(way_x, way_y, x * way_x + y * way_y)
        end
        last_x, last_y = x, y
    end
end

---A polygon with every side moved inward.
---@param corners number[]
---@param distance number
---@return number[] corners Empty if nothing is left
function convex.inset(corners, distance)
    local inner = corners
    each_side(corners, function(way_x, way_y, limit)
        inner = convex.clip(inner, way_x, way_y, limit - distance)
    end)
    return inner
end

---How far inside a polygon a point lies, which is negative if it lies outside.
---@param corners number[]
---@param x number
---@param y number
---@return number
function convex.depth(corners, x, y)
    local least = corners[1] and math.huge or -math.huge
    each_side(corners, function(way_x, way_y, limit)
        least = math.min(least, limit - x * way_x - y * way_y)
    end)
    return least
end

---The mean of the corners.
---@param corners number[]
---@return number x
---@return number y
function convex.middle(corners)
    local x, y = 0, 0
    for index = 1, #corners, 2 do
        x, y = x + corners[index], y + corners[index + 1]
    end
    return 2 * x / #corners, 2 * y / #corners
end

---A polygon turned so that its x runs along a unit vector, and then moved.
---@param corners number[]
---@param x number
---@param y number
---@param way? mazefolio.TileDirection
---@return number[]
function convex.place(corners, x, y, way)
    local placed, way_x, way_y = {}, way and way.x or 1, way and way.y or 0
    for index = 1, #corners, 2 do
        placed[index] = x + corners[index] * way_x - corners[index + 1] * way_y
        placed[index + 1] = y + corners[index] * way_y + corners[index + 1] * way_x
    end
    return placed
end

return convex
