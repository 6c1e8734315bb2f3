local core = require "mazefolio.native.core"
local grids = require "mazefolio.make.conformance.grids"
local mazes = require "mazefolio.make.conformance.mazes"
local mz = require "mazefolio"
local plugins = require "mazefolio.make.plugins"
local sketch = require "sketch"
local test = require "test"

local GRIDS = { "square", "hex", "triangle", "polar", "octagon", "diagonal", "voronoi" }

local function apply(native, text, seed)
    return plugins.run(native, plugins.choose(text), { seed = seed or 1 }).maze
end

local function made(options)
    options.seed = options.seed or 1
    return mz.maze(options).native
end

local function count_cells(native, links)
    local count = 0
    for _, list in ipairs(mazes.study(native).links) do
        count = count + (#list == links and 1 or 0)
    end
    return count
end

local KINDS = {
    { grid = "square", size = 15 },
    { grid = "hex", size = 12 },
    { grid = "polar", size = 8 },
    { grid = "octagon", size = 12 },
    { grid = "square", size = "6x6x3" },
    { grid = "square", size = 14, weave = 0.5 },
}

test.case("braid removes exactly its share of the dead ends", function()
    for _, kind in ipairs(KINDS) do
        local maze = made(kind)
        local before = count_cells(maze, 1)
        for _, share in ipairs { 0, 0.25, 0.5, 1 } do
            local left = count_cells(apply(maze, "braid:share=" .. share), 1)
            test.equal(left, before - math.floor(share * before + 0.5), kind.grid .. " " .. share)
        end
    end
end)

test.case("braid joins two dead ends with one passage", function()
    local maze = sketch.maze { "o-o-o", "|   |", "o-o o", "|   |", "o-o-o" }
    maze:close(8, 9)
    maze:close(4, 5)
    maze:open(2, 5)
    for seed = 1, 10 do
        test.equal(count_cells(apply(maze, "braid:share=1", seed), 1), 0)
        assert(#apply(maze, "braid:share=1", seed):edges "open" == #maze:edges "open" + 2)
    end
end)

test.case("braid tunnels through a block, and never opens a new dead end", function()
    local city = made { algorithm = "city", size = 20 }
    local braided = apply(city, "braid:share=1")
    assert(count_cells(braided, 1) < count_cells(city, 1) / 10)
    local after = mazes.study(braided).links
    for cell, links in ipairs(mazes.study(city).links) do
        assert(#links == 1 or #after[cell] ~= 1)
    end
end)

test.case("loops adds its exact count to every sample maze that has room", function()
    local ran = 0
    for _, grid in ipairs(grids.list()) do
        for _, sample in ipairs(mazes.samples(grid.blank)) do
            local result =
                plugins.attempt(sample.native, plugins.choose "loops:count=3", { seed = 5 })
            assert(result or not (grid.roomy and sample.name == "a perfect maze"))
            if result then
                local before, after = sample.native:survey(), result.maze:survey()
                test.equal(after.loops, before.loops + 3, sample.name .. " on " .. grid.name)
                ran = ran + 1
            end
        end
    end
    assert(ran > 50)
end)

test.case("loops turns a city's blocks into streets, and leaves no thin wall", function()
    local city = made { algorithm = "city", size = 24 }
    local looped = apply(city, "loops:count=12")
    test.equal(looped:survey().loops, 12)
    test.equal(looped:survey().solid, city:survey().solid - 12)
    local links = mazes.study(looped).links
    for _, wall in ipairs(looped:edges "closed") do
        assert(#links[wall[1]] == 0 or #links[wall[2]] == 0)
    end
end)

test.case("loops can open every wall, and says how many there were", function()
    local maze = made { size = 5 }
    test.equal(#apply(maze, "loops:count=16"):edges "closed", 0)
    test.raises(function()
        apply(maze, "loops:count=17")
    end, "count=17", "room for 16")
end)

test.case("sparsify fills its share of the cells off the route, and keeps the route", function()
    for _, kind in ipairs { table.unpack(KINDS, 1, 5) } do
        local maze = made(kind)
        local route = maze:route(maze:ends())
        local spare = maze:grid():info().cells - #route
        for _, share in ipairs { 0, 0.25, 0.75, 1 } do
            local sparse = apply(maze, "sparsify:share=" .. share)
            test.equal(sparse:survey().solid, math.floor(share * spare + 0.5), kind.grid)
            test.equal(sparse:survey().pieces, 1)
            test.equal(sparse:route(sparse:ends()), route)
        end
    end
end)

test.case("sparsify keeps loops and pinned passages", function()
    local maze = sketch.maze { "o-o-o-o", "| | | |", "o-o o o", "|   ! |", "o-o o o" }
    local wanted = sketch.maze { "o-o-o-o", "| | | |", "o-o o o", "    ! |", "o o o o" }
    test.equal(apply(maze, "sparsify:share=1"):edges "open", wanted:edges "open")
end)

test.case("rooms are whole rectangles that do not touch", function()
    local maze = made { size = 20 }
    for seed = 1, 10 do
        local roomy = apply(maze, "rooms:count=4,smallest=4,largest=4", seed)
        local corners = {}
        for cell = 1, 400 do
            local open = (cell - 1) % 20 <= 16 and cell <= 340
            for offset = 0, open and 11 or -1 do
                local across, down = offset // 3 * 20 + offset % 3, offset
                down = down // 4 * 20 + down % 4
                open = open and roomy:is_open(cell + across, cell + across + 1)
                open = open and roomy:is_open(cell + down, cell + down + 20)
            end
            corners[#corners + 1] = open and cell - 1 or nil
        end
        test.equal(#corners, 4)
        for first = 1, 4 do
            for second = first + 1, 4 do
                local a, b = corners[first], corners[second]
                local x, y = math.abs(a % 20 - b % 20), math.abs(a // 20 - b // 20)
                assert(x > 4 or y > 4 or (x == 4 and y == 4))
            end
        end
        assert(#roomy:edges "open" <= #maze:edges "open" + 4 * 24)
    end
end)

test.case("rooms find a place on every tiling, and keep a maze in one piece", function()
    for _, grid in ipairs(GRIDS) do
        local survey = apply(apply(made { grid = grid, size = 16 }, "sparsify"), "rooms"):survey()
        assert(survey.loops > 0 and survey.pieces == 1, grid)
    end
end)

test.case("rooms refuses sizes in the wrong order", function()
    test.raises(function()
        apply(made { size = 12 }, "rooms:smallest=6")
    end, "smallest", "largest")
end)

test.case("connect adds no loop, and leaves a whole maze alone", function()
    for _, grid in ipairs(grids.list()) do
        for _, sample in ipairs(mazes.samples(grid.blank)) do
            local before, joined = sample.native:survey(), apply(sample.native, "connect")
            test.equal(joined:survey().loops, before.loops, sample.name .. " on " .. grid.name)
            assert(joined:survey().pieces <= 1)
            if before.pieces == 1 and before.solvable then
                test.equal(joined:fingerprint(), sample.native:fingerprint())
            end
        end
    end
end)

test.case("connect digs the shortest tunnel", function()
    local maze =
        sketch.maze { "o-o o o o o", "|          ", "o o o o o o", "|          ", "o-o-o o o-o" }
    for seed = 1, 10 do
        local joined = apply(maze, "connect", seed)
        test.equal(#joined:edges "open", #maze:edges "open" + 2)
        assert(joined:is_open(15, 16) and joined:is_open(16, 17))
    end
    test.equal(#apply(core.tiling("square", 30, 20):blank(), "connect"):edges "open", 29 + 19)
end)

test.case("connect makes puzzles of the patterns", function()
    for _, algorithm in ipairs { "automaton", "automaton:rule=B3/S1234", "slash" } do
        local pattern = made { algorithm = algorithm, size = 40 }
        assert(pattern:survey().pieces > 1, algorithm)
        local survey = apply(pattern, "connect"):survey()
        test.equal({ survey.pieces, survey.solvable }, { 1, true }, algorithm)
    end
end)

test.case("connect refuses a grid in two parts", function()
    test.raises(function()
        apply(core.graph(4, { { 1, 2 }, { 3, 4 } }):blank(), "connect")
    end, "one piece")
end)
