-- Voronoi cells that are smaller where a photograph is dark, as far as the paper has room.
local options = require "mazefolio.util.options"
local room = require "mazefolio.make.photo.room"
local seeds = require "mazefolio.util.seeds"
local source = require "mazefolio.make.photo.source"

local tiling = {}

-- On any paper the darkest cells are this wide, where the mean cell is 1.
local LEAST_SPACING = 0.7

---@param voronoi mazefolio.Tiling
---@param settings table With the `fit` that its paper leaves, if it has any.
---@return mazefolio.Tiling
function tiling.of(voronoi, settings)
    local function cut(columns, rows, seed, frame)
        local width, height = table.unpack(frame or { columns, rows })
        local needed = room.needed(settings.fit, width, height)
        local least = math.max(LEAST_SPACING, math.min(1, needed))
        local photo <close> = source.over(settings, width, height)
        return photo:cells(columns, rows, least, seeds.stream(seed, "voronoi"))
    end
    return options.merge(voronoi, { cut = cut })
end

return tiling
