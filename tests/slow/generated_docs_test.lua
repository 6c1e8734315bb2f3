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
