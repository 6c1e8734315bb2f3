-- The weight of the lines of a book's mazes. It follows from the theme, the page and the maze
-- itself, and never from the puzzles around it, so that a revision changes no other page.
local weights = {}

-- As shares of the theme's usual corridor: a puzzle's wall, an answer's, and the answer's line.
local WALL, ANSWER_WALL, LINE = 0.085, 0.052, 0.26

-- A wall follows this power of the corridor's width: twice as wide is only a fifth heavier.
local SLOPE = 0.25

-- In points: corridors wider than this are for a crayon, which their answers never see.
local WIDEST_FOR_ANSWERS = 48

-- The most that the answer's line takes of a cell.
local LINE_IN_CELL = 0.32

-- For weak sight: the least weights as shares of `min_corridor`, which counts up to 6 mm, and the
-- most that the answer's line then takes of a cell.
local BOLD_WALL, BOLD_ANSWER_WALL, BOLD_LINE, BOLDEST = 0.177, 0.09, 0.36, 17
local BOLD_LINE_IN_CELL = 0.42

---The width of a corridor in the middle of a theme's range, on this book's page.
---@param style mazefolio.BookStyle
---@return number
local function usual_corridor(style)
    local range = style.theme.corridor
    return math.sqrt(range.first * range.last * math.min(1, style.scale))
end

---@param style mazefolio.BookStyle
---@param given? number The wall that the user or the theme asks for.
---@return mazefolio.UsualWeights
function weights.of_puzzle(style, given)
    local usual = usual_corridor(style)
    -- Rails, stairs and a board's ruling grow with a heavy wall.
    local least = given or BOLD_WALL * math.min(style.recipe.min_corridor or 0, BOLDEST)
    return function(cell)
        return math.max(WALL * usual * (cell / usual) ^ SLOPE, least)
    end
end

---The answers on a page have one weight, unless one is too fine for it.
---@param style mazefolio.BookStyle
---@param count integer Of the answers on the page.
---@return mazefolio.UsualWeights
function weights.of_answer(style, count)
    local usual = math.min(usual_corridor(style), WIDEST_FOR_ANSWERS)
    -- Fewer than four to a page are mostly fine ones, which would not bear heavier walls.
    local wall = ANSWER_WALL * usual * math.min(1, 4 / count) ^ SLOPE
    local line, most, least = LINE * usual / count ^ SLOPE, LINE_IN_CELL, style.answer_corridor
    if least then
        least = math.min(least, BOLDEST)
        wall, line = math.max(wall, BOLD_ANSWER_WALL * least), math.max(line, BOLD_LINE * least)
        most = BOLD_LINE_IN_CELL
    end
    return function(cell)
        return wall, math.min(line, most * cell)
    end
end

return weights
