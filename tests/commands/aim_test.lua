local json = require "mazefolio.json"
local mz = require "mazefolio"
local seeds = require "mazefolio.seeds"
local solver = require "solver"
local test = require "test"

test.case("--stats shows what was aimed at", function()
    local output =
        test.mazefolio { "maze", "--difficulty", 4, "--decisions", 6, "--seed", 1, "--stats" }
    assert(output:find "\ndecisions +6\n", output)
    test.near(tonumber(output:match "\nlevel +4 %((.-)%)"), 4, 0.02)
end)

test.case("a miss names the flag, and writes nothing", function()
    local words = { "maze", "--size", 10, "--solution-share", 0.05, "--seed", 1, "-o", "miss.svg" }
    test.refuses(words, 1, "--solution-share 0.05", "0.190", "a larger --size")
    assert(not test.exists(test.path "miss.svg"))
end)

test.case("corridors narrower than a pencil needs are spoken of", function()
    local function messages(paper)
        local words = { "maze", "--difficulty", 10, "--paper", paper, "--seed", 1, "-o", "a.json" }
        return select(2, test.mazefolio(words))
    end
    assert(not messages("letter"):find "pencil", "level 10 must fit a letter page")
    test.contains(messages "6x9in", "a pencil needs 2.5")
end)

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
