-- A maze alone on a page: the paper that was asked for, or a page cut to fit it.
local Plan = require "mazefolio.drawing.plan"
local errors = require "mazefolio.errors"
local floors = require "mazefolio.drawing.floors"

local sheet = {}

local MM = 72 / 25.4
local LARGEST_PAGE = 14400
local USUAL_SIDE, SMALLEST_CELL, LARGEST_CELL = 180 * MM, 2 * MM, 12 * MM
local USUAL_PIXELS, FEWEST_PIXELS_IN_CELL = 4000, 5

local function usual_cell(plan)
    local _, bounds = floors.arrange(plan.info, {})
    local side = math.max(bounds[3] - bounds[1], bounds[4] - bounds[2])
    local cell = math.max(SMALLEST_CELL, math.min(LARGEST_CELL, USUAL_SIDE / side))
    -- Half millimetres give short numbers in an SVG, and a size that a ruler can check.
    return math.min(math.floor(2 * cell / MM + 1e-6) * MM / 2, 0.85 * LARGEST_PAGE / side)
end

local function fit_paper(plan, width, height)
    local given, margin = plan.options, plan.options.margin
    if 2 * margin >= math.min(width, height) then
        local message = "%s of %g pt leaves no room on paper of %.0f x %.0f pt"
        errors.usage(message, errors.name "margin", margin, width, height)
    end
    plan:fit { margin, margin, width - 2 * margin, height - 2 * margin }
    if given.cell_size and plan.scale < given.cell_size then
        local message = "%s of %.3g mm is too large for this paper; %.2f mm fits"
        local fits = math.floor(plan.scale / MM * 100) / 100
        errors.usage(message, errors.name "cell_size", given.cell_size / MM, fits)
    end
end

---@param maze mz.Maze
---@param given mz.DrawingOptions Checked.
---@return mz.DrawingPlan
---@return number width Of the page, in points.
---@return number height
function sheet.plan(maze, given)
    local plan, margin = Plan.new(maze, given), given.margin or 0
    if margin < 0 then
        errors.usage("%s cannot be less than 0", errors.name "margin")
    end
    local width, height
    if given.paper then
        width, height = given.paper[1], given.paper[2]
        fit_paper(plan, width, height)
    else
        plan:arrange(given.cell_size or usual_cell(plan))
        width = (plan.bounds[3] - plan.bounds[1]) * plan.scale + 2 * margin
        height = (plan.bounds[4] - plan.bounds[2]) * plan.scale + 2 * margin
        plan:center { margin, margin, width - 2 * margin, height - 2 * margin }
    end
    if math.max(width, height) > LARGEST_PAGE then
        local message = "the page would be %.0f x %.0f pt, and the limit is 14,400 pt a side; "
            .. "choose a smaller %s"
        errors.fail(message, width, height, errors.name(given.paper and "paper" or "cell_size"))
    end
    return plan, width, height
end

local function usual_dpi(plan, side)
    local dpi = plan.options.paper and 300 or math.min(200, USUAL_PIXELS * 72 / side)
    return math.ceil(math.max(dpi, FEWEST_PIXELS_IN_CELL * 72 / plan.scale))
end

---Saves through Cairo, in the format that the path names.
---@param maze mz.Maze
---@param path string
---@param given mz.DrawingOptions Checked.
function sheet.save(maze, path, given)
    local plan, width, height = sheet.plan(maze, given)
    local margin = given.margin or 0
    local function draw(page)
        if given.background ~= "#ffffff" then
            page:rectangle(page.sheet, { fill = given.background })
        end
        if given.tileset then
            local box = { margin, margin, width - 2 * margin, height - 2 * margin }
            require("mazefolio.tiles").place(page, maze, box, given)
        else
            require("mazefolio.drawing").paint(page, plan)
        end
    end
    require("mazefolio.canvas").save(path, {
        pages = { { width = width, height = height, draw = draw } },
        dpi = given.dpi or usual_dpi(plan, math.max(width, height)),
        background = given.background,
    })
end

return sheet
