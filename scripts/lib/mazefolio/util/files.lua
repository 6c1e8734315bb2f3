-- Reading and writing files, and finding the ones that mazefolio installs.
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local read = require "mazefolio.util.read"
local system = require "mazefolio.native.system"

local capture = lazy "mazefolio.native.capture"

local files = {}

local MAX_TEXT_BYTES = 2000000000

-- The options that name a file to read.
local INPUTS =
    { "mask", "drawing", "picture", "photo", "start_art", "goal_art", "title_art", "cover_art" }

-- The module lies at PREFIX/lib/lua/5.4/mazefolio/native/system.so.
local prefix = system.real_path(system.module_path):match("^(.*)" .. ("/[^/]+"):rep(6) .. "$")

---A path under the folder that mazefolio is installed in.
---@param relative string
---@return string
function files.installed(relative)
    return prefix .. "/" .. relative
end

---The installed modules of one folder by name, each loaded on first use.
---@param parent string what their full names begin with, up to the last dot
---@return table<string, any>
function files.modules(parent)
    local modules, folder = {}, files.installed("share/lua/5.4/" .. parent:gsub("%.", "/"))
    for _, file in ipairs(system.list_folder(folder)) do
        local name = file:match "^([%w_-]+)%.lua$"
        if name then
            modules[name] = lazy(parent .. name)
        end
    end
    return modules
end

---A path in the user's data folder, or nil where there is none.
---@param relative string
---@return string?
function files.user(relative)
    local data, home = os.getenv "XDG_DATA_HOME" or "", os.getenv "HOME" or ""
    local folder = data:find "^/" and data or home:find "^/" and home .. "/.local/share"
    return folder and folder .. "/mazefolio/" .. relative or nil
end

---A file's extension in lower case, without the dot; "" if it has none.
---@param path string
---@return string
function files.extension(path)
    return (path:match "%.([^./]*)$" or ""):lower()
end

---Stops at a zero byte, since that is no text and a device may give them without end.
---@param path string
---@param most integer
---@return string
local function read_bytes(path, most)
    local file <close>, problem = io.open(read.path(path, "the path"), "rb")
    if not file then
        return errors.fail("cannot read %s", problem)
    elseif system.kind(path) == "folder" then
        errors.fail("cannot read %s: it is a folder", path)
    end
    local pieces, size, stated_size = {}, 0, system.facts(path) or 0
    repeat
        local piece, why = file:read(1 << 20)
        size = size + #(piece or "")
        if math.max(size, stated_size) > most then
            local limit = most >= 1e9 and most // 1000000000 .. " GB" or most // 1000000 .. " MB"
            errors.fail("cannot read %s: it is past the limit of %s", path, limit)
        elseif why then
            errors.fail("cannot read %s: %s", path, why)
        end
        pieces[#pieces + 1] = piece
    until not piece or piece:find("\0", 1, true)
    return table.concat(pieces)
end

---A UTF-8 text file with no byte-order mark, and with plain newlines.
---@param path string
---@param most? integer bytes, if the limit is less than the usual
---@return string
function files.read_text(path, most)
    local text = read_bytes(path, most or MAX_TEXT_BYTES)
    local marked = text:find "^\xff\xfe" or text:find "^\xfe\xff"
    if marked or text:find "^[^\0]\0[^\0]\0" or text:find "^\0[^\0]\0[^\0]" then
        errors.fail("%s is saved as UTF-16; save it as UTF-8", path)
    elseif text:find("\0", 1, true) then
        errors.fail("%s is not a text file", path)
    end
    if text:find("\r", 1, true) then
        text = text:gsub("\r\n?", "\n")
    end
    local valid, position = utf8.len(text)
    if not valid then
        local _, line = text:sub(1, position):gsub("\n", "")
        errors.fail("%s is not UTF-8 text (see line %d); save it as UTF-8", path, line + 1)
    end
    return text:find "^\u{feff}" and text:sub(4) or text
end

---The lines of a text file, such as a list of names: trimmed, and without the blank ones.
---@param path string
---@return string[]
function files.lines(path)
    local lines = {}
    for line in files.read_text(path):gsub("\u{a0}", " "):gmatch "%S[^\n]*" do
        lines[#lines + 1] = line:match "^.*%S"
    end
    return lines
end

---Writes a whole file, or leaves the old one as it was.
---@param path string
---@param text string
function files.write(path, text)
    local output <close> = system.open_output(path)
    output:write(text)
    output:commit()
end

---The bytes that a function writes to the output that it is given.
---@param write fun(output: any, ...: any)
---@param ... any More arguments for it.
---@return string
function files.capture(write, ...)
    local output <close> = capture.open()
    write(output, ...)
    return capture.bytes(output)
end

local holding = false

---@param held any[]
local function release(held)
    holding = false
    system.hold_outputs(nil)
    for _, output in ipairs(held) do
        local _ <close> = output
    end
end

---Runs a function that writes files. None of them takes its name until all are whole.
---@param action fun()
function files.together(action)
    if holding then
        return action()
    end
    local held <close> = setmetatable({}, { __close = release })
    holding = true
    system.hold_outputs(held)
    action()
    for _, output in ipairs(held) do
        output:rename()
    end
end

---Text that is the same for every path to a file, whether or not the file exists yet.
---@param path string
---@return string
function files.identity(path)
    local folder, name = path:match "^(.-)([^/]*)$"
    return select(2, system.facts(path)) or ("%s/%s"):format(system.real_path(folder .. "."), name)
end

---Refuses to write over a file that was read, by whatever path.
---@param path string
---@param input any
---@param role string
function files.check_different(path, input, role)
    local existing = type(input) == "string" and system.facts(path)
    if existing and files.identity(path) == files.identity(input) then
        errors.usage("%s is %s, and would be lost; save under another name", path, role)
    end
end

---Refuses to write over a file that some options name as an input.
---@param path string
---@param ... table? options
function files.check_not_input(path, ...)
    for index = 1, select("#", ...) do
        local given = select(index, ...) or {}
        for _, key in ipairs(INPUTS) do
            if given[key] then
                files.check_different(path, given[key], "the file given as " .. errors.name(key))
            end
        end
    end
end

---Fails now if a file could not be written later.
---@param path string
function files.check_target(path)
    -- Opening a pipe and closing it again would end its reader.
    if system.kind(path) ~= "file" then
        local _ <close> = system.open_output(path)
    end
end

return files
