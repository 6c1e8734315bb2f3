-- An animation of how a maze was made and solved. Each plugin is run again from where it began,
-- with the same seed, and this time its events are recorded.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local lazy = require "mazefolio.util.lazy"
local system = require "mazefolio.native.system"

local floors = lazy "mazefolio.draw.maze.floors"
local native = lazy "mazefolio.native.animation"
local paper = lazy "mazefolio.draw.paper"
local pens = lazy "mazefolio.draw.maze.pens"
local plugins = lazy "mazefolio.make.plugins"
local replay = lazy "mazefolio.native.replay"
local rules = lazy "mazefolio.draw.rules"
local stages = lazy "mazefolio.make.stages"
local turning = lazy "mazefolio.draw.maze.turning"

local format = {
    order = 6,
    shows = {
        "duration",
        "frame_size",
        "replay",
        "solution",
        "solver",
        "wall_color",
        "background",
        "rotate",
        "solution_color",
    },
}

---What each state of a cell looks like.
format.colors = {
    unreached = "#3c4058",
    finished = "#ffffff",
    active = "#ff9ec0",
    frontier = "#ffd479",
    searched = "#cfe0f7",
    rejected = "#a4a9ba",
    route = "#6fdcc0",
    cursor = "#e0115f",
    start = "#1f9d55",
    goal = "#d7263d",
}

local MARGIN = 0.35 -- in cells

---@param options table The options, checked.
---@return table<string, integer>
local function palette(options)
    local colors = { paper = paper.color(options), wall = options.wall_color }
    colors.finished, colors.route = colors.paper, options.solution_color
    if options.background == "none" then
        errors.note "a .gif cannot fade its edges to transparent, so its paper is painted; try .png"
    end
    for name, color in pairs(format.colors) do
        colors[name] = colors[name] or color
    end
    local numbers = {}
    for name, color in pairs(colors) do
        numbers[name] = tonumber(color:sub(2), 16)
    end
    return numbers
end

---Whole pixels to a cell, and walls that cover whole pixels, keep square mazes sharp and small.
---@param info mazefolio.GridInfo
---@param options table The options, checked.
---@return { scale: number, weight: number, seconds: number, width: integer, height: integer }
---@return mazefolio.Point[] origins Of the floors, in pixels.
local function plan_view(info, options)
    local origins, bounds = floors.arrange(info, 4 / 3)
    local wide, tall = bounds[3] - bounds[1], bounds[4] - bounds[2]
    local longer = math.max(wide, tall) + 2 * MARGIN
    local size = options.frame_size
        or math.min(math.max(500, 8 * longer), math.max(1200, 3 * longer + 8), 2048)
    local scale = (size - 2) / longer
    scale = scale >= 2 and math.floor(scale) or scale
    if scale < 2 then
        local advice = "the cells are under 2 pixels wide, too small to tell apart; raise %s"
        errors.note(advice, errors.name "frame_size")
    end
    local weight = scale >= 2 and math.max(1, math.floor(scale / 10 + 0.5)) or scale / 3

    local margin = 2 * MARGIN * scale + 2
    if options.frame_size then
        margin = size - math.max(wide, tall) * scale
    end
    local view = { scale = scale, weight = weight, seconds = options.duration }
    view.width = math.floor(wide * scale + margin + 0.5)
    view.height = math.floor(tall * scale + margin + 0.5)
    local function snap(origin, axis)
        local edge = margin / 2 + (origin[axis] + info.bounds[axis] - bounds[axis]) * scale
        return math.floor(edge) + weight % 2 / 2 - info.bounds[axis] * scale
    end
    local pixels = {}
    for index, origin in ipairs(origins) do
        pixels[index] = { snap(origin, 1), snap(origin, 2) }
    end
    return view, pixels
end

---@param maze mazefolio.Maze
---@param options table The options, checked.
---@return userdata[] recordings
---@return integer[] route
local function record(maze, options)
    local replayed, recordings, route = { table.unpack(maze.stages or {}) }, {}, nil
    local own = type(options.solution) == "table" and pens.route(maze, options)
    local solving = not own and pens.asks_for_answer(options)
    if solving then
        replayed[#replayed + 1] = stages.of_solver(maze, options.solver or "bfs")
    end
    for index = options.replay == "last" and math.max(#replayed, 1) or 1, #replayed do
        local stage = replayed[index]
        local run = { seed = stage.seed, data = stage.data, record = true }
        local result = plugins.run(stage.before, stage.choice, run)
        recordings[#recordings + 1], route = result.recording, result.route
    end
    if solving and not route then
        errors.note "no route from the start to the goal was found, so none is drawn"
    end
    return recordings, own or route or {}
end

---@param output any
---@param maze mazefolio.Maze
---@param options table
local function write(output, maze, options)
    rules.refuse(maze, "a .gif", "it draws no items and no instruction")
    local drawn = turning.native(maze, options)
    local info = drawn:grid():info()
    if not info.drawable then
        errors.usage "a bare graph has no shapes to animate; save it as .json"
    end
    local view, origins = plan_view(info, options)
    local recordings, route = record(maze, options)
    for _, recording in ipairs(drawn ~= maze.native and recordings or {}) do
        replay.move(recording, drawn)
    end
    native.write(output, drawn, recordings, route, origins, palette(options), view)
end

---@param maze mazefolio.Maze
---@param options table
---@return string
function format.render(maze, options)
    return files.capture(write, maze, options)
end

---@param maze mazefolio.Maze
---@param path string
---@param options table
function format.save(maze, path, options)
    local output <close> = system.open_output(path)
    write(output, maze, options)
    output:commit()
end

return format
