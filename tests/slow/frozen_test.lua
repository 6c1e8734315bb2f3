-- What users wrote and stored with each release still works. See "What is kept" in the manual.
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local set = require "mazefolio.util.set"
local test = require "test"

-- The paths that match a pattern of the shell.
local function list(folder, pattern)
    local paths = {}
    local listing = test.run(("ls -d %s/%s"):format(test.quote(folder), pattern))
    for path in listing.output:gmatch "[^\n]+" do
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

local function check_document(path)
    local notes, maze = test.notes(mz.load, path)
    maze:save(test.path "again.json")
    check_kept(json.read(test.path "again.json"), json.read(path), path)
    if maze.rule then
        test.equal({ notes, maze:verify() }, { {}, true }, path)
    end
    if maze:grid():info().drawable then
        test.notes(maze.save, maze, test.path "maze.svg")
    end
end

-- A puzzle whose cells come from a picture or from GEOS has null for its fingerprint.
local function check_book(entry, release, what)
    local series = entry.options.series
    entry.options.series = series and series:find "/" and release .. series or series
    local _, book = test.notes(mz.book, entry.options)
    test.notes(book.save, book, test.path "series.json")
    local puzzles = json.read(test.path "series.json").puzzles
    test.equal(#puzzles, #entry.gives, what)
    for number, fingerprint in ipairs(entry.gives) do
        local where = ("%s, puzzle %d"):format(what, number)
        if fingerprint ~= json.null then
            test.equal(book:maze(number):fingerprint(), fingerprint, where)
        end
        if entry.scenes then
            test.equal(puzzles[number].scene.name, entry.scenes[number], where)
        end
    end
end

-- For each kind of name, a function that says which ones there are today, under each heading.
local NAMES = {}

function NAMES.flags(command)
    local flags = {}
    local help = test.succeeds(("%s %s --help"):format(test.quote(test.program), command))
    for flag in help:gmatch "%s(%-%-[%w-]+)%f[%s,]" do
        flags[flag] = true
    end
    return flags
end

function NAMES.calls(owner)
    local maze = mz.maze { size = 2 }
    local objects = { mz = mz, maze = maze, grid = maze:grid(), book = mz.book() }
    return objects[owner] or mz[owner:match "^mz%.(.*)"]
end

function NAMES.plugins(kind)
    local names = {}
    for _, plugin in ipairs(mz.plugins(kind)) do
        names[plugin.name] = true
        for _, option in ipairs(plugin.options) do
            names[plugin.name .. ":" .. option.name] = true
        end
    end
    return names
end

function NAMES.values(key)
    for _, group in ipairs(mz.options "book") do
        for _, option in ipairs(group) do
            if option.key == key then
                return set(option.words)
            end
        end
    end
    return {}
end

function NAMES.symbols(library)
    local symbols = {}
    for symbol in test.succeeds({ "nm", "-D", test.build .. "/lib/" .. library }):gmatch "%S+" do
        symbols[symbol] = true
    end
    return symbols
end

for _, release in ipairs(list(test.source .. "/tests/frozen", "*/")) do
    local version = release:match "([^/]+)/$"
    local built = test.build .. "/tests/frozen/" .. version

    test.case(version .. ": saved mazes open whole, and are drawn", function()
        local paths = list(release, "mazes/*.json")
        assert(paths[1], "it has none")
        for _, path in ipairs(paths) do
            check_document(path)
        end
    end)

    test.case(version .. ": each manifest reprints the same puzzles on the same pages", function()
        local paths = list(release, "book*.json")
        assert(paths[1], "it has none")
        for _, path in ipairs(paths) do
            test.mazefolio { "book", "--from", path, "-o", "again.json", "-o", "book.pdf" }
            local again, stored = json.read(test.path "again.json"), json.read(path)
            check_kept(drop_boxes(again), drop_boxes(stored), path)
        end
    end)

    test.case(version .. ": its plugins conform, and every recipe gives its maze", function()
        for _, paths in ipairs { list(built, "*.so"), list(release, "plugins/*.lua") } do
            for _, path in ipairs(paths) do
                test.mazefolio { "plugin", "check", path }
                mz.load_plugin(path)
            end
        end
        for index, entry in ipairs(json.read(release .. "recipes.json")) do
            local _, maze = test.notes(mz.maze, entry.recipe)
            test.equal({ maze:fingerprint(), maze:ends() }, entry.gives, "recipe " .. index)
        end
    end)

    for _, path in ipairs(list(release, "series.json")) do
        test.case(version .. ": every series and seed gives its puzzles", function()
            for index, entry in ipairs(json.read(path)) do
                check_book(entry, release, "book " .. index)
            end
        end)
    end

    test.case(version .. ": its names are all there", function()
        for kind, headings in pairs(json.read(release .. "names.json")) do
            for heading, names in pairs(headings) do
                local today = NAMES[kind](heading)
                for _, name in ipairs(names) do
                    assert(today[name], ("%s: %s has no %s"):format(kind, heading, name))
                end
            end
        end
    end)

    for _, source in ipairs(list(release, "programs/*.c")) do
        local name = source:match "([^/]*)%.c$"
        test.case(version .. ": " .. name .. ".c prints the same", function()
            local printed = test.succeeds { ("%s/%s-%s"):format(built, name, version) }
            test.equal(printed, test.read((source:gsub("c$", "txt"))))
        end)
    end

    for _, script in ipairs(list(release, "scripts/*.lua")) do
        test.case(version .. ": " .. script:match "[^/]*$" .. " runs", function()
            os.remove(test.path "made.pdf")
            local plugins = ("MAZEFOLIO_PLUGIN_PATH=%s:%splugins"):format(built, release)
            test.succeeds { "env", plugins, test.program, "run", script, "made.pdf" }
            test.succeeds { "qpdf", "--check", "made.pdf" }
        end)
    end
end
