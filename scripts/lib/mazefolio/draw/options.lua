-- The options of drawing and saving a maze: those that its recipe keeps, and those of some formats.
local drawing_options = require "mazefolio.model.drawing_options"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

local orientation = lazy "mazefolio.make.orientation"

---@class mazefolio.ExportOptions
---@field geometry? boolean Whether a .json lists its walls as segments and arcs
---@field duration? number How many seconds a .gif plays before its last frame holds
---@field frame_size? integer The longer side of a .gif, in pixels
---@field replay? "all"|"last" Whether a .gif shows every step of the work, or only the last
---@field tile_size? integer The side of one tile of a .tmj map, in pixels

local option = options.option

local export = {
    option(
        "duration",
        read.number(0.1, 120),
        "SECONDS",
        "how long a .gif plays before its last frame holds",
        6
    ),
    option(
        "frame_size",
        read.integer(32, 4096),
        "PIXELS",
        "the longer side of a .gif (default: about 500, more for large mazes)"
    ),
    option(
        "replay",
        read.choice { "all", "last" },
        "WHAT",
        "all: a .gif shows the generator, each transform and the solver; last: the last",
        "all"
    ),
    option("tile_size", read.integer(8, 512), "PIXELS", "the side of one tile of a .tmj map", 64),
    options.flag("geometry", "list the walls in a .json as segments and arcs, in wall_lines"),
}

---How to draw a maze: the defaults, then its recipe, then what is given.
---@param maze mazefolio.Maze
---@param given? table
---@return table
local function of(maze, given)
    local own = options.read(options.pick(maze.recipe, drawing_options), drawing_options, export)
    local all = options.merge(own, options.check(given, drawing_options, export))
    all.paper = all.paper and orientation.of_maze(maze, all)
    return all
end

return { export = export, of = of }
