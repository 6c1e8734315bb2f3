-- Series, and the options of a book that come in lists.
local books = require "books"
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local routes = require "routes"
local test = require "test"

local MM = 72 / 25.4

local function mazes(book)
    return books.each(book, function(maze)
        return maze
    end)
end

local function listed(book, key)
    local values = books.each(book, function(maze)
        return (tostring(maze.recipe[key] or "-"):gsub(":.*", ""))
    end)
    return table.concat(values, " ")
end

local function manifest(book)
    book:save(test.path "book.json")
    return json.read(test.path "book.json")
end

local function chapter_titles(book)
    local titles = {}
    for index, section in ipairs(manifest(book).sections) do
        titles[index] = ("%s@%d"):format(section.title, section.after + 1)
    end
    return table.concat(titles, ", ")
end

local function assert_good(list)
    local summary = routes.summary(list)
    assert(summary.count >= 40, summary.count .. " mazes of level 4 or more")
    assert(summary.pace <= 10, "cells for each decision: " .. summary.pace)
    assert(summary.ninths >= 6, "ninths: " .. summary.ninths)
    assert(summary.balance >= 0.7, "balance: " .. summary.balance)
    assert(summary.placings >= 12, "placings of the ends: " .. summary.placings)
end

local variety = mz.book { series = "variety", count = 48, difficulty = "4-6.5", seed = 1 }

test.case("polish mends the spread, the pace and the balance that a level alone leaves", function()
    local plain, polished = {}, {}
    for seed = 1, 24 do
        local order = { difficulty = 6.5, grid = ({ "square", "hex", "polar" })[seed % 3 + 1] }
        order.seed = seed
        plain[seed] = mz.maze(order)
        order.polish = true
        polished[seed] = mz.maze(order)
        test.near(polished[seed]:metrics().exact_level, 6.5, 0.02)
        test.equal(mz.maze(polished[seed].recipe):fingerprint(), polished[seed]:fingerprint())
    end
    local before, after = routes.summary(plain), routes.summary(polished)
    assert(before.pace > 10 and before.ninths < 6 and before.balance < 0.7)
    assert(after.pace <= 10 and after.ninths >= 6 and after.balance >= 0.7)
end)

test.case("polish needs no level, and is refused where the route is set", function()
    for seed = 1, 6 do
        local route =
            routes.measure(mz.maze { size = 24, algorithm = "prim", polish = true, seed = seed })
        assert(route.ninths >= 6 and route.balance >= 0.7, "seed " .. seed)
    end
    test.raises_each(mz.maze, {
        { { polish = true, rule = "keys" }, "does not go with polish" },
        { { polish = true, size = "2x1", route = { 1, 2 } }, "cannot be moved" },
    })
    test.equal(json.decode(mz.maze({ size = 9, polish = true }):to_json(), "a maze").version, 2)
end)

test.case("variety changes from page to page while its level rises", function()
    local seen, before = {}, { level = 0 }
    for number, puzzle in ipairs(variety.puzzles) do
        local maze, recipe = puzzle.maze, puzzle.maze.recipe
        local now = {
            level = maze:metrics().exact_level,
            look = ("%s %s %s"):format(recipe.grid, recipe.shape, recipe.rule),
        }
        assert(now.level > before.level, "the level falls at puzzle " .. number)
        assert(now.look ~= before.look, "puzzle " .. number .. " looks like the one before")
        for _, key in ipairs {
            "grid",
            "shape",
            "algorithm",
            "style",
            "weave",
            "symmetry",
            "stairs",
            "rule",
        } do
            local value = recipe[key] or puzzle.drawing[key]
            seen[key] = seen[key] or { count = 0 }
            if value and not seen[key][value] then
                seen[key][value], seen[key].count = true, seen[key].count + 1
            end
        end
        before = now
    end
    local fewest = { grid = 7, shape = 5, algorithm = 5, style = 3, symmetry = 3, rule = 3 }
    for key, least in pairs(fewest) do
        assert(seen[key].count >= least, ("only %d values of %s"):format(seen[key].count, key))
    end
    assert(seen.weave.count > 0 and (seen.stairs[3] or seen.stairs[4]))
end)

test.case("the plain mazes of every series are good puzzles", function()
    assert_good(mazes(variety))
    assert_good(mazes(mz.book { series = "large-print", count = 48, seed = 2 }))
    local own = { difficulty = "4-6", puzzles = { { grid = "square,hex,polar" } } }
    assert_good(mazes(mz.book { series = own, count = 48, seed = 3 }))
end)

test.case("a series gives one book on any threads, and its recipes hold", function()
    local function made(threads, seed)
        return mz.book {
            series = "variety",
            count = 14,
            difficulty = 4.5,
            seed = seed,
            threads = threads,
        }
    end
    local book = made(1, 5)
    test.equal(books.fingerprints(made(2, 5)), books.fingerprints(book))
    assert(listed(made(2, 6), "algorithm") ~= listed(book, "algorithm"))
    for _, maze in ipairs(mazes(book)) do
        test.equal(mz.maze(maze.recipe):fingerprint(), maze:fingerprint())
    end
end)

test.case("a small page lowers the levels of a series until a pencil has room", function()
    local notes, book =
        test.notes(mz.book, { series = "variety", count = 12, trim = "5x8", seed = 1 })
    test.equal(notes, {})
    assert(book:maze(12):metrics().exact_level < 7)
end)

test.case("logic has a chapter for each rule, and each rises", function()
    local book = mz.book { series = "logic", count = 18, difficulty = "3.5-4", seed = 1 }
    test.equal(
        listed(book, "rule"):gsub("(%S+) %1", "%1"),
        "entrances hazards collect sequence one-way keys no-left-turn arrows jump"
    )
    test.contains(
        chapter_titles(book),
        "Which Way In?@1, Hazards@3, Collect the Gems@5, In Order@7"
    )
    local words = { rule_keys_title = "Schlüssel" }
    book = mz.book { series = "logic", rule = "keys,jump", count = 5, words = words, seed = 1 }
    test.equal(chapter_titles(book), "Schlüssel@1, Number Jumps@4")
    assert(
        book.puzzles[3].level > book.puzzles[1].level
            and book.puzzles[3].level > book.puzzles[4].level
    )
end)

-- The narrowest white gap between two walls, along the rows and columns through a square maze.
local function narrowest_gap(path, entry)
    local pixels, width = books.pixels(path, entry.page)
    local x, y, wide, tall = table.unpack(entry.box)
    local least = math.huge
    for row = math.ceil(y + tall / 4), math.floor(y + 3 * tall / 4) do
        local line = pixels:sub(row * width + math.ceil(x), row * width + math.floor(x + wide))
        for gap, after in line:gmatch "[\0-\127]([\128-\255]+)()" do
            least = after <= #line and math.min(least, #gap) or least
        end
    end
    return least
end

test.case("large-print has large type and wide corridors on a small page too", function()
    local book = mz.book { series = "large-print", count = 12, trim = "6x9", seed = 1 }
    local path = test.path "large.pdf"
    book:save(path)
    local sizes = 0
    local xml = test.succeeds { "pdftohtml", "-xml", "-zoom", "1", "-stdout", "-i", path }
    for size in xml:gmatch '<fontspec[^>]* size="(%d+)"' do
        assert(tonumber(size) >= 16, "type of " .. size .. " pt")
        sizes = sizes + 1
    end
    assert(sizes >= 3)
    test.contains(books.texts(path)[1], "12 large-print mazes")
end)

test.case("min_corridor bounds the sizes that a book chooses, in any style", function()
    for _, given in ipairs {
        { style = "lines" },
        { style = "blocks" },
        { theme = { maze = { style = "blocks" } } },
        { algorithm = "prim" },
        { series = { puzzles = { { grid = "square" } } }, difficulty = "3-4.8" },
    } do
        given.count, given.seed, given.trim, given.min_corridor = 2, 1, "6x9", "7mm"
        local book, path = mz.book(given), test.path "wide.pdf"
        book:save(path)
        local gap = narrowest_gap(path, manifest(book).puzzles[2])
        assert(gap >= 7 * MM - 1 and gap < 11 * MM, ("a gap of %g pt"):format(gap))
    end
end)

test.case("min_corridor refuses a level or a maze that cannot have it", function()
    test.raises_each(function(given)
        given.count, given.seed, given.min_corridor = 2, 1, "8mm"
        mz.book(given):close()
    end, {
        { { difficulty = "4-9" }, "difficulty 9 does not fit the page" },
        { { series = "variety", difficulty = 9 }, "stay up to level" },
        { { size = 40 }, "min_corridor is 8.00 mm" },
    })
end)

test.case("the user's options replace a kind's, or cost it its turn", function()
    local book = mz.book {
        series = "variety",
        count = 10,
        grid = "hex",
        style = "rounded",
        difficulty = 4,
        seed = 1,
    }
    test.equal(listed(book, "grid"), ("hex "):rep(9) .. "hex")
    for _, entry in ipairs(manifest(book).puzzles) do
        test.equal((entry.drawing or {}).style, nil)
    end
    book = mz.book { series = "variety", count = 10, rule = "none", difficulty = 4, seed = 1 }
    test.equal(listed(book, "rule"), ("- "):rep(9) .. "-")
    test.equal(mz.book({ series = "large-print", theme = "minimal" }).recipe.theme, "minimal")
end)

test.case("a series of one's own has kinds, windows, functions and chapters", function()
    local path = test.write(
        "mine.lua",
        [[return {
            book = { title = "Mine", trim = "a5" },
            puzzles = { { grid = "hex" }, { grid = "polar", levels = "3-10", title = "Round" } },
            chapters = {
                { title = "First", text = "Gently.", difficulty = "2-4.2", share = 2 },
                { title = "Second", difficulty = 3, style = "blocks", puzzles = { function(turn)
                    return { grid = "triangle", prompt = turn.number .. " of " .. turn.count }
                end } },
            },
        }]]
    )
    local book = mz.book { series = path, count = 9, seed = 1 }
    test.equal(listed(book, "grid"), "hex hex hex hex polar hex triangle triangle triangle")
    test.equal(chapter_titles(book), "First@1, Second@7")
    local saved = manifest(book)
    test.equal(
        { saved.recipe.title, saved.recipe.series, saved.puzzles[5].title },
        { "Mine", nil, "Round" }
    )
    test.equal({ saved.puzzles[8].prompt, saved.puzzles[8].drawing.style }, { "8 of 9", "blocks" })
    book = mz.book { series = path, count = 4, chapters = "Eins,Zwei", seed = 1 }
    test.equal(chapter_titles(book), "Eins@1, Zwei@4")
    book = mz.book { series = { like = "large-print", puzzles = { {} } }, count = 1, seed = 1 }
    test.equal({ book.recipe.min_type, listed(book, "grid") }, { 16, "square" })
end)

test.case("a faulty series is refused with the place of its fault", function()
    local square = { grid = "square" }
    test.raises_each(function(series)
        mz.book { series = series, count = 3, seed = 1 }
    end, {
        { "varity", "did you mean 'variety'" },
        { test.write("number.lua", "return 3"), "must return a table" },
        {
            test.write("bare.lua", "return { puzzles = { { grid = hex } } }"),
            "bare.lua:1: nothing is called hex",
        },
        { { difficulty = 3 - 6, puzzles = { square } }, "in quotation marks" },
        { { puzzles = { { difficulty = 3 } } }, "a kind may have levels" },
        { {}, "a series needs puzzles" },
        { { puzzle = { square } }, "did you mean 'puzzles'" },
        { { puzzles = square }, "puzzles must be a list of tables" },
        { { puzzles = { square, { gird = "hex" } } }, "kind 2: unknown key 'gird'" },
        { { puzzles = { os.clock } }, "kind 1 of the series: a kind of puzzle must be" },
        {
            { puzzles = { square, { grid = "hex", center = 2 } } },
            "kind 2: center is for the polar grid",
        },
        { { chapters = { { grid = "hex" } } }, "needs a title" },
        { { book = { trimm = "a4" }, puzzles = { square } }, "book: unknown key 'trimm'" },
    })
    test.raises(function()
        mz.book { series = "logic", count = 9, chapters = "A,B" }
    end, "names 2 chapters, and the series has 9")
end)

test.case("a book of a series is reprinted byte for byte, and its manifest runs no file", function()
    local book = mz.book { series = "variety", count = 8, difficulty = 4, prompt = "Go!", seed = 1 }
    book:save(test.path "first.pdf")
    local saved = manifest(book)
    test.equal({ saved.version, saved.recipe.series }, { 2, "variety" })
    local trap = test.write("trap.lua", "error 'it ran'")
    local text = test.read(test.path "book.json"):gsub('"variety"', ("%q"):format(trap))
    mz.load_book(test.write("book.json", text)):save(test.path "second.pdf")
    assert(test.read(test.path "first.pdf") == test.read(test.path "second.pdf"))
end)

test.case("shapes, styles and weaves are taken in turn", function()
    local book = mz.book {
        count = 4,
        shape = "heart, none",
        style = { "rounded", "lines", "blocks" },
        weave = "0,0,0.5",
        rule = "none,none,none,keys",
        difficulty = 4,
        seed = 1,
    }
    test.equal(listed(book, "shape"), "heart - heart -")
    test.equal(listed(book, "weave"), "0 0 0.5 -")
    local function styles(of)
        local names = {}
        for index, entry in ipairs(manifest(of).puzzles) do
            names[index] = entry.drawing.style
        end
        return table.concat(names, " ")
    end
    test.equal(styles(book), "rounded lines blocks rounded")
    test.equal(
        styles(mz.load_book(test.path "book.json", { style = "lines,corridors" })),
        "lines corridors lines corridors"
    )
    local triangle = { { 0, 0 }, { 1, 0 }, { 0, 1 } }
    book = mz.book { count = 2, shape = { triangle, "star" }, size = 14, seed = 1 }
    test.equal({ book:maze(1).recipe.shape, book:maze(2).recipe.shape }, { { triangle }, "star" })
    test.equal(manifest(mz.book { count = 1, shape = "heart", seed = 1 }).version, 1)
    test.equal(manifest(mz.book { count = 1, shape = "heart,star", seed = 1 }).version, 2)
end)

test.case("a folder of masks gives a puzzle for each file, titled from its name", function()
    local folder = test.path "masks"
    test.succeeds { "mkdir", folder }
    for name, text in pairs {
        ["10-sea_horse.txt"] = "....\n.XX.\n....\n",
        ["2 the UFO.txt"] = "X..X\n....\n....\n",
        ["Thumbs.db"] = "\0",
        [".hidden"] = "\0",
    } do
        test.write("masks/" .. name, text)
    end
    local book = mz.write_book(test.path "book.json", { mask = folder, seed = 1 })
    test.equal(
        { #book.puzzles, book.puzzles[1].title, book.puzzles[2].title },
        { 2, "The UFO", "Sea Horse" }
    )
    test.write("masks/3.png", "not a picture")
    test.raises(function()
        mz.book():generate { mask = folder }
    end, "puzzle 2", "3.png")
end)

test.case(
    "a prompt stands over its puzzles, before a rule's words, and not over answers",
    function()
        local book = mz.book { prompt = "Find <the> way & 100% of it.", difficulty = 3, seed = 1 }
        book:generate { count = 2, rule = "none,hazards" }
        book:generate { count = 1, prompt = "Hurry!" }
        book:add(mz.maze { size = 5, seed = 1 }, { prompt = "" })
        book:add(mz.maze { size = 5, seed = 2 })
        book:save(test.path "prompt.pdf")
        local texts, saved = books.texts(test.path "prompt.pdf"), manifest(book).puzzles
        test.contains(texts[saved[1].page], "Find <the> way & 100% of it.")
        test.contains(texts[saved[2].page], "of it. Find the one safe way")
        test.contains(texts[saved[3].page], "Hurry!")
        assert(not (texts[saved[4].page]:find "Find" or texts[saved[1].answer_page]:find "Find"))
        test.equal(
            { saved[3].prompt, saved[4].prompt, saved[5].prompt },
            { "Hurry!", nil, saved[1].prompt }
        )
        saved = manifest(mz.load_book(test.path "book.json", { prompt = "Anew" })).puzzles
        test.equal(saved[3].prompt, "Anew")
    end
)

test.case("kinds that share a grid each keep their turn", function()
    local kinds = { { grid = "square" }, { grid = "square", weave = 0.6 }, { grid = "hex" } }
    local book = mz.book { series = { puzzles = kinds }, count = 6, difficulty = 4, seed = 1 }
    test.equal(listed(book, "weave"), "- 0.6 - - 0.6 -")
end)

test.case("a chapter that cannot take the user's grid is left out, with a note", function()
    local given = { series = "logic", grid = "hex", count = 8, difficulty = 3.5, seed = 1 }
    local notes, book = test.notes(mz.book, given)
    test.contains(notes[1], "chapter 7 of the series is left out: no-left-turn needs")
    test.contains(listed(book, "rule"), "keys arrows jump")
end)

test.case("a chapter has its rule's instruction only if all its puzzles share it", function()
    local function text(rule)
        local series = { chapters = { { rule = rule } } }
        local book = mz.book { series = series, count = 2, difficulty = 3, seed = 1 }
        return manifest(book).sections[1].text
    end
    test.contains(text "sequence:of=1-20", "in this order: 1,")
    test.equal(text { "sequence:of=1-20", "sequence:of=3x20" }, nil)
end)

test.case("a series takes a folder of masks in order", function()
    test.succeeds { "mkdir", test.path "frames" }
    test.write("frames/a.txt", "......\n..XX..\n......\n......\n")
    test.write("frames/b.txt", "X....X\n......\n......\n......\n")
    local given =
        { series = "large-print", mask = test.path "frames", count = 3, difficulty = 3, seed = 1 }
    local puzzles = mz.book(given).puzzles
    test.equal({ puzzles[1].title, puzzles[2].title, puzzles[3].title }, { "A", "B", "A" })
end)

test.case("a series keeps to its own least sizes in a small space and with rules", function()
    for _, given in ipairs {
        { series = "large-print", per_page = 2, trim = "6x9" },
        { series = "large-print", per_page = 6 },
        { series = "large-print", printer = "lulu", trim = "4.25x6.875" },
        { series = "large-print", rule = "jump,sequence,keys", count = 6 },
        { series = "large-print", style = "rounded" },
    } do
        given.count, given.seed = given.count or 24, 1
        local book = mz.book(given)
        test.equal(book:pages()[1].kind, "title")
    end
end)

test.case("the subtitle says that mazes grow harder only if they do", function()
    local function subtitle(second)
        local book = mz.book { seed = 1 }
        book:generate { count = 2, difficulty = "2-4" }
        book:generate { count = 2, difficulty = second }
        book:save(test.path "subtitle.pdf", { page = 1 })
        return books.texts(test.path "subtitle.pdf")[1]
    end
    test.contains(subtitle "4-5", "grow harder")
    test.contains(subtitle "2-5", "with answers")
end)

-- None of these puzzles has an outline, whose cells may differ with the version of GEOS.
test.case("a seed keeps the puzzles that it gives in each series", function()
    for series, wanted in pairs {
        variety = "f0c4742b26dcaa37 d982f3ed1351d2d2 8afe0b31274064be",
        ["large-print"] = "da701b9c19f6db4a 2e84b0690ce53321 9e28e5a32b50a4e3",
        logic = "44bb946670d15b4b d15bc360943080b6 88c3394a586fbbbb",
    } do
        local level = series == "logic" and 4 or nil
        local book = mz.book { series = series, count = 9, seed = 1, difficulty = level }
        local all = books.fingerprints(book)
        test.equal(table.concat({ all[1], all[2], all[5] }, " "), wanted, series)
    end
end)

test.case("a run can turn off a drawing option of its book", function()
    local book = mz.book { heat_map = true, difficulty = 2, seed = 1 }
    book:generate { count = 1, heat_map = false }
    book:generate { count = 1, series = "variety", heat_map = false }
    local saved = manifest(book).puzzles
    test.equal(
        { saved[1].drawing, saved[2].drawing },
        { { heat_map = false }, { heat_map = false } }
    )
end)
