-- A grid from a user's own nodes and edges.
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

local graphs = {}

---@class mazefolio.GraphOptions
---@field nodes integer How many there are.
---@field edges integer[][] Each as { a, b }.
---@field centers? number[][] Each node's { x, y }.

---@param value any
---@return any
local function as_given(value)
    return value
end

local GRAPH = {
    { key = "nodes", read = read.integer(1, 0x7fffffff) },
    { key = "edges", read = as_given },
    { key = "centers", read = as_given },
}

---@param given mazefolio.GraphOptions
---@return any native
function graphs.grid(given)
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

return graphs
