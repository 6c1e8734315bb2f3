-- The options that give a maze its outline, or a photograph to show.
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

local flag, option = options.flag, options.option

local ISLANDS = { "bridge", "largest", "error" }
local SHAPES =
    { "rectangle", "circle", "hexagon", "triangle", "diamond", "rhombus", "heart", "star", "ring" }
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

local read_factor, read_none = read.number(0.1, 10), read.choice { "none" }

---@param value any
---@param name string
---@return number|"none"
local function read_contrast(value, name)
    local is_factor, factor = pcall(read_factor, value, name)
    if not (is_factor or pcall(read_none, value, name)) then
        read.refuse(value, name, "a number from 0.1 to 10, or none")
    end
    return is_factor and factor or "none"
end
read.words[read_contrast] = { "none" }

local HELP = {
    photo = "the walls show a photograph, and the corridors follow its lines",
    contrast = "with a photo: so many times the automatic contrast, as 1.5; none keeps the file's",
    shape = "rectangle, circle, hexagon, triangle, diamond, rhombus, heart, star or ring",
    mask = "the outline from a picture (SVG, PNG, JPEG, ..., or a name) or a typed .txt mask",
    drawing = "fill a line drawing, clip art or a picture of the library, which stays visible",
    font = "the font of those words: a family or a font file (default: League Spartan)",
    notch = "leave a bay for a picture at each end, this share of the maze's width, as 0.25",
    islands = "what to do with separate pieces: bridge (the default), largest or error",
    fill = "with a mask that is a line drawing: all that its outline encloses is the shape",
}

local shape =
    { key = "shape", read = read_shape, value = "NAME", words = SHAPES, help = HELP.shape }

---@param value any
---@return integer
function shape.version(value)
    return value == "rhombus" and 2 or 1
end

return {
    shape,
    option("mask", read.path, "FILE", HELP.mask),
    options.merge(option("drawing", read.path, "FILE", HELP.drawing), { version = 2 }),
    options.merge(option("photo", read.path, "FILE", HELP.photo), { version = 2 }),
    options.merge(option("contrast", read_contrast, "TIMES", HELP.contrast), { version = 2 }),
    option("text", read.text, "WORDS", "a name or other words in fat letters; \\n starts a line"),
    option("font", read.text, "FONT", HELP.font),
    option("islands", read.choice(ISLANDS), "RULE", HELP.islands),
    flag("invert", "swap the shape and its background; with a photo alone, show its negative"),
    { key = "fill", read = read.true_or_nil, flag = true, version = 2, help = HELP.fill },
    options.merge(option("notch", read.number(0.01, 0.4), "SHARE", HELP.notch), { version = 2 }),
    flag("whole_cells", "keep border cells whole instead of fitting them to the outline"),
}
