-- Turning the page to suit a maze that has a right way up. Only paper that was given by its name
-- alone, such as "a4", may be turned.
local read = require "mazefolio.util.read"

local orientation = {}

-- How much larger a maze must come out for the page to be turned.
local GAIN = 1.05

---How large a maze comes out in a space, as any length of it.
---@alias mazefolio.SizeIn fun(width: number, height: number): number

---The paper, turned if it may be and the maze is then larger. The result cannot be turned again.
---@param paper number[] As `read.sheet` gives it.
---@param margin? number
---@param size_in mazefolio.SizeIn
---@return number[]
function orientation.choose(paper, margin, size_in)
    local border = 2 * (margin or 36)
    local width, height = math.max(1, paper[1] - border), math.max(1, paper[2] - border)
    local turned = read.may_turn(paper) and size_in(height, width) > GAIN * size_in(width, height)
    return turned and { paper[2], paper[1] } or { paper[1], paper[2] }
end

---The same for something of fixed proportions.
---@param paper number[]
---@param margin? number
---@param wide number
---@param tall number
---@return number[]
function orientation.for_box(paper, margin, wide, tall)
    return orientation.choose(paper, margin, function(width, height)
        return math.min(width / wide, height / tall)
    end)
end

---The paper on which a finished maze is drawn. That for which it was made stays as it lay then.
---@param maze mazefolio.Maze
---@param given table The drawing options, checked.
---@return number[]?
function orientation.of_maze(maze, given)
    local paper, own = given.paper, maze.recipe.paper
    local info = paper and read.may_turn(paper) and maze.native:grid():info()
    if not (info and (info.lettered or maze.tones)) then
        return paper
    elseif (given.rotate or 0) % 360 ~= 0 then
        info = maze.native:rotated(given.rotate):grid():info()
    elseif
        own
        and math.min(own[1], own[2]) == paper[1]
        and math.max(own[1], own[2]) == paper[2]
    then
        return own
    end
    local left, top, right, bottom = table.unpack(info.bounds)
    return orientation.for_box(paper, given.margin, right - left, bottom - top)
end

return orientation
