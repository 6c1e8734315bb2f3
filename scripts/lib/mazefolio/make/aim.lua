-- Mazes made to order: a level, a solution's length, its decisions, or its very route.
local errors = require "mazefolio.util.errors"
local reach = require "mazefolio.make.aim.reach"
local search = require "mazefolio.make.aim.search"
local sizing = require "mazefolio.make.aim.sizing"
local target = require "mazefolio.make.aim.target"

local aim = {}

---Builds a maze that meets `difficulty`, `solution_share` and `decisions`. A level that is missed
---by a quarter or less is put up with; any other miss is an error that gives the nearest values.
---@param options table
---@param make mazefolio.Make
---@param nearest? boolean take the nearest maze however far off, and leave it to the caller to tell
---@return mazefolio.Maze
function aim.build(options, make, nearest)
    local find
    if
        options.difficulty and not (options.size or options.route or type(options.grid) == "table")
    then
        find = sizing.search(options, make)
    else
        if not nearest then
            reach.check(options, make)
        end
        find = search.at(options, make, options.size, false)
    end
    if find.miss == 0 then
        return find.maze
    end

    local near = target.is_near(options, find.counts)
    if find.counts.length == 0 or not (near or nearest) then
        reach.refuse(options, find.maze)
    elseif not near then
        find.maze.recipe.custom = true -- on its own, the recipe would be refused
    elseif not nearest then
        local asked, reached = target.compare(options, find.counts)
        errors.note("%s was not quite met: the maze is the nearest found, at %s", asked, reached)
    end
    return find.maze
end

---A maze of walls with the route that draws `options.picture` pinned, and its size.
---@param options table
---@return any maze a native maze
---@return string size
function aim.prepare(options)
    return require("mazefolio.make.aim.picture").prepare(options)
end

---Pins `options.route` in a native maze of walls.
---@param maze any
---@param options table
function aim.pin_route(maze, options)
    require("mazefolio.make.aim.route").pin(maze, options)
end

return aim
