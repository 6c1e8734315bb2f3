-- The straight borders of a wrapped maze, and where on them its passages leave and return.
-- A place beside a border is given as how far along it lies, and how far out.
local open_seams = require "mazefolio.draw.open_seams"
local turning = require "mazefolio.draw.maze.turning"

local borders = {}

---A straight piece of an outline that runs clockwise, before the maze is turned.
---@class mazefolio.OutlineEdge
---@field from mazefolio.Point
---@field to mazefolio.Point
---@field tabbed? boolean A glue tab stands on it.
---@field nook? mazefolio.Point Its end at which the outline turns inward.

---One end of an open passage through a seam.
---@class mazefolio.Mouth
---@field passage { cells: integer[], number: integer? } Shared with the other end.
---@field along number Of its middle.
---@field out number Less than 0 in a notch.
---@field facing number[] Its outward normal, as `{ along, out }`.

---@class mazefolio.Border
---@field floor integer
---@field edge mazefolio.OutlineEdge
---@field origin mazefolio.Point Its left or top end, before the maze is turned.
---@field way mazefolio.Point Along it, likewise.
---@field normal mazefolio.Point Outward, likewise.
---@field length number
---@field given mazefolio.DrawingOptions
---@field [integer] mazefolio.Mouth In order along it.
local Border = {}
Border.__index = Border

---@param a mazefolio.Point
---@param b mazefolio.Point
---@return number
local function dot(a, b)
    return a[1] * b[1] + a[2] * b[2]
end

---The unit vector to the left of a clockwise side, and the side's length.
---@param side { from: mazefolio.Point, to: mazefolio.Point }
---@return mazefolio.Point
---@return number
local function outward(side)
    local dx, dy = side.to[1] - side.from[1], side.to[2] - side.from[2]
    local length = math.sqrt(dx * dx + dy * dy)
    return { dy / length, -dx / length }, length
end

---Where a place beside the border is drawn.
---@param along number
---@param out number
---@return mazefolio.Point
function Border:point(along, out)
    local origin, way, normal = self.origin, self.way, self.normal
    local x = origin[1] + way[1] * along + normal[1] * out
    return turning.point({ x, origin[2] + way[2] * along + normal[2] * out }, self.given)
end

---The place of a point of the maze's own grid.
---@param point mazefolio.Point
---@return number along
---@return number out
function Border:place(point)
    local offset = { point[1] - self.origin[1], point[2] - self.origin[2] }
    return dot(offset, self.way), dot(offset, self.normal)
end

---@param edge mazefolio.OutlineEdge Level or upright.
---@param floor integer
---@param given mazefolio.DrawingOptions
---@return mazefolio.Border
local function border_of(edge, floor, given)
    local normal, length = outward(edge)
    return setmetatable({
        floor = floor,
        edge = edge,
        origin = { math.min(edge.from[1], edge.to[1]), math.min(edge.from[2], edge.to[2]) },
        way = { math.abs(normal[2]), math.abs(normal[1]) },
        normal = normal,
        length = length,
        given = given,
    }, Border)
end

---Gives a side to the nearest of the borders that it faces.
---@param list mazefolio.Border[]
---@param side mazefolio.Side
---@param passage table
local function add_mouth(list, side, passage)
    local middle = { (side.from[1] + side.to[1]) / 2, (side.from[2] + side.to[2]) / 2 }
    local normal, least, nearest, mouth = outward(side), math.huge, list[1], nil
    for _, border in ipairs(list) do
        local along, out = border:place(middle)
        local facing = { dot(normal, border.way), dot(normal, border.normal) }
        local distance = math.abs(out) + math.max(0, -along, along - border.length)
        if facing[2] > 0.1 and distance < least then
            least, nearest = distance, border
            mouth = { passage = passage, along = along, out = out, facing = facing }
        end
    end
    nearest[#nearest + 1] = mouth
end

---The outline of a maze that fills a rectangle, with the sides that are numbered first.
---@param bounds number[]
---@return mazefolio.OutlineEdge[]
function borders.rectangle(bounds)
    local left, top, right, bottom = table.unpack(bounds)
    return {
        { from = { left, bottom }, to = { left, top } },
        { from = { left, top }, to = { right, top } },
        { from = { right, top }, to = { right, bottom } },
        { from = { right, bottom }, to = { left, bottom } },
    }
end

---The borders of every floor. Passages are numbered in the order of the outline's edges.
---@param maze mazefolio.Maze
---@param outline mazefolio.OutlineEdge[]
---@param given mazefolio.DrawingOptions
---@return mazefolio.Border[]
---@return integer count Of the passages.
function borders.find(maze, outline, given)
    local grid, all, by_floor = maze.native:grid(), {}, {}
    local across, down = table.unpack(grid:info().floors)
    for floor = 1, across * down do
        by_floor[floor] = {}
        for index, edge in ipairs(outline) do
            all[#all + 1] = border_of(edge, floor, given)
            by_floor[floor][index] = all[#all]
        end
    end
    for _, seam in ipairs(open_seams(maze)) do
        local passage = { cells = seam.cells }
        for index, cell in ipairs(seam.cells) do
            add_mouth(by_floor[grid:cell(cell).floor], grid:sides(cell)[seam.sides[index]], passage)
        end
    end

    local count = 0
    for _, border in ipairs(all) do
        table.sort(border, function(a, b)
            return a.along < b.along or a.along == b.along and a.out < b.out
        end)
        for _, mouth in ipairs(border) do
            if not mouth.passage.number then
                count = count + 1
                mouth.passage.number = count
            end
        end
    end
    return all, count
end

return borders
