-- Items on the page, judged from pixels.
local books = require "books"
local mz = require "mazefolio"
local raster = require "raster"
local test = require "test"

local RED, GROUND, SIDE = "#ff0000", "#ffffc0", 520
local BLOCK = test.write(
    "block.svg",
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">'
        .. '<path d="M0 0H8V8H0z" fill="red"/></svg>'
)

-- A maze on a page of one pixel to the point, and where its cells lie.
local function picture(maze, given)
    local seen
    local drawing = { markers = "none" }
    for key, value in pairs(given or {}) do
        drawing[key] = value
    end
    function drawing.overlay(_, view)
        seen = view
    end
    local pages = mz.pages { paper = { SIDE, SIDE }, margin = 10 }
    pages:page(function(page)
        page:maze(maze, page.box, drawing)
    end)
    test.notes(pages.save, pages, test.path "items.png", { dpi = 72 })
    return raster.frames("items.png")[1], seen
end

local function each_change(before, after, visit)
    local row = 3 * SIDE
    for y = 0, SIDE - 1 do
        local old, new =
            before.bytes:sub(y * row + 1, y * row + row),
            after.bytes:sub(y * row + 1, y * row + row)
        for x = 0, old ~= new and SIDE - 1 or -1 do
            if old:sub(3 * x + 1, 3 * x + 3) ~= new:sub(3 * x + 1, 3 * x + 3) then
                visit(x, y)
            end
        end
    end
end

local function count(frame, color, x, y, reach)
    local found = 0
    for down = math.max(0, y - reach), math.min(SIDE - 1, y + reach) do
        for across = math.max(0, x - reach), math.min(SIDE - 1, x + reach) do
            found = found + (frame.at(across, down) == color and 1 or 0)
        end
    end
    return found
end

-- The centre of the bent cell lies outside it.
local BENT = {
    { { 0, 0 }, { 3, 0 }, { 3, 1 }, { 1, 1 }, { 1, 3 }, { 0, 3 } },
    { { 1, 1 }, { 3, 1 }, { 3, 2 }, { 1, 2 } },
    { { 1, 2 }, { 2, 2 }, { 2, 3 }, { 1, 3 } },
    { { 2, 2 }, { 3, 2 }, { 3, 3 }, { 2, 3 } },
}

local GRIDS = {
    square = { size = 5 },
    hex = { grid = "hex", size = 5 },
    triangle = { grid = "triangle", size = "7x4" },
    polar = { grid = "polar", size = 4 },
    octagon = { grid = "octagon", size = 4 },
    diagonal = { grid = "diagonal", size = 4 },
    voronoi = { grid = "voronoi", size = 5 },
    heart = { shape = "heart", size = 7 },
    ["hex star"] = { grid = "hex", shape = "star", size = 9 },
    polygons = { grid = mz.grid { polygons = BENT } },
    weave = { size = 6, weave = 1 },
    ["polar weave"] = { grid = "polar", size = 5, weave = 1 },
    floors = { size = "3x3x2" },
}

local KINDS =
    { { art = BLOCK }, { text = "W" }, { sign = "cross" }, { text = "Ågy" }, { sign = "star" } }

local function put_red(maze, place, item)
    maze:put(place, { art = item.art, text = item.text, sign = item.sign, color = RED })
end

-- Walls are blue and floors yellow, so a pixel that a wall touches has less red than a shadow, and
-- only an item has more red than green. Outside a pipe the paper is white.
-- Returns the items' pixels.
local function check_clear(before, after, what, white_is_floor)
    local inked = {}
    each_change(before, after, function(x, y)
        local at = 3 * (y * SIDE + x) + 1
        local old, red, green = before.bytes:byte(at), after.bytes:byte(at, at + 1)
        local on_wall, outside = old < 0xbf, before.at(x, y) == "#ffffff" and not white_is_floor
        if on_wall and red > old or outside and red > green then
            error(("%s: an item covers %s at %d, %d"):format(what, before.at(x, y), x, y))
        end
        inked[#inked + 1] = red > green and { x, y } or nil
    end)
    return inked
end

local function shows_in(corners, margin, inked)
    local left, top, right, bottom = math.huge, math.huge, 0, 0
    for _, corner in ipairs(corners) do
        left, right = math.min(left, corner[1] - margin), math.max(right, corner[1] + margin)
        top, bottom = math.min(top, corner[2] - margin), math.max(bottom, corner[2] + margin)
    end
    for _, point in ipairs(inked) do
        if point[1] > left and point[1] < right and point[2] > top and point[2] < bottom then
            return true
        end
    end
end

for name, recipe in pairs(GRIDS) do
    test.case(name .. ": in every style each item shows, and none touches a wall", function()
        recipe.seed = 3
        local bare = mz.maze(recipe)
        for id in bare:cells() do
            bare:color(id, GROUND)
        end
        local in_cells, on_edges = bare:copy(), bare:copy()
        for id in bare:cells() do
            put_red(in_cells, id, KINDS[id % #KINDS + 1])
        end
        for index, edge in ipairs(bare:passages()) do
            put_red(
                on_edges,
                edge,
                ({ { sign = "bar" }, { sign = "arrow" }, KINDS[1] })[index % 3 + 1]
            )
        end
        for _, style in ipairs { "lines", "corridors", "rounded", "blocks" } do
            local drawing = { style = style, wall_color = "#0000ff", marker_color = GROUND }
            local before, view = picture(bare, drawing)
            for _, maze in ipairs { in_cells, on_edges } do
                -- The hollow marks of stairs are white too, and move aside for an item.
                local inked = check_clear(before, picture(maze, drawing), style, name == "floors")
                for id, cell in bare:cells() do
                    local margin = cell.under and 0.4 * view.cell_size or 0
                    local shown = shows_in(view:polygon(id), margin, inked)
                    assert(shown, style .. ": cell " .. id)
                end
            end
        end
    end)
end

test.case("the answer's line changes nothing of a letter that it passes", function()
    local maze = mz.maze { size = 5, seed = 1 }
    local route = assert(maze:solve())
    maze:put(route[3], { text = "8" })
    for _, style in ipairs { "line", "shade" } do
        local plain, view = picture(maze)
        local solved =
            picture(maze, { solution = true, solution_color = "black", solution_style = style })
        local x, y = view:point(route[3])
        local reach = 0.23 * view.cell_size
        assert(count(plain, "#000000", x, y, reach) > 200)
        each_change(plain, solved, function(across, down)
            assert(math.max(math.abs(across - x), math.abs(down - y)) > reach, style)
        end)
        assert(plain.bytes ~= solved.bytes)
    end
end)

test.case("an item for the answer leaves no trace on the puzzle", function()
    local maze = mz.maze { size = 5, seed = 1 }
    maze:put(7, { text = "A" })
    local before = picture(maze)
    maze:put(7, { sign = "star", color = RED, answer_only = true })
    assert(picture(maze).bytes == before.bytes)
    local solved, view = picture(maze, { solution = true })
    local x, y = view:point(7)
    assert(count(solved, RED, x, y, view.cell_size / 2) > 100)

    local route = maze:solve()
    assert(picture(maze, { solution = route }).bytes == solved.bytes)
    local hint = picture(maze, { solution = { route[1], route[2] } })
    test.equal(count(hint, RED, x, y, view.cell_size / 2), 0, "a hint gives it away")
end)

test.case("an arrow points from the first cell to the second, or toward a neighbour", function()
    -- Its head is heavier than its tail, just ahead of its middle.
    local function leans_right(place, toward)
        local maze = mz.grid({ size = "3x1" }):blank()
        maze:open(1, 2)
        maze:open(2, 3)
        maze:put(place, { sign = "arrow", toward = toward, color = RED })
        local frame, view = picture(maze)
        local x, y = view:point(2)
        x = toward and x or x - view.cell_size / 2
        local aside, ahead = 0.1 * view.cell_size, 0.05 * view.cell_size
        local right, left = frame.at(x + ahead, y + aside), frame.at(x - ahead, y + aside)
        assert(right ~= left)
        return right == RED
    end
    test.equal({ leans_right { 1, 2 }, leans_right { 2, 1 } }, { true, false })
    test.equal({ leans_right(2, 3), leans_right(2, 1) }, { true, false })
end)

test.case("what shares a cell, or stands on its edge, hides nothing else", function()
    local colors = { "#ff0000", "#00ff00", "#0000ff", "#ff00ff" }
    for _, tileset in ipairs { false, "dungeon" } do
        local maze = mz.maze { size = 3, goal = "center", seed = 1 }
        maze:put(5, { sign = "dot", color = colors[1] })
        maze:put(5, { sign = "dot", color = colors[2] })
        maze:put({ 5, maze:links(5)[1] }, { sign = "dot", color = colors[3] })
        local drawing = { markers = "arrows", marker_color = colors[4], tileset = tileset or nil }
        local frame, view = picture(maze, drawing)
        local x, y = view:point(5)
        local found = {}
        for index, color in ipairs(colors) do
            found[index] = count(frame, color, x, y, 0.8 * view.cell_size)
            assert(found[index] > 50, color)
        end
        test.near(found[1] / found[2], 1, 0.1)
    end
end)

test.case("an item on a wall leaves it closed, and one on a dark cell gets a plate", function()
    local maze = mz.grid({ size = "2x1" }):blank()
    maze:put({ 1, 2 }, { sign = "dot", color = RED })
    local frame, view = picture(maze)
    local x, y = view:point(1)
    test.equal(frame.at(x + view.cell_size / 2, y), RED)
    assert(count(frame, "#000000", x + 0.26 * view.cell_size, y, 4) > 0)

    maze = mz.maze { size = 3, seed = 1 }
    maze:color(5, "black")
    maze:put(5, { sign = "dot" })
    frame, view = picture(maze)
    x, y = view:point(5)
    test.equal({ frame.at(x, y), frame.at(x + 0.3 * view.cell_size, y) }, { "#000000", "#ffffff" })
end)

test.case("text is real in a PDF and never markup, and an SVG shows what a PNG does", function()
    local maze = mz.maze { size = 3, seed = 1 }
    maze:put(1, { text = "<b>&amp;" })
    maze:put(5, { art = BLOCK })
    maze:put(9, { text = "Old Well" })
    local drawing = { cell_size = 100, dpi = 72, start_art = BLOCK, solution = true }
    maze:save(test.path "text.pdf", drawing)
    local words = books.texts("text.pdf")[1]
    for _, part in ipairs { "<b>&amp;", "Old", "Well" } do
        test.contains(words, part)
    end
    maze:save(test.path "text.svg", drawing)
    maze:save(test.path "text.png", drawing)
    test.contains(test.read(test.path "text.svg"), '<g id="items"')
    assert(not test.read(test.path "text.svg"):find "<b>")
    local png = raster.frames("text.png")[1]
    test.succeeds {
        "rsvg-convert",
        "-b",
        "white",
        "-w",
        png.width,
        "-h",
        png.height,
        "-o",
        "svg.png",
        "text.svg",
    }
    local svg, different = raster.frames("svg.png")[1], 0
    for index = 2, #png.bytes, 3 do
        different = different
            + (math.abs(png.bytes:byte(index) - svg.bytes:byte(index)) > 200 and 1 or 0)
    end
    assert(different < 40, different)
end)

test.case("text that is too small is told of, and refused for a printer", function()
    local maze = mz.maze { size = 10, seed = 1 }
    maze:put(5, { text = "Somewhere" })
    test.contains(
        test.notes(maze.save, maze, test.path "small.pdf", { cell_size = 12 })[1],
        "'Somewhere' has room"
    )
    test.notes(maze.save, maze, test.path "tiny.svg", { cell_size = 0.2 })
    local pages = mz.pages { printer = "kdp", paper = "6x9in" }
    pages:page(function(page)
        page:maze(maze)
    end)
    test.raises(function()
        pages:save(test.path "press.pdf")
    end, "'Somewhere'", "the printer needs 7 pt")
end)
