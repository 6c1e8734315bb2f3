local test = require "test"

test.case("a maze is drawn in the terminal, and its chosen seed repeats it", function()
    local drawn, said = test.mazefolio { "maze", "--size", "6x4" }
    test.contains(drawn, "─")
    local again, quiet =
        test.mazefolio { "MAZE", "--Size=6 X 4", "--seed", said:match "seed (%d+)" }
    test.equal({ again, quiet }, { drawn, "" })
end)

test.case("a command and a script give the same file", function()
    test.mazefolio {
        "maze",
        "--grid",
        "hex",
        "--seed",
        "-7",
        "--apply",
        "braid",
        "--apply",
        "loops:count=2",
        "-o",
        "a.SVG",
    }
    local script = [[
        local maze = require("mazefolio").maze { grid = "hex", seed = -7 }
        maze:apply("braid"):apply("loops", { count = 2 }):save(...)
    ]]
    test.mazefolio { "run", test.write("make.lua", script), "b.svg" }
    assert(test.read(test.path "a.SVG") == test.read(test.path "b.svg"))
end)

test.case("measures alone are not held to the limit on drawn cells", function()
    local words = { "maze", "--size", "3200", "--algorithm", "binary-tree", "--stats" }
    test.contains(test.mazefolio(words), "10240000")
end)

test.case("--from redraws in the saved style", function()
    test.mazefolio { "maze", "--style", "rounded", "--seed", "1", "-o", "m.json", "-o", "a.svg" }
    test.mazefolio { "maze", "--from", "m.json", "-o", "b.svg" }
    assert(test.read(test.path "a.svg") == test.read(test.path "b.svg"))
    test.refuses({ "maze", "--from", "m.json", "--size", "9" }, 2, "--size does not go with --from")
end)

test.case("bad input gets one message and leaves the old file", function()
    local path = test.write("old.svg", "precious")
    local cases = {
        { "--font", "Lato", "--label-font" },
        { "--size", "0", "--size must be" },
        { "--size", "-3", "not '-3'" },
        { "--size", "abc", "20x24" },
        { "--algorithm", "wilsn", "did you mean 'wilson'" },
        { "--algorithm", "prim:varient=cells", "variant" },
        { "--grid", "hexagon", "did you mean 'hex'" },
        { "--sead", "1", "did you mean '--seed'" },
        { "--wall-weight", "2", "4mm" },
        { "-o", "new.doc", ".pdf" },
    }
    for _, case in ipairs(cases) do
        local said = test.refuses({ "maze", "-o", path, case[1], case[2] }, 2, case[3])
        test.equal(select(2, said:gsub("\n", "")), 1, said)
    end
    test.refuses(
        { "maze", "-o", path, "-o", "no/such.svg" },
        1,
        "no/such.svg",
        "folder does not exist"
    )
    test.equal(test.read(path), "precious")
    test.refuses({ "mase" }, 2, "did you mean 'maze'")
    test.refuses({}, 2, "Usage")
    test.refuses({ "maze", "--grid", "polar" }, 2, "-o")
end)

test.case("help lists the flags and the plugins", function()
    local help = test.mazefolio { "maze", "--help" }
    test.contains(help, "--solution-share")
    test.contains(help, "hunt-and-kill")
    test.equal(test.mazefolio { "--version" }, "mazefolio " .. require("mazefolio").version .. "\n")
end)

test.case("a script gets its arguments, and modules beside it", function()
    test.write("beside.lua", "return 'found'")
    local script = test.write(
        "mon scénario.lua",
        "\u{feff}#!/bin/x\r\nprint(require 'beside', arg[1], ...)\r\n\r\n"
    )
    test.equal(test.mazefolio { "run", script, "--Flag", "-3" }, "found\t--Flag\t--Flag\t-3\n")
end)

test.case("a script's errors name its line", function()
    local scripts = {
        ["local mz = require 'mazefolio'\nmz.maze { size = 0 }"] = "bad.lua:2: size must be",
        ["\n\nnothing()"] = "bad.lua:3:",
        ["print(“x”)"] = "curly quotes",
        ["local\u{a0}x"] = "no-break space",
        ["\xff\xfep\0"] = "UTF-16",
    }
    for source, message in pairs(scripts) do
        test.write("bad.lua", source)
        test.refuses({ "run", "bad.lua" }, 1, message)
    end
    test.refuses({ "run", "missing.lua" }, 1, "missing.lua")
end)

test.case("the locale changes nothing", function()
    local line = "LC_ALL=%s "
        .. test.quote(test.program)
        .. " book --count 2 --seed é --title Labyrinthé -o 'le livre é.pdf' && cat le*.pdf"
    assert(test.succeeds(line:format "C") == test.succeeds(line:format "C.UTF-8"))
end)

test.case("no file is replaced unless all can be written", function()
    local faults = {
        { "--grid=triangle", "triangle.tmj" },
        { "--grid=triangle", "triangle.txt" },
        { "--start-art=missing.svg", "art.png" },
    }
    for _, fault in ipairs(faults) do
        local svg, json = test.write("kept.svg", "precious"), test.write("kept.json", "precious")
        local words = { test.program, "maze", fault[1], "-o", json, "-o", svg, "-o", fault[2] }
        assert(test.run(words).status ~= 0)
        test.equal({ test.read(svg), test.read(json) }, { "precious", "precious" })
        assert(not test.succeeds("ls -A"):find "%.part")
    end
end)

test.case("an outline's cells stay whole for text and for tiles", function()
    local mz = require "mazefolio"
    local whole = mz.maze { shape = "heart", size = 12, whole_cells = true, seed = 1 }
    for _, flag in ipairs { "--output=heart.txt", "--output=heart.tmj", "--tileset=dungeon" } do
        test.mazefolio {
            "maze",
            "--shape=heart",
            "--size=12",
            "--seed=1",
            flag,
            "-o",
            "h.json",
            "-o",
            "h.svg",
        }
        test.equal(mz.load(test.path "h.json"):passages(), whole:passages())
    end
end)

test.case("flags that cannot do what was meant are pointed out", function()
    local _, said = test.mazefolio { "maze", "--seed=1", "--tileset=city", "--duration=2" }
    test.contains(said, "--tileset has no effect here; try -o maze.png")
    test.contains(said, "--duration has no effect here; try -o maze.gif")
    test.refuses({ "maze", "maze.svg" }, 2, "put -o before a file")
    test.refuses({ "maze", "--start=2,2", "--goal=2,2" }, 2, "--start and --goal")
end)
