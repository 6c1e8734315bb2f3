-- Making or loading one maze for a set of files, which are checked before any work is done.
local draw_options = require "mazefolio.draw.options"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local formats = require "mazefolio.draw.formats"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local specs = require "mazefolio.make.options"
local stages = require "mazefolio.make.stages"
local tiled = require "mazefolio.make.grid"

local build = lazy "mazefolio.make.build"
local document = lazy "mazefolio.draw.document"

local write = {}

---@class mazefolio.MazeFiles
---@field [integer] string The files to write.
---@field from? string A saved maze to redraw, in place of making one.
---@field terminal? boolean Also return the maze as text.

local FILES = { { key = "from", read = read.path }, { key = "terminal", read = read.boolean } }

---@param path string
---@param making table
---@return mazefolio.Maze
local function load(path, making)
    for _, key in ipairs(read.keys(making)) do
        if key ~= "apply" and key ~= "start" and key ~= "goal" then
            errors.usage(
                "%s does not go with %s, which redraws the saved maze",
                errors.name(key),
                errors.name "from"
            )
        end
    end
    local maze, changes = document.load(path), options.check(making, specs.maze)
    if changes.start or changes.goal then
        maze:set_ends(changes.start, changes.goal)
    end
    for _, step in ipairs(changes.apply or {}) do
        maze = stages.transformed(maze, step)
    end
    return maze
end

-- The flags that only some kinds of file show. Any other is shown by pages and kept by JSON.
local PAGES = { "svg", "pdf", "png", "json" }
local SHOWN_BY = {
    duration = { "gif" },
    frame_size = { "gif" },
    replay = { "gif" },
    tile_size = { "tmj" },
    dpi = { "png", "json" },
    tileset = { "png", "pdf", "svg", "tmj", "json" },
    solution = { "svg", "pdf", "png", "gif", "txt", "tmj" },
    solver = { "svg", "pdf", "png", "gif", "txt", "tmj" },
}
for key, extension in pairs {
    wall_color = "gif",
    background = "gif",
    solution_color = "gif",
    style = "txt",
    markers = "txt",
    floor_text = "txt",
} do
    SHOWN_BY[key] = { "svg", "pdf", "png", "json", extension }
end

---@param paths string[]
---@return table<string, boolean> extensions
local function check_outputs(paths)
    local outputs = {}
    for _, path in ipairs(paths) do
        formats.find(path)
        files.check_target(path)
        outputs[files.extension(path)] = true
    end
    return outputs
end

---@param drawing table
---@param outputs table<string, boolean>
local function note_unshown(drawing, outputs)
    for _, key in ipairs(read.keys(drawing)) do
        local shown_by, shown = SHOWN_BY[key] or PAGES, false
        for _, extension in ipairs(shown_by) do
            shown = shown or outputs[extension]
        end
        if not shown then
            local remedy = (errors.command_line and "-o maze." or "maze.") .. shown_by[1]
            errors.note("%s has no effect here; try %s", errors.name(key), remedy)
        end
    end
end

---@param wanted string|mazefolio.MazeFiles
---@param given? table
---@return mazefolio.Maze
---@return string? text
function write.maze(wanted, given)
    local paths, how = options.paths(wanted, FILES)
    local drawing, making = options.take(given, specs.drawing, draw_options.export)
    local outputs = check_outputs(paths)
    outputs.txt = outputs.txt or how.terminal
    for _, path in ipairs(paths) do
        files.check_not_input(path, making, drawing)
    end
    if drawing.solver then
        plugins.choose(drawing.solver, "solver")
    end
    if next(outputs) and not how.from then
        tiled.check_size(options.check(making, specs.all()), "that is drawn or exported")
    end
    if outputs.txt or outputs.tmj then
        tiled.keep_cells_whole(making)
    end

    local maze = how.from and load(how.from, making)
        or build.maze(options.merge(making, specs.kept_drawing(drawing)))
    local text = how.terminal and formats.to_text(maze, drawing) or nil
    files.together(function()
        for _, path in ipairs(paths) do
            formats.save(maze, path, drawing)
        end
    end)
    note_unshown(drawing, outputs)
    if not (how.from or making.seed) then
        errors.note("seed %s", maze.recipe.seed)
    end
    return maze, text
end

return write
