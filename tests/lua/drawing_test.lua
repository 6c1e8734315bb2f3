-- What the drawing options do, read back from pixels and from the SVG's own text.
local canvas = require "mazefolio.draw.canvas"
local drawing = require "mazefolio.draw.maze"
local ink = require "ink"
local mz = require "mazefolio"
local test = require "test"

local function saved(maze, name, given)
    maze:save(test.path(name), given)
    return test.path(name)
end

-- A square maze at 40 pixels a cell, and the grey at a point given in cells from its top left.
local function probe(maze, given)
    given.cell_size, given.dpi, given.markers = 40, 72, given.markers or "none"
    local picture = ink.raster(saved(maze, "probe.png", given))
    local _, _, columns, rows = table.unpack(maze.native:grid():info().bounds)
    local left, top = picture.width / 2 - 20 * columns, picture.height / 2 - 20 * rows
    return function(x, y)
        return ink.gray(picture, left + 40 * x, top + 40 * y)
    end,
        picture
end

local function center(cell, columns)
    return (cell - 1) % columns + 0.5, (cell - 1) // columns + 0.5
end

local function layer(svg, name)
    return svg:match(
        '<g id="' .. name .. '" inkscape:label="' .. name .. '" inkscape:groupmode="layer">(.-)</g>'
    )
end

-- The strokes of a layer of straight lines, each a list of points in millimetres.
local function strokes(group)
    local all = {}
    for data in group:gmatch ' d="(.-)"' do
        local x, y = 0, 0
        for letter, rest in data:gmatch "(%a)([^%a]*)" do
            local first, second = rest:match "^(%-?[%d.]+) ?(%-?[%d.]*)$"
            if letter == "z" then
                x, y = table.unpack(all[#all][1])
            else
                assert(letter:find "[mlhv]", letter)
                x = x + (letter == "v" and 0 or first)
                y = y + (letter == "v" and first or letter == "h" and 0 or second)
            end
            all[#all + 1] = letter == "m" and {} or nil
            table.insert(all[#all], { x, y })
        end
    end
    return all
end

local function distance(a, b)
    return math.sqrt((a[1] - b[1]) ^ 2 + (a[2] - b[2]) ^ 2)
end

test.case("there is ink between two cells exactly where no passage joins them", function()
    local maze = mz.maze { size = "8x6", seed = 1 }
    for _, style in ipairs { "lines", "blocks" } do
        local gray = probe(maze, { style = style })
        for state, wanted in pairs { open = 255, closed = 0 } do
            for _, edge in ipairs(maze.native:edges(state)) do
                local x, y = center(edge[1], 8)
                local other_x, other_y = center(edge[2], 8)
                test.equal(gray((x + other_x) / 2, (y + other_y) / 2), wanted, style)
            end
        end
    end
end)

test.case("an A4 SVG is 210 x 297 mm, in layers, and draws each wall once", function()
    local maze = mz.maze { size = "20x30", seed = 2 }
    local svg =
        test.read(saved(maze, "a4.svg", { paper = "a4", cell_size = "8mm", solution = true }))
    test.contains(svg, 'width="210mm" height="297mm" viewBox="0 0 210 297"')
    assert(layer(svg, "solution") and layer(svg, "markers"))
    local seen, count, travel, pen = {}, 0, 0, nil
    for _, stroke in ipairs(strokes(layer(svg, "walls"))) do
        travel, pen = travel + distance(pen or stroke[1], stroke[1]), stroke[#stroke]
        for index = 2, #stroke do
            local from, to = stroke[index - 1], stroke[index]
            local walls = math.floor(distance(from, to) / 8 + 0.5)
            test.near(distance(from, to), 8 * walls, 0.002)
            for wall = 1, walls do
                local share = (wall - 0.5) / walls
                local x, y =
                    from[1] + (to[1] - from[1]) * share, from[2] + (to[2] - from[2]) * share
                local key = ("%.0f %.0f"):format(x + 0.123, y + 0.123)
                assert(not seen[key], "a wall is drawn twice at " .. key)
                seen[key], count = true, count + 1
            end
        end
    end
    test.equal(count, 21 * 30 + 20 * 31 - (600 - 1) - 2, "walls")
    assert(travel < 0.45 * 8 * count, "the pen travels " .. travel .. " mm")
end)

test.case("rings are arcs, and so is the answer along them", function()
    local maze = mz.maze { grid = "polar", size = 8, seed = 1 }
    local svg = test.read(saved(maze, "polar.svg", { solution = true }))
    assert(layer(svg, "walls"):find "a%d" and layer(svg, "solution"):find "[%d]a%d")
end)

test.case("a long stroke is split over several paths, and stays whole", function()
    local maze = mz.maze { size = 300, seed = 1 }
    local svg = test.read(saved(maze, "long.svg", { style = "corridors", markers = "none" }))
    local all, breaks = strokes(layer(svg, "walls")), 0
    for index = 2, #all do
        local last = all[index - 1]
        breaks = breaks + (distance(last[#last], all[index][1]) > 0.002 and 1 or 0)
    end
    assert(#all > 2, "no stroke was split")
    test.equal(breaks, 1)
end)

test.case("the answer moves nothing else", function()
    for _, recipe in ipairs {
        { grid = "hex", size = 8 },
        { size = "5x5x2" },
        { size = 8, weave = 1 },
    } do
        recipe.seed, recipe.markers = 3, "arrows,words"
        local maze = mz.maze(recipe)
        local plain = test.read(saved(maze, "plain.svg"))
        local solved = test.read(saved(maze, "solved.svg", { solution = true }))
        local rest, removed = solved:gsub('<g id="solution".-</g>\n', "")
        test.equal({ rest, removed }, { plain, 1 })
    end
end)

test.case("the answer runs through its own cells and no other, as a line or a shade", function()
    local maze, wanted = mz.maze { size = 8, seed = 4 }, {}
    for _, cell in ipairs(maze:solve()) do
        wanted[cell] = true
    end
    for _, shown in ipairs { "line", "shade" } do
        local gray =
            probe(maze, { solution = true, solution_style = shown, solution_color = "#808080" })
        for cell = 1, 64 do
            local x, y = center(cell, 8)
            local found = false
            for _, by in ipairs { { -1, -1 }, { 1, -1 }, { -1, 1 }, { 1, 1 } } do
                found = found or gray(x + 0.1 * by[1], y + 0.1 * by[2]) == 128
            end
            test.equal(found, wanted[cell] == true, shown .. " in cell " .. cell)
        end
    end
end)

test.case("the answer breaks into two dots at each bridge that it passes under", function()
    local maze = mz.maze { size = 9, weave = 1, seed = 6 }
    local under = 0
    for _, cell in ipairs(maze:solve()) do
        under = under + (cell > 81 and 1 or 0)
    end
    assert(under > 0, "the seed must give a route under a bridge")
    for _, style in ipairs { "lines", "corridors", "rounded", "blocks" } do
        local given =
            { style = style, solution = true, solution_color = "black", wall_color = "#cccccc" }
        local _, picture = probe(maze, given)
        test.equal(#ink.regions(picture, ink.DARK, true), 1 + 3 * under, style)
    end
end)

test.case(
    "a weave's ground is tinted, at every corner of a bridge, and its passages are not",
    function()
        local maze = mz.maze { size = 9, weave = 1, seed = 6 }
        for _, style in ipairs { "corridors", "rounded" } do
            local gray = probe(maze, { style = style })
            for cell = 1, 81 do
                local x, y = center(cell, 9)
                test.equal(gray(x - 0.5, y - 0.5), 191, style)
            end
            for _, passage in ipairs(maze:passages()) do
                local from, to = maze:cell(passage[1]), maze:cell(passage[2])
                test.equal(gray((from.x + to.x) / 2, (from.y + to.y) / 2), 255, style)
            end
        end
    end
)

test.case("corridors outline all of a weave's ground, even a post that stands alone", function()
    local maze = mz.maze { size = 9, weave = 1, seed = 6 }
    local _, picture = probe(maze, { style = "corridors" })
    local left, top = picture.width // 2 - 160, picture.height // 2 - 160
    for y = top, top + 320 do
        local first = y * picture.width + left
        local row = picture.pixels:sub(first - 5, first + 325)
        assert(not row:find "\191\191[\191-\255]*\255\255", "ground meets passage with no line")
    end
end)

test.case("in corridors, a bridge and the passage beneath it each keep their own colour", function()
    local maze = mz.maze { size = 9, weave = 1, seed = 6 }
    local here, beyond = maze:cell(82), maze:cell(maze.native:links(82)[1])
    maze.colors[82], maze.colors[(here.y - 0.5) * 9 + here.x + 0.5] = "#646464", "#a0a0a0"
    local gray = probe(maze, { style = "corridors" })
    test.equal(gray(here.x, here.y), 160)
    test.equal(gray(here.x + 0.45 * (beyond.x - here.x), here.y + 0.45 * (beyond.y - here.y)), 100)
end)

test.case("between thin walls, planks lie across the upper passage", function()
    local maze = mz.maze { size = 9, weave = 1, seed = 6 }
    local gray = probe(maze, { style = "lines" })
    for under = 82, maze:grid():info().cells do
        local here, beyond = maze:cell(under), maze:cell(maze.native:links(under)[1])
        local dx, dy = beyond.y - here.y, beyond.x - here.x
        for along, wanted in pairs { [-0.3] = 191, [-0.1] = 191, [0.1] = 191, [0.47] = 255 } do
            test.near(gray(here.x + along * dx, here.y + along * dy), wanted, 2)
        end
    end
end)

test.case("a tight cell narrows the answer only near itself", function()
    local maze = mz.maze { shape = "heart", size = 14, seed = 3 }
    for _, style in ipairs { "corridors", "blocks" } do
        local given = { style = style, solution = true, cell_size = "10mm" }
        local answer = layer(test.read(saved(maze, "heart.svg", given)), "solution")
        local least, most = math.huge, 0
        for width in answer:gmatch 'stroke%-width="([%d.]+)"' do
            least, most = math.min(least, tonumber(width)), math.max(most, tonumber(width))
        end
        assert(least < 1.8 and most > 2.4, ("%s: %g to %g mm"):format(style, least, most))
    end
end)

test.case("a fitted border has no ticks: a wall's loose end is most of a door from it", function()
    for _, shape in ipairs { "heart", "circle" } do
        local maze = mz.maze { shape = shape, size = 16, seed = 3 }
        local svg = test.read(saved(maze, "fitted.svg", { cell_size = "10mm" }))
        local all = strokes(layer(svg, "walls"))
        local function meets_another(point, own)
            for _, other in ipairs(all) do
                for index = 2, other ~= own and #other or 0 do
                    local a, b = other[index - 1], other[index]
                    if distance(a, point) + distance(point, b) < distance(a, b) + 0.01 then
                        return true
                    end
                end
            end
        end
        for _, stroke in ipairs(all) do
            if #stroke == 2 and distance(stroke[1], stroke[2]) < 3.5 then
                assert(meets_another(stroke[1], stroke) and meets_another(stroke[2], stroke), shape)
            end
        end
    end
end)

test.case("cells take their own colours, the heat map's and the solid one", function()
    local maze = mz.maze { size = "6x1", seed = 1, start = "left", goal = "right" }
    maze.colors[3] = "#101010"
    for _, style in ipairs { "lines", "corridors", "rounded", "blocks" } do
        local gray =
            probe(maze, { style = style, heat_map = true, heat_colors = "#323232,#c8c8c8" })
        for cell, wanted in ipairs { 50, 80, 16, 140, 170, 200 } do
            test.near(gray(cell - 0.5, 0.5), wanted, 2, style)
        end
    end
    local sparse = mz.maze({ size = 8, seed = 1 }):apply("sparsify", { share = 0.5 })
    local gray, solid = probe(sparse, {}), 0
    for cell = 1, 64 do
        local alone = #sparse.native:links(cell) == 0
        solid = solid + (alone and 1 or 0)
        test.equal(gray(center(cell, 8)), alone and 0 or 255)
    end
    assert(solid > 0)
    maze.colors[99] = "red"
    test.raises(function()
        saved(maze, "bad.svg")
    end, "maze.colors", "99")
end)

test.case("floors stand apart, labelled, with a mark at both ends of each stair", function()
    local maze, stairs = mz.maze { size = "4x4x3", seed = 2 }, 0
    for _, passage in ipairs(maze:passages()) do
        stairs = stairs + ((passage[1] - 1) // 16 ~= (passage[2] - 1) // 16 and 1 or 0)
    end
    local given =
        { markers = "none", floor_text = "", wall_color = "white", marker_color = "black" }
    local picture = ink.raster(saved(maze, "floors.png", given))
    test.equal(ink.topology(picture), { 2 * stairs, stairs }, "marks, and hollow ones")
    local text =
        test.succeeds { "pdftotext", saved(maze, "floors.pdf", { floor_text = "Étage {n}" }), "-" }
    test.contains(text, "Étage 3")
    local table_file = saved(mz.maze { size = "3x3x2x3", seed = 1 }, "table.pdf")
    test.contains(test.succeeds { "pdftotext", table_file, "-" }, "Floor 3-2")
end)

test.case("a key under each floor names those that its stairs lead to", function()
    local maze = mz.maze { size = "8x8x3", seed = 2 }
    local text = test.succeeds { "pdftotext", saved(maze, "key.pdf"), "-" }
    for floor, wanted in ipairs { 2, 3, 2 } do
        test.equal(select(2, text:gsub("Floor " .. floor, "")), wanted, "floor " .. floor)
    end
    local info = mz.maze({ size = "2x2x3x2", seed = 1 }):grid():info()
    test.equal(require("mazefolio.draw.maze.floors").neighbors(info, 5), {
        { floor = 2, way = { 0, -1 } },
        { floor = 4, way = { -1, 0 } },
        { floor = 6, way = { 1, 0 } },
    })
end)

test.case("art and words are drawn in every format", function()
    local art = test.write(
        "block.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">'
            .. '<rect width="9" height="9"/></svg>'
    )
    test.succeeds "convert -size 9x9 xc:black block.png"
    local maze = mz.maze { size = 5, seed = 1 }
    for _, format in ipairs { "pdf", "svg", "png" } do
        local given = { start_art = art, goal_art = test.path "block.png", goal_text = "O" }
        test.equal(ink.topology(ink.raster(saved(maze, "art." .. format, given))), { 7, 1 }, format)
    end
end)

test.case("a placed maze fills its box, stays inside it, and keeps to the page's limits", function()
    for _, recipe in ipairs {
        { size = 30 },
        { grid = "polar", size = 9 },
        { size = "6x6x3", style = "blocks" },
    } do
        recipe.seed, recipe.markers = 1, "arrows,words"
        local maze, box, limits, used, facts =
            mz.maze(recipe), { 40, 30, 200, 170 }, { line = 1, type = 7 }, nil, nil
        local function draw(page)
            used, facts = page:maze(maze, box)
        end
        local pages = { { width = 300, height = 250, draw = draw } }
        canvas.save(test.path "page.png", { pages = pages, dpi = 144, limits = limits })
        local measured, measured_facts, smallest = drawing.measure(maze, box, nil, limits)
        test.equal({ measured, measured_facts, smallest }, { used, facts })
        assert(facts.wall_weight >= 1 - 1e-9 and math.max(used[3] / 200, used[4] / 170) > 0.97)
        local left, top, right, bottom = ink.bounds(ink.raster(test.path "page.png"))
        for index, slack in ipairs {
            left / 2 - used[1],
            top / 2 - used[2],
            used[1] + used[3] - right / 2,
            used[2] + used[4] - bottom / 2,
        } do
            test.near(slack, 1.5, 2, "side " .. index)
        end
        assert(
            used[1] > 39.99
                and used[2] > 29.99
                and used[1] + used[3] < 240.01
                and used[2] + used[4] < 200.01
        )
    end
end)

test.case("cut walls are closed outlines of the thickness plus the kerf", function()
    local maze = mz.maze { size = "7x1", seed = 1, start = "left", goal = "right" }
    local given = { cell_size = "10mm", wall_thickness = "3mm", kerf = "0.2mm", markers = "none" }
    local outlines = strokes(layer(test.read(saved(maze, "cut.svg", given)), "walls"))
    test.equal(#outlines, 2)
    for _, outline in ipairs(outlines) do
        local area = 0
        for index = 2, #outline do
            local from, to = outline[index - 1], outline[index]
            area = area + (from[1] * to[2] - from[2] * to[1]) / 2
        end
        test.near(distance(outline[1], outline[#outline]), 0, 1e-6)
        test.near(math.abs(area), 73.2 * 3.2, 0.1)
    end
    for _, grid in ipairs { "hex", "polar" } do
        local round = mz.maze { grid = grid, size = 5, seed = 1, goal = "bottom" }
        test.equal(#strokes(layer(test.read(saved(round, "cut.svg", given)), "walls")), 2, grid)
    end
end)

test.case("what cannot be drawn is refused, and leaves no file", function()
    local maze = mz.maze { size = 10, seed = 1 }
    for _, case in ipairs {
        { "svg", { kerf = 1 }, "kerf needs wall_thickness" },
        { "svg", { wall_thickness = "9mm", cell_size = "8mm" }, "closes passages" },
        { "svg", { wall_thickness = 2, style = "rounded" }, "lines or blocks" },
        { "svg", { cell_size = "30in" }, "14,400" },
        { "pdf", { paper = "a4", cell_size = "30mm" }, "too large for this paper" },
        { "pdf", { paper = "a4", margin = "5in" }, "leaves no room" },
        { "pdf", { paper = "a4", marker_size = "9in" }, "do not fit" },
        { "pdf", { wall_weight = 0 }, "wall_weight" },
        { "png", { dpi = 9000 }, "pixels" },
        { "svg", { start_art = test.path "missing.png" }, "missing.png" },
    } do
        test.raises(function()
            saved(maze, "refused." .. case[1], case[2])
        end, case[3])
        assert(not test.exists(test.path("refused." .. case[1])))
    end
    local graph = require("mazefolio.native.core").graph(2, { { 1, 2 } })
    local bare = require("mazefolio.model.maze").wrap(graph:blank(), {})
    for _, format in ipairs { "svg", "pdf", "txt" } do
        test.raises(function()
            saved(bare, "bare." .. format)
        end, "bare graph")
    end
end)
