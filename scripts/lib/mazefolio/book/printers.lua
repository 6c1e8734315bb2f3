-- What each printer asks of a book, and the sums that follow from it. The rules are data in
-- printers/rules.lua, in inches; every call here takes and returns points.
local class = require "mazefolio.util.class"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

local INCH = 72

local printers = {}

---@class mazefolio.Trim
---@field size string As "6x9", in inches, or "a5".
---@field most? table<string, integer> The most pages on each stock.

---A printer's rules. Lengths are in inches, but `line` and `type` in points. A rule that is left
---out does not apply, and false lifts one that came from `like`.
---@class mazefolio.PrinterRules
---@field name string
---@field like? string A printer from which to take the rules that are not given.
---@field title? string The name in messages.
---@field dated? string When the rules were read, as "2026-12".
---@field press? boolean Files are finished for a press and checked as they are saved.
---@field trims? (string|mazefolio.Trim)[] The standard sizes.
---Other sizes: `{ least width, most width, least height, most height }`.
---@field custom_trim? number[]
---@field pages? integer[] `{ fewest, most }`
---@field page_multiple? integer The page count divides by this.
---@field margin? number At the top, bottom and outer edge.
---@field bleed_margin? number The same, in a book with bleed.
---@field gutters? number[][] Rows of `{ up to this many pages, inside margin }`.
---@field bleed? number
---@field bleed_inside? boolean Pages bleed at the binding too.
---@field line? number The smallest line weight, in points.
---@field type? number The smallest type size, in points.
---@field gray? number The lightest tint, as a share of black.
---@field color? boolean The interior may be in colour.
---@field ppi? number The lowest resolution of a picture.
---@field most_ppi? number The highest that is of use.
---@field megabytes? number The largest file.
---@field blank_run? integer The most blank pages in a row.
---@field blank_end? integer The most blank pages at the end.
---Of "transparency", "bookmarks", "annotations", "metadata", "encryption" and "crop-marks".
---@field forbids? string[]
---The thickness of a page of each paper; "white" is the default.
---@field stocks? table<string, number>
---@field color_stocks? string[] The papers that take colour, and only colour; the usual one first.
---@field stock_pages? table<string, integer[]> In place of `pages`, for some papers.
---@field spine_extra? number Added to the pages' thickness.
---@field spine_text_from? integer The fewest pages that leave room for text on the spine.
---@field spine_clearance? number Between that text and each fold.
---@field barcode? number[] `{ width, height, distance from the spine and the bottom }`

---@class mazefolio.Margins
---@field inside number
---@field outside number
---@field top number
---@field bottom number

---A wrap-around cover. Boxes count from the top left of the trimmed wrap.
---@class mazefolio.CoverPlan
---@field width number Trimmed: two panels and the spine. The sheet is larger by the bleed.
---@field height number
---@field bleed number On all four sides.
---@field back mazefolio.Box
---@field spine mazefolio.Box
---@field front mazefolio.Box
---@field margin number Keep text this far inside the back and the front.
---@field spine_text? mazefolio.Box Where text may go; nil if the book is too thin for any.
---@field barcode? mazefolio.Box To be kept clear.

---@class mazefolio.Printer
---@field name string
---@field title string
---@field press boolean
---@field limits mazefolio.Limits
---@field rules table As mazefolio.PrinterRules, with defaults filled in.
local Printer = {}
local metatable

---@param count integer
---@param reader mazefolio.Reader
---@return mazefolio.Reader
local function tuple(count, reader)
    return function(value, name)
        local list = read.list(reader)(value, name)
        if #list ~= count then
            errors.usage("%s must be a list of %d numbers, not %d", name, count, #list)
        end
        return list
    end
end

---@param reader mazefolio.Reader
---@param needs_white? boolean
---@return mazefolio.Reader
local function by_stock(reader, needs_white)
    return function(value, name)
        if type(value) ~= "table" or needs_white and value.white == nil then
            read.refuse(value, name, "a table by paper, as { white = ... }")
        end
        local checked = {}
        for stock, item in pairs(value) do
            checked[read.text(stock, name):lower()] = reader(item, name)
        end
        return checked
    end
end

local inches, count = read.number(0, 200), read.integer(1, 1000000)

---@param value any
---@param name string
---@return mazefolio.Trim
local function read_trim(value, name)
    local trim = options.read(type(value) == "table" and value or { size = value }, {
        { key = "size", read = read.text, default = "" },
        { key = "most", read = by_stock(count) },
    })
    read.paper(trim.size, name)
    return trim
end

---@param value any
---@param name string
---@return number[]
local function read_gutter(value, name)
    local row = tuple(2, read.number(0, 1000000))(value, name)
    return { row[1], inches(row[2], name) }
end

local forbidden =
    { "transparency", "bookmarks", "annotations", "metadata", "encryption", "crop-marks" }

local specs = {
    { key = "name", read = read.text },
    { key = "like", read = read.text },
    { key = "title", read = read.text },
    { key = "dated", read = read.text },
    { key = "press", read = read.boolean, default = true },
    { key = "trims", read = read.list(read_trim), default = {} },
    { key = "custom_trim", read = tuple(4, inches) },
    { key = "pages", read = tuple(2, count), default = { 1, 1000000 } },
    { key = "page_multiple", read = read.integer(1, 64), default = 1 },
    { key = "margin", read = inches, default = 0 },
    { key = "bleed_margin", read = inches },
    { key = "gutters", read = read.list(read_gutter), default = {} },
    { key = "bleed", read = inches, default = 0 },
    { key = "bleed_inside", read = read.boolean, default = false },
    { key = "line", read = read.number(0, 72) },
    { key = "type", read = read.number(0, 72) },
    { key = "gray", read = read.number(0, 1) },
    { key = "color", read = read.boolean, default = false },
    { key = "ppi", read = read.number(1, 10000) },
    { key = "most_ppi", read = read.number(1, 10000) },
    { key = "megabytes", read = read.number(0, 1000000) },
    { key = "blank_run", read = read.integer(0, 1000000) },
    { key = "blank_end", read = read.integer(0, 1000000) },
    { key = "forbids", read = read.list(read.choice(forbidden)), default = {} },
    { key = "stocks", read = by_stock(read.number(0, 1), true), default = { white = 0.002252 } },
    { key = "color_stocks", read = read.list(read.text) },
    { key = "stock_pages", read = by_stock(tuple(2, count)), default = {} },
    { key = "spine_extra", read = inches, default = 0 },
    { key = "spine_text_from", read = count, default = 1 },
    { key = "spine_clearance", read = inches, default = 0 },
    { key = "barcode", read = tuple(3, inches) },
}

local known

---@param given mazefolio.PrinterRules
---@return mazefolio.Printer
local function register(given)
    if type(given) ~= "table" or type(given.name) ~= "string" then
        errors.usage 'a printer is a table of rules with a name, as { name = "shop", like = "kdp" }'
    end
    local stated, lifted = options.merge(given), {}
    for _, spec in ipairs(specs) do
        if stated[spec.key] == false and spec.read ~= read.boolean then
            stated[spec.key], lifted[spec] = nil, true
        end
    end
    local own = options.check(stated, specs)
    local base = own.like and printers.find(own.like).rules
    local rules = options.merge(options.defaults(specs), base, own)
    for spec in pairs(lifted) do
        rules[spec.key] = spec.default
    end
    rules.title, rules.dated = own.title, own.dated
    local name = rules.name:lower()
    known[name] = setmetatable({
        name = name,
        title = rules.title or rules.name,
        press = rules.press,
        limits = { line = rules.line, type = rules.type, gray = rules.gray },
        rules = rules,
    }, metatable)
    return known[name]
end

-- The built-in printers, then those of the user's printers.lua.
local function all()
    if known then
        return known
    end
    known = {}
    for _, rules in ipairs(require "mazefolio.book.printers.rules") do
        register(rules)
    end
    local path = files.user "printers.lua"
    if path and require("mazefolio.native.system").kind(path) == "file" then
        local ok, problem = pcall(errors.within, path, function()
            local list = assert(load(files.read_text(path), "@" .. path, "t"))()
            if type(list) ~= "table" or #list == 0 then
                error("it must return a list of printers", 0)
            end
            for _, rules in ipairs(list) do
                register(rules)
            end
        end)
        if not ok then
            known = nil
            error(problem, 0)
        end
    end
    return known
end

---Adds a printer, or replaces the one of that name.
---@param rules mazefolio.PrinterRules
---@return mazefolio.Printer
function printers.add(rules)
    all()
    return register(rules)
end

---@return string[]
function printers.names()
    return read.keys(all())
end

---@param name string|mazefolio.Printer
---@return mazefolio.Printer
function printers.find(name)
    if getmetatable(name) == metatable then
        return name --[[@as mazefolio.Printer]]
    end
    local word = read.text(name, errors.name "printer")
    return all()[word:lower()] or errors.unknown("printer", word, printers.names())
end

---An option reader that gives a printer's name.
---@param value any
---@return string
function printers.read(value)
    return printers.find(value).name
end

---@param what string One of the words in the rule `forbids`.
---@return boolean
function Printer:forbids(what)
    for _, word in ipairs(self.rules.forbids) do
        if word == what then
            return true
        end
    end
    return false
end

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
    local why = "%s does not print %.4g x %.4g in; its trims are %s"
    return false,
        why:format(self.title, trim[1] / INCH, trim[2] / INCH, table.concat(choices, ", "))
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

---The width of the spine.
---@param pages integer
---@param stock? string
---@return number
function Printer:spine(pages, stock)
    return (pages * self.rules.stocks[known_stock(self, stock)] + self.rules.spine_extra) * INCH
end

---Lays out the one-piece cover. A given `spine` is its width, in place of the sum.
---@param trim number[] `{ width, height }`
---@param pages integer
---@param given? { stock?: string, spine?: number, binding?: "left"|"right" }
---@return mazefolio.CoverPlan
function Printer:cover(trim, pages, given)
    given = given or {}
    local rules, width, height = self.rules, trim[1], trim[2]
    local spine = given.spine or self:spine(pages, given.stock)
    local margin, clear = rules.margin * INCH, rules.spine_clearance * INCH
    local plan = {
        width = 2 * width + spine,
        height = height,
        bleed = rules.bleed * INCH,
        margin = margin,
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
        local wide, tall, gap = table.unpack(rules.barcode)
        wide, tall, gap = wide * INCH, tall * INCH, gap * INCH
        local left = given.binding == "right" and width + spine + gap or width - gap - wide
        plan.barcode = { left, height - gap - tall, wide, tall }
    end
    return plan
end

metatable = class("printer", Printer)

return printers
