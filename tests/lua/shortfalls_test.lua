-- Targets that are missed: a book still finishes, and says what it could not do.
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local test = require "test"

local FRAME = "........\n...XX...\n...XX...\n........\n"

local function check_level(maze, level, what)
    test.near(maze:metrics().exact_level, level, 0.02, what)
end

local function puzzles_of(book)
    local path = test.path "book.json"
    local notes = test.notes(book.save, book, path)
    return json.read(path).puzzles, notes
end

test.case("a small maze that the first search misses is found by a longer one", function()
    local book = mz.book { count = 30, difficulty = 1, seed = 1 }
    for number = 1, 30 do
        check_level(book:maze(number), 1, "puzzle " .. number)
    end
    local cities = mz.book { count = 6, algorithm = "city", difficulty = "4-4.306", seed = 4 }
    for number = 1, 6 do
        local maze = cities:maze(number)
        check_level(maze, maze.recipe.difficulty, "city " .. number)
        test.equal(mz.maze(maze.recipe):fingerprint(), maze:fingerprint())
    end
end)

test.case("books and mazes that could be made before are the same", function()
    local book = mz.book { count = 12, difficulty = "1-4", grid = "square,hex,polar", seed = 1 }
    local prints = {}
    for number = 1, 12 do
        prints[number] = book:maze(number):fingerprint():sub(1, 4)
    end
    test.equal(
        table.concat(prints, " "),
        "c3a4 9fa7 c999 695c 1acd a89a d0fb 0392 8764 80c8 b11a ae94"
    )
    for wanted, options in pairs {
        f9b6686e107d1ac9 = { size = 150, solution_share = 0.45 },
        ffdd3eb3e21bd238 = { size = 150, grid = "hex", decisions = 700 },
        ffc2034a19559d4e = {
            size = 90,
            grid = "polar",
            algorithm = "wilson",
            solution_share = 0.1,
        },
        ["44daf88bef614205"] = { size = 200, weave = 0.3, solution_share = 0.02 },
        ["60de2b1a03f3c733"] = { mask = test.write("frame.txt", FRAME), difficulty = 1.5 },
    } do
        options.seed = 1
        test.equal(mz.maze(options):fingerprint(), wanted)
    end
end)

test.case("a puzzle out of reach is the nearest, with its true level and one note", function()
    local book = mz.book { size = 6, seed = 1 }
    book:generate { count = 3, difficulty = "2-6" }
    book:generate { count = 2, difficulty = "2-8" }
    book:reroll(3)
    local puzzles, notes = puzzles_of(book)
    for number, puzzle in ipairs(puzzles) do
        local metrics = puzzle.maze.metrics
        test.equal(puzzle.level, metrics.level, "puzzle " .. number)
        test.near(metrics.exact_level, (number == 1 or number == 4) and 2 or 2.7, 0.35)
    end
    test.equal(#notes, 1)
    test.contains(notes[1], "3 puzzles, from number 2 on,")
    test.contains(notes[1], "in place of level 8")
end)

test.case("a book on target has no note, and one wholly out of reach is refused", function()
    test.equal(select(2, puzzles_of(mz.book { count = 5, difficulty = "1-3", seed = 1 })), {})
    test.raises(function()
        mz.book { count = 40, size = 6, difficulty = "7-9", seed = 1 }
    end, "difficulty 7 cannot be met on 36 cells", "a larger size")
end)

test.case("a maze alone may be a quarter of a level off, and says so", function()
    local notes, maze = test.notes(mz.maze, { size = 6, difficulty = 2.8, seed = 1 })
    local level = maze:metrics().exact_level
    assert(level >= 2.55 and level < 2.78, level)
    test.equal(#notes, 1)
    test.near(tonumber(notes[1]:match "at level (.*)"), level, 0.006)
    test.equal(select(2, test.notes(mz.maze, maze.recipe)):fingerprint(), maze:fingerprint())
end)

test.case("a size is chosen that works", function()
    local frame = mz.maze { mask = test.write("frame.txt", FRAME), difficulty = 5, seed = 1 }
    check_level(frame, 5)
    local times = tonumber(frame.recipe.size) / 8
    test.equal(frame:cell_count(), 28 * times * times)

    local woven = mz.maze { grid = "polar", weave = 0.5, difficulty = 1, seed = 1 }
    check_level(woven, 1)
    assert(woven:grid():info().crossings > 0)

    local small = { count = 2, theme = "children", per_page = 6, trim = "5x8", seed = 1 }
    local function first_of(more)
        for key, value in pairs(small) do
            more[key] = value
        end
        return mz.book(more):maze(1)
    end
    assert(first_of({ grid = "polar", weave = 0.5 }):grid():info().crossings > 0)
    test.equal(first_of({ decisions = 5 }):metrics().decisions, 5)
    local wide = test.write("wide.txt", (("."):rep(30) .. "\n"):rep(20))
    assert(first_of({ mask = wide }):grid():info().columns >= 30)
end)

test.case("a fault that no size mends is still told", function()
    for _, make in ipairs { mz.maze, mz.book } do
        test.raises(function()
            local count = make == mz.book and 2 or nil
            make { grid = "triangle", weave = 0.5, difficulty = 2, count = count, seed = 1 }
        end, "no place for a weave")
    end
end)

test.case("a hopeless target is refused by a bound or a pilot, without a search", function()
    for why, options in pairs {
        ["the way between the ends is level 6.64"] = { size = 1000, difficulty = 3 },
        ["has a share of 0.033"] = { size = 60, solution_share = 0.001 },
        ["room for at most 2000"] = { size = 100, decisions = 2500 },
        ["mazes of this kind reach a share of about 0."] = { size = 200, solution_share = 0.95 },
    } do
        options.seed = 1
        test.raises(function()
            mz.maze(options)
        end, why)
    end
end)

test.case("a puzzle far out of reach is searched for as long as any other", function()
    local book = mz.book { count = 2, size = 50, difficulty = "1-7", seed = 1 }
    assert(book:maze(1):metrics().exact_level < 4)
    test.raises(function()
        mz.book { count = 50, size = 60, difficulty = 2, seed = 1 }
    end, "even with no walls")
end)
