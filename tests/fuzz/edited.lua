-- Reads bytes as edits to one of some sample tables. Nearly any change to the bytes of JSON or Lua
-- only breaks its syntax, whereas an edit keeps it whole and reaches the code that uses its values.
local json = require "mazefolio.util.json"
local read = require "mazefolio.util.read"

local VALUES =
    { 0, 1, -1, 2, 7, 0.5, 1e-9, 360, 1e9, 1e300, true, false, "", "x", "é\n{x}", "none" }

local function is_table(value)
    return type(value) == "table" and value ~= json.null
end

local function copy(value)
    if not is_table(value) then
        return value
    end
    local own = {}
    for key, item in pairs(value) do
        own[key] = copy(item)
    end
    return setmetatable(own, getmetatable(value))
end

-- Each step goes down into a member, so one that stands alone is chosen as often as a long list.
local function choose(root, next_byte)
    local owner = root
    while true do
        local keys = owner[1] == nil and read.keys(owner)
        local count = keys and #keys or #owner
        if count == 0 then
            return owner, 1
        end
        local index = next_byte() % count + 1
        local key = keys and keys[index] or index
        if not is_table(owner[key]) or next_byte() % 8 == 0 then
            return owner, key
        end
        owner = owner[key]
    end
end

local function edit(root, next_byte)
    local owner, key = choose(root, next_byte)
    local how, value = next_byte() % 8, owner[key]
    if how == 0 and type(key) == "number" and key <= #owner then
        table.remove(owner, key)
    elseif how == 0 then
        owner[key] = nil
    elseif how == 1 then
        owner[key] = next_byte() % 2 == 0 and {} or { value }
    elseif how == 2 then
        local other, other_key = choose(root, next_byte)
        owner[key] = copy(other[other_key]) or false
    elseif how <= 5 and type(value) == "number" then
        owner[key] = value + next_byte() % 9 - 4
    else
        owner[key] = VALUES[next_byte() % #VALUES + 1]
    end
end

-- The first byte chooses the sample.
return function(samples, bytes)
    local at = 0
    local function next_byte()
        at = at + 1
        return bytes:byte(at) or 1
    end
    local root = copy(samples[next_byte() % #samples + 1])
    while at < #bytes do
        edit(root, next_byte)
    end
    return root
end
