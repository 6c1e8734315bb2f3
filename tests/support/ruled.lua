-- Mazes with rules that are set by hand, so that drawing is tested apart from making.
local items = require "mazefolio.model.items"
local mz = require "mazefolio"

local ruled = {}

local function with_rule(maze, rule)
    rule.name, rule.title = "by-hand", "By hand"
    rule.instruction = rule.instruction or "Find the way from the start to the finish."
    maze.rule = rule
    return maze
end

-- The route through some cells in turn.
function ruled.via(maze, stops)
    local route = { stops[1] }
    for index = 2, #stops do
        local part = maze:route(stops[index - 1], stops[index])
        table.move(part, 2, #part, #route + 1, route)
    end
    return route
end

-- The answer visits dead ends, taken evenly from all of them, and so doubles back many times.
function ruled.errands(options, count)
    local maze, ends = mz.maze(options), {}
    local start, goal = maze:ends()
    for cell = 1, maze:cell_count() do
        ends[#ends + 1] = #maze:links(cell) == 1 and cell ~= start and cell ~= goal and cell or nil
    end
    local stops = { start }
    for index = 1, count do
        stops[index + 1] = ends[index * #ends // (count + 1) + 1]
    end
    stops[#stops + 1] = goal
    return with_rule(maze, { solution = ruled.via(maze, stops) }), stops
end

-- The same, with a key at each of those and locks on the direct way.
function ruled.keys(options, count)
    local maze, stops = ruled.errands(options, count)
    local direct = maze:route(maze:ends())
    for index = 1, count do
        local step, shape = index * #direct // (count + 1), items.SHAPES[index]
        maze:put(stops[index + 1], { sign = "key", shape = shape })
        maze:put({ direct[step], direct[step + 1] }, { sign = "lock", shape = shape })
    end
    return maze
end

-- An open board with a number in every cell. With `landings` its answer leaps.
function ruled.board(options, landings)
    local maze = mz.maze(options)
    local route = maze:solve()
    for _, wall in ipairs(maze:walls()) do
        maze:open(wall[1], wall[2])
    end
    for cell = 1, maze:cell_count() do
        maze:put(cell, { text = cell * 7 % (landings and 5 or 19) + 1 })
    end
    return with_rule(maze, { board = true, leaps = landings ~= nil, solution = landings or route })
end

-- Some cells are offered as entrances, and the start is one of them.
function ruled.entrances(options, cells)
    local maze = mz.maze(options)
    for _, cell in ipairs(cells) do
        maze.native:add_entrance(cell)
    end
    return with_rule(maze, { solution = maze:solve() })
end

return ruled
