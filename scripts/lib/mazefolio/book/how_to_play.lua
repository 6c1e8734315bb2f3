-- The how-to-play page: the rules that this book's puzzles need, and a solved example.
local Look = require "mazefolio.book.style"
local geometry = require "mazefolio.book.geometry"
local marks = require "mazefolio.book.marks"

local band, cut = geometry.band, geometry.cut

local rules = {}

local STEPS = {
    "start",
    "start_unnamed",
    "walls",
    "finish",
    "finish_unnamed",
    "star",
    "bridges",
    "floors",
    "levels",
    "answers",
}

---@param style mazefolio.DrawingOptions
---@return boolean?
local function names_its_ends(style)
    local worded = (style.start_text or ""):find "%S" and (style.goal_text or ""):find "%S"
    return worded and not style.tileset and style.markers[1] ~= "none"
end

---@param book mazefolio.Plan
---@param body mazefolio.Box
---@return string[]
local function list_steps(book, body)
    local look, has, slots = book.look, { walls = true }, {}
    local style = look:drawing("maze", look.sizes.body)
    local named = names_its_ends(style)
    for _, puzzle in ipairs(book.puzzles) do
        local info, count = puzzle.maze.native:grid():info(), puzzle.per_page
        local goal_side = select(4, puzzle.maze.native:ends())
        slots[count] = slots[count] or geometry.puzzle_slots(look, body, count)[1]
        has.star = has.star
            or named and not goal_side and Look.has_cramped_end(slots[count], puzzle)
        has.bridges = has.bridges or info.crossings > 0
        has.floors = has.floors or info.floors[1] * info.floors[2] > 1
        has.levels = has.levels or puzzle.level and not look.omitted.levels
    end
    has.start, has.finish, has.start_unnamed, has.finish_unnamed =
        named, named, not named, not named
    has.answers = book.answers and not look.omitted["cross-references"]
    local steps = {}
    local values = { start = style.start_text, finish = style.goal_text, page = book.answers }
    for _, key in ipairs(STEPS) do
        local text = has[key] and look.say("step_" .. key, values) or ""
        -- The last two words stay together, so that neither a number nor a word is left alone.
        steps[#steps + 1] = text ~= "" and text:gsub(" ([^ ]*)$", "\u{A0}%1") or nil
    end
    return steps
end

---The steps share one type size: the largest at which they all fit. Returns the height taken.
---@param look mazefolio.Look
---@param page mazefolio.Page
---@param steps string[]
---@param box mazefolio.Box
---@return number
local function draw_steps(look, page, steps, box)
    local size, least = look.sizes.body, look.printer.limits.type or 4
    local heights, total
    repeat
        heights, total = {}, 0
        for index, step in ipairs(steps) do
            local column = { 0, 0, box[3] - 2.7 * size, 10000 }
            heights[index] = math.max(
                page:measure(step, column, look:type("body", { size = size }))[4],
                1.8 * size
            )
            total = total + heights[index] + 0.9 * size
        end
        local done = total <= box[4] or size <= least
        size = done and size or math.max(size - 0.5, least)
    until done
    local squeeze, rest = math.min(1, box[4] / math.max(total, 1)), box
    for index, step in ipairs(steps) do
        local row
        row, rest = cut(rest, heights[index] * squeeze + 0.01, 0.9 * size * squeeze)
        local disc = look:part(row, 0, 1.8 * size)
        marks.badge(
            look,
            page,
            index,
            { disc[1], row[2] + (row[4] - disc[3]) / 2, disc[3], disc[3] }
        )
        page:text(
            step,
            look:part(row, 2.7 * size, row[3] - 2.7 * size),
            look:type("body", { size = size })
        )
    end
    return total * squeeze
end

---Fills a page's body, below its heading.
---@param book mazefolio.Plan
---@param page mazefolio.Page
---@param body mazefolio.Box
function rules.draw(book, page, body)
    local look = book.look
    local indent = look.theme.align == "center" and 0.06 * body[3] * math.min(look.scale, 1) ^ 2
        or 0
    local rest = geometry.inset(band(body, 0.2, 1), indent, 0)
    local taken = draw_steps(look, page, list_steps(book, body), band(rest, 0, 0.56))
    rest = select(2, cut(rest, taken))

    local width = 0.46 * rest[3]
    local height = math.min(0.94 * rest[4], 1.3 * width)
    rest = { rest[1], rest[2] + 0.4 * (rest[4] - height), rest[3], height }
    local maze = marks.maze(look, "example", "square", 49, { 0, 0, 1, 1 })
    for index, key in ipairs { "example", "example_solved" } do
        local half = look:part(rest, (index - 1) * (rest[3] - width), width)
        local caption, box = cut(half, -1.6 * look.sizes.small, 2)
        marks.place_maze(
            page,
            maze,
            box,
            look:drawing("maze", look.sizes.body, { solution = index == 2 })
        )
        page:text(look.say(key), caption, look:type("small", { align = "center" }))
    end
end

return rules
