-- Covers, and the puzzles that they, the title page and the chapter openers show.
local books = require "books"
local inks = require "mazefolio.book.cover.inks"
local mz = require "mazefolio"
local test = require "test"

local function count(set)
    local total = 0
    for _ in pairs(set) do
        total = total + 1
    end
    return total
end

-- The mazes that saving draws, in order. Each has its `page`, its `box`, its `cell` size, its
-- `drawing` and, if it is one of the book's, its puzzle's `number`.
local function drawn(book, save)
    local numbers, list = {}, {}
    for number = 1, #book.puzzles do
        numbers[book:maze(number):fingerprint()] = number
    end
    local drawings = require "mazefolio.draw.maze"
    local place = drawings.place
    drawings.place = function(page, maze, box, given)
        local used, facts = place(page, maze, box, given)
        local group = page.groups and page.groups.group or {}
        list[#list + 1] = {
            number = numbers[maze:fingerprint()],
            maze = maze,
            page = page.number,
            box = group.clip or used,
            pattern = group.clip and group.clip[3] >= page.width,
            detail = group.clip ~= nil,
            cell = facts.cell_size,
            drawing = given,
        }
        return used, facts
    end
    local ok, problem = pcall(save)
    drawings.place = place
    assert(ok, problem)
    return list
end

-- The mazes on the front and on the back of a book's cover, less the pattern behind them.
local function on_cover(book)
    local front, back = {}, {}
    local list = drawn(book, function()
        book:save_cover(test.path "cover.pdf")
    end)
    for _, entry in ipairs(list) do
        if not entry.pattern then
            table.insert(entry.box[1] > book.recipe.trim[1] and front or back, entry)
        end
    end
    return front, back
end

local function mixed(given)
    given.seed = 1
    local book = mz.book(given)
    book:chapter "Plain"
    book:generate { count = 8, size = 10, solution = true }
    book:chapter "Others"
    book:generate { count = 2, grid = "polar", size = 6 }
    book:generate { count = 2, grid = "hex", size = 8, style = "rounded" }
    book:generate { count = 2, shape = "heart", size = 16 }
    book:chapter "None"
    return book
end

test.case("a cover shows the book's puzzles unsolved, and its samples differ", function()
    for theme, wanted in pairs { classic = 1, children = 3, minimal = 1, ["large-print"] = 1 } do
        local front, back = on_cover(mixed { theme = theme })
        test.equal({ #front, #back }, { wanted, 3 }, theme)
        local kinds, numbers = {}, {}
        for _, entry in ipairs(back) do
            kinds[tostring(entry.maze.recipe.grid) .. tostring(entry.maze.recipe.shape)] = true
        end
        for _, entry in ipairs(table.move(back, 1, 3, #front + 1, front)) do
            numbers[assert(entry.number, "a maze that is not in the book")] = true
            test.equal({ entry.drawing.solution, entry.detail }, { false, false }, theme)
            test.equal(entry.drawing.style, entry.maze.recipe.grid == "hex" and "rounded" or nil)
        end
        test.equal({ count(kinds), count(numbers) }, { 3, wanted + 3 }, theme)
    end
end)

test.case("the medallion takes a round puzzle, or a whole rectangle if there is none", function()
    test.equal(on_cover(mixed {})[1].maze.recipe.grid, "polar")
    local front = on_cover(mz.book { count = 3, size = "12x16", seed = 1 })
    assert(front[#front].number and not front[#front].detail)
end)

test.case("the medallion is engraved with another puzzle, and never with a drawing", function()
    local fish = os.getenv "MAZEFOLIO_SOURCE" .. "/scripts/examples/fish.svg"
    local plain, pictured = { size = 12 }, { drawing = fish, size = 24 }
    local function details(...)
        local book, numbers = mz.book { seed = 1 }, {}
        for seed, given in ipairs { ... } do
            given.seed = seed
            book:add(mz.maze(given))
        end
        for _, entry in ipairs((on_cover(book))) do
            numbers[#numbers + 1] = entry.detail and entry.number or nil
        end
        return numbers
    end
    test.equal(details(plain), {})
    test.equal(details(pictured, pictured), {})
    test.equal(details(plain, pictured, pictured), { 1 })
end)

test.case("a scene's puzzle shows its ends, with a picture only in its middle", function()
    local round = on_cover(mz.book { theme = "kids", count = 1, grid = "polar", seed = 1 })[1]
    test.equal({ round.drawing.markers, round.drawing.start_art }, { "arrows" })
    assert(round.drawing.goal_art)
    local square = on_cover(mz.book { theme = "kids", count = 1, seed = 1 })[1].drawing
    test.equal({ square.markers, square.start_art, square.goal_art }, { "arrows" })
end)

-- For each run of words on a cover, the contrast between its darkest and its lightest pixel.
local function contrasts_of_words(path)
    local width, pixels = test.succeeds({ "pdftoppm", "-r", 144, path })
        :match "^P6%s(%d+)%s%d+%s255%s(.*)$"
    local found = {}
    local boxes = test.succeeds { "pdftotext", "-bbox", path, "-" }
    local pattern = 'xMin="(%d+)%S* yMin="(%d+)%S* xMax="(%d+)%S* yMax="(%d+)[^>]*>(%w%w%w+)<'
    for left, top, right, bottom, word in boxes:gmatch(pattern) do
        local colors, least, most = {}, 21, 1
        for y = 2 * tonumber(top) + 2, 2 * tonumber(bottom) - 2 do
            for x = 2 * tonumber(left), 2 * tonumber(right) do
                local at = 3 * (y * tonumber(width) + x) + 1
                colors[pixels:sub(at, at + 2)] = true
            end
        end
        for color in pairs(colors) do
            local ratio = inks.contrast(("#%02x%02x%02x"):format(color:byte(1, 3)), "#000000")
            least, most = math.min(least, ratio), math.max(most, ratio)
        end
        found[#found + 1] = { word = word, ratio = most / least }
    end
    return found
end

test.case("walls and words stand out in every layout, with the colours of every theme", function()
    test.near(inks.contrast("#767676", "#ffffff"), 4.54, 0.01)
    for theme in ("classic minimal large-print children preschool kids"):gmatch "%S+" do
        for layout in ("medallion poster cards scene"):gmatch "%S+" do
            local own, what = { like = theme, cover = { layout = layout } }, theme .. " " .. layout
            local book = mz.book { theme = own, count = 3, size = 8, author = "Hedge", seed = 1 }
            local front, back = on_cover(book)
            for _, entry in ipairs(table.move(back, 1, #back, #front + 1, front)) do
                local ratio = inks.contrast(entry.drawing.wall_color, entry.drawing.background)
                assert(entry.detail or ratio >= 3, ("%s: walls of %.1f"):format(what, ratio))
            end
            local words = contrasts_of_words(test.path "cover.pdf")
            assert(#words > 15, what)
            for _, each in ipairs(words) do
                assert(each.ratio >= 2.9, ("%s: %s of %.1f"):format(what, each.word, each.ratio))
            end
        end
    end
end)

test.case("the title page and a chapter's opener show puzzles of their own", function()
    local book, first = mixed {}, {}
    local list = drawn(book, function()
        book:save(test.path "book.pdf")
    end)
    for _, entry in ipairs(list) do
        first[entry.page] = first[entry.page] or entry
    end
    local shown = {}
    for _, page in ipairs(book:pages()) do
        if page.kind == "title" or page.kind == "chapter" then
            shown[#shown + 1] = assert(first[page.number], "a page with no maze")
            assert(not shown[#shown].drawing.solution)
        elseif page.kind == "answers-title" then
            test.equal(first[page.number].number, nil, "the solved maze")
        end
    end
    assert(shown[1].number and shown[2].number <= 8 and shown[3].number > 8)
    test.equal(shown[4].number, nil, "the chapter with no puzzles")
end)

test.case("puzzles that are too fine are shown as details", function()
    local book = mz.book { count = 3, size = "110x140", seed = 1, omit = "answers" }
    local front, back = on_cover(book)
    local title = drawn(book, function()
        book:save(test.path "title.pdf", { page = 1 })
    end)
    for _, entry in ipairs { front[1], title[1], back[1], back[2], back[3] } do
        assert(entry.number and entry.detail and entry.cell >= 7)
    end
    local left, top, right, bottom = books.ink(test.path "title.pdf", 1, { 0, 310, 612, 480 })
    assert(right - left < 400 and bottom - top < 400, "the detail is clipped")
    test.equal(books.ink(test.path "title.pdf", 1, { left, top, 30, 30 }), nil, "it is round")
end)

test.case("a detail is taken where an outline has cells, and not in its hole", function()
    local book = mz.book { count = 1, shape = "ring", size = 160, seed = 1, omit = "answers" }
    book:save(test.path "ring.pdf", { page = 1 })
    local left, top, right, bottom = books.ink(test.path "ring.pdf", 1, { 0, 310, 612, 480 })
    local middle = { (left + right) / 2 - 20, (top + bottom) / 2 - 20, 40, 40 }
    assert(books.ink(test.path "ring.pdf", 1, middle))
end)

test.case("a book with no puzzles has mazes for show", function()
    for _, theme in ipairs { "classic", "children", "minimal" } do
        local book = mz.book { theme = theme }
        book:chapter "Notes"
        local front, back = on_cover(book)
        assert(front[1] and not back[1], theme)
        book:save(test.path "empty.pdf", { page = 1 })
        assert(books.ink(test.path "empty.pdf", 1, { 0, 400, 612, 150 }), theme)
    end
end)

test.case("the author's name is not under the line for the owner's", function()
    local book = mz.book { count = 1, theme = "children", author = "Ada", publisher = "Hedge" }
    book:save(test.path "plate.pdf", { page = 1 })
    test.contains(books.texts(test.path "plate.pdf")[1], "Ada Hedge This book belongs to")
end)

test.case("a hardcover is drawn at its size, with its hinges free of text", function()
    local given = { count = 80, size = 5, seed = 1, printer = "kdp", trim = "6x9" }
    given.hardcover, given.title = true, "WWWWWWWWWWWWWWWWWWWW"
    local book, path, safe = mz.book(given), test.path "boards.pdf", {}
    local function note(name)
        return function(_, panel)
            safe[name] = panel.safe
        end
    end
    book:save_cover(path, { front = note "front", back = note "back" })
    local plan = mz.printers.find("kdp", { hardcover = true }):cover("6x9", #book:pages())
    local width, height = books.size(path)
    test.near(width, plan.width + 2 * plan.bleed, 0.01)
    test.near(height / 72, 10.417, 0.001)
    assert(safe.front[1] > plan.front[1] + plan.hinge)
    assert(safe.back[1] + safe.back[3] < plan.spine[1] - plan.hinge)
    for _, case in ipairs { { plan.front[1] + 12, "hinge" }, { 2, "margins" } } do
        test.raises(function()
            book:save_cover(path, {
                front = function(page)
                    page:text("i", { case[1], 300, 10, 20 })
                end,
            })
        end, case[2])
    end
    given.count = 10
    test.raises(function()
        mz.book(given):close()
    end, "(hardcover) binds no fewer than 76")
    test.raises(function()
        mz.book { hardcover = true }
    end, "no rules for hardcovers are on record for a desk printer")
end)

test.case("free pages follow the rules for hardcovers if asked", function()
    local pages = mz.pages { printer = "kdp", hardcover = true, paper = "5x8" }
    test.raises(function()
        pages:page():save(test.path "free.pdf")
    end, "(hardcover) does not print 5 x 8")
end)

test.case("KDP's limits on standard colour and on binding on the right", function()
    local function colored(trim, direction)
        local given = { printer = "kdp", color = true, stock = "standard-color" }
        given.trim, given.direction = trim, direction
        return mz.book(given)
    end
    colored("6x9", "ltr")
    test.raises(function()
        colored("a4", "ltr")
    end, "does not offer standard-color at 8.268 x 11.69 in")
    test.raises(function()
        colored("6x9", "rtl")
    end, "bound on the right")
    for direction, notes in pairs { ltr = 0, rtl = 1 } do
        local book = mz.book { count = 24, size = 5, printer = "kdp", direction = direction }
        local told = table.concat((test.notes(book.save, book, test.path "bound.pdf")))
        test.equal(select(2, told:gsub("Hebrew, Yiddish or Japanese", "")), notes)
    end
    local given = { printer = "kdp", color = true, stock = "standard-color", binding = "right" }
    test.contains(tostring(mz.check(test.path "bound.pdf", given)), "bound on the right")
end)

test.case("the back has its words and samples clear of Lulu's barcode at every trim", function()
    for _, trim in ipairs(mz.printers.find("lulu").rules.trims) do
        for _, direction in ipairs { "ltr", "rtl" } do
            local given = { count = 30, size = 5, seed = 1, printer = "lulu", theme = "minimal" }
            given.trim, given.direction, given.publisher = trim.size, direction, "Hedgerow Press"
            local on_right, on_left = on_cover(mz.book(given))
            local samples = direction == "rtl" and on_right or on_left
            local barcode = mz.printers.find("lulu"):cover(trim.size, 40).barcode
            test.equal(#samples, 3, trim.size)
            assert(samples[1].box[2] + samples[1].box[4] < barcode[2], trim.size)
            test.contains(books.texts(test.path "cover.pdf")[1], "Hedgerow")
        end
    end
end)

test.case("a saved hardcover passes the check for one, and not that for a paperback", function()
    local book =
        mz.book { count = 80, size = 5, seed = 1, printer = "kdp", trim = "6x9", hardcover = true }
    local path = test.path "checked.pdf"
    book:save_cover(path)
    local given = { printer = "kdp", cover = true, trim = "6x9", pages = #book:pages() }
    test.equal(mz.check(path, given).faults[1].rule, "size")
    given.hardcover = true
    test.equal(mz.check(path, given).faults, {})
end)
