-- What each generator and option is for. The conformance suite tests their promises.
local core = require "mazefolio.native.core"
local plugins = require "mazefolio.make.plugins"
local test = require "test"

local function carve(algorithm, tiling, columns, rows, how)
    local blank = core.tiling(tiling, columns, rows):blank()
    blank:place_ends()
    return plugins.run(blank, plugins.choose(algorithm), how or { seed = 3 }).maze
end

local SIDE = 40

local function share_of_cells(algorithm, counts)
    local maze, count = carve(algorithm, "square", SIDE, SIDE), 0
    for cell = 1, SIDE * SIDE do
        count = count + (counts(maze:links(cell), cell) and 1 or 0)
    end
    return count / SIDE ^ 2
end

local function leads_east(links, cell)
    for _, other in ipairs(links) do
        if other == cell + 1 then
            return true
        end
    end
end

test.case("a bias turns the corridors", function()
    for _, name in ipairs { "backtracker", "kruskal" } do
        assert(share_of_cells(name .. ":bias=0.8", leads_east) > 0.75, name)
        test.near(share_of_cells(name, leads_east), 0.5, 0.04, name)
        assert(share_of_cells(name .. ":bias=-0.8", leads_east) < 0.25, name)
    end
end)

test.case("the backtracker's taste for straight runs", function()
    local function straight(links, cell)
        return #links == 2 and links[1] + links[2] == 2 * cell
    end
    assert(share_of_cells("backtracker", straight) < 0.35)
    assert(share_of_cells("backtracker:straight=0.8", straight) > 0.55)
end)

test.case("growing-tree runs from the backtracker's texture to Prim's", function()
    local function dead_ends(options)
        return share_of_cells("growing-tree:" .. options, function(links)
            return #links == 1
        end)
    end
    test.near(dead_ends "newest", 0.10, 0.015)
    test.equal(dead_ends "newest=1", dead_ends "newest")
    test.equal(dead_ends "newest=0", dead_ends "random")
    test.near(dead_ends "newest=0.5", 0.21, 0.025)
    test.near(dead_ends "random", 0.275, 0.025)
end)

test.case("growing from the oldest cell is a breadth-first search", function()
    local maze, roots = carve("growing-tree:oldest", "square", 9, 9), 0
    for root = 0, 80 do
        local detours = 0
        for cell, distance in ipairs(maze:distances(root + 1)) do
            local across, down = (cell - 1) % 9 - root % 9, (cell - 1) // 9 - root // 9
            detours = detours + distance - math.abs(across) - math.abs(down)
        end
        roots = roots + (detours == 0 and 1 or 0)
    end
    assert(roots > 0)
end)

test.case("a binary tree's every route to its corner is a shortest one", function()
    local corners =
        { ["top-left"] = 0, ["top-right"] = 69, ["bottom-left"] = 350, ["bottom-right"] = 419 }
    for name, corner in pairs(corners) do
        local distances = carve("binary-tree:" .. name, "square", 70, 6):distances(corner + 1)
        for cell = 0, 419 do
            local direct = math.abs(cell % 70 - corner % 70) + math.abs(cell // 70 - corner // 70)
            test.equal(distances[cell + 1], direct, name)
        end
    end
end)

test.case("no wall runs from the centre to the rim of a row algorithm's rings", function()
    for _, name in ipairs { "sidewinder", "binary-tree", "eller" } do
        local maze, first, crossings = carve(name, "polar", 20, 20), nil, 0
        local grid = maze:grid()
        for cell = 2, grid:info().cells do
            if not first or grid:cell(cell).row ~= grid:cell(first).row then
                crossings = crossings + (first and maze:is_open(first, cell - 1) and 1 or 0)
                first = cell
            end
        end
        assert(crossings >= 3, name)
    end
end)

test.case("a city takes the lightest cells first, and no two streets touch unjoined", function()
    local weights = { 0, -2, 0.5, 9, 9.5, 0.25, 8, 7, 1 }
    local maze = carve("city", "square", 3, 3, { seed = 1, data = { weights = weights } })
    test.equal(maze:route(1, 7), { 1, 2, 3, 6, 9, 8, 7 })
    test.equal(maze:survey().passages, 6)

    maze = carve("city", "hex", 20, 20)
    for _, wall in ipairs(maze:edges "closed") do
        assert(#maze:links(wall[1]) == 0 or #maze:links(wall[2]) == 0)
    end
    assert(maze:survey().solvable)
end)

test.case("prim leaves the heaviest edge of a loop closed", function()
    for seed = 1, 10 do
        local weights = { { 1, 2, -1 }, { 3, 1, 2.5 }, { 2, 4, 2.25 }, { 3, 4, 1e-3 } }
        local maze = carve("prim", "square", 2, 2, { seed = seed, data = { weights = weights } })
        test.equal(maze:edges "closed", { { 1, 3 } })
    end
end)

-- One generation on a square grid, with the eight neighbours of the Game of Life.
local function next_generation(alive, side, born, survives)
    local after = {}
    for cell = 0, side * side - 1 do
        local row, column, crowd = cell // side, cell % side, 0
        for y = math.max(row - 1, 0), math.min(row + 1, side - 1) do
            for x = math.max(column - 1, 0), math.min(column + 1, side - 1) do
                crowd = crowd + ((y ~= row or x ~= column) and alive[y * side + x + 1] and 1 or 0)
            end
        end
        after[cell + 1] = (alive[cell + 1] and survives or born):find(crowd) ~= nil
    end
    return after
end

test.case("the automaton follows its rule", function()
    -- Passages show where like cells meet; a cell with none is the opposite of its neighbours.
    local side = 16
    local function living(options)
        local floor = carve("automaton:living=floor," .. options, "square", side, side)
        local walls = carve("automaton:living=walls," .. options, "square", side, side)
        local alive = {}
        for cell = 1, side * side do
            if #floor:links(cell) + #walls:links(cell) > 0 then
                alive[cell] = #floor:links(cell) > 0
            end
        end
        for _ = 1, side do
            for _, pair in ipairs(floor:edges "closed") do
                for own, other in pairs { [pair[1]] = pair[2], [pair[2]] = pair[1] } do
                    if alive[own] == nil and alive[other] ~= nil then
                        alive[own] = not alive[other]
                    end
                end
            end
        end
        return alive
    end
    local rules = { maze = { "3", "12345" }, Mazectric = { "3", "1234" }, b36s23 = { "36", "23" } }
    for rule, numbers in pairs(rules) do
        local alive = living "generations=0"
        for _ = 1, 3 do
            alive = next_generation(alive, side, numbers[1], numbers[2])
        end
        test.equal(living("generations=3,rule=" .. rule), alive, rule)
    end
    for _, rule in ipairs { "life", "B3", "B3/S2x", "S2/B3", '""' } do
        test.raises(function()
            carve("automaton:rule=" .. rule, "square", 3, 3)
        end, "rule")
    end
end)

test.case("slash draws exactly one diagonal in each square", function()
    for _, share in ipairs { 0, 0.5, 1 } do
        local maze = carve("slash:share=" .. share, "diagonal", 12, 9)
        local grid, rising = maze:grid(), 0
        test.equal(maze:survey().passages, 2 * 12 * 9)
        for _, pair in ipairs(maze:edges "open") do
            local a, b = grid:cell(pair[1]), grid:cell(pair[2])
            rising = rising + ((a.x - b.x) * (a.y - b.y) < 0 and 1 or 0)
        end
        test.near(rising / (2 * 12 * 9), share, share == 0.5 and 0.15 or 0)
    end
end)

test.case("a labyrinth's route takes in every cell, at every size", function()
    for _, tiling in ipairs { "square", "hex", "octagon", "polar" } do
        for columns = 1, 7 do
            for rows = 1, 7 do
                local maze = carve("labyrinth", tiling, columns, rows, { seed = columns })
                local what = ("%s %dx%d"):format(tiling, columns, rows)
                test.equal(#maze:route(maze:ends()), maze:grid():info().cells, what)
            end
        end
    end
end)

test.case("a round labyrinth ends at its centre", function()
    for seed = 1, 10 do
        test.equal(select(2, carve("labyrinth", "polar", 9, 9, { seed = seed }):ends()), 1)
    end
end)

test.case("a vortex's spirals are as many as its width allows, each with its arms", function()
    -- Only a centre, or by rare chance a door, has four passages.
    local function centers(options)
        return SIDE ^ 2
            * share_of_cells("vortex:" .. options, function(links)
                return #links == 4
            end)
    end
    test.near(centers "width=8,arms=4", 24, 6)
    test.near(centers "width=16,arms=4", 5, 3)
    test.near(centers "width=8,arms=2", 0, 2)
end)

test.case("a vortex winds: within 16 steps an arm has turned right round", function()
    local maze, cell = carve("vortex:width=20,arms=4", "square", 21, 21), 1
    while #maze:links(cell) < 4 do
        cell = cell + 1
    end
    local behind, here, turned = cell, maze:links(cell)[1], 0
    for _ = 1, 16 do
        local links, stride = maze:links(here), here - behind
        behind, here = here, links[1] == behind and links[2] or links[1]
        local across, down = (here - behind) % 21 ~= 0, math.abs(stride) == 21
        local turn = stride * (here - behind) // 21
        turned = turned + (across == down and (down and -turn or turn) or 0)
    end
    assert(math.abs(turned) >= 4, turned .. " quarter turns")
end)

test.case("a few origin shifts leave the first maze's short ways, and many leave none", function()
    local function straights(options)
        return share_of_cells("origin-shift:" .. options, function(links)
            return #links == 2 and math.abs(links[1] - links[2]) == 2 * SIDE
        end)
    end
    assert(straights "shifts=1" > 2 * straights "shifts=0")
    test.near(straights "shifts=200", straights "shifts=0", 0.03)
end)
