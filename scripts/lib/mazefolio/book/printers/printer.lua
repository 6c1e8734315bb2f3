-- The sums that follow from a printer's rules. The rules are in inches, but every call here takes
-- and returns points.
local class = require "mazefolio.util.class"
local errors = require "mazefolio.util.errors"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local set = require "mazefolio.util.set"

local INCH = 72

---@class mazefolio.Margins
---@field inside number
---@field outside number
---@field top number
---@field bottom number

---A wrap-around cover. Boxes count from the top left of the trimmed wrap, or of the boards.
---@class mazefolio.CoverPlan
---@field width number Trimmed: two panels and the spine. The sheet is larger by the bleed.
---@field height number
---@field bleed number On all four sides. On a hardcover it is what folds round the boards.
---@field back mazefolio.Box
---@field spine mazefolio.Box
---@field front mazefolio.Box
---@field margin number Keep text this far inside the back and the front.
---@field hinge number The strip of each panel, beside the spine, that takes no text; often 0.
---@field spine_text? mazefolio.Box Where text may go; nil if the book is too thin for any.
---@field barcode? mazefolio.Box To be kept clear.

---@class mazefolio.Printer
---@field name string
---@field title string
---@field press boolean
---@field hardcover boolean Its rules are those for a book in boards.
---@field limits mazefolio.Limits
---@field rules table As mazefolio.PrinterRules, with defaults filled in.
local Printer = {}

---@param printer mazefolio.Printer
---@param name? string
---@return string
local function known_stock(printer, name)
    local stock = read.text(name or "white", errors.name "stock"):lower()
    if not printer.rules.stocks[stock] then
        errors.unknown("paper stock at " .. printer.title, stock, read.keys(printer.rules.stocks))
    end
    return stock
end

---The paper for a book, checked against its ink.
---@param name? string "white" by default, which with `color` means the first colour stock.
---@param color? boolean The interior is in colour.
---@return string
function Printer:stock(name, color)
    local stock, colored = known_stock(self, name), self.rules.color_stocks
    if not colored then
        return stock
    end
    for _, candidate in ipairs(colored) do
        if candidate:lower() == stock then
            return color and stock
                or errors.usage("%s is for colour; add %s", stock, errors.name "color")
        end
    end
    if color and stock ~= "white" then
        local format = "%s prints no colour on %s; choose from %s"
        errors.usage(format, self.title, stock, table.concat(colored, ", "))
    end
    return color and known_stock(self, colored[1]) or stock
end

-- A4 is 595.28 x 841.89 pt. It is listed as 8.27 x 11.69 inches, and many programs write 595 x 842.
local TRIM_TOLERANCE = 0.6

---The standard trim of this size, if there is one.
---@param trim number[] `{ width, height }`
---@return mazefolio.Trim?
function Printer:standard_trim(trim)
    for _, standard in ipairs(self.rules.trims) do
        local size = read.paper(standard.size, "trim")
        if math.max(math.abs(size[1] - trim[1]), math.abs(size[2] - trim[2])) <= TRIM_TOLERANCE then
            return standard
        end
    end
end

---@param trims mazefolio.Trim[]
---@param trim number[]
---@return string
local function nearest_size(trims, trim)
    local nearest, least = trims[1].size, math.huge
    for _, standard in ipairs(trims) do
        local size = read.paper(standard.size, "trim")
        local distance = (size[1] - trim[1]) ^ 2 + (size[2] - trim[2]) ^ 2
        if distance < least then
            nearest, least = standard.size, distance
        end
    end
    return nearest
end

---@param trim number[] `{ width, height }`
---@return boolean ok
---@return string? why What is wrong and what would work.
function Printer:takes_trim(trim)
    local range, choices = self.rules.custom_trim, {}
    if self:standard_trim(trim) or not range and #self.rules.trims == 0 then
        return true
    elseif range then
        local function within(length, least, most)
            return math.max(least * INCH - length, length - most * INCH) <= TRIM_TOLERANCE
        end
        if within(trim[1], range[1], range[2]) and within(trim[2], range[3], range[4]) then
            return true
        end
        choices[1] = ("%g to %g in wide and %g to %g in tall"):format(table.unpack(range))
    else
        for index, standard in ipairs(self.rules.trims) do
            choices[index] = standard.size
        end
    end
    local why = "%s does not print %.4g x %.4g in; %sits trims are %s"
    local nearest = choices[2] and nearest_size(self.rules.trims, trim)
    local hint = nearest and ("the nearest is %s, and "):format(nearest)
    local all = table.concat(choices, ", ")
    return false, why:format(self.title, trim[1] / INCH, trim[2] / INCH, hint or "", all)
end

---Whether a paper is offered for a book of this size and binding.
---@param stock? string
---@param trim number[] `{ width, height }`
---@param binding? "left"|"right"
---@return boolean ok
---@return string? why
function Printer:takes_stock(stock, trim, binding)
    local standard, right = self:standard_trim(trim), self.rules.right_binding
    stock = known_stock(self, stock)
    if standard and set(standard.without)[stock] then
        local why = "%s does not offer %s at %.4g x %.4g in; choose another paper or trim"
        return false, why:format(self.title, stock, trim[1] / INCH, trim[2] / INCH)
    elseif binding == "right" and right and set(right.without)[stock] then
        local why = "%s does not offer %s for a book bound on the right; choose another paper"
        return false, why:format(self.title, stock)
    end
    return true
end

local function always()
    return true
end

---A copy that refuses no trim and no paper, for a book that was saved under other rules.
---@return mazefolio.Printer
function Printer:taking_any_format()
    local copy = options.merge(self, { takes_trim = always, takes_stock = always })
    return setmetatable(copy, getmetatable(self))
end

---@param trim number[] `{ width, height }`
---@param stock? string
---@return integer fewest
---@return integer most
---@return integer multiple The count must divide by this.
function Printer:page_range(trim, stock)
    local rules, standard = self.rules, self:standard_trim(trim)
    stock = known_stock(self, stock)
    local most = standard and standard.most and standard.most[stock]
    local range = rules.stock_pages[stock] or rules.pages
    return range[1], math.min(most or range[2], range[2]), rules.page_multiple
end

---The smallest margins of a book of so many pages, from the trimmed edges.
---@param pages integer
---@param bleed? boolean
---@return mazefolio.Margins
function Printer:margins(pages, bleed)
    local rules = self.rules
    local margin, gutter = bleed and rules.bleed_margin or rules.margin, rules.margin
    for _, row in ipairs(rules.gutters) do
        gutter = row[2]
        if pages <= row[1] then
            break
        end
    end
    margin = margin * INCH
    return { inside = gutter * INCH, outside = margin, top = margin, bottom = margin }
end

---How far a page with bleed reaches past its trim.
---@param right_hand boolean True if the binding is at the page's left.
---@return number[] `{ left, top, right, bottom }`
function Printer:bleed(right_hand)
    local bleed = self.rules.bleed * INCH
    local inside = self.rules.bleed_inside and bleed or 0
    return right_hand and { inside, bleed, bleed, bleed } or { bleed, bleed, inside, bleed }
end

local read_pages = read.integer(1, 1000000)

local cover_specs = {
    { key = "stock", read = read.text },
    { key = "spine", read = read.length },
    { key = "binding", read = read.choice { "left", "right" } },
}

---The width of the spine.
---@param pages integer
---@param stock? string
---@return number
function Printer:spine(pages, stock)
    pages = read_pages(pages, "the number of pages")
    return (pages * self.rules.stocks[known_stock(self, stock)] + self.rules.spine_extra) * INCH
end

---Lays out the one-piece cover. A given `spine` is its width, in place of the sum.
---@param trim string|number[] As "6x9", or `{ width, height }`.
---@param pages integer
---@param given? { stock?: string, spine?: number, binding?: "left"|"right" }
---@return mazefolio.CoverPlan
function Printer:cover(trim, pages, given)
    trim, pages = read.paper(trim, "the trim"), read_pages(pages, "the number of pages")
    if given ~= nil and type(given) ~= "table" then
        read.refuse(given, "the options of a cover", 'a table, as { stock = "cream" }')
    end
    -- A caller may hand over all of a book's options, so other keys are passed over.
    given = options.check(options.pick(given or {}, cover_specs), cover_specs)
    local rules, board = self.rules, self.rules.board or { 0, 0 }
    local width, height = trim[1] + board[1] * INCH, trim[2] + board[2] * INCH
    local spine = given.spine or self:spine(pages, given.stock)
    local margin, clear = rules.margin * INCH, rules.spine_clearance * INCH
    local plan = {
        width = 2 * width + spine,
        height = height,
        bleed = (rules.wrap or rules.bleed) * INCH,
        margin = margin,
        hinge = (rules.hinge or 0) * INCH,
        back = { 0, 0, width, height },
        spine = { width, 0, spine, height },
        front = { width + spine, 0, width, height },
    }
    if given.binding == "right" then
        plan.back, plan.front = plan.front, plan.back
    end
    if pages >= rules.spine_text_from and spine > 2 * clear then
        plan.spine_text = { width + clear, margin, spine - 2 * clear, height - 2 * margin }
    end
    if rules.barcode then
        local wide, tall = rules.barcode[1] * INCH, rules.barcode[2] * INCH
        local gap = rules.barcode[3] * INCH + plan.hinge
        local foot = (rules.barcode[4] or rules.barcode[3]) * INCH
        local left = given.binding == "right" and width + spine + gap or width - gap - wide
        plan.barcode = { left, height - foot - tall, wide, tall }
    end
    return plan
end

---@param what string One of the words in the rule `forbids`.
---@return boolean
function Printer:forbids(what)
    return set(self.rules.forbids)[what] == true
end

local printer, metatable = {}, class("printer", Printer)

---@param rules table Checked, and with their defaults.
---@return mazefolio.Printer
function printer.new(rules)
    return setmetatable({
        name = rules.name:lower(),
        title = rules.title or rules.name,
        press = rules.press,
        hardcover = false,
        limits = { line = rules.line, type = rules.type, gray = rules.gray },
        rules = rules,
    }, metatable)
end

---The same printer, with its rules for hardcovers in place of those for paperbacks.
---@param paperback mazefolio.Printer One that has such rules.
---@return mazefolio.Printer
function printer.in_boards(paperback)
    local own = paperback.rules.hardcover
    local rules = options.merge(paperback.rules, own, { title = paperback.title .. " (hardcover)" })
    rules.custom_trim = not own.trims and rules.custom_trim or nil
    rules.stock_pages = own.pages and {} or rules.stock_pages
    local new = printer.new(rules)
    new.hardcover = true
    return new
end

---@param value any
---@return boolean
function printer.is(value)
    return getmetatable(value) == metatable
end

return printer
