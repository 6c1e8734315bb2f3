-- A book's style at work on one page: its type, and the marks and ornaments that recur.
local Style = require "mazefolio.book.style"
local geometry = require "mazefolio.book.geometry"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"

local texts = lazy "mazefolio.draw.text"

---@class mazefolio.Typesetter: mazefolio.BookStyle
---@field plan mazefolio.Plan
---@field page mazefolio.Page
---@field ink? string The colour of all text, in place of that of its role.
local Typesetter = setmetatable({}, Style)
Typesetter.__index = Typesetter

---@alias mazefolio.TextRole "title"|"chapter"|"heading"|"body"|"small"

---The options of text that keeps to one line, and is cut short if it cannot shrink enough.
Typesetter.ONE_LINE = { align = "start", max_lines = 1, overflow = "ellipsis" }

---@param plan mazefolio.Plan
---@param page mazefolio.Page
---@return mazefolio.Typesetter
function Typesetter.new(plan, page)
    return setmetatable(options.merge(plan.style, { plan = plan, page = page }), Typesetter)
end

---A typesetter with no page, which can only measure.
---@param style mazefolio.BookStyle
---@return mazefolio.Typesetter
function Typesetter.of(style)
    return setmetatable(options.merge(style), Typesetter)
end

---The options of text in a role. Unless changed, it is aligned as the theme aligns titles.
---@param role mazefolio.TextRole
---@param ... table? Changes, in which `align` "start" and "end" follow the book's direction.
---@return mazefolio.TextOptions
function Typesetter:type(role, ...)
    local heading = role ~= "body" and role ~= "small"
    local color = heading and "accent" or role == "small" and "muted" or "ink"
    local text = options.merge({
        font = heading and self.fonts.heading or self.fonts.body,
        size = self.sizes[role],
        weight = heading and self.theme.heading_weight or 400,
        color = self.ink or self.colors[color],
        line_height = heading and 1.1 or 1.35,
        align = self.theme.align,
        valign = "middle",
    }, ...)
    -- A display face may have no bold, and one that is made up from it prints badly.
    text.weight = heading and self.theme.heading_weight == 400 and 400 or text.weight
    if text.align == "start" or text.align == "end" then
        text.align = (text.align == "start") ~= self.rtl and "left" or "right"
    end
    return text
end

---@param words string
---@param box mazefolio.Box
---@param role mazefolio.TextRole
---@param changes? table
---@return mazefolio.Box used
function Typesetter:text(words, box, role, changes)
    return (self.page:text(words, box, self:type(role, changes)))
end

-- In points: more than any text needs.
local ENDLESS = 1e5

---The box that text would cover in a column of this width.
---@param words string
---@param width number
---@param role mazefolio.TextRole
---@param ... table? Changes.
---@return mazefolio.Box
---@return mazefolio.TextFacts
function Typesetter:measure(words, width, role, ...)
    local column = { 0, 0, math.max(1, math.min(width, ENDLESS)), ENDLESS }
    return texts.fit(words, column, self:type(role, ...), self.limits)
end

---The height to give to text: that which is wanted, or more if even the least type needs it.
---@param words string
---@param width number
---@param role mazefolio.TextRole
---@param changes? table
---@param wanted number
---@return number
function Typesetter:room(words, width, role, changes, wanted)
    local least = { size = self.limits.type or 4, balance = false }
    return math.max(wanted, self:measure(words, width, role, changes, least)[4] + 0.5)
end

---Sets text in a strip at the top of a box, or with a negative height at its foot. The strip grows
---if the least type needs it to.
---@param words string
---@param box mazefolio.Box
---@param height number
---@param role mazefolio.TextRole
---@param changes? table
---@return mazefolio.Box rest
---@return mazefolio.Box used
function Typesetter:take(words, box, height, role, changes)
    local wanted = math.abs(height)
    local room = words == "" and wanted or self:room(words, box[3], role, changes, wanted)
    room = math.max(math.min(room, box[4]), 0)
    local strip, rest = geometry.cut(box, height < 0 and -room or room)
    return rest,
        words == "" and { strip[1], strip[2], 0, 0 } or self:text(words, strip, role, changes)
end

---Sets text that keeps to one line.
---@param words string
---@param box mazefolio.Box
---@param role mazefolio.TextRole
---@param changes? table
---@return number width That it took.
function Typesetter:line(words, box, role, changes)
    local text = self:type(role, self.ONE_LINE, changes)
    -- Type that may not shrink to a low box gives up the white above and below it.
    local low = not text.rotate and box[4] / (self.limits.type or 4) - 0.01 or math.huge
    text.line_height = math.max(math.min(text.line_height or low, low), 1)
    return self.page:text(words, box, text)[3]
end

---How far to move something in a box so that it stands as the theme aligns titles.
---@param used mazefolio.Box It is in the middle of the box.
---@param box mazefolio.Box
---@return number
function Typesetter:shift_to_start(used, box)
    return self.theme.align == "start" and self:part(box, 0, used[3])[1] - used[1] or 0
end

---@param box mazefolio.Box
---@param stroke mazefolio.ShapeOptions
function Typesetter:underline(box, stroke)
    local y = box[2] + box[4]
    self.page:line({ { box[1], y }, { box[1] + box[3], y } }, stroke)
end

local STARS = {
    star = { points = 5, outer = 0.6, inner = 0.29, drop = 0.05 },
    diamond = { points = 2, outer = 0.5, inner = 0.38, drop = 0 },
}

---Draws the theme's mark.
---@param center mazefolio.Point
---@param size number
---@param color string
function Typesetter:mark(center, size, color)
    local star, corners = STARS[self.theme.level_mark], {}
    if star then
        local x, y = center[1], center[2] + star.drop * size
        for index = 0, 2 * star.points - 1 do
            local angle = math.pi * index / star.points
            local radius = (index % 2 == 0 and star.outer or star.inner) * size
            corners[index + 1] = { x + radius * math.sin(angle), y - radius * math.cos(angle) }
        end
        self.page:polygon(corners, { fill = color })
    elseif self.theme.level_mark == "dot" then
        self.page:circle(center, 0.27 * size, { fill = color })
    end
end

---Prints a level at the end of a box: its name, and its marks if there is room.
---@param level integer
---@param box mazefolio.Box
---@param size number Of one mark.
---@return number width That it took.
function Typesetter:level(level, box, size)
    -- Children count the stars they have; the empty rest of a scale would only discourage.
    local count = ({ star = level, none = 0 })[self.theme.level_mark] or 10
    local pitch = size * (self.theme.level_mark == "star" and 1.25 or 0.95)
    local label = self.say("level", { level = level })
    local text = self:type("small", self.ONE_LINE, { align = "end", line_height = 1 })
    local label_width, fits = self.page:measure(label, box, text)[3], true
    if self.limits.type then
        fits = self:measure(label, math.huge, "small", { size = self.limits.type })[3] <= box[3]
    end
    if not fits then
        -- The number matters most, and it is what a label that is cut short would lose.
        label, count = self.numeral(level) .. "/" .. self.numeral(10), 0
        label_width = self.page:measure(label, box, text)[3]
    end
    local row = count * pitch + 0.5 * size
    if count == 0 or row + label_width > box[3] then
        count, row = 0, 0
    end
    for index = 1, count do
        local cell = self:part(box, box[3] - (count - index + 1) * pitch, pitch)
        self:mark(geometry.center(cell), size, self.colors[index <= level and "accent" or "tint"])
    end
    self.page:text(label, self:part(box, 0, box[3] - row), text)
    return row + label_width
end

---A number in a disc that fills a square box.
---@param number integer
---@param box mazefolio.Box
function Typesetter:badge(number, box)
    local radius = box[3] / 2
    self.page:circle({ box[1] + radius, box[2] + radius }, radius, { fill = self.colors.accent })
    local inside = { box[1] + 0.15 * radius, box[2], 1.7 * radius, box[3] }
    local text = { size = 1.15 * radius, weight = 700, color = "#ffffff", align = "center" }
    text.wrap, text.line_height = false, 1
    self:text(self.numeral(number), inside, "heading", text)
end

---A short divider across the middle of a box.
---@param box mazefolio.Box
function Typesetter:ornament(box)
    local page, size, color = self.page, 11 * self.scale, self.colors.accent
    local x, y = table.unpack(geometry.center(box))
    if self.theme.align == "start" then
        local dash = self:part(box, 0, 4 * size)
        page:line({ { dash[1], y }, { dash[1] + dash[3], y } }, { stroke = color, weight = 1.5 })
    elseif self.theme.level_mark == "none" then
        page:line({ { x - 4 * size, y }, { x + 4 * size, y } }, { stroke = color, weight = 2.5 })
    elseif self.theme.rules then
        self:mark({ x, y }, size, color)
        for side = -1, 1, 2 do
            page:line({ { x + side * size, y }, { x + side * 7 * size, y } }, { stroke = color })
        end
    else
        for side = -1, 1 do
            self:mark({ x + side * 2.6 * size, y }, (side == 0 and 2 or 1.4) * size, color)
        end
    end
end

---Draws the divider in a strip at the top of a box.
---@param box mazefolio.Box
---@param height number
---@return mazefolio.Box rest
function Typesetter:take_ornament(box, height)
    local strip, rest = geometry.cut(box, height)
    self:ornament(strip)
    return rest
end

---Draws a maze in a box, on a panel if it has a background.
---@param maze mazefolio.Maze
---@param box mazefolio.Box
---@param drawing mazefolio.DrawingOptions
---@return mazefolio.Box used
---@return mazefolio.DrawingFacts
function Typesetter:maze(maze, box, drawing)
    local within, has_panel = geometry.within_panel(box, drawing)
    if has_panel then
        self.page:rectangle(box, { fill = drawing.background, radius = within[1] - box[1] })
    end
    return self.page:maze(maze, within, drawing)
end

return Typesetter
