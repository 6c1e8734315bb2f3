-- The organic style, judged by its pixels and by the curves of its SVG.
local ink = require "ink"
local mz = require "mazefolio"
local probe = require "probe"
local test = require "test"

local GRIDS = {
    square = { size = "14x12" },
    bushy = { size = 13, algorithm = "prim" },
    straight = { size = 12, algorithm = "division" },
    hex = { grid = "hex", size = "12x13" },
    ["hex-flat"] = { grid = "hex-flat", size = "13x11" },
    triangle = { grid = "triangle", size = "19x11" },
    polar = { grid = "polar", size = 8 },
    room = { grid = "polar", size = 8, center = 3 },
    spokes = { grid = "polar", size = 7, spokes = 6 },
    web = { grid = "polar", size = 6, sides = 5 },
    fan = { grid = "polar", size = 8, arc = 270, center = 3, start = "left", goal = "right" },
    octagon = { grid = "octagon", size = "9x8" },
    diagonal = { grid = "diagonal", size = "9x8" },
    voronoi = { grid = "voronoi", size = "13x12" },
    heart = { shape = "heart", size = 16 },
    ["hex circle"] = { grid = "hex", shape = "circle", size = 15 },
    ["polar heart"] = { grid = "polar", shape = "heart", size = 9 },
    ["whole cells"] = { shape = "diamond", size = 17, whole_cells = true },
    ["voronoi braid"] = { grid = "voronoi", size = 14, algorithm = "kruskal", apply = "braid" },
    ["small dead ends"] = { grid = "octagon", shape = "circle", size = 21, seed = 38 },
    ["short walls"] = {
        grid = "hex-flat",
        shape = "hexagon",
        size = 23,
        algorithm = "wilson",
        seed = 7,
    },
    row = { size = "9x1" },
}

local function make(recipe, changes)
    local all = { seed = 5 }
    for _, given in ipairs { recipe, changes } do
        for key, value in pairs(given) do
            all[key] = value
        end
    end
    return mz.maze(all)
end

-- A picture of 40 pixels to a cell, and each cell's centre and outline in it.
local function draw(maze, given)
    local centers, polygons = {}, {}
    given.style, given.markers = given.style or "organic", given.markers or "none"
    given.cell_size, given.dpi, given.margin = 40, 72, 30
    function given.overlay(_, view)
        for cell = 1, maze:cell_count() do
            centers[cell], polygons[cell] = { view:point(cell) }, view:polygon(cell)
        end
    end
    maze:save(test.path "organic.png", given)
    return ink.raster(test.path "organic.png"), centers, polygons
end

-- The path data and the width, in cells, of the inner walls and of the border.
local function strokes_of(maze, given)
    given = given or {}
    given.style, given.markers, given.cell_size = given.style or "organic", "none", "10mm"
    local strokes = {}
    local layer = maze:to_svg(given):match '<g id="walls".-</g>'
    for width, data in layer:gmatch 'stroke%-width="(.-)" d="(.-)"' do
        strokes[#strokes + 1] = { width = width / 10, data = data }
    end
    return strokes[1], strokes[#strokes]
end

local function numbers_in(data)
    local numbers = {}
    for number in data:gmatch "%-?[%d.]+" do
        numbers[#numbers + 1] = tonumber(number)
    end
    return numbers
end

-- From 0, if the walls run every way alike, to 1 if all keep to a grid with so many directions.
local function alignment(data, directions)
    local x, y, total = 0, 0, 0
    for letter, rest in data:gmatch "([clhv])([^%a]*)" do
        local numbers = numbers_in(rest)
        local dx = letter == "v" and 0 or numbers[letter == "h" and 1 or #numbers - 1]
        local dy = letter == "h" and 0 or numbers[#numbers]
        local length, angle = math.sqrt(dx * dx + dy * dy), directions * math.atan(dy, dx)
        x, y, total = x + length * math.cos(angle), y + length * math.sin(angle), total + length
    end
    return math.sqrt(x * x + y * y) / total
end

-- Whether one can go from every cell to every other once the walls are so much thicker.
local function is_one_space(maze, extra)
    local _, centers = draw(maze, {})
    local picture = ink.thickened(test.path "organic.png", 40 * extra)
    local width, seen, queue = picture.width, {}, {}
    local function visit(at)
        if not seen[at] and (picture.pixels:byte(at + 1) or 0) >= 140 then
            seen[at], queue[#queue + 1] = true, at
        end
    end
    local function pixel_of(center)
        return math.floor(center[2]) * width + math.floor(center[1])
    end
    visit(pixel_of(centers[#centers // 2]))
    for _, at in ipairs(queue) do
        for _, step in ipairs { -1, 1, -width, width } do
            visit(math.max(0, at + step))
        end
    end
    for _, center in ipairs(centers) do
        if not seen[pixel_of(center)] then
            return false
        end
    end
    return true
end

for name, recipe in pairs(GRIDS) do
    test.case(name .. " stays the same maze, with half a cell between its walls", function()
        local maze = make(recipe)
        local plain = ink.topology((draw(maze, { style = "lines" })))
        test.equal(ink.topology((draw(maze, {}))), plain)
        probe.check_answer(maze, "organic", 1)

        assert(is_one_space(maze, 0.5), "a passage is narrower")
    end)
end

test.case("walls that are three quarters of a cell thicker do close a passage", function()
    assert(not is_one_space(make(GRIDS.square), 0.75))
end)

test.case("no direction of the grid is left", function()
    for grid, directions in pairs { square = 4, hex = 6, triangle = 6 } do
        local maze = make { grid = grid, size = "40x40" }
        assert(alignment(strokes_of(maze, { style = "lines" }).data, directions) > 0.95, grid)
        local left = alignment(strokes_of(maze).data, directions)
        assert(left < 0.2, grid .. " keeps " .. left)
    end
end)

test.case("the border and its openings are those of the plain drawing", function()
    for _, name in ipairs { "square", "hex", "polar", "heart", "spokes" } do
        local maze, lengths = make(GRIDS[name]), {}
        for _, style in ipairs { "lines", "organic" } do
            local _, border =
                strokes_of(maze, { style = style, round_walls = true, wall_weight = 2 })
            -- The first move depends on the margin that the border's weight needs.
            lengths[style] = numbers_in(border.data:match "^m[^%a]*(.*)")
        end
        test.equal(#lengths.organic, #lengths.lines, name)
        for index, length in ipairs(lengths.lines) do
            test.near(lengths.organic[index], length, 0.002, name)
        end
    end
end)

test.case("a room keeps its size", function()
    local picture, centers = draw(make(GRIDS.room), {})
    for step = 0, 359 do
        local x, y = 2.3 * 40 * math.cos(math.rad(step)), 2.3 * 40 * math.sin(math.rad(step))
        test.equal(ink.gray(picture, centers[1][1] + x, centers[1][2] + y), 255)
    end
end)

test.case("items and the marks of ends move with their cells, and touch no wall", function()
    for _, name in ipairs { "square", "hex", "polar", "voronoi" } do
        local maze = make(GRIDS[name])
        local route = maze:solve()
        for cell = 2, maze:cell_count() - 1, 3 do
            maze:put(cell, { sign = "dot", color = "black" })
        end
        maze:put({ route[6], route[7] }, { sign = "arrow", color = "black" })
        local given = { markers = "dots", wall_color = "white", marker_color = "black" }
        local items, centers = draw(maze, given)
        local bare = make(GRIDS[name])
        bare:put(1, { sign = "dot", answer_only = true })
        local walls = draw(bare, { markers = "dots", marker_color = "white" })
        test.equal(probe.overlap(items, walls, ink.DARK), 0, name .. ": pixels on a wall")

        local _, on_grid = draw(maze, { style = "lines", markers = "dots" })
        local moved = 0
        for cell = 2, maze:cell_count() - 1, 3 do
            local x, y = table.unpack(centers[cell])
            local shared = cell == route[1] or cell == route[#route]
            assert(shared or ink.gray(items, x, y) < 60, name .. ": no dot in cell " .. cell)
            moved = math.max(moved, math.abs(x - on_grid[cell][1]))
        end
        assert(moved > 12, name)
    end
end)

test.case("an answer that doubles back keeps to the moved passages", function()
    local maze = make { size = 12, rule = "keys" }
    test.equal(
        probe.overlap(
            probe.answer(maze, "organic"),
            probe.draw(maze, {
                style = "organic",
                marker_color = "white",
            }),
            "[%z\1-\60]+"
        ),
        0
    )
end)

test.case("the cells' colours and outlines follow the walls", function()
    local maze = make(GRIDS.square)
    for cell = 1, maze:cell_count() do
        maze.colors[cell] = cell % 3 == 0 and "#a0a0a0" or "#d0d0d0"
    end
    local picture, centers, polygons = draw(maze, {})
    local area = 0
    for cell, center in ipairs(centers) do
        for index, from in ipairs(polygons[cell]) do
            local to = polygons[cell][index % #polygons[cell] + 1]
            area = area + (from[1] * to[2] - from[2] * to[1]) / 2
        end
        test.near(ink.gray(picture, table.unpack(center)), cell % 3 == 0 and 160 or 208, 20)
    end
    test.near(area / 40 ^ 2, 14 * 12, 1e-6, "the area of all the cells")
    test.equal(#ink.regions(picture, "[\240-\255]+"), 1, "patches of bare paper")
end)

test.case("a turned drawing has the same walls, to a fifth of a cell", function()
    local maze = make(GRIDS.square)
    local _, upright = draw(maze, {})
    local _, turned = draw(maze, { rotate = 180 })
    for cell = 2, maze:cell_count() do
        for axis = 1, 2 do
            test.near(
                turned[1][axis] - turned[cell][axis],
                upright[cell][axis] - upright[1][axis],
                8
            )
        end
    end
end)

test.case("a maze that is changed or loaded is drawn as it is now", function()
    local maze = make(GRIDS.square, { style = "organic" })
    local before = maze:to_svg()
    maze:save(test.path "organic.json")
    test.contains(test.read(test.path "organic.json"), '"version": 2')
    test.equal(mz.load(test.path "organic.json"):to_svg(), before)
    for _, other in ipairs(maze:grid():neighbors(50)) do
        maze:open(50, other)
    end
    test.equal(maze:to_svg(), maze:copy():to_svg())
    assert(maze:to_svg() ~= before)
    test.equal(ink.topology((draw(maze, {}))), ink.topology((draw(maze, { style = "lines" }))))
end)

test.case("walls can be outlined for a cutter", function()
    local maze = make(GRIDS.heart)
    local svg = maze:to_svg { style = "organic", markers = "none", wall_thickness = "2mm" }
    test.equal(select(2, svg:gsub('z"', "")), 2, "pieces")
end)

test.case("a maze that it cannot show is drawn as usual, with a note", function()
    for why, recipe in pairs {
        ["a weave"] = { size = 8, weave = 0.5 },
        ["several floors"] = { size = "5x5x2" },
        ["tells a turn"] = { size = 8, rule = "no-left-turn" },
    } do
        make(recipe):save(test.path "unfit.json")
        local maze = mz.load(test.path "unfit.json")
        local notes, drawn = test.notes(maze.to_svg, maze, { style = "organic" })
        test.contains(notes[1], why)
        test.equal(drawn, maze:to_svg())
    end
end)

test.case("too many cells are refused", function()
    test.raises(function()
        make({ size = "501x500" }):to_svg { style = "organic" }
    end, "limited to 250000 cells")
end)
