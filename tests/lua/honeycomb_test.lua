-- Hexagons with flat tops, true shapes of whole hexagons, and weaves on them.
local mz = require "mazefolio"
local test = require "test"

local GRIDS = { "hex", "hex-flat" }

-- How many cells have each number of neighbours.
local function degrees(grid)
    local counts = { 0, 0, 0, 0, 0, 0 }
    for id in grid:cells() do
        local degree = #grid:neighbors(id)
        counts[degree] = counts[degree] + 1
    end
    return counts
end

test.case("flat-topped hexagons are the pointed ones with x and y exchanged", function()
    local flat, pointed =
        mz.grid { grid = "hex-flat", size = "7x4" }, mz.grid { grid = "hex", size = "4x7" }
    for id, cell in flat:cells() do
        local twin = pointed:cell_at(cell.row, cell.column)
        test.near(cell.x, pointed:cell(twin).y, 1e-9)
        test.near(cell.y, pointed:cell(twin).x, 1e-9)
        test.equal(#flat:neighbors(id), #pointed:neighbors(twin))
        local top = flat:sides(id)[1]
        test.near(top.from[2], cell.y - 0.5, 1e-9)
        test.near(top.to[2], cell.y - 0.5, 1e-9)
    end
end)

test.case("a side gives a true hexagon, triangle or rhombus on either grid", function()
    for _, name in ipairs(GRIDS) do
        for n = 3, 10 do
            local edge = n - 2
            local wanted = {
                hexagon = { 0, 0, 6, 6 * edge, 0, 3 * n * n - 3 * n + 1 - 6 * (n - 1) },
                triangle = { 0, 3, 0, 3 * edge, 0, edge * (n - 3) // 2 },
                rhombus = { 0, 2, 2, 4 * edge, 0, edge * edge },
                diamond = { 0, 2, 2, 4 * edge, 0, edge * edge },
            }
            for shape, counts in pairs(wanted) do
                local grid = mz.grid { grid = name, shape = shape, side = n }
                test.equal(degrees(grid), counts, ("%s %s %d"):format(name, shape, n))
            end
        end
    end
end)

test.case(
    "a side alone means a hexagon of pointed cells, and fixes the size for a level",
    function()
        local maze = mz.maze { side = 9, difficulty = 4, seed = 1 }
        test.equal({ maze.recipe.grid, maze.recipe.shape }, { "hex", "hexagon" })
        test.equal({ maze:cell_count(), maze:metrics().level }, { 3 * 81 - 27 + 1, 4 })
        test.equal(mz.maze({ side = 1, seed = 1 }):cell_count(), 1)
    end
)

test.case("both passages of a hexagonal crossing run straight, in all six ways", function()
    for _, name in ipairs(GRIDS) do
        local maze, ways = mz.maze { grid = name, size = 16, weave = 1, seed = 2 }, {}
        local function heading(id)
            local links, here = maze:links(id), maze:cell(id)
            test.equal({ #links, #maze:neighbors(id) }, { 2, 2 })
            local a, b = maze:cell(links[1]), maze:cell(links[2])
            test.near(a.x + b.x, 2 * here.x, 1e-9)
            test.near(a.y + b.y, 2 * here.y, 1e-9)
            return math.floor(math.deg(math.atan(a.y - b.y, a.x - b.x)) + 0.5) % 180
        end
        for id, cell in maze:cells() do
            if cell.over then
                local over, under = heading(id), heading(cell.over)
                assert(over ~= under)
                ways[over .. " " .. under] = true
            end
        end
        test.equal(#require("mazefolio.util.read").keys(ways), 6, name)
        assert(maze:survey().perfect)
    end
end)

test.case("a weave never cuts off the narrow parts of a shape of hexagons", function()
    for seed = 1, 40 do
        local recipe =
            { grid = GRIDS[seed % 2 + 1], shape = "star", size = 12, weave = 1, seed = seed }
        recipe.whole_cells = seed % 4 < 2
        assert(mz.maze(recipe):survey().perfect, seed)
    end
end)

test.case("a side is refused where it measures nothing", function()
    test.raises_each(mz.maze, {
        { { side = 5, grid = "square" }, "side is for the hex grid" },
        { { side = 5, shape = "heart" }, "hexagon, triangle, rhombus or diamond" },
        { { side = 5, size = 5 }, "each sets how large" },
        { { side = 90000 }, "limit of 10 million" },
    })
end)
