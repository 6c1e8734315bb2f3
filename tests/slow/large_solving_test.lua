-- A small stack shows any recursion on the size of the maze.
local test = require "test"

local script = test.write(
    "solve.lua",
    [[
local mz = require "mazefolio"
local plugins = require "mazefolio.make.plugins"
local maze = mz.maze { size = arg[1], seed = 1 }
local steps = #maze.native:route(maze.native:ends())
for _, plugin in ipairs(plugins.list(arg[2])) do
    if arg[2] == "solver" then
        print(plugin.name, #maze:solve(plugin.name) == steps)
    else
        local survey = maze:apply(plugin.name).native:survey()
        print(plugin.name, survey.solvable and survey.pieces == 1)
    end
end
]]
)

for _, case in ipairs {
    { "2000x2000", "solver" },
    { "1x1000000", "solver" },
    { "2000x2000", "transform" },
} do
    test.case(("every %s runs on %s with a stack of 256 KB"):format(case[2], case[1]), function()
        local words = { test.quote(test.program), test.quote(script), case[1], case[2] }
        local output =
            test.succeeds(("ulimit -s 256 && %s run %s %s %s"):format(table.unpack(words)))
        local wanted = {}
        for index, plugin in ipairs(require("mazefolio.make.plugins").list(case[2])) do
            wanted[index] = plugin.name .. "\ttrue\n"
        end
        assert(#wanted > 0)
        test.equal(output, table.concat(wanted))
    end)
end
