-- Mazes made to order: a level, a solution's length, or its decisions.
local lazy = require "mazefolio.util.lazy"
local reach = require "mazefolio.make.aim.reach"
local search = require "mazefolio.make.aim.search"
local size = require "mazefolio.make.aim.size"
local target = require "mazefolio.make.aim.target"

local words = lazy "mazefolio.make.aim.words"

local aim = {}

---Builds a maze that meets `difficulty`, `solution_share` and `decisions`. A level that is missed
---by a quarter or less is put up with; any other miss is an error that gives the nearest values.
---@param settings table with `fit`, and with `sample`, which makes a maze from other options
---@param make mazefolio.Make
---@param nearest? boolean take the nearest maze however far off, and leave it to the caller to tell
---@return mazefolio.Maze
function aim.build(settings, make, nearest)
    local is_sized = settings.size
        or settings.side
        or settings.route
        or type(settings.grid) == "table"
    local found = settings.text and not is_sized and words.resized(settings, make) or nil
    if not found and settings.difficulty and not is_sized then
        found = size.search(settings, make)
    elseif not found then
        if not nearest then
            reach.check(settings, make)
        end
        found = search.at(settings, make, settings.size, false)
    end
    if found.miss == 0 then
        return found.maze
    end

    local near = target.is_near(settings, found.counts)
    if settings.text and not (near or nearest) and words.excuse(settings, found.counts) then
        return found.maze
    elseif found.counts.length == 0 or not (near or nearest) then
        reach.refuse(settings, found.maze)
    elseif not near then
        found.maze.recipe.custom = true -- on its own, the recipe would be refused
    elseif not nearest then
        target.note_near(settings, found.counts)
    end
    return found.maze
end

return aim
