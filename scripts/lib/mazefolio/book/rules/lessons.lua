-- The part of How to Play that teaches each rule: its title, its instruction and an example.
local geometry = require "mazefolio.book.geometry"
local legibility = require "mazefolio.book.legibility"
local rule_words = require "mazefolio.book.rules.words"
local words = require "mazefolio.book.words"

local cut = geometry.cut

local lessons = {}

-- In points: a page this wide has the words beside the examples, and the least height of a lesson
-- in that form and with the words above.
local WIDE, LOW_ROW, TALL_ROW = 440, 185, 205

-- In points, of an instruction.
local LARGEST_TYPE = 13

---@param body mazefolio.Box
---@return integer
local function rows_in(body)
    return math.max(1, math.min(3, math.floor(body[4] / (body[3] >= WIDE and LOW_ROW or TALL_ROW))))
end

---@param style mazefolio.BookStyle
---@param maze mazefolio.Maze
---@param box mazefolio.Box
---@param solved boolean
---@return mazefolio.Slot
---@return mazefolio.BookPuzzle
local function place(style, maze, box, solved)
    local slot = { whole = box, size = 1.1 * style.sizes.small, shares_page = true, example = true }
    slot.caption, slot.maze = cut(box, -1.6 * style.sizes.small, 2)
    local drawing = { solution = solved, instruction = "", marker_size = slot.size }
    return slot, { number = 1, maze = maze, drawing = drawing }
end

---@param style mazefolio.BookStyle
---@param maze mazefolio.Maze
---@param box mazefolio.Box
---@return boolean
local function has_room(style, maze, box)
    local slot, puzzle = place(style, maze, box, true)
    local limits = style.limits
    return math.min(slot.maze[3], slot.maze[4]) > 6 * slot.size
        and not legibility.fault(
            style,
            puzzle,
            slot,
            legibility.narrowest(limits),
            limits.type or 4
        )
end

---Whether a book has a maze with no rule.
---@param plan mazefolio.Plan
---@return boolean
function lessons.has_plain(plan)
    for _, puzzle in ipairs(plan.puzzles) do
        if not puzzle.maze.rule then
            return true
        end
    end
    return false
end

---Whether a lesson can be read in the two fifths of a page that the general steps leave.
---@param plan mazefolio.Plan
---@param lesson mazefolio.Lesson
---@return boolean
local function fits_under_steps(plan, lesson)
    local sizes, body = plan.style.sizes, plan.body
    local height = 0.4 * body[4] - 2.6 * sizes.heading - 3.5 * math.min(sizes.body, LARGEST_TYPE)
    return not lesson.maze or has_room(plan.style, lesson.maze, { 0, 0, 0.41 * body[3], height })
end

---Shares the lessons among the pages of How to Play. The first page has the general steps, and
---under them a plain maze or, if the book has none, the first lesson.
---@param plan mazefolio.Plan With a puzzle or more.
---@return mazefolio.Lesson[][]
function lessons.paginate(plan)
    local all = plan.lessons
    local done = not lessons.has_plain(plan) and fits_under_steps(plan, all[1]) and 1 or 0
    local pages = { { all[done] } }
    for left = math.ceil((#all - done) / rows_in(plan.body)), 1, -1 do
        local count = math.ceil((#all - done) / left)
        pages[#pages + 1], done = table.move(all, done + 1, done + count, 1, {}), done + count
    end
    return pages
end

---The example beside its answer; or where that would be too fine to read, the answer alone.
---@param setter mazefolio.Typesetter
---@param maze mazefolio.Maze
---@param box mazefolio.Box
local function draw_example(setter, maze, box)
    local width = 0.475 * box[3]
    local boxes = { setter:part(box, 0, width), setter:part(box, box[3] - width, width) }
    if not has_room(setter, maze, boxes[2]) then
        boxes = { has_room(setter, maze, box) and box or nil }
    end
    for index, own in ipairs(boxes) do
        local solved = index == #boxes
        local slot, puzzle = place(setter, maze, own, solved)
        local used = setter:maze(maze, slot.maze, setter:drawing_in(slot, puzzle))
        local caption = assert(slot.caption)
        caption[2] = math.min(caption[2], used[2] + used[4] + 2)
        local key = solved and "example_solved" or "example"
        setter:text(setter.say(key), caption, "small", { align = "center" })
    end
end

---Teaches one rule in a box. In a wide and low one the words stand beside the example, and in any
---other above it.
---@param setter mazefolio.Typesetter
---@param lesson mazefolio.Lesson
---@param box mazefolio.Box
function lessons.draw_one(setter, lesson, box)
    local instruction, title = rule_words.of(setter, lesson.rule)
    instruction = words.without_widow(instruction)
    local size, theme = setter.sizes.heading, setter.theme
    local line = { stroke = setter.colors[theme.rules and "accent" or "tint"], weight = 1 }
    local text =
        { align = "start", valign = "top", size = math.min(setter.sizes.body, LARGEST_TYPE) }
    local top, rest
    if lesson.maze and box[3] >= WIDE and box[4] < 0.55 * box[3] then
        top, rest = cut(box, 1, 0.6 * size)
        local column = setter:part(rest, 0, 0.26 * rest[3])
        local large = { align = "start", valign = "top", size = math.min(size, 19) }
        local used = setter:text(title, geometry.band(column, 0, 0.3), "heading", large)
        setter:text(instruction, select(2, cut(column, used[4], 0.4 * size)), "body", text)
        rest = setter:part(rest, 0.29 * rest[3], 0.71 * rest[3])
    else
        top, rest = cut(box, 1.7 * size, 0.5 * size)
        setter:line(title, top, "heading")
        local strip = geometry.band(rest, 0, lesson.maze and 0.3 or 1)
        rest = select(2, cut(rest, setter:text(instruction, strip, "body", text)[4], 0.4 * size))
    end
    setter:underline(top, line)
    if lesson.maze then
        rest[4] = math.min(rest[4], 0.62 * rest[3])
        draw_example(setter, lesson.maze, rest)
    end
end

---Fills the body of a page that holds only lessons.
---@param setter mazefolio.Typesetter
---@param list mazefolio.Lesson[]
---@param body mazefolio.Box
function lessons.draw(setter, list, body)
    local rows, gap = math.max(#list, math.min(2, rows_in(body))), 0.7 * setter.sizes.heading
    local height, rest = (body[4] - (rows - 1) * gap) / rows, body
    for _, lesson in ipairs(list) do
        local row
        row, rest = cut(rest, height, gap)
        lessons.draw_one(setter, lesson, row)
    end
end

return lessons
