-- mazefolio stream.
local test = require "test"

local program = test.quote(test.program)

test.case("it prints what the blocks style does for the same seed", function()
    for _, algorithm in ipairs { "eller", "sidewinder", "binary-tree:corner=bottom-left" } do
        local both = ("--algorithm %s --seed 7"):format(algorithm)
        local streamed = test.succeeds(("%s stream %s --width 70 --rows 9"):format(program, both))
        test.succeeds(("%s maze %s --size 70x9 --style blocks -o m.txt"):format(program, both))
        test.equal(streamed, test.read(test.path "m.txt"), algorithm)
    end
end)

test.case("a chosen seed is reported, and repeats the maze", function()
    local output, errors = test.mazefolio { "stream", "--rows", "5" }
    local seed = assert(errors:match "seed:? (%S+)", errors)
    test.equal({ test.mazefolio { "stream", "--rows", "5", "--seed", seed } }, { output, "" })
end)

test.case("it ends quietly when its reader goes away", function()
    for _, setup in ipairs { ":", "trap '' PIPE" } do
        local line = "%s; { timeout 60 %s stream --width 5 --seed 1; echo $? >status; } | head -3"
        local output, errors = test.succeeds(line:format(setup, program))
        test.equal({ #output, errors }, { 36, "" })
        local status = tonumber(test.read(test.path "status"))
        assert(status == 0 or status == 141, status)
    end
end)

test.case("a full disk is an error", function()
    local result = test.run(program .. " stream --seed 1 --rows 3 > /dev/full")
    test.equal(result.status, 1)
    test.contains(result.errors, "No space left")
end)

test.case("bad options are refused", function()
    test.refuses({ "stream", "--algorithm", "wilson" }, 2, "cannot stream", "eller")
    test.refuses({ "stream", "--algorithm", "eler" }, 2, "eller")
    test.refuses({ "stream", "--width", "0" }, 2, "--width")
    test.refuses({ "stream", "--width", "2000000" }, 2, "--width")
    test.refuses({ "stream", "--rows", "0" }, 2, "--rows")
end)

if not test.sanitized then
    test.case("a million rows take no more memory than a thousand", function()
        local function peak(algorithm, rows)
            local line = "env time -f %%M %s stream --algorithm %s --width 20 --rows %d --seed 1"
            local lines, kilobytes =
                test.succeeds(line:format(program, algorithm, rows) .. " | wc -l")
            test.equal(tonumber(lines), 2 * rows + 1)
            return assert(tonumber(kilobytes), kilobytes)
        end
        for _, algorithm in ipairs { "eller", "sidewinder", "binary-tree" } do
            test.near(peak(algorithm, 1000000), peak(algorithm, 1000), 2000, algorithm)
        end
    end)
end
