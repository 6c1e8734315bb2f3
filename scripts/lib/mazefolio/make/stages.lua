-- Running a generator or a transform on a maze, and keeping its recipe true.
local ends = require "mazefolio.model.ends"
local errors = require "mazefolio.util.errors"
local plugins = require "mazefolio.make.plugins"
local seeds = require "mazefolio.util.seeds"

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
    return (recipe.difficulty or recipe.solution_share or recipe.decisions or recipe.picture) ~= nil
end

---@param maze mazefolio.Maze
---@param choice mazefolio.Choice
---@param ... string|integer the labels of its random stream
---@return mazefolio.Stage
function stages.new(maze, choice, ...)
    local seed = seeds.stream(maze.recipe.seed or 0, ...)
    local data = next(maze.data) and require("mazefolio.util.options").merge(maze.data) or nil
    return { choice = choice, seed = seed, before = maze.native, data = data }
end

---@param stage mazefolio.Stage
---@return mazefolio.RunResult
function stages.run(stage)
    return plugins.run(stage.before, stage.choice, { seed = stage.seed, data = stage.data })
end

---@param maze mazefolio.Maze
---@param choice mazefolio.Choice
---@param ... string|integer
---@return mazefolio.RunResult
local function change(maze, choice, ...)
    local plugin, recipe = choice.plugin, maze.recipe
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
    return result
end

---Carves the maze in place.
---@param maze mazefolio.Maze
---@param choice mazefolio.Choice
---@param attempt? integer each gives another maze from the same seed
function stages.generate(maze, choice, attempt)
    local result = change(maze, choice, "generate", attempt or 0)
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
    change(maze, choice, "apply", #recipe.apply + 1)
    recipe.apply[#recipe.apply + 1] = plugins.format(choice)
    if ends.need_passages(recipe) and not stages.is_aimed(recipe) then
        ends.place(maze.native, recipe, true)
    end
end

return stages
