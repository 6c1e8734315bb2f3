-- Tables of options, checked against lists of specs. The command line makes its flags from the
-- same lists, so there is one vocabulary.
local append = require "mazefolio.util.append"
local errors = require "mazefolio.util.errors"
local read = require "mazefolio.util.read"

---@class mazefolio.Spec
---@field key string
---@field read mazefolio.Reader
---@field default? any
---@field help? string
---@field value? string what the help calls its value
---@field flag? boolean it takes no value on the command line
---@field repeats? boolean its flag may be given more than once, which makes a list
---@field lua_only? boolean it has no flag
---The version of the JSON format that a recipe with it needs, if not 1.
---@field version? integer|fun(value: any): integer
---@field words? string[] values for the shell to complete

local options = {}

local NOTHING = {}

---One table from several, the later ones winning. Any may be nil.
---@param ... table?
---@return table
function options.merge(...)
    local merged = {}
    for index = 1, select("#", ...) do
        for key, value in pairs(select(index, ...) or NOTHING) do
            merged[key] = value
        end
    end
    return merged
end

---The spec of an option that takes a value.
---@param key string
---@param reader mazefolio.Reader
---@param value string
---@param help string
---@param default? any
---@return mazefolio.Spec
function options.option(key, reader, value, help, default)
    return { key = key, read = reader, value = value, help = help, default = default }
end

---The spec of an option that is on or off.
---@param key string
---@param help string
---@return mazefolio.Spec
function options.flag(key, help)
    return { key = key, read = read.boolean, flag = true, help = help }
end

---Some lists of specs as one, in which the first spec of a key counts. Drawing a page checks
---options dozens of times, so each sequence of lists is joined only once.
---@class mazefolio.SpecIndex
---@field by_key table<string, mazefolio.Spec>
---@field in_order mazefolio.Spec[] By key.
---@field defaults table
---@field longer table<mazefolio.Spec[], mazefolio.SpecIndex> By the list that follows.

---@param before? mazefolio.SpecIndex
---@param specs mazefolio.Spec[]
---@return mazefolio.SpecIndex
local function extended(before, specs)
    local by_key = options.merge(before and before.by_key)
    local defaults, in_order = options.merge(before and before.defaults), {}
    for _, spec in ipairs(specs) do
        by_key[spec.key] = by_key[spec.key] or spec
        if defaults[spec.key] == nil then
            defaults[spec.key] = spec.default
        end
    end
    for place, key in ipairs(read.keys(by_key)) do
        in_order[place] = by_key[key]
    end
    local longer = setmetatable({}, { __mode = "k" })
    return { by_key = by_key, in_order = in_order, defaults = defaults, longer = longer }
end

local NO_SPECS = extended(nil, {})

---@param ... mazefolio.Spec[]
---@return mazefolio.SpecIndex
local function index_of(...)
    local index = NO_SPECS
    for place = 1, select("#", ...) do
        local specs = select(place, ...)
        if specs and not index.longer[specs] then
            index.longer[specs] = extended(index, specs)
        end
        index = specs and index.longer[specs] or index
    end
    return index
end

---@param lists mazefolio.Spec[][]
---@return string[]
local function keys_of(lists)
    local keys = {}
    for _, specs in ipairs(lists) do
        for _, spec in ipairs(specs) do
            keys[#keys + 1] = spec.key
        end
    end
    return keys
end

---The options that have defaults.
---@param ... mazefolio.Spec[]
---@return table
function options.defaults(...)
    return options.merge(index_of(...).defaults)
end

---@param given any
local function check_table(given)
    if given ~= nil and type(given) ~= "table" then
        read.refuse(given, "options", "a table")
    elseif given and given == package.loaded.mazefolio then
        errors.usage "call this with a dot, as in mz.maze { ... }, not with a colon"
    end
end

---Refuses a table that has an unknown key. Its first fault is named, which may be a bad value.
---@param given table
---@param lists mazefolio.Spec[][]
local function refuse(given, lists)
    local keys, by_key = keys_of(lists), index_of(table.unpack(lists)).by_key
    for key in pairs(given) do
        if type(key) ~= "string" then
            errors.usage("options are given by name, as in { %s = ... }", keys[1] or "key")
        end
    end
    for _, key in ipairs(read.keys(given)) do
        local spec = by_key[key] or errors.unknown("key", key, keys)
        spec.read(given[key], errors.name(key))
    end
end

---@param checked table Gets what was given, as it is read.
---@param given? table
---@param ... mazefolio.Spec[]
---@return table checked
local function read_into(checked, given, ...)
    check_table(given)
    -- Only what `pairs` lists is given, whatever else a metatable may answer.
    given = given and not getmetatable(given) and given or options.merge(given)
    local index = index_of(...)
    for key in pairs(given) do
        if not index.by_key[key] then
            refuse(given, { ... })
        end
    end
    -- In order, so that two faults give the same message every time.
    local in_order = index.in_order
    for place = 1, #in_order do
        local key = in_order[place].key
        local value = given[key]
        if value ~= nil then
            value = in_order[place].read(value, errors.name(key))
        end
        if value ~= nil then
            checked[key] = value
        end
    end
    return checked
end

---A checked copy of just what was given. An unknown key is an error.
---@param given? table
---@param ... mazefolio.Spec[]
---@return table
function options.check(given, ...)
    return read_into({}, given, ...)
end

---A checked copy with defaults filled in.
---@param given? table
---@param ... mazefolio.Spec[]
---@return table
function options.read(given, ...)
    return read_into(options.defaults(...), given, ...)
end

---The entries of a table that these specs name.
---@param values table
---@param ... mazefolio.Spec[]
---@return table
function options.pick(values, ...)
    local by_key, picked = index_of(...).by_key, {}
    for key, value in pairs(values) do
        if by_key[key] then
            picked[key] = value
        end
    end
    return picked
end

---The options that these specs name, checked, and the others as they were given.
---@param given? table
---@param ... mazefolio.Spec[]
---@return table taken
---@return table others
function options.take(given, ...)
    check_table(given)
    local taken, others = options.pick(given or {}, ...), options.merge(given)
    for key in pairs(taken) do
        others[key] = nil
    end
    return options.check(taken, ...), others
end

---The paths that a table lists, and its named options, checked. One path may stand for the table.
---@param given any
---@param specs mazefolio.Spec[]
---@return string[] paths
---@return table named
function options.paths(given, specs)
    check_table(type(given) ~= "string" and given or nil)
    local paths, named = {}, type(given) == "string" and { given } or options.merge(given)
    for index, path in ipairs(named) do
        paths[index], named[index] = read.path(path, "the path"), nil
    end
    return paths, options.check(named, specs)
end

---@class mazefolio.Option
---@field key string
---@field help string
---@field value? string What the help calls its value; nil if it is only on or off.
---@field repeats boolean It may be given more than once, which makes a list.
---@field words? string[] The values that it takes by name.

---@class mazefolio.OptionGroup
---@field title string
---@field [integer] mazefolio.Option

---What a user may know of the specs that can be typed as text.
---@param title string
---@param specs mazefolio.Spec[]
---@return mazefolio.OptionGroup
function options.describe(title, specs)
    local group = { title = title }
    for _, spec in ipairs(specs) do
        local words = spec.words or read.words[spec.read]
        if type(words) == "function" then
            words = words()
            read.words[spec.read] = words
        end
        local option = {
            key = spec.key,
            help = spec.help,
            value = not spec.flag and (spec.value or "VALUE") or nil,
            repeats = spec.repeats or false,
            words = words and append({}, words),
        }
        group[#group + 1] = not spec.lua_only and option or nil
    end
    return group
end

return options
