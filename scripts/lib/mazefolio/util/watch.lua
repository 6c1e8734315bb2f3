-- Running a script again whenever it, or a file that it read, is saved. Each run is a process of
-- its own, so nothing is left from the last, and no error or crash ends the watch.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local read = require "mazefolio.util.read"
local system = require "mazefolio.native.system"

local watch = {}

local PAUSE = 100 -- milliseconds

---What one run has used so far. scripts/host/binding/file_log.h describes the log.
---@class mazefolio.FileUses
---@field log file*
---@field pending string the start of an entry
---@field stamps table<string, string> of each file when it was first read; "" if it was missing
---@field written table<string, boolean>

---@param path string
---@return string?
local function stamp_of(path)
    return select(3, system.facts(path))
end

---@param uses mazefolio.FileUses
local function read_log(uses)
    local text, rest = uses.pending .. uses.log:read "a", 1
    for how, stamp, path, after in text:gmatch "(%a)(%S*) ([^\0]*)\0()" do
        if how == "w" then
            uses.written[path] = true
        else
            uses.stamps[path] = uses.stamps[path] or stamp
        end
        rest = after
    end
    uses.pending = text:sub(rest)
end

---Whether the run itself writes a file, by whatever path.
---@param uses mazefolio.FileUses
---@param path string
---@return boolean
local function is_output(uses, path)
    read_log(uses)
    for output in pairs(uses.written) do
        if files.identity(output) == files.identity(path) then
            return true
        end
    end
    return false
end

---A file that has been saved since the run read it. One that is gone has not been saved yet.
---@param uses mazefolio.FileUses
---@return string?
local function find_saved(uses)
    read_log(uses)
    for _, path in ipairs(read.keys(uses.stamps)) do
        local stamp = stamp_of(path)
        if stamp and stamp ~= uses.stamps[path] then
            if not is_output(uses, path) then
                return path
            end
            uses.stamps[path] = stamp
        end
    end
end

---Runs the script, and returns once a file is saved. A run that is not over by then is stopped.
---@param log_path string
---@param path string
---@param ... string
---@return string saved
local function run_until_saved(log_path, path, ...)
    local log <close> = assert(io.open(log_path, "w+b"))
    local uses =
        { log = log, pending = "", stamps = { [path] = stamp_of(path) or "" }, written = {} }
    local program, began = files.installed "bin/mazefolio", system.now()
    local script = path:gsub("^%-", "./-")
    local child <close> =
        system.spawn { "env", "MAZEFOLIO_FILE_LOG=" .. log_path, program, "run", script, ... }
    while true do
        system.sleep(PAUSE)
        local status = child:status()
        if status then
            local ending = status == 0 and "ran" or ("failed with status %d"):format(status)
            local text = "%s %s in %.1f s; waiting for a change (Ctrl-C stops)"
            errors.note(text, path, ending, system.now() - began)
        end
        local saved = find_saved(uses)
        if saved then
            return saved
        end
    end
end

---An editor may save in several writes.
---@param path string
local function wait_until_still(path)
    repeat
        local stamp = stamp_of(path)
        system.sleep(PAUSE)
    until stamp_of(path) == stamp
end

---Returns only by an error, such as Ctrl-C raises.
---@param path string
---@param ... string
function watch.run(path, ...)
    if not system.facts(read.path(path, "the script")) then
        errors.fail("cannot watch %s: there is no such file", path)
    end
    local words, log_path = {}, os.tmpname()
    local _ <close> = setmetatable({}, {
        __close = function()
            os.remove(log_path)
        end,
    })
    for index, word in ipairs { ... } do
        words[index] = tostring(word)
    end
    while true do
        local saved = run_until_saved(log_path, path, table.unpack(words))
        wait_until_still(saved)
        errors.note("%s was saved; running again", saved:match "[^/]*$")
    end
end

return watch
