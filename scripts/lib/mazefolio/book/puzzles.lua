-- Makes a book's puzzles from their orders, and no maze twice.
local c_locale = require "mazefolio.util.c_locale"
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local seeds = require "mazefolio.util.seeds"
local specs = require "mazefolio.book.options"

local batch = lazy "mazefolio.make.batch"
local build = lazy "mazefolio.make.build"
local metrics = lazy "mazefolio.model.metrics"
local pens = lazy "mazefolio.draw.maze.pens"
local shortfalls = lazy "mazefolio.book.shortfalls"

local puzzles = {}

-- A grid with only a handful of mazes yields the last of them within this many draws.
local ATTEMPTS = 200

-- The last few routes of a level are rare, and take far longer to find than they are worth.
local ROUTE_ATTEMPTS = 40

-- So many repeats are worth all the cores, for up to so many rounds.
local MANY, ROUNDS = 8, 12

---@param order table
---@return boolean
function puzzles.has_target(order)
    return (order.difficulty or order.solution_share or order.decisions) ~= nil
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

---Gives a puzzle the words, the level and the drawing options among those given.
---@param puzzle mazefolio.BookPuzzle
---@param given mazefolio.AddOptions|mazefolio.PlacingOptions Checked.
function puzzles.describe(puzzle, given)
    puzzle.title, puzzle.name = given.title or puzzle.title, given.name or puzzle.name
    puzzle.prompt = given.prompt ~= "" and (given.prompt or puzzle.prompt) or nil
    puzzle.drawing = options.merge(puzzle.drawing, options.pick(given, specs.drawing))
    if given.level ~= nil then
        local level = given.level == true and puzzle.maze:metrics().level or given.level
        puzzle.level = level or nil --[[@as integer?]]
    end
    if type(given.solution) == "table" then
        pens.check_route(puzzle.maze, given.solution --[=[@as integer[]]=])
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

---A puzzle in the making, which is given its `maze` here.
---@class mazefolio.Draft
---@field order table
---@field number? integer
---@field maze? mazefolio.Maze
---@field drawing? table
---@field title? string
---@field prompt? string
---@field casting? mazefolio.Casting
---@field fallback? mazefolio.Draft It takes the place of a drawing that makes no good maze.
---@field opening? { title?: string, text?: string, art?: string } Of the chapter that it begins.

---@param order table
---@param seed integer|string
---@param may_grow? boolean
---@return mazefolio.Task
local function task_for(order, seed, may_grow)
    local own = options.merge(order, { seed = seed })
    own.candidates, own.least_cell = nil, nil
    return {
        order = own,
        may_grow = may_grow and own.size ~= nil,
        least_cell = order.least_cell and read.integer(1, 1000000)(order.least_cell, "least_cell"),
    }
end

---Makes a maze for each order: the best of its `candidates`, if it asks for several.
---@param drafts mazefolio.Draft[]
---@param how mazefolio.Making
local function make(drafts, how)
    local tasks, owners, merits = {}, {}, {}
    for _, draft in ipairs(drafts) do
        local order = draft.order
        for candidate = 1, read.integer(1, 16)(order.candidates or 1, "candidates") do
            local seed = candidate > 1 and seeds.derive(order.seed, "candidate", candidate)
            local task, other = task_for(order, seed or order.seed, how.may_grow), draft.fallback
            task.fallback = other and task_for(other.order, task.order.seed, how.may_grow)
            owners[#tasks + 1], tasks[#tasks + 1] = draft, task
        end
    end
    local function label(index)
        return "puzzle " .. owners[index].number
    end
    local given = { threads = how.threads, progress = how.progress, label = label }
    for index, maze in ipairs(batch.build(tasks, given, "mazefolio.book.maker")) do
        local draft = owners[index]
        local other = not maze.recipe.drawing and draft.fallback
        if other then
            other.order.seed = draft.order.seed
            draft.order, draft.prompt, draft.fallback = other.order, other.prompt, nil
        end
        local own = draft.order.candidates and merit(draft.order, maze) or 0
        if not merits[draft] or own > merits[draft] then
            draft.maze, merits[draft] = maze, own
            draft.order.size = draft.order.size and maze.recipe.size
        end
    end
end

---As `make`, for a target at a size that was given. A search that is out of reach may then be long,
---so the two ends are made before the rest.
---@param drafts mazefolio.Draft[]
---@param how mazefolio.Making
local function make_ends_first(drafts, how)
    local notes, ok = errors.try(make, { drafts[1], drafts[#drafts] }, { threads = how.threads })
    if ok then
        shortfalls.check_reach(drafts[1], drafts[#drafts])
    end
    -- Faults and notes are told in the order of their puzzles, so ends with any are made again.
    if not ok or #notes > 0 then
        return make(drafts, how)
    end
    local function progress(done, total)
        how.progress(done + 2, total + 2)
    end
    make(table.move(drafts, 2, #drafts - 1, 1, {}), { threads = how.threads, progress = progress })
end

---@param draft mazefolio.Draft
local function reseed(draft)
    local seed = read.seed(draft.order.seed, "the seed of puzzle " .. draft.number)
    draft.order.seed = seeds.derive(seed, "again")
end

---@param draft mazefolio.Draft
---@param twin string What it last repeated.
local function refuse_volume(draft, twin)
    local level = draft.order.difficulty
    local text = "%s too few different mazes and routes for {exclude}: puzzle %d repeats another "
        .. "with each of %d seeds, last %s; use "
        .. (level and "a higher {difficulty}" or "a larger {size}")
        .. ", more grids or a lower {count}"
    local which = level and c_locale.format("level %.3g has", level) or "these options have"
    errors.fail(errors.named(text), which, draft.number, ROUTE_ATTEMPTS, twin)
end

---Builds an order with one new seed after another, until the maze is not among those `taken`.
---@param draft mazefolio.Draft
---@param taken mazefolio.Register
function puzzles.remake(draft, taken)
    for attempt = 1, ATTEMPTS do
        reseed(draft)
        make({ draft }, { threads = 1 })
        local twin = taken:find(draft.maze)
        if not twin then
            return
        elseif taken.routes and attempt == ROUTE_ATTEMPTS then
            refuse_volume(draft, twin)
        end
    end
    local text = "puzzle %d repeats an earlier one with each of %d seeds, so these options have "
        .. "too few different mazes; use a larger {size}, a lower {count} or another {algorithm}"
    errors.fail(errors.named(text), draft.number, ATTEMPTS)
end

---A second volume with the seed of the first repeats every puzzle. So long as that is true of many,
---they are replaced together. Each tries the seeds that it would try alone.
---@param drafts mazefolio.Draft[]
---@param taken mazefolio.Register
---@param how mazefolio.Making
local function remake_together(drafts, taken, how)
    for _ = 1, ROUNDS do
        local repeated = {}
        for _, draft in ipairs(drafts) do
            repeated[#repeated + 1] = taken:find(draft.maze) and draft or nil
        end
        if #repeated < MANY then
            return
        end
        for _, draft in ipairs(repeated) do
            reseed(draft)
        end
        make(repeated, { threads = how.threads, progress = how.progress })
        drafts = repeated
    end
end

---Builds the orders on all cores. Repeats are replaced afterwards, in order, so the result is the
---same on any number of them.
---@param drafts mazefolio.Draft[]
---@param taken mazefolio.Register
---@param how mazefolio.Making
function puzzles.build(drafts, taken, how)
    local first, last, bounded = drafts[1], drafts[#drafts], how.aimed and not how.may_grow
    -- A series whose first and last targets are both plainly out of reach needs no search.
    if bounded and not select(2, errors.try(build.check_reach, first.order)) then
        build.check_reach(last.order)
    end
    local make_all = bounded and #drafts > 2 and make_ends_first or make
    make_all(drafts, how)
    if how.aimed then
        shortfalls.check_reach(first, last)
    end
    if taken.routes then
        remake_together(drafts, taken, how)
    end
    local seen = taken:extended()
    for _, draft in ipairs(drafts) do
        if seen:find(draft.maze) then
            puzzles.remake(draft, seen)
        end
        puzzles.verify(draft.maze, draft.number)
        seen:add(draft.maze, "puzzle " .. draft.number)
    end
end

return puzzles
