local metrics = require "mazefolio.model.metrics"
local mz = require "mazefolio"
local test = require "test"

-- The model of docs/difficulty.md, in floating point and by recursion, for a flat perfect maze.
local function reference(maze, start, goal)
    local grid = maze.native:grid()
    local function cosine(a, b, c, d)
        local p, q, r, s = grid:cell(a), grid:cell(b), grid:cell(c), grid:cell(d)
        local x, y, u, v = q.x - p.x, q.y - p.y, s.x - r.x, s.y - r.y
        return math.max(
            -1,
            math.min(1, (x * u + y * v) / math.sqrt((x * x + y * y) * (u * u + v * v)))
        )
    end
    local function step(before, here, to)
        return 1 + (before and 3.7 * math.acos(cosine(before, here, here, to)) / (math.pi / 2) or 0)
    end
    local function branch(before, here, to)
        local cost, depth = 0, 1
        for _, cell in ipairs(maze.native:links(to)) do
            if cell ~= here then
                local more, deeper = branch(here, to, cell)
                cost, depth = cost + more, math.max(depth, deeper + 1)
            end
        end
        return depth > 3 and cost + step(before, here, to) or 0, depth
    end

    local route, effort, decisions = maze.native:route(start, goal), 0, 0
    for index = 1, #route - 1 do
        local before, here, right = route[index - 1], route[index], route[index + 1]
        local decision = 0
        effort = effort + step(before, here, right)
        for _, wrong in ipairs(maze.native:links(here)) do
            if wrong ~= before and wrong ~= right then
                local cost, depth = branch(before, here, wrong)
                local w = math.exp(cosine(here, goal, here, wrong))
                local r = math.exp(cosine(here, goal, here, right))
                effort = effort + 2 * w / (w + r) * cost
                decision = depth > 3 and 1 or decision
            end
        end
        decisions = decisions + decision
    end
    return effort, decisions
end

test.case("effort and decisions follow the documented model", function()
    for _, grid in ipairs { "square", "hex", "octagon" } do
        for seed, algorithm in ipairs { "backtracker", "wilson", "kruskal", "prim" } do
            local maze = mz.maze { grid = grid, algorithm = algorithm, size = 14, seed = seed }
            local start, goal = maze.native:ends()
            local forward, decisions = reference(maze, start, goal)
            local backward = reference(maze, goal, start)
            local measured = maze:metrics()
            test.near(measured.effort_from_start, forward, forward / 1000, grid)
            test.near(measured.effort_from_goal, backward, backward / 1000, grid)
            test.near(measured.effort, math.min(forward, backward), forward / 1000, grid)
            test.near(measured.exact_level, 1 + math.log(measured.effort / 40, 2), 0.001)
            test.equal(measured.decisions, decisions)
        end
    end
end)

test.case("counts agree with the passages on every kind of maze", function()
    for _, options in ipairs {
        { grid = "polar", size = 7 },
        { grid = "triangle", size = 12 },
        { size = 12, weave = 1 },
        { size = "4x4x3x2" },
        { size = 12, apply = "braid" },
        { size = 12, apply = "sparsify" },
        { size = "1x9" },
    } do
        options.seed = 1
        local maze = mz.maze(options)
        local measured, by_links = maze:metrics(), { [0] = 0, 0, 0, 0 }
        for cell = 1, measured.cells do
            local links = math.min(3, #maze.native:links(cell))
            by_links[links] = by_links[links] + 1
        end
        test.equal(measured.solid, by_links[0])
        test.equal(measured.dead_ends, by_links[1])
        test.equal(measured.straights + measured.bends, by_links[2])
        test.equal(measured.junctions, by_links[3])
        test.equal(measured.solution_length, #maze:solve())
        assert(measured.effort >= measured.solution_length - 1)
    end
end)

test.case("a bare graph with parallel edges and a hub is measured", function()
    local edges = { { 1, 2 }, { 1, 2 } }
    for node = 3, 2000 do
        edges[#edges + 1] = { 2, node }
    end
    local native = require("mazefolio.native.core").graph(2000, edges):blank()
    for _, edge in ipairs(edges) do
        native:open(edge[1], edge[2])
    end
    local measured = metrics.measure { native = native }
    test.equal({ measured.solution_length, measured.junctions, measured.decisions }, { 3, 1, 0 })
end)

test.case("a maze with no route has no level", function()
    local native = require("mazefolio.native.core").tiling("square", 3, 3):blank()
    local measured = metrics.measure { native = native }
    test.equal({ measured.solution_length, measured.effort, measured.level }, { 0, 0, 0 })
    assert(metrics.format(measured):find "solution +none")
end)

test.case("levels stay on the scale, and exact levels leave it", function()
    local small, large =
        mz.maze({ size = 2, seed = 1 }):metrics(), mz.maze({ size = 200, seed = 1 }):metrics()
    test.equal({ small.level, large.level }, { 1, 10 })
    assert(small.exact_level < 1 and large.exact_level > 10)
end)

local function emptied(maze, is_open)
    for _, wall in ipairs(maze:walls()) do
        if not is_open or is_open(maze:cell(wall[1])) and is_open(maze:cell(wall[2])) then
            maze:open(wall[1], wall[2])
        end
    end
    return maze:metrics()
end

test.case("an empty room costs only the steps across it", function()
    for grid in ("square hex triangle polar octagon diagonal voronoi"):gmatch "%S+" do
        local room = emptied(mz.grid({ grid = grid, size = 20, seed = 1 }):blank())
        test.equal({ room.effort, room.decisions }, { room.solution_length - 1, 0 }, grid)
        assert(room.exact_level < 2, grid)
    end
    local strip = emptied(mz.grid({ size = "60x2" }):blank())
    test.equal({ strip.effort, strip.decisions }, { strip.solution_length - 1, 0 })
end)

test.case("a room off the route costs nothing, and the corridors beyond it still do", function()
    local function with_room(tail)
        local maze = mz.grid({ size = "9x16" }):blank { start = "1,1", goal = "9,1" }
        for column = 2, 9 do
            maze:open(maze:cell_at(column - 1, 1), maze:cell_at(column, 1))
        end
        for row = 2, 6 + tail do
            maze:open(maze:cell_at(5, row - 1), maze:cell_at(5, row))
        end
        return emptied(maze, function(cell)
            return cell.row >= 2 and cell.row <= 6
        end)
    end
    test.equal({ with_room(0).effort, with_room(0).decisions }, { 8, 0 })
    test.equal(with_room(10).decisions, 1)
    -- A turn and a step into the room, and the 7 cells of the tail that are not seen at a glance.
    test.near(with_room(10).effort, 8 + 2 / (1 + math.exp(1)) * (4.7 + 7), 0.02)
end)
