-- Draws a maze in a box on a page.
local Plan = require "mazefolio.draw.maze.plan"
local draw_options = require "mazefolio.draw.options"
local lazy = require "mazefolio.util.lazy"

local painter = lazy "mazefolio.native.painter"
local tiles = lazy "mazefolio.draw.tiles"

local drawing = {}

---@class mazefolio.DrawingFacts
---@field cell_size number The distance between neighbouring cells, in points.
---@field wall_weight number The width of a wall's line, in points.

---@param plan mazefolio.DrawingPlan
---@param box mazefolio.Box
---@return mazefolio.Box, mazefolio.DrawingFacts
local function fit(plan, box)
    plan:fit(box)
    return plan:on_page(plan.bounds),
        { cell_size = plan.scale, wall_weight = plan.weights.wall * plan.scale }
end

---Paints a plan that has been fitted to the page.
---@param page mazefolio.Page
---@param plan mazefolio.DrawingPlan
function drawing.paint(page, plan)
    local figure <close> = plan:figure()
    painter.paint(figure, page.canvas, plan.origin, plan.scale)
    for _, mark in ipairs(plan.marks) do
        if mark.words then
            page:text(mark.words, plan:lettering(mark))
        elseif mark.art then
            page:art(mark.art, plan:on_page(mark.bounds, mark.floor), { crop = true })
        end
    end
end

---Draws a maze as large as a box allows, in its middle. A background is painted only if one is
---given, and only under the cells.
---@param page mazefolio.Page
---@param maze mazefolio.Maze
---@param box mazefolio.Box
---@param given? mazefolio.DrawingOptions
---@return mazefolio.Box used The box round all that was drawn.
---@return mazefolio.DrawingFacts
function drawing.place(page, maze, box, given)
    local checked = draw_options.of(maze, given)
    if checked.tileset then
        return tiles.place(page, maze, box, checked)
    end
    local plan = Plan.new(maze, checked, page.limits)
    plan.pens.floored = (given and given.background or maze.recipe.background) ~= nil
    local used, facts = fit(plan, box)
    drawing.paint(page, plan)
    return used, facts
end

---What `place` would return for a maze drawn with walls, with nothing drawn.
---@param maze mazefolio.Maze
---@param box mazefolio.Box
---@param given? mazefolio.DrawingOptions
---@param limits? mazefolio.Limits Those of the page.
---@return mazefolio.Box used
---@return mazefolio.DrawingFacts
function drawing.measure(maze, box, given, limits)
    return fit(Plan.new(maze, draw_options.of(maze, given), limits), box)
end

return drawing
