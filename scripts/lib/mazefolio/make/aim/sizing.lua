-- Finding a maze of a level when its size is ours to choose.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local options = require "mazefolio.util.options"
local search = require "mazefolio.make.aim.search"
local size = require "mazefolio.make.aim.size"
local target = require "mazefolio.make.aim.target"

local sizing = {}

-- The least width of corridor that is chosen at all, in micrometres.
local NARROWEST = 1000

-- Tuning can make up for this shortage of cells, in percent, to keep corridors wide.
local STRETCH = 190

local SIZES_TRIED, SIZES_TRIED_AGAIN = 10, 3
local MOST_CELLS = 200000

-- Up to this many cells, a maze that cannot be made may only be too small.
local ROOMY_CELLS = 5000

-- The widths, in half millimetres, that have been spoken of. A loop would repeat them endlessly.
---@type table<integer, boolean>
local told = {}

---Tells of corridors narrower than a pencil needs, and refuses those that are far narrower.
---@param settings table
---@param corridor integer
local function report_crowding(settings, corridor)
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
        settings.fit[1] * 25.4 / 72,
        settings.fit[2] * 25.4 / 72,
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

---The cells to try first: those that suit the level, less as many as tuning can make up for while
---corridors are too narrow for a pencil.
---@param settings table
---@param make mazefolio.Make
---@return integer
local function first_cells(settings, make)
    local cells = size.cells(settings)
    local fewest = cells * 100 // STRETCH
    while true do
        local working, maze = workable(settings, make, cells)
        local corridor = size.corridor(maze, settings.fit)
        if corridor >= size.PENCIL or cells <= fewest or working > cells then
            if corridor < NARROWEST then
                report_crowding(settings, corridor)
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
---@param tried mazefolio.Find[] gains each miss, with the size that was `asked`
---@return mazefolio.Find?
local function follow_misses(settings, make, tried)
    local wanted, cells = target.effort(settings.difficulty), first_cells(settings, make)
    local brief_finds, sample = {}, nil
    for round = 1, SIZES_TRIED do
        local asked, last = size.with(settings, cells), round == SIZES_TRIED
        local made = sample and sample.recipe.size
        local find = not last and brief_finds[made] or search.at(settings, make, asked, not last)
        if find.miss == 0 then
            return find
        end
        brief_finds[find.maze.recipe.size] = find
        tried[#tried + 1] = options.merge(find, { asked = asked })

        local percent = math.min(200, math.max(50, 100 * wanted // math.max(1, find.counts.effort)))
        percent = percent < 98 and percent - 5 or percent + 8
        cells = math.min(MOST_CELLS, math.max(9, cells * percent // 100))
        cells, sample = workable(settings, make, cells)
    end
    return nil
end

---Searches at length at the few sizes that came nearest, if they came within a level.
---@param settings table
---@param make mazefolio.Make
---@param tried mazefolio.Find[]
---@return mazefolio.Find
local function persist(settings, make, tried)
    local done, best = {}, nil
    for _ = 1, SIZES_TRIED_AGAIN do
        local nearest
        for _, find in ipairs(tried) do
            if not done[find.maze.recipe.size] and not (nearest and nearest.miss <= find.miss) then
                nearest = find
            end
        end
        if not nearest or best and best.miss == 0 then
            break
        elseif target.far_side(settings, nearest.counts) ~= 0 then
            return best or nearest
        end
        done[nearest.maze.recipe.size] = true
        local find = search.at(settings, make, nearest.asked, false)
        best = best and best.miss <= find.miss and best or find
    end
    return best --[[@as mazefolio.Find]]
end

---The maze that meets `settings.difficulty`, or else the nearest at any size that was tried.
---@param settings table
---@param make mazefolio.Make
---@return mazefolio.Find
function sizing.search(settings, make)
    local tried = {}
    local find = follow_misses(settings, make, tried)
    -- A typed mask keeps a cell for each character as long as that meets the level.
    if not find and settings.mask and files.extension(settings.mask) == "txt" then
        local typed = tried[1]
        local scaled = { columns = tonumber(typed.maze.recipe.size), cells = typed.counts.cells }
        find = scaled.columns
            and follow_misses(options.merge(settings, { typed = scaled }), make, tried)
    end
    find = find or persist(settings, make, tried)
    if target.is_near(settings, find.counts) then
        report_crowding(settings, size.corridor(find.maze, settings.fit))
    end
    return find
end

return sizing
