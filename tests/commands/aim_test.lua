local test = require "test"

test.case("--stats shows what was aimed at", function()
    local output =
        test.mazefolio { "maze", "--difficulty", 4, "--decisions", 6, "--seed", 1, "--stats" }
    assert(output:find "\ndecisions +6\n", output)
    test.near(tonumber(output:match "\nlevel +4 %((.-)%)"), 4, 0.02)
end)

test.case("a miss names the flag, and writes nothing", function()
    local words = { "maze", "--size", 10, "--solution-share", 0.05, "--seed", 1, "-o", "miss.svg" }
    test.refuses(words, 1, "--solution-share 0.05", "0.190", "a larger --size")
    assert(not test.exists(test.path "miss.svg"))
end)

test.case("corridors narrower than a pencil needs are spoken of", function()
    local function messages(paper)
        local words = { "maze", "--difficulty", 10, "--paper", paper, "--seed", 1, "-o", "a.json" }
        return select(2, test.mazefolio(words))
    end
    assert(not messages("letter"):find "pencil", "level 10 must fit a letter page")
    test.contains(messages "6x9in", "a pencil needs 2.5")
end)
