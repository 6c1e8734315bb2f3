-- Which spot each item stands in. A spot is a disc that no wall enters, in the grid's units.
-- All that falls in one cell or on one edge shares it: items, stair marks, and the mark of an end.
local floors = require "mazefolio.draw.maze.floors"
local leaps = require "mazefolio.draw.maze.leaps"
local native = require "mazefolio.native.drawing"
local rooms = require "mazefolio.draw.maze.rooms"
local signs = require "mazefolio.draw.maze.signs"

local spots = {}

-- The radius of a lock's spot in a passage, and the most for an arrow's.
local LOCK, LONG_ARROW = 0.42, 0.42

---One of `item`, `stairs` and `ending` says what it is.
---@class mazefolio.Occupant
---@field item? mazefolio.PlacedItem
---@field stairs? "solid"|"hollow"
---@field ending? mazefolio.EndKey
---@field rings? integer The mark of an end is this many rings round the item of its cell.
---@field way? mazefolio.Point Where it points.
---@field center? mazefolio.Point Of its share of the spot.
---@field radius? number
---@field mark? mazefolio.Mark

---@class mazefolio.Spot
---@field center mazefolio.Point
---@field radius number
---@field floor integer
---@field cell integer Its cell, or one of its edge's.
---@field other? integer The other, if it is on an edge.
---@field way? mazefolio.Point From the one to the other.
---@field span? number How far the passage is clear to either side.
---@field walled? boolean Its edge is closed.
---@field rim? number The radius of the ring that then stands for the wall.
---@field barred? boolean It holds only a bar, which spans its passage.
---@field lone? "lock"|"arrow" It holds only that sign, which is made large in its passage.
---@field badge? mazefolio.MoveBadge
---@field shrink? number The share of its radius that its neighbours leave it.
---@field [integer] mazefolio.Occupant

---@class mazefolio.Spotting
---@field plan mazefolio.DrawingPlan
---@field grid any The native one.
---@field ends table<mazefolio.EndKey, integer> The cells in which an end is marked.
---@field list mazefolio.Spot[]
---@field in_cell table<integer, mazefolio.Spot>
---@field on_edge table<integer, mazefolio.Spot|false> False for stairs.
local Spotting = {}
Spotting.__index = Spotting

---A number that is the same for an edge whichever way it is named.
---@param a integer
---@param b integer
---@return integer
function spots.edge_key(a, b)
    return math.min(a, b) << 32 | math.max(a, b)
end

---The cells and the edges of a route, the edges by their keys.
---@param route integer[]
---@return table<integer, boolean>
function spots.passed_by(route)
    local passed = {}
    for index, cell in ipairs(route) do
        passed[cell], passed[spots.edge_key(cell, route[index - 1] or cell)] = true, true
    end
    return passed
end

---@param cell integer
---@param other? integer
---@return mazefolio.Spot?
function Spotting:measure(cell, other)
    local plan = self.plan
    local spot = native.spot(plan.clearances, plan.pens, plan.drawn, cell, other)
    if spot then
        spot.cell, spot.other, self.list[#self.list + 1] = cell, other, spot
    end
    return spot
end

---A unit vector from a cell toward a neighbour; to another floor, the way that its stairs point.
---@param cell integer
---@param other integer
---@return mazefolio.Point?
function Spotting:way(cell, other)
    local from, to = self.plan:cell(cell), self.plan:cell(other)
    for _, next_floor in ipairs(floors.neighbors(self.plan.info, from.floor)) do
        if next_floor.floor == to.floor then
            return next_floor.way
        end
    end
    local dx, dy = to.x - from.x, to.y - from.y
    -- A neighbour beyond a seam is drawn far away, and the way to it leads out through that side.
    for _, side in ipairs(self.plan.seams and self.grid:sides(cell) or {}) do
        if side.seam and side.neighbor == other then
            dx, dy = side.to[2] - side.from[2], side.from[1] - side.to[1]
        end
    end
    local length = math.sqrt(dx * dx + dy * dy)
    return length > 0 and { dx / length, dy / length } or nil
end

---@param cell integer
---@return integer? bridge The cell that it lies beneath.
function Spotting:bridge_over(cell)
    return self.plan.info.crossings > 0 and self.grid:cell(cell).under or nil
end

---The marks that a cell has whatever items it holds.
---@param cell integer
---@return mazefolio.Occupant[]
function Spotting:marks_in(cell)
    local marks, floors_there = {}, self.plan.info.floors
    for index = 1, #self.plan.measures do
        marks[#marks + 1] = self.ends[index] == cell and { ending = index } or nil
    end
    for _, name in ipairs { "start", "goal" } do
        marks[#marks + 1] = self.ends[name] == cell and { ending = name } or nil
    end
    local floor = floors_there[1] * floors_there[2] > 1 and self.grid:cell(cell).floor
    for _, other in ipairs(floor and self.plan.maze.native:links(cell) or {}) do
        local beyond = self.grid:cell(other).floor
        if beyond ~= floor then
            local kind = beyond > floor and "solid" or "hollow"
            marks[#marks + 1] = { stairs = kind, way = self:way(cell, other) }
        end
    end
    return marks
end

---A cell beneath a bridge is seen only at its two mouths, and takes the spot at one:
---if it can, one that no other bridge shares.
---@param cell integer
---@return mazefolio.Spot
function Spotting:of_cell(cell)
    if self:bridge_over(cell) then
        local first, second = table.unpack(self.grid:neighbors(cell))
        local beyond = self.grid:cell(first)
        local mouth = self:of_edge(cell, (beyond.under or beyond.over) and second or first)
        return mouth --[[@as mazefolio.Spot]]
    elseif not self.in_cell[cell] then
        local marks = self:marks_in(cell)
        self.in_cell[cell] = table.move(marks, 1, #marks, 1, self:measure(cell))
    end
    return self.in_cell[cell]
end

---@param cell integer
---@param other integer
---@return mazefolio.Spot|false spot False for stairs, which have none.
function Spotting:of_edge(cell, other)
    local key = spots.edge_key(cell, other)
    if self.on_edge[key] == nil then
        local spot = self:measure(cell, other) or false
        self.on_edge[key] = spot
        for _, beside in ipairs(spot and { cell, other } or {}) do
            spot.walled = not self.plan.maze.native:is_open(cell, other)
            -- A mark beside the edge needs a spot too, so that the two can make room.
            if not self:bridge_over(beside) and self:marks_in(beside)[1] then
                self:of_cell(beside)
            end
        end
    end
    return self.on_edge[key]
end

---@param item mazefolio.PlacedItem
function Spotting:add(item)
    local from, to = item.cell or item.edge[1], item.edge and item.edge[2] or item.toward
    local spot = item.edge and self:of_edge(from, item.edge[2])
    if spot then
        local sign = spot.cell == from and 1 or -1
        table.insert(spot, { item = item, way = { sign * spot.way[1], sign * spot.way[2] } })
    else
        table.insert(self:of_cell(from), { item = item, way = to and self:way(from, to) })
    end
end

---Two spots that overlap shrink alike. A bar is thin, and stays as long as it is.
---@param a mazefolio.Spot
---@param b mazefolio.Spot
local function part(a, b)
    local apart = math.sqrt((a.center[1] - b.center[1]) ^ 2 + (a.center[2] - b.center[2]) ^ 2)
    local bar = a.barred and a or b.barred and b
    local share = apart / (a.radius + b.radius)
    if bar then
        share = (apart - 1.5 * signs.BAR * bar.span) / (bar == a and b or a).radius
    end
    share = math.max(share, 0.2)
    a.shrink, b.shrink = math.min(a.shrink or 1, share), math.min(b.shrink or 1, share)
end

---A lock is large enough to show its shape, even if it then covers the doorposts. The arrow of a
---rule is as long as its passage allows, since it is narrower than it is long.
---@param spot mazefolio.Spot In a passage.
---@param sign? mazefolio.Sign The only thing in it.
function Spotting:enlarge(spot, sign)
    if sign == "lock" then
        spot.lone, spot.radius = "lock", LOCK
    elseif sign == "arrow" and self.plan.maze.rule then
        spot.lone, spot.radius = "arrow", math.min(1.5 * spot.span, LONG_ARROW)
    end
end

function Spotting:part_neighbors()
    local around = {}
    for _, spot in ipairs(self.list) do
        local only = #spot == 1 and spot[1].item
        if only and only.edge and spot.other and not spot.walled then
            spot.barred = only.sign == "bar"
            self:enlarge(spot, only.sign)
        end
        -- A mouth lies in the cell of its bridge.
        for _, cell in ipairs { spot.cell, spot.other } do
            local top = self:bridge_over(cell) or cell
            around[top] = around[top] or {}
            for _, earlier in ipairs(around[top]) do
                part(earlier, spot)
            end
            table.insert(around[top], spot)
        end
    end
end

---Gives each occupant a disc within the spot: a few stand in a ring, and more in rows.
---@param spot mazefolio.Spot
local function share_out(spot)
    local count = #spot
    local columns = math.ceil(math.sqrt(count))
    local sine = math.sin(math.pi / count)
    local share = count == 1 and 1 or count <= 8 and sine / (1 + sine) or 0.7 / columns
    for index, occupant in ipairs(spot) do
        local angle = math.pi * (2 * index - 1) / count
        local x, y = -(1 - share) * math.sin(angle), -(1 - share) * math.cos(angle)
        if count > 8 then
            x = share * (2 * ((index - 1) % columns) + 1 - columns)
            y = share * (2 * ((index - 1) // columns) + 1 - math.ceil(count / columns))
        end
        occupant.center = { spot.center[1] + x * spot.radius, spot.center[2] + y * spot.radius }
        occupant.radius = share * spot.radius
    end
end

---On a board an item keeps the middle of its cell, and an end there is marked round it: the start
---with one ring, and the goal with two, or with none if the item is a star.
---@param spot mazefolio.Spot
---@return boolean shared False unless it holds just an end and an item.
local function ring_item(spot)
    local ending, inner = spot[1], spot[2]
    if #spot ~= 2 or not (ending.ending and inner.item) then
        return false
    end
    ending.rings = ending.ending ~= "goal" and 1 or inner.item.sign == "star" and 0 or 2
    ending.center, ending.radius = spot.center, spot.radius
    inner.center, inner.radius = spot.center, (1 - 0.09 * ending.rings) * spot.radius
    return true
end

---@param plan mazefolio.DrawingPlan With its weights for this scale.
---@param items mazefolio.PlacedItem[]
---@param ends table<mazefolio.EndKey, integer> The cells in which an end is marked.
---@param landings? integer[] The cells of an answer that leaps.
---@return mazefolio.Spot[]
function spots.assign(plan, items, ends, landings)
    local work = setmetatable({
        plan = plan,
        grid = plan.drawn:grid(),
        ends = ends,
        list = {},
        in_cell = {},
        on_edge = {},
    }, Spotting)
    for _, item in ipairs(items) do
        work:add(item)
    end
    local numbers, landed = leaps.number(landings or {})
    for _, cell in ipairs(landed) do
        work:of_cell(cell)
    end
    work:part_neighbors()
    for _, spot in ipairs(work.list) do
        spot.radius = spot.barred and spot.span or spot.radius * (spot.shrink or 1)
        if spot.walled then
            spot.rim, spot.radius = spot.radius, 0.86 * spot.radius
        end
        if numbers[spot.cell] and not spot.other then
            spot.badge = leaps.set_badge(plan, spot, numbers[spot.cell], tostring(#landings - 1))
        end
        local ringed = plan.pens.board and ring_item(spot)
        if spot[1] and not ringed and not rooms.share_out(spot) then
            share_out(spot)
        end
    end
    return work.list
end

return spots
