-- Grids: cells, their neighbours and their shapes. A grid never changes.
local class = require "mazefolio.util.class"

---@class mazefolio.Cell
---@field id integer
---@field x number The centre. Neighbours are about 1 apart.
---@field y number Downward.
---@field column integer From 1; on a polar grid, clockwise from the top.
---@field row integer From 1; on a polar grid, the ring from the centre.
---@field floor integer From 1.
---@field over? integer On a weave's bridge, the cell that passes beneath.
---@field under? integer Beneath a bridge, the cell above.

---@class mazefolio.Side
---@field from number[]
---@field to number[]
---@field neighbor? integer The cell that a passage through it would lead to.
---@field arc boolean It curves about the origin.
---@field outer boolean It borders the outside, not a hole or a seam.
---@field seam? boolean It lies on the border, and its neighbour is elsewhere on the page.
---@field link? boolean It is a wall of a link between letters.

---An edge that leaves the page at one side and returns at another.
---@class mazefolio.Seam
---@field cells integer[] The two cells.
---@field sides integer[] The side of each, from 1.

---@class mazefolio.GridInfo
---@field cells integer
---@field edges integer
---@field tiling? string The pattern that the cells were cut from.
---@field whole boolean No cell of the pattern is masked or trimmed.
---@field columns integer
---@field rows integer On one floor.
---@field floors integer[] { 1, 1 } when flat.
---@field floor_cells integer
---@field crossings integer
---@field surface? string "cylinder", "torus", "mobius", "klein" or "cube", if it has seams.
---@field symmetry? integer|"mirror" What its mazes have.
---@field lettered? boolean It is cut to words.
---@field drawable boolean False for a bare graph.
---@field bounds number[] Left, top, right and bottom of one floor.

---@class mazefolio.Grid
---@field info fun(self: self): mazefolio.GridInfo
---The cells that a passage from this one could lead to.
---@field neighbors fun(self: self, id: integer): integer[]
---@field sides fun(self: self, id: integer): mazefolio.Side[] A cell's sides, clockwise.
---@field edges fun(self: self): integer[][] Every pair of neighbours, as { a, b }.
---@field seams fun(self: self): mazefolio.Seam[]
---@field native any Private.
local Grid = {}

local grids = {}
local metatable

---@param native any
---@return mazefolio.Grid
function grids.wrap(native)
    return setmetatable({ native = native }, metatable)
end

-- These are the native grid's own.
for _, name in ipairs { "info", "neighbors", "sides", "edges", "seams" } do
    Grid[name] = function(self, id)
        return self.native[name](self.native, id)
    end
end

---Cells are numbered from 1 to this.
---@return integer
function Grid:cell_count()
    return self.native:info().cells
end

---@param id integer
---@return mazefolio.Cell
function Grid:cell(id)
    local cell = self.native:cell(id)
    cell.id = id
    return cell
end

---Every cell in turn: `for id, cell in grid:cells() do`.
---@return fun(): integer?, mazefolio.Cell?
function Grid:cells()
    local id, count = 0, self:cell_count()
    return function()
        id = id + 1
        if id <= count then
            return id, self:cell(id)
        end
    end
end

---The cell at a place, or nil if there is none.
---@param column integer
---@param row integer
---@param floor? integer
---@return integer?
function Grid:cell_at(column, row, floor)
    return self.native:find(column, row, floor or 1)
end

---A grid of some of the cells, numbered anew.
---@param keep integer[]|fun(cell: mazefolio.Cell): any
---@return mazefolio.Grid
function Grid:select(keep)
    local ids = keep
    if type(keep) == "function" then
        ids = {}
        for id, cell in self:cells() do
            ids[#ids + 1] = keep(cell) and id or nil
        end
    end
    return grids.wrap(self.native:select(ids))
end

---Copies of the grid, joined by stairs.
---@param floors integer
---@param wings? integer For four dimensions.
---@return mazefolio.Grid
function Grid:stack(floors, wings)
    return grids.wrap(self.native:stack(floors, wings))
end

metatable, grids.is = class("grid", Grid)

return grids
