-- Drawings that are turned, and drawings with no paper behind them.
local books = require "books"
local drawing = require "mazefolio.draw.maze"
local ink = require "ink"
local mz = require "mazefolio"
local raster = require "raster"
local test = require "test"

local function saved(maze, name, given)
    maze:save(test.path(name), given)
    return test.path(name)
end

-- Saves a drawing, and returns its view.
local function view_of(maze, name, given)
    local seen
    function given.overlay(_, view)
        seen = view
    end
    saved(maze, name, given)
    return seen
end

-- The colours of a picture as a set of "rrggbbaa".
local function colors_in(path)
    local bytes, found = test.succeeds { "convert", path, "-depth", "8", "rgba:-" }, {}
    for at = 1, #bytes, 4 do
        found[bytes:sub(at, at + 3)] = true
    end
    local named = {}
    for pixel in pairs(found) do
        named[("%02x%02x%02x%02x"):format(pixel:byte(1, 4))] = true
    end
    return named
end

test.case("with no background, a wall fades by its alpha alone and has no fringe", function()
    local maze, soft = mz.maze { grid = "polar", size = 4, seed = 1 }, 0
    local given =
        { background = "none", wall_color = "#0000ff", markers = "arrows,words", dpi = 60 }
    local colors = colors_in(saved(maze, "clear.png", given))
    assert(colors["00000000"] and colors["0000ffff"])
    for color in pairs(colors) do
        assert(color == "00000000" or color:find "^0000ff", color)
        soft = soft + 1
    end
    assert(soft > 50, "the edges are not smooth")
end)

test.case("with no background, no format and no page paints paper", function()
    local maze = mz.maze { size = 4, seed = 1, background = "none" }
    test.equal(maze:to_svg(), maze:to_svg { background = "white" })
    test.succeeds { "pdftocairo", "-png", "-transp", "-singlefile", saved(maze, "m.pdf"), "m" }
    assert(not colors_in(test.path "m.png").ffffffff)

    local pages = mz.pages { paper = { 100, 100 } }
    pages:page(function(page)
        page:maze(maze)
    end)
    pages:save(test.path "page.png", { background = "none" })
    assert(not colors_in(test.path "page.png").ffffffff)
    pages:save(test.path "page.png", { background = "yellow" })
    assert(not colors_in(test.path "page.png").ffffffff)

    local map = colors_in(saved(maze, "map.png", { tileset = "city", dpi = 30 }))
    assert(map["00000000"])
    local notes = test.notes(saved, maze, "m.gif", { duration = 0.2 })
    test.contains(notes[1], "its paper is painted")
    test.equal(raster.frames("m.gif")[1].at(0, 0), "#ffffff")
    test.raises(function()
        maze:to_svg { background = "transparent" }
    end, "none")
end)

test.case("a book with no background is the book on white paper", function()
    local pixels = {}
    for index, background in ipairs { "none", "white" } do
        local book = mz.book { seed = 1, omit = "title,copyright,contents,how-to-play" }
        book:add(mz.maze { size = 5, seed = 1 }, { background = background })
        book:save(test.path "book.pdf")
        pixels[index] = books.pixels(test.path "book.pdf", 1)
    end
    assert(pixels[1] == pixels[2])
end)

test.case("pipes with no background are white inside, or black if their walls are pale", function()
    local maze = mz.maze { size = 3, seed = 1, style = "rounded", background = "none" }
    assert(colors_in(saved(maze, "pipes.png", { dpi = 40 })).ffffffff)
    assert(colors_in(saved(maze, "pipes.png", { dpi = 40, wall_color = "white" }))["000000ff"])
end)

test.case("a recipe needs version 2 only for the values that are new", function()
    for _, case in ipairs {
        { 1, { background = "ivory", style = "blocks" } },
        { 2, { background = "none" } },
        { 2, { rotate = -30 } },
    } do
        local maze = mz.maze { size = 3, seed = 1 }
        local path = saved(maze, "m.json", case[2])
        test.equal(tonumber(test.read(path):match '"version": *(%d)'), case[1])
        test.equal(mz.load(path):to_svg(), maze:to_svg(case[2]))
    end
end)

test.case("the cells turn clockwise, and walls and the answer turn with them", function()
    local recipes = { { size = "5x3" }, { grid = "polar", size = 3 }, { size = "3x3x2" } }
    for _, recipe in ipairs(recipes) do
        recipe.seed = 1
        local maze = mz.maze(recipe)
        for _, degrees in ipairs { 90, -30, 725 } do
            local given = { rotate = degrees, dpi = 72, cell_size = 40, solution = true }
            local view = view_of(maze, "turned.png", given)
            local frame, first, second = raster.frames("turned.png")[1], maze:cell(1), maze:cell(2)
            local x1, y1 = view:point(1)
            local x2, y2 = view:point(2)
            local turn = math.atan(y2 - y1, x2 - x1)
                - math.atan(second.y - first.y, second.x - first.x)
            test.near(math.cos(turn - math.rad(degrees)), 1, 1e-9)
            for _, pair in ipairs(recipe.grid and {} or maze:grid():edges()) do
                x1, y1 = view:point(pair[1])
                x2, y2 = view:point(pair[2])
                if maze:cell(pair[1]).floor == maze:cell(pair[2]).floor then
                    local black = frame.at((x1 + x2) / 2, (y1 + y2) / 2) == "#000000"
                    test.equal(black, not maze:is_open(pair[1], pair[2]))
                end
            end
            assert(view.maze == maze and frame.bytes:find("\xd6\x28\x39", 1, true))
        end
    end
end)

test.case("a turned maze is still a perfect maze in every style, and fills its paper", function()
    local maze = mz.maze { grid = "hex", size = 5, seed = 2, markers = "none" }
    for _, style in ipairs { "lines", "blocks" } do
        local given = { rotate = 37, style = style, paper = { 400, 400 }, margin = 20 }
        local picture = ink.raster(saved(maze, "turned.pdf", given), 400)
        test.equal(ink.topology(picture), { 2, 0 }, style)
        local left, top, right, bottom = ink.bounds(picture)
        test.near(math.max(right - left, bottom - top), 360, 3, style)
    end
    -- A disc has the same bounds at any angle, though its turned box would be far larger.
    local disc, box = mz.maze { grid = "polar", size = 5, seed = 1 }, { 0, 0, 300, 300 }
    local _, upright = drawing.measure(disc, box, { markers = "none" })
    local _, turned = drawing.measure(disc, box, { markers = "none", rotate = 45 })
    test.near(turned.cell_size, upright.cell_size, 0.1)
    test.equal(maze:to_svg { rotate = -360 }, maze:to_svg())
end)

test.case("words, text items and floor labels stay upright", function()
    local maze = mz.maze { size = "3x3x2", seed = 1, markers = "arrows,words" }
    maze:put(5, { text = "Treasure" })
    local wanted = { Start = true, Finish = true, Treasure = true, Floor = true }
    for _, word in ipairs(books.words(saved(maze, "words.pdf", { rotate = 90 }), 1)) do
        if word.text:find "^%a+$" then
            assert(word.right - word.left > 1.5 * (word.bottom - word.top), word.text)
            wanted[word.text] = nil
        end
    end
    test.equal(wanted, {})
end)

test.case("a GIF is turned in every frame", function()
    for _, recipe in ipairs { { size = "6x3" }, { size = "7x4", weave = 1 } } do
        recipe.seed = 1
        local maze, films = mz.maze(recipe), {}
        for index, degrees in ipairs { 0, 90 } do
            local given = { rotate = degrees, duration = 0.5, frame_size = 200, solution = true }
            films[index] = raster.frames(saved(maze, "turned.gif", given))
        end
        test.equal(#films[2], #films[1])
        for index, upright in ipairs(films[1]) do
            local turned, same = films[2][index], 0
            test.equal({ turned.width, turned.height }, { upright.height, upright.width })
            for x = 0, upright.width - 1 do
                for y = 0, upright.height - 1 do
                    local alike = upright.at(x, y) == turned.at(upright.height - 1 - y, x)
                    same = same + (alike and 1 or 0)
                end
            end
            assert(same > 0.9 * upright.width * upright.height, same)
        end
    end
end)

test.case("text ignores rotate with a note, and a tileset refuses it", function()
    local notes = test.notes(mz.write_maze, test.path "m.txt", { seed = 1, rotate = 90 })
    test.equal(notes, { "rotate has no effect here; try maze.svg" })
    test.raises(function()
        saved(mz.maze { size = 3, seed = 1 }, "map.png", { tileset = "city", rotate = 10 })
    end, "rotate does not go with tileset")
end)
