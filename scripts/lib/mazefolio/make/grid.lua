-- From options to a grid: its size, its outline, its symmetry, its floors and its weave.
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"
local forms = require "mazefolio.make.forms"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local seeds = require "mazefolio.util.seeds"
local tilings = require "mazefolio.make.tilings"

local honeycomb = lazy "mazefolio.make.outline.honeycomb"
local notches = lazy "mazefolio.model.notches"
local outline = lazy "mazefolio.make.outline"
local plugins = lazy "mazefolio.make.plugins"
local symmetric = lazy "mazefolio.make.symmetric_grid"

local grids = {}

local DEFAULT_CELLS, DEFAULT_CELLS_ON_PAPER = 400, 600

---The space that a maze is to fill, if the options give one.
---@param settings table
---@return number[]?
function grids.fit(settings)
    local paper, margin = settings.paper, settings.margin or 36
    return settings.fit
        or paper and { math.max(1, paper[1] - 2 * margin), math.max(1, paper[2] - 2 * margin) }
end

---Whether the cells are cut to an outline.
---@param settings table
---@return boolean
local function is_outlined(settings)
    local tiling = tilings.named[settings.grid]
    return tiling and tiling.random or forms.outline_of(settings) ~= nil
end

---Keeps an outline's border cells whole, for an output that cannot show a trimmed cell.
---@param settings table
function grids.keep_cells_whole(settings)
    if settings.whole_cells == nil and not settings.drawing and is_outlined(settings) then
        settings.whole_cells = true
    end
end

---@param settings table
---@param cells number
---@return any grid
---@return string? size
local function flat_grid(settings, cells)
    if settings.font and not settings.text then
        local text =
            "{font} is the font of the words in {text}; for markers and labels use {label_font}"
        errors.usage(errors.named(text))
    elseif settings.fill and not (settings.mask or settings.picture) then
        errors.usage(errors.named "{fill} fills the outlines in a {mask}, which is not given")
    end
    if type(settings.grid) == "table" then
        for _, key in ipairs { "size", "shape", "mask", "text", "drawing", "picture" } do
            if settings[key] then
                errors.usage("%s does not go with a grid that is already made", errors.name(key))
            end
        end
        return settings.grid.native
    end
    local tiling = forms.tiling(settings)
    if is_outlined(settings) then
        local wanted = options.merge(settings, { cells = not settings.size and cells or nil })
        wanted.space = grids.fit(settings)
        local grid, size = outline.grid(wanted)
        return grid, settings.size or size
    elseif settings.invert and not (settings.picture or settings.photo) then
        errors.usage(errors.named "{invert} needs an outline from {shape}, {mask} or {text}")
    end
    local size = settings.size or tilings.size_for(tiling, cells, grids.fit(settings))
    local columns, rows = tilings.whole_size(settings.grid, read.dimensions(size))
    if tiling.registered then
        core.check_cells(tiling.measure(columns, rows) // 1, "on polygons")
    end
    return tiling.cut(columns, rows, settings.seed), size
end

---About how many cells the options ask for, without making any; 0 if they give no size.
---@param settings table
---@return number
function grids.rough_cells(settings)
    if type(settings.grid) == "table" then
        return settings.grid:cell_count()
    elseif settings.side then
        return honeycomb.count(settings.shape or "hexagon", settings.side)
    elseif not settings.size then
        return 0
    end
    local columns, rows, floors, wings = table.unpack(read.dimensions(settings.size))
    -- A single number across an outline says nothing yet of its height.
    rows = rows or forms.has_own_proportions(settings) and 1 or columns
    local cells = forms.tiling(settings).measure(columns, rows)
    return 1.0 * cells * (floors or 1) * (wings or 1)
end

---Refuses a size past the limit for all but generating on a lattice, before any work is done.
---@param settings table
---@param what string ends the message
function grids.check_size(settings, what)
    if type(settings.grid) ~= "table" then
        core.check_cells(grids.rough_cells(settings), what)
    end
end

---The native grid for checked options, and the size that it has.
---@param settings table
---@param cells? number about how many cells, where the options give no size
---@return any grid
---@return string? size
function grids.grid(settings, cells)
    if #read.dimensions(settings.size or "") > 2 or (settings.weave or 0) > 0 then
        grids.check_size(settings, "with floors or weave")
    end
    cells = cells or grids.fit(settings) and DEFAULT_CELLS_ON_PAPER or DEFAULT_CELLS
    if settings.notch then
        grids.check_size(settings, "with notches")
    end
    if settings.symmetry or settings.wrap then
        grids.check_size(settings, settings.wrap and "that is wrapped" or "with a symmetry")
    end
    local grid, size
    if settings.symmetry then
        grid, size = symmetric.grid(settings, is_outlined(settings), function(tried)
            return flat_grid(tried, cells)
        end)
    else
        grid, size = flat_grid(settings, cells)
    end
    if settings.notch then
        local rule = settings.rule and plugins.choose(settings.rule, "rule").plugin
        grid = notches.cut(grid, settings, rule and plugins.has(rule, "open-board"))
    end
    local _, _, floors, wings = table.unpack(read.dimensions(size or ""))
    if (floors or 1) * (wings or 1) > 1 then
        grid = grid:stack(floors, wings, settings.stairs, seeds.stream(settings.seed, "stairs"))
    end
    if (settings.weave or 0) > 0 then
        grid = grid:weave(settings.weave, seeds.stream(settings.seed, "weave"))
    end
    return grid, size
end

return grids
