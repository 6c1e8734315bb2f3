local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local seeds = require "mazefolio.util.seeds"
local solver = require "solver"
local test = require "test"

test.case("a book from 1 to 10 rises steadily, and a simulated solver agrees", function()
    test.succeeds(
        test.quote(test.program)
            .. " book --count 100 --difficulty 1-10 --grid square,hex,polar,triangle --seed 1"
            .. " --algorithm backtracker,wilson,prim,hunt-and-kill,kruskal -o book.json"
    )
    local efforts, footsteps, random = {}, {}, seeds.random(1)
    for number, puzzle in ipairs(json.read(test.path "book.json").puzzles) do
        efforts[number] = puzzle.maze.metrics.effort
        assert(efforts[number] >= 0.97 * (efforts[number - 1] or 0), "it falls at " .. number)
        footsteps[number] = solver.footsteps(mz.maze(puzzle.maze.recipe), 10, random)
    end
    test.equal(#efforts, 100)
    test.near(efforts[1], 40, 0.5)
    test.near(efforts[100], 20480, 256)
    local correlation = solver.rank_correlation(efforts, footsteps)
    print(("rank correlation %.3f"):format(correlation))
    assert(correlation >= 0.9)
end)

test.case("two mazes of a long book never differ the wrong way by 3%, even at level 1", function()
    local grids = { "square", "hex", "polar", "triangle", "octagon", "diagonal" }
    local algorithms = { "backtracker", "wilson", "prim", "eller", "sidewinder" }
    local before = 0
    for number = 0, 600 do
        local effort = mz.maze({
            difficulty = 1 + number / 600,
            grid = grids[number % #grids + 1],
            algorithm = algorithms[number % #algorithms + 1],
            seed = number,
        })
            :metrics().effort
        assert(effort >= 0.97 * before, "it falls at " .. number)
        before = effort
    end
end)

test.case("a large maze is given a long solution", function()
    test.near(
        mz.maze({ size = 300, solution_share = 0.4, seed = 1 }):metrics().solution_share,
        0.4,
        0.005
    )
end)

test.case("100 million cells are measured within 1.5 GB", function()
    local line = "ulimit -v 1464843 && %s maze --size 10000 --seed 1 --stats"
    local output = test.succeeds(line:format(test.quote(test.program)))
    test.near(tonumber(output:match "dead ends +(%d+)") / 1e8, 0.1, 0.002)
    test.contains(output, "effort")
end)

test.case("a maze too large for the budget still gets half its cells on the solution", function()
    local maze = mz.maze { size = 600, solution_share = 0.5, seed = 1 }
    test.near(maze:metrics().solution_share, 0.5, 0.005)
    assert(maze:survey().perfect)
end)
