-- mazefolio check: the preflight.
local flags = require "mazefolio.cli.flags"
local mz = require "mazefolio"

return {
    summary = "Check a PDF against a printer's rules.",
    configure = function(command)
        command
            :argument("file", "The PDF: an interior, or with --cover a cover.")
            :argname "FILE.pdf"
        flags.add(command, "check")
    end,
    run = function(args)
        local report = mz.check(args.file, flags.given(args, "check"))
        print(report)
        return report.ok and 0 or 1
    end,
}
