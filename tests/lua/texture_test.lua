local plugins = require "mazefolio.make.plugins"
local test = require "test"
local texture = require "mazefolio.make.texture"

-- Per cent of the cells that are dead ends and that lie on the solution, on 100 by 100 squares.
-- The figures are those of an independent implementation, which agrees with Think Labyrinth's.
local TABLE = {
    { "backtracker", 10.0, 18.3 },
    { "binary-tree", 25.0, 2.0 },
    { "sidewinder", 27.7, 2.6 },
    { "wilson", 29.3, 4.4 },
    { "aldous-broder", 29.3, 4.4 },
    { "kruskal", 30.6, 4.1 },
    { "prim:variant=weights", 30.6, 4.1 },
    { "prim:variant=edges", 32.4, 2.3 },
    { "prim:variant=cells", 35.6, 2.3 },
}

for _, row in ipairs(TABLE) do
    test.case(row[1] .. " has its known texture", function()
        local found = texture.measure(row[1], { mazes = 200 })
        test.near(100 * found.dead_ends, row[2], 1, "dead ends")
        test.near(100 * found.solution, row[3], row[3] / 10, "solution")
    end)
end

test.case("uniform generators have the exact share of dead ends on each tiling", function()
    local uniform = 0
    for _, plugin in ipairs(plugins.list "generator") do
        if plugins.has(plugin, "uniform") then
            uniform = uniform + 1
            for grid, share in pairs { square = 0.294545, hex = 0.321740, triangle = 0.25 } do
                local found = texture.measure(plugin.name, { grid = grid, size = 200, mazes = 4 })
                test.near(found.dead_ends, share, 0.003, plugin.name .. " on " .. grid)
            end
        end
    end
    assert(uniform >= 2)
end)

-- 257 is where a chi-square test with 191 degrees of freedom rejects at the 0.1% level.
test.case("wilson and aldous-broder make all 192 small mazes equally often", function()
    for _, name in ipairs { "wilson", "aldous-broder" } do
        local score, different = texture.unevenness(name, 48000)
        test.equal(different, 192, name)
        assert(score < 257, name .. " scored " .. score)
    end
end)

test.case("kruskal makes all 192 small mazes, but unevenly", function()
    local score, different = texture.unevenness("kruskal", 48000)
    test.equal(different, 192)
    assert(score > 257, "it scored " .. score)
end)

test.case("the shares add up, repeat with the seed and change with it", function()
    local function measure(seed)
        local found = texture.measure("city", { size = 20, mazes = 3, seed = seed })
        found.nanoseconds = nil
        return found
    end
    local found = measure(1)
    local sum = found.dead_ends + found.straights + found.bends + found.junctions + found.solid
    test.near(sum, 1, 1e-9)
    assert(found.solid > 0.2)
    test.equal(measure(1), found)
    assert(measure(2).bends ~= found.bends)
end)

test.case("a generator's own grid is used, and a wrong key is refused", function()
    test.equal(texture.measure("slash", { size = 10, mazes = 1 }).grid, "diagonal")
    test.raises(function()
        texture.measure("wilson", { maze = 3 })
    end, "mazes")
end)
