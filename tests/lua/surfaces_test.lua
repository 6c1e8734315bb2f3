-- Wrapped mazes and the cube: where their seams lead, and what is measured across them.
local mz = require "mazefolio"
local options = require "mazefolio.util.options"
local test = require "test"

local WRAPS = { "cylinder", "torus", "mobius", "klein" }
local GRIDS = { "square", "hex", "hex-flat", "triangle", "octagon", "diagonal" }

local function point_key(point)
    return ("%.3f %.3f"):format(point[1] + 1e-7, point[2] + 1e-7)
end

-- The corners, sides and cells once every seam is glued, end to end as its twist demands, and how
-- many borders are left. That tells the surfaces apart, and a seam that is glued amiss spoils it.
local function topology(grid, twisted)
    local parents, sides, borders = {}, 0, {}
    local function find(key)
        parents[key] = parents[key] or key
        return parents[key] == key and key or find(parents[key])
    end
    local function unite(a, b)
        parents[find(point_key(a))] = find(point_key(b))
    end
    local function roots(points)
        local seen, count = {}, 0
        for _, point in ipairs(points) do
            local root = find(point_key(point))
            count, seen[root] = count + (seen[root] and 0 or 1), true
        end
        return count
    end
    local bounds, corners, rim = grid:info().bounds, {}, {}
    for _, seam in ipairs(grid:seams()) do
        local a, b =
            grid:sides(seam.cells[1])[seam.sides[1]], grid:sides(seam.cells[2])[seam.sides[2]]
        local turned = twisted and math.abs(a.from[1] - b.from[1]) > (bounds[3] - bounds[1]) / 2
        unite(a.from, turned and b.from or b.to)
        unite(a.to, turned and b.to or b.from)
    end
    for id in grid:cells() do
        for _, side in ipairs(grid:sides(id)) do
            corners[#corners + 1], sides = side.from, sides + (side.outer and 1 or 0.5)
            borders[#borders + 1], rim[#rim + 1] =
                side.outer and side or nil, side.outer and side.from or nil
        end
    end
    local euler = roots(corners) - sides + grid:cell_count()
    for _, side in ipairs(borders) do
        unite(side.from, side.to)
    end
    return { euler = euler, borders = roots(rim) }
end

test.case("each wrap is its surface, on every grid and at every size that is taken", function()
    for _, name in ipairs(GRIDS) do
        for index, wrap in ipairs(WRAPS) do
            local taken = 0
            for _, size in ipairs { "8x6", "9x6", "8x7", "9x7" } do
                local made, grid = pcall(mz.grid, { grid = name, wrap = wrap, size = size })
                if made then
                    local wanted = { euler = 0, borders = ({ 2, 0, 1, 0 })[index] }
                    test.equal(
                        topology(grid, index > 2),
                        wanted,
                        name .. " " .. wrap .. " " .. size
                    )
                    taken = taken + 1
                else
                    local better = grid:match "do not match; try size (%d+x%d+)"
                    test.equal(
                        mz.grid({ grid = name, wrap = wrap, size = better }):info().surface,
                        wrap
                    )
                end
            end
            assert(taken > 0, name .. " " .. wrap)
        end
    end
end)

test.case("a twist turns the rows over, and a plain seam does not", function()
    local function beyond(wrap, column, row, side)
        local grid = mz.grid { wrap = wrap, size = "6x5" }
        local neighbor = grid:sides(grid:cell_at(column, row))[side].neighbor
        return neighbor and { grid:cell(neighbor).column, grid:cell(neighbor).row } or "border"
    end
    for wrap, wanted in pairs {
        cylinder = { { 1, 2 }, "border" },
        torus = { { 1, 2 }, { 2, 5 } },
        mobius = { { 1, 4 }, "border" },
        klein = { { 1, 4 }, { 2, 5 } },
    } do
        test.equal({ beyond(wrap, 6, 2, 2), beyond(wrap, 2, 1, 1) }, wanted, wrap)
    end
end)

-- ---- Folding the cube ----

local function combine(a, s, b, t)
    return { a[1] * s + b[1] * t, a[2] * s + b[2] * t, a[3] * s + b[3] * t }
end

-- Folds the net as hands would: each face turns a right angle away from the reader about the side
-- that it shares with a face already placed. Returns where a point of a cell ends up in space.
local function fold(grid, n)
    local faces, present = {}, {}
    local function face_of(cell)
        return (cell.column - 1) // n + 10 * ((cell.row - 1) // n)
    end
    for _, cell in grid:cells() do
        present[face_of(cell)] = true
    end
    local function lay(key, origin, right, down, away)
        if faces[key] or not present[key] then
            return
        end
        faces[key] = { origin = origin, right = right, down = down }
        local toward = combine(away, -1, away, 0)
        lay(key + 1, combine(origin, 1, right, n), away, down, combine(right, -1, right, 0))
        lay(key - 1, combine(origin, 1, away, n), toward, down, right)
        lay(key + 10, combine(origin, 1, down, n), right, away, combine(down, -1, down, 0))
        lay(key - 10, combine(origin, 1, away, n), right, toward, down)
    end
    lay(face_of(grid:cell(1)), { 0, 0, 0 }, { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 })
    return function(id, point)
        local key = face_of(grid:cell(id))
        local face, x, y = faces[key], point[1] - key % 10 * n, point[2] - key // 10 * n
        local at = combine(face.origin, 1, combine(face.right, x, face.down, y), 1)
        return ("%g %g %g"):format(at[1] + 0.0, at[2] + 0.0, at[3] + 0.0)
    end
end

local function middle(line)
    return { (line.from[1] + line.to[1]) / 2, (line.from[2] + line.to[2]) / 2 }
end

test.case("when the cube's net is folded, every passage and wall meets its partner", function()
    for n = 1, 7 do
        local maze = mz.maze { surface = "cube", size = n, algorithm = "wilson", seed = n }
        local grid, walled, meetings = maze:grid(), {}, {}
        local in_space = fold(grid, n)
        test.equal(maze:cell_count(), 6 * n * n)
        for _, line in ipairs(maze:wall_lines()) do
            walled[point_key(middle(line))] = true
        end
        for id in grid:cells() do
            for _, side in ipairs(grid:sides(id)) do
                local at = in_space(id, middle(side))
                meetings[at] = meetings[at] or {}
                local gap = not walled[point_key(middle(side))]
                table.insert(
                    meetings[at],
                    { cell = id, to = side.neighbor, gap = gap, seam = side.seam }
                )
            end
        end
        local passages, across = 0, 0
        for at, pair in pairs(meetings) do
            local a, b = pair[1], pair[2]
            test.equal(#pair, 2, at)
            test.equal(
                { a.to, b.to, a.gap, b.gap },
                { b.cell, a.cell, b.gap, maze:is_open(a.cell, b.cell) },
                at
            )
            passages, across = passages + (a.gap and 1 or 0), across + (a.gap and a.seam and 1 or 0)
        end
        test.equal(passages, 6 * n * n - 1)
        assert(across > 0 and maze:survey().perfect)
        test.equal(topology(grid), { euler = 2, borders = 0 })
    end
end)

test.case("the cube's ends lie in the middles of opposite faces", function()
    local maze = mz.maze { surface = "cube", size = 5, seed = 1 }
    local in_space, places = fold(maze:grid(), 5), {}
    for index, id in ipairs { maze:ends() } do
        places[index] = in_space(id, { maze:cell(id).x, maze:cell(id).y })
    end
    test.equal(places, { "2.5 2.5 0", "2.5 2.5 5" })
end)

-- ---- Answers and measures ----

local function seams_crossed(maze, route)
    local count = 0
    for step = 2, #route do
        local a, b = maze:cell(route[step - 1]), maze:cell(route[step])
        count = count + (math.abs(a.x - b.x) + math.abs(a.y - b.y) > 1.5 and 1 or 0)
    end
    return count
end

local SURFACES = { { surface = "cube", size = 4 } }
for _, wrap in ipairs(WRAPS) do
    SURFACES[#SURFACES + 1] = { wrap = wrap, size = 10 }
end

test.case("the answer crosses a seam, aimed or not, and every solver finds it", function()
    for _, kind in ipairs(SURFACES) do
        for seed = 1, 12 do
            local aim = seed > 8 and { difficulty = 3 } or nil
            local maze = mz.maze(options.merge(kind, aim, { seed = seed }))
            local route = maze:solve()
            assert(seams_crossed(maze, route) > 0, (kind.wrap or "cube") .. seed)
            for _, solver in ipairs(mz.plugins "solver") do
                test.equal(maze:solve(solver.name), route, solver.name)
            end
            local braided = maze:apply "braid"
            test.equal(#braided:solve "astar", #braided:solve())
        end
    end
end)

test.case("a corridor straight across a seam has no turn", function()
    for _, wrap in ipairs(WRAPS) do
        local route = { { 5, 3 }, { 6, 3 }, { 1, 3 }, { 2, 3 } }
        local metrics = mz.maze({ wrap = wrap, size = "6x5", route = route, seed = 1 }):metrics()
        test.equal(
            { metrics.solution_length, metrics.turns, metrics.longest_straight },
            { 4, 0, 3 }
        )
    end
    local maze = mz.grid({ wrap = "cylinder", size = "6x1" }):blank { start = "2,1", goal = "3,1" }
    for _, pair in ipairs { { 2, 1 }, { 1, 6 }, { 6, 5 }, { 5, 4 }, { 4, 3 } } do
        maze:open(pair[1], pair[2])
    end
    test.equal({ maze:metrics().straights, maze:metrics().effort }, { 4, 5 })
end)

test.case("an end that is left to itself lies across the surface, not across the page", function()
    local maze = mz.maze { wrap = "torus", size = 10, start = "1,1", seed = 1 }
    test.equal(select(2, maze:ends()), maze:cell_at(6, 6))
    test.equal(maze:openings(), {})
    local mug = mz.maze { wrap = "cylinder", size = "12x5", start = "1,1", seed = 1 }
    test.equal(select(2, mug:ends()), mug:cell_at(7, 5))
    test.equal({ mug:openings().start.side, mug:openings().goal.side }, { 1, 3 })
end)

test.case("what cannot be wrapped is refused with the reason", function()
    test.raises_each(mz.maze, {
        { { wrap = "torus", grid = "polar" }, "only one border" },
        { { wrap = "torus", grid = "voronoi" }, "do not match" },
        { { wrap = "torus", size = 2 }, "too small; try size 3x3" },
        { { wrap = "torus", shape = "heart" }, "straight borders" },
        { { wrap = "torus", size = 5000 }, "limit of 10 million" },
        { { wrap = "torus", surface = "cube" }, "does not go with surface" },
        { { surface = "cube", grid = "hex" }, "surface is for the square grid" },
        { { surface = "cube", size = "4x5" }, "one number" },
        { { surface = "cube", size = "4x4x2" }, "floors" },
    })
end)
