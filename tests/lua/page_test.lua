local mz = require "mazefolio"
local proof = require "proof"
local test = require "test"

local BLACK, WHITE, RED, BLUE = { 0, 0, 0 }, { 255, 255, 255 }, { 255, 0, 0 }, { 0, 0, 255 }

local function save(name, draw, given)
    return mz.pages({ paper = { 200, 100 } }):page(draw):save(test.path(name), given)[1]
end

local function refused(draw, ...)
    test.raises(function()
        save("refused.pdf", draw)
    end, ...)
    assert(not test.exists(test.path "refused.pdf"))
end

local function shapes(page)
    page:rectangle({ 10, 10, 40, 40 }, { fill = "#ff0000", radius = 15 })
    page:circle({ 80, 30 }, 20, { weight = 4 })
    page:polygon({ { 110, 10 }, { 150, 10 }, { 110, 50 } }, { fill = "#0000ff" })
    page:line({ { 10, 70 }, { 190, 70 } }, { weight = 4, dash = { 10, 10 } })
    page:group({ clip = { 160, 10, 20, 40 }, rotate = 90, around = { 170, 30 } }, function()
        page:path({ { "move", 100, 30 }, { "line", 170, 30 } }, { weight = 6 })
    end)
    page:text("Hello", { 10, 80, 100, 15 })
end

test.case("a group's clip has round corners if it is given a radius", function()
    local function draw(page)
        page:group({ clip = { 10, 10, 80, 80 }, radius = 1000 }, function()
            page:rectangle(page.sheet, { fill = "#ff0000" })
        end)
    end
    local image = proof.read(save("round.pdf", draw, { dpi = 72 }))
    test.equal({ image:at(50, 13), image:at(15, 15), image:at(95, 50) }, { RED, WHITE, WHITE })
end)

for _, format in ipairs { "pdf", "svg", "png" } do
    test.case("shapes land where they are put in " .. format, function()
        local image = proof.read(save("shapes." .. format, shapes, { dpi = 72 }))
        test.equal({ image.width, image.height }, { 200, 100 })
        local wanted = {
            { 30, 30, RED },
            { 11, 11, WHITE },
            { 80, 30, WHITE },
            { 99, 30, BLACK },
            { 115, 15, BLUE },
            { 145, 45, WHITE },
            { 15, 70, BLACK },
            { 25, 70, WHITE },
            { 170, 15, BLACK },
            { 170, 5, WHITE },
            { 170, 40, WHITE },
        }
        for _, probe in ipairs(wanted) do
            test.equal(image:at(probe[1], probe[2]), probe[3], probe[1] .. "," .. probe[2])
        end
    end)

    test.case("the same drawing gives the same bytes in " .. format, function()
        test.succeeds "convert -size 8x8 gradient: dot.png"
        local function draw(page)
            shapes(page)
            page:art(test.path "dot.png", { 0, 0, 9, 9 })
        end
        local first = test.read(save("a." .. format, draw))
        assert(first == test.read(save("b." .. format, draw)))
        assert(not first:find "CreationDate")
    end)
end

test.case("a PNG has its resolution, and only the channels that it needs", function()
    local function describe(draw, given)
        local path = save("kind.png", draw, given)
        return { string.unpack(">I4I4xB", test.read(path), 17) }, test.read(path)
    end
    local function black(page)
        page:circle({ 50, 50 }, 20)
    end
    local header, bytes = describe(black, { dpi = 144 })
    test.equal(header, { 400, 200, 0, 27 })
    test.equal(string.unpack(">I4", bytes, select(2, bytes:find "pHYs") + 1), 5669)
    test.equal(describe(shapes)[3], 2)
    test.equal(describe(black, { background = false })[3], 4)
    test.equal(describe(shapes, { background = false })[3], 6)
end)

test.case("several pages, with a title and bookmarks", function()
    local pages = mz.pages { paper = "letter", title = "Größe <&>", author = "The Makers" }
    pages
        :page(shapes, { bookmark = "Первый" })
        :page(shapes, { paper = "a4", landscape = true })
    local info = test.succeeds { "pdfinfo", "-l", "2", pages:save(test.path "two.pdf")[1] }
    for _, part in ipairs { "Größe <&>", "The Makers", "612 x 792", "841.89 x 595.276" } do
        test.contains(info, part)
    end
    test.succeeds "qpdf --check two.pdf"
    test.contains(test.succeeds "qpdf --json --json-key=outlines two.pdf", "Первый")
    test.equal(pages:save(test.path "two.SVG"), { test.path "two-1.SVG", test.path "two-2.SVG" })
    test.equal(proof.read(pages:save(test.path "one.png", { page = 2, dpi = 36 })[1]).width, 421)
end)

test.case("bad values are stopped", function()
    for _, bad in ipairs { 0 / 0, math.huge, 1e9, "far" } do
        refused(function(page)
            page:line { { 0, 0 }, { bad, 0 } }
        end, "point 2")
        refused(function(page)
            page:path { { "move", bad, 0 } }
        end, "a number in a path")
        refused(function(page)
            page:rectangle { 0, 0, bad, 5 }
        end, "box")
    end
    refused(function(page)
        page:path { { "jump", 1, 2 } }
    end, "step 1")
    refused(function(page)
        page:path { { "curve", 1, 2 } }
    end, "6 numbers")
    refused(function(page)
        page:circle({ 1, 1 }, 1, { dash = { 0, 0 } })
    end, "dash")
    refused(function(page)
        page:circle({ 1, 1 }, 1, { fil = "red" })
    end, "fil", "fill")
    refused(function(page)
        page:maze("maze", page.box)
    end, "a maze")
    refused(function(page)
        page.text("words", page.box)
    end, "colon")
    test.raises(function()
        mz.pages({ title = "\255" }):page():save(test.path "x.pdf")
    end, "UTF-8")
    test.raises(function()
        mz.pages():save(test.path "x.pdf")
    end, "no pages")
    test.raises(function()
        save "x.jpg"
    end, ".pdf, .svg or .png")
    test.raises(function()
        mz.pages({ paper = { 14401, 100 } }):page():save(test.path "x.pdf")
    end, "14,400")
    test.raises(function()
        mz.pages():page():save(test.path "x.png", { dpi = 9000 })
    end, "past the limit")
end)

test.case("an error that is caught leaves the page fit to draw on", function()
    local path = save("caught.pdf", function(page)
        assert(not pcall(page.path, page, { { "move", 0, 0 }, { "line", 199, 99 }, { "jump" } }))
        assert(not pcall(page.group, page, { scale = 2 }, error))
        page:rectangle({ 10, 20, 30, 40 }, { fill = "black" })
    end)
    test.equal(proof.read(path):ink(), { 10, 20, 30, 40 })
end)

test.case("an error in a page leaves the old file, and names the script's line", function()
    local path = test.write("old.pdf", "old")
    test.raises(function()
        save("old.pdf", function(page)
            page:text("a", { 0, 0, 9, 9 }, { size = "big" })
        end)
    end, "page_test.lua:", "size")
    test.equal(test.read(path), "old")
end)

test.case("an error on a late page leaves the files of the early ones", function()
    local path = test.write("held-1.svg", "old")
    local function fail()
        error "not yet"
    end
    local job = { pages = { { width = 9, height = 9 }, { width = 9, height = 9, draw = fail } } }
    test.raises(function()
        require("mazefolio.draw.canvas").save(test.path "held.svg", job)
    end, "not yet")
    test.equal(test.read(path), "old")
end)

test.case("a page cannot be used after its function", function()
    local kept, canvas
    save("kept.png", function(page)
        kept, canvas = page, page.canvas
    end)
    collectgarbage()
    for _, method in ipairs {
        "text",
        "measure",
        "line",
        "polygon",
        "rectangle",
        "circle",
        "path",
        "art",
        "maze",
        "group",
    } do
        test.raises(function()
            kept[method](kept, {}, {})
        end, "finished")
    end
    test.raises(function()
        canvas:pop()
    end)
end)

test.case("a maze's background is painted under its cells, on pages and in books", function()
    local maze = mz.maze { shape = "circle", size = 5, seed = 1 }
    local function painted(style)
        local pages = mz.pages({ paper = { 200, 200 } }):page(function(page)
            page:rectangle(page.sheet, { fill = "#0000ff" })
            page:maze(maze, page.sheet, style)
        end)
        local image = proof.read(pages:save(test.path "floor.png", { dpi = 72 })[1])
        return { image:at(100, 100), image:at(5, 195) }
    end
    local blue = { 0, 0, 255 }
    test.equal(painted { background = "#ffff00", markers = "none" }, { { 255, 255, 0 }, blue })
    test.equal(painted { markers = "none" }, { blue, blue })

    local book = mz.book {
        count = 1,
        size = 5,
        background = "#ffff00",
        omit = "title,copyright,contents,how-to-play",
        seed = 1,
    }
    local image = proof.read(book:save(test.path "floor.pdf")[1])
    test.equal(image:at(image.width // 2, image.height // 2), { 255, 255, 0 })
    local body = book:pages()[1].box
    test.equal(image:at(math.ceil(body[1]) + 3, image.height // 2), { 255, 255, 0 }, "the panel")
end)
