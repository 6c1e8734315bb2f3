-- A plugin's options, to and from the text after its name: "newest=0.25,oldest=0.1".
--
-- Items are parted by commas or colons. A choice or a boolean may stand alone, as in "prim:cells",
-- and a text that holds such marks goes in double quotes, with each of its own doubled.
local c_locale = require "mazefolio.util.c_locale"
local errors = require "mazefolio.util.errors"
local read = require "mazefolio.util.read"
local system = require "mazefolio.native.system"

local plugin_options = {}

---@param option mazefolio.PluginOption
---@return fun(value: any, name: string): any
local function reader_of(option)
    if option.type == "choice" then
        return read.choice(option.choices)
    elseif option.type == "number" or option.type == "integer" then
        return read[option.type](option.min, option.max)
    end
    return option.type == "boolean" and read.boolean or read.text
end

---@param plugin mazefolio.Plugin
---@param key any
---@param suggestions? string[] in place of the options' names
---@return mazefolio.PluginOption
local function find_option(plugin, key, suggestions)
    local wanted, names = tostring(key):lower():gsub("-", "_"), {}
    for index, option in ipairs(plugin.options) do
        if option.name == wanted then
            return option
        end
        names[index] = option.name
    end
    if #names == 0 then
        errors.usage("%s takes no options, but was given '%s'", plugin.name, tostring(key))
    end
    return errors.unknown(plugin.name .. " option", tostring(key), suggestions or names)
end

---The option and the value that a word stands for by itself.
---@param plugin mazefolio.Plugin
---@param word string
---@return mazefolio.PluginOption, any
local function read_word(plugin, word)
    local words = {}
    for _, option in ipairs(plugin.options) do
        for _, choice in ipairs(option.choices or {}) do
            if choice == word:lower() then
                return option, choice
            end
            words[#words + 1] = choice
        end
        words[#words + 1] = option.name
    end
    if plugin.options[1] and tonumber(word) then
        local example = ("%s:%s=%s"):format(plugin.name, plugin.options[1].name, word)
        errors.usage("%s: say which option %s is for, as in %s", plugin.name, word, example)
    end
    local option = find_option(plugin, word, words)
    if option.type ~= "boolean" then
        local example = ("%s:%s=%s"):format(plugin.name, option.name, option.default)
        errors.usage("%s: %s needs a value, as in %s", plugin.name, option.name, example)
    end
    return option, true
end

---@param plugin mazefolio.Plugin
---@param text string
---@return string[] items trimmed, and without the empty ones
local function split(plugin, text)
    local items, first, quoted = {}, 1, false
    for position, mark in (text .. ","):gmatch '()([,:"])' do
        if mark == '"' then
            quoted = not quoted
        elseif not quoted then
            items[#items + 1] = (text:sub(first, position - 1):match "%S.*" or ""):match "^.*%S"
            first = position + 1
        end
    end
    if quoted then
        errors.usage("%s: a quotation mark is not closed in '%s'", plugin.name, text)
    end
    return items
end

---@param plugin mazefolio.Plugin
---@param item string
---@return mazefolio.PluginOption, any
local function read_item(plugin, item)
    local key, value = item:match "^([^=]*)=%s*(.*)$"
    if not key then
        return read_word(plugin, item)
    end
    local quoted = value:match '^"(.*)"$'
    return find_option(plugin, key:match "^.*%S" or ""), quoted and quoted:gsub('""', '"') or value
end

---The file that a value names in place of a plugin, and the options that follow it. A text option
---may end as such a file does, so a path with a colon counts only if the file is there.
---@param value any
---@return string? path
---@return string? text
function plugin_options.file_of(value)
    local text = type(value) == "string" and value:match "^%s*(.*%S)" or ""
    for extension, after in text:lower():gmatch "%.(%a+)()%s*%f[:\0]" do
        local path = text:sub(1, after - 1)
        if
            (extension == "lua" or extension == "so")
            and (not path:find ":" or system.kind(path) == "file")
        then
            return path, text:sub(after):match "^%s*:?(.*)$"
        end
    end
end

---A value for every option: from `given`, or else from the text, or else the default.
---@param plugin mazefolio.Plugin
---@param text string
---@param given? table<string, any>
---@return table<string, any>
function plugin_options.read(plugin, text, given)
    if given ~= nil and type(given) ~= "table" then
        errors.usage("the options of %s must be a table, not a %s", plugin.name, type(given))
    end
    local raw, last = {}, nil
    for _, item in ipairs(split(plugin, text)) do
        local stray = last and last.type == "text" and not item:find "="
        if last and stray and not select(2, errors.try(read_item, plugin, item)) then
            local advice = "%s: %s is not one of its options. If it belongs to %s, that text must "
                .. "stand in double quotes, as in '%s:%s=\"%s,%s\"'"
            local name, key = plugin.name, last.name
            errors.usage(advice, name, errors.show(item), key, name, key, raw[last], item)
        end
        local option, value = read_item(plugin, item)
        last = option
        if raw[option] ~= nil then
            errors.usage("%s: %s is given twice", plugin.name, option.name)
        end
        raw[option] = value
    end
    for key, value in pairs(given or {}) do
        raw[find_option(plugin, key)] = value
    end

    local values = {}
    for _, option in ipairs(plugin.options) do
        values[option.name] = option.default
        if raw[option] ~= nil then
            values[option.name] = reader_of(option)(raw[option], plugin.name .. ":" .. option.name)
        end
    end
    return values
end

---@param value number|boolean|string
---@return string
local function show(value)
    if type(value) == "string" then
        return value:find '[,:"%s]' and '"' .. value:gsub('"', '""') .. '"' or value
    elseif type(value) == "boolean" or math.tointeger(value) then
        return tostring(math.tointeger(value) or value)
    end
    local short = c_locale.format("%.15g", value)
    return tonumber(short) == value and short or c_locale.format("%.17g", value)
end

---A plugin's name and every option, as text that reads back to exactly this choice.
---@param choice mazefolio.Choice
---@return string
function plugin_options.format(choice)
    local items = {}
    for index, option in ipairs(choice.plugin.options) do
        items[index] = option.name .. "=" .. show(choice.options[option.name])
    end
    return choice.plugin.name .. (#items > 0 and ":" or "") .. table.concat(items, ",")
end

return plugin_options
