-- Characters at the ends of a maze, and the notches in which they stand.
local characters = require "characters"
local mz = require "mazefolio"
local options = require "mazefolio.util.options"
local test = require "test"

local function printed(maze, given)
    local usual = { art_size = "38mm", marker_size = 24, paper = "letter", instruction = "" }
    maze:save(test.path "page.pdf", options.merge(characters.options(), usual, given))
    return characters.read(test.path "page.pdf", 1)
end

local BLOB = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
    .. '<circle cx="50" cy="50" r="38" fill="none" stroke="black" stroke-width="2"/>'
    .. '<circle cx="22" cy="4" r="3"/><circle cx="78" cy="96" r="4"/></svg>'

test.case("characters have their size, and stand at the openings clear of all else", function()
    test.write("blob.svg", BLOB)
    local kinds = {
        { size = "8x10" },
        { size = "8x10", start = "left", goal = "right" },
        { size = "8x10", start = "top-left", goal = "top" },
        { size = "9x11", notch = 0.25 },
        { size = "9x11", notch = 0.25, grid = "hex", start = "bottom-left" },
        { size = "9x11", notch = 0.25, grid = "voronoi" },
        { size = "11x13", notch = 0.25, goal = "center" },
        { size = 7, grid = "polar", start = "top-left", goal = "bottom-right" },
        { size = 12, shape = "heart" },
        { size = 14, shape = "star", start = "random", goal = "random" },
        { size = 16, shape = "ring", goal = "inside" },
        { size = 14, drawing = test.path "blob.svg", start = "top-left", goal = "bottom-right" },
        { size = "9x11", notch = 0.25, rule = "entrances" },
        { size = "6x7", notch = 0.3, rule = "sequence:of=1-15,room=2" },
    }
    for index, kind in ipairs(kinds) do
        local found, what =
            printed(mz.maze(options.merge(kind, { seed = index }))), "kind " .. index
        characters.check(found, 37.6, 38.5, what)
        for _, name in ipairs { "start", "goal" } do
            local gap = characters.gap(found[name].box, found.arrows)
            assert(gap < 54, ("%s: the %s is %.0f pt from an arrow"):format(what, name, gap))
        end
    end
end)

test.case("their size changes neither the arrows nor the words", function()
    local maze, areas = mz.maze { size = "8x10", seed = 1 }, {}
    for index, size in ipairs { "20mm", "50mm" } do
        areas[index] = 0
        for _, run in
            ipairs(printed(maze, { art_size = size, markers = "arrows,words" }).arrows.runs)
        do
            areas[index] = areas[index] + run[2] - run[1]
        end
    end
    assert(areas[1] > 100)
    test.near(areas[2] / areas[1], 1, 0.05, "their ink")
end)

test.case("a notch or an empty corner costs the maze none of the page", function()
    local notched = printed(mz.maze { size = "10x13", notch = 0.25, seed = 1 }).ink.box
    assert(notched[3] - notched[1] > 525 and notched[4] - notched[2] > 680)
    local ends = { start = "top-left", goal = "bottom-right" }
    local disc =
        printed(mz.maze(options.merge(ends, { grid = "polar", size = 9, seed = 1 }))).ink.box
    assert(disc[3] - disc[1] > 525)
end)

test.case("the start's character leaves the goal's the width that it needs", function()
    local book = { theme = "preschool", count = 6, prompt = "Go", seed = 1 }
    book.grid, book.shape = "square,polar", "none,none,heart"
    mz.book(options.merge(book, characters.options())):save(test.path "heart.pdf", { page = 7 })
    local found = characters.read(test.path "heart.pdf", 1)
    characters.check(found, 37.6, 38.5, "the heart")
    local left, right = math.huge, 0
    for _, run in ipairs(found.ink.runs) do
        if run[3] > 200 and run[3] < 700 then
            left, right = math.min(left, run[1]), math.max(right, run[2])
        end
    end
    assert(right - left > 400, ("the heart is %.0f pt wide"):format(right - left))
end)

test.case("a goal in the middle fills its room, up to its size", function()
    local roomy = printed(mz.maze { grid = "polar", size = 8, center = 3, seed = 1 })
    characters.check(roomy, 37.6, 38.5, "a room")
    local small = printed(mz.maze { grid = "polar", size = 12, center = 2, seed = 1 })
    assert(characters.size(small.goal) > 15 and characters.gap(small.goal.box, small.ink) >= 1)
end)

test.case("the character of an end inside a board stands beside it", function()
    local maze = mz.maze { size = 7, rule = "sequence:of=1-13", goal = "4,4", seed = 1 }
    test.equal(select(4, maze.native:ends()), nil, "the goal's opening")
    characters.check(printed(maze), 37.6, 38.5, "the board")
end)

test.case("the character's entrance is not always the true one", function()
    local right = 0
    for seed = 1, 24 do
        local given = { size = "9x11", notch = 0.25, seed = seed }
        local door = mz.maze(given):ends()
        local start = mz.maze(options.merge(given, { rule = "entrances" })):ends()
        right = right + (start == door and 1 or 0)
    end
    assert(right >= 2 and right <= 15, right)
end)

test.case("each end opens into its notch, and the maze stays whole", function()
    for _, grid in ipairs { "square", "hex", "hex-flat", "voronoi" } do
        for _, size in ipairs { "4x5", "5x4", "7x9", "16x20" } do
            for _, start in ipairs { "top-left", "top", "right", "bottom-left" } do
                local given = { grid = grid, size = size, start = start, seed = 1 }
                local maze = mz.maze(options.merge(given, { notch = 0.3 }))
                assert(maze:verify())
                assert(maze:cell_count() < mz.maze(given):cell_count())
                local cell, _, side = maze.native:ends()
                local own = maze.native:grid()
                assert(side and not own:sides(cell)[side].neighbor)
                local _, top, right, bottom = table.unpack(own:info().bounds)
                local depth = start:find "top" and own:cell(cell).y - top
                    or start == "right" and right - own:cell(cell).x
                    or bottom - own:cell(cell).y
                assert(depth > 0.9, grid .. " " .. size .. " " .. start)
            end
        end
    end
end)

test.case("a board's goal lies opposite its notch", function()
    for seed = 1, 4 do
        local given = { size = "5x5", notch = 0.3, rule = "sequence:of=A-J,room=2", seed = seed }
        local maze = mz.maze(given)
        local _, goal = maze:ends()
        test.equal(maze.native:grid():cell(goal).row, 5)
    end
end)

test.case("a notched maze is kept by its JSON and its recipe", function()
    local maze = mz.maze { size = "9x11", notch = 0.25, art_size = "30mm", seed = 3 }
    maze:save(test.path "notched.json")
    test.contains(test.read(test.path "notched.json"):gsub("%s", ""), '"version":2')
    local loaded = mz.load(test.path "notched.json")
    test.equal(loaded:fingerprint(), maze:fingerprint())
    test.equal({ loaded.native:ends() }, { maze.native:ends() })
    test.equal(mz.maze(loaded.recipe):fingerprint(), maze:fingerprint())
end)

test.case("what a notch does not go with is refused", function()
    test.raises_each(mz.maze, {
        { { notch = 0.25, shape = "heart" }, "notch does not go with shape" },
        { { notch = 0.25, grid = "polar" }, "notch needs the grid square" },
        { { notch = 0.25, size = "5x5x2" }, "no floors" },
        { { notch = 0.25, symmetry = 2 }, "would not repeat" },
        { { notch = 0.6 }, "notch" },
        { { art_size = 0 }, "art_size must be more than 0" },
        { { instruction_size = 500 }, "from 4pt to 200pt" },
    })
end)

test.case("round walls lose the corners of square ones", function()
    local maze = mz.maze { size = 3, seed = 1 }
    local function first_run(round)
        local given = { wall_weight = 12, round_walls = round, art_size = 20 }
        local run = printed(maze, given).ink.runs[1]
        return run[2] - run[1]
    end
    assert(first_run(false) > 18 and first_run(true) < 10)
end)
