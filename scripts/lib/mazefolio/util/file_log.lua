-- Under `run --watch`, has Lua's own library tell the watcher of the files that it opens, as the
-- native modules do.
local system = require "mazefolio.native.system"

local file_log = {}

---@param library table
---@param name string|integer
---@param log function given the arguments of each call
local function observe(library, name, log)
    local call = library[name]
    library[name] = function(...)
        log(...)
        return call(...)
    end
end

---@param path any
---@param mode? any
local function log_open(path, mode)
    if type(path) == "string" then
        system.log_file(path, type(mode) == "string" and mode:find "[wa+]" ~= nil)
    end
end

---@param path any
local function log_read(path)
    log_open(path)
end

local begun = false

---Does nothing where there is no watcher.
function file_log.begin()
    if begun or not os.getenv "MAZEFOLIO_FILE_LOG" then
        return
    end
    begun = true
    observe(io, "open", log_open)
    observe(io, "lines", log_read)
    observe(io, "input", log_read)
    observe(_G, "loadfile", log_read)
    observe(_G, "dofile", log_read)
    observe(io, "output", function(path)
        log_open(path, "w")
    end)
    observe(os, "rename", function(_, path)
        log_open(path, "w")
    end)
    observe(package.searchers, 2, function(name)
        local found, tried = package.searchpath(name, package.path)
        log_read(found)
        for path in (tried or ""):gmatch "no file '([^\n]*)'" do
            log_read(not name:find "^mazefolio" and path)
        end
    end)
end

return file_log
