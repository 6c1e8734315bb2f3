-- The options of `mz.maze`, in the four lists that its help shows.
local drawing = require "mazefolio.model.drawing_options"
local options = require "mazefolio.util.options"

local maze_options = {
    maze = require "mazefolio.make.options.maze",
    outline = require "mazefolio.make.options.outline",
    aim = require "mazefolio.make.options.aim",
    drawing = drawing,
}

---@return mazefolio.Spec[] ...
function maze_options.all()
    return maze_options.maze, maze_options.outline, maze_options.aim, drawing
end

---The drawing options that a recipe keeps: all but those that show the answer.
---@param values table
---@return table
function maze_options.kept_drawing(values)
    local kept = options.check(options.pick(values, drawing), drawing)
    kept.solution, kept.solver = nil, nil
    return kept
end

return maze_options
