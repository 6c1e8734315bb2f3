-- Users' art and fonts in books: what is drawn, and what is said when something cannot be.
local books = require "books"
local json = require "mazefolio.util.json"
local pictures = require "pictures"
local proof = require "proof"
local test = require "test"

local function book(...)
    return select(
        2,
        test.mazefolio { "book", "--count", 20, "--size", 8, "--seed", 1, "-o", "b.pdf", ... }
    )
end

local function unpacked()
    return test.succeeds { "qpdf", "--qdf", "--object-streams=disable", "b.pdf", "-" }
end

test.case("no mitre limit in art brings a puzzle's walls to its page", function()
    local corner = '<path d="M10 10H150V210" fill="none" stroke="black" stroke-width="4" '
        .. 'stroke-linejoin="round" stroke-miterlimit="%d"/>'
    for _, printer in ipairs { "home", "kdp" } do
        local pages = {}
        for index, limit in ipairs { 4, 1000000000 } do
            book("--printer", printer, "--title-art", pictures.svg("a.svg", corner:format(limit)))
            pages[index] = books.pixels(test.path "b.pdf", 1)
        end
        assert(pages[1] == pages[2], printer)
    end
end)

test.case("thin lines in art are raised to the printer's least, and stay vectors", function()
    local art = pictures.svg(
        "fine.svg",
        [[<pattern id="p" width="10" height="10" patternUnits="userSpaceOnUse">
            <path d="M0 0L10 10" stroke="black" stroke-width="0.1"/></pattern>
        <rect x="80" y="10" width="70" height="70" fill="url(#p)"/>
        <rect x="5" y="120" width="150" height="0.1"/>
        <text x="10" y="200" font-size="2">small print</text>
        <circle transform="scale(2 1)" cx="20" cy="40" r="15" fill="none" stroke="black"
            stroke-width="0.05"/>]]
    )
    book(
        "--printer",
        "kdp",
        "--start-art",
        art,
        "--title-art",
        art,
        "--cover-art",
        art,
        "--cover",
        "c.pdf"
    )
    test.mazefolio { "check", "b.pdf", "--printer", "kdp" }
    assert(not unpacked():find "/Subtype /Image")
end)

test.case("a thick line in art keeps its weight beside a raised one", function()
    local lines = '<path d="M0 20H160" stroke="black" stroke-width="0.01"/>'
        .. '<path d="M0 100H160" stroke="black" stroke-width="20"/>'
    test.write(
        "lines.lua",
        ([[local pages = require("mazefolio").pages { paper = "6x9", printer = "kdp" }
        for _ = 1, 24 do
            pages:page(function(page) page:art(%q, { 100, 100, 160, 220 }) end)
        end
        pages:save "b.pdf"]]):format(pictures.svg("lines.svg", lines))
    )
    test.mazefolio { "run", "lines.lua" }
    local image, dark = proof.read(test.path "b.pdf", 1, 288), { 0, 0 }
    for y = 400, 1200 do
        local which = y < 600 and 1 or 2
        dark[which] = dark[which] + (255 - image:at(700, y)[1]) / 255 / 4
    end
    test.near(dark[1], 0.75, 0.26)
    test.near(dark[2], 20, 0.3)
end)

test.case("the empty page round a marker's picture is cropped", function()
    local function ink_of(name, art)
        local words = { "maze", "--size", 5, "--seed", 1, "--wall-color", "white", "--dpi", 72 }
        table.move({ "--start-art", art, "-o", name }, 1, 4, #words + 1, words)
        test.mazefolio(words)
        return proof.read(test.path(name)):ink()
    end
    local full = ink_of("full.png", pictures.svg("full.svg", '<rect width="160" height="160"/>'))
    local speck = '<rect x="20" y="30" width="30" height="30"/>'
    local files = { pictures.svg("small.svg", speck), pictures.raster("small.png", speck) }
    for _, art in ipairs(files) do
        test.near(ink_of("cropped.png", art)[3], full[3], 3, art)
    end
end)

test.case("the parts of an SVG that cannot be drawn are named, once", function()
    pictures.raster("near.png", pictures.ELL)
    local art = pictures.svg(
        "parts.svg",
        [[<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>
        <circle cx="60" cy="60" r="40" filter="url(#f)"/>
        <image href="gone.png" width="20" height="20"/><image href="near.png" width="9" height="9"/>
        <text y="150" style="font-family:'No Such Face', serif">Hello</text>
        <text y="190" font-family="No Other Face, Lato">Hello</text>]]
    )
    local notes = book("--title-art", art, "--cover-art", art, "--cover", "c.pdf")
    local counts = { gone = 1, near = 0, ["No Such"] = 1, ["No Other"] = 0, filters = 1 }
    for part, count in pairs(counts) do
        test.equal(select(2, notes:gsub(part, "")), count, notes)
    end
    assert(test.succeeds({ "pdfimages", "-list", "b.pdf" }):find "smask[^\n]*%s30[01]%s+30[01]%s")
    test.contains(select(2, test.mazefolio { "maze", "--mask", art, "-o", "a.svg" }), "gone.png")
end)

test.case("a refusal names the file, the cause and the remedy", function()
    test.succeeds "convert -size 200x100 gradient: coarse.png && convert coarse.png phone.heic"
    local words = { "book", "--count", 20, "--size", 5, "--printer", "kdp", "-o", "b.pdf" }
    table.move({ "--title-art", "coarse.png" }, 1, 2, #words + 1, words)
    local message = test.refuses(words, 1, "coarse.png has 200 x 100 pixels")
    test.succeeds { "convert", "coarse.png", "-resize", message:match "needs (%d+)", "coarse.png" }
    test.mazefolio(words)

    local bare = { "env", "GDK_PIXBUF_MODULE_FILE=" .. test.write("loaders", ""), test.program }
    table.move({ "maze", "--mask", "phone.heic" }, 1, 3, #bare + 1, bare)
    test.contains(test.run(bare).errors, "phone.heic is HEIC")
    test.contains(test.run(bare).errors, "heif-gdk-pixbuf")
    test.refuses({ "maze", "--mask", "b.pdf" }, 1, "b.pdf is PDF", "SVG or PNG")
    test.refuses({ "maze", "--text", "A", "--font", "Noto Sans CJK Nowhere" }, 1, "fonts-noto-cjk")
end)

test.case("signs in our own wording come from Lato when the font lacks them", function()
    local file = test.succeeds "fc-match -f '%{file}' 'Noto Sans Hebrew'"
    for _, font in ipairs { file, "Noto Sans Hebrew" } do
        test.write(
            "signs.lua",
            ([[require("mazefolio").pages():page(function(page)
                page:text("א © ב – “ג”", page.box, { font = %q })
            end):save "b.pdf"]]):format(font)
        )
        test.mazefolio { "run", "signs.lua" }
        local fonts = test.succeeds { "pdffonts", "b.pdf" }
        test.contains(fonts, "NotoSansHebrew")
        test.contains(fonts, "Lato-Regular")
        test.contains(books.texts(test.path "b.pdf")[1], "©")
    end
end)

test.case("a solver finds the answers, and leaves the puzzles alone", function()
    book("-o", "b.json")
    local first = json.read(test.path "b.json").puzzles[1]
    local function pages()
        local path = test.path "b.pdf"
        return { (books.pixels(path, first.page)), (books.pixels(path, first.answer_page)) }
    end
    local plain = pages()
    book("--solver", "astar")
    local solved = pages()
    assert(solved[1] == plain[1] and solved[2] == plain[2])
    book "--solution"
    assert(pages()[1] ~= plain[1])
end)

test.case("an answer shows on a dark background, even in black ink", function()
    book("--printer", "kdp", "--background", "black", "--wall-color", "white", "-o", "b.json")
    local first = json.read(test.path "b.json").puzzles[1]
    local image, box, counts =
        proof.read(test.path "b.pdf", first.answer_page), first.answer_box, {}
    for y = math.ceil(box[2]) + 20, math.floor(box[2] + box[4]) - 20 do
        for x = math.ceil(box[1]), math.floor(box[1] + box[3]) do
            counts[image:at(x, y)[1]] = (counts[image:at(x, y)[1]] or 0) + 1
        end
    end
    local BLACK, WALL, ANSWER = 0, 122, 255
    assert(counts[BLACK] > counts[WALL] and counts[WALL] > 500 and counts[ANSWER] > 500)
end)
