-- Free pages, for posters, cards and worksheets that are not laid out as a book.
local class = require "mazefolio.util.class"
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local printers = require "mazefolio.book.printers"
local read = require "mazefolio.util.read"

local printing = lazy "mazefolio.book.printing"

---@class mazefolio.SheetOptions
---@field paper? string|number[] As "a4" (the default), "letter", "6x9in" or `{ width, height }`.
---@field landscape? boolean Turns the paper so that it is wider than tall.
---@field margin? number|string Around `page.box`: 0.5 in by default, and never under the printer's.

---@class mazefolio.PagesOptions: mazefolio.SheetOptions, mazefolio.PressOptions
---@field title? string
---@field author? string
---@field hardcover? boolean Follow the printer's rules for a book in boards.
---@field bleed? boolean|number|string True for the printer's bleed, or a length on all sides.

---The paper, its turning and the margin are for this page alone.
---@class mazefolio.PageOptions: mazefolio.SheetOptions
---@field bookmark? string

---@class mazefolio.Pages
---@field package given table
---@field package list table[]
local Pages = {}

local sheet_specs = {
    { key = "paper", read = read.paper },
    { key = "landscape", read = read.boolean },
    { key = "margin", read = read.length },
}

---@param value any
---@return mazefolio.Printer
local function read_printer(value)
    return printers.find(value)
end

local file_specs = {
    { key = "title", read = read.text },
    { key = "author", read = read.text },
    { key = "printer", read = read_printer },
    { key = "hardcover", read = read.boolean },
    { key = "bleed", read = read.or_boolean(read.length) },
    { key = "stock", read = read.text },
    { key = "binding", read = read.choice { "left", "right" } },
    { key = "color", read = read.boolean },
}

local save_specs = {
    { key = "page", read = read.integer(1, 1000000) },
    { key = "dpi", read = read.number(1, 9600) },
    { key = "background", read = read.or_boolean(read.background) },
}

---Adds a page. The function is called when the pages are saved.
---@param draw? fun(page: mazefolio.Page) Without it the page is blank.
---@param given? mazefolio.PageOptions
---@return mazefolio.Pages self
function Pages:page(draw, given)
    local entry = options.read(given or {}, sheet_specs, { { key = "bookmark", read = read.text } })
    entry.draw = draw ~= nil and read.callable(draw, "the page's function") or nil
    self.list[#self.list + 1] = entry
    return self
end

---@param entry table The page's options over the file's, with its `draw`.
---@param number integer
---@param count integer
---@return mazefolio.PagePlan
local function plan(entry, number, count)
    local width, height = table.unpack(entry.paper or read.paper("a4", "paper"))
    if entry.landscape and height > width then
        width, height = height, width
    end
    local printer, right_hand = entry.printer, (number % 2 == 1) == (entry.binding ~= "right")
    local least = printer and printer:margins(count, entry.bleed and true) or {}
    local function margin(side)
        return math.max(entry.margin or math.min(36, width / 8, height / 8), least[side] or 0)
    end
    local wide = width - margin "inside" - margin "outside"
    local tall = height - margin "top" - margin "bottom"
    if math.min(wide, tall) <= 0 then
        errors.usage("the margins leave no room on page %d, of %g x %g pt", number, width, height)
    end
    return {
        width = width,
        height = height,
        box = { margin(right_hand and "inside" or "outside"), margin "top", wide, tall },
        bleed = entry.bleed == true and printer:bleed(right_hand) or entry.bleed or nil,
        bookmarks = { entry.bookmark and { title = entry.bookmark } },
        draw = entry.draw,
    }
end

---Saves a .pdf, .svg or .png. Several pages in SVG or PNG become NAME-1.png, NAME-2.png and so on.
---@param path string
---@param given? mazefolio.PagesSaveOptions
---@return string[] paths The files written.
function Pages:save(path, given)
    local job =
        options.merge(options.pick(self.given, file_specs), options.read(given or {}, save_specs))
    if job.background == true then
        job.background = nil
    end
    job.pages = {}
    for number, entry in ipairs(self.list) do
        job.pages[number] = plan(options.merge(self.given, entry), number, #self.list)
    end
    return printing.save(read.path(path, "the file's name"), job)
end

local pages, metatable = {}, class("pages", Pages)

---Begins a set of free pages.
---@param given? mazefolio.PagesOptions
---@return mazefolio.Pages
function pages.new(given)
    local checked = options.read(given or {}, sheet_specs, file_specs)
    if checked.bleed == true and not checked.printer then
        errors.usage 'bleed = true needs a printer; without one give a length, as bleed = "3mm"'
    elseif checked.hardcover then
        checked.printer = printers.find(checked.printer or "home", { hardcover = true })
    end
    return setmetatable({ given = checked, list = {} }, metatable)
end

return pages
