-- The options of `mz.maze`, in the five lists that its help shows.
local drawing = require "mazefolio.model.drawing_options"
local errors = require "mazefolio.util.errors"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

local maze_options = {
    maze = require "mazefolio.make.options.maze",
    form = require "mazefolio.make.options.form",
    outline = require "mazefolio.make.options.outline",
    aim = require "mazefolio.make.options.aim",
    drawing = drawing,
}

---@param _ any
---@param name string
local function refuse_function(_, name)
    errors.usage("a recipe cannot keep %s; give it where the maze is drawn, as to maze:save", name)
end

-- A recipe is plain data, and is written before there are cells for a route to name.
local READERS = { solution = read.boolean, underlay = refuse_function, overlay = refuse_function }
local in_recipe = {}
for index, spec in ipairs(drawing) do
    in_recipe[index] = READERS[spec.key] and { key = spec.key, read = READERS[spec.key] } or spec
end

---@return mazefolio.Spec[] ...
function maze_options.all()
    return maze_options.maze, maze_options.form, maze_options.outline, maze_options.aim, in_recipe
end

---The drawing options that a recipe keeps: all but functions, and those that show the answer.
---@param values table
---@return table
function maze_options.kept_drawing(values)
    local kept = options.check(options.pick(values, drawing), drawing)
    kept.solution, kept.solver, kept.underlay, kept.overlay = nil, nil, nil, nil
    return kept
end

return maze_options
