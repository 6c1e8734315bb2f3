-- JSON to and from Lua values. Keys are written in order, so the same value gives the same text.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local native = require "mazefolio.native.json"
local read = require "mazefolio.util.read"
local system = require "mazefolio.native.system"

local json = {}

---Stands for null, which a table cannot hold as nil.
json.null = setmetatable(native.null, {
    __name = "null",
    __tostring = function()
        return "null"
    end,
})

---The metatable of a table that is an object even while it is empty.
json.Object = native.Object

---The metatable of `{ text = }`: JSON that is kept as it was written.
json.Raw = native.Raw

---@param members? table
---@return table members Marked to be written as an object
function json.object(members)
    return setmetatable(members or {}, json.Object)
end

---@param text string
---@param name? string What messages call the text
---@param options? { raw?: string } Long values under this key stay a json.Raw, to save memory
---@return any
function json.decode(text, name, options)
    return native.decode(text, name or "JSON", options and options.raw)
end

---@param path string
---@param options? { raw?: string }
---@return any
function json.read(path, options)
    return json.decode(files.read_text(path), path, options)
end

---A file's name may be in any encoding, but JSON must be UTF-8, and Jansson takes no NUL.
---@param text string
---@return string
local function as_utf8(text)
    text = text:gsub("\0", "\u{FFFD}")
    local valid, at = utf8.len(text)
    while not valid do
        text = text:sub(1, at - 1) .. "\u{FFFD}" .. text:sub(at + 1)
        valid, at = utf8.len(text, at)
    end
    return text
end

---@param writer any
---@param key? string
---@param value table
local function put_table(writer, key, value)
    local count, named, flat = 0, 0, true
    for name, item in pairs(value) do
        count, named = count + 1, named + (type(name) == "string" and 1 or 0)
        flat = flat and (type(item) ~= "table" or item == json.null)
    end
    if named == 0 and count == #value and getmetatable(value) ~= json.Object then
        writer:begin(key, "[]", not flat and 1 or count > 16 and 16 or 0)
        for _, item in ipairs(value) do
            json.put(writer, nil, item)
        end
    elseif named == count then
        writer:begin(key, "{}", 1)
        for _, name in ipairs(read.keys(value)) do
            json.put(writer, as_utf8(name), value[name])
        end
    else
        errors.fail "JSON holds only lists with no gaps, and tables whose keys are all text"
    end
    writer:finish()
end

---Writes a value. One whose metatable has `__json(writer, key)` writes itself.
---@param writer any The native writer
---@param key? string Its name, if it is a member of an object
---@param value any
function json.put(writer, key, value)
    local kind, class = type(value), getmetatable(value)
    local finite = kind == "number" and math.abs(value) < math.huge
    if finite or kind == "boolean" or value == nil or value == json.null then
        writer:scalar(key, value)
    elseif kind == "string" then
        writer:scalar(key, as_utf8(value))
    elseif kind ~= "table" then
        errors.fail("JSON cannot hold %s", kind == "number" and "NaN or infinity" or "a " .. kind)
    elseif class == json.Raw then
        writer:raw(key, value.text)
    elseif type(class) == "table" and class.__json then
        class.__json(writer, key)
    else
        put_table(writer, key, value)
    end
end

---Writes a list of small objects, one to a line.
---@param writer any The native writer
---@param key string
---@param rows table[]
---@param names string[] Of the members, in order
function json.put_rows(writer, key, rows, names)
    writer:begin(key, "[]", 1)
    for _, row in ipairs(rows) do
        writer:begin(nil, "{}", 0)
        for _, name in ipairs(names) do
            if row[name] ~= nil then
                json.put(writer, name, row[name])
            end
        end
        writer:finish()
    end
    writer:finish()
end

---@param value any
---@return string text With no line break at its end
function json.encode(value)
    local writer <close> = native.writer()
    json.put(writer, nil, value)
    return writer:text()
end

---Writes a file without holding all of its text in memory.
---@param path string
---@param value any
function json.write(path, value)
    local output <close> = system.open_output(path)
    local writer <close> = native.writer(output)
    json.put(writer, nil, value)
    output:write "\n"
    output:commit()
end

return json
