-- How large a shape is on each grid, and where on the tiling it lies.
local core = require "mazefolio.native.core"
local forms = require "mazefolio.make.forms"
local read = require "mazefolio.util.read"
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
---@param frame? number[] The width and height of the outline that will lie in its middle.
---@return any grid
function placement.tiling(settings, columns, rows, frame)
    check_cells(settings, 1.0 * columns * rows)
    return forms.tiling(settings).cut(columns, rows, settings.seed, frame)
end

---The scale at a size of 1: one cell across, or one ring for a named shape on a radial grid.
---@param tiling mazefolio.Tiling
---@param outline mazefolio.Outline
---@return number
local function unit_scale(tiling, outline)
    return tiling.radial and outline.shape and 1 / outline.radius or tiling.across / outline.width
end

---The least size at which the outline's strokes hold a maze.
---@param tiling mazefolio.Tiling
---@param outline mazefolio.Outline
---@return integer
function placement.ample_size(tiling, outline)
    return rounded(LEAST_STROKE * outline.length / (2 * outline.area) / unit_scale(tiling, outline))
end

---The size that puts about so many cells in the outline.
---@param tiling mazefolio.Tiling
---@param outline mazefolio.Outline
---@param cells number
---@return integer
function placement.size_with(tiling, outline, cells)
    return rounded(math.sqrt(cells * tiling.cell_area / outline.area) / unit_scale(tiling, outline))
end

---The same, or more if its strokes need it.
---@param tiling mazefolio.Tiling
---@param outline mazefolio.Outline
---@param cells number
---@return integer
function placement.size_for(tiling, outline, cells)
    local least = math.min(placement.ample_size(tiling, outline), MOST_ACROSS)
    return math.max(placement.size_with(tiling, outline, cells), least)
end

---Where an outline's origin goes for its middle to lie on a point that the tiling repeats about: a
---cell's centre, or among triangles a corner.
---@param tiling mazefolio.Tiling
---@param grid any
---@param outline mazefolio.Outline
---@param scale number
---@return number x
---@return number y
local function on_pivot(tiling, grid, outline, scale)
    local info = grid:info()
    local column, row = (info.columns + 1) // 2, (info.rows + 1) // 2
    local id = grid:find(column, row, 1) or grid:find(column + 1, row, 1)
    local cell = grid:cell(id)
    local x, y = table.unpack(tiling.zigzag and grid:sides(id)[1].from or { cell.x, cell.y })
    if outline.shape then
        return x, y
    end
    return x - (outline.left + outline.width / 2) * scale,
        y - (outline.top + outline.height / 2) * scale
end

---A whole grid larger than the outline, and how to lay the outline on it. It is centred on a
---line of symmetry, so that its two sides come out alike.
---@param settings table
---@param outline mazefolio.Outline
---@param size integer[] columns, and perhaps rows, within which the outline must fit too
---@return any grid, table fitting
function placement.lay(settings, outline, size)
    local tiling = tilings.find(settings.grid)
    local unit = unit_scale(tiling, outline)
    local tall = outline.height * unit / tiling.down
    local across = size[2] and math.min(size[1], size[2] / tall) or size[1]
    local step = tiling.name == "triangle" and TRIANGLE_STEPS[outline.shape]
    across = step and rounded(across // step) * step or across
    local scale = unit * math.max(across - (settings.trim or 0), across / 2)

    local width, height = outline.width * scale, outline.height * scale
    local x, y = -(outline.left * scale + width / 2), -(outline.top * scale + height / 2)
    check_cells(settings, width * height / tiling.cell_area)
    local grid
    if tiling.radial then
        local radius = math.sqrt(width * width + height * height) / 2
        if outline.shape then
            x, y, radius = 0, 0, outline.radius * scale
        end
        grid = forms.tiling(settings).cut(1, rounded(radius) + MARGIN, settings.seed)
    else
        local turns = math.type(settings.symmetry)
        if turns and outline.shape then
            width, height = 2 * outline.radius * scale, 2 * outline.radius * scale
        end
        local columns = rounded(width / tiling.across) + 2 * MARGIN
        local rows = rounded(height / tiling.down) + 2 * MARGIN
        columns = columns + (1 - columns) % tiling.symmetry
        grid = placement.tiling(settings, columns, rows, { width, height })
        local bounds = grid:info().bounds
        local shifted_rows = tiling.staggered and not tiling.flat_topped
        x = x + (shifted_rows and columns * tiling.across or bounds[1] + bounds[3]) / 2
        y = y + (tiling.flat_topped and rows * tiling.down or bounds[2] + bounds[4]) / 2
        -- A hexagon of whole hexagons needs a cell at its middle, and every second row is shifted.
        local honeycomb = shifted_rows and outline.shape == "hexagon" and settings.whole_cells
        if honeycomb and columns % 2 == 1 and rows % 4 == 3 then
            x = x + tiling.across / 2
        end
        if turns then
            x, y = on_pivot(tiling, grid, outline, scale)
        end
    end
    local fitting = { scale = scale, x = x, y = y, invert = outline.invert }
    fitting.left, fitting.top = outline.left * scale + x, outline.top * scale + y
    fitting.right, fitting.bottom = outline.right * scale + x, outline.bottom * scale + y
    return grid, fitting
end

return placement
