-- Large grids store less and fetch ahead, by code that small ones never reach.
-- Their seeds must hold too.
local mz = require "mazefolio"
local test = require "test"

-- A plugin of release 1.0 reads a table's places from memory, where a large grid has none.
mz.load_plugin(test.build .. "/tests/frozen/1.0/frozen-sidewinder-1.0.so")

-- The grid, its size and the generator; then the fingerprint and the ends that seed 1 gives.
local MAZES = {
    { "polar", "320", "backtracker", { "90810c2166ae5208", 302348, 1 } },
    { "triangle", "540x481", "backtracker", { "de44cb423ecf5c9f", 1, 259739 } },
    { "octagon", "540x481", "division", { "0bcaaa3abc704bce", 1, 259740 } },
    { "diagonal", "370x360", "kruskal", { "3d0b664c80f5d65b", 2, 267130 } },
    { "hex-flat", "540x481", "eller", { "d756e08f6265e50b", 1, 259740 } },
    { "square", "1000x1000", "division", { "7b08e637d9f10294", 1, 1000000 } },
    { "hex", "1000x1000", "division", { "d0ab9067558a3718", 1, 1000000 } },
    { "square", "1000x1000", "eller", { "90615077b189a54f", 1, 1000000 } },
    { "square", "1500x1400", "growing-tree", { "49ca5ae1ce51089e", 1, 2100000 } },
    { "square", "540x481", "kruskal", { "31f28757e4428dbd", 1, 259740 } },
    { "hex", "540x481", "hunt-and-kill", { "bfbbb642dae64d8e", 1, 259740 } },
    { "polar", "320", "frozen-sidewinder", { "a1518cc314749879", 302348, 1 } },
    { "triangle", "540x481", "frozen-sidewinder", { "7e014e7a029801c1", 1, 259739 } },
}

for _, entry in ipairs(MAZES) do
    local grid, size, algorithm, gives = table.unpack(entry)
    test.case(("%s on %s %s gives its maze"):format(algorithm, grid, size), function()
        local maze = mz.maze { grid = grid, size = size, algorithm = algorithm, seed = 1 }
        test.equal({ maze:fingerprint(), maze:ends() }, gives)
    end)
end
