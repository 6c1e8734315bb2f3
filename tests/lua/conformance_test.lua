local conformance = require "mazefolio.make.conformance"
local grids = require "mazefolio.make.conformance.grids"
local mazes = require "mazefolio.make.conformance.mazes"
local plugins = require "mazefolio.make.plugins"
local system = require "mazefolio.native.system"
local test = require "test"

test.case("every source file in plugins/ is a plugin that loads", function()
    test.equal(plugins.problems(), {})
    for _, kind in ipairs { "generator", "transform", "solver", "rule" } do
        local sources = 0
        for _, name in ipairs(system.list_folder(("%s/plugins/%ss"):format(test.source, kind))) do
            sources = sources + ((name:find "%.c$" or name:find "%.lua$") and 1 or 0)
        end
        assert(sources > 0)
        test.equal(#plugins.list(kind), sources, kind)
    end
end)

for _, plugin in ipairs(plugins.list()) do
    test.case(plugin.name .. " conforms", function()
        local report = conformance.check(plugin)
        test.equal(report.faults, {})
        assert(report.runs > report.grids)
        -- Refusing is no way round a promise to work on every grid.
        local anywhere = plugin.promise == "perfect" and not plugins.has(plugin, "unicursal")
        if #plugin.needs == 0 and (anywhere or plugin.kind == "solver") then
            test.equal(report.refusals, {})
        end
    end)
end

test.case("the sample mazes are what they are called", function()
    for _, grid in ipairs(grids.list()) do
        local samples, found = mazes.samples(grid.blank), {}
        for _, sample in ipairs(samples) do
            local survey, study = sample.native:survey(), mazes.study(sample.native)
            test.equal(study.loops, survey.loops, grid.name)
            test.equal(study.distance[study.goal] ~= nil, survey.solvable, grid.name)
            found[sample.name] = survey
        end
        if grid.roomy then
            local perfect, solid = found["a perfect maze"], found["a maze with solid cells"]
            test.equal({ perfect.pieces, perfect.loops, perfect.solid }, { 1, 0, 0 }, grid.name)
            assert(found["a maze with loops"].loops > 0, grid.name)
            assert(solid.solid > 0 and solid.pieces == 1 and solid.solvable, grid.name)
            assert(found["a maze in pieces"].pieces > 1, grid.name)
        end
    end
end)

for name, words in pairs {
    loop = { 'promises "perfect"', "pieces" },
    count = { "perfect" },
    static = { "the same seed gave two results" },
    seed = { "different seeds gave the same result" },
    recording = { "recording its events changes the result" },
    uniform = { "chi-square" },
    unicursal = { "passages" },
    stream = { 'claims "streams"' },
    option = { "mode=third" },
    refuses = { "refused every grid", "a miracle" },
    closes = { "only-opens" },
    lazy = { "found no route" },
    detour = { "shortest", "are enough" },
} do
    test.case("broken_" .. name .. " fails", function()
        local path = ("%s/tests/plugins/broken_%s.so"):format(test.build, name)
        local faults = conformance.check(plugins.inspect(path)).faults
        for _, word in ipairs(words) do
            test.contains(faults[1] or "no fault", word)
        end
    end)
end
