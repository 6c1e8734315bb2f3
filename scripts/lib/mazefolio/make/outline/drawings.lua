-- A grid that fills a line drawing, whose lines are walls of the maze.
local errors = require "mazefolio.util.errors"
local pictures = require "mazefolio.util.pictures"
local placement = require "mazefolio.make.outline.placement"
local shapes = require "mazefolio.native.shapes"
local silhouette = require "mazefolio.native.silhouette"
local system = require "mazefolio.native.system"
local tilings = require "mazefolio.make.tilings"

local drawings = {}

-- A drawing whose lines enclose less of its bounds has no room at any size.
local LEAST_ENCLOSED = 0.06

-- With no size given, these are the fewest and the most cells across that are tried.
local FEWEST_ACROSS, MOST_ACROSS = 10, 80

-- Up to this share of a drawing's paper is in its details, and goes without saying.
local NOTABLE_LOSS = 0.35

---The paper that a drawing encloses, with the bounds of all its ink.
---@class mazefolio.TracedDrawing: mazefolio.Outline
---@field artwork any
---@field hopeless table<string, { from: integer, why: string }> The searches for room that failed.

---@param name string
---@param file string
---@param colors? string The same subject in colour.
---@param invert? boolean
---@return mazefolio.TracedDrawing
local function trace(name, file, colors, invert)
    local picture <close> = pictures.open(file, { enough = silhouette.TRACED_SIDE })
    local colored <close> = colors and pictures.open(colors, {}) or nil
    local artwork, paper, bounds, on_dark = silhouette.line_art(picture, colored, invert)
    local left, top, right, bottom = table.unpack(bounds)
    if left >= right or top >= bottom then
        local text = "no drawing was found in %s: its lines must differ from the paper; for light "
            .. "lines on a dark ground, add %s"
        errors.fail(text, name, errors.name "invert")
    end
    if on_dark and not invert then
        local text =
            "the ground of %s is taken for part of the drawing; if its lines are light, add %s"
        errors.note(text, name, errors.name "invert")
    end
    local traced, width, height = paper:measure(), right - left, bottom - top
    if not traced or traced.area < LEAST_ENCLOSED * width * height then
        local text = "%s has no room for a maze: its lines enclose %.0f%% of it; close the wide "
            .. "gaps in its outline, or use %s for a maze in the lines themselves"
        local percent = traced and 100 * traced.area / (width * height) or 0
        errors.fail(text, name, percent, errors.name "mask")
    end
    traced.left, traced.top, traced.right, traced.bottom = left, top, right, bottom
    traced.width, traced.height, traced.artwork, traced.name = width, height, artwork, name
    traced.hopeless = {}
    return traced
end

-- A search for a size, and a book, ask for one drawing again and again. So many are kept.
local MOST_KEPT = 100
local kept, kept_count = {}, 0

---@param name string A file, or a picture of the library.
---@param invert? boolean
---@return mazefolio.TracedDrawing
local function find(name, invert)
    local file, picture = pictures.locate(name)
    file = picture and picture.outline or file
    local key = ("%s %s %s"):format(table.concat({ system.facts(file) }, " "), invert, name)
    if not kept[key] then
        if kept_count == MOST_KEPT then
            kept, kept_count = {}, 0
        end
        local notes, ok, traced = errors.try(trace, name, file, picture and picture.color, invert)
        kept[key] = { notes = notes, traced = ok and traced, fault = not ok and traced }
        kept_count = kept_count + 1
    end
    errors.tell(kept[key].notes)
    return kept[key].traced or errors.fail("%s", errors.message(kept[key].fault))
end

---@param settings table
---@param traced mazefolio.TracedDrawing
---@param size integer[]
---@return any? grid Nil if there is too little room.
---@return number lost The share of the enclosed paper that has no cells.
local function cut(settings, traced, size)
    local whole, fitting = placement.lay(settings, traced, size)
    return shapes.fit_drawing(whole, traced.artwork, fitting)
end

---The grid of the least size, from one up, at which the drawing has room.
---@param settings table
---@param traced mazefolio.TracedDrawing
---@param across integer
---@return any grid
---@return integer across
local function cut_with_room(settings, traced, across)
    local kind, first = ("%s %s"):format(settings.grid, settings.seed), across
    local known = traced.hopeless[kind]
    while not known or known.from > first do
        local grid, lost = cut(settings, traced, { across })
        if grid then
            return grid, across
        elseif across >= MOST_ACROSS then
            local text = "%s has no room for a maze: even %d cells across, %.0f%% of what its "
                .. "lines enclose is too narrow for a corridor or lies apart from the rest"
            known = { from = first, why = text:format(traced.name, across, 100 * lost) }
            traced.hopeless[kind] = known
        end
        across = math.min(MOST_ACROSS, across + 1 + across // 12 * (across // 12))
    end
    return errors.fail("%s", known.why), across
end

---@param settings table Checked options with a `drawing`, and about how many `cells` if no size.
---@param size? integer[]
---@return any grid
---@return string size
function drawings.grid(settings, size)
    local traced = find(settings.drawing, settings.invert)
    if not size then
        local usual = placement.size_with(tilings.find(settings.grid), traced, settings.cells)
        local fewest = math.ceil(FEWEST_ACROSS * math.min(1, traced.width / traced.height))
        local grid, across = cut_with_room(settings, traced, math.max(usual, fewest))
        return grid, tostring(across)
    end
    local text = table.concat(size, "x")
    local grid, lost = cut(settings, traced, size)
    if not grid then
        local _, across = cut_with_room(settings, traced, size[1] + 1)
        local format = "%s has too little room for a maze at a size of %s; try %s %d"
        errors.fail(format, traced.name, text, errors.name "size", across)
    elseif lost > NOTABLE_LOSS and not settings.difficulty then
        local format = "%.0f%% of %s is too narrow for a corridor or lies apart, and is only drawn"
        errors.note(format, 100 * lost, traced.name)
    end
    return grid, text
end

---Refuses a drawing that cannot be read, or that encloses too little for a maze of any size.
---@param name string
---@param invert? boolean
function drawings.check(name, invert)
    find(name, invert)
end

return drawings
