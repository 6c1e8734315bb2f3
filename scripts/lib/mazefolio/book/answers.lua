-- Plans the whole section of answers: in order, on full pages, never more on a page than on the one
-- before, and on as few pages as leave every answer comfortable to read.
local answer_slots = require "mazefolio.book.answer_slots"
local errors = require "mazefolio.util.errors"
local legibility = require "mazefolio.book.legibility"
local shapes = require "mazefolio.book.shapes"

local answers = {}

-- In points, what is still read with ease: cells between thin walls, those that hold the signs of a
-- rule, and the type of items. More answers than usual go on a page only with room to spare.
local COMFORTABLE = { corridor = 4.2, signs = 7.5, type = 5, slot = 0 }
local AMPLE = { corridor = 7, signs = 11, type = 7, slot = 125 }

-- In points: the mean cell of a photograph whose smallest cells still have passages of 1 mm.
local PHOTO_CELL = 5.4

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
    local wanted = (style.answer_corridor or 0) / clear / (tiling == "triangle" and 0.8 or 1)
    return math.max(
        least,
        legibility.has_signs(puzzle) and needs.signs or 0,
        puzzle.maze.tones and PHOTO_CELL or 0,
        legibility.narrowest(style.limits),
        LARGE * math.min(wanted, shape.cell_size or math.huge)
    )
end

---A slot that is only tried may be too small even for the markers, which is no error.
---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@param slot mazefolio.Slot
---@param least number
---@param least_type number
---@return boolean
local function is_legible(style, puzzle, slot, least, least_type)
    local _, fits, fault = errors.try(legibility.fault, style, puzzle, slot, least, least_type)
    return fits and not fault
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
    local passed = is_legible(style, puzzle, slot, least, type)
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

---A page that the section could have, as far as can be told without measuring.
---@class mazefolio.AnswerOffer: mazefolio.AnswerPage
---@field cost number
---@field comfortable? boolean Once it is measured.

---@param plan mazefolio.Plan
---@param first integer
---@param count integer
---@return mazefolio.AnswerOffer?
local function offer(plan, first, count)
    local last = first + count > #plan.puzzles
    if not last and (count == 5 or count == 7) then
        return nil
    end
    local run = run_of(plan, first, count)
    local rows, fill = answer_slots.choose(plan, run, last)
    local usual = answer_slots.usual(plan.body, count)
    local expected = usual and (count == MOST or count <= usual_most(run[1]))
    if rows and (expected or last or fill >= FULL) then
        local cost = PAGE + count * count + math.floor(WASTE * (1 - fill))
        -- An answer can have no more than a page.
        return { puzzles = run, rows = rows, cost = cost, comfortable = count == 1 or nil }
    end
end

---Finds whether a page is comfortable: in its best rows, or else in the usual ones.
---@param plan mazefolio.Plan
---@param verdicts table<mazefolio.BookPuzzle, table[]>
---@param page mazefolio.AnswerOffer
local function measure(plan, verdicts, page)
    local run = page.puzzles
    local usual = not page.rows.usual and answer_slots.usual(plan.body, #run) or nil
    for _, rows in ipairs { page.rows, usual } do
        local slots, fits = answer_slots.place(plan, plan.body, rows, run)
        -- One endless title must not give every later answer a page of its own.
        fits = fits or #run <= USUAL_MOST[1] and not plan.style.recipe.min_type
        for index, puzzle in ipairs(run) do
            local needs = #run > usual_most(puzzle) and AMPLE or COMFORTABLE
            verdicts[puzzle] = verdicts[puzzle] or {}
            fits = fits and is_comfortable(plan, verdicts[puzzle], puzzle, slots[index], needs)
        end
        page.rows, page.comfortable = rows, fits
        if fits then
            return
        end
    end
end

---The cheapest run of the pages that are not known to be uncomfortable. It works back from the last
---answer, and gives each page the cheapest way on that has no more answers to a page.
---@param offers table<integer, mazefolio.AnswerOffer>[] By the first answer, then by the count.
---@return mazefolio.AnswerOffer[]
local function cheapest(offers)
    local totals, following = {}, {}
    for first = #offers, 1, -1 do
        for count = 1, MOST do
            local page, after = offers[first][count], offers[first + count]
            if page and page.comfortable ~= false then
                local least = after and math.huge or 0
                for fewer = 1, after and count or 0 do
                    local total = totals[after[fewer] or false]
                    total = total and total + (fewer < count and FALL or 0)
                    if total and total <= least then
                        least, following[page] = total, after[fewer]
                    end
                end
                totals[page] = page.cost + least
            end
        end
    end
    local pages = { offers[1][1] }
    for count = 2, MOST do
        local page = offers[1][count]
        pages[1] = totals[page or false] and totals[page] <= totals[pages[1]] and page or pages[1]
    end
    while following[pages[#pages]] do
        pages[#pages + 1] = following[pages[#pages]]
    end
    return pages
end

---Among the shortest sections, that with few falls and even, well-covered pages. Only the pages of
---the best plan so far are measured, and one that fails is struck out of the next.
---@param plan mazefolio.Plan
---@param most integer On a page.
---@return mazefolio.AnswerPage[]
local function shortest(plan, most)
    local offers, verdicts = {}, {}
    for first = 1, #plan.puzzles do
        offers[first] = {}
        for count = 1, math.min(most, #plan.puzzles - first + 1) do
            offers[first][count] = offer(plan, first, count)
        end
    end
    while true do
        local pages, sound = cheapest(offers), true
        for _, page in ipairs(pages) do
            if sound and page.comfortable == nil then
                measure(plan, verdicts, page)
            end
            sound = sound and page.comfortable == true
        end
        if sound then
            return pages
        end
    end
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
                fits = fits and is_legible(style, puzzle, slots[index], least, type)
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
