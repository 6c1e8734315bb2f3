-- Where a book's puzzles fall short of what was asked: each is told of once for the whole book.
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local metrics = require "mazefolio.model.metrics"
local reach = require "mazefolio.make.aim.reach"
local size = require "mazefolio.make.aim.size"
local target = require "mazefolio.make.aim.target"

local rule_search = lazy "mazefolio.make.rules.search"

local shortfalls = {}

---How far a maze is from the target in its order; 0 on it.
---@param order table
---@param maze mazefolio.Maze
---@return integer
function shortfalls.miss(order, maze)
    local counts = metrics.counts(maze)
    return target.miss(target.of(order, counts.cells), counts)
end

---The level to print by a maze that was made to one: that asked for, unless it was missed.
---@param maze mazefolio.Maze
---@return integer?
function shortfalls.level(maze)
    local asked = maze.recipe.difficulty
    if type(asked) == "number" then
        return shortfalls.miss({ difficulty = asked }, maze) == 0 and math.floor(asked + 0.5)
            or maze:metrics().level
    end
end

---Refuses a series whose first and last puzzles are both far off their targets, on the same side.
---@param first mazefolio.Draft
---@param last mazefolio.Draft
function shortfalls.check_reach(first, last)
    local side = target.far_side(first.order, metrics.counts(first.maze))
    if side ~= 0 and side == target.far_side(last.order, metrics.counts(last.maze)) then
        local nearest = side < 0 and first or last
        local refuse = nearest.maze.rule and rule_search.refuse or reach.refuse
        refuse(nearest.order, nearest.maze)
    end
end

---@param numbers integer[]
---@param one string What to say of one puzzle.
---@param several string
---@return string
local function subject(numbers, one, several)
    return #numbers == 1 and ("puzzle %d %s"):format(numbers[1], one)
        or ("%d puzzles, from number %d on, %s"):format(#numbers, numbers[1], several)
end

---Tells of the new puzzles that are more than a quarter of a level off, or that miss another aim.
---@param puzzles mazefolio.BookPuzzle[]
function shortfalls.note_misses(puzzles)
    local numbers, worst = {}, nil
    for _, puzzle in ipairs(puzzles) do
        local order = puzzle.order --[[@as table]]
        local counts = puzzle.new_to_order and metrics.counts(puzzle.maze)
        if counts and not target.is_near(order, counts) then
            local miss = target.miss(target.of(order, counts.cells), counts)
            numbers[#numbers + 1] = puzzle.number
            if not worst or miss > worst.miss then
                worst = { number = puzzle.number, order = order, counts = counts, miss = miss }
            end
        end
    end
    if worst then
        -- The level may be the theme's, so no flag is named.
        local asked, reached = target.compare(worst.order, worst.counts)
        local text = "%s the nearest that could be found%s: %s has %s in place of %s"
        local printed = worst.order.difficulty and ", with the true level printed" or ""
        local which = #numbers == 1 and "it" or "puzzle " .. worst.number
        asked = asked:gsub("^%-*difficulty", "level")
        errors.note(text, subject(numbers, "is", "are"), printed, which, reached, asked)
    end
end

---Tells of the puzzles whose corridors are too narrow for a pencil.
---@param puzzles mazefolio.BookPuzzle[]
---@param fit_of fun(puzzle: mazefolio.BookPuzzle): number[]? Its space; nil to pass it over.
---@param remedy string
function shortfalls.note_narrow(puzzles, fit_of, remedy)
    local numbers, least = {}, math.huge
    for _, puzzle in ipairs(puzzles) do
        local fit = fit_of(puzzle)
        -- A photograph is fine on purpose, and keeps to a least width of its own.
        local width = fit and not puzzle.maze.tones and size.corridor(puzzle.maze, fit)
        if width and width < size.PENCIL then
            numbers[#numbers + 1], least = puzzle.number, math.min(least, width)
        end
    end
    if #numbers > 0 then
        local text = "%s corridors narrower than the %g mm that suit a pencil, down to %.1f mm; "
            .. "for wider ones use %s"
        local pencil = size.PENCIL / 1000
        errors.note(text, subject(numbers, "has", "have"), pencil, least // 100 / 10, remedy)
    end
end

---A level, words and a picture choose their own size, so the user is told once if it is very fine.
---@param puzzles mazefolio.BookPuzzle[] Those of one run.
---@param fit? integer[] The space that each has, if it was made for another.
function shortfalls.note_fine_run(puzzles, fit)
    local order, remedy = assert(puzzles[1].order), "more room for each maze"
    if order.difficulty and type(order.grid) ~= "table" then
        remedy = "lower levels or " .. remedy
    elseif order.text then
        remedy = "fewer letters or " .. remedy
    end
    shortfalls.note_narrow(puzzles, function(puzzle)
        return not puzzle.order.size and (fit or puzzle.order.fit) or nil
    end, remedy)
end

---Tells of the drawing options that puzzles with a rule go without.
---@param style mazefolio.BookStyle
---@param puzzles mazefolio.BookPuzzle[]
function shortfalls.note_ruled(style, puzzles)
    local tiled, solved, plain = {}, false, false
    for _, puzzle in ipairs(puzzles) do
        local drawing = puzzle.maze.rule and style:drawing(1, puzzle.drawing) or {}
        tiled[#tiled + 1] = drawing.tileset and puzzle.number or nil
        solved, plain = solved or drawing.solver, plain or not puzzle.maze.rule
    end
    if tiled[1] then
        local text = "%s drawn without %s, since tiles cannot show a rule"
        errors.note(text, subject(tiled, "is", "are"), errors.name "tileset")
    end
    if solved and not plain then
        errors.note(
            "%s has no effect here, since a rule gives its own answer",
            errors.name "solver"
        )
    end
end

return shortfalls
