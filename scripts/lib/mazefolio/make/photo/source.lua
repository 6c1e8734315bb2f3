-- A photograph's file, read once, and its tones over a rectangle of the grid.
local errors = require "mazefolio.util.errors"
local native = require "mazefolio.native.photo"
local pictures = require "mazefolio.util.pictures"
local system = require "mazefolio.native.system"

local source = {}

-- A photograph far longer than so many pixels is read scaled down, though never below twice this.
local ENOUGH = 512

local FEWEST_PIXELS = 16

-- A picture is flat if, so many cells long, its lightest and darkest parts differ by less.
local JUDGED_CELLS, LEAST_RANGE = 60, 0.04

---@class mazefolio.PhotoSource
---@field greys string A byte for each pixel, row by row.
---@field columns integer
---@field rows integer
---@field lack? string Why it has nothing to show, as the end of a sentence about its file.

---@param path string
---@return mazefolio.PhotoSource
local function read_file(path)
    local picture <close> = pictures.open(path, { enough = ENOUGH })
    local greys, columns, rows = picture:greys()
    local found = { greys = greys, columns = columns, rows = rows }
    if math.min(columns, rows) < FEWEST_PIXELS then
        found.lack = "is too small or too narrow to show"
    else
        local scale = JUDGED_CELLS / math.max(columns, rows)
        local frame = { width = columns * scale, height = rows * scale }
        local _ <close>, range = native.new(greys, columns, rows, frame)
        found.lack = range < LEAST_RANGE and "is all of one tone" or nil
    end
    return found
end

-- A book, or a search for a size, asks for one picture again and again.
local last = {}

---@param path string A file, or a picture of the library.
---@return mazefolio.PhotoSource
---@return string[] notes What reading it gave rise to, which is not yet told.
function source.read(path)
    local key = table.concat({ system.facts((pictures.locate(path))) }, " ") .. " " .. path
    if key ~= last.key then
        local notes, found = errors.hold_notes(read_file, path)
        last = { key = key, notes = notes, found = found }
    end
    return last.found, last.notes
end

---Whether `invert` asks for the negative. With an outline, it is the outline's.
---@param settings table
---@return boolean
function source.is_negative(settings)
    return settings.invert == true and not (settings.shape or settings.mask or settings.text)
end

---The native photograph that covers a rectangle, to be closed by the caller.
---@param settings table
---@param width number
---@param height number
---@return any
function source.over(settings, width, height)
    local found = source.read(settings.photo)
    local photo = native.new(found.greys, found.columns, found.rows, {
        width = width,
        height = height,
        contrast = settings.contrast == "none" and 0 or settings.contrast,
        negative = source.is_negative(settings),
    })
    return photo
end

return source
