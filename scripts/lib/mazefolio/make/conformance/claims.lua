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

---Those of some passages that are not among others.
---@param passages integer[][]
---@param others integer[][]
---@return integer[][]
local function without(passages, others)
    local excluded, left = {}, {}
    for _, pair in ipairs(others) do
        excluded[pair[1] << 32 | pair[2]] = true
    end
    for _, pair in ipairs(passages) do
        left[#left + 1] = not excluded[pair[1] << 32 | pair[2]] and pair or nil
    end
    return left
end

---Pinned passages are one cell to a generator, which may leave that cell solid.
claims.connected = function(trial)
    if not trial.after.solvable then
        return "no route joins the start and the goal"
    end
    for _, pair in ipairs(without(trial.after.passages, trial.input:edges "pinned")) do
        if not trial.after.distance[pair[1]] then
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
    local closed = #without(trial.before.passages, trial.after.passages)
    return closed > 0 and ("it closed %d of the passages"):format(closed) or nil
end

claims["only-closes"] = function(trial)
    local opened = #without(trial.after.passages, trial.before.passages)
    return opened > 0 and ("it opened %d of the walls"):format(opened) or nil
end

claims["keeps-route"] = function(trial)
    if trial.before.solvable and not trial.after.solvable then
        return "the maze had a route and now has none"
    end
end

return claims
