-- What a book made in Lua prints, read back from the PDF.
local books = require "books"
local mz = require "mazefolio"
local test = require "test"

local function saved(book, name)
    book:save(test.path(name))
    return test.path(name)
end

test.case("the contents give true page numbers, over several pages if need be", function()
    local book = mz.book { trim = "a5", size = 5, seed = 1, omit = "answers" }
    for number = 1, 24 do
        book:page(function(page)
            page:text(("Here is essay %d."):format(number), page.box)
        end, { title = "Essay " .. number .. "." })
    end
    book:chapter "Last"
    book:generate { count = 1 }
    local texts = books.texts(saved(book, "contents.pdf"))
    test.equal(book:pages()[4].kind, "contents")
    local contents = texts[3] .. " " .. texts[4]
    for number = 1, 24 do
        local page = tonumber(contents:match("Essay " .. number .. "%. (%d+)"))
        test.contains(texts[page], ("Here is essay %d."):format(number))
    end
    test.contains(texts[tonumber(contents:match "Last Maze 1 (%d+)")], "Part 1 Last")
end)

test.case("long titles stay inside the margins in every theme, and markup is plain text", function()
    local long = "<b>Fish & Chips</b> 100% {count} " .. ("and then some more " .. "words "):rep(6)
    for _, theme in ipairs { "classic", "children", "minimal" } do
        local book = mz.book { title = long, author = long, theme = theme, trim = "5x8", seed = 1 }
        book:chapter(long, { text = long })
        book:add(mz.maze { size = 8, seed = 1 }, { title = long, level = 10 })
        local path = saved(book, "long.pdf")
        test.contains(books.texts(path)[2], "<b>Fish & Chips</b> 100% {count}")
        for _, page in ipairs(book:pages()) do
            local left, top, right, bottom = books.ink(path, page.number)
            local x, y, width, height = table.unpack(page.box)
            assert(
                not left
                    or left >= x - 2
                        and top >= y - 2
                        and right <= x + width + 2
                        and bottom <= y + height + 2,
                theme .. " leaves the margins on page " .. page.number
            )
        end
        book:save_cover(test.path "long-cover.pdf")
    end
end)

test.case("every printed word can be replaced", function()
    local words = { digits = "0123456789" }
    for key in pairs(require("mazefolio.book.words").english) do
        words[key] = words[key] or "Слово"
    end
    for _, theme in ipairs { "classic", "children" } do
        local book = mz.book {
            words = words,
            theme = theme,
            year = 2001,
            isbn = "1",
            name_line = true,
            seed = 1,
        }
        book:chapter "Глава"
        book:generate { count = 2, difficulty = "2-3" }
        book:generate { count = 1, size = "4x4x2" }
        book:generate { count = 1, size = 20, grid = "polar" }
        book:generate { count = 1, size = 8, weave = 1 }
        book:save_cover(test.path "words-cover.pdf")
        local text = table.concat(books.texts(saved(book, "words.pdf")))
            .. books.texts(test.path "words-cover.pdf")[1]
        test.contains(text, "Слово")
        test.equal(text:match "[A-Za-z]+", nil)
    end
end)

test.case("the rules speak only of marks that the mazes have", function()
    local function printed(given)
        given.count, given.seed, given.size = 1, 1, given.size or 5
        local texts = books.texts(saved(mz.book(given), "rules.pdf"))
        return {
            told = texts[4]:find "“Start”" ~= nil,
            shown = texts[5]:find "Start" ~= nil,
            star = texts[4]:find "a star" ~= nil,
        }
    end
    test.equal(printed {}, { told = true, shown = true, star = false })
    test.equal(printed { grid = "polar", size = 20 }, { told = true, shown = true, star = true })
    for _, given in ipairs { { markers = "none" }, { markers = "arrows" }, { tileset = "city" } } do
        test.equal(printed(given), { told = false, shown = false, star = false })
    end
end)

test.case("no rule leaves one word alone on a line", function()
    for _, theme in ipairs { "classic", "children" } do
        for _, trim in ipairs { "5x8", "6x9", "a4", "8.5x11" } do
            local book = mz.book { count = 1, seed = 1, theme = theme, trim = trim }
            book:save(test.path "lines.pdf", { page = 4 })
            local text = test.succeeds { "pdftotext", "-layout", "lines.pdf", "-" }
            text = text:gsub("\u{A0}", " ")
            test.equal(text:match "\n *(%S+%.)\n", nil, theme .. " at " .. trim)
        end
    end
end)

test.case("a long chapter title wraps in the contents, and stays large enough to read", function()
    local book = mz.book { trim = "6x9", size = 5, seed = 1 }
    book:chapter(("A Very Long Way Round "):rep(5) .. "Home")
    book:generate { count = 1 }
    local heights = {}
    for _, word in ipairs(books.words(saved(book, "wrapped.pdf"), 3)) do
        heights[word.text] = word.bottom - word.top
    end
    assert(heights.Home > 0.79 * heights.Answers)
end)

test.case("a title broken by hand is whole in the running head and on the spine", function()
    local book = mz.book { count = 2, size = 5, seed = 1, title = "Big\nWays", spine = "1in" }
    test.contains(books.texts(saved(book, "broken.pdf"))[6], "Big Ways")
    book:save_cover(test.path "broken-cover.pdf")
    test.contains(test.succeeds { "pdftotext", "broken-cover.pdf", "-" }, "Big Ways")
end)

test.case("every name is printed, however many puzzles share a page", function()
    for per_page = 1, 2 do
        local book = mz.book { name_line = true, per_page = per_page, omit = "answers,contents" }
        book:generate { names = { "Red", "Blue" }, size = 5, seed = 1 }
        local text = table.concat(books.texts(saved(book, "names.pdf")))
        test.equal({ select(2, text:gsub("Red", "")), select(2, text:gsub("Blue", "")) }, { 1, 1 })
    end
    test.raises(function()
        mz.book():generate { count = 1, names = { "Red", "Blue" } }
    end, "2 names", "count is only 1")
end)

test.case("a right-to-left book is mirrored and uses its own digits", function()
    local book = mz.book {
        count = 2,
        size = 5,
        seed = 1,
        direction = "rtl",
        title = "متاهات",
        font = "DejaVu Sans",
        words = { digits = "٠١٢٣٤٥٦٧٨٩", puzzle = "متاهة {number}" },
    }
    local path, page = saved(book, "arabic.pdf"), book:pages()[5]
    test.equal(page.side, "left")
    assert(page.box[1] < 612 - page.box[1] - page.box[3], "the gutter is on the right")
    local at = {}
    for _, word in ipairs(books.words(path, 5)) do
        at[word.text] = word.left
    end
    assert(at["٥"] < 100, "the folio is at the left edge")
    assert(at["١"] > 400, "the heading is at the right")
end)

test.case("a cover's panels take drawing, and the barcode space stays clear", function()
    local book =
        mz.book { count = 20, size = 5, seed = 1, printer = "kdp", trim = "6x9", spine = "1in" }
    local panels = {}
    local function blacken(name)
        return function(page, panel)
            panels[name] = panel.box
            page:rectangle(panel.box, { fill = "black" })
        end
    end
    local path = test.path "panels.pdf"
    book:save_cover(
        path,
        { front = blacken "front", back = blacken "back", spine = blacken "spine", plain = "front" }
    )
    test.equal(
        panels,
        { back = { 0, 0, 432, 648 }, spine = { 432, 0, 72, 648 }, front = { 504, 0, 432, 648 } }
    )
    test.equal({ books.size(path) }, { 13.25 * 72, 9.25 * 72 })
    local barcode = { 9 + 432 - 18 - 144, 9 + 648 - 18 - 86.4, 144, 86.4 }
    test.equal(books.ink(path, 1, barcode), nil)
    assert(books.ink(path, 1, { barcode[1] - 3, barcode[2], 2, 80 }))
    test.equal(books.texts(path)[1]:find "Mazes", nil)
end)

test.case("the back cover of a book of shapes shows that shape", function()
    local book = mz.book { count = 1, shape = "diamond", size = 60, seed = 1, theme = "minimal" }
    local path = test.path "shaped-cover.pdf"
    book:save_cover(path)
    local left, top = books.ink(path, 1, { 0, 330, 612, 340 })
    test.equal(books.ink(path, 1, { left, top, 15, 15 }), nil, "the corner of the sample")
end)

test.case("a page of one's own is checked against the printer's rules", function()
    local book = mz.book { count = 20, size = 5, seed = 1, printer = "kdp" }
    book:page(function(page)
        page:rectangle({ 2, 2, 60, 60 }, { fill = "black" })
    end)
    test.raises(function()
        saved(book, "faulty.pdf")
    end, "page 25", "margin")
    test.equal(test.exists(test.path "faulty.pdf"), false)
end)

test.case("a manifest reprints a book of added mazes, chapters, art and a theme", function()
    local art = test.write(
        "art.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">'
            .. '<circle cx="1" cy="1" r="1"/></svg>'
    )
    local theme =
        { like = "minimal", colors = { accent = "#336699" }, maze = { style = "rounded" } }
    local book = mz.book {
        theme = theme,
        title_art = art,
        cover_art = art,
        words = { puzzle = "No. {number}" },
    }
    book:chapter("One", { art = art, per_page = 2 })
    book:add(
        mz.maze { grid = "hex", size = 7, seed = 1 },
        { title = "Hive", level = true, style = "lines" }
    )
    book:add(mz.maze({ size = 7, seed = 1, wall_color = "red" }):apply "braid")
    book:chapter "Two"
    book:generate {
        count = 2,
        grid = "polar",
        difficulty = 2,
        titles = { "A", "B" },
        markers = "dots",
    }
    local again = mz.load_book(saved(book, "book.json"))
    assert(test.read(saved(again, "again.pdf")) == test.read(saved(book, "book.pdf")))
    assert(test.read(saved(again, "again.json")) == test.read(test.path "book.json"))
    book:save_cover(test.path "cover.pdf")
    again:save_cover(test.path "cover-again.pdf")
    assert(test.read(test.path "cover.pdf") == test.read(test.path "cover-again.pdf"))
end)
