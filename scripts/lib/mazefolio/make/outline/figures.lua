-- Outlines from each of their sources, measured. Each source loads only the libraries it needs.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local named = require "mazefolio.make.outline.named"
local typed = require "mazefolio.make.outline.typed"

local figures = {}

-- The band round an inverted shape, as a share of the shape's mean side.
local FRAME = 0.14

---@param outline any
---@param name string
---@return mazefolio.Figure?
local function measured(outline, name)
    local figure = outline:measure()
    if figure then
        -- The two loops of a figure of eight cancel out.
        local bounds = (figure.right - figure.left) * (figure.bottom - figure.top)
        figure.area = math.max(figure.area, bounds / 1000)
        figure.outline, figure.name = outline, name
    end
    return figure
end

---@param polygons number[][][]
---@param name string
---@return mazefolio.Figure
function figures.of_polygons(polygons, name)
    local outline = require("mazefolio.native.shapes").outline(polygons)
    return measured(outline, name) or errors.usage("%s encloses nothing", name)
end

---@param shape string
---@param aspect number the height of a rectangle over its width
---@return mazefolio.Figure
function figures.of_name(shape, aspect)
    local figure = figures.of_polygons(named.polygons(shape, aspect), "the " .. shape)
    figure.shape = shape
    return figure
end

---@param words string
---@param font? string
---@return mazefolio.Figure
function figures.of_text(words, font)
    -- A shell makes a real line break awkward to type.
    local outline = require("mazefolio.native.lettering").outline(words:gsub("\\n", "\n"), font)
    return measured(outline, "the text " .. errors.show(words))
        or errors.usage("%s has no letters to make a shape of", errors.name "text")
end

---@class mazefolio.Tracing
---@field invert? boolean the background is the shape
---@field fill? boolean all that the shape encloses is shape too

-- The typed mask in a .txt file, or nil for any other.
---@param path string
---@param how mazefolio.Tracing
---@return mazefolio.TypedMask?
function figures.typed_mask(path, how)
    return files.extension(path) == "txt"
            and typed.parse(files.read_text(path, typed.MOST_BYTES), path, how.invert, how.fill)
        or nil
end

---Tells where the shape may not be the one that the picture's owner sees.
---@param figure mazefolio.Figure
---@param how mazefolio.Tracing
---@param report table<string, boolean>
local function note_doubts(figure, how, report)
    local path, invert, fill = figure.name, errors.name "invert", errors.name "fill"
    local bounds = (figure.right - figure.left) * (figure.bottom - figure.top)
    if report.on_desk then
        errors.note("%s shows a sheet of paper; what lies round the sheet is left out", path)
    end
    if report.surrounds and not how.invert then
        errors.note(
            "the shape in %s is its dark background; for what is light, add %s",
            path,
            invert
        )
    elseif report.is_outline then
        errors.note(
            "%s is a line drawing, so the maze is in its lines; to fill them, add %s",
            path,
            fill
        )
    elseif report.is_open then
        errors.note(
            "%s finds little that the lines of %s enclose; close the gaps in them",
            fill,
            path
        )
    elseif figure.area > 0.98 * bounds and not how.invert then
        errors.note(
            "the shape in %s is a plain rectangle; remove any card or frame from the art",
            path
        )
    end
end

---@param path string
---@param how mazefolio.Tracing
---@return mazefolio.Figure
local function trace(path, how)
    local silhouette = require "mazefolio.native.silhouette"
    local picture <close> = require("mazefolio.draw.art").open(path, silhouette.TRACED_SIDE)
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
    local mask = figures.typed_mask(path, how)
    if mask then
        return figures.of_polygons(typed.polygons(mask), path)
    end
    local facts = { require("mazefolio.native.system").facts(path) }
    local key = ("%s %s %s %s"):format(table.concat(facts, " "), how.invert, how.fill, path)
    if key ~= last.key then
        local notes, figure = errors.hold_notes(trace, path, how)
        last = { key = key, notes = notes, figure = figure }
    end
    errors.tell(last.notes)
    return last.figure
end

-- The figure as a hole in a rectangle.
---@param figure mazefolio.Figure
---@return mazefolio.Figure
function figures.inverted(figure)
    local band = FRAME * math.sqrt((figure.right - figure.left) * (figure.bottom - figure.top))
    local left, top = figure.left - band, figure.top - band
    local right, bottom = figure.right + band, figure.bottom + band
    return {
        outline = figure.outline,
        name = "the background of " .. figure.name,
        invert = true,
        left = left,
        top = top,
        right = right,
        bottom = bottom,
        area = (right - left) * (bottom - top) - figure.area,
        length = figure.length + 2 * (right - left + bottom - top),
        radius = figure.radius,
    }
end

return figures
