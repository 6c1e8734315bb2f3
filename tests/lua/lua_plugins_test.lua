-- Plugins written in Lua, as a script meets them.
local conformance = require "mazefolio.make.conformance"
local mz = require "mazefolio"
local test = require "test"

local function backtracker(name)
    local source = test.read(test.source .. "/tests/plugins/backtracker.lua")
    return test.write(name .. ".lua", (source:gsub("in%-lua", name)))
end

local count = 0

-- Registers a plugin under a new name, which it returns.
local function register(descriptor)
    count = count + 1
    descriptor.name, descriptor.kind = "trial-" .. count, descriptor.kind or "generator"
    return mz.register(descriptor).name
end

local function join(job)
    job:join()
end

test.case("a backtracker in Lua makes the mazes of the one in C, on every kind of grid", function()
    local path = backtracker "twin"
    for _, given in ipairs {
        { grid = "square" },
        { grid = "hex" },
        { grid = "triangle" },
        { grid = "polar" },
        { grid = "octagon" },
        { grid = "diagonal" },
        { grid = "voronoi" },
        { shape = "heart" },
        { weave = 1 },
        { size = "5x5x3" },
        { route = { 1, 2, 12, 22, 23 } },
        { difficulty = 4 },
    } do
        given.size, given.seed = given.size or 10, 5
        local wanted = mz.maze(given)
        given.algorithm = path
        local maze = mz.maze(given)
        test.equal(maze:fingerprint(), wanted:fingerprint(), next(given))
        test.equal(maze.recipe.algorithm, "twin")
        test.equal(mz.maze(maze.recipe):fingerprint(), wanted:fingerprint())
    end
end)

test.case("a plugin in a file passes the conformance suite, and animates", function()
    local plugin = mz.load_plugin(backtracker "conforming")
    test.equal({ plugin.language, conformance.check(plugin).faults }, { "lua", {} })
    mz.maze({ algorithm = "conforming", size = 6, seed = 1 }):save(test.path "lua.gif")
    local _, frames = test.succeeds("identify lua.gif"):gsub("\n", "")
    assert(frames > 36, frames)
end)

test.case("plugins in files run on threads, whether named or given by path", function()
    local loaded, by_path = mz.load_plugin(backtracker "loaded").name, backtracker "by-path"
    local list = {}
    for seed = 1, 6 do
        list[seed] = { size = 8, seed = seed, algorithm = seed % 2 == 0 and loaded or by_path }
    end
    for seed, maze in ipairs(mz.mazes(list, { threads = 3 })) do
        test.equal(maze:fingerprint(), mz.maze({ size = 8, seed = seed }):fingerprint())
        assert(maze:verify())
    end
end)

test.case("a registered plugin serves a batch that asks for threads", function()
    local name = register { run = join, promise = "perfect" }
    local list = { { algorithm = name:upper(), seed = 1 }, { algorithm = name, seed = 2 } }
    for index, maze in ipairs(mz.mazes(list, { threads = 2 })) do
        test.equal(maze:fingerprint(), mz.maze(list[index]):fingerprint())
    end
end)

test.case("a function is a generator, whose recipe does not tell all", function()
    local maze = mz.maze { algorithm = join, size = 12, seed = 3, difficulty = 4 }
    assert(maze:survey().perfect and maze.recipe.custom)
    test.near(maze:metrics().exact_level, 4, 0.05)
    assert(maze:grid():blank():generate(join):survey().perfect)
    for _, plugin in ipairs(mz.plugins()) do
        assert(plugin.name ~= maze.recipe.algorithm, "it is listed")
    end
end)

test.case("a function fills a book, whose manifest reprints without it", function()
    local given = { algorithm = { join, "prim" }, count = 2, seed = 1, threads = 2 }
    test.notes(mz.write_book, test.path "book.json", given)
    local book = mz.load_book(test.path "book.json")
    book:reroll(2)
    test.raises(function()
        book:reroll(1)
    end, "puzzle 1")
    test.notes(book.save, book, test.path "book.pdf")
    test.succeeds "qpdf --check book.pdf"
end)

test.case("options of every type are described, checked and given", function()
    local seen
    local name = register {
        options = {
            { name = "leap", type = "number", initial = 0.5, least = 0, most = 1, help = "far" },
            { name = "rounds", type = "integer", initial = 3, least = 1, most = 9 },
            { name = "wide", type = "boolean", initial = true },
            { name = "hand", type = "choice", choices = { "left", "right" }, initial = "right" },
            { name = "word", type = "text", initial = "maze" },
        },
        run = function(job)
            seen = job.options
        end,
    }
    mz.maze { algorithm = name }
    test.equal(seen, { leap = 0.5, rounds = 3, wide = true, hand = "right", word = "maze" })
    mz.maze { algorithm = name .. ":leap=1,rounds=9,wide=false,left,word=a.lua" }
    test.equal(seen, { leap = 1, rounds = 9, wide = false, hand = "left", word = "a.lua" })
    test.equal(math.type(seen.rounds), "integer")
    test.raises(function()
        mz.maze { algorithm = name .. ":rounds=10" }
    end, "from 1 to 9")
    test.contains(mz.describe_plugins(), "leap=0.5: far (0 to 1)")
end)

test.case("a bad descriptor is refused with its cause", function()
    local function option(members)
        members.name = "a"
        return { options = { members } }
    end
    for cause, change in pairs {
        ["needs a name"] = { name = "Two Words" },
        ["did you mean 'generator'"] = { kind = "generater" },
        ["did you mean 'promise'"] = { promises = "perfect" },
        ["not one for its kind"] = { promise = "route" },
        ["written in C can stream"] = { traits = { "streams" } },
        ["only a generator can"] = { kind = "solver", traits = { "fixed-walls" } },
        ["run must be"] = { run = 3 },
        ["needs a range"] = option { type = "number" },
        ["outside its range"] = option { type = "integer", least = 1, most = 2, initial = 3 },
        ["one of its choices"] = option { type = "choice", choices = { "b" }, initial = "c" },
        ["a name and a type"] = option {},
        ["a list with a table"] = { options = { leap = 1 } },
        ["already taken"] = { name = register { run = join } },
    } do
        local descriptor = { name = "faulty", kind = "generator", run = join }
        for key, value in pairs(change) do
            descriptor[key] = value
        end
        test.raises(function()
            mz.register(descriptor)
        end, cause)
    end
end)

test.case("any error in a run names the plugin's file and line", function()
    local number = 0
    for line, cause in pairs {
        ["local _ = job.none.at_all"] = "attempt to index",
        ["error 'no luck'"] = "no luck",
        ["assert(false, 'no luck')"] = "no luck",
        ["error {}"] = "table",
        ["job:steps(0)"] = "a cell must be a whole number from 1 to 16, not 0",
        ["job:open(4 * 16)"] = "there is no edge 64",
        ["job:open(job:steps(1)[1])"] = "step.edge",
        ["job.open(1)"] = "with a colon",
        ["job:mark(1, 'busy')"] = "busy",
        ["job.random:integer(0)"] = "no whole number from 1 to 0",
        ["local _ = job.options.lepa"] = "the option 'lepa'",
        ["job:found_route { 1 }"] = "only a solver may give a route",
        ["pcall(job.found_route, job, { 1 })"] = "only a solver may give a route",
        ["coroutine.wrap(job.found_route)(job, { 1 })"] = "only a solver may give a route",
        ["job:put(1, { sign = 'tick' })"] = "job:put: unknown sign 'tick'",
        ["job:put({ 1, 16 }, { sign = 'bar' })"] = "not neighbours",
        ["job:set_cell_data('depth', { 0 / 0 })"] = "finite",
        ["local function deep() return 1 + deep() end deep()"] = "stack overflow",
    } do
        number = number + 1
        local source =
            "return { name = 'wrong-%d', kind = 'generator', run = function(job)\n\n%s\nend }"
        local path = test.write(("wrong-%d.lua"):format(number), source:format(number, line))
        local place = line:find "^coroutine" and "" or ("wrong-%d.lua:3: "):format(number)
        test.raises(function()
            mz.maze { algorithm = path, size = 4 }
        end, ("wrong-%d: "):format(number), place, cause)
    end
    test.equal(number, 18)
end)

test.case("a job cannot be used once its run is over", function()
    local kept
    mz.maze {
        algorithm = function(job)
            kept = job
        end,
    }
    test.raises(function()
        kept:steps(1)
    end, "this job has ended")
end)

test.case("a plugin may make a maze of its own while it runs", function()
    local maze = mz.maze {
        size = 6,
        algorithm = function(job)
            for _, pair in ipairs(mz.maze({ size = 6, seed = 2, algorithm = join }):passages()) do
                job:open(job:edge_between(pair[1], pair[2]))
            end
        end,
    }
    test.equal(maze:fingerprint(), mz.maze({ size = 6, seed = 2, algorithm = join }):fingerprint())
end)

test.case("every broken promise is caught, even with the right count of passages", function()
    -- On 3 by 2 cells: 1 2 3 above 4 5 6.
    local function opening(...)
        local pairs_to_open = { ... }
        return function(job)
            for _, pair in ipairs(pairs_to_open) do
                job:open(job:edge_between(pair[1], pair[2]))
            end
        end
    end
    local ring = opening({ 1, 2 }, { 2, 5 }, { 5, 4 }, { 4, 1 }, { 5, 6 })
    for _, case in ipairs {
        { "perfect", opening { 1, 2 }, "with 1 passages and not 5" },
        { "perfect", ring, "a perfect maze: there is a loop" },
        { "tree", ring, "a tree: there is a loop" },
        { "connected", opening { 1, 2 }, "no route joins" },
        { "tree", opening({ 1, 2 }, { 2, 3 }, { 3, 6 }, { 4, 5 }), "cannot be reached" },
    } do
        test.raises(function()
            mz.maze { size = "3x2", algorithm = register { promise = case[1], run = case[2] } }
        end, "broke its promise", case[3])
    end
    assert(mz.maze { size = "3x2", algorithm = register { promise = "connected", run = ring } })

    local room = mz.maze { size = "3x2", apply = "loops:count=2" }
    local function detour(job)
        job:found_route { 1, 4, 5, 2, 3, 6 }
    end
    test.equal(#room:solve(register { kind = "solver", promise = "route", run = detour }), 6)
    for cause, solver in pairs {
        ["5 steps and not 3"] = { promise = "shortest", run = detour },
        ["found_route got none"] = { promise = "route", run = function() end },
        ["changed the maze"] = {
            run = function(job)
                job:close(job:edges()[1])
            end,
        },
        ["no data and no items"] = {
            run = function(job)
                job:put(1, { text = "A" })
            end,
        },
    } do
        solver.kind = "solver"
        test.raises(function()
            room:solve(register(solver))
        end, cause)
    end
end)

test.case("a transform may not close a crossing, and a plugin may refuse a grid", function()
    local name = register {
        kind = "transform",
        run = function(job)
            for _, edge in ipairs(job:edges()) do
                if job:is_pinned(edge) then
                    job:close(edge)
                end
            end
        end,
    }
    test.raises(function()
        mz.maze { weave = 1, apply = name }
    end, "closed a pinned passage")
    test.raises(function()
        mz.maze { weave = 1, algorithm = register { needs = { "no-pins" }, run = join } }
    end, "needs a grid with no weave")
    test.raises(function()
        mz.maze {
            algorithm = function(job)
                job:refuse "more room"
            end,
        }
    end, "needs more room")
end)

test.case("a generator may move the ends", function()
    local maze = mz.maze {
        size = 5,
        algorithm = function(job)
            job:join()
            job:move_ends(3, 13)
            test.equal({ job.start, job.goal }, { 3, 13 })
        end,
    }
    test.equal({ maze:ends() }, { 3, 13 })
end)

test.case("a job's random numbers shuffle evenly and keep to their range", function()
    mz.maze {
        seed = 1,
        algorithm = function(job)
            local orders, sides = {}, {}
            for _ = 1, 6000 do
                local order = table.concat(job.random:shuffle { "a", "b", "c" })
                orders[order], sides[job.random:integer(-1, 1)] = (orders[order] or 0) + 1, true
            end
            for _, order in ipairs { "abc", "acb", "bac", "bca", "cab", "cba" } do
                test.near(orders[order], 1000, 120, order)
            end
            test.equal(sides, { [-1] = true, [0] = true, [1] = true })
        end,
    }
end)

test.case("a plugin's file keeps its globals, and can require its neighbours", function()
    test.write("neighbour_of_plugin.lua", "return function(job) job:join() end")
    local source = "shared = require 'neighbour_of_plugin'\n"
        .. "return { name = 'tidy', kind = 'generator', run = shared }"
    assert(mz.maze({ algorithm = test.write("tidy.lua", source) }):survey().perfect)
    test.equal(rawget(_G, "shared"), nil)
end)
