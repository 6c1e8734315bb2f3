-- What users wrote and stored with each release still works. See "What is kept" in the manual.
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local test = require "test"

local function list(folder, pattern)
    local paths = {}
    local listing = test.succeeds(("ls -d %s/%s"):format(test.quote(folder), pattern))
    for path in listing:gmatch "[^\n]+" do
        paths[#paths + 1] = path
    end
    return paths
end

-- A later release may add members, but must keep every one that was stored.
local function check_kept(new, old, where)
    if type(old) ~= "table" or old == json.null then
        return test.equal(tostring(new), tostring(old), where)
    end
    assert(type(new) == "table" and #new == #old, where)
    for key, value in pairs(old) do
        check_kept(new[key], value, where .. "." .. key)
    end
end

-- A puzzle's boxes reach round its markers, which a later release may draw elsewhere. They must
-- still be there; the size of the maze and the pages that it is on are pinned.
local function drop_boxes(manifest)
    for _, puzzle in ipairs(manifest.puzzles) do
        for _, key in ipairs { "box", "answer_box" } do
            local x, y, width, height = table.unpack(puzzle[key])
            assert(x >= 0 and y >= 0 and width > 0 and height > 0, key)
            puzzle[key] = nil
        end
    end
    return manifest
end

for _, release in ipairs(list(test.source .. "/tests/frozen", "*/")) do
    local version = release:match "([^/]+)/$"

    test.case(version .. ": saved mazes open whole, and are drawn", function()
        for _, path in ipairs(list(release, "mazes/*.json")) do
            local maze = mz.load(path)
            maze:save(test.path "again.json")
            check_kept(json.read(test.path "again.json"), json.read(path), path)
            if maze:grid():info().drawable then
                maze:save(test.path "maze.svg")
            end
        end
    end)

    test.case(version .. ": the manifest reprints the same puzzles on the same pages", function()
        test.mazefolio {
            "book",
            "--from",
            release .. "book.json",
            "-o",
            "again.json",
            "-o",
            "book.pdf",
        }
        local again, stored = json.read(test.path "again.json"), json.read(release .. "book.json")
        check_kept(drop_boxes(again), drop_boxes(stored), "book.json")
    end)

    test.case(
        version .. ": plugins built with its headers load, and every recipe gives its maze",
        function()
            for _, path in ipairs(list(test.build .. "/tests/frozen/" .. version, "*.so")) do
                test.mazefolio { "plugin", "check", path }
                mz.load_plugin(path)
            end
            for index, entry in ipairs(json.read(release .. "recipes.json")) do
                local maze = mz.maze(entry.recipe)
                test.equal({ maze:fingerprint(), maze:ends() }, entry.gives, "recipe " .. index)
            end
        end
    )

    test.case(version .. ": its flags and Lua calls are all there", function()
        local names = json.read(release .. "names.json")
        for command, flags in pairs(names.flags) do
            local help = test.mazefolio { command, "--help" }
            for _, flag in ipairs(flags) do
                assert(help:find("%s" .. flag:gsub("%-", "%%-") .. "[%s,]"), command .. " " .. flag)
            end
        end
        local maze = mz.maze { size = 2 }
        local objects = { mz = mz, maze = maze, grid = maze:grid(), book = mz.book() }
        for owner, calls in pairs(names.calls) do
            for _, call in ipairs(calls) do
                assert(objects[owner][call], owner .. "." .. call)
            end
        end
    end)

    for _, script in ipairs(list(release, "scripts/*.lua")) do
        test.case(version .. ": " .. script:match "[^/]*$" .. " runs", function()
            os.remove(test.path "made.pdf")
            test.mazefolio { "run", script, "made.pdf" }
            test.succeeds { "qpdf", "--check", "made.pdf" }
        end)
    end
end
