-- Numbers round the text of a wrapped maze: the same one at both ends of a passage through a seam.
local open_seams = require "mazefolio.draw.open_seams"

local seam_numbers = {}

---Where a grid's points fall in its text: (point - origin) x scale is a character and a line.
---@alias mazefolio.TextFrame { origin: mazefolio.Point, scale: mazefolio.Point }

---A number, the gap that it belongs to, and the step away from the maze. Places are from 0.
---@class mazefolio.SeamNumber
---@field text string
---@field column integer
---@field line integer
---@field x integer
---@field y integer

---@param frame mazefolio.TextFrame
---@param axis integer
---@param value number
---@return integer
local function place_of(frame, axis, value)
    return math.floor((value - frame.origin[axis]) * frame.scale[axis] + 0.45)
end

---@param maze mazefolio.Maze
---@param frame mazefolio.TextFrame
---@return table<integer, mazefolio.SeamNumber[]> # By floor
function seam_numbers.plan(maze, frame)
    local grid, floors = maze.native:grid(), {}
    local last = place_of(frame, 1, grid:info().bounds[3])
    for _, seam in ipairs(open_seams(maze)) do
        local floor = grid:cell(seam.cells[1]).floor
        floors[floor] = floors[floor] or {}
        local text = tostring(#floors[floor] // 2 + 1)
        for index, cell in ipairs(seam.cells) do
            local side = grid:sides(cell)[seam.sides[index]]
            local from, to = side.from, side.to
            local number = { text = text, x = 0, y = 0 }
            number.column = place_of(frame, 1, (from[1] + to[1]) / 2)
            number.line = place_of(frame, 2, (from[2] + to[2]) / 2)
            -- Sides run clockwise. One that slants is numbered beside the maze only at its edge.
            local right, up = to[2] - from[2], to[1] - from[1]
            local at_edge = right > 0.1 and number.column >= last - 1
                or right < -0.1 and number.column <= 1
            if at_edge or math.abs(up) < 0.1 then
                number.x = right > 0 and 1 or -1
            else
                number.y = up > 0 and -1 or 1
            end
            table.insert(floors[floor], number)
        end
    end
    return floors
end

---A page of characters that can be written beyond its edges. Lines are split when first used.
---@class mazefolio.TextPage
---@field lines table<integer, string>
---@field split table<integer, table<integer, string>>
---@field left integer The first column and line that are used, and the last line
---@field top integer
---@field bottom integer

---@param page mazefolio.TextPage
---@param line integer
---@return table<integer, string>
local function characters_of(page, line)
    if not page.split[line] then
        local characters, column = {}, 0
        for character in (page.lines[line] or ""):gmatch(utf8.charpattern) do
            characters[column], column = character ~= " " and character or nil, column + 1
        end
        page.split[line] = characters
    end
    return page.split[line]
end

---Writes a number as near to its gap as leaves a space on both sides of it.
---@param page mazefolio.TextPage
---@param number mazefolio.SeamNumber
local function write(page, number)
    local length, line = #number.text, number.line + number.y
    local first = number.column - (length - 1) // 2
    if number.x ~= 0 then
        first = number.x > 0 and number.column + 2 or number.column - 1 - length
    end
    local column = first - 1
    while column <= first + length do
        if characters_of(page, line)[column] then
            first, line = first + number.x, line + number.y
            column = first - 1
        else
            column = column + 1
        end
    end
    for index = 1, length do
        characters_of(page, line)[first + index - 1] = number.text:sub(index, index)
    end
    page.left, page.top = math.min(page.left, first), math.min(page.top, line)
    page.bottom = math.max(page.bottom, line)
end

---@param page mazefolio.TextPage
---@param line integer
---@return string
local function join(page, line)
    if not page.split[line] then
        return (" "):rep(-page.left) .. page.lines[line]
    end
    local last, characters = utf8.len(page.lines[line] or "") - 1, {}
    for column in pairs(page.split[line]) do
        last = math.max(last, column)
    end
    for column = page.left, last do
        characters[#characters + 1] = page.split[line][column] or " "
    end
    return table.concat(characters)
end

---@param text string Of one floor
---@param numbers mazefolio.SeamNumber[]
---@return string
function seam_numbers.add(text, numbers)
    local page = { lines = {}, split = {}, left = 0, top = 0, bottom = -1 }
    for line in text:gmatch "([^\n]*)\n" do
        page.bottom = page.bottom + 1
        page.lines[page.bottom] = line
    end
    for index, number in ipairs(numbers) do
        -- In an inner corner of a cube's net, one number serves both ends.
        local other = index % 2 == 0 and numbers[index - 1] or number
        local near = math.abs(other.column - number.column) <= 2
        if not (near and math.abs(other.line - number.line) == 1) then
            write(page, number)
        end
    end
    local lines = {}
    for line = page.top, page.bottom do
        lines[#lines + 1] = join(page, line) .. "\n"
    end
    return table.concat(lines)
end

return seam_numbers
