-- How large a shape is on each grid, and where on the tiling it lies.
local core = require "mazefolio.native.core"
local read = require "mazefolio.util.read"
local seeds = require "mazefolio.util.seeds"
local shapes = require "mazefolio.native.shapes"

local placement = {}

---@class mazefolio.Figure
---@field outline any the native outline
---@field name string for messages
---@field shape? string its name, if it has one; it is then drawn about the origin
---@field invert? boolean the shape is what the outline leaves of the bounds
---@field left number
---@field top number
---@field right number
---@field bottom number
---@field area number
---@field length number
---@field radius number

-- From one column to the next, from one row to the next, and the area of a cell.
local PITCHES = {
    square = { 1, 1, 1 },
    hex = { 1, math.sqrt(3) / 2, math.sqrt(3) / 2 },
    triangle = { math.sqrt(3) / 2, 1.5, 0.75 * math.sqrt(3) },
    polar = { 1, 1, 1.05 },
    octagon = { 1, 1, 1 },
    diagonal = { math.sqrt(2), math.sqrt(2), 1 },
    voronoi = { 1, 1, 1 },
}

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
---@param options table
---@param cells number on one floor
local function check_cells(options, cells)
    local _, _, floors, wings = table.unpack(read.dimensions(options.size or ""))
    core.check_cells(
        cells // 1.0 * (floors or 1) * (wings or 1),
        "with an outline or Voronoi cells"
    )
end

---@param grid string
---@return number width, number height of one column and one row
function placement.pitch(grid)
    return PITCHES[grid][1], PITCHES[grid][2]
end

---@param options table
---@param columns integer
---@param rows integer
---@return any grid
function placement.tiling(options, columns, rows)
    check_cells(options, 1.0 * columns * rows)
    if options.grid == "voronoi" then
        return shapes.voronoi(columns, rows, seeds.stream(options.seed, "voronoi"))
    end
    return core.tiling(options.grid, columns, rows)
end

-- The scale at a size of 1: one cell across, or one ring for a named shape on a polar grid.
---@param grid string
---@param figure mazefolio.Figure
---@return number
local function unit_scale(grid, figure)
    if grid == "polar" and figure.shape then
        return 1 / figure.radius
    end
    return PITCHES[grid][1] / (figure.right - figure.left)
end

-- The least size at which the figure's strokes hold a maze.
---@param grid string
---@param figure mazefolio.Figure
---@return integer
function placement.ample_size(grid, figure)
    return rounded(LEAST_STROKE * figure.length / (2 * figure.area) / unit_scale(grid, figure))
end

-- The size that puts about so many cells in the figure.
---@param grid string
---@param figure mazefolio.Figure
---@param cells number
---@return integer
function placement.size_for(grid, figure, cells)
    local size = math.sqrt(cells * PITCHES[grid][3] / figure.area) / unit_scale(grid, figure)
    return math.max(rounded(size), math.min(placement.ample_size(grid, figure), MOST_ACROSS))
end

---@param grid string
---@param figure mazefolio.Figure
---@param columns integer
---@param rows? integer if given, the figure must fit within these too
---@return number
local function scale_for(grid, figure, columns, rows)
    local unit = unit_scale(grid, figure)
    local tall = (figure.bottom - figure.top) * unit / PITCHES[grid][2]
    local size = rows and math.min(columns, rows / tall) or columns
    local step = grid == "triangle" and TRIANGLE_STEPS[figure.shape]
    return unit * (step and rounded(size // step) * step or size)
end

-- A tiling larger than the figure, and how to lay the figure on it. The figure is centred on a
-- line of symmetry, so that its two sides come out alike.
---@param options table
---@param figure mazefolio.Figure
---@param size integer[] columns, and perhaps rows
---@return any tiling, table fitting
function placement.lay(options, figure, size)
    local grid = options.grid
    local scale = scale_for(grid, figure, size[1], size[2])
    local width, height = (figure.right - figure.left) * scale, (figure.bottom - figure.top) * scale
    local x, y = -(figure.left * scale + width / 2), -(figure.top * scale + height / 2)
    check_cells(options, width * height / PITCHES[grid][3])
    local tiling
    if grid == "polar" then
        local radius = math.sqrt(width * width + height * height) / 2
        if figure.shape then
            x, y, radius = 0, 0, figure.radius * scale
        end
        tiling = core.tiling(grid, 1, rounded(radius) + MARGIN)
    else
        local across, down = placement.pitch(grid)
        local columns, rows =
            rounded(width / across) + 2 * MARGIN, rounded(height / down) + 2 * MARGIN
        -- An odd count centres octagons on a cell; for triangles this one puts a tip at the top.
        if grid == "octagon" then
            columns = columns | 1
        elseif grid == "triangle" then
            columns = columns + (1 - columns) % 4
        end
        tiling = placement.tiling(options, columns, rows)
        local bounds = tiling:info().bounds
        x = x + (grid == "hex" and columns or bounds[1] + bounds[3]) / 2
        y = y + (bounds[2] + bounds[4]) / 2
        -- A hexagon of whole hexagons needs a cell at its middle, and every second row is shifted.
        local honeycomb = grid == "hex" and figure.shape == "hexagon" and options.whole_cells
        if honeycomb and columns % 2 == 1 and rows % 4 == 3 then
            x = x + 0.5
        end
    end
    return tiling,
        {
            scale = scale,
            x = x,
            y = y,
            invert = figure.invert,
            left = figure.left * scale + x,
            top = figure.top * scale + y,
            right = figure.right * scale + x,
            bottom = figure.bottom * scale + y,
        }
end

return placement
