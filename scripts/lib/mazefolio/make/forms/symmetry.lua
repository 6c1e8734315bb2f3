-- Grids on which the passages repeat: the orders and the sizes that a tiling allows.
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"
local options = require "mazefolio.util.options"
local tilings = require "mazefolio.make.tilings"

local symmetry = {}

---@param grid any a flat native grid
---@param wanted integer|"mirror"
---@return any? grid
---@return string? fault "uneven", "hollow" or "broken"
function symmetry.try(grid, wanted)
    return core.symmetric(grid, wanted == "mirror" and 2 or wanted, wanted == "mirror")
end

---Whether every maze on a symmetric grid has a corridor straight down its axis.
---@param grid any
---@return boolean
function symmetry.has_spine(grid)
    return #grid:blank():edges "pinned" > 1
end

---Refuses an order that the tiling does not allow. No rectangle repeats three or six times, so
---those orders take a hexagon unless an outline is given.
---@param settings table
function symmetry.settle(settings)
    local tiling, wanted, name = tilings.find(settings.grid), settings.symmetry, errors.name
    local sixfold = tiling.staggered or tiling.zigzag
    if tiling.random then
        errors.usage("%s needs a regular grid, and Voronoi cells are not", name "symmetry")
    elseif wanted == "mirror" and tiling.staggered and not tiling.flat_topped then
        local text = "{symmetry} mirror cannot be perfect on the hex grid, whose cells on the axis "
            .. "do not touch; use {grid} hex-flat"
        errors.usage(errors.named(text))
    elseif wanted == "mirror" or tiling.radial or tiling.registered then
        return
    elseif (sixfold and 6 or 4) % wanted ~= 0 then
        local text = "the %s grid repeats %s times, so %s cannot be %d; the polar grid allows any"
        errors.usage(
            text,
            tiling.name,
            sixfold and "2, 3 or 6" or "2 or 4",
            name "symmetry",
            wanted
        )
    elseif wanted % 3 == 0 and not (settings.shape or settings.mask or settings.text) then
        settings.shape, settings.whole_cells = "hexagon", true
    end
end

---A tiling whose chosen sizes have the symmetry. Those are preferred that need no room in the
---middle, and no corridor straight down the axis.
---@param plain mazefolio.Tiling
---@param settings table
---@return mazefolio.Tiling
function symmetry.tiling(plain, settings)
    local tiling = options.merge(plain)
    local function merit(columns, rows)
        local grid = symmetry.try(plain.cut(columns, rows, 1), settings.symmetry)
        local neat = grid and grid:info().whole and not symmetry.has_spine(grid)
        return neat and 2 or grid and 1 or 0
    end
    function tiling.suit(columns, rows)
        if settings.symmetry == 4 then
            columns = math.floor(math.sqrt(columns * rows) + 0.5)
            rows = columns
        end
        return tilings.next_size(columns, rows, merit)
    end
    return tiling
end

return symmetry
