-- What is drawn round a wrapped maze: the numbers of the passages through its seams, and for a
-- cube all that makes it a net.
local append = require "mazefolio.util.append"
local borders = require "mazefolio.draw.maze.seams.borders"
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local markers = require "mazefolio.draw.maze.markers"
local numbers = require "mazefolio.draw.maze.seams.numbers"
local set = require "mazefolio.util.set"
local spots = require "mazefolio.draw.maze.spots"
local turning = require "mazefolio.draw.maze.turning"

local Net = lazy "mazefolio.draw.maze.seams.net"

---@class mazefolio.Seams
---@field plan mazefolio.DrawingPlan
---@field net? mazefolio.Net
---@field borders mazefolio.Border[]
---@field room mazefolio.Room
---@field count integer Of the open passages that are to be numbered.
---@field numbering? mazefolio.Numbering
---@field layers table<string, mazefolio.Mark[]> "seams", and a net's "tabs", "folds", "cut", "key".
local Seams = {}
Seams.__index = Seams

---@param plan mazefolio.DrawingPlan Of a maze on a surface.
---@return mazefolio.Seams
function Seams.new(plan)
    local info = plan.maze.native:grid():info()
    local net = info.surface == "cube" and Net.new(plan, info.bounds) or nil
    local seams = setmetatable({ plan = plan, net = net, borders = {}, count = 0 }, Seams)
    if not set(plan.pens.markers).none then
        local outline = net and net:outline() or borders.rectangle(info.bounds)
        seams.borders, seams.count = borders.find(plan.maze, outline, plan.pens)
    end
    function seams.room(border, depth)
        if net then
            return net:room(border, depth)
        end
        return 0, border.length
    end
    return seams
end

---Lays the marks out at the plan's scale. The room that they take is the same with or without the
---answer.
---@param type_size number That of the markers' words, in points.
---@param bounds number[] Round the walls.
---@return number[] bounds Round these marks too.
function Seams:arrange(type_size, bounds)
    local plan = self.plan
    local numbering = numbers.choose(plan, self.borders, self.room, self.count, type_size)
    self.numbering, self.layers = numbering, {}
    local taken = numbering and numbering.depth or 0
    for floor = 1, self.net and plan.info.floors[1] * plan.info.floors[2] or 0 do
        local beyond = numbering and taken > 0 and 0.4 * numbering.size / plan.scale or 0
        for layer, marks in pairs(self.net:marks(floor, taken + beyond, self.borders[1] ~= nil)) do
            self.layers[layer] = append(self.layers[layer] or {}, marks)
            bounds = assert(markers.bounds(marks, bounds))
        end
    end
    self.layers.seams = numbering and numbers.marks(plan, numbering) or {}
    -- Where only some passages are numbered, others may take their places on any border.
    for _, border in ipairs(numbering and numbering.stride > 1 and self.borders or {}) do
        for _, along in ipairs(border[1] and { 0, border.length } or {}) do
            local x, y = table.unpack(border:point(along, taken))
            bounds = assert(markers.bounds({ { bounds = { x, y, x, y } } }, bounds))
        end
    end
    return (assert(markers.bounds(self.layers.seams, bounds)))
end

---Whether a polygon keeps this far from the strips in which the numbers stand.
---@param points mazefolio.Point[]
---@param distance number
---@return boolean
function Seams:is_clear(points, distance)
    local back = { rotate = -(self.plan.pens.rotate or 0) }
    for _, border in ipairs(self.numbering and self.borders or {}) do
        local first, last, nearest, farthest = math.huge, -math.huge, math.huge, -math.huge
        for _, point in ipairs(border[1] and points or {}) do
            local along, out = border:place(turning.point(point, back))
            first, last = math.min(first, along), math.max(last, along)
            nearest, farthest = math.min(nearest, out), math.max(farthest, out)
        end
        local gap = math.max(first - border.length, -last, nearest - self.numbering.depth)
        if gap < distance and farthest > 0 then
            return false
        end
    end
    return true
end

---Where not all the passages can be numbered, an answer has the numbers of those that it takes.
---Without one, the user is told.
---@param route? integer[]
function Seams:settle(route)
    local plan, numbering = self.plan, self.numbering
    if numbering and numbering.stride == 1 then
        return
    elseif numbering and route then
        local passed = spots.passed_by(route)
        local own = numbers.only(plan, self.borders, self.room, numbering, function(passage)
            return passed[spots.edge_key(table.unpack(passage.cells))]
        end)
        self.layers.seams = numbers.marks(plan, own or numbering)
    elseif not route then
        local text = "the cells are too small to number all %d passages through the seams, so %s; "
            .. "use larger paper or fewer cells"
        local shown = numbering and ("one in %d has its number"):format(numbering.stride)
        errors.note(text, self.count, shown or "none has its number")
    end
end

return Seams
