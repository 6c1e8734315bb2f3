-- mazefolio run: a Lua script, with the library at hand.
local mz = require "mazefolio"

local command = { summary = "Run a Lua script." }

---@param parser any
function command.configure(parser)
    parser:argument("script", "the script"):argname "SCRIPT.lua"
    parser:argument("arguments", "what the script gets in `arg`"):argname("ARG"):args "*"
end

---@param args { script: string, arguments: string[] }
function command.run(args)
    mz.run(args.script, table.unpack(args.arguments))
end

return command
