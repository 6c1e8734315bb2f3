-- The pages of puzzles and of answers.
local geometry = require "mazefolio.book.geometry"
local rule_words = require "mazefolio.book.rules.words"

local puzzle_pages = {}

---The title of a puzzle's rule, if the box would hold that of any rule in the book. A page looks
---untidy if only some of its puzzles have one.
---@param setter mazefolio.Typesetter
---@param rule mazefolio.Rule
---@param box mazefolio.Box
---@param text table
local function draw_kind(setter, rule, box, text)
    local whole, line = setter:type("heading", setter.ONE_LINE, text), { 0, 0, 10000, box[4] }
    local widest = 0
    for _, lesson in ipairs(setter.plan.lessons) do
        local _, title = rule_words.of(setter, lesson.rule)
        widest = math.max(widest, setter.page:measure(title, line, whole)[3])
    end
    local size = text.size * math.min(1, box[3] / (widest + 0.3 * text.size))
    if size >= math.min(text.size, setter.sizes.small) then
        local _, title = rule_words.of(setter, rule)
        setter:line(title, box, "heading", { size = size, weight = text.weight })
    end
end

---The number, and after it the title or else that of the rule, in whatever room is left.
---@param setter mazefolio.Typesetter
---@param slot mazefolio.Slot
---@param box mazefolio.Box What is free of the slot's heading.
---@param puzzle mazefolio.BookPuzzle
---@param title? string
local function draw_name(setter, slot, box, puzzle, title)
    local number, rule = puzzle.number, puzzle.maze.rule
    local size, taken, weight = slot.size, box[4], setter.theme.heading_weight
    if setter.theme.badges and not slot.answer then
        setter:badge(number, setter:part(box, 0, taken))
    else
        local text = { size = size, weight = size < 12 and math.max(weight, 400) or weight }
        taken = setter:line(setter.say("puzzle", { number = number }), box, "heading", text)
        weight = math.min(weight, 400)
    end
    local rest = setter:part(box, taken + 0.55 * size, box[3] - taken - 0.55 * size)
    if title and rest[3] > 2 * size then
        local text = { size = size, min_size = 0.45 * size, weight = weight, max_lines = 2 }
        setter:line(title, rest, "heading", text)
    elseif rule and not (title or slot.answer) then
        draw_kind(setter, rule, rest, { size = size, weight = weight })
    end
end

---@param setter mazefolio.Typesetter
---@param box mazefolio.Box
---@param name? string
local function draw_name_line(setter, box, name)
    local function field(label, offset, width, value)
        local part = setter:part(box, offset * box[3], width * box[3])
        local taken = setter:line(label, part, "body", { valign = "bottom" }) + 6
        local rest = setter:part(part, taken, part[3] - taken)
        local stroke = { stroke = setter.colors.muted, weight = 0.75 }
        setter:underline(geometry.inset(rest, 0, 0.5), stroke)
        if value then
            local text = { valign = "bottom", weight = 700 }
            setter:line(value, geometry.inset(rest, 4, 0), "body", text)
        end
    end
    field(setter.say "name", 0, 0.62, name)
    field(setter.say "date", 0.66, 0.34)
end

---The words that send a reader from a puzzle to its answer, if the book has them.
---@param plan mazefolio.Plan
---@param puzzle mazefolio.BookPuzzle
---@return string?
function puzzle_pages.reference(plan, puzzle)
    local number = not plan.style.omitted["cross-references"] and plan.answer_page_of[puzzle.number]
    return number and plan.style.say("answer_on", { page = number }) or nil
end

---@param setter mazefolio.Typesetter
---@param slot mazefolio.Slot
---@param puzzle mazefolio.BookPuzzle
---@param title? string
local function draw_heading(setter, slot, puzzle, title)
    local heading, colors = assert(slot.heading), setter.colors
    if setter.theme.frame then
        local border = { stroke = colors.tint, weight = 0.16 * slot.size, radius = slot.size }
        setter.page:rectangle(geometry.inset(slot.whole, border.weight / 2), border)
    end
    if setter.theme.rules then
        setter:underline(heading, { stroke = colors.accent, weight = 1 })
    end
    if puzzle.level and not setter.omitted.levels then
        local share = (puzzle.title or puzzle.maze.rule) and 0.42 or 0.62
        local box = setter:part(heading, (1 - share) * heading[3], share * heading[3])
        local taken = setter:level(puzzle.level, box, 0.58 * slot.size)
        heading = setter:part(heading, 0, heading[3] - taken - 0.5 * slot.size)
    end
    draw_name(setter, slot, heading, puzzle, title)
end

---@param setter mazefolio.Typesetter
---@param slot mazefolio.Slot
---@param puzzle mazefolio.BookPuzzle
---@param title? string
---@return mazefolio.Box used
---@return mazefolio.DrawingFacts
function puzzle_pages.draw_puzzle(setter, slot, puzzle, title)
    if slot.heading then
        draw_heading(setter, slot, puzzle, title)
    end
    local used, facts = setter:maze(puzzle.maze, slot.maze, setter:drawing_in(slot, puzzle))
    if slot.caption then
        local reference = puzzle_pages.reference(setter.plan, puzzle) or ""
        setter:line(reference, slot.caption, "small", { align = "center" })
    end
    return used, facts
end

---@param setter mazefolio.Typesetter
---@param planned mazefolio.PlannedPage
function puzzle_pages.puzzles(setter, planned)
    local slots, name_line = setter.plan:slots(planned)
    -- Puzzles that share a page share its name line, so their names go in their headings.
    local on_line = name_line and planned.per_page == 1
    if name_line then
        draw_name_line(setter, name_line, on_line and planned.puzzles[1].name or nil)
    end
    for index, puzzle in ipairs(planned.puzzles) do
        local title = puzzle.title or not on_line and puzzle.name or nil
        puzzle_pages.draw_puzzle(setter, slots[index], puzzle, title)
    end
end

---@param setter mazefolio.Typesetter
---@param planned mazefolio.PlannedPage
function puzzle_pages.answers(setter, planned)
    local slots = setter.plan:slots(planned)
    for index, puzzle in ipairs(planned.puzzles) do
        local slot, heading = slots[index], assert(slots[index].heading)
        setter:underline(heading, { stroke = setter.colors.tint, weight = 0.75 })
        if not setter.omitted["cross-references"] then
            local reference = setter.say("puzzle_on", { page = setter.plan.page_of[puzzle] })
            local half = setter:part(heading, heading[3] / 2, heading[3] / 2)
            local taken = setter:line(reference, half, "small", { align = "end" })
            heading = setter:part(heading, 0, heading[3] - taken - 4)
        end
        draw_name(setter, slot, heading, puzzle, puzzle.name or puzzle.title)
        setter:maze(puzzle.maze, slot.maze, setter:drawing_in(slot, puzzle))
    end
end

return puzzle_pages
