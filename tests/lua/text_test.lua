local mz = require "mazefolio"
local proof = require "proof"
local test = require "test"

local box = { 40, 30, 120, 60 }

-- Sets one text, and returns the box used, the facts and the file.
local function set(words, style, within, name)
    local used, facts
    local paths = mz.pages({ paper = { 200, 120 } })
        :page(function(page)
            used, facts = page:text(words, within or box, style)
            test.equal({ page:measure(words, within or box, style) }, { used, facts })
        end)
        :save(test.path(name or "text.pdf"), { dpi = 288 })
    return used, facts, paths[1]
end

local function inside(inner, outer, slack, what)
    for axis = 1, 2 do
        local before = inner[axis] - outer[axis]
        local after = outer[axis] + outer[axis + 2] - inner[axis] - inner[axis + 2]
        assert(
            math.min(before, after) >= -slack,
            ("%s leaves its box by %g"):format(what, -math.min(before, after))
        )
    end
end

local function ink(path)
    local found = proof.read(path, 1, 288):ink()
    return { found[1] / 4, found[2] / 4, found[3] / 4, found[4] / 4 }
end

test.case("text never leaves its box", function()
    local long = ("A title that goes on and on. "):rep(5)
    local samples = {
        { long, { size = 40 } },
        { long, { size = 40, font = "Andika", align = "justify" } },
        { long, { size = 40, rotate = 90, align = "right", valign = "bottom" } },
        { long, { size = 40, rotate = -30 } },
        { long, { size = 14, min_size = 14, overflow = "ellipsis" } },
        { ("W"):rep(150), { size = 40, min_size = 6 } },
        { "jf", { size = 200, italic = true, bold = true, wrap = false } },
        { "ÅẾgj\nÅẾgj", { size = 200, line_height = 0.6, font = "Andika" } },
        {
            "Лабиринты для детей",
            { size = 90, letter_spacing = 0.3, align = "center" },
        },
        { "متاهات ممتعة للأطفال والكبار", { size = 90 } },
    }
    for index, sample in ipairs(samples) do
        local used, _, path = set(sample[1], sample[2])
        inside(used, box, 1e-6, "sample " .. index)
        inside(ink(path), used, 0.5, "the ink of sample " .. index)
    end
end)

test.case("text wraps before it shrinks, and shrinks no more than it must", function()
    test.equal(select(2, set "Short"), { size = 12, lines = 1, fits = true })
    test.equal(
        select(2, set "Enough words to need a second line"),
        { size = 12, lines = 2, fits = true }
    )
    local used, facts = set("Enough words to need a second line", { max_lines = 1 })
    test.near(used[3], 120, 1e-6)
    assert(facts.lines == 1 and facts.size < 12)
    used, facts = set("Unbreakable words", { size = 50 })
    test.equal(facts.lines, 2)
    test.near(used[3], 120, 2)
end)

test.case("text fits at the same size in the box that it was measured to need", function()
    for _, words in ipairs { "37", "Enough words to need a second line", "jiffy of", "" } do
        local used, facts = set(words, { italic = true })
        test.equal(select(2, set(words, { italic = true }, used)), facts, words)
    end
end)

test.case("centred lines are balanced", function()
    local words = "one two three four five six"
    local even, facts = set(words, { align = "center" })
    local ragged = set(words, { align = "center", balance = false })
    test.equal(facts.lines, 2)
    test.near(even[3], set("one two three")[3], 1e-6)
    test.near(ragged[3], set("one two three four")[3], 0.2) -- "r" is kerned with its space
end)

test.case("alignment follows the language", function()
    local function right_edge(used)
        return used[1] + used[3]
    end
    test.near(set("word")[1], 40, 1e-6)
    test.near(right_edge(set "שלום"), 160, 1e-6)
    test.near(right_edge(set("12", { direction = "rtl" })), 160, 1e-6)
    test.near(set("שלום", { align = "end" })[1], 40, 1e-6)
    test.near(set("שלום", { align = "left" })[1], 40, 1e-6)
    local used = set("word", { align = "center", valign = "middle" })
    test.near(used[1] + used[3] / 2, 100, 1e-6)
    test.near(used[2] + used[4] / 2, 60, 1e-6)
end)

test.case("markup is plain text, and can be copied out", function()
    local _, _, path = set "<b>R&D</b> 100%s"
    test.contains(test.succeeds { "pdftotext", path, "-" }, "<b>R&D</b> 100%s")
end)

test.case("text is the same size in every format", function()
    local wanted = ink(select(3, set("Winding Ways", { size = 17 })))
    for _, name in ipairs { "text.png", "text.svg" } do
        local found = ink(select(3, set("Winding Ways", { size = 17 }, nil, name)))
        inside(found, wanted, 0.5, name)
        inside(wanted, found, 0.5, name)
    end
end)

test.case("outlines cover the same ground as the text", function()
    local wanted = ink(select(3, set("Go 8", { size = 30 })))
    local steps = require("mazefolio.draw.text").outline("Go 8", box, { size = 30 })
    local pages = mz.pages({ paper = { 200, 120 } }):page(function(page)
        page:path(steps, { fill = "black" })
    end)
    local found = ink(pages:save(test.path "outline.pdf")[1])
    inside(found, wanted, 0.5, "the outline")
    inside(wanted, found, 0.5, "the text")
end)

test.case("fonts by family, by weight and by file", function()
    local function embedded(style)
        return test.succeeds { "pdffonts", (select(3, set("Maze", style))) }
    end
    test.contains(embedded { font = "andika", bold = true }, "Andika-Bold")
    test.contains(embedded { weight = 900 }, "Lato-Black")
    test.contains(embedded { font = "Lato Light" }, "Lato-Light")
    test.succeeds [[cp "$(fc-match -f '%{file}' 'Lato:bold:italic')" 'my fönt.TTF']]
    test.contains(embedded { font = test.path "my fönt.TTF" }, "Lato-BoldItalic")
    test.raises(function()
        set("Maze متاهة", { font = test.path "my fönt.TTF" })
    end, "fönt", "U+06")
end)

test.case("what cannot be set is an error that names the cause", function()
    local function refused(words, style, ...)
        test.raises(function()
            set(words, style)
        end, ...)
    end
    refused("a", { font = "Andica" }, "Andica", "Andika")
    refused("a", { font = "absent.ttf" }, "absent.ttf", "No such file")
    refused(
        "a",
        { font = test.write("fake.otf", "OTTO and no more") },
        "fake.otf",
        "not a TrueType"
    )
    refused("ж", { font = "Noto Sans Hebrew" }, "Noto Sans Hebrew", "ж", "U+0436")
    refused("\u{10FFF0}", {}, "U+10FFF0", "any installed font")
    refused("caf\233", {}, "UTF-8")
    refused({}, {}, "string")
    refused(("word "):rep(100), { min_size = 10 }, "word word", "does not fit", "10 pt")
    refused(("a"):rep(30001), {}, "30,000")
end)

test.case("how a text was wrapped or cut short does not show when it is set again", function()
    local words, wide, narrow = "Over the hills and far away", { 0, 0, 400, 60 }, { 0, 0, 60, 60 }
    local function draw(page)
        local first = { page:measure(words, wide) }
        assert(select(2, page:measure(words, narrow)).lines > 1)
        test.equal({ page:measure(words, wide) }, first)
        page:text(words, narrow, { min_size = 12, max_lines = 1, overflow = "ellipsis" })
        test.equal({ page:measure(words, wide) }, first)
        for _, style in ipairs { { bold = true }, { italic = true }, { letter_spacing = 0.1 } } do
            assert(page:measure(words, wide, style)[3] ~= first[1][3])
        end
        assert(page:measure(words, wide, { direction = "rtl" })[1] > 100)
        test.equal({ page:measure(words, wide) }, first)
    end
    mz.pages():page(draw):save(test.path "again.pdf")
end)
