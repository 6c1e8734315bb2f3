-- mazefolio run: a Lua script, with the library at hand.
local mz = require "mazefolio"

---@type mazefolio.Command
return {
    summary = "Run a Lua script.",
    configure = function(parser)
        parser:argument("script", "the script"):argname "SCRIPT.lua"
        parser:argument("arguments", "what the script gets in `arg`"):argname("ARG"):args "*"
    end,
    run = function(args)
        mz.run(args.script, table.unpack(args.arguments))
    end,
}
