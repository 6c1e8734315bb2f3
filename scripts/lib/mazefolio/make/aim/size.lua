-- How many cells a level needs, and how wide their corridors come out in the space to fill.
local layout = require "mazefolio.make.grid"
local native = require "mazefolio.native.aim"
local target = require "mazefolio.make.aim.target"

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
---@param options table
---@param sample { cells: integer, count: integer }
---@return integer
local function effort_per_cell(options, sample)
    -- Voronoi cells are slow to make, and measure much as hexagons do.
    local grid = options.grid == "voronoi" and "hex" or options.grid
    local apply = options.apply or {}
    local key = table.concat({
        sample.cells,
        grid,
        options.algorithm or "",
        options.weave or 0,
        table.unpack(apply),
    }, " ")
    if not rates[key] then
        local effort, cells = 0, 0
        for seed = 1, sample.count do
            local maze = require("mazefolio.make.build").maze {
                grid = grid,
                size = layout.size_for(grid, sample.cells),
                algorithm = options.algorithm,
                weave = options.weave,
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

---How many cells suit `options.difficulty`.
---@param options table
---@return integer
function size.cells(options)
    local effort = target.effort(options.difficulty)
    local roughly = effort // (2 * native.STEP_COST)
    local rate = 2 * native.STEP_COST
    for _, sample in ipairs(options.picture and {} or SAMPLES) do
        if roughly < sample.below then
            rate = effort_per_cell(options, sample)
            break
        end
    end
    return math.max(FEWEST_CELLS, effort * 100 // (rate * TUNING_PERCENT))
end

---The size to ask for: text where the proportions are known, and for an outline the cells. A
---typed mask grows by whole steps, which keep its shape, if `options.typed` has its own size.
---@param options table
---@param cells integer
---@return string|integer
function size.with(options, cells)
    if options.picture then
        return require("mazefolio.make.aim.picture").size_for(options, cells)
    elseif options.typed then
        local times = math.floor(math.sqrt(cells / options.typed.cells) + 0.5)
        return tostring(options.typed.columns * math.max(1, times))
    elseif options.shape or options.mask or options.text then
        return cells
    end
    return layout.size_for(options.grid, cells, options.fit)
end

---The width of a corridor, in whole micrometres, when a maze fills `fit`.
---@param maze table
---@param fit number[] width and height in points
---@return integer
function size.corridor(maze, fit)
    local info = maze.native:grid():info()
    local bounds = info.bounds

    -- A row of triangles is half as wide again as its cells are apart.
    local width = info.tiling == "triangle" and 1536 or 1024
    local function across(points, length)
        return math.floor(points * 25400 / 72) * width // math.floor(length * 1024 + 0.5)
    end
    return math.min(across(fit[1], bounds[3] - bounds[1]), across(fit[2], bounds[4] - bounds[2]))
end

return size
