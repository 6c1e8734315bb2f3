-- Telling a picture's shape from the paper, the desk, the shadows and the card behind it.
local cells = require "cells"
local mz = require "mazefolio"
local pictures = require "pictures"
local test = require "test"

local HOUSE = "M80 50L130 100H115V160H45V100H30Z"
local SOLID = ('<path d="%s" fill="#334"/>'):format(HOUSE)
local LINES = ('<path d="%s" fill="none" stroke="black" stroke-width="1.2"/>'):format(HOUSE)
local WHITE = '<rect width="160" height="220" fill="white"/>'

-- At 20 cells across, the house is 22 tall and has an area of 268.
local function check_house(mask, more, slack)
    local options = more or {}
    options.mask, options.size = mask, 20
    local notes, grid = test.notes(mz.grid, options)
    local bounds = grid:info().bounds
    test.near(bounds[4] - bounds[2], 22, slack or 0.5, mask)
    test.near(cells.survey(grid).area, 268, 20 * (slack or 0.5), mask)
    return table.concat(notes, "\n")
end

local function photo(name, body)
    return pictures.raster(name, body, "-resize 200% -seed 1 -attenuate 0.2 +noise Gaussian")
end

test.case("a card behind the art is paper", function()
    for name, card in pairs {
        white = '<rect x="4" y="4" width="152" height="212" fill="white"/>',
        rounded = '<rect x="9" y="9" width="142" height="200" rx="14" fill="ivory"/>',
        blue = '<rect x="9" y="9" width="142" height="200" fill="lightblue" stroke="black"/>',
        framed = WHITE .. '<rect x="6" y="6" width="148" height="208" fill="none" stroke="black"/>',
    } do
        test.equal(check_house(pictures.svg(name .. ".svg", card .. SOLID)), "")
    end
end)

test.case("a squarish thing is its own shape, not a card", function()
    local body = '<rect x="10" y="10" width="140" height="200" rx="9" fill="%s"/>'
    local label = '<rect x="30" y="90" width="100" height="110" fill="#eee"/>'
        .. '<path d="M40 120H120M40 150H120" stroke="black"/>'
    for name, art in pairs {
        disk = body:format "#335" .. label,
        button = body:format "orange" .. '<rect x="20" y="20" width="3" height="99" fill="white"/>',
    } do
        local grid =
            select(2, test.notes(mz.grid, { mask = pictures.svg(name .. ".svg", art), size = 14 }))
        test.near(cells.survey(grid).area, 14 * 20, 2, name)
    end
end)

test.case("pale parts are shape, on white or on colour", function()
    local roof = '<path d="M80 50L130 100H30Z" fill="#321"/>'
    for index, colors in ipairs { { "white", "gold" }, { "white", "#fdd" }, { "#9cf", "white" } } do
        local body = ('<rect width="160" height="220" fill="%s"/><path d="%s" fill="%s"/>'):format(
            colors[1],
            HOUSE,
            colors[2]
        )
        check_house(pictures.raster(("pale-%d.png"):format(index), body .. roof))
    end
end)

test.case("neither a shadow nor a desk is the shape", function()
    local paper = '<rect width="160" height="220" fill="#e8e4d8"/>'
    local fading = '<linearGradient id="g"><stop stop-opacity="0"/><stop offset="1" '
        .. 'stop-opacity="0.55"/></linearGradient><rect width="160" height="220" fill="url(#g)"/>'
    local hard = '<path d="M0 120L100 110L120 220H0Z" opacity="0.4"/>'
    local function on_desk(color, corners)
        local format = '<rect width="160" height="220" fill="%s"/><path d="%sZ" fill="#e8e4d8"/>'
        return format:format(color, corners)
    end
    local whole, cut = "M14 22L143 16L150 200L9 206", "M-9 22L170 12L170 200L-9 210"
    check_house(photo("fading.jpg", paper .. SOLID .. fading))
    check_house(photo("hard.jpg", paper .. SOLID .. hard))
    test.contains(check_house(photo("desk.jpg", on_desk("#543", whole) .. SOLID)), "sheet of paper")
    check_house(photo("cut.jpg", on_desk("#235", cut) .. SOLID .. hard))
    check_house(photo("lines.jpg", on_desk("#543", whole) .. LINES .. fading), { fill = true }, 0.8)
end)

test.case("a line drawing names fill, and is filled across small gaps", function()
    local lines = pictures.raster("lines.png", LINES)
    local notes, grid = test.notes(mz.grid, { mask = lines })
    test.contains(notes[1], "add fill")
    assert(grid:info().columns > 100)
    test.equal(check_house(lines, { fill = true }, 0.8), "")
    local gap = '<rect x="70" y="155" width="2" height="10" fill="white"/>'
    check_house(pictures.raster("gap.png", LINES .. gap), { fill = true }, 0.8)
    check_house(pictures.svg("lines.svg", LINES), { fill = true }, 0.8)
    local negative = pictures.raster("chalk.png", LINES, "-background white -flatten -negate")
    check_house(negative, { fill = true, invert = true }, 0.8)

    local open = pictures.raster("open.png", LINES .. gap:gsub('width="2"', 'width="30"'))
    test.contains(test.notes(mz.grid, { mask = open, fill = true })[1], "close the gaps")
end)

test.case("fill takes a typed mask, and needs a mask", function()
    local ring = test.write("ring.txt", " ....\n.  X.\n.....\n.  .\n")
    test.equal(mz.grid({ mask = ring, fill = true }):cell_count(), 16)
    test.raises(function()
        mz.maze { shape = "ring", fill = true }
    end, "fill", "mask")
end)

test.case("only a recipe with fill needs version 2 of the format", function()
    local json, lines = require "mazefolio.util.json", pictures.svg("lines.svg", LINES)
    for fill, version in pairs { [true] = 2, [false] = 1 } do
        local mask = fill and lines or pictures.svg("solid.svg", SOLID)
        local maze, path =
            mz.maze { mask = mask, fill = fill, size = 12, seed = 1 }, test.path "a.json"
        maze:save(path)
        test.equal(json.read(path).version, version)
        test.equal(mz.maze(mz.load(path).recipe):fingerprint(), maze:fingerprint())
        mz.book({ mask = mask, fill = fill, count = 1, seed = 1 }):save(path)
        test.equal(json.read(path).version, version)
        assert(mz.load_book(path):maze(1):verify())
    end
end)

test.case("a dark background stays the shape, with a note that names invert", function()
    local window = '<rect x="70" y="110" width="20" height="20" fill="white"/>'
    local mask = pictures.raster("night.png", SOLID .. window, "-background white -flatten -negate")
    local notes, grid = test.notes(mz.grid, { mask = mask, size = 16 })
    test.equal({ grid:info().columns, grid:info().rows }, { 16, 22 })
    test.contains(notes[1], "add invert")
end)

test.case("a picture that changes is read again", function()
    local path = pictures.svg("changing.svg", SOLID)
    check_house(path)
    pictures.svg("changing.svg", pictures.ELL)
    test.equal(mz.grid({ mask = path, size = 4 }):info().rows, 7)
end)

test.case("the kinds of file that phones and drawing programs save", function()
    local upright = pictures.raster("upright.png", SOLID)
    local function convert(changes)
        test.succeeds(("convert %s %s"):format(test.quote(upright), changes))
        return test.read(test.path(changes:match "%S+$"))
    end
    local exif = "MM" .. string.pack(">I2I4I2I2I2I4I2I2I4", 42, 8, 1, 0x112, 3, 1, 6, 0, 0)

    local picture = convert("-rotate -90 -define webp:lossless=true side.webp"):sub(13)
    local header = "VP8X" .. string.pack("<I4I4I3I3", 10, 8, 439, 319)
    local body = "WEBP" .. header .. picture .. "EXIF" .. string.pack("<s4", exif)
    check_house(test.write("turned.webp", "RIFF" .. string.pack("<s4", body)))

    convert "\\( +clone -negate \\) moving.webp"
    check_house(test.path "moving.webp")
    convert "phone.heic"
    check_house(test.path "phone.heic")

    local text = test.read(pictures.svg("plain.svg", SOLID))
    local declared = '<?xml version="1.0" encoding="UTF-16"?>' .. text
    check_house(test.write("little.svg", "\xff\xfe" .. declared:gsub(".", "%0\0")))
    check_house(test.write("big.svg", "\xfe\xff" .. declared:gsub(".", "\0%0")))
end)
