-- A target that words miss at their usual size. Their route passes through every letter, so an easy
-- level needs fewer cells than suit the strokes, and a small share needs more.
local errors = require "mazefolio.util.errors"
local search = require "mazefolio.make.aim.search"
local sizes = require "mazefolio.make.aim.size"
local target = require "mazefolio.make.aim.target"

local words = {}

-- The sizes that are tried, in percent of the usual one.
local SMALLER, LARGER = { 85, 72, 60, 50, 42 }, { 125, 160, 200 }

---@param settings table
---@param counts table
---@return boolean? too_hard
---@return boolean? too_long
local function excess(settings, counts)
    local ranges = target.of(settings, counts.cells)
    return ranges.effort and counts.effort > ranges.effort.most,
        ranges.length and counts.length > ranges.length.most
end

---Whether a target asks for less than a route through every letter has. The nearest maze is then
---put up with, and a note says so.
---@param settings table
---@param counts table
---@return boolean
function words.excuse(settings, counts)
    local too_hard, too_long = excess(settings, counts)
    if too_hard or too_long then
        local text = "the route passes through every letter, so %s is out of reach; the maze has %s"
        errors.note(text, target.compare(settings, counts))
    end
    return too_hard or too_long or false
end

---If the usual size is too much for the target: the maze that meets it at the nearest other size,
---or else the one that came nearest.
---@param settings table
---@param make mazefolio.Make
---@return mazefolio.Candidate?
function words.resized(settings, make)
    local asked = settings.difficulty and sizes.with(settings, sizes.cells_for(settings))
    local best = search.at(settings, make, asked, true)
    local too_hard, too_long = excess(settings, best.counts)
    if not (too_hard or too_long) then
        return nil
    end
    local usual = math.tointeger(best.maze.recipe.size)
    for _, percent in ipairs(too_hard and SMALLER or LARGER) do
        local size = tostring(math.max(1, usual * percent // 100))
        local _, made, other = errors.try(search.at, settings, make, size, true)
        best = made and other.miss < best.miss and other or best
        if best.miss == 0 then
            return best
        end
    end
    return search.at(settings, make, best.asked, false)
end

return words
