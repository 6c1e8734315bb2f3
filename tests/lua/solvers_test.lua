local core = require "mazefolio.native.core"
local grids = require "mazefolio.make.conformance.grids"
local mazes = require "mazefolio.make.conformance.mazes"
local mz = require "mazefolio"
local plugins = require "mazefolio.make.plugins"
local sketch = require "sketch"
local test = require "test"

local GRIDS = { "square", "hex", "triangle", "polar", "octagon", "diagonal", "voronoi" }

local function solve(native, text)
    return plugins.run(native, plugins.choose(text), { seed = 1 }).route
end

test.case("all solvers agree on the one route of a perfect maze, on every grid", function()
    for _, grid in ipairs(grids.list()) do
        local maze = mazes.samples(grid.blank)[1].native
        for _, solver in ipairs(maze:survey().loops == 0 and plugins.list "solver" or {}) do
            test.equal(solve(maze, solver.name), maze:route(maze:ends()), solver.name .. grid.name)
        end
    end
end)

test.case("all solvers end, with no route, when the goal is walled off behind loops", function()
    local maze = sketch.maze { "o-o-o o", "| | | |", "o-o-o o", "|   | |", "o-o-o o" }
    for _, solver in ipairs(plugins.list "solver") do
        test.equal(solve(maze, solver.name), nil, solver.name)
    end
end)

test.case("astar is shortest between any ends, however long or short the steps", function()
    local ends = { "top-left", "bottom-right", "center", "left", "top", "bottom-left" }
    for _, options in ipairs {
        { grid = "square", size = 14 },
        { grid = "hex", size = 14 },
        { grid = "triangle", size = 16 },
        { grid = "polar", size = 9 },
        { grid = "octagon", size = 12 },
        { grid = "diagonal", size = 10 },
        { grid = "voronoi", size = 12 },
        { grid = "square", size = 14, weave = 1 },
        { grid = "square", size = "4x4x3x3" },
    } do
        for seed = 1, 12 do
            options.seed, options.start, options.goal =
                seed, ends[seed % 6 + 1], ends[(seed + 1) % 6 + 1]
            local maze = mz.maze(options):apply("loops", { count = 4 * seed }).native
            test.equal(#solve(maze, "astar"), #maze:route(maze:ends()), options.grid .. seed)
        end
    end
end)

test.case("astar takes a long edge that first leads away from the goal", function()
    local centers = { { 1, 0 }, { 0, 0 }, { 2, 0 }, { 3, 0 }, { 4, 0 }, { 5, 0 } }
    local edges = { { 1, 2 }, { 2, 6 }, { 1, 3 }, { 3, 4 }, { 4, 5 }, { 5, 6 } }
    local maze = core.graph(6, edges, centers):blank()
    for _, edge in ipairs(edges) do
        maze:open(edge[1], edge[2])
    end
    test.equal(solve(maze, "astar"), { 1, 2, 6 })
end)

test.case("each hand keeps to its own side of an island", function()
    local maze = sketch.maze { "o-o-o-o", "  |   |", "o o o o", "  |   |", "o o-o-o" }
    test.equal(solve(maze, "wall-follower:hand=left"), { 1, 2, 3, 4, 8, 12 })
    test.equal(solve(maze, "wall-follower:hand=right"), { 1, 2, 6, 10, 11, 12 })
end)

test.case("the wall follower solves every flat maze with both ends on the border", function()
    for _, grid in ipairs(GRIDS) do
        for seed = 1, 8 do
            local options = { grid = grid, size = 10, seed = seed, start = "top", goal = "bottom" }
            local maze = mz.maze(options):apply("braid", { share = 1 }):apply("rooms").native
            assert(solve(maze, "wall-follower:hand=left"), grid .. seed)
            assert(solve(maze, "wall-follower:hand=right"), grid .. seed)
        end
    end
end)

test.case("the wall follower gives up on a goal in the middle of a room", function()
    local maze = mz.maze({ size = 7, seed = 1, goal = "center", apply = "loops:count=36" }).native
    test.equal(solve(maze, "wall-follower"), nil)
    test.equal(#solve(maze, "dead-end-filler"), 7)
end)

test.case("dijkstra finds the least total weight, of cells or of edges", function()
    for seed, grid in ipairs(GRIDS) do
        local maze = mz.maze { grid = grid, size = 8, seed = seed, apply = "loops:count=15" }
        local random, by_cell, by_edge, of_edge = mz.random(seed), {}, {}, {}
        for cell = 1, maze:cell_count() do
            by_cell[cell], of_edge[cell] = random:integer(0, 20) / 4, {}
        end
        for index, pair in ipairs(maze:passages()) do
            local a, b, weight = pair[1], pair[2], random:integer(0, 20) / 4
            by_edge[index], of_edge[a][b], of_edge[b][a] = { a, b, weight }, weight, weight
        end
        test.equal(#maze:solve "dijkstra", #maze:solve(), "with no weights")

        for _, weights in ipairs { by_cell, by_edge } do
            local function cost(from, to)
                return weights == by_cell and by_cell[to] or of_edge[from][to]
            end
            -- Bellman and Ford's method.
            local start, goal = maze:ends()
            local least, changed = { [start] = 0 }, true
            while changed do
                changed = false
                for from = 1, maze:cell_count() do
                    for _, to in ipairs(least[from] and maze:links(from) or {}) do
                        if least[from] + cost(from, to) < (least[to] or math.huge) then
                            least[to], changed = least[from] + cost(from, to), true
                        end
                    end
                end
            end
            maze.data.weights = weights
            local route, total = maze:solve "dijkstra", 0
            for index = 2, #route do
                total = total + cost(route[index - 1], route[index])
            end
            test.equal(total, least[goal], grid)
        end
    end
end)

test.case("dijkstra refuses a negative weight, and its weights count as read", function()
    local function given(weight)
        local function weights()
            return weight
        end
        return { size = 4, solver = "dijkstra", data = { weights = weights } }
    end
    test.equal(test.notes(mz.maze, given(1)), {})
    test.raises(function()
        mz.maze(given(-1)):solve "dijkstra"
    end, "no number below 0")
end)

test.case("tremaux guesses at forks, so its route among loops follows the maze's seed", function()
    local room, routes = mz.maze { size = 6, seed = 1, apply = "loops:count=25" }, {}
    for seed = 1, 5 do
        room.recipe.seed = seed
        test.equal(room:solve "tremaux", room:solve "tremaux")
        routes[seed] = #room:solve "tremaux"
    end
    test.equal(routes, { 19, 19, 17, 17, 17 })
end)
