-- What makes a puzzle's route good, measured through the public API alone.
local routes = {}

-- The ninth of a maze in which each cell lies, by the box round the cells' centres.
function routes.ninth_of(maze)
    local low, high = { math.huge, math.huge }, { -math.huge, -math.huge }
    for _, cell in maze:cells() do
        low = { math.min(low[1], cell.x), math.min(low[2], cell.y) }
        high = { math.max(high[1], cell.x), math.max(high[2], cell.y) }
    end
    local function third(place, axis)
        return math.min(2, math.floor(3 * (place - low[axis]) / (high[axis] - low[axis])))
    end
    return function(id)
        local cell = maze:cell(id)
        return 3 * third(cell.y, 2) + third(cell.x, 1)
    end
end

function routes.measure(maze)
    local ninth_of, entered, ninths = routes.ninth_of(maze), {}, 0
    for _, id in ipairs(maze:solve()) do
        local ninth = ninth_of(id)
        ninths = ninths + (entered[ninth] and 0 or 1)
        entered[ninth] = true
    end
    local metrics, start, goal = maze:metrics(), maze:ends()
    return {
        ninths = ninths,
        pace = metrics.solution_length / metrics.decisions,
        balance = metrics.effort / math.max(metrics.effort_from_start, metrics.effort_from_goal),
        placing = ninth_of(start) .. ">" .. ninth_of(goal),
    }
end

-- Over the plain mazes of level 4 or more: the median pace, the worst spread and balance, and the
-- number of placings of the ends.
function routes.summary(mazes)
    local paces, placings = {}, {}
    local summary = { ninths = 9, balance = 1, placings = 0 }
    for _, maze in ipairs(mazes) do
        if not maze.rule and maze:metrics().level >= 4 then
            local route = routes.measure(maze)
            paces[#paces + 1] = route.pace
            summary.ninths = math.min(summary.ninths, maze.recipe.symmetry and 9 or route.ninths)
            summary.balance = math.min(summary.balance, route.balance)
            summary.placings = summary.placings + (placings[route.placing] and 0 or 1)
            placings[route.placing] = true
        end
    end
    table.sort(paces)
    summary.count, summary.pace = #paces, paces[#paces // 2 + 1]
    return summary
end

return routes
