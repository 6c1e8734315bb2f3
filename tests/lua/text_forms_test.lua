-- Hexagons and wrapped mazes as text, with their passages read back out of it.
local doorways = require "doorways"
local mz = require "mazefolio"
local test = require "test"

local RADIUS, PITCH = math.sqrt(1 / 3), math.sqrt(3 / 4)

local function round(number)
    return math.floor(number + 0.5)
end

local function sign(number)
    return number > 0.1 and 1 or number < -0.1 and -1 or 0
end

-- For each grid: the column and line of a cell's mark and of a side, from 0, and that side's wall.
-- `pitch` is the number of characters from one column of cells to the next.
local layouts = {
    square = function(side, pitch)
        local column, line = round((side.x - 0.5) * pitch) + pitch // 2, round(2 * side.y)
        local across = side.dx > 0.1 and (pitch + 1) // 2 or side.dx < -0.1 and -(pitch // 2) or 0
        return column, line, column + across, line + sign(side.dy), across == 0 and "─" or "│"
    end,
    hex = function(side)
        local column, line = round(4 * side.x), 2 * round((side.y - RADIUS) / PITCH) + 1
        local wall = sign(side.dy) == 0 and "│" or side.dx * side.dy > 0 and "╱" or "╲"
        return column, line, column + round(2 * side.dx), line + sign(side.dy), wall
    end,
    ["hex-flat"] = function(side, pitch)
        local column = round((side.x - RADIUS) / PITCH) * pitch + pitch // 2
        local line = round(2 * side.y)
        local across = side.dx > 0.1 and (pitch + 1) // 2 or side.dx < -0.1 and -(pitch // 2) or 0
        local down = side.dy > 0 and 1 or across == 0 and -1 or 0
        local wall = across == 0 and "_" or side.dx * side.dy > 0 and "╱" or "╲"
        return column, line, column + across, line + down, wall
    end,
}

-- A function that gives the character at a column and a line.
local function page_of(text)
    local lines = {}
    for line in text:gmatch "([^\n]*)\n" do
        lines[#lines + 1] = { utf8.codepoint(line, 1, -1) }
    end
    return function(column, line)
        return utf8.char((lines[line + 1] or {})[column + 1] or 32)
    end
end

local function check_passages(maze, pitch)
    local layout, on_route = layouts[maze:grid():info().tiling], doorways.on_route(maze)
    local at = page_of(maze:to_text { solution = true, markers = "none" })
    local sides = doorways.of(maze)
    for _, side in ipairs(sides) do
        local _, _, column, line, wall = layout(side, pitch or 4)
        local seen = at(column, line):gsub("█", "_")
        local wanted = on_route(side) and "•" or side.open and " " or wall
        test.equal(seen, wanted, ("column %d of line %d"):format(column, line))
    end
    assert(#sides > 0)
end

for _, grid in ipairs { "hex", "hex-flat" } do
    test.case(grid .. ": walls, gaps and the answer are where the maze has them", function()
        for seed, recipe in ipairs {
            { size = "1x1" },
            { size = "1x4" },
            { size = "9x8", apply = { "loops:count=5", "sparsify:share=0.1" } },
            { size = "12x9", weave = 0.7 },
            { shape = "hexagon", side = 4 },
            { shape = "triangle", side = 6 },
            { shape = "ring", size = 13, whole_cells = true, goal = "inside" },
            { shape = "heart", size = 14, whole_cells = true },
            { mask = test.write("step.txt", " ...\n....\n.. .\n") },
        } do
            recipe.grid, recipe.seed = grid, seed
            local maze = mz.maze(recipe)
            check_passages(maze)
            maze:save(test.path "saved.json")
            test.equal(mz.load(test.path "saved.json"):to_text(), maze:to_text())
        end
        local shifted = mz.grid({ grid = grid, size = 5 }):select(function(cell)
            return cell.row > 1 and cell.column > 1
        end)
        check_passages(mz.maze { grid = shifted, seed = 1 })
        check_passages(mz.maze { grid = grid, size = "25x4", seed = 1 }, 3)
    end)

    test.case(grid .. ": ends are lettered, and a bridge's double line runs its way", function()
        local maze = mz.maze { grid = grid, size = 12, weave = 1, goal = "farthest", seed = 2 }
        local at, start, goal = page_of(maze:to_text()), maze:ends()
        local seen = {}
        for _, side in ipairs(doorways.of(maze)) do
            local mark = at(layouts[grid](side, 4))
            if side.deck then
                local slant = side.dx * side.dy < 0 and "/" or "\\"
                test.equal(
                    mark,
                    sign(side.dx) == 0 and "║" or sign(side.dy) == 0 and "═" or slant
                )
                seen[mark] = true
            elseif not maze:cell(side.cell).over then
                test.equal(mark, side.cell == start and "S" or side.cell == goal and "G" or " ")
            end
        end
        assert(seen["/"] and seen["\\"] and (seen["║"] or seen["═"]))
    end)

    test.case(grid .. ": each floor shows its stairs", function()
        local maze, floors = mz.maze { grid = grid, size = "5x4x3", stairs = 2, seed = 1 }, {}
        for text in (maze:to_text() .. "Floor"):gsub("Floor", "\0"):gmatch " %d\n([^%z]*)" do
            floors[#floors + 1] = page_of(text)
        end
        test.equal(#floors, 3)
        for _, side in ipairs(doorways.of(maze)) do
            local wanted = ""
            for _, linked in ipairs(maze:links(side.cell)) do
                local floor = maze:cell(linked).floor
                wanted = floor > side.floor and "▲" or floor < side.floor and "▼" or wanted
            end
            test.equal(floors[side.floor](layouts[grid](side, 4)):gsub("^[ SG]$", ""), wanted)
        end
    end)

    test.case(grid .. ": the usual maze fits a terminal, and the rest is refused", function()
        for line in test.mazefolio({ "maze", "--grid", grid, "--seed", "1" }):gmatch "[^\n]+" do
            assert(utf8.len(line) <= 80)
        end
        test.refuses({ "maze", "--grid", grid, "--style", "blocks" }, 2, "only square cells")
        test.raises(function()
            mz.maze({ grid = grid, shape = "heart", seed = 1 }):to_text()
        end, "fitted to an outline")
    end)
end

test.case("a room in the middle is refused", function()
    test.refuses({ "maze", "--size", "8", "--symmetry", "4" }, 2, "middle room", "-o maze.svg")
end)

-- The numbers in a text by their first column and line, counted as in the text without them.
local function numbers_of(maze)
    local bare, text = maze:to_text { markers = "none" }, maze:to_text():gsub("[SG]", " ")
    local function first_wall(lines)
        local before = lines:match "^[ %d\n]*"
        return #before:match "[^\n]*$", select(2, before:gsub("\n", ""))
    end
    local left, top = first_wall(text)
    local bare_left, bare_top = first_wall(bare)
    local numbers, line = {}, bare_top - top
    for row in text:gmatch "([^\n]*)\n" do
        for offset, digits in row:gmatch "()(%d+)" do
            local first = utf8.len(row, 1, offset - 1) + bare_left - left
            numbers[#numbers + 1] = { text = digits, first = first, line = line }
        end
        line = line + 1
    end
    return numbers
end

-- Those that lie straight out from a gap, within a few characters.
local function numbers_at(numbers, side, column, line)
    local found = {}
    for _, number in ipairs(numbers) do
        local last, down = number.first + #number.text - 1, (number.line - line) * sign(side.dy)
        local out = side.dx > 0 and number.first - column or column - last
        local beside = number.line == line and sign(side.dx) ~= 0 and out > 0 and out <= 3
        local above = down > 0 and down <= 3 and number.first <= column and column <= last
        found[number.text] = beside or above or found[number.text]
    end
    return found
end

for _, recipe in ipairs {
    { size = "7x5", wrap = "cylinder" },
    { size = "24x20", wrap = "torus", pitch = 3 },
    { size = "7x6", wrap = "mobius", weave = 0.5 },
    { size = "8x6", wrap = "klein" },
    { size = 4, surface = "cube" },
    { size = "14x10", wrap = "torus", grid = "hex" },
    { size = "9x7", wrap = "mobius", grid = "hex" },
    { size = "12x9", wrap = "torus", grid = "hex-flat" },
    { size = "11x5", wrap = "klein", grid = "hex-flat" },
} do
    local grid, pitch = recipe.grid or "square", recipe.pitch or 4
    local name = ("%s %s"):format(grid, recipe.wrap or recipe.surface)
    test.case(name .. ": both ends of a passage through a seam have its number", function()
        recipe.pitch, recipe.seed, recipe.algorithm = nil, 3, "kruskal"
        local maze = mz.maze(recipe)
        check_passages(maze, pitch)
        local numbers, at_first_end, used, count = numbers_of(maze), {}, {}, 0
        for _, side in ipairs(doorways.of(maze)) do
            if side.seam and side.open then
                local here = numbers_at(numbers, side, select(3, layouts[grid](side, pitch)))
                local shared
                for text in pairs(at_first_end[side.seam] or {}) do
                    shared = here[text] and not used[text] and text or shared
                end
                if at_first_end[side.seam] then
                    used[assert(shared, "no number at cell " .. side.cell)], count = true, count + 1
                end
                at_first_end[side.seam] = here
            end
        end
        assert(count > 1 and #numbers <= 2 * count)
    end)
end
