-- A target that words miss at their usual size. Their route passes through every letter, so an easy
-- level needs fewer cells than suit the strokes, and a small share needs more.
local errors = require "mazefolio.util.errors"
local search = require "mazefolio.make.aim.search"
local target = require "mazefolio.make.aim.target"

local words = {}

-- The sizes that are tried, in percent of the usual one.
local SMALLER, LARGER = { 85, 72, 60, 50, 42 }, { 125, 160, 200 }

---The maze that meets the target at the nearest other size, or else the one that came nearest.
---@param settings table
---@param make mazefolio.Make
---@param found mazefolio.Candidate At the usual size.
---@return mazefolio.Candidate
function words.resized(settings, make, found)
    local ranges, counts = target.of(settings, found.counts.cells), found.counts
    local too_hard = ranges.effort and counts.effort > ranges.effort.most
    local too_long = ranges.length and counts.length > ranges.length.most
    local usual, best = math.tointeger(found.maze.recipe.size), found
    for _, percent in ipairs(too_hard and SMALLER or too_long and LARGER or {}) do
        local size = tostring(math.max(1, usual * percent // 100))
        local _, made, other = errors.try(search.at, settings, make, size, true)
        if made and other.miss == 0 then
            return other
        end
        best = made and other.miss < best.miss and other or best
    end
    return best == found and found or search.at(settings, make, best.asked, false)
end

return words
