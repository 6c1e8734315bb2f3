-- A simulated solver, which knows nothing of the effort model: it walks a maze depth first, tries
-- the exit that looks nearest to the goal with some wavering, and counts its footsteps.
local solver = {}

local function walk(links, centers, start, goal, random)
    local function promise(cell)
        local x, y = centers[cell].x - centers[goal].x, centers[cell].y - centers[goal].y
        return math.sqrt(x * x + y * y) + 3 * random:number()
    end
    local seen, trail, footsteps = { [start] = true }, { start }, 0
    while trail[#trail] ~= goal do
        local best, nearest = nil, math.huge
        for _, cell in ipairs(links[trail[#trail]]) do
            local distance = not seen[cell] and promise(cell)
            if distance and distance < nearest then
                best, nearest = cell, distance
            end
        end
        if best then
            seen[best] = true
            trail[#trail + 1] = best
        else
            trail[#trail] = nil
        end
        footsteps = footsteps + 1
    end
    return footsteps
end

-- The mean footsteps of `walks` solvers.
function solver.footsteps(maze, walks, random)
    local grid, links, centers = maze.native:grid(), {}, {}
    for cell = 1, grid:info().cells do
        links[cell], centers[cell] = maze.native:links(cell), grid:cell(cell)
    end
    local start, goal = maze.native:ends()
    local total = 0
    for _ = 1, walks do
        total = total + walk(links, centers, start, goal, random)
    end
    return total / walks
end

-- Each value's rank from 1; equal values share the mean of theirs.
local function ranks(values)
    local result = {}
    for index, value in ipairs(values) do
        result[index] = 0.5
        for _, other in ipairs(values) do
            result[index] = result[index] + (other < value and 1 or other == value and 0.5 or 0)
        end
    end
    return result
end

-- Spearman's correlation of two lists.
function solver.rank_correlation(first, second)
    local a, b, mean = ranks(first), ranks(second), (#first + 1) / 2
    local both, of_a, of_b = 0, 0, 0
    for index = 1, #a do
        both = both + (a[index] - mean) * (b[index] - mean)
        of_a = of_a + (a[index] - mean) ^ 2
        of_b = of_b + (b[index] - mean) ^ 2
    end
    return both / math.sqrt(of_a * of_b)
end

return solver
