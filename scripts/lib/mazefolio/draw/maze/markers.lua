-- The marks at the start and the goal, in the grid's units. Each is tried in several places and
-- sizes until it touches no wall.
local native = require "mazefolio.native.drawing"

local markers = {}

local min, max = math.min, math.max

---A polygon, a circle about its one point, or words or art in a box.
---@class mazefolio.Mark
---@field floor? integer Set once the mark is arranged.
---@field bounds number[] `{ left, top, right, bottom }`
---@field points? number[][]
---@field radius? number
---@field weight? number Of a line round the polygon.
---@field hollow? boolean Only that line is drawn.
---@field words? string
---@field size? number Of the words, in points.
---@field art? string
---@field covers? "start"|"goal" The end whose cell it fills.

---What marking one end needs.
---@class mazefolio.MarkerJob
---@field plan mazefolio.DrawingPlan
---@field name "start"|"goal"
---@field gate table The end's `floor`, `center` and `room`, and any `opening` with its `outward`.
---@field kinds table<string, boolean>
---@field art? string
---@field words? string
---@field size number The length of an arrow, in the grid's units.
---@field type_size number Of words, in points.
---@field least_type number
---@field reach number How far ink goes past the border.
---@field beside? boolean The next mark may stand to the left or right of those already placed.

-- An arrow of length 1, from its tail along the first coordinate.
local ARROW = {
    { 0, 0.09 },
    { 0.54, 0.09 },
    { 0.5, 0.31 },
    { 1, 0 },
    { 0.5, -0.31 },
    { 0.54, -0.09 },
    { 0, -0.09 },
}
local TAIL = 0.19 -- the radius of the dot from which the start's arrow sets out
local SHRINKS, TURNS = { 1, 0.8, 0.6, 0.45, 0.3, 0.2 }, { 0, 0.4, -0.4, 0.8, -0.8 }
local CHAMBER = native.chamber -- how much of an inner end's cell its pipe widens to
local PUSHES = { 0, 0.15, 0.4, 0.8 }
local WORDS = { start = "Start", goal = "Finish" }

---@param point mazefolio.Point
---@param way mazefolio.Point
---@param along number
---@param across? number
---@return mazefolio.Point
local function moved(point, way, along, across)
    return {
        point[1] + way[1] * along - way[2] * (across or 0),
        point[2] + way[2] * along + way[1] * (across or 0),
    }
end

---@param center mazefolio.Point
---@param width number
---@param height number
---@return number[] bounds
local function around(center, width, height)
    local x, y = center[1], center[2]
    return { x - width / 2, y - height / 2, x + width / 2, y + height / 2 }
end

---@param bounds number[]
---@return mazefolio.Point[]
local function corners(bounds)
    local left, top, right, bottom = table.unpack(bounds)
    return { { left, top }, { right, top }, { right, bottom }, { left, bottom } }
end

---The box round two others.
---@param a number[] `{ left, top, right, bottom }`
---@param b number[]
---@return number[]
function markers.union(a, b)
    return { min(a[1], b[1]), min(a[2], b[2]), max(a[3], b[3]), max(a[4], b[4]) }
end

---@param points mazefolio.Point[]
---@return mazefolio.Mark
local function polygon(points)
    local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
    for _, point in ipairs(points) do
        left, right = min(left, point[1]), max(right, point[1])
        top, bottom = min(top, point[2]), max(bottom, point[2])
    end
    return { points = points, bounds = { left, top, right, bottom } }
end

---@param center mazefolio.Point
---@param radius number
---@return mazefolio.Mark
local function circle(center, radius)
    return { points = { center }, radius = radius, bounds = around(center, 2 * radius, 2 * radius) }
end

---@param center mazefolio.Point
---@param radius number
---@return mazefolio.Mark
local function star(center, radius)
    local points = {}
    for index = 1, 10 do
        local angle = (index - 1) * math.pi / 5
        local way = { math.sin(angle), -math.cos(angle) }
        points[index] = moved(center, way, index % 2 == 1 and radius or 0.45 * radius)
    end
    return polygon(points)
end

---@param job mazefolio.MarkerJob
---@param points mazefolio.Point[]
---@param margin number
---@return boolean
local function is_clear(job, points, margin)
    return native.is_clear(job.plan.gauge, points, job.reach + margin)
end

---Returns the arrow's marks, and whether they are clear of the walls.
---@param job mazefolio.MarkerJob
---@param way mazefolio.Point
---@param length number
---@return mazefolio.Mark[]
---@return boolean clear
local function arrow_toward(job, way, length)
    local gap = job.reach + 0.14 * length
    local inward = job.name == "start"
    local tail = moved(job.gate.opening, way, inward and gap + length or gap)
    local heading = inward and { -way[1], -way[2] } or way
    local points = {}
    for index, point in ipairs(ARROW) do
        points[index] = moved(tail, heading, point[1] * length, point[2] * length)
    end
    local marks = { polygon(points), inward and circle(tail, TAIL * length) or nil }
    local margin = 0.06 * length
    return marks,
        is_clear(job, points, margin) and (not inward or is_clear(
            job,
            { tail },
            margin + TAIL * length
        ))
end

---@param job mazefolio.MarkerJob
---@return mazefolio.Mark[]
local function arrow(job)
    local marks, clear
    for _, shrink in ipairs(SHRINKS) do
        for _, turn in ipairs(TURNS) do
            local way = moved({ 0, 0 }, job.gate.outward, math.cos(turn), math.sin(turn))
            marks, clear = arrow_toward(job, way, shrink * job.size)
            if clear then
                return marks
            end
        end
    end
    return marks
end

---Offers the centres of boxes of this size that stand next to `near`, the likeliest first.
---@param job mazefolio.MarkerJob
---@param near number[]
---@param width number
---@param height number
---@param offer fun(x: number, y: number)
local function each_neighbour(job, near, width, height, offer)
    local gap, way = 0.2 * job.size, job.gate.outward
    local x, y = (near[1] + near[3]) / 2, (near[2] + near[4]) / 2
    local across = (near[3] - near[1] + width) / 2 + gap
    local down = (near[4] - near[2] + height) / 2 + gap / 2
    local slide = max(0, width - (near[3] - near[1])) / 2
    for _, push in ipairs(PUSHES) do
        local out = push * max(job.size, height)
        local from_x, from_y = x + way[1] * out, y + way[2] * out
        for side = -1, job.beside and 1 or -2, 2 do
            offer(from_x + side * across, from_y)
        end
        for side = -1, 1, 2 do
            for shift = -1, 1 do
                offer(from_x + shift * slide, from_y + side * down)
            end
        end
    end
    local beyond = min(across / math.abs(way[1]), down / math.abs(way[2]))
    offer(x + way[1] * beyond, y + way[2] * beyond)
end

---Of the boxes that are clear and in sight of the opening, the one that costs the maze least room.
---@param job mazefolio.MarkerJob
---@param near number[]
---@param width number
---@param height number
---@param taken number[]
---@return number[]? bounds
local function place_near(job, near, width, height, taken)
    local door = moved(job.gate.opening, job.gate.outward, job.reach + 0.3 * job.size)
    local left, top, right, bottom = table.unpack(job.plan.info.bounds)
    left, top, right, bottom =
        left + width / 2, top + height / 2, right - width / 2, bottom - height / 2
    local best, least, lateness = nil, math.huge, 0
    each_neighbour(job, near, width, height, function(x, y)
        lateness = lateness + 0.02 * job.size
        local cost = lateness + max(0, left - x, x - right) + max(0, top - y, y - bottom)
        if cost < least and native.is_clear(job.plan.gauge, { door, { x, y } }, 0.001) then
            local box = around({ x, y }, width, height)
            local apart =
                max(box[1] - taken[3], taken[1] - box[3], box[2] - taken[4], taken[2] - box[4])
            if apart > 0.05 * job.size and is_clear(job, corners(box), 0.12 * job.size) then
                best, least = box, cost
            end
        end
    end)
    return best
end

---In a narrow inlet nothing fits beside the opening, so the search moves outward.
---@param job mazefolio.MarkerJob
---@param near number[]
---@param width number
---@param height number
---@return number[]? bounds
local function place(job, near, width, height)
    for step = 0, 12 do
        local by = moved({ 0, 0 }, job.gate.outward, step * job.size / 2)
        local shifted = { near[1] + by[1], near[2] + by[2], near[3] + by[1], near[4] + by[2] }
        local box = place_near(job, shifted, width, height, near)
        if box then
            return box
        end
    end
    return nil
end

---@param job mazefolio.MarkerJob
---@param center mazefolio.Point
---@param room number
---@return mazefolio.Mark
local function emblem(job, center, room)
    return job.name == "start" and circle(center, 0.32 * room) or star(center, 0.44 * room)
end

---@param job mazefolio.MarkerJob
---@param marks mazefolio.Mark[]
---@return number room
local function mark_cell(job, marks)
    local center, room = job.gate.center, math.max(0.1, job.gate.room - job.plan.weights.taken)
    if job.plan.style == "rounded" then
        local weights = job.plan.weights
        room = max(weights.pipe, job.gate.opening and 0 or CHAMBER * job.gate.room) - weights.weight
    end
    marks[#marks + 1] = emblem(job, center, room)
    return room
end

---@param job mazefolio.MarkerJob
---@return mazefolio.Mark[]
local function mark_inside(job)
    local marks = {}
    local room = mark_cell(job, marks)
    if job.art then
        local bounds = around(job.gate.center, 0.72 * room, 0.72 * room)
        return { { art = job.art, bounds = bounds, covers = job.name } }
    elseif job.words then
        local width, height = job.plan.measure_words(job.words, job.type_size)
        local center, most = job.gate.center, room / math.sqrt(width ^ 2 + height ^ 2)
        local roomy = 0.6 * most >= 1
        local factor = roomy and min(2.5, 0.6 * most, 0.24 * room / height) or min(1, 0.92 * most)
        if factor * job.type_size >= job.least_type then
            local below = { center[1], center[2] + (roomy and 0.2 * room or 0) }
            local word = { words = job.words, size = factor * job.type_size, covers = job.name }
            word.bounds = around(below, width * factor, height * factor)
            local above = { center[1], center[2] - 0.14 * room }
            return { word, roomy and emblem(job, above, 0.5 * room) or nil }
        end
    end
    return marks
end

---@param job mazefolio.MarkerJob
---@return mazefolio.Mark[]
local function mark_opening(job)
    local marks = job.kinds.arrows and arrow(job) or {}
    local near = around(moved(job.gate.opening, job.gate.outward, job.reach), 0, 0)
    for index, mark in ipairs(marks) do
        near = index == 1 and mark.bounds or markers.union(near, mark.bounds)
    end
    job.beside = #marks > 0
    local art = job.art and place(job, near, 2.2 * job.size, 2.2 * job.size)
    if art then
        marks[#marks + 1], near = { art = job.art, bounds = art }, markers.union(near, art)
    end
    job.beside = #marks > 0
    local words = job.words and place(job, near, job.plan.measure_words(job.words, job.type_size))
    if words then
        marks[#marks + 1] = { words = job.words, size = job.type_size, bounds = words }
    end
    if job.kinds.dots or #marks == 0 then
        mark_cell(job, marks)
    end
    return marks
end

---@param plan mazefolio.DrawingPlan With its weights for this scale.
---@param size number The length of an arrow, in the grid's units.
---@param type_size number Of words, in points.
---@return mazefolio.Mark[]
function markers.arrange(plan, size, type_size)
    local given, kinds, all = plan.options, {}, {}
    for _, kind in ipairs(given.markers or { "arrows" }) do
        kinds[kind] = true
    end
    for _, name in ipairs(kinds.none and {} or { "start", "goal" }) do
        local words = given[name .. "_text"] or kinds.words and WORDS[name]
        local job = {
            plan = plan,
            name = name,
            gate = plan.measures[name],
            kinds = kinds,
            art = given[name .. "_art"],
            words = words and words:find "%S" and words or nil,
            size = size,
            type_size = type_size,
            least_type = math.max(7, plan.limits.type or 0),
            reach = plan.weights.reach,
        }
        for _, mark in ipairs((job.gate.opening and mark_opening or mark_inside)(job)) do
            mark.floor = job.gate.floor
            all[#all + 1] = mark
        end
    end
    return all
end

return markers
