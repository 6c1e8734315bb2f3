-- Targets that are out of reach: telling so before a long search, and saying what would help.
local ends = require "mazefolio.model.ends"
local errors = require "mazefolio.util.errors"
local grids = require "mazefolio.make.grid"
local native = require "mazefolio.native.aim"
local read = require "mazefolio.util.read"
local search = require "mazefolio.make.aim.search"
local size = require "mazefolio.make.aim.size"
local target = require "mazefolio.make.aim.target"

local reach = {}

-- Below this many cells the search itself is quick, and names a nearer value.
local LARGE_MAZE = 2500

-- A pilot maze has one of these numbers of cells, and a tenth of the real one's at most. The real
-- one reaches a smaller share than its pilot, or one greater by less than this many hundredths.
local SMALL_PILOT, LARGE_PILOT = 2500, 25000
local PILOT_MARGIN = 3

local UNMET = "%s %g cannot be met on %d cells: %s. Try %s"

---@param settings table
---@param maze mazefolio.Maze
---@param counts table<string, integer>
---@return string
local function advise(settings, maze, counts)
    local ranges = target.of(settings, counts.cells)
    local function beyond(measure)
        local range, value = ranges[measure], counts[measure]
        return range and (value < range.least and -1 or value > range.most and 1) or 0
    end

    local advice = { "a value nearer to that" }
    if settings.picture or settings.route then
        advice[2] = ("no %s"):format(errors.name(settings.picture and "picture" or "route"))
    elseif search.has_fixed_walls(maze) then
        advice[2] = ("an %s whose walls can be tuned"):format(errors.name "algorithm")
    elseif (settings.apply or {})[1] or not search.can_tune(maze, counts) then
        advice[2] = "a maze with no loops and no transform, whose walls can be tuned"
    elseif
        beyond "length" < 0 and not (settings.photo or maze.recipe.algorithm:find "^backtracker")
    then
        advice[2] = ("%s backtracker, which has longer corridors"):format(errors.name "algorithm")
    end
    local sized = (settings.size or not settings.difficulty)
        and not settings.picture
        and type(settings.grid) ~= "table"
    if sized and (beyond "effort" < 0 or beyond "decisions" < 0 or beyond "length" > 0) then
        table.insert(advice, 1, ("a larger %s"):format(errors.name "size"))
    elseif sized and beyond "effort" > 0 then
        table.insert(advice, 1, ("a smaller %s"):format(errors.name "size"))
    end
    if settings.photo and settings.paper and beyond "effort" < 0 then
        table.insert(advice, 1, ("a larger %s"):format(errors.name "paper"))
    end
    return table.concat(advice, ", or ")
end

---Refuses a target, given the maze that came nearest.
---@param settings table
---@param maze mazefolio.Maze
function reach.refuse(settings, maze)
    local counts = native.measure(maze.native)
    local asked, reached = target.compare(settings, counts)
    if counts.length == 0 then
        errors.fail("%s needs a maze that can be solved, and this one has no route", asked)
    end
    local text = "%s cannot be met on %d cells: the nearest reached is %s. Try %s"
    errors.fail(text, asked, counts.cells, reached, advise(settings, maze, counts))
end

---No solution is shorter than the way between the ends with all walls gone, and each of its
---decisions needs a cell on it and four beside it.
---@param settings table
---@param maze mazefolio.Maze
---@param cells integer
local function check_bounds(settings, maze, cells)
    local ranges = target.of(settings, cells)
    local function refuse(key, why, other_size)
        local advice = "a value nearer to that"
        if type(settings.grid) ~= "table" then
            advice = ("a %s %s, or %s"):format(other_size, errors.name "size", advice)
        end
        errors.fail(UNMET, errors.name(key), settings[key], cells, why, advice)
    end

    -- The way between the ends says something only if every attempt has the same ends.
    local start, goal = maze:ends()
    local first_start, first_goal = maze.stages[1].before:ends()
    local fixed = start == first_start
        and goal == first_goal
        and not ends.need_passages(settings)
        and maze.stages[1].choice.plugin.promise == "perfect"
    local steps = fixed and native.fewest_steps(maze.native) or 0
    local effort = steps * native.STEP_COST
    if ranges.effort and effort * 1000 > ranges.effort.most * target.QUARTER_LEVEL then
        local why = "even with no walls, the way between the ends is level %.2f"
        refuse("difficulty", why:format(native.level_of_effort(effort)), "smaller")
    elseif ranges.length and steps > 2 * ranges.length.most then
        local why = "even with no walls, the way between the ends has a share of %.3f"
        refuse("solution_share", why:format((steps + 1) / cells), "larger")
    elseif ranges.decisions and settings.decisions > cells // 5 then
        refuse("decisions", ("there is room for at most %d"):format(cells // 5), "larger")
    end
end

---The greatest share that tuning reaches does not rise with the size, so a small maze can tell.
---@param settings table
---@param make mazefolio.Make
---@param cells integer
local function check_pilot(settings, make, cells)
    local share =
        { solution_share = settings.solution_share, seed = settings.seed, apply = settings.apply }
    local pilot = size.with(settings, cells >= 10 * LARGE_PILOT and LARGE_PILOT or SMALL_PILOT)
    local _, ok, find = errors.try(search.at, share, make, pilot, true)
    local hundredths = ok and 100 * find.counts.length // find.counts.cells
    if ok and hundredths + PILOT_MARGIN < math.floor(100 * settings.solution_share) then
        local why = ("mazes of this kind reach a share of about %.2f"):format(hundredths / 100)
        local advice = advise(share, find.maze, find.counts)
        errors.fail(UNMET, errors.name "solution_share", share.solution_share, cells, why, advice)
    end
end

---Refuses at once a target that a large maze of a given size could never meet.
---@param settings table
---@param make mazefolio.Make
function reach.check(settings, make)
    if
        settings.picture
        or settings.route
        or settings.text
        or grids.rough_cells(settings) < LARGE_MAZE
    then
        return
    end
    local maze = make(settings.size)
    local cells = maze:cell_count()
    check_bounds(settings, maze, cells)
    local flat = settings.size and #read.dimensions(settings.size) <= 2
    if settings.solution_share and flat and cells >= 10 * SMALL_PILOT then
        check_pilot(settings, make, cells)
    end
end

return reach
