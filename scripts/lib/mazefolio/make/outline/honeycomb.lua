-- True hexagons, triangles and rhombuses of whole hexagonal cells, measured along a side.
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"

local honeycomb = {}

-- A shape is a stack of lines of cells: rows, or columns where the cells' tops are flat. Each
-- function gives a line's indent, in half cells, and its length. `line` counts from 0.
local LINES = {}

---@param side integer
---@param line integer
---@return integer, integer
function LINES.hexagon(side, line)
    local indent = math.abs(line - (side - 1))
    return indent, line < 2 * side - 1 and 2 * side - 1 - indent or 0
end

---@param side integer
---@param line integer
---@return integer, integer
function LINES.diamond(side, line)
    local indent = math.abs(line - (side - 1))
    return indent, side - indent
end

---@param side integer
---@param line integer
---@return integer, integer
function LINES.triangle(side, line)
    return side - 1 - line, line < side and line + 1 or 0
end

---@param side integer
---@param line integer
---@return integer, integer
function LINES.rhombus(side, line)
    return side - 1 - line, line < side and side or 0
end

---@param shape any
---@param side integer
---@return integer
function honeycomb.count(shape, side)
    if not LINES[shape] then
        local text = "{side} measures the {shape} hexagon, triangle, rhombus or diamond; "
            .. "for another, give {size}"
        errors.usage(errors.named(text))
    end
    local cells = 0
    for line = 0, 2 * side - 2 do
        cells = cells + select(2, LINES[shape](side, line))
    end
    return cells
end

---The side of the shape that has about so many cells.
---@param shape string
---@param cells number
---@return integer
function honeycomb.side_for(shape, cells)
    local side = 2
    while honeycomb.count(shape, side) + honeycomb.count(shape, side + 1) < 2 * cells do
        side = side + 1
    end
    return side
end

---@param tiling mazefolio.Tiling
---@param shape string
---@param side integer
---@return any grid
function honeycomb.grid(tiling, shape, side)
    core.check_cells(honeycomb.count(shape, side), "with an outline or Voronoi cells")
    local span, kept = 2 * side, {}
    for line = 0, span - 2 do
        local indent, length = LINES[shape](side, line)
        -- Every second line is shifted by half a cell already.
        local first = (indent + (side - 1) % 2 - line % 2) // 2
        for along = first, first + length - 1 do
            kept[#kept + 1] = 1
                + (tiling.flat_topped and along * span + line or line * span + along)
        end
    end
    return tiling.cut(span, span, 0):select(kept)
end

return honeycomb
