-- A seeded sweep of books. MAZEFOLIO_BOOKS sets how many are tried.
local answers = require "answers"
local books = require "books"
local errors = require "mazefolio.util.errors"
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local recipes = require "recipes"
local test = require "test"

local COUNT = tonumber(os.getenv "MAZEFOLIO_BOOKS") or 60

local function finish(options)
    local what, path = json.encode(options), test.path "book.json"
    local ok, notes = pcall(test.notes, function()
        mz.book(options):save(path)
    end)
    assert(ok, ("%s: %s"):format(what, notes))
    local puzzles, off = json.read(path).puzzles, 0
    test.equal(#puzzles, options.count, what)
    for _, puzzle in ipairs(puzzles) do
        local asked, level = puzzle.order.difficulty, puzzle.maze.metrics.exact_level
        assert(puzzle.maze.metrics.solution_length > 1, what)
        if asked then
            test.near(puzzle.level, math.max(1, level), 0.52, what)
            off = off + (math.abs(level - asked) > 0.255 and 1 or 0)
        end
    end
    local told = select(2, table.concat(notes):gsub("the nearest that could be found", ""))
    assert(told <= 1 and (off == 0 or told == 1), what)
    return off
end

test.case("books of small mazes finish on level, whatever the seed", function()
    local grids = "square,hex,polar"
    local rising = { count = 100, difficulty = "1-10", grid = grids, printer = "kdp", seed = 18 }
    test.equal(finish(rising), 0)
    test.equal(finish { count = 10, text = "MAZE", difficulty = "3-7", seed = 1 }, 0)
    for seed = 1, 13 do
        test.equal(finish { count = 72, difficulty = 1, seed = seed }, 0)
        test.equal(
            finish { count = 100, theme = "children", trim = "6x9", per_page = 4, seed = seed },
            0
        )
    end
    for seed = 1, 4 do
        test.equal(finish { count = 50, algorithm = "city", difficulty = "4-7", seed = seed }, 0)
    end
end)

test.case("random books finish, and print true levels", function()
    local random = mz.random "books"
    local function pick(list)
        return list[random:integer(#list)] or nil
    end
    local mask = test.write("frame.txt", "........\n...XX...\n...XX...\n........\n")
    for seed = 1, COUNT do
        local options = { seed = seed, count = random:integer(2, 12) }
        options.theme = pick { "classic", "children", "minimal" }
        options.trim = pick { "8.5x11", "6x9", "a4" }
        options.per_page = pick { 1, 1, 2, 4 }
        options.grid = pick { "square", "hex", "polar", "triangle", "octagon", "square,polar" }
        options.algorithm =
            pick { false, false, "wilson", "prim", "city", "sidewinder", "division,eller" }
        local first = random:integer(10, 30) / 10
        options.difficulty = pick { false, first, { first, first + 2 } }
        local twist = random:integer(8)
        options.shape = twist == 1 and pick { "heart", "star", "ring" } or nil
        options.mask = twist == 2 and mask or nil
        options.apply = twist == 3 and pick { "braid", "loops", "rooms" } or nil
        local can_weave = options.algorithm ~= "city" and not options.grid:find "^[ht]"
        options.weave = twist == 4 and can_weave and 0.5 or nil
        finish(options)
    end
end)

local FILES = test.source .. "/tests/frozen/1.1/files/"

-- The puzzles of a book: a series, lists that are taken in turn, scenes, or one feature of a maze.
local function random_puzzles(dice, seed)
    local pick, maybe = dice.pick, dice.maybe
    local kind = seed % 4
    if kind == 0 then
        local series = { "variety", "logic", "large-print", "preschool", "kids" }
        return { series = maybe(FILES .. "series.lua") or pick(series), grid = maybe(maybe "hex") }
    elseif kind == 1 then
        return {
            rule = pick(mz.plugins "rule").name .. ",none," .. pick(mz.plugins "rule").name,
            grid = pick { "square", "square,hex", "polar,square" },
            style = maybe "organic,rounded,centerline",
            shape = maybe "none,circle",
        }
    elseif kind == 2 then
        return { scenes = pick { "built-in", FILES .. "scenes.txt" }, rule = maybe "collect,none" }
    end
    return recipes.with({ pick(recipes.features) }, seed)
end

local function random_book(seed)
    local dice = recipes.dice("book " .. seed)
    local pick, maybe = dice.pick, dice.maybe
    local options = random_puzzles(dice, seed)
    options.seed, options.count = seed, dice.integer(3, 5)
    options.theme =
        maybe(pick { "classic", "children", "preschool", "kids", "large-print", "minimal" })
    options.trim = pick { "8.5x11", "8.5x11", "6x9", "a4", "8.5x8.5" }
    options.per_page = maybe(maybe(2))
    options.words = maybe(test.source .. "/scripts/examples/german.txt")
    options.prompt, options.footer = maybe "Find the way.", maybe "The Maze Shop"
    options.min_type, options.min_corridor = maybe(maybe "12pt"), maybe(maybe "4mm")
    options.certificate, options.color = maybe(true), maybe(true)
    options.direction = maybe(maybe "rtl")
    return options
end

local function check_written(options)
    local manifest = json.read(test.path "book.json")
    test.equal(#manifest.puzzles, options.count)
    for _, puzzle in ipairs(manifest.puzzles) do
        if puzzle.maze.rule then
            answers.check(puzzle.maze, "puzzle " .. puzzle.number)
        end
    end
    local from = test.path "book.json"
    local old = books.fingerprints(mz.write_book { test.path "again.pdf", from = from })
    assert(test.read(test.path "again.pdf") == test.read(test.path "book.pdf"), "another reprint")

    local changes = { swap = { 1, options.count }, remove = 2 }
    local revised = mz.write_book({ test.path "revised.json", from = from }, changes)
    old[1], old[#old] = old[#old], old[1]
    table.remove(old, 2)
    test.equal(books.fingerprints(revised), old)
end

test.case("books of series, rules, scenes and forms are printed, reprinted and revised", function()
    local files = { test.path "book.pdf", test.path "book.json", cover = test.path "cover.pdf" }
    for seed = 1, COUNT // 5 do
        local options = random_book(seed)
        local _, ok, problem = errors.try(function()
            mz.write_book(files, options)
            check_written(options)
        end)
        assert(ok, ("%s: %s"):format(json.encode(options), problem))
    end
end)

test.case("each series passes a press's preflight at any trim", function()
    local trims = { "8.5x11", "6x9", "5.5x8.5", "8.5x8.5" }
    for index, series in ipairs { "variety", "logic", "large-print" } do
        for seed = 1, 2 do
            local options = { series = series, count = 30, seed = seed, footer = "The Maze Shop" }
            options.printer, options.trim = seed == 1 and "kdp" or "lulu", trims[index + seed - 1]
            local files = { test.path "book.pdf", cover = test.path "cover.pdf" }
            local ok, notes = pcall(test.notes, mz.write_book, files, options)
            assert(ok, ("%s: %s"):format(json.encode(options), notes))
            test.equal(#notes, 1, table.concat(notes, "\n"))
        end
    end
end)
