-- Which puzzles the series preschool and kids have.
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local scenes = require "mazefolio.book.scenes"
local test = require "test"

local named = {}
for _, scene in ipairs(assert(scenes.of_run { scenes = { "built-in" } })) do
    named[scene.name] = scene
end

-- A closed book has passed the check of its corridors, and its notes tell of any other shortfall.
local function made(series)
    local notes, book = test.notes(function()
        local book = mz.book { series = series, count = 50, printer = "kdp", seed = 1 }
        book:close()
        return book
    end)
    test.equal(notes, {})
    return book
end

local function tally(book)
    local counts = setmetatable({}, {
        __index = function()
            return 0
        end,
    })
    for _, puzzle in ipairs(book.puzzles) do
        local order, rule = puzzle.order, puzzle.maze.rule
        for _, key in ipairs {
            order.grid,
            rule and rule.name or "plain",
            order.drawing and "drawing" or order.weave and "weave" or "bare",
            order.drawing and (rule and "ruled" or order.grid) .. " drawing" or "bare",
            rule and rule.sequence and "from " .. rule.sequence[1] or "bare",
            "level " .. puzzle.level,
        } do
            counts[key] = counts[key] + 1
        end
    end
    return counts
end

local function assert_has(counts, wanted)
    for key, least in pairs(wanted) do
        assert(counts[key] >= least, ("%d of %s"):format(counts[key], key))
    end
end

local function assert_scenes(book)
    local seen = {}
    for _, puzzle in ipairs(book.puzzles) do
        local scene, drawing = named[puzzle.scene.name], puzzle.maze.recipe.drawing
        assert(not seen[scene], scene.name .. " comes twice")
        seen[scene] = true
        test.equal(puzzle.title, scene.title)
        test.equal(puzzle.prompt, drawing and scene.drawing_prompt or scene.prompt)
        test.equal(puzzle.order.drawing, drawing)
        assert(not drawing or drawing == scene.drawing, scene.name)
        test.equal(
            { puzzle.drawing.start_art, puzzle.drawing.goal_art },
            { scene.start, scene.goal }
        )
        local rule = puzzle.maze.rule or {}
        local picture = rule.things and scene.thing or rule.hazards and scene.hazard
        for _, item in ipairs(picture and puzzle.maze:items() or {}) do
            test.equal(item.art, picture)
        end
    end
end

test.case("preschool has levels 1 to 3, paths to count and spell, and roomy drawings", function()
    local book = made "preschool"
    local counts = tally(book)
    test.near(book.recipe.min_corridor, 12 * 72 / 25.4, 1e-6)
    test.equal(counts["level 1"] + counts["level 2"] + counts["level 3"], 50)
    assert_has(counts, { square = 9, hex = 5, polar = 2, drawing = 6, entrances = 2, collect = 2 })
    assert_has(counts, { ["from 1"] = 2, ["from A"] = 2, ["level 1"] = 9, ["level 3"] = 9 })
    assert_scenes(book)
    for _, puzzle in ipairs(book.puzzles) do
        local rule = puzzle.maze.rule or {}
        assert(not puzzle.order.drawing or named[puzzle.scene.name].roomy)
        assert(puzzle.maze:cell_count() >= 2 * #(rule.sequence or {}), "a path has room to wind")
        assert(not rule.things or puzzle.maze:cell_count() >= 28, "a maze with things is not bare")
    end
end)

test.case("kids has levels 3 to 6, a drawing on a third of its pages, and its rules", function()
    local book = made "kids"
    local counts = tally(book)
    test.equal(counts["level 3"] + counts["level 4"] + counts["level 5"] + counts["level 6"], 50)
    assert_has(
        counts,
        { drawing = 17, collect = 3, hazards = 3, keys = 2, sequence = 3, weave = 2 }
    )
    for _, kind in ipairs { "square", "hex", "voronoi", "ruled" } do
        assert_has(counts, { [kind .. " drawing"] = 2 })
    end
    assert_has(counts, { polar = 2, ["from 2"] = 1, ["from 10"] = 1, ["level 6"] = 5 })
    assert_scenes(book)
end)

test.case("a drawing that makes no good maze gives way to a plain one", function()
    local line = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90">'
        .. '<path d="M9 9L80 80" stroke="black"/></svg>'
    local scene = { start = "dog", goal = "bone", prompt = "Fetch!", drawing_prompt = "Through!" }
    local series = { difficulty = 3, puzzles = { { grid = "square", scene = "drawing" } } }
    local prompts = { [test.write("line.svg", line)] = "Fetch!", lemon = "Through!" }
    for drawing, prompt in pairs(prompts) do
        scene.drawing = drawing
        local book = mz.book { series = series, scenes = scene, count = 1, seed = 1 }
        book:save(test.path "book.json")
        local entry = json.read(test.path "book.json").puzzles[1]
        test.equal({ entry.prompt, entry.order.drawing }, { prompt, drawing:match "^lemon$" })
        local again = mz.load_book(test.path "book.json", { reroll = 1 })
        test.equal(again:maze(1).recipe.drawing, entry.order.drawing)
    end
end)

test.case("least_cells enlarges an easy puzzle, which loses its turn with no room", function()
    local function first(least, trim)
        local kinds = { { rule = "collect:count=2", least_cells = least }, { grid = "hex" } }
        local series = { difficulty = 2, puzzles = kinds }
        return mz.book({ series = series, min_corridor = "12mm", trim = trim, count = 1, seed = 1 })
            :maze(1)
    end
    assert(first():cell_count() < 30 and first(60):cell_count() >= 54)
    test.equal({ first(60, "4x6in").rule }, {})
end)

test.case("room gives a sequence a board on which to wind", function()
    local function cells(room)
        local rule = { "sequence", of = "1-20", room = room }
        return mz.maze({ rule = rule, difficulty = 2.5, seed = 1 }):cell_count()
    end
    test.equal(cells(), 30, "as with no such option")
    assert(cells(2) >= 40 and cells(3) >= 60)
    test.raises(function()
        mz.maze { rule = "sequence:of=1-20,room=2", size = 6 }
    end, "40 cells for 20 labels", "at most 18 labels")
end)
