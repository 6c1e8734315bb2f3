-- Plain text fitted to a box. Pango is loaded on first use.
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

local native = lazy "mazefolio.native.text"

local text = {}

---@class mazefolio.TextOptions
---@field font? string An installed family, or the path of a font file. "Lato" by default.
---@field size? number|string The largest size, 12 pt by default. Text shrinks from here to fit.
---@field min_size? number|string The smallest size: the printer's limit by default, or 4 pt.
---@field bold? boolean
---@field italic? boolean
---@field weight? integer From 100 (hairline) to 900 (black), in place of `bold`.
---@field color? string Black by default.
---@field align? "start"|"end"|"left"|"center"|"right"|"justify" "start" follows the language.
---@field valign? "top"|"middle"|"bottom" "top" by default.
---@field direction? "auto"|"ltr"|"rtl" By default each paragraph's first letter decides.
---@field wrap? boolean With false, lines break only where the text has line breaks.
---@field balance? boolean Evens out the lengths of wrapped lines; centred text does by default.
---@field max_lines? integer Shrink rather than take more lines than this.
---@field overflow? "error"|"ellipsis" What to do with text that is too long even at `min_size`.
---@field letter_spacing? number Added between characters, as a share of the size.
---@field line_height? number As a multiple of the size, 1.2 by default.
---@field rotate? number Degrees clockwise. The turned text still stays in the box.

---@class mazefolio.TextFacts
---@field size number The size after shrinking.
---@field lines integer
---@field fits boolean False if the text is too long for the box even at `min_size`.

local specs = {
    { key = "font", read = read.path, default = "Lato" },
    { key = "size", read = read.length, default = 12 },
    { key = "min_size", read = read.length },
    { key = "bold", read = read.boolean },
    { key = "italic", read = read.boolean },
    { key = "weight", read = read.integer(100, 900) },
    { key = "color", read = read.color, default = "#000000" },
    {
        key = "align",
        read = read.choice { "start", "end", "left", "center", "right", "justify" },
        default = "start",
    },
    { key = "valign", read = read.choice { "top", "middle", "bottom" }, default = "top" },
    { key = "direction", read = read.choice { "auto", "ltr", "rtl" }, default = "auto" },
    { key = "wrap", read = read.boolean, default = true },
    { key = "balance", read = read.boolean },
    { key = "max_lines", read = read.integer(1, 10000) },
    { key = "overflow", read = read.choice { "error", "ellipsis" }, default = "error" },
    { key = "letter_spacing", read = read.number(-0.2, 1), default = 0 },
    { key = "line_height", read = read.number(0.5, 10), default = 1.2 },
    { key = "rotate", read = read.number(-360, 360), default = 0 },
}

local found = {}

---@param name string
local function check_font(name)
    if found[name] then
        return
    end
    local remedy, families = native.remedy(name)
    if remedy then
        local nearest = errors.nearest(name, families)
        local guess = nearest and ("did you mean '%s'? If not, "):format(nearest) or ""
        errors.fail("the font %s is not installed; %s%s", errors.show(name), guess, remedy)
    end
    found[name] = true
end

---Lays text out, and hands it to `use` if that is given.
---@param words any
---@param box mazefolio.Box
---@param given? mazefolio.TextOptions
---@param limits? mazefolio.Limits
---@param use? fun(block: any, style: table)
---@return mazefolio.Box, mazefolio.TextFacts
function text.fit(words, box, given, limits, use)
    if type(words) == "number" then
        words = tostring(words)
    elseif type(words) ~= "string" then
        errors.usage("the text must be a string, not %s", type(words))
    end
    local style = options.read(given, specs)
    if style.size < 0.1 then
        errors.usage("size must be at least 0.1 pt, not %g", style.size)
    end
    local least = limits and limits.type or 0.1
    style.size = math.max(style.size, least)
    style.min_size = math.min(style.size, math.max(style.min_size or 4, least))
    style.weight = style.weight or style.bold and 700 or 0
    style.x, style.y, style.width, style.height = table.unpack(read.box(box, "box"))

    check_font(style.font)
    local block <close>, used, facts = native.fit(words, style)
    if use then
        if not facts.fits then
            local message = "the text %s does not fit in %.0f x %.0f pt, even at %g pt; shorten it"
            local shown = errors.show((words:gsub("%s+", " ")))
            errors.fail(message, shown, style.width, style.height, style.min_size)
        end
        use(block, style)
    end
    return used, facts
end

---The outlines of text in a box, to be filled by the non-zero rule.
---@param words string|number
---@param box mazefolio.Box
---@param given? mazefolio.TextOptions
---@return mazefolio.PathStep[] steps Only "move", "line", "curve" and "close".
function text.outline(words, box, given)
    local steps
    text.fit(words, box, given, nil, function(block)
        steps = block:outline()
    end)
    return steps
end

return text
