-- Breaking words into the lines that fill a space best. Lengths are in hundredths of an em.
local lettering = require "mazefolio.native.lettering"
local lines = require "mazefolio.make.outline.words.lines"
local pieces = require "mazefolio.make.outline.words.pieces"
local syllables = require "mazefolio.make.outline.words.syllables"

local breaks = {
    ---The space between the ink of two lines, in which the way from one to the next runs.
    GUTTER = 24,
}

-- Letters are made up to this many times as tall, to fill the space.
local MOST_STRETCH = 1.6

-- How much larger the letters must become for one more line, and for a name to be divided.
local LINE_GAIN, DIVIDING_GAIN = 1.05, 1.4

---One way to set the words, as measured before its letters are spaced.
---@class mazefolio.Breaking
---@field texts string[] Its lines.
---@field width number
---@field ink number The heights of all its lines.
---@field divided? boolean It divides a name.

---How a block of lines fills a space.
---@param block { width: number, ink: number, texts: any[] }
---@param width number
---@param height number
---@return number size Of its letters, as the side of a square with an em's area.
---@return number stretch
function breaks.fill(block, width, height)
    local gutters = breaks.GUTTER * (#block.texts - 1)
    local scale = math.min(width / block.width, height / (block.ink + gutters))
    local stretch = math.max(1, math.min(MOST_STRETCH, (height / scale - gutters) / block.ink))
    return scale * math.sqrt(stretch), stretch
end

---The letters of a text in the order in which they are read, each with its box.
---@param text string
---@param font string
---@return table[]
local function measured(text, font)
    local glyphs = lettering.letters(text, font)
    table.sort(glyphs, function(a, b)
        return a.start < b.start
    end)
    for _, glyph in ipairs(glyphs) do
        glyph.box = glyph.rings[1] and pieces.letter(glyph.rings)
        glyph.width = glyph.advance + (glyph.box and lines.TRACKING or 0)
    end
    return glyphs
end

---Adds a line to a breaking, unless it has no ink.
---@param breaking mazefolio.Breaking
---@param text string
---@param glyphs table[]
---@param first integer
---@param last integer
local function add_line(breaking, text, glyphs, first, last)
    local boxes, pen, width = {}, 0, 0
    for index = first, last do
        pen = pen + glyphs[index].width
        if glyphs[index].box then
            boxes[#boxes + 1], width = glyphs[index].box, pen
        end
    end
    if boxes[1] then
        local box, after = pieces.box(boxes), glyphs[last + 1]
        table.insert(breaking.texts, text:sub(glyphs[first].start, after and after.start - 1))
        breaking.width = math.max(breaking.width, width)
        breaking.ink = breaking.ink + box.high[2] - box.low[2]
    end
end

---@return mazefolio.Breaking
local function new_breaking()
    return { texts = {}, width = 0, ink = 0 }
end

---Fills each line as far as a width allows. A word that is wider has a line to itself.
---@param text string
---@param glyphs table[]
---@param most number
---@return mazefolio.Breaking
local function wrapped(text, glyphs, most)
    local breaking, first, chance, pen, pen_there = new_breaking(), 1, nil, 0, 0
    for index, glyph in ipairs(glyphs) do
        if glyph.breaks and index > first then
            chance, pen_there = index, pen
        end
        pen = pen + glyph.width
        if glyph.box and pen > most and chance then
            add_line(breaking, text, glyphs, first, chance - 1)
            first, pen, chance = chance, pen - pen_there, nil
        end
    end
    add_line(breaking, text, glyphs, first, #glyphs)
    return breaking
end

---@param text string
---@param glyphs table[]
---@param list mazefolio.Breaking[] Gains each way to divide a single word in two.
local function add_divisions(text, glyphs, list)
    for _, start in ipairs(syllables.starts(text)) do
        for index, glyph in ipairs(glyphs) do
            if glyph.start == start then
                local breaking = new_breaking()
                add_line(breaking, text, glyphs, 1, index - 1)
                add_line(breaking, text, glyphs, index, #glyphs)
                breaking.divided, list[#list + 1] = true, breaking
            end
        end
    end
end

---The ways to set a text, from the widest down. One with line breaks of its own has only those.
---@param text string
---@param font string
---@return mazefolio.Breaking[] # Empty if it has no ink.
function breaks.list(text, font)
    if text:find "\n" then
        local typed = new_breaking()
        for line in text:gmatch "[^\n]+" do
            local glyphs = measured(line, font)
            add_line(typed, line, glyphs, 1, #glyphs)
        end
        return { typed.texts[1] and typed or nil }
    end
    local glyphs, list, most = measured(text, font), {}, math.huge
    while true do
        local breaking = wrapped(text, glyphs, most)
        if not breaking.texts[1] or breaking.width > most then
            break
        end
        list[#list + 1], most = breaking, 0.98 * breaking.width - 1
    end
    add_divisions(text, glyphs, list)
    return list
end

---The breaking that suits a space best.
---@param list mazefolio.Breaking[]
---@param width number
---@param height number
---@param whole? boolean No name is to be divided.
---@return mazefolio.Breaking
---@return number merit The size of its letters, less what its breaks must gain.
function breaks.best(list, width, height, whole)
    local best, most = list[1], 0
    for _, breaking in ipairs(list) do
        local gain = breaking.divided and DIVIDING_GAIN or LINE_GAIN ^ math.log(#breaking.texts, 2)
        local merit = breaks.fill(breaking, width, height) / gain
        if merit > most and not (whole and breaking.divided) then
            best, most = breaking, merit
        end
    end
    return best, most
end

return breaks
