-- Books whose puzzles have rules.
local books = require "books"
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local test = require "test"

local function texts(book, name)
    book:save(test.path(name))
    return books.texts(test.path(name))
end

local function each(book, fact)
    return table.concat(books.each(book, fact), " ")
end

local function rule_name(maze)
    return maze.rule and maze.rule.name or "none"
end

local function small(given)
    given.seed, given.difficulty = 1, given.difficulty or 3
    return mz.book(given)
end

local function lacks(text, part)
    assert(not text:find(part, 1, true), ("%q is in %q"):format(part, text))
end

test.case("a list of rules is read with its options and quoted commas", function()
    local function read(rule)
        return table.concat(mz.book({ rule = rule }).recipe.rule, " ")
    end
    test.equal(
        read "keys:count=2, NONE,sequence:of=do/re/mi,times=2",
        "keys:count=2 none sequence:of=do/re/mi,times=2,room=1"
    )
    test.equal(
        read 'sequence:of="a,b/c, d/e",arrows',
        'sequence:of="a,b/c, d/e",times=1,room=1 arrows'
    )
    test.equal(read { "keys", count = 2 }, "keys:count=2")
    test.equal(read { { "keys", count = 2 }, "arrows" }, "keys:count=2 arrows")
    test.raises(function()
        read "keys,jmup"
    end, "did you mean 'jump'")
end)

test.case("rules come in turn, and none is the plain maze of that number", function()
    local book = small { count = 4, rule = "jump,none,hazards" }
    test.equal(each(book, rule_name), "jump none hazards jump")
    test.equal(book:maze(2):fingerprint(), small({ count = 2 }):maze(2):fingerprint())
    book:generate { count = 1, rule = "arrows" }
    test.equal(rule_name(book:maze(5)), "arrows")
end)

test.case("each rule meets each grid that it takes", function()
    local book = small { count = 4, rule = "hazards,jump", grid = "hex,polar" }
    local grids = each(book, function(maze)
        return maze.recipe.grid
    end)
    test.equal(grids, "hex hex polar hex")
    test.raises(function()
        small { count = 1, rule = "keys,jump", grid = "polar" }
    end, "the rule jump takes only the grids square")
end)

test.case("boards of one size are different puzzles, and one can be rerolled", function()
    local book = mz.book { count = 3, rule = "jump", size = 5, seed = 1 }
    local first, second = book:maze(1), book:maze(2)
    book:reroll(2)
    test.equal(book:maze(1):fingerprint(), first:fingerprint())
    assert(book:maze(2).rule and book:maze(2):fingerprint() ~= second:fingerprint())
    test.raises(function()
        book:add(first)
    end, "would repeat puzzle 1")
end)

test.case("a rule follows the theme's levels, whatever the algorithm", function()
    local book =
        mz.book { count = 2, rule = "jump", algorithm = "prim", theme = "children", seed = 1 }
    local levels = each(book, function(maze)
        return maze:metrics().level
    end)
    test.equal(levels, "1 4")
    test.equal(book.puzzles[2].level, 4)
    test.equal(book.puzzles[1].order.candidates, nil)
    assert(
        book.puzzles[1].order.fit[2]
            < small({ count = 1, theme = "children" }):maze(1).recipe.fit[2]
    )
end)

test.case("a level out of a rule's reach is refused in the rule's name", function()
    test.raises(function()
        small { count = 1, rule = "jump", size = 4, difficulty = 9 }
    end, "cannot be met by jump", "a larger size")
end)

test.case("How to Play is true of the book, and teaches each rule", function()
    local boards = texts(small { count = 1, rule = "jump" }, "boards.pdf")[4]
    test.contains(boards, "An open board has no walls")
    test.contains(boards, "Number Jumps")
    lacks(boards, "Never cross a wall")
    lacks(texts(small { count = 1, rule = "entrances" }, "entrances.pdf")[4], "Start")

    local book = small { count = 5, rule = "none,jump,hazards,arrows,collect" }
    local pages = texts(book, "mixed.pdf")
    test.contains(books.outline(book), "contents how-to-play how-to-play how-to-play puzzles(1)")
    test.contains(pages[4], "Never cross a wall")
    test.contains(pages[5], "Hazards")
    test.contains(pages[6], "Collect the Gems")
    test.equal(select(2, pages[6]:gsub("The way through", "")), 2)
    test.contains(pages[8], "Maze 2 Number Jumps")
    test.contains(pages[8], "Land on the star.")
    lacks(pages[#pages - 1] .. pages[#pages], "Land on the star.")
end)

test.case("on a small page an example moves overleaf, and is not lost", function()
    local pages = texts(small { count = 1, rule = "jump", trim = "4x5" }, "small.pdf")
    lacks(pages[4], "The way through")
    test.contains(pages[5], "The way through")
end)

test.case("an example is never one of the book's puzzles", function()
    local first = small { count = 1, rule = "jump" }
    first:close()
    local second = small {}
    second:add(first.examples.jump)
    second:close()
    assert(second.examples.jump:fingerprint() ~= first.examples.jump:fingerprint())
end)

test.case("a rule's words are translated, and slips are caught", function()
    local function book(words)
        return small { count = 2, rule = "sequence:of=1-12,one-way", words = words }
    end
    local words = { rule_sequence = "Folge {sequence}!", rule_one_way_title = "Einbahn" }
    local all = table.concat(texts(book(words), "words.pdf"), " ")
    test.equal(select(2, all:gsub("Folge 1, 2, 3", "")), 2)
    test.equal(select(2, all:gsub("Einbahn", "")), 2)
    lacks(all, "in this order")
    lacks(all, "One-Way")
    local function close(given)
        book(given):close()
    end
    test.raises(function()
        close { rule_sequense = "Folge" }
    end, "did you mean 'rule_sequence'")
    test.raises(function()
        close { rule_sequence = "Folge {count}" }
    end, "has no value {count}, only {sequence}")
    test.contains(test.notes(close, { rule_dragons = "Drachen" })[1], "rule_dragons is for no rule")
end)

test.case("a book's solver and tiles pass over its puzzles with rules", function()
    local book = small { count = 2, rule = "none,hazards", solver = "tremaux", tileset = "dungeon" }
    test.contains(test.notes(texts, book, "tiles.pdf")[1], "puzzle 2 is drawn without tileset")
end)

test.case("a page of the user's and a cover take puzzles with rules", function()
    local book = small { words = { rule_jump = "Spring!" } }
    book:page(function(page)
        page:puzzle(1, page.box)
    end, { puzzles = { mz.maze { rule = "jump", size = 5, seed = 1 } } })
    test.contains(texts(book, "own.pdf")[5], "Spring!")
    book:save_cover(test.path "cover.pdf")
    local cover = books.texts(test.path "cover.pdf")[1]
    assert(cover:find "%d %d %d %d %d", "the cover shows no board")
    lacks(cover, "star")
end)

test.case("a book reprints with its rule's plugin gone, but not once it is changed", function()
    local source = test.read(test.source .. "/plugins/template/rule.lua")
    local plugin = test.write("tolls.lua", (source:gsub('"template"', '"tolls"')))
    local made, again, path = test.path "made.pdf", test.path "again.pdf", test.path "made.json"
    -- stylua: ignore
    test.mazefolio {
        "book", "--count", "2", "--size", "6", "--seed", "1", "--rule", plugin .. ":pairs=1,none",
        "--words", "rule_tolls_title=Maut", "-o", made, "-o", path,
    }
    os.remove(plugin)
    test.mazefolio { "book", "--from", path, "-o", again, "-o", test.path "again.json" }
    assert(test.read(made) == test.read(again), "the reprint differs")
    test.equal(test.read(test.path "again.json"), test.read(path))
    test.contains(books.texts(again)[5], "Maut")
    test.raises(function()
        mz.load_book(path, { reroll = 1 })
    end, "needs the plugin", "tolls")

    local function changed(change)
        local data = json.read(path)
        change(data)
        json.write(test.path "changed.json", data)
        return mz.load_book(test.path "changed.json")
    end
    local bare = changed(function(data)
        test.equal(data.version, 2)
        test.equal(data.recipe.rule, { "tolls:pairs=1", "none" })
        data.examples = nil
    end)
    local lesson = texts(bare, "bare.pdf")[5]
    test.contains(lesson, "Each dot is a toll")
    lacks(lesson, "The way through")
    for _, case in ipairs { { "puzzles", "puzzle 1" }, { "examples", "example 1" } } do
        test.raises(function()
            changed(function(data)
                table.remove(data[case[1]][1].maze.rule.tolls)
            end)
        end, case[2] .. " cannot go in a book", "its rule, tolls,")
    end
    test.raises(function()
        changed(function(data)
            data.recipe.rule[1] = "tolls.lua"
        end)
    end, "is a file, which would be run")
end)
