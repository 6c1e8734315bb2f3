-- How many cells a level needs, and how wide their corridors come out in the space to fill.
local lazy = require "mazefolio.util.lazy"
local native = require "mazefolio.native.aim"
local target = require "mazefolio.make.aim.target"
local tilings = require "mazefolio.make.tilings"

local picture = lazy "mazefolio.make.aim.picture"

local size = {
    ---The width of corridor that a pencil needs, in micrometres.
    PENCIL = 2500,
}

-- A smaller maze is no puzzle even for a four-year-old.
local FEWEST_CELLS = 20

-- Tuning easily adds a tenth to the effort, which allows wider corridors.
local TUNING_PERCENT = 110

-- Small mazes take less effort a cell, so samples are of about the size that will be needed.
local SAMPLES = {
    { below = 100, cells = 64, count = 12 },
    { below = 1000, cells = 256, count = 8 },
    { below = math.huge, cells = 900, count = 6 },
}

---@type table<string, integer>
local rates = {}

---The mean effort a cell of this kind of maze. The samples have seeds of their own, so that every
---maze of one level and kind has one size.
---@param settings table
---@param sample { cells: integer, count: integer }
---@return integer
local function effort_per_cell(settings, sample)
    -- Voronoi cells are slow to make, so their likeness is measured.
    local grid, apply = tilings.find(settings.grid).likeness, settings.apply or {}
    local kind = { sample.cells, grid, settings.algorithm or "", settings.weave or 0 }
    local key = table.concat(kind, " ") .. " " .. table.concat(apply, " ")
    if not rates[key] then
        local effort, cells = 0, 0
        for seed = 1, sample.count do
            local maze = settings.sample {
                grid = grid,
                size = tilings.size_for(grid, sample.cells),
                algorithm = settings.algorithm,
                weave = settings.weave,
                apply = apply,
                seed = seed,
            }
            effort = effort + native.measure(maze.native).effort
            cells = cells + maze.native:grid():info().floor_cells
        end
        rates[key] = math.max(effort // cells, native.STEP_COST // 10)
    end
    return rates[key]
end

---How many cells suit `settings.difficulty`.
---@param settings table
---@return integer
function size.cells(settings)
    local effort = target.effort(settings.difficulty)
    local roughly = effort // (2 * native.STEP_COST)
    local rate = 2 * native.STEP_COST
    for _, sample in ipairs(settings.picture and {} or SAMPLES) do
        if roughly < sample.below then
            rate = effort_per_cell(settings, sample)
            break
        end
    end
    return math.max(FEWEST_CELLS, effort * 100 // (rate * TUNING_PERCENT))
end

---The size to ask for: text where the proportions are known, and for an outline the cells. A
---typed mask grows by whole steps, which keep its shape, if `settings.typed` has its own size.
---@param settings table
---@param cells integer
---@return string|integer
function size.with(settings, cells)
    if settings.picture then
        return picture.size_for(settings, cells)
    elseif settings.typed then
        local times = math.floor(math.sqrt(cells / settings.typed.cells) + 0.5)
        return tostring(settings.typed.columns * math.max(1, times))
    elseif settings.shape or settings.mask or settings.text then
        return cells
    end
    return tilings.size_for(settings.grid, cells, settings.fit)
end

---The width of a corridor, in whole micrometres, when a maze fills `fit`.
---@param maze table
---@param fit number[] width and height in points
---@return integer
function size.corridor(maze, fit)
    local info = maze.native:grid():info()
    local bounds = info.bounds
    local width = math.floor(1024 * tilings.find(info.tiling).corridor)
    local function across(points, length)
        -- Sizes, and so seeds, depend on how this rounds; dividing by read.MM rounds otherwise.
        return math.floor(points * 25400 / 72) * width // math.floor(length * 1024 + 0.5)
    end
    return math.min(across(fit[1], bounds[3] - bounds[1]), across(fit[2], bounds[4] - bounds[2]))
end

return size
