-- The example books.
local books = require "books"
local test = require "test"

local function run(name, ...)
    test.mazefolio { "run", test.source .. "/scripts/examples/" .. name .. ".lua", ... }
end

test.case("the demo rises through its levels, has rules, and has answers", function()
    run("demo", "demo.pdf")
    local texts = books.texts "demo.pdf"
    for _, title in ipairs { "Level 4", "Level 7", "Answers" } do
        test.contains(texts[3], title)
    end
    test.contains(texts[4], "a rule of its own")
end)

for _, name in ipairs { "children", "adults" } do
    test.case("the book for " .. name .. " meets KDP's rules and has a cover to match", function()
        run(name, name .. ".pdf")
        test.mazefolio { "check", name .. ".pdf", "--printer", "kdp" }
        local leaf = name == "adults" and 0.0025 or 0.002252
        local pages = #books.texts(name .. ".pdf")
        test.near(books.size(name .. "-cover.pdf") / 72, 17.25 + pages * leaf, 0.001)
    end)
end

test.case("the German words leave none in English", function()
    local path, words =
        test.source .. "/scripts/examples/german.txt", require "mazefolio.book.words"
    local keys = require("mazefolio.util.read").keys
    local all = require("mazefolio.util.options").merge(words.english)
    for _, rule in ipairs(require("mazefolio.make.plugins").list "rule") do
        local key = "rule_" .. rule.name:gsub("-", "_")
        all[key], all[key .. "_title"] = true, true
    end
    test.equal(keys(words.read(path, "words")), keys(all))
    test.mazefolio { "book", "--count", "1", "--words", path, "-o", "german.pdf" }
    test.contains(books.texts("german.pdf")[5], "Lösung auf Seite 8")
end)

test.case("a class set has thirty sheets and a key, or a sheet for each name", function()
    run("class-set", "class.pdf")
    local texts = books.texts "class.pdf"
    test.equal(#texts, 35)
    test.contains(texts[30], "Name Date")
    test.contains(texts[30], "Level 4")
    test.contains(texts[35], "Sheet 30")

    test.write("names.txt", "\u{FEFF}Pupil É\r\n\r\n  Pupil <2>, Jr. \r\n\r\n")
    run("class-set", "named.pdf", "names.txt", "letter")
    texts = books.texts "named.pdf"
    test.equal(#texts, 3)
    test.contains(texts[1], "Name Pupil É Date")
    test.contains(texts[3], "Sheet 2 Pupil <2>, Jr.")
end)

test.case("the treasure map names its places on both pages, with any seed", function()
    for _, seed in ipairs { "doubloon", "1", "2" } do
        run("treasure-map", "map.pdf", seed)
        local texts = books.texts "map.pdf"
        test.equal(#texts, 2)
        for _, word in ipairs { "Skull", "Well", "Cave", " G ", " D" } do
            test.contains(texts[1], word)
            test.contains(texts[2], word)
        end
        assert(books.pixels("map.pdf", 1) ~= books.pixels("map.pdf", 2))
    end
end)

test.case("the story book has a story and two true puzzles on one page", function()
    run("story-book", "story.pdf", "story.json")
    local texts = books.texts "story.pdf"
    for _, part in ipairs { "One night", "The Garden", "The Tower", "Answer on page 5" } do
        test.contains(texts[3], part)
    end
    test.contains(texts[5], "Maze 2 The Tower page 3")
    test.mazefolio { "book", "--from", "story.json", "-o", "again.pdf" }
    test.equal(books.texts("again.pdf")[5], texts[5])
end)
