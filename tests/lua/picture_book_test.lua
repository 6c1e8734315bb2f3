-- The themes with characters: their pages, their covers and the certificate.
local books = require "books"
local characters = require "characters"
local mz = require "mazefolio"
local options = require "mazefolio.util.options"
local test = require "test"

local PROMPT =
    "Help the little red square to find its way to the big blue block, before it gets dark."

local function saved(book, name)
    book:save(test.path(name))
    return test.path(name)
end

local function pages_of(book, kind)
    local numbers = {}
    for _, page in ipairs(book.plan.pages) do
        numbers[#numbers + 1] = page.kind == kind and page.number or nil
    end
    return numbers
end

-- The narrowest white between black along any row of pixels in the lower part of a page, in mm.
local function narrowest(found)
    local least, runs = math.huge, found.ink.runs
    for index = 2, #runs do
        local before, run = runs[index - 1], runs[index]
        if run[3] == before[3] and run[3] > 165 then
            least = math.min(least, run[1] - before[2])
        end
    end
    return least * 25.4 / 72
end

local KINDS = {
    { grid = "square", algorithm = "backtracker" },
    { grid = "polar" },
    { grid = "hex", shape = "heart" },
    { rule = "sequence:of=1-10,room=2" },
    { grid = "voronoi" },
    { rule = "entrances:count=2" },
}

for _, trim in ipairs { "8.5x11", "a4", "8x10", "8.5x8.5" } do
    test.case("corridors of 12 mm and characters of 35 mm both hold on " .. trim, function()
        local given = { theme = "preschool", trim = trim, min_corridor = "12mm", prompt = PROMPT }
        local book = mz.book(options.merge(characters.options(), given, { seed = 1 }))
        book:generate { count = #KINDS, series = { puzzles = KINDS, difficulty = "1-2" } }
        -- A level that cannot be had is lowered, which leaves corridors as narrow as they may be.
        book:generate { count = 2, series = { puzzles = { KINDS[1] }, difficulty = 7 } }
        local path, pages = saved(book, "trim.pdf"), pages_of(book, "puzzles")
        for index, page in ipairs(pages) do
            local found = characters.read(path, page)
            characters.check(found, 35, 38.5, "puzzle " .. index)
            if index > #KINDS then
                local width = narrowest(found)
                assert(width >= 12 and width < 17, ("corridors of %.1f mm"):format(width))
            end
        end
        local answers = characters.read(path, pages_of(book, "answers")[1])
        test.equal(characters.size(answers.start) + characters.size(answers.goal), 0)
    end)
end

test.case("a small trim gets smaller characters, and a note", function()
    local book = mz.book(
        options.merge(characters.options(), { theme = "kids", trim = "5x8", count = 1, seed = 1 })
    )
    local notes = test.notes(saved, book, "small.pdf")
    test.contains(table.concat(notes), "art_size of 36 mm leaves their mazes too little room")
    characters.check(
        characters.read(test.path "small.pdf", pages_of(book, "puzzles")[1]),
        24,
        30,
        "5x8"
    )
end)

test.case("characters shrink before a book is refused for its corridors", function()
    local function made(size)
        local book = mz.book(
            options.merge(
                characters.options(),
                { theme = "preschool", min_corridor = "12mm", seed = 1 }
            )
        )
        book:add(mz.maze { size = size, seed = 1 })
        test.notes(saved, book, "tight.pdf")
        return characters.read(test.path "tight.pdf", pages_of(book, "puzzles")[1])
    end
    local found = made "10x11"
    characters.check(found, 18, 30, "a tight page")
    assert(narrowest(found) >= 12)
    test.raises(function()
        made "16x18"
    end, "min_corridor is 12.00 mm")
end)

test.case("the certificate has a right-hand leaf to itself, in any theme", function()
    local kinds = { { theme = "kids" }, { theme = "preschool" }, { certificate = true } }
    for _, given in ipairs(kinds) do
        for count = 2, 3 do
            local book = mz.book(options.merge(given, { count = count, title = "Paths", seed = 1 }))
            local path = saved(book, "prize.pdf")
            local texts, page = books.texts(path), pages_of(book, "certificate")[1]
            test.equal({ page % 2, #texts }, { 1, page + 1 })
            test.contains(texts[page], ("all %d mazes in “Paths”"):format(count))
            test.contains(texts[page], "Name")
            test.contains(texts[page], "Date")
            test.equal(books.ink(path, page + 1), nil)
        end
    end
end)

test.case("a certificate is left out on request, and kept by the manifest", function()
    for _, given in ipairs {
        {},
        { theme = "kids", certificate = false },
        { theme = "kids", omit = "certificate" },
    } do
        local book = mz.book(options.merge(given, { count = 1, seed = 1 }))
        local again = mz.load_book(saved(book, "none.json"))
        test.equal(table.concat(books.texts(saved(again, "none.pdf"))):find "Certificate", nil)
    end
    for _, given in ipairs { { certificate = true }, { theme = mz.theme "preschool" } } do
        local book = mz.book(options.merge(given, { count = 2, seed = 1 }))
        local again = mz.load_book(saved(book, "kept.json"))
        test.equal(require("mazefolio.util.json").read(test.path "kept.json").version, 2)
        local path, page = saved(again, "again.pdf"), pages_of(book, "certificate")[1]
        test.contains(books.texts(path)[page], "Maze Champion")
        for _, number in ipairs { page, pages_of(book, "puzzles")[1] } do
            assert(books.pixels(path, number) == books.pixels(saved(book, "first.pdf"), number))
        end
    end
end)

test.case("every word of these themes can be replaced", function()
    local words = { digits = "0123456789" }
    for key in pairs(require("mazefolio.book.words").english) do
        words[key] = words[key] or "Слово"
    end
    for _, theme in ipairs { "preschool", "kids" } do
        local book = mz.book { theme = theme, words = words, count = 3, seed = 1 }
        book:save_cover(test.path "cover.pdf")
        local text = table.concat(books.texts(saved(book, "words.pdf")))
            .. books.texts(test.path "cover.pdf")[1]
        test.contains(text, "Слово")
        test.equal(text:match "[A-Za-z]+", nil)
    end
end)

local function cover_of(given)
    local book = mz.book(options.merge({ theme = "kids", count = 3, seed = 1 }, given))
    book:save_cover(test.path "cover.pdf")
    return test.path "cover.pdf"
end

local function sky_of(given)
    return test.succeeds({
        "pdftoppm",
        "-r",
        10,
        "-x",
        2,
        "-y",
        2,
        "-W",
        1,
        "-H",
        1,
        cover_of(given),
    }):sub(-3)
end

test.case("the badge has the count and the ages, which can be changed", function()
    local function text(given)
        return (test.succeeds({ "pdftotext", "-raw", cover_of(given), "-" }):gsub("%s", ""))
    end
    test.contains(text { count = 7 }, "7mazesAges6–10")
    test.contains(text { theme = { like = "kids", ages = { first = 4, last = 8 } } }, "Ages4–8")
    test.contains(text { words = "ages=Ab 5" }, "Ab5")
    test.equal(text({ words = "ages=" }):find "Ages", nil)
end)

test.case("volumes differ in colour, unless the colours are chosen", function()
    local seen = {}
    for seed = 1, 7 do
        local sky = sky_of { seed = seed, count = 1 }
        assert(not seen[sky], "seed " .. seed)
        seen[sky] = true
    end
    local theme = { like = "kids", cover = { background = "#102030", pattern = "#102030" } }
    test.equal(sky_of { theme = theme, seed = 2 }, "\16\32\48")
end)

test.case("a cover shows the book's own characters large", function()
    local found = characters.read(cover_of(characters.options()), 1)
    for _, name in ipairs { "start", "goal" } do
        local widest = 0
        for _, run in ipairs(found[name].runs) do
            widest = math.max(widest, run[2] - run[1])
        end
        assert(widest > 140, name)
    end
end)

test.case("books and covers pass the printers' preflight", function()
    for _, given in ipairs {
        { theme = "preschool", printer = "kdp", trim = "8.5x8.5", color = true },
        {
            theme = "kids",
            printer = "kdp",
            trim = "6x9",
            title = ("A Long Title "):rep(8),
            author = "Author",
            publisher = "Publisher",
        },
        { theme = "kids", printer = "lulu", min_type = "16pt" },
    } do
        local book = mz.book(options.merge(given, { count = 26, size = "6x7", seed = 1 }))
        test.notes(saved, book, "press.pdf")
        book:save_cover(test.path "press-cover.pdf")
        local how = { printer = given.printer, trim = given.trim or "8.5x11", color = given.color }
        assert(mz.check(test.path "press.pdf", how).ok)
    end
end)

test.case("a theme's new fields are checked", function()
    test.raises_each(mz.theme, {
        { { palette = { "mud" } }, "palette" },
        { { words = "words.txt" }, "words" },
        { { words = { nonsense = "x" } }, "nonsense" },
        { { ages = { first = 3 } }, "two ages" },
        { { cover_variants = { background = "red" } }, "a list of tables" },
        { { openings = "cats" }, "openings" },
    })
end)
