-- Running a user's script, and running a function as a command does.
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local progress = require "mazefolio.util.progress"
local read = require "mazefolio.util.read"
local system = require "mazefolio.native.system"

local file_log = lazy "mazefolio.util.file_log"
local scripts = lazy "mazefolio.util.scripts"

local program = {}

---Gives an error from deep in the library the line of the script that led there.
---@param problem any
---@return any
local function locate(problem)
    local place = core.location()
    local from = type(problem) == "string" and problem:match "^(.-):%d+: "
    local in_library = from and from:find "/mazefolio/.*%.lua$"
    return in_library and problem:sub(1, #place) ~= place and place .. problem or problem
end

---Runs a script, which finds its arguments in `arg` and can require the modules beside it.
---@param path string
---@param ... string
function program.run(path, ...)
    file_log.begin()
    local script = scripts.load(path)
    errors.command_line = false
    package.path = scripts.search_path(path)
    local outer = arg
    rawset(_G, "arg", { [0] = path, ... })
    local ok, result = xpcall(script, locate, ...)
    rawset(_G, "arg", outer or arg)
    if not ok then
        error(result, 0)
    elseif type(result) == "table" and rawget(result, "kind") and rawget(result, "run") then
        errors.note("%s is a plugin, not a script; try mazefolio plugin check %s", path, path)
    end
end

---Runs a function as a command: messages speak of flags, and an error is printed.
---@param action fun(...): integer?
---@param ... any
---@return integer status the function's own, or 0; 1 after a failure, and 2 after a wrong request
function program.command(action, ...)
    read.callable(action, "the command")
    local outer = errors.command_line
    errors.command_line = true
    local ok, result = pcall(action, ...)
    local wrong_request = not ok and errors.command_line and errors.is_usage(result)
    errors.command_line = outer
    local unwritten = ok and system.flush_output()
    if unwritten then
        result = "cannot write the output: " .. unwritten
    elseif ok then
        return result or 0
    end
    progress.clear()
    errors.note("%s", result == "not enough memory" and "out of memory" or tostring(result))
    return wrong_request and 2 or 1
end

return program
