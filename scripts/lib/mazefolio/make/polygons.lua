-- Grids made of any polygons.
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

local shapes = lazy "mazefolio.native.shapes"

local polygons = {}

-- Both lengths are in cell widths: the square root of the polygons' mean area.
---@class mazefolio.PolygonOptions
---@field tolerance? number corners this near each other, or a side, are joined; 0.001
---@field shortest_door? number no passage leads through a shorter side; 0.2

polygons.options = {
    { key = "tolerance", read = read.number(0.0001, 0.1), default = 0.001 },
    { key = "shortest_door", read = read.number(0, 10), default = 0.2 },
}

-- Polygon i becomes cell i. Each is a list of { x, y } corners, in any units, with y downward.
---@param list number[][][]
---@param given? mazefolio.PolygonOptions
---@return any grid a native grid
function polygons.grid(list, given)
    local checked = options.read(given or {}, polygons.options)
    if type(list) ~= "table" or #list == 0 then
        errors.usage "polygons must list at least one polygon, each a list of { x, y } corners"
    end
    return shapes.polygons(shapes.outline(list), checked.tolerance, checked.shortest_door)
end

return polygons
