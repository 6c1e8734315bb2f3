-- Choosing a maze's size: the cells that its level needs, and corridors wide enough for a pencil.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local forms = require "mazefolio.make.forms"
local lazy = require "mazefolio.util.lazy"
local native = require "mazefolio.native.aim"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local search = require "mazefolio.make.aim.search"
local target = require "mazefolio.make.aim.target"
local tilings = require "mazefolio.make.tilings"

local picture = lazy "mazefolio.make.aim.picture"

local size = {
    ---The width of corridor that a pencil needs, in micrometres.
    PENCIL = 2500,
}

-- A smaller maze is no puzzle even for a four-year-old.
local FEWEST_CELLS = 20
local AMPLE_IN_DRAWING = 170

-- Tuning easily adds a tenth to the effort, which allows wider corridors.
local TUNING_PERCENT = 110

-- The least width of corridor that is chosen at all, in micrometres.
local NARROWEST = 1000

-- Tuning can make up for this shortage of cells, in percent, to keep corridors wide.
local STRETCH = 190

local SIZES_TRIED, SIZES_TRIED_AGAIN = 10, 3
local MOST_CELLS = 200000

-- Up to this many cells, a maze that cannot be made may only be too small.
local ROOMY_CELLS = 5000

-- Roughly the effort a cell of any maze.
local USUAL_RATE = 2 * native.STEP_COST

---@type table<string, integer>
local rates = {}

---The mean effort a cell of this kind of maze. The samples have seeds of their own, so that every
---maze of one level and kind has one size.
---@param settings table
---@param effort integer that the whole maze is to have
---@return integer
local function effort_per_cell(settings, effort)
    -- Small mazes take less effort a cell, so samples are of about the size that will be needed.
    local roughly = effort // USUAL_RATE
    local sample = roughly < 100 and { cells = 64, count = 12 }
        or roughly < 1000 and { cells = 256, count = 8 }
        or { cells = 900, count = 6 }
    -- Voronoi cells are slow to make, so their likeness is measured.
    local grid, apply = tilings.find(settings.grid).likeness, settings.apply or {}
    local kind = { sample.cells, grid, settings.algorithm or "", settings.weave or 0 }
    local key = table.concat(kind, " ") .. " " .. table.concat(apply, " ")
    if not rates[key] then
        local sum, cells = 0, 0
        for seed = 1, sample.count do
            local maze = settings.sample {
                grid = grid,
                size = tilings.size_for(grid, sample.cells),
                algorithm = settings.algorithm,
                weave = settings.weave,
                apply = apply,
                seed = seed,
            }
            sum = sum + native.measure(maze.native).effort
            cells = cells + maze.native:grid():info().floor_cells
        end
        rates[key] = math.max(sum // cells, native.STEP_COST // 10)
    end
    return rates[key]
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
    elseif forms.outline_of(settings) or settings.photo then
        return cells
    end
    return tilings.size_for(forms.tiling(settings), cells, settings.fit)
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
        return math.floor(points * (1000 * read.MM_PER_INCH) / 72)
            * width
            // math.floor(length * 1024 + 0.5)
    end
    return math.min(across(fit[1], bounds[3] - bounds[1]), across(fit[2], bounds[4] - bounds[2]))
end

-- The widths, in half millimetres, that have been spoken of. A loop would repeat them endlessly.
---@type table<integer, boolean>
local told = {}

---Tells of corridors narrower than a pencil needs, and refuses those that are far narrower.
---@param settings table
---@param corridor integer
function size.report_crowding(settings, corridor)
    if corridor >= size.PENCIL or settings.narrow or told[corridor // 500] then
        return
    end
    told[corridor // 500] = corridor >= NARROWEST
    local report = corridor < NARROWEST and errors.fail or errors.note
    local fitting = settings.difficulty + 2 * math.log(corridor / size.PENCIL, 2)
    report(
        "%s %g needs corridors of %.1f mm in a space of %.0f x %.0f mm, where a pencil needs %g. "
            .. "Use larger paper or fewer mazes to a page%s",
        errors.name "difficulty",
        math.floor(settings.difficulty * 100 + 0.5) / 100,
        corridor // 100 / 10,
        read.in_mm(settings.fit[1]),
        read.in_mm(settings.fit[2]),
        size.PENCIL / 1000,
        fitting >= 1 and (", or stay up to about level %.1f"):format(fitting) or ""
    )
end

---The fewest cells, from so many up, that have room for a crossing, the ends or the outline. If no
---size helps, the fault is raised.
---@param settings table
---@param make mazefolio.Make
---@param cells integer
---@return integer cells
---@return mazefolio.Maze sample
local function workable(settings, make, cells)
    local more = cells
    repeat
        local _, ok, maze = errors.try(make, size.with(settings, more))
        if ok then
            return more, maze
        end
        more = more * 5 // 4
    until more > ROOMY_CELLS
    return cells, make(size.with(settings, cells))
end

---The way to the middle of a symmetric maze passes through only one of its copies, so it needs
---this many halves of the usual cells.
---@param settings table
---@return integer
local function halves_for(settings)
    local inward = settings.goal == "center"
        or not settings.goal and tilings.find(settings.grid).radial
    return math.max(2, inward and math.tointeger(settings.symmetry) or 2)
end

---A few large cells are lost among the lines of a drawing, so an easy maze in one gets more, and is
---tuned down to its level.
---@param settings table
---@param cells integer
---@return integer
function size.for_drawing(settings, cells)
    return settings.drawing and math.max(cells, math.min(2 * cells, AMPLE_IN_DRAWING)) or cells
end

---The cells that suit `settings.difficulty`.
---@param settings table
---@return integer
function size.cells_for(settings)
    local effort = target.effort(settings.difficulty)
    local rate = settings.picture and USUAL_RATE or effort_per_cell(settings, effort)
    local cells = math.max(FEWEST_CELLS, effort * 100 // (rate * TUNING_PERCENT))
    return cells * halves_for(settings) // 2
end

---The effort that suits so many cells of this kind of maze.
---@param settings table
---@param cells integer
---@return integer
function size.effort_for(settings, cells)
    cells = cells * 2 // halves_for(settings)
    return cells * effort_per_cell(settings, cells * USUAL_RATE) * TUNING_PERCENT // 100
end

---The cells to try first: those that suit the level, less as many as tuning can make up for while
---corridors are too narrow for a pencil.
---@param settings table
---@param make mazefolio.Make
---@return integer
local function first_cells(settings, make)
    local cells = size.for_drawing(settings, size.cells_for(settings))
    local fewest = cells * 100 // STRETCH
    while true do
        local working, maze = workable(settings, make, cells)
        local corridor = size.corridor(maze, settings.fit)
        if corridor >= size.PENCIL or cells <= fewest or working > cells then
            if corridor < NARROWEST then
                size.report_crowding(settings, corridor)
            end
            return working
        end
        local roomy = cells * corridor // size.PENCIL * corridor // size.PENCIL
        cells = math.max(fewest, math.min(roomy, cells * 99 // 100))
    end
end

---Tries the expected size first, then others in the direction of the miss.
---@param settings table
---@param make mazefolio.Make
---@param tried mazefolio.Candidate[] gains each miss
---@return mazefolio.Candidate?
local function follow_misses(settings, make, tried)
    local wanted, cells = target.effort(settings.difficulty), first_cells(settings, make)
    local brief_results, sample = {}, nil
    for round = 1, SIZES_TRIED do
        local asked, last = size.with(settings, cells), round == SIZES_TRIED
        local made = sample and sample.recipe.size
        local found = not last and brief_results[made] or search.at(settings, make, asked, not last)
        if found.miss == 0 then
            return found
        end
        brief_results[found.maze.recipe.size] = found
        tried[#tried + 1] = found

        local percent = 100 * wanted // math.max(1, found.counts.effort)
        percent = math.min(200, math.max(50, percent))
        percent = percent < 98 and percent - 5 or percent + 8
        cells = math.min(MOST_CELLS, math.max(9, cells * percent // 100))
        cells, sample = workable(settings, make, cells)
    end
end

---Searches at length at the few sizes that came nearest, if they came within a level.
---@param settings table
---@param make mazefolio.Make
---@param tried mazefolio.Candidate[]
---@return mazefolio.Candidate
local function persist(settings, make, tried)
    local done, best = {}, nil
    for _ = 1, SIZES_TRIED_AGAIN do
        local nearest
        for _, found in ipairs(tried) do
            local is_done = done[found.maze.recipe.size]
            if not is_done and (not nearest or found.miss < nearest.miss) then
                nearest = found
            end
        end
        if not nearest or best and best.miss == 0 then
            break
        elseif target.far_side(settings, nearest.counts) ~= 0 then
            return best or nearest
        end
        done[nearest.maze.recipe.size] = true
        local found = search.at(settings, make, nearest.asked, false)
        best = best and best.miss <= found.miss and best or found
    end
    return best --[[@as mazefolio.Candidate]]
end

---The maze that meets `settings.difficulty`, or else the nearest at any size that was tried.
---@param settings table
---@param make mazefolio.Make
---@return mazefolio.Candidate
function size.search(settings, make)
    local tried = {}
    local found = follow_misses(settings, make, tried)
    -- A typed mask keeps a cell for each character as long as that meets the level.
    if not found and settings.mask and files.extension(settings.mask) == "txt" then
        local typed = tried[1]
        local scaled = { columns = tonumber(typed.maze.recipe.size), cells = typed.counts.cells }
        found = scaled.columns
            and follow_misses(options.merge(settings, { typed = scaled }), make, tried)
    end
    found = found or persist(settings, make, tried)
    if target.is_near(settings, found.counts) then
        size.report_crowding(settings, size.corridor(found.maze, settings.fit))
    end
    return found
end

return size
