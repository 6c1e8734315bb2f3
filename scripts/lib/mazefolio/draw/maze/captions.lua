-- The label above each floor, and the key beneath it that says where its stair marks lead.
local floors = require "mazefolio.draw.maze.floors"

local captions = {}

---@alias mazefolio.KeyEntry { words: string, width: number, way: number[], hollow: boolean }

-- As shares of the height of the key's words.
local SIGN, AFTER_SIGN, BETWEEN = 0.55, 0.25, 0.8

---The top and bottom of what a centred line of this width must keep clear of.
---@param plan mazefolio.DrawingPlan
---@param floor integer
---@param width number
---@return number top
---@return number bottom
local function clear_of(plan, floor, width)
    local middle, half = (plan.info.bounds[1] + plan.info.bounds[3]) / 2, 0.55 * width
    local top, bottom = plan.body[2], plan.body[4]
    for _, mark in ipairs(plan.marks) do
        local box = mark.bounds
        if mark.floor == floor and box[1] < middle + half and box[3] > middle - half then
            top, bottom = math.min(top, box[2]), math.max(bottom, box[4])
        end
    end
    return top, bottom
end

---@param plan mazefolio.DrawingPlan
---@param pattern? string
---@param size number
---@return { width: number, [integer]: mazefolio.KeyEntry }[] keys
---@return number widest
---@return number height
local function measure_keys(plan, pattern, size)
    local keys, widest, height = {}, 0, 0
    for floor = 1, plan.info.floors[1] * plan.info.floors[2] do
        local key = { width = 0 }
        for index, other in ipairs(floors.neighbors(plan.info, floor)) do
            local entry = { way = other.way, hollow = other.floor < floor }
            entry.words = floors.label(plan.info, other.floor, pattern)
            entry.width, height = plan:measure_words(entry.words, size)
            local before = SIGN + AFTER_SIGN + (index > 1 and BETWEEN or 0)
            key[index], key.width = entry, key.width + before * height + entry.width
        end
        keys[floor], widest = key, math.max(widest, key.width)
    end
    return keys, widest, height
end

---A key is no wider than its floor: it drops to bare numbers, then to the smallest type, and under
---a floor too small even for that it is left out.
---@param plan mazefolio.DrawingPlan
---@param size number
---@param marks mazefolio.Mark[]
local function add_keys(plan, size, marks)
    local left, _, right = table.unpack(plan.info.bounds)
    local least = math.max(6, plan.limits.type or 0)
    size = math.max(size, least)
    local keys, width, height = measure_keys(plan, plan.pens.floor_text, size)
    if width > right - left then
        size = math.min(size, size * (right - left) / select(2, measure_keys(plan, "{n}", size)))
        if size < least then
            return
        end
        keys, _, height = measure_keys(plan, "{n}", size)
    end

    local side = SIGN * height
    local weight = math.max(0.14 * side, (plan.limits.line or 0) / plan.scale)
    local reach = (side + weight) / 2
    for floor, key in ipairs(keys) do
        local start = (left + right - key.width) / 2
        local top = select(2, clear_of(plan, floor, key.width)) + 0.3 * height
        for _, entry in ipairs(key) do
            local x, y = start + side / 2, top + height / 2
            local dx, dy = entry.way[1] * side / 2, entry.way[2] * side / 2
            local sign = { floor = floor, weight = weight, hollow = entry.hollow }
            sign.points =
                { { x + dx, y + dy }, { x - dx - dy, y - dy + dx }, { x - dx + dy, y - dy - dx } }
            sign.bounds = { x - reach, y - reach, x + reach, y + reach }
            marks[#marks + 1] = sign

            start = start + (SIGN + AFTER_SIGN) * height
            local box = { start, top, start + entry.width, top + height }
            marks[#marks + 1] = { floor = floor, words = entry.words, size = size, bounds = box }
            start = box[3] + BETWEEN * height
        end
    end
end

---@param plan mazefolio.DrawingPlan With the marks of its ends.
---@param size number Of the labels, in points.
---@return mazefolio.Mark[]
function captions.arrange(plan, size)
    local info, pattern, marks = plan.info, plan.pens.floor_text, {}
    local count = info.floors[1] * info.floors[2]
    if count == 1 or pattern == "" then
        return marks
    end
    local x = (info.bounds[1] + info.bounds[3]) / 2
    local top = math.huge
    for floor = 1, count do
        local width = plan:measure_words(floors.label(info, floor, pattern), size)
        top = math.min(top, (clear_of(plan, floor, width)))
    end
    for floor = 1, count do
        local words = floors.label(info, floor, pattern)
        local width, height = plan:measure_words(words, size)
        local box = { x - width / 2, top - 1.2 * height, x + width / 2, top - 0.2 * height }
        marks[floor] = { floor = floor, words = words, size = size, bounds = box }
    end
    -- Labels with no number cannot say which floor is meant.
    if not pattern or pattern:find("{n}", 1, true) then
        add_keys(plan, 0.68 * size, marks)
    end
    return marks
end

return captions
