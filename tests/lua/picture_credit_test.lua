-- A book credits the picture library if, and only if, it uses it.
local books = require "books"
local mz = require "mazefolio"
local options = require "mazefolio.util.options"
local test = require "test"

local CREDIT = "Pictures from Noto Emoji"

local function new(given)
    return mz.book(options.merge({ count = 2, size = 12, seed = 1 }, given))
end

local function is_credited(book)
    return books.texts(book:save(test.path "book.pdf")[1])[2]:find(CREDIT, 1, true) ~= nil
end

local function draw_dog(page)
    page:art("dog", page.box)
end

test.case("a book with no picture of the library has no credit, and is drawn once", function()
    local book, calls = new { theme = "children" }, 0
    book:page(function()
        calls = calls + 1
    end)
    test.equal({ is_credited(book), calls }, { false, 1 })
end)

for key, value in pairs {
    start_art = "dog",
    title_art = "dog",
    cover_art = "dog",
    mask = "red-heart",
    theme = { like = "children", pictures = { "dog", "bone" } },
} do
    test.case("a picture in " .. key .. " is credited, also in a reprint", function()
        local book = new { [key] = value }
        assert(is_credited(book))
        book:save(test.path "book.json")
        assert(not test.read(test.path "book.json"):find("share/mazefolio", 1, true))
        assert(is_credited(mz.load_book(test.path "book.json")))
    end)
end

test.case("an item, a chapter's art and a script's last page are credited", function()
    local maze, with_item, with_chapter, with_page =
        mz.maze { size = 5, seed = 2 }, new(), new(), new()
    maze:put(3, { art = "dog" })
    with_item:add(maze)
    with_chapter:chapter("Dogs", { art = "dog" })
    with_chapter:generate { count = 1 }
    with_page:page(draw_dog, { place = "back" })
    assert(is_credited(with_item) and is_credited(with_chapter) and is_credited(with_page))
end)

test.case("the copyright page has the credit when it is saved alone, or as a picture", function()
    local given = { count = 2, size = 12, seed = 1, start_art = "dog", dpi = 40 }
    mz.book(given):save(test.path "alone.pdf", { page = 2 })
    test.contains(books.texts(test.path "alone.pdf")[1], CREDIT)
    mz.write_book(test.path "each.png", given)
    mz.book(given):save(test.path "alone.png", { page = 2 })
    assert(test.read(test.path "each-2.png") == test.read(test.path "alone.png"))
    test.equal(test.succeeds "find . -name '*.part'", "")
end)

test.case("a script's cover is credited, or a note says to save the book again", function()
    local book = new()
    assert(not is_credited(book))
    local notes = test.notes(book.save_cover, book, test.path "cover.pdf", { front = draw_dog })
    test.contains(table.concat(notes), "save it again")
    assert(is_credited(book))
end)

test.case("the credit is translated, and is told of if it has no page", function()
    local german = test.source .. "/scripts/examples/german.txt"
    local path = new({ start_art = "dog", words = german }):save(test.path "buch.pdf")[1]
    test.contains(books.texts(path)[2], "Bilder aus Noto Emoji")
    local book = new { start_art = "dog", omit = "copyright" }
    test.contains(
        table.concat((test.notes(book.save, book, path))),
        "lacks this credit: " .. CREDIT
    )
end)
