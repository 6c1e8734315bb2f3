-- Saves pages for a printer: within its limits and, for a press, finished and checked.
local canvas = require "mazefolio.draw.canvas"
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local printers = require "mazefolio.book.printers"
local read = require "mazefolio.util.read"

local preflight = lazy "mazefolio.book.preflight"

local printing = {}

local MOST_FAULTS_SHOWN = 8

---@class mazefolio.PressOptions
---Its limits apply, and a PDF for a press is finished and checked.
---@field printer? string|mazefolio.Printer
---@field stock? string The printer's paper, "white" by default.
---@field binding? "left"|"right" "right" for a book that reads from right to left.
---@field color? boolean The interior is printed in colour, even on a press, and so are the
---library's pictures.

---@class mazefolio.PrintOptions: mazefolio.SaveOptions, mazefolio.PressOptions
---@field cover? boolean|mazefolio.CoverPlan It keeps its colour, and is checked as a cover.

---Raises an error unless a PDF that is about to be saved passes.
---@param unsaved mazefolio.UnsavedPdf
---@param path string
---@param job table The canvas's job, with its printer found.
local function check_finished(unsaved, path, job)
    local first = job.pages[job.page or 1]
    local report = preflight.run(path, unsaved, {
        printer = job.printer,
        trim = { first.width, first.height },
        stock = not job.cover and job.printer:stock(job.stock, job.color) or nil,
        binding = job.binding,
        color = job.color,
        cover = job.cover,
        excerpt = job.page and { page = job.page, of = #job.pages },
    })
    if report.ok then
        return
    end
    local faults = preflight.describe(report)
    local lines = table.move(faults, 1, MOST_FAULTS_SHOWN, 1, {})
    if #faults > #lines then
        lines[#lines + 1] = ("and %d more"):format(#faults - #lines)
    end
    for _, file in ipairs(job.least_ppi and read.keys(job.pictures) or {}) do
        local picture = job.pictures[file]
        if picture.least_ppi and picture.least_ppi < job.least_ppi - 1 then
            local width, height = picture.width, picture.height
            local factor = job.least_ppi / picture.least_ppi
            local wide, tall = math.ceil(width * factor - 1e-6), math.ceil(height * factor - 1e-6)
            local line = "%s has %d x %d pixels, and needs %d x %d at this size"
            lines[#lines + 1] = line:format(file, width, height, wide, tall)
        end
    end
    local text = "%s was not saved, as it breaks the rules of %s:\n  %s"
    errors.fail(text, path, job.printer.title, table.concat(lines, "\n  "))
end

---What a printer asks, in the terms of the canvas.
---@param given mazefolio.PrintOptions
---@return mazefolio.SaveOptions
function printing.options(given)
    if not given.printer then
        return given
    end
    local printer = printers.find(given.printer)
    return options.merge(given, {
        printer = printer,
        limits = given.limits or printer.limits,
        opaque = printer:forbids "transparency",
        least_ppi = printer.rules.ppi,
        finish = {
            press = printer.press,
            gray = printer.press and not (given.cover or given.color or printer.rules.color),
            thinnest = printer.press and printer.limits.line or nil,
            lightest = printer.limits.gray,
        },
        check = printer.press and check_finished or nil,
    })
end

---A book's language cannot be told for certain from its words, so this limit is only told of.
---@param printer mazefolio.Printer
local function note_languages(printer)
    local languages = (printer.rules.right_binding or {}).languages
    if languages then
        local most, last = table.concat(languages, ", ", 1, #languages - 1), languages[#languages]
        local text = "%s binds a book on the right only if it is in %s"
        errors.note(text, printer.title, most == "" and last or most .. " or " .. last)
    end
end

---@param path string
---@param given mazefolio.PrintOptions
---@return string[] paths The files written.
function printing.save(path, given)
    local paths = canvas.save(path, printing.options(given))
    if given.printer and given.binding == "right" then
        note_languages(printers.find(given.printer))
    end
    return paths
end

return printing
