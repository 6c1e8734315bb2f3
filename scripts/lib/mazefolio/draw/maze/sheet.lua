-- A maze alone on a page: the paper that was asked for, or a page cut to fit it.
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local paper = require "mazefolio.draw.paper"
local read = require "mazefolio.util.read"

local paint = lazy "mazefolio.draw.maze.paint"
local Plan = lazy "mazefolio.draw.maze.plan"
local canvas = lazy "mazefolio.draw.canvas"
local floors = lazy "mazefolio.draw.maze.floors"
local tiles = lazy "mazefolio.draw.tiles"
local turning = lazy "mazefolio.draw.maze.turning"

local sheet = {}

local MM = read.MM
local LARGEST_PAGE = 14400
local USUAL_SIDE, SMALLEST_CELL, LARGEST_CELL = 180 * MM, 2 * MM, 12 * MM
-- The darkest cells of a photograph are smaller than this, and need room for heavy walls.
local SMALLEST_TONED_CELL = 4 * MM
local USUAL_PIXELS, FEWEST_PIXELS_IN_CELL = 4000, 5

---@param side number
---@param smallest? number
---@return number
local function usual_cell(side, smallest)
    local cell = math.max(smallest or SMALLEST_CELL, math.min(LARGEST_CELL, USUAL_SIDE / side))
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

---A photograph and words choose their own size, which the paper or the walls may not suit.
---@param plan mazefolio.DrawingPlan
local function note_narrow_passages(plan)
    local weights, given = plan.weights, plan.pens
    local toned = weights.passage > 0
    local width = toned and math.min(weights.passage, plan.measures.narrowest - weights.wall)
    local clear = (width or (1 - weights.wall)) * plan.scale
    if (toned or plan.info.lettered) and clear < MM then
        local text = "at this size some passages are only about %.1f mm wide; use a larger %s%s"
        local larger = errors.name(given.cell_size and "cell_size" or "paper")
        local lighter = given.wall_weight and ", or a smaller " .. errors.name "wall_weight" or ""
        errors.note(text, math.max(0, math.floor(10 * clear / MM) / 10), larger, lighter)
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
        note_narrow_passages(plan)
        return plan, width, height
    end
    local _, bounds = floors.arrange(plan.info)
    local side = math.max(bounds[3] - bounds[1], bounds[4] - bounds[2])
    plan:arrange(given.cell_size or usual_cell(side, maze.tones and SMALLEST_TONED_CELL))
    note_narrow_passages(plan)
    plan:add_instruction()
    local left, top, right, bottom = table.unpack(plan.bounds)
    local width, height, box =
        page_for(given, (right - left) * plan.scale, (bottom - top) * plan.scale)
    plan:center(box)
    return plan, width, height
end

---@param maze mazefolio.Maze
---@param given table The drawing options, checked.
---@return mazefolio.SaveOptions
local function page_of(maze, given)
    local plan, width, height, box, scale
    if turning.is_tiled(given) then
        local columns, rows = tiles.measure(maze, given.tileset)
        local cell = given.cell_size or usual_cell(math.max(columns, rows))
        width, height, box = page_for(given, columns * cell, rows * cell)
        scale = math.min(box[3] / columns, box[4] / rows)
        check_cell_size(given, scale)
        scale = given.cell_size or scale
    else
        plan, width, height = sheet.plan(maze, given)
        scale = plan.scale
    end

    local function draw(page)
        if paper.fill(given.background) then
            page:rectangle(page.sheet, { fill = given.background })
        end
        if plan then
            paint.all(plan, page)
        else
            tiles.place(page, maze, box, given)
        end
    end
    local dpi = given.paper and 300 or math.min(200, USUAL_PIXELS * 72 / math.max(width, height))
    dpi = math.ceil(math.min(9600, math.max(dpi, FEWEST_PIXELS_IN_CELL * 72 / scale)))
    local pages = { { width = width, height = height, draw = draw } }
    return { pages = pages, dpi = given.dpi or dpi, background = given.background }
end

---Saves through Cairo, in the format that the path names.
---@param maze mazefolio.Maze
---@param path string
---@param given table The drawing options, checked.
function sheet.save(maze, path, given)
    canvas.save(path, page_of(maze, given))
end

---A function that gives the bytes which `save` would write in a format.
---@param format "pdf"|"svg"|"png"
---@return fun(maze: mazefolio.Maze, given: table): string
function sheet.renderer(format)
    return function(maze, given)
        return (canvas.render(format, page_of(maze, given)))
    end
end

return sheet
