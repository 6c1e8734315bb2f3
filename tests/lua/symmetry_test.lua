-- Mazes that repeat, judged by their walls on the page.
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local options = require "mazefolio.util.options"
local test = require "test"

local KINDS = {
    { symmetry = 2, size = "10x7" },
    { symmetry = 2, grid = "hex", size = "9x8" },
    { symmetry = 4, size = 11 },
    { symmetry = 4, size = 12 },
    { symmetry = 4, grid = "octagon", size = 9 },
    { symmetry = 4, grid = "diagonal", size = 6 },
    { symmetry = 4, shape = "circle", size = 14 },
    { symmetry = 4, size = 13, weave = 1 },
    { symmetry = 3, shape = "triangle", side = 11 },
    { symmetry = 6, side = 7 },
    { symmetry = 6, side = 8, grid = "hex-flat", weave = 1 },
    { symmetry = 6, grid = "triangle", size = 20 },
    { symmetry = 5, size = 7 },
    { symmetry = 5, shape = "star", size = 12 },
    { symmetry = 12, center = 3, size = 9, weave = 0.8 },
    { symmetry = 3, sides = 6, size = 6 },
    { symmetry = "mirror", size = "12x9" },
    { symmetry = "mirror", size = "11x9", weave = 1 },
    { symmetry = "mirror", grid = "hex-flat", size = "9x8", weave = 0.6 },
    { symmetry = "mirror", shape = "heart", size = 16 },
    { symmetry = "mirror", grid = "polar", size = 7 },
    { symmetry = "mirror", sectors = 5, size = 6 },
    { symmetry = "mirror", arc = 180, shape = "ring", size = 10 },
}

local function name_of(recipe)
    return (json.encode(recipe):gsub("%s+", " "))
end

-- The middle of every door, as { x, y, open, beneath a bridge }, and the mean of them.
local function doors_of(maze)
    local doors, x, y = {}, 0, 0
    for id, cell in maze:cells() do
        for _, side in ipairs(cell.over and {} or maze:grid():sides(id)) do
            if side.neighbor then
                local door = { (side.from[1] + side.to[1]) / 2, (side.from[2] + side.to[2]) / 2 }
                door[3], door[4] =
                    maze:is_open(id, side.neighbor), maze:cell(side.neighbor).under ~= nil
                doors[#doors + 1], x, y = door, x + door[1], y + door[2]
            end
        end
    end
    return doors, x / #doors, y / #doors
end

-- How many doors have no image that is as open as they are.
local function strays(maze, symmetry)
    local doors, middle_x, middle_y = doors_of(maze)
    local angle, near, count = 2 * math.pi / (math.tointeger(symmetry) or 1), {}, 0
    for _, door in ipairs(doors) do
        local column = math.floor(door[1])
        for key = column - 1, column + 1 do
            near[key] = near[key] or {}
            table.insert(near[key], door)
        end
    end
    for _, door in ipairs(doors) do
        local x, y, found = door[1] - middle_x, door[2] - middle_y, false
        x = symmetry == "mirror" and -x or x
        x, y =
            middle_x + x * math.cos(angle) - y * math.sin(angle),
            middle_y + x * math.sin(angle) + y * math.cos(angle)
        for _, other in ipairs(near[math.floor(x)] or {}) do
            local there = math.abs(other[1] - x) + math.abs(other[2] - y) < 0.15
            found = found or there and other[3] == door[3] and other[4] == door[4]
        end
        count = count + (found and 0 or 1)
    end
    return count
end

test.case("the judge sees a maze that does not repeat, and a single wall that is moved", function()
    assert(strays(mz.maze { size = 11, seed = 1 }, 4) > 50)
    local maze = mz.maze { size = 11, symmetry = 4, seed = 1 }
    assert(strays(maze, "mirror") > 20)
    maze:open(table.unpack(maze:walls()[7]))
    test.equal(strays(maze, 4), 4)
end)

test.case("every spanning generator gives a perfect maze that repeats", function()
    local runs = 0
    for _, plugin in ipairs(mz.plugins "generator") do
        local spanning = plugin.promise == "perfect" and #plugin.needs == 0
        for seed, kind in ipairs(spanning and KINDS or {}) do
            local recipe = options.merge(kind, { algorithm = plugin.name, seed = seed })
            local maze = mz.maze(recipe)
            assert(maze:survey().perfect, name_of(recipe))
            test.equal(strays(maze, kind.symmetry), 0, name_of(recipe))
            runs = runs + 1
        end
    end
    assert(runs >= 14 * #KINDS, runs)
end)

test.case("a plugin sees one cell for each orbit", function()
    local seen
    local function count(job)
        seen = job.cell_count
        job:join()
    end
    assert(mz.maze({ symmetry = 6, side = 5, algorithm = count, seed = 1 }):survey().perfect)
    test.equal(seen, 1 + 60 // 6)
end)

test.case("tuning meets a level or a length and keeps the symmetry", function()
    for _, kind in ipairs {
        { symmetry = 4, size = 21, difficulty = 5 },
        { symmetry = 4, size = 15, solution_share = 0.3 },
        { symmetry = 6, difficulty = 5 },
        { symmetry = 7, difficulty = 3 },
        { symmetry = 2, weave = 0.5, difficulty = 4 },
        { symmetry = "mirror", size = 20, decisions = 14 },
        { symmetry = "mirror", shape = "heart", difficulty = 4 },
    } do
        local recipe = options.merge(kind, { seed = 2 })
        local notes, maze = test.notes(mz.maze, recipe)
        local metrics = maze:metrics()
        test.equal({ notes, strays(maze, kind.symmetry) }, { {}, 0 }, name_of(recipe))
        assert(maze:survey().perfect, name_of(recipe))
        test.near(metrics.exact_level, kind.difficulty or metrics.exact_level, 0.02)
        test.near(metrics.solution_share, kind.solution_share or metrics.solution_share, 2 / 225)
        test.equal(metrics.decisions, kind.decisions or metrics.decisions)
        if kind.size then
            local untuned = mz.maze { symmetry = kind.symmetry, size = kind.size, seed = 2 }
            assert(untuned:fingerprint() ~= maze:fingerprint())
        end
    end
end)

test.case("transforms keep the symmetry and the route, in a loaded maze too", function()
    for _, kind in ipairs { KINDS[1], KINDS[3], KINDS[8], KINDS[10], KINDS[17], KINDS[18] } do
        for seed = 1, 4 do
            mz.maze(options.merge(kind, { seed = seed })):save(test.path "mandala.json")
            local maze = mz.load(test.path "mandala.json")
            for _, step in ipairs { "braid", "loops:count=1", "sparsify:share=0.9" } do
                local changed, what = maze:apply(step), step .. " " .. name_of(kind)
                local survey = changed:survey()
                test.equal({ survey.solvable, survey.pieces }, { true, 1 }, what)
                test.equal(strays(changed, kind.symmetry), 0, what)
                assert(changed:fingerprint() ~= maze:fingerprint() or kind.weave, what)
            end
        end
    end
end)

test.case("a maze that was changed by hand is transformed as it stands", function()
    local maze = mz.maze { symmetry = 4, size = 9, seed = 1 }
    local wall = maze:walls()[40]
    maze:open(wall[1], wall[2])
    local looped = maze:apply "loops:count=1"
    assert(looped:is_open(wall[1], wall[2]))
    test.equal(looped:survey().loops, 2)
    maze:pin(wall[1], wall[2])
    test.raises(function()
        maze:generate "wilson"
    end, "pinned passages that have the grid's symmetry")
end)

test.case("the cells round a middle corner become one room", function()
    local grid = mz.grid { symmetry = 4, size = 6 }
    test.equal({ grid:cell_count(), #grid:neighbors(grid:cell_at(3, 3)) }, { 33, 8 })
    test.equal(grid:info().symmetry, 4)
end)

test.case("a size that is chosen needs no room and no corridor down the axis", function()
    for level = 2, 6 do
        local turned = mz.maze({ symmetry = 4, difficulty = level, seed = 1 }):grid():info()
        test.equal({ turned.columns % 2, turned.cells }, { 1, turned.columns ^ 2 })
        for _, shape in ipairs { "rectangle", "heart" } do
            local maze =
                mz.maze { symmetry = "mirror", shape = shape, difficulty = level, seed = 1 }
            test.equal(#maze.native:edges "pinned", 1, shape)
        end
    end
end)

test.case("outlines stay smooth at every size", function()
    for size = 10, 26 do
        for _, kind in ipairs { KINDS[7], KINDS[14], KINDS[20] } do
            local notes = test.notes(mz.grid, options.merge(kind, { size = size }))
            assert(not table.concat(notes):find "kept whole", size .. " " .. name_of(kind))
        end
    end
end)

test.case("what cannot repeat is refused with the reason", function()
    test.raises_each(mz.maze, {
        { { symmetry = 5, grid = "square" }, "repeats 2 or 4 times, so symmetry cannot be 5" },
        { { symmetry = 4, size = "20x24" }, "try size 23x23" },
        { { symmetry = 4, shape = "heart" }, "the outline must have that symmetry" },
        { { symmetry = 4, shape = "ring" }, "a loop round the hole" },
        { { symmetry = "mirror", grid = "hex" }, "use grid hex-flat" },
        { { symmetry = "mirror", grid = "triangle" }, "not one line" },
        { { symmetry = 4, grid = "voronoi" }, "regular grid" },
        { { symmetry = 4, sectors = 6 }, "multiple of 4" },
        { { symmetry = 4, sides = 6 }, "must divide" },
        { { symmetry = 3, arc = 120 }, "a fan cannot repeat" },
        { { symmetry = 4, size = "9x9x2" }, "floors" },
        { { symmetry = 4, wrap = "torus" }, "no middle" },
        { { symmetry = 4, route = { 1, 2 } }, "would not repeat" },
        { { symmetry = 4, algorithm = "labyrinth" }, "labyrinth needs a grid with no symmetry" },
        { { symmetry = 1 }, "mirror, or a whole number from 2" },
    })
end)
