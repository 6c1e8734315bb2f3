local handmade = require "handmade_pdf"
local test = require "test"

test.case("a clean file gives status 0", function()
    local output = test.mazefolio { "check", handmade.book("good.pdf", {}), "--printer", "KDP" }
    test.contains(
        output,
        "0 faults in 24 pages of 6 x 9 in, checked against the rules of Amazon KDP"
    )
end)

test.case("faults give status 1, with their pages and what was not checked", function()
    local path = handmade.book("bad.pdf", {
        size = "441 666",
        every = function(number)
            return (number <= 3 or number == 7) and "0.5 w 100 100 m 200 100 l S" or nil
        end,
    })
    local result = test.run { test.program, "check", path, "--printer", "kdp" }
    test.equal(result.status, 1)
    test.contains(
        result.output,
        "pages 1-3, 7: line weight: a line of 0.50 pt; the least is 0.75 pt"
    )
    test.contains(result.output, "not checked: margins")
    test.contains(result.output, "4 faults")
end)

test.case("layers are named with their pages", function()
    local path = handmade.book("layers.pdf", { content = "/OC /Notes BDC 99 99 9 9 re f EMC" })
    local result = test.run { test.program, "check", path, "--printer", "kdp" }
    test.equal(result.status, 1)
    test.contains(result.output, "page 3: layers: content on a layer; layers must be flattened")
end)

test.case("wrong usage", function()
    local path = handmade.book("good.pdf", {})
    test.refuses({ "check", path }, 2, "--printer", "kdp")
    test.refuses({ "check", path, "--printer", "kpd" }, 2, "kpd", "kdp")
    test.refuses({ "check", path, "--printer", "kdp", "--stock", "creme" }, 2, "cream")
    test.refuses({ "check", path, "--printer", "kdp", "--pages", "100" }, 2, "--cover")
    test.refuses({ "check", "absent.pdf", "--printer", "kdp" }, 1, "absent.pdf")
end)

test.case("the user's own printers", function()
    local path = handmade.book("good.pdf", {})
    local function check(rules)
        test.succeeds "mkdir -p data/mazefolio"
        test.write("data/mazefolio/printers.lua", rules)
        local data = "XDG_DATA_HOME=" .. test.path "data"
        return test.run { "env", data, test.program, "check", path, "--printer", "shop" }
    end
    local result =
        check '\239\187\191return {\r\n{ name = "shop", like = "kdp", pages = { 40, 80 } } }'
    test.contains(result.output, "24 pages; shop takes 40 to 80")
    result = check 'return { { name = "shop", margn = 1 } }'
    test.equal(result.status, 1)
    test.contains(result.errors, "printers.lua")
    test.contains(result.errors, "margin")
    result = check "return {\n{ name = } }"
    test.contains(result.errors, "printers.lua:2: unexpected symbol")
    assert(not result.errors:find "book/printers", result.errors)
end)
