local mz = require "mazefolio"
local test = require "test"

local function assert_perfect(maze)
    local survey = maze.native:survey()
    test.equal({ survey.pieces, survey.loops, survey.solid }, { 1, 0, 0 }, "pieces, loops, solid")
end

local function assert_level(maze, level, what)
    local wanted = 40 * 2 ^ (level - 1)
    test.near(maze:metrics().effort, wanted, wanted * 0.013, what)
end

local function assert_rebuilds(maze)
    test.equal(mz.maze(maze.recipe).native:fingerprint(), maze.native:fingerprint(), "rebuilt")
end

for grid, size in pairs { square = "30x30", hex = "30x30", triangle = "30x30", polar = "16" } do
    test.case("shares and decisions are met on the " .. grid .. " grid", function()
        for seed = 1, 20 do
            for _, share in ipairs { 0.15, 0.3, 0.5 } do
                local maze =
                    mz.maze { grid = grid, size = size, seed = seed, solution_share = share }
                local metrics = maze:metrics()
                test.near(#maze:solve() / metrics.cells, share, 0.01, "seed " .. seed)
                assert(metrics.decisions >= 5, "the solution is one long corridor")
                assert_perfect(maze)
            end
            for _, decisions in ipairs { 8, 30 } do
                local maze =
                    mz.maze { grid = grid, size = size, seed = seed, decisions = decisions }
                test.equal(maze:metrics().decisions, decisions, "seed " .. seed)
                assert_perfect(maze)
            end
        end
    end)
end

test.case("a share and decisions are met together", function()
    for seed = 1, 20 do
        local maze = mz.maze { size = "30x30", seed = seed, solution_share = 0.25, decisions = 40 }
        test.near(#maze:solve() / 900, 0.25, 0.01)
        test.equal(maze:metrics().decisions, 40)
    end
end)

test.case("all three aims are met together, with no size given", function()
    local maze = mz.maze { seed = 3, difficulty = 6, solution_share = 0.3, decisions = 15 }
    assert_level(maze, 6)
    test.near(maze:metrics().solution_share, 0.3, 0.01)
    test.equal(maze:metrics().decisions, 15)
    assert_rebuilds(maze)
end)

test.case("a level means the same on every grid, from both ends", function()
    for _, grid in ipairs { "square", "hex", "triangle", "polar", "octagon", "diagonal" } do
        for _, algorithm in ipairs { "backtracker", "wilson", "prim:variant=cells", "division" } do
            for _, level in ipairs { 1, 1.09, 2.5, 6 } do
                local maze =
                    mz.maze { grid = grid, algorithm = algorithm, difficulty = level, seed = 1 }
                local metrics = maze:metrics()
                assert_level(maze, level, ("%s %s %s"):format(grid, algorithm, level))
                local least = 0.987 * 40 * 2 ^ (level - 1)
                assert(metrics.effort_from_start >= least and metrics.effort_from_goal >= least)
                assert(metrics.decisions >= 1, "a puzzle needs a decision")
                assert_perfect(maze)
                assert_rebuilds(maze)
            end
        end
    end
end)

test.case("one level gives different mazes of one size", function()
    local seen, sizes = {}, {}
    for seed = 1, 30 do
        local maze = mz.maze { difficulty = 4, seed = seed }
        assert_level(maze, 4)
        assert(not seen[maze.native:fingerprint()], "two seeds gave one maze")
        seen[maze.native:fingerprint()] = true
        sizes[seed] = maze.recipe.size
        test.equal(sizes[seed], sizes[1])
    end
end)

test.case("the chosen size has the proportions of the space", function()
    local info = mz.maze({ difficulty = 6, fit = { 600, 300 }, seed = 1 }).native:grid():info()
    test.near(info.columns / info.rows, 2, 0.2)
end)

test.case("a tuned maze keeps its algorithm's texture", function()
    for _, algorithm in ipairs { "backtracker", "wilson", "prim:variant=cells", "sidewinder" } do
        local plain = mz.maze({ algorithm = algorithm, size = 40, seed = 5 }):metrics()
        local tuned = mz.maze({ algorithm = algorithm, size = 40, seed = 5, solution_share = 0.2 })
            :metrics()
        test.near(tuned.dead_ends, plain.dead_ends, 0.035 * 1600, algorithm)
        test.near(tuned.straights, plain.straights, 0.035 * 1600, algorithm)
    end
end)

test.case("crossings, floors, outlines and chosen ends are tuned", function()
    for _, options in ipairs {
        { weave = 0.8 },
        { size = "8x8x3" },
        { shape = "heart" },
        { shape = "star", grid = "hex" },
        { grid = "voronoi" },
        { goal = "farthest" },
        { start = "left", goal = "center" },
    } do
        options.seed, options.difficulty = 2, 5
        local maze = mz.maze(options)
        assert_level(maze, 5)
        assert_perfect(maze)
        assert_rebuilds(maze)
        assert(maze:verify())
    end
end)

test.case("an aim holds for the maze as it is after its transforms", function()
    for _, apply in ipairs { "braid:share=1", "loops:count=5", "sparsify:share=0.2", "rooms" } do
        local maze = mz.maze { difficulty = 5, apply = apply, seed = 4 }
        assert_level(maze, 5, apply)
        assert_rebuilds(maze)
    end
    local braided = mz.maze { size = 20, decisions = 12, apply = "braid:share=1", seed = 4 }
    test.equal(braided:metrics().decisions, 12)
    assert(braided.native:survey().loops > 20, "the loops were lost")
end)

test.case("a miss is an error that gives the nearest value", function()
    local message = test.raises(function()
        mz.maze { size = 6, difficulty = 9, seed = 1 }
    end, "difficulty 9", "36 cells", "larger")
    test.near(tonumber(message:match "level (%d%.%d+)"), 2.7, 0.5)
    test.raises(function()
        mz.maze { size = 10, solution_share = 0.05, seed = 1 }
    end, "solution_share 0.05", "a share of 0.190")
    test.raises(function()
        mz.maze { size = 5, decisions = 30, seed = 1 }
    end, "decisions 30", "nearest")
    test.raises(function()
        mz.maze { size = 1, difficulty = 1, seed = 1 }
    end, "difficulty 1")
    test.raises(function()
        mz.maze { algorithm = "labyrinth", size = 9, decisions = 3, seed = 1 }
    end, "0 decisions")
end)

test.case("a level that needs corridors too narrow to draw in is refused", function()
    test.raises(function()
        mz.maze { difficulty = 10, fit = { 120, 120 }, seed = 1 }
    end, "difficulty 10", "mm", "up to about level")
end)

test.case("aims out of range are refused", function()
    for key, value in pairs { difficulty = 11, solution_share = 30, decisions = -1 } do
        test.raises(function()
            mz.maze { [key] = value }
        end, key)
    end
end)

test.case("a recipe gives the maze that it gave in the first release", function()
    for _, case in ipairs {
        { { difficulty = 5 }, "15x20", "a3c72a9928d89023" },
        { { difficulty = 9.3, grid = "polar", narrow = true }, "37", "447cc64c8dc72e3d" },
        {
            { difficulty = 3.5, grid = "triangle", algorithm = "wilson" },
            "17x14",
            "8cb8d3a14d61ed82",
        },
        {
            { size = 20, grid = "hex", solution_share = 0.4, decisions = 12 },
            "20",
            "1214fef039028548",
        },
        { { difficulty = 4, apply = "braid" }, "11x15", "0075381bb78b5e63" },
    } do
        case[1].seed = 1
        local maze = mz.maze(case[1])
        test.equal({ maze.recipe.size, maze:fingerprint() }, { case[2], case[3] })
    end
end)
