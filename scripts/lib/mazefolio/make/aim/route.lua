-- A solution prescribed cell by cell.
local errors = require "mazefolio.util.errors"
local plugins = require "mazefolio.make.plugins"

local route = {}

---@param item integer|integer[]
---@return string
local function show(item)
    if type(item) == "table" then
        return ("{ %s }"):format(table.concat(item, ", "))
    end
    return "cell " .. item
end

---@param grid any a native grid
---@param items (integer|integer[])[]
---@return integer[] cells
local function find_cells(grid, items)
    local info, cells, places = grid:info(), {}, {}
    for index, item in ipairs(items) do
        local cell = item
        if type(item) == "table" then
            cell = grid:find(item[1], item[2], item[3] or 1)
        end
        if not cell or cell > info.cells then
            errors.usage(
                "route[%d], %s, is not on the grid, which has %d cells in %d columns and %d rows",
                index,
                show(item),
                info.cells,
                info.columns,
                info.rows
            )
        elseif places[cell] then
            errors.usage(
                "route[%d], %s, repeats route[%d]; a solution visits no cell twice",
                index,
                show(item),
                places[cell]
            )
        end
        cells[index], places[cell] = cell, index
    end
    return cells
end

---@param grid any
---@param a integer
---@param b integer
---@return boolean
local function are_neighbors(grid, a, b)
    for _, neighbor in ipairs(grid:neighbors(a)) do
        if neighbor == b then
            return true
        end
    end
    return false
end

---Pins `options.route` in a blank maze, and makes its ends the start and the goal.
---@param maze any a native maze
---@param options table
function route.pin(maze, options)
    for _, key in ipairs { "start", "goal" } do
        if options[key] then
            errors.usage("route sets the whole solution and its ends; leave out %s", key)
        end
    end
    local grid, items = maze:grid(), options.route
    local cells = find_cells(grid, items)
    local woven = grid:info().crossings > 0
    local advice = woven and ", or a crossing lies between them; leave out weave" or ""
    for index = 2, #cells do
        if not are_neighbors(grid, cells[index - 1], cells[index]) then
            errors.usage(
                "route[%d], %s, is not a neighbour of the cell before it, %s%s",
                index,
                show(items[index]),
                show(items[index - 1]),
                advice
            )
        end
        maze:pin(cells[index - 1], cells[index])
    end
    if maze:survey().loops > 0 then
        errors.usage "route makes a loop with the passages of a crossing; leave out weave"
    end
    maze:place_ends(cells[1], cells[#cells], false)
    for _, step in ipairs(options.apply or {}) do
        local plugin = plugins.choose(step, "transform").plugin
        if plugin.promise ~= "perfect" and plugin.promise ~= "tree" then
            errors.note("%s keeps the route open, but may open a shorter way", plugin.name)
        end
    end
end

return route
