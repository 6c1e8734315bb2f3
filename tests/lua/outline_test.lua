-- Named shapes, functions, words, Voronoi cells and polygons, judged by the cells they make.
local cells = require "cells"
local mz = require "mazefolio"
local test = require "test"

local GRIDS = { "square", "hex", "triangle", "polar", "octagon", "diagonal", "voronoi" }

-- Each shape's height and area, at a width of 1.
local SHAPES = {
    { "rectangle", 1, 1 },
    { "circle", 1, math.pi / 4 },
    { "hexagon", math.sqrt(3) / 2, 3 * math.sqrt(3) / 8 },
    { "triangle", math.sqrt(3) / 2, math.sqrt(3) / 4 },
    { "diamond", 1.25, 0.625 },
    { "heart", 0.92 },
    { "star", 0.951, 2.5 * math.sin(math.pi / 5) / (2 * math.cos(math.pi / 10)) ^ 2 },
    { "ring", 1, math.pi / 4 * 0.84 },
}

local function extent(grid)
    local bounds = grid:info().bounds
    return bounds[3] - bounds[1], bounds[4] - bounds[2]
end

local function check_roomy(grid, what)
    local found = cells.survey(grid)
    assert(found.door >= 0.399, what .. ": a door of " .. found.door)
    assert(found.clearance >= 0.19, what .. ": a centre is clear by " .. found.clearance)
    assert(found.way >= 0.14, what .. ": a route is clear by " .. found.way)
    test.equal(found.crossings, 0, what .. ": crossings")
    return found
end

for _, name in ipairs(GRIDS) do
    test.case("every shape keeps its proportions and has roomy cells on " .. name, function()
        for _, shape in ipairs(SHAPES) do
            local size = name == "polar" and 10 or 15
            local maze = mz.maze { grid = name, shape = shape[1], size = size, seed = 3 }
            local found, width, height = check_roomy(maze:grid(), shape[1]), extent(maze:grid())
            assert(maze:verify())
            test.near(height / width, shape[2], 0.005, shape[1])
            if shape[3] then
                test.near(found.area / width ^ 2, shape[3], 0.005, shape[1] .. "'s area")
            end
            test.equal(found.arcs > maze:cell_count(), name == "polar", "arcs")
        end
    end)

    test.case("words are one maze with roomy cells on " .. name, function()
        for _, invert in ipairs { false, true } do
            local maze = mz.maze { grid = name, text = "Bi8", size = 26, invert = invert, seed = 1 }
            check_roomy(maze:grid(), "Bi8")
            test.equal(maze:survey().pieces, 1)
        end
    end)
end

test.case("a fitted border is smooth, and one of whole cells is a staircase", function()
    test.near(cells.survey(mz.grid { shape = "circle", size = 20 }).border, 20 * math.pi, 0.05)
    local whole = mz.grid { shape = "circle", size = 20, whole_cells = true }
    local found = cells.survey(whole)
    test.near(found.border, 80, 1e-6)
    test.near(found.area, whole:cell_count(), 1e-6)
    test.near(whole:cell_count(), 100 * math.pi, 10)
end)

test.case("whole cells on a polar grid keep their arcs and doors", function()
    local grid = mz.grid { shape = "heart", grid = "polar", size = 8, whole_cells = true }
    assert(check_roomy(grid, "heart").arcs >= 2 * grid:cell_count())
end)

test.case("triangles and hexagons are made of whole triangles", function()
    test.equal(mz.grid({ shape = "triangle", grid = "triangle", size = 17 }):cell_count(), 8 * 8)
    test.equal(mz.grid({ shape = "hexagon", grid = "triangle", size = 18 }):cell_count(), 6 * 4 * 4)
end)

test.case("a shape fits within columns by rows", function()
    local width, height = extent(mz.grid { shape = "circle", size = "30x12" })
    test.near(width, 12, 0.01)
    test.near(height, 12, 0.01)
end)

test.case(
    "with no size a shape has the usual number of cells, and its recipe repeats it",
    function()
        for _, name in ipairs(GRIDS) do
            local maze = mz.maze { grid = name, shape = "star", seed = 2 }
            test.near(maze:cell_count(), 400, 60, name)
            test.equal(mz.maze(maze.recipe):fingerprint(), maze:fingerprint(), name)
        end
    end
)

test.case("the smallest sizes make a maze or say that the shape is too fine", function()
    for _, name in ipairs(GRIDS) do
        for size = 1, 4 do
            local ok, maze = pcall(mz.maze, { grid = name, shape = "star", size = size, seed = 1 })
            assert(ok and maze:verify() or size < 3 and maze:find "too fine", maze)
        end
    end
end)

test.case("an inverted shape is a hole in a rectangle", function()
    local grid = mz.grid { shape = "circle", size = 16, invert = true }
    local found = cells.survey(grid)
    test.near(found.border, 64, 0.01)
    test.near(found.area, 256 - math.pi * (8 / 1.28) ^ 2, 0.2)
end)

test.case("a function chooses cells by position, or by column and row", function()
    local function upper_left(x, y)
        return x < 0 and y < 0
    end
    test.equal(mz.grid({ shape = upper_left, size = 10 }):cell_count(), 25)
    local rest = mz.grid { shape = upper_left, size = 10, invert = true }
    test.equal({ rest:cell_count(), rest:cell_at(5, 5) }, { 75 })
    local function stripes(_, _, column)
        return column % 3 ~= 0
    end
    test.equal(mz.grid({ shape = stripes, size = "8x5" }):cell_count(), 30 + 2)
    test.raises(function()
        mz.grid { shape = stripes, size = "8x5", islands = "error" }
    end, "3 separate pieces")
    test.raises(function()
        mz.grid { shape = function() end, size = 4 }
    end, "none of the 16 cells")
end)

test.case("a shape may be a polygon, or several", function()
    local wedge = { { 0, 0 }, { 4, 0 }, { 0, 2 } }
    test.near(cells.survey(mz.grid { shape = wedge, size = 16 }).area, 64, 0.01)
    local frame =
        { { { 0, 0 }, { 3, 0 }, { 3, 3 }, { 0, 3 } }, { { 1, 1 }, { 1, 2 }, { 2, 2 }, { 2, 1 } } }
    test.equal(mz.grid({ shape = frame, size = 9 }):cell_count(), 72)
    for _, bad in ipairs { {}, { { 0, 0 }, { 1, 1 } }, { { 0, 0 }, { 1, 0 }, { 0 / 0, 1 } } } do
        test.raises(function()
            mz.grid { shape = bad }
        end, "polygon 1")
    end
end)

test.case("words take their font and their line breaks", function()
    local wide, tall = extent(mz.grid { text = "HI", size = 20 })
    local _, taller = extent(mz.grid { text = "HI\\nHI", size = 20 })
    test.near(wide, 20, 0.01)
    assert(taller > 2 * tall)
    local function area(font)
        return cells.survey(mz.grid { text = "I", font = font, size = 6 }).area
    end
    -- Andika's I has serifs, so at the same width it is far shorter.
    assert(area "Andika" < area "Lato" / 2)
end)

test.case("no letter of a long text is lost", function()
    for _, text in ipairs { ("H"):rep(60), ("H\n"):rep(60) } do
        test.raises(function()
            mz.grid { text = text, size = text:find "\n" and 8 or 480, islands = "error" }
        end, "60 separate pieces")
    end
end)

test.case("the narrow wedges between inverted letters do no harm", function()
    for size = 11, 16 do
        local options = { text = "50%", font = "DejaVu Serif", invert = true, grid = "polar" }
        options.size = size
        assert(mz.maze(options):verify())
    end
end)

test.case("Voronoi cells fill their rectangle evenly, and follow the seed", function()
    local grid = mz.grid { grid = "voronoi", size = "24x18", seed = 1 }
    local found = check_roomy(grid, "voronoi")
    test.equal(grid:cell_count(), 24 * 18)
    test.near(found.area, 24 * 18, 1e-3)
    test.near(found.border, 2 * (24 + 18), 1e-3)
    assert(found.largest < 1.7, found.largest)
    test.equal(mz.grid({ grid = "voronoi", size = "24x18", seed = 1 }):edges(), grid:edges())
    assert(mz.grid({ grid = "voronoi", size = "24x18", seed = 2 }):cell(9).x ~= grid:cell(9).x)
    for _, size in ipairs { "1x1", "1x9", "9x1", "2x2" } do
        for seed = 1, 20 do
            assert(mz.maze({ grid = "voronoi", size = size, seed = seed }):verify())
        end
    end
end)

test.case("shaped mazes are the same on any number of threads", function()
    local list = {}
    for index = 1, 6 do
        list[index] = { text = "Go", grid = GRIDS[index + 1], size = 20, seed = index }
    end
    for index, maze in ipairs(mz.mazes(list, { threads = 3 })) do
        test.equal(maze:fingerprint(), mz.maze(list[index]):fingerprint())
    end
end)

local function box(left, top, right, bottom)
    return { { left, top }, { right, top }, { right, bottom }, { left, bottom } }
end

test.case("polygons in any units are welded, and split where a corner meets a side", function()
    local grid = mz.grid {
        polygons = { box(0, 0, 200, 100), box(0, 100.01, 100, 200), box(200, 100, 100.01, 200) },
    }
    test.equal(#grid:edges(), 3)
    local found = cells.survey(grid)
    test.near(found.area, 3, 0.001)
    test.near(found.border, 4 * math.sqrt(3), 0.001)
    assert(mz.maze({ grid = grid, seed = 1 }):verify())
end)

test.case("a hooked polygon has its centre inside it", function()
    local hook = { { 0, 0 }, { 1, 0 }, { 1, 4 }, { 5, 4 }, { 5, 5 }, { 0, 5 }, { 0, 0 } }
    local found = cells.survey(mz.grid { polygons = { hook, box(1, 3, 2, 4) } })
    assert(found.clearance > 0.15, found.clearance)
end)

test.case("bad polygons are named", function()
    local unit = box(0, 0, 1, 1)
    for _, case in ipairs {
        { { unit, box(1, 0, 2, 1), box(1.5, 0.5, 3, 2) }, "polygons 2 and 3 overlap" },
        { { box(0, 0, 3, 3), box(1, 1, 2, 2) }, "polygons 1 and 2 overlap" },
        { { unit, unit }, "polygons 1 and 2 overlap" },
        { { unit, { { 1, 0 }, { 2, 1 }, { 2, 0 }, { 1, 1 } } }, "polygon 2 crosses itself" },
        { { unit, box(1, 1, 2, 2) }, "2 separate pieces: polygon 2" },
        { { unit, box(1, 0.95, 2, 2) }, "shortest_door" },
        { { unit, { { 1, 0 }, { 2, 0 } } }, "polygon 2 needs at least three corners" },
        { { unit, { { 1, 0 }, { 2, 0 }, "corner" } }, "a corner of polygon 2" },
        { {}, "at least one polygon" },
    } do
        test.raises(function()
            mz.grid { polygons = case[1] }
        end, case[2])
    end
    local narrow = mz.grid { polygons = { unit, box(1, 0.95, 2, 2) }, shortest_door = 0.01 }
    test.equal(narrow:edges(), { { 1, 2 } })
end)

test.case("a hexagon of whole hexagons is true at every odd size", function()
    for size = 3, 27, 2 do
        local rows = {}
        local grid = mz.grid { grid = "hex", shape = "hexagon", whole_cells = true, size = size }
        for _, cell in grid:cells() do
            rows[cell.row] = (rows[cell.row] or 0) + 1
        end
        test.equal(#rows, size)
        for row, count in ipairs(rows) do
            test.equal(count, size - math.abs(row - (size + 1) // 2), "size " .. size)
        end
    end
end)

test.case("an outline that grazes a ring does not run back along it", function()
    local function way(side)
        return side.from[1] * side.to[2] - side.from[2] * side.to[1]
    end
    for _, case in ipairs { { "g8&", 11 }, { "g8&", 14 }, { "g8&", 28 }, { "BO", 15 } } do
        local options = { grid = "polar", text = case[1], size = case[2], invert = true }
        local _, grid = test.notes(mz.grid, options)
        for id in grid:cells() do
            local sides = grid:sides(id)
            for index, side in ipairs(sides) do
                local after = sides[index % #sides + 1]
                assert(not (side.arc and after.arc and way(side) * way(after) < 0), case[2])
            end
        end
    end
end)

test.case("cell_at finds each cell by its place, and none where there is none", function()
    for _, options in ipairs {
        { shape = "ring", size = "15x15x2" },
        { shape = "star", grid = "polar", size = 9 },
        { grid = "voronoi", size = 9, seed = 1 },
        { grid = "polar", size = 6 },
    } do
        local grid, taken = mz.grid(options), {}
        for _, cell in grid:cells() do
            taken[("%d %d %d"):format(cell.column, cell.row, cell.floor)] = true
        end
        local info = grid:info()
        for at = 0, info.columns * info.rows * info.floors[1] - 1 do
            local place = {
                at % info.columns + 1,
                at // info.columns % info.rows + 1,
                at // (info.columns * info.rows) + 1,
            }
            local id = grid:cell_at(table.unpack(place))
            local cell = id and grid:cell(id)
            test.equal(
                cell and { cell.column, cell.row, cell.floor },
                taken[table.concat(place, " ")] and place
            )
        end
    end
end)
