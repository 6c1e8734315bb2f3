local handmade = require "handmade_pdf"
local mz = require "mazefolio"
local test = require "test"

local check, found, stream = handmade.check, handmade.found, handmade.stream

local function image(pixels, entries)
    local dictionary = "/Subtype /Image /Width %d /Height %d /BitsPerComponent 8 %s"
    return stream(dictionary:format(pixels, pixels, entries or "/ColorSpace /DeviceGray"), "\0")
end

local function with_object(object, content)
    return {
        objects = { object },
        resources = "/XObject << /X 5 0 R >> /Pattern << /X 5 0 R >> /Shading << /X 5 0 R >>",
        content = content or "72 0 0 72 100 100 cm /X Do",
    }
end

local function form(content, entries)
    return stream("/Subtype /Form /BBox [0 0 999 999] " .. (entries or ""), content)
end

local function state(entries)
    return {
        resources = "/ExtGState << /S << " .. entries .. " >> >>",
        content = "/S gs 100 100 9 9 re B",
    }
end

local function blank(first, last)
    return function(number)
        return number >= first and number <= last and "1 g 0 0 432 648 re f" or nil
    end
end

local function text(size, x, y, words)
    return ("BT /Kept %s Tf %s %s Td (%s) Tj ET"):format(size, x, y, words or "word")
end

local line = " 100 100 m 200 100 l S"
local marks = "0 27 m 18 27 l 27 0 m 27 18 l 486 675 m 468 675 l 459 702 m 459 684 l S"

local cases = {
    { "a clean book", false, {} },
    { "one page of another size", "size@3", { entries = "/MediaBox [0 0 432 650]" } },
    { "a page turned on its side", "size@3", { entries = "/Rotate 90" } },
    { "a trim that is not offered", "size", { size = "720 720" } },
    { "a custom trim", false, { size = "400 600" } },
    { "too few pages", "page count", { count = 22 } },
    { "an odd count", "page count", { count = 25 } },
    { "too many for cream", "page count", { count = 552, size = "612 792" }, { stock = "cream" } },
    { "as many on white", false, { count = 552, size = "612 792" } },
    { "ink in the gutter of a right-hand page", "margins@3", { content = "26 100 50 50 re f" } },
    { "ink at the gutter's edge", false, { content = "27 18 387 612 re f" } },
    {
        "ink in the gutter of a left-hand page",
        "margins@4",
        { page = 4, content = "356 100 50 50 re f" },
    },
    {
        "the same when bound at the right",
        false,
        { page = 4, content = "356 100 50 50 re f" },
        { binding = "right" },
    },
    {
        "the wider gutter of a thick book",
        "margins@3",
        { count = 152, content = "30 100 50 50 re f" },
    },
    { "ink in the top margin", "margins@3", { content = "100 600 50 31 re f" } },
    { "a thick line's edge", "margins@3", { content = "10 w 100 20 m 200 20 l S" } },
    { "a curve's bulge", "margins@3", { content = "100 40 m 120 0 180 0 200 40 c S" } },
    { "a curve's control points", false, { content = "100 60 m 120 10 180 10 200 60 c S" } },
    { "clipped ink", false, { content = "50 50 99 99 re W n 0 0 432 648 re f" } },
    { "text that runs into the margin", "margins@3", { content = text(10, 396, 100) } },
    { "text that stops at it", false, { content = text(10, 394, 100) } },
    {
        "text spaced into it",
        "margins@3",
        { content = "BT /Kept 10 Tf 380 99 Td [(a) -3000 <61>] TJ ET" },
    },
    { "a font not embedded", "fonts@3", { content = "BT /Loose 12 Tf 100 100 Td (a) Tj ET" } },
    { "a thin line", "line weight@3", { content = "0.7 w" .. line } },
    { "the thinnest line allowed", false, { content = "0.75 w" .. line } },
    { "a hairline", "line weight@3", { content = "0 w" .. line } },
    { "a line made thin by scaling", "line weight@3", { content = "0.5 0 0 0.5 0 0 cm" .. line } },
    { "a width that is undone", false, { content = "q 0.1 w Q" .. line } },
    { "a rule drawn as a rectangle", "line weight@3", { content = "100 100 200 0.4 re f" } },
    { "a width in a graphics state", "line weight@3", state "/LW 0.2" },
    {
        "a thin line in a form",
        "line weight@3",
        with_object(form(line, "/Matrix [.5 0 0 .5 0 0]"), "/X Do"),
    },
    { "small type", "type size@3", { content = text(6.9, 100, 100) } },
    { "the smallest type allowed", false, { content = text(7, 100, 100) } },
    {
        "type made small by its matrix",
        "type size@3",
        { content = "BT /Kept 1 Tf 0 6 -6 0 99 99 Tm (a) Tj ET" },
    },
    { "invisible small type", false, { content = "3 Tr " .. text(2, 100, 100) } },
    {
        "operators inside a string",
        false,
        { content = text(9, 100, 100, [[a\) (b) 1 0 0 rg]]) .. line },
    },
    { "red ink", "colour@3", { content = "1 0 0 RG" .. line } },
    { "black made of RGB", false, { content = "0 0 0 rg " .. text(9, 100, 100) } },
    { "red ink in a colour book", false, { content = "1 0 0 RG" .. line }, { color = true } },
    { "cyan ink", "colour@3", { content = "/DeviceCMYK CS 1 0 0 0 SCN" .. line } },
    { "the black plate alone", false, { content = "0 0 0 1 K" .. line } },
    { "a colour picture", "colour@3", with_object(image(300, "/ColorSpace /DeviceRGB")) },
    {
        "a colour gradient",
        "colour@3",
        with_object("<< /ShadingType 2 /ColorSpace /DeviceRGB >>", "50 50 9 9 re W n /X sh"),
    },
    {
        "a colour tile",
        "colour@3",
        with_object(
            stream("/PatternType 1", "1 0 0 rg 0 0 5 5 re f"),
            "/Pattern cs /X scn 50 50 9 9 re f"
        ),
    },
    { "a faint tint", "lightest grey@3", { content = "0.95 g 100 100 50 50 re f" } },
    { "the lightest tint allowed", false, { content = "0.9 g 100 100 50 50 re f" } },
    { "translucent ink", "transparency@3", state "/ca 0.5" },
    { "a blend mode", "transparency@3", state "/BM /Multiply" },
    { "a soft mask", "transparency@3", state "/SMask << /S /Alpha >>" },
    { "an opaque state", false, state "/ca 1 /CA 1 /BM /Normal /SMask /None" },
    { "a page's group", false, { entries = "/Group << /S /Transparency >>" } },
    {
        "an alpha channel",
        "transparency@3",
        with_object(image(300, "/ColorSpace /DeviceGray /SMask 4 0 R")),
    },
    { "a coarse picture", "picture resolution@3", with_object(image(290)) },
    { "a picture at 300 ppi", false, with_object(image(300)) },
    {
        "a coarse inline picture",
        "picture resolution@3",
        { content = "9 0 0 9 99 99 cm BI /W 2 /H 2 /CS /G /BPC 8 ID (((( EI" },
    },
    { "a link", "annotations@3", { entries = "/Annots [<< /Subtype /Link >>]" } },
    { "a bookmark", "bookmarks", { catalog = "/Outlines << /First << /Title (a) >> >>" } },
    { "a title", "metadata", { objects = { "<< /Title (Mine) >>" }, trailer = "/Info 5 0 R" } },
    { "XMP data", "metadata", { catalog = "/Metadata 4 0 R" } },
    { "five blank pages", "blank pages@5", { every = blank(5, 9) } },
    { "four blank pages", false, { every = blank(5, 8) } },
    { "eleven blank pages at the end", "blank pages@14", { every = blank(14, 24) } },
    { "ten at the end", false, { every = blank(15, 24) } },
    { "art in the bleed", false, { size = "441 666", content = "0 0 441 666 re f" } },
    { "text near a bleeding edge", "margins@3", { size = "441 666", content = text(9, 100, 30) } },
    { "a form that draws itself", "structure@3", with_object(form "/X Do", "/X Do") },
    { "a broken object that no page uses", "structure", { objects = { "<< /Key ) >>" } } },
    { "a missing form", "structure@3", { content = "/Absent Do" } },
    { "endless saves", "structure@3", { content = ("q "):rep(20000) } },
    { "Lulu's fewest pages", "page count", { count = 30 }, { printer = "lulu" } },
    {
        "Lulu's margin",
        "margins@3",
        { count = 32, content = "100 30 9 9 re f" },
        { printer = "lulu" },
    },
    {
        "colour and links at home",
        false,
        { count = 3, entries = "/Annots [<< >>]", content = "1 0 0 RG" .. line },
        { printer = "home" },
    },
    {
        "ink under a desk printer's rollers",
        "margins@3",
        { content = "5 99 9 9 re f" },
        { printer = "home" },
    },
}

handmade.cases(cases)

test.case("a trim other than the one asked for", function()
    local report = check({}, { trim = "5x8" })
    test.equal(found(report)[24], "size@24")
    test.contains(report.faults[1].message, "the page is 6 x 9 in; it must be 5 x 8 in")
end)

test.case("crop marks", function()
    local report = check { size = "486 702", all = "/TrimBox [27 27 459 675]", content = marks }
    local names = table.concat(found(report), " ")
    test.contains(names, "crop marks@3")
    test.equal(select(2, names:gsub("crop marks", "")), 1)
end)

test.case("the highest resolution", function()
    local given = with_object(image(700))
    given.count = 32
    test.equal(found(check(given, { printer = "lulu" })), { "picture resolution@3" })
end)

test.case("the file's size", function()
    mz.printers.add { name = "small", like = "kdp", megabytes = 0.001 }
    test.equal(found(check({}, { printer = "small" })), { "file size" })
end)

test.case("encryption, with and without a password to open", function()
    local plain = handmade.book("plain.pdf", {})
    for password, pages in pairs { [""] = 24, secret = 0 } do
        test.succeeds { "qpdf", "--encrypt", password, "owner", "256", "--", plain, "locked.pdf" }
        local report = mz.check(test.path "locked.pdf", { printer = "kdp" })
        test.equal({ found(report), report.pages }, { { "encryption" }, pages })
    end
end)

test.case("a file that needs repair", function()
    local bytes = test.read(handmade.book("whole.pdf", {})):gsub("startxref\n%d+", "startxref\n99")
    test.equal(found(mz.check(test.write("hurt.pdf", bytes), { printer = "kdp" })), { "structure" })
end)

test.case("what could not be checked is listed", function()
    test.equal(check({}).unchecked, {})
    test.equal(check(with_object(image(300))).unchecked[1].rule, "lightest grey")
    local report = check { size = "441 666" }
    test.equal(
        { report.bleed, report.trim, report.unchecked[1].rule },
        { true, { 432, 648 }, "margins" }
    )
end)

test.case("forms that multiply without end are given up", function()
    local objects = {}
    for level = 1, 20 do
        local resources = ("/Resources << /XObject << /X %d 0 R >> >>"):format(5 + level)
        objects[level] = form(level < 20 and ("/X Do "):rep(10) or "", resources)
    end
    local report = check {
        count = 1,
        page = 1,
        objects = objects,
        resources = "/XObject << /X 5 0 R >>",
        content = "/X Do",
    }
    test.contains(table.concat(found(report), " "), "structure@1")
end)

test.case("files that cannot be checked", function()
    local function refused(path, ...)
        test.raises(function()
            mz.check(path, { printer = "kdp" })
        end, path, ...)
    end
    refused(handmade.book("loop.pdf", { tree = "2 0 R" }), "contains itself")
    refused(handmade.book("none.pdf", { count = 0 }), "no pages")
    refused(test.write("empty.pdf", ""), "empty")
    refused(test.write("words.pdf", "Dear printer,"), "not a PDF")
    refused(test.path "absent.pdf", "No such file")
    refused(test.path "", "not a file")
end)

test.case("covers", function()
    local function cover(content, size, pages)
        local given = { count = 1, page = 1, size = size or "1263.08 810", content = content }
        return found(check(given, { cover = true, trim = "8.5x11", pages = pages or 130 }))
    end
    test.equal(
        cover("1 0 0 rg 0 0 1263 810 re f " .. text(20, 700, 400) .. text(9, 627, 99, "a")),
        {}
    )
    test.equal(cover("", "1260 810"), { "size@1" })
    test.equal(cover(text(9, 500, 60)), { "barcode space@1" })
    test.equal(cover(text(9, 620, 400, "a")), { "spine text@1" })
    test.equal(cover(text(9, 625, 400, "a"), "1254.65 810", 78), { "spine text@1" })
    test.equal(cover(text(9, 700, 20)), { "margins@1" })
    test.equal(#check({ count = 1 }, { cover = true }).unchecked, 3)
end)
