-- mazefolio run --watch
local test = require "test"

-- Starts a watch, and then runs lines of shell. After each it waits for one more run to end.
local function watch(words, ...)
    local lines = {
        "rm -f said; touch said",
        ("%s run --watch %s >printed 2>>said & watcher=$!"):format(test.quote(test.program), words),
        "trap 'kill $watcher' EXIT; runs=0",
        "ended() { grep -c 'waiting for a change' said; }",
        "await() { runs=$((runs + 1)); for _ in $(seq 1200); do "
            .. '[ "$(ended)" -ge $runs ] && return; sleep 0.05; done; cat said >&2; exit 1; }',
    }
    for _, line in ipairs { ... } do
        lines[#lines + 1] = line .. "; await"
    end
    -- A run that set itself off again would show in this pause.
    lines[#lines + 1] = "sleep 0.6; trap - EXIT; kill $watcher; wait $watcher; echo $?"
    test.equal(test.succeeds(table.concat(lines, "\n")), "143\n")
    return test.read(test.path "printed"), test.read(test.path "said")
end

test.case("a watch survives errors, and passes on the script's arguments", function()
    test.write("script.lua", "print('first', ...)")
    local printed, said = watch(
        "script.lua --size 'a b'",
        "true",
        "echo 'print((' > script.lua",
        "echo 'error \"no luck\"' > script.lua",
        "echo 'os.exit(3)' > script.lua",
        "echo 'print \"renamed\"' > new.lua && mv new.lua script.lua"
    )
    test.equal(printed, "first\t--size\ta b\nrenamed\n")
    for _, part in ipairs { "script.lua:2: unexpected", "script.lua:1: no luck", "status 3" } do
        test.contains(said, part)
    end
    test.equal(select(2, said:gsub("script.lua was saved", "")), 4)
end)

test.case(
    "every file that a run reads is watched, on any thread, and none that it writes",
    function()
        test.write("helper.lua", "return 1")
        test.write("notes.txt", "a")
        test.succeeds 'cp "$(fc-match -f "%{file}" Lato)" face.ttf'
        test.write("mask.txt", "...\n...\n")
        test.write(
            "art.svg",
            test.read(test.source .. "/scripts/lib/mazefolio/themes/pictures/bee.svg")
        )
        test.write(
            "mine.lua",
            "return { name = 'mine', kind = 'generator', run = function(job) job:join() end }"
        )
        test.write(
            "script.lua",
            [[
        local mz = require "mazefolio"
        require "helper"
        for _ in io.lines "notes.txt" do end
        local order = { mask = "mask.txt", algorithm = "mine.lua" }
        local maze = mz.mazes({ order, order }, { threads = 2 })[1]
        maze:save("out.pdf", { start_art = "art.svg", markers = "words", label_font = "face.ttf" })
        pcall(mz.load, "out.json")
        maze:save "./out.json"
        mz.load "out.json"
        assert(io.open("count.txt", "a")):write "x"
        print(#mz.lines "later.txt")
        ]]
        )
        local printed, said = watch(
            "script.lua",
            "true",
            "echo one > later.txt",
            "touch helper.lua",
            "touch notes.txt",
            "touch mask.txt",
            "touch art.svg",
            "touch face.ttf",
            "touch mine.lua; touch unread.txt"
        )
        test.equal(printed, ("1\n"):rep(7))
        local saved = {}
        for name in said:gmatch "(%S+) was saved" do
            saved[#saved + 1] = name
        end
        test.equal(saved, {
            "later.txt",
            "helper.lua",
            "notes.txt",
            "mask.txt",
            "art.svg",
            "face.ttf",
            "mine.lua",
        })
    end
)

test.case("a run that never ends is stopped when the script is saved", function()
    test.write("script.lua", "io.open('begun', 'w'); while true do end")
    local save = "until [ -e begun ]; do sleep 0.05; done; echo 'print(2)' > script.lua"
    test.equal(watch("script.lua", save), "2\n")
end)

test.case("a script that is not there is refused", function()
    test.refuses({ "run", "--watch", "none.lua" }, 1, "cannot watch none.lua")
end)
