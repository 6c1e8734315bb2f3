-- Solutions that draw a picture, or follow a given route.
local mz = require "mazefolio"
local test = require "test"

local function assert_perfect(maze)
    assert(maze:survey().perfect, "the maze is not perfect")
end

-- Two discs on a triangle, in a box of 100 by 90.
local function in_heart(x, y)
    local across = math.abs(x - 50)
    return (across - 24) ^ 2 + (y - 26) ^ 2 <= 26 ^ 2 or y >= 26 and across <= math.min(42, 90 - y)
end

-- A frame round a hole that holds an island, and another island to its right.
local function in_pieces(x, y)
    local from_middle = math.max(math.abs(x - 35), math.abs(y - 45))
    return x <= 70 and (from_middle >= 22 or from_middle <= 10) or x >= 82 and y >= 30 and y <= 60
end

-- A typed mask of a shape that fills its box.
local function write_mask(name, inside)
    local lines = {}
    for row = 1, 180 do
        local line = {}
        for column = 1, 200 do
            line[column] = inside((column - 0.5) / 2, (row - 0.5) / 2) and "." or "X"
        end
        lines[row] = table.concat(line)
    end
    return test.write(name, table.concat(lines, "\n"))
end

local heart = test.write(
    "heart.svg",
    [[<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 90" width="400" height="360">
    <circle cx="26" cy="26" r="26"/><circle cx="74" cy="26" r="26"/>
    <path d="M8 26H92V48L50 90L8 48Z"/></svg>]]
)

-- The set of cells whose centres are inside a shape that is laid over the whole maze.
local function cells_within(maze, inside)
    local left, top, right, bottom = table.unpack(maze.native:grid():info().bounds)
    local scale = math.max(100 / (right - left), 90 / (bottom - top))
    local within, count = {}, 0
    for id, cell in maze:cells() do
        local x, y = cell.x - (left + right) / 2, cell.y - (top + bottom) / 2
        within[id] = inside(50 + x * scale, 45 + y * scale)
        count = count + (within[id] and 1 or 0)
    end
    return within, count
end

local function assert_draws(maze, inside, what)
    local within, count = cells_within(maze, inside)
    local solution, both = maze:solve(), 0
    for _, cell in ipairs(solution) do
        both = both + (within[cell] and 1 or 0)
    end
    assert(both >= 0.9 * count, ("%s: covers %d of %d"):format(what, both, count))
    assert(both >= 0.9 * #solution, ("%s: %d of %d inside"):format(what, both, #solution))
    assert_perfect(maze)
end

test.case("the solution fills a heart that is 60 cells across", function()
    for seed = 1, 10 do
        local maze = mz.maze { picture = heart, size = 60, seed = seed }
        test.equal(maze.native:grid():info().columns, 60)
        assert_draws(maze, in_heart, "seed " .. seed)
    end
end)

test.case("other grids draw it too", function()
    for _, grid in ipairs { "hex", "triangle", "octagon", "diagonal", "voronoi" } do
        assert_draws(mz.maze { picture = heart, grid = grid, size = 50, seed = 1 }, in_heart, grid)
    end
    local round = mz.maze { picture = heart, grid = "polar", size = 20, seed = 1 }
    assert_perfect(round)
    test.near(round:metrics().solution_share, 0.55, 0.15)
end)

test.case("separate pieces are joined and holes are left", function()
    local file = write_mask("pieces.txt", in_pieces)
    for seed = 1, 5 do
        assert_draws(mz.maze { picture = file, size = 60, seed = seed }, in_pieces, "seed " .. seed)
    end
end)

test.case("invert draws the background", function()
    local maze = mz.maze { picture = heart, size = 61, invert = true, seed = 1 }
    local on_route = {}
    for _, cell in ipairs(maze:solve()) do
        on_route[cell] = true
    end
    assert(not on_route[maze:cell_at(31, 27)], "the middle of the heart is shaded")
    assert(maze:metrics().solution_share > 0.25, "the background is not")
end)

test.case("the unsolved maze looks the same inside the picture and out", function()
    for _, algorithm in ipairs { "backtracker", "wilson", "prim:variant=cells", "binary-tree" } do
        local maze = mz.maze { picture = heart, size = 60, algorithm = algorithm, seed = 2 }
        local within = cells_within(maze, in_heart)
        local parts = { [true] = { 0, 0, 0 }, [false] = { 0, 0, 0 } }
        for id in maze:cells() do
            local links, part = maze:links(id), parts[within[id]]
            part[1] = part[1] + 1
            part[2] = part[2] + (#links == 1 and 1 or 0)
            part[3] = part[3] + (#links == 2 and links[1] + links[2] == 2 * id and 1 or 0)
        end
        local inner, outer = parts[true], parts[false]
        test.near(outer[2] / outer[1], inner[2] / inner[1], 0.05, algorithm .. " dead ends")
        test.near(outer[3] / outer[1], inner[3] / inner[1], 0.06, algorithm .. " straights")
    end
end)

test.case("a picture keeps chosen ends, takes a level, and is rebuilt by its recipe", function()
    local maze =
        mz.maze { picture = heart, size = 40, start = "top-left", goal = "40,36", seed = 1 }
    test.equal({ maze:ends() }, { 1, 40 * 36 })
    test.equal(mz.maze(maze.recipe):fingerprint(), maze:fingerprint())
    maze = mz.maze { picture = heart, difficulty = 7, seed = 1 }
    test.near(maze:metrics().exact_level, 7, 0.02)
    test.equal(mz.maze(maze.recipe):fingerprint(), maze:fingerprint())
end)

test.case("what a picture cannot go with is refused", function()
    local thin = write_mask("thin.txt", function(x, y)
        return x % 10 < 5 and y % 10 < 5
    end)
    for part, options in pairs {
        weave = { weave = 0.5 },
        floors = { size = "20x20x2" },
        limit = { size = 2000 },
        shorter = { apply = "braid" },
        ["use one of them"] = { route = { 1, 2 } },
        ["too fine"] = { picture = thin, size = 19 },
    } do
        options.picture, options.seed = options.picture or heart, 1
        test.raises(function()
            mz.maze(options)
        end, part)
    end
end)

test.case("a route is the solution, by number or by column and row", function()
    for _, algorithm in ipairs { "backtracker", "kruskal", "eller", "division", "wilson" } do
        local route = { { 3, 1 }, { 3, 2 }, 8, 7, { 1, 3 }, 14, 15, 16, 17, { 5, 4 } }
        local maze = mz.maze { size = 6, route = route, algorithm = algorithm, seed = 1 }
        test.equal(maze:solve(), { 3, 9, 8, 7, 13, 14, 15, 16, 17, 23 })
        assert_perfect(maze)
        test.equal(mz.maze(maze.recipe):fingerprint(), maze:fingerprint())
    end
    local climb =
        mz.maze { size = "3x3x2", route = { { 1, 1 }, { 1, 1, 2 }, { 2, 1, 2 } }, seed = 1 }
    test.equal(climb:solve(), { 1, 10, 11 })
end)

test.case("a route stays while its decisions are tuned", function()
    local route = {}
    for column = 1, 20 do
        route[column] = { column, 10 }
    end
    local maze = mz.maze { size = 20, route = route, decisions = 9, seed = 1 }
    test.equal({ #maze:solve(), maze:metrics().decisions }, { 20, 9 })
end)

test.case("a bad route is refused, with the place of the fault", function()
    for part, route in pairs {
        ["route[2], cell 3, is not a neighbour"] = { 1, 3 },
        ["route[3], { 1, 1 }, repeats route[1]"] = { 1, 2, { 1, 1 } },
        ["route[2], { 7, 1 }, is not on the grid"] = { { 6, 1 }, { 7, 1 } },
        ["route[1], cell 99, is not on the grid"] = { 99, 1 },
        ["at least two cells"] = { 1 },
        ["route[2]"] = { 1, "two" },
        ["{ column, row }"] = { 1, { 2 } },
    } do
        test.raises(function()
            mz.maze { size = 6, route = route }
        end, part)
    end
    test.raises(function()
        mz.maze { size = 6, route = { 1, 2 }, goal = "center" }
    end, "leave out goal")
end)
