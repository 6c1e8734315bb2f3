local files = require "mazefolio.util.files"
local read = require "mazefolio.util.read"
local test = require "test"

local function refuses(reader, values, ...)
    for _, value in ipairs(values) do
        test.raises(function()
            reader(value, "thing")
        end, "thing", ...)
    end
end

test.case("sizes as people type them", function()
    for _, size in ipairs { "20x30", "20X30", "20 x 30", "20×30", " 20 × 30 ", { 20, 30.0 } } do
        test.equal(read.size(size, "size"), "20x30")
    end
    refuses(
        read.size,
        { 0, -3, "abc", "", "20x", "x3", "2.5", "20 30", "1x2x3x4x5", 0 / 0, true },
        "20x24"
    )
    refuses(read.size, { "99999999999999999999", 1e300 }, "limit")
end)

test.case("lengths and paper", function()
    test.equal(
        { read.length("0.5in", ""), read.length("2 PT", ""), read.length(3, "") },
        { 36, 2, 3 }
    )
    test.near(read.length("25.4mm", ""), 72, 1e-9)
    refuses(read.length, { "4 miles", "-1mm", "mm", 0 / 0, 1e9, {} }, "4mm")
    for _, paper in ipairs { "Letter", "8.5x11", "8.5 × 11 in", '8.5"x11"', { "8.5in", 792 } } do
        test.equal(read.paper(paper, ""), { 612, 792 })
    end
    test.equal(read.paper("letter-landscape", ""), { 792, 612 })
    test.near(read.paper("210x297mm", "")[2], read.paper("A4", "")[2], 1e-9)
    refuses(read.paper, { "leter" }, "did you mean 'letter'")
    refuses(read.paper, { "201x10in" }, "14,400")
end)

test.case("colours, numbers, choices and text", function()
    for _, color in ipairs { "Red", "#F00", "ff0000", { 1, 0, 0 } } do
        test.equal(read.color(color, ""), "#ff0000")
    end
    refuses(read.number(0, 1), { 0 / 0, 1.5, "nan", "0,5", "0x1" }, "from 0 to 1")
    refuses(read.integer(1, 9), { 1.5, "ten", 10 }, "from 1 to 9")
    test.equal(read.list(read.choice { "hex", "polar" })("HEX, polar", ""), { "hex", "polar" })
    refuses(read.text, { "caf\xe9", "a\0b" }, "UTF-8")
    test.equal({ read.boolean("No", ""), read.boolean(true, "") }, { false, true })
end)

test.case("text files as editors save them", function()
    for _, bytes in ipairs { "Zoë\nÅsa\n", "\u{feff}Zoë\r\nÅsa\r\n\r\n", " Zoë \rÅsa" } do
        test.equal(files.lines(test.write("les prénoms.txt", bytes)), { "Zoë", "Åsa" })
    end
    local causes =
        { ["\xff\xfeA\0"] = "UTF-16", ["A\0B\0"] = "UTF-16", ["a\nZo\xeb"] = "see line 2" }
    for bytes, cause in pairs(causes) do
        test.raises(function()
            files.read_text(test.write("bad.txt", bytes))
        end, "bad.txt", cause)
    end
    test.raises(function()
        files.read_text(test.path "")
    end, "a folder")
    test.raises(function()
        files.read_text "/dev/zero"
    end, "not a text file")
end)
