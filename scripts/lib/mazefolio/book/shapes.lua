-- The shape of a puzzle on the page: how large it comes out, and whether it may lie on its side.
local errors = require "mazefolio.util.errors"
local floors = require "mazefolio.draw.maze.floors"
local legibility = require "mazefolio.book.legibility"
local options = require "mazefolio.util.options"
local turning = require "mazefolio.draw.maze.turning"

local shapes = {}

-- How much larger a puzzle must become to be turned: with no markers, and as it is drawn.
local ROUGH_GAIN, TRUE_GAIN = 1.15, 1.08

---@class mazefolio.PuzzleShape
---@field info table That of its grid, as the user's own `rotate` leaves it.
---@field drawing mazefolio.DrawingOptions
---@field turnable boolean
---@field turned? boolean It lies on its side on its own page.
---@field cell_size? number Roughly, on its own page.

---Whether a maze has a right way up, or would gain nothing on its side.
---@param maze mazefolio.Maze
---@param drawing mazefolio.DrawingOptions
---@param info table
---@return boolean
local function stays_upright(maze, drawing, info)
    -- Letters and numbers are read in order, and matched between a puzzle and its answer.
    for _, item in ipairs(maze.item_list) do
        if item.text or item.art then
            return true
        end
    end
    local recipe = maze.recipe
    local pictured = recipe.text
        or recipe.picture
        or recipe.drawing
        or maze.tones
        or next(maze.colors or {})
    local fixed = drawing.rotate or drawing.cell_size or drawing.tileset
    -- A script's own layers would not turn with it, and floors are laid out to suit any space.
    local layered = drawing.underlay or drawing.overlay or info.floors[1] * info.floors[2] > 1
    return (pictured or fixed or layered) and true or false
end

---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@return mazefolio.PuzzleShape
function shapes.of(style, puzzle)
    local drawing = style:drawing(1, puzzle.drawing)
    local info = turning.native(puzzle.maze, drawing):grid():info()
    -- A prompt makes the maze a scene, which has its ground at the bottom.
    local upright = puzzle.prompt or stays_upright(puzzle.maze, drawing, info)
    return { info = info, drawing = drawing, turnable = not upright }
end

---The size of the cells if the maze filled a box with no markers, which no drawing exceeds.
---@param shape mazefolio.PuzzleShape
---@param width number
---@param height number
---@param turned? boolean
---@return number cell_size
---@return number area That the maze would take.
function shapes.fit(shape, width, height, turned)
    if turned then
        width, height = height, width
    end
    if width <= 0 or height <= 0 then
        return 0, 0
    end
    local bounds = shape.info.bounds
    if shape.info.floors[1] * shape.info.floors[2] > 1 then
        bounds = select(2, floors.arrange(shape.info, width / height))
    end
    local wide, tall = bounds[3] - bounds[1], bounds[4] - bounds[2]
    local size = math.min(width / wide, height / tall)
    return size, size * size * wide * tall
end

---How many times as large a puzzle is drawn in one slot as in another, if the rough gain is enough.
---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@param shape mazefolio.PuzzleShape
---@param slots mazefolio.Slot[] The new one, then the old.
---@param enough number
---@return number # 0 if it is not.
local function gain(style, puzzle, shape, slots, enough)
    local sizes = {}
    for index, slot in ipairs(slots) do
        sizes[index] = shapes.fit(shape, slot.maze[3], slot.maze[4], slot.turned)
    end
    if sizes[1] < enough * sizes[2] or sizes[1] == 0 then
        return 0
    end
    for index, slot in ipairs(slots) do
        -- A long instruction or a large picture may leave the maze no room at all.
        local _, fits, _, facts = errors.try(legibility.measure, style, puzzle, slot)
        if not fits then
            return 0
        end
        sizes[index] = facts.cell_size
    end
    return sizes[1] / sizes[2]
end

---Whether a wide puzzle is better on its side. One with an instruction is not, since that may
---speak of up and down.
---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@param shape mazefolio.PuzzleShape
---@param slot mazefolio.Slot
---@return boolean
function shapes.should_turn(style, puzzle, shape, slot)
    local left, top, right, bottom = table.unpack(shape.info.bounds)
    local instructed = puzzle.maze.rule or (shape.drawing.instruction or "") ~= ""
    if not shape.turnable or instructed or right - left <= bottom - top then
        return false
    end
    local slots = { options.merge(slot, { turned = true }), slot }
    return gain(style, puzzle, shape, slots, ROUGH_GAIN) >= TRUE_GAIN
end

---Whether a puzzle is as large in half of a page as in the whole.
---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@param shape mazefolio.PuzzleShape
---@param half mazefolio.Slot
---@param whole mazefolio.Slot
---@return boolean
function shapes.fits_half(style, puzzle, shape, half, whole)
    -- Fitting closes in on a size, and stops within a few thousandths of it.
    local same = 0.995
    return not shape.turned and gain(style, puzzle, shape, { half, whole }, same) >= same
end

return shapes
