-- Compiling a user's Lua file.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"

local scripts = {}

-- Lua shows only the first byte of a character that it does not expect.
local PASTED = {
    ["194"] = "; is this a no-break space? Lua needs a plain one",
    ["226"] = "; are these curly quotes? Lua needs straight ones",
}

---@param path string
---@param globals? table
---@return function
function scripts.load(path, globals)
    local source = files.read_text(path):gsub("^#[^\n]*", "")
    if source:find "^\27" then -- Lua would take it for compiled code, and not name the file
        errors.fail("%s is not Lua text; it begins with a control character", path)
    end
    local chunk, mistake = load(source, "@" .. path, "t", globals or _G)
    return chunk or errors.fail("%s%s", mistake, PASTED[tostring(mistake):match "<\\(%d+)>"] or "")
end

---The table that a file returns, as a series' does. A word that lacks its quotation marks would
---be nil there and pass in silence, so a name that has no value is refused.
---@param path string
---@param what string
---@return table
function scripts.table_in(path, what)
    local function find(_, name)
        local text = "nothing is called %s; if that is text, put it in quotation marks"
        return _G[name] or error(text:format(name), 2)
    end
    local result = scripts.load(path, setmetatable({}, { __index = find }))()
    return type(result) == "table" and result
        or errors.fail("the %s %s must return a table", what, path)
end

---The path on which `require` also finds the modules beside a file.
---@param path string
---@return string
function scripts.search_path(path)
    local folder = path:match "^(.*)/" or "."
    return ("%s;%s/?.lua;%s/?/init.lua"):format(package.path, folder, folder)
end

return scripts
