-- Puzzles with a rule: the time to make one, with its proof and the choice of its size.
local measure = require "measure"
local mz = require "mazefolio"

local SEEDS = 30

-- The mean and the longest time in seconds, or nothing if the rule does not take the options.
local function times(rule, grid, level)
    local sum, longest = 0, 0
    for seed = 1, SEEDS do
        local began = os.clock()
        if not pcall(mz.maze, { rule = rule, grid = grid, difficulty = level, seed = seed }) then
            return "", ""
        end
        sum, longest = sum + os.clock() - began, math.max(longest, os.clock() - began)
    end
    return ("%.3f"):format(sum / SEEDS), ("%.2f"):format(longest)
end

return function()
    local title = ("Seconds to make a puzzle, over %d seeds"):format(SEEDS)
    measure.heading(title, "Rule", "Level 5, mean", "Longest", "Hex", "Polar", "Level 7")
    for _, plugin in ipairs(mz.plugins "rule") do
        local mean, longest = times(plugin.name, "square", 5)
        local hex, polar = times(plugin.name, "hex", 5), times(plugin.name, "polar", 5)
        measure.row(plugin.name, mean, longest, hex, polar, (times(plugin.name, "square", 7)))
    end
end
