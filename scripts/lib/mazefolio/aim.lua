-- Mazes made to order: a level, a solution's length, its decisions, or its very route.
local errors = require "mazefolio.errors"
local search = require "mazefolio.aim.search"
local size = require "mazefolio.aim.size"
local target = require "mazefolio.aim.target"

local aim = {}

-- Corridor widths in micrometres: what a pencil needs, and the least that is chosen at all.
local PENCIL = 2500
local NARROWEST = 1500

-- Tuning can make up for this shortage of cells, in percent, to keep corridors wide.
local STRETCH = 135

local SIZES_TRIED = 10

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
    elseif beyond "length" < 0 and find.maze.recipe.algorithm ~= "backtracker" then
        advice[2] = ("%s backtracker, which has longer corridors"):format(errors.name "algorithm")
    end
    local sized = options.size or not options.difficulty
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

---Tells of corridors narrower than a pencil needs, and refuses those that are far narrower.
---@param options table
---@param corridor integer
local function report_crowding(options, corridor)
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

---Finds a maze of a level at a size of our choosing: the expected one first, then others in the
---direction of the miss.
---@param options table
---@param make function
---@return mazefolio.Find
local function search_sizes(options, make)
    local function corridor_at(cells)
        return size.corridor(make(size.with(options, cells)), options.fit)
    end

    local cells, best = size.cells(options), nil
    local stretched = false
    for round = 1, SIZES_TRIED do
        local corridor = corridor_at(cells)
        if corridor < PENCIL and not stretched then
            stretched = true
            local fewer = cells * corridor // PENCIL * corridor // PENCIL * 105 // 100
            while fewer * STRETCH >= cells * 100 and corridor_at(fewer) < PENCIL do
                fewer = fewer * 98 // 100
            end
            local find = fewer * STRETCH >= cells * 100
                and search.at(options, make, size.with(options, fewer), true)
            if find and find.miss == 0 then
                return find
            end
        end
        if corridor < NARROWEST then
            report_crowding(options, corridor)
        end

        local find = search.at(options, make, size.with(options, cells), round < SIZES_TRIED)
        if find.miss == 0 then
            if corridor < PENCIL then
                report_crowding(options, corridor)
            end
            return find
        end
        best = best and best.miss <= find.miss and best or find

        local wanted = target.effort(options.difficulty)
        local percent = math.min(200, math.max(50, 100 * wanted // math.max(1, find.counts.effort)))
        percent = percent < 98 and percent - 5 or percent + 10
        cells = math.max(9, cells * percent // 100)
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
