-- libmazefolio gives the mazes that the commands do.
local mz = require "mazefolio"
local test = require "test"

test.case("a seed gives the library the same passages and ends", function()
    local output = test.succeeds { test.build .. "/tests/library_user" }
    local count = 0
    for grid, algorithm, printed in output:gmatch "(%S+) (%S+) ([^\n]*)" do
        local given = { grid = grid, size = 6, algorithm = algorithm, seed = 1234567890123 }
        given.apply = "braid:share=0.25"
        local maze = mz.maze(given)
        local words = { maze:ends() }
        for _, pair in ipairs(maze:passages()) do
            words[#words + 1] = pair[1] .. "-" .. pair[2]
        end
        test.equal(printed, table.concat(words, " "), grid .. " " .. algorithm)
        count = count + 1
    end
    test.equal(count, 12)
end)

test.case("the public symbols are those of the header", function()
    local header = test.read(test.source .. "/core/include/mazefolio/mazefolio.h")
    local declared, exported = {}, {}
    for name in header:gsub("/%*.-%*/", ""):gmatch "(mz_[%w_]+)%(" do
        declared[name] = true
    end
    local symbols = test.succeeds { "nm", "-D", test.build .. "/lib/libmazefolio.so" }
    for name in symbols:gmatch "(%S+)@@MAZEFOLIO_1%.%d+\n" do
        exported[name] = name:find "^mz_" and true
    end
    assert(declared.mz_generate)
    test.equal(exported, declared)
end)

test.case("the manual's program builds, and prints what it says", function()
    test.write("game.c", test.read(test.source .. "/docs/c-library.md"):match "```c\n(.-)```")
    local line = "PKG_CONFIG_PATH=%s pkg-config --cflags --libs libmazefolio | "
        .. "xargs cc -std=c11 -Wall -Wextra -Werror game.c -o game && ./game"
    local maze, wanted =
        mz.maze { grid = "hex", size = "6x4", algorithm = "prim:cells", seed = 7 }, {}
    for index, pair in ipairs(maze:passages()) do
        wanted[index] = ("%d %d\n"):format(pair[1] - 1, pair[2] - 1)
    end
    test.equal(
        test.succeeds(line:format(test.quote(test.build .. "/lib/pkgconfig"))),
        table.concat(wanted)
    )
end)
