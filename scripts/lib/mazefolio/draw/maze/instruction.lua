-- The instruction above a maze: a few centred lines that say what a solver must do.
local errors = require "mazefolio.util.errors"
local text = require "mazefolio.draw.text"

local instruction = {}

---Lengths are in points.
---@class mazefolio.Instruction
---@field words string
---@field size number
---@field width number
---@field height number
---@field band number Its height with the space beneath it.

-- In points: the sizes of type for a wide drawing and a narrow one, and for a cramped box.
local LARGEST, SMALL, LEAST = 12, 9, 6

-- In ems: the lines that are comfortable to read, and the space above the maze.
local SHORT_LINE, LONG_LINE, GAP = 26, 42, 0.9

-- As shares of a box's height: what it should take at most, and what it may.
local USUAL_SHARE, MOST_SHARE = 0.25, 0.6

-- Type of a size that was given shrinks, by up to this share, to keep to a band of so many ems.
local GIVEN_BAND, GIVEN_SHRINK = 4, 0.6

local STYLE = { bold = false, wrap = true, line_height = 1.25 }

---@param plan mazefolio.DrawingPlan
---@param words string
---@param size number
---@param width number
---@return mazefolio.Instruction?
local function wrapped(plan, words, size, width)
    local style = plan:word_style(size, STYLE)
    style.min_size = size
    -- Lettering takes a little more than the words' own box.
    local slack = 0.1 * size
    local box, facts = text.fit(words, { 0, 0, math.max(width - slack, 1), 1e5 }, style)
    local set = { words = words, size = size, width = box[3], height = box[4] }
    set.band = set.height + GAP * size
    return facts.fits and set or nil
end

---Breaks an instruction into lines.
---@param plan mazefolio.DrawingPlan
---@param words string
---@param width number Of the box, or else of the drawing.
---@param height? number Of the box. With none, the lines may be longer than a small drawing.
---@return mazefolio.Instruction
function instruction.set(plan, words, width, height)
    local least = math.max(LEAST, plan.limits.type or 0)
    local size = math.max(math.min(math.floor(width / 15) / 2, LARGEST), SMALL, least)
    local given, band = plan.pens.instruction_size, USUAL_SHARE * (height or math.huge)
    size = given and math.max(given, least) or size
    width = height and width or math.max(width, SHORT_LINE * size)
    local set = wrapped(plan, words, size, math.min(width, LONG_LINE * size))
    local function is_low()
        local long = set and given and set.band > GIVEN_BAND * given and size > GIVEN_SHRINK * given
        return set and set.band <= band and not long
    end
    while size > least and not is_low() do
        size = math.max(size - 0.5, least)
        set = wrapped(plan, words, size, width)
    end
    if not set or set.band > MOST_SHARE * (height or math.huge) then
        local message = "the instruction leaves no room for the maze, even in type of %.3g pt; "
            .. 'give the drawing more room, or a shorter %s ("" for none)'
        errors.fail(message, size, errors.name "instruction")
    end
    return set --[[@as mazefolio.Instruction]]
end

---Stands an instruction above all that is arranged, and widens the plan's bounds to hold it. It is
---centred on the maze, as far as the box allows.
---@param plan mazefolio.DrawingPlan
---@param set mazefolio.Instruction
---@param room? number The width of the box, in points.
function instruction.place(plan, set, room)
    local left, top, right, bottom = table.unpack(plan.bounds)
    local body = #plan.floors == 1 and plan.info.bounds or plan.bounds
    local half, spare = set.width / plan.scale / 2, (room or math.huge) / plan.scale
    local x = math.min((body[1] + body[3]) / 2, left + spare - half)
    x, top = math.max(x, right - spare + half), top - set.band / plan.scale
    local mark = { floor = 1, words = set.words, size = set.size, type = STYLE }
    mark.bounds = { x - half, top, x + half, top + set.height / plan.scale }
    plan.instruction = { mark }
    plan.bounds = { math.min(left, x - half), top, math.max(right, x + half), bottom }
end

---Stands an instruction at the top of a box, so that it has the same place on every page of a
---book, and widens the plan's bounds to hold it.
---@param plan mazefolio.DrawingPlan With its place on the page.
---@param set mazefolio.Instruction
---@param box mazefolio.Box
function instruction.pin(plan, set, box)
    local left = (box[1] + (box[3] - set.width) / 2 - plan.origin[1]) / plan.scale
    local top = (box[2] - plan.origin[2]) / plan.scale
    local right, bottom = left + set.width / plan.scale, top + set.height / plan.scale
    local shift, bounds = plan.floors[1], plan.bounds
    local mark = { floor = 1, words = set.words, size = set.size, type = STYLE }
    mark.bounds = { left - shift[1], top - shift[2], right - shift[1], bottom - shift[2] }
    plan.instruction = { mark }
    plan.bounds = { math.min(bounds[1], left), top, math.max(bounds[3], right), bounds[4] }
end

return instruction
