-- mazefolio run: a Lua script, with the library at hand.
local mz = require "mazefolio"

---@type mazefolio.Command
return {
    summary = "Run a Lua script.",
    configure = function(parser)
        parser:flag("--watch", "run it again whenever it, or a file that it read, is saved")
        parser:argument("script", "the script"):argname "SCRIPT.lua"
        parser:argument("arguments", "what the script gets in `arg`"):argname("ARG"):args "*"
    end,
    run = function(args)
        local run = args.watch and mz.watch or mz.run
        run(args.script, table.unpack(args.arguments))
    end,
}
