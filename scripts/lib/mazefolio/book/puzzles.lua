-- Makes a book's puzzles: one order to `mz.maze` for each, and no maze twice.
local errors = require "mazefolio.util.errors"
local geometry = require "mazefolio.book.geometry"
local layout = require "mazefolio.make.grid"
local options = require "mazefolio.util.options"
local plan = require "mazefolio.book.plan"
local read = require "mazefolio.util.read"
local seeds = require "mazefolio.util.seeds"
local settings = require "mazefolio.book.settings"

local puzzles = {}

-- A grid with only a handful of mazes yields the last of them within this many draws.
local ATTEMPTS = 200

-- Left to chance, a route may run straight along the border. The best of a few rarely does.
local CANDIDATES = 4

-- From this level up a maze is so large that its route seldom keeps to the border.
local INLAND_LEVEL = 7

-- The space that one maze has on a letter page, for which a theme gives its corridors.
local LETTER_AREA = 500 * 600

local MM = 72 / 25.4

---@generic T
---@param list? T[]
---@param index integer
---@return T?
local function in_turn(list, index)
    return list and list[(index - 1) % #list + 1]
end

---A smaller space gets easier mazes, though not by as much as would keep their corridors' width.
---@param look mazefolio.Look
---@param fit integer[]
---@return number[]
local function levels_for(look, fit)
    local area, tenths = fit[1] * fit[2], 0
    while area * 1.12 < LETTER_AREA do
        area, tenths = area * 1.12, tenths + 1
    end
    local levels = look.theme.levels
    return { math.max(1, levels.first - tenths / 10), math.max(1, levels.last - tenths / 10) }
end

---@param look mazefolio.Look
---@param order table
---@param progress number
---@return string
local function size_by_corridor(look, order, progress)
    local corridor, width, height = look.theme.corridor, order.fit[1], order.fit[2]
    local step = (corridor.first + (corridor.last - corridor.first) * progress)
        * math.min(1, math.sqrt(math.sqrt(width * height / LETTER_AREA)))
    step = math.max(step, 4)
    if order.mask then
        return tostring(math.max(24, math.floor(width / step)))
    end
    local generator = require("mazefolio.make.plugins").choose(order.algorithm or "backtracker")
    local grid = order.grid or generator.plugin.grid or "square"
    local round = grid == "polar"
    local area = round and 0.785 * math.min(width, height) * math.min(width, height)
        or width * height
    local cells = math.max(order.shape and 150 or 25, math.floor(area / (step * step)))
    return layout.size_for(grid, cells, order.fit)
end

---The space for each maze, when the book will hold about `total` of them.
---@param look mazefolio.Look
---@param total integer
---@param per_page integer
---@return integer[] # `{ width, height }`
function puzzles.fit(look, total, per_page)
    local pages = total // per_page * (look.recipe.blank_backs and 2 or 1) + total // 4 + 6
    local body = geometry.frame(look, geometry.margins(look, pages), 1).body
    local slot = geometry.puzzle_slots(look, body, per_page)[1]
    local box = slot.maze
    -- The arrows and their words take a strip above and below.
    local height = box[4] - (look:has_pictures(slot) and 4.8 or 2.2) * slot.size
    return { math.floor(box[3]), math.max(1, math.floor(height)) }
end

---@param look mazefolio.Look
---@param series table
local function check_size(look, series)
    local first = options.merge(series)
    first.grid = in_turn(series.grid, 1) or "square"
    layout.check_size(first, "that is drawn or exported")
    local columns, rows, floors, wings = table.unpack(read.dimensions(series.size))
    rows = rows or (series.mask or series.text or series.picture) and 1 or columns
    -- Every grid takes more room than this, so only what is hopeless is refused here.
    local area = 0.5 * columns * rows * (floors or 1) * (wings or 1)
    local widest = math.sqrt(series.fit[1] * series.fit[2] / area)
    if widest < plan.narrowest(look) then
        errors.fail(
            "a maze of %s %s would be too fine to read in %.0f x %.0f mm; "
                .. "make it smaller, or use a larger %s",
            errors.name "size",
            series.size,
            series.fit[1] / MM,
            series.fit[2] / MM,
            errors.name "trim"
        )
    end
end

---Refuses, before any is made, more puzzles than the printer could bind or finer than it prints.
---@param look mazefolio.Look
---@param series table
---@param per_page integer
function puzzles.check_room(look, series, per_page)
    local recipe, count = look.recipe, series.count
    if series.size then
        check_size(look, series)
    end
    local answers = look.omitted.answers and 0
        or count // (recipe.answers_per_page or per_page == 1 and 4 or 9)
    plan.check_length(look, count // per_page * (recipe.blank_backs and 2 or 1) + answers, true)
end

---The options of `mz.maze` for one puzzle of a series.
---@param look mazefolio.Look
---@param series table `count`, `fit`, the lists, the range and the other options of a maze.
---@param index integer From 1 to the count.
---@param seed integer|string
---@return table
function puzzles.order(look, series, index, seed)
    local order = options.pick(series, settings.making)
    local progress = series.count > 1 and (index - 1) / (series.count - 1) or 0
    local ready_made = type(in_turn(series.grid, index)) == "table"
    -- Not every kind of maze can be tuned to a level, so only the usual kind is unless asked.
    local usual = next(order) == nil and not series.algorithm and not ready_made
    ---@type any
    local level = series.difficulty or usual and levels_for(look, series.fit) or nil
    if type(level) == "table" then
        level = math.floor((level[1] + (level[2] - level[1]) * progress) * 1000 + 0.5) / 1000
    end
    order.grid, order.algorithm = in_turn(series.grid, index), in_turn(series.algorithm, index)
    order.difficulty, order.seed, order.fit = level, seed, series.fit
    order.narrow = level and true
    order.font = order.text and look.recipe.font
    if not (order.size or level or order.text or order.picture) then
        order.size = not ready_made and size_by_corridor(look, order, progress) or nil
        order.candidates = not (order.solution_share or order.decisions) and CANDIDATES or nil
    elseif usual and order.grid ~= "polar" and level < INLAND_LEVEL then
        order.candidates = CANDIDATES
    end
    return order
end

---Refuses a maze that is no puzzle, or that breaks its generator's promise.
---@param maze mazefolio.Maze
---@param number integer
function puzzles.verify(maze, number)
    local ok, why = maze:verify()
    if not maze.native:grid():info().drawable then
        ok, why = false, "a bare graph has no cell shapes to draw; build its grid from polygons"
    end
    if not ok then
        errors.fail("puzzle %d cannot go in a book: %s", number, why)
    end
end

---The thousandths of a maze's route that keep away from its border.
---@param maze mazefolio.Maze
---@return integer
local function inland_share(maze)
    local grid, route, inland = maze.native:grid(), maze.native:route(), 0
    ---@cast route -nil
    for _, cell in ipairs(route) do
        inland = inland + (#grid:neighbors(cell) == #grid:sides(cell) and 1 or 0)
    end
    return 1000 * inland // #route
end

---Mazes tuned to one level are equally hard, so of those the one that looks it is best. One that
---missed its level comes after them all.
---@param order table
---@param maze mazefolio.Maze
---@return number
local function merit(order, maze)
    if not order.difficulty then
        -- Seeds depend on this ranking, so it searches open ground like any other.
        return require("mazefolio.model.metrics").effort_without_open_ground(maze)
    end
    local miss = require("mazefolio.book.shortfalls").miss(order, maze)
    return miss > 0 and -miss or inland_share(maze)
end

---@class mazefolio.Making: mazefolio.BatchOptions
---@field may_grow? boolean The sizes in the orders are the book's own choice, and may be changed.
---@field aimed? boolean The user set a target, which may be out of reach.

---Makes a maze for each order: the best of its `candidates`, if it asks for several.
---@param orders table[]
---@param numbers integer[] Of their puzzles.
---@param how mazefolio.Making
---@return mazefolio.Maze[]
local function make(orders, numbers, how)
    local list, owners, best, merits = {}, {}, {}, {}
    for index, order in ipairs(orders) do
        for candidate = 1, read.integer(1, 16)(order.candidates or 1, "candidates") do
            local own = options.merge(order)
            own.seed = candidate == 1 and order.seed
                or seeds.derive(order.seed, "candidate", candidate)
            own.candidates = nil
            owners[#list + 1] = index
            list[#list + 1] = { order = own, may_grow = how.may_grow and own.size ~= nil }
        end
    end
    local function label(index)
        return "puzzle " .. numbers[owners[index]]
    end
    local batch = { threads = how.threads, progress = how.progress, label = label }
    local made = require("mazefolio.make.batch").build(list, batch, "mazefolio.book.maker")
    for index, maze in ipairs(made) do
        local owner = owners[index]
        local own = orders[owner].candidates and merit(orders[owner], maze) or 0
        if not best[owner] or own > merits[owner] then
            best[owner], merits[owner] = maze, own
        end
    end
    for index, order in ipairs(orders) do
        order.size = order.size and best[index].recipe.size
    end
    return best
end

---As `make`, for puzzles in a row. If a size was given with the target, a search that is out of
---reach may be long, so the two ends are tried before the rest.
---@param orders table[]
---@param first integer
---@param how mazefolio.Making
---@return mazefolio.Maze[]
local function make_within_reach(orders, first, how)
    local numbers, ends = {}, { orders[1], orders[#orders] }
    for index = 1, #orders do
        numbers[index] = first + index - 1
    end
    local function check(mazes)
        require("mazefolio.book.shortfalls").check_reach(ends, { mazes[1], mazes[#mazes] })
    end
    if how.aimed and not how.may_grow then
        require("mazefolio.book.shortfalls").check_bounds(ends)
    end
    if how.aimed and not how.may_grow and #orders > 2 then
        local quietly = { threads = how.threads }
        local _, ok, mazes = errors.try(make, ends, { first, numbers[#numbers] }, quietly)
        if ok then
            check(mazes)
        end
    end
    local mazes = make(orders, numbers, how)
    if how.aimed then
        check(mazes)
    end
    return mazes
end

---Builds an order with one new seed after another, until the maze is not among those `taken`.
---@param order table Its seed is changed.
---@param number integer
---@param taken table<any, integer> Puzzle numbers by fingerprint.
---@return mazefolio.Maze
function puzzles.remake(order, number, taken)
    for _ = 1, ATTEMPTS do
        order.seed = seeds.derive(read.seed(order.seed, "the seed of puzzle " .. number), "again")
        local maze = make({ order }, { number }, { threads = 1 })[1]
        if not taken[maze.native:fingerprint()] then
            return maze
        end
    end
    errors.fail(
        "puzzle %d repeats an earlier one with each of %d seeds, so these options have too few "
            .. "different mazes; use a larger %s, a lower %s or another %s",
        number,
        ATTEMPTS,
        errors.name "size",
        errors.name "count",
        errors.name "algorithm"
    )
    return {}
end

---Builds the orders on all cores. Repeats are replaced afterwards, in order, so the result is the
---same on any number of them.
---@param orders table[]
---@param first integer The number of the first puzzle.
---@param taken table<any, integer>
---@param how mazefolio.Making
---@return mazefolio.Maze[]
function puzzles.build(orders, first, taken, how)
    local mazes = make_within_reach(orders, first, how)
    local seen = setmetatable({}, { __index = taken })
    for index, maze in ipairs(mazes) do
        local number = first + index - 1
        if seen[maze.native:fingerprint()] then
            mazes[index] = puzzles.remake(orders[index], number, seen)
        end
        puzzles.verify(mazes[index], number)
        seen[mazes[index].native:fingerprint()] = number
    end
    return mazes
end

return puzzles
