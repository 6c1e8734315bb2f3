-- Targets that are out of reach: telling so before a long search, and saying what would help.
local ends = require "mazefolio.model.ends"
local errors = require "mazefolio.util.errors"
local layout = require "mazefolio.make.grid"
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

---@param options table
---@param maze mazefolio.Maze
---@param counts table<string, integer>
---@return string
local function advise(options, maze, counts)
    local ranges = target.of(options, counts.cells)
    local function beyond(measure)
        local range, value = ranges[measure], counts[measure]
        return range and (value < range.least and -1 or value > range.most and 1) or 0
    end

    local advice = { "a value nearer to that" }
    if options.picture or options.route then
        advice[2] = ("no %s"):format(errors.name(options.picture and "picture" or "route"))
    elseif (options.apply or {})[1] or not search.can_tune(maze.native, counts) then
        advice[2] = "a maze with no loops and no transform, whose walls can be tuned"
    elseif beyond "length" < 0 and not maze.recipe.algorithm:find "^backtracker" then
        advice[2] = ("%s backtracker, which has longer corridors"):format(errors.name "algorithm")
    end
    local sized = (options.size or not options.difficulty)
        and not options.picture
        and type(options.grid) ~= "table"
    if sized and (beyond "effort" < 0 or beyond "decisions" < 0 or beyond "length" > 0) then
        table.insert(advice, 1, ("a larger %s"):format(errors.name "size"))
    elseif sized and beyond "effort" > 0 then
        table.insert(advice, 1, ("a smaller %s"):format(errors.name "size"))
    end
    return table.concat(advice, ", or ")
end

---Refuses a target, given the maze that came nearest.
---@param options table
---@param maze mazefolio.Maze
function reach.refuse(options, maze)
    local counts = native.measure(maze.native)
    local asked, reached = target.compare(options, counts)
    if counts.length == 0 then
        errors.fail("%s needs a maze that can be solved, and this one has no route", asked)
    end
    local text = "%s cannot be met on %d cells: the nearest reached is %s. Try %s"
    errors.fail(text, asked, counts.cells, reached, advise(options, maze, counts))
end

---Whether every attempt would have the ends that this maze has.
---@param options table
---@param maze mazefolio.Maze
---@return boolean
local function has_fixed_ends(options, maze)
    local start, goal = maze:ends()
    local first_start, first_goal = maze.stages[1].before:ends()
    return start == first_start
        and goal == first_goal
        and not ends.need_passages(options)
        and maze.stages[1].choice.plugin.promise == "perfect"
end

---No solution is shorter than the way between the ends with all walls gone, and each of its
---decisions needs a cell on it and four beside it.
---@param options table
---@param maze mazefolio.Maze
---@param cells integer
local function check_bounds(options, maze, cells)
    local ranges, text = target.of(options, cells), "%s %g cannot be met on %d cells: %s. Try %s"
    local function refuse(key, why, other_size)
        local advice = "a value nearer to that"
        if type(options.grid) ~= "table" then
            advice = ("a %s %s, or %s"):format(other_size, errors.name "size", advice)
        end
        errors.fail(text, errors.name(key), options[key], cells, why, advice)
    end

    local steps = has_fixed_ends(options, maze) and native.fewest_steps(maze.native) or 0
    local effort = steps * native.STEP_COST
    if ranges.effort and effort * 1000 > ranges.effort.most * target.QUARTER_LEVEL then
        local why = "even with no walls, the way between the ends is level %.2f"
        refuse("difficulty", why:format(native.level_of_effort(effort)), "smaller")
    elseif ranges.length and steps > 2 * ranges.length.most then
        local why = "even with no walls, the way between the ends has a share of %.3f"
        refuse("solution_share", why:format((steps + 1) / cells), "larger")
    elseif ranges.decisions and options.decisions > cells // 5 then
        refuse("decisions", ("there is room for at most %d"):format(cells // 5), "larger")
    end
end

---The greatest share that tuning reaches does not rise with the size, so a small maze can tell.
---@param options table
---@param make mazefolio.Make
---@param cells integer
local function check_pilot(options, make, cells)
    local share =
        { solution_share = options.solution_share, seed = options.seed, apply = options.apply }
    local pilot = size.with(options, cells >= 10 * LARGE_PILOT and LARGE_PILOT or SMALL_PILOT)
    local _, ok, find = errors.try(search.at, share, make, pilot, true)
    local hundredths = ok and 100 * find.counts.length // find.counts.cells
    if ok and hundredths + PILOT_MARGIN < math.floor(100 * options.solution_share) then
        errors.fail(
            "%s %g cannot be met on %d cells: mazes of this kind reach a share of about %.2f. "
                .. "Try %s",
            errors.name "solution_share",
            options.solution_share,
            cells,
            hundredths / 100,
            advise(share, find.maze, find.counts)
        )
    end
end

---Refuses at once a target that a large maze of a given size could never meet.
---@param options table
---@param make mazefolio.Make
function reach.check(options, make)
    if options.picture or options.route or layout.rough_cells(options) < LARGE_MAZE then
        return
    end
    local maze = make(options.size)
    local cells = maze:cell_count()
    check_bounds(options, maze, cells)
    local flat = options.size and #read.dimensions(options.size) <= 2
    if options.solution_share and flat and cells >= 10 * SMALL_PILOT then
        check_pilot(options, make, cells)
    end
end

return reach
