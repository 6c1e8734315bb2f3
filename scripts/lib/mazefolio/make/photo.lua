-- A maze whose walls show a photograph, and whose corridors follow its lines.
local errors = require "mazefolio.util.errors"
local native = require "mazefolio.native.photo"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local size = require "mazefolio.make.photo.size"
local source = require "mazefolio.make.photo.source"
local stages = require "mazefolio.make.stages"
local tilings = require "mazefolio.make.tilings"

local photo = { paper = size.paper }

---@param settings table
local function check_walls(settings)
    local rule = settings.rule and plugins.choose(settings.rule, "rule").plugin
    local _, _, floors, wings = table.unpack(read.dimensions(settings.size or ""))
    if (floors or 1) * (wings or 1) > 1 then
        errors.usage(errors.named "{photo} does not go with floors: give a {size} such as 80")
    elseif (settings.weave or 0) > 0 then
        errors.usage(errors.named "{photo} does not go with {weave}: bridges cannot show its tones")
    elseif rule and plugins.has(rule, "open-board") then
        errors.usage(errors.named "{photo} does not go with %s, which has no walls", rule.name)
    end
end

---Refuses what does not go with a photograph, and fills in what it implies. A picture with nothing
---to show is dropped from the options.
---@param settings table
function photo.settle(settings)
    if not settings.photo then
        errors.usage(errors.named "{contrast} is that of a {photo}, which is not given")
    end
    check_walls(settings)
    local picture, notes = source.read(settings.photo)
    errors.tell(notes)
    if picture.lack then
        errors.note("%s %s, so the maze is a plain one", settings.photo, picture.lack)
        settings.invert = not source.is_negative(settings) and settings.invert or nil
        settings.photo, settings.contrast = nil, nil
    else
        settings.algorithm = settings.algorithm or "grain"
    end
end

---The native grid for a photograph, and the size that gives it again.
---@param settings table
---@param cells? number About how many, where the options give no size.
---@return any grid
---@return string? size
function photo.grid(settings, cells)
    local grid, found = size.grid(settings, cells)
    local tiling = tilings.named[settings.grid]
    return tiling and tiling.random and native.close_narrow_doors(grid) or grid, found
end

---What a grid takes from the photograph that lies over it.
---@class mazefolio.LaidPhoto
---@field tones number[]
---@field grain number[][] As edge data.
---@field packed_grain string The same, for the native module.

---@param settings table
---@param grid any A native one.
---@return mazefolio.LaidPhoto
function photo.lay(settings, grid)
    local left, top, right, bottom = table.unpack(grid:info().bounds)
    local picture <close> = source.over(settings, right - left, bottom - top)
    local grain, packed = picture:grain(grid)
    return { tones = picture:tones(grid), grain = grain, packed_grain = packed }
end

---Carves a maze in place, and gives it its tones. The generator alone sees the picture's lines,
---which would make a saved maze far larger.
---@param maze mazefolio.Maze
---@param generator mazefolio.Choice
---@param attempt? integer
---@param laid mazefolio.LaidPhoto
function photo.generate(maze, generator, attempt, laid)
    maze.tones, maze.data = laid.tones, options.merge({ grain = laid.grain }, maze.data)
    stages.generate(maze, generator, attempt)
    if maze.data.grain == laid.grain then
        maze.data.grain = nil
    end
end

---Leads a maze's route over the whole picture, until it has about so many cells.
---@param maze mazefolio.Maze One whose walls may be moved.
---@param laid mazefolio.LaidPhoto
---@param length integer
---@return integer steps The work done, as tuning counts it.
function photo.tour(maze, laid, length)
    return native.tour(maze.native, laid.packed_grain, length)
end

return photo
