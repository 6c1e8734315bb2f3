-- A maze alone on a page: the paper that was asked for, or a page cut to fit it.
local Plan = require "mazefolio.draw.maze.plan"
local errors = require "mazefolio.util.errors"
local floors = require "mazefolio.draw.maze.floors"

local sheet = {}

local MM = 72 / 25.4
local LARGEST_PAGE = 14400
local USUAL_SIDE, SMALLEST_CELL, LARGEST_CELL = 180 * MM, 2 * MM, 12 * MM
local USUAL_PIXELS, FEWEST_PIXELS_IN_CELL = 4000, 5

---@param side number
---@return number
local function usual_cell(side)
    local cell = math.max(SMALLEST_CELL, math.min(LARGEST_CELL, USUAL_SIDE / side))
    -- Half millimetres give short numbers in an SVG, and a size that a ruler can check.
    return math.min(math.floor(2 * cell / MM + 1e-6) * MM / 2, 0.85 * LARGEST_PAGE / side)
end

---The page's width and height, and the box inside its margins: the paper's, or else those round a
---drawing of the size given.
---@param given table The drawing options, checked.
---@param wide? number
---@param tall? number
---@return number width
---@return number height
---@return mazefolio.Box
local function page_for(given, wide, tall)
    local margin = given.margin or 0
    local width, height = table.unpack(given.paper or { wide + 2 * margin, tall + 2 * margin })
    if math.max(width, height) > LARGEST_PAGE then
        local message = "the page would be %.0f x %.0f pt, and the limit is 14,400 pt a side; "
            .. "choose a smaller %s"
        errors.fail(message, width, height, errors.name(given.paper and "paper" or "cell_size"))
    elseif 2 * margin >= math.min(width, height) then
        local message = "%s of %g pt leaves no room on paper of %.0f x %.0f pt"
        errors.usage(message, errors.name "margin", margin, width, height)
    end
    return width, height, { margin, margin, width - 2 * margin, height - 2 * margin }
end

---@param given table The drawing options, checked.
---@param scale number
local function check_cell_size(given, scale)
    if given.cell_size and scale < given.cell_size * (1 - 1e-9) then
        local message = "%s of %.3g mm is too large for this paper; %.2f mm fits"
        local fits = math.floor(scale / MM * 100) / 100
        errors.usage(message, errors.name "cell_size", given.cell_size / MM, fits)
    end
end

---@param maze mazefolio.Maze
---@param given table The drawing options, checked.
---@return mazefolio.DrawingPlan
---@return number width Of the page, in points.
---@return number height
function sheet.plan(maze, given)
    local plan = Plan.new(maze, given)
    if given.paper then
        local width, height, box = page_for(given)
        plan:fit(box)
        check_cell_size(given, plan.scale)
        return plan, width, height
    end
    local _, bounds = floors.arrange(plan.info, {})
    plan:arrange(
        given.cell_size or usual_cell(math.max(bounds[3] - bounds[1], bounds[4] - bounds[2]))
    )
    local left, top, right, bottom = table.unpack(plan.bounds)
    local width, height, box =
        page_for(given, (right - left) * plan.scale, (bottom - top) * plan.scale)
    plan:center(box)
    return plan, width, height
end

---@param maze mazefolio.Maze
---@param given table The drawing options, checked.
---@return mazefolio.PagePlan
---@return number cell_size
local function page_of_walls(maze, given)
    local plan, width, height = sheet.plan(maze, given)
    local function draw(page)
        require("mazefolio.draw.maze").paint(page, plan)
    end
    return { width = width, height = height, draw = draw }, plan.scale
end

---@param maze mazefolio.Maze
---@param given table The drawing options, checked.
---@return mazefolio.PagePlan
---@return number cell_size
local function page_of_tiles(maze, given)
    local tiles = require "mazefolio.draw.tiles"
    local columns, rows = tiles.measure(maze, given.tileset)
    local cell = given.cell_size or usual_cell(math.max(columns, rows))
    local width, height, box = page_for(given, columns * cell, rows * cell)
    local scale = math.min(box[3] / columns, box[4] / rows)
    check_cell_size(given, scale)
    local function draw(page)
        tiles.place(page, maze, box, given)
    end
    return { width = width, height = height, draw = draw }, given.cell_size or scale
end

---@param given table The drawing options, checked.
---@param side number
---@param scale number
---@return integer
local function usual_dpi(given, side, scale)
    local dpi = given.paper and 300 or math.min(200, USUAL_PIXELS * 72 / side)
    return math.ceil(math.min(9600, math.max(dpi, FEWEST_PIXELS_IN_CELL * 72 / scale)))
end

---Saves through Cairo, in the format that the path names.
---@param maze mazefolio.Maze
---@param path string
---@param given table The drawing options, checked.
function sheet.save(maze, path, given)
    local only, scale = (given.tileset and page_of_tiles or page_of_walls)(maze, given)
    local draw = only.draw --[[@as fun(page: mazefolio.Page)]]
    function only.draw(page)
        if given.background ~= "#ffffff" then
            page:rectangle(page.sheet, { fill = given.background })
        end
        draw(page)
    end
    require("mazefolio.draw.canvas").save(path, {
        pages = { only },
        dpi = given.dpi or usual_dpi(given, math.max(only.width, only.height), scale),
        background = given.background,
    })
end

return sheet
