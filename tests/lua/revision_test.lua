-- Revising a book, and making a second volume.
local books = require "books"
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local test = require "test"

local FIRST, HEART = test.path "first.json", test.path "heart.json"

local first = mz.book { count = 10, chapters = "One,Two", difficulty = "2-4", seed = 1 }
first:save(FIRST)
local heart = mz.maze { shape = "heart", size = 12, seed = 1 }
heart:save(HEART)

-- A book's puzzles by their old numbers, with H for the heart, ? for any other and | at a chapter.
local function order(book)
    local names, words = { [heart:fingerprint()] = "H" }, {}
    for number, fingerprint in ipairs(books.fingerprints(first)) do
        names[fingerprint] = number
    end
    for _, page in ipairs(book:pages()) do
        words[#words + 1] = page.kind == "chapter" and "|" or nil
        for _, number in ipairs(page.kind == "puzzles" and page.puzzles or {}) do
            words[#words + 1] = names[book:maze(number):fingerprint()] or "?"
        end
    end
    return table.concat(words, " ")
end

local function saved(book)
    book:save(test.path "saved.json")
    return json.read(test.path "saved.json")
end

test.case("each edit moves only what it names", function()
    for wanted, edits in pairs {
        ["| 1 2 7 4 5 | 6 3 8 9 10"] = { swap = "3,7" },
        ["| 1 2 3 4 | 6 7 8 9 5 10"] = { move = "5:9" },
        ["| 1 2 3 4 5 | 9 6 7 8 10"] = { move = { 9, 6 } },
        ["| 6 7 8 9 10"] = { remove = "1,2,3,4,5" },
        ["| 1 2 3 5 | 6 7 8 9"] = { remove = "4,10" },
        ["| 1 2 3 4 5 | H 6 7 8 9 10"] = { insert = "6:" .. HEART },
        ["| 1 2 3 4 5 | 6 7 8 9 10 H"] = { insert = { 11, heart } },
        ["| 2 3 1 4 5 | 6 7 8 9 10"] = { swap = { "1,2", { 1, 3 } } },
        ["| 1 2 3 4 5 | 6 7 8 9 10"] = { move = "4:4", swap = "5,5" },
    } do
        test.equal(order(mz.load_book(FIRST, edits)), wanted)
    end
end)

test.case("numbers are those of the old book, in options and in methods", function()
    local wanted = "| 2 7 H | 6 3 ? 9 5 10"
    local edits =
        { remove = { 1, 4 }, swap = "3,7", move = "5:9", insert = "4:" .. HEART, reroll = 8 }
    test.equal(order(mz.load_book(FIRST, edits)), wanted)
    local book = mz.load_book(FIRST)
    book:remove(1)
    book:insert(4, HEART)
    book:move(5, 9)
    book:remove(4)
    book:reroll(8)
    book:swap(3, 7)
    test.equal(order(book), wanted)
    test.raises(function()
        book:swap(1, 2)
    end, "this book is closed")
end)

test.case("a revised manifest has each puzzle whole, and is reprinted as it is", function()
    local book = mz.load_book(FIRST, { move = "1:10", retitle = "3=The Hive, at 3=4", remove = 2 })
    book:save(test.path "revised.pdf")
    local old, new = json.read(FIRST).puzzles, saved(book)
    test.equal(
        { new.recipe.count, new.recipe.move, new.puzzles[1].title },
        { 9, nil, "The Hive, at 3=4" }
    )
    for number, was in ipairs { 3, 4, 5, 6, 7, 8, 9, 10, 1 } do
        local entry = new.puzzles[number]
        test.equal(entry.number, number)
        test.equal(
            { entry.maze, entry.level, entry.order },
            { old[was].maze, old[was].level, old[was].order }
        )
    end
    test.contains(books.texts(test.path "revised.pdf")[new.puzzles[1].answer_page], "The Hive")
    mz.load_book(test.path "saved.json"):save(test.path "again.pdf")
    assert(test.read(test.path "revised.pdf") == test.read(test.path "again.pdf"))
    test.equal(
        saved(mz.load_book(test.path "saved.json", { retitle = "1=" })).puzzles[1].title,
        nil
    )
end)

test.case(
    "an inserted maze has a level where its neighbour has, and shares a page as that does",
    function()
        local entry = saved(mz.load_book(FIRST, { insert = { 2, heart } })).puzzles[2]
        test.equal(entry.level, heart:metrics().level)
        local book = mz.book { size = 6, seed = 1 }
        book:generate { count = 1 }
        book:generate { count = 3, per_page = 2 }
        book:insert(3, heart, { title = "Mine" })
        book:swap(1, 4)
        test.contains(books.outline(book), "puzzles(1) puzzles(2,3) puzzles(4,5)")
        test.equal({ book.puzzles[3].title, book.puzzles[3].level }, { "Mine", nil })
    end
)

test.case("a puzzle keeps its theme's pictures when its number changes", function()
    local book =
        mz.book { count = 3, theme = "children", omit = "folios,cross-references", seed = 1 }
    local function picture(of, number)
        local entry = saved(of).puzzles[number]
        of:save(test.path "pictures.pdf")
        local pixels, width = books.pixels(test.path "pictures.pdf", entry.page)
        return pixels:sub(
            math.ceil(entry.box[2]) * width,
            math.floor(entry.box[2] + entry.box[4]) * width
        )
    end
    local before = picture(book, 3)
    book = mz.load_book(test.path "saved.json", { swap = "1,3" })
    assert(picture(book, 1) == before)
    assert(picture(mz.load_book(test.path "saved.json"), 1) == before)
end)

test.case("a wrong edit is refused with its cause", function()
    test.raises_each(function(edits)
        mz.load_book(FIRST, edits):close()
    end, {
        { { swap = "3,11" }, "swap: there is no puzzle 11 in a book of 10" },
        { { move = "11:2" }, "move: there is no puzzle 11" },
        { { remove = 0 }, "remove must be" },
        { { retitle = "12=Late" }, "retitle: there is no puzzle 12" },
        { { insert = "12:" .. HEART }, "there is no place 12 in a book of 10; the last is 11" },
        { { insert = "2:" .. FIRST }, "first.json" },
        { { insert = { 2, first:maze(5) } }, "would repeat puzzle 5" },
        { { insert = { { 2, heart }, { 4, heart } } }, "would repeat the maze inserted at 2" },
        { { remove = "4,4" }, "puzzle 4 is removed" },
        { { remove = 4, swap = "4,5" }, "swap: puzzle 4 is removed" },
        { { remove = 4, retitle = "4=Gone" }, "retitle: puzzle 4 is removed" },
        { { remove = "1,2,3,4,5,6,7,8,9,10" }, "no puzzle" },
        { { swap = "3" }, "two numbers of puzzles, as 3,7" },
        { { retitle = "The Hive" }, "a number and a title" },
        { { series = "variety" }, "cannot change a saved book" },
    })
    local book = mz.book { count = 1, seed = 1 }
    book:page(function(page)
        page:puzzle(1, page.box)
    end, { puzzles = { heart } })
    test.raises(function()
        book:swap(1, 2)
    end, "puzzle 2 stands on a script's page")
    test.contains(
        test.notes(function()
            mz.load_book(FIRST, { remove = "1,2,3,4,5" }):close()
        end)[1],
        "the chapter 'One' has no puzzle left"
    )
end)

test.case("a refused revision leaves the old files, and never overwrites what it reads", function()
    local manifest, pdf = test.write("kept.json", test.read(FIRST)), test.write("kept.pdf", "old")
    local function revise(edits, other)
        return function()
            mz.write_book({ pdf, other or manifest, from = manifest }, edits)
        end
    end
    test.raises(revise { swap = "1,2", remove = 40 }, "no puzzle 40")
    test.raises(revise({ insert = "1:" .. HEART }, HEART), "would be lost")
    test.equal({ test.read(manifest), test.read(pdf) }, { test.read(FIRST), "old" })
    test.raises(function()
        mz.write_book(FIRST, { count = 2, exclude = FIRST, seed = 1 })
    end, "would be lost")
end)

test.case("nothing else in a book changes the mazes of a run with a key", function()
    local function keyed(given, before, run)
        local book = mz.book(given)
        if before then
            before(book)
        end
        local from, to = book:generate(run or { key = "warm-up", count = 4, grid = "square,hex" })
        return table.move(books.fingerprints(book), from, to, 1, {})
    end
    local function others(book)
        book:add(heart)
        book:generate { count = 3, difficulty = 2 }
        book:chapter("Pairs", { per_page = 2 })
    end
    local wanted = keyed { seed = 1 }
    test.equal(keyed({ seed = 1 }, others), wanted)
    test.equal(
        keyed { seed = 1, trim = "6x9", margin = "1in", prompt = "Go", name_line = true },
        wanted
    )
    test.equal(keyed({}, others), keyed {})
    assert(keyed({ seed = 2 })[1] ~= wanted[1])
    assert(
        keyed({ seed = 1 }, nil, { key = "other", count = 4, grid = "square,hex" })[1] ~= wanted[1]
    )
    for _, run in ipairs {
        { key = "k", count = 6, series = "variety", difficulty = "4-5" },
        { key = "k", count = 2, shape = "heart" },
        { key = "k", count = 2, rule = "keys", difficulty = 3, per_page = 2 },
    } do
        test.equal(keyed({ seed = 1, trim = "a5" }, others, run), keyed({ seed = 1 }, nil, run))
    end
    local short = keyed({ seed = 1 }, nil, { key = "k", count = 2, difficulty = 3 })
    test.equal(keyed({ seed = 1 }, nil, { key = "k", count = 5, difficulty = 3 })[2], short[2])
end)

test.case("a key is used once, and fit gives its mazes another space", function()
    local book = mz.book { seed = 1 }
    book:generate { key = "wide", count = 1, fit = "9x3", difficulty = 4 }
    local columns, rows = book:maze(1).recipe.size:match "(%d+)x(%d+)"
    test.near(columns / rows, 3, 0.3)
    test.raises(function()
        book:generate { key = "wide", count = 1 }
    end, "names an earlier run")
end)

local function route_of(maze)
    return table.concat(maze:solve(), " ")
end

test.case("a second volume repeats no maze and no route, even with the same seed", function()
    local seen, paths = {}, {}
    for volume = 1, 3 do
        local given = { count = 16, difficulty = 1.3, seed = 1, exclude = paths[1] and paths }
        local book = mz.book(given)
        given.threads = 1
        test.equal(books.fingerprints(mz.book(given)), books.fingerprints(book))
        for _, route in ipairs(books.each(book, route_of)) do
            assert(volume == 1 or not seen[route], "a route comes again in volume " .. volume)
            seen[route] = true
        end
        book:save(test.path(volume .. ".json"))
        paths[volume] = test.path(volume .. ".json")
    end
    local volume_one = mz.load_book(paths[1])
    local twin = mz.maze {
        size = volume_one:maze(3).recipe.size,
        route = volume_one:maze(3):solve(),
        seed = 9,
    }
    test.raises(function()
        mz.load_book(paths[2]):insert(1, twin)
    end, "would repeat the route of puzzle", ".json")
    test.raises(function()
        mz.load_book(paths[1], { exclude = paths[1] })
    end, "puzzle 1 repeats puzzle 1 of", "reroll 1,2,3,4")
    os.remove(paths[1])
    test.equal((test.notes(mz.load_book, paths[2])), {})
    test.contains(
        test.notes(mz.load_book, paths[2], { reroll = 1 })[1],
        "1.json, which is not here"
    )
end)

test.case("a level with too few routes for another volume says so", function()
    local path = test.path "tiny.json"
    local given = { count = 6, difficulty = 1, size = "4x4", seed = 1 }
    mz.book(given):save(path)
    given.exclude, given.count = path, 400
    test.raises(function()
        mz.book(given)
    end, "level 1 has too few different mazes and routes for exclude")
    test.raises(function()
        mz.book { count = 1, exclude = HEART }
    end, "cannot exclude", "one maze, not a book")
end)

test.case("a saved book opens and prints in a trim that its printer does not offer", function()
    local path = test.path "odd.json"
    mz.book({ count = 28, size = 6, printer = "kdp", trim = "8x10", seed = 1 }):save(path)
    test.write("odd.json", (test.read(path):gsub('"kdp"', '"lulu"')))
    local notes, book = test.notes(mz.load_book, path, { title = "Anew", swap = "1,2" })
    test.contains(notes[1], "Lulu does not print 8 x 10 in")
    book:save(test.path "odd.pdf")
    book:save_cover(test.path "odd-cover.pdf")
    test.equal({ books.size(test.path "odd.pdf") }, { 576, 720 })
    test.equal(saved(book).recipe.as_saved, nil)
    test.equal((test.notes(mz.load_book, path, { trim = "8.5x11" })), {})
    test.raises(function()
        mz.load_book(path, { trim = "8x9" })
    end, "Lulu does not print 8 x 9 in")
end)
