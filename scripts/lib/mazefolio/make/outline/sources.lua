-- Outlines from each of their sources, measured. Each source loads only the libraries it needs.
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local pictures = require "mazefolio.util.pictures"
local system = require "mazefolio.native.system"
local typed = require "mazefolio.make.outline.typed"

local lettering = lazy "mazefolio.native.lettering"
local shapes = lazy "mazefolio.native.shapes"
local silhouette = lazy "mazefolio.native.silhouette"

local figures = {}

---@class mazefolio.Figure
---@field outline any the native outline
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

-- The band round an inverted shape, as a share of the shape's mean side.
local FRAME = 0.14

---@param outline any
---@param name string
---@return mazefolio.Figure?
local function measured(outline, name)
    local figure = outline:measure()
    if figure then
        figure.width, figure.height = figure.right - figure.left, figure.bottom - figure.top
        -- The two loops of a figure of eight cancel out.
        figure.area = math.max(figure.area, figure.width * figure.height / 1000)
        figure.outline, figure.name = outline, name
    end
    return figure
end

---@param polygons number[][][]
---@param name string
---@return mazefolio.Figure
function figures.of_polygons(polygons, name)
    return measured(shapes.outline(polygons), name) or errors.usage("%s encloses nothing", name)
end

---@param words string
---@param font? string
---@return mazefolio.Figure
function figures.of_text(words, font)
    -- A shell makes a real line break awkward to type.
    local outline = lettering.outline(words:gsub("\\n", "\n"), font)
    return measured(outline, "the text " .. errors.show(words))
        or errors.usage("%s has no letters to make a shape of", errors.name "text")
end

---@class mazefolio.Tracing
---@field invert? boolean the background is the shape
---@field fill? boolean all that the shape encloses is shape too

---Tells where the shape may not be the one that the picture's owner sees.
---@param figure mazefolio.Figure
---@param how mazefolio.Tracing
---@param report table<string, boolean>
local function note_doubts(figure, how, report)
    local path, invert, fill = figure.name, errors.name "invert", errors.name "fill"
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
    elseif figure.area > 0.98 * (figure.width * figure.height) and not how.invert then
        local text = "the shape in %s is a plain rectangle; remove any card or frame from the art"
        errors.note(text, path)
    end
end

---@param path string
---@param how mazefolio.Tracing
---@return mazefolio.Figure
local function trace(path, how)
    local picture <close> = pictures.open(path, { enough = silhouette.TRACED_SIDE })
    local outline, report = silhouette.outline(picture, how)
    local figure = measured(outline, path)
        or errors.fail(
            "no shape was found in %s: the shape is what differs from the paper, or what is opaque "
                .. "in a picture with transparent parts, and %s swaps it with the background",
            path,
            errors.name "invert"
        )
    note_doubts(figure, how, report)
    return figure
end

-- A book, or a search for a size, asks for one picture again and again.
local last = {}

---@param path string a picture or a typed mask
---@param how mazefolio.Tracing
---@return mazefolio.Figure
function figures.of_file(path, how)
    local mask = typed.read(path, how)
    if mask then
        return figures.of_polygons(typed.polygons(mask), path)
    end
    local facts = { system.facts(path) }
    local key = ("%s %s %s %s"):format(table.concat(facts, " "), how.invert, how.fill, path)
    if key ~= last.key then
        local notes, figure = errors.hold_notes(trace, path, how)
        last = { key = key, notes = notes, figure = figure }
    end
    errors.tell(last.notes)
    return last.figure
end

---How much of each square of a picture or typed mask is shape, once its empty borders are cropped.
---@param path string
---@param columns integer
---@param how? mazefolio.Tracing
---@return integer columns, integer rows, string squares a byte each, from 0 to 255, row by row
function figures.coverage(path, columns, how)
    local figure = figures.of_file(path, how or {})
    local rows = math.max(1, math.floor(columns * (figure.height / figure.width) + 0.5))
    return columns, rows, silhouette.cover(figure.outline, columns, rows)
end

---Makes a figure into a hole in a rectangle.
---@param figure mazefolio.Figure
function figures.invert(figure)
    local band = FRAME * math.sqrt(figure.width * figure.height)
    figure.name, figure.shape, figure.invert = "the background of " .. figure.name, nil, true
    figure.left, figure.top = figure.left - band, figure.top - band
    figure.right, figure.bottom = figure.right + band, figure.bottom + band
    figure.width, figure.height = figure.right - figure.left, figure.bottom - figure.top
    figure.area = figure.width * figure.height - figure.area
    figure.length = figure.length + 2 * (figure.width + figure.bottom - figure.top)
end

return figures
