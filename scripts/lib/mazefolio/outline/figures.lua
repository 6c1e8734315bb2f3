-- Outlines from each of their sources, measured. Each source loads only the libraries it needs.
local errors = require "mazefolio.errors"
local files = require "mazefolio.files"
local named = require "mazefolio.outline.named"
local typed = require "mazefolio.outline.typed"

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

-- The typed mask in a .txt file, or nil for any other.
---@param path string
---@param invert? boolean
---@return mazefolio.TypedMask?
function figures.typed_mask(path, invert)
    return files.extension(path) == "txt" and typed.parse(files.read_text(path), path, invert)
        or nil
end

---@param path string a picture or a typed mask
---@param invert? boolean
---@return mazefolio.Figure
function figures.of_file(path, invert)
    local mask = figures.typed_mask(path, invert)
    if mask then
        return figures.of_polygons(typed.polygons(mask), path)
    end
    return measured(require("mazefolio.native.silhouette").outline(path, invert), path)
        or errors.fail(
            "no shape was found in %s: the shape is what is dark, or what is opaque in a picture "
                .. "with transparent parts, and %s swaps it with the background",
            path,
            errors.name "invert"
        )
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
