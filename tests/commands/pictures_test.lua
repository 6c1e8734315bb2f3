-- mazefolio pictures, pictures by name in the other commands, and folders of art.
local books = require "books"
local library = require "mazefolio.util.picture_library"
local mz = require "mazefolio"
local test = require "test"

local function svg(body)
    return ('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">%s</svg>'):format(body)
end

local DISC = svg '<circle cx="200" cy="200" r="190"/>'
local THREAD = svg '<path d="M0 0L400 400" stroke="#000" stroke-width="2"/>'

local function folder(name, contents)
    test.succeeds { "mkdir", name }
    for file, bytes in pairs(contents) do
        test.write(name .. "/" .. file, bytes)
    end
    return name
end

test.case("pictures lists all, or those of some words", function()
    test.equal(select(2, test.mazefolio({ "pictures" }):gsub("\n", "")), #library.all())
    test.equal(
        test.mazefolio { "pictures", "ice", "cream" },
        "ice-cream       Food & Drink       🍨\nsoft-ice-cream  Food & Drink       🍦\n"
    )
    test.refuses({ "pictures", "girafe" }, 1, "did you mean 'giraffe'?")
end)

test.case("a contact sheet names each picture, on the paper that is asked for", function()
    test.mazefolio { "pictures", "animals", "-o", "sheet.pdf", "--paper", "letter" }
    local text = table.concat(books.texts "sheet.pdf", " ")
    for name in test.mazefolio({ "pictures", "animals" }):gmatch "(%S+)[^\n]*" do
        test.contains(text, " " .. name .. " ")
    end
    test.equal({ books.size "sheet.pdf" }, { 612, 792 })
    test.mazefolio { "pictures", "🐇", "-o", "sheet.pdf" }
    test.contains(books.texts("sheet.pdf")[1], "Pictures for “rabbit”")
    test.refuses({ "pictures", "cat", "-o", "sheet.gif" }, 2, ".pdf, .svg or .png")
    test.refuses({ "pictures", "cat", "-o", "sheet.pdf", "--paper", "2x2in" }, 2, "too small")
    test.refuses({ "pictures", "--paper", "letter" }, 2, "-o")
end)

test.case("a file comes before the name, and a saved maze does not open it", function()
    test.write("tiger", DISC)
    local function maze(...)
        return test.mazefolio { "maze", "--seed", "1", "--size", "12", "--format", "svg", ... }
    end
    assert(maze("--mask", "tiger", "-o", "-") == maze("--mask", "./tiger", "-o", "-"))
    assert(maze("--mask", "tiger", "-o", "-") ~= maze("--mask", "tiger:color", "-o", "-"))
    test.mazefolio { "maze", "--start-art", "tiger", "-o", "tiger.json" }
    local _, said = test.mazefolio { "maze", "--from", "tiger.json", "-o", "tiger.png" }
    test.contains(said, "'tiger' is not used")
    test.mazefolio { "book", "--count", "1", "--start-art", "tiger", "-o", "own.pdf" }
    assert(not books.texts("own.pdf")[2]:find "Noto")
end)

test.case("without the library all else works, and a name says how to get it", function()
    local build = test.quote(test.build)
    test.succeeds(("mkdir -p bare/share && cp -R %s/bin %s/lib bare"):format(build, build))
    test.succeeds(("cp -R %s/share/lua bare/share"):format(build))
    test.succeeds "bare/bin/mazefolio book --count 1 --theme children -o plain.pdf"
    for _, words in ipairs {
        "pictures",
        "maze --mask cat",
        "book --start-art cat -o no.pdf",
        "book --series preschool -o no.pdf",
        "book --series kids -o no.pdf",
    } do
        local result = test.run("bare/bin/mazefolio " .. words)
        test.equal(result.status, 1, words)
        test.contains(result.errors, "scripts/dev pictures")
    end
    test.mazefolio { "book", "--count", "1", "--mask", "cat", "-o", "cat.json" }
    test.succeeds "bare/bin/mazefolio book --from cat.json -o cat.pdf"
    test.contains(books.texts("cat.pdf")[2], "Noto Emoji")
end)

test.case("every file of a folder that cannot be used is named at once", function()
    local mixed = folder("mixed", {
        ["1.svg"] = DISC,
        ["2.png"] = "no picture",
        ["3.svg"] = svg "",
        ["4.svg"] = THREAD,
        ["5.txt"] = "..?\n",
    })
    local words = { "book", "--mask", mixed, "--size", "10", "-o", "mixed.pdf" }
    local said =
        test.refuses(words, 1, "4 files cannot be used", "2.png", "3.svg", "4.svg", "5.txt")
    assert(not said:find "1%.svg" and not test.exists(test.path "mixed.pdf"))
    test.mazefolio { "book", "--mask", mixed, "--count", "1", "-o", "mixed.pdf" }
end)

test.case("so are all that have no room for a maze, and other faults stay as they are", function()
    local thin = folder("thin", { ["a.svg"] = THREAD, ["b.svg"] = DISC, ["c.svg"] = THREAD })
    local words = { "book", "--mask", thin, "--size", "10", "-o", "thin.pdf" }
    test.refuses(words, 1, "puzzle 1: thin/a.svg is too fine", "puzzle 3: thin/c.svg is too fine")
    words = { "book", "--mask", thin, "--count", "2", "--shape", "star", "-o", "thin.pdf" }
    test.refuses(words, 2, "each give an outline")
end)

local RING = svg '<circle cx="200" cy="200" r="190" fill="none" stroke="#000" stroke-width="6"/>'

-- The title and the drawing of each puzzle of a book.
local function drawn(words)
    test.mazefolio { "book", "--seed", "1", "-o", "drawn.json", table.unpack(words) }
    local book, found = mz.load_book(test.path "drawn.json"), {}
    for number, puzzle in ipairs(book.puzzles) do
        found[number] = puzzle.title .. "=" .. book:maze(number).recipe.drawing
    end
    return table.concat(found, "; ")
end

test.case("a folder of drawings gives a puzzle for each, in order and titled", function()
    local art = folder("a,b", { ["10-big_ring.svg"] = RING, ["2 moon.svg"] = RING })
    local both = "Moon=a,b/2 moon.svg; Big Ring=a,b/10-big_ring.svg"
    test.equal(drawn { "--drawing", art }, both)
    test.equal(drawn { "--drawing", art, "--series", "kids", "--count", "4" }, both .. "; " .. both)
    test.succeeds "rm -r a,b"
    test.mazefolio { "book", "--from", "drawn.json", "-o", "drawn.pdf" }
    test.contains(table.concat(books.texts "drawn.pdf"), "Big Ring")
end)

test.case("a list of drawings is taken in turn, and the library's are credited", function()
    test.write("My Ring.svg", RING)
    test.equal(drawn { "--drawing", "🧸,My Ring.svg" }, "Teddy Bear=🧸; My Ring=My Ring.svg")
    test.mazefolio { "book", "--from", "drawn.json", "-o", "drawn.pdf" }
    test.contains(books.texts("drawn.pdf")[2], "Noto Emoji")
end)

test.case("every drawing that cannot be used is named at once", function()
    local art = folder("bad", { ["1.svg"] = THREAD, ["2.svg"] = RING, ["3.jpg"] = "none" })
    local words = { "book", "--drawing", art, "-o", "bad.pdf" }
    test.refuses(words, 1, "2 files cannot be used", "bad/1.svg has no room", "bad/3.jpg")
    test.refuses({ "book", "--drawing", "rabit,cat,dgo", "-o", "bad.pdf" }, 1, "'rabbit'", "'dog'")
    test.refuses({ "book", "--drawing", folder("none", {}), "-o", "bad.pdf" }, 2, "has no files")
end)

test.case("a series leaves its number puzzles out of one's own drawings", function()
    local art = folder("rings", { ["ring.svg"] = RING })
    drawn { "--drawing", art, "--series", "kids", "--count", "8" }
    local text = test.read(test.path "drawn.json")
    assert(text:find "collect" and not text:find "sequence")
end)
