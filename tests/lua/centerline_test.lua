-- The centerline style, judged by the strokes of its SVG and by its pixels.
local ink = require "ink"
local mz = require "mazefolio"
local probe = require "probe"
local test = require "test"

local CELL = 10 -- millimetres

local GRIDS = {
    square = { size = "9x7" },
    hex = { grid = "hex", size = "8x7" },
    ["hex-flat"] = { grid = "hex-flat", size = "8x7" },
    triangle = { grid = "triangle", size = "13x7" },
    polar = { grid = "polar", size = 6 },
    spokes = { grid = "polar", size = 6, spokes = 6 },
    web = { grid = "polar", size = 5, sides = 3 },
    fan = { grid = "polar", size = 7, arc = 270, center = 3, start = "left", goal = "right" },
    octagon = { grid = "octagon", size = "6x5" },
    diagonal = { grid = "diagonal", size = "6x5" },
    voronoi = { grid = "voronoi", size = "7x6" },
    heart = { shape = "heart", size = 11 },
    ["hex star"] = { grid = "hex", shape = "star", size = 13 },
    ["polar heart"] = { grid = "polar", shape = "heart", size = 7 },
}

local function make(recipe)
    recipe.seed = 5
    return mz.maze(recipe)
end

-- The maze's own layer, and its strokes: each a list of { x, y, letter, radius } in cells.
local function strokes_of(maze, given)
    given = given or {}
    given.style, given.markers, given.cell_size = "centerline", "none", CELL .. "mm"
    maze:save(test.path "line.svg", given)
    local layer = test.read(test.path "line.svg"):match '<g id="walls".-</g>'
    local strokes, x, y = {}, 0, 0
    for letter, rest in layer:match(' d="(.-)"'):gmatch "(%a)([^%a]*)" do
        local numbers = {}
        for number in rest:gmatch "%-?[%d.]+" do
            numbers[#numbers + 1] = number / CELL
        end
        assert(letter:find "[mlhva]", letter)
        x = x + (letter == "v" and 0 or numbers[letter == "h" and 1 or #numbers - 1])
        y = y + (letter == "h" and 0 or numbers[#numbers])
        strokes[#strokes + 1] = letter == "m" and {} or nil
        table.insert(strokes[#strokes], { x = x, y = y, letter = letter, radius = numbers[1] })
    end
    return strokes, layer
end

local function apart(a, b)
    return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2)
end

for name, recipe in pairs(GRIDS) do
    test.case(name .. " is one drawing with no loop, and its answer keeps to the line", function()
        local maze = make(recipe)
        test.equal(ink.topology(probe.draw(maze, { style = "centerline" })), { 1, 0 })
        probe.check_answer(maze, "centerline", 1)
        local _, layer = strokes_of(maze)
        test.equal(select(2, layer:gsub("<path", "")), 1, "pens")
        test.contains(layer, 'fill="none"')
    end)
end

test.case("each stretch is drawn once, in the fewest strokes, with little travel", function()
    local maze = make { size = 18, algorithm = "kruskal" }
    local strokes = strokes_of(maze)
    local drawn, travel = 0, 0
    for index, stroke in ipairs(strokes) do
        for step = 2, #stroke do
            drawn = drawn + apart(stroke[step - 1], stroke[step])
        end
        travel = travel
            + (strokes[index + 1] and apart(stroke[#stroke], strokes[index + 1][1]) or 0)
    end
    -- From each end's cell the line goes half a cell to its opening, and a quarter beyond.
    test.near(drawn, #maze:passages() + 2 * 0.75, 0.01)

    local odd, start, goal = 2, maze:ends()
    for id in maze:cells() do
        odd = odd + (#maze.native:links(id) + ((id == start or id == goal) and 1 or 0)) % 2
    end
    test.equal(#strokes, odd // 2)
    assert(travel < 2 * #strokes, travel)
end)

test.case("round rings are arcs at the middle of each ring", function()
    local radii = {}
    for _, stroke in ipairs((strokes_of(make { grid = "polar", size = 5 }))) do
        for _, step in ipairs(stroke) do
            if step.letter == "a" then
                radii[("%.2f"):format(step.radius)] = true
            end
        end
    end
    test.equal(radii, { ["1.50"] = true, ["2.50"] = true, ["3.50"] = true, ["4.50"] = true })
end)

test.case("wall_weight is the line's width", function()
    local _, layer = strokes_of(make { size = 5 }, { wall_weight = "3.175mm" })
    test.contains(layer, 'stroke-width="3.175"')
end)

test.case("the line beneath a bridge has a gap, however wide it is", function()
    for _, grid in ipairs { "square", "hex", "polar", "octagon" } do
        local maze = make { grid = grid, size = 7, weave = 1 }
        local crossings = maze:grid():info().crossings
        for _, weight in ipairs { 2, 10 } do
            local picture = probe.draw(maze, { style = "centerline", wall_weight = weight })
            test.equal(ink.topology(picture), { 1 + crossings, 0 }, grid)
        end
    end
end)

test.case("solid cells are left uncut, and coloured ones lie behind the line", function()
    local maze = make({ size = 8 }):apply("sparsify", { share = 0.5 })
    local picture, solid = probe.draw(maze, { style = "centerline" }), 0
    for id, cell in maze:cells() do
        local alone = #maze.native:links(id) == 0
        solid = solid + (alone and 1 or 0)
        test.equal(picture.at(cell.x, cell.y), alone and 255 or 0)
    end
    assert(solid > 0)
    local start = maze:cell((maze:ends()))
    maze:color((maze:ends()), "#808080")
    picture = probe.draw(maze, { style = "centerline" })
    test.equal(
        { picture.at(start.x, start.y), picture.at(start.x + 0.3, start.y + 0.3) },
        { 0, 128 }
    )
end)

test.case("the line goes round an item, and stays in one piece", function()
    for _, name in ipairs { "square", "hex", "polar", "spokes", "voronoi" } do
        local maze = make(GRIDS[name])
        local places = { 2, 9, 16, 23 }
        for _, id in ipairs(places) do
            maze:put(id, { sign = "dot", color = "black" })
        end
        local picture = probe.draw(maze, { style = "centerline" })
        test.equal(ink.topology(picture), { 1 + #places, #places }, name)
    end
end)
