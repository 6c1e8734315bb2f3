-- The options that say how a maze is drawn. None of them changes the maze.
local errors = require "mazefolio.util.errors"
local native = require "mazefolio.native.drawing"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local set = require "mazefolio.util.set"

---@alias mazefolio.Marker "arrows"|"dots"|"words"|"none"

---@alias mazefolio.StyleName
---| "lines"|"corridors"|"rounded"|"blocks"|"centerline"|"organic"|"halftone"
---| string

---Lengths are points, or text with a unit such as "4mm". Colours are names or "#rrggbb".
---@class mazefolio.DrawingOptions
---@field style? mazefolio.StyleName "lines" unless given, or "corridors" for a weave
---and "halftone" for a photograph.
---@field wall_weight? number|string The width of a wall's line; by default it follows the cells.
---@field round_walls? boolean Walls have round ends and corners on a square grid too.
---@field wall_color? string The colour of walls.
---@field background? string The colour of the paper, or "none" to leave it transparent.
---@field rotate? number Degrees clockwise to turn the maze. Words and pictures stay upright.
---@field solid_color? string The colour of cells with no passage; that of the walls unless given.
---@field tints? boolean Show the colours of the maze's `drawing`.
---@field heat_map? boolean Colour each cell by its distance from the start.
---@field heat_colors? string[]|string The heat map's colours, from near to far.
---@field solution? boolean|integer[] Draw the answer, or the route through these cells.
---@field solver? string The solver that finds the answer.
---@field solution_style? "line"|"shade" A line along the route, or its cells shaded.
---@field solution_color? string The colour of the answer.
---@field solution_weight? number|string The width of the answer's line.
---@field markers? mazefolio.Marker|mazefolio.Marker[]|string As "arrows,words".
---@field marker_color? string The colour of markers and labels; that of the walls unless given.
---@field marker_size? number|string The length of an arrow; words and art follow it.
---@field start_text? string The word at the start.
---@field goal_text? string The word at the goal.
---@field start_art? string A picture for the start: a file, or a name of the library.
---@field goal_art? string The same for the goal.
---@field art_size? number|string The longer side of those pictures, whatever `marker_size` is.
---@field floor_text? string The label of a floor, with {n} for its number; "" for none.
---@field instruction? string The words above the maze, in place of its rule's; "" for none.
---@field instruction_size? number|string Of those words, which then keep to the top of the box.
---@field label_font? string The font of words and floor labels.
---@field tileset? string "city", "dungeon", or a folder of tiles.
---@field paper? string|number[] The page, as "a4" or "6x9in"; the page fits the maze unless given.
---@field margin? number|string The blank space around the maze.
---@field cell_size? number|string The distance between neighbouring cells.
---@field dpi? number Pixels to the inch in a PNG.
---@field wall_thickness? number|string Draw walls as closed outlines this thick, for cutting.
---@field kerf? number|string The width that the cutter burns away.
---@field underlay? fun(page: mazefolio.Page, view: mazefolio.View) Draws beneath the maze.
---@field overlay? fun(page: mazefolio.Page, view: mazefolio.View) Draws over it.

---@param value any
---@param name string
---@return number
local function size(value, name)
    local length = read.length(value, name)
    if length <= 0 then
        errors.usage("%s must be more than 0, such as 2mm", name)
    end
    return length
end

---@param value any
---@param name string
---@return number
local function read_type(value, name)
    local length = read.length(value, name)
    return length >= 4 and length <= 200 and length
        or read.refuse(value, name, "a size from 4pt to 200pt")
end

---@param value any
---@param name string
---@return boolean|integer[]
local function read_solution(value, name)
    if type(value) ~= "table" then
        return read.boolean(value, name)
    elseif type(value[1]) ~= "number" then
        errors.usage("%s must be true, or a list of cells such as maze:solve() gives", name)
    end
    return read.list(read.integer(1, 400000000))(value, name)
end

local option, flag = options.option, options.flag

---Marks a spec with the values that version 1 of the JSON format does not know.
---@param spec mazefolio.Spec
---@param new table<string, boolean>
---@return mazefolio.Spec
local function new_if(spec, new)
    return options.merge(spec, {
        version = function(value)
            return new[value] and 2 or 1
        end,
    })
end

---Marks a spec that version 1 of the JSON format does not know.
---@param spec mazefolio.Spec
---@return mazefolio.Spec
local function new(spec)
    return options.merge(spec, { version = 2 })
end

local NEW_STYLES = set { "centerline", "organic", "halftone" }

local styles, remarked = {}, {}
for index, style in ipairs(native.styles) do
    styles[index] = style.name
    remarked[index] = style.name .. (style.remark and (" (%s)"):format(style.remark) or "")
end
local style_help = table.concat(remarked, ", ", 1, #styles - 1) .. " or " .. remarked[#styles]
local markers = read.list(read.choice { "arrows", "dots", "words", "none" })

return {
    new_if(option("style", read.choice(styles), "NAME", style_help), NEW_STYLES),
    option("wall_weight", size, "LENGTH", "width of a wall's line (default: follows the cells)"),
    new(flag("round_walls", "give walls round ends and corners on a square grid too")),
    option("wall_color", read.color, "COLOR", "colour of the walls", "#000000"),
    new_if(
        option("background", read.background, "COLOR", "colour of the paper, or none", "#ffffff"),
        set { "none" }
    ),
    new(option("rotate", read.number(-1e6, 1e6), "DEGREES", "turn the maze clockwise")),
    option("solid_color", read.color, "COLOR", "colour of cells with no passage"),
    new {
        key = "tints",
        read = read.boolean,
        value = "yes|no",
        words = { "yes", "no" },
        help = "show the colours of the drawing that is filled",
    },
    flag("heat_map", "colour each cell by its distance from the start"),
    option("heat_colors", read.list(read.color), "COLORS", "the heat map's colours, near to far"),
    options.merge(
        flag("solution", "draw the answer, moving nothing else"),
        { read = read_solution }
    ),
    option("solver", read.text, "NAME", "the solver that finds the answer"),
    option("solution_style", read.choice { "line", "shade" }, "NAME", "line or shade"),
    option("solution_color", read.color, "COLOR", "colour of the answer"),
    option("solution_weight", size, "LENGTH", "width of the answer's line"),
    option("markers", markers, "NAMES", "arrows (default), dots, words, none, or arrows,words"),
    option("marker_color", read.color, "COLOR", "colour of markers and labels"),
    option("marker_size", size, "LENGTH", "length of an arrow; words and art follow it"),
    option("start_text", read.text, "WORDS", "the word at the start"),
    option("goal_text", read.text, "WORDS", "the word at the goal"),
    option(
        "start_art",
        read.path,
        "ART",
        "a picture for the start: a file, or a name such as rabbit"
    ),
    option("goal_art", read.path, "ART", "the same for the goal; see mazefolio pictures"),
    new(option("art_size", size, "LENGTH", "longer side of those pictures, as 38mm")),
    option("floor_text", read.text, "WORDS", "label of a floor, with {n} for its number"),
    new(option("instruction", read.text, "TEXT", "words above the maze, in place of its rule's")),
    new(option("instruction_size", read_type, "LENGTH", "size of those words (default: to 12pt)")),
    option("label_font", read.text, "FONT", "font of words and floor labels"),
    {
        key = "tileset",
        read = read.path,
        value = "NAME",
        words = { "city", "dungeon" },
        help = "draw a map: city, dungeon, or a folder of tiles",
    },
    option("paper", read.sheet, "SIZE", "a4, letter, 6x9in, ... (default: fits the maze)"),
    option("margin", read.length, "LENGTH", "blank space around the maze", 36),
    option("cell_size", size, "LENGTH", "distance between neighbouring cells"),
    option("dpi", read.number(1, 9600), "N", "pixels to the inch in a PNG"),
    option("wall_thickness", size, "LENGTH", "draw walls as closed outlines this thick"),
    option("kerf", read.length, "LENGTH", "width that the cutter burns away"),
    { key = "underlay", read = read.callable, lua_only = true },
    { key = "overlay", read = read.callable, lua_only = true },
}
