-- Where plugins are found, and that a bad file is named and harms no other.
local test = require "test"

local SOURCE = [[
#include <mazefolio/plugin.h>
static void carve(mz_job *job) { %s }
MZ_PLUGIN(.name = "%s", .kind = MZ_GENERATOR, .promise = MZ_PROMISE_PERFECT, .revision = 1,
          .summary = "A trial", .run = carve, %s);
]]

local function compile(path, source)
    test.succeeds { "mkdir", "-p", path:match "(.*)/" }
    local include = "-I" .. test.source .. "/core/include"
    local file = test.write("plugin.c", source)
    test.succeeds { "cc", "-w", "-shared", "-fPIC", include, file, "-o", path }
end

local function working(name, more)
    return SOURCE:format("mz_join(job);", name, more or "")
end

local function carve(variable, algorithm)
    local words = { "maze", "--algorithm", algorithm, "--size", "4", "--seed", "1" }
    return test.run { "env", variable, test.program, table.unpack(words) }
end

test.case("plugins come from the search path and the user's folder", function()
    compile("my plugins é/mine.so", working "mine")
    compile("data/mazefolio/plugins/yours.so", working "yours")
    local path = "MAZEFOLIO_PLUGIN_PATH=/nowhere::" .. test.path "my plugins é"
    test.equal(carve(path, "MINE").status, 0)
    test.equal(carve("XDG_DATA_HOME=" .. test.path "data", "yours").status, 0)
    test.equal(carve("UNRELATED=1", "mine").status, 2)
end)

test.case("the current folder is never searched unasked", function()
    compile("./here.so", working "here")
    compile("mazefolio/plugins/here.so", working "here")
    for _, variable in ipairs {
        "MAZEFOLIO_PLUGIN_PATH=",
        "MAZEFOLIO_PLUGIN_PATH=::",
        "XDG_DATA_HOME=",
    } do
        local result = carve(variable, "here")
        test.equal(result.status, 2, variable)
        test.contains(result.errors, "here")
    end
end)

test.case("each bad file is named, and the good one still works", function()
    compile("mixed/good.so", working "good")
    compile("mixed/library.so", "int answer = 42;")
    compile("mixed/newer.so", working("newer", ".abi = MZ_ABI + 1"))
    compile("mixed/repeat.so", working "good")
    compile("mixed/unlinked.so", "void missing(void);\n" .. SOURCE:format("missing();", "odd", ""))
    test.write("mixed/text.so", "This is no library.\n")
    test.write("mixed/notes.txt", "Other files are passed over.\n")

    local result = carve("MAZEFOLIO_PLUGIN_PATH=" .. test.path "mixed", "good")
    test.equal(result.status, 0, result.errors)
    test.contains(result.errors, "library.so: not a plugin")
    test.contains(result.errors, "newer.so: built for a newer mazefolio")
    test.contains(result.errors, "repeat.so: the name 'good' is already taken")
    test.contains(result.errors, "text.so: not a plugin")
    assert(result.errors:find "unlinked%.so: [^\n]*missing", result.errors)
    assert(not result.errors:find "notes.txt", result.errors)
end)

test.case("threads do not repeat the complaint", function()
    test.succeeds "mkdir -p junk && echo no > junk/text.so"
    local path = "MAZEFOLIO_PLUGIN_PATH=" .. test.path "junk"
    local source = 'require("mazefolio").mazes({ {}, {}, {}, {} }, { threads = 3 })'
    local _, errors =
        test.succeeds { "env", path, test.program, "run", test.write("many.lua", source) }
    test.equal(select(2, errors:gsub("text%.so", "")), 1, errors)
end)

test.case("a folder that is listed twice is no repeat", function()
    compile("twice/once.so", working "once")
    local folder = test.path "twice"
    local result = carve(("MAZEFOLIO_PLUGIN_PATH=%s:%s/."):format(folder, folder), "once")
    test.equal({ result.status, result.errors }, { 0, "" })
end)

test.case("a broken promise names the file", function()
    compile("broken/idle.so", SOURCE:format("(void)job;", "idle", ""))
    local result = carve("MAZEFOLIO_PLUGIN_PATH=" .. test.path "broken", "idle")
    test.equal({ result.status, result.output }, { 1, "" })
    test.contains(result.errors, "broke its promise")
    test.contains(result.errors, "broken/idle.so")
end)

test.case("a script loads a plugin by its path", function()
    compile("own/loaded.so", working "loaded")
    local script = [[
        local plugins = require "mazefolio.make.plugins"
        plugins.load "own/loaded.so"
        plugins.load "own/loaded.so"
        print(#plugins.loaded_files(), require("mazefolio").maze { algorithm = "loaded" }:verify())
        plugins.load "own/absent.so"
    ]]
    local result = test.run { test.program, "run", test.write("load.lua", script) }
    test.equal(result.status, 1)
    test.contains(result.output, "1\ttrue")
    test.contains(result.errors, "own/absent.so")
end)

test.case("the user's plugin is used in place of ours, on every thread", function()
    local refusing = SOURCE:format('mz_give_up(job, "this is mine");', "wilson", "")
    compile("shadow/mine.so", refusing)
    local path = "MAZEFOLIO_PLUGIN_PATH=" .. test.path "shadow"
    test.contains(carve(path, "wilson").errors, "this is mine")
    local list, notes = test.succeeds { "env", path, test.program, "plugin", "list" }
    test.contains(list, "shadow/mine.so, in place of mazefolio's own wilson")
    test.equal(notes, "")

    local source = [[local mz, wilson = require "mazefolio", { algorithm = "wilson" }
        mz.load_plugin "shadow/mine.so"
        mz.mazes({ wilson, wilson }, { threads = 2 })]]
    test.refuses({ "run", test.write("shadow.lua", source) }, 1, "this is mine")
end)

test.case("a manifest reprints without the plugins that made it", function()
    compile("away/mine.so", working "mine")
    local words = { "env", "MAZEFOLIO_PLUGIN_PATH=" .. test.path "away", test.program, "book" }
    for word in
        ("--count 2 --algorithm mine --solver astar --seed 1 -o a.json -o a.pdf"):gmatch "%S+"
    do
        words[#words + 1] = word
    end
    test.succeeds(words)
    test.mazefolio { "book", "--from", "a.json", "-o", "b.pdf", "-o", "b.json" }
    assert(test.read(test.path "a.pdf") == test.read(test.path "b.pdf"))
    assert(test.read(test.path "a.json") == test.read(test.path "b.json"))
    test.refuses({ "book", "--from", "a.json", "--reroll", 1, "-o", "b.pdf" }, 2, "'mine'")

    test.write("c.json", (test.read(test.path "a.json"):gsub("astar", "gone")))
    local _, notes = test.mazefolio { "book", "--from", "c.json", "-o", "c.pdf" }
    test.contains(notes, "the saved solver 'gone' is not installed")
    assert(test.read(test.path "a.pdf") == test.read(test.path "c.pdf"))
end)
