-- Finding a flat grid that has a symmetry, or saying why there is none.
local errors = require "mazefolio.util.errors"
local forms = require "mazefolio.make.forms"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local symmetry = require "mazefolio.make.forms.symmetry"

local symmetric = {}

-- A sliver at the border that could join either neighbour may join a different one in each copy.
-- Drawing the outline a little smaller, by these many cells across, ends such ties.
local TRIMS = { 0, 0.13, 0.29, 0.43, 0.59, 0.71 }

local WHY = {
    uneven = "its cells do not fall on each other",
    hollow = "its copies could only be joined in a loop round the hole in its middle",
    broken = "the cells on its axis are not one line, so its halves could only be joined in loops",
}
local ADVICE = {
    uneven = "the outline must have that symmetry too",
    hollow = "for a room there, use {center} on a polar grid",
    broken = "use the square, hex-flat or polar {grid}",
}

---@alias mazefolio.FlatGrid fun(settings: table): any, string?
---@alias mazefolio.SymmetricTry { grid: any?, fault: string?, size: string?, notes: string[] }

---@param settings table
---@param flat_grid mazefolio.FlatGrid
---@return mazefolio.SymmetricTry
local function try(settings, flat_grid)
    local notes, flat, size = errors.hold_notes(flat_grid, settings)
    local grid, fault = symmetry.try(flat, settings.symmetry)
    return { grid = grid, fault = fault, size = size, notes = notes }
end

---Where no trim gives border cells that repeat, whole ones are the last resort.
---@param settings table
---@param flat_grid mazefolio.FlatGrid
---@return mazefolio.SymmetricTry
local function try_outline(settings, flat_grid)
    local found
    for _, trim in ipairs(TRIMS) do
        found = try(options.merge(settings, { trim = trim }), flat_grid)
        if found.fault ~= "uneven" then
            return found
        end
    end
    if settings.whole_cells == nil then
        found = try(options.merge(settings, { whole_cells = true }), flat_grid)
        table.insert(found.notes, "border cells are kept whole, as fitted ones would not repeat")
    end
    return found
end

---@param settings table
---@param outlined boolean
---@param size string
---@return string?
local function other_size(settings, outlined, size)
    local columns, rows = table.unpack(read.dimensions(size))
    local suit = forms.tiling(settings).suit
    local numbers = suit and not outlined and { suit(columns, rows or columns) }
        or { columns + 1, rows and rows + 1 }
    return numbers[1] and table.concat(numbers, "x")
end

---A size that was not given may be made a little larger, to have the symmetry or to have it with
---no corridor straight down the axis.
---@param settings table
---@param outlined boolean
---@param flat_grid mazefolio.FlatGrid makes the grid for some options, less its symmetry
---@return any grid
---@return string? size
function symmetric.grid(settings, outlined, flat_grid)
    local attempt = outlined and try_outline or try
    local found, other = attempt(settings, flat_grid), {}
    local dull = found.grid and not settings.size and symmetry.has_spine(found.grid)
    local size = (dull or not found.grid)
        and found.size
        and other_size(settings, outlined, found.size)
    if size then
        other = attempt(options.merge(settings, { size = size }), flat_grid)
    end
    if other.grid and not settings.size and not (dull and symmetry.has_spine(other.grid)) then
        found = other
    elseif not found.grid then
        local advice = other.grid and "try {size} " .. size or ADVICE[found.fault]
        local text = errors.named("this grid cannot have {symmetry} %s: %s; " .. advice)
        errors.usage(text, settings.symmetry, WHY[found.fault])
    end
    errors.tell(found.notes)
    return found.grid, found.size
end

return symmetric
