-- Looking for a maze of one size that meets a target: make one, tune it, and reseed on a stall.
--
-- Each attempt depends only on the options, the size and the attempts before it at that size. So a
-- recipe that names the size finds the same maze as the search that chose the size did.
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local native = require "mazefolio.native.aim"
local plugins = require "mazefolio.make.plugins"
local seeds = require "mazefolio.util.seeds"
local target = require "mazefolio.make.aim.target"

local photo = lazy "mazefolio.make.photo"
local polish = lazy "mazefolio.make.aim.polish"
local surfaces = lazy "mazefolio.make.forms.surfaces"

local search = {}

-- Budgets are in cells visited, never in seconds.
local FULL_BUDGET = 300000000
local FULL_BUDGET_A_CELL = 2000
local SHORT_BUDGET = 25000000
local ATTEMPT_STEPS = 20000
local CELL_STEPS = 40

-- An attempt whose walls cannot be tuned, or whose tuning a transform upsets, is a throw of the
-- dice. It counts for a fraction of one that is tuned to the end.
local TUNED_WEIGHT = 16
local FULL_PATIENCE = 36 * TUNED_WEIGHT
local SHORT_PATIENCE = 6 * TUNED_WEIGHT

-- A search that has come within a level goes on for longer, as long as that is quick.
local LAST_PATIENCE = 8 * FULL_PATIENCE
local LAST_BUDGET = 60000000

-- Once this trial is spent, the rest of the budget lowers an effort by less than 5 levels and
-- raises it by less than 1. A search that is farther off than that is given up.
local TRIAL_BUDGET = 30000000
local MOST_FALL, MOST_RISE = 32, 2

---Makes a maze of a size, or of about so many cells. `adjust` may change its passages before its
---transforms, and is given the maze and the photograph that lies over it, if any.
---@alias mazefolio.Make fun(size: string|integer|nil, attempt: integer?, adjust: function?): table

---@class mazefolio.Candidate
---@field maze table
---@field counts table<string, integer> its measures
---@field miss integer 0 if it meets the target
---@field asked? string|integer the size that was asked for

---Whether a maze's generator asks that no wall be swapped.
---@param maze mazefolio.Maze
---@return boolean
function search.has_fixed_walls(maze)
    return plugins.has(maze.stages[1].choice.plugin, "fixed-walls")
end

---A labyrinth has no junction, and any swap would give it one.
---@param maze mazefolio.Maze
---@param counts table<string, integer>
---@return boolean
function search.can_tune(maze, counts)
    return counts.junctions > 0 and not search.has_fixed_walls(maze) and maze:survey().loops == 0
end

---@param settings table
---@param make mazefolio.Make
---@param size string|integer?
---@param briefly boolean give up soon, because another size can be tried
---@return mazefolio.Candidate
function search.at(settings, make, size, briefly)
    local patience = briefly and SHORT_PATIENCE or FULL_PATIENCE
    local budget = SHORT_BUDGET
    local transformed = settings.apply ~= nil and #settings.apply > 0
    local prescribed = settings.picture and "picture" or settings.route and "route"

    -- Each measure that is aimed at, summed over the attempts before and after their transforms.
    local before, after = {}, {}

    -- Attempt 0 starts from the maze that the seed gives with no aim.
    local attempt, spent, steps = -1, 0, 0
    local tuned, pinned_length = false, 0
    local ideal, untransformed, best, polishing

    local function adjust(made, laid)
        local maze = made.native
        if settings.picture and not search.has_fixed_walls(made) then
            native.disguise_route(maze, seeds.stream(settings.seed, "disguise", attempt))
        end
        local counts = native.measure(maze)
        pinned_length = counts.length
        budget = briefly and budget or FULL_BUDGET + FULL_BUDGET_A_CELL * counts.cells
        local aim = target.of(settings, counts.cells) --[[@as table]]
        tuned, ideal, untransformed = search.can_tune(made, counts), nil, nil
        if not tuned or next(aim) == nil and not polishing then
            return
        end
        if transformed then
            -- The aims move by as much as transforms have moved the results so far, the other way.
            for measure, range in pairs(aim) do
                if (after[measure] or 0) > 0 then
                    local thousandths = math.min(before[measure] * 1000 // after[measure], 8000)
                    range.least = range.least * thousandths // 1000
                    range.most = range.most * thousandths // 1000
                end
            end
        elseif not prescribed and spent < FULL_PATIENCE // 2 then
            target.add_floors(aim, counts)
            ideal = aim
        end
        if laid and settings.solution_share then
            steps = steps + photo.tour(made, laid, (aim.length.least + aim.length.most) // 2)
        end
        -- The counts of dead ends and straights may drift by 2% of the cells, then 4%, then 6%.
        local percent = 2 * math.min(3, 1 + spent // (3 * TUNED_WEIGHT))
        aim.slack = math.max(2, counts.cells * percent // 100)
        aim.steps = transformed and 50 * counts.cells + ATTEMPT_STEPS or math.max(0, budget - steps)
        aim.may_overrun, aim.trial = not transformed, TRIAL_BUDGET
        aim.hopeless = aim.effort and not transformed and MOST_FALL * aim.effort.most or 0
        aim.ninths, aim.balance, aim.pace = 0, 0, 0
        local seed = seeds.stream(settings.seed, "tune", attempt)
        local polished = polishing and polish.tune(settings, maze, aim, seed)
        steps = steps + (polished or native.tune(maze, aim, seed))
        untransformed = transformed and native.measure(maze) or nil
    end

    local function is_over()
        local spent_out = spent >= patience or steps >= budget
        if briefly or best.miss == 0 then
            return spent_out
        elseif target.far_side(settings, best.counts) == 0 then
            return spent_out and (spent >= LAST_PATIENCE or steps >= LAST_BUDGET)
        end
        local range, effort = target.of(settings, best.counts.cells).effort, best.counts.effort
        local hopeless = range
            and (effort > MOST_FALL * range.most or MOST_RISE * effort < range.least)
        return spent_out or steps >= TRIAL_BUDGET and best.counts.length > 0 and hopeless
    end

    repeat
        attempt = attempt + 1
        polishing = settings.polish and spent < polish.ATTEMPTS * TUNED_WEIGHT
        local maze = make(size, attempt, adjust)
        local counts = native.measure(maze.native)
        if prescribed and counts.length < pinned_length then
            local text =
                "%s opens a way shorter than the solution that %s sets; leave one of them out"
            errors.fail(text, errors.name "apply", errors.name(prescribed))
        end
        local ranges = target.of(settings, counts.cells)
        local miss = target.miss(ranges, counts)
        local found = { maze = maze, counts = counts, miss = miss, asked = size }
        local wrapped = miss == 0 and not prescribed and maze:grid():info().surface
        local dull = wrapped and surfaces.avoids_seams(maze)
            or miss == 0 and polishing and not polish.is_met(settings, maze.native, counts)
        if miss == 0 and target.miss(ideal or {}, counts) == 0 and not dull then
            return found
        end

        -- A maze that is below the floors, unpolished, or whose answer crosses no seam, is put up
        -- with only when the whole search finds nothing better.
        found.miss = briefly and miss + 1 or miss
        if not best or found.miss < best.miss then
            best = found
        end
        for measure in pairs(untransformed and ranges or {}) do
            before[measure] = (before[measure] or 0) + untransformed[measure]
            after[measure] = (after[measure] or 0) + counts[measure]
        end
        spent = spent + (tuned and not transformed and TUNED_WEIGHT or 1)
        steps = steps + ATTEMPT_STEPS + CELL_STEPS * counts.cells
    until is_over()
    return best --[[@as mazefolio.Candidate]]
end

return search
