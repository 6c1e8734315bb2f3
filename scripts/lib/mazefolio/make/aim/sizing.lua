-- Finding a maze of a level when its size is ours to choose.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local merge = require("mazefolio.util.options").merge
local search = require "mazefolio.make.aim.search"
local size = require "mazefolio.make.aim.size"
local target = require "mazefolio.make.aim.target"

local sizing = {}

-- Corridor widths in micrometres: what a pencil needs, and the least that is chosen at all.
local PENCIL = size.PENCIL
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
---@param options table
---@param corridor integer
local function report_crowding(options, corridor)
    if corridor >= PENCIL or options.narrow or told[corridor // 500] then
        return
    end
    told[corridor // 500] = corridor >= NARROWEST
    local report = corridor < NARROWEST and errors.fail or errors.note
    local fitting = options.difficulty + 2 * math.log(corridor / PENCIL, 2)
    report(
        "%s %g needs corridors of %.1f mm in a space of %.0f x %.0f mm, where a pencil needs 2.5. "
            .. "Use larger paper or fewer mazes to a page%s",
        errors.name "difficulty",
        math.floor(options.difficulty * 100 + 0.5) / 100,
        corridor // 100 / 10,
        options.fit[1] * 25.4 / 72,
        options.fit[2] * 25.4 / 72,
        fitting >= 1 and (", or stay up to about level %.1f"):format(fitting) or ""
    )
end

---The fewest cells, from so many up, that have room for a crossing, the ends or the outline. If no
---size helps, the fault is raised.
---@param options table
---@param make mazefolio.Make
---@param cells integer
---@return integer cells
---@return mazefolio.Maze sample
local function workable(options, make, cells)
    local more = cells
    repeat
        local _, ok, maze = errors.try(make, size.with(options, more))
        if ok then
            return more, maze
        end
        more = more * 5 // 4
    until more > ROOMY_CELLS
    return cells, make(size.with(options, cells))
end

---The cells to try first: those that suit the level, less as many as tuning can make up for while
---corridors are too narrow for a pencil.
---@param options table
---@param make mazefolio.Make
---@return integer
local function first_cells(options, make)
    local cells = size.cells(options)
    local fewest = cells * 100 // STRETCH
    while true do
        local working, maze = workable(options, make, cells)
        local corridor = size.corridor(maze, options.fit)
        if corridor >= PENCIL or cells <= fewest or working > cells then
            if corridor < NARROWEST then
                report_crowding(options, corridor)
            end
            return working
        end
        local roomy = cells * corridor // PENCIL * corridor // PENCIL
        cells = math.max(fewest, math.min(roomy, cells * 99 // 100))
    end
end

---@class mazefolio.SizeTried
---@field asked string|integer
---@field find mazefolio.Find

---Tries the expected size first, then others in the direction of the miss.
---@param options table
---@param make mazefolio.Make
---@param tried mazefolio.SizeTried[] gains each size that misses
---@return mazefolio.Find?
local function follow_misses(options, make, tried)
    local wanted, cells = target.effort(options.difficulty), first_cells(options, make)
    local brief_finds, sample = {}, nil
    for round = 1, SIZES_TRIED do
        local asked, last = size.with(options, cells), round == SIZES_TRIED
        local made = sample and sample.recipe.size
        local find = not last and brief_finds[made] or search.at(options, make, asked, not last)
        if find.miss == 0 then
            return find
        end
        brief_finds[find.maze.recipe.size] = find
        tried[#tried + 1] = { asked = asked, find = find }

        local percent = math.min(200, math.max(50, 100 * wanted // math.max(1, find.counts.effort)))
        percent = percent < 98 and percent - 5 or percent + 8
        cells = math.min(MOST_CELLS, math.max(9, cells * percent // 100))
        cells, sample = workable(options, make, cells)
    end
    return nil
end

---Searches at length at the few sizes that came nearest, if they came within a level.
---@param options table
---@param make mazefolio.Make
---@param tried mazefolio.SizeTried[]
---@return mazefolio.Find
local function persist(options, make, tried)
    local done, best = {}, nil
    for _ = 1, SIZES_TRIED_AGAIN do
        local nearest
        for _, entry in ipairs(tried) do
            local fresh = not done[entry.find.maze.recipe.size]
            nearest = fresh and not (nearest and nearest.find.miss <= entry.find.miss) and entry
                or nearest
        end
        if not nearest or best and best.miss == 0 then
            break
        elseif target.far_side(options, nearest.find.counts) ~= 0 then
            return best or nearest.find
        end
        done[nearest.find.maze.recipe.size] = true
        local find = search.at(options, make, nearest.asked, false)
        best = best and best.miss <= find.miss and best or find
    end
    return best --[[@as mazefolio.Find]]
end

---The maze that meets `options.difficulty`, or else the nearest at any size that was tried.
---@param options table
---@param make mazefolio.Make
---@return mazefolio.Find
function sizing.search(options, make)
    local tried = {}
    local find = follow_misses(options, make, tried)
    -- A typed mask keeps a cell for each character as long as that meets the level.
    if not find and options.mask and files.extension(options.mask) == "txt" then
        local typed = tried[1].find
        local scaled = { columns = tonumber(typed.maze.recipe.size), cells = typed.counts.cells }
        find = scaled.columns and follow_misses(merge(options, { typed = scaled }), make, tried)
    end
    find = find or persist(options, make, tried)
    if target.is_near(options, find.counts) then
        report_crowding(options, size.corridor(find.maze, options.fit))
    end
    return find
end

return sizing
