-- Every spanning generator on every kind of grid, and each kind through JSON and on paper.
local ink = require "ink"
local mz = require "mazefolio"
local pictures = require "pictures"
local test = require "test"

local function kinds()
    return {
        { shape = "heart", size = 14 },
        { shape = "heart", grid = "hex", size = 14 },
        { shape = "heart", grid = "triangle", size = 18 },
        { shape = "heart", grid = "polar", size = 8 },
        { mask = pictures.raster("islands.png", pictures.ISLANDS), size = 20 },
        { text = "MAZE", size = 44 },
        { grid = "voronoi", size = 12 },
        { size = 12, weave = 0.8 },
        { grid = "polar", size = 7, weave = 0.8 },
        { shape = "heart", size = 14, weave = 0.8 },
        { size = "6x6x3" },
        { shape = "star", size = "10x10x3" },
    }
end

-- A tree has one passage fewer than it has cells, and none of them closes a loop.
local function check_perfect(maze, what)
    local leaders = {}
    local function leader(cell)
        while leaders[cell] do
            cell = leaders[cell]
        end
        return cell
    end
    local passages = maze:passages()
    test.equal(#passages, maze:cell_count() - 1, what)
    for _, passage in ipairs(passages) do
        local a, b = leader(passage[1]), leader(passage[2])
        assert(a ~= b, what .. " has a loop")
        leaders[a] = b
    end
end

test.case("every spanning generator gives a perfect maze", function()
    local spanning = {}
    for _, plugin in ipairs(mz.plugins "generator") do
        if plugin.promise == "perfect" and #plugin.needs == 0 then
            spanning[#spanning + 1] = plugin.name
        end
    end
    assert(#spanning >= 11, table.concat(spanning, " "))
    for index, kind in ipairs(kinds()) do
        kind.seed = index
        local grid = mz.grid(kind)
        test.equal(grid:info().crossings > 0, kind.weave ~= nil)
        for _, name in ipairs(spanning) do
            for seed = 1, 3 do
                check_perfect(mz.maze { grid = grid, algorithm = name, seed = seed }, name .. index)
            end
        end
    end
end)

test.case("a saved maze redraws the same without its picture", function()
    for index, kind in ipairs(kinds()) do
        kind.seed = index
        local maze = mz.maze(kind)
        maze:save(test.path "maze.json")
        maze:save(test.path "before.svg", { solution = true })
        if kind.mask then
            assert(os.remove(kind.mask))
        end
        mz.load(test.path "maze.json"):save(test.path "after.svg", { solution = true })
        assert(test.read(test.path "after.svg") == test.read(test.path "before.svg"), index)
    end
end)

test.case("on paper a heart has two pieces of wall and seals nothing off", function()
    for _, grid in ipairs { "square", "hex", "triangle", "polar", "voronoi" } do
        local maze =
            mz.maze { shape = "heart", grid = grid, size = grid == "polar" and 8 or 16, seed = 1 }
        maze:save(test.path "heart.svg", { markers = "none" })
        local picture = ink.raster(test.path "heart.svg")
        test.equal(#ink.regions(picture, ink.DARK, true), 2, grid)
        test.equal(#ink.regions(picture, ink.LIGHT), 1, grid)
    end
end)
