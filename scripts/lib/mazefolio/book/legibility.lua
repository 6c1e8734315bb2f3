-- How large a book's mazes come out in their slots, and whether that can be read.
local errors = require "mazefolio.util.errors"
local geometry = require "mazefolio.book.geometry"
local lazy = require "mazefolio.util.lazy"
local read = require "mazefolio.util.read"

local canvas = lazy "mazefolio.draw.canvas"
local draw_maze = lazy "mazefolio.draw.maze"

local legibility = {}

---The least corridor, which takes a wall, the answer's line and some white on each side of it.
---@param printer mazefolio.Printer
---@return number
function legibility.narrowest(printer)
    return math.max(3.5 * (printer.limits.line or 0), 1.5)
end

---The size and the place of a puzzle's maze in a slot.
---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@param slot mazefolio.Slot
---@return mazefolio.Box
---@return table facts
function legibility.measure(style, puzzle, slot)
    local drawing, trim = style:drawing_in(slot, puzzle), style.recipe.trim
    local within = geometry.within_panel(slot.maze, drawing)
    if not drawing.tileset then
        return draw_maze.measure(puzzle.maze, within, drawing, style.printer.limits)
    end
    -- Only the tiles themselves know how much room they take.
    local box, facts
    local function draw(page)
        box, facts = page:maze(puzzle.maze, within, drawing)
    end
    canvas.rehearse { pages = { { width = trim[1], height = trim[2], draw = draw } } }
    return box, facts
end

---The width of a puzzle's corridors in a slot, if that is less than `least`.
---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@param slot mazefolio.Slot
---@param least number
---@return number?
function legibility.too_narrow(style, puzzle, slot, least)
    -- Placing markers is slow, and most mazes would pass with far less room than those take.
    local drawing = style:drawing_in(slot, puzzle)
    local unusual = drawing.cell_size or drawing.tileset or drawing.start_art or drawing.goal_art
    local rough = geometry.rough_corridor(puzzle.maze, geometry.inset(slot.maze, 2 * slot.size))
    if not unusual and (drawing.marker_size or 0) <= slot.size and rough >= least then
        return nil
    end
    local width = select(2, legibility.measure(style, puzzle, slot)).cell_size
    return width < least and width or nil
end

---Refuses a puzzle or an answer that is finer than the printer can print.
---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@param slot mazefolio.Slot
function legibility.check(style, puzzle, slot)
    local least = legibility.narrowest(style.printer)
    local width = legibility.too_narrow(style, puzzle, slot, least)
    if width then
        local what = (slot.answer and "the answer to puzzle " or "puzzle ") .. puzzle.number
        local fewer = slot.answer and "a lower {answers_per_page}, " or "a lower {per_page}, "
        local text = "%s would be too fine to read: its corridors are %.2f mm wide, and %s needs "
            .. "%.2f mm; use "
            .. (slot.shares_page and fewer or "")
            .. "a larger {trim}, or a smaller or easier maze"
        errors.fail(errors.named(text), what, width / read.MM, style.printer.title, least / read.MM)
    end
end

return legibility
