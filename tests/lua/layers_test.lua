-- The source keeps to its layers: nothing leads upward or round a circle.
local layers = require "layers"
local test = require "test"

local LIBRARY = "scripts/lib/mazefolio/"

local function find(folder, words)
    local paths = {}
    local line = ("cd %s && find %s"):format(test.quote(folder), words)
    for path in test.succeeds(line):gmatch "[^\n]+" do
        paths[#paths + 1] = path
    end
    return paths
end

local function add(uses, unit, others)
    uses[unit] = uses[unit] or {}
    for _, other in ipairs(others) do
        uses[unit][other] = true
    end
end

local function assert_none(faults, more)
    local text = table.concat(table.move(more or {}, 1, #(more or {}), #faults + 1, faults), "\n")
    assert(text == "", text)
end

-- Files that share a header can call each other unseen, so the linker's view is taken as well.
local function add_calls(uses)
    local line = "cd %s/CMakeFiles && find . -name '*.c.o' | sort | xargs nm -A -g -P"
    local defined, needed = {}, {}
    local symbols = test.succeeds(line:format(test.quote(test.build)))
    for unit, name, kind in symbols:gmatch "%.dir/(%S+)%.c%.o: (mz_%S+) (%a)" do
        if uses[unit] and kind == "U" then
            needed[#needed + 1] = { unit, name }
        elseif uses[unit] then
            defined[name] = unit
        end
    end
    assert(#needed > 0, "no object file calls another")
    for _, need in ipairs(needed) do
        add(uses, need[1], { defined[need[2]] })
    end
end

test.case("no C file includes or calls upward, or round a circle", function()
    local uses = {}
    for _, path in ipairs(find(test.source, "core plugins renderers scripts -name '*.[ch]'")) do
        add(uses, layers.unit(path), layers.includes(path, test.read(test.source .. "/" .. path)))
    end
    add_calls(uses)
    assert_none(layers.faults(uses))
end)

test.case("no Lua module requires upward, round a circle, or inside a function", function()
    local uses, units, faults = {}, {}, {}
    for index, path in ipairs(find(test.source, "scripts/lib -name '*.lua'")) do
        units[index] = layers.unit(path)
    end
    for _, unit in ipairs(units) do
        local used, hidden = layers.requires(test.read(test.source .. "/" .. unit .. ".lua"), units)
        add(uses, unit, used)
        if #hidden > 0 and unit ~= LIBRARY .. "util/lazy" then
            faults[#faults + 1] = ("%s hides a require at %s"):format(
                unit,
                table.concat(hidden, " ")
            )
        end
    end
    assert_none(layers.faults(uses), faults)
end)

test.case("a use that leads upward, past the ABI or past the public API is a fault", function()
    for unit, other in pairs {
        ["core/grid/grid"] = "core/maze/maze",
        ["plugins/solvers/bfs"] = "core/maze/search",
        ["renderers/figure/walls"] = "plugins/solvers/trail",
        [LIBRARY .. "model/maze"] = LIBRARY .. "draw/formats",
        [LIBRARY .. "cli/maze"] = LIBRARY .. "util/errors",
    } do
        test.equal(
            layers.faults { [unit] = { [other] = true } },
            { unit .. " may not use " .. other }
        )
    end
    test.equal(layers.faults { ["core/new/file"] = {} }, { "core/new/file is in no layer" })
end)

test.case("a circle is a fault, however long", function()
    local a, b, c = "core/grid/a", "core/grid/b", "core/grid/c"
    local uses = { [a] = { [a] = true, [b] = true }, [b] = { [c] = true }, [c] = {} }
    test.equal(layers.faults(uses), {})
    uses[c][a] = true
    test.equal(layers.faults(uses), { ("a circle: %s > %s > %s > %s"):format(a, b, c, a) })
end)

test.case("every form of include and require is seen", function()
    local source = '#include "a.h"\n#include "../b.h"\n#include "core/base/c.h"\n'
        .. "#include <mazefolio/d.h>\n#include <math.h>\n"
    test.equal(
        layers.includes("core/grid/tilings/hex.c", source),
        { "core/grid/tilings/a", "core/grid/b", "core/base/c", "core/include/mazefolio/d" }
    )
    local units = { LIBRARY .. "init", LIBRARY .. "a", LIBRARY .. "b", LIBRARY .. "c/d" }
    local used, hidden = layers.requires(
        'local mz = require "mazefolio"\nlocal a = lazy "mazefolio.a"\nlocal function f(name)\n'
            .. '    return require("mazefolio.b"), lazy("mazefolio.c." .. name)\nend\n',
        units
    )
    test.equal(used, units)
    test.equal(hidden, { 4 })
end)
