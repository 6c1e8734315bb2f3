-- Puzzles on pages that a script or a theme lays out, and items in books.
local books = require "books"
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local test = require "test"

local BARE = "title,copyright,contents,how-to-play,answers-title"

local function maze(seed, size)
    return mz.maze { size = size or 8, seed = seed }
end

local function save(book, name)
    book:save(test.path(name .. ".pdf"))
    local notes = test.notes(book.save, book, test.path(name .. ".json"))
    return json.read(test.path(name .. ".json")), books.texts(name .. ".pdf"), notes
end

local function check_box(name, page, box)
    local around = { box[1] - 3, box[2] - 3, box[3] + 6, box[4] + 6 }
    local left, top, right, bottom = books.ink(name .. ".pdf", page, around)
    for index, edge in ipairs { left, top, right - left, bottom - top } do
        test.near(edge, box[index], 6, "part " .. index)
    end
end

local function story_book()
    local book, facts = mz.book { seed = 1, omit = BARE }, nil
    book:add(maze(1))
    book:page(function(page, about)
        test.equal(about.puzzles, { 2, 3 })
        page:text("Once upon a time", { 300, 100, 200, 40 })
        page:group({ move = { 150, 300 }, scale = 0.8 }, function()
            facts =
                select(2, page:puzzle(2, { 100, 100, 300, 300 }, { heading = false, level = 9 }))
        end)
        page:puzzle(1, { 60, 80, 220, 260 }, { title = "The Cave", style = "blocks" })
    end, { puzzles = { maze(2), maze(3) } })
    book:add(maze(4))
    return book, function()
        return facts
    end
end

test.case("a puzzle on a page of one's own is numbered, answered and in the manifest", function()
    local book, facts = story_book()
    local manifest, texts, notes = save(book, "story")
    test.equal(books.outline(book), "puzzles(1) page(2,3) puzzles(4) blank answers(1,2,3,4)")
    for _, part in ipairs {
        "Maze 2 The Cave",
        "Level " .. maze(2):metrics().level,
        "Answer on page 5",
    } do
        test.contains(texts[2], part)
    end
    assert(not texts[2]:find "Maze 3")
    test.contains(texts[5], "Maze 2 The Cave page 2")
    test.equal({ facts().number, facts().level, facts().answer_page }, { 3, 9, 5 })

    local cave, other = manifest.puzzles[2], manifest.puzzles[3]
    test.equal(manifest.version, 2)
    test.equal(
        { cave.page, cave.answer_page, cave.title, cave.drawing },
        { 2, 5, "The Cave", { style = "blocks" } }
    )
    test.equal(other.level, 9)
    check_box("story", 2, other.box)
    check_box("story", 5, cave.answer_box)
    test.contains(notes[1], "page 2 apart from its puzzles")
end)

test.case("its manifest reprints the puzzles where they stood, on any trim", function()
    local first = save(story_book(), "first")
    local notes, book = test.notes(mz.load_book, test.path "first.json")
    test.contains(notes[1], "page 2 apart from its puzzles")
    local again, texts = save(book, "again")
    test.contains(texts[2], "Maze 2 The Cave")
    test.equal(again.sections, first.sections)
    for part = 1, 4 do
        test.near(again.puzzles[2].box[part], first.puzzles[2].box[part], 0.05)
        test.near(again.puzzles[3].box[part], first.puzzles[3].box[part], 4)
    end
    book = select(2, test.notes(mz.load_book, test.path "first.json", { trim = "a5" }))
    local box = save(book, "small").puzzles[3].box
    assert(box[1] + box[3] < mz.length "148mm" and box[2] + box[4] < mz.length "210mm")

    for places, message in pairs {
        [{ {} }] = "shares",
        [{ 1 }] = "must be an object",
        [{ {}, {}, {}, {} }] = "the limit is 3",
    } do
        first.sections[1].puzzles = places
        json.write(test.path "bad.json", first)
        test.raises(function()
            mz.load_book(test.path "bad.json")
        end, "bad.json", message)
    end
end)

test.case("such puzzles are verified, and a refusal adds none", function()
    local book = mz.book { seed = 1 }
    book:add(maze(1))
    for message, given in pairs {
        ["puzzle 3 would repeat puzzle 1"] = { puzzles = { maze(2), maze(1) } },
        ["puzzle 3 would repeat puzzle 2"] = { puzzles = { maze(2), maze(2) } },
        ["no route"] = { puzzles = { maze(2), mz.grid({ size = 3 }):blank() } },
        ["a list of mazes"] = { puzzles = maze(2) },
        ["a front page has none"] = { puzzles = { maze(2) }, place = "front" },
    } do
        test.raises(function()
            book:page(print, given)
        end, message)
    end
    test.equal(book:add(maze(2)), 2)
end)

test.case("each must be placed once, in a box where it can be read", function()
    for message, boxes in pairs {
        ["does not show puzzle 1"] = {},
        ["already called"] = { { 50, 50, 300, 300 }, { 50, 400, 300, 300 } },
        ["a larger box"] = { { 50, 50, 70, 120 } },
        ["does not fit in a box"] = { { 50, 50, 200, 10 } },
    } do
        local book = mz.book { seed = 1 }
        book:page(function(page)
            for _, box in ipairs(boxes) do
                page:puzzle(1, box)
            end
        end, { puzzles = { maze(1, 60) } })
        test.raises(function()
            book:close()
        end, message)
        test.equal(book:add(maze(2)), 2)
    end
    test.raises(function()
        mz.pages()
            :page(function(page)
                page:puzzle(1)
            end)
            :save(test.path "free.pdf")
    end, "this page has no puzzles")
end)

test.case("a theme lays out the pages of puzzles, and the mazes stay the same", function()
    local theme = test.write(
        "theme.lua",
        [[return { puzzle_page = function(page, about)
        for index in ipairs(about.puzzles) do
            local box = { 100, 300 * index - 200, 200, 200 }
            local _, facts = page:puzzle(index, box, { heading = false })
            page:text("Quest " .. facts.number, { 350, box[2], 150, 30 })
        end
    end }]]
    )
    local book = mz.book { count = 3, per_page = 2, seed = 1, omit = BARE, theme = theme }
    local manifest, texts, notes = save(book, "themed")
    test.contains(texts[1], "Quest 2")
    test.contains(texts[2], "Quest 3")
    check_box("themed", 1, manifest.puzzles[2].box)
    test.equal(
        book:maze(3):fingerprint(),
        mz.book({ count = 3, per_page = 2, seed = 1, omit = BARE }):maze(3):fingerprint()
    )
    test.contains(notes[1], "the theme's own layout")

    notes, book = test.notes(mz.load_book, test.path "themed.json")
    test.contains(notes[1], "the theme's own layout")
    test.contains(select(2, save(book, "usual"))[1], "Maze 2")
    notes, book = test.notes(mz.load_book, test.path "themed.json", { theme = theme })
    test.equal({ notes, select(2, save(book, "themed-again"))[1] }, { {}, texts[1] })
end)

test.case("a book keeps items, with their pictures, and reprints the same bytes", function()
    local own = maze(1)
    own:put(10, { text = "Key" })
    own:put(20, { text = "Yes", answer_only = true })
    own:put(30, { art = test.source .. "/scripts/lib/mazefolio/themes/pictures/bee.svg" })
    local book = mz.book { seed = 1, omit = BARE }
    book:add(own)
    local manifest, texts = save(book, "items")
    test.equal(manifest.version, 2)
    assert(
        texts[1]:find "Key"
            and not texts[1]:find "Yes"
            and texts[3]:find "Key"
            and texts[3]:find "Yes"
    )
    mz.load_book(test.path "items.json"):save(test.path "items-again.pdf")
    assert(test.read(test.path "items.pdf") == test.read(test.path "items-again.pdf"))

    own:save(test.path "own.json")
    book = mz.book { seed = 1 }
    book:add((select(2, test.notes(mz.load, test.path "own.json"))))
    test.equal(save(book, "unopened").puzzles[1].item_art, nil)
end)

test.case("answers get the room that their items' type needs at a press", function()
    local function filled(size, text)
        local book = mz.book { seed = 1, printer = "kdp", trim = "6x9" }
        for seed = 1, 20 do
            local own = maze(seed, size)
            own:put(30, { text = text, sign = not text and "star" or nil })
            own:put(assert(own:solve())[4], { sign = "cross" })
            book:add(own)
        end
        return book
    end
    local book = filled(18, "A")
    assert(#book:pages() > #filled(18):pages())
    book:save(test.path "press.pdf")
    book:save_cover(test.path "cover.pdf")
    assert(mz.check(test.path "press.pdf", { printer = "kdp" }).ok)
    test.raises(function()
        filled(40, "A"):close()
    end, "puzzle 1 would be too fine to read", "its item 'A'", "7 pt")
end)

test.case("in a book a given route is the answer, and overlays are drawn on both pages", function()
    local own = maze(1)
    local route, sizes = table.move(assert(own:solve()), 1, 3, 1, {}), {}
    local function overlay(_, view)
        sizes[#sizes + 1] = view.cell_size
    end
    local book, plain = mz.book { seed = 1, omit = BARE }, mz.book { seed = 1, omit = BARE }
    book:add(own, { solution = route, overlay = overlay })
    plain:add(own)
    book:add(maze(2))
    plain:add(maze(2))
    local manifest, _, notes = save(book, "route")
    test.equal(save(plain, "plain").version, 1)
    assert(#sizes == 2 and sizes[2] < sizes[1])
    assert(books.pixels("route.pdf", 1) == books.pixels("plain.pdf", 1))
    assert(books.pixels("route.pdf", 3) ~= books.pixels("plain.pdf", 3))
    test.equal({ manifest.version, manifest.puzzles[1].drawing }, { 2, { solution = route } })
    test.contains(notes[1], "the overlay of a maze")
    test.raises(function()
        mz.book():add(own, { solution = own:walls()[1] })
    end, "no passage leads")
end)

test.case("a puzzle that runs off its page is refused", function()
    local book = mz.book { seed = 1, omit = BARE }
    book:page(function(page)
        page:puzzle(1, { 100, 500, 400, 400 })
    end, { puzzles = { maze(1) } })
    test.raises(function()
        book:save(test.path "off.pdf")
    end, "puzzle 1 runs", "off its page of 612 x 792 pt")
    assert(not test.exists(test.path "off.pdf"))
end)

test.case("the contents list a titled page in place of its puzzles", function()
    local book = mz.book { seed = 1, omit = "title,copyright,how-to-play,answers-title" }
    for tale = 1, 2 do
        book:page(function(page)
            page:puzzle(1, { 100, 100, 300, 300 })
            page:puzzle(2, { 100, 420, 300, 300 })
        end, { title = "Tale " .. tale, puzzles = { maze(tale), maze(tale + 2) } })
    end
    book:add(maze(5), { title = "The Well" })
    local _, _, notes = save(book, "tales")
    local listed = test.succeeds("pdftotext -layout -l 1 tales.pdf -"):gsub("[%s.]+", " ")
    test.contains(listed, "Tale 1 Mazes 1–2 2 Tale 2 Mazes 3–4 3 Maze 5 The Well 4 Answers")
    test.contains(notes[1], "pages 2, 3 apart from their puzzles")
end)
