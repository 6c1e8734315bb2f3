-- The preflight on colour, transparency and layers, wherever a producer puts them.
local handmade = require "handmade_pdf"
local test = require "test"

local stream = handmade.stream
local COLOR, CLEAR, LAYERS = "colour@3", "transparency@3", "layers@3"
local square = " 100 100 50 50 re f"

local spaces = [[/ColorSpace <<
    /Profile [/ICCBased 6 0 R] /Calibrated [/CalRGB << /WhitePoint [1 1 1] >>]
    /Lightness [/Lab << /WhitePoint [1 1 1] >>]
    /Palette [/Indexed /DeviceRGB 2 <404040 ff0000 f8f8f8>]
    /Plates [/Indexed /DeviceCMYK 1 <000000ff ff000000>]
    /Black [/Separation /Black /DeviceCMYK null] /Gold [/Separation /Gold /DeviceCMYK null]
    /Duotone [/DeviceN [/Black /Gold /None] /DeviceCMYK null] >>]]

for _, case in ipairs {
    { "/DeviceRGB", "0.4 0.4 0.4", "0.4 0.4 0.45" },
    { "/DeviceRGB", "0.502 0.498 0.502", "0 0 0.1" },
    { "/DeviceCMYK", "0 0 0 0.5", "0.6 0.4 0.4 1" },
    { "/Profile", "0 0 0", "0 0.5 0" },
    { "/Calibrated", "0.2 0.2 0.2", "0.5 0.2 0.2" },
    { "/Lightness", "40 0 0", "40 30 0" },
    { "/Palette", "0", "1" },
    { "/Plates", "0", "1" },
    { "/Gold", "0", "1" },
    { "/Duotone", "1 0 1", "1 0.3 0" },
} do
    local function paint(values)
        return ("%s cs %s scn"):format(case[1], values) .. square, spaces, { stream("/N 3", "") }
    end
    handmade.cases_everywhere {
        { ("%s %s is no colour"):format(case[1], case[2]), false, paint(case[2]) },
        { ("%s %s is a colour"):format(case[1], case[3]), COLOR, paint(case[3]) },
    }
end

-- A picture of two by two pixels, at 300 ppi.
local PLACE = "0.48 0 0 0.48 100 100 cm "
local function picture(entries, data)
    local dictionary = "/Subtype /Image /Width 2 /Height 2 " .. entries
    return PLACE .. "/P Do", "/XObject << /P 6 0 R >>", { stream(dictionary, data) }
end

local function inline(entries, data)
    return PLACE .. ("BI /W 2 /H 2 /BPC 8 %s ID %s EI"):format(entries, data)
end

local function gradient(blend, samples)
    local shading = "<< /ShadingType 2 /ColorSpace /DeviceRGB /Function " .. blend .. " >>"
    local table = "/FunctionType 0 /Size [3] /BitsPerSample 8 /Range [0 1 0 1 0 1]"
    return "/Pattern cs /G scn" .. square,
        "/Pattern << /G << /PatternType 2 /Shading " .. shading .. " >> >>",
        { stream(table, samples or "") }
end

local function blend(last)
    return "<< /FunctionType 2 /C0 [0 0 0] /C1 [" .. last .. "] >>"
end

local function stitched(last)
    return "<< /FunctionType 3 /Functions [" .. blend "1 1 1" .. blend(last) .. "] >>"
end

local function stencil_tile(values)
    return ("/Tinted cs %s /T scn"):format(values) .. square,
        "/ColorSpace << /Tinted [/Pattern /DeviceRGB] >> /Pattern << /T 6 0 R >>",
        { stream("/PatternType 1 /PaintType 2 /BBox [0 0 9 9]", "0 0 5 5 re f") }
end

local function group(before, inside)
    local states = "/ExtGState << /Half << /ca 0.5 >> /Whole << /ca 1 /BM /Normal >>"
        .. " /Multiply << /BM /Multiply >> >>"
    local form = "/Subtype /Form /BBox [0 0 432 648] /Group << /S /Transparency >>"
    return before .. " /G Do",
        states .. " /XObject << /G 6 0 R >>",
        { stream(form, inside .. square) }
end

local function marked(tag)
    return tag .. " /L BDC" .. square .. " EMC", "/Properties << /L << /Type /OCG >> >>"
end

local rgb, cmyk = "/ColorSpace /DeviceRGB /BitsPerComponent 8", "/ColorSpace /DeviceCMYK"
local indexed = "/ColorSpace [/Indexed /DeviceRGB 2 <000000 808080 ff0000>] /BitsPerComponent 2"
local deep = "/ColorSpace /DeviceRGB /BitsPerComponent 16"

handmade.cases_everywhere {
    { "a faint grey in RGB", "lightest grey@3", "0.95 0.95 0.95 rg" .. square },
    { "a faint grey in a palette", "lightest grey@3", "/Palette cs 2 sc" .. square, spaces },
    { "black as a spot colour", false, "/Black cs" .. square, spaces },
    { "gold as a spot colour", COLOR, "/Gold cs" .. square, spaces },
    { "grey pixels in RGB", false, picture(rgb, "aaabbbcccddd") },
    { "one coloured pixel", COLOR, picture(rgb, "aaabbbcccddz") },
    {
        "greys that are decoded to colour",
        COLOR,
        picture(rgb .. " /Decode [1 0 0 1 0 1]", ("a"):rep(12)),
    },
    { "grey pixels of 16 bits", false, picture(deep, ("axayaz"):rep(4)) },
    { "coloured pixels of 16 bits", COLOR, picture(deep, ("axaxzx"):rep(4)) },
    { "pixels on the black plate", false, picture(cmyk, ("\0\0\0z"):rep(4)) },
    { "pixels on another", COLOR, picture(cmyk, ("\0a\0z"):rep(4)) },
    { "a palette's colour unused", false, picture(indexed, "\x10\x40") },
    { "a palette's colour used", COLOR, picture(indexed, "\x10\x60") },
    {
        "pixels that cannot be unpacked",
        COLOR,
        picture(rgb .. " /Filter /JPXDecode", ("a"):rep(12)),
    },
    { "grey pixels inline", false, inline("/CS /RGB", "aaabbbcccddd") },
    { "coloured pixels inline", COLOR, inline("/CS /RGB", "aaabbbcccddz") },
    { "packed greys inline", false, inline("/CS /RGB /F /AHx", ("40"):rep(12) .. ">") },
    { "an inline palette's grey", false, inline("/CS [/I /RGB 1 (\0\0\0z\0\0)]", "\0\0\0\0") },
    { "an inline palette's red", COLOR, inline("/CS [/I /RGB 1 (\0\0\0z\0\0)]", "\0\0\1\0") },
    { "a grey gradient in RGB", false, gradient(blend "0.8 0.8 0.8") },
    { "a gradient to red", COLOR, gradient(blend "0.8 0 0") },
    { "grey stops", false, gradient(stitched "0.5 0.5 0.5") },
    { "a blue stop", COLOR, gradient(stitched "0 0 1") },
    { "a table of greys", false, gradient("6 0 R", "aaammmzzz") },
    { "a table with a colour", COLOR, gradient("6 0 R", "aaamamzzz") },
    { "a stencil tile in grey", false, stencil_tile "0.3 0.3 0.3" },
    { "a stencil tile in red", COLOR, stencil_tile "1 0 0" },
    { "a group with nothing transparent", false, group("", "") },
    { "a group with translucent ink", CLEAR, group("", "/Half gs") },
    { "a translucent group of opaque ink", CLEAR, group("/Half gs", "/Whole gs") },
    { "a blended group of plain ink", CLEAR, group("/Multiply gs", "/Whole gs") },
    { "content on a layer", LAYERS, marked "/OC" },
    { "content that is only tagged", false, marked "/Figure" },
    { "a picture on a layer", LAYERS, picture(rgb .. " /OC << /Type /OCG >>", ("a"):rep(12)) },
}

-- A Type 3 font whose "a" is a plain square, and whose "b" is drawn by `procedure`.
local function glyphs(procedure, before, letters)
    local font = [[<< /Type /Font /Subtype /Type3 /FontMatrix [0.001 0 0 0.001 0 0]
        /FirstChar 97 /Widths [1000 1000] /Encoding << /Differences [97 /a /b] >>
        /CharProcs << /a 6 0 R /b 7 0 R >> /Resources << /Font << /Drawn 5 0 R >>
        /ExtGState << /Half << /ca 0.5 >> /Masked << /SMask << /S /Alpha >> >> >>
        /XObject << /Emoji 8 0 R /Form 9 0 R >> >> >>]]
    local emoji = "/Subtype /Image /Width 1 /Height 1 /ColorSpace /DeviceGray /SMask 4 0 R"
    return {
        objects = {
            font,
            stream("", "1000 0 0 0 700 700 d1 0 0 700 700 re f"),
            stream("", procedure),
            stream(emoji, "a"),
            stream("/Subtype /Form /BBox [0 0 999 999]", "/Half gs 0 0 700 700 re f"),
        },
        fonts = "/Drawn 5 0 R",
        content = ("%s BT /Drawn 20 Tf 99 99 Td (%s) Tj ET"):format(before or "", letters or "ab"),
    }
end

local own, stencil, body = "1000 0 d0 ", "1000 0 0 0 700 700 d1 ", " 0 0 700 700 re f"
local bitmap = "700 0 0 700 0 0 cm BI /IM true /W 8 /H 2 /BPC 1 ID aa EI"
local layer = "/OCProperties << /OCGs [<< /Type /OCG /Name (Notes) >>] >>"
local unused = handmade.placings("1 0 0 rg 0 w 9 9 9 9 re B").tile
unused.content = "/Pattern cs /X scn 0 g" .. square

handmade.cases {
    { "an opaque glyph", false, glyphs(own .. "0.5 g" .. body) },
    { "a translucent glyph", CLEAR, glyphs(own .. "/Half gs" .. body) },
    { "a translucent glyph unused", false, glyphs(own .. "/Half gs" .. body, "", "aa") },
    { "a translucent glyph clipped away", false, glyphs(own .. "/Form Do", "0 0 115 200 re W n") },
    { "a masked glyph", CLEAR, glyphs(own .. "/Masked gs" .. body) },
    { "a glyph with alpha", CLEAR, glyphs(own .. "700 0 0 700 0 0 cm /Emoji Do") },
    { "a glyph with a translucent form", CLEAR, glyphs(own .. "/Form Do") },
    { "a red glyph", COLOR, glyphs(own .. "1 0 0 rg" .. body) },
    { "a red glyph in a colour book", false, glyphs(own .. "1 0 0 rg" .. body), { color = true } },
    { "a stencil glyph, whose red is ignored", false, glyphs(stencil .. "1 0 0 rg" .. body) },
    { "a stencil glyph in red text", COLOR, glyphs(stencil .. body, "1 0 0 rg", "b") },
    { "a black glyph in red text", false, glyphs(own .. "0 g" .. body, "1 0 0 rg", "b") },
    { "a glyph's thin strokes", false, glyphs(stencil .. "1 w 0 0 m 700 700 l S 0 0 700 2 re f") },
    { "a bitmap glyph", false, glyphs(stencil .. bitmap) },
    { "a glyph that reaches the margin", "margins@3", glyphs(own .. "0 -4500 700 5000 re f") },
    { "a glyph that uses its own font", false, glyphs(own .. "BT /Drawn 500 Tf (ab) Tj ET") },
    { "a tile that paints nothing", false, unused },
    { "layers that no page uses", "layers", { catalog = layer } },
    { "an empty list of layers", false, { catalog = "/OCProperties << /OCGs [] >>" } },
    { "layers at home", false, { catalog = layer, content = marked "/OC" }, { printer = "home" } },
    { "layers named once", LAYERS, { catalog = layer, content = marked "/OC" } },
    {
        "a page's group with translucent ink",
        CLEAR,
        {
            entries = "/Group << /S /Transparency >>",
            resources = "/ExtGState << /Half << /ca 0.5 >> >>",
            content = "/Half gs" .. square,
        },
    },
}

test.case("a JPEG is unpacked to see whether it has colour", function()
    for color, faults in pairs { gray40 = {}, tan = { COLOR } } do
        local size = { "convert", "-size", "2x2", "xc:" .. color }
        test.succeeds(table.move({ "-type", "TrueColor", "photo.jpg" }, 1, 3, #size + 1, size))
        local jpeg = test.read(test.path "photo.jpg")
        local book = handmade.placings(picture(rgb .. " /Filter /DCTDecode", jpeg)).page
        test.equal(handmade.found(handmade.check(book)), faults)
    end
end)
