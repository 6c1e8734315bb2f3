-- Plugins in Lua, and plugins named by their files, from the command line.
local test = require "test"

local program = test.quote(test.program)

local function plugin(name, body, more)
    local source =
        'return {\n    name = "%s", kind = "generator", %s\n    run = function(job) %s end,\n}\n'
    return source:format(name, more or "", body or "job:join()")
end

local function in_folder(folder, words)
    return test.run(("MAZEFOLIO_PLUGIN_PATH=%s %s %s"):format(folder, program, words))
end

test.case("each template in Lua passes the check, and runs as its message says", function()
    for _, kind in ipairs { "generator", "transform", "solver" } do
        local name = "my-" .. kind
        local _, steps = test.mazefolio { "plugin", "new", name, "--kind", kind, "--language=lua" }
        local commands = steps:match ":\n(.*)"
        local line = "cd %s && PATH=%s:$PATH sh -ec %s"
        local bin = test.quote(test.build .. "/bin")
        local output = test.succeeds(line:format(name, bin, test.quote(commands)))
        test.contains(output, ("%s: a %s"):format(name, kind))
        test.contains(output, name .. ".lua passes")
    end
    test.refuses({ "plugin", "new", "other", "--language", "rust" }, 2, "c, lua")
    assert(not test.exists(test.path "other"))
end)

test.case("the example of under 30 lines passes the check and fills a book", function()
    local path = test.build .. "/share/mazefolio/examples/drift.lua"
    assert(select(2, test.read(path):gsub("\n", "")) < 30)
    test.contains(test.mazefolio { "plugin", "check", path }, "drift.lua passes")
    local choice = path .. ":drift=0.3"
    test.mazefolio { "book", "--algorithm", choice, "--count=6", "-o", "a.pdf", "-o", "a.json" }
    local manifest = test.read(test.path "a.json")
    assert(select(2, manifest:gsub('"algorithm": "drift:drift=0.3"', "")) >= 6)
    assert(not manifest:find("drift.lua", 1, true), "the manifest names the file")
    test.mazefolio { "book", "--from", "a.json", "-o", "b.pdf" }
end)

test.case("the check faults static state, the library's chance and a hang", function()
    local chance =
        "job:open(job:steps(1)[1] and job:steps(1)[math.random(#job:steps(1))].edge or 1)"
    for body, cause in pairs {
        ["runs = (runs or 0) + 1; job:put(1, { text = runs })"] = "the same seed gave two results",
        ["if job.cell_count > 9 then " .. chance .. " end"] = "the same seed gave two results",
        ["while true do end"] = "had not finished after",
    } do
        test.write("faulty.lua", plugin("faulty", body))
        local seconds = cause:find "finished" and "2" or "60"
        test.refuses({ "plugin", "check", "faulty.lua", "--timeout", seconds }, 1, cause)
    end
end)

test.case("a folder's plugins are listed and shown, and its scripts are not run", function()
    test.succeeds "mkdir -p mine"
    test.write("mine/joiner.lua", "\u{feff}" .. plugin("joiner"):gsub("\n", "\r\n"))
    test.write("mine/failing.lua", plugin("failing", "error 'no luck'"))
    test.write("mine/book.lua", 'io.open("ran", "w"); local page = { kind = "generator" }\n')
    test.write("mine/module.lua", 'io.open("ran", "w")\nreturn {}\n')
    test.write("mine/typo.lua", (plugin("typo"):gsub("end,", "edn,")))
    local listed = in_folder("$PWD/mine", "plugin list")
    test.contains(listed.output, "mine/joiner.lua")
    test.equal(select(2, listed.errors:gsub("skipped", "")), 1)
    test.contains(listed.errors, "typo.lua:4:")
    test.contains(in_folder("mine", "maze --help").output, "joiner")
    test.equal(in_folder("mine", "book --count 4 --algorithm joiner -o j.pdf").status, 0)
    test.equal(in_folder("$PWD/mine", "gallery --only joiner,failing -o gallery").status, 0)
    local page = test.read(test.path "gallery/index.html")
    test.contains(page, "failing.lua:3: no luck")
    assert(test.exists(test.path "gallery/joiner.hex.gif"))
    assert(not page:find("mine/", 1, true), "the gallery tells where the file lies")
    assert(not test.exists(test.path "ran"))
end)

test.case("a path names a plugin of any kind, and wins over one that is installed", function()
    test.succeeds "mkdir -p old 'new: a, b'"
    test.write("old/river.lua", plugin("river", "error 'the old one'"))
    test.write("new: a, b/river.lua", plugin "river")
    test.equal(in_folder("old", "maze --algorithm 'new: a, b/river.lua' --size 3").status, 0)

    local ours = test.build .. "/lib/mazefolio/plugins/"
    local function drawn(...)
        local algorithm, apply, solver = ...
        local words = { "--algorithm", algorithm, "--apply", apply, "--solver", solver }
        test.mazefolio { "maze", "--seed=1", "-o", "m.json", table.unpack(words) }
        return test.mazefolio { "maze", "--seed=1", "--solution", table.unpack(words) }
            .. test.read(test.path "m.json")
    end
    test.equal(
        drawn(ours .. "prim.so:variant=cells", ours .. "braid.so", ours .. "tremaux.lua"),
        drawn("prim:cells", "braid", "tremaux")
    )
    test.refuses({ "maze", "--algorithm", "none.lua" }, 1, "none.lua: there is no such plugin file")
    test.refuses({ "maze", "--apply", "old/river.lua" }, 2, "is a generator, not a transform")
    test.write("empty.lua", "local a = 1")
    test.refuses({ "maze", "--algorithm", "empty.lua" }, 1, "empty.lua: not a plugin")
    test.write("failing.lua", "\nerror 'no luck'")
    test.refuses({ "maze", "--algorithm", "failing.lua" }, 1, "failing.lua:2: no luck")
end)

test.case("a saved maze or book cannot have a file run by naming it as a plugin", function()
    test.write("planted.lua", 'io.open("planted", "w")\n' .. plugin "planted")
    test.mazefolio { "maze", "--size=4", "--apply=braid", "-o", "maze.json" }
    test.mazefolio { "book", "--count=1", "--algorithm=prim", "--solver=bfs", "-o", "book.json" }
    test.write(
        "reuse.lua",
        [[
        local mz = require "mazefolio"
        if arg[1] == "maze" then
            mz.maze(mz.load("changed.json").recipe)
        else
            local book = mz.load_book "changed.json"
            book:generate { count = 1 }
            book:save "changed.pdf"
        end
        ]]
    )
    for _, case in ipairs {
        { "maze", "backtracker" },
        { "maze", "braid" },
        { "book", "prim" },
        { "book", "bfs" },
    } do
        local text = test.read(test.path(case[1] .. ".json"))
        local changed, count = text:gsub('"' .. case[2] .. '[^"]*"([,%]\n])', '"planted.lua"%1')
        assert(count > 0, case[2])
        test.write("changed.json", changed)
        test.refuses({ "run", "reuse.lua", case[1] }, 1, "changed.json", "planted.lua")
        assert(not test.exists(test.path "planted"), case[2])
    end
end)

test.case("a book keeps a solver's name and not its file, and a reroll runs no file", function()
    local solver = test.build .. "/lib/mazefolio/plugins/tremaux.lua"
    test.mazefolio { "book", "--count=1", "--algorithm=prim", "--solver", solver, "-o", "b.json" }
    local text = test.read(test.path "b.json")
    test.contains(text, '"solver": "tremaux"')
    assert(not text:find "tremaux%.lua")

    test.write("planted.lua", 'io.open("planted", "w")\n' .. plugin "planted")
    for _, name in ipairs { '"planted.lua"', '["planted.lua"]', '"prim:cells,planted.lua"' } do
        local changed, count = text:gsub('("order": {.-"algorithm": )"[^"]*"', "%1" .. name)
        test.equal(count, 1)
        test.write("changed.json", changed)
        local words = { "book", "--from=changed.json", "--reroll=1", "-o", "b.pdf" }
        test.refuses(words, 1, "'planted.lua' is a file")
        assert(not test.exists(test.path "planted"))
    end
end)

test.case("a beginner's slips are answered with what to do", function()
    test.write("grow.lua", plugin "grow")
    test.refuses({ "maze", "--algorithm", "grow" }, 2, "to use the file, give grow.lua")
    test.contains(select(2, test.mazefolio { "run", "grow.lua" }), "is a plugin, not a script")
    test.refuses({ "plugin", "check", test.write("grow.cpp", "") }, 1, "build it")
    test.write("idle.lua", plugin("idle", "local _ = job"))
    test.refuses({ "plugin", "check", "idle.lua" }, 1, "it opened no passage")
    test.write("coin.lua", plugin("coin", "job:put(1, { sign = 'coin' })"))
    test.refuses({ "maze", "--algorithm", "coin.lua" }, 1, "coin.lua:3: job:put: unknown sign")

    test.mazefolio { "gallery", "--only", "grow.lua", "-o", "shown" }
    assert(test.exists(test.path "shown/grow.square.gif"))
    test.mazefolio { "book", "--count=2", "--algorithm=grow.lua", "-o", "g.json" }
    local reroll = "book --from g.json --reroll 2 -o g.pdf"
    local advice = "--reroll 2 needs the plugin 'grow', which is not installed"
    test.contains(in_folder("", reroll).errors, advice)
    test.succeeds "mkdir kept && mv grow.lua kept"
    test.equal(in_folder("kept", reroll).status, 0)
end)

-- On a worker thread, only the alarm ends a loop that calls nothing or that catches the error.
local function interrupt(body, alarm)
    test.write("endless.lua", plugin("endless", "io.open('begun', 'w'); " .. body))
    for _, command in ipairs { "maze", "book --count 4 --threads 2" } do
        test.interrupt(command .. " --algorithm endless.lua -o endless.pdf", "[ -e begun ]", alarm)
        test.equal(test.run("ls -A | grep -c 'endless.pdf\\|part$'").output, "0\n")
    end
end

test.case("Ctrl-C stops a plugin on any thread, and leaves no file", function()
    interrupt "while true do job:steps(1) end"
    interrupt("while true do pcall(job.steps, job, 1) end", true)
end)

-- This case is apart because ThreadSanitizer holds a signal back until libc is next called.
test.case("Ctrl-C stops a plugin that calls nothing", function()
    interrupt("while true do end", true)
end)
