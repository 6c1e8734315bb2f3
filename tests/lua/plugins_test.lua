-- Choosing plugins and giving them options and data.
local core = require "mazefolio.native.core"
local plugins = require "mazefolio.make.plugins"
local test = require "test"

local function refuses(text, ...)
    test.raises(function()
        plugins.choose(text, "generator")
    end, ...)
end

test.case("options are read in every spelling, and defaults filled in", function()
    for _, text in ipairs { "prim:variant=cells", "Prim : Variant = CELLS ", "prim:cells," } do
        test.equal(plugins.format(plugins.choose(text, "generator")), "prim:variant=cells")
    end
    test.equal(
        plugins.choose("backtracker:bias=-0.5:straight=1").options,
        { bias = -0.5, straight = 1 }
    )
    test.equal(plugins.choose("eller:down=0", nil, { down = 1 }).options, { along = 0.5, down = 1 })
    test.equal(plugins.format(plugins.choose "hunt_and_kill"), "hunt-and-kill")
end)

test.case("a formatted choice reads back exactly", function()
    local choices = {
        plugins.choose("growing-tree", "generator", { newest = 1 / 3, oldest = 1e-9 }),
        plugins.choose("automaton", "generator", { rule = ' a,"b":c=d ' }),
    }
    for _, plugin in ipairs(plugins.list()) do
        choices[#choices + 1] = plugins.choose(plugin)
    end
    for _, choice in ipairs(choices) do
        test.equal(plugins.choose(plugins.format(choice)).options, choice.options)
    end
end)

test.case("mistakes are named", function()
    refuses("wilsen", "wilsen", "wilson")
    refuses("", "algorithm")
    refuses(7, "by name")
    refuses("braid", "is a transform", "apply")
    refuses("prim:varient=cells", "varient", "variant")
    refuses("prim:variant=cels", "cels", "cells")
    refuses("prim:cels", "cels", "cells")
    refuses("prim:variant", "needs a value")
    refuses("wilson:bias=1", "takes no options")
    refuses("kruskal:bias=2", "kruskal:bias", "-1", "1")
    refuses("kruskal:bias=nan", "kruskal:bias")
    refuses("kruskal:0.5", "bias=0.5")
    refuses("kruskal:bias=0,bias=1", "twice")
    refuses('automaton:rule="B3', "not closed")
end)

test.case("a choice that was tampered with is refused", function()
    local blank = core.tiling("square", 3, 3):blank()
    for _, value in ipairs { 5, 0 / 0, "x", {} } do
        local choice = plugins.choose "kruskal"
        choice.options.bias = value
        test.raises(function()
            plugins.run(blank, choice)
        end, "bias")
    end
    test.raises(function()
        plugins.run(blank, { plugin = { name = "kruskal" }, options = {} })
    end, "plugins.choose")
end)

test.case("a grid that does not suit is refused with what is needed", function()
    local cases = {
        { "slash", core.tiling("square", 4, 4), "needs the diagonal grid" },
        { "labyrinth", core.tiling("triangle", 9, 8), "needs a grid that one route can cover" },
        { "labyrinth", core.tiling("square", 4, 4):stack(2, 1), "single level" },
        { "wilson", core.tiling("square", 3, 1):select { 1, 3 }, "in 2 pieces" },
    }
    for _, case in ipairs(cases) do
        local result, problem, refused = plugins.attempt(case[2]:blank(), plugins.choose(case[1]))
        test.equal({ result == nil, refused }, { true, true })
        test.contains(problem, case[3])
    end
end)

test.case("unfit data is an error only for a plugin that asks for it", function()
    local blank = core.tiling("square", 2, 2):blank()
    local cases = {
        { { 1, 2, 3 }, "each cell" },
        { { 1, 2, 3, 1 / 0 }, "finite" },
        { { 1, 2, 3, "4" }, "finite" },
        { { { 1, 4, 1 } }, "neighbouring" },
        { { { 1, 2, 1 } }, "each cell" },
        { 7, "list" },
    }
    for _, case in ipairs(cases) do
        local how = { data = { weights = case[1] } }
        test.equal(plugins.run(blank, plugins.choose "wilson", how).maze:survey().passages, 3)
        test.raises(function()
            plugins.run(blank, plugins.choose "city", how)
        end, "weights", case[2])
    end
end)
