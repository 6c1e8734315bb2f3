-- Nothing of the user's is lost, and nothing fails in silence.
local pictures = require "pictures"
local test = require "test"

local program = test.quote(test.program)

test.case("an input is never written over, by any path", function()
    local before = test.read(pictures.raster("m.png", pictures.ELL))
    test.succeeds "ln -s m.png link.png && ln m.png t-tiles.png && cp m.png p-1.png"
    for _, line in ipairs {
        "maze --mask m.png -o m.png",
        "maze --mask ./m.png -o a.svg -o link.png",
        "maze --picture link.png -o m.png",
        "maze --goal-art m.png -o m.png",
        "maze --mask m.png -o t.tmj",
        "book --count 2 --cover-art m.png --cover m.png",
        "book --count 2 --mask m.png --page 1 -o m.png",
        "book --count 2 --title-art p-1.png -o p.png",
    } do
        local result = test.run(program .. " " .. line)
        test.equal(result.status, 2, line)
        test.contains(result.errors, "would be lost", line)
    end
    for _, script in ipairs {
        'mz.maze({ mask = "m.png" }):save "m.png"',
        'mz.pages():page(function(page) page:art("m.png", page.box) end):save "m.png"',
    } do
        test.write("over.lua", 'local mz = require "mazefolio" ' .. script)
        test.refuses({ "run", "over.lua" }, 1, "would be lost")
    end
    assert(test.read(test.path "m.png") == before and test.read(test.path "p-1.png") == before)

    test.mazefolio { "maze", "--seed", 1, "-o", "a.json" }
    test.mazefolio { "maze", "--from", "a.json", "--apply", "braid", "-o", "a.json" }
    test.contains(test.read(test.path "a.json"), "braid")
end)

test.case("the pages that a longer book left are named", function()
    local function save(count)
        local words = { "book", "--count", count, "--size", 4, "--seed", 1, "-o", "pages.svg" }
        table.insert(words, "--answers-per-page=4")
        return select(2, test.mazefolio(words))
    end
    assert(not save(6):find "from before")
    test.contains(save(4), "3 files, pages-11.svg to pages-13.svg, are from before")
    test.contains(save(2), "13 files, pages-01.svg to pages-13.svg, are from before")
    assert(test.exists(test.path "pages-13.svg"))
end)

test.case("printing to a full disk fails", function()
    test.write("say.lua", 'print "hello"')
    for _, line in ipairs {
        "plugin list",
        "plugin list --json",
        "--version",
        "book -h",
        "run say.lua",
    } do
        local result = test.run(("%s %s >/dev/full"):format(program, line))
        test.equal(result.status, 1, line)
        test.contains(result.errors, "No space left", line)
    end
end)

test.case("a crash leaves no unfinished file", function()
    test.write("old.pdf", "precious")
    test.write(
        "crash.lua",
        [[local mz = require "mazefolio"
        local pages = mz.pages():page(function() end):page(function()
            assert(os.execute "ls -A | grep -q '[.]part$'")
            os.execute("kill -" .. arg[1] .. " $PPID")
        end)
        pages:save(arg[2])]]
    )
    local statuses = { ABRT = 134, TRAP = 133, SEGV = not test.sanitized and 139 or nil }
    for signal, status in pairs(statuses) do
        for _, name in ipairs { "old.pdf", "new.svg" } do
            local line = ("ulimit -c 0; %s run crash.lua %s %s"):format(program, signal, name)
            test.equal(test.run(line).status, status)
            test.equal(test.succeeds "cat old.pdf; ls -A | grep 'part$\\|^new' || true", "precious")
        end
    end
end)

test.case("worker threads leave signals to the first thread", function()
    test.write(
        "masks.lua",
        [[local list, masks = {}, ""
        for seed = 1, 40 do
            list[seed] = { size = 700, algorithm = "wilson", seed = seed }
        end
        local line = "for task in /proc/$PPID/task/*; do [ ${task##*/} = $PPID ] || "
            .. "grep SigBlk $task/status; done"
        pcall(require("mazefolio").mazes, list, { threads = 2, progress = function()
            masks = io.popen(line):read "a"
            assert(masks == "")
        end })
        io.write(masks)]]
    )
    local count = 0
    for mask in test.mazefolio({ "run", "masks.lua" }):gmatch "SigBlk:%s*(%x+)" do
        local HANG_UP, INTERRUPT, ALARM, TERMINATE = 1, 2, 1 << 13, 1 << 14
        local wanted = HANG_UP | INTERRUPT | ALARM | TERMINATE
        test.equal(tonumber(mask, 16) & wanted, wanted)
        count = count + 1
    end
    assert(count > 0, "no worker was seen")
end)

test.case("a script's locale changes no file, and stays the script's", function()
    test.succeeds "mkdir locales && localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8"
    pictures.svg("art.svg", pictures.ELL)
    test.write(
        "locale.lua",
        [[assert(os.setlocale(arg[1]))
        local mz = require "mazefolio"
        local maze = mz.maze { shape = "heart", size = 9, apply = "braid:share=0.25", seed = 1 }
        maze.data = { B = { 0.5 }, a = { 1.5 } }
        for _, kind in ipairs { "json", "svg", "pdf" } do
            local style = { start_art = "art.svg", goal_text = 1.5, margin = "2.5mm" }
            maze:save("out-maze." .. kind, style)
        end
        local book = mz.book {
            count = 20, difficulty = "1.5-2.5", printer = "kdp", seed = 1, threads = 2,
            algorithm = "growing-tree:newest=0.75", start_art = "art.svg",
        }
        book:save "out-book.pdf"
        book:save "out-book.json"
        mz.load_book("out-book.json"):save("out-page.svg", { page = 5 })
        print(mz.load("out-maze.json").data.a[1], ("%.1f"):format(0.5))]]
    )
    local function run(locale)
        local line = "LOCPATH=$PWD/locales %s run locale.lua %s && cksum out-*"
        return test.succeeds(line:format(program, locale)):match "^(.-)\n(.*)$"
    end
    local plain_numbers, plain_files = run "C"
    local numbers, files = run "de_DE.UTF-8"
    test.equal({ plain_numbers, numbers }, { "1.5\t0.5", "1,5\t0,5" })
    test.equal(files, plain_files)
end)

test.case("what is taken and not used gets a note", function()
    for line, note in pairs {
        ["maze --grid polar --size 40x10 -o a.svg"] = "gives 10 of them; the 40 is not used",
        ["maze --grid polar --shape ring --size 9x6 -o a.svg"] = "the 9 is not used",
        ["maze --dpi 300 -o a.svg"] = "--dpi has no effect",
        ["maze --style rounded -o a.gif"] = "--style has no effect",
        ["maze --wall-color red"] = "--wall-color has no effect",
        ["book --count 1 --blurb Hello -o a.pdf"] = "--blurb has no effect",
        ["maze --grid polar --size 8x8x2 --style blocks --dpi 50 -o a.png"] = false,
    } do
        local _, notes = test.succeeds(("%s %s --seed 1"):format(program, line))
        assert(
            note and notes:find(note, 1, true) or not note and notes == "",
            line .. ": " .. notes
        )
    end
end)

test.case("a reprint on a smaller page tells of narrow corridors", function()
    test.mazefolio { "book", "--count", 2, "--size", "55x70", "--seed", 1, "-o", "wide.json" }
    local function notes(...)
        return select(2, test.mazefolio { "book", "--from", "wide.json", "-o", "a.pdf", ... })
    end
    test.contains(notes("--trim", "5x8"), "2 puzzles, from number 1 on, have corridors narrower")
    test.contains(notes("--per-page", 4), "corridors narrower")
    assert(not notes("--trim", "a4"):find "narrower")
end)
