-- Where a drawn maze's cells lie on its page, for the functions `underlay` and `overlay`.
local class = require "mazefolio.util.class"
local native = require "mazefolio.native.drawing"

---@class mazefolio.View
---@field maze mazefolio.Maze The maze that is being drawn.
---@field cell_size number The distance between neighbouring cells, in points.
---@field package plan mazefolio.DrawingPlan
---@field package grid any The native one.
local View = {}

-- In points: how far the chords that stand for an arc may stray from it.
local TOLERANCE = 0.05

---@param view mazefolio.View
---@param x number
---@param y number
---@param floor integer
---@return mazefolio.Point
local function on_page(view, x, y, floor)
    local box = view.plan:on_page({ x, y, x, y }, floor)
    return { box[1], box[2] }
end

---The centre of a cell, in points.
---@param cell integer
---@return number x
---@return number y
function View:point(cell)
    local found = self.plan:cell(cell)
    local point = on_page(self, found.x, found.y, found.floor)
    return point[1], point[2]
end

---The corners of a cell, clockwise, for `page:polygon`. A curved side has many. A cell beneath a
---bridge has those of the bridge.
---@param cell integer
---@return mazefolio.Point[]
function View:polygon(cell)
    local found, points = self.grid:cell(cell), {}
    local moved = native.moved_cell(self.plan.clearances, self.plan.drawn, cell, true)
    for _, side in ipairs(moved or self.grid:sides(found.under or cell)) do
        local x, y, to = side.from[1], side.from[2], side.to
        local sweep, steps = 0, 1
        if side.arc then
            local radius = math.sqrt(x * x + y * y) * self.cell_size
            sweep = math.atan(x * to[2] - y * to[1], x * to[1] + y * to[2])
            steps = math.ceil(math.abs(sweep) / math.sqrt(8 * TOLERANCE / radius))
        end
        for step = 0, steps - 1 do
            local cosine, sine = math.cos(sweep * step / steps), math.sin(sweep * step / steps)
            points[#points + 1] =
                on_page(self, x * cosine - y * sine, x * sine + y * cosine, found.floor)
        end
    end
    return points
end

local metatable = class("view", View)

---@param plan mazefolio.DrawingPlan Once it has its place.
---@return mazefolio.View
return function(plan)
    local maze = plan.maze
    local view = { maze = maze, cell_size = plan.scale, plan = plan, grid = plan.drawn:grid() }
    return setmetatable(view, metatable)
end
