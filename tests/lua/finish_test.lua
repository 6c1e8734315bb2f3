-- The finishing pass, judged by qpdf and Poppler.
local mz = require "mazefolio"
local proof = require "proof"
local test = require "test"

local function plain(page)
    page:text(page.number, page.box, { color = "#0000ff" })
end

-- A book of 24 pages for KDP, of which `draw` makes the first.
local function book(draw, given)
    given = given or {}
    given.printer, given.paper, given.title = "kdp", "6x9in", "Unseen"
    local pages = mz.pages(given):page(draw, { bookmark = "Start" })
    for _ = 2, 24 do
        pages:page(plain)
    end
    return pages:save(test.path "book.pdf")[1]
end

local function unpacked(path)
    test.succeeds { "qpdf", "--check", path }
    return test.succeeds { "qpdf", "--qdf", "--object-streams=disable", path, "-" }
end

local function assert_absent(text, ...)
    for _, pattern in ipairs { ... } do
        assert(not text:find(pattern), "the file holds " .. pattern)
    end
end

local function svg(name, body)
    return test.write(
        name,
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">' .. body .. "</svg>"
    )
end

test.case("all ink becomes grey, and nothing forbidden is left", function()
    test.succeeds "convert -size 300x300 xc:red PNG24:red.png"
    local art = svg(
        "art.svg",
        [[
        <linearGradient id="g"><stop stop-color="red"/><stop offset=".5" stop-color="lime"/>
          <stop offset="1" stop-color="blue"/></linearGradient>
        <pattern id="p" width="2" height="2" patternUnits="userSpaceOnUse">
          <rect width="2" height="2" fill="red"/></pattern>
        <rect width="10" height="5" fill="url(#g)"/>
        <rect y="5" width="10" height="5" fill="url(#p)"/>]]
    )
    local function draw(page)
        page:rectangle({ 50, 50, 50, 50 }, { fill = "#ff0000" })
        page:rectangle({ 100, 50, 50, 50 }, { fill = "#f4f4f4" })
        page:art(test.path "red.png", { 50, 150, 72, 72 })
        page:art(art, { 50, 250, 100, 100 })
        page:text("(1 0 0 rg)", { 50, 400, 200, 20 })
    end
    local path = book(draw)
    local first = test.read(path)
    assert_absent(
        unpacked(path),
        "DeviceRGB",
        "%d rg%s",
        "%d RG%s",
        "/Transparency",
        "/Outlines",
        "/Info",
        "/SMask"
    )
    local image = proof.read(path)
    for _, probe in ipairs {
        { 75, 75, 76 },
        { 125, 75, 230 },
        { 80, 180, 76 },
        { 100, 270, 150 },
        { 110, 330, 76 },
    } do
        for _, channel in ipairs(image:at(probe[1], probe[2])) do
            test.near(channel, probe[3], 3, probe[1] .. "," .. probe[2])
        end
    end
    test.contains(test.succeeds { "pdftotext", path, "-" }, "(1 0 0 rg)")
    assert(first == test.read(book(draw)))
end)

test.case("translucent art is merged with what lies beneath it", function()
    test.succeeds "convert -size 150x300 xc:none 'xc:rgba(0,0,255,0.5)' +append PNG32:glass.png"
    local art = svg("glass.svg", '<rect x="5" width="5" height="10" fill="blue" opacity="0.5"/>')
    for _, file in ipairs { test.path "glass.png", art } do
        local path = book(function(page)
            page:rectangle({ 50, 50, 100, 50.5 }, { fill = "#ff0000" })
            page:art(file, { 64, 64, 72, 72 })
        end, { color = true, bleed = true })
        assert_absent(unpacked(path), "/SMask", "/Transparency", "/ca 0")
        local image = proof.read(path, 1, 288)
        local function expect(x, y, color)
            for index, channel in ipairs(image:at(x * 4 // 1 | 0, (y + 9) * 4 // 1 | 0)) do
                test.near(channel, color[index], 3, file .. x .. "," .. y)
            end
        end
        expect(80, 80, { 255, 0, 0 })
        expect(120, 80, { 128, 0, 128 })
        expect(120, 120, { 128, 128, 255 })
        -- What lies beneath keeps its sharp edge.
        expect(80, 99.75, { 255, 0, 0 })
        expect(80, 101, { 255, 255, 255 })
    end
end)

test.case("mazes look the same whether Cairo or the finishing pass writes their lines", function()
    local function draw(page)
        local rings = mz.maze { grid = "polar", size = 6, seed = 1 }
        page:maze(rings, { 40, 40, 200, 200 }, { solution = true })
        page:group(
            { clip = { 60, 280, 250, 200 }, rotate = 20, scale = 1.5, around = { 150, 350 } },
            function()
                page:maze(
                    mz.maze { size = 12, seed = 2 },
                    { 50, 250, 200, 200 },
                    { style = "corridors" }
                )
            end
        )
        page:rectangle({ 100, 100, 60, 300 }, { fill = "white", weight = 3 })
    end
    local function drawn(count)
        local pages = mz.pages { paper = "6x9in", bleed = count > 1 and 9 or nil }
        local path = pages:page(draw):save(test.path(count .. ".pdf"))[1]
        test.succeeds(
            ("pdftocairo -png -r 144 -singlefile -x %d -y %d -W 864 -H 1296 %d.pdf %d"):format(
                count > 1 and 18 or 0,
                count > 1 and 18 or 0,
                count,
                count
            )
        )
        return unpacked(path)
    end
    assert(not drawn(1):find "\nS Q")
    assert(drawn(2):find "\nS Q")
    test.equal(select(2, test.succeeds "compare -metric AE -fuzz 25% 1.png 2.png null:"), "0")
end)

test.case("a maze shows through translucent art that is laid over it", function()
    local clear = svg("clear.svg", '<rect width="10" height="10" fill="white" opacity="0.01"/>')
    local function drawn(veiled)
        local path = book(function(page)
            page:maze(mz.maze { size = 8, seed = 1 }, { 50, 50, 200, 200 })
            page:rectangle({ 120, 120, 40, 40 }, { fill = "white" })
            if veiled then
                page:art(clear, { 100, 100, 100, 100 })
            end
        end)
        test.succeeds(("pdftocairo -png -singlefile -r 50 %s %s"):format(test.quote(path), veiled))
        return test.succeeds { "pdfimages", "-list", path }
    end
    drawn(false)
    test.equal(select(2, drawn(true):gsub(" gray ", "")), 1)
    test.equal(
        select(2, test.succeeds "compare -metric AE -fuzz 40% true.png false.png null:"),
        "0"
    )
end)

test.case("a picture is thinned to 600 ppi, and a coarse one is refused", function()
    test.succeeds "convert -size 900x900 gradient: fine.png"
    local function placed(side)
        return book(function(page)
            page:art(test.path "fine.png", { 50, 50, side, side })
        end)
    end
    assert(test.succeeds({ "pdfimages", "-list", placed(72) }):find "%s600%s+600%s")
    test.raises(function()
        placed(324)
    end, "page 1: picture resolution", "200 ppi")
end)

test.case("bleed is on the outer side, with trim and bleed boxes", function()
    local path = book(function(page)
        test.equal(page.sheet, { 0, -9, 441, 666 })
        page:rectangle(page.sheet, { fill = "black" })
    end, { bleed = true })
    local info = test.succeeds({ "pdfinfo", "-box", "-l", "2", path }):gsub(" +", " ")
    test.contains(info, "1 TrimBox: 0.00 9.00 432.00 657.00")
    test.contains(info, "2 TrimBox: 9.00 9.00 441.00 657.00")
    test.contains(info, "2 BleedBox: 0.00 0.00 441.00 666.00")
    test.equal(proof.read(path):ink(), { 0, 0, 441, 666 })
    assert(mz.check(path, { printer = "kdp" }).ok)
end)

test.case("lines and type are raised to the printer's least, in scaled groups too", function()
    local path = book(function(page)
        page:line({ { 50, 50 }, { 99, 50 } }, { weight = 0.1 })
        test.equal(select(2, page:text("small", page.box, { size = 3 })).size, 7)
        page:group({ scale = 0.5 }, function()
            page:circle({ 200, 200 }, 20)
            test.equal(select(2, page:text("small", { 200, 300, 99, 99 })).size, 14)
        end)
    end)
    test.contains(unpacked(path), "0.75 w")
end)

test.case("a file that breaks a rule is not saved", function()
    local before = test.read(book(plain))
    test.raises(function()
        book(function(page)
            page:rectangle({ 10, 100, 50, 50 }, { fill = "black" })
        end)
    end, "book.pdf was not saved", "page 1: margins", "inside")
    assert(before == test.read(test.path "book.pdf"))
end)

test.case("a cover keeps its colour", function()
    local plan = mz.printers.find("kdp"):cover({ 612, 792 }, 130)
    local function draw(page)
        page:rectangle(page.sheet, { fill = "#ff0000" })
    end
    local path = test.path "cover.pdf"
    local sheet = { width = plan.width, height = plan.height, bleed = plan.bleed, draw = draw }
    require("mazefolio.canvas").save(path, { pages = { sheet }, printer = "kdp", cover = plan })
    test.equal(proof.read(path, 1, 9):at(0, 0), { 255, 0, 0 })
    assert_absent(unpacked(path), "/Transparency")
    assert(mz.check(path, { printer = "kdp", cover = true, trim = "8.5x11", pages = 130 }).ok)
end)
