-- A script's own tiling: a function from a size to polygons, given a name that `grid` can take.
local custom_grid = require "mazefolio.make.custom_grid"
local errors = require "mazefolio.util.errors"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local seeds = require "mazefolio.util.seeds"
local tilings = require "mazefolio.make.tilings"

---@class mazefolio.TilingDescriptor
---@field kind "tiling"
---@field name string Lower-case letters, digits and -.
---@field polygons fun(columns: integer, rows: integer, random: mazefolio.Random): number[][][]
---@field tolerance? number As for a grid of polygons.
---@field shortest_door? number

local user_tilings = {}

-- A tiling's proportions are measured between these two sizes.
local SMALL, LARGE = 4, 8

local SPECS = {
    { key = "kind", read = read.any },
    { key = "name", read = read.text },
    { key = "polygons", read = read.callable },
}

---@param descriptor mazefolio.TilingDescriptor
---@return mazefolio.Cutter
local function cutter_of(descriptor)
    local lengths = options.pick(descriptor, custom_grid.polygon_specs)
    local function cut(columns, rows, seed)
        local polygons = descriptor.polygons(columns, rows, seeds.random(seed))
        return custom_grid.of_polygons(options.merge(lengths, { polygons = polygons }))
    end
    return function(columns, rows, seed)
        local where = ("the tiling %s, at %dx%d"):format(descriptor.name, columns, rows)
        return errors.within(where, cut, columns, rows, seed)
    end
end

---@param cut mazefolio.Cutter
---@param size integer
---@return integer cells
---@return number width
---@return number height
local function sample(cut, size)
    local info = cut(size, size, 1):info()
    return info.cells, info.bounds[3] - info.bounds[1], info.bounds[4] - info.bounds[2]
end

---@param given mazefolio.TilingDescriptor
function user_tilings.register(given)
    local descriptor = options.read(given, SPECS, custom_grid.polygon_specs)
    local name = descriptor.name
    if not (name and name:find "^[a-z][a-z0-9-]*$" and #name <= 40) then
        errors.usage "a tiling needs a name of up to 40 lower-case letters, digits and -"
    elseif not descriptor.polygons then
        errors.usage("the tiling %s needs polygons, a function of the columns and the rows", name)
    elseif tilings.is_registered(name) then
        errors.usage("the name '%s' is already taken by another tiling of this script", name)
    end

    local cut = cutter_of(descriptor)
    local _, small_width, small_height = sample(cut, SMALL)
    local cells, width, height = sample(cut, LARGE)
    local across, down =
        (width - small_width) / (LARGE - SMALL), (height - small_height) / (LARGE - SMALL)
    if math.min(across, down) < 0.01 then
        errors.usage("the tiling %s must grow wider and taller with its size, and does not", name)
    end
    tilings.add {
        name = name,
        likeness = name,
        registered = true,
        cut = cut,
        across = across,
        down = down,
        cell_area = 1,
        corridor = 1,
        symmetry = 1,
        measure = function(columns, rows)
            return cells / LARGE ^ 2 * columns * rows,
                width + (columns - LARGE) * across,
                height + (rows - LARGE) * down
        end,
    }
end

return user_tilings
