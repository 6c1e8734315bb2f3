-- The pages of puzzles and of answers.
local geometry = require "mazefolio.book.geometry"
local marks = require "mazefolio.book.marks"
local plan = require "mazefolio.book.plan"

local sheets = {}

---@param page mazefolio.Page
---@param box mazefolio.Box
---@param color string
---@param weight number
local function underline(page, box, color, weight)
    local y = box[2] + box[4]
    page:line({ { box[1], y }, { box[1] + box[3], y } }, { stroke = color, weight = weight })
end

---The number, and after it the title in whatever room is left.
---@param look mazefolio.Look
---@param page mazefolio.Page
---@param puzzle mazefolio.BookPuzzle
---@param title? string
---@param box mazefolio.Box
---@param size number
---@param badge? boolean
local function draw_name(look, page, puzzle, title, box, size, badge)
    local taken = box[4]
    if badge then
        marks.badge(look, page, puzzle.number, look:part(box, 0, taken))
    else
        local number = look.say("puzzle", { number = puzzle.number })
        local weight = size < 12 and math.max(look.theme.heading_weight, 400) or nil
        taken = page:text(number, box, look:line("heading", { size = size, weight = weight }))[3]
    end
    local rest = look:part(box, taken + 0.55 * size, box[3] - taken - 0.55 * size)
    if title and rest[3] > 2 * size then
        local style = { size = size, min_size = 0.45 * size, overflow = "ellipsis", max_lines = 2 }
        style.weight = not badge and math.min(look.theme.heading_weight, 400) or nil
        page:text(title, rest, look:type("heading", style))
    end
end

---@param look mazefolio.Look
---@param page mazefolio.Page
---@param box mazefolio.Box
---@param name? string|false
local function draw_name_line(look, page, box, name)
    local function field(label, offset, width, value)
        local part = look:part(box, offset * box[3], width * box[3])
        local taken = page:text(label, part, look:line("body", { valign = "bottom" }))[3] + 6
        local rest = look:part(part, taken, part[3] - taken)
        underline(page, geometry.inset(rest, 0, 0.5), look.colors.muted, 0.75)
        if value then
            local style = look:line("body", { valign = "bottom", weight = 700 })
            page:text(value, geometry.inset(rest, 4, 0), style)
        end
    end
    field(look.say "name", 0, 0.62, name)
    field(look.say "date", 0.66, 0.34)
end

---Puzzles that share a page share its name line, so their names go in their headings.
---@param look mazefolio.Look
---@param puzzle mazefolio.BookPuzzle
---@return boolean?
local function has_own_line(look, puzzle)
    return look.recipe.name_line and puzzle.per_page == 1
end

---The words that send a reader from a puzzle to its answer, if the book has them.
---@param book mazefolio.Plan
---@param puzzle mazefolio.BookPuzzle
---@return string?
function sheets.reference(book, puzzle)
    local number = not book.look.omitted["cross-references"] and book.answer_page_of[puzzle]
    return number and book.look.say("answer_on", { page = number }) or nil
end

---@param book mazefolio.Plan
---@param page mazefolio.Page
---@param puzzle mazefolio.BookPuzzle
---@param slot mazefolio.Slot
local function draw_puzzle(book, page, puzzle, slot)
    local look, heading = book.look, slot.heading
    if look.theme.frame then
        local style = { stroke = look.colors.tint, weight = 0.16 * slot.size, radius = slot.size }
        page:rectangle(geometry.inset(slot.whole, style.weight / 2), style)
    end
    if look.theme.rules then
        underline(page, heading, look.colors.accent, 1)
    end
    if puzzle.level and not look.omitted.levels then
        local share = puzzle.title and 0.42 or 0.62
        local box = look:part(heading, (1 - share) * heading[3], share * heading[3])
        local taken = marks.level(look, page, puzzle.level, box, 0.58 * slot.size)
        heading = look:part(heading, 0, heading[3] - taken - 0.5 * slot.size)
    end
    local title = puzzle.title or not has_own_line(look, puzzle) and puzzle.name or nil
    draw_name(look, page, puzzle, title, heading, slot.size, look.theme.badges)
    marks.place_maze(page, puzzle.maze, slot.maze, look:drawing_in(slot, puzzle, "maze"))
    if slot.caption then
        page:text(
            sheets.reference(book, puzzle) or "",
            slot.caption,
            look:line("small", { align = "center" })
        )
    end
end

---@param book mazefolio.Plan
---@param page mazefolio.Page
---@param planned mazefolio.PlannedPage
function sheets.puzzles(book, page, planned)
    local slots, name_line = plan.slots(book, planned)
    if name_line then
        local first = planned.puzzles[1]
        draw_name_line(book.look, page, name_line, has_own_line(book.look, first) and first.name)
    end
    for index, puzzle in ipairs(planned.puzzles) do
        draw_puzzle(book, page, puzzle, slots[index])
    end
end

---@param book mazefolio.Plan
---@param page mazefolio.Page
---@param planned mazefolio.PlannedPage
function sheets.answers(book, page, planned)
    local look, slots = book.look, plan.slots(book, planned)
    for index, puzzle in ipairs(planned.puzzles) do
        local slot = slots[index]
        local heading = slot.heading
        underline(page, heading, look.colors.tint, 0.75)
        if not look.omitted["cross-references"] then
            local reference = look.say("puzzle_on", { page = book.page_of[puzzle] })
            local half = look:part(heading, heading[3] / 2, heading[3] / 2)
            local taken = page:text(reference, half, look:line("small", { align = "end" }))[3]
            heading = look:part(heading, 0, heading[3] - taken - 4)
        end
        draw_name(look, page, puzzle, puzzle.name or puzzle.title, heading, slot.size)
        marks.place_maze(page, puzzle.maze, slot.maze, look:drawing_in(slot, puzzle, "answer"))
    end
end

return sheets
