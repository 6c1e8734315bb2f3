-- How to Play: the steps that this book's puzzles need, and a solved example.
local emblem = require "mazefolio.book.emblem"
local geometry = require "mazefolio.book.geometry"
local lessons = require "mazefolio.book.rules.lessons"
local words = require "mazefolio.book.words"

local band, cut = geometry.band, geometry.cut

local how_to_play = {}

---@param setter mazefolio.Typesetter
---@return string[]
local function list_steps(setter)
    local plan, drawing = setter.plan, setter:drawing(setter.sizes.body)
    local start, finish = drawing.start_text or "", drawing.goal_text or ""
    local worded = start:find "%S" and finish:find "%S"
    local marked = drawing.markers[1] ~= "none"
    local has, slots = {}, {}
    for _, puzzle in ipairs(plan.puzzles) do
        local info, count = puzzle.maze.native:grid():info(), puzzle.per_page
        local start_side, goal_side = select(3, puzzle.maze.native:ends())
        slots[count] = slots[count] or geometry.puzzle_slots(setter, plan.body, count)[1]
        local cramped = setter:has_cramped_end(slots[count], puzzle)
        has.star = has.star or cramped and not goal_side
        has.dot = has.dot or cramped and not start_side and info.surface
        local unwalled = setter:drawing(1, puzzle.drawing).style == "centerline"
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
    local named = worded and marked and not (drawing.tileset and has.plain)
    local steps, answers = {}, plan.page_of.answers
    local values = { start = drawing.start_text, finish = drawing.goal_text, page = answers }
    local function add(key, needed)
        local text = needed and setter.say(key, values) or ""
        steps[#steps + 1] = text ~= "" and words.without_widow(text) or nil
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
    add("step_levels", has.levels and not setter.omitted.levels)
    add("step_answers", answers and not setter.omitted["cross-references"])
    return steps
end

---The steps share one type size: the largest at which they all fit. Returns the height taken.
---@param setter mazefolio.Typesetter
---@param box mazefolio.Box
---@return number
local function draw_steps(setter, box)
    local steps, size, least =
        list_steps(setter), setter.sizes.body, setter.limits.type or 4
    local text, heights, total
    repeat
        text, heights, total = setter:type("body", { size = size, align = "start" }), {}, 0
        for index, step in ipairs(steps) do
            local used = setter.page:measure(step, { 0, 0, box[3] - 2.7 * size, 10000 }, text)
            heights[index] = math.max(used[4], 1.8 * size)
            total = total + heights[index] + 0.9 * size
        end
        local done = total <= box[4] or size <= least
        size = done and size or math.max(size - 0.5, least)
    until done
    local squeeze, rest = math.min(1, box[4] / math.max(total, 1)), box
    for index, step in ipairs(steps) do
        local row
        row, rest = cut(rest, heights[index] * squeeze + 0.01, 0.9 * size * squeeze)
        local disc = setter:part(row, 0, 1.8 * size)
        setter:badge(index, { disc[1], row[2] + (row[4] - disc[3]) / 2, disc[3], disc[3] })
        setter.page:text(step, setter:part(row, 2.7 * size, row[3] - 2.7 * size), text)
    end
    return total * squeeze
end

---Fills the body of the first page, below its heading.
---@param setter mazefolio.Typesetter
---@param body mazefolio.Box
---@param lesson? mazefolio.Lesson It takes the place of the plain example.
function how_to_play.draw(setter, body, lesson)
    local indent = setter:indent(0.06 * body[3] * math.min(setter.scale, 1) ^ 2)
    local rest = geometry.inset(band(body, 0.2, 1), indent, 0)
    local plain = lessons.has_plain(setter.plan)
    local share = plain and 0.56 or lesson and 0.5 or 1
    rest = select(2, cut(rest, draw_steps(setter, band(rest, 0, share))))
    if lesson then
        lessons.draw_one(setter, lesson, select(2, cut(rest, 0.4 * setter.sizes.body)))
    end
    if not plain then
        return
    end

    local width = 0.46 * rest[3]
    local height = math.min(0.94 * rest[4], 1.3 * width)
    rest = { rest[1], rest[2] + 0.4 * (rest[4] - height), rest[3], height }
    local maze = emblem.maze(setter, "example", { 0, 0, 1, 1 }, { cells = 49, grid = "square" })
    for index, key in ipairs { "example", "example_solved" } do
        local half = setter:part(rest, (index - 1) * (rest[3] - width), width)
        local caption, box = cut(half, -1.6 * setter.sizes.small, 2)
        setter:maze(maze, box, setter:drawing(setter.sizes.body, { solution = index == 2 }))
        setter:text(setter.say(key), caption, "small", { align = "center" })
    end
end

return how_to_play
