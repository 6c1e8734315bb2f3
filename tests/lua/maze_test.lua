local mz = require "mazefolio"
local test = require "test"

local GRIDS = { "square", "hex", "triangle", "polar", "octagon", "diagonal" }

local function place(maze, id)
    local cell = maze:cell(id)
    return { cell.column, cell.row }
end

-- The middle of the opening at the start (1) or the goal (2), or nil.
local function opening(maze, which)
    local ends = { maze.native:ends() }
    local side = maze:grid():sides(ends[which])[ends[which + 2]]
    assert(not side or side.outer)
    return side and { (side.from[1] + side.to[1]) / 2, (side.from[2] + side.to[2]) / 2 }
end

test.case("the smallest mazes are perfect, with two different openings", function()
    for _, grid in ipairs(GRIDS) do
        for _, size in ipairs { "1x1", "1x7", "7x1", "2x2" } do
            local maze = mz.maze { grid = grid, size = size, seed = 1 }
            assert(maze:survey().perfect, grid .. size)
            test.equal(#maze:passages(), maze:cell_count() - 1)
            local start, goal, start_side, goal_side = maze.native:ends()
            assert(
                start_side and (start ~= goal or maze:cell_count() == 1 and start_side ~= goal_side)
            )
        end
    end
end)

test.case("default ends open opposite corners, and a polar maze ends at its centre", function()
    local maze = mz.maze { size = "9x5", seed = 1 }
    test.equal({ opening(maze, 1), opening(maze, 2) }, { { 0.5, 0 }, { 8.5, 5 } })
    local round = mz.maze { grid = "circular", size = 6, seed = 1 }
    test.equal(select(2, round:ends()), 1)
    test.near(opening(round, 1)[1], 0, 1e-9)
    test.near(opening(round, 1)[2], -6 * math.cos(math.pi / 24), 1e-9)
    test.equal(opening(round, 2), nil)
end)

test.case("ends go where they are asked", function()
    local wanted = {
        ["top-right"] = { 9, 1 },
        top = { 5, 1 },
        left = { 1, 3 },
        RIGHT = { 9, 3 },
        bottom = { 5, 5 },
        bottom_left = { 1, 5 },
        centre = { 5, 3 },
        ["2,4"] = { 2, 4 },
    }
    for name, at in pairs(wanted) do
        local maze = mz.maze { size = "9x5", seed = 1, start = name }
        test.equal(place(maze, (maze:ends())), at, name)
    end
    local maze = mz.maze { size = "9x5", seed = 1, start = "bottom-right" }
    test.equal(place(maze, select(2, maze:ends())), { 1, 1 })
    test.equal(opening(mz.maze { size = "9x5", start = "left" }, 1), { 0, 2.5 })
    test.raises(function()
        mz.maze { size = 5, start = "6,1" }
    end, "outside the grid of 5 columns")
    test.raises(function()
        mz.maze { size = 5, start = { 2, 2 }, goal = "2,2" }
    end, "the same cell")
end)

test.case("the farthest goal is the border cell with the longest walk", function()
    local maze = mz.maze { size = 12, seed = 4, goal = "farthest" }
    local distances, longest = maze:distances(), 0
    for id in maze:cells() do
        longest = #maze:neighbors(id) < 4 and math.max(longest, distances[id]) or longest
    end
    test.equal(#maze:solve(), longest + 1)
end)

test.case("floors run from the first to the last", function()
    local maze = mz.maze { size = "4x4x3x2", seed = 1 }
    local start, goal = maze:ends()
    test.equal({ maze:cell(start).floor, maze:cell(goal).floor, maze:cell_count() }, { 1, 6, 96 })
    test.equal(maze:cell_at(4, 4, 6), goal)
end)

test.case("a script reads, opens and closes passages", function()
    local maze = mz.grid({ size = "3x2" }):blank()
    test.equal(maze:solve(), nil)
    for _, pair in ipairs { { 1, 2 }, { 2, 5 }, { 5, 6 }, { 2, 3 } } do
        maze:open(pair[1], pair[2])
    end
    test.equal(maze:solve(), { 1, 2, 5, 6 })
    test.equal(maze:distances(), { 0, 1, 2, false, 2, 3 })
    test.equal(
        maze:survey(),
        { passages = 4, solid = 1, pieces = 1, loops = 0, solvable = true, perfect = false }
    )
    maze:close(3, 2)
    test.equal({ maze:is_open(2, 3), maze:is_open(5, 2), #maze:walls() }, { false, true, 4 })
    test.raises(function()
        maze:open(1, 6)
    end, "cells 1 and 6 are not neighbours")
end)

test.case("pinned passages survive a generator and cannot be closed", function()
    local blank = mz.grid({ size = 6 }):blank { seed = 2 }
    for column = 1, 5 do
        blank:pin(blank:cell_at(column, 3), blank:cell_at(column + 1, 3))
    end
    local maze = blank:generate "wilson"
    assert(maze:survey().perfect)
    test.equal(#maze:route(13, 18), 6)
    test.equal(#blank:passages(), 5)
    test.raises(function()
        maze:close(13, 14)
    end, "pinned")
end)

test.case("generate keeps colours, items and data", function()
    local old = mz.maze { size = 6, seed = 2 }
    old:color(3, "gold")
    old:put(4, { text = "A" })
    old.data.depth = { 5, 6 }
    local new = old:generate "kruskal"
    assert(new:fingerprint() ~= old:fingerprint())
    test.equal({ new.colors[3], new:items()[1].text, new.data.depth }, { "#ffd700", "A", { 5, 6 } })
end)

test.case("a grid's bounds are two corners", function()
    local bounds = mz.grid({ grid = "polar", size = 3 }):info().bounds
    for index, wanted in ipairs { -3, -3, 3, 3 } do
        test.near(bounds[index], wanted, 1e-9)
    end
end)

test.case("apply returns a new maze whose recipe makes it again", function()
    local maze = mz.maze { grid = "hex", size = 9, seed = "a b" }
    local before = maze:fingerprint()
    local changed = maze:apply("braid", { share = 0.5 }):apply "loops:count=2"
    test.equal(maze:fingerprint(), before)
    assert(changed:fingerprint() ~= before)
    test.equal(mz.maze(changed.recipe):fingerprint(), changed:fingerprint())
end)

test.case("a recipe that no longer tells all says so", function()
    local maze = mz.maze({ size = 4, seed = 1 }):apply(function(copy)
        copy:open(table.unpack(copy:walls()[1]))
    end)
    test.equal(maze:survey().loops, 1)
    test.raises(function()
        mz.maze(maze.recipe)
    end, "save the maze as JSON")
    test.raises(function()
        mz.maze { revision = { backtracker = 99 } }
    end, "revision 99 of backtracker")
end)

test.case("7 and '7' are one seed, and a missing seed is recorded", function()
    test.equal(mz.maze({ seed = 7 }):fingerprint(), mz.maze({ seed = "7" }):fingerprint())
    assert(mz.maze({ seed = "07" }):fingerprint() ~= mz.maze({ seed = 7 }):fingerprint())
    local maze = mz.maze()
    test.equal(mz.maze({ seed = maze.recipe.seed }):fingerprint(), maze:fingerprint())
end)

test.case("a size is chosen to fill the paper", function()
    for _, grid in ipairs { "square", "hex", "triangle", "octagon", "diagonal" } do
        local bounds = mz.maze({ grid = grid, fit = { 300, 600 } }):grid():info().bounds
        test.near((bounds[4] - bounds[2]) / (bounds[3] - bounds[1]), 2, 0.1, grid)
    end
end)

test.case("selected cells and bare graphs make mazes", function()
    local grid = mz.grid({ size = 5 }):select(function(cell)
        return cell.column ~= 3 or cell.row ~= 3
    end)
    test.equal(#mz.maze({ grid = grid }):passages(), 23)
    test.raises(function()
        mz.maze { grid = grid, start = "3,3" }
    end, "masked out")
    local graph = mz.grid { nodes = 3, edges = { { 1, 2 }, { 2, 1 }, { 2, 3 } } }
    test.equal(#mz.maze({ grid = graph, start = 1, goal = 3 }):solve(), 3)
end)

test.case("many mazes are the same on any number of threads", function()
    local list = {}
    for index = 1, 12 do
        list[index] = { grid = GRIDS[index % 6 + 1], size = 8, seed = index, apply = "braid" }
    end
    local one, many = mz.mazes(list, { threads = 1 }), mz.mazes(list, { threads = 5 })
    for index = 1, 12 do
        test.equal(many[index]:fingerprint(), one[index]:fingerprint())
        test.equal(many[index].recipe, one[index].recipe)
    end
    list[9].size, list[4].grid = 0, "hexx"
    test.raises(function()
        mz.mazes(list, { threads = 5 })
    end, "maze_test.lua:", "maze 4: unknown grid")
end)

test.case("random numbers follow from the seed and cover their range", function()
    local random, seen = mz.random "dice", {}
    for _ = 1, 200 do
        seen[random:integer(6)] = true
    end
    test.equal(seen, { true, true, true, true, true, true })
    test.equal(mz.random(3):shuffle { 1, 2, 3, 4, 5 }, mz.random("3"):shuffle { 1, 2, 3, 4, 5 })
end)

test.case("errors name the key and point at the script's line", function()
    local line = debug.getinfo(1, "l").currentline + 2
    test.raises(function()
        mz.maze { algoritm = "prim" }
    end, "maze_test.lua:" .. line .. ":", "did you mean 'algorithm'")
    local maze = mz.maze { size = 3 }
    test.raises(function()
        maze.passages()
    end, "maze_test.lua:", "with a colon")
    test.raises(function()
        maze:links(10)
    end, "maze_test.lua:", "from 1 to 9")
end)

test.case("a plugin is named in the same ways everywhere", function()
    local maze = mz.maze { size = 8, seed = 1 }
    local braided = maze:apply("braid:share=0.5"):passages()
    test.equal(maze:apply({ "braid", share = 0.5 }):passages(), braided)
    test.equal(
        maze:generate({ "prim", variant = "cells" }):passages(),
        maze:generate("prim", { variant = "cells" }):passages()
    )
    test.equal(maze:solve { "astar" }, maze:solve())
    test.equal(#mz.stream({ algorithm = { "sidewinder" }, width = 3 }):read(), 7)
    local function by_function(copy)
        return copy:apply "braid:share=0.5"
    end
    test.equal(maze:apply(by_function):passages(), braided)
    local wrong = {
        ["share = 0.2"] = { "braid", { share = 0.5 } },
        ["maze:apply"] = by_function,
        ["several transforms"] = "braid,loops",
    }
    for advice, apply in pairs(wrong) do
        test.raises(function()
            mz.maze { apply = apply }
        end, advice)
    end
end)

test.case("a slip in a call is told at the script's line", function()
    local random = mz.random(1)
    local slips = {
        { "with a colon", random.integer, 6 },
        { "from 6 to 1", random.integer, random, 6, 1 },
        { "must be a list", random.shuffle, random },
        { "with a dot", mz.maze, mz, { size = 3 } },
    }
    for _, slip in ipairs(slips) do
        test.raises(function()
            slip[2](table.unpack(slip, 3))
        end, "maze_test.lua:", slip[1])
    end
end)

test.case("a cell takes any colour of CSS", function()
    local maze = mz.maze { size = 2 }
    maze:color(1, "Steel Blue")
    test.equal(maze.colors, { "#4682b4" })
    test.raises(function()
        maze:color(1, "stealblue")
    end, "#336699", "did you mean 'steelblue'")
end)

test.case("a tile is where its cell is, on every floor", function()
    for _, grid in ipairs(GRIDS) do
        local weave = grid == "square" and 1 or nil
        local maze = mz.maze { grid = grid, size = "5x4x2x2", weave = weave, seed = 1 }
        for id, tile in ipairs(maze:tiles()) do
            local cell = maze:cell(id)
            test.equal({ tile.column, tile.row, tile.floor }, { cell.column, cell.row, cell.floor })
        end
    end
end)

test.case("a maze keeps its own copy of the data that it is given", function()
    local heights = { 1, 2, 3, 4 }
    local maze = mz.maze { size = 2, data = { heights = heights } }
    heights[1] = 9
    test.equal(maze.data.heights, { 1, 2, 3, 4 })
    test.raises(function()
        maze:color(maze:cell_at(3, 3), "red")
    end, "a cell must be")
end)

test.case("a table that holds itself is an error, not an overflow", function()
    local options, data = { size = 4 }, { weights = {} }
    options.more, data.weights.more = options, data
    test.raises(function()
        mz.mazes({ options, options }, { threads = 2 })
    end, "unknown key 'more'")
    local maze = mz.maze { size = 4 }
    maze.data = data
    test.raises(function()
        maze:copy()
    end, "contains itself")
end)

test.case("data and coordinates that nothing reads are told of", function()
    local function one()
        return 1
    end
    local data = { weights = one, wieghts = one }
    local notes = test.notes(mz.maze, { algorithm = "city", size = 5, data = data })
    test.equal(#notes, 1)
    test.contains(notes[1], "'wieghts' was not read by city")
    local list =
        { { size = 2, data = { ink = { 1, 2, 3, 4 } } }, { size = 2, data = { ink = {} } } }
    test.equal(#test.notes(mz.mazes, list, { threads = 2 }), 1)

    local graph = { nodes = 2, edges = { { 1, 2 } }, centers = { { 0, 0 }, { 1, 0 } } }
    test.equal(test.notes(mz.grid, graph), {})
    graph.centers[2][3] = 5
    test.contains(test.notes(mz.grid, graph)[1], "centers")
end)

test.case("messages call things what they are", function()
    test.raises(function()
        mz.maze { grid = { "hex" } }
    end, "grid must be a name, not a table", "square, hex")
    test.raises(function()
        mz.book { title = require("mazefolio.util.json").null }
    end, "title must be text, not null")
    for grid, least in pairs { square = 3, polar = 5, octagon = 4, diagonal = 2 } do
        assert(mz.maze({ grid = grid, size = least, weave = 1 }):grid():info().crossings > 0)
        local message = test.raises(function()
            mz.maze { grid = grid, size = least - 1, weave = 1 }
        end)
        test.equal(tonumber(message:match(grid .. "%D*(%d)")), least)
    end
end)

test.case("a long list that this thread begins is the same as on one, faults too", function()
    local cores = require("mazefolio.native.system").cores()
    local list = {}
    for seed = 1, 40 * cores do
        list[seed] = { size = seed < 30 and 5 or 400, seed = seed }
    end
    local function fingerprints(given)
        local all = {}
        for index, maze in ipairs(mz.mazes(list, given)) do
            all[index] = maze:fingerprint()
        end
        return all
    end
    local last = 0
    local function progress(done, total)
        assert(done >= last and total == #list)
        last = done
    end
    test.equal(fingerprints { progress = progress }, fingerprints { threads = 1 })
    test.equal(last, #list)
    for _, bad in ipairs { #list - 1, 3 } do
        list[bad] = { grid = "sphere" }
        test.raises(fingerprints, ("maze %d: "):format(bad))
    end
end)
