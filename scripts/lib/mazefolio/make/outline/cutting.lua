-- Cutting a grid to each kind of outline, and telling the user what did not survive.
-- Every function returns the native grid and the size, as text, that gives it again.
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"
local figures = require "mazefolio.make.outline.figures"
local layout = require "mazefolio.make.grid"
local named = require "mazefolio.make.outline.named"
local placement = require "mazefolio.make.outline.placement"
local read = require "mazefolio.util.read"
local shapes = require "mazefolio.native.shapes"
local typed = require "mazefolio.make.outline.typed"

local cutting = {}

local USUAL_CELLS = 500

-- Less of the shape than this is lost only at the very tips.
local NOTABLE_LOSS = 0.03

-- The grids that have one cell for each column and row, and so for each typed character.
local TYPEABLE = { square = true, hex = true, triangle = true, octagon = true }

---@param options table
---@param name string
---@param pieces integer
local function report_islands(options, name, pieces)
    if pieces > 1 and options.islands == "error" then
        local advice = 'set %s to "bridge" to join them, or to "largest" to keep one'
        errors.fail("%s has %d separate pieces; " .. advice, name, pieces, errors.name "islands")
    elseif pieces > 1 and options.islands == "largest" then
        errors.note("%s has %d separate pieces; only the largest is kept", name, pieces)
    end
end

---@param name string
---@param report table
local function report_losses(name, report)
    local losses = {}
    if report.lost_pieces > 0 then
        losses[1] = errors.counted(report.lost_pieces, "piece")
            .. " too small for a cell (left out)"
    end
    if report.lost_holes > 0 then
        losses[#losses + 1] = errors.counted(report.lost_holes, "hole")
            .. " too small to show (filled)"
    end
    if report.lost_share > NOTABLE_LOSS then
        local format = "%.0f%% of its area in parts too thin for a corridor (left out)"
        losses[#losses + 1] = format:format(100 * report.lost_share)
    end
    if #losses > 0 then
        local list = table.concat(losses, " and ")
        errors.note("%s has %s; a larger %s keeps more", name, list, errors.name "size")
    end
end

---@param options table
---@param size? integer[]
---@return integer columns, integer rows
local function whole_size(options, size)
    local grid = options.grid == "voronoi" and "square" or options.grid
    size = size or read.dimensions(layout.size_for(grid, options.cells or USUAL_CELLS, options.fit))
    return layout.whole_size(grid, size)
end

---@param options table
---@param size? integer[]
---@return any, string
function cutting.uncut(options, size)
    local columns, rows = whole_size(options, size)
    local text = options.grid == "polar" and tostring(rows) or columns .. "x" .. rows
    return placement.tiling(options, columns, rows), text
end

---@param options table
---@param figure mazefolio.Figure
---@param size? integer[]
---@param whole_cells? boolean
---@return any, string
function cutting.to_figure(options, figure, size, whole_cells)
    size = size or { placement.size_for(options.grid, figure, options.cells or USUAL_CELLS) }
    local text = table.concat(size, "x")
    local tiling, fitting = placement.lay(options, figure, size)
    fitting.whole_cells = whole_cells or options.whole_cells
    local grid, report = shapes.fit(tiling, figure.outline, options.islands or "bridge", fitting)
    if report.too_fine then
        errors.fail(
            "%s is too fine for a size of %s: %.0f%% of it is thinner than a corridor; try %s %d",
            figure.name,
            text,
            100 * report.lost_share,
            errors.name "size",
            math.max(placement.ample_size(options.grid, figure), size[1] + 1)
        )
    end
    report_islands(options, figure.name, report.pieces)
    report_losses(figure.name, report)
    return grid, text
end

---@param options table
---@param name string
---@param tiling any
---@param cells integer[]
---@return any
local function keep(options, name, tiling, cells)
    local grid, pieces = shapes.keep(tiling, cells, options.islands or "bridge")
    report_islands(options, name, pieces)
    return grid
end

-- A character is a cell, unless another size or the grid makes that impossible.
---@param options table
---@param mask mazefolio.TypedMask
---@param size? integer[]
---@return any, string
function cutting.to_typed_mask(options, mask, size)
    size = size or { mask.columns }
    if size[1] < mask.columns or (size[2] or mask.rows) < mask.rows then
        local format = "%s is too fine for a size of %s: it is typed as %dx%d, the least %s for it"
        local text = table.concat(size, "x")
        errors.fail(format, options.mask, text, mask.columns, mask.rows, errors.name "size")
    elseif TYPEABLE[options.grid] and size[1] == mask.columns then
        local tiling = core.tiling(options.grid, mask.columns, mask.rows)
        return keep(options, options.mask, tiling, typed.cells(mask)), table.concat(size, "x")
    end
    return cutting.to_figure(
        options,
        figures.of_polygons(typed.polygons(mask), options.mask),
        size,
        true
    )
end

---@param options table
---@param size? integer[]
---@return any, string
function cutting.to_function(options, size)
    local tiling, text = cutting.uncut(options, size)
    local info, cells = tiling:info(), {}
    local left, top, right, bottom = table.unpack(info.bounds)
    local half = math.min(right - left, bottom - top) / 2
    for id = 1, info.cells do
        local cell = tiling:cell(id)
        local x, y = (cell.x - (left + right) / 2) / half, (cell.y - (top + bottom) / 2) / half
        local outside = not options.shape(x, y, cell.column, cell.row)
        if outside == (options.invert == true) then
            cells[#cells + 1] = id
        end
    end
    if #cells == 0 then
        errors.fail(
            "the shape function keeps none of the %d cells; x and y run from -1 to 1",
            info.cells
        )
    end
    return keep(options, "the shape", tiling, cells), text
end

-- A polar grid less its inner rings.
---@param options table
---@param size? integer[]
---@return any, string
local function polar_ring(options, size)
    local cells = (options.cells or USUAL_CELLS) / (1 - named.HOLE ^ 2)
    local _, rings = whole_size({ grid = "polar", cells = cells, fit = options.fit }, size)
    if rings < 2 then
        errors.usage("a ring on a polar grid needs a %s of at least 2", errors.name "size")
    end
    local tiling, kept = core.tiling("polar", 1, rings), {}
    local hole = core.measure_tiling("polar", 1, math.max(1, math.floor(named.HOLE * rings + 0.5)))
    for cell = math.floor(hole) + 1, tiling:info().cells do
        kept[#kept + 1] = cell
    end
    return tiling:select(kept), tostring(rings)
end

---@param options table
---@param size? integer[]
---@return any, string
function cutting.to_name(options, size)
    local shape, grid = options.shape, options.grid
    local natural = grid == "polar" and shape == "circle"
        or shape == "rectangle"
            and (grid == "square" or grid == "diagonal" or grid == "voronoi")
    if natural and not options.invert then
        return cutting.uncut(options, size)
    elseif grid == "polar" and shape == "ring" and not options.invert then
        return polar_ring(options, size)
    end
    local aspect = options.fit and options.fit[2] / options.fit[1] or 1
    if size and size[2] then
        local across, down = placement.pitch(grid)
        aspect = size[2] * down / (size[1] * across)
    end
    local figure = figures.of_name(shape, aspect)
    return cutting.to_figure(options, options.invert and figures.inverted(figure) or figure, size)
end

return cutting
