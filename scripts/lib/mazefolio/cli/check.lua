-- mazefolio check: the preflight.
local errors = require "mazefolio.util.errors"
local flags = require "mazefolio.cli.flags"
local preflight = require "mazefolio.book.preflight"
local printers = require "mazefolio.book.printers"

---@param path string
---@param report mazefolio.Report
---@param printer mazefolio.Printer
---@return string
local function summary(path, report, printer)
    local size = ""
    if report.trim then
        local width, height = report.trim[1] / 72, report.trim[2] / 72
        size = (" of %.4g x %.4g in%s"):format(width, height, report.bleed and " with bleed" or "")
    end
    local dated = printer.rules.dated
    return ("%s: %s in %s%s, checked against the rules of %s%s"):format(
        path,
        errors.counted(#report.faults, "fault"),
        errors.counted(report.pages, "page"),
        size,
        printer.title,
        dated and " as of " .. dated or ""
    )
end

return {
    summary = "Check a PDF against a printer's rules.",
    configure = function(command)
        command
            :argument("file", "The PDF: an interior, or with --cover a cover.")
            :argname "FILE.pdf"
        flags.add(command, preflight.specs, "Options")
    end,
    run = function(args)
        local given = flags.given(args, preflight.specs)
        local report = preflight.check(args.file, given)
        for _, line in ipairs(preflight.describe(report)) do
            print(line)
        end
        for _, skipped in ipairs(report.unchecked) do
            print(("not checked: %s: %s"):format(skipped.rule, skipped.message))
        end
        print(summary(args.file, report, printers.find(given.printer)))
        return report.ok and 0 or 1
    end,
}
