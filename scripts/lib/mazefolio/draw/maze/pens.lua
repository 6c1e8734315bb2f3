-- The pens of a drawing: the options as the native figure reads them, with its colours and answer.
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local paper = require "mazefolio.draw.paper"
local read = require "mazefolio.util.read"
local stages = require "mazefolio.make.stages"

local leaps = lazy "mazefolio.draw.maze.leaps"
local library = lazy "mazefolio.util.picture_library"
local tones = lazy "mazefolio.model.tones"

local pens = {}

---Gives the weights of a wall's line and of the answer, in points, for a size of cell. Unlike those
---that a user gives, they yield where a passage has no room for them.
---@alias mazefolio.UsualWeights fun(cell_size: number): number, number?

-- The key of such a function among the drawing options. It is no name, so it is no public option.
pens.USUAL_WEIGHTS = {}

-- Likewise that of a size of cell, in points. Below it, characters give way to the maze.
pens.LEAST_CELL = {}

-- And that of a flag: the maze is only to be looked at, so its passages may be narrow.
pens.ORNAMENT = {}

pens.PRIVATE = { pens.USUAL_WEIGHTS, pens.LEAST_CELL, pens.ORNAMENT }

local HEAT = { "#fff3b0", "#fdc070", "#f4877a", "#c77bb8", "#7d8fdb" }
local HEAT_STEPS = 96

---The steps to each cell from the start, or from any entrance, so as not to tell the true one.
---@param maze mazefolio.Maze
---@return (integer|false)[]
local function distances_in(maze)
    local nearest = maze.native:distances((maze.native:ends()))
    for _, entrance in ipairs(maze.native:entrances()) do
        for cell, distance in pairs(maze.native:distances(entrance[1])) do
            nearest[cell] = distance and math.min(distance, nearest[cell] or distance)
                or nearest[cell]
        end
    end
    return nearest
end

---@param maze mazefolio.Maze
---@param stops string[]
---@return table<integer, string>
local function heat_map(maze, stops)
    local palette = {}
    for step = 0, HEAT_STEPS do
        local place = step / HEAT_STEPS * (#stops - 1)
        local index = math.min(math.floor(place), math.max(0, #stops - 2))
        palette[step] = paper.mix(stops[index + 2] or stops[1], stops[index + 1], place - index)
    end

    local distances, farthest, colors = distances_in(maze), 1, {}
    for _, distance in pairs(distances) do
        farthest = math.max(farthest, distance or 0)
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
    local heated = given.heat_map or given.heat_map == nil and given.heat_colors
    local colors, known = heated and heat_map(maze, given.heat_colors or HEAT) or {}, {}
    for cell, color in pairs(maze.colors or {}) do
        if not math.tointeger(cell) or type(cell) ~= "number" or cell < 1 or cell > count then
            errors.usage("maze.colors has the key %s; cells go from 1 to %d", tostring(cell), count)
        end
        known[color] = known[color] or read.color(color, ("maze.colors[%d]"):format(cell))
        colors[cell] = known[color]
    end
    return next(colors) and colors or nil
end

---Whether the options ask for the answer. Naming a solver does.
---@param given table The drawing options, checked.
---@return boolean
function pens.asks_for_answer(given)
    return (given.solution or given.solution == nil and given.solver) and true or false
end

---Refuses a route that cannot be walked. A leap may land anywhere.
---@param maze mazefolio.Maze
---@param route integer[]
function pens.check_route(maze, route)
    local read_cell = read.integer(1, maze:cell_count())
    local walked = not (maze.rule and maze.rule.leaps)
    for index, cell in ipairs(route) do
        read_cell(cell, "each cell of solution")
        if walked and index > 1 and not maze.native:is_open(route[index - 1], cell) then
            errors.usage("solution: no passage leads from cell %d to %d", route[index - 1], cell)
        end
    end
end

---The cells of the answer, if the options ask for one.
---@param maze mazefolio.Maze
---@param given table The drawing options, checked.
---@return integer[]?
function pens.route(maze, given)
    if type(given.solution) == "table" then
        pens.check_route(maze, given.solution)
        return given.solution
    elseif not pens.asks_for_answer(given) then
        return nil
    end
    local route = stages.solve(maze, given.solver)
    if not route then
        errors.note "no route from the start to the goal was found, so none is drawn"
    end
    return route
end

---A drawing keeps its colours, but one from the library has them only where its pictures do.
---@param plan mazefolio.DrawingPlan
---@return boolean
local function shows_tints(plan)
    local name = (plan.maze.recipe or {}).drawing
    if plan.pens.tints ~= nil or not (name and library.is_name(name)) then
        return plan.pens.tints ~= false
    end
    local _, style = library.split(name)
    return style == "color" or not style and plan.pens.in_color and true or false
end

---How much ink each cell needs. Light walls on dark paper need most where the picture is light.
---@param plan mazefolio.DrawingPlan
---@return number[]
local function ink_of(plan)
    local ink = tones.read(plan.maze.tones, plan.info.cells, 1)
    if paper.lightness(plan.pens.wall_color) > paper.lightness(plan.pens.background) then
        for cell, tone in ipairs(ink) do
            ink[cell] = 1 - tone
        end
    end
    return ink
end

---Adds to a plan's pens all else that the native figure is made from.
---@param plan mazefolio.DrawingPlan
function pens.complete(plan)
    local maze, own, recipe = plan.maze, plan.pens, plan.maze.recipe or {}
    local info = maze.native:grid():info()
    own.floors, own.route = plan.floors, pens.route(maze, own)
    own.outlined = (recipe.shape or recipe.mask or recipe.text) ~= nil
        or not info.whole and info.tiling ~= nil and not info.surface
    own.tones, own.ornament = own.toned and ink_of(plan) or nil, own[pens.ORNAMENT]
    if not own.wall_thickness then
        own.tinted = shows_tints(plan)
        own.shaded = (own.solution_style or recipe.picture and "shade") == "shade"
        own.cell_colors = cell_colors(maze, own, info.cells)
    end
    if maze.rule and maze.rule.leaps and own.route then
        leaps.tint(own)
    elseif maze.rule and own.shaded and own.route then
        errors.note "shaded cells would not show the order of this answer, so it is drawn as a line"
        own.shaded = false
    end
    own.directed, own.crowded = maze.rule ~= nil, plan.items and plan.items.crowded
    own.unmarked = plan.items and plan.items.unmarked
    local furnished, start, goal = plan.items and plan.items.rooms or {}, maze.native:ends()
    own.start_covered, own.goal_covered = furnished[start], furnished[goal]
    for _, mark in ipairs(plan.marks) do
        if mark.covers then
            own[mark.covers .. "_covered"] = true
        end
    end
end

return pens
