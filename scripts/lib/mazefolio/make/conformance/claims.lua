-- What each promise and trait of a descriptor means for a single run.
local errors = require "mazefolio.util.errors"
local mazes = require "mazefolio.make.conformance.mazes"

---A run, as a claim sees it.
---@class mazefolio.Trial
---@field input any the native maze that the plugin was given
---@field before mazefolio.Study of that maze
---@field after mazefolio.Study of the result; for a solver, the same
---@field result mazefolio.RunResult what the run returned
---@field grid mazefolio.ConformanceGrid

---Each returns what is wrong, or nothing.
---@type table<string, fun(trial: mazefolio.Trial): string?>
local claims = {}

---@param pairs_of_cells integer[][]
---@return table<integer, boolean>
local function set_of(pairs_of_cells)
    local set = {}
    for _, pair in ipairs(pairs_of_cells) do
        set[pair[1] << 32 | pair[2]] = true
    end
    return set
end

---How many passages of one maze the other lacks.
---@param these mazefolio.Study
---@param those mazefolio.Study
---@return integer
local function count_missing(these, those)
    local present, missing = set_of(those.passages), 0
    for _, pair in ipairs(these.passages) do
        missing = missing + (present[pair[1] << 32 | pair[2]] and 0 or 1)
    end
    return missing
end

---Pinned passages are one cell to a generator, which may leave that cell solid.
claims.connected = function(trial)
    local after, pinned = trial.after, set_of(trial.input:edges "pinned")
    if not after.solvable then
        return "no route joins the start and the goal"
    end
    for _, pair in ipairs(after.passages) do
        if not after.distance[pair[1]] and not pinned[pair[1] << 32 | pair[2]] then
            return ("cell %d has a passage but cannot be reached from the start"):format(pair[1])
        end
    end
end

claims.tree = function(trial)
    local loops = trial.after.loops - mazes.study(trial.grid.blank).loops
    if loops > 0 then
        return "the maze has " .. errors.counted(loops, "loop")
    end
    return claims.connected(trial)
end

claims.perfect = function(trial)
    if trial.after.pieces > 1 then
        return ("the maze is in %d pieces"):format(trial.after.pieces)
    end
    return claims.tree(trial)
end

claims.route = function(trial)
    if trial.before.solvable and not trial.result.route then
        return "it found no route, though there is one"
    end
end

claims.shortest = function(trial)
    local route, steps = trial.result.route, trial.before.distance[trial.before.goal]
    if route and #route - 1 > steps then
        return ("its route takes %d steps where %d are enough"):format(#route - 1, steps)
    end
    return claims.route(trial)
end

claims.unicursal = function(trial)
    for cell, links in ipairs(trial.after.links) do
        if #links > 2 then
            return ("cell %d has %d passages"):format(cell, #links)
        end
    end
end

claims.streams = function(trial)
    if trial.grid.plain and trial.result.joined > 0 then
        return ("it needs mz_join to open %d passages"):format(trial.result.joined)
    end
end

claims["only-opens"] = function(trial)
    local closed = count_missing(trial.before, trial.after)
    return closed > 0 and ("it closed %d of the passages"):format(closed) or nil
end

claims["only-closes"] = function(trial)
    local opened = count_missing(trial.after, trial.before)
    return opened > 0 and ("it opened %d of the walls"):format(opened) or nil
end

claims["keeps-route"] = function(trial)
    if trial.before.solvable and not trial.after.solvable then
        return "the maze had a route and now has none"
    end
end

return claims
