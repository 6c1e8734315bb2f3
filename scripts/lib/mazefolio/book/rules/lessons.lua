-- The part of How to Play that teaches each rule, with its title, its instruction and an example,
-- and the sharing of the steps and those lessons among pages.
local Typesetter = require "mazefolio.book.typesetter"
local errors = require "mazefolio.util.errors"
local geometry = require "mazefolio.book.geometry"
local legibility = require "mazefolio.book.legibility"
local rule_words = require "mazefolio.book.rules.words"
local steps = require "mazefolio.book.steps"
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
    if math.min(slot.maze[3], slot.maze[4]) <= 6 * slot.size then
        return false
    end
    local least, least_type = legibility.narrowest(style.limits), style.limits.type or 4
    -- Large words at its ends may leave a maze no room at all, and measuring it then fails.
    local _, measured, fault = errors.try(legibility.fault, style, puzzle, slot, least, least_type)
    return measured and not fault
end

---Where the parts of a lesson go.
---@class mazefolio.LessonLayout
---@field line mazefolio.Box The line runs under this.
---@field title mazefolio.Box
---@field words mazefolio.Box
---@field beside boolean The words stand beside the example.
---@field fits boolean The words are at their full size.
---@field examples mazefolio.Box[] For the example and its answer, for the answer alone, or none.

---@param style mazefolio.BookStyle
---@return table
local function instruction_type(style)
    local size = math.max(math.min(style.sizes.body, LARGEST_TYPE), style.sizes.small)
    return { align = "start", valign = "top", size = size }
end

---The example beside its answer; or where that would be too fine to read, the answer alone.
---@param style mazefolio.BookStyle
---@param maze mazefolio.Maze
---@param box mazefolio.Box
---@return mazefolio.Box[]
local function example_boxes(style, maze, box)
    local width = 0.475 * box[3]
    local row = { box[1], box[2], box[3], math.min(box[4], 0.62 * box[3]) }
    local pair = { style:part(row, 0, width), style:part(row, box[3] - width, width) }
    local caption = Typesetter.of(style):room(style.say "example_solved", width, "small", nil, 0)
    -- Where large type leaves a pair small and much of the page empty, one large maze is better.
    local dwarfed = width < 11 * style.sizes.small and box[4] > 0.9 * box[3]
    if not dwarfed and caption <= 1.6 * style.sizes.small and has_room(style, maze, pair[2]) then
        return pair
    end
    box = { box[1], box[2], box[3], math.min(box[4], box[3] + 2 * style.sizes.small) }
    return { has_room(style, maze, box) and box or nil }
end

---In a wide and low box the words stand beside the example, and in any other above it.
---@param setter mazefolio.Typesetter
---@param lesson mazefolio.Lesson
---@param box mazefolio.Box
---@return mazefolio.LessonLayout
local function lay_out(setter, lesson, box)
    local instruction, title = rule_words.of(setter, lesson.rule, lesson.scene)
    local size, text = setter.sizes.heading, instruction_type(setter)
    local beside = lesson.maze ~= nil
        and box[3] >= WIDE
        and box[4] < 0.55 * box[3]
        and text.size <= LARGEST_TYPE
    local layout, rest = { beside = beside }, nil
    if beside then
        layout.line, rest = cut(box, 1, 0.6 * size)
        local column = setter:part(rest, 0, 0.26 * rest[3])
        local tall = setter:measure(title, column[3], "heading", { size = math.min(size, 19) })[4]
        layout.title, layout.words = cut(column, math.min(tall + 0.5, 0.3 * rest[4]), 0.4 * size)
        rest = setter:part(rest, 0.29 * rest[3], 0.71 * rest[3])
    else
        layout.title, layout.words = cut(box, 1.7 * size, 0.5 * size)
        layout.line = layout.title
    end
    local used = setter:measure(words.without_widow(instruction), layout.words[3], "body", text)
    rest = rest or select(2, cut(layout.words, used[4], 0.4 * size))
    layout.fits = used[4] <= layout.words[4]
    layout.examples = lesson.maze and example_boxes(setter, lesson.maze, rest) or {}
    return layout
end

---Whether a box holds a lesson's words, and its example too unless not even a page would.
---@param setter mazefolio.Typesetter
---@param lesson mazefolio.Lesson
---@param box mazefolio.Box
---@param body mazefolio.Box
---@return boolean
local function holds(setter, lesson, box, body)
    local layout = box[4] > 4 * setter.sizes.heading and lay_out(setter, lesson, box)
    return layout
        and layout.fits
        and (layout.examples[1] ~= nil or not lay_out(setter, lesson, body).examples[1])
end

---The part of a page's body that the steps and what follows them may fill.
---@param style mazefolio.BookStyle
---@param body mazefolio.Box
---@param headed? boolean The page has the heading of How to Play.
---@return mazefolio.Box
function lessons.column(style, body, headed)
    local indent = style:indent(0.06 * body[3] * math.min(style.scale, 1) ^ 2)
    return geometry.inset(geometry.band(body, headed and 0.2 or 0, 1), indent, 0)
end

---The place of a lesson in what the steps leave of a page.
---@param style mazefolio.BookStyle
---@param rest mazefolio.Box
---@return mazefolio.Box
function lessons.under_steps(style, rest)
    return (select(2, cut(rest, 0.4 * style.sizes.body)))
end

---@param style mazefolio.BookStyle
---@param body mazefolio.Box
---@param rows integer
---@return mazefolio.Box first
---@return number gap
local function row_of(style, body, rows)
    local gap = 0.7 * style.sizes.heading
    return (cut(body, (body[4] - (rows - 1) * gap) / rows)), gap
end

---What a page of How to Play holds: steps, then the plain example, then lessons.
---@class mazefolio.LessonSheet
---@field [integer] mazefolio.Lesson
---@field first? boolean It has the heading.
---@field steps? mazefolio.StepRow[]
---@field example? number The height of the plain example.
---@field rows? integer Into how many a page of lessons alone is divided.

---Lets the steps flow over as many pages as they need, and then the plain example.
---@param style mazefolio.BookStyle
---@param body mazefolio.Box
---@param rows mazefolio.StepRow[]
---@param plain boolean The book has a maze with no rule.
---@return mazefolio.LessonSheet[]
---@return number free The height that is left on the last.
local function flow(style, body, rows, plain)
    local sheets, free = { { first = true, steps = {} } }, lessons.column(style, body, true)[4]
    local function make_room(height)
        if height > free then
            sheets[#sheets + 1], free = { steps = {} }, body[4]
        end
        return sheets[#sheets]
    end
    for _, row in ipairs(rows) do
        table.insert(make_room(row.height).steps, row)
        free = free - row.height
    end
    if plain then
        -- Once the steps can shrink no further, the example gives way before it takes a page.
        local share = rows[1] and rows[1].size > style.least_sizes.body and 0.3 or 0.22
        local sheet = make_room(math.max(share * body[4], 9 * style.sizes.small))
        sheet.example, free = free, 0
    end
    return sheets, free
end

---@param puzzles mazefolio.BookPuzzle[]
---@return boolean
local function has_plain(puzzles)
    for _, puzzle in ipairs(puzzles) do
        if not puzzle.maze.rule then
            return true
        end
    end
    return false
end

---The pages of the steps. Their type shrinks a little if that saves a page, and the first lesson
---follows them if it has room.
---@param setter mazefolio.Typesetter
---@param plan mazefolio.Plan
---@return mazefolio.LessonSheet[]
local function step_sheets(setter, plan)
    local keys, plain, body = steps.list(plan), has_plain(plan.puzzles), plan.body
    local column, lesson = lessons.column(setter, body), plan.lessons[1]
    local function at(size)
        local sheets, free = flow(setter, body, steps.rows(setter, keys, column[3], size), plain)
        local last = sheets[#sheets]
        -- An example on a later page needs only part of it.
        local kept = lesson and last.example and not last.first and 0.42 * body[4] or nil
        free = kept and last.example - kept or free
        local rest = lessons.under_steps(setter, { 0, 0, column[3], free })
        if lesson and free >= 0.38 * body[4] and holds(setter, lesson, rest, body) then
            last[1], last.example = lesson, kept
        end
        return sheets, 2 * #sheets - #last
    end
    local size, least = setter.sizes.body, setter.least_sizes.body
    local sheets, cost = at(size)
    local fewest = cost > (plain and 2 or 1) and select(2, at(least)) or cost
    while cost > fewest do
        size = math.max(size - 0.5, least)
        sheets, cost = at(size)
    end
    return sheets
end

---The most rows of which each holds any of the lessons.
---@param setter mazefolio.Typesetter
---@param list mazefolio.Lesson[]
---@param body mazefolio.Box
---@return integer
local function rows_for(setter, list, body)
    local rows = rows_in(body)
    for _, lesson in ipairs(list) do
        while rows > 1 and not holds(setter, lesson, (row_of(setter, body, rows)), body) do
            rows = rows - 1
        end
    end
    return rows
end

---Shares the steps, the plain example and the lessons among the pages of How to Play.
---@param plan mazefolio.Plan With a puzzle or more.
---@return mazefolio.LessonSheet[]
function lessons.paginate(plan)
    local setter, all = Typesetter.of(plan.style), plan.lessons
    local sheets = step_sheets(setter, plan)
    local done = #sheets[#sheets]
    local rows = rows_for(setter, table.move(all, done + 1, #all, 1, {}), plan.body)
    for left = math.ceil((#all - done) / rows), 1, -1 do
        local count = math.ceil((#all - done) / left)
        local sheet = { rows = math.max(count, math.min(2, rows)) }
        sheets[#sheets + 1], done = table.move(all, done + 1, done + count, 1, sheet), done + count
    end
    return sheets
end

---Teaches one rule in a box.
---@param setter mazefolio.Typesetter
---@param lesson mazefolio.Lesson
---@param box mazefolio.Box
function lessons.draw_one(setter, lesson, box)
    local instruction, title = rule_words.of(setter, lesson.rule, lesson.scene)
    local layout, color = lay_out(setter, lesson, box), setter.theme.rules and "accent" or "tint"
    if layout.beside then
        local large = { align = "start", valign = "top", size = math.min(setter.sizes.heading, 19) }
        setter:text(title, layout.title, "heading", large)
    else
        setter:line(title, layout.title, "heading")
    end
    setter:text(words.without_widow(instruction), layout.words, "body", instruction_type(setter))
    setter:underline(layout.line, { stroke = setter.colors[color], weight = 1 })
    for index, own in ipairs(layout.examples) do
        local solved = index == #layout.examples
        local slot, puzzle = place(setter, assert(lesson.maze), own, solved)
        local used = setter:maze(puzzle.maze, slot.maze, setter:drawing_in(slot, puzzle))
        local caption = assert(slot.caption)
        caption[2] = math.min(caption[2], used[2] + used[4] + 2)
        local key = solved and "example_solved" or "example"
        setter:text(setter.say(key), caption, "small", { align = "center" })
    end
end

---Fills the body of a page that holds only lessons.
---@param setter mazefolio.Typesetter
---@param sheet mazefolio.LessonSheet
---@param body mazefolio.Box
function lessons.draw(setter, sheet, body)
    local row, gap = row_of(setter, body, assert(sheet.rows))
    for index, lesson in ipairs(sheet) do
        local top = row[2] + (index - 1) * (row[4] + gap)
        lessons.draw_one(setter, lesson, { row[1], top, row[3], row[4] })
    end
end

return lessons
