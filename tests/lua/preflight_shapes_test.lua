-- The preflight on lines, bars and clips, however a producer draws them.
local handmade = require "handmade_pdf"
local test = require "test"

local THIN = "line weight@3"

local function polygon(...)
    local numbers, words = { ... }, {}
    for index = 1, #numbers, 2 do
        local format = index == 1 and "%.4f %.4f m" or "%.4f %.4f l"
        words[#words + 1] = format:format(numbers[index], numbers[index + 1])
    end
    return table.concat(words, " ") .. " h "
end

local function bar(length, width, degrees, y)
    local x, cosine, sine = 200, math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
    local corners = {}
    for _, corner in ipairs { { 0, 0 }, { length, 0 }, { length, width }, { 0, width } } do
        corners[#corners + 1] = x + corner[1] * cosine - corner[2] * sine
        corners[#corners + 1] = (y or 300) + corner[1] * sine + corner[2] * cosine
    end
    return polygon(table.unpack(corners))
end

local function circle(radius)
    local words, pull = { ("%f 300 m"):format(200 + radius) }, 0.5523 * radius
    local controls = { { radius, pull }, { pull, radius }, { 0, radius } }
    for _ = 1, 4 do
        for index, at in ipairs(controls) do
            words[#words + 1] = ("%f %f"):format(200 + at[1], 300 + at[2])
            controls[index] = { -at[2], at[1] }
        end
        words[#words + 1] = "c"
    end
    return table.concat(words, " ") .. " h "
end

local function star(points, outer, inner)
    local corners = {}
    for index = 1, 2 * points do
        local radius, angle = index % 2 == 0 and outer or inner, index * math.pi / points
        corners[#corners + 1] = 200 + radius * math.cos(angle)
        corners[#corners + 1] = 300 + radius * math.sin(angle)
    end
    return polygon(table.unpack(corners))
end

local function strips(count, pitch)
    local words = {}
    for index = 1, count do
        words[index] = ("%f g 100 %f 99 0.2 re f"):format(index / 100, 100 + index * pitch)
    end
    return table.concat(words, " ")
end

local function many_bars(last_width)
    local words = {}
    for index = 1, 200 do
        words[index] = bar(60, index == 137 and last_width or 1, 10, 100 + 2 * index)
    end
    return table.concat(words) .. "f"
end

local function corner(width)
    local far = 100 + width
    return polygon(100, 100, 200, 100, 200, far, far, far, far, 200, 100, 200) .. "f"
end

local function word(size, x, y)
    return ("BT /Kept %s Tf %s %s Td (word) Tj ET"):format(size, x, y)
end

local function clipping_word(x, y)
    return "7 Tr " .. word(20, x, y) .. " "
end

local function stencil(height)
    return ("99 0 0 %s 99 99 cm BI /IM true /W 1 /H 1 /BPC 1 ID \1 EI"):format(height)
end

local level, upright = " 100 1000 m 200 1000 l S", " 100 1000 m 100 2000 l S"
local flattened = "1 0 0 0.2 0 0 cm 2 w"
local pieces = { 100, 100, 110, 100, 120, 100, 130, 100, 130, 100.3, 115, 100.3, 100, 100.3 }

for _, degrees in ipairs { 0, 17, 45, 90, 133, 180 } do
    handmade.cases_everywhere {
        { "a thin bar at " .. degrees, THIN, bar(100, 0.7, degrees) .. "f" },
        { "a bar of the least width at " .. degrees, false, bar(100, 0.75, degrees) .. "f" },
    }
end

handmade.cases_everywhere {
    { "a bar just long enough", THIN, bar(19, 0.3, 30) .. "f" },
    { "a short dash", false, bar(16, 0.3, 30) .. "f" },
    { "a bar left open", THIN, "100 100 m 200 100 l 200 100.3 l 100 100.3 l f" },
    { "a bar with short edges", THIN, polygon(table.unpack(pieces)) .. "f" },
    { "one thin bar among many in a path", THIN, many_bars(0.5) },
    { "many wide bars in a path", false, many_bars(0.8) },
    { "a thin corner", THIN, corner(0.3) },
    { "a wide corner", false, corner(1) },
    { "a thin frame", THIN, "100 100 99 99 re 100.3 100.3 98.4 98.4 re f*" },
    { "the same frame, filled in", false, "100 100 99 99 re 100.3 100.3 98.4 98.4 re f" },
    { "a thin ring", THIN, circle(80) .. circle(79.6) .. "f*" },
    { "a wide ring", false, circle(80) .. circle(79.2) .. "f*" },
    { "a thin gap between blocks", false, "100 100 99 9 re 100 109.2 99 9 re f" },
    { "thin bars that make a wide one", false, "100 100 99 .4 re 100 100.4 99 .4 re f" },
    { "thin bars that make a thin one", THIN, "100 100 99 .3 re 100 100.3 99 .3 re f" },
    { "a gradient made of strips", false, strips(50, 0.2) },
    { "strips apart", THIN, strips(50, 0.4) },
    { "too few strips", THIN, strips(3, 0.2) },
    { "a thin rule beside a shaded cell", THIN, "99 99 99 .3 re f .8 g 99 99.3 99 20 re f" },
    { "a sheared rectangle", THIN, "1 0 5 1 0 0 cm -400 100 2 20 re f" },
    { "a star with sharp points", false, star(8, 60, 3) .. "f" },
    { "a slender arrowhead", false, polygon(100, 100, 130, 100.6, 100, 101.2) .. "f" },
    { "a white bar", false, "1 g " .. bar(100, 0.3, 20) .. "f" },
    { "a thin bar with a wide outline", false, bar(100, 0.3, 20) .. "B" },
    { "a thin bar with a white outline", THIN, "1 G 0.1 w " .. bar(100, 0.6, 20) .. "B" },
    { "paint through a thin clip", THIN, bar(100, 0.3, 20) .. "W n 50 50 300 500 re f" },
    { "paint through a wide clip", false, bar(100, 1, 20) .. "W n 50 50 300 500 re f" },
    { "a thin rule made of one pixel", THIN, stencil(0.4) },
    { "a wide rule made of one pixel", false, stencil(0.8) },

    { "a line across a flattening", THIN, flattened .. level },
    { "a line along a flattening", false, "1 0 0 0.2 0 0 cm 1 w" .. upright },
    { "a box under a flattening", THIN, flattened .. " 100 1000 99 500 re S" },
    { "the side that would close a line", false, flattened .. " 99 999 m 99 1999 l 140 999 l S" },
    { "the side that does close it", THIN, flattened .. " 99 999 m 99 1999 l 140 999 l s" },
    { "a line narrowed by a shear", THIN, "1 0 3 1 0 0 cm -200 100 m -200 120 l S" },
    { "a line along a shear", false, "1 0 3 1 0 0 cm -200 100 m -100 100 l S" },
    { "letters in a thin outline", THIN, "1 Tr 0.3 w " .. word(30, 99, 99) },
    { "letters made bold by one", false, "2 Tr 0.3 w " .. word(30, 99, 99) },
    { "a white hairline", false, "1 G 0 w 100 100 m 200 100 l S" },
    { "a white hairline in CMYK", false, "0 0 0 0 K 0 w 100 100 m 200 100 l S" },
    { "a grey hairline", THIN, "0.8 G 0 w 100 100 m 200 100 l S" },
}

-- Each fault lies within the square from (190, 290) to (220, 310).
local faults = {
    { "colour", "1 0 0 rg 195 295 9 9 re f" },
    { "colour", "1 0 0 RG 195 295 m 205 305 l S" },
    { "colour", "1 0 0 rg " .. word(9, 195, 295) },
    { "colour", "/Red sh" },
    { "lightest grey", "0.97 g 195 295 9 9 re f" },
    { "line weight", "0 w 195 295 m 205 295 l S" },
    { "line weight", "192 295 25 0.2 re f" },
    { "type size", word(4, 195, 295) },
    { "transparency", "/Half gs 195 295 9 9 re f" },
    { "picture resolution", "9 0 0 9 195 295 cm BI /W 2 /H 1 /CS /G /BPC 8 ID aa EI" },
}
local resources = "/ExtGState << /Half << /ca 0.5 >> >> /Shading << /Red << /ShadingType 2"
    .. " /ColorSpace /DeviceRGB /BBox [195 295 205 305] >> >>"
local ring = circle(90) .. circle(50)
local clips = {
    { "a box", "50 50 99 99 re W n ", "150 250 99 99 re W n " },
    {
        "a triangle",
        polygon(100, 200, 260, 200, 100, 360) .. "W n ",
        polygon(100, 200, 390, 200, 100, 490) .. "W n ",
    },
    { "a ring", ring .. "W* n ", ring .. "W n " },
    { "two clips", circle(90) .. "W n " .. ring .. "W* n ", "q " .. ring .. "W* n Q " },
}
for number, fault in ipairs(faults) do
    for _, clip in ipairs(clips) do
        local name = ("%s (%d) %%s by %s"):format(fault[1], number, clip[1])
        handmade.cases_everywhere {
            { name:format "hidden", false, clip[2] .. fault[2], resources },
            { name:format "left", fault[1] .. "@3", clip[3] .. fault[2], resources },
        }
    end
end

local window = "150 150 50 50 re W n "
handmade.cases_everywhere {
    { "a thin frame round the clip", false, window .. "0.1 w 100 100 150 150 re S" },
    { "a thin line past the clip's corner", false, window .. "0.1 w 100 190 m 190 100 l S" },
    { "a thin line through that corner", THIN, window .. "0.1 w 100 210 m 210 100 l S" },
    { "colour that only touches the clip", false, window .. "1 0 0 rg 200 150 9 9 re f" },
    { "colour that just enters it", "colour@3", window .. "1 0 0 rg 199.9 150 9 9 re f" },
    { "colour on both sides of it", false, window .. "1 0 0 rg 99 160 9 9 re 220 160 9 9 re f" },
    { "a clipped bar in a path that shows", false, window .. "160 160 9 9 re 99 99 99 .2 re f" },
    { "an empty clip", false, "160 160 0 0 re W n 1 0 0 rg 99 99 99 99 re f" },
    { "colour away from clipping text", false, clipping_word(99, 99) .. faults[1][2] },
    { "colour through clipping text", "colour@3", clipping_word(190, 290) .. faults[1][2] },
}

local function hatch(width)
    local tile = "/PatternType 1 /PaintType 1 /BBox [0 0 8 8] /XStep 8 /YStep 8"
    return {
        objects = { handmade.stream(tile, ("0 2 8 %s re f"):format(width)) },
        resources = "/Pattern << /X 5 0 R >>",
        content = "/Pattern cs /X scn 99 99 99 99 re f",
    }
end

local function red_form(box)
    return {
        objects = { handmade.stream("/Subtype /Form /BBox " .. box, faults[1][2]) },
        resources = "/XObject << /X 5 0 R >>",
        content = "/X Do",
    }
end

handmade.cases {
    { "thin bars that join from tile to tile", THIN, hatch(0.3) },
    { "wide bars that do", false, hatch(1) },
    { "colour outside a form's box", false, red_form "[0 0 99 99]" },
    { "colour inside it", "colour@3", red_form "[0 0 200 300]" },
    { "colour off the page", false, "1 0 0 rg -50 100 9 9 re f" },
    { "white text in the margin", "margins@3", "1 g " .. word(9, 100, 5) },
    { "white text within the margins", false, "1 g " .. word(9, 100, 100) },
    { "invisible text in the margin", false, "3 Tr " .. word(9, 100, 5) },
    {
        "white text on art in the bleed",
        "margins@3",
        { size = "441 666", content = "0 0 441 666 re f 1 g " .. word(9, 100, 20) },
    },
    {
        "white text at a cover's edge",
        "margins@1",
        { count = 1, page = 1, content = "0 0 432 648 re f 1 g " .. word(9, 100, 15) },
        { cover = true },
    },
    {
        "pages with nothing but white text",
        "blank pages@1",
        {
            every = function(number)
                return number <= 5 and "1 g " .. word(9, 100, 100) or nil
            end,
        },
    },
}

test.case("the width that is reported", function()
    for content, width in pairs {
        [bar(100, 0.31, 40) .. bar(100, 0.6, 0, 100) .. "f"] = "0.31",
        [flattened .. level] = "0.40",
    } do
        test.contains(handmade.check({ content = content }).faults[1].message, width .. " pt")
    end
end)
