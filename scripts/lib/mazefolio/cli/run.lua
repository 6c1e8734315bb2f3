-- mazefolio run: a Lua script, with the library at hand.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"

local command = { summary = "Run a Lua script." }

-- Lua shows only the first byte of a character that it does not expect.
local PASTED = {
    ["194"] = "; is this a no-break space? Lua needs a plain one",
    ["226"] = "; are these curly quotes? Lua needs straight ones",
}

---@param parser any
function command.configure(parser)
    parser:argument("script", "the script"):argname "SCRIPT.lua"
    parser:argument("arguments", "what the script gets in `arg`"):argname("ARG"):args "*"
end

---@param path string
---@return function
local function compile(path)
    local source = files.read_text(path):gsub("^#[^\n]*", "")
    local script, problem = load(source, "@" .. path, "t")
    if not script then
        errors.fail("%s%s", problem, PASTED[tostring(problem):match "<\\(%d+)>"] or "")
    end
    return script --[[@as function]]
end

---Gives an error from deep in the library the line of the script that led there.
---@param problem any
---@return any
local function locate(problem)
    local place = require("mazefolio.native.core").location()
    local library = debug.getinfo(1, "S").source:match "/mazefolio/" --[[@as string]]
    local from = type(problem) == "string" and problem:match "^(.-):%d+: "
    return from
            and from:find(library .. ".*%.lua$")
            and problem:sub(1, #place) ~= place
            and place .. problem
        or problem
end

---@param args { script: string, arguments: string[] }
function command.run(args)
    local script = compile(args.script)
    errors.command_line = false
    local folder = args.script:match "^(.*)/" or "."
    package.path = ("%s;%s/?.lua;%s/?/init.lua"):format(package.path, folder, folder)
    rawset(_G, "arg", table.move(args.arguments, 1, #args.arguments, 1, { [0] = args.script }))
    local ok, problem = xpcall(script, locate, table.unpack(args.arguments))
    if not ok then
        error(problem, 0)
    end
end

return command
