-- The headers compile as C++, and a plugin built so is the same plugin.
local mz = require "mazefolio"
local test = require "test"

local include = "-I" .. test.source .. "/core/include"
local STRICT = { "-x", "c++", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror", include }

local function compile(compiler, standard, ...)
    local words = { compiler, "-std=" .. standard, table.unpack(STRICT) }
    test.succeeds(table.move({ ... }, 1, select("#", ...), #words + 1, words))
end

local function made_by(path)
    test.mazefolio { "maze", "--algorithm", path, "--weave=1", "--seed=1", "-o", "maze.json" }
    return test.read(test.path "maze.json")
end

for _, compiler in ipairs { "g++", "clang++" } do
    test.case(compiler .. " takes each header alone", function()
        local count = 0
        local names = test.succeeds { "ls", test.source .. "/core/include/mazefolio" }
        for name in names:gmatch "%S+" do
            test.write("alone.cpp", ("#include <mazefolio/%s>\nint main() {}\n"):format(name))
            compile(compiler, "c++11", "-fsyntax-only", "alone.cpp")
            count = count + 1
        end
        assert(count > 10)
    end)

    for _, standard in ipairs { "c++11", "c++20" } do
        test.case(("%s builds a plugin as %s that conforms"):format(compiler, standard), function()
            local source = test.source .. "/tests/plugins/annotator.c"
            compile(compiler, standard, "-O2", "-shared", "-fPIC", source, "-o", "plus.so")
            test.equal(mz.check_plugin(test.path "plus.so"), {})
            test.equal(made_by "plus.so", made_by(test.build .. "/tests/plugins/annotator.so"))
        end)
    end
end
