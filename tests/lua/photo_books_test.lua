-- Books of photographs: folders, sizes, answers, manifests and the printer's rules.
local books = require "books"
local mz = require "mazefolio"
local photos = require "photos"
local test = require "test"

local MM = 72 / 25.4

local function album(name)
    test.succeeds { "mkdir", name }
    photos.make(name .. "/1-the_sea.png", 120, 80, photos.scene)
    photos.make(name .. "/IMG_2041.jpg", 80, 120, photos.ramp)
    return test.path(name)
end

local ALBUM = album "album"

local function of_album(given)
    local book = mz.book { seed = 1, trim = "6x9in", printer = given.printer }
    given.printer, given.photo = nil, given.photo or ALBUM
    local notes = test.notes(book.generate, book, given)
    return book, notes
end

test.case("a folder gives a puzzle for each photograph, with a title if it has a name", function()
    local book, notes = of_album {}
    test.equal({ #book.puzzles, notes }, { 2, {} })
    test.equal({ book.puzzles[1].title, book.puzzles[2].title }, { "The Sea" })
    test.near(photos.likeness(book.puzzles[1].maze, photos.scene), 1, 0.01)
    test.near(photos.likeness(book.puzzles[2].maze, photos.ramp), 1, 0.01)
    for _, puzzle in ipairs(book.puzzles) do
        assert(puzzle.maze:cell_count() > 1500, "too few cells for a likeness")
    end
end)

test.case("a size that is too fine falls, and puzzles and answers keep their room", function()
    local sizes = {}
    local function overlay(_, view)
        sizes[#sizes + 1] = view.cell_size / MM
    end
    local book, notes = of_album { size = 300, overlay = overlay }
    test.contains(notes[1], "size falls from 300")
    book:save(test.path "fine.pdf")
    table.sort(sizes)
    assert(#sizes >= 4 and sizes[1] >= 1.87, table.concat(sizes, " "))
end)

test.case("a title page shows a whole photograph, and not a detail", function()
    local ramp = photos.make("band.png", 120, 90, function(x)
        return x > 0.8 and 1 or 0 -- a detail of the middle would miss it
    end)
    of_album({ photo = ramp, count = 1, size = 70, fit = "letter" }):save(test.path "title.pdf")
    local pixels, width, height = books.pixels(test.path "title.pdf", 1)
    local sides = { 0, 0 }
    for row = height // 2, height - 1 do
        for column = 1, width do
            local side = column <= width // 2 and 1 or 2
            sides[side] = sides[side] + 255 - pixels:byte(row * width + column)
        end
    end
    assert(sides[2] > 1.3 * sides[1], sides[2] / sides[1])
end)

test.case("every file that is no picture is named before any maze is made", function()
    local folder = album "mixed"
    test.write("mixed/notes.txt", "words")
    test.write("mixed/film.mov", "frames")
    test.raises(function()
        of_album { photo = folder }
    end, "2 files cannot be used", "notes.txt", "film.mov")
end)

test.case("a manifest is reprinted and revised with the photographs gone", function()
    local book = of_album { photo = album "gone", size = 24 }
    book:save(test.path "book.json")
    test.succeeds "rm -r gone"
    test.mazefolio {
        "book",
        "--from",
        "book.json",
        "--swap",
        "1,2",
        "-o",
        "again.json",
        "-o",
        "again.pdf",
    }
    local again = mz.load_book(test.path "again.json")
    test.equal(again.puzzles[2].maze.tones, book.puzzles[1].maze.tones)
    test.equal(#again.puzzles[1].maze.tones, 24 * 36)
    test.contains(table.concat(books.texts(test.path "again.pdf")), "The Sea")
end)

test.case("the interior and the cover pass the printer's rules", function()
    local program = test.quote(test.program) .. " "
    local words = "book --photo album --count 12 --size 30 --trim 6x9 --printer kdp --seed 1"
    test.succeeds(program .. words .. " -o kdp.pdf --cover cover.pdf")
    test.succeeds(program .. "check kdp.pdf --printer kdp --trim 6x9")
    local pages = #books.texts(test.path "kdp.pdf")
    test.succeeds(program .. "check cover.pdf --cover --printer kdp --trim 6x9 --pages " .. pages)
end)
