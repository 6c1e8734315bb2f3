-- Mazes made for show: those that are printed solved, and those that stand in for a book's own.
local build = require "mazefolio.make.build"
local seeds = require "mazefolio.util.seeds"
local tilings = require "mazefolio.make.tilings"

local emblem = {}

---The grid on which to make a small likeness of a maze.
---@param maze mazefolio.Maze
---@return string
function emblem.grid_of(maze)
    local tiling = tilings.named[maze.recipe.grid]
    return tiling and tiling.likeness or "square"
end

---A maze that suits a box, the same whenever the book's title and seed are.
---@param style mazefolio.BookStyle
---@param label string Tells the book's several apart.
---@param box mazefolio.Box
---@param kind { cells: number, grid?: string, shape?: string, notch?: number } The grid is the
---theme's by default.
---@return mazefolio.Maze
function emblem.maze(style, label, box, kind)
    local grid = kind.grid or style.theme.emblem.grid
    local size = tilings.size_for(grid, math.floor(kind.cells), { box[3], box[4] })
    local best, best_score
    -- A short or straight route makes a dull picture and a very long one a muddle.
    for attempt = 1, 6 do
        local seed = seeds.derive(style.recipe.seed or "0", "ornament", style.title, label, attempt)
        local maze = build.maze {
            grid = grid,
            size = size,
            shape = kind.shape,
            notch = kind.notch,
            seed = seed,
        }
        local counts = maze:metrics()
        local score = math.abs(5 * counts.solution_length - 2 * counts.cells) - 4 * counts.turns
        if not best or score < best_score then
            best, best_score = maze, score
        end
    end
    return best
end

return emblem
