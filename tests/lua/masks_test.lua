-- Masks as people save them: pictures of every kind, and typed text.
local cells = require "cells"
local mz = require "mazefolio"
local pictures = require "pictures"
local sources = require "mazefolio.make.outline.sources"
local test = require "test"
local typed = require "mazefolio.make.outline.typed"

local function as_rows(grid)
    local info, rows = grid:info(), {}
    for row = 1, info.rows do
        rows[row] = ""
        for column = 1, info.columns do
            rows[row] = rows[row] .. (grid:cell_at(column, row) and "." or "X")
        end
    end
    return table.concat(rows, " ")
end

local ELL = ("..XX "):rep(5) .. ".... ...."

test.case("every kind of picture gives the same upright, cropped shape", function()
    local yellow = '<g fill="yellow">' .. pictures.ELL .. "</g>"
    local paper = '<rect width="160" height="220" fill="ivory"/>'
    for _, mask in ipairs {
        pictures.raster("plain.png", pictures.ELL),
        pictures.raster("one bit.png", pictures.ELL, "-background white -flatten -monochrome"),
        pictures.raster("yellow.png", yellow, ""),
        pictures.raster("plain.gif", pictures.ELL),
        pictures.raster("plain.bmp", pictures.ELL),
        pictures.raster("plain.webp", pictures.ELL),
        pictures.raster("large.jpg", pictures.ELL, "-background white -flatten -scale 500%"),
        pictures.raster("tiny.png", pictures.ELL, "-background white -flatten -scale 16x22"),
        pictures.raster("dusty.png", pictures.ELL .. '<circle cx="150" cy="5" r="1"/>'),
        pictures.photo("MY PHÖTO.JPG", pictures.ELL),
        pictures.svg("drawn.svg", yellow),
        pictures.svg("on paper.SVG", paper .. pictures.ELL),
    } do
        local grid = mz.grid { mask = mask, size = 4 }
        test.equal(as_rows(grid), ELL, mask)
        local found = cells.survey(grid)
        test.near(found.area, 15000 / 900, 0.15, mask)
        test.near(found.border, 640 / 30, 0.15, mask)
    end
end)

test.case("invert takes the light part of a picture", function()
    local negative =
        pictures.raster("negative.png", pictures.ELL, "-background white -flatten -negate")
    test.equal(as_rows(mz.grid { mask = negative, invert = true, size = 4 }), ELL)
    local blank = pictures.raster("blank.png", "")
    test.equal(mz.grid({ mask = blank, invert = true, size = 8 }):cell_count(), 8 * 11)
end)

test.case("the steps of a coarse picture are smoothed away", function()
    local changes = "-background white -flatten -resize 50% -threshold 50%"
    local disc = pictures.raster("disc.png", '<circle cx="80" cy="110" r="70"/>', changes)
    local found = cells.survey(mz.grid { mask = disc, size = 20 })
    test.near(found.border ^ 2 / found.area, 4 * math.pi, 0.01)
end)

test.case("the grain of a photograph is not taken for shape", function()
    local changes = "-background white -flatten -colorspace gray +level 35%,65% "
        .. "-seed 1 -attenuate 1.2 +noise Gaussian"
    local grid = mz.grid { mask = pictures.raster("grain.png", pictures.ELL, changes), size = 4 }
    test.equal(as_rows(grid), ELL)
    test.near(cells.survey(grid).border, 640 / 30, 0.7)
end)

test.case("islands are joined by one short corridor", function()
    local mask = pictures.raster("islands.png", pictures.ISLANDS)
    local discs = math.pi * (42 ^ 2 + 26 ^ 2) * (24 / 153) ^ 2
    for _, grid in ipairs { "square", "hex", "polar", "voronoi" } do
        local maze = mz.maze { mask = mask, grid = grid, size = 24, seed = 1 }
        assert(maze:verify())
        -- The gap is 2.7 cells long, and the corridor about one wide.
        test.near(cells.survey(maze:grid()).area - discs, 3.1, 0.7, grid)
    end
end)

test.case("the ends never open into a hole", function()
    local mask = pictures.raster("ring.png", pictures.RING)
    for _, grid in ipairs { "square", "hex", "triangle", "polar", "voronoi" } do
        for _, goal in ipairs { false, "farthest", "bottom" } do
            local maze =
                mz.maze { mask = mask, grid = grid, size = 16, goal = goal or nil, seed = 1 }
            local left, top, right, bottom = table.unpack(maze:grid():info().bounds)
            local start, finish = maze:ends()
            for _, id in ipairs { start, finish } do
                local cell = maze:cell(id)
                local radius = cells.distance(
                    { cell.x, cell.y },
                    { (left + right) / 2, (top + bottom) / 2 }
                )
                assert(radius > (right - left) / 2 - 1.3, grid)
            end
        end
    end
end)

test.case("a typed mask has a cell for each dot, however it was saved", function()
    for _, text in ipairs {
        "...X\n.XxX\n..#.\n....",
        "\239\187\191...\r\n.\r\n.. .\r\n....\r\n\r\n",
        "\n  ... \t\n  .\n  .. .\n  ....\nXXXXXXXXX\n",
    } do
        local grid = mz.grid { mask = test.write("typed ü.TXT", text) }
        test.equal(as_rows(grid), "...X .XXX ..X. ....")
        test.near(cells.survey(grid).area, 11, 1e-9)
    end
end)

test.case("a typed mask can be scaled, inverted, bridged and put on any grid", function()
    local mask = test.write("corner.txt", "...\n.\n.")
    test.equal(mz.grid({ mask = mask, size = 9 }):cell_count(), 45)
    test.equal(as_rows(mz.grid { mask = mask, invert = true }), ".. ..")
    local shores = test.write("shores.txt", ".  .\n.  .\n.  .")
    test.equal(as_rows(mz.grid { mask = shores }), ".XX. .... .XX.")
    for _, grid in ipairs { "hex", "triangle", "polar", "octagon", "diagonal", "voronoi" } do
        assert(mz.maze({ mask = shores, grid = grid, seed = 1 }):verify())
        assert(mz.maze({ mask = mask, grid = grid, size = 9, seed = 1 }):verify())
    end
end)

test.case("any bytes as a typed mask give their dots or a message", function()
    local random, alphabet = mz.random(1), ".....XX# \n\n\tx\0é"
    for _ = 1, 2000 do
        local text = ("?"):rep(random:integer(0, 12)):gsub(".", function()
            local at = random:integer(1, #alphabet)
            return alphabet:sub(at, at)
        end)
        local ok, result = pcall(typed.parse, text, "the mask")
        if ok then
            test.equal(#typed.cells(result), select(2, text:gsub("%.", "")))
        else
            test.contains(result, "the mask")
            assert(utf8.len(result))
        end
    end
end)

test.case("coverage says how much of each square is shape", function()
    test.equal(
        { sources.coverage(test.write("steps.txt", "..\n."), 2) },
        { 2, 2, "\255\255\255\0" }
    )
    local columns, rows, squares = sources.coverage(pictures.svg("ell.svg", pictures.ELL), 3)
    test.equal({ columns, rows, #squares }, { 3, 5, 15 })
    for index, wanted in ipairs { 255, 128, 0 } do
        test.near(squares:byte(index), wanted, 4)
    end
end)
