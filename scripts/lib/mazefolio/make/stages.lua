-- Running a plugin on a maze, and keeping its recipe true.
local ends = require "mazefolio.model.ends"
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local mazes = require "mazefolio.model.maze"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local seeds = require "mazefolio.util.seeds"

local items = lazy "mazefolio.model.items"

---One run of a plugin, with all that it takes to run it again for an animation.
---@class mazefolio.Stage
---@field choice mazefolio.Choice
---@field seed integer
---@field before any the native maze that it started from
---@field data? table
---@field data_read? table<string, boolean> the names of the data that the plugin asked for

local stages = {}

---Whether a recipe asks for a maze that is tuned or that has a set solution.
---@param recipe table
---@return boolean
function stages.is_aimed(recipe)
    local target = recipe.difficulty or recipe.solution_share or recipe.decisions
    return (target or recipe.polish or recipe.picture) ~= nil
end

---@param maze mazefolio.Maze
---@param choice mazefolio.Choice
---@param ... string|integer the labels of its random stream
---@return mazefolio.Stage
function stages.new(maze, choice, ...)
    local seed = seeds.stream(maze.recipe.seed or 0, ...)
    local data = next(maze.data) and options.merge(maze.data) or nil
    return { choice = choice, seed = seed, before = maze.native, data = data }
end

---@param stage mazefolio.Stage
---@return mazefolio.RunResult
function stages.run(stage)
    return plugins.run(stage.before, stage.choice, { seed = stage.seed, data = stage.data })
end

---Gives a maze the data and the items of a run.
---@param maze mazefolio.Maze
---@param result mazefolio.RunResult
function stages.annotate(maze, result)
    for name in pairs(result.data) do
        read.text(name, "the name of its data")
    end
    -- Mazes that are made from one request share its data.
    maze.data = next(result.data) and options.merge(maze.data, result.data) or maze.data
    for _, put in ipairs(result.items) do
        items.put(maze, put[1], put[2])
    end
end

---Runs a plugin on a maze, and changes that in place.
---@param maze mazefolio.Maze
---@param choice mazefolio.Choice
---@param ... string|integer the labels of its random stream
---@return mazefolio.RunResult
function stages.change(maze, choice, ...)
    local plugin, recipe = choice.plugin, maze.recipe
    mazes.check_changeable(maze, plugin.name)
    recipe.revision = recipe.revision or {}
    local wanted = recipe.revision[plugin.name] or plugin.revision
    if wanted ~= plugin.revision then
        local text = "the recipe was made by revision %d of %s, and revision %d gives another maze"
        errors.fail(text, wanted, plugin.name, plugin.revision)
    end
    recipe.revision[plugin.name] = wanted

    local stage = stages.new(maze, choice, ...)
    local result = stages.run(stage)
    maze.native, stage.data_read = result.maze, result.data_read
    maze.stages[#maze.stages + 1] = stage
    recipe.custom = recipe.custom or plugins.is_unnamed(plugin.name) or nil
    if next(result.data) or result.items[1] then
        errors.within(plugin.name, stages.annotate, maze, result)
    end
    return result
end

---Carves the maze in place.
---@param maze mazefolio.Maze
---@param choice mazefolio.Choice
---@param attempt? integer each gives another maze from the same seed
function stages.generate(maze, choice, attempt)
    local result = stages.change(maze, choice, "generate", attempt or 0)
    local recipe = maze.recipe
    recipe.algorithm = plugins.format(choice)
    local fixed = result.own_ends or recipe.route or recipe.picture
    if not fixed and (choice.plugin.promise == "tree" or ends.need_passages(recipe)) then
        ends.place(maze.native, recipe, true)
    end
end

---Transforms the maze in place.
---@param maze mazefolio.Maze
---@param choice mazefolio.Choice
function stages.transform(maze, choice)
    local recipe = maze.recipe
    recipe.apply = recipe.apply or {}
    stages.change(maze, choice, "apply", #recipe.apply + 1)
    recipe.apply[#recipe.apply + 1] = plugins.format(choice)
    if ends.need_passages(recipe) and not stages.is_aimed(recipe) then
        ends.place(maze.native, recipe, true)
    end
end

---A new maze, carved by a generator. Only pinned passages carry over.
---@param maze mazefolio.Maze
---@param algorithm mazefolio.Step
---@param given? table
---@return mazefolio.Maze
function stages.generated(maze, algorithm, given)
    local choice, copy = plugins.choose(algorithm, "generator", given), maze:copy()
    copy.recipe.custom, copy.recipe.apply, copy.stages = true, {}, {}
    stages.generate(copy, choice)
    return copy
end

---A new maze, changed by a transform, or by a function that is given a copy to change.
---@param maze mazefolio.Maze
---@param transform mazefolio.Step|function
---@param given? table
---@return mazefolio.Maze
function stages.transformed(maze, transform, given)
    local copy = maze:copy()
    if type(transform) == "function" then
        local result = transform(copy, given)
        return mazes.is(result) and result or copy
    end
    stages.transform(copy, plugins.choose(transform, "transform", given))
    -- A recipe with a target would aim at the transformed maze, and so give another.
    if stages.is_aimed(copy.recipe) or next(maze.data) then
        copy.recipe.custom = true
    end
    return copy
end

---The run of a solver on a maze.
---@param maze mazefolio.Maze
---@param solver mazefolio.Step
---@param given? table
---@return mazefolio.Stage
function stages.of_solver(maze, solver, given)
    return stages.new(maze, plugins.choose(solver, "solver", given), "solve")
end

---The cells from the start to the goal, or nil if no route is found. With no solver, the shortest.
---@param maze mazefolio.Maze
---@param solver? mazefolio.Step
---@param given? table
---@return integer[]?
function stages.solve(maze, solver, given)
    if maze.rule and solver ~= nil then
        local text = "%s knows nothing of the rule %s; leave it out, and the rule gives the answer"
        errors.usage(text, errors.name "solver", maze.rule.name)
    elseif maze.rule then
        return options.merge(maze.rule.solution)
    elseif solver == nil then
        return maze.native:route()
    end
    return stages.run(stages.of_solver(maze, solver, given)).route
end

return stages
