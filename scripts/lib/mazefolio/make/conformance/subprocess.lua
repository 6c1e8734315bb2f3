-- Checks a plugin's file in a process of its own, because the plugin may crash or never return.
local files = require "mazefolio.util.files"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

local subprocess = {}

local SIGNALS = {
    [4] = "an illegal instruction",
    [6] = "an abort",
    [7] = "a bus error",
    [8] = "an arithmetic fault",
    [11] = "a segmentation fault",
}
local TIMED_OUT, KILLED, INTERRUPTED = 124, 9, 2

-- The small stack makes a plugin that recurses on the size of the maze fail here, not for users.
local COMMAND = "ulimit -c 0; ulimit -s 1024; "
    .. "exec timeout --foreground --kill-after=1 %s %s run %s %s"

local SPECS = {
    { key = "timeout", read = read.number(0.1, 86400), default = 60 },
    { key = "report", read = read.callable, default = function() end },
}

---@param word string|number
---@return string
local function quote(word)
    return "'" .. tostring(word):gsub("'", "'\\''") .. "'"
end

---@param path string the plugin's file
---@param given? table `timeout` is for the whole check; `report` is given each line of the report
---@return string[] faults empty when the plugin passes
function subprocess.check(path, given)
    local settings = options.read(given, SPECS)
    local seconds, say = settings.timeout, settings.report
    path = read.path(path, "the plugin's path"):gsub("^%-", "./-")
    local program = files.installed "bin/mazefolio"
    local worker = assert(package.searchpath("mazefolio.make.conformance.worker", package.path))
    local command = COMMAND:format(quote(seconds), quote(program), quote(worker), quote(path))
    local pipe = assert(io.popen(command))
    local faults, doing, finished = {}, "loading the file", false
    for line in pipe:lines() do
        -- The plugin may print too, so the worker's lines begin with a record separator.
        local printed, tag, text = line:match "^(.-)\30(%a+) (.*)$"
        if printed ~= "" then
            say(printed or line)
        end
        if tag == "say" then
            say(text)
        end
        doing = tag == "doing" and text or doing
        faults[#faults + 1] = tag == "fault" and text or nil
        finished = finished or tag == "finished"
    end

    local _, how, status = pipe:close()
    local signal = how == "signal" and status or status > 128 and status - 128 or nil
    local ending
    if status == TIMED_OUT or signal == KILLED then
        ending = ("it had not finished after %g s; --timeout allows more"):format(seconds)
    elseif signal == INTERRUPTED then
        ending = "interrupted"
    elseif signal then
        ending = "it crashed with " .. (SIGNALS[signal] or ("signal %d"):format(signal))
    elseif not finished or status ~= 0 then
        ending = ("it ended the program with status %d"):format(status)
    end
    faults[#faults + 1] = ending and doing .. ": " .. ending
    return faults
end

return subprocess
