-- What the host does for every rule: counting answers, effort, undoing, and telling of mistakes.
local answers = require "answers"
local conformance = require "mazefolio.make.conformance"
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local test = require "test"

local function walk(job, cell)
    for _, step in ipairs(job:passages(cell)) do
        job:allow(step.to)
    end
end

local count = 0

local function rule_with(members)
    count = count + 1
    local usual = { name = "trial-" .. count, kind = "rule", instruction = "Go.", moves = walk }
    usual.run = function() end
    return mz.register(options.merge(usual, members))
end

local function run(plugin, maze, seed)
    return plugins.run(maze.native, plugins.choose(plugin), { seed = seed })
end

test.case("a rule that allows every passage has the effort of the plain maze", function()
    local plugin = rule_with {}
    for seed, grid in ipairs { "square", "hex", "triangle", "polar", "voronoi" } do
        local maze = mz.maze { grid = grid, size = 12, seed = seed }
        local result, plain = run(plugin, maze, 1), maze:metrics()
        test.equal(result.objection, "idle")
        test.near(result.counts.effort_from_start / 900, plain.effort_from_start, 0.05, grid)
        for _, key in ipairs { "decisions", "turns", "longest_straight" } do
            test.equal(result.counts[key], plain[key], grid .. " " .. key)
        end
    end
end)

-- Makes loops and arrows at random, and leaves the arrows in `made`.
local function random_streets(traits, made)
    return rule_with {
        traits = traits,
        run = function(job)
            job.puzzle, made.one_way = {}, {}
            for _ = 1, 4 do
                local loop = job:open_loop()
                for _ = 1, 2 do
                    local pair = job.random:shuffle {
                        job:edge_cells(loop[job.random:integer(#loop)].edge),
                    }
                    job.puzzle[pair[2] .. " " .. pair[1]] = true
                    table.insert(made.one_way, { pair[1] - 1, pair[2] - 1 })
                end
            end
        end,
        moves = function(job, cell)
            for _, step in ipairs(job:passages(cell)) do
                if not job.puzzle[cell .. " " .. step.to] then
                    job:allow(step.to)
                    job:allow(step.to) -- the same move is no second answer
                end
            end
        end,
    }
end

for _, traits in ipairs { {}, { "no-cell-twice" } } do
    test.case("the count of answers is that of brute force: " .. (traits[1] or "states"), function()
        local rule, seen = { name = "one-way" }, {}
        local plugin = random_streets(traits, rule)
        for seed = 1, 150 do
            local maze = mz.maze { size = 6, seed = seed }
            local result = run(plugin, maze, seed)
            maze.native = result.maze
            local document = options.merge(json.decode(maze:to_json()), { rule = rule })
            local found = answers.of(document)
            local plain = answers.distances(document, document.start)[document.goal]
            local wanted = #found == 0 and "unanswered"
                or #found == 2 and "ambiguous"
                or #found[1] - 1 == plain and "idle"
                or "sound"
            test.equal(result.objection or "sound", wanted, "seed " .. seed)
            seen[wanted] = true
        end
        test.equal(seen, { unanswered = true, ambiguous = true, idle = true, sound = true })
    end)
end

test.case("a change that is undone leaves nothing behind", function()
    local calls, inner = 0, nil
    local plugin = rule_with {
        run = function(job)
            inner = { 1 }
            job.puzzle = { inner = inner, kept = true }
        end,
        change = function(job)
            calls = calls + 1
            test.equal(job.puzzle, { inner = { 1 }, kept = true })
            assert(job.puzzle.inner == inner)
            inner[1], inner[2], job.puzzle.kept, job.puzzle.added = 2, 3, nil, {}
            job.puzzle = nil
            job:move_wall()
            return false
        end,
    }
    local maze = mz.maze { size = 5, seed = 1 }
    test.equal(run(plugin, maze, 1).maze:fingerprint(), maze:fingerprint())
    assert(calls > 100)
end)

test.case("a change may neither cut cells off nor take the last wall from a corner", function()
    local plugin = rule_with {
        moves = function() end, -- with no answer, every other change is as good as the last
        change = function(job)
            local edges = job:edges()
            local edge = edges[job.random:integer(#edges)]
            return (job.random:integer(10) == 1 and job.close or job.open)(job, edge)
        end,
    }
    local maze = mz.maze { size = 6, seed = 1 }
    maze.native = run(plugin, maze, 1).maze
    local survey = maze:survey()
    test.equal({ survey.pieces, survey.solid }, { 1, 0 })
    assert(survey.loops > 4, survey.loops)
    for cell = 1, 29 do
        local bare = cell % 6 > 0 and maze:is_open(cell, cell + 1) and maze:is_open(cell, cell + 6)
        assert(not (bare and maze:is_open(cell + 7, cell + 1) and maze:is_open(cell + 7, cell + 6)))
    end
end)

local function template_with(members)
    local template = dofile(test.source .. "/plugins/template/rule.lua")
    return rule_with(options.merge(template, { name = "trial-" .. count + 1 }, members))
end

test.case("an instruction is filled in from the options and the rule's own words", function()
    local plugin = template_with {
        instruction = "{pairs} pairs for {who}, 100% <b>",
        show = function(job)
            job:fill_in("who", "%1 {pairs}")
            job:keep_cells("marks", { 3, false })
        end,
    }
    local maze = mz.maze { rule = plugin.name .. ":pairs=2", size = 6, seed = 1 }
    test.equal(maze.rule.instruction, "2 pairs for %1 {pairs}, 100% <b>")
    test.equal(maze.rule.marks, { 3, false })
    test.equal(json.decode(maze:to_json()).rule.marks, { 2, json.null })
end)

test.case("an author's mistakes are named", function()
    local function calling(method, ...)
        local arguments = { ... }
        return function(job)
            job[method](job, table.unpack(arguments))
        end
    end
    local function make(members)
        mz.maze { rule = template_with(members).name, size = 6, seed = 1 }
    end
    test.raises_each(make, {
        { { moves = calling("allow", 36) }, "where there is no passage" },
        { { moves = calling("allow", 2, 7) }, "carries 7" },
        { { run = calling("allow", 2) }, "outside its function `moves`" },
        { { run = calling("carry", 100000) }, "at most 1,000,000 states" },
        { { run = calling("offer_entrance", 3) }, "the start must be among" },
        { { run = calling("offer_entrance", 8) }, "on the outer border" },
        { { change = calling("carry", 2) }, "only in its function `run`" },
        { { change = calling("move_ends", 2, 3) }, "only in its function `run`" },
        { { show = calling "move_wall" }, "changed a passage in its function `show`" },
        { { show = calling("keep_numbers", "proof", {}) }, "cannot name a member" },
        { { show = calling("keep_pairs", "doors", { 1 }) }, "a pair" },
        { { instruction = "Find {it}." }, "nothing stands for {it}" },
        { { review = calling "missing" }, "rule_host_test.lua:" },
        {
            {
                review = function(_, verdict)
                    verdict.fault = 1
                end,
            },
            "a verdict has no member 'fault'",
        },
        { { grids = { "hex", "polar" } }, "hex or polar, not square" },
        { { traits = { "leaps" } }, "only a rule on an open board" },
        { { kind = "transform" }, "has what only a rule can" },
    })
    test.raises(function()
        mz.register { name = "mute", kind = "rule", run = walk, moves = walk }
    end, "needs an instruction")
end)

test.case("leaps across corners matter if they ever turn back", function()
    for objection, route in pairs { idle = { 1, 15, 22, 36 }, sound = { 1, 15, 9, 36 } } do
        local plugin = rule_with {
            traits = { "open-board", "leaps" },
            moves = function(job, cell)
                for index = 1, 3 do
                    if cell == route[index] then
                        job:allow(route[index + 1])
                    end
                end
            end,
        }
        test.equal(run(plugin, mz.maze { size = 6, seed = 1 }, 1).objection or "sound", objection)
    end
end)

test.case("a rule that never matters is refused, and does not conform", function()
    local plugin = rule_with {}
    test.raises(function()
        mz.maze { rule = plugin.name, size = 6, seed = 1 }
    end, "as short as the way with no rule")
    test.contains(conformance.check(plugin).faults[1], "as short as the way with no rule")
end)
