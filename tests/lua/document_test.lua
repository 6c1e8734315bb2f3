local Maze = require "mazefolio.model.maze"
local core = require "mazefolio.native.core"
local document = require "mazefolio.draw.document"
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local test = require "test"

local function saved(maze, name, options)
    maze:save(test.path(name), options)
    return test.read(test.path(name))
end

local function plain(maze)
    return json.decode(json.encode(document.encode(maze)))
end

local mask = test.write("mask.txt", "#######\n#######\n##..###\n#######\n####...\n")

for name, recipe in pairs {
    square = { size = "7x5" },
    ["one cell"] = { size = "1x1" },
    hex = { grid = "hex", size = "6x5" },
    triangle = { grid = "triangle", size = "9x5" },
    polar = { grid = "polar", size = 5 },
    octagon = { grid = "octagon", size = 5 },
    diagonal = { grid = "diagonal", size = 5 },
    voronoi = { grid = "voronoi", size = 6 },
    weave = { size = 9, weave = 0.8 },
    floors = { size = "4x3x3" },
    wings = { size = "3x3x2x2" },
    ["woven floors"] = { size = "6x6x2", weave = 1 },
    mask = { mask = mask },
    heart = { shape = "heart", size = 12 },
    ["polar heart"] = { grid = "polar", shape = "heart", size = 8 },
    words = { text = "Hi", size = 24, grid = "hex" },
    ["solid cells"] = { size = 8, apply = { "braid", "sparsify" }, style = "rounded" },
} do
    test.case(name .. " is drawn and saved the same again", function()
        recipe.seed = 5
        local maze = mz.maze(recipe)
        local text = saved(maze, "first.json")
        local loaded = mz.load(test.path "first.json")
        test.equal(loaded:passages(), maze:passages())
        test.equal(loaded.recipe, maze.recipe)
        test.equal(saved(loaded, "second.json"), text)
        local options = { solution = true }
        test.equal(saved(loaded, "b.svg", options), saved(maze, "a.svg", options))
    end)
end

test.case("the document says what the interface promises", function()
    local maze = mz.maze { size = "3x2x2", seed = 1 }
    local saved_maze = plain(maze)
    test.equal({ saved_maze.format, saved_maze.version }, { "mazefolio", 1 })
    test.equal(#saved_maze.cells, 12)
    test.equal(saved_maze.cells[12], { 2.5, 1.5, 1 })
    test.equal({ #saved_maze.passages, #saved_maze.walls }, { 11, 9 })
    local route = saved_maze.solution
    test.equal({ route[1], route[#route] }, { saved_maze.start, saved_maze.goal })
    test.equal(saved_maze.metrics.solution_length, #route)
    for _, pair in ipairs(saved_maze.passages) do
        assert(maze:is_open(pair[1] + 1, pair[2] + 1))
    end
    maze:close(route[1] + 1, route[2] + 1)
    assert(plain(maze).solution == json.null)
end)

test.case("pins, colours and data are kept", function()
    local maze = mz.maze { size = 3, seed = 1 }
    maze.native:pin(5, 6)
    maze.colors[4] = "#12ab34"
    maze.data.weight = { 0.1, 2, 3, 4, 5, 6, 7, 8, 1 / 3 }
    maze.data["a name"] = { [2] = "key", [7] = true }
    maze.data.tolls = { { 1, 2, 0.5 }, { 8, 9, 3 } }
    test.equal(plain(maze).edge_data.tolls[1], { 0, 1, 0.5 })
    local loaded = document.decode(plain(maze), "x")
    test.equal(loaded.native:edges "pinned", { { 5, 6 } })
    test.equal(loaded.colors, maze.colors)
    test.equal(loaded.data, maze.data)
end)

test.case("parallel edges keep which of them is open", function()
    local native = core.graph(3, { { 1, 2 }, { 2, 3 }, { 1, 2 }, { 1, 2 } }):blank()
    native:open(2, 3)
    local value = plain(Maze.wrap(native, {}))
    test.equal(value.grid.edges, { { 0, 1 }, { 1, 2 }, { 0, 1 }, { 0, 1 } })
    table.insert(value.passages, table.remove(value.walls))
    value.open_parallels = { 2 }
    local again = plain(document.decode(value, "x"))
    test.equal({ again.passages, again.open_parallels }, { { { 1, 2 }, { 0, 1 } }, { 2 } })
end)

test.case("a maze inside another document is read from a table or from its text", function()
    local maze = mz.maze { grid = "voronoi", size = 8, seed = 2 }
    json.write(test.path "book.json", { puzzles = { { maze = document.encode(maze) } } })
    for _, options in ipairs { {}, { raw = "maze" } } do
        local inner = json.read(test.path "book.json", options).puzzles[1].maze
        test.equal(saved(document.decode(inner, "x"), "b.svg"), saved(maze, "a.svg"))
    end
end)

-- Each is a path into a good document, the value to put there, and part of the message.
local function check_faults(recipe, faults)
    local good = json.encode(document.encode(mz.maze(recipe)))
    for _, fault in ipairs(faults) do
        local value = json.decode(good)
        local holder, keys = value, {}
        for key in fault[1]:gmatch "[^.]+" do
            keys[#keys + 1] = tonumber(key) or key
        end
        for index = 1, #keys - 1 do
            holder = holder[keys[index]]
        end
        holder[keys[#keys]] = type(fault[2]) == "function" and fault[2](value) or fault[2]
        local path = test.write("bad.json", json.encode(value))
        test.raises(function()
            mz.load(path)
        end, path .. ": ", fault[3])
    end
end

test.case("a faulty maze is refused with the cause", function()
    check_faults({ size = 4, seed = 1 }, {
        { "format", "other", "not a saved maze" },
        { "format", "mazefolio-book", "book --from" },
        { "version", 3, "newer" },
        { "version", "1", "version must be a whole number" },
        { "cells", nil, "cells is missing" },
        { "cells.2", { 1, "a" }, "cells[1] must be a list of 2 numbers" },
        { "cells.16", nil, '16 cells, but "cells" lists 15' },
        { "grid", 3, "grid must be an object" },
        { "grid.kind", "blob", "grid.kind" },
        { "grid.tiling", "../x", "grid.tiling" },
        { "grid.size", { 20000, 20000 }, "400000000 cells" },
        { "grid.size", { -4, -4 }, "out of range" },
        { "grid.floors", { 1000000, 1000000 }, "does not fit" },
        { "passages.1", { 0, 16 }, "passages[0] is out of range: 16 is not from 0 to 15" },
        { "passages.1", { 0, 0.5 }, "passages[0] must be a list of 2 whole numbers" },
        { "passages.1", { 0, 15 }, "not neighbours" },
        { "passages.15", nil, "23 edges, but the grid has 24" },
        { "passages", "none", "passages must be a list" },
        {
            "walls.1",
            function(value)
                return value.passages[1]
            end,
            "listed twice",
        },
        {
            "pinned.1",
            function(value)
                return value.walls[1]
            end,
            "is not a passage",
        },
        { "start", -1, "start is out of range" },
        { "goal", json.null, "goal must be a whole number" },
        { "goal", 5, "not on the border" },
        { "openings.start.side", 4, "openings.start.side is out of range" },
        { "solution.2", 99, "solution[1] is out of range" },
        { "colors", { "#ffffff" }, "colors" },
        { "data", { weight = 3 }, "data" },
        { "edge_data", { toll = { { 0, 16, 1 } } }, "edge_data 'toll'[0]" },
        { "recipe.apply", { { 1 } }, "apply" },
        { "recipe", { 1 }, "recipe" },
        { "recipe.size", "abc", "size" },
        { "recipe.stile", "lines", "style" },
        { "recipe.style", json.null, "style" },
        { "recipe.wall_weight", { 1 }, "wall_weight" },
    })
end)

test.case("faulty polygons and crossings are refused with the cause", function()
    check_faults({ mask = mask, seed = 1 }, {
        { "grid.faces.1.1", 999, "grid.faces[0][0] is out of range" },
        { "grid.faces.1", { 0, 1 }, "at least 3 corners" },
        { "grid.corners.1", { 1e300, 0 }, "grid.corners[0] is out of range" },
        { "grid.arcs", { { 0, 9 } }, "no side 9" },
        { "grid.places", {}, "grid.places has 0 items" },
        { "grid.centers", nil, "grid.centers is missing" },
    })
    check_faults({ size = 8, weave = 1, seed = 1 }, {
        { "grid.crossings.1.2", 2, "0 or 1" },
        { "grid.crossings.1.1", 0, "four neighbours" },
        { "grid.crossings.2.1", 1, "out of order" },
    })
end)

test.case("faulty rings, seams, stairs and symmetries are refused with the cause", function()
    check_faults({ center = 2, sides = 4, size = 4, seed = 1 }, {
        { "grid.rings", 3, "grid.rings must be an object" },
        { "grid.rings.center", 0, "does not fit" },
        { "grid.rings.center", 5, "does not fit" },
        { "grid.rings.sectors", 0, "too few" },
        { "grid.rings.sectors", 16, '"cells" lists' },
        { "grid.rings.arc", 0, "not from 1 to 360" },
        { "grid.rings.sides", 5, "cannot have" },
        { "grid.rings.spokes", 1, "must be true or false" },
    })
    check_faults({ wrap = "cylinder", size = 4, start = "1,1", seed = 1 }, {
        { "grid.surface", "teapot", "no surface called" },
        { "grid.surface", nil, "grid.surface is missing" },
        { "grid.seams", {}, "seams join" },
        { "grid.seams.1", { 0, 3, 3 }, "grid.seams[0] must be a list of 4" },
        { "grid.seams.1", { 0, 3, 99, 1 }, "two sides of the border" },
        { "grid.seams.1", { 0, 1, 3, 1 }, "two sides of the border" },
        { "grid.seams.2", { 0, 3, 7, 1 }, "have no other" },
        { "grid.seams.1", { 0, 0, 1, 0 }, "neighbours already" },
        { "grid.seams.1", { 0, 0, 0, 0 }, "neighbours already" },
        { "openings.start.side", 3, "not on the border" },
    })
    check_faults({ size = "4x4x3", stairs = 1, seed = 1 }, {
        { "grid.stairs", {}, "floors need stairs" },
        { "grid.stairs.1", { 0, 32 }, "stairs cannot lead from cell 0 to cell 32" },
        { "grid.stairs.1", { 40, 56 }, "stairs cannot lead" },
        { "grid.stairs", { { 0, 16 }, { 16, 32 } }, "stairs cannot lead from cell 16" },
    })
    check_faults({ grid = "hex", size = 7, weave = 1, seed = 1 }, {
        { "grid.decks", nil, "one of six" },
        { "grid.decks", { 0 }, "grid.decks has 1 items" },
        { "grid.decks.1", 3, "grid.decks[0] is out of range" },
        {
            "grid.decks.1",
            function(value)
                return value.grid.crossings[1][2]
            end,
            "another side",
        },
    })
    check_faults({ symmetry = 4, size = 5, seed = 1 }, {
        { "grid.symmetry", 3, "do not have this symmetry" },
        { "grid.symmetry", 0, "grid.symmetry is out of range" },
        { "grid.symmetry", "wavy", "grid.symmetry must be" },
    })
end)

test.case("a file that is cut off anywhere is refused", function()
    local text = saved(mz.maze { size = 2, seed = 1 }, "whole.json")
    for length = 1, #text - 2, 7 do
        test.raises(function()
            mz.load(test.write("cut.json", text:sub(1, length)))
        end, "cut off")
    end
end)

test.case("a file as an editor saved it is the same maze", function()
    local text = saved(mz.maze { size = 4, seed = 1 }, "clean.json")
    local path = test.write("é d.JSON", "\239\187\191" .. text:gsub("\n", "\r\n") .. "\r\n")
    test.equal(saved(mz.load(path), "again.json"), text)
    test.raises(function()
        mz.load(test.write("wide.json", "\255\254" .. text:gsub(".", "%0\0")))
    end, "UTF-16")
end)

test.case("no plugin or file that the recipe names is used", function()
    local maze = mz.maze { size = 4, seed = 1 }
    local value = plain(maze)
    for key, name in pairs {
        algorithm = "gone:knob=3",
        apply = { "also-gone" },
        solver = "gone-too",
        mask = test.path "no.png",
        start_art = test.path "no.svg",
        tileset = test.path "no-folder",
    } do
        value.recipe[key] = name
    end
    local loaded = document.decode(value, "x")
    test.equal(loaded.recipe.algorithm, "gone:knob=3")
    local options = { solution = true }
    test.equal(saved(loaded, "b.svg", options), saved(maze, "a.svg", options))
end)

test.case("a document with any number changed is refused cleanly, or can be used", function()
    local random, loaded = require("mazefolio.util.seeds").random(1), 0
    for _, recipe in ipairs {
        { shape = "circle", whole_cells = true, size = 6, weave = 1 },
        { grid = "polar", shape = "heart", size = 3 },
        { grid = "voronoi", size = "2x2x2" },
    } do
        recipe.seed = 1
        local text, places = saved(mz.maze(recipe), "good.json"), {}
        for first, after in text:gmatch "()%-?%d[%d.]*()" do
            places[#places + 1] = { first, after }
        end
        for _ = 1, 60 do
            local place = places[random:integer(1, #places)]
            local number = ({ 0, 1, 2, 7, -1, 0.5, 999999, 1e-300, 1 << 32 })[random:integer(1, 9)]
            local changed = text:sub(1, place[1] - 1) .. number .. text:sub(place[2])
            local worked, problem = pcall(function()
                local maze = mz.load(test.write("changed.json", changed))
                loaded = loaded + 1
                maze:save(test.path "changed.gif", { frame_size = 64, duration = 0.1 })
                maze:save(test.path "changed.svg", { solution = true })
                maze:save(test.path "changed.svg", { tileset = "dungeon", cell_size = 4 })
            end)
            -- A deliberate error points at this file, and an accident at the library.
            assert(worked or problem:find "^[^:]*document_test%.lua:", problem)
        end
    end
    assert(loaded > 30)
end)

test.case("the drawing options of a save are kept, but not the answer", function()
    local maze = mz.maze { size = 3, seed = 1 }
    saved(maze, "look.json", { style = "rounded", solution = true })
    local recipe = mz.load(test.path "look.json").recipe
    test.equal(recipe.style, "rounded")
    recipe.style = nil
    test.equal(recipe, maze.recipe)
end)

test.case("what could not be read again is not written", function()
    local cases = {
        { "data", { { name = "key" } }, "each value of data.loot" },
        { "data", { [10] = 1 }, "from 1 to 9" },
        { "data", { { 1, 10, 2 } }, "data.loot[1]" },
        { "colors", "gold", "colors" },
        { "recipe", "gold", "unknown key 'loot'" },
    }
    for _, case in ipairs(cases) do
        local maze = mz.maze { size = 3 }
        maze[case[1]].loot = case[2]
        test.raises(function()
            maze:save(test.path "loot.json")
        end, "document_test.lua:", case[3])
        assert(not test.exists(test.path "loot.json"))
    end
end)
