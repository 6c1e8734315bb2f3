-- mazefolio check: the preflight.
local flags = require "mazefolio.cli.flags"
local mz = require "mazefolio"

---@type mazefolio.Command
return {
    summary = "Check a PDF against a printer's rules.",
    configure = function(parser)
        parser:argument("file", "The PDF: an interior, or with --cover a cover."):argname "FILE.pdf"
        flags.add(parser, "check")
    end,
    run = function(args, given)
        local report = mz.check(args.file, given)
        print(report)
        return report.ok and 0 or 1
    end,
}
