-- What a plugin can learn of its cells, and what it can leave in a maze.
local mz = require "mazefolio"
local test = require "test"

local GRIDS = {
    { grid = "square", size = 7 },
    { grid = "hex", size = 7 },
    { grid = "triangle", size = 9 },
    { grid = "polar", size = 5 },
    { grid = "voronoi", size = 6, seed = 1 },
    { shape = "heart", size = 9 },
    { size = "4x3x2x2" },
    { size = "1x40" },
}

local count = 0

-- A transform sees the grid's own cells.
local function transformed(maze, run)
    count = count + 1
    return maze:apply(mz.register({ name = "probe-" .. count, kind = "transform", run = run }).name)
end

test.case("positions and corners are those of the grid", function()
    for _, given in ipairs(GRIDS) do
        local maze = mz.maze(given)
        local grid, floors = maze:grid(), maze:grid():info().floors[1]
        transformed(maze, function(job)
            for id, cell in grid:cells() do
                local at, corners, sides = job:position(id), job:corners(id), grid:sides(id)
                test.near(math.abs(at.x - cell.x) + math.abs(at.y - cell.y), 0, 0.001)
                test.equal({ at.floor + (at.wing - 1) * floors, #corners }, { cell.floor, #sides })
                local outer = false
                for index, side in ipairs(sides) do
                    test.near(corners[index].x, side.from[1], 0.0005)
                    test.near(corners[index].y, side.from[2], 0.0005)
                    outer = outer or side.outer
                end
                test.equal(job:on_border(id), outer)
                test.equal(#job:clockwise_steps(id), #grid:neighbors(id))
            end
        end)
    end
end)

test.case("the nearest cell is the one that a search of all would find", function()
    for _, given in ipairs(GRIDS) do
        local random = mz.random(1)
        transformed(mz.maze(given), function(job)
            local last = job:position(job.cell_count)
            for _ = 1, 200 do
                -- Halves make ties on square cells, and many points lie outside.
                local x, y = random:integer(-16, 24) / 2, random:integer(-16, 90) / 2
                local floor, wing, best, least = random:integer(3), random:integer(3), nil, nil
                for cell = 1, job.cell_count do
                    local at = job:position(cell)
                    local square = (at.x - x) ^ 2 + (at.y - y) ^ 2
                    local there = at.floor == math.min(floor, last.floor)
                        and at.wing == math.min(wing, last.wing)
                    if there and (not best or square < least) then
                        best, least = cell, square
                    end
                end
                test.equal(job:nearest_cell(x, y, floor, wing), best, x .. "," .. y)
            end
        end)
    end
end)

test.case("for a generator, the nearest cell is one of its own, with crossings merged", function()
    mz.maze {
        size = 8,
        weave = 1,
        seed = 1,
        algorithm = function(job)
            assert(job.cell_count < 64)
            for cell = 1, job.cell_count do
                local at = job:position(cell)
                test.equal(job:nearest_cell(at.x + 0.2, at.y - 0.2), cell)
                test.equal(#job:corners(cell), 4)
            end
        end,
    }
end)

-- Notes each cell's row and each passage, and puts an item of each kind on the first passage.
local SCRIBE = [[
return { name = "scribe", kind = "generator", promise = "perfect", run = function(job)
    job:join()
    local rows, open = {}, {}
    for cell = 1, job.cell_count do
        rows[cell] = job:position(cell).row
    end
    for _, edge in ipairs(job:edges()) do
        open[edge] = job:is_open(edge) and 0.5 or nil
    end
    job:set_cell_data("rows", rows)
    job:set_edge_data("open", open)
    local to = job:passages(job.goal)[1].to
    job:put(job.start, { text = "<A>", color = "navy", scale = 0.5 })
    job:put({ job.goal, to }, { sign = "arrow", answer_only = true })
    job:put(job.goal, { sign = "arrow", toward = to })
end }
]]

test.case("a plugin's data and items are the maze's, from any thread", function()
    local path = test.write("scribe.lua", SCRIBE)
    local list = {
        { algorithm = path, size = 6, seed = 1 },
        { algorithm = path, size = 9, seed = 1, weave = 1, data = { other = {} } },
    }
    local notes, made = test.notes(mz.mazes, list, { threads = 2 })
    test.equal(#notes, 1)
    test.contains(notes[1], "'other' was not read")
    test.equal({ made[1].data.rows[6], made[1].data.rows[7], made[2].data.other }, { 1, 2, {} })
    for _, maze in ipairs(made) do
        test.equal(#maze.data.rows, maze:cell_count())
        local listed = 0
        for _, edge in ipairs(maze.data.open) do
            assert(edge[3] == 0 or edge[3] == 0.5 and maze:is_open(edge[1], edge[2]))
            listed = listed + (edge[3] > 0 and 1 or 0)
        end
        test.equal(listed, #maze:passages() - #maze.native:edges "pinned")

        local start, goal = maze:ends()
        local items = maze:items()
        local edge = items[2].edge
        assert(maze:is_open(edge[1], edge[2]))
        test.equal(items, {
            { cell = start, text = "<A>", color = "#000080", scale = 0.5 },
            { edge = { goal, edge[2] }, sign = "arrow", answer_only = true },
            { cell = goal, sign = "arrow", toward = edge[2] },
        })
        assert(maze == made[2] or not maze.recipe.custom)
    end
end)

test.case(
    "a later plugin reads what an earlier one wrote, and the old maze is unchanged",
    function()
        local maze = mz.maze { algorithm = test.write("scribe.lua", SCRIBE), size = 3, seed = 1 }
        local changed = transformed(maze, function(job)
            test.equal({ job:data_kind "rows", job:data_kind "open" }, { "cell", "edge" })
            test.equal({ job:data_kind "none", job:cell_data "none" }, {})
            test.equal(job:cell_data "rows", { 1, 1, 1, 2, 2, 2, 3, 3, 3 })
            local open = job:edge_data "open"
            for _, edge in ipairs(job:edges()) do
                test.equal(open[edge], job:is_open(edge) and 0.5 or 0)
            end
            job:set_cell_data("rows", { [9] = 7 })
            job:put(5, { sign = "star" })
        end)
        test.equal(changed.data.rows, { 0, 0, 0, 0, 0, 0, 0, 0, 7 })
        test.equal({ maze.data.rows[9], #maze:items(), #changed:items() }, { 3, 3, 4 })
    end
)

test.case("tuning swaps no wall of a generator with fixed walls, and only tries again", function()
    for _, traits in ipairs { {}, { "fixed-walls" } } do
        local carved = {}
        local plugin = mz.register {
            name = "walls-" .. #traits,
            kind = "generator",
            traits = traits,
            run = function(job)
                job:join()
                local passages = {}
                for _, edge in ipairs(job:edges()) do
                    passages[#passages + 1] = job:is_open(edge)
                            and table.concat({ job:edge_cells(edge) }, "-")
                        or nil
                end
                carved[table.concat(passages, " ")] = true
            end,
        }
        local untouched = 0
        for seed = 1, 6 do
            local maze =
                mz.maze { algorithm = plugin.name, size = 14, difficulty = 3.7, seed = seed }
            local passages = maze:passages()
            for index, pair in ipairs(passages) do
                passages[index] = table.concat(pair, "-")
            end
            test.near(maze:metrics().exact_level, 3.7, 0.05)
            untouched = untouched + (carved[table.concat(passages, " ")] and 1 or 0)
        end
        test.equal(untouched == 6, #traits == 1, untouched .. " were as carved")
    end
    test.raises(function()
        mz.maze { algorithm = "vortex", size = 12, decisions = 25, seed = 1 }
    end, "whose walls can be tuned")
end)

test.case("a plugin in C leaves data and items too, and a bad item names it", function()
    local path = test.build .. "/tests/plugins/annotator.so"
    local maze =
        mz.maze { algorithm = path, size = "2x1", grid = "hex", data = { first = { 9, 9 } } }
    test.equal(maze.data, { first = { 9, 9 }, corners = { 9, 6 }, last = { { 1, 2, 2 } } })
    test.equal(maze:items(), {
        { cell = 1, text = "<A>", color = "#000080", scale = 0.5 },
        { edge = { 2, 1 }, sign = "arrow", answer_only = true },
        { cell = 2, sign = "arrow", toward = 1, answer_only = true },
    })
    test.raises(function()
        mz.maze { algorithm = path .. ":sign=tick" }
    end, "annotator: unknown sign 'tick'")
end)
