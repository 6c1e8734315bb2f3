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
