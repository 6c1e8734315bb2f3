-- Draws the pages of How to Play: the steps, a solved example, and the lessons of the rules.
local emblem = require "mazefolio.book.emblem"
local geometry = require "mazefolio.book.geometry"
local lessons = require "mazefolio.book.rules.lessons"
local steps = require "mazefolio.book.steps"

local cut = geometry.cut

local how_to_play = {}

---A small maze and its answer, side by side, or one over the other in a tall box.
---@param setter mazefolio.Typesetter
---@param box mazefolio.Box
local function draw_example(setter, box)
    local stacked = box[4] > 1.15 * box[3]
    local width = stacked and box[3] or 0.47 * box[3]
    local height = stacked and 0.48 * box[4] or math.min(0.96 * box[4], 1.35 * width)
    local captions, text =
        { setter.say "example", setter.say "example_solved" }, { align = "center" }
    local tall = 1.6 * setter.sizes.small
    for _, caption in ipairs(captions) do
        tall = setter:room(caption, width, "small", text, tall)
    end
    local pictured = setter:drawing(1).art_size ~= nil
    local kind = { cells = 49, grid = "square", notch = pictured and 0.27 or nil }
    local maze = emblem.maze(setter, "example", { 0, 0, 1, 1 }, kind)
    for index, caption in ipairs(captions) do
        local half = setter:part(box, (index - 1) * (box[3] - width), width)
        half[2], half[4] = box[2] + (stacked and index - 1 or 0.4) * (box[4] - height), height
        local under, place = cut(half, -tall, 2)
        local drawing = setter:drawing(setter.sizes.body, { solution = index == 2 })
        if pictured then
            drawing.start_art, drawing.goal_art = setter:pictures_of(setter.plan.puzzles[1])
            drawing.art_size = 0.22 * math.min(place[3], place[4])
        end
        setter:maze(maze, place, drawing)
        setter:text(caption, under, "small", text)
    end
end

---Fills the body of a page, which on the first lies under a heading.
---@param setter mazefolio.Typesetter
---@param sheet mazefolio.LessonSheet
---@param body mazefolio.Box
function how_to_play.draw(setter, sheet, body)
    if not (sheet.steps or sheet.example) then
        return lessons.draw(setter, sheet, body)
    end
    local rest = steps.draw(setter, sheet.steps or {}, lessons.column(setter, body, sheet.first))
    if sheet.example then
        local place
        place, rest = cut(rest, sheet.example)
        draw_example(setter, place)
    end
    if sheet[1] then
        lessons.draw_one(setter, sheet[1], lessons.under_steps(setter, rest))
    end
end

return how_to_play
