-- Puzzles on pages that a script or a theme draws, which places each with `page:puzzle`.
local errors = require "mazefolio.util.errors"
local geometry = require "mazefolio.book.geometry"
local headings = require "mazefolio.book.headings"
local legibility = require "mazefolio.book.legibility"
local options = require "mazefolio.util.options"
local puzzle_pages = require "mazefolio.book.puzzle_pages"
local puzzles = require "mazefolio.book.puzzles"
local read = require "mazefolio.util.read"
local specs = require "mazefolio.book.options"

local own_puzzles = {}

---@class mazefolio.PuzzleFacts: mazefolio.DrawingFacts
---@field number integer
---@field title? string
---@field name? string
---@field level? integer
---@field answer_page? integer

---Where a puzzle was placed. Its boxes are on the page, whatever groups it was drawn in.
---@class mazefolio.Placement
---@field given table The options of `page:puzzle`, checked.
---@field used mazefolio.Box Round the maze.
---@field shares mazefolio.Box The box that it was given, as shares of the page's body.

---The upright box on the page round one that lies in the groups which the page is drawing in.
---@param page mazefolio.Page
---@param box mazefolio.Box
---@return mazefolio.Box
local function ungrouped(page, box)
    local x, y = table.unpack(geometry.center(box))
    local angle, scale, within = 0, 1, page.groups
    while within do
        local group = within.group
        local turn = math.rad(group.rotate)
        local dx, dy = (x - group.around[1]) * group.scale, (y - group.around[2]) * group.scale
        x = group.around[1] + group.move[1] + dx * math.cos(turn) - dy * math.sin(turn)
        y = group.around[2] + group.move[2] + dx * math.sin(turn) + dy * math.cos(turn)
        angle, scale, within = angle + turn, scale * group.scale, within.outer
    end
    local cosine, sine = scale * math.abs(math.cos(angle)), scale * math.abs(math.sin(angle))
    local width, height = box[3] * cosine + box[4] * sine, box[3] * sine + box[4] * cosine
    return { x - width / 2, y - height / 2, width, height }
end

---@param box mazefolio.Box
---@param body mazefolio.Box
---@return mazefolio.Box
local function as_shares(box, body)
    local x, y, width, height = table.unpack(body)
    return { (box[1] - x) / width, (box[2] - y) / height, box[3] / width, box[4] / height }
end

---@param page mazefolio.Page
---@param box mazefolio.Box
---@param number integer
local function check_on_page(page, box, number)
    local x, y, width, height = table.unpack(box)
    local over = math.max(-x, -y, x + width - page.width, y + height - page.height)
    if over > 0.5 then
        local text = "puzzle %d runs %.0f pt off its page of %.0f x %.0f pt; give it a box within"
        errors.usage(text, number, over, page.width, page.height)
    end
end

---@param setter mazefolio.Typesetter
---@param planned mazefolio.PlannedPage
---@param puzzle mazefolio.BookPuzzle With the options of this placing.
---@param box mazefolio.Box
---@param headed boolean
---@return mazefolio.Box used
---@return mazefolio.PuzzleFacts
local function draw(setter, planned, puzzle, box, headed)
    local plan = setter.plan
    -- The foot of a theme's page names the answer to a puzzle that is alone on it.
    local captioned = planned.kind == "page" or planned.per_page > 1
    local slot = geometry.own_slot(setter, box, plan.body, headed, captioned)
    if slot.maze[3] <= 0 or slot.maze[4] <= 0 then
        local text = "puzzle %d does not fit in a box of %.0f x %.0f pt"
        errors.usage(text, puzzle.number, box[3], box[4])
    end
    if headed then
        headings.fit(plan, { slot }, { puzzle }, function()
            return puzzle.title or puzzle.name
        end)
    end
    legibility.check(setter, puzzle, slot, setter.page.limits)
    local used, facts = puzzle_pages.draw_puzzle(setter, slot, puzzle)
    return used,
        options.merge(facts, {
            number = puzzle.number,
            title = puzzle.title,
            name = puzzle.name,
            level = puzzle.level,
            answer_page = plan.answer_page_of[puzzle.number],
        })
end

---Calls a function that draws a page, and must place each of its puzzles once.
---@param setter mazefolio.Typesetter
---@param planned mazefolio.PlannedPage
---@param draw_page fun(page: mazefolio.Page, about: mazefolio.PageFacts)
---@return mazefolio.Placement[]
function own_puzzles.draw(setter, planned, draw_page)
    local page, listed, placed = setter.page, planned.puzzles or {}, {}
    local body = setter.plan:frame(planned).body
    page.place_puzzle = listed[1]
        and function(index, box, given)
            index = read.integer(1, #listed)(index, "the index of a puzzle on this page")
            local own = options.check(given, specs.placing, specs.drawing)
            if placed[index] then
                errors.usage("page:puzzle(%d) was already called; page:maze draws a copy", index)
            end
            local puzzle = options.merge(listed[index])
            puzzles.describe(puzzle, own)
            local used, facts = draw(setter, planned, puzzle, box, own.heading ~= false)
            local shares = as_shares(ungrouped(page, box), body)
            placed[index] = { given = own, used = ungrouped(page, used), shares = shares }
            check_on_page(page, placed[index].used, puzzle.number)
            return used, facts
        end
    draw_page(page, setter.plan:facts(planned))
    for index, puzzle in ipairs(listed) do
        if not placed[index] then
            local text = "page %d does not show puzzle %d; call page:puzzle(%d, box) to place it"
            errors.usage(text, planned.number, puzzle.number, index)
        end
    end
    return placed
end

---Draws a page of which a manifest holds only where its puzzles stood.
---@param saved { shares: mazefolio.Box, heading: boolean? }[]
---@param body_of fun(about: mazefolio.PageFacts): mazefolio.Box
---@return fun(page: mazefolio.Page, about: mazefolio.PageFacts)
function own_puzzles.redraw(saved, body_of)
    return function(page, about)
        local x, y, width, height = table.unpack(body_of(about))
        for index, place in ipairs(saved) do
            local left, top, wide, tall = table.unpack(place.shares)
            local box = { x + left * width, y + top * height, wide * width, tall * height }
            page:puzzle(index, box, { heading = place.heading })
        end
    end
end

return own_puzzles
