-- The options of drawing and saving a maze: those that its recipe keeps, and those of some formats.
local drawing = require "mazefolio.model.drawing_options"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

---@class mazefolio.ExportOptions
---@field duration? number How many seconds a .gif plays before its last frame holds
---@field frame_size? integer The longer side of a .gif, in pixels
---@field replay? "all"|"last" Whether a .gif shows every step of the work, or only the last
---@field tile_size? integer The side of one tile of a .tmj map, in pixels

local export = {
    {
        key = "duration",
        read = read.number(0.1, 120),
        default = 6,
        value = "SECONDS",
        help = "how long a .gif plays before its last frame holds",
    },
    {
        key = "frame_size",
        read = read.integer(32, 4096),
        value = "PIXELS",
        help = "the longer side of a .gif (default: about 500, more for large mazes)",
    },
    {
        key = "replay",
        read = read.choice { "all", "last" },
        default = "all",
        value = "WHAT",
        help = "all: a .gif shows the generator, each transform and the solver; last: the last",
    },
    {
        key = "tile_size",
        read = read.integer(8, 512),
        default = 64,
        value = "PIXELS",
        help = "the side of one tile of a .tmj map",
    },
}

---How to draw a maze: the defaults, then its recipe, then what is given.
---@param maze mazefolio.Maze
---@param given? table
---@return table
local function of(maze, given)
    local own = options.read(options.pick(maze.recipe, drawing), drawing, export)
    return options.merge(own, options.check(given, drawing, export))
end

return { export = export, of = of }
