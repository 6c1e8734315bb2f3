-- A shop's line at the foot of each page.
local Typesetter = require "mazefolio.book.typesetter"
local errors = require "mazefolio.util.errors"
local geometry = require "mazefolio.book.geometry"

local footer = {}

-- In points: a desk printer prints smaller type than this, but few can read it.
local LEAST_SIZE = 7

local MOST_LINES, LINE_HEIGHT = 2, 1.2

---The footer's place, which is the same on every page but for mirroring.
---@class mazefolio.FooterLayout
---@field size number Of its type.
---@field height number Of its own lines under the foot; 0 if it shares the foot.
---@field indent number What it leaves free at each end of the foot.

---Every page asks for its frame, and measuring text is slow.
---@type table<mazefolio.Margins, mazefolio.FooterLayout>
local layouts = setmetatable({}, { __mode = "k" })

---The size at which the footer fits in a width on so many lines, if one does.
---@param setter mazefolio.Typesetter
---@param width number
---@param lines integer
---@return number?
local function size_in(setter, width, lines)
    local least = math.min(LEAST_SIZE, setter.sizes.small)
    local text = { min_size = least, max_lines = lines, line_height = LINE_HEIGHT }
    local _, facts = setter:measure(setter.recipe.footer, math.max(width, 1), "small", text)
    return facts.fits and facts.size or nil
end

---@param style mazefolio.BookStyle
---@param width number Between the margins.
---@return mazefolio.FooterLayout
local function lay_out(style, width)
    local setter, omitted = Typesetter.of(style), style.omitted
    local function taken(key, printed)
        local widest = style.say(key, { page = 8888 })
        local used = printed and setter:measure(widest, math.huge, "small", { weight = 700 })
        return used and used[3] + style.sizes.small or 0
    end
    local inner = taken("answer_on", not (omitted.answers or omitted["cross-references"]))
    local outer = taken("folio", not omitted.folios)
    local even = math.max(inner, outer)
    -- It stands in the middle of the page, as the folio and the answer's page allow.
    local size = size_in(setter, width - 2 * even, 1)
    if size then
        return { size = size, height = 0, indent = even }
    end
    for lines = 1, MOST_LINES do
        size = size_in(setter, width, lines)
        if size then
            return { size = size, height = lines * LINE_HEIGHT * size + 1, indent = 0 }
        end
    end
    local text = "{footer} does not fit on %d lines of %.1f in; shorten it, or use a larger {trim}"
    return errors.usage(errors.named(text), MOST_LINES, width / 72)
end

---A page's frame with a place for the footer. One that is too long to share the foot goes under it
---and takes its room from the body, as that is drawn; mazes are still sized for the plain frame.
---@param style mazefolio.BookStyle
---@param margins mazefolio.Margins
---@param number integer The page.
---@return mazefolio.FooterFrame
function footer.frame(style, margins, number)
    ---@class mazefolio.FooterFrame: mazefolio.Frame
    ---@field footer? { box: mazefolio.Box, size: number }
    ---@field free mazefolio.Box All that a page with no head and no folio may fill.
    local frame = geometry.frame(style, margins, number)
    frame.free = frame.whole
    if not (style.recipe.footer or ""):find "%S" then
        return frame
    end
    layouts[margins] = layouts[margins] or lay_out(style, frame.whole[3])
    local layout = layouts[margins]
    local box = layout.height > 0 and geometry.cut(frame.whole, -layout.height)
        or geometry.inset(frame.foot, layout.indent, 0)
    frame.foot[2], frame.body[4] = frame.foot[2] - layout.height, frame.body[4] - layout.height
    frame.free = geometry.cut(frame.whole, box[2] - frame.whole[2] - 0.7 * style.sizes.small)
    frame.footer = { box = box, size = layout.size }
    return frame
end

---@param setter mazefolio.Typesetter
---@param frame mazefolio.FooterFrame
function footer.draw(setter, frame)
    if frame.footer then
        local text = { size = frame.footer.size, align = "center", line_height = LINE_HEIGHT }
        setter:text(setter.recipe.footer, frame.footer.box, "small", text)
    end
end

return footer
