-- Grids in the shape of something: a named shape, a picture, a typed mask, words or a function.
local errors = require "mazefolio.util.errors"
local figures = require "mazefolio.make.outline.figures"
local read = require "mazefolio.util.read"

local outline = {}

-- How much of each square of a picture or typed mask is shape, once its empty borders are cropped.
---@param file string
---@param columns integer
---@param how? mazefolio.Tracing
---@return integer columns, integer rows, string squares a byte each, from 0 to 255, row by row
function outline.coverage(file, columns, how)
    local figure = figures.of_file(file, how or {})
    local aspect = (figure.bottom - figure.top) / (figure.right - figure.left)
    local rows = math.max(1, math.floor(columns * aspect + 0.5))
    return columns,
        rows,
        require("mazefolio.native.silhouette").cover(figure.outline, columns, rows)
end

---@param options table
local function check_sources(options)
    local given = {}
    for _, key in ipairs { "shape", "mask", "text" } do
        given[#given + 1] = options[key] and errors.name(key) or nil
    end
    if #given > 1 then
        errors.usage("%s and %s each give an outline; use one of them", given[1], given[2])
    elseif options.font and not options.text then
        errors.usage(
            "%s is the font of %s, which is not given",
            errors.name "font",
            errors.name "text"
        )
    end
end

-- A flat, connected grid for checked options. With no `size` it has about `cells` cells.
---@param options table
---@return any grid a native grid
---@return string size the size that gives this grid again
function outline.grid(options)
    check_sources(options)
    local cutting = require "mazefolio.make.outline.cutting"
    local size = options.size and read.dimensions(options.size)
    size = size and { size[1], size[2] }
    if options.mask then
        local mask = figures.typed_mask(options.mask, options)
        if mask then
            return cutting.to_typed_mask(options, mask, size)
        end
        return cutting.to_figure(options, figures.of_file(options.mask, options), size)
    elseif type(options.shape) == "string" then
        return cutting.to_name(options, size)
    elseif type(options.shape) == "function" then
        return cutting.to_function(options, size)
    elseif not (options.shape or options.text) then
        return cutting.uncut(options, size)
    end
    local figure = options.text and figures.of_text(options.text, options.font)
        or figures.of_polygons(options.shape, errors.name "shape")
    return cutting.to_figure(options, options.invert and figures.inverted(figure) or figure, size)
end

return outline
