-- A maze to standard output, and the flags for its geometry and its items' pictures.
local mz = require "mazefolio"
local test = require "test"

local function maze(...)
    return test.mazefolio { "maze", "--size", "5", "--seed", "1", ... }
end

test.case("-o - writes the bytes of the file, in each format of one file", function()
    for _, format in ipairs { "svg", "json", "txt", "png", "pdf", "gif" } do
        local output = maze("-o", "-", "--format", format, "-o", "m." .. format)
        assert(#output > 100 and output == test.read(test.path("m." .. format)), format)
    end
    test.equal(maze("-o", "-"), maze())
    test.equal(maze("--format", "SVG"), test.read(test.path "m.svg"))
    assert(not test.exists(test.path "-"))
end)

test.case("what cannot go to standard output is refused", function()
    test.refuses({ "maze", "-o", "-", "--format", "tmj" }, 2, "saved by name")
    test.refuses({ "maze", "-o", "-", "--format", "sgv" }, 2, "did you mean 'svg'")
    test.refuses({ "maze", "-o", "-", "--stats" }, 2, "--stats")
    test.refuses({ "maze", "-o", "x.pdf", "--format", "svg" }, 2, "--format is for -o -")
    local full = test.run(test.quote(test.program) .. " maze --seed 1 --format svg >/dev/full")
    test.equal(full.status, 1)
end)

test.case("--geometry is for JSON", function()
    test.contains(maze("--geometry", "--format", "json"), '"wall_lines"')
    test.contains(
        select(2, maze("--geometry", "-o", "m.svg")),
        "--geometry has no effect here; try -o maze.json"
    )
end)

test.case("--art-folder gives a saved maze its pictures", function()
    local saved, folder = mz.maze { size = 5, seed = 1 }, "/scripts/lib/mazefolio/themes/pictures"
    saved:put(3, { art = "elsewhere/bee.svg" })
    saved:save(test.path "bee.json")
    local without, note = test.mazefolio { "maze", "--from", "bee.json", "--format", "svg" }
    test.contains(note, "give --art-folder")
    local with = test.mazefolio {
        "maze",
        "--from",
        "bee.json",
        "--format",
        "svg",
        "--art-folder",
        test.source .. folder,
    }
    assert(#with > #without + 1000)
    test.refuses({ "maze", "--art-folder", "." }, 2, "needs --from")
end)
