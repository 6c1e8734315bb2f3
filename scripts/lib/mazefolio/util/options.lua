-- Tables of options, checked against lists of specs. The command line makes its flags from the
-- same lists, so there is one vocabulary.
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

---@type table<mazefolio.Spec[], table<string, mazefolio.Spec>>
local indexes = setmetatable({}, { __mode = "k" })

---@param key any
---@param lists mazefolio.Spec[][]
---@return mazefolio.Spec?
local function find(key, lists)
    for _, specs in ipairs(lists) do
        if not indexes[specs] then
            indexes[specs] = {}
            for _, spec in ipairs(specs) do
                indexes[specs][spec.key] = spec
            end
        end
        if indexes[specs][key] then
            return indexes[specs][key]
        end
    end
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
    local defaults = {}
    for _, specs in ipairs { ... } do
        for _, spec in ipairs(specs) do
            if defaults[spec.key] == nil then
                defaults[spec.key] = spec.default
            end
        end
    end
    return defaults
end

---@param given any
local function check_table(given)
    if given ~= nil and type(given) ~= "table" then
        read.refuse(given, "options", "a table")
    elseif given and given == package.loaded.mazefolio then
        errors.usage "call this with a dot, as in mz.maze { ... }, not with a colon"
    end
end

---A checked copy of just what was given. An unknown key is an error.
---@param given? table
---@param ... mazefolio.Spec[]
---@return table
function options.check(given, ...)
    check_table(given)
    given = given or {}
    local lists, checked = { ... }, {}
    for key in pairs(given) do
        if type(key) ~= "string" then
            errors.usage(
                "options are given by name, as in { %s = ... }",
                keys_of(lists)[1] or "key"
            )
        end
    end
    -- In order, so that two faults give the same message every time.
    for _, key in ipairs(read.keys(given)) do
        local spec = find(key, lists) or errors.unknown("key", key, keys_of(lists))
        checked[key] = spec.read(given[key], errors.name(key))
    end
    return checked
end

---A checked copy with defaults filled in.
---@param given? table
---@param ... mazefolio.Spec[]
---@return table
function options.read(given, ...)
    return options.merge(options.defaults(...), options.check(given, ...))
end

---The entries of a table that these specs name.
---@param values table
---@param ... mazefolio.Spec[]
---@return table
function options.pick(values, ...)
    local lists, picked = { ... }, {}
    for key, value in pairs(values) do
        if find(key, lists) then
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
            words = words and table.move(words, 1, #words, 1, {}),
        }
        group[#group + 1] = not spec.lua_only and option or nil
    end
    return group
end

---One table from several, the later ones winning. Any may be nil.
---@param ... table?
---@return table
function options.merge(...)
    local merged = {}
    for index = 1, select("#", ...) do
        for key, value in pairs(select(index, ...) or {}) do
            merged[key] = value
        end
    end
    return merged
end

return options
