local json = require "mazefolio.util.json"
local plugins = require "mazefolio.make.plugins"
local test = require "test"

local function broken(name)
    return ("%s/tests/plugins/broken_%s.so"):format(test.build, name)
end

test.case("list shows every plugin and every option", function()
    local output = test.mazefolio { "plugin", "list" }
    for _, plugin in ipairs(plugins.list()) do
        test.contains(output, "\n  " .. plugin.name .. " ")
        test.contains(output, plugin.summary)
        for _, option in ipairs(plugin.options) do
            test.contains(output, option.help)
        end
    end
    test.contains(output, "hand=left: the hand that stays on the wall (left, right)")
end)

test.case("list --json prints the descriptors, with lists that stay lists when empty", function()
    local output = test.mazefolio { "plugin", "list", "--json" }
    test.equal(json.decode(output, "the list"), plugins.list())
    assert(output:find '"options":%s*%[%s*%]')
    assert(not output:find "{%s*}")
end)

test.case("check passes one of ours, and prints its texture and speed", function()
    local output = test.mazefolio { "plugin", "check", plugins.find("wilson").path }
    assert(output:find "dead ends +29%.%d%%" and output:find "%d+ ns a cell", output)
    test.contains(output, "wilson.so passes")
end)

test.case("check names the file, the grid and the promise that was broken", function()
    test.refuses(
        { "plugin", "check", broken "loop" },
        1,
        "broken_loop.so",
        "square grid",
        "perfect"
    )
end)

test.case("check survives a crash, a hang and an exit", function()
    test.refuses({ "plugin", "check", broken "crash" }, 1, "broken_crash.so", "300", "crashed")
    test.refuses({ "plugin", "check", broken "exit" }, 1, "broken_exit.so", "ended the program")
    local words = { "plugin", "check", broken "hang", "--timeout", "2" }
    test.refuses(words, 1, "broken_hang.so", "had not finished after 2 s")
end)

test.case("check catches recursion on the size of the maze", function()
    test.refuses(
        { "plugin", "check", broken "recursion" },
        1,
        "broken_recursion.so",
        "stack of 1 MB"
    )
end)

test.case("check goes on to the next file after a failure", function()
    local result =
        test.run { test.program, "plugin", "check", broken "exit", plugins.find("dfs").path }
    test.equal(result.status, 1)
    test.contains(result.output, "broken_exit.so fails")
    test.contains(result.output, "dfs.so passes")
end)

test.case("check refuses what is missing or is no plugin, and tells of a repeated name", function()
    test.refuses({ "plugin", "check", "absent.so" }, 1, "absent.so")
    test.write("it's text.so", "not a library")
    test.refuses({ "plugin", "check", "it's text.so" }, 1, "it's text.so")
    test.write("copy.so", test.read(plugins.find("dfs").path))
    test.contains(test.mazefolio { "plugin", "check", "copy.so" }, "in place of mazefolio's own")
    test.refuses({ "plugin", "check", "copy.so", "--timeout", "soon" }, 2, "--timeout")
end)

test.case("new writes a generator that builds, conforms and is found", function()
    test.mazefolio { "plugin", "new", "Wild_River" }
    test.succeeds "cmake -S Wild_River -B Wild_River/build -DCMAKE_C_FLAGS=-Werror"
    test.succeeds "cmake --build Wild_River/build"
    test.contains(test.mazefolio { "plugin", "check", "Wild_River/build/wild-river.so" }, "passes")

    local env = { "env", "XDG_DATA_HOME=" .. test.path "data" }
    local function run(...)
        return test.succeeds { env[1], env[2], ... }
    end
    run("cmake", "Wild_River/build")
    run("cmake", "--install", "Wild_River/build")
    test.contains(run(test.program, "plugin", "list"), "data/mazefolio/plugins/wild-river.so")
    test.contains(run(test.program, "maze", "--help"), "wild-river")
    run(test.program, "maze", "--algorithm", "wild-river:leap=1", "--grid", "hex", "-o", "m.json")
    test.equal(json.read(test.path "m.json").recipe.algorithm, "wild-river:leap=1")
end)

test.case("new writes a transform and a solver that build and conform", function()
    for _, kind in ipairs { "transform", "solver" } do
        test.mazefolio { "plugin", "new", "my-" .. kind, "--kind", kind }
        local build =
            "cd my-%s && cmake -S . -B build -DCMAKE_C_FLAGS=-Werror && cmake --build build"
        test.succeeds(build:format(kind))
        local report =
            test.mazefolio { "plugin", "check", ("my-%s/build/my-%s.so"):format(kind, kind) }
        test.contains(report, ("my-%s: a %s"):format(kind, kind))
    end
end)

test.case("new refuses a bad name, a taken name and a folder that exists", function()
    test.refuses({ "plugin", "new", "my maze" }, 2, "my maze", "letters")
    test.refuses({ "plugin", "new", "Wilson" }, 2, "already taken")
    test.succeeds "mkdir mine && echo precious > mine/mine.c"
    test.refuses({ "plugin", "new", "mine" }, 1, "already exists")
    test.equal(test.read(test.path "mine/mine.c"), "precious\n")
    assert(not test.exists(test.path "my maze") and not test.exists(test.path "Wilson"))
end)
