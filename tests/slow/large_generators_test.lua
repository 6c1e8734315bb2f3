-- Generators on large and on thin grids: no overflow of a small stack, and bounded memory.
local plugins = require "mazefolio.make.plugins"
local test = require "test"

local script = test.write(
    "carve.lua",
    [[
    local core = require "mazefolio.native.core"
    local plugins = require "mazefolio.make.plugins"
    local system = require "mazefolio.native.system"
    local choice = plugins.choose(arg[1], "generator")
    local before = system.peak_memory()
    local grid = core.tiling(choice.plugin.grid or "square", tonumber(arg[2]), tonumber(arg[3]))
    local maze = plugins.run(grid:blank(), choice, { seed = 1 }).maze
    local bytes = (system.peak_memory() - before) / grid:info().cells
    local survey = maze:survey()
    print(bytes, survey.passages, survey.pieces, survey.loops, survey.solid)
    ]]
)

-- Carves with a stack of 256 KB, checks the promise, and returns the bytes for each cell.
local function carve(algorithm, columns, rows)
    local words = { test.quote(test.program), test.quote(script), algorithm, columns, rows }
    local output = test.succeeds(("ulimit -s 256; %s run %s %s %d %d"):format(table.unpack(words)))
    local bytes, passages, pieces, loops, solid = output:match "(%S+)\t(%d+)\t(%d+)\t(%d+)\t(%d+)"
    local promise = plugins.choose(algorithm).plugin.promise
    assert(tonumber(passages) > 0, "nothing was carved")
    if promise == "perfect" or promise == "tree" then
        test.equal({ pieces, loops }, { "1", "0" }, algorithm)
        assert(promise == "tree" or solid == "0", "cells were left out")
    end
    return tonumber(bytes)
end

local LEAN = { backtracker = true, wilson = true }

for _, plugin in ipairs(plugins.list "generator") do
    test.case(plugin.name .. " carves 2000 x 2000 within its memory", function()
        local bytes = carve(plugin.name, 2000, 2000)
        local most = (LEAN[plugin.name] or plugins.has(plugin, "streams")) and 6 or 20
        -- A generator with a grid of its own does not run on a lattice.
        assert(plugin.grid or bytes <= most, ("%.1f bytes a cell"):format(bytes))
    end)
end

-- A random walk needs a million million steps to get along such a corridor.
for _, plugin in ipairs(plugins.list "generator") do
    if not plugins.has(plugin, "uniform") then
        test.case(plugin.name .. " carves a corridor of a million cells, either way", function()
            carve(plugin.name, 1, 1000000)
            carve(plugin.name, 1000000, 1)
        end)
    end
end

for _, name in ipairs { "aldous-broder", "wilson" } do
    test.case("Ctrl-C stops " .. name .. " in a corridor that it would never finish", function()
        local line = "timeout --preserve-status -s INT -k 20 1 %s run %s %s 1 1000000"
        local result = test.run(line:format(test.quote(test.program), test.quote(script), name))
        test.equal(result.status, 130, result.errors)
    end)
end
