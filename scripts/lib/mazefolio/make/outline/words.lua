-- Words as an outline: lines that fill the page, a size at which their strokes hold a maze, and the
-- links between their letters. Lengths are in hundredths of an em until they lie on a tiling.
local breaks = require "mazefolio.make.outline.words.breaks"
local errors = require "mazefolio.util.errors"
local lines = require "mazefolio.make.outline.words.lines"
local links = require "mazefolio.make.outline.words.links"
local orientation = require "mazefolio.make.orientation"
local pieces = require "mazefolio.make.outline.words.pieces"
local placement = require "mazefolio.make.outline.placement"
local shapes = require "mazefolio.native.shapes"
local sources = require "mazefolio.make.outline.sources"
local tilings = require "mazefolio.make.tilings"

local words = {}

local FONT = "League Spartan"

-- In cells: how thick the strokes are made, up to this many across, and the least gutter that keeps
-- the way back clear of both lines.
local STROKE, MOST_ACROSS, LEAST_GUTTER = 3, 240, 4

-- Half the width of a link that lies across cells at any angle, and must still hold a door.
local IRREGULAR_HALF = 0.7

-- Whole cells that lie in no straight columns make a ragged link, which needs more of both.
local RAGGED_HALF, RAGGED_GUTTER = 1.05, 7

-- The proportions that lines are broken for when the page is cut to fit them.
local NO_PAGE = { 3, 2 }

---@class mazefolio.Words
---@field font string
---@field breakings mazefolio.Breaking[]
---@field lines table<string, mazefolio.Line?> Those that have been set, by their text.
---@field key string

-- A book, or a search for a size, asks for the same words again and again.
---@type mazefolio.Words?
local last

---@param settings table
---@return mazefolio.Words
local function words_of(settings)
    local font = settings.font or FONT
    local key = font .. "\0" .. settings.text
    if not last or last.key ~= key then
        -- A shell makes a real line break awkward to type.
        local text =
            settings.text:gsub("\\n", "\n"):gsub("\r", "\n"):gsub("\xE2\x80[\xA8\xA9]", "\n")
        text = text:gsub("\t", " "):gsub("^ +", ""):gsub(" +$", "")
        last = { key = key, font = font, breakings = breaks.list(text, font), lines = {} }
    end
    if not last.breakings[1] then
        errors.usage("%s has no letters to make a shape of", errors.name "text")
    end
    return last
end

---The paper, turned if it may be and the words then fill it better.
---@param settings table With `text` and `paper`.
---@return number[]
function words.paper(settings)
    local breakings = words_of(settings).breakings
    return orientation.choose(settings.paper, settings.margin, function(width, height)
        local given = settings.fit
        local breaking = given and breaks.best(breakings, given[1], given[2])
        return (select(2, breaks.best(breaking and { breaking } or breakings, width, height)))
    end)
end

---The lines for a space, and how much taller their letters are made to fill it.
---@param settings table
---@param space? number[]
---@return mazefolio.Line[]
---@return number stretch
local function lines_for(settings, space)
    local known, width, height = words_of(settings), table.unpack(space or NO_PAGE)
    local breaking = breaks.best(known.breakings, width, height, not space)
    local block = { texts = {}, width = 0, ink = 0 }
    for _, text in ipairs(breaking.texts) do
        local line = known.lines[text] or lines.set(text, known.font)
        if line then
            known.lines[text], block.texts[#block.texts + 1] = line, line
            block.width = math.max(block.width, line.high[1] - line.low[1])
            block.ink = block.ink + line.high[2] - line.low[2]
        end
    end
    return block.texts, space and select(2, breaks.fill(block, width, height)) or 1
end

---@param line mazefolio.Line
---@param scale number[]
---@param shift number[]
---@return mazefolio.Line
local function moved(line, scale, shift)
    local letters = {}
    for index, letter in ipairs(line.letters) do
        letters[index] = pieces.moved(letter, scale, shift)
    end
    local copy = pieces.box(letters)
    copy.letters, copy.backward = letters, line.backward
    return copy
end

---@param list mazefolio.Line[]
---@return number[][][]
local function rings_of(list)
    local rings = {}
    for _, line in ipairs(list) do
        for _, letter in ipairs(line.letters) do
            pieces.gather(letter, rings)
        end
    end
    return rings
end

---Centres lines one under another.
---@param settings table
---@param list mazefolio.Line[]
---@param stretch number
---@param gutter number
---@return mazefolio.Outline
local function stacked(settings, list, stretch, gutter)
    local placed, top = {}, 0
    for index, line in ipairs(list) do
        local shift = { -(line.low[1] + line.high[1]) / 2, top - stretch * line.low[2] }
        placed[index] = moved(line, { 1, stretch }, shift)
        top = placed[index].high[2] + gutter
    end
    local outline = sources.of_polygons(rings_of(placed), "the text " .. errors.show(settings.text))
    outline.lines = placed
    return outline
end

---The mean stroke of the thinnest letter. Punctuation counts only where there is nothing else.
---@param list mazefolio.Line[]
---@return number
local function thinnest_stroke(list)
    local least = {}
    for _, line in ipairs(list) do
        for _, letter in ipairs(line.letters) do
            local kind = letter.spoken and 1 or 2
            least[kind] = math.min(least[kind] or math.huge, pieces.stroke(letter))
        end
    end
    return least[1] or least[2]
end

---@param settings table
---@return boolean
local function has_ragged_links(settings)
    local tiling = tilings.find(settings.grid)
    return settings.whole_cells and (tiling.radial or tiling.random or tiling.zigzag) or false
end

---The outline of the letters alone, and its size.
---@param settings table
---@param space? number[] The width and height that it is to fill.
---@param size? integer[]
---@return mazefolio.Outline
---@return integer[] size
function words.outline(settings, space, size)
    local tiling = tilings.find(settings.grid)
    if size and size[2] then
        space = { size[1] * tiling.across, size[2] * tiling.down }
    end
    local list, stretch = lines_for(settings, space)
    local outline = stacked(settings, list, stretch, breaks.GUTTER)
    local ample = math.ceil(STROKE * outline.width / (thinnest_stroke(list) * tiling.across))
    if not size then
        local across = placement.size_with(tiling, outline, settings.cells)
        size = { math.max(across, math.min(ample, MOST_ACROSS)) }
    end
    local cell = outline.width / (size[1] * tiling.across)
    local gutter = cell * (has_ragged_links(settings) and RAGGED_GUTTER or LEAST_GUTTER)
    if list[2] and gutter > breaks.GUTTER then
        outline = stacked(settings, list, stretch, gutter)
    end
    outline.ample = ample
    return outline, size
end

---@param settings table
---@param grid any A whole one.
---@return mazefolio.Tracks
local function tracks_of(settings, grid)
    local tiling, ragged = tilings.find(settings.grid), has_ragged_links(settings)
    if tiling.radial or tiling.random or ragged then
        local half = ragged and RAGGED_HALF or IRREGULAR_HALF
        return { origin = { 0, 0 }, pitch = { 1, 1 }, half = { half, half } }
    end
    local cell, top = grid:cell(1), grid:info().bounds[2]
    local tracks = { pitch = { tiling.across, tiling.down }, half = {} }
    tracks.origin = { cell.x, tiling.zigzag and top + tiling.down / 2 or cell.y }
    for axis, pitch in ipairs(tracks.pitch) do
        tracks.half[axis] = pitch >= 1 and pitch < 1.4 and pitch / 2 or 0.55
    end
    return tracks
end

---Joins the letters, once it is known where they lie on a tiling. Inverted ones, and those that
---must keep a symmetry, are left to be bridged as any shape is.
---@param settings table
---@param outline mazefolio.Outline
---@param grid any A whole one.
---@param fitting table
---@return any outline A native one, with the links.
---@return { letters: any, start: number[]?, goal: number[]? } marks
function words.join(settings, outline, grid, fitting)
    local bridged = (settings.islands or "bridge") == "bridge"
    if not bridged or outline.invert or settings.symmetry then
        return outline.native, { letters = outline.native }
    end
    local scale, laid = fitting.scale, {}
    for index, line in ipairs(outline.lines) do
        laid[index] = moved(line, { scale, scale }, { fitting.x, fitting.y })
    end
    local rings = rings_of(outline.lines)
    local added, start, goal = links.plan(tracks_of(settings, grid), laid)
    for _, ring in ipairs(added) do
        for index, point in ipairs(ring) do
            ring[index] = { (point[1] - fitting.x) / scale, (point[2] - fitting.y) / scale }
        end
        rings[#rings + 1] = ring
    end
    return shapes.outline(rings), { letters = outline.native, start = start, goal = goal }
end

---Tells of strokes that are too thin for much of a maze.
---@param settings table
---@param outline mazefolio.Outline
---@param fitting table
function words.note_thin(settings, outline, fitting)
    local across = outline.width * fitting.scale / tilings.find(settings.grid).across
    local stroke = math.floor(10 * STROKE * (across + 0.01) / outline.ample) / 10
    if stroke < STROKE and settings.photo and (settings.paper or settings.fit) then
        local text = "%s has strokes only %.1f cells wide, and its letters may run together; "
            .. "%d cells across, on paper with room for them, make them %d"
        errors.note(text, outline.name, stroke, outline.ample, STROKE)
    elseif stroke < STROKE and not outline.invert then
        local text = "%s has strokes only %.1f cells wide; %s %d makes them %d"
        errors.note(text, outline.name, stroke, errors.name "size", outline.ample, STROKE)
    end
end

return words
