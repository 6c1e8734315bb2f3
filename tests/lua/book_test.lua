-- Books in Lua: what goes on which page, and what is refused.
local books = require "books"
local mz = require "mazefolio"
local test = require "test"

local bare = "title,copyright,contents,how-to-play,answers-title"

local function maze(seed, size)
    return mz.maze { size = size or 6, seed = seed }
end

local function nothing() end

test.case("a book has its parts in order", function()
    local book = mz.book { count = 5, size = 6, seed = 1, per_page = 2, answers_per_page = 4 }
    test.equal(
        books.outline(book),
        "title copyright contents how-to-play puzzles(1,2) puzzles(3,4) puzzles(5) blank "
            .. "answers-title answers(1,2,3,4) answers(5)"
    )
end)

test.case("chapters open on the right and set their own number to a page", function()
    local book = mz.book { omit = bare, size = 6, seed = 1 }
    book:chapter("One", { per_page = 4 })
    test.equal({ book:generate { count = 5 } }, { 1, 5 })
    book:chapter "Two"
    test.equal(book:add(maze(1)), 6)
    test.equal(
        books.outline(book),
        "chapter puzzles(1,2,3,4) puzzles(5) blank chapter puzzles(6) answers(1,2,3,4,5,6)"
    )
    test.equal(book:pages()[5].side, "right")
end)

test.case("blank backs follow every puzzle page, and loose sheets have no blanks", function()
    local book =
        mz.book { count = 2, size = 6, seed = 1, omit = bare, blank_backs = true, chapters = "A" }
    test.equal(books.outline(book), "chapter blank puzzles(1) blank puzzles(2) blank answers(1,2)")
    book = mz.book { count = 3, size = 6, seed = 1, omit = bare, single_sided = true }
    test.equal(books.outline(book), "puzzles(1) puzzles(2) puzzles(3) answers(1,2,3)")
    test.equal(book:pages()[1].box, book:pages()[2].box)
end)

test.case("pages of one's own go where they are told", function()
    local book = mz.book { omit = "contents,how-to-play,answers-title" }
    book:page(nothing, { place = "back" })
    book:add(maze(1))
    book:page(nothing, { side = "right" })
    book:page(nothing, { place = "front" })
    book:page(nothing, { place = "title" })
    test.raises(function()
        book:page(nothing, { place = "title" })
    end, "already has a title page")
    test.equal(
        books.outline(book),
        "page copyright page blank puzzles(1) blank page blank answers(1) page"
    )
end)

test.case("margins are mirrored, and the gutter follows the final page count", function()
    local function inside(count)
        local given = { count = count, size = 5, seed = 1, printer = "kdp", margin = 0 }
        given.answers_per_page = 4
        local pages = mz.book(given):pages()
        test.equal(#pages % 2, 0)
        test.near(pages[1].box[1], 612 - pages[2].box[1] - pages[2].box[3], 1e-9)
        return #pages, pages[1].box[1]
    end
    test.equal({ inside(114) }, { 148, 0.375 * 72 + 2 })
    test.equal({ inside(116) }, { 150, 0.375 * 72 + 2 })
    test.equal({ inside(117) }, { 154, 0.5 * 72 + 2 })
end)

test.case("answers thin out where the mazes are fine, or are refused", function()
    local function outline(given)
        local book =
            mz.book { omit = bare, trim = "6x9", printer = "kdp", answers_per_page = given }
        book:generate { count = 26, size = 6, seed = 1 }
        book:add(maze(1, "70x100"))
        return books.outline(book)
    end
    test.contains(outline(), "answers(23,24,25,26) answers(27)")
    test.raises(function()
        outline(9)
    end, "answer to puzzle 27", "too fine", "answers_per_page")
    local book = mz.book { printer = "kdp", per_page = 6 }
    book:add(maze(1, 120))
    test.raises(function()
        book:close()
    end, "puzzle 1 would be too fine", "per_page")
end)

test.case("wide answers that are too fine for four to a page go two to a page", function()
    local book = mz.book { count = 2, size = "80x20", seed = 1, omit = bare }
    test.equal(books.outline(book), "puzzles(1) puzzles(2) answers(1,2)")
end)

test.case("a book keeps a copy of each maze", function()
    local book, original = mz.book(), maze(1)
    local passages = original:passages()
    book:add(original)
    original:close(table.unpack(passages[1]))
    test.equal(book:maze(1):passages(), passages)
end)

test.case("repeats and mazes with no route are refused", function()
    local book = mz.book()
    book:add(maze(1))
    test.raises(function()
        book:add(maze(1))
    end, "puzzle 2 would repeat puzzle 1")
    local cut = maze(2)
    local route = cut:solve()
    cut:close(route[1], route[2])
    test.raises(function()
        book:add(cut)
    end, "no route", "connect")
    test.equal(book:add(maze(3)), 2)
end)

test.case("no generated puzzle repeats, even where few exist", function()
    local book, seen = mz.book { count = 4, size = 2, algorithm = "wilson", seed = 1 }, {}
    for number = 1, 4 do
        local key = book:maze(number):to_text()
        test.equal(seen[key], nil)
        seen[key] = true
    end
    test.raises(function()
        mz.book { count = 5, size = 2, algorithm = "wilson", seed = 1 }
    end, "puzzle 5", "too few different mazes")
end)

test.case("lists are taken in turn, and an algorithm keeps its own options", function()
    local book = mz.book {
        count = 4,
        grid = "square,hex,polar",
        algorithm = "prim:variant=cells,wilson",
        seed = 1,
    }
    local made = {}
    for number = 1, 4 do
        local recipe = book:maze(number).recipe
        made[number] = recipe.grid .. " " .. recipe.algorithm
    end
    test.equal(
        made,
        { "square prim:variant=cells", "hex wilson", "polar prim:variant=cells", "square wilson" }
    )
    local listed = mz.book { algorithm = "wilson,growing-tree:newest=0.25, oldest=0.25,eller" }
    test.equal(#listed.recipe.algorithm, 3)
end)

test.case("a range rises steadily and one level stays level", function()
    local book = mz.book { count = 40, difficulty = "1-6", grid = "square,hex,polar", seed = 5 }
    local previous = 0
    for number = 1, 40 do
        local effort = book:maze(number):metrics().effort
        assert(effort >= 0.97 * previous, "effort falls at puzzle " .. number)
        previous = effort
    end
    test.equal({ book:maze(1):metrics().level, book:maze(40):metrics().level }, { 1, 6 })
    book = mz.book { count = 6, difficulty = 4, seed = 5 }
    for number = 1, 6 do
        test.near(book:maze(number):metrics().exact_level, 4, 0.05)
    end
end)

test.case(
    "with nothing asked a book still rises, and chance routes are the hardest of several",
    function()
        local book = mz.book { count = 3, seed = 1 }
        test.near(book:maze(1):metrics().exact_level, 4, 0.05)
        test.near(book:maze(3):metrics().exact_level, 7.5, 0.05)
        local chosen, chance = 0, 0
        book = mz.book { count = 20, algorithm = "backtracker", seed = 1 }
        for number = 1, 20 do
            local puzzle = book:maze(number)
            chosen = chosen + puzzle:metrics().exact_level
            chance = chance + maze(number, puzzle.recipe.size):metrics().exact_level
        end
        assert(chosen > chance + 20 * 0.1)
        assert(book:maze(20):cell_count() > 3 * book:maze(1):cell_count())
    end
)

test.case("no route in a class set keeps mostly to the border", function()
    local book = mz.book { count = 60, difficulty = 4, seed = 1 }
    for number = 1, 60 do
        local puzzle, border = book:maze(number), 0
        local columns, rows = puzzle.recipe.size:match "(%d+)x(%d+)"
        for _, id in ipairs(puzzle:solve()) do
            local column, row = (id - 1) % columns, (id - 1) // columns
            local inside = column > 0 and column < columns - 1 and row > 0 and row < rows - 1
            border = border + (inside and 0 or 1)
        end
        assert(2 * border < #puzzle:solve(), "puzzle " .. number)
    end
end)

test.case("a reroll changes one puzzle, and the number of threads none", function()
    local function made(given)
        given.count, given.size, given.seed = 5, 8, 9
        local book, list = mz.book(given), {}
        for number = 1, 5 do
            list[number] = book:maze(number):to_text()
        end
        return list
    end
    local plain, once, twice = made { threads = 1 }, made { reroll = 3 }, made { reroll = { 3, 3 } }
    test.equal(made { threads = 3 }, plain)
    assert(plain[3] ~= once[3] and once[3] ~= twice[3] and twice[3] ~= plain[3])
    once[3], twice[3] = plain[3], plain[3]
    test.equal(once, plain)
    test.equal(twice, plain)
end)

test.case("a saved book is closed to changes but saves again", function()
    local book, kept = mz.book { omit = bare }, nil
    book:add(maze(1))
    book:page(function(page)
        kept = page
    end)
    book:save(test.path "one.pdf")
    for method, argument in pairs {
        add = maze(2),
        page = nothing,
        chapter = "A",
        generate = {},
        reroll = 1,
    } do
        test.raises(function()
            book[method](book, argument)
        end, "closed", "book:" .. method)
    end
    test.raises(function()
        kept:text("late", { 0, 0, 99, 99 })
    end, "finished")
    book:save(test.path "two.pdf")
    test.equal(test.read(test.path "two.pdf"), test.read(test.path "one.pdf"))
end)

test.case("misuse gets a message", function()
    local book = mz.book()
    for _, case in ipairs {
        { mz.book, { "title" }, "must be a table" },
        { mz.book, { { titel = "A" } }, "title" },
        { mz.book, { { count = 10001 } }, "10,000" },
        { mz.book, { { chapters = "A" } }, "needs a count" },
        { mz.book, { { theme = { colors = { acent = "red" } } } }, "accent" },
        { mz.book, { { words = { answer = "A" } } }, "answers" },
        { mz.book, { { words = { puzzle = "{page}" } } }, "{page}" },
        { mz.book, { { words = { digits = "012" } } }, "ten characters" },
        { book.add, { maze(1) }, "colon" },
        { book.add, { book, {} }, "takes a maze" },
        { book.add, { book, maze(1), { level = 11 } }, "level" },
        { book.page, { book, "text" }, "function" },
        { book.generate, { book }, "needs a count" },
        { book.maze, { book, 1 }, "no puzzle 1" },
        { book.save, { book, test.path "empty.pdf" }, "empty" },
        { book.save, { book, test.path "book.doc" }, ".pdf, .json, .svg or .png" },
    } do
        test.raises(function()
            case[1](table.unpack(case[2]))
        end, case[3])
    end
    book:add(maze(1))
    test.raises(function()
        book:reroll(1)
    end, "came from a script")
    test.raises(function()
        book:generate { count = 10000 }
    end, "10,000")
end)

test.case("a copy of a theme is one's own", function()
    local theme = mz.theme "children"
    theme.fonts.body = "Lato"
    test.equal(mz.theme("children").fonts.body, "Andika")
    test.equal(mz.theme { like = "children", fonts = { body = "Lato" } }, theme)
end)

test.case("a book takes data and grids that are already made", function()
    local function weights(cell)
        return cell.column
    end
    local plain = mz.book { count = 2, algorithm = "city", size = 9, seed = 1 }
    local book =
        mz.book { count = 2, algorithm = "city", size = 9, data = { weights = weights }, seed = 1 }
    assert(book:maze(1):fingerprint() ~= plain:maze(1):fingerprint())
    test.equal(book:maze(2).data.weights[3], 3)

    book:save(test.path "data.json")
    test.equal(mz.load_book(test.path "data.json"):maze(2).data.weights[3], 3)

    local star = mz.grid { shape = "star", size = 15 }
    book = mz.book { count = 3, grid = { star, "hex" }, seed = 1 }
    book:generate { count = 1, grid = star, difficulty = 2 }
    book:reroll(1)
    book:save(test.path "grids.json")
    local again = mz.load_book(test.path "grids.json")
    for number, is_star in ipairs { true, false, true, true } do
        test.equal(again:maze(number):cell_count() == star:cell_count(), is_star)
        test.equal(again:maze(number):fingerprint(), book:maze(number):fingerprint())
    end
    test.near(again:maze(4):metrics().exact_level, 2, 0.02)
end)

test.case("a bare graph is refused as it is added", function()
    local graph = mz.grid { nodes = 3, edges = { { 1, 2 }, { 2, 3 } } }
    test.raises(function()
        mz.book():add(mz.maze { grid = graph })
    end, "puzzle 1", "bare graph")
    test.raises(function()
        mz.book { count = 1, grid = graph }
    end, "bare graph")
end)

test.case("write_book refuses to make a book for no file", function()
    test.raises(function()
        mz.write_book {}
    end, "name a file to write")
end)
