-- Every generator on three grids at three sizes.
local measure = require "measure"
local mz = require "mazefolio"

-- About 1,600, 1 million and 10 million cells.
local SIZES = {
    square = { "40x40", "1000x1000", "3162x3162" },
    hex = { "40x40", "1000x1000", "3162x3162" },
    polar = {},
    diagonal = { "28x28", "707x707", "2235x2235" },
}
for index, cells in ipairs { 1600, 1e6, 9.99e6 } do
    SIZES.polar[index] = require("mazefolio.make.tilings").size_for("polar", cells)
end

local function algorithms()
    local list = {}
    for _, plugin in ipairs(mz.plugins "generator") do
        local variants = {}
        for _, option in ipairs(plugin.options) do
            variants = option.name == "variant" and option.choices or variants
        end
        for index = 1, math.max(1, #variants) do
            list[#list + 1] = plugin.name
                .. (variants[index] and ":variant=" .. variants[index] or "")
        end
    end
    return list
end

local function suits(algorithm, grid)
    if grid == "diagonal" then
        return not pcall(mz.maze, { algorithm = algorithm, grid = "square", size = 4 })
    end
    return (pcall(mz.maze, { algorithm = algorithm, grid = grid, size = 4 }))
end

local function measure_row(algorithm, grid)
    local results, times = {}, {}
    for index, size in ipairs(SIZES[grid]) do
        local function run()
            return measure.task("generate", grid, size, algorithm)
        end
        results[index] = index == 3 and run() or measure.typical(run)
        times[index] = results[index].cpu * 1e9 / results[index].cells
    end
    local middle, large = results[2], results[3]
    measure.row(
        algorithm,
        times[1],
        times[2],
        times[3],
        middle.memory / middle.cells,
        large.memory / large.cells,
        10 * times[3] / times[2]
    )
end

return function()
    for _, grid in ipairs { "square", "hex", "polar", "diagonal" } do
        measure.heading(
            "Generating, " .. grid,
            "Algorithm",
            "ns, 1,600",
            "ns, 1 M",
            "ns, 10 M",
            "bytes, 1 M",
            "bytes, 10 M",
            "Time, 10 M / 1 M"
        )
        for _, algorithm in ipairs(algorithms()) do
            if suits(algorithm, grid) then
                measure_row(algorithm, grid)
            end
        end
    end
end
