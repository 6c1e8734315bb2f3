-- The answer of a maze whose moves pass over cells. It has no line: the cells that it lands on are
-- tinted, and each has the number of its move in a badge, above whatever else the cell holds.
local labels = require "mazefolio.draw.maze.labels"
local paper = require "mazefolio.draw.paper"
local pictograms = require "mazefolio.draw.maze.pictograms"
local signs = require "mazefolio.draw.maze.signs"

local leaps = {}

---@class mazefolio.MoveBadge
---@field words string
---@field most number The largest size that its type could have, in points.
---@field marks mazefolio.Mark[]

local TINT = 0.17

-- As shares of a spot's radius: how far a badge may reach, and the usual size of its type.
local REACH, USUAL_TYPE = 1.06, 0.7

-- In ems: half a badge's height, and how far its words reach into each of its round ends.
local HALF, INTO_END = 0.52, 0.3

---The numbers of the moves that land on each cell, and those cells in order.
---@param route integer[]
---@return table<integer, string> numbers
---@return integer[] cells
function leaps.number(route)
    local numbers, cells = {}, {}
    for move = 1, #route - 1 do
        local cell = route[move + 1]
        cells[#cells + 1] = not numbers[cell] and cell or nil
        numbers[cell] = (numbers[cell] and numbers[cell] .. "," or "") .. move
    end
    return numbers, cells
end

---Sets a badge at the top of a spot, which shrinks to the room that is left beneath.
---@param plan mazefolio.DrawingPlan At its scale.
---@param spot mazefolio.Spot
---@param words string
---@param widest string Those of the longest number, so that all badges have the same type.
---@return mazefolio.MoveBadge
function leaps.set_badge(plan, spot, words, widest)
    local label, reach = labels.cached(plan, words), REACH * spot.radius
    local width = math.max(label.width, labels.cached(plan, widest).width)
    local straight = math.max(width / 2 - INTO_END, 0.01)
    -- The largest has its ends on the circle, and its foot a tenth of the way up from the middle.
    local a, b = straight ^ 2, 1.1 * HALF
    local most = reach * (math.sqrt(b * b + 0.99 * a) - b) / a
    local least = (plan.limits.type or 0) / plan.scale
    local em = math.min(math.max(USUAL_TYPE * spot.radius, least), most, 2000 / plan.scale)

    local x, y = spot.center[1], spot.center[2]
    local rise = math.sqrt((reach - HALF * em) ^ 2 - (straight * em) ^ 2)
    local center, long = { x, y - rise }, math.max(label.width / 2 - INTO_END, 0.1) + HALF
    local pill =
        signs.polygon(pictograms.rounded(-long, -HALF, long, HALF, HALF), center, em, { 1, 0 })
    pill.color = plan.pens.solution_color
    local marks, size = { pill }, math.max(em * plan.scale, plan.limits.type or 0)
    if em * plan.scale >= 0.1 then
        marks[2] = labels.mark(plan, label, center, math.min(size, most * plan.scale))
        marks[2].color = paper.lightness(pill.color) > 0.6 and "#000000" or "#ffffff"
    end

    -- What stands in a spot leaves a margin, which the badge can do without.
    local foot = HALF * em - rise
    spot.center, spot.radius = { x, y + (foot + reach) / 2 }, 1.1 * (reach - foot) / 2
    return { words = words, most = most * plan.scale, marks = marks }
end

---Tints the cells of a plan's route, which then has no line.
---@param own table The plan's pens, complete but for this.
function leaps.tint(own)
    local color = paper.mix(own.solution_color, own.background, TINT)
    own.cell_colors = own.cell_colors or {}
    for _, cell in ipairs(own.route) do
        own.cell_colors[cell] = color
    end
    own.route = nil
end

return leaps
