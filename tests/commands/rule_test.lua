-- Rules from the command line: a new one in each language, and its puzzles once it is gone.
local answers = require "answers"
local json = require "mazefolio.util.json"
local test = require "test"

local function make(plugin, name)
    local words = { "maze", "--rule", plugin .. ":pairs=2", "--size=7", "--seed=4", "-o", name }
    test.mazefolio(words)
    return test.read(test.path(name))
end

test.case("a new rule works in Lua and in C, and both make the same puzzle", function()
    for _, language in ipairs { "lua", "c" } do
        test.succeeds { "mkdir", language }
        test.mazefolio {
            "plugin",
            "new",
            language .. "/tolls",
            "--kind=rule",
            "--language",
            language,
        }
    end
    local include = "-I" .. test.source .. "/core/include"
    test.succeeds {
        "cc",
        "-O2",
        "-Wall",
        "-Wextra",
        "-Werror",
        "-shared",
        "-fPIC",
        include,
        "c/tolls/tolls.c",
        "-o",
        "tolls.so",
    }
    test.contains(test.mazefolio { "plugin", "check", "tolls.so" }, "passes")
    local text = make("lua/tolls/tolls.lua", "tolls.json")
    test.equal(make("./tolls.so", "c.json"), text)
    answers.check(json.decode(text), "tolls")
end)

test.case("a saved puzzle is printed again, with its answer, when its rule is gone", function()
    local words = { "maze", "--rule=./tolls.so:pairs=2", "--size=7", "--seed=4", "--solution" }
    test.mazefolio(table.move({ "-o", "first.svg" }, 1, 2, #words + 1, words))
    test.succeeds { "rm", "-r", "tolls.so", "lua", "c" }
    test.mazefolio { "maze", "--from", "tolls.json", "--solution", "-o", "again.svg" }
    test.contains(test.read(test.path "again.svg"), 'id="solution"')
    test.equal(test.read(test.path "again.svg"), test.read(test.path "first.svg"))
end)

test.case("a saved maze can be given a rule", function()
    test.mazefolio { "maze", "--size=8", "--seed=1", "-o", "plain.json" }
    test.mazefolio { "maze", "--from=plain.json", "--rule=one-way", "-o", "ruled.json" }
    answers.check(json.read(test.path "ruled.json"), "one-way")
    test.refuses({ "maze", "--from=ruled.json", "--apply=braid" }, 2, "would spoil")
end)

test.case("a saved puzzle cannot name a rule's file", function()
    local text = test.read(test.path "tolls.json"):gsub('"tolls:pairs=2"', '"tolls.lua"')
    test.refuses({ "maze", "--from", test.write("named.json", text) }, 1, "would be run")
end)
