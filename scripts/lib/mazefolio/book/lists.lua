-- The options that have one value for a maze, and may have a list for a book to take in turn.
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local set = require "mazefolio.util.set"
local system = require "mazefolio.native.system"

local lists = {
    keys = { "grid", "algorithm", "rule", "shape", "style", "weave", "mask", "drawing", "photo" },
}

local LISTED = set(lists.keys)

-- The others have readers of their own, or come from a folder.
local WITH_COMMAS = set { "shape", "style", "weave", "drawing" }

local FOLDERS = set { "mask", "drawing", "photo" }

---Whether an option has several values. A list of nothing but polygons is one outline.
---@param key string
---@param value any
---@return boolean
function lists.is_list(key, value)
    local listed = type(value) == "table" and not getmetatable(value) and LISTED[key]
    for _, item in ipairs(listed and value or {}) do
        if key ~= "shape" or type(item) ~= "table" then
            return true
        end
    end
    return false
end

---Whether some options have a list or a value that release 1.0 did not take.
---@param given table
---@return boolean
function lists.has_new(given)
    for key in pairs(WITH_COMMAS) do
        if lists.is_list(key, given[key]) or given[key] == "none" then
            return true
        end
    end
    return false
end

---One value stays as it is, so that a recipe with no list is what it always was.
---@param spec mazefolio.Spec
---@return mazefolio.Spec
local function with_list(spec)
    local function read_one(value, name)
        local none = spec.key == "shape" and tostring(value):lower() == "none"
        return none and "none" or spec.read(value, name)
    end
    local function reader(value, name)
        local parted = type(value) == "string" and value:find ","
        local on_disk = parted and spec.read == read.path and system.kind(value)
        local several = parted and not on_disk or lists.is_list(spec.key, value)
        return (several and read.list(read_one) or read_one)(value, name)
    end
    read.words[reader] = read.words[spec.read]
    return options.merge(spec, { read = reader, help = spec.help .. "; a list is taken in turn" })
end

---A maze's specs as a book takes them.
---@param specs mazefolio.Spec[]
---@return mazefolio.Spec[]
function lists.allowed_in(specs)
    local copy = {}
    for index, given in ipairs(specs) do
        local spec = FOLDERS[given.key]
                and options.merge(
                    given,
                    { help = given.help .. "; a folder gives a puzzle for each file" }
                )
            or given
        copy[index] = WITH_COMMAS[spec.key] and with_list(spec) or spec
    end
    return copy
end

return lists
