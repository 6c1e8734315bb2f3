-- The nine rules. Their answers are found again by brute force, from the saved JSON alone.
local answers = require "answers"
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local options = require "mazefolio.util.options"
local test = require "test"

local SQUARES = { { size = 8 }, { shape = "heart", size = 12 }, { size = 8, goal = "center" } }
local BOARDS =
    { { grid = "hex", size = 7 }, { grid = "hex-flat", size = 7 }, table.unpack(SQUARES) }
local ALL = {
    { grid = "triangle", size = "14x7" },
    { grid = "polar", size = 5 },
    { grid = "octagon", size = 6 },
    { grid = "diagonal", size = 6 },
    { grid = "voronoi", size = 8 },
    table.unpack(BOARDS),
}

-- Each with its grids, and the fingerprint that a seed must keep.
local RULES = {
    { "entrances", ALL, "4fb717f1607622e8" },
    { "collect", ALL, "2bc0e9a74dd1900d" },
    { "hazards", ALL, "8c2af47939185b18" },
    { "sequence", ALL, "80af73d4260a6263" },
    { "one-way", ALL, "9cdeb82ab69019bf" },
    { "keys", ALL, "c3324d2aa62f5f6a" },
    { "no-left-turn", SQUARES, "20a9e5fb83609afe" },
    { "jump", BOARDS, "8284fa245fe2cea3" },
    { "arrows", BOARDS, "0f666ac06602131c" },
}

local function document_of(given)
    return json.decode(mz.maze(given):to_json())
end

local function listed(cells)
    local words = {}
    for index, cell in ipairs(cells) do
        words[index] = type(cell) == "table" and table.concat(cell, ">") or tostring(cell)
    end
    table.sort(words)
    return words
end

local function places_of(document, sign)
    local places = {}
    for _, item in ipairs(document.items) do
        places[#places + 1] = item.sign == sign and (item.cell or item.edge) or nil
    end
    return listed(places)
end

local function by_cell(document, key)
    local values = {}
    for _, item in ipairs(document.items) do
        values[item.cell + 1] = item[key]
    end
    return values
end

-- What is printed must be what the members say.
local shows = {}

function shows.entrances(document, rule)
    local depths = {}
    for index, opening in ipairs(document.openings.entrances) do
        test.equal(opening.cell, rule.entrances[index])
        depths[index] = 0
        for _, distance in pairs(answers.distances(document, opening.cell)) do
            depths[index] = math.max(depths[index], distance)
        end
        assert(3 * depths[index] >= #document.solution, "a false way is shallow")
    end
    test.equal(#depths, 3)
end

function shows.collect(document, rule)
    test.equal({ #rule.things, places_of(document, "gem") }, { 6, listed(rule.things) })
end

function shows.hazards(document, rule)
    test.equal({ #rule.hazards, places_of(document, "hazard") }, { 6, listed(rule.hazards) })
end

function shows.sequence(document, rule)
    test.equal(by_cell(document, "text"), rule.labels)
    test.equal(#document.walls, 0)
    local on_route, places, decoys = {}, {}, 0
    for index, cell in ipairs(document.solution) do
        on_route[cell], places[rule.sequence[index]] = true, index
    end
    for _, pair in ipairs(document.passages) do
        local a, b = pair[1], pair[2]
        local rise = places[rule.labels[b + 1]] - places[rule.labels[a + 1]]
        local leaves = on_route[a] ~= on_route[b] and rise == (on_route[a] and 1 or -1)
        decoys = decoys + (leaves and 1 or 0)
    end
    assert(decoys > 0, "no false trail leaves the route")
end

shows["one-way"] = function(document, rule)
    test.equal(places_of(document, "arrow"), listed(rule.one_way))
end

function shows.keys(document, rule)
    local shapes, route = {}, document.solution
    for _, item in ipairs(document.items) do
        shapes[item.sign .. " " .. (item.cell or table.concat(item.edge, " "))] = item.shape
    end
    test.equal({ #rule.keys, #document.items }, { 3, 6 })
    for index, key in ipairs(rule.keys) do
        local shape, at = shapes["key " .. key], 1
        test.equal(shapes["lock " .. table.concat(rule.doors[index], " ")], shape)
        assert(not shapes[shape], "two keys have one shape")
        shapes[shape] = true
        while assert(route[at], "a key is not needed") ~= key do
            at = at + 1
        end
        test.equal({ route[at + 1], route[at + 2] }, { route[at - 1], route[at - 2] }, "the detour")
    end
end

shows["no-left-turn"] = function(document)
    test.equal(document.items, nil)
end

function shows.jump(document, rule)
    local texts = by_cell(document, "text")
    for cell, number in ipairs(rule.jumps) do
        test.equal(texts[cell], cell - 1 ~= document.goal and tostring(number) or nil)
    end
    test.equal(places_of(document, "star"), listed { document.goal })
end

function shows.arrows(document, rule)
    local towards = by_cell(document, "toward")
    for cell, toward in ipairs(rule.arrows) do
        test.equal(towards[cell] or json.null, toward)
    end
    test.equal(#document.items, #document.cells)
end

test.case("these are all the rules", function()
    test.equal(#mz.plugins "rule", #RULES)
end)

for _, entry in ipairs(RULES) do
    local name = entry[1]
    test.case(name .. " has one answer on each of its grids, and shows its members", function()
        for seed, grid in ipairs(entry[2]) do
            local document = document_of(options.merge(grid, { rule = name, seed = seed }))
            test.equal({ document.version, document.rule.name }, { 2, name })
            answers.check(document, name .. " " .. json.encode(grid))
            shows[name](document, document.rule)
        end
    end)

    test.case(name .. " meets a level, and its recipe makes it again", function()
        local maze = mz.maze { rule = name, difficulty = 4, seed = 5 }
        test.near(maze:metrics().exact_level, 4, 0.02)
        answers.check(json.decode(maze:to_json()), name)
        test.equal(maze:fingerprint(), entry[3])
        test.equal(mz.maze(maze.recipe):to_json(), maze:to_json())
    end)
end

test.case("the brute force finds a second answer, and the lack of one", function()
    local document = document_of { rule = "hazards", size = 8, seed = 1 }
    table.insert(document.rule.hazards, document.solution[2])
    test.equal(#answers.of(document), 0)
    document.rule.hazards = {}
    test.equal(#answers.of(document), 2)
end)

test.case("the right entrance is any of them", function()
    local counts = { 0, 0, 0 }
    for seed = 1, 45 do
        local maze = mz.maze { rule = "entrances", size = 7, seed = seed }
        for index, cell in ipairs(maze.rule.entrances) do
            counts[index] = counts[index] + (cell == maze:ends() and 1 or 0)
        end
    end
    assert(math.min(table.unpack(counts)) >= 7, table.concat(counts, " "))
end)

test.case("a sequence is read as people type it", function()
    for of, labels in pairs {
        ["a-f"] = "a b c d e f",
        ["F – A"] = "F E D C B A",
        ["Π-Υ"] = "Π Ρ Σ Τ Υ",
        ["12-8"] = "12 11 10 9 8",
        ["7X5"] = "7 14 21 28 35",
        ["3×"] = "3 6 9 12 15 18 21 24 27 30 33 36",
        ["CAFE\u{301} AU"] = "C A F E\u{301} A U",
        ["do / re / mi / fa"] = "do re mi fa",
        ["red, green, blue, pink"] = "red green blue pink",
        ["1..5"] = "1 2 3 4 5",
        ["1 to 5"] = "1 2 3 4 5",
        ["A…E"] = "A B C D E",
        x10 = "10 20 30 40 50 60 70 80 90 100 110 120",
        ["नमस्ते जी"] = "न म स् ते जी",
        stops = "s t o p s",
        EYES = "E Y E S E Y E S",
        CAT = "C A T C A T",
        BANANAS = "B A N A N A S",
    } do
        local document = document_of { rule = { "sequence", of = of }, seed = 1 }
        test.equal(table.concat(document.rule.sequence, " "), labels, of)
        answers.check(document, of)
    end
    local maze = mz.maze { rule = "sequence:of=MAZE,times=2", seed = 1 }
    test.contains(maze.rule.instruction, "M, A, Z, E, M, A, Z, E.")
    assert(maze:cell_count() < 110, "a short sequence has a small board")
    local twice = mz.maze { rule = "sequence:times=2", size = 10, seed = 1 }
    test.equal((twice.rule.values.sequence:gsub("\u{A0}", " ")), "A, B, C … Z (×2)")
end)

test.case("what cannot be made is refused with what would work", function()
    test.raises_each(mz.maze, {
        { { rule = "keys:count=40" }, "from 1 to 8" },
        { { rule = "keys", size = 5 }, "give count=2, or enlarge the maze" },
        { { rule = "sequence:of=" }, "as in of=A-Z" },
        { { rule = "sequence:of=AAAAB" }, "three different labels" },
        { { rule = "sequence:of=A-z" }, "within one alphabet and one case" },
        { { rule = "sequence:of=Mon-Fri" }, "labels with / between them" },
        { { rule = "sequence:of=1,2,3,4" }, "must stand in double quotes" },
        { { rule = "sequence:of=RABBIT", difficulty = 5, seed = 1 }, "sequence:of or times" },
        { { rule = "keys,jump" }, "only a book takes" },
        { { rule = "sequence:of=1-999" }, "at most 200 labels" },
        { { rule = "sequence", size = 5 }, "give at most 20 labels" },
        { { rule = "jump", grid = "polar" }, "square, hex or hex-flat" },
        { { rule = "jump", shape = "heart", whole_cells = false }, "whole cells" },
        { { rule = "keys", weave = 0.5 }, "flat grids" },
        { { rule = "keys", size = "8x8x2" }, "flat grids" },
        { { rule = "keys", decisions = 5 }, "give difficulty" },
        { { rule = "keys", size = 5000 }, "limited to 10,000 cells" },
        { { rule = "keys:count=8", size = 100 }, "use at most 3906 cells" },
        { { rule = "keys", size = 6, difficulty = 8, seed = 1 }, "Try a larger size" },
        { { rule = "kyes" }, "keys" },
        { { rule = "braid" }, "give it to apply" },
    })
end)

test.case("loops that are closed, and an end that is moved, are told of", function()
    local function notes_of(given)
        return table.concat(test.notes(mz.maze, given), "\n")
    end
    test.contains(notes_of { rule = "keys", size = 8, apply = "braid", seed = 1 }, "were closed")
    local far = { rule = "sequence:of=1-8", size = 9, goal = "bottom-right", seed = 1 }
    test.contains(notes_of(far), "goal was not kept")
    test.equal(notes_of { rule = "keys", size = 8, seed = 1 }, "")
end)

test.case("a puzzle refuses what would spoil its answer, and takes the rest", function()
    local plain = mz.maze { size = 8, seed = 1 }
    local puzzle = plain:with_rule("keys", { count = 2 })
    assert(not plain.rule and #plain:items() == 0)
    answers.check(json.decode(puzzle:to_json()), "keys")
    for _, change in ipairs {
        { puzzle.open, 1, 2 },
        { puzzle.set_ends, "top" },
        { puzzle.apply, "braid" },
        { puzzle.generate, "prim" },
    } do
        test.raises(function()
            change[1](puzzle, change[2], change[3])
        end, "would spoil the one answer")
    end
    test.raises(function()
        puzzle:with_rule "hazards"
    end, "already has the rule keys")
    puzzle:put(1, { text = "A" })
    assert(puzzle:verify())
end)

test.case("a saved puzzle is the same one, unless it is edited", function()
    for _, entry in ipairs(RULES) do
        local maze = mz.maze { rule = entry[1], size = 7, seed = 2 }
        local loaded = mz.load(test.write("puzzle.json", maze:to_json()))
        test.equal(loaded.rule, maze.rule)
        test.equal(loaded:to_json(), maze:to_json())
        test.equal(loaded:to_svg { solution = true }, maze:to_svg { solution = true })
        assert(loaded:verify())
    end

    local text = mz.maze({ rule = "jump", size = 6, seed = 1 }):to_json()
    local function edited(edit)
        local document = json.decode(text)
        edit(document)
        return test.write("edited.json", json.encode(document))
    end
    for _, edit in ipairs {
        function(document)
            document.rule.jumps[3] = document.rule.jumps[3] % 4 + 1
        end,
        function(document)
            table.remove(document.items, 3)
        end,
        function(document)
            table.remove(document.solution, 2)
        end,
        function(document)
            table.insert(document.walls, table.remove(document.passages))
        end,
    } do
        test.contains(test.notes(mz.load, edited(edit))[1], "was changed after its rule")
    end
    local unproven = edited(function(document)
        document.rule.proof = nil
    end)
    test.contains(test.notes(mz.load, unproven)[1], "nothing proves")
    for key, words in pairs { solution = "needs a solution", rule = "rule must be an object" } do
        local path = edited(function(document)
            document[key] = key == "rule" and 5 or nil
        end)
        test.raises(function()
            mz.load(path)
        end, words)
    end
end)

test.case("puzzles are the same on any number of threads", function()
    local orders = {}
    for index, entry in ipairs(RULES) do
        orders[index] = { rule = entry[1], size = 7, seed = 3 }
    end
    local alone, together = mz.mazes(orders, { threads = 1 }), mz.mazes(orders, { threads = 2 })
    for index, maze in ipairs(alone) do
        test.equal(together[index]:to_json(), maze:to_json())
    end
end)
