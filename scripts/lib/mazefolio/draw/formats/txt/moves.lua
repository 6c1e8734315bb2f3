-- An answer in words, for one that dots cannot show: it leaps, or passes a place twice.
local moves = {}

-- Clockwise from the right, since y runs down the page.
local POINTS = { "E", "SE", "S", "SW", "W", "NW", "N", "NE" }

---The nearest of eight directions from one cell to another, counted clockwise from 1 for the right.
---@param from mazefolio.Cell
---@param to mazefolio.Cell
---@return integer
function moves.direction(from, to)
    return math.floor(math.atan(to.y - from.y, to.x - from.x) * 4 / math.pi + 0.5) % 8 + 1
end

---How many cells a move covers, if it runs straight through their sides.
---@param grid any The native one.
---@param from integer
---@param to integer
---@return integer?
local function length_of(grid, from, to)
    local a, b = grid:cell(from), grid:cell(to)
    local dx, dy = b.x - a.x, b.y - a.y
    for _, side in ipairs(grid:sides(from)) do
        if math.abs(dx * (side.to[1] - side.from[1]) + dy * (side.to[2] - side.from[2])) < 1e-6 then
            return math.floor(math.sqrt(dx * dx + dy * dy) + 0.5)
        end
    end
end

---Each move as a number of cells and a point of the compass, such as "3E".
---@param maze mazefolio.Maze
---@param route integer[]
---@param joined boolean Moves that go the same way count as one.
---@return string[]? moves Nil if one of them is not straight.
function moves.list(maze, route, joined)
    local grid, list, last, run = maze.native:grid(), {}, nil, 0
    for index = 2, #route do
        local from, to = route[index - 1], route[index]
        local length = length_of(grid, from, to)
        if not length then
            return nil
        end
        local point = POINTS[moves.direction(grid:cell(from), grid:cell(to))]
        local goes_on = joined and point == last
        last, run = point, (goes_on and run or 0) + length
        list[#list + (goes_on and 0 or 1)] = run .. point
    end
    return list
end

return moves
