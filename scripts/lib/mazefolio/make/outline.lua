-- Grids in the shape of something: a named shape, a picture, a typed mask, words or a function.
-- Each way of cutting returns the native grid and the size, as text, that gives it again.
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"
local forms = require "mazefolio.make.forms"
local honeycomb = require "mazefolio.make.outline.honeycomb"
local lazy = require "mazefolio.util.lazy"
local named = require "mazefolio.make.outline.named"
local placement = require "mazefolio.make.outline.placement"
local read = require "mazefolio.util.read"
local shapes = require "mazefolio.native.shapes"
local sources = require "mazefolio.make.outline.sources"
local tilings = require "mazefolio.make.tilings"
local typed = require "mazefolio.make.outline.typed"

local drawings = lazy "mazefolio.make.outline.drawings"
local words = lazy "mazefolio.make.outline.words"

local outlines = {}

-- Less of the shape than this is lost only at the very tips.
local NOTABLE_LOSS = 0.03

---@param settings table
---@param name string
---@param pieces integer
local function report_islands(settings, name, pieces)
    if pieces > 1 and settings.islands == "error" then
        local advice = 'set %s to "bridge" to join them, or to "largest" to keep one'
        errors.fail("%s has %d separate pieces; " .. advice, name, pieces, errors.name "islands")
    elseif pieces > 1 and settings.islands == "largest" then
        errors.note("%s has %d separate pieces; only the largest is kept", name, pieces)
    end
end

---@param name string
---@param report table
local function report_losses(name, report)
    local losses = {}
    if report.lost_pieces > 0 then
        local pieces = errors.counted(report.lost_pieces, "piece")
        losses[1] = pieces .. " too small for a cell (left out)"
    end
    if report.lost_holes > 0 then
        local holes = errors.counted(report.lost_holes, "hole")
        losses[#losses + 1] = holes .. " too small to show (filled)"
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

---@param settings table
---@param size? integer[]
---@return any, string
local function uncut(settings, size)
    local tiling = forms.tiling(settings)
    size = size or read.dimensions(tilings.size_for(tiling, settings.cells, settings.fit))
    local columns, rows = tilings.whole_size(settings.grid, size)
    local text = tiling.radial and tostring(rows) or columns .. "x" .. rows
    return placement.tiling(settings, columns, rows), text
end

---@param settings table
---@param outline mazefolio.Outline
---@param size? integer[]
---@param whole_cells? boolean
---@return any, string
local function to_outline(settings, outline, size, whole_cells)
    -- A mask is inverted as it is read.
    if settings.invert and not settings.mask then
        sources.invert(outline)
    end
    local tiling = tilings.find(settings.grid)
    size = size or { placement.size_for(tiling, outline, settings.cells) }
    local text = table.concat(size, "x")
    local whole, fitting = placement.lay(settings, outline, size)
    fitting.whole_cells = whole_cells or settings.whole_cells
    local native, marks = outline.native, nil
    if outline.lines then
        native, marks = words.join(settings, outline, whole, fitting)
    end
    local grid, report = shapes.fit(whole, native, settings.islands, fitting, marks)
    if report.too_fine then
        local why = ("%.0f%% of it is thinner than a corridor"):format(100 * report.lost_share)
        local ample = math.max(outline.ample or placement.ample_size(tiling, outline), size[1] + 1)
        local format = "%s is too fine for a size of %s: %s; try %s %d"
        errors.fail(format, outline.name, text, why, errors.name "size", ample)
    end
    report_islands(settings, outline.name, report.pieces)
    report_losses(outline.name, report)
    if outline.lines then
        words.note_thin(settings, outline, fitting)
    end
    return grid, text
end

---A character is a cell, unless another size or the grid makes that impossible.
---@param settings table
---@param mask mazefolio.TypedMask
---@param size integer[]
---@return any, string
local function to_typed_mask(settings, mask, size)
    local text = table.concat(size, "x")
    if size[1] < mask.columns or (size[2] or mask.rows) < mask.rows then
        local format = "%s is too fine for a size of %s: it is typed as %dx%d, the least %s for it"
        errors.fail(format, settings.mask, text, mask.columns, mask.rows, errors.name "size")
    elseif tilings.find(settings.grid).typeable and size[1] == mask.columns then
        local whole = core.tiling(settings.grid, mask.columns, mask.rows)
        local grid, pieces = shapes.keep(whole, typed.cells(mask), settings.islands)
        report_islands(settings, settings.mask, pieces)
        return grid, text
    end
    return to_outline(
        settings,
        sources.of_polygons(typed.polygons(mask), settings.mask),
        size,
        true
    )
end

---@param settings table
---@param size? integer[]
---@return any, string
local function to_function(settings, size)
    local whole, text = uncut(settings, size)
    local info, cells = whole:info(), {}
    local left, top, right, bottom = table.unpack(info.bounds)
    local half = math.min(right - left, bottom - top) / 2
    for id = 1, info.cells do
        local cell = whole:cell(id)
        local x, y = (cell.x - (left + right) / 2) / half, (cell.y - (top + bottom) / 2) / half
        local outside = not settings.shape(x, y, cell.column, cell.row)
        if outside == (settings.invert == true) then
            cells[#cells + 1] = id
        end
    end
    if #cells == 0 then
        local format = "the shape function keeps none of the %d cells; x and y run from -1 to 1"
        errors.fail(format, info.cells)
    end
    local grid, pieces = shapes.keep(whole, cells, settings.islands)
    report_islands(settings, "the shape", pieces)
    return grid, text
end

---A radial grid less its inner rings, or less its middle room if that is given a size.
---@param settings table
---@param size? integer[]
---@return any, string
local function to_rings(settings, size)
    local grid, tiling = settings.grid, forms.tiling(settings)
    size = size or read.dimensions(tilings.size_for(tiling, settings.cells / (1 - named.HOLE ^ 2)))
    local _, rings = tilings.whole_size(grid, size)
    if rings < 2 then
        errors.usage("a ring on a %s grid needs a %s of at least 2", grid, errors.name "size")
    end
    local whole, kept = tiling.cut(1, rings, settings.seed), {}
    local hole =
        tiling.measure(1, settings.center or math.max(1, math.floor(named.HOLE * rings + 0.5)))
    for cell = math.floor(hole) + 1, whole:info().cells do
        kept[#kept + 1] = cell
    end
    return whole:select(kept), tostring(rings)
end

---Whole hexagons, by the count along a side. A size counts those across the widest part.
---@param settings table
---@param size? integer[]
---@return any, string?
local function to_honeycomb(settings, size)
    local shape, tiling = settings.shape, tilings.find(settings.grid)
    if settings.side then
        return honeycomb.grid(tiling, shape, settings.side)
    end
    local across = size and math.min(size[1], size[2] or size[1])
    local side = across and (across + 1) // 2 or honeycomb.side_for(shape, settings.cells)
    return honeycomb.grid(tiling, shape, side), tostring(2 * side - 1)
end

---@param settings table
---@param size? integer[]
---@return any, string?
local function to_name(settings, size)
    local shape, tiling = settings.shape, tilings.find(settings.grid)
    local natural = tiling.radial and "circle" or tiling.rectangular and "rectangle"
    if shape == natural and not settings.invert then
        return uncut(settings, size)
    elseif tiling.radial and shape == "ring" and not settings.invert then
        return to_rings(settings, size)
    end
    local regular = tiling.flat_topped or tiling.staggered and settings.symmetry
    if regular and shape == "hexagon" and settings.whole_cells and not settings.invert then
        return to_honeycomb(settings, size)
    end
    local aspect = settings.fit and settings.fit[2] / settings.fit[1] or 1
    if size and size[2] then
        aspect = size[2] * tiling.down / (size[1] * tiling.across)
    end
    local outline = sources.of_polygons(named.polygons(shape, aspect), "the " .. shape)
    outline.shape = shape
    return to_outline(settings, outline, size)
end

---A flat, connected grid for checked options, which give a `size` or about how many `cells`.
---Words are set to fill its `space`.
---@param settings table
---@return any grid a native grid
---@return string? size the size that gives this grid again, unless its `side` does
function outlines.grid(settings)
    local given = {}
    for _, key in ipairs { "shape", "mask", "text", "drawing" } do
        given[#given + 1] = settings[key] and errors.name(key) or nil
    end
    if #given > 1 then
        errors.usage("%s and %s each give an outline; use one of them", given[1], given[2])
    end

    local size = settings.size and read.dimensions(settings.size)
    size = size and { size[1], size[2] }
    local mask = settings.mask and typed.read(settings.mask, settings)
    if settings.side then
        return to_honeycomb(settings)
    elseif settings.drawing then
        return drawings.grid(settings, size)
    elseif mask then
        return to_typed_mask(settings, mask, size or { mask.columns })
    elseif settings.mask then
        return to_outline(settings, sources.of_file(settings.mask, settings), size)
    elseif settings.text then
        return to_outline(settings, words.outline(settings, settings.space, size))
    elseif type(settings.shape) == "table" then
        return to_outline(settings, sources.of_polygons(settings.shape, errors.name "shape"), size)
    elseif type(settings.shape) == "function" then
        return to_function(settings, size)
    end
    return (settings.shape and to_name or uncut)(settings, size)
end

return outlines
