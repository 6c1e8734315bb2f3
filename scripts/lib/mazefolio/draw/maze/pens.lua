-- Line weights and colours. Weights follow the cell size and the width of the grid's doors.
local stages = require "mazefolio.make.stages"
local errors = require "mazefolio.util.errors"
local read = require "mazefolio.util.read"

local look = {}

local THINNEST, HEAVIEST, HEAVIEST_SOLUTION = 0.5, 6, 15 -- points
local HEAT = { "#fff3b0", "#fdc070", "#f4877a", "#c77bb8", "#7d8fdb" }
local HEAT_STEPS = 96

-- How much of a cell each style's line takes.
local shares = { lines = 0.1, corridors = 0.075, rounded = 0.075, blocks = 0.075 }

---The weights of a drawing, in the grid's units, with `reach`, how far ink goes past the border,
---and `taken`, how much of a cell's width the walls take.
---@param plan mazefolio.DrawingPlan
---@param scale number Points to the unit.
---@return table
function look.weights(plan, scale)
    local given, style, grid = plan.options, plan.style, plan.measures
    local least = (plan.limits.line or 0) / scale
    local function chosen(points, otherwise)
        return math.max(least, points and points / scale or otherwise)
    end
    local line = shares[style] * math.min(1, 0.3 + grid.door, math.max(0.6, 1.9 * grid.tightest))
    line = math.min(math.max(line, THINNEST / scale), HEAVIEST / scale, 2.5 * line)
    local block = math.min(0.5, 0.5 * grid.door, 0.55 * grid.tightest)
    local weight = chosen(given.wall_weight, style == "blocks" and block or line)
    if given.wall_thickness then
        weight = (given.wall_thickness + (given.kerf or 0)) / scale
    end
    local own = {
        weight = weight,
        border_weight = style == "lines" and not given.wall_thickness and 1.6 * weight or weight,
        thin_weight = chosen(nil, math.min(weight, 0.7 * line)),
        inset = math.min(0.16, 0.18 * grid.door, 0.21 * grid.narrowest, 0.2 * grid.tightest),
        pipe = math.min(
            0.66,
            0.68 * grid.door,
            grid.tightest + 0.1 - line,
            0.95 * grid.narrowest - line
        ),
    }
    own.pipe = math.max(own.pipe, 1.5 * weight)
    if plan.info.crossings > 0 then
        -- A bridge is told from a dead end by the gap at either side of it.
        own.inset = math.max(own.inset, math.min(0.16, 0.28 * grid.narrowest))
    end
    -- Cells cut by an outline have no room to spare, so there corridors run close to the border.
    own.border_inset = grid.tightest > 0.75 * math.min(1, grid.door) and own.inset
        or math.min(own.inset, 0.85 * weight)
    own.reach = own.border_weight / 2 + (style == "corridors" and own.border_inset or 0)
    if style == "corridors" and plan.info.crossings > 0 then
        own.reach = math.max(own.reach, own.inset)
    end
    own.taken = weight + (style == "corridors" and 2 * own.inset or 0)
    -- A turn passes close to the corner of a square-ended wall.
    local lost = own.taken * (grid.square and 1.3 or 1)
    own.solution_loss = lost + own.border_weight - weight
    local widest, tightest = 0.55 * (grid.door - lost), 0.68 * (grid.tightest - own.solution_loss)
    if style == "rounded" then
        widest = 0.52 * (own.pipe - weight)
        tightest = widest
        own.taken, own.reach = 1 - own.pipe + weight, (own.pipe + weight) / 2
    end
    own.mark = math.max(0.1, math.min(0.85, 1 - own.taken))
    -- The answer is wider than a wall's line, and narrows only where it must squeeze through.
    widest = math.max(widest, 0.1, style == "lines" and 2.1 * line or 0)
    widest = math.min(widest, 0.32, HEAVIEST_SOLUTION / scale)
    if tightest < 0.8 * widest then
        widest = math.min(widest, 0.26)
    else
        widest = math.min(widest, tightest)
    end
    own.solution_weight = chosen(given.solution_weight, widest)
    own.solution_least = chosen(given.solution_weight, math.min(widest, math.max(tightest, 0.07)))
    return own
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
        palette[step] = blend(#stops > 0 and stops or HEAT, step / HEAT_STEPS)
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
function look.route(maze, given)
    if not (given.solution or given.solution == nil and given.solver) then
        return nil
    end
    local route = stages.solve(maze, given.solver)
    if not route then
        errors.note "no route from the start to the goal was found, so none is drawn"
    end
    return route
end

---@param maze mazefolio.Maze
---@param info mazefolio.GridInfo
---@return boolean
local function is_shaped(maze, info)
    local recipe = maze.recipe or {}
    return (recipe.shape or recipe.mask or recipe.text) ~= nil
        or not info.whole and info.tiling ~= nil and info.tiling ~= "voronoi"
end

---All that the native figure is made from.
---@param plan mazefolio.DrawingPlan
---@return table
function look.complete(plan)
    local maze, given, own = plan.maze, plan.options, plan.weights
    local shown = given.solution_style or maze.recipe and maze.recipe.picture and "shade"
    own.style, own.floors = plan.style, plan.floors
    own.square, own.floored = plan.measures.square, plan.floored
    own.outlined = is_shaped(maze, plan.info)
    own.wall_color, own.paper_color = given.wall_color, given.background
    own.solid_color = given.solid_color or given.wall_color
    own.marker_color = given.marker_color or given.wall_color
    own.solution_color = given.solution_color or "#d62839"
    own.route, own.shaded = look.route(maze, given), shown == "shade"
    if not given.wall_thickness then
        own.cell_colors = cell_colors(maze, given, plan.info.cells)
    else
        own.shaded = false
    end
    return own
end

return look
