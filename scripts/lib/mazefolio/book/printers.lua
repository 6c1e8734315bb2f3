-- The printers that are known by name, and the reading of their rules.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local scripts = require "mazefolio.util.scripts"
local system = require "mazefolio.native.system"

local built_in = lazy "mazefolio.book.printers.rules"
local printer = lazy "mazefolio.book.printers.printer"

local printers = {}

---@class mazefolio.Trim
---@field size string As "6x9", in inches, or "a5".
---@field most? table<string, integer> The most pages on each stock.
---@field without? string[] The stocks that are not offered at this size.

---@class mazefolio.RightBinding
---@field languages? string[] The only languages in which a book may be bound on the right.
---@field without? string[] The stocks that are not offered so.

---What differs for a book in boards. A rule that is left out is the paperback's.
---@class mazefolio.HardcoverRules
---@field trims? (string|mazefolio.Trim)[] The only sizes.
---@field pages? integer[] `{ fewest, most }`, on any stock.
---@field spine_extra? number
---@field board? number[] How much wider and taller than the trim a board is.
---@field wrap? number How far the sheet reaches past the boards, to be folded round them.
---@field hinge? number The strip of each board, beside the spine, that takes no text.
---@field barcode? number[] Its distances count from the hinge and from the board's foot.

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
---`{ width, height, distance from the spine, distance from the foot if that differs }`
---@field barcode? number[]
---@field right_binding? mazefolio.RightBinding The limits on a book that reads from right to left.
---@field hardcover? mazefolio.HardcoverRules Without these, the printer binds no hardcovers.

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

local stock_names = read.list(function(value, name)
    return read.text(value, name):lower()
end)

---@param value any
---@param name string
---@return mazefolio.Trim
local function read_trim(value, name)
    local trim = options.read(type(value) == "table" and value or { size = value }, {
        { key = "size", read = read.text, default = "" },
        { key = "most", read = by_stock(count) },
        { key = "without", read = stock_names },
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

---@param value any
---@param name string
---@return number[]
local function read_barcode(value, name)
    local list = read.list(inches)(value, name)
    return (#list == 3 or #list == 4) and list
        or errors.usage("%s must be a list of 3 numbers or 4, not %d", name, #list)
end

---@param own mazefolio.Spec[]
---@return mazefolio.Reader
local function rule_table(own)
    return function(value, name)
        if type(value) ~= "table" then
            read.refuse(value, name, "a table of rules")
        end
        return options.check(value, own)
    end
end

local read_right_binding = rule_table {
    { key = "languages", read = read.list(read.text) },
    { key = "without", read = stock_names },
}

local read_hardcover = rule_table {
    { key = "trims", read = read.list(read_trim) },
    { key = "pages", read = tuple(2, count) },
    { key = "spine_extra", read = inches },
    { key = "board", read = tuple(2, inches) },
    { key = "wrap", read = inches },
    { key = "hinge", read = inches },
    { key = "barcode", read = read_barcode },
}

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
    { key = "barcode", read = read_barcode },
    { key = "right_binding", read = read_right_binding },
    { key = "hardcover", read = read_hardcover },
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
    local new = printer.new(rules)
    known[new.name] = new
    return new
end

-- The built-in printers, then those of the user's printers.lua.
local function all()
    if known then
        return known
    end
    known = {}
    for _, rules in ipairs(built_in) do
        register(rules)
    end
    local path = files.user "printers.lua"
    if path and system.kind(path) == "file" then
        local ok, problem = pcall(errors.within, path, function()
            local list = scripts.load(path)()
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
local function named(name)
    if printer.is(name) then
        return name --[[@as mazefolio.Printer]]
    end
    local word = read.text(name, errors.name "printer")
    return all()[word:lower()] or errors.unknown("printer", word, printers.names())
end

---@param found mazefolio.Printer
local function refuse_hardcover(found)
    local binders = {}
    for _, name in ipairs(printers.names()) do
        binders[#binders + 1] = known[name].rules.hardcover and name or nil
    end
    local text = "{hardcover}: no rules for hardcovers are on record for %s; "
        .. (binders[1] and "choose the {printer} %s, or " or "%s")
        .. "add a printer that has them"
    errors.usage(errors.named(text), found.title, table.concat(binders, " or "))
end

---A printer, with its rules for paperbacks or with those for hardcovers.
---@param name string|mazefolio.Printer
---@param given? { hardcover?: boolean }
---@return mazefolio.Printer
function printers.find(name, given)
    local found = named(name)
    local wanted = options.check(given, { { key = "hardcover", read = read.boolean } })
    if not wanted.hardcover or found.hardcover then
        return found
    elseif not found.rules.hardcover then
        refuse_hardcover(found)
    end
    return printer.in_boards(found)
end

---An option reader that gives a printer's name.
---@param value any
---@return string
function printers.read(value)
    local found = named(value)
    if found.hardcover then
        -- Only the name is kept, and it would silently stand for the paperback.
        errors.usage('for a hardcover, give printer = "%s" and hardcover = true', found.name)
    end
    return found.name
end
read.words[printers.read] = {}
for index, rules in ipairs(built_in) do
    read.words[printers.read][index] = rules.name
end

return printers
