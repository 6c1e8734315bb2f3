-- Checks a finished PDF, ours or not, against a printer's rules.
local errors = require "mazefolio.util.errors"
local ink = require "mazefolio.book.preflight.ink"
local layout = require "mazefolio.book.preflight.layout"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local printers = require "mazefolio.book.printers"
local read = require "mazefolio.util.read"

local survey = lazy "mazefolio.native.survey"

local preflight = {}

---@class mazefolio.CheckOptions: mazefolio.PressOptions
---@field printer string|mazefolio.Printer
---@field trim? string|number[] The size that the book should be. By default the file's own.
---@field hardcover? boolean The book is a hardcover, with the trims, pages and cover of one.
---@field cover? boolean The file is a wrap-around cover.
---@field pages? integer For a cover: the number of pages in the book.
---@field spine? number|string For a cover: the spine's width, in place of the printer's sum.

---@class mazefolio.Fault
---@field rule string As "margins" or "line weight".
---@field page? integer Nil for a fault of the whole file.
---@field message string

---@class mazefolio.Report
---@field ok boolean True if there is no fault.
---@field faults mazefolio.Fault[] In the order of their pages.
---@field unchecked { rule: string, message: string }[] What could not be checked, and why.
---@field pages integer
---@field trim? number[] Of an interior.
---@field bleed? boolean

---What the checks of one file share. Each fault and each skipped rule is noted once.
---@class mazefolio.Audit
---@field printer mazefolio.Printer
---@field given table
---@field fault fun(rule: string, page: integer?, format: string, ...: any)
---@field skip fun(rule: string, format: string, ...: any)

local option, flag = options.option, options.flag

local HELP = {
    printer = "whose rules to apply: kdp, lulu, home, or one of your own",
    trim = "the size that the book should be, as 6x9; by default the file's own",
    stock = "the paper: white (the default), cream, groundwood, standard-color or premium-color",
    binding = "left, or right for a book that reads from right to left",
}

preflight.specs = {
    option("printer", printers.read, "NAME", HELP.printer),
    option("trim", read.paper, "SIZE", HELP.trim),
    option("stock", read.text, "NAME", HELP.stock),
    option("binding", read.choice { "left", "right" }, "SIDE", HELP.binding, "left"),
    flag("color", "the interior will be printed in colour"),
    flag("hardcover", "the book is a hardcover"),
    flag("cover", "the file is a wrap-around cover"),
    option("pages", read.integer(1, 100000), "N", "for a cover: the number of pages in the book"),
    option("spine", read.length, "LENGTH", "for a cover: the spine's width, if it was set by hand"),
}

---@param file table From the native survey.
---@param audit mazefolio.Audit
local function check_file(file, audit)
    local printer, megabytes = audit.printer, audit.printer.rules.megabytes
    if file.damage then
        audit.fault("structure", nil, "the file is damaged: %s", file.damage)
    end
    if file.locked or file.encrypted and printer:forbids "encryption" then
        audit.fault("encryption", nil, "the file is encrypted; save it with no password")
    end
    if file.bookmarks and printer:forbids "bookmarks" then
        audit.fault("bookmarks", nil, "the file has bookmarks; none are allowed")
    end
    if file.metadata and printer:forbids "metadata" then
        audit.fault("metadata", nil, "the file has a title, author or XMP data; none is allowed")
    end
    local on_a_page = false
    for _, page in ipairs(file.pages) do
        on_a_page = on_a_page or page.layers
    end
    if file.layers and not on_a_page and printer:forbids "transparency" then
        audit.fault("layers", nil, "the file has layers; they must be flattened")
    end
    if megabytes and file.bytes > megabytes * 1e6 then
        audit.fault("file size", nil, "%.4g MB; the most is %g MB", file.bytes / 1e6, megabytes)
    end
end

---Checks a file. A cover's size and spine are checked only if `cover` is its plan.
---@param path string
---@param unsaved? mazefolio.UnsavedPdf In place of the file at that path.
---@param given table Checked options, with the printer found, and an `excerpt` for one page.
---@return mazefolio.Report
function preflight.run(path, unsaved, given)
    local plan = type(given.cover) == "table" and given.cover or nil
    local zones = plan and layout.cover_zones(plan) or {}
    local bytes, abridged = unsaved and unsaved.bytes, unsaved and unsaved.abridged
    local file = survey.measure(path, bytes, zones, ink.sought(given), abridged)
    local report, seen, place = { faults = {}, unchecked = {}, pages = #file.pages }, {}, {}
    local function add(list, rule, page, message)
        local key = ("%s %s %s"):format(rule, page, message)
        if not seen[key] then
            seen[key] = { rule = rule, page = page, message = message }
            list[#list + 1], place[seen[key]] = seen[key], #list
        end
    end
    local audit = { printer = given.printer, given = given }
    function audit.fault(rule, page, format, ...)
        add(report.faults, rule, page, format:format(...))
    end
    function audit.skip(rule, format, ...)
        add(report.unchecked, rule, nil, format:format(...))
    end

    check_file(file, audit)
    if file.locked then
        audit.skip("all others", "the pages cannot be read without the password")
    elseif given.cover then
        layout.cover(file.pages, plan, zones, audit)
    else
        report.trim, report.bleed = layout.interior(file.pages, audit)
    end
    for index, page in ipairs(file.pages) do
        ink.check(page, given.excerpt and given.excerpt.page or index, audit)
    end
    table.sort(report.faults, function(a, b)
        return (a.page or 0) < (b.page or 0) or a.page == b.page and place[a] < place[b]
    end)
    report.ok = #report.faults == 0
    return report
end

---As "pages 3-7, 9".
---@param pages integer[]
---@return string
local function page_list(pages)
    local runs, first = {}, nil
    for index, page in ipairs(pages) do
        first = first or page
        if pages[index + 1] ~= page + 1 then
            runs[#runs + 1] = first == page and tostring(page) or first .. "-" .. page
            first = nil
        end
    end
    return (#pages == 1 and "page " or "pages ") .. table.concat(runs, ", ")
end

---A line for each fault, with the pages that share one listed together.
---@param report mazefolio.Report
---@return string[]
function preflight.describe(report)
    local lines, pages = {}, {}
    for _, fault in ipairs(report.faults) do
        local line = fault.rule .. ": " .. fault.message
        if not pages[line] then
            lines[#lines + 1], pages[line] = line, {}
        end
        pages[line][#pages[line] + 1] = fault.page
    end
    for index, line in ipairs(lines) do
        lines[index] = (#pages[line] > 0 and page_list(pages[line]) or "file") .. ": " .. line
    end
    return lines
end

---The faults, what was not checked, and a summary.
---@param report mazefolio.Report
---@param path string
---@param printer mazefolio.Printer
---@return string
local function report_text(report, path, printer)
    local lines, pages = preflight.describe(report), errors.counted(report.pages, "page")
    for _, skipped in ipairs(report.unchecked) do
        lines[#lines + 1] = ("not checked: %s: %s"):format(skipped.rule, skipped.message)
    end
    if report.trim then
        local size = (" of %.4g x %.4g in"):format(report.trim[1] / 72, report.trim[2] / 72)
        pages = pages .. size .. (report.bleed and " with bleed" or "")
    end
    local faults, dated = errors.counted(#report.faults, "fault"), printer.rules.dated
    local summary = "%s: %s in %s, checked against the rules of %s"
    local title = dated and printer.title .. " as of " .. dated or printer.title
    lines[#lines + 1] = summary:format(path, faults, pages, title)
    return table.concat(lines, "\n")
end

---Reads a PDF and names the page and rule of each fault.
---@param path string
---@param given mazefolio.CheckOptions
---@return mazefolio.Report
function preflight.check(path, given)
    local checked = options.read(given or {}, preflight.specs)
    if not checked.printer then
        local names = table.concat(printers.names(), ", ")
        errors.usage("say whose rules to apply, with %s: %s", errors.name "printer", names)
    end
    for _, key in ipairs { "pages", "spine" } do
        if checked[key] and not checked.cover then
            errors.usage("%s is only for a cover; add %s", errors.name(key), errors.name "cover")
        end
    end
    local printer = printers.find(checked.printer, { hardcover = checked.hardcover })
    checked.printer, checked.stock = printer, printer:stock(checked.stock, checked.color)
    if checked.cover and checked.trim and checked.pages then
        checked.cover = printer:cover(checked.trim, checked.pages, checked)
    end
    return setmetatable(preflight.run(read.path(path, "the PDF"), nil, checked), {
        __tostring = function(report)
            return report_text(report, path, printer)
        end,
    })
end

return preflight
