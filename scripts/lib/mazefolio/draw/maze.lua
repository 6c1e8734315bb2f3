-- Draws a maze in a box on a page.
local paint = require "mazefolio.draw.maze.paint"
local Plan = require "mazefolio.draw.maze.plan"
local draw_options = require "mazefolio.draw.options"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local pens = require "mazefolio.draw.maze.pens"
local tilings = require "mazefolio.make.tilings"
local turning = require "mazefolio.draw.maze.turning"

local tiles = lazy "mazefolio.draw.tiles"

local drawing = {}

---@param maze mazefolio.Maze
---@param given? table Drawing options, among which a book has its usual weights and least cell.
---@return table
local function check(maze, given)
    if type(given) ~= "table" then
        return draw_options.of(maze, given)
    end
    local public = options.merge(given)
    for _, key in ipairs(pens.PRIVATE) do
        public[key] = nil
    end
    local checked = draw_options.of(maze, public)
    for _, key in ipairs(pens.PRIVATE) do
        checked[key] = given[key]
    end
    return checked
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
    local checked = check(maze, given)
    if turning.is_tiled(checked) then
        return tiles.place(page, maze, box, checked)
    end
    local plan = Plan.new(maze, checked, page.limits)
    local chosen = given and given.background or maze.recipe.background
    plan.pens.floored = chosen ~= nil and checked.background ~= "none"
    plan.pens.in_color = page.job.color or page.job.cover
    local used, facts = plan:fit(box)
    paint.all(plan, page)
    return used, facts
end

---What `place` would return, with nothing drawn.
---@param maze mazefolio.Maze
---@param box mazefolio.Box
---@param given? mazefolio.DrawingOptions
---@param limits? mazefolio.Limits Those of the page.
---@return mazefolio.Box used
---@return mazefolio.DrawingFacts
---@return { words: string, size: number }? smallest The item whose text has least room.
---@return number clear The width between the walls of a corridor. Tiles are taken to leave half.
function drawing.measure(maze, box, given, limits)
    local checked = check(maze, given)
    local clear = 0.5
    local used, facts, plan
    if turning.is_tiled(checked) then
        used, facts, plan = tiles.fit(maze, box, checked, limits)
    else
        plan = Plan.new(maze, checked, limits)
        used, facts = plan:fit(box)
        local tiling, weights = tilings.named[plan.info.tiling], plan.weights
        local between_walls = (tiling and tiling.corridor or 1) - 2 * weights.inset
        clear = (weights.pipe > 0 and weights.pipe or between_walls) - weights.wall
        if checked.art_size and plan.pens.style == "lines" then
            -- Among the thick walls that go with characters, the heavier border counts too.
            clear = math.min(clear, between_walls - 2 * weights.reach)
        end
    end
    return used, facts, plan and plan.items and plan.items.smallest or nil, clear * facts.cell_size
end

return drawing
