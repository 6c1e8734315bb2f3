-- Ends that are random or open into a hole, and floors with few stairs.
local mz = require "mazefolio"
local options = require "mazefolio.util.options"
local test = require "test"

local function distance(a, b)
    return math.sqrt((a[1] - b[1]) ^ 2 + (a[2] - b[2]) ^ 2)
end

test.case("random ends are on the border, far apart, and all round it", function()
    local sides, starts, different = {}, {}, 0
    for seed = 1, 120 do
        local maze = mz.maze { size = 12, start = "random", goal = "random", seed = seed }
        local start, goal = maze:openings().start, maze:openings().goal
        assert(distance(start.at, goal.at) > 9, seed)
        different = different + (starts[start.cell] and 0 or 1)
        sides[start.side], starts[start.cell] = (sides[start.side] or 0) + 1, true
    end
    assert(different > 35, different) -- of 44
    for side = 1, 4 do
        assert(sides[side] > 15, side)
    end
end)

test.case("a random end follows the seed, keeps from a given one, and cuts off no tip", function()
    local goals, different = {}, 0
    for seed = 1, 30 do
        local recipe = { size = 20, start = "top-left", goal = "random", seed = seed }
        local maze = mz.maze(recipe)
        local goal = maze:openings().goal
        assert(distance({ 0.5, 0.5 }, goal.at) > 0.75 * 19 * math.sqrt(2))
        test.equal(mz.maze(recipe):openings(), maze:openings())
        different, goals[goal.cell] = different + (goals[goal.cell] and 0 or 1), true

        local star = mz.maze { shape = "star", size = 15, start = "random", seed = seed }
        local gap = star:openings().start
        assert(distance(gap.from, gap.to) >= 0.549, seed)
        test.equal(
            select(2, mz.maze({ grid = "polar", size = 5, start = "random", seed = seed }):ends()),
            1
        )
    end
    assert(different > 12, different)
end)

test.case("a goal inside opens a ring's hole, on any grid", function()
    for _, grid in ipairs { "square", "hex", "hex-flat", "triangle", "polar", "voronoi" } do
        local maze = mz.maze { grid = grid, shape = "ring", size = 16, goal = "inside", seed = 1 }
        local left, top, right, bottom = table.unpack(maze:grid():info().bounds)
        local middle, radius = { (left + right) / 2, (top + bottom) / 2 }, (right - left) / 2
        local start, goal = maze:openings().start, maze:openings().goal
        test.near(distance(goal.at, middle) / radius, 0.4, 0.04, grid)
        test.near(distance(start.at, middle) / radius, 1, 0.04, grid)
        local onward = { goal.at[1] + goal.outward[1], goal.at[2] + goal.outward[2] }
        assert(distance(onward, middle) < distance(goal.at, middle) - 0.8, grid)

        maze:set_ends "left"
        test.equal(maze:openings().goal, goal, grid)
    end
end)

test.case("of several holes the largest is opened, and with none the end is refused", function()
    local mask = test.write("holes.txt", ".........\n.X...XXX.\n.....XXX.\n.........\n")
    for _, start in ipairs { "left", "right" } do
        local goal = mz.maze({ mask = mask, start = start, goal = "inside", seed = 1 })
            :openings().goal
        assert(goal.at[1] >= 5 and goal.at[1] <= 8 and goal.at[2] >= 1 and goal.at[2] <= 3)
    end
    local unholed = { { size = 5 }, { shape = "heart" }, { center = 3 }, { wrap = "torus" } }
    for _, recipe in ipairs(unholed) do
        test.raises(function()
            mz.maze(options.merge(recipe, { goal = "inside" }))
        end, "opens into a hole")
    end
end)

-- For each pair of floors, the cells on the lower whose stairs are open.
local function flights_of(maze)
    local flights, count = {}, 0
    for _, pair in ipairs(maze:passages()) do
        local a, b = maze:cell(pair[1]), maze:cell(pair[2])
        if a.floor ~= b.floor then
            local key = a.floor .. " " .. b.floor
            count, flights[key] = count + (flights[key] and 0 or 1), flights[key] or {}
            table.insert(flights[key], { a.x, a.y })
        end
    end
    return flights, count
end

test.case("each floor has just so many stairs to the next, well apart", function()
    for seed, kind in ipairs {
        { size = "10x10x3", stairs = 1, flights = 2 },
        { size = "10x10x4", stairs = 3, flights = 3, algorithm = "wilson" },
        { size = "10x10x3", stairs = 2, flights = 2, difficulty = 5 },
        { size = "10x10x2x2", stairs = 2, flights = 4, weave = 1 },
        { size = "14x14x2", stairs = 3, flights = 1, shape = "heart", grid = "hex" },
        { size = "10x10x2", stairs = 2, flights = 1, wrap = "torus", apply = "braid" },
    } do
        local recipe = options.merge(kind, { seed = seed })
        recipe.flights = nil
        local maze = mz.maze(recipe)
        local flights, count = flights_of(maze)
        test.equal(count, kind.flights)
        assert(maze:survey().perfect or kind.apply)
        for key, places in pairs(flights) do
            test.equal(#places, kind.stairs, key)
            for index = 2, #places do
                assert(distance(places[index - 1], places[index]) > 2, seed .. ": " .. key)
            end
        end
    end
end)

test.case("as many stairs as there is room for are placed, and more are refused", function()
    for seed = 1, 20 do
        assert(mz.maze({ size = "4x4x5", stairs = 8, seed = seed }):survey().perfect)
        assert(mz.maze({ size = "6x6x3x3", stairs = 6, seed = seed }):survey().perfect)
    end
    test.raises(function()
        mz.maze { size = "4x4x5", stairs = 9 }
    end, "room for 8 staircases")
    test.raises(function()
        mz.maze { size = 8, stairs = 2 }
    end, "stairs needs floors")
end)
