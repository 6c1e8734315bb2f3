-- Checks a finished PDF, ours or not, against a printer's rules.
local errors = require "mazefolio.util.errors"
local ink = require "mazefolio.book.preflight.ink"
local layout = require "mazefolio.book.preflight.layout"
local options = require "mazefolio.util.options"
local printers = require "mazefolio.book.printers"
local read = require "mazefolio.util.read"

local preflight = {}

---@class mazefolio.CheckOptions
---@field printer string|mazefolio.Printer
---@field trim? string|number[] The size that the book should be. By default the file's own.
---@field stock? string The paper, "white" by default.
---@field binding? "left"|"right" "right" for a book that reads from right to left.
---@field color? boolean The interior will be printed in colour.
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

---@class mazefolio.Judge
---@field fault fun(rule: string, page: integer?, format: string, ...: any)
---@field skip fun(rule: string, format: string, ...: any)

preflight.specs = {
    {
        key = "printer",
        read = printers.read,
        value = "NAME",
        help = "whose rules to apply: kdp, lulu, home, or one of your own",
    },
    {
        key = "trim",
        read = read.paper,
        value = "SIZE",
        help = "the size that the book should be, as 6x9; by default the file's own",
    },
    {
        key = "stock",
        read = read.text,
        value = "NAME",
        help = "the paper: white (the default), cream, standard-color or premium-color",
    },
    {
        key = "binding",
        read = read.choice { "left", "right" },
        default = "left",
        value = "SIDE",
        help = "left, or right for a book that reads from right to left",
    },
    {
        key = "color",
        read = read.boolean,
        flag = true,
        help = "the interior will be printed in colour",
    },
    { key = "cover", read = read.boolean, flag = true, help = "the file is a wrap-around cover" },
    {
        key = "pages",
        read = read.integer(1, 100000),
        value = "N",
        help = "for a cover: the number of pages in the book",
    },
    {
        key = "spine",
        read = read.length,
        value = "LENGTH",
        help = "for a cover: the spine's width, if it was set by hand",
    },
}

---@param report mazefolio.Report
---@return mazefolio.Judge
local function new_judge(report)
    local seen = {}
    local function add(list, rule, page, message)
        local key = ("%s %s %s"):format(rule, page, message)
        if not seen[key] then
            seen[key] = true
            list[#list + 1] = { rule = rule, page = page, message = message }
        end
    end
    return {
        fault = function(rule, page, format, ...)
            add(report.faults, rule, page, format:format(...))
        end,
        skip = function(rule, format, ...)
            add(report.unchecked, rule, nil, format:format(...))
        end,
    }
end

---@param file table From the native survey.
---@param printer mazefolio.Printer
---@param judge mazefolio.Judge
local function check_file(file, printer, judge)
    local megabytes = printer.rules.megabytes
    if file.damage then
        judge.fault("structure", nil, "the file is damaged: %s", file.damage)
    end
    if file.locked or file.encrypted and printer:forbids "encryption" then
        judge.fault("encryption", nil, "the file is encrypted; save it with no password")
    end
    if file.bookmarks and printer:forbids "bookmarks" then
        judge.fault("bookmarks", nil, "the file has bookmarks; none are allowed")
    end
    if file.metadata and printer:forbids "metadata" then
        judge.fault("metadata", nil, "the file has a title, author or XMP data; none is allowed")
    end
    if megabytes and file.bytes > megabytes * 1e6 then
        judge.fault("file size", nil, "%.4g MB; the most is %g MB", file.bytes / 1e6, megabytes)
    end
end

---@param faults mazefolio.Fault[]
local function sort_by_page(faults)
    local place = {}
    for index, fault in ipairs(faults) do
        place[fault] = index
    end
    table.sort(faults, function(a, b)
        if a.page ~= b.page then
            return (a.page or 0) < (b.page or 0)
        end
        return place[a] < place[b]
    end)
end

---@param path string
---@param bytes? string The file's contents, if it is not yet saved.
---@param printer mazefolio.Printer
---@param given table As mazefolio.CheckOptions, with an `excerpt` for one page of a book.
---@param plan? mazefolio.CoverPlan
---@return mazefolio.Report
local function run(path, bytes, printer, given, plan)
    local zones = plan and layout.cover_zones(plan) or {}
    local file = require("mazefolio.native.pdf").survey(path, bytes, zones)
    local report = { faults = {}, unchecked = {}, pages = #file.pages }
    local judge = new_judge(report)
    check_file(file, printer, judge)
    if file.locked then
        judge.skip("all others", "the pages cannot be read without the password")
    elseif given.cover then
        layout.cover(file.pages, printer, plan, judge)
    else
        report.trim, report.bleed = layout.interior(file.pages, printer, given, judge)
    end
    local in_color = given.cover or given.color or printer.rules.color
    for index, page in ipairs(file.pages) do
        ink.check(page, given.excerpt and given.excerpt.page or index, printer, in_color, judge)
    end
    sort_by_page(report.faults)
    report.ok = #report.faults == 0
    return report
end

---The faults, what was not checked, and a summary.
---@param report mazefolio.Report
---@param path string
---@param printer mazefolio.Printer
---@return string
local function report_text(report, path, printer)
    local lines, size, dated = preflight.describe(report), "", printer.rules.dated
    for _, skipped in ipairs(report.unchecked) do
        lines[#lines + 1] = ("not checked: %s: %s"):format(skipped.rule, skipped.message)
    end
    if report.trim then
        local width, height = report.trim[1] / 72, report.trim[2] / 72
        size = (" of %.4g x %.4g in%s"):format(width, height, report.bleed and " with bleed" or "")
    end
    lines[#lines + 1] = ("%s: %s in %s%s, checked against the rules of %s%s"):format(
        path,
        errors.counted(#report.faults, "fault"),
        errors.counted(report.pages, "page"),
        size,
        printer.title,
        dated and " as of " .. dated or ""
    )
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
    local printer = printers.find(checked.printer)
    checked.stock = printer:stock(checked.stock, checked.color)
    local plan = checked.cover
        and checked.trim
        and checked.pages
        and printer:cover(checked.trim, checked.pages, checked)
    local report = run(read.path(path, "the PDF"), nil, printer, checked, plan or nil)
    return setmetatable(report, {
        __tostring = function()
            return report_text(report, path, printer)
        end,
    })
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

local MOST_SHOWN = 8

---A line for each picture that has too few pixels for its place.
---@param job table
---@return string
local function describe_coarse_pictures(job)
    local lines, needed = {}, job.printer.rules.ppi
    for _, file in ipairs(read.keys(job.pictures)) do
        local picture = job.pictures[file]
        if needed and picture.least_ppi and picture.least_ppi < needed - 1 then
            local factor = needed / picture.least_ppi
            local line = "\n  %s has %d x %d pixels, and needs %d x %d at this size"
            lines[#lines + 1] = line:format(
                file,
                picture.width,
                picture.height,
                math.ceil(picture.width * factor - 1e-6),
                math.ceil(picture.height * factor - 1e-6)
            )
        end
    end
    return table.concat(lines)
end

---Raises an error unless a PDF that is about to be saved passes.
---@param bytes string
---@param path string
---@param job table What canvas.save was given, with its printer found.
function preflight.demand(bytes, path, job)
    local first = job.pages[job.page or 1]
    local report = run(path, bytes, job.printer, {
        trim = { first.width, first.height },
        stock = not job.cover and job.printer:stock(job.stock, job.color) or nil,
        binding = job.binding,
        color = job.color,
        cover = job.cover,
        excerpt = job.page and { page = job.page, of = #job.pages },
    }, type(job.cover) == "table" and job.cover or nil)
    if not report.ok then
        local lines = preflight.describe(report)
        local shown = table.concat(lines, "\n  ", 1, math.min(#lines, MOST_SHOWN))
        local more = #lines > MOST_SHOWN and ("\n  and %d more"):format(#lines - MOST_SHOWN) or ""
        errors.fail(
            "%s was not saved, as it breaks the rules of %s:\n  %s%s",
            path,
            job.printer.title,
            shown,
            more .. describe_coarse_pictures(job)
        )
    end
end

return preflight
