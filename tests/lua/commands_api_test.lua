-- What the commands do is open to scripts.
local mz = require "mazefolio"
local test = require "test"

local function script(source)
    local path = test.write("script.lua", 'local mz = require "mazefolio"\n' .. source)
    return test.run { test.program, "run", path }
end

test.case("write_maze gives the files and the text of the command", function()
    local files = { test.path "a.svg", test.path "a.json", terminal = true }
    local maze, text = mz.write_maze(files, { shape = "heart", size = 12, seed = 4 })
    local words = { "maze", "--shape", "heart", "--size", 12, "--seed", 4 }
    test.equal(text, (test.mazefolio(words)))
    test.mazefolio(table.move({ "--whole-cells", "-o", "b.svg" }, 1, 3, #words + 1, words))
    test.equal(test.read(test.path "a.svg"), test.read(test.path "b.svg"))
    local again = mz.write_maze { test.path "c.svg", from = test.path "a.json" }
    test.equal(again:fingerprint(), maze:fingerprint())
    test.equal(test.read(test.path "c.svg"), test.read(test.path "a.svg"))
end)

test.case("write_maze writes all of its files or none", function()
    test.raises(function()
        mz.write_maze(
            { test.path "first.svg", test.path "second.txt" },
            { grid = "polar", seed = 1 }
        )
    end, "square")
    assert(not test.exists(test.path "first.svg"))
    test.raises(function()
        mz.write_maze { test.path "first.svg", form = "a.json" }
    end, "did you mean 'from'?")
end)

test.case("write_maze tells the seed that it chose, and what no file shows", function()
    local notes, maze = test.notes(mz.write_maze, test.path "one.svg", { duration = 3 })
    test.equal(notes, { "duration has no effect here; try maze.gif", "seed " .. maze.recipe.seed })
end)

test.case("write_book gives the files of the command, and reprints them", function()
    local files = { test.path "a.pdf", test.path "book.json", cover = test.path "a.svg" }
    local _, book = test.notes(mz.write_book, files, { count = 3, seed = 2 })
    test.equal(#book.puzzles, 3)
    test.mazefolio { "book", "--count", 3, "--seed", 2, "-o", "same.json", "--cover", "b.svg" }
    test.equal(test.read(test.path "book.json"), test.read(test.path "same.json"))
    test.equal(test.read(test.path "a.svg"), test.read(test.path "b.svg"))
    test.notes(mz.write_book, { cover = test.path "c.svg", from = test.path "book.json" })
    test.equal(test.read(test.path "c.svg"), test.read(test.path "a.svg"))
    test.raises(function()
        mz.write_book { test.path "a.pdf", cover = test.path "./a.pdf" }
    end, "the cover is a file of its own")
end)

test.case("measures, reports and the list of plugins print as the commands print them", function()
    local stats = test.mazefolio { "maze", "--seed", 3, "--stats" }
    test.equal(tostring(mz.maze({ seed = 3 }):metrics()), stats)
    test.equal(mz.describe_plugins() .. "\n", (test.mazefolio { "plugin", "list" }))
    local path = test.path "page.pdf"
    mz.maze({ seed = 3 }):save(path)
    local checked = test.run { test.program, "check", "--printer", "kdp", "--trim", "6x9", path }
    test.equal(tostring(mz.check(path, { printer = "kdp", trim = "6x9" })) .. "\n", checked.output)
end)

test.case("every format that is listed can be written", function()
    test.equal(mz.formats "cover", { "pdf", "svg", "png" })
    assert(#mz.formats() >= 7)
    for _, extension in ipairs(mz.formats()) do
        mz.maze({ size = 3, seed = 1 }):save(test.path("listed." .. extension))
        assert(#test.read(test.path("listed." .. extension)) > 0, extension)
    end
end)

test.case("each option that is described is a flag in its command's help", function()
    local by_key = {}
    for _, call in ipairs { "stream", "gallery", "check", "book", "maze" } do
        local help = test.mazefolio { call, "--help" }
        for _, group in ipairs(mz.options(call)) do
            test.contains(help, group.title .. ":")
            for _, option in ipairs(group) do
                local flag = "--" .. option.key:gsub("_", "-")
                test.contains(help, option.value and flag .. " " .. option.value or flag)
                by_key[option.key] = option
            end
        end
    end
    test.equal(by_key.solution_style.words, { "line", "shade" })
    test.equal({ by_key.apply.repeats, by_key.seed.repeats }, { true, false })
    test.equal({ by_key.solution.value, by_key.data }, {})
end)

test.case("a command speaks of flags, prints its error and gives the status", function()
    local result = script [[
        print(mz.command(function(status) return status end, 5), mz.command(type))
        print(mz.command(mz.maze, { wall_weight = "thick" }))
        print(mz.command(mz.messages.fail, "no %s", "ink"))
        print(select(2, pcall(mz.maze, { wall_weight = "thick" })))]]
    test.contains(result.output, "5\t1\n2\n1\n")
    test.contains(result.output, ": wall_weight must be a length")
    test.contains(result.errors, "--wall-weight must be a length")
    test.contains(result.errors, "no ink")
end)

test.case("a script runs another with arguments of its own", function()
    test.write("inner.lua", "print(arg[0], arg[1], ...)")
    local result = script 'mz.run("inner.lua", "a") print(arg[0]:match "[^/]*$")'
    test.equal(result.output, "inner.lua\ta\ta\nscript.lua\n")
end)

test.case("a plugin is begun and checked from a script", function()
    test.equal(mz.new_plugin(test.path "My_River/"), "my-river")
    test.contains(test.read(test.path "My_River/my-river.c"), '"my-river"')
    local lines = 0
    local faults = mz.check_plugin(test.build .. "/tests/plugins/broken_crash.so", {
        report = function()
            lines = lines + 1
        end,
    })
    assert(#faults > 0 and lines > 0)
    test.equal(mz.check_plugin(test.build .. "/lib/mazefolio/plugins/bfs.so"), {})
end)

test.case("the module names of release 1.0's manual still work", function()
    local path = test.build .. "/lib/mazefolio/plugins/prim.so"
    test.equal(require("mazefolio.plugins").load(path).name, "prim")
    require("mazefolio.canvas").save(test.path "blank.pdf", {
        pages = { { width = 432, height = 648 } },
        printer = "home",
    })
    test.contains(test.succeeds { "pdfinfo", "blank.pdf" }, "432 x 648")
end)
