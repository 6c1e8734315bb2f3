-- What the command says about outlines that are bad, or that lose something.
local pictures = require "pictures"
local test = require "test"

local function refuses(words, status, ...)
    return test.refuses({ "maze", "--seed", "1", table.unpack(words) }, status, ...)
end

local function notes(words)
    local _, messages =
        test.mazefolio { "maze", "--seed", "1", "-o", "maze.json", table.unpack(words) }
    return messages
end

test.case("a file that gives no shape is named, with the cause", function()
    refuses({ "--mask", "absent.png" }, 1, "absent.png", "No such file")
    refuses({ "--mask", "absent.txt" }, 1, "absent.txt", "No such file")
    refuses({ "--mask", test.write("empty.png", "") }, 1, "empty.png", "is empty")
    refuses({ "--mask", test.write("letter.png", "Dear all,") }, 1, "letter.png", "not a picture")
    local noisy = "-background gray80 -flatten -seed 1 -attenuate 0.2 +noise Gaussian"
    for _, blank in ipairs {
        pictures.raster("white.png", ""),
        pictures.raster("clear.png", "", ""),
        pictures.raster("paper.jpg", "", noisy),
        pictures.svg("nothing.svg", ""),
        test.write("crosses.txt", "XX\nXX\n"),
    } do
        refuses({ "--mask", blank }, 1, "no shape was found", blank, "--invert")
    end
    refuses({ "--mask", test.write("typo.txt", "..\n.o") }, 1, "typo.txt, line 2, column 2", '"o"')
    refuses({ "--mask", test.write("wide.txt", "\255\254.\0.\0") }, 1, "UTF-16")
end)

test.case("a mask too fine for its size suggests one that works", function()
    local wire = pictures.svg("wire.svg", pictures.RING:gsub('"36"', '"5"'))
    local message = refuses({ "--mask", wire, "--size", "8" }, 1, "wire.svg is too fine")
    test.equal(notes { "--mask", wire, "--size", message:match "try %-%-size (%d+)" }, "")
    test.equal(notes { "--mask", wire }, "")
    refuses({ "--mask", test.write("row.txt", "......"), "--size", "4" }, 1, "too fine", "6x1")
    test.succeeds "convert -size 200x200 pattern:gray50 -scale 500% checks.png"
    refuses({ "--mask", "checks.png" }, 1, "checks.png is too intricate", "limit")
end)

test.case("islands are counted, and nothing is dropped in silence", function()
    local islands = pictures.svg("islands.svg", pictures.ISLANDS)
    test.equal(notes { "--mask", islands }, "")
    refuses({ "--mask", islands, "--islands", "error" }, 1, "2 separate pieces")
    refuses({ "--text", "MAZE", "--islands", "error", "--whole-cells" }, 1, "4 separate pieces")
    for _, mask in ipairs { islands, test.write("two.txt", "... .") } do
        test.contains(notes { "--mask", mask, "--islands", "largest" }, "2 separate pieces")
    end
    local specks = '<circle cx="120" cy="40" r="2"/><circle cx="120" cy="80" r="0.5"/>'
    local whisker = '<path d="M80 100h60v5h-60zM80 120h60v5h-60z"/>'
    local pinhole = '<circle cx="50" cy="50" r="2" fill="white"/>'
    local worn = pictures.raster("worn.png", pictures.ELL .. specks .. whisker .. pinhole)
    local message = notes { "--mask", worn, "--size", "10" }
    for _, part in ipairs { "2 pieces too small", "1 hole too small", "4% of its area" } do
        test.contains(message, part)
    end
end)

test.case("fonts, glyphs and ends that are not there are named", function()
    refuses({ "--text", "A", "--font", "Nonesuch Sans" }, 1, "Nonesuch Sans")
    refuses({ "--text", "A\u{10FFF0}" }, 1, "U+10FFF0")
    refuses({ "--text", "  " }, 2, "--text")
    refuses({ "--shape", "heart", "--size", "20", "--start", "1,18" }, 2, "1,18", "masked")
    refuses({ "--shape", "haert" }, 2, "heart")
    refuses({ "--shape", "heart", "--text", "A" }, 2, "--shape and --text")
    refuses({ "--shape", "heart", "--font", "Lato" }, 2, "--font", "--text")
end)

test.case("sizes past the limit are refused", function()
    for _, grid in ipairs { "square", "hex", "polar", "voronoi" } do
        refuses({ "--shape", "heart", "--grid", grid, "--size", "9000" }, 1, "limit")
    end
    refuses({ "--grid", "voronoi", "--size", "9000" }, 1, "limit")
    refuses({ "--shape", "heart", "--size", "3000x3000x9" }, 1, "limit")
    refuses({ "--mask", test.write("thread.txt", (".\n"):rep(5000)), "--size", "5000" }, 1, "limit")
end)

test.case("the sampler has a page for each shape, grid, form and style", function()
    test.mazefolio { "run", test.source .. "/scripts/examples/sampler.lua", "sampler.pdf" }
    local text = test.succeeds { "pdftotext", "sampler.pdf", "-" }
    for flag, names in pairs {
        shape = "rectangle circle hexagon triangle diamond rhombus heart star ring",
        grid = "square hex hex-flat triangle polar octagon diagonal voronoi",
        style = "lines corridors rounded blocks centerline",
        wrap = "cylinder torus mobius klein",
        surface = "cube",
        symmetry = "4 6 8 mirror",
        sides = "3 4 6",
        arc = "90 180",
        goal = "inside random",
    } do
        for name in names:gmatch "%S+" do
            test.contains(text, ("--%s %s"):format(flag, name))
        end
    end
    for flag in ("center sectors spokes side stairs rotate"):gmatch "%a+" do
        test.contains(text, ("--%s "):format(flag))
    end
end)
