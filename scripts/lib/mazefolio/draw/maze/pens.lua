-- The pens of a drawing: what the user asks of its weights, its colours, and the answer to show.
local errors = require "mazefolio.util.errors"
local read = require "mazefolio.util.read"
local stages = require "mazefolio.make.stages"

local pens = {}

local HEAT = { "#fff3b0", "#fdc070", "#f4877a", "#c77bb8", "#7d8fdb" }
local HEAT_STEPS = 96

---What the style chooses its weights from. They are in points here.
---@param plan mazefolio.DrawingPlan
---@return table
function pens.weights(plan)
    local given = plan.options
    return {
        style = plan.style,
        scale = plan.scale,
        least_weight = plan.limits.line,
        wall_weight = given.wall_weight,
        solution_weight = given.solution_weight,
        wall_thickness = given.wall_thickness,
        kerf = given.kerf,
    }
end

---@param stops string[]
---@param share number
---@return string
local function blend(stops, share)
    local place = share * (#stops - 1)
    local index = math.min(math.floor(place), math.max(0, #stops - 2))
    local from, to = { read.rgb(stops[index + 1]) }, { read.rgb(stops[index + 2] or stops[1]) }
    local color = "#"
    for channel = 1, 3 do
        local value = from[channel] + (to[channel] - from[channel]) * (place - index)
        color = color .. ("%02x"):format(math.floor(value * 255 + 0.5))
    end
    return color
end

---@param maze mazefolio.Maze
---@param stops string[]
---@return table<integer, string>
local function heat_map(maze, stops)
    local distances, farthest = maze.native:distances((maze.native:ends())), 1
    for _, distance in pairs(distances) do
        farthest = math.max(farthest, distance or 0)
    end
    local palette, colors = {}, {}
    for step = 0, HEAT_STEPS do
        palette[step] = blend(stops, step / HEAT_STEPS)
    end
    for cell, distance in pairs(distances) do
        colors[cell] = distance and palette[distance * HEAT_STEPS // farthest] or nil
    end
    return colors
end

---@param maze mazefolio.Maze
---@param given table The drawing options, checked.
---@param count integer
---@return table<integer, string>?
local function cell_colors(maze, given, count)
    local colors = (given.heat_map or given.heat_map == nil and given.heat_colors)
            and heat_map(maze, given.heat_colors or HEAT)
        or {}
    local known = {}
    for cell, color in pairs(maze.colors or {}) do
        if not math.tointeger(cell) or type(cell) ~= "number" or cell < 1 or cell > count then
            errors.usage("maze.colors has the key %s; cells go from 1 to %d", tostring(cell), count)
        end
        known[color] = known[color] or read.color(color, ("maze.colors[%d]"):format(cell))
        colors[cell] = known[color]
    end
    return next(colors) and colors or nil
end

---The cells of the answer, if the options ask for one. Naming a solver does.
---@param maze mazefolio.Maze
---@param given table The drawing options, checked.
---@return integer[]?
function pens.route(maze, given)
    if not (given.solution or given.solution == nil and given.solver) then
        return nil
    end
    local route = stages.solve(maze, given.solver)
    if not route then
        errors.note "no route from the start to the goal was found, so none is drawn"
    end
    return route
end

---All that the native figure is made from.
---@param plan mazefolio.DrawingPlan
---@return table
function pens.complete(plan)
    local maze, given, info, own = plan.maze, plan.options, plan.info, pens.weights(plan)
    local recipe = maze.recipe or {}
    own.floors, own.floored = plan.floors, plan.floored
    own.outlined = (recipe.shape or recipe.mask or recipe.text) ~= nil
        or not info.whole and info.tiling ~= nil
    own.wall_color, own.paper_color = given.wall_color, given.background
    own.solid_color = given.solid_color or given.wall_color
    own.marker_color = given.marker_color or given.wall_color
    own.solution_color = given.solution_color or "#d62839"
    own.route = pens.route(maze, given)
    if not given.wall_thickness then
        own.shaded = (given.solution_style or recipe.picture and "shade") == "shade"
        own.cell_colors = cell_colors(maze, given, info.cells)
    end
    for _, mark in ipairs(plan.marks) do
        if mark.covers then
            own[mark.covers .. "_covered"] = true
        end
    end
    return own
end

return pens
