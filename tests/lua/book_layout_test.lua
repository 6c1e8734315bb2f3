-- How a book lays out its puzzles and answers: the rhythm of the answers, weights and wide shapes.
local books = require "books"
local json = require "mazefolio.util.json"
local legibility = require "mazefolio.book.legibility"
local mz = require "mazefolio"
local options = require "mazefolio.util.options"
local test = require "test"

local BARE = "title,copyright,contents,how-to-play,answers-title"
local MM = 72 / 25.4

local function new_book(given)
    return mz.book(options.merge({ seed = 1, omit = BARE }, given))
end

local function of_sizes(sizes, given)
    local book = new_book(given)
    for seed, size in ipairs(sizes) do
        book:add(mz.maze { size = size, seed = seed })
    end
    return book
end

-- For each page of a kind, its mazes as they are drawn: `number`, `box`, `cell` and `wall`.
local function drawn(book, kind)
    book:close()
    local pages = {}
    for _, page in ipairs(book.plan.pages) do
        if page.kind == kind then
            local slots, mazes = book.plan:slots(page), { page = page.number }
            for index, puzzle in ipairs(page.puzzles) do
                local box, facts = legibility.measure(book.plan.style, puzzle, slots[index])
                mazes[index] = { number = puzzle.number, box = box }
                mazes[index].cell, mazes[index].wall = facts.cell_size, facts.wall_weight
            end
            pages[#pages + 1] = mazes
        end
    end
    return pages
end

local function counts(book)
    local list = {}
    for _, page in ipairs(book:pages()) do
        list[#list + 1] = page.kind == "answers" and #page.puzzles or nil
    end
    return list
end

-- The share of the height of a page's body that lies between the top and the foot of its mazes.
local function reach(book, page)
    local top, foot = math.huge, 0
    for _, maze in ipairs(page) do
        top, foot = math.min(top, maze.box[2]), math.max(foot, maze.box[2] + maze.box[4])
    end
    return (foot - top) / book.plan.body[4]
end

local function check_rhythm(book, what)
    local number, most = 0, 9
    for _, page in ipairs(drawn(book, "answers")) do
        assert(#page <= most, what .. ": the count rises")
        assert(reach(book, page) > 0.55, what .. ": a page is half empty")
        most = #page
        for _, maze in ipairs(page) do
            number = number + 1
            test.equal(maze.number, number, what)
            assert(#page == 1 or maze.cell >= 4.2, what .. ": an answer is too fine")
        end
    end
    test.equal(number, #book.puzzles, what)
end

local rising =
    new_book { count = 120, difficulty = "3-9", grid = "square,hex,polar", printer = "kdp" }

test.case("the answers of a rising book fall in steps, on few pages", function()
    check_rhythm(rising, "rising")
    local list = counts(rising)
    test.equal(list[1], 9)
    assert(#list <= 34, #list)
end)

test.case("answers keep their rhythm in any order, of any kind and on any trim", function()
    for _, trim in ipairs { "8.5x11", "6x9", "5x8", "11x8.5" } do
        local book = of_sizes({ 6, 8, 30, 7, 9, 10, "20x28", 44, 5, 12, 11 }, { trim = trim })
        book:chapter "Again"
        book:generate { count = 3, rule = "keys,jump,none", difficulty = 3 }
        book:generate { count = 2, size = "6x6x3" }
        check_rhythm(book, trim)
    end
end)

test.case("a remainder moves the falls, and the last page is filled", function()
    for total, wanted in pairs { [3] = { 3 }, [7] = { 7 }, [10] = { 9, 1 }, [13] = { 9, 4 } } do
        local book = new_book { count = total, size = "9x11" }
        test.equal(counts(book), wanted)
        check_rhythm(book, total)
    end
    local sizes = { "30x36", "30x36", "30x36", "30x36", "30x36", "60x72", "30x36", "30x36" }
    test.equal(counts(of_sizes(sizes)), { 4, 2, 2 })
    sizes[7], sizes[8] = nil, nil
    sizes[4], sizes[6] = "60x72", "30x36"
    test.equal(counts(of_sizes(sizes)), { 2, 2, 2 })
end)

test.case("a weave, or a style with narrow passages, gets more room", function()
    local given = { count = 4, size = "42x50" }
    test.equal(counts(new_book(given)), { 4 })
    test.equal(counts(new_book(options.merge(given, { weave = 0.5, style = "lines" }))), { 2, 2 })
    test.equal(counts(new_book(options.merge(given, { style = "rounded" }))), { 2, 2 })
end)

test.case("a fixed count holds, and its last page is filled too", function()
    for total = 10, 17 do
        local book = new_book { count = total, size = "9x11", answers_per_page = 9 }
        test.equal(counts(book), { 9, total - 9 })
        assert(reach(book, drawn(book, "answers")[2]) > 0.8, total)
    end
end)

test.case("two to a page are much larger than four, unless they are held upright", function()
    local function cell(given)
        given = options.merge({ count = 4, size = "20x24" }, given)
        local maze = drawn(new_book(given), "answers")[1][1]
        return maze.cell, maze.box[3] > maze.box[4]
    end
    local four, two, turned = cell { answers_per_page = 4 }, cell { answers_per_page = 2 }
    assert(two > 1.3 * four and turned)
    test.equal(select(2, cell { answers_per_page = 2, rotate = 0 }), false)
    local round = { grid = "polar", size = 12, answers_per_page = 4 }
    assert(cell(options.merge(round, { answers_per_page = 2 })) > 1.2 * cell(round))
end)

test.case("a bent arrow follows the page number of an answer that is turned", function()
    for _, case in ipairs { { "20x24", true }, { "20x20", false } } do
        local path = test.path "turned.pdf"
        of_sizes({ case[1], case[1] }):save(path)
        local marked
        for _, word in ipairs(books.words(path, 3)) do
            if word.text == "page" and marked == nil then
                local box = { word.right + 10, word.top, 20, word.bottom - word.top - 1 }
                marked = books.ink(path, 3, box) ~= nil
            end
        end
        test.equal(marked, case[2], case[1])
    end
end)

test.case("the line of a rule's small answer is heavier than in a single maze", function()
    local function black(given)
        local book = new_book(options.merge({ solution_color = "black" }, given))
        book:generate { count = 4, rule = "entrances", size = "30x36" }
        book:save(test.path "ruled.pdf")
        local cell = drawn(book, "answers")[1][1].cell
        local pixels = test.succeeds { "pdftoppm", "-gray", "-f", 5, "-l", 5, "ruled.pdf" }
        return select(2, pixels:gsub("%z", "")), cell
    end
    local usual, cell = black {}
    assert(usual > 1.15 * black { solution_weight = 0.15 * cell })
end)

test.case("answers thin out for their labels, but not for an endless title", function()
    local book = new_book { trim = "5x8", min_type = "16pt" }
    for seed = 1, 4 do
        book:add(mz.maze { size = "4x4x6", seed = seed })
    end
    assert(counts(book)[1] < 4)
    book = new_book()
    for seed = 1, 4 do
        book:add(mz.maze { size = 8, seed = seed }, { title = ("On and on "):rep(60) })
    end
    test.equal(counts(book), { 4 })
end)

test.case("answers spread out in a book that would be too thin to bind", function()
    test.equal(counts(mz.book { count = 14, size = 6, seed = 1 })[1], 9)
    local book = mz.book { count = 14, size = 6, seed = 1, printer = "kdp" }
    test.equal(#book:pages(), 24)
    assert(counts(book)[1] <= 6)
end)

local LARGE = { theme = "large-print", min_type = "16pt", min_corridor = "6mm" }

test.case("large answers keep three fifths of the least corridor, and a heavier line", function()
    for _, trim in ipairs { "8.5x11", "6x9", "5x8" } do
        local size = trim == "8.5x11" and "23x26" or trim == "6x9" and "15x21" or "12x17"
        local book = new_book(options.merge(LARGE, { count = 6, size = size, trim = trim }))
        for _, page in ipairs(drawn(book, "answers")) do
            for _, maze in ipairs(page) do
                assert(maze.cell - maze.wall >= 0.56 * 6 * MM and maze.wall >= 1.5, trim)
            end
        end
        assert(drawn(book, "puzzles")[1][1].wall >= 2.99, trim)
    end
    local function black(given)
        local path, usual = test.path "line.pdf", { count = 1, size = "20x24", printer = "home" }
        new_book(options.merge(usual, { solution_color = "black" }, given)):save(path)
        return select(2, books.pixels(path, 3):gsub("%z", ""))
    end
    assert(black { min_corridor = "6mm" } > 1.15 * black {})
end)

test.case("large print has heavy walls in every style and grid", function()
    local book = new_book { theme = "large-print" }
    for _, style in ipairs { "lines", "corridors", "rounded", "blocks" } do
        book:generate { count = 3, grid = "square,hex,polar", difficulty = 4, style = style }
    end
    for index, page in ipairs(drawn(book, "puzzles")) do
        assert(page[1].wall > (index > 9 and 0.2 * page[1].cell or 2.4), index)
    end
end)

test.case("large headings are whole, and no word touches another or a maze", function()
    local title, path = "The Long and Winding Road", test.path "large.pdf"
    for _, case in ipairs {
        { "8.5x11", 4, 9, "large-print" },
        { "6x9", 4, 6, "classic" },
        { "6x9", 2, 4, "children" },
        { "5x8", 1, 4, "large-print" },
        { "5x8", 2, 2, "minimal" },
    } do
        local given = { trim = case[1], per_page = case[2], answers_per_page = case[3] }
        local book = new_book(options.merge(given, { theme = case[4], min_type = "16pt" }))
        for seed = 1, 4 do
            book:add(
                mz.maze { size = 5, seed = seed },
                { title = seed < 3 and title or nil, level = 10 }
            )
        end
        book:save(path)
        local what, text = table.concat(case, " "), table.concat(books.texts(path), " ")
        assert(not text:find "…", what)
        test.equal(select(2, text:gsub("Road", "")), 4, what)
        for _, kind in ipairs { "puzzles", "answers" } do
            for _, page in ipairs(drawn(book, kind)) do
                local boxes = {}
                for index, maze in ipairs(page) do
                    boxes[index] = maze.box
                end
                for _, word in ipairs(books.words(path, page.page)) do
                    -- A word's box has the font's leading above and below its letters.
                    local spare = 0.2 * (word.bottom - word.top)
                    local top, bottom = word.top + spare, word.bottom - spare
                    for _, box in
                        ipairs((word.text == "Start" or word.text == "Finish") and {} or boxes)
                    do
                        local apart = word.right <= box[1] or word.left >= box[1] + box[3]
                        assert(
                            apart or bottom <= box[2] or top >= box[2] + box[4],
                            what .. word.text
                        )
                    end
                    boxes[#boxes + 1] = { word.left, top, word.right - word.left, bottom - top }
                end
            end
        end
    end
end)

test.case("walls are of one weight on facing pages and among answers, and clog nothing", function()
    local pages = drawn(rising, "puzzles")
    for index, page in ipairs(pages) do
        local own, next = page[1], (pages[index + 1] or page)[1]
        assert(math.max(own.wall / next.wall, next.wall / own.wall) < 1.2, index)
        assert(own.wall < 0.161 * own.cell, index)
    end
    assert(pages[1][1].wall > 1.3 * pages[#pages][1].wall)
    for _, page in ipairs(drawn(rising, "answers")) do
        for _, maze in ipairs(page) do
            test.near(maze.wall / page[1].wall, 1, 0.26, maze.number)
            assert(maze.cell < 7 or page[1].cell < 7 or math.abs(maze.wall - page[1].wall) < 1e-6)
        end
    end
end)

test.case("a wall's weight is the puzzle's own, or that which is asked for", function()
    local function wall(sizes, given)
        return drawn(of_sizes(sizes, given), "puzzles")[1][1].wall
    end
    test.equal(wall { 12, 5, 6 }, wall { 12, 60 })
    test.near(wall({ 60 }, { wall_weight = 4 }), 4, 1e-9)
    test.near(wall({ 6 }, { theme = { maze = { wall_weight = 0.6 } } }), 0.6, 1e-9)
    local book = of_sizes({ 6 }, { theme = { answer = { wall_weight = 2.5 } } })
    test.near(drawn(book, "answers")[1][1].wall, 2.5, 1e-9)
end)

local function is_upright(maze)
    return maze.box[4] > maze.box[3]
end

test.case("a wide puzzle is turned with its answer, and the manifest follows", function()
    local book = new_book { answers_per_page = 4 }
    book:add(mz.maze { grid = "polar", arc = 180, size = 12, seed = 1 })
    book:add(mz.maze { size = "60x15", seed = 1 })
    book:add(mz.maze { size = "30x20", seed = 1 })
    book:add(mz.maze { size = "21x20", seed = 1 })
    book:save(test.path "wide.pdf")
    book:save(test.path "wide.json")
    for number, puzzle in ipairs(json.read(test.path "wide.json").puzzles) do
        for page, box in pairs {
            [puzzle.page] = puzzle.box,
            [puzzle.answer_page] = puzzle.answer_box,
        } do
            test.equal(box[4] > 1.2 * box[3], number < 4, number)
            local left, top, right, bottom = books.ink(
                test.path "wide.pdf",
                page,
                { box[1] - 3, box[2] - 3, box[3] + 6, box[4] + 6 }
            )
            test.near(right - left, box[3], 5, number)
            test.near(bottom - top, box[4], 5, number)
        end
        test.equal(puzzle.drawing, nil, "a reprint on another trim decides afresh")
    end
    for _, word in ipairs(books.words(test.path "wide.pdf", 1)) do
        assert(word.text ~= "Start" or word.right - word.left > word.bottom - word.top)
    end
end)

test.case("what has a right way up is not turned", function()
    local function wide(given)
        return mz.maze(options.merge({ size = "30x10", seed = 1 }, given))
    end
    local lettered, painted = wide(), wide()
    lettered:put(5, { text = "A" })
    painted.colors[5] = "gold"
    for index, case in ipairs {
        { wide(), { rotate = 0 } },
        { wide { rotate = 0 } },
        { wide(), { rotate = 180 } },
        { wide(), { tileset = "dungeon" } },
        { wide(), { instruction = "Go from left to right." } },
        { wide(), { overlay = function() end } },
        { wide { rule = "hazards", size = "18x6" } },
        { mz.maze { text = "MAZE", seed = 1 } },
        { lettered },
        { painted },
    } do
        local book = new_book()
        book:add(case[1], case[2])
        assert(not is_upright(drawn(book, "puzzles")[1][1]), index)
    end
    assert(is_upright(drawn(of_sizes { "30x10" }, "puzzles")[1][1]))
end)

test.case("two wide puzzles that stay unturned share a page, if neither shrinks", function()
    local function outline(sizes, given)
        return (
            books.outline(of_sizes(sizes, options.merge({ rotate = 0 }, given))):gsub(" [ab].*", "")
        )
    end
    test.equal(outline { "60x15", "40x12", "40x12", 9 }, "puzzles(1,2) puzzles(3) puzzles(4)")
    test.equal(outline { "60x15", "30x20" }, "puzzles(1) puzzles(2)")
    test.equal(outline({ "60x15", "40x12" }, { name_line = true }), "puzzles(1) puzzles(2)")
    local wordy = { trim = "5x8", min_type = "16pt", instruction = ("Mind the gap. "):rep(16) }
    test.equal(outline({ "20x4", "20x4" }, wordy), "puzzles(1) puzzles(2)")
    local book = of_sizes({ "60x15", "40x12" }, { rotate = 0 })
    local alone = drawn(of_sizes({ "60x15" }, { rotate = 0 }), "puzzles")[1][1]
    assert(drawn(book, "puzzles")[1][1].cell >= 0.995 * alone.cell)
    book:save(test.path "pair.pdf")
    test.equal(select(2, books.texts(test.path "pair.pdf")[1]:gsub("Answer on page 3", "")), 2)
end)
