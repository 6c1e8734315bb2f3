-- The numbered steps of How to Play: those that a book's puzzles need, and their rows on a page.
local geometry = require "mazefolio.book.geometry"
local words = require "mazefolio.book.words"

local steps = {}

-- As multiples of the type's size: a number's disc, the indent beside it, and the gap between rows.
local DISC, INDENT, GAP = 1.8, 2.7, 0.9

-- Steps are measured before the answers have their place, with a number as wide as any.
local WIDEST_PAGE = 8888

---@class mazefolio.StepRow
---@field number integer
---@field key string Of its words.
---@field size number Of its type.
---@field height number With the gap beneath it.

---The keys of the words of the steps that a book needs.
---@param plan mazefolio.Plan
---@return string[]
function steps.list(plan)
    local style = plan.style
    local drawing = style:drawing(style.sizes.body)
    local start, finish = drawing.start_text or "", drawing.goal_text or ""
    local worded = start:find "%S" and finish:find "%S"
    local marked = drawing.markers[1] ~= "none"
    local has, slots = {}, {}
    for _, puzzle in ipairs(plan.puzzles) do
        local info, count = puzzle.maze.native:grid():info(), puzzle.per_page
        local start_side, goal_side = select(3, puzzle.maze.native:ends())
        slots[count] = slots[count] or geometry.puzzle_slots(style, plan.body, count)[1]
        local cramped = style:has_cramped_end(slots[count], puzzle)
        has.star = has.star or cramped and not goal_side
        has.dot = has.dot or cramped and not start_side and info.surface
        local unwalled = style:drawing(1, puzzle.drawing).style == "centerline"
        local rule = puzzle.maze.rule
        has[rule and rule.board and "boards" or unwalled and "lines" or "walls"] = true
        has[puzzle.maze.native:entrances()[1] and "entrances" or "start"] = true
        has[rule and "rules" or "plain"] = true
        has.seams = has.seams or info.surface
        has.cube = has.cube or info.surface == "cube"
        has.bridges = has.bridges or info.crossings > 0
        has.floors = has.floors or info.floors[1] * info.floors[2] > 1
        has.levels = has.levels or puzzle.level
    end
    local named, keys = worded and marked and not (drawing.tileset and has.plain), {}
    local function add(key, needed)
        keys[#keys + 1] = needed and style.words[key] ~= "" and key or nil
    end
    add(named and "step_start" or "step_start_unnamed", has.start)
    add("step_entrances", has.entrances)
    add("step_walls", has.walls)
    add("step_lines", has.lines)
    add("step_rules", has.rules)
    add("step_boards", has.boards)
    add(named and "step_finish" or "step_finish_unnamed", true)
    add(has.dot and "step_dot_and_star" or "step_star", named and (has.star or has.dot))
    add("step_bridges", has.bridges)
    add("step_floors", has.floors)
    add("step_seams", has.seams and marked)
    add("step_cube", has.cube)
    add("step_levels", has.levels and not style.omitted.levels)
    add("step_answers", not (style.omitted.answers or style.omitted["cross-references"]))
    return keys
end

---@param style mazefolio.BookStyle
---@param key string
---@param answers? integer The page on which those begin.
---@return string
local function wording(style, key, answers)
    local drawing = style:drawing(1)
    local values = { start = drawing.start_text, finish = drawing.goal_text, page = answers }
    return words.without_widow(style.say(key, values))
end

---@param setter mazefolio.Typesetter
---@param keys string[]
---@param width number
---@param size number Of their type.
---@return mazefolio.StepRow[]
function steps.rows(setter, keys, width, size)
    local rows, text = {}, { size = size, min_size = size, align = "start" }
    for number, key in ipairs(keys) do
        local step = wording(setter, key, WIDEST_PAGE)
        local used = setter:measure(step, width - INDENT * size, "body", text)
        local height = math.max(used[4], DISC * size) + GAP * size
        rows[number] = { number = number, key = key, size = size, height = height }
    end
    return rows
end

---Draws rows from the top of a box down.
---@param setter mazefolio.Typesetter
---@param rows mazefolio.StepRow[]
---@param box mazefolio.Box
---@return mazefolio.Box rest
function steps.draw(setter, rows, box)
    for _, row in ipairs(rows) do
        local size = row.size
        local place = geometry.cut(box, math.min(row.height - GAP * size, box[4]) + 0.01)
        box = select(2, geometry.cut(box, row.height))
        local disc = setter:part(place, 0, DISC * size)
        setter:badge(row.number, { disc[1], place[2] + (place[4] - disc[3]) / 2, disc[3], disc[3] })
        local step = wording(setter, row.key, setter.plan.page_of.answers)
        place = setter:part(place, INDENT * size, place[3] - INDENT * size)
        setter:text(step, place, "body", { size = size, align = "start" })
    end
    return box
end

return steps
