-- A seeded sweep of books. MAZEFOLIO_BOOKS sets how many are tried.
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local test = require "test"

local function finish(options)
    local what, path = json.encode(options), test.path "book.json"
    local ok, notes = pcall(test.notes, function()
        mz.book(options):save(path)
    end)
    assert(ok, ("%s: %s"):format(what, notes))
    local puzzles, off = json.read(path).puzzles, 0
    test.equal(#puzzles, options.count, what)
    for _, puzzle in ipairs(puzzles) do
        local asked, level = puzzle.order.difficulty, puzzle.maze.metrics.exact_level
        assert(puzzle.maze.metrics.solution_length > 1, what)
        if asked then
            test.near(puzzle.level, math.max(1, level), 0.52, what)
            off = off + (math.abs(level - asked) > 0.255 and 1 or 0)
        end
    end
    local told = select(2, table.concat(notes):gsub("the nearest that could be found", ""))
    assert(told <= 1 and (off == 0 or told == 1), what)
    return off
end

test.case("books of small mazes finish on level, whatever the seed", function()
    local grids = "square,hex,polar"
    local rising = { count = 100, difficulty = "1-10", grid = grids, printer = "kdp", seed = 18 }
    test.equal(finish(rising), 0)
    test.equal(finish { count = 10, text = "MAZE", difficulty = "3-7", seed = 1 }, 0)
    for seed = 1, 13 do
        test.equal(finish { count = 72, difficulty = 1, seed = seed }, 0)
        test.equal(
            finish { count = 100, theme = "children", trim = "6x9", per_page = 4, seed = seed },
            0
        )
    end
    for seed = 1, 4 do
        test.equal(finish { count = 50, algorithm = "city", difficulty = "4-7", seed = seed }, 0)
    end
end)

test.case("random books finish, and print true levels", function()
    local random = mz.random "books"
    local function pick(list)
        return list[random:integer(#list)] or nil
    end
    local mask = test.write("frame.txt", "........\n...XX...\n...XX...\n........\n")
    for seed = 1, tonumber(os.getenv "MAZEFOLIO_BOOKS" or 60) do
        local options = { seed = seed, count = random:integer(2, 12) }
        options.theme = pick { "classic", "children", "minimal" }
        options.trim = pick { "8.5x11", "6x9", "a4" }
        options.per_page = pick { 1, 1, 2, 4 }
        options.grid = pick { "square", "hex", "polar", "triangle", "octagon", "square,polar" }
        options.algorithm =
            pick { false, false, "wilson", "prim", "city", "sidewinder", "division,eller" }
        local first = random:integer(10, 30) / 10
        options.difficulty = pick { false, first, { first, first + 2 } }
        local twist = random:integer(8)
        options.shape = twist == 1 and pick { "heart", "star", "ring" } or nil
        options.mask = twist == 2 and mask or nil
        options.apply = twist == 3 and pick { "braid", "loops", "rooms" } or nil
        local can_weave = options.algorithm ~= "city" and not options.grid:find "^[ht]"
        options.weave = twist == 4 and can_weave and 0.5 or nil
        finish(options)
    end
end)

test.case("each series passes a press's preflight at any trim", function()
    local trims = { "8.5x11", "6x9", "5.5x8.5", "8.5x8.5" }
    for index, series in ipairs { "variety", "logic", "large-print" } do
        for seed = 1, 2 do
            local options = { series = series, count = 30, seed = seed, footer = "The Maze Shop" }
            options.printer, options.trim = seed == 1 and "kdp" or "lulu", trims[index + seed - 1]
            local files = { test.path "book.pdf", cover = test.path "cover.pdf" }
            local ok, notes = pcall(test.notes, mz.write_book, files, options)
            assert(ok, ("%s: %s"):format(json.encode(options), notes))
            test.equal(#notes, 1, table.concat(notes, "\n"))
        end
    end
end)
