-- Limits, full disks, signals and memory.
local test = require "test"

local program = test.quote(test.program)
local FORMATS = { "pdf", "svg", "png", "txt", "json", "gif", "tmj" }

local function leftovers()
    return (test.succeeds "ls -A | grep part || true")
end

test.case("each limit is refused by name, with little memory or processor time", function()
    test.write("huge.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10"/>')
    test.succeeds "convert -size 1x1 xc:black tiny.gif"
    local gif = test.read(test.path "tiny.gif")
    test.write("huge.gif", gif:sub(1, 6) .. string.pack("<I2I2", 40000, 40000) .. gif:sub(11))
    test.succeeds "truncate -s 3G vast.json && truncate -s 1G vast.txt"
    local cases = {
        { "maze --size 20001x20000 --stats", "400 million" },
        { "maze --size 99999999999 --stats", "400 million" },
        { "maze --size 4000 -o a.svg", "10 million" },
        { "maze --size 4000", "10 million" },
        { "maze --size 4000 --grid triangle --stats", "10 million" },
        { "maze --size 400000000 --grid polar --stats", "10 million" },
        { "maze --size 5000 --grid voronoi --stats", "10 million" },
        { "maze --size 5000 --shape heart --stats", "10 million" },
        { "maze --size 1000x1000x11 --stats", "10 million" },
        { "maze --size 9000 --weave 0.5 --stats", "10 million" },
        { "maze --paper 100x100in --dpi 400 -o a.png", "32767" },
        { "maze --mask huge.gif -o a.svg", "32767" },
        { "maze --paper 201x10in -o a.pdf", "14,400" },
        { "maze --size 1000 --tileset city -o a.png", "250,000" },
        { "maze --size 1000 --difficulty 3 --stats", "cannot be met" },
        { "maze --from vast.json", "2 GB" },
        { "maze --mask vast.txt", "100 MB" },
        { "book --count 10001 -o a.pdf", "10,?000" },
        { "book --size 4000 -o a.pdf", "10 million" },
    }
    for _, case in ipairs(cases) do
        local result = test.run(("ulimit -v 700000; ulimit -t 2; %s %s"):format(program, case[1]))
        assert(result.status == 1 or result.status == 2, case[1] .. " gave " .. result.status)
        assert(result.errors:find(case[2]), case[1] .. " said " .. result.errors)
    end
end)

test.case("a vast mask is read scaled down", function()
    local art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 4">'
        .. '<path d="M1 1H3V2H8V3H1Z"/></svg>'
    local source = test.quote(test.write("ell.svg", art))
    test.succeeds(("rsvg-convert -w 13500 -h 6000 %s -o vast.png"):format(source))
    local line = "/usr/bin/time -f %%M %s maze --mask vast.png --size 7 --seed 1 --stats"
    local output, kilobytes = test.succeeds(line:format(program))
    test.equal(output:match "cells +(%d+)", "9")
    assert(tonumber(kilobytes) < 200000, kilobytes)
    test.succeeds "head -c 90000 vast.png >cut.png"
    test.refuses({ "maze", "--mask", "cut.png" }, 1, "cut.png is damaged")
end)

test.case("running out of memory is one message", function()
    local result = test.run("ulimit -v 200000; " .. program .. " maze --size 19000 --stats")
    test.equal(result.status, 1)
    test.contains(result.errors, "out of memory")
end)

test.case("a disk that fills keeps the old file and leaves no other", function()
    for index = 1, #FORMATS + 1 do
        local path = test.write("old." .. (FORMATS[index] or "pdf"), "precious")
        local command = FORMATS[index] and "maze --size 40" or "book --count 30 --printer kdp"
        local result = test.run(
            ("ulimit -f 2; %s %s --seed 1 -o %s"):format(program, command, test.quote(path))
        )
        test.equal(result.status, 1, path)
        test.contains(result.errors, "File too large", path)
        test.equal({ test.read(path), leftovers() }, { "precious", "" })
    end
    test.contains(test.run(program .. " maze --seed 1 >/dev/full").errors, "No space left")
    test.equal(test.run(program .. " maze --size 200 --seed 1 >/dev/full").status, 1)
end)

test.case("replacing a file keeps its mode, and a link to it", function()
    test.succeeds "echo old >real.svg && chmod 640 real.svg && ln -s real.svg link.svg"
    test.mazefolio { "maze", "-o", "link.svg" }
    test.equal(test.succeeds "stat -c %a real.svg; readlink link.svg", "640\nreal.svg\n")
    test.contains(test.read(test.path "real.svg"), "<svg")
end)

-- As `test.interrupt`, and the files that the command would replace must stay as they were.
local function interrupt(command, begun, alarm)
    test.write("old.svg", "precious")
    test.write("old.pdf", "precious")
    local errors = test.interrupt(command, begun, alarm)
    test.equal(test.succeeds "cat old.svg old.pdf" .. leftovers(), "preciousprecious")
    return errors
end

-- A generator shows nothing but its processor time. Starting the program takes a tick or two.
test.case("Ctrl-C unwinds a generator", function()
    local command = "maze --algorithm aldous-broder --size 1x1000000 -o old.svg"
    test.contains(interrupt(command, "[ $(ticks) -gt 30 ]"), "interrupted")
end)

test.case("Ctrl-C unwinds a book's worker threads", function()
    local command = "book --count 10000 --size 60 --threads 3 -o old.pdf"
    local begun = "[ $(cat /proc/$!/task/*/stat | awk '$14 > 5' | wc -l) -ge 3 ]"
    test.contains(interrupt(command, begun), "interrupted")
end)

test.case("Ctrl-C unwinds a book that is half written", function()
    local command = "book --count 3000 --size 20 -o old.pdf"
    test.contains(interrupt(command, "ls -A | grep -q part"), "interrupted")
end)

test.case("Ctrl-C unwinds a script, and cuts short one that catches it", function()
    local spin = 'io.open("begun", "w"):close() while true do end'
    test.write("spin.lua", spin)
    test.contains(interrupt("run spin.lua", "[ -e begun ]"), "interrupted")
    test.write("catch.lua", ("while true do pcall(function() %s end) end"):format(spin))
    interrupt("run catch.lua", "[ -e begun ]", true)
end)

test.case("a kill in mid-write leaves the old file whole", function()
    local path = test.write("old.json", "precious")
    local script = [[
        %s maze --size 2500 -o old.json &
        until [ -n "$(find . -name '*.part' -size +1)" ] || ! kill -0 $!; do sleep 0.01; done
        kill -9 $!; wait $!]]
    test.equal(test.run(script:format(program)).status, 137)
    test.equal(test.read(path), "precious")
    test.succeeds "rm .*.part"
end)

test.case("ten thousand mazes take no more memory than five hundred", function()
    test.write(
        "loop.lua",
        [[
        local mz, system = require "mazefolio", require "mazefolio.native.system"
        for seed = 1, 10000 do
            local grid = seed % 2 == 0 and "triangle" or "hex"
            local maze = mz.maze { grid = grid, size = 30, seed = seed }
            maze:apply("braid"):metrics()
            if seed % 10 == 0 then maze:save "maze.svg" end
            if seed == 500 or seed == 10000 then print(system.peak_memory()) end
        end
    ]]
    )
    local early, late = test.mazefolio({ "run", "loop.lua" }):match "(%d+)\n(%d+)"
    test.near(tonumber(late), tonumber(early), 2e6)
end)

test.case("a script that has used up its open files still shows its own error", function()
    local script = [[
        held = {}
        for file in function() return io.open "/dev/null" end do
            held[#held + 1] = file
        end
        error("my own failure", 0)
    ]]
    test.write("hoard.lua", script)
    local result = test.run("ulimit -n 64; " .. program .. " run hoard.lua")
    test.equal({ result.status, result.errors }, { 1, "mazefolio: my own failure\n" })
end)

test.case("a script that makes many large mazes keeps none, under either collector", function()
    local script = test.write(
        "many.lua",
        [[
        collectgarbage(arg[1])
        local mz, peak = require "mazefolio", require("mazefolio.native.system").peak_memory
        for seed = 1, 40 do
            local maze = mz.maze { grid = "polar", size = 400, seed = seed }
            maze:copy():metrics()
        end
        print(peak())]]
    )
    for _, mode in ipairs { "generational", "incremental" } do
        local peak = tonumber((test.succeeds { test.program, "run", script, mode }))
        -- Each maze takes 20 MB.
        assert(peak < 100e6, ("%s: %d bytes"):format(mode, peak))
    end
end)
