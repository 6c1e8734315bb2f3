local printers = require("mazefolio").printers
local test = require "test"

local letter = { 612, 792 }

test.case("the cover of 130 pages of 8.5 x 11 on white", function()
    local plan = printers.find("kdp"):cover(letter, 130)
    test.near(plan.spine[3] / 72, 0.293, 0.0005)
    test.near((plan.width + 2 * plan.bleed) / 72, 17.543, 0.0005)
    test.equal((plan.height + 2 * plan.bleed) / 72, 11.25)
    test.equal(plan.barcode, { 450, 792 - 18 - 1.2 * 72, 144, 1.2 * 72 })
    test.near(plan.spine_text[3], plan.spine[3] - 9, 1e-9)
end)

test.case("a printer says what it forbids", function()
    test.equal(printers.find("kdp"):forbids "bookmarks", true)
    test.equal(printers.find("lulu"):forbids "bookmarks", false)
end)

test.case("spines", function()
    local kdp, lulu = printers.find "kdp", printers.find "lulu"
    test.near(kdp:spine(200, "Cream"), 36, 1e-9)
    test.near(lulu:spine(444), 1.06 * 72, 1e-9)
    test.equal(kdp:cover(letter, 78).spine_text, nil)
    assert(kdp:cover(letter, 80).spine_text)
    test.equal(lulu:cover(letter, 80, { spine = 40 }).spine_text, nil)
    test.equal(lulu:cover(letter, 82, { spine = 40 }).spine_text[3], 22)
    test.equal(kdp:cover(letter, 80, { binding = "right" }).front[1], 0)
end)

test.case("colour has papers of its own", function()
    local kdp = printers.find "kdp"
    test.equal({ kdp:stock(), kdp:stock(nil, true) }, { "white", "premium-color" })
    test.equal(printers.find("lulu"):stock("cream", true), "cream")
    test.near(kdp:spine(100, "premium-color"), 0.2347 * 72, 1e-9)
    test.equal({ kdp:page_range(letter, "standard-color") }, { 72, 600, 2 })
    test.equal({ kdp:page_range({ 595.276, 841.89 }, "premium-color") }, { 24, 590, 2 })
    test.raises(function()
        kdp:stock("cream", true)
    end, "no colour on cream")
    test.raises(function()
        kdp:stock "standard-color"
    end, "add color")
end)

test.case("the gutter follows the page count", function()
    local wanted = {
        kdp = {
            [24] = 0.375,
            [150] = 0.375,
            [152] = 0.5,
            [302] = 0.625,
            [700] = 0.75,
            [828] = 0.875,
        },
        lulu = { [58] = 0.5, [60] = 0.625, [152] = 1, [402] = 1.125, [602] = 1.25 },
        home = { [900] = 0.25 },
    }
    for name, gutters in pairs(wanted) do
        for pages, inches in pairs(gutters) do
            test.equal(printers.find(name):margins(pages).inside / 72, inches, name .. pages)
        end
    end
    test.equal(
        printers.find("kdp"):margins(24, true),
        { inside = 27, outside = 27, top = 27, bottom = 27 }
    )
end)

test.case("trims, page ranges and bleed", function()
    local kdp = printers.find "kdp"
    test.equal({ kdp:page_range(letter, "cream") }, { 24, 550, 2 })
    test.equal({ kdp:page_range { 595.276, 841.89 } }, { 24, 780, 2 })
    test.contains(select(2, kdp:takes_trim { 792, 612 }), "4 to 8.5 in wide")
    test.equal({ kdp:bleed(true), kdp:bleed(false) }, { { 0, 9, 9, 9 }, { 9, 9, 0, 9 } })
    test.equal(printers.find("lulu"):bleed(true), { 9, 9, 9, 9 })
end)

test.case("adding a printer", function()
    local shop = printers.add { name = "Shop", like = "kdp", line = 1, page_multiple = 4 }
    test.equal({ shop.title, shop.limits }, { "Shop", { line = 1, type = 7, gray = 0.1 } })
    test.equal({ printers.find("SHOP"):page_range(letter) }, { 24, 590, 4 })
    test.equal(printers.find("kdp").limits.line, 0.75)
    local only =
        printers.add { name = "only", like = "kdp", trims = { "6x9" }, custom_trim = false }
    test.contains(select(2, only:takes_trim(letter)), "its trims are 6x9")
    test.raises(function()
        printers.add { name = "bad", pages = { 1 } }
    end, "pages", "2 numbers")
end)

test.case("A4 is known as programs round it", function()
    local kdp = printers.find "kdp"
    test.equal(kdp:standard_trim { 595, 842 }, kdp:standard_trim { 595.276, 841.89 })
    assert(kdp:takes_trim { 595, 842 } and not kdp:takes_trim { 595, 844 })
end)

local MM = 72 / 25.4

test.case("the hardcover of 200 white pages of 6 x 9", function()
    local kdp = printers.find("kdp", { hardcover = true })
    local plan = kdp:cover("6x9", 200)
    test.near((plan.width + 2 * plan.bleed) / 72, 14.214, 0.0005)
    test.near((plan.height + 2 * plan.bleed) / 72, 10.417, 0.0005)
    test.near(kdp:spine(200) - printers.find("kdp"):spine(200), 4.8 * MM, 1e-9)
    test.near(plan.hinge, 10 * MM, 1e-9)
    local x, y, width, height = table.unpack(plan.barcode)
    test.near(plan.spine[1] - x - width, 10 * MM + 18, 1e-9)
    test.near(plan.height - y - height, 27, 1e-9)
    local turned = kdp:cover("6x9", 200, { binding = "right" })
    test.near(turned.barcode[1] - turned.back[1], 10 * MM + 18, 1e-9)
    test.equal(printers.find("kdp"):cover("6x9", 200).hinge, 0)
end)

test.case("a hardcover has trims and page counts of its own", function()
    local kdp = printers.find("kdp", { hardcover = true })
    assert(kdp:takes_trim { 594, 792 })
    test.contains(select(2, kdp:takes_trim(letter)), "(hardcover) does not print 8.5 x 11")
    test.contains(select(2, kdp:takes_trim(letter)), "the nearest is 8.25x11")
    for _, stock in ipairs { "white", "cream", "groundwood" } do
        test.equal({ kdp:page_range({ 432, 648 }, stock) }, { 76, 550, 2 })
    end
    assert(printers.find(kdp) == kdp and printers.find(kdp, { hardcover = true }) == kdp)
    test.raises(function()
        printers.find("lulu", { hardcover = true })
    end, "no rules for hardcovers are on record for Lulu", "kdp")
    test.raises(function()
        require("mazefolio").book { printer = kdp }
    end, "hardcover = true")
end)

test.case("a printer of one's own states hardcovers and what it does not offer", function()
    printers.add {
        name = "bindery",
        stocks = { white = 0.002, Laid = 0.003 },
        trims = { "a5", { size = "6x9", without = { "Laid" } } },
        right_binding = { without = { "laid" } },
        hardcover = { board = { 0.25, 0.5 }, wrap = 1, spine_extra = 0.3 },
    }
    local bindery = printers.find("bindery", { hardcover = true })
    local plan = bindery:cover("6x9", 100)
    test.near(plan.width, 13 * 72, 1e-9)
    test.equal({ plan.height, plan.bleed }, { 9.5 * 72, 72 })
    test.equal(bindery:takes_stock("laid", { 432, 648 }), false)
    test.equal(bindery:takes_stock("laid", { 419.53, 595.28 }), true)
    test.equal(bindery:takes_stock("laid", { 419.53, 595.28 }, "right"), false)
    printers.add { name = "soft", like = "kdp", hardcover = false }
    test.raises(function()
        printers.find("soft", { hardcover = true })
    end, "no rules for hardcovers")
    test.raises(function()
        printers.add { name = "bad", hardcover = { hinges = 1 } }
    end, "did you mean 'hinge'")
end)

test.case("groundwood", function()
    local kdp = printers.find "kdp"
    test.near(kdp:spine(200, "groundwood"), 0.47 * 72, 1e-9)
    test.equal({ kdp:page_range({ 432, 648 }, "groundwood") }, { 24, 812, 2 })
    test.equal({ kdp:page_range(letter, "groundwood") }, { 24, 578, 2 })
end)

test.case("Lulu prints only its own trims, and has a larger barcode", function()
    local lulu = printers.find "lulu"
    assert(lulu:takes_trim { 306, 495 } and lulu:takes_trim { 842, 595 })
    test.contains(select(2, lulu:takes_trim { 576, 720 }), "the nearest is 7.44x9.68")
    test.equal(lulu:cover("6x9", 100).barcode, { 432 - 36 - 261, 648 - 36 - 90, 261, 90 })
end)

test.case("a spine and a cover say what is wrong with their arguments", function()
    local kdp = printers.find "kdp"
    for _, case in ipairs {
        { "the number of pages", kdp.spine },
        { "the number of pages", kdp.spine, -2 },
        { "the number of pages", kdp.spine, 10.5 },
        { "did you mean 'cream'", kdp.spine, 100, "creem" },
        { "the trim", kdp.cover, 100, 100 },
        { "the trim", kdp.cover, { 0, 9 }, 100 },
        { "the number of pages", kdp.cover, letter },
        { "the options of a cover", kdp.cover, letter, 100, "cream" },
        { "binding", kdp.cover, letter, 100, { binding = "top" } },
        { "spine must be a length", kdp.cover, letter, 100, { spine = -1 } },
    } do
        test.raises(function()
            case[2](kdp, table.unpack(case, 3))
        end, case[1])
    end
end)
