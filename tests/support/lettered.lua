-- The letters of a maze of words, found from its cells alone.
local lettered = {}

-- Fewer cells than this are a dot, an accent, or a scrap beside a link.
local FEWEST_CELLS = 14

function lettered.is_link(grid, cell)
    for _, side in ipairs(grid:sides(cell)) do
        if side.link then
            return true
        end
    end
    return false
end

local function include(box, cell)
    box.left, box.right =
        math.min(box.left or cell.x, cell.x), math.max(box.right or cell.x, cell.x)
    box.top, box.bottom =
        math.min(box.top or cell.y, cell.y), math.max(box.bottom or cell.y, cell.y)
end

-- The large pieces that are left without the links, line by line and from left to right. Each has
-- its box and its `cells`. Also returns the number of lines.
function lettered.letters(grid)
    local letters, seen = {}, {}
    for first = 1, grid:cell_count() do
        local letter = { cells = {} }
        local function reach(cell)
            if not seen[cell] and not lettered.is_link(grid, cell) then
                table.insert(letter.cells, cell)
                include(letter, grid:cell(cell))
            end
            seen[cell] = true
        end
        reach(first)
        for _, cell in ipairs(letter.cells) do
            for _, other in ipairs(grid:neighbors(cell)) do
                reach(other)
            end
        end
        letters[#letters + 1] = #letter.cells >= FEWEST_CELLS and letter or nil
    end
    table.sort(letters, function(a, b)
        return a.top < b.top
    end)
    local lines, floor = 0, -math.huge
    for _, letter in ipairs(letters) do
        lines = lines + (letter.top > floor and 1 or 0)
        letter.line, floor = lines, math.max(floor, letter.bottom)
    end
    table.sort(letters, function(a, b)
        return a.line < b.line or a.line == b.line and a.left < b.left
    end)
    return letters, lines
end

-- The numbers of the letters in the order of the route's visits, and for each letter the share of
-- its height that the route spans, down or across.
function lettered.tour(maze, letters)
    local owners, order, boxes, depths = {}, {}, {}, {}
    for index, letter in ipairs(letters) do
        boxes[index] = {}
        for _, cell in ipairs(letter.cells) do
            owners[cell] = index
        end
    end
    for _, cell in ipairs(maze:solve()) do
        local index = owners[cell]
        if index then
            order[#order + 1] = order[#order] ~= index and index or nil
            include(boxes[index], maze:cell(cell))
        end
    end
    for index, letter in ipairs(letters) do
        local box = boxes[index]
        local tall = box.top and (box.bottom - box.top) / (letter.bottom - letter.top)
        local wide = box.top and (box.right - box.left) / (letter.bottom - letter.top)
        depths[index] = box.top and math.max(tall, wide) or 0
    end
    return order, depths
end

return lettered
