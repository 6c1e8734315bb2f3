-- What `polish` asks of a maze: a route that ranges over it, offers frequent choices, and is not
-- much easier to find from one end than from the other.
local native = require "mazefolio.native.aim"
local options = require "mazefolio.util.options"

local polish = {}

-- The ninths of the maze that a route enters, and the fewest cells that have room for that.
local NINTHS, ROOMY_CELLS = 6, 60

-- The effort from the easier end, in percent of that from the other.
local BALANCE = 72

-- The cells of the route for each decision.
local PACE = 9

-- A route is to be so many times as long as the maze is wide, or to take a fifth of its cells.
local LENGTH, SYMMETRIC_LENGTH = 6, 4

-- Some textures cannot have that pace and length, so those are given up after one budget and the
-- rest after a second. Each is so many steps a cell, up to a limit.
local CELL_STEPS, MOST_STEPS = 1500, 4000000

---After so many attempts, a maze that only meets its target will do.
polish.ATTEMPTS = 5

---The copies of a symmetric maze's route cover the page, so that route need not.
---@param settings table
---@param cells integer
---@return integer
local function ninths_for(settings, cells)
    return not settings.symmetry and cells >= ROOMY_CELLS and NINTHS or 0
end

---Tunes a maze toward an aim and these qualities together.
---@param settings table
---@param maze any A native one, which is changed.
---@param aim table As `native.tune` takes it.
---@param seed integer
---@return integer steps
function polish.tune(settings, maze, aim, seed)
    local cells = maze:grid():info().cells
    local own = options.merge(aim, { ninths = ninths_for(settings, cells), balance = BALANCE })
    own.steps = math.min(CELL_STEPS * cells, MOST_STEPS)
    local paced = options.merge(own, { pace = PACE })
    if not settings.solution_share then
        local times = settings.symmetry and SYMMETRIC_LENGTH or LENGTH
        local least = math.min(cells // 5, times * math.floor(math.sqrt(cells)))
        paced.length =
            { least = math.max(least, aim.length and aim.length.least or 0), most = cells }
    end
    local steps = settings.decisions and 0 or native.tune(maze, paced, seed)
    return steps + native.tune(maze, own, seed + 1)
end

---Whether a maze has the spread and the balance.
---@param settings table
---@param maze any A native one.
---@param counts table<string, integer>
---@return boolean
function polish.is_met(settings, maze, counts)
    local harder = math.max(counts.effort_from_start, counts.effort_from_goal)
    return counts.effort >= harder * BALANCE // 100
        and native.ninths(maze) >= ninths_for(settings, counts.cells)
end

return polish
