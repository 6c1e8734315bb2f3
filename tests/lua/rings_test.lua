-- Polar grids with a room, sectors, spokes, an arc or polygons for rings.
local mz = require "mazefolio"
local test = require "test"

local function cells_by_row(grid)
    local counts = {}
    for _, cell in grid:cells() do
        counts[cell.row] = (counts[cell.row] or 0) + 1
    end
    return counts
end

local function radius(point)
    return math.sqrt(point[1] ^ 2 + point[2] ^ 2)
end

-- With a circle's segment for each arc.
local function area(grid)
    local sum = 0
    for id in grid:cells() do
        for _, side in ipairs(grid:sides(id)) do
            local a, b = side.from, side.to
            local cross, dot = a[1] * b[2] - a[2] * b[1], a[1] * b[1] + a[2] * b[2]
            sum = sum + (side.arc and radius(a) ^ 2 * math.atan(cross, dot) or cross) / 2
        end
    end
    return sum
end

test.case("the middle rings are one round room, and the size still counts them", function()
    local maze = mz.maze { center = 4, size = 10, seed = 1 }
    local grid = maze:grid()
    test.equal(grid:info().tiling, "polar")
    test.equal(#cells_by_row(grid), 1 + 6)
    test.near(area(grid), math.pi * 100, 1e-6)
    for _, side in ipairs(grid:sides(1)) do
        assert(side.arc and side.neighbor)
        test.near(radius(side.from), 4, 1e-9)
    end
    test.equal(select(2, maze:ends()), 1)
end)

test.case("sectors subdivide, and spokes never do", function()
    test.equal(cells_by_row(mz.grid { sectors = 4, size = 6 }), { 1, 4, 16, 16, 32, 32 })
    test.equal(cells_by_row(mz.grid { spokes = 9, size = 6 }), { 1, 9, 9, 9, 9, 9 })
end)

test.case("a form that is the usual one gives the usual maze", function()
    local plain = mz.maze { grid = "polar", size = 9, seed = 4 }
    local formed = mz.maze { center = 1, sectors = 6, arc = 360, size = 9, seed = 4 }
    test.equal(formed:fingerprint(), plain:fingerprint())
    test.equal(formed:openings(), plain:openings())
end)

test.case("the room grows until the doors of many spokes can be passed", function()
    local grid = mz.grid { spokes = 40, size = 9 }
    for _, side in ipairs(grid:sides(1)) do
        test.near(radius(side.from), 3, 1e-9)
        assert(radius { side.to[1] - side.from[1], side.to[2] - side.from[2] } > 0.45)
    end
end)

test.case("a fan covers its arc, opens upward and ends in its slice", function()
    for _, arc in ipairs { 15, 90, 180, 270, 330 } do
        local maze = mz.maze { arc = arc, size = 12, seed = 1 }
        local left, top, right = table.unpack(maze:grid():info().bounds)
        test.near(area(maze:grid()), math.pi * 144 * arc / 360, 1e-6, arc)
        test.near(left, -right, 1e-9, arc)
        test.near(top, -12, 1e-9, arc)
        test.equal(select(2, maze:ends()), 1, arc)
    end
end)

test.case("a rainbow is walked from one foot to the other", function()
    local maze = mz.maze { arc = 180, shape = "ring", center = 5, size = 11, seed = 1 }
    test.near(area(maze:grid()), math.pi * (121 - 25) / 2, 1e-6)
    local start, goal = maze:openings().start.at, maze:openings().goal.at
    assert(start[1] < -5 and goal[1] > 5)
    test.near(math.abs(start[2]) + math.abs(goal[2]), 0, 1e-9)
end)

test.case("rings of n sides are regular polygons that lie on a side", function()
    for sides = 3, 9 do
        local maze = mz.maze { sides = sides, size = 7, seed = 1 }
        local grid = maze:grid()
        test.near(area(grid), sides * 49 * math.tan(math.pi / sides), 1e-6, sides)
        test.near(grid:info().bounds[4], 7, 1e-9, sides)
        test.equal(select(2, maze:ends()), 1, sides)
        for _, line in ipairs(maze:wall_lines()) do
            assert(not line.radius)
        end
    end
    test.near(
        area(mz.grid { sides = 6, arc = 180, size = 7 }),
        3 * 49 * math.tan(math.pi / 6),
        1e-6
    )
end)

test.case("a shape is cut from rings that keep their room", function()
    local maze = mz.maze { center = 3, shape = "star", size = 15, goal = "center", seed = 1 }
    local goal = select(2, maze:ends())
    test.near(radius(maze:grid():sides(goal)[1].from), 3, 1e-4)
end)

test.case("forms with no meaning are refused with the reason", function()
    test.raises_each(mz.maze, {
        { { center = 3, grid = "hex" }, "center is for the polar grid" },
        { { sides = 6, grid = "hex" }, "did you mean side?" },
        { { center = 10, size = 10 }, "size must be at least 11" },
        { { center = 1, sectors = 30 }, "too narrow; give 3 or more" },
        { { sectors = 2 }, "at least 3" },
        { { sectors = 8, spokes = 8 }, "does not go with spokes" },
        { { arc = 345 }, "would touch" },
        { { arc = 90, shape = "heart" }, "rainbow" },
        { { arc = 100, sides = 6 }, "whole number" },
        { { sides = 6, spokes = 8 }, "multiple of 6" },
        { { sides = 5, text = "A" }, "outermost ring is the outline" },
        { { center = 2, grid = mz.grid { size = 3 } }, "already made" },
        { { center = 2, size = 5000 }, "limit of 10 million" },
    })
end)
