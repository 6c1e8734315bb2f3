-- A grid of a user's own cells: any polygons, or nodes and edges.
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

local shapes = lazy "mazefolio.native.shapes"

---Polygon i becomes cell i. Both lengths are in cell widths: the square root of the mean area.
---@class mazefolio.PolygonOptions
---@field polygons number[][][] Each a list of { x, y } corners, in any units, with y downward.
---@field tolerance? number Corners this near each other, or a side, are joined; 0.001.
---@field shortest_door? number No passage leads through a shorter side; 0.2.

---@class mazefolio.GraphOptions
---@field nodes integer How many there are.
---@field edges integer[][] Each as { a, b }.
---@field centers? number[][] Each node's { x, y }.

---@alias mazefolio.CustomGridOptions mazefolio.PolygonOptions|mazefolio.GraphOptions

local POLYGONS = {
    { key = "tolerance", read = read.number(0.0001, 0.1), default = 0.001 },
    { key = "shortest_door", read = read.number(0, 10), default = 0.2 },
}
local GRAPH = {
    { key = "nodes", read = read.integer(1, 0x7fffffff) },
    { key = "edges", read = read.any },
    { key = "centers", read = read.any },
}

local custom_grid = { polygon_specs = POLYGONS }

---@param given mazefolio.PolygonOptions
---@return any native
function custom_grid.of_polygons(given)
    local list, rest = given.polygons, options.merge(given)
    rest.polygons = nil
    local checked = options.read(rest, POLYGONS)
    if type(list) ~= "table" or #list == 0 then
        errors.usage "polygons must list at least one polygon, each a list of { x, y } corners"
    end
    return shapes.polygons(shapes.outline(list), checked.tolerance, checked.shortest_door)
end

---@param given mazefolio.GraphOptions
---@return any native
function custom_grid.of_graph(given)
    local graph = options.read(given, GRAPH)
    if not (graph.nodes and graph.edges) then
        errors.usage "a graph needs both nodes, a count, and edges, a list of { a, b }"
    end
    local made = core.graph(graph.nodes, graph.edges, graph.centers)
    for _, center in ipairs(graph.centers or {}) do
        if center[3] ~= nil then
            errors.note "only the first two numbers of each of centers are used; a graph lies flat"
            break
        end
    end
    return made
end

return custom_grid
