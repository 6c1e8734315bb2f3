-- JSON to and from Lua values. Keys are written in order, so the same value gives the same text.
local c_locale = require "mazefolio.util.c_locale"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local native = require "mazefolio.native.json"
local system = require "mazefolio.native.system"

local json = {}

---Stands for null, which a table cannot hold as nil.
json.null = setmetatable({}, {
    __name = "null",
    __tostring = function()
        return "null"
    end,
})

---The metatable of a table that is an object even while it is empty.
json.Object = {}

---The metatable of `{ text = }`: JSON that is kept as it was written.
json.Raw = {}

---@param members? table
---@return table members Marked to be written as an object
function json.object(members)
    return setmetatable(members or {}, json.Object)
end

---@class mazefolio.JsonReading
---@field raw? string Long values under this key stay unparsed, as a json.Raw, to save memory

---@param text string
---@param name? string What messages call the text
---@param options? mazefolio.JsonReading
---@return any
function json.decode(text, name, options)
    local raw = options and options.raw
    return native.decode(text, name or "JSON", json.null, json.Object, raw, json.Raw)
end

---@param path string
---@param options? mazefolio.JsonReading
---@return any
function json.read(path, options)
    return json.decode(files.read_text(path), path, options)
end

local escapes = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\t"] = "\\t" }

---@param text string
---@return string
local function quote(text)
    -- A file's name may be in any encoding, but JSON must be UTF-8, and Jansson takes no NUL.
    text = text:gsub("\0", "\u{FFFD}")
    local valid, at = utf8.len(text)
    while not valid do
        text = text:sub(1, at - 1) .. "\u{FFFD}" .. text:sub(at + 1)
        valid, at = utf8.len(text, at)
    end
    local escaped = text:gsub('[\1-\31\127"\\]', function(letter)
        return escapes[letter] or ("\\u%04x"):format(letter:byte())
    end)
    return '"' .. escaped .. '"'
end

---@param value any
---@return string? text Nil for a list or an object
local function scalar(value)
    local kind = type(value)
    if value == nil or value == json.null then
        return "null"
    elseif kind == "string" then
        return quote(value)
    elseif kind == "boolean" or math.type(value) == "integer" then
        return tostring(value)
    elseif kind == "number" and math.abs(value) < math.huge then
        return native.number(value)
    elseif kind ~= "table" then
        errors.fail("JSON cannot hold %s", kind == "number" and "NaN or infinity" or "a " .. kind)
    end
    return nil
end

---Where text goes. A value whose metatable has `__json(value, writer, indent)` writes itself.
---@class mazefolio.JsonWriter
---@field put fun(text: string)
---@field output? userdata The file, if it goes to one
local Writer = {}
Writer.__index = Writer

---@param list any[]
---@param indent integer
function Writer:list(list, indent)
    local margin = "\n" .. (" "):rep(indent)
    local flat = true
    for _, item in ipairs(list) do
        flat = flat and (type(item) ~= "table" or item == json.null)
    end
    local per_line = flat and 16 or 1
    local broken = #list > per_line or not flat
    self.put "["
    for index, item in ipairs(list) do
        local breaks = broken and (index - 1) % per_line == 0
        local space = breaks and margin .. "  " or index > 1 and " " or ""
        self.put((index > 1 and "," or "") .. space)
        self:value(item, indent + 2)
    end
    self.put(broken and margin .. "]" or "]")
end

---@param key string
---@param value any
---@param indent integer That of the object
---@param first? boolean
function Writer:member(key, value, indent, first)
    self.put((first and "\n" or ",\n") .. (" "):rep(indent + 2) .. quote(key) .. ": ")
    self:value(value, indent + 2)
end

---@param value any
---@param indent integer
function Writer:value(value, indent)
    local text = scalar(value)
    if text then
        return self.put(text)
    elseif indent >= 2 * native.deepest then
        errors.fail("JSON cannot hold a table that contains itself, or is %d deep", native.deepest)
    end
    local class = getmetatable(value)
    if class == json.Raw then
        return self.put(value.text)
    elseif type(class) == "table" and class.__json then
        return class.__json(value, self, indent)
    end

    local keys, count = {}, 0
    for key in pairs(value) do
        count = count + 1
        keys[#keys + 1] = type(key) == "string" and key or nil
    end
    if #keys == 0 and count == #value and class ~= json.Object then
        return self:list(value, indent)
    elseif #keys < count then
        errors.fail "JSON holds only lists with no gaps, and tables whose keys are all text"
    end
    c_locale.sort(keys)
    self.put "{"
    for index, key in ipairs(keys) do
        self:member(key, value[key], indent, index == 1)
    end
    self.put(count > 0 and "\n" .. (" "):rep(indent) .. "}" or "}")
end

---@param value any
---@return string text With no line break at its end
function json.encode(value)
    local parts = {}
    local function put(text)
        parts[#parts + 1] = text
    end
    setmetatable({ put = put }, Writer):value(value, 0)
    return table.concat(parts)
end

---Writes a file without holding all of its text in memory.
---@param path string
---@param value any
function json.write(path, value)
    local output <close> = system.open_output(path)
    local function put(text)
        output:write(text)
    end
    setmetatable({ put = put, output = output }, Writer):value(value, 0)
    put "\n"
    output:commit()
end

return json
