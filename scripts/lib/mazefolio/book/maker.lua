-- Makes one maze of a book, on any thread. It would rather bend than lose the book.
local build = require "mazefolio.make.build"
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

local metrics = lazy "mazefolio.model.metrics"
local sizes = lazy "mazefolio.make.aim.size"
local target = lazy "mazefolio.make.aim.target"

local maker = {}

---@class mazefolio.Task
---@field order table
---@field may_grow? boolean
---@field least_cell? integer A width in micrometres.
---@field fallback? mazefolio.Task It is done in its place, unless its maze is all that was asked.

-- Up to this many cells across, a maze that cannot be made may only be too small.
local ROOMY_SIZE = 250

-- In micrometres: corridors this wide still suit a pencil after one more step of growth.
local ROOMY_CORRIDOR = 3300

---Whether a maze has too few decisions or too large a share, and room for more cells.
---@param order table
---@param maze mazefolio.Maze
---@return boolean
local function wants_more_cells(order, maze)
    if not (order.decisions or order.solution_share) then
        return false
    end
    local counts = metrics.counts(maze)
    local ranges = target.of(order, counts.cells)
    local wanting = order.decisions and counts.decisions < order.decisions
        or ranges.length and counts.length > ranges.length.most
    return wanting and sizes.corridor(maze, order.fit) >= ROOMY_CORRIDOR
end

---A target that is missed gives the nearest maze. A size that the book chose grows until it has
---room for a crossing, the ends, the outline and the target. If none has, its fault is raised.
---@param task mazefolio.Task
---@return mazefolio.Maze
local function roomy(task)
    local order = task.order
    local size = task.may_grow and read.dimensions(order.size)
    while size and size[1] <= ROOMY_SIZE do
        local notes, ok, maze = errors.try(build.nearest, options.merge(order, { size = size }))
        if ok and not wants_more_cells(order, maze) then
            errors.tell(notes)
            return maze
        end
        for index, count in ipairs(size) do
            size[index] = count + count // 4 + 1
        end
    end
    return build.nearest(order)
end

---A maze whose cells are narrower than the task allows is made again with fewer, if it can be.
---@param task mazefolio.Task
---@return mazefolio.Maze
local function wide_enough(task)
    local notes, maze = errors.hold_notes(roomy, task)
    while task.least_cell and maze.recipe.size do
        local width, size = sizes.corridor(maze, task.order.fit), read.dimensions(maze.recipe.size)
        for index = 1, math.min(#size, 2) do
            size[index] = size[index] * width // task.least_cell
        end
        if width >= task.least_cell or math.min(size[1], size[2] or size[1]) < 2 then
            break
        end
        local own, ok, smaller =
            errors.try(build.nearest, options.merge(task.order, { size = size }))
        -- A drawing may have no room at that size, and then gets the nearest at which it has.
        local across = read.dimensions(maze.recipe.size)[1]
        while not ok and task.order.drawing and size[1] + 1 < across do
            size = { size[1] + 1 }
            own, ok, smaller = errors.try(build.nearest, options.merge(task.order, { size = size }))
        end
        if not ok then
            break
        end
        notes, maze = own, smaller
    end
    errors.tell(notes)
    return maze
end

---@param task mazefolio.Task
---@param maze mazefolio.Maze
---@return boolean
local function is_as_asked(task, maze)
    return sizes.corridor(maze, task.order.fit) >= (task.least_cell or 0)
        and target.is_near(task.order, metrics.counts(maze))
end

---@param task mazefolio.Task
---@return mazefolio.Maze
function maker.maze(task)
    if not task.fallback then
        return wide_enough(task)
    end
    local notes, ok, maze = errors.try(wide_enough, task)
    if not (ok and is_as_asked(task, maze)) then
        return wide_enough(task.fallback)
    end
    errors.tell(notes)
    return maze
end

return maker
