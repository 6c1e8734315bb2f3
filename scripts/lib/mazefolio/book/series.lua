-- Which puzzles a book has: an order to `mz.maze` for each, made to fit its place on the page.
local Plan = require "mazefolio.book.plan"
local errors = require "mazefolio.util.errors"
local forms = require "mazefolio.make.forms"
local geometry = require "mazefolio.book.geometry"
local grids = require "mazefolio.make.grid"
local lazy = require "mazefolio.util.lazy"
local legibility = require "mazefolio.book.legibility"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local specs = require "mazefolio.book.options"
local tilings = require "mazefolio.make.tilings"

local rule_orders = lazy "mazefolio.book.rules.orders"

local series = {}

-- Left to chance, a route may run straight along the border. The best of a few rarely does.
local CANDIDATES = 4

-- From this level up a maze is so large that its route seldom keeps to the border.
local INLAND_LEVEL = 7

-- The space that one maze has on a letter page, for which a theme gives its corridors.
local LETTER_AREA = 500 * 600

---The space for each maze, when the book will hold about `total` of them.
---@param style mazefolio.BookStyle
---@param total integer
---@param per_page integer
---@return integer[] # `{ width, height }`
function series.fit(style, total, per_page)
    local pages = total // per_page * (style.recipe.blank_backs and 2 or 1) + total // 4 + 6
    local body = geometry.frame(style, geometry.margins(style, pages), 1).body
    local slot = geometry.puzzle_slots(style, body, per_page)[1]
    -- The arrows and their words take a strip above and below.
    local height = slot.maze[4] - (style:has_pictures(slot) and 4.8 or 2.2) * slot.size
    return { math.floor(slot.maze[3]), math.max(1, math.floor(height)) }
end

---A smaller space gets easier mazes, though not by as much as would keep their corridors' width.
---@param levels { first: number, last: number } The theme's.
---@param fit integer[]
---@return number[]
local function levels_for(levels, fit)
    local area, tenths = fit[1] * fit[2], 0
    while area * 1.12 < LETTER_AREA do
        area, tenths = area * 1.12, tenths + 1
    end
    return { math.max(1, levels.first - tenths / 10), math.max(1, levels.last - tenths / 10) }
end

---@param order table
---@param corridor number Its width on a letter page.
---@return string
local function size_by_corridor(order, corridor)
    local width, height = order.fit[1], order.fit[2]
    local shrink = math.min(1, math.sqrt(math.sqrt(width * height / LETTER_AREA)))
    local step = math.max(corridor * shrink, 4)
    if order.mask then
        return tostring(math.max(24, math.floor(width / step)))
    end
    local generator = plugins.choose(order.algorithm or "backtracker")
    local grid = order.grid or generator.plugin.grid or forms.usual_grid(order)
    local tiling, side =
        forms.tiling(options.merge(order, { grid = grid })), math.min(width, height)
    local area = tiling.radial and 0.785 * side * side or width * height
    if order.surface then
        area = 6 * math.min(width / 3, height / 4) ^ 2
    elseif math.type(order.symmetry) and order.symmetry > 2 then
        area = math.min(area, side * side)
    end
    local cells = math.max(order.shape and 150 or 25, math.floor(area / (step * step)))
    return tilings.size_for(tiling, cells, order.fit)
end

---@param style mazefolio.BookStyle
---@param wanted table
---@param index integer From 1 to the count.
---@param levels_of table<string, number[]> By rule. It gains those that are worked out here.
---@return table
local function order_for(style, wanted, index, levels_of)
    local function in_turn(list)
        return list and list[(index - 1) % #list + 1]
    end
    local function between(first, last)
        return first + (last - first) * (wanted.count > 1 and (index - 1) / (wanted.count - 1) or 0)
    end
    local order, theme = options.pick(wanted, specs.making), style.theme
    ---@type string?, any, integer[]
    local rule, grid, fit = nil, in_turn(wanted.grid), wanted.fit
    if wanted.rule then
        rule, grid = rule_orders.turn(wanted, index)
        fit = rule and rule_orders.fit(rule, fit) or fit
    end
    local ready_made = type(grid) == "table"
    -- Not every kind of maze can be tuned to a level, so only the usual kind is unless asked.
    local usual = next(order) == nil and not (wanted.algorithm or ready_made or rule)
    ---@type any
    local level = wanted.difficulty or usual and levels_for(theme.levels, wanted.fit) or nil
    if rule and not (level or order.size or order.side or ready_made) then
        levels_of[rule] = levels_of[rule]
            or rule_orders.levels(rule, levels_for(theme.levels, wanted.fit), fit)
        level = levels_of[rule]
    end
    if type(level) == "table" then
        level = math.floor(between(level[1], level[2]) * 1000 + 0.5) / 1000
    end
    order.grid, order.algorithm, order.rule = grid, in_turn(wanted.algorithm), rule
    order.difficulty, order.narrow, order.fit = level, level and true, fit
    order.font = order.text and style.recipe.font
    order = forms.for_own_grid(order, wanted.grid or {})
    if not (rule or order.size or level or order.text or order.picture) then
        local corridor = between(theme.corridor.first, theme.corridor.last)
        order.size = not (ready_made or order.side) and size_by_corridor(order, corridor) or nil
        order.candidates = not (order.solution_share or order.decisions) and CANDIDATES or nil
    elseif usual and not tilings.find(order.grid).radial and level < INLAND_LEVEL then
        order.candidates = CANDIDATES
    end
    return order
end

---@param printer mazefolio.Printer
---@param wanted table
local function check_size(printer, wanted)
    local first = options.merge(wanted, { grid = wanted.grid and wanted.grid[1] })
    grids.check_size(forms.for_own_grid(first, wanted.grid or {}), "that is drawn or exported")
    local columns, rows, floors, wings = table.unpack(read.dimensions(wanted.size))
    rows = rows or (wanted.mask or wanted.text or wanted.picture) and 1 or columns
    -- Every grid takes more room than this, so only what is hopeless is refused here.
    local area, fit = 0.5 * columns * rows * (floors or 1) * (wings or 1), wanted.fit
    if math.sqrt(fit[1] * fit[2] / area) < legibility.narrowest(printer.limits) then
        local text = "a maze of {size} %s would be too fine to read in %.0f x %.0f mm; "
            .. "make it smaller, or use a larger {trim}"
        errors.fail(errors.named(text), wanted.size, fit[1] / read.MM, fit[2] / read.MM)
    end
end

---The orders of a series, less their seeds. It refuses more puzzles than the printer could bind,
---or finer than it prints, before any is made.
---@param style mazefolio.BookStyle
---@param wanted table `count`, `per_page`, the lists, the range and the other options of a maze.
---@param first integer The number of the first puzzle.
---@return table[]
function series.orders(style, wanted, first)
    local recipe, count, per_page = style.recipe, wanted.count, wanted.per_page
    wanted = options.merge(wanted, { fit = series.fit(style, first - 1 + count, per_page) })
    if wanted.size then
        check_size(style.printer, wanted)
    end
    local answers = style.omitted.answers and 0 or count // (recipe.answers_per_page or 9)
    Plan.check_length(style, count // per_page * (recipe.blank_backs and 2 or 1) + answers, true)
    -- A rule that takes none of the grids is refused even if its turn would never come.
    for index in ipairs(wanted.rule or {}) do
        rule_orders.turn(wanted, index)
    end
    local orders, levels_of = {}, {}
    for index = 1, count do
        orders[index] = order_for(style, wanted, index, levels_of)
    end
    return orders
end

return series
