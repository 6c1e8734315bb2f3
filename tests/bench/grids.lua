-- The backtracker on 2 million cells of each tiling, turn about with the square grid.
local measure = require "measure"
local tilings = require "mazefolio.make.tilings"

local CELLS = 2e6
local GRIDS = { "hex", "hex-flat", "triangle", "polar", "octagon", "diagonal" }

local function generating(grid)
    local size = tilings.size_for(grid, CELLS)
    return function()
        return measure.task("generate", grid, size, "backtracker")
    end
end

local function nanoseconds(result)
    return result.cpu * 1e9 / result.cells
end

return function()
    measure.heading(
        "The backtracker on 2 million cells, with making the grid",
        "Grid",
        "ns a cell",
        "Square, ns a cell",
        "Against square",
        "Bytes a cell"
    )
    for _, grid in ipairs(GRIDS) do
        local own, square = measure.typical(generating(grid), generating "square")
        local time, square_time = nanoseconds(own), nanoseconds(square)
        measure.row(grid, time, square_time, time / square_time, own.memory / own.cells)
    end
end
