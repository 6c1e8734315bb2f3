-- The pages of puzzles and of answers.
local geometry = require "mazefolio.book.geometry"
local headings = require "mazefolio.book.headings"
local options = require "mazefolio.util.options"

local puzzle_pages = {}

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
local function draw_heading(setter, slot, puzzle)
    local colors = setter.colors
    if setter.theme.frame then
        local border = { stroke = colors.tint, weight = 0.16 * slot.size, radius = slot.size }
        setter.page:rectangle(geometry.inset(slot.whole, border.weight / 2), border)
    end
    setter.colors = options.merge(colors, { accent = setter.plan.style:color_of(puzzle) })
    local heading = headings.draw(setter, slot, puzzle)
    setter.colors = colors
    if setter.theme.rules then
        setter:underline(heading, { stroke = colors.accent, weight = 1 })
    end
end

---@param setter mazefolio.Typesetter
---@param slot mazefolio.Slot With its heading laid out, if it has one.
---@param puzzle mazefolio.BookPuzzle
---@return mazefolio.Box used
---@return mazefolio.DrawingFacts
function puzzle_pages.draw_puzzle(setter, slot, puzzle)
    if slot.heading then
        draw_heading(setter, slot, puzzle)
    end
    local used, facts = setter:maze(puzzle.maze, slot.maze, setter:drawing_in(slot, puzzle))
    if slot.caption then
        local reference = puzzle_pages.reference(setter.plan, puzzle) or ""
        local lines = slot.caption[4] > 2 * setter.sizes.small and 2 or 1
        setter:line(reference, slot.caption, "small", { align = "center", max_lines = lines })
    end
    return used, facts
end

---@param setter mazefolio.Typesetter
---@param planned mazefolio.PlannedPage
function puzzle_pages.puzzles(setter, planned)
    local slots, name_line = setter.plan:slots(planned)
    if name_line then
        draw_name_line(setter, name_line, planned.per_page == 1 and planned.puzzles[1].name or nil)
    end
    for index, puzzle in ipairs(planned.puzzles) do
        puzzle_pages.draw_puzzle(setter, slots[index], puzzle)
    end
end

---@param setter mazefolio.Typesetter
---@param planned mazefolio.PlannedPage
function puzzle_pages.answers(setter, planned)
    local slots = setter.plan:slots(planned)
    for index, puzzle in ipairs(planned.puzzles) do
        local slot = slots[index]
        local heading = headings.draw(setter, slot, puzzle)
        setter:underline(heading, { stroke = setter.colors.tint, weight = 0.75 })
        setter:maze(puzzle.maze, slot.maze, setter:drawing_in(slot, puzzle))
    end
end

return puzzle_pages
