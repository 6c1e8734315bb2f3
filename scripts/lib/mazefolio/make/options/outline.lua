-- The options that give a maze its outline.
local read = require "mazefolio.util.read"

local SHAPES = { "rectangle", "circle", "hexagon", "triangle", "diamond", "heart", "star", "ring" }
local named_shape = read.choice(SHAPES)

-- A script may also give a function of a cell's position, a polygon, or a list of polygons.
---@param value any
---@param name string
---@return string|function|number[][][]
local function read_shape(value, name)
    if type(value) == "table" then
        local several = type(value[1]) == "table" and type(value[1][1]) == "table"
        return several and value or { value }
    end
    return type(value) == "function" and value or named_shape(value, name)
end

return {
    {
        key = "shape",
        read = read_shape,
        value = "NAME",
        words = SHAPES,
        help = "the outline: rectangle, circle, hexagon, triangle, diamond, heart, star or ring",
    },
    {
        key = "mask",
        read = read.path,
        value = "FILE",
        help = "the outline from a picture (SVG, PNG, JPEG, WebP, HEIC, ...) or a typed .txt mask",
    },
    { key = "text", read = read.text, value = "WORDS", help = "take the outline from these words" },
    {
        key = "font",
        read = read.text,
        value = "FONT",
        help = 'the font of those words: a family such as "Andika", or a font file',
    },
    {
        key = "islands",
        read = read.choice { "bridge", "largest", "error" },
        value = "RULE",
        help = "what to do with separate pieces: bridge (the default), largest or error",
    },
    {
        key = "invert",
        read = read.boolean,
        flag = true,
        help = "swap the shape and its background",
    },
    {
        key = "fill",
        read = read.true_or_nil,
        flag = true,
        version = 2,
        help = "with a mask that is a line drawing: all that its outline encloses is the shape",
    },
    {
        key = "whole_cells",
        read = read.boolean,
        flag = true,
        help = "keep border cells whole instead of fitting them to the outline",
    },
}
