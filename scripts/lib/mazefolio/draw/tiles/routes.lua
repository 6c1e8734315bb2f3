-- A route over a map, as runs of x, y, x, y. It leaves the map at a seam, and a new run returns.
local routes = {}

-- Longer paths are slow to stroke.
local MOST_NUMBERS = 2000

---@param runs number[][]
---@param tile mazefolio.Tile
---@param way? mazefolio.TileDirection
---@param distance? number From the tile's centre, that way
local function add(runs, tile, way, distance)
    local run = runs[#runs]
    run[#run + 1] = tile.x + (way and way.x * distance or 0)
    run[#run + 1] = tile.y + (way and way.y * distance or 0)
end

---Takes the runs through the seams of a route, and leaves each of its tiles to `visit`.
---@param map mazefolio.TileMap
---@param route integer[]
---@param runs number[][]
---@param reach number How far from a centre a run stops at the border
---@param visit fun(tile: mazefolio.Tile, last: mazefolio.Tile)
local function follow(map, route, runs, reach, visit)
    local ways = {} -- from one tile to another
    for _, ends in ipairs(map.seams) do
        for index, mouth in ipairs(ends) do
            ways[mouth.tile] = ways[mouth.tile] or {}
            ways[mouth.tile][ends[3 - index].tile] = mouth.way
        end
    end
    for index, cell in ipairs(route) do
        local tile, last = map.cells[cell], map.cells[route[index - 1] or cell]
        if ways[last] and ways[last][tile] then
            add(runs, last, ways[last][tile], reach)
            runs[#runs + 1] = {}
            add(runs, tile, ways[tile][last], reach)
        end
        visit(tile, last)
    end
end

---From centre to centre, and at a seam to the middle of its side.
---@param map mazefolio.TileMap
---@param route integer[]
---@return number[][]
function routes.through_centers(map, route)
    local runs = { {} }
    follow(map, route, runs, 0.5, function(tile)
        add(runs, tile)
    end)
    return runs
end

---As it is drawn: out through the border, and stopping short of each bridge that it passes under.
---@param map mazefolio.TileMap
---@param route integer[]
---@return number[][]
function routes.drawn(map, route)
    local runs, reach = { {} }, 0.4 + map.border
    if map.start.way and map.cells[route[1]] == map.start.tile then
        add(runs, map.start.tile, map.start.way, reach)
    end
    follow(map, route, runs, reach, function(tile, last)
        local way = { x = tile.x - last.x, y = tile.y - last.y }
        add(runs, tile, way, tile.under and -0.36 or 0)
        if tile.under or #runs[#runs] > MOST_NUMBERS then
            runs[#runs + 1] = {}
            add(runs, tile, way, tile.under and 0.36 or 0)
        end
    end)
    if map.goal.way and map.cells[route[#route]] == map.goal.tile then
        add(runs, map.goal.tile, map.goal.way, reach)
    end
    return runs
end

return routes
