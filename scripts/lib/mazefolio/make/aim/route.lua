-- A solution prescribed cell by cell.
local errors = require "mazefolio.util.errors"
local plugins = require "mazefolio.make.plugins"
local set = require "mazefolio.util.set"

local route = {}

---@param item integer|integer[]
---@return string
local function show(item)
    return type(item) == "table" and ("{ %s }"):format(table.concat(item, ", ")) or "cell " .. item
end

---Pins `settings.route` in a blank maze, and makes its ends the start and the goal.
---@param maze any a native maze
---@param settings table
function route.pin(maze, settings)
    for _, key in ipairs { "start", "goal" } do
        if settings[key] then
            errors.usage("route sets the whole solution and its ends; leave out %s", key)
        end
    end
    local grid, items = maze:grid(), settings.route
    local function refuse(index, format, ...)
        errors.usage("route[%d], %s, " .. format, index, show(items[index]), ...)
    end

    local info, cells, places = grid:info(), {}, {}
    for index, item in ipairs(items) do
        local cell = type(item) ~= "table" and item or grid:find(item[1], item[2], item[3] or 1)
        if not cell or cell > info.cells then
            local text = "is not on the grid, which has %d cells in %d columns and %d rows"
            refuse(index, text, info.cells, info.columns, info.rows)
        elseif places[cell] then
            refuse(index, "repeats route[%d]; a solution visits no cell twice", places[cell])
        end
        cells[index], places[cell] = cell, index
    end

    local advice = info.crossings > 0 and ", or a crossing lies between them; leave out weave" or ""
    for index = 2, #cells do
        if not set(grid:neighbors(cells[index - 1]))[cells[index]] then
            local text = "is not a neighbour of the cell before it, %s%s"
            refuse(index, text, show(items[index - 1]), advice)
        end
        maze:pin(cells[index - 1], cells[index])
    end
    if maze:survey().loops > 0 then
        errors.usage "route makes a loop with the passages of a crossing; leave out weave"
    end
    maze:place_ends(cells[1], cells[#cells], false)
    for _, step in ipairs(settings.apply or {}) do
        local plugin = plugins.choose(step, "transform").plugin
        if plugin.promise ~= "perfect" and plugin.promise ~= "tree" then
            errors.note("%s keeps the route open, but may open a shorter way", plugin.name)
        end
    end
end

return route
