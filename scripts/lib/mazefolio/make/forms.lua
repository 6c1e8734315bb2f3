-- The special forms of a grid: which options go together, and the tiling that they ask for.
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local tilings = require "mazefolio.make.tilings"

local notches = lazy "mazefolio.model.notches"
local photo_tiling = lazy "mazefolio.make.photo.tiling"
local rings = lazy "mazefolio.make.forms.rings"
local surfaces = lazy "mazefolio.make.forms.surfaces"
local symmetry = lazy "mazefolio.make.forms.symmetry"

local forms = {}

local RING_KEYS = { "center", "sectors", "spokes", "arc", "sides" }
local OUTLINES = { "shape", "mask", "text", "drawing" }
local TRACED = { "mask", "text", "drawing", "invert" }
local SET_ROUTES = { "picture", "route" }

-- An option, those that it does not go with, and why.
local CLASHES = {
    { "sectors", { "spokes" }, "each sets the cells of the first ring" },
    { "wrap", { "surface" }, "each joins the borders in its own way" },
    { "wrap", OUTLINES, "only the straight borders of a whole grid can be joined" },
    { "wrap", { "side" }, "only the straight borders of a whole grid can be joined" },
    { "surface", OUTLINES, "its faces are whole squares" },
    { "symmetry", { "wrap", "surface" }, "a wrapped maze has no middle to repeat about" },
    { "symmetry", SET_ROUTES, "a set solution would not repeat" },
    { "polish", SET_ROUTES, "a set solution cannot be moved" },
    { "picture", { "wrap", "surface" }, "a picture cannot be drawn across seams" },
    { "side", { "size", "picture" }, "each sets how large the maze is" },
    { "side", TRACED, "it measures a hexagon, a triangle or a rhombus" },
    { "arc", TRACED, "a fan is an outline of its own" },
    { "sides", TRACED, "the outermost ring is the outline" },
    { "drawing", { "symmetry" }, "its lines would not repeat" },
    { "drawing", { "whole_cells", "tileset" }, "its lines cut through the cells" },
    { "drawing", { "fill", "islands" }, "the maze fills the largest part that its lines enclose" },
    { "drawing", { "picture" }, "each would show a picture of its own" },
    { "photo", { "drawing", "picture" }, "each would show a picture of its own" },
    { "photo", { "wrap", "surface" }, "a photograph cannot be shown across seams" },
    { "photo", { "symmetry" }, "its lines would not repeat" },
    { "photo", { "tileset" }, "tiles cannot show its tones" },
    { "photo", { "notch" }, "the notches would be cut out of the photograph" },
    { "notch", OUTLINES, "it is cut from a whole rectangle" },
    { "notch", { "side", "picture", "route", "wrap", "surface" }, "each needs all of its cells" },
    { "notch", { "symmetry" }, "the notches would not repeat" },
}

---@param settings table
---@param keys string[]
---@return string? key the first that is given
local function first_given(settings, keys)
    for _, key in ipairs(keys) do
        if settings[key] then
            return key
        end
    end
end

---The option that gives a maze its outline, if any does.
---@param settings table
---@return string?
function forms.outline_of(settings)
    return first_given(settings, OUTLINES)
end

---Whether a file or words decide how tall a maze is for its width.
---@param settings table
---@return boolean
function forms.has_own_proportions(settings)
    return first_given(settings, { "mask", "text", "drawing", "picture", "photo" }) ~= nil
end

---The options that only some tilings take and this one does not, each with a tiling that does.
---@param grid string
---@return table<string, string>
local function foreign_to(grid)
    local tiling, foreign = tilings.find(grid), {}
    for _, key in ipairs(tiling.radial and {} or RING_KEYS) do
        foreign[key] = "polar"
    end
    foreign.side = not tiling.staggered and "hex" or nil
    foreign.surface = grid ~= "square" and "square" or nil
    return foreign
end

---@param settings table
local function check_grid(settings)
    local made, name = type(settings.grid) == "table", errors.name
    local own = made
        and (
            first_given(settings, RING_KEYS) or first_given(settings, { "side", "wrap", "surface" })
        )
    if own then
        errors.usage("%s does not go with a grid that is already made", name(own))
    end
    local foreign = made and {} or foreign_to(settings.grid)
    local key = first_given(settings, read.keys(foreign))
    if key then
        local text = "%s is for the %s grid, not the %s one"
        local like = key == "sides" and not foreign.side and "side"
            or key == "side" and not foreign.sides and "sides"
        text = text .. (like and ("; did you mean %s?"):format(name(like)) or "")
        errors.usage(text, name(key), foreign[key], settings.grid)
    end
end

---The grid for options that name none.
---@param settings table
---@return string
function forms.usual_grid(settings)
    local order = settings.symmetry
    if first_given(settings, RING_KEYS) then
        return "polar"
    elseif settings.side or order == 3 or order == 6 then
        return "hex"
    elseif settings.photo then
        return "voronoi"
    end
    return math.type(order) and order > 4 and "polar" or "square"
end

---Refuses options that have no meaning together, and fills in those that the others imply.
---@param settings table with its `grid`
function forms.settle(settings)
    for _, clash in ipairs(CLASHES) do
        local other = settings[clash[1]] and first_given(settings, clash[2])
        if other then
            local text = "%s does not go with %s: %s"
            errors.usage(text, errors.name(clash[1]), errors.name(other), clash[3])
        end
    end
    check_grid(settings)
    local _, _, floors, wings = table.unpack(read.dimensions(settings.size or ""))
    local has_floors = (floors or 1) * (wings or 1) > 1
    if settings.stairs and not has_floors then
        errors.usage(errors.named "{stairs} needs floors: give a {size} such as 10x10x3")
    elseif settings.surface and has_floors then
        errors.usage(errors.named "{surface} does not go with floors: a solid has only one outside")
    elseif settings.notch and (has_floors or not notches.GRIDS[settings.grid]) then
        errors.usage(
            errors.named "{notch} needs the {grid} square, hex, hex-flat or voronoi, and no floors"
        )
    elseif settings.symmetry and has_floors then
        local why = "the copies could meet only at stairs straight through the middle"
        errors.usage("%s does not go with floors: %s", errors.name "symmetry", why)
    end
    settings.shape = settings.shape or settings.side and "hexagon" or nil
    if settings.arc or settings.sides then
        rings.settle(settings)
    end
    if settings.symmetry and type(settings.grid) == "string" then
        symmetry.settle(settings)
    end
end

---The tiling that some options name, in the form that they give it.
---@param settings table
---@return mazefolio.Tiling
function forms.tiling(settings)
    local tiling = tilings.find(settings.grid or forms.usual_grid(settings))
    if settings.wrap or settings.surface then
        return surfaces.tiling(tiling, settings)
    elseif tiling.radial and (settings.symmetry or first_given(settings, RING_KEYS)) then
        return rings.tiling(tiling, settings)
    elseif settings.symmetry then
        return symmetry.tiling(tiling, settings)
    elseif settings.photo and tiling.random then
        return photo_tiling.of(tiling, settings)
    end
    return tiling
end

---The options of a puzzle in a series on several grids, less those that are for the others.
---@param order table
---@param grids (string|mazefolio.Grid)[]
---@return table
function forms.for_own_grid(order, grids)
    local own = options.merge(order)
    for _, other in ipairs(type(order.grid) == "string" and grids or {}) do
        if type(other) == "string" then
            for key in pairs(foreign_to(order.grid)) do
                own[key] = foreign_to(other)[key] and own[key] or nil
            end
        end
    end
    return own
end

return forms
