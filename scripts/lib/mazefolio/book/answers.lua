-- Plans the whole section of answers: in order, on full pages, never more on a page than on the one
-- before, and on as few pages as leave every answer comfortable to read.
local answer_slots = require "mazefolio.book.answer_slots"
local legibility = require "mazefolio.book.legibility"
local shapes = require "mazefolio.book.shapes"

local answers = {}

-- In points, what is still read with ease: cells between thin walls, those that hold the signs of a
-- rule, and the type of items. More answers than usual go on a page only with room to spare.
local COMFORTABLE = { corridor = 4.2, signs = 7.5, type = 5, slot = 0 }
local AMPLE = { corridor = 7, signs = 11, type = 7, slot = 125 }

-- The usual most on a page, by the number of puzzles on one. A rule's answer holds more detail.
local USUAL_MOST = { [1] = 4, [2] = 6, [4] = 9, [6] = 9 }
local MOST, USUAL_MOST_RULED = 9, 6

-- Before the last page, answers in an unusual number must cover this share of their slots.
local FULL = 0.65

-- Of `min_corridor`: what an answer keeps. Half a page holds just under three fifths of a page.
local LARGE = 0.57

-- The share of a cell that is clear, by the style.
local CLEAR = { lines = 0.85, centerline = 0.85, corridors = 0.56, rounded = 0.54, blocks = 0.5 }

-- The most of a cell that a bridge is wide, and how much of that is left on hexagons. It must hold
-- the dots of an answer that passes beneath.
local DECK, SKEW_DECK = 0.56, 0.8

-- The price of a page, which outweighs all else, of a fall in the count, and of an empty page.
local PAGE, FALL, WASTE = 1e9, 30, 60

---@class mazefolio.AnswerPage
---@field puzzles mazefolio.BookPuzzle[]
---@field rows mazefolio.AnswerRows

---The least size of cell at which an answer is comfortable.
---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@param shape mazefolio.PuzzleShape
---@param needs table
---@return number
local function least_cell(style, puzzle, shape, needs)
    local woven, tiling = shape.info.crossings > 0, shape.info.tiling or ""
    local clear = CLEAR[shape.drawing.style or woven and "corridors" or "lines"] or CLEAR.lines
    local bridge = woven and math.min(clear, DECK) * (tiling:find "^hex" and SKEW_DECK or 1)
    local least = needs.corridor * CLEAR.lines / (bridge or clear)
    local wanted = (style.recipe.min_corridor or 0) / clear / (tiling == "triangle" and 0.8 or 1)
    return math.max(
        least,
        legibility.has_signs(puzzle) and needs.signs or 0,
        legibility.narrowest(style.limits),
        LARGE * math.min(wanted, shape.cell_size or math.huge)
    )
end

---Whether an answer is comfortable in a slot. Measuring is slow, so a verdict is kept, and also
---settles every slot that is larger than one that passed, or smaller than one that failed.
---@param plan mazefolio.Plan
---@param verdicts table[] Those on this answer so far.
---@param puzzle mazefolio.BookPuzzle
---@param slot mazefolio.Slot
---@param needs table
---@return boolean
local function is_comfortable(plan, verdicts, puzzle, slot, needs)
    local style, shape, width, height = plan.style, plan.shapes[puzzle], slot.maze[3], slot.maze[4]
    local least = least_cell(style, puzzle, shape, needs)
    local cramped = slot.whole[3] < needs.slot or math.min(width, height) < 3 * slot.size
    if cramped or shapes.fit(shape, width, height, slot.turned) < least then
        return false
    end
    for _, old in ipairs(verdicts) do
        local sign = old.passed and 1 or -1
        local beyond = sign * (width - old.width) >= 0 and sign * (height - old.height) >= 0
        if old.turned == slot.turned and beyond and sign * (old.least - least) >= 0 then
            return old.passed
        end
    end
    local type = math.max(needs.type, style.limits.type or 0)
    local passed = not legibility.fault(style, puzzle, slot, least, type)
    verdicts[#verdicts + 1] =
        { width = width, height = height, turned = slot.turned, least = least, passed = passed }
    return passed
end

---@param plan mazefolio.Plan
---@param first integer
---@param count integer
---@return mazefolio.BookPuzzle[]
local function run_of(plan, first, count)
    return table.move(plan.puzzles, first, math.min(first + count - 1, #plan.puzzles), 1, {})
end

---@param puzzle mazefolio.BookPuzzle
---@return integer
local function usual_most(puzzle)
    return math.min(USUAL_MOST[puzzle.per_page], puzzle.maze.rule and USUAL_MOST_RULED or MOST)
end

---A full page of so many answers, if they are comfortable on it.
---@param plan mazefolio.Plan
---@param verdicts table<mazefolio.BookPuzzle, table[]>
---@param first integer
---@param count integer
---@return mazefolio.AnswerPage?
---@return number? fill
local function try_page(plan, verdicts, first, count)
    local run, last = run_of(plan, first, count), first + count > #plan.puzzles
    local usual = answer_slots.usual(plan.body, count)
    local best, fill = answer_slots.choose(plan, run, last)
    if count == 1 then
        return { puzzles = run, rows = best }, fill
    end
    local expected = usual and (count == MOST or count <= usual_most(run[1]))
    if not (expected or last or count ~= 5 and count ~= 7 and fill >= FULL) then
        return nil
    end
    local function passes(rows)
        local slots, fits = answer_slots.place(plan, plan.body, rows, run)
        for index, puzzle in ipairs(run) do
            local needs = count > usual_most(puzzle) and AMPLE or COMFORTABLE
            verdicts[puzzle] = verdicts[puzzle] or {}
            fits = fits and is_comfortable(plan, verdicts[puzzle], puzzle, slots[index], needs)
        end
        return fits
    end
    local rows = best and passes(best) and best
        or usual and not (best and best.usual) and passes(usual) and usual
    return rows and { puzzles = run, rows = rows } or nil, fill
end

---The cheapest way to reach each answer with each count on the page before it, from the first
---answer on. Among the shortest sections, the cheapest has few falls and even, well-covered pages.
---@param plan mazefolio.Plan
---@param most integer On a page.
---@return mazefolio.AnswerPage[]
local function shortest(plan, most)
    local total, verdicts = #plan.puzzles, {}
    local ways = { { [most] = { cost = 0 } } }
    for first = 1, total do
        for count = math.min(most, total - first + 1), 1, -1 do
            local before, cost = nil, math.huge
            for earlier = count, most do
                local way = ways[first][earlier]
                local price = way and way.cost + (way.page and earlier > count and FALL or 0)
                if price and price < cost then
                    before, cost = way, price
                end
            end
            local page, fill
            if before then
                page, fill = try_page(plan, verdicts, first, count)
            end
            if page then
                cost = cost + PAGE + count * count + math.floor(WASTE * (1 - fill))
                ways[first + count] = ways[first + count] or {}
                ways[first + count][count] = { cost = cost, page = page, before = before }
            end
        end
    end
    local best, pages = ways[total + 1][1], {}
    for count = 2, most do
        local way = ways[total + 1][count]
        best = way and way.cost < best.cost and way or best
    end
    while best.page do
        table.insert(pages, 1, best.page)
        best = best.before
    end
    return pages
end

---Pages of a given count. They keep to its usual rows if others would leave an answer too fine.
---@param plan mazefolio.Plan
---@param count integer
---@return mazefolio.AnswerPage[]
local function fixed(plan, count)
    local style, pages = plan.style, {}
    local least, type = legibility.narrowest(style.limits), style.limits.type or 0
    for first = 1, #plan.puzzles, count do
        local run = run_of(plan, first, count)
        local rows = answer_slots.choose(plan, run, true)
        if rows and #run > 1 and not (rows.usual and #run == count) then
            local slots, fits = answer_slots.place(plan, plan.body, rows, run)
            for index, puzzle in ipairs(run) do
                fits = fits and not legibility.fault(style, puzzle, slots[index], least, type)
            end
            rows = fits and rows or nil
        end
        pages[#pages + 1] = { puzzles = run, rows = rows or answer_slots.usual(plan.body, count) }
    end
    return pages
end

---The pages of a book's answers. It is refused if one is too fine for the printer.
---@param plan mazefolio.Plan Whose puzzles have their pages.
---@param most? integer On a page, unless the book's options fix the number.
---@return mazefolio.AnswerPage[]
function answers.plan(plan, most)
    local count = plan.style.recipe.answers_per_page
    local pages = count and fixed(plan, count) or shortest(plan, most or MOST)
    for _, page in ipairs(pages) do
        if count or #page.puzzles == 1 then
            local slots = answer_slots.place(plan, plan.body, page.rows, page.puzzles)
            for index, puzzle in ipairs(page.puzzles) do
                legibility.check(plan.style, puzzle, slots[index])
            end
        end
    end
    return pages
end

return answers
