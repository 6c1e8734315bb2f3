-- Other maze tools on the same work, turn about with ours.
local measure = require "measure"

local DAEDALUS = {
    { "backtracker", "Recursive" },
    { "prim:variant=cells", "Prim" },
    { "kruskal", "Kruskal" },
    { "eller", "Eller" },
    { "aldous-broder", "AldousBroder" },
    { "wilson", "Wilson" },
    { "division", "Division" },
    { "hunt-and-kill", "Perfect" },
    { "sidewinder", "Sidewinder" },
    { "binary-tree", "Binary" },
    { "growing-tree:newest=0.5", "fTreeValueIsRandomChance 1 nTreeRiverValue 1 Tree" },
}

local function generating(grid, algorithm)
    return function()
        return measure.task("generate", grid, "1000x1000", algorithm)
    end
end

local function running(line)
    return function()
        return measure.shell(line)
    end
end

local function absolute(path)
    return measure.quote(
        assert(require("mazefolio.native.system").real_path(path), "there is no " .. path)
    )
end

local function compare_daedalus(path)
    local function daedalus(commands)
        return function()
            local line = "exec %s '%s' </dev/null"
            return measure.shell(line:format(absolute(path), commands:format(measure.seed)))
        end
    end
    -- With its old random numbers, large mazes come out in stripes; fRndOld turns them off.
    -- Our start-up is not counted, so neither is theirs.
    local start_up = measure.typical(daedalus "Size 3 3 0 1").cpu
    local product = 1
    measure.heading(
        "Daedalus, 1000x1000, ns a cell",
        "Algorithm",
        "Daedalus",
        "Ours",
        "Times as fast",
        "Ours, hex",
        "Hex / square"
    )
    for _, entry in ipairs(DAEDALUS) do
        local theirs, square, hex = measure.typical(
            daedalus("Size 2001 2001 0 1 fRndOld 0 nRandomSeed %d " .. entry[2]),
            generating("square", entry[1]),
            generating("hex", entry[1])
        )
        local cpu = theirs.cpu - start_up
        product = product * cpu / square.cpu
        measure.row(
            entry[1],
            cpu * 1e3,
            square.cpu * 1e3,
            cpu / square.cpu,
            hex.cpu * 1e3,
            hex.cpu / square.cpu
        )
    end
    measure.row("geometric mean", "", "", product ^ (1 / #DAEDALUS), "", "")
end

local function compare(what, theirs, ours, their_file, our_file)
    theirs, ours = measure.typical(theirs, ours)
    local sizes = their_file
        and ("%s / %s"):format(
            measure.figure(measure.size(their_file) / 1e6),
            measure.figure(measure.size(our_file) / 1e6)
        )
    measure.row(what, theirs.cpu, ours.cpu, theirs.cpu / ours.cpu, sizes or "")
end

local function compare_mazegenerator(path)
    local mazegen, program = absolute(path), "exec " .. measure.quote(measure.program)
    compare(
        "mazegenerator: Kruskal, 1000x1000 to SVG",
        running(mazegen .. " -m 0 -a 0 -w 1000 -h 1000 -o theirs"),
        running(program .. " maze --size 1000x1000 --algorithm kruskal --seed 1 -o ours.svg"),
        "theirs.svg",
        "ours.svg"
    )
    local bare = "for n in $(seq 100); do %s -m 0 -a 1 -w 40 -h 50 -o page$n; done; "
        .. "rsvg-convert -f pdf -o theirs.pdf page*.svg"
    compare(
        "mazegenerator and rsvg-convert: 100 bare mazes of 40x50; ours a KDP book with answers",
        running(bare:format(mazegen)),
        running(program .. " book --count 100 --size 40x50 --printer kdp --seed 1 -o ours.pdf"),
        "theirs.pdf",
        "ours.pdf"
    )
end

return function(args)
    if args.daedalus then
        compare_daedalus(args.daedalus)
    end
    measure.shell(
        "g++ -O2 -DNDEBUG -o boost_tree " .. measure.quote(measure.here .. "/boost_tree.cpp")
    )
    measure.heading(
        "Other tools",
        "Work",
        "Theirs, s",
        "Ours, s",
        "Times as fast",
        "File, MB: theirs / ours"
    )
    compare(
        "Boost Graph: Wilson, 1000x1000",
        running "exec ./boost_tree",
        generating("square", "wilson")
    )
    if args.mazegenerator then
        compare_mazegenerator(args.mazegenerator)
    end
end
