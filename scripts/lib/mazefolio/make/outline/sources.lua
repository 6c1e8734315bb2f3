-- Outlines from each of their sources, measured. Each source loads only the libraries it needs.
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local pictures = require "mazefolio.util.pictures"
local system = require "mazefolio.native.system"
local typed = require "mazefolio.make.outline.typed"

local shapes = lazy "mazefolio.native.shapes"
local silhouette = lazy "mazefolio.native.silhouette"

local sources = {}

---@class mazefolio.Outline
---@field native any
---@field name string for messages
---@field shape? string its name, if it has one; it is then drawn about the origin
---@field invert? boolean the shape is what the outline leaves of the bounds
---@field left number
---@field top number
---@field right number
---@field bottom number
---@field width number
---@field height number
---@field area number
---@field length number
---@field radius number
---@field lines? mazefolio.Line[] its letters, if it is words
---@field ample? integer the least size at which their strokes hold a maze

-- The band round an inverted shape, as a share of the shape's mean side.
local FRAME = 0.14

---@param native any
---@param name string
---@return mazefolio.Outline?
local function measured(native, name)
    local outline = native:measure()
    if outline then
        outline.width, outline.height = outline.right - outline.left, outline.bottom - outline.top
        -- The two loops of a figure of eight cancel out.
        outline.area = math.max(outline.area, outline.width * outline.height / 1000)
        outline.native, outline.name = native, name
    end
    return outline
end

---@param polygons number[][][]
---@param name string
---@return mazefolio.Outline
function sources.of_polygons(polygons, name)
    return measured(shapes.outline(polygons), name) or errors.usage("%s encloses nothing", name)
end

---@class mazefolio.Tracing
---@field invert? boolean the background is the shape
---@field fill? boolean all that the shape encloses is shape too

---Traces a picture, and tells where the shape may not be the one that the picture's owner sees.
---@param path string
---@param how mazefolio.Tracing
---@return mazefolio.Outline
local function trace(path, how)
    local invert, fill = errors.name "invert", errors.name "fill"
    local picture <close> = pictures.open(path, { enough = silhouette.TRACED_SIDE })
    local native, report = silhouette.outline(picture, how)
    local missing = "no shape was found in %s: the shape is what differs from the paper, or what "
        .. "is opaque in a picture with transparent parts, and %s swaps it with the background"
    local outline = measured(native, path) or errors.fail(missing, path, invert)

    if report.on_desk then
        errors.note("%s shows a sheet of paper; what lies round the sheet is left out", path)
    end
    if report.surrounds and not how.invert then
        local text = "the shape in %s is its dark background; for what is light, add %s"
        errors.note(text, path, invert)
    elseif report.is_outline then
        local text = "%s is a line drawing, so the maze is in its lines; to fill them, add %s"
        errors.note(text, path, fill)
    elseif report.is_open then
        local text = "%s finds little that the lines of %s enclose; close the gaps in them"
        errors.note(text, fill, path)
    elseif outline.area > 0.98 * (outline.width * outline.height) and not how.invert then
        local text = "the shape in %s is a plain rectangle; remove any card or frame from the art"
        errors.note(text, path)
    end
    return outline
end

-- A book, or a search for a size, asks for one picture again and again.
local last = {}

---@param path string a picture or a typed mask
---@param how mazefolio.Tracing
---@return mazefolio.Outline
function sources.of_file(path, how)
    local mask = typed.read(path, how)
    if mask then
        return sources.of_polygons(typed.polygons(mask), path)
    end
    local facts = { system.facts(path) }
    local key = ("%s %s %s %s"):format(table.concat(facts, " "), how.invert, how.fill, path)
    if key ~= last.key then
        local notes, outline = errors.hold_notes(trace, path, how)
        last = { key = key, notes = notes, outline = outline }
    end
    errors.tell(last.notes)
    return last.outline
end

---How much of each square of a picture or typed mask is shape, once its empty borders are cropped.
---@param path string
---@param columns integer
---@param how? mazefolio.Tracing
---@return integer columns, integer rows, string squares a byte each, from 0 to 255, row by row
function sources.coverage(path, columns, how)
    local outline = sources.of_file(path, how or {})
    local rows = math.max(1, math.floor(columns * (outline.height / outline.width) + 0.5))
    return columns, rows, silhouette.cover(outline.native, columns, rows)
end

---Makes an outline into a hole in a rectangle.
---@param outline mazefolio.Outline
function sources.invert(outline)
    local band = FRAME * math.sqrt(outline.width * outline.height)
    outline.name, outline.shape, outline.invert = "the background of " .. outline.name, nil, true
    outline.left, outline.top = outline.left - band, outline.top - band
    outline.right, outline.bottom = outline.right + band, outline.bottom + band
    outline.width, outline.height = outline.right - outline.left, outline.bottom - outline.top
    outline.area = outline.width * outline.height - outline.area
    outline.length = outline.length + 2 * (outline.width + outline.bottom - outline.top)
end

return sources
