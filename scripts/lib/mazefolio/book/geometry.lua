-- Where things go on a page: margins, the running head and foot, and the slots of mazes.
local errors = require "mazefolio.util.errors"

local geometry = {}

-- Keeps round line ends and the overhang of letters off a printer's margin.
local CLEARANCE = 2

local arrangements =
    { [1] = { 1, 1 }, [2] = { 1, 2 }, [4] = { 2, 2 }, [6] = { 2, 3 }, [9] = { 3, 3 } }

---@param box mazefolio.Box
---@param across number
---@param down? number
---@return mazefolio.Box
function geometry.inset(box, across, down)
    down = down or across
    return { box[1] + across, box[2] + down, box[3] - 2 * across, box[4] - 2 * down }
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
---@param look mazefolio.Look
---@param pages integer
---@return mazefolio.Margins
function geometry.margins(look, pages)
    local recipe, least = look.recipe, look.printer:margins(pages, look.recipe.bleed)
    local margins = {}
    for _, side in ipairs { "top", "bottom", "inside", "outside" } do
        local wanted = recipe.margin or look.theme.margins[side] * look.scale ^ 0.7
        margins[side] = math.max(wanted, least[side] + CLEARANCE)
    end
    if recipe.single_sided then
        margins.inside = margins.outside
    end
    return margins
end

---@param look mazefolio.Look
---@param number integer
---@return boolean # True if the binding is at the page's left.
function geometry.right_hand(look, number)
    return (look.recipe.single_sided or number % 2 == 1) ~= look.rtl
end

---@class mazefolio.Frame
---@field whole mazefolio.Box Inside the margins.
---@field body mazefolio.Box Between the head and the foot.
---@field head? mazefolio.Box
---@field foot mazefolio.Box

---@param look mazefolio.Look
---@param margins mazefolio.Margins
---@param number integer The page.
---@return mazefolio.Frame
function geometry.frame(look, margins, number)
    local whole = {
        geometry.right_hand(look, number) and margins.inside or margins.outside,
        margins.top,
        look.width - margins.inside - margins.outside,
        look.height - margins.top - margins.bottom,
    }
    if whole[3] < 144 or whole[4] < 180 then
        errors.usage(
            "the margins leave only %.1f x %.1f in of the page, and a book needs 2 x 2.5; "
                .. "use a larger %s or a smaller %s",
            math.max(whole[3], 0) / 72,
            math.max(whole[4], 0) / 72,
            errors.name "trim",
            errors.name "margin"
        )
    end
    local frame, small = { whole = whole }, look.sizes.small
    frame.foot, frame.body = geometry.cut(whole, -1.6 * small, 0.7 * small)
    if look.theme.running_heads and not look.omitted["running-heads"] then
        frame.head, frame.body = geometry.cut(frame.body, 1.6 * small, 0.7 * small)
    end
    return frame
end

---The width of a maze's corridors if it filled a box with no markers; 0 if it has several floors.
---@param maze mazefolio.Maze
---@param box mazefolio.Box
---@return number
function geometry.rough_corridor(maze, box)
    local info = maze.native:grid():info()
    local left, top, right, bottom = table.unpack(info.bounds)
    local flat = info.floors[1] * info.floors[2] == 1
    return flat and math.min(box[3] / (right - left), box[4] / (bottom - top)) or 0
end

---@param look mazefolio.Look
---@param box mazefolio.Box
---@param count integer
---@param gap number
---@return mazefolio.Box[]
local function divide(look, box, count, gap)
    local columns, rows = table.unpack(arrangements[count])
    if box[3] > box[4] then
        columns, rows = rows, columns
    end
    local width = (box[3] - gap * (columns - 1)) / columns
    local height = (box[4] - 0.7 * gap * (rows - 1)) / rows
    local cells = {}
    for index = 0, count - 1 do
        local cell = look:part(box, index % columns * (width + gap), width)
        cells[index + 1] =
            { cell[1], box[2] + index // columns * (height + 0.7 * gap), width, height }
    end
    return cells
end

---@class mazefolio.Slot
---@field whole mazefolio.Box
---@field heading mazefolio.Box
---@field size number Of the heading's type.
---@field maze mazefolio.Box
---@field caption? mazefolio.Box Names the answer's page, where the foot cannot.

---The places of the puzzles on a page.
---@param look mazefolio.Look
---@param body mazefolio.Box
---@param count integer
---@return mazefolio.Slot[]
---@return mazefolio.Box? name_line
function geometry.puzzle_slots(look, body, count)
    local slots, name_line = {}, nil
    if look.recipe.name_line then
        name_line, body = geometry.cut(body, 2 * look.sizes.body, look.sizes.body)
    end
    local size = look.sizes.heading * (count == 1 and 1 or count == 2 and 0.85 or 0.72)
    local referring = not look.omitted.answers and not look.omitted["cross-references"]
    for index, cell in ipairs(divide(look, body, count, 24 * look.scale)) do
        local slot = { whole = cell, size = size }
        local rest = look.theme.frame and geometry.inset(cell, 0.75 * size, 0.55 * size) or cell
        slot.heading, rest = geometry.cut(rest, 1.7 * size, 0.45 * size)
        if count > 1 and referring then
            slot.caption, rest = geometry.cut(rest, -1.5 * look.sizes.small, 1)
        end
        slot.maze = rest
        slots[index] = slot
    end
    return slots, name_line
end

---The box for a maze itself. One with a background lies on a panel, which takes the whole box.
---@param box mazefolio.Box
---@param style mazefolio.DrawingOptions
---@return mazefolio.Box
---@return boolean has_panel
function geometry.within_panel(box, style)
    local has_panel = (style.background or "#ffffff") ~= "#ffffff"
    return has_panel and geometry.inset(box, 0.025 * math.min(box[3], box[4])) or box, has_panel
end

---The places of the answers on a page.
---@param look mazefolio.Look
---@param body mazefolio.Box
---@param count integer
---@return mazefolio.Slot[]
function geometry.answer_slots(look, body, count)
    local slots, size = {}, look.sizes.small * (count > 4 and 1.05 or 1.25)
    for index, cell in ipairs(divide(look, body, count, math.max(20 * look.scale, 16))) do
        local heading, rest = geometry.cut(cell, 1.7 * size, 0.4 * size)
        slots[index] = { whole = cell, heading = heading, size = size, maze = rest }
    end
    return slots
end

return geometry
