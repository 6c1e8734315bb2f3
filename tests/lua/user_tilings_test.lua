-- Tilings that a script registers.
local mz = require "mazefolio"
local test = require "test"

local function bricks(columns, rows)
    local polygons = {}
    for row = 0, rows - 1 do
        for column = 0, columns - 1 do
            local x, y = 2 * column + row % 2, row
            table.insert(polygons, { { x, y }, { x + 2, y }, { x + 2, y + 1 }, { x, y + 1 } })
        end
    end
    return polygons
end

mz.register { kind = "tiling", name = "brick", polygons = bricks }

test.case("a tiling gives the grid of its polygons", function()
    local maze = mz.maze { grid = "Brick", size = "5x8", seed = 1 }
    local wanted = mz.maze { grid = mz.grid { polygons = bricks(5, 8) }, seed = 1 }
    test.equal({ maze:cell_count(), #maze:neighbors(13) }, { 40, 6 })
    test.equal(maze:fingerprint(), wanted:fingerprint())
    test.equal(mz.grid({ grid = "brick", size = "3x3x2" }):cell_count(), 18)
end)

test.case("its size follows from a level and a space, and it is cut to outlines", function()
    local maze = mz.maze { grid = "brick", difficulty = 5, fit = { 400, 600 }, seed = 1 }
    local bounds = maze:grid():info().bounds
    test.near(maze:metrics().exact_level, 5, 0.05)
    test.near((bounds[3] - bounds[1]) / (bounds[4] - bounds[2]), 400 / 600, 0.08)
    local heart = mz.maze { grid = "brick", shape = "heart", size = 12, seed = 1 }
    assert(heart:survey().perfect)
    test.near(heart:cell_count(), 0.66 * 12 * 22, 30)
end)

test.case("its mazes and books open in a program that lacks it", function()
    local maze = mz.maze { grid = "brick", size = 6, seed = 1 }
    maze:save(test.path "brick.json")
    test.mazefolio { "maze", "--from", "brick.json", "-o", "again.json" }
    test.equal(mz.load(test.path "again.json"):fingerprint(), maze:fingerprint())
    local files = { test.path "book.pdf", test.path "book.json", cover = test.path "cover.pdf" }
    test.notes(mz.write_book, files, { grid = "brick,hex", count = 4, seed = 1, threads = 2 })
    test.mazefolio { "book", "--from", "book.json", "-o", "again.pdf", "--cover", "c.pdf" }
    test.equal(test.succeeds "pdftotext again.pdf -", (test.succeeds "pdftotext book.pdf -"))
end)

test.case("an irregular tiling follows the maze's seed", function()
    mz.register {
        kind = "tiling",
        name = "planks",
        polygons = function(columns, rows, random)
            local polygons = {}
            for y = 0, rows - 1 do
                local x = 0
                for column = 1, columns do
                    local to = column + (column < columns and random:integer(-1, 1) / 4 or 0)
                    table.insert(polygons, { { x, y }, { to, y }, { to, y + 1 }, { x, y + 1 } })
                    x = to
                end
            end
            return polygons
        end,
    }
    local function edges(seed)
        return table.concat(mz.grid({ grid = "planks", size = 9, seed = seed }):neighbors(41), " ")
            .. #mz.grid({ grid = "planks", size = 9, seed = seed }):edges()
    end
    test.equal(edges(1), edges(1))
    assert(edges(1) ~= edges(2))
end)

test.case("a faulty tiling, or too large a size, is refused with the cause", function()
    local square = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } }
    for cause, descriptor in pairs {
        ["needs a name"] = { polygons = bricks },
        ["needs polygons"] = { name = "none" },
        ["already taken"] = { name = "brick", polygons = bricks },
        ["the tiling heap, at 4x4: polygons 1 and 2 overlap"] = {
            name = "heap",
            polygons = function()
                return { square, square }
            end,
        },
        ["must grow"] = {
            name = "lone",
            polygons = function()
                return { square }
            end,
        },
    } do
        descriptor.kind = "tiling"
        test.raises(function()
            mz.register(descriptor)
        end, cause)
    end
    test.raises(function()
        mz.maze { grid = "brick", size = 100000 }
    end, "limit")
    test.raises(function()
        mz.maze { grid = "brik" }
    end, "did you mean 'brick'")
end)
