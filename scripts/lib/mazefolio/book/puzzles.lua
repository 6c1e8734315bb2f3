-- Makes a book's puzzles from their orders, and no maze twice.
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local seeds = require "mazefolio.util.seeds"

local batch = lazy "mazefolio.make.batch"
local metrics = lazy "mazefolio.model.metrics"
local shortfalls = lazy "mazefolio.book.shortfalls"

local puzzles = {}

-- A grid with only a handful of mazes yields the last of them within this many draws.
local ATTEMPTS = 200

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

---Mazes tuned to one level are equally hard, so of those the one that looks it is best: that whose
---route keeps most away from the border. One that missed its level comes after them all.
---@param order table
---@param maze mazefolio.Maze
---@return number
local function merit(order, maze)
    if not order.difficulty then
        -- Seeds depend on this ranking, so it searches open ground like any other.
        return metrics.effort_without_open_ground(maze)
    end
    local miss = shortfalls.miss(order, maze)
    if miss > 0 then
        return -miss
    end
    local grid, route, inland = maze.native:grid(), assert(maze.native:route()), 0
    for _, cell in ipairs(route) do
        inland = inland + (#grid:neighbors(cell) == #grid:sides(cell) and 1 or 0)
    end
    return 1000 * inland // #route
end

---@class mazefolio.Making: mazefolio.BatchOptions
---@field may_grow? boolean The sizes in the orders are the book's own choice, and may be changed.
---@field aimed? boolean The user set a target, which may be out of reach.

---Makes a maze for each order: the best of its `candidates`, if it asks for several.
---@param orders table[]
---@param how mazefolio.Making
---@param first integer The number of the first puzzle.
---@param step? integer From that to the next, if not 1.
---@return mazefolio.Maze[]
local function make(orders, how, first, step)
    local tasks, owners, best, merits = {}, {}, {}, {}
    for index, order in ipairs(orders) do
        for candidate = 1, read.integer(1, 16)(order.candidates or 1, "candidates") do
            local seed = candidate > 1 and seeds.derive(order.seed, "candidate", candidate)
            local own = options.merge(order, { seed = seed or order.seed })
            own.candidates = nil
            owners[#tasks + 1] = index
            tasks[#tasks + 1] = { order = own, may_grow = how.may_grow and own.size ~= nil }
        end
    end
    local function label(index)
        return "puzzle " .. first + (owners[index] - 1) * (step or 1)
    end
    local given = { threads = how.threads, progress = how.progress, label = label }
    for index, maze in ipairs(batch.build(tasks, given, "mazefolio.book.maker")) do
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

---As `make`, for a target at a size that was given. A search that is out of reach may then be long,
---so the two ends are made before the rest.
---@param orders table[]
---@param how mazefolio.Making
---@param first integer
---@return mazefolio.Maze[]
local function make_ends_first(orders, how, first)
    local last, quietly = #orders, { threads = how.threads }
    local notes, ok, ends = errors.try(make, { orders[1], orders[last] }, quietly, first, last - 1)
    if ok then
        shortfalls.check_reach(orders, ends)
    end
    -- Faults and notes are told in the order of their puzzles, so ends with any are made again.
    if not ok or #notes > 0 then
        return make(orders, how, first)
    end
    local function progress(done, total)
        how.progress(done + 2, total + 2)
    end
    local between = table.move(orders, 2, last - 1, 1, {})
    local mazes = make(between, { threads = how.threads, progress = progress }, first + 1)
    return table.move(mazes, 1, #mazes, 2, { ends[1], [last] = ends[2] })
end

---Builds an order with one new seed after another, until the maze is not among those `taken`.
---@param order table Its seed is changed.
---@param number integer
---@param taken table<any, integer> Puzzle numbers by fingerprint.
---@return mazefolio.Maze
function puzzles.remake(order, number, taken)
    for _ = 1, ATTEMPTS do
        order.seed = seeds.derive(read.seed(order.seed, "the seed of puzzle " .. number), "again")
        local maze = make({ order }, { threads = 1 }, number)[1]
        if not taken[maze.native:fingerprint()] then
            return maze
        end
    end
    local text = "puzzle %d repeats an earlier one with each of %d seeds, so these options have "
        .. "too few different mazes; use a larger {size}, a lower {count} or another {algorithm}"
    return errors.fail(errors.named(text), number, ATTEMPTS)
end

---Builds the orders on all cores. Repeats are replaced afterwards, in order, so the result is the
---same on any number of them.
---@param orders table[]
---@param first integer The number of the first puzzle.
---@param taken table<any, integer>
---@param how mazefolio.Making
---@return mazefolio.Maze[]
function puzzles.build(orders, first, taken, how)
    local bounded = how.aimed and not how.may_grow
    if bounded then
        shortfalls.check_bounds(orders)
    end
    local mazes = (bounded and #orders > 2 and make_ends_first or make)(orders, how, first)
    if how.aimed then
        shortfalls.check_reach(orders, mazes)
    end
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
