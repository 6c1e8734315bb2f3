-- How large a shape is on each grid, and where on the tiling it lies.
local core = require "mazefolio.native.core"
local read = require "mazefolio.util.read"
local seeds = require "mazefolio.util.seeds"
local shapes = require "mazefolio.native.shapes"
local tilings = require "mazefolio.make.tilings"

local placement = {}

-- Spare columns and rows on each side, which keep the tiling's own ragged border out of the way.
local MARGIN = 2

-- With no size given, strokes are made at least this many cells thick, up to this many across.
local LEAST_STROKE, MOST_ACROSS = 2.2, 240

-- At a multiple of this many columns, the shape is made of whole triangles.
local TRIANGLE_STEPS = { triangle = 2, hexagon = 4 }

---@param number number
---@return integer
local function rounded(number)
    return math.floor(math.max(1, math.min(number + 0.5, 1e9)))
end

-- Refuses, before any is cut, more cells than all the floors together may have.
---@param settings table
---@param cells number on one floor
local function check_cells(settings, cells)
    local _, _, floors, wings = table.unpack(read.dimensions(settings.size or ""))
    local all = cells // 1.0 * (floors or 1) * (wings or 1)
    core.check_cells(all, "with an outline or Voronoi cells")
end

---@param settings table
---@param columns integer
---@param rows integer
---@return any grid
function placement.tiling(settings, columns, rows)
    check_cells(settings, 1.0 * columns * rows)
    if tilings.find(settings.grid).random then
        return shapes.voronoi(columns, rows, seeds.stream(settings.seed, "voronoi"))
    end
    return core.tiling(settings.grid, columns, rows)
end

---The scale at a size of 1: one cell across, or one ring for a named shape on a radial grid.
---@param tiling mazefolio.Tiling
---@param figure mazefolio.Figure
---@return number
local function unit_scale(tiling, figure)
    return tiling.radial and figure.shape and 1 / figure.radius or tiling.across / figure.width
end

---The least size at which the figure's strokes hold a maze.
---@param tiling mazefolio.Tiling
---@param figure mazefolio.Figure
---@return integer
function placement.ample_size(tiling, figure)
    return rounded(LEAST_STROKE * figure.length / (2 * figure.area) / unit_scale(tiling, figure))
end

---The size that puts about so many cells in the figure.
---@param tiling mazefolio.Tiling
---@param figure mazefolio.Figure
---@param cells number
---@return integer
function placement.size_for(tiling, figure, cells)
    local size = math.sqrt(cells * tiling.cell_area / figure.area) / unit_scale(tiling, figure)
    return math.max(rounded(size), math.min(placement.ample_size(tiling, figure), MOST_ACROSS))
end

---A whole grid larger than the figure, and how to lay the figure on it. The figure is centred on a
---line of symmetry, so that its two sides come out alike.
---@param settings table
---@param figure mazefolio.Figure
---@param size integer[] columns, and perhaps rows, within which the figure must fit too
---@return any grid, table fitting
function placement.lay(settings, figure, size)
    local tiling = tilings.find(settings.grid)
    local unit = unit_scale(tiling, figure)
    local tall = figure.height * unit / tiling.down
    local across = size[2] and math.min(size[1], size[2] / tall) or size[1]
    local step = tiling.name == "triangle" and TRIANGLE_STEPS[figure.shape]
    local scale = unit * (step and rounded(across // step) * step or across)

    local width, height = figure.width * scale, figure.height * scale
    local x, y = -(figure.left * scale + width / 2), -(figure.top * scale + height / 2)
    check_cells(settings, width * height / tiling.cell_area)
    local grid
    if tiling.radial then
        local radius = math.sqrt(width * width + height * height) / 2
        if figure.shape then
            x, y, radius = 0, 0, figure.radius * scale
        end
        grid = core.tiling(tiling.name, 1, rounded(radius) + MARGIN)
    else
        local columns = rounded(width / tiling.across) + 2 * MARGIN
        local rows = rounded(height / tiling.down) + 2 * MARGIN
        columns = columns + (1 - columns) % tiling.symmetry
        grid = placement.tiling(settings, columns, rows)
        local bounds = grid:info().bounds
        x = x + (tiling.staggered and columns or bounds[1] + bounds[3]) / 2
        y = y + (bounds[2] + bounds[4]) / 2
        -- A hexagon of whole hexagons needs a cell at its middle, and every second row is shifted.
        local honeycomb = tiling.staggered and figure.shape == "hexagon" and settings.whole_cells
        if honeycomb and columns % 2 == 1 and rows % 4 == 3 then
            x = x + 0.5
        end
    end
    local fitting = { scale = scale, x = x, y = y, invert = figure.invert }
    fitting.left, fitting.top = figure.left * scale + x, figure.top * scale + y
    fitting.right, fitting.bottom = figure.right * scale + x, figure.bottom * scale + y
    return grid, fitting
end

return placement
