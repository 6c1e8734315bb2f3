-- Books with a footer or a least size of type, and How to Play over several pages.
local books = require "books"
local mz = require "mazefolio"
local test = require "test"

local SHOP = "Hedgerow Press, Garden Path, hedgerow.example"

local function saved(book, name)
    book:save(test.path(name))
    return test.path(name)
end

local function mixed(given)
    given.seed, given.author, given.publisher = 1, "Ada Winding", "Hedgerow Press"
    local book = mz.book(given)
    book:chapter("Bridges and Floors", { text = ("Go over and under, up and down. "):rep(5) })
    book:generate { count = 1, size = 6, weave = 1 }
    book:generate { count = 1, size = "3x3x2" }
    book:generate { count = 1, size = 5, wrap = "cylinder" }
    book:chapter "Rules"
    book:generate { count = 3, rule = "jump,hazards:count=3,entrances", size = 5 }
    return book
end

local function overlap(a, b)
    return math.min(a.right, b.right) - math.max(a.left, b.left) > 0.5
        and math.min(a.bottom, b.bottom) - math.max(a.top, b.top) > 0.3 * (a.bottom - a.top)
end

local function check_apart(path, number)
    local words = books.words(path, number)
    for index, word in ipairs(words) do
        for other = index + 1, #words do
            assert(not overlap(word, words[other]), word.text .. " on page " .. number)
        end
    end
end

test.case("no type is smaller than the least, in any theme, inside or on the cover", function()
    mz.printers.add { name = "large", like = "home", type = 16, margin = 0 }
    for _, theme in ipairs { "classic", "children", "minimal", "large-print" } do
        for _, trim in ipairs { "8.5x11", "6x9", "5x8" } do
            local book = mixed { theme = theme, trim = trim, min_type = "16pt", isbn = "1" }
            local path = saved(book, "large.pdf")
            book:save_cover(test.path "cover.pdf")
            for _, file in ipairs { path, test.path "cover.pdf" } do
                test.equal(mz.check(file, { printer = "large" }).faults, {}, theme .. trim)
            end
            local texts, lessons = books.texts(path), ""
            for _, page in ipairs(book:pages()) do
                lessons = lessons .. (page.kind == "how-to-play" and texts[page.number] or "")
            end
            for _, part in ipairs { "Stuck?", "A maze", "Number Jumps", "Hazards", "Which Way" } do
                test.contains(lessons, part)
            end
            assert(not texts[3]:find "…", "the contents are cut short")
        end
    end
end)

test.case("steps that do not fit run on, in order and at a size that can be read", function()
    local book = mixed { trim = "5x8", theme = "children" }
    local path, pages = saved(book, "flow.pdf"), book:pages()
    local texts = books.texts(path)
    test.contains(texts[4], "Find the way in")
    test.contains(texts[5], "Stuck?")
    for _, page in ipairs(pages) do
        if page.kind == "answers-title" then
            test.contains(texts[5]:gsub("\u{A0}", " "), ("page %d."):format(page.number))
        end
    end
    check_apart(path, 4)
    check_apart(path, 5)
    local function height_of(file, number, text)
        for _, word in ipairs(books.words(file, number)) do
            if word.text == text then
                return word.bottom - word.top
            end
        end
    end
    assert(height_of(path, 5, "Stuck?") > 0.79 * height_of(path, 3, "Answers"))
end)

test.case("a level that has no room for its word keeps its number", function()
    local book =
        mz.book { trim = "5x8", min_type = 16, words = { level = "Schwierigkeitsgrad {level}" } }
    book:add(mz.maze { size = 5, seed = 1 }, { level = 7, title = "Hive" })
    local text = table.concat(books.texts(saved(book, "level.pdf")), " ")
    assert(text:find "7/10" or text:find "Schwierigkeitsgrad 7", text)
end)

test.case("a footer is whole on each page that is not blank, and touches nothing", function()
    for _, given in ipairs {
        { footer = "hedgerow.example" },
        { footer = SHOP, trim = "4.25x6.875", theme = "children" },
        { footer = SHOP, trim = "5x8", direction = "rtl" },
        { footer = SHOP, trim = "6x9", min_type = 16, theme = "large-print" },
    } do
        given.count, given.size, given.seed, given.chapters = 2, 5, 1, "One,Two"
        given.publisher, given.isbn = "Others", "1"
        local book, frames = mz.book(given), {}
        book:page(function(page)
            page:text("Last", page.box, { valign = "bottom", align = "center" })
        end, { place = "back", folio = false })
        local path = saved(book, "footer.pdf")
        local texts = books.texts(path)
        given.count, given.chapters, given.footer = nil, nil, nil
        local plain = mz.book(given)
        plain:chapter "One"
        for index, page in ipairs(plain:pages()) do
            frames[index % 2] = page.box
        end
        for number, page in ipairs(book:pages()) do
            test.equal(texts[number]:find "hedgerow%.example" ~= nil, page.kind ~= "blank")
            assert(page.kind == "blank" or texts[number]:find(book.recipe.footer, 1, true))
            check_apart(path, number)
            local left, _, right, bottom = books.ink(path, number)
            local x, y, width, height = table.unpack(frames[number % 2])
            assert(
                not left or left >= x - 2 and right <= x + width + 2 and bottom <= y + height + 2
            )
        end
    end
end)

test.case("a footer changes no maze, and one that is too long is refused", function()
    local function book(footer)
        return mz.book { count = 2, seed = 1, trim = "5x8", footer = footer }
    end
    local long = book(SHOP:rep(2, " "))
    long:close()
    test.equal(long:maze(2):fingerprint(), book():maze(2):fingerprint())
    test.raises(function()
        book(SHOP:rep(6, " ")):close()
    end, "footer does not fit on 2 lines")
end)
