local ink = require "ink"
local test = require "test"

test.case("docs/algorithms.md is what its script writes, and has its pictures", function()
    test.mazefolio { "run", test.source .. "/scripts/docs/algorithms.lua", "docs" }
    local page = test.source .. "/docs/algorithms.md"
    local difference = test.run { "diff", page, "docs/algorithms.md" }
    assert(difference.status == 0, "run scripts/docs/algorithms.lua again:\n" .. difference.output)
    test.equal(
        test.succeeds { "ls", test.source .. "/docs/images/algorithms" },
        (test.succeeds { "ls", "docs/images/algorithms" })
    )
end)

test.case("each picture of a form is drawn by the command beside it", function()
    test.succeeds { "mkdir", "forms" }
    test.mazefolio {
        "run",
        test.source .. "/scripts/docs/forms.lua",
        test.source .. "/docs",
        "forms",
    }
    local pictures = test.succeeds { "ls", "forms" }
    test.equal(test.succeeds { "ls", test.source .. "/docs/images/forms" }, pictures)
    for name in pictures:gmatch "%S+" do
        local kept, drawn =
            ink.raster(test.source .. "/docs/images/forms/" .. name), ink.raster("forms/" .. name)
        test.near(kept.width, drawn.width, 2, name)
        test.near(kept.height, drawn.height, 2, name)
        local differing = 0
        for y = 0, math.min(kept.height, drawn.height) - 1 do
            for x = 0, math.min(kept.width, drawn.width) - 1 do
                differing = differing
                    + math.abs(ink.gray(kept, x, y) - ink.gray(drawn, x, y)) // 160
            end
        end
        assert(differing < 0.01 * #kept.pixels, "run scripts/docs/forms.lua again: " .. name)
    end
end)
