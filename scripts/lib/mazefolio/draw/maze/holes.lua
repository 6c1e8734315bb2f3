-- The free disc in a hole that an end opens into, as in the middle of a ring.
local native = require "mazefolio.native.drawing"

local holes = {}

---@alias mazefolio.Disc { center: mazefolio.Point, radius: number }

local WAYS, FINEST_STEP, MOST_ROUNDS = 12, 0.01, 200

---The disc about a point that reaches the nearest border, which lies between two distances.
---@param plan mazefolio.DrawingPlan
---@param center mazefolio.Point
---@param least number
---@param most number
---@return mazefolio.Disc
local function disc_at(plan, center, least, most)
    for _ = 1, 12 do
        local radius = (least + most) / 2
        if native.is_clear(plan.clearances, { center }, radius) then
            least = radius
        else
            most = radius
        end
    end
    return { center = center, radius = least }
end

---Grows a disc from the opening. No step is as long as its radius, so it never leaves the hole.
---@param plan mazefolio.DrawingPlan
---@param gate mazefolio.Gate
---@return mazefolio.Disc
local function grow(plan, gate)
    local x, y = gate.opening[1] + 0.2 * gate.outward[1], gate.opening[2] + 0.2 * gate.outward[2]
    local disc, share = disc_at(plan, { x, y }, 0, 0.3), 0.8
    for _ = 1, MOST_ROUNDS do
        local from, step = disc, share * disc.radius
        for way = 1, WAYS do
            local angle = 2 * math.pi * way / WAYS
            x, y = from.center[1] + step * math.cos(angle), from.center[2] + step * math.sin(angle)
            if native.is_clear(plan.clearances, { { x, y } }, 1.001 * disc.radius) then
                disc = disc_at(plan, { x, y }, 1.001 * disc.radius, from.radius + step)
            end
        end
        share = disc == from and share / 2 or share
        if share < FINEST_STEP then
            break
        end
    end
    return disc
end

---The disc in the hole that an end opens into, if it opens into one.
---@param plan mazefolio.DrawingPlan
---@param name "start"|"goal"
---@return mazefolio.Disc?
function holes.find(plan, name)
    if plan.holes[name] == nil then
        local cell, _, side = select(name == "start" and 1 or 2, plan.drawn:ends())
        local inward = side and not plan.drawn:grid():sides(cell)[side].outer
        plan.holes[name] = inward and grow(plan, plan.measures[name]) or false
    end
    return plan.holes[name] or nil
end

---What is left of a disc inside a margin, once it has moved aside from some marks.
---@param disc mazefolio.Disc
---@param margin number
---@param marks mazefolio.Mark[] Polygons and circles, all at one side of it.
---@return mazefolio.Disc
function holes.beside(disc, margin, marks)
    local x, y, radius = disc.center[1], disc.center[2], disc.radius - margin
    local left = { center = disc.center, radius = radius }
    for _, mark in ipairs(marks) do
        for _, point in ipairs(mark.points) do
            local dx, dy = x - point[1], y - point[2]
            local far = math.max(math.sqrt(dx * dx + dy * dy), 1e-9)
            local shift = (radius - far + (mark.radius or 0)) / 2
            if radius - shift < left.radius then
                left.center = { x + dx / far * shift, y + dy / far * shift }
                left.radius = radius - shift
            end
        end
    end
    return left
end

return holes
