-- Making or loading one maze for a set of files, which are checked before any work is done.
local draw_options = require "mazefolio.draw.options"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local formats = require "mazefolio.draw.formats"
local grid = require "mazefolio.make.grid"
local lazy = require "mazefolio.util.lazy"
local maze_options = require "mazefolio.make.options"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local stages = require "mazefolio.make.stages"

local build = lazy "mazefolio.make.build"
local rule_search = lazy "mazefolio.make.rules.search"
local document = lazy "mazefolio.draw.document"

local write = {}

---@class mazefolio.MazeFiles
---@field [integer] string The files to write.
---@field from? string A saved maze to redraw, in place of making one.
---@field art_folder? string Where the pictures of that maze's items are.
---@field terminal? boolean Also return the maze as text.
---@field format? string Also return what a file with this extension would hold.

local FILES = {
    { key = "from", read = read.path },
    { key = "art_folder", read = read.path },
    { key = "terminal", read = read.boolean },
    { key = "format", read = formats.single },
}

---@param how { from: string, art_folder: string? }
---@param making table
---@return mazefolio.Maze
local function load(how, making)
    for _, key in ipairs(read.keys(making)) do
        if key ~= "apply" and key ~= "start" and key ~= "goal" and key ~= "rule" then
            local message = "%s does not go with %s, which redraws the saved maze"
            errors.usage(message, errors.name(key), errors.name "from")
        end
    end
    local maze = document.load(how.from, { art_folder = how.art_folder })
    local changes = options.check(making, maze_options.maze)
    if changes.start or changes.goal then
        maze:set_ends(changes.start, changes.goal)
    end
    for _, step in ipairs(changes.apply or {}) do
        maze = stages.transformed(maze, step)
    end
    return changes.rule and rule_search.ruled(maze, changes.rule) or maze
end

---@param wanted string|mazefolio.MazeFiles
---@param given? table
---@return mazefolio.Maze
---@return string? text
function write.maze(wanted, given)
    local paths, how = options.paths(wanted, FILES)
    local drawing, making = options.take(given, maze_options.drawing, draw_options.export)
    local returned = how.format or how.terminal and formats.find "terminal.txt" or nil
    local outputs = { returned }
    if how.art_folder and not how.from then
        errors.usage(errors.named "{art_folder} is for the items of a saved maze, and needs {from}")
    end
    for _, path in ipairs(paths) do
        outputs[#outputs + 1] = formats.find(path)
        files.check_target(path)
    end
    for _, path in ipairs(paths) do
        files.check_not_input(path, making, drawing)
    end
    if drawing.solver then
        plugins.choose(drawing.solver, "solver")
    end
    if #outputs > 0 and not how.from then
        grid.check_size(options.check(making, maze_options.all()), "that is drawn or exported")
    end
    for _, format in ipairs(outputs) do
        if format.whole_cells then
            grid.keep_cells_whole(making)
        end
    end

    local maze = how.from and load(how, making)
        or build.maze(options.merge(making, maze_options.kept_drawing(drawing)))
    local text = returned and returned.render(maze, draw_options.of(maze, drawing), drawing)
    files.together(function()
        for _, path in ipairs(paths) do
            formats.write(maze, path, drawing)
        end
    end)
    formats.note_unshown(outputs, maze, drawing)
    if not (how.from or making.seed) then
        errors.note("seed %s", maze.recipe.seed)
    end
    return maze, text
end

return write
