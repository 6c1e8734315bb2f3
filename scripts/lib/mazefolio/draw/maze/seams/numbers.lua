-- The number outside both ends of each passage through a seam. Numbers stand right at their
-- passages if they can. Crowded ones spread out, with a leader line to each, and round a maze that
-- is too fine even for that, only some are shown.
local labels = require "mazefolio.draw.maze.labels"
local paper = require "mazefolio.draw.paper"
local row = require "mazefolio.draw.maze.seams.row"
local strokes = require "mazefolio.draw.maze.strokes"
local turning = require "mazefolio.draw.maze.turning"

local numbers = {}

---One way to set the numbers.
---@class mazefolio.Numbering
---@field size number Of the type, in points.
---@field lead number The depth that leader lines take, in ems; 0 for none.
---@field stride integer Only its multiples are shown.
---@field shows? fun(passage: table): boolean Chooses the passages, in place of the stride.
---@field rows? mazefolio.NumberRow[]
---@field depth? number How far out the numbers reach, in the grid's units.

---@class mazefolio.NumberRow
---@field border mazefolio.Border
---@field [integer] mazefolio.NumberEntry

---@class mazefolio.NumberEntry: mazefolio.RowEntry
---@field mouth mazefolio.Mouth
---@field label mazefolio.Label
---@field deep number Its extent outward.

---The part of a border beside which numbers that reach so far out may stand.
---@alias mazefolio.Room fun(border: mazefolio.Border, depth: number): number, number

local SHARE_OF_CELL = 0.5 -- the usual size of the type
local LEAST_TYPE, PLAIN_TYPE = 6, 8 -- in points; leaders are better than type under the second
local PAD, LEADS = 0.3, { 0.8, 1.4, 2.2 } -- in ems
local UNLED_SHIFT = 0.12 -- in cells: how far a number with no leader may stand aside
local SLANT = 2.2 -- how far a leader may run along the border, as a multiple of its depth
local SHRINKS, STRIDES = { 0.8, 0.64, 0.5 }, { 2, 5, 10 }

---Where a leader leaves its passage, clear of the walls' ends.
---@param plan mazefolio.DrawingPlan
---@param mouth mazefolio.Mouth
---@return number along
---@return number out
local function doorstep(plan, mouth)
    local step = plan.weights.reach + 0.04
    return mouth.along + step * mouth.facing[1], mouth.out + step * mouth.facing[2]
end

---How far out the numbers begin.
---@param plan mazefolio.DrawingPlan
---@param numbering mazefolio.Numbering
---@return number
local function inner_depth(plan, numbering)
    return plan.weights.reach + (numbering.lead + PAD) * numbering.size / plan.scale
end

---@param plan mazefolio.DrawingPlan
---@param border mazefolio.Border
---@param numbering mazefolio.Numbering
---@return mazefolio.NumberRow? row None if it cannot fit, wherever its numbers stand.
local function row_of(plan, border, numbering)
    local em, way = numbering.size / plan.scale, turning.point(border.way, plan.pens)
    local across, down = math.abs(way[1]) * em, math.abs(way[2]) * em
    local entries, length = { border = border }, 0
    for _, mouth in ipairs(border) do
        local passage, shows = mouth.passage, numbering.shows
        if shows and shows(passage) or not shows and passage.number % numbering.stride == 0 then
            local label = labels.cached(plan, tostring(passage.number))
            local half = (label.width * across + label.height * down) / 2
            local entry = { mouth = mouth, label = label, half = half }
            entry.wanted = doorstep(plan, mouth)
            entry.deep = label.width * down + label.height * across
            entries[#entries + 1], length = entry, length + 2 * half
            local askew = mouth.out < -1e-6 or mouth.facing[2] < 0.999
            if length > border.length or askew and numbering.lead == 0 then
                return nil
            end
        end
    end
    return entries
end

---Tries a numbering, and returns it with its rows if it fits.
---@param plan mazefolio.DrawingPlan
---@param borders mazefolio.Border[]
---@param room mazefolio.Room
---@param numbering mazefolio.Numbering
---@return mazefolio.Numbering?
local function try(plan, borders, room, numbering)
    local em, inner = numbering.size / plan.scale, inner_depth(plan, numbering)
    local slack = numbering.lead > 0 and SLANT * inner or UNLED_SHIFT
    numbering.rows, numbering.depth = {}, 0
    for _, border in ipairs(borders) do
        local entries = row_of(plan, border, numbering)
        if not entries then
            return nil
        elseif entries[1] then
            local depth = 0
            for _, entry in ipairs(entries) do
                depth = math.max(depth, inner + entry.deep)
            end
            -- Numbers side by side need more space than those in a column, or they read as one.
            local gap = (0.25 + 0.3 * math.abs(turning.point(border.way, plan.pens)[1])) * em
            local low, high = room(border, depth + PAD * em / 2)
            if row.spread(entries, gap, low + PAD * em / 2, high - PAD * em / 2) > slack then
                return nil
            end
            table.insert(numbering.rows, entries)
            numbering.depth = math.max(numbering.depth, depth)
        end
    end
    return numbering
end

---The ways to set the numbers, the best first.
---@param plan mazefolio.DrawingPlan
---@param count integer Of the passages.
---@param type_size number That of the markers' words, which numbers do not exceed.
---@return mazefolio.Numbering[]
local function choices(plan, count, type_size)
    local least = math.max(LEAST_TYPE, plan.limits.type or 0)
    local usual = math.max(least, math.min(SHARE_OF_CELL * plan.scale, type_size))
    local list = {}
    local function add(share, lead, stride)
        local size, last = math.max(least, share * usual), list[#list] or {}
        if size ~= last.size or lead ~= last.lead or stride ~= last.stride then
            list[#list + 1] = { size = size, lead = lead, stride = stride }
        end
    end
    add(1, 0, 1)
    for _, share in ipairs(SHRINKS) do
        add(math.max(share, math.min(0.8, PLAIN_TYPE / usual)), 0, 1)
    end
    for _, lead in ipairs(LEADS) do
        for _, share in ipairs(SHRINKS) do
            add(share, lead, 1)
        end
    end
    add(0, LEADS[#LEADS], 1)
    local power = 1
    while power < count do
        for _, stride in ipairs(STRIDES) do
            for _, lead in ipairs(stride * power <= count and LEADS or {}) do
                add(0, lead, stride * power)
            end
        end
        power = 10 * power
    end
    return list
end

---The best numbering that fits, if any does.
---@param plan mazefolio.DrawingPlan With its weights for this scale.
---@param borders mazefolio.Border[]
---@param room mazefolio.Room
---@param count integer Of the passages.
---@param type_size number
---@return mazefolio.Numbering?
function numbers.choose(plan, borders, room, count, type_size)
    for _, numbering in ipairs(choices(plan, count, type_size)) do
        if try(plan, borders, room, numbering) then
            return numbering
        end
    end
end

---A numbering of just some passages, in the space that another takes, if it fits there.
---@param plan mazefolio.DrawingPlan
---@param borders mazefolio.Border[]
---@param room mazefolio.Room
---@param other mazefolio.Numbering
---@param shows fun(passage: table): boolean
---@return mazefolio.Numbering?
function numbers.only(plan, borders, room, other, shows)
    for _, lead in ipairs { 0, table.unpack(LEADS) } do
        local numbering = { size = other.size, lead = lead, stride = 1, shows = shows }
        if try(plan, borders, room, numbering) and numbering.depth <= other.depth + 1e-9 then
            return numbering
        end
    end
end

---@param plan mazefolio.DrawingPlan
---@param numbering mazefolio.Numbering One that fits.
---@return mazefolio.Mark[]
function numbers.marks(plan, numbering)
    local marks, size, inner = {}, numbering.size, inner_depth(plan, numbering)
    local gray = paper.mix(plan.pens.marker_color, plan.pens.background, 0.6)
    local pen, em = strokes.pen(plan, gray, 0.06 * size), size / plan.scale
    for _, entries in ipairs(numbering.rows) do
        local border, leaders = entries.border, {}
        for index, entry in ipairs(entries) do
            local center = border:point(entry.at, inner + entry.deep / 2)
            marks[#marks + 1] = labels.mark(plan, entry.label, center, size)
            marks[#marks].floor = border.floor

            local along, out = doorstep(plan, entry.mouth)
            local bend, tip = plan.weights.reach + 0.04, inner - PAD * em / 2
            leaders[index] =
                { border:point(along, out), border:point(along, bend), border:point(entry.at, tip) }
        end
        marks[#marks + 1] = numbering.lead > 0 and strokes.mark(plan, border.floor, leaders, pen)
            or nil
    end
    return marks
end

return numbers
