-- Readers of option values. Each takes a Lua value or the text of a flag, and the option's name;
-- it returns plain data that it would accept again, or raises an error that says what would work.
local append = require "mazefolio.util.append"
local c_locale = require "mazefolio.util.c_locale"
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"

local COLORS = lazy "mazefolio.util.colors"

---@alias mazefolio.Reader fun(value: any, name: string): any

local read = { MM_PER_INCH = 25.4 }

---The points in a millimetre.
read.MM = 72 / read.MM_PER_INCH

---@param points number
---@return number millimetres
function read.in_mm(points)
    return points * read.MM_PER_INCH / 72
end

---The names that a reader accepts, for help and shell completion, or a function that lists them.
---@type table<function, string[]|fun(): string[]>
read.words = setmetatable({}, { __mode = "k" })

local LARGEST = 1e6
local MAX_PAGE_SIDE = 14400
local POINTS = { pt = 1, mm = read.MM, cm = 72 / 2.54, ["in"] = 72, ['"'] = 72 }
local PAPERS = {
    a0 = "841x1189mm",
    a1 = "594x841mm",
    a2 = "420x594mm",
    a3 = "297x420mm",
    a4 = "210x297mm",
    a5 = "148x210mm",
    a6 = "105x148mm",
    b5 = "176x250mm",
    legal = "8.5x14in",
    letter = "8.5x11in",
    tabloid = "11x17in",
}

---The keys of a table, in order.
---@param map table<string, any>
---@return string[]
function read.keys(map)
    local keys = {}
    for key in pairs(map) do
        keys[#keys + 1] = key
    end
    c_locale.sort(keys)
    return keys
end

---Refuses a value, saying what was wanted.
---@param value any
---@param name string
---@param wanted string
---@return any
function read.refuse(value, name, wanted)
    return errors.usage("%s must be %s, not %s", name, wanted, errors.show(value))
end

---Text in lower case with no spaces, and with x for a multiplication sign; "" for anything else.
---@param value any
---@return string
local function squeeze(value)
    if type(value) ~= "string" or #value > 200 or value:find "%d%s+%d" then
        return ""
    end
    return (value:lower():gsub("\u{d7}", "x"):gsub("\u{a0}", ""):gsub("%s", ""))
end

---@param value any
---@return number?
local function to_number(value)
    if type(value) == "number" then
        return value
    end
    local text = squeeze(value)
    return not text:find "x" and tonumber(text) or nil
end

---For a value that is checked where it is used.
---@param value any
---@return any
function read.any(value)
    return value
end

---@param value any
---@param name string
---@return boolean
function read.boolean(value, name)
    if type(value) == "boolean" then
        return value
    end
    local words =
        { ["true"] = true, yes = true, on = true, ["false"] = false, no = false, off = false }
    local result = words[squeeze(value)]
    return result == nil and read.refuse(value, name, "true or false") or result == true
end

---As `boolean`, but false is left out, so that a recipe with the default names no such key.
---@param value any
---@param name string
---@return boolean?
function read.true_or_nil(value, name)
    return read.boolean(value, name) or nil
end

---@param value any
---@param name string
---@return string
function read.text(value, name)
    local text = type(value) == "number" and c_locale.format("%s", value) or value
    if type(text) ~= "string" then
        read.refuse(value, name, "text")
    elseif not utf8.len(text) or text:find "\0" then
        errors.usage("%s is not valid UTF-8 text", name)
    end
    return text
end

---@param value any
---@param name string
---@return string
function read.path(value, name)
    local good = type(value) == "string" and value ~= "" and not value:find "\0"
    return good and value or read.refuse(value, name, "the name of a file")
end

---@param value any
---@param name string
---@return function
function read.callable(value, name)
    return type(value) == "function" and value or read.refuse(value, name, "a function")
end

---An integer or any text. 7 and "7" are the same seed.
---@param value any
---@param name string
---@return integer|string
function read.seed(value, name)
    local whole = type(value) == "number" and math.tointeger(value)
    if value == "" or not whole and type(value) ~= "string" then
        read.refuse(value, name, "an integer or some text")
    end
    local text = read.text(whole or value, name)
    -- Longer numbers stay text, which readers of JSON do not round.
    local number = #text <= 15 and math.tointeger(tonumber(text))
    return number and tostring(number) == text and number or text
end

---@param least integer
---@param most integer
---@return mazefolio.Reader
function read.integer(least, most)
    return function(value, name)
        local number = to_number(value)
        local whole = number and math.tointeger(number)
        return whole and whole >= least and whole <= most and whole
            or read.refuse(value, name, ("a whole number from %d to %d"):format(least, most))
    end
end

---@param least number
---@param most number
---@return mazefolio.Reader
function read.number(least, most)
    return function(value, name)
        local number = to_number(value)
        return number and number >= least and number <= most and (math.tointeger(number) or number)
            or read.refuse(value, name, ("a number from %.10g to %.10g"):format(least, most))
    end
end

---One of some names, in any letter case.
---@param names string[]
---@param aliases? table<string, string> other spellings
---@return mazefolio.Reader
function read.choice(names, aliases)
    local known -- filled on first use, since a run leaves most options alone
    local function reader(value, name)
        if not known then
            known = setmetatable({}, { __index = aliases })
            for _, choice in ipairs(names) do
                known[choice], known[squeeze(choice):gsub("[-_]", "")] = choice, choice
            end
        end
        return rawget(known, value)
            or known[squeeze(value):gsub("[-_]", "")]
            or errors.unknown(name, value, names)
    end
    read.words[reader] = names
    return reader
end

---True or false as they are, or else what a reader makes of the value.
---@param reader mazefolio.Reader
---@return mazefolio.Reader
function read.or_boolean(reader)
    return function(value, name)
        if type(value) == "boolean" then
            return value
        end
        return reader(value, name)
    end
end

---A list, one value, or text with commas between values.
---@param reader mazefolio.Reader
---@return mazefolio.Reader
function read.list(reader)
    local function list_reader(value, name)
        local items = {}
        if type(value) == "string" then
            for item in value:gmatch "[^,%s][^,]*" do
                items[#items + 1] = reader(item:match "^.*%S", name)
            end
        else
            local plain = type(value) == "table" and not getmetatable(value)
            for index, item in ipairs(plain and value or { value }) do
                items[index] = reader(item, name)
            end
        end
        return #items > 0 and items or errors.usage("%s must list at least one value", name)
    end
    read.words[list_reader] = read.words[reader]
    return list_reader
end

---A level of difficulty, or a rising range of them as "2-8" or { 2, 8 }.
---@param value any
---@param name string
---@return number|number[]
function read.levels(value, name)
    local level, ends = read.number(1, 10), value
    if type(value) == "string" then
        ends = { value:gsub("–", "-"):match "^%s*([%d.]+)%s*%-%s*([%d.]+)%s*$" }
    end
    if type(ends) ~= "table" or #ends == 0 then
        if type(value) == "string" and not tonumber(value) then
            read.refuse(value, name, "a level from 1 to 10, or a range such as 2-8")
        elseif type(value) == "number" and value < 0 then
            read.refuse(
                value,
                name,
                'a level from 1 to 10, or a range in quotation marks, as "2-8"'
            )
        end
        return level(value, name)
    elseif #ends ~= 2 then
        errors.usage("%s must be one level, or two as { 2, 8 }", name)
    end
    local first, last = level(ends[1], name), level(ends[2], name)
    if first > last then
        errors.usage("%s must rise, as %g-%g", name, last, first)
    end
    return { first, last }
end

---@param value any
---@param name string
---@return table
function read.table(value, name)
    return type(value) == "table" and value or read.refuse(value, name, "a table")
end

---@param text string
---@param unit? string the unit of a bare number
---@return number?
local function to_points(text, unit)
    local digits, given = text:match '^([%d.]+)([%a"]*)$'
    local number, scale = tonumber(digits or ""), POINTS[given ~= "" and given or unit]
    return number and scale and number * scale
end

---Points, from a number of points or text with a unit.
---@param value any
---@param name string
---@return number
function read.length(value, name)
    local points = value
    if type(value) ~= "number" then
        local unit = (not errors.command_line or to_number(value) == 0) and "pt" or nil
        points = to_points(squeeze(value), unit)
    end
    return points and points >= 0 and points <= LARGEST and points
        or read.refuse(value, name, "a length such as 4mm, 0.5in or 2pt")
end

---{ width, height } in points, from a name, from "6x9in" or "148x210mm", or from two lengths.
---A size with no unit is in inches, as printers give it.
---@param value any
---@param name string
---@return number[]
function read.paper(value, name)
    local width, height
    if type(value) == "table" and #value == 2 then
        width, height = read.length(value[1], name), read.length(value[2], name)
    else
        local text, turned = squeeze(value):gsub("[-_,]?portrait$", ""):gsub("[-_,]?landscape$", "")
        if text:find "^%a" and not PAPERS[text] then
            errors.unknown(name, value, read.keys(PAPERS))
        end
        local across, down = (PAPERS[text] or text):match "^(.-)x(.*)$"
        if across then
            local unit = down:match '[%a"]+$' or across:match '[%a"]+$' or "in"
            width, height = to_points(across, unit), to_points(down, unit)
        end
        if turned > 0 then
            width, height = height, width
        end
    end
    if not (width and height and width > 0 and height > 0) then
        read.refuse(value, name, "a size such as a4, letter, 6x9in or 148x210mm")
    elseif math.max(width, height) > MAX_PAGE_SIDE then
        local advice = "a size with no unit is in inches"
        errors.usage("%s is past the limit of 14,400 pt (200 in) a side; %s", name, advice)
    end
    return { width, height }
end
read.words[read.paper] = read.keys(PAPERS)

-- The metatable of a paper whose orientation was left open.
local EITHER_WAY = {}

---Whether the paper that `read.sheet` gave may lie either way.
---@param paper any
---@return boolean
function read.may_turn(paper)
    return getmetatable(paper) == EITHER_WAY
end

---As `read.paper`, and remembers whether it was a name alone, with no orientation.
---@param value any
---@param name string
---@return number[]
function read.sheet(value, name)
    local open = read.may_turn(value) or type(value) == "string" and PAPERS[squeeze(value)]
    return setmetatable(read.paper(value, name), open and EITHER_WAY or nil)
end
read.words[read.sheet] = read.words[read.paper]

---{ x, y, width, height } in points.
---@param value any
---@param name string
---@return number[]
function read.box(value, name)
    if type(value) ~= "table" or #value ~= 4 then
        read.refuse(value, name, "{ x, y, width, height }")
    end
    local box = { value[1], value[2], value[3], value[4] }
    for index = 1, 4 do
        local item, least = box[index], index <= 2 and -LARGEST or 0
        if not (type(item) == "number" and item >= least and item <= LARGEST) then
            box[index] = read.length(item, "each part of " .. name)
        end
    end
    return box
end

---"#rrggbb", from that, "#rgb", a name, or { red, green, blue } from 0 to 1.
---@param value any
---@param name string
---@return string
function read.color(value, name)
    if type(value) == "string" and #value == 7 and value:find "^#[%da-f]+$" then
        return value
    elseif type(value) == "table" and #value == 3 then
        local text = "#"
        for _, share in ipairs(value) do
            share = read.number(0, 1)(share, "each part of " .. name)
            text = text .. ("%02x"):format(math.floor(share * 255 + 0.5))
        end
        return text
    end
    local text = squeeze(value)
    local digits = (COLORS[text] or text):match "^#?(%x+)$"
    if digits and (#digits == 3 or #digits == 6) then
        return "#" .. (#digits == 3 and digits:gsub(".", "%0%0") or digits)
    end
    local nearest = errors.nearest(text, read.keys(COLORS))
    local advice = nearest and ("; did you mean '%s'?"):format(nearest) or ""
    local message = "%s must be a colour such as navy or #336699, not %s%s"
    return errors.usage(message, name, errors.show(value), advice)
end
read.words[read.color] = function()
    return read.keys(COLORS)
end

---A colour, or "none" for paper that is left transparent.
---@param value any
---@param name string
---@return string
function read.background(value, name)
    local text = squeeze(value)
    if text == "transparent" or text == "clear" then
        read.refuse(value, name, "a colour, or none to leave it transparent")
    end
    return text == "none" and text or read.color(value, name)
end
read.words[read.background] = function()
    return { "none", table.unpack(read.keys(COLORS)) }
end

---The parts of a colour that `color` has read, from 0 to 1.
---@param color string
---@return number red
---@return number green
---@return number blue
function read.rgb(color)
    local bits = tonumber(color:sub(2), 16)
    return (bits >> 16) / 255, (bits >> 8 & 255) / 255, (bits & 255) / 255
end

---A maze's size as text, from 12, "20x24", "8x8x3" or { 20, 24 }.
---@param value any
---@param name string
---@return string
function read.size(value, name)
    local parts = type(value) == "table" and append({}, value) or {}
    if type(value) == "number" then
        parts[1] = value
    elseif type(value) == "string" then
        for part in (squeeze(value) .. "x"):gmatch "(.-)x" do
            parts[#parts + 1] = part:find "^%d+$" and tonumber(part) or 0
        end
    end
    local good = #parts >= 1 and #parts <= 4
    for index, part in ipairs(parts) do
        good = good and type(part) == "number" and part >= 1 and part == math.floor(part)
        if good and part > 400000000 then
            errors.usage("%s is past the limit of 400 million cells", name)
        end
        parts[index] = good and math.tointeger(part)
    end
    return good and table.concat(parts, "x")
        or read.refuse(value, name, "whole numbers from 1, as in 12, 20x24 or 8x8x3")
end

---The numbers in a size that `size` has read.
---@param size string
---@return integer[]
function read.dimensions(size)
    local numbers = {}
    for digits in size:gmatch "%d+" do
        numbers[#numbers + 1] = math.tointeger(tonumber(digits))
    end
    return numbers
end

return read
