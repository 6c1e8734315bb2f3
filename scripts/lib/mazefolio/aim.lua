-- Mazes made to order: a level, a solution's length, its decisions, or its very route.
local errors = require "mazefolio.errors"
local search = require "mazefolio.aim.search"
local size = require "mazefolio.aim.size"
local target = require "mazefolio.aim.target"

local aim = {}

-- Corridor widths in micrometres: what a pencil needs, and the least that is chosen at all.
local PENCIL = 2500
local NARROWEST = 1000

-- Tuning can make up for this shortage of cells, in percent, to keep corridors wide.
local STRETCH = 190

local SIZES_TRIED = 10
local MOST_CELLS = 200000

---@param options table
---@param find mazefolio.Find
local function report_miss(options, find)
    local asked, reached = target.compare(options, find.counts)
    local ranges = target.of(options, find.counts.cells)
    local function beyond(measure)
        local range, value = ranges[measure], find.counts[measure]
        return range and (value < range.least and -1 or value > range.most and 1) or 0
    end

    local advice = { "a value nearer to that" }
    if options.picture or options.route then
        advice[2] = ("no %s"):format(errors.name(options.picture and "picture" or "route"))
    elseif not find.tuned then
        advice[2] = "a maze with no loops and no transform, whose walls can be tuned"
    elseif beyond "length" < 0 and not find.maze.recipe.algorithm:find "^backtracker" then
        advice[2] = ("%s backtracker, which has longer corridors"):format(errors.name "algorithm")
    end
    local sized = (options.size or not options.difficulty) and not options.picture
    if sized and (beyond "effort" < 0 or beyond "decisions" < 0 or beyond "length" > 0) then
        table.insert(advice, 1, ("a larger %s"):format(errors.name "size"))
    elseif sized and beyond "effort" > 0 then
        table.insert(advice, 1, ("a smaller %s"):format(errors.name "size"))
    end

    if find.counts.length == 0 then
        errors.fail("%s needs a maze that can be solved, and this one has no route", asked)
    end
    errors.fail(
        "%s cannot be met on %d cells: the nearest reached is %s. Try %s",
        asked,
        find.counts.cells,
        reached,
        table.concat(advice, ", or ")
    )
end

-- The widths, in half millimetres, that have been spoken of. A loop would repeat them endlessly.
---@type table<integer, boolean>
local told = {}

---Tells of corridors narrower than a pencil needs, and refuses those that are far narrower.
---@param options table
---@param corridor integer
local function report_crowding(options, corridor)
    if corridor >= PENCIL or options.narrow or told[corridor // 500] then
        return
    end
    told[corridor // 500] = corridor >= NARROWEST
    local report = corridor < NARROWEST and errors.fail or errors.note
    local fitting = options.difficulty + 2 * math.log(corridor / PENCIL, 2)
    report(
        "%s %g needs corridors of %.1f mm in a space of %.0f x %.0f mm, where a pencil needs 2.5. "
            .. "Use larger paper or fewer mazes to a page%s",
        errors.name "difficulty",
        math.floor(options.difficulty * 100 + 0.5) / 100,
        corridor // 100 / 10,
        options.fit[1] * 25.4 / 72,
        options.fit[2] * 25.4 / 72,
        fitting >= 1 and (", or stay up to about level %.1f"):format(fitting) or ""
    )
end

---The cells to try first: those that suit the level, less as many as tuning can make up for while
---corridors are too narrow for a pencil.
---@param options table
---@param make function
---@return integer
local function first_cells(options, make)
    local cells = size.cells(options)
    local fewest = cells * 100 // STRETCH
    while true do
        local corridor = size.corridor(make(size.with(options, cells)), options.fit)
        if corridor >= PENCIL or cells <= fewest then
            if corridor < NARROWEST then
                report_crowding(options, corridor)
            end
            return cells
        end
        local roomy = cells * corridor // PENCIL * corridor // PENCIL
        cells = math.max(fewest, math.min(roomy, cells * 99 // 100))
    end
end

---Finds a maze of a level at a size of our choosing: the expected one first, then others in the
---direction of the miss.
---@param options table
---@param make function
---@return mazefolio.Find
local function search_sizes(options, make)
    local wanted = target.effort(options.difficulty)
    local cells, best = first_cells(options, make), nil
    for round = 1, SIZES_TRIED do
        local find = search.at(options, make, size.with(options, cells), round < SIZES_TRIED)
        if find.miss == 0 then
            report_crowding(options, size.corridor(find.maze, options.fit))
            return find
        end
        best = best and best.miss <= find.miss and best or find

        local percent = math.min(200, math.max(50, 100 * wanted // math.max(1, find.counts.effort)))
        percent = percent < 98 and percent - 5 or percent + 8
        cells = math.min(MOST_CELLS, math.max(9, cells * percent // 100))
    end
    return best --[[@as mazefolio.Find]]
end

---Builds a maze that meets `difficulty`, `solution_share` and `decisions`, or raises an error that
---gives the nearest values reached.
---@param options table
---@param make fun(size: string|integer|nil, attempt: integer?, adjust: function?): table
---@return table maze
function aim.build(options, make)
    local find
    local fixed = options.size or options.route or type(options.grid) == "table"
    if options.difficulty and not fixed then
        find = search_sizes(options, make)
    else
        find = search.at(options, make, options.size, false)
    end
    if find.miss > 0 then
        report_miss(options, find)
    end
    return find.maze
end

---A maze of walls with the route that draws `options.picture` pinned, and its size.
---@param options table
---@return any maze a native maze
---@return string size
function aim.prepare(options)
    return require("mazefolio.aim.picture").prepare(options)
end

---Pins `options.route` in a native maze of walls.
---@param maze any
---@param options table
function aim.pin_route(maze, options)
    require("mazefolio.aim.route").pin(maze, options)
end

return aim
