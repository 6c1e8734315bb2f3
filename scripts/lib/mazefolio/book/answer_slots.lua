-- One page of answers: the rows that suit their shapes best, and the slot of each.
local geometry = require "mazefolio.book.geometry"
local headings = require "mazefolio.book.headings"
local shapes = require "mazefolio.book.shapes"

local answer_slots = {}

-- How much larger answers must become to leave the usual rows, or to lie unlike their puzzles.
local GAIN = 1.12

-- Only so few answers on a page are worth turning the book for.
local MOST_TURNED = 2

-- In ems of the heading: the least width and height of a slot in rows that are not the usual.
local NARROWEST, LOWEST = 8, 7

-- A heading stands beside a maze only if the rest is this many times as wide as it is tall.
local WIDE = 1.15

---@class mazefolio.AnswerRows
---@field [integer] integer The number of answers in each row.
---@field slope? number A row's height falls with this power of that number.
---@field ragged? boolean The rows are not all alike.
---@field beside? boolean Each heading stands beside its maze, which gains its height.
---@field usual? boolean

---@param count integer
---@param rows integer
---@param slope? number
---@return mazefolio.AnswerRows
local function spread(count, rows, slope)
    local list = { slope = slope, ragged = count % rows ~= 0 }
    for row = 1, rows do
        list[row] = count // rows + (row <= count % rows and 1 or 0)
    end
    return list
end

---The rows in which so many mazes usually stand, if they make a grid.
---@param body mazefolio.Box
---@param count integer
---@return mazefolio.AnswerRows?
function answer_slots.usual(body, count)
    local _, rows = geometry.arrangement(body, count)
    local list = rows and spread(count, rows)
    if list then
        list.usual = true
    end
    return list
end

---Every way to set so many answers, with the slots that it gives.
---@param plan mazefolio.Plan
---@param count integer
---@return { rows: mazefolio.AnswerRows, slots: mazefolio.Slot[] }[]
local function choices(plan, count)
    if plan.answer_choices[count] then
        return plan.answer_choices[count]
    end
    local usual = answer_slots.usual(plan.body, count)
    local all, kept = { usual }, {}
    for rows = 1, count do
        if count % rows == 0 then
            all[#all + 1] = not (usual and #usual == rows) and spread(count, rows) or nil
        elseif not usual then
            all[#all + 1] = spread(count, rows, 0.5)
            all[#all + 1] = spread(count, rows)
        end
    end
    if count == 2 then
        all[#all + 1] = { 1, 1, beside = true }
    end
    for _, rows in ipairs(all) do
        local slots = geometry.answer_slots(plan.style, plan.body, rows)
        local first = slots[1]
        local roomy = first.whole[3] >= NARROWEST * first.size
            and first.whole[4] >= LOWEST * first.size
        roomy = roomy and not (rows.beside and first.maze[3] < WIDE * first.maze[4])
        kept[#kept + 1] = (rows.usual or roomy) and { rows = rows, slots = slots } or nil
    end
    plan.answer_choices[count] = kept
    return kept
end

---How an answer lies in a slot: as its puzzle does, unless it is much larger the other way.
---@param shape mazefolio.PuzzleShape
---@param slot mazefolio.Slot
---@return boolean turned
---@return number worth The size of its cells, less the price of turning.
---@return number area
local function lie(shape, slot)
    -- An arrow stands at one end or at both.
    local width, height = slot.maze[3], slot.maze[4] - 1.5 * slot.size
    local turned = shape.turned or false
    local size, area = shapes.fit(shape, width, height, turned)
    if shape.turnable and slot.among <= MOST_TURNED then
        local other, other_area = shapes.fit(shape, width, height, not turned)
        if other >= GAIN * size then
            return not turned, other / GAIN, other_area
        end
    end
    return turned, size, area
end

---The rows in which some answers come out largest.
---@param plan mazefolio.Plan
---@param run mazefolio.BookPuzzle[]
---@param may_be_ragged boolean
---@return mazefolio.AnswerRows? rows
---@return number fill The share of their slots that the answers cover.
function answer_slots.choose(plan, run, may_be_ragged)
    local best, most, fill = nil, -math.huge, 0
    for _, choice in ipairs(choices(plan, #run)) do
        if may_be_ragged or not choice.rows.ragged then
            local favour = choice.rows.usual and GAIN or choice.rows.beside and GAIN - 0.02 or 1
            local score, covered, room = math.log(favour), 0, 0
            for index, puzzle in ipairs(run) do
                local slot = choice.slots[index]
                local _, worth, area = lie(plan.shapes[puzzle], slot)
                score = score + math.log(math.max(worth, 1e-3)) / #run
                covered, room = covered + area, room + slot.maze[3] * slot.maze[4]
            end
            if score > most + 1e-6 then
                best, most, fill = choice.rows, score, covered / math.max(room, 1)
            end
        end
    end
    return best, fill
end

---@param plan mazefolio.Plan
---@param body mazefolio.Box
---@param rows mazefolio.AnswerRows
---@param run mazefolio.BookPuzzle[]
---@return mazefolio.Slot[]
---@return boolean fits No heading is cut short.
function answer_slots.place(plan, body, rows, run)
    local slots = geometry.answer_slots(plan.style, body, rows)
    for index, puzzle in ipairs(run) do
        local shape, slot = plan.shapes[puzzle], slots[index]
        slot.turned = lie(shape, slot)
        slot.askew = slot.turned ~= (shape.turned or false)
    end
    -- In a picture book every puzzle has a title, and among many answers those would be specks.
    local untitled = plan.style.theme.maze.art_size and #slots > 4
    local fits = headings.fit(plan, slots, run, function(puzzle)
        return puzzle.name or not untitled and puzzle.title or nil
    end)
    -- A wide answer in a tall slot stays by its own heading, not halfway to the next one.
    for index, puzzle in ipairs(#slots > 1 and run or {}) do
        local slot, info = slots[index], plan.shapes[puzzle].info
        if info.floors[1] * info.floors[2] == 1 then
            local box, axis = slot.maze, slot.turned and 1 or 2
            local size = shapes.fit(plan.shapes[puzzle], box[3], box[4], slot.turned)
            local height = size * (info.bounds[axis + 2] - info.bounds[axis])
            box[4] = math.min(box[4], height + 3 * slot.size)
        end
    end
    return slots, fits
end

return answer_slots
