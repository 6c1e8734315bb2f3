-- The book command, end to end.
local books = require "books"
local json = require "mazefolio.util.json"
local test = require "test"

local function split(line)
    local words = { "book" }
    for word in line:gmatch "%S+" do
        words[#words + 1] = word
    end
    return words
end

local function book(line)
    return select(2, test.mazefolio(split(line)))
end

local function same(a, b)
    return test.read(test.path(a)) == test.read(test.path(b))
end

local function manifest(name)
    return json.read(test.path(name))
end

test.case("a book is a sound PDF with embedded fonts, the same for the same seed", function()
    local seed = book("--count 6 --grid square,hex,polar -o a.pdf"):match "seed (%S+)"
    test.succeeds { "qpdf", "--check", "a.pdf" }
    local fonts = test.succeeds { "pdffonts", "a.pdf" }
    test.contains(fonts, "Lato")
    test.equal(fonts:find " no +%a+ +%a+ +%d+ +%d+\n", nil)
    test.contains(test.succeeds { "qpdf", "--json", "--json-key=outlines", "a.pdf" }, "Maze 6")
    book("--count 6 --grid square,hex,polar -o b.pdf --seed " .. seed)
    book "--count 6 --grid square,hex,polar -o c.pdf --seed other"
    test.equal({ same("a.pdf", "b.pdf"), same("a.pdf", "c.pdf") }, { true, false })
end)

test.case("puzzles and answers name each other's pages, and folios are outside", function()
    for _, layout in ipairs { { 1, 9 }, { 2, 6 }, { 4, 1 }, { 6, 4 } } do
        book(
            ("--count 7 --seed 1 --per-page %d --answers-per-page %d -o x.pdf -o x.json"):format(
                table.unpack(layout)
            )
        )
        local texts, data = books.texts "x.pdf", manifest "x.json"
        test.equal(#texts, data.pages)
        for number, puzzle in ipairs(data.puzzles) do
            test.equal(puzzle.page, 5 + (number - 1) // layout[1])
            test.equal(puzzle.answer_page, data.puzzles[1].answer_page + (number - 1) // layout[2])
            test.contains(texts[puzzle.page], "Maze " .. number)
            test.contains(texts[puzzle.page], "Answer on page " .. puzzle.answer_page)
            test.contains(
                texts[puzzle.answer_page],
                ("Maze %d page %d"):format(number, puzzle.page)
            )
        end
    end
    for page = 5, 6 do
        local folio
        for _, word in ipairs(books.words("x.pdf", page)) do
            folio = word.top > 720 and word.text == tostring(page) and word or folio
        end
        assert(page == 5 and folio.left > 530 or page == 6 and folio.right < 80)
    end
end)

test.case("a maze fills its page, and the manifest's boxes are where the ink is", function()
    book "--count 20 --grid square,hex,triangle --seed 1 --printer kdp --bleed -o k.pdf -o k.json"
    test.equal({ books.size "k.pdf" }, { 8.625 * 72, 11.25 * 72 })
    for _, number in ipairs { 1, 2, 18 } do
        local puzzle = manifest("k.json").puzzles[number]
        assert(puzzle.box[3] * puzzle.box[4] > 0.58 * 612 * 792, "puzzle " .. number .. " is small")
        for page, box in pairs {
            [puzzle.page] = puzzle.box,
            [puzzle.answer_page] = puzzle.answer_box,
        } do
            local left, top, right, bottom =
                books.ink("k.pdf", page, { box[1] - 3, box[2] - 3, box[3] + 6, box[4] + 6 })
            for _, gap in ipairs {
                left - box[1],
                top - box[2],
                box[1] + box[3] - right,
                box[2] + box[4] - bottom,
            } do
                test.near(gap, 2, 3.2, "puzzle " .. number .. " on page " .. page)
            end
        end
    end
end)

test.case("a manifest reprints the same bytes, and a reroll survives in it", function()
    local order = "--count 5 --grid square,hex,polar --difficulty 2-4 --seed 4 --chapters A,B "
    book(order .. "-o a.pdf -o a.json --threads 1")
    book(order .. "-o b.pdf -o b.json --threads 3")
    assert(same("a.pdf", "b.pdf") and same("a.json", "b.json"))
    book "--from a.json -o b.pdf"
    assert(same("a.pdf", "b.pdf"))
    book(order .. "--reroll 3 -o c.pdf -o c.json")
    book "--from a.json --reroll 3 -o d.pdf -o d.json"
    book "--from d.json -o e.pdf"
    assert(same("c.pdf", "d.pdf") and same("c.pdf", "e.pdf") and same("c.json", "d.json"))
    local before, after = manifest "a.json", manifest "d.json"
    test.equal(after.recipe.reroll, { 3 })
    for number, puzzle in ipairs(after.puzzles) do
        local kept = json.encode(puzzle.maze) == json.encode(before.puzzles[number].maze)
        test.equal(kept, number ~= 3)
    end
    book "--from a.json --trim a5 --title Smaller -o f.pdf"
    test.contains(books.texts("f.pdf")[1], "Smaller")
    test.near(books.size "f.pdf", 419.5, 0.1)
    test.refuses(split "--from a.json --count 9 -o g.pdf", 2, "--count", "--reroll")
end)

test.case("a damaged or hostile manifest is refused with its cause", function()
    book "--count 2 --size 4 --seed 1 --chapters A -o good.json"
    test.write("run.lua", 'io.open("ran", "w"):close() return {}')
    for _, case in ipairs {
        { { "version" }, 3, "newer" },
        { { "format" }, "mazefolio", "one maze" },
        { { "recipe" }, 7, "recipe" },
        { { "recipe", "theme" }, "run.lua", "recipe.theme" },
        { { "recipe", "words" }, "run.lua", "recipe.words" },
        { { "recipe", "words" }, { "run.lua" }, "recipe.words" },
        { { "recipe", "per_page" }, 3, "must be 1, 2, 4 or 6" },
        { { "puzzles" }, "none", "puzzles must be a list" },
        { { "puzzles", 2 }, json.null, "puzzle 2" },
        { { "puzzles", 2, "maze" }, 5, "puzzle 2" },
        { { "puzzles", 2, "order" }, 5, "order" },
        { { "sections", 1, "after" }, 3, "after" },
    } do
        local data, path = manifest "good.json", case[1]
        local holder = data
        for index = 1, #path - 1 do
            holder = holder[path[index]]
        end
        holder[path[#path]] = case[2]
        json.write(test.path "bad.json", data)
        test.refuses(split "--from bad.json -o bad.pdf", 1, "bad.json", case[3])
    end
    test.equal({ test.exists(test.path "ran"), test.exists(test.path "bad.pdf") }, { false, false })
end)

test.case("what a manifest cannot hold is named when saving and when loading", function()
    test.write(
        "own.lua",
        [[
        local book = require("mazefolio").book { count = 1, size = 4, seed = 1 }
        book:page(function(page) page:text("Mine", page.box) end)
        book:save "own.json"]]
    )
    test.contains(select(2, test.mazefolio { "run", "own.lua" }), "page 6")
    test.contains(book "--from own.json -o own.pdf", "left blank: page 6")
    test.equal(books.texts("own.pdf")[6], "6")
end)

test.case("the cover of 130 pages of 8.5x11 is 17.543 x 11.25 inches", function()
    local order =
        "--size 5 --seed 1 --printer kdp --trim 8.5x11 --title Spinal --cover c.pdf -o c.json "
    book(order .. "--count 100 --answers-per-page 4")
    test.equal(manifest("c.json").pages, 130)
    local width, height = books.size "c.pdf"
    test.near(width / 72, 17.543, 0.0005)
    test.near(height / 72, 11.25, 0.0005)
    local function titles()
        return select(2, test.succeeds({ "pdftotext", "c.pdf", "-" }):gsub("Spinal", ""))
    end
    test.equal(titles(), 2)
    book(order .. "--count 40")
    test.equal(titles(), 1, "a thin book has no spine text")
end)

test.case("every theme passes each printer's check", function()
    for theme, printer in pairs { classic = "lulu", children = "kdp", minimal = "kdp" } do
        local order = "--count 24 --difficulty 1-4 --seed 1 --trim 6x9 -o p.pdf"
        book(("%s --theme %s --printer %s"):format(order, theme, printer))
        test.mazefolio { "check", "p.pdf", "--printer", printer }
    end
end)

test.case("pages are saved as pictures, and words and themes come from files", function()
    test.write("wörter.txt", "\u{FEFF}# German\r\npuzzle = Labyrinth {number}\r\n\r\n")
    test.write("mine.lua", 'return { like = "minimal", fonts = { heading = "Andika" } }')
    local order =
        "--count 1 --seed 1 --words wörter.txt --words answers=Lösungen --theme mine.lua "
    book(order .. "--page 5 -o five.svg -o five.PNG -o five.pdf")
    test.contains(test.read(test.path "five.svg"), "<svg")
    test.contains(test.read(test.path "five.PNG"), "\137PNG")
    test.equal(#books.texts "five.pdf", 1)
    test.contains(books.texts("five.pdf")[1], "Labyrinth 1")
    test.contains(test.succeeds { "pdffonts", "five.pdf" }, "Andika")
    book(order .. "-o all.svg -o all.pdf")
    test.contains(books.texts("all.pdf")[7], "Lösungen")
    test.equal(
        { test.exists(test.path "all-8.svg"), test.exists(test.path "all-9.svg") },
        { true, false }
    )
end)

test.case("a fault in one file leaves every file as it was", function()
    local names = { "set.pdf", "set.json", "set-cover.pdf", "set-1.svg" }
    for _, name in ipairs(names) do
        test.write(name, "old")
    end
    test.write("broken.png", "not a picture")
    local order = "--count 1 --seed 1 --cover set-cover.pdf -o set.json -o set.svg -o set.pdf "
    test.refuses(split(order .. "--cover-art broken.png"), 1, "broken.png")
    test.refuses(split(order .. "--title-art broken.png"), 1, "broken.png")
    test.refuses(split(order .. "--words answer_on=\u{10FFFD}"), 1, "U+10FFFD")
    for _, name in ipairs(names) do
        test.equal(test.read(test.path(name)), "old", name)
    end
    book(order)
    for _, name in ipairs(names) do
        assert(test.read(test.path(name)) ~= "old", name)
    end
end)

test.case("a book in colour has the page limits and the spine of its paper", function()
    local order = "--count 20 --size 5 --seed 1 --printer kdp --trim 6x9 --color "
    book(order .. "-o color.pdf --cover color-cover.pdf")
    test.near(books.size "color-cover.pdf" / 72, 12.25 + #books.texts "color.pdf" * 0.002347, 2e-4)
    test.refuses(split(order .. "--stock standard-color -o color.pdf"), 1, "no fewer than 72")
    test.refuses(split(order .. "--stock cream -o color.pdf"), 2, "no colour on cream")
end)

test.case("words that need very fine corridors get a note", function()
    local order = "--count 1 --seed 1 --trim 6x9 -o t.json --text "
    test.contains(book(order .. "HELLO"), "fewer letters")
    test.equal(book(order .. "I"):find "narrower", nil)
end)

test.case("refusals say what to change and leave the old file alone", function()
    test.write("old.pdf", "old")
    test.write("wrong.lua", 'return { sizes = { title = "big" } }')
    for _, case in ipairs {
        { "--count 3 --printer kdp", 1, "24", "--count" },
        { "--count 9000 --printer kdp", 1, "590", "--per-page" },
        {
            "--count 20 --size 70 --printer kdp --answers-per-page 9",
            1,
            "too fine",
            "--answers-per-page",
        },
        { "--size 3000", 1, "--size", "too fine" },
        { "--count 10001", 2, "10,000" },
        { "--count 0", 2, "--count" },
        { "--per-page 3", 2, "1, 2, 4 or 6" },
        { "--difficulty 8-2", 2, "2-8" },
        { "--difficulty hard", 2, "--difficulty" },
        { "--grid square,hexx", 2, "hex" },
        { "--count 2 --algorithm wilsen", 2, "wilson" },
        { "--theme wrong.lua", 1, "wrong.lua: title must be a number" },
        { "--theme clasic", 2, "classic" },
        { "--printer kdp --trim 12x12", 2, "--trim" },
        { "--trim 2x2", 2, "--trim" },
        { "--bleed", 2, "--bleed" },
        { "--count 2 --reroll 3", 2, "no puzzle 3" },
        { "--count 2 --page 99", 2, "--page" },
        { "--count 2 --title-art missing.png", 1, "missing.png" },
        { "--count 2 --cover-art missing.png --cover c.pdf", 1, "missing.png" },
        { "--count 10000 --cover missing/cover.pdf", 1, "missing" },
        { "--cover old.pdf", 2, "--cover" },
        { "--cover ./new.pdf -o new.pdf", 2, "--cover" },
    } do
        test.refuses(split(case[1] .. " -o old.pdf"), table.unpack(case, 2))
    end
    test.refuses({ "book" }, 2, "-o book.pdf")
    test.equal(test.read(test.path "old.pdf"), "old")
end)
