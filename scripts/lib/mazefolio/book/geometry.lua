-- Where things go on a page: margins, the running head and foot, and the slots of mazes.
local errors = require "mazefolio.util.errors"
local paper = require "mazefolio.draw.paper"
local turning = require "mazefolio.draw.maze.turning"

local geometry = {}

-- Keeps round line ends and the overhang of letters off a printer's margin.
local CLEARANCE = 2

-- In points.
local LARGE_TYPE = 15

-- Columns and rows, by the number of mazes on an upright page.
local ARRANGEMENTS =
    { [1] = { 1, 1 }, [2] = { 1, 2 }, [4] = { 2, 2 }, [6] = { 2, 3 }, [9] = { 3, 3 } }

---@param box mazefolio.Box
---@param across number
---@param down? number
---@return mazefolio.Box
function geometry.inset(box, across, down)
    down = down or across
    return { box[1] + across, box[2] + down, box[3] - 2 * across, box[4] - 2 * down }
end

---@param box mazefolio.Box
---@return mazefolio.Point
function geometry.center(box)
    return { box[1] + box[3] / 2, box[2] + box[4] / 2 }
end

---A strip of a box, between two shares of its height.
---@param box mazefolio.Box
---@param from number
---@param to number
---@return mazefolio.Box
function geometry.band(box, from, to)
    return { box[1], box[2] + from * box[4], box[3], (to - from) * box[4] }
end

---Cuts a strip off the top of a box, or with a negative height off the bottom.
---@param box mazefolio.Box
---@param height number
---@param gap? number Left between the two.
---@return mazefolio.Box strip
---@return mazefolio.Box rest
function geometry.cut(box, height, gap)
    local x, y, width, whole = table.unpack(box)
    local taken = math.abs(height) + (gap or 0)
    if height < 0 then
        return { x, y + whole + height, width, -height }, { x, y, width, whole - taken }
    end
    return { x, y, width, height }, { x, y + taken, width, whole - taken }
end

---The margins of a book of so many pages: the theme's, or the printer's where those are wider.
---@param style mazefolio.BookStyle
---@param pages integer
---@return mazefolio.Margins
function geometry.margins(style, pages)
    local recipe, least = style.recipe, style.printer:margins(pages, style.recipe.bleed)
    local margins = {}
    for _, side in ipairs { "top", "bottom", "inside", "outside" } do
        local wanted = recipe.margin or style.theme.margins[side] * style.scale ^ 0.7
        margins[side] = math.max(wanted, least[side] + CLEARANCE)
    end
    if recipe.single_sided then
        margins.inside = margins.outside
    end
    return margins
end

---@class mazefolio.Frame
---@field right_hand boolean The binding is at the page's left.
---@field bleed number[] How far the page reaches past its trim, as `{ left, top, right, bottom }`.
---@field whole mazefolio.Box Inside the margins.
---@field body mazefolio.Box Between the head and the foot.
---@field head? mazefolio.Box
---@field foot mazefolio.Box

---@param style mazefolio.BookStyle
---@param margins mazefolio.Margins
---@param number integer The page.
---@return mazefolio.Frame
function geometry.frame(style, margins, number)
    local right_hand = (style.recipe.single_sided or number % 2 == 1) ~= style.rtl
    local left = right_hand and margins.inside or margins.outside
    local width = style.recipe.trim[1] - margins.inside - margins.outside
    local height = style.recipe.trim[2] - margins.top - margins.bottom
    if width < 144 or height < 180 then
        local text = "the margins leave only %.1f x %.1f in of the page, and a book needs 2 x 2.5; "
            .. "use a larger {trim} or a smaller {margin}"
        errors.usage(errors.named(text), math.max(width, 0) / 72, math.max(height, 0) / 72)
    end
    local frame, small = { whole = { left, margins.top, width, height } }, style.sizes.small
    frame.right_hand = right_hand
    frame.bleed = style.recipe.bleed and style.printer:bleed(right_hand) or { 0, 0, 0, 0 }
    frame.foot, frame.body = geometry.cut(frame.whole, -1.6 * small, 0.7 * small)
    if style.theme.running_heads and not style.omitted["running-heads"] then
        frame.head, frame.body = geometry.cut(frame.body, 1.6 * small, 0.7 * small)
    end
    return frame
end

---The width of a maze's corridors if it filled a box with no markers; 0 if it has several floors.
---@param maze mazefolio.Maze
---@param box mazefolio.Box
---@param drawing mazefolio.DrawingOptions
---@return number
function geometry.rough_corridor(maze, box, drawing)
    local info = turning.native(maze, drawing):grid():info()
    local left, top, right, bottom = table.unpack(info.bounds)
    local flat = info.floors[1] * info.floors[2] == 1
    return flat and math.min(box[3] / (right - left), box[4] / (bottom - top)) or 0
end

---@class mazefolio.Slot
---@field whole mazefolio.Box
---@field shares_page boolean
---@field answer? boolean It is the place of an answer, and not of a puzzle.
---@field among? integer The number of answers on its page.
---@field turned? boolean The maze lies on its side.
---@field askew? boolean An answer does not lie as its puzzle does.
---@field example? boolean It is the place of a rule's example.
---@field size number Of the heading's type.
---@field heading? mazefolio.Box None if the maze stands alone.
---@field layout? mazefolio.HeadingLayout
---@field beside? boolean The heading stands beside the maze, and not above it.
---@field further? number The height of the heading's further lines, beneath its box.
---@field own? boolean A script or a theme chose its box.
---@field maze mazefolio.Box
---@field caption? mazefolio.Box Names the answer's page, where the foot cannot.

---The usual columns and rows of so many mazes in a box, if they make a grid.
---@param box mazefolio.Box
---@param count integer
---@return integer? columns
---@return integer? rows
function geometry.arrangement(box, count)
    local columns, rows = table.unpack(ARRANGEMENTS[count] or {})
    if box[3] > box[4] then
        return rows, columns
    end
    return columns, rows
end

---Slots that are not yet divided into their parts.
---@param style mazefolio.BookStyle
---@param box mazefolio.Box
---@param rows mazefolio.AnswerRows
---@param gap number
---@return mazefolio.Slot[]
local function divide(style, box, rows, gap)
    local shares, total = {}, 0
    for row, columns in ipairs(rows) do
        shares[row] = columns ^ -(rows.slope or 0)
        total = total + shares[row]
    end
    local slots, top, shared = {}, box[2], #rows > 1 or rows[1] > 1
    for row, columns in ipairs(rows) do
        local width = (box[3] - gap * (columns - 1)) / columns
        local height = (box[4] - 0.7 * gap * (#rows - 1)) * shares[row] / total
        for column = 0, columns - 1 do
            local left = style:part(box, column * (width + gap), width)[1]
            slots[#slots + 1] = { whole = { left, top, width, height }, shares_page = shared }
        end
        top = top + height + 0.7 * gap
    end
    return slots
end

---Divides a puzzle's slot into its parts.
---@param style mazefolio.BookStyle
---@param slot mazefolio.Slot
---@param size number
---@param captioned boolean
local function furnish(style, slot, size, captioned)
    local inside = style.theme.frame and geometry.inset(slot.whole, 0.75 * size, 0.55 * size)
    slot.size = size
    slot.heading, slot.maze = geometry.cut(inside or slot.whole, 1.7 * size, 0.45 * size)
    if captioned and not style.omitted.answers and not style.omitted["cross-references"] then
        slot.caption, slot.maze = geometry.cut(slot.maze, -1.5 * style.sizes.small, 1)
    end
end

---The place of a puzzle in any box. Its type is as large as in a usual slot of that area.
---@param style mazefolio.BookStyle
---@param box mazefolio.Box
---@param body mazefolio.Box
---@param headed boolean
---@param captioned boolean
---@return mazefolio.Slot
function geometry.own_slot(style, box, body, headed, captioned)
    local share = math.min(1, box[3] * box[4] / (body[3] * body[4]))
    local size = math.max(style.sizes.heading * math.max(0.6, share ^ 0.23), style.sizes.small)
    local slot = { whole = box, maze = box, size = size, shares_page = false, own = true }
    if headed then
        furnish(style, slot, size, captioned)
    end
    return slot
end

---The places of the puzzles on a page.
---@param style mazefolio.BookStyle
---@param body mazefolio.Box
---@param count integer
---@return mazefolio.Slot[]
---@return mazefolio.Box? name_line
function geometry.puzzle_slots(style, body, count)
    local name_line
    if style.recipe.name_line then
        name_line, body = geometry.cut(body, 2 * style.sizes.body, style.sizes.body)
    end
    local size = style.sizes.heading * (count == 1 and 1 or count == 2 and 0.85 or 0.72)
    local across, down = geometry.arrangement(body, count)
    local rows = {}
    for row = 1, down do
        rows[row] = across
    end
    local slots = divide(style, body, rows, 24 * style.scale)
    for _, slot in ipairs(slots) do
        furnish(style, slot, size, count > 1)
    end
    return slots, name_line
end

---The box for a maze itself. One with a background lies on a panel, which takes the whole box.
---@param box mazefolio.Box
---@param drawing mazefolio.DrawingOptions
---@return mazefolio.Box
---@return boolean has_panel
function geometry.within_panel(box, drawing)
    local has_panel = paper.fill(drawing.background) ~= nil
    return has_panel and geometry.inset(box, 0.025 * math.min(box[3], box[4])) or box, has_panel
end

---The places of the answers on a page.
---@param style mazefolio.BookStyle
---@param body mazefolio.Box
---@param rows mazefolio.AnswerRows
---@return mazefolio.Slot[]
function geometry.answer_slots(style, body, rows)
    local slots, small =
        divide(style, body, rows, math.max(20 * style.scale, 16)), style.sizes.small
    -- Type that is already large stands out by its weight alone.
    local size = math.min(small * (#slots > 4 and 1.05 or 1.25), math.max(small, LARGE_TYPE))
    for _, slot in ipairs(slots) do
        slot.answer, slot.among, slot.size = true, #slots, size
        slot.heading, slot.maze = geometry.cut(slot.whole, 1.7 * size, 0.4 * size)
        if rows.beside then
            local column, gap = 6 * size, 0.6 * size
            slot.beside, slot.heading = true, style:part(slot.heading, 0, column)
            slot.maze = style:part(slot.whole, column + gap, slot.whole[3] - column - gap)
            slot.maze[4] = slot.maze[4] - gap
        end
    end
    return slots
end

return geometry
