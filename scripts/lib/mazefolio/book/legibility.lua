-- How large a book's mazes come out in their slots, and whether that can be read.
local c_locale = require "mazefolio.util.c_locale"
local errors = require "mazefolio.util.errors"
local geometry = require "mazefolio.book.geometry"
local lazy = require "mazefolio.util.lazy"
local read = require "mazefolio.util.read"

local draw_maze = lazy "mazefolio.draw.maze"

local legibility = {}

-- In points: in a narrower corridor, one of a rule's signs cannot be told from another.
local SIGN_CORRIDOR = 5.5

---Whether a puzzle has signs or labels without which it cannot be solved.
---@param puzzle mazefolio.BookPuzzle
---@return boolean
function legibility.has_signs(puzzle)
    return puzzle.maze.rule ~= nil and puzzle.maze.item_list[1] ~= nil
end

---The least corridor, which takes a wall, the answer's line and some white on each side of it.
---@param limits mazefolio.Limits
---@return number
function legibility.narrowest(limits)
    return math.max(3.5 * (limits.line or 0), 1.5)
end

---The size and the place of a puzzle's maze in a slot.
---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@param slot mazefolio.Slot
---@param limits? mazefolio.Limits Those of the page, if they are not the printer's own.
---@return mazefolio.Box
---@return table facts
---@return { words: string, size: number }? smallest The item whose text has least room.
---@return number clear The width between the walls of a corridor.
function legibility.measure(style, puzzle, slot, limits)
    local drawing = style:drawing_in(slot, puzzle)
    local within = geometry.within_panel(slot.maze, drawing)
    return draw_maze.measure(puzzle.maze, within, drawing, limits or style.limits)
end

---How wide a cell must be for its items to be plainly legible; nil if only measuring can tell.
---@param puzzle mazefolio.BookPuzzle
---@param answer? boolean
---@param least_type number
---@return number?
local function ample_cell(puzzle, answer, least_type)
    local maze, letters = puzzle.maze, 0
    for _, item in ipairs(maze.item_list) do
        letters = math.max(letters, #(item.text or ""))
    end
    local rule = maze.rule
    if rule and rule.leaps and answer then
        return nil
    elseif letters == 0 then
        return legibility.has_signs(puzzle) and SIGN_CORRIDOR or 0
    end
    -- Only on a whole board is each text sure to have a full cell to itself.
    local alone = rule and rule.board and rule.proof and rule.proof.items == #maze.item_list
    return alone and maze.native:grid():info().whole and (letters + 2) * least_type or nil
end

---Whether a puzzle would pass with far less room than it has. Most would, and measuring is slow.
---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@param slot mazefolio.Slot
---@param least number
---@param least_type number
---@return boolean
local function has_ample_room(style, puzzle, slot, least, least_type)
    local drawing, cell =
        style:drawing_in(slot, puzzle), ample_cell(puzzle, slot.answer, least_type)
    local unusual = drawing.cell_size
        or drawing.tileset
        or drawing.start_art
        or drawing.goal_art
        or (drawing.marker_size or 0) > slot.size
        or puzzle.maze.native:grid():info().surface
    local inside = geometry.inset(slot.maze, 2 * slot.size)
    if (drawing.instruction or "") ~= "" then
        local type = math.max(style.sizes.body, least_type)
        inside[4] = inside[4] - 1.5 * type * (2 + #drawing.instruction * 0.7 * type / inside[3])
    end
    return not unusual
        and cell ~= nil
        and geometry.rough_corridor(puzzle.maze, inside, drawing) >= math.max(least, cell)
end

---Why a puzzle cannot be read in a slot, if it cannot: its corridors are narrower than `least`, or
---the text of an item is smaller than `least_type`.
---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@param slot mazefolio.Slot
---@param least number
---@param least_type number
---@param limits? mazefolio.Limits
---@return string?
function legibility.fault(style, puzzle, slot, least, least_type, limits)
    if has_ample_room(style, puzzle, slot, least, least_type) then
        return nil
    end
    local _, facts, smallest = legibility.measure(style, puzzle, slot, limits)
    local printer = style.printer.title
    if facts.cell_size < least then
        local text = "its corridors are %.2f mm wide, and %s needs %.2f mm"
        return c_locale.format(text, facts.cell_size / read.MM, printer, least / read.MM)
    elseif facts.cell_size < SIGN_CORRIDOR and legibility.has_signs(puzzle) then
        local text = "its corridors are %.2f mm wide, and the signs of its rule need %.2f mm"
        return c_locale.format(text, facts.cell_size / read.MM, SIGN_CORRIDOR / read.MM)
    elseif smallest and smallest.size < least_type then
        local text = "its item %s has room for type of %.1f pt, and %s needs %.3g pt"
        local size = math.floor(smallest.size * 10) / 10
        local asker = least_type == style.recipe.min_type and errors.name "min_type" or printer
        return c_locale.format(text, errors.show(smallest.words), size, asker, least_type)
    end
end

---Why a puzzle's corridors are narrower than the book's `min_corridor`, if they are.
---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@param slot mazefolio.Slot
---@param limits mazefolio.Limits
---@return string?
local function narrow_fault(style, puzzle, slot, limits)
    local least = not slot.answer and style.recipe.min_corridor
    local width = least and select(4, legibility.measure(style, puzzle, slot, limits))
    if width and width < least then
        local text = errors.named "its corridors are %.2f mm wide, and {min_corridor} is %.2f mm"
        return c_locale.format(text, width / read.MM, least / read.MM)
    end
end

---Refuses a puzzle or an answer that is finer than the printer can print or the book allows.
---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@param slot mazefolio.Slot
---@param limits? mazefolio.Limits Those of the page, which a group may have scaled.
function legibility.check(style, puzzle, slot, limits)
    limits = limits or style.limits
    local least = legibility.narrowest(limits)
    local fault = legibility.fault(style, puzzle, slot, least, limits.type or 0, limits)
    local narrow = not fault and narrow_fault(style, puzzle, slot, limits)
    fault = fault or narrow or nil
    if fault then
        local what = (slot.answer and "the answer to puzzle " or "puzzle ") .. puzzle.number
        local file = puzzle.title and (puzzle.maze.recipe.mask or puzzle.maze.recipe.drawing)
        what = file and ("%s, from %s,"):format(what, file) or what
        local fewer = slot.answer and "a lower {answers_per_page}, " or "a lower {per_page}, "
        local text = "%s would be too fine to read: %s; use "
            .. (narrow and "a lower {min_corridor}, " or "")
            .. (slot.shares_page and fewer or "")
            .. (slot.own and "a larger box" or "a larger {trim}")
            .. ", or a smaller or easier maze"
        errors.fail(errors.named(text), what, fault)
    end
end

return legibility
