-- One line of words as fat letters that stand apart. Lengths are in hundredths of an em.
local append = require "mazefolio.util.append"
local lettering = require "mazefolio.native.lettering"
local pieces = require "mazefolio.make.outline.words.pieces"
local shapes = require "mazefolio.native.shapes"

local lines = {
    ---What is added to the font's own space between two letters.
    TRACKING = 7,
}

-- No two letters come closer than this.
local GAP = 13

-- A thinner letter is fattened toward this mean stroke, by no more than so much on each side, as
-- long as its counters and gaps keep this much room.
local STROKE, MOST_GROWTH, CLEARANCE = 14, 2.5, 4

-- Letters are compared along level lines this far apart.
local STEP = 2

-- In a script that joins its letters, those whose boxes come this close are one shape.
local TOUCHING = 0.2

---What renderers/cairo/tracing/lettering.h says of a letter.
---@class mazefolio.SetLetter
---@field start integer
---@field advance number
---@field spoken boolean
---@field joins boolean
---@field breaks boolean
---@field rings number[][][]

---@class mazefolio.Line
---@field letters mazefolio.Letter[] From left to right.
---@field backward boolean It is read from right to left.
---@field low number[]
---@field high number[]

---One letter, or several that are joined.
---@alias mazefolio.Run { rings: number[][][], spoken: boolean, joined: boolean? }

---@param glyphs mazefolio.SetLetter[]
---@return mazefolio.Run[]
local function joined(glyphs)
    local runs, reach = {}, nil
    for _, glyph in ipairs(glyphs) do
        if glyph.rings[1] then
            local box = pieces.letter(glyph.rings)
            if glyph.joins and reach and box.low[1] < reach + TOUCHING then
                runs[#runs].joined = true
            else
                runs[#runs + 1], reach = { rings = {}, spoken = glyph.spoken }, nil
            end
            local rings = runs[#runs].rings
            append(rings, glyph.rings)
            reach = glyph.joins and math.max(reach or -math.huge, box.high[1]) or nil
        end
    end
    return runs
end

---@param run mazefolio.Run
---@return mazefolio.Letter? letter Nil if the rings enclose nothing.
local function fat_letter(run)
    local outline = shapes.outline(run.rings)
    local letter = pieces.letter(shapes.fatten(outline, 0, 0), run)
    if not letter.pieces[1] then
        return nil
    end
    local growth = math.min(MOST_GROWTH, (STROKE - pieces.stroke(letter)) / 2)
    return growth > 0 and pieces.letter(shapes.fatten(outline, growth, CLEARANCE), run) or letter
end

---How far a letter must move to the right to keep the gap from those before it.
---@param skyline table<integer, number> How far those reach along each level line.
---@param letter mazefolio.Letter
---@return number
local function clearing(skyline, letter)
    local shift, near = -math.huge, GAP // STEP
    for level = math.ceil(letter.low[2] / STEP), math.floor(letter.high[2] / STEP) do
        local left = pieces.edge(letter.pieces, 1, level * STEP, -1)
        for off = -near, left and near or -near - 1 do
            local reach = skyline[level + off] or -math.huge
            shift = math.max(shift, reach + math.sqrt(GAP ^ 2 - (off * STEP) ^ 2) - left)
        end
    end
    return shift
end

---@param text string With no line break.
---@param font string
---@return mazefolio.Line? line Nil if it has no ink.
function lines.set(text, font)
    local glyphs, backward = lettering.letters(text, font)
    local letters, skyline, shift = {}, {}, 0
    for _, run in ipairs(joined(glyphs)) do
        local letter = fat_letter(run)
        if letter then
            shift = math.max(shift + lines.TRACKING, clearing(skyline, letter))
            letter = pieces.moved(letter, { 1, 1 }, { shift, 0 })
            for level = math.ceil(letter.low[2] / STEP), math.floor(letter.high[2] / STEP) do
                skyline[level] = pieces.edge(letter.pieces, 1, level * STEP, 1) or skyline[level]
            end
            letters[#letters + 1] = letter
        end
    end
    local line = pieces.box(letters)
    line.letters, line.backward = letters, backward
    return letters[1] and line or nil
end

return lines
