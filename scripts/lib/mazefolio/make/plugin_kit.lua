-- What a plugin's author uses: the listing of plugins, and the templates.
local c_locale = require "mazefolio.util.c_locale"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local system = require "mazefolio.native.system"

local json = lazy "mazefolio.util.json"

local plugin_kit = {}

---@param option mazefolio.PluginOption
---@return string values
---@return string default
function plugin_kit.describe_option(option)
    local values = option.choices and table.concat(option.choices, ", ")
        or option.min and c_locale.format("%.10g to %.10g", option.min, option.max)
        or option.type == "boolean" and "true, false"
        or "text"
    return values,
        option.min and c_locale.format("%.10g", option.default) or tostring(option.default)
end

---Every plugin with its options, for reading or as JSON.
---@param given? table
---@return string
function plugin_kit.describe(given)
    if options.check(given, { options.flag("json", "") }).json then
        return json.encode(plugins.list())
    end
    local lines = {}
    local function add(format, ...)
        lines[#lines + 1] = format:format(...)
    end
    local last_kind
    for _, plugin in ipairs(plugins.list()) do
        if plugin.kind ~= last_kind then
            local kind = plugins.kinds[plugin.kind]
            add("%s%s (--%s)", last_kind and "\n" or "", kind.heading, kind.key)
            last_kind = plugin.kind
        end
        local promise = plugin.promise == "none" and "" or " [" .. plugin.promise .. "]"
        add("  %-16s %s%s", plugin.name, plugin.summary, promise)
        for _, option in ipairs(plugin.options) do
            local values, default = plugin_kit.describe_option(option)
            add("%21s%s=%s: %s (%s)", "", option.name, default, option.help, values)
        end
        if not plugins.is_ours(plugin) then
            local displaced = plugin.replaces and ", in place of mazefolio's own " .. plugin.name
            add("%21sfrom %s%s", "", plugin.path, displaced or "")
        end
    end
    return table.concat(lines, "\n")
end

local SPECS = {
    { key = "kind", read = read.choice(plugins.kind_names), default = "generator" },
    { key = "language", read = read.choice { "c", "lua" }, default = "c" },
}

---Writes a folder with a small working plugin, which is named after it.
---@param folder string
---@param given? { kind?: mazefolio.PluginKind, language?: "c"|"lua" }
---@return string name
---@return string file its source
function plugin_kit.new(folder, given)
    local wanted = options.read(given, SPECS)
    folder = read.path(folder, "the plugin's name"):gsub("/+$", "")
    local name = folder:match("[^/]*$"):lower():gsub("_", "-")
    if not name:find "^[a-z][a-z0-9-]*$" or #name > 40 then
        local rule = "begin with a letter and use up to 40 letters, digits and -, as in my-maze"
        errors.usage("'%s' cannot name a plugin: %s", folder, rule)
    end
    for _, plugin in ipairs(plugins.list()) do
        if plugin.name == name then
            errors.usage("the name '%s' is already taken by %s; choose another", name, plugin.path)
        end
    end
    if system.kind(folder) then
        errors.fail("%s already exists; choose another name, or remove it first", folder)
    end

    system.make_folder(folder)
    local fields = {
        PREFIX = system.real_path(files.installed ""),
        FLAG = "--" .. plugins.kinds[wanted.kind].key,
    }
    local function copy(template, file)
        local text = files.read_text(files.installed("share/mazefolio/template/" .. template))
        files.write(file, (text:gsub("template", name):gsub("@(%u+)@", fields)))
    end
    local file = ("%s/%s.%s"):format(folder, name, wanted.language)
    copy(wanted.kind .. "." .. wanted.language, file)
    if wanted.language == "c" then
        copy("CMakeLists.txt", folder .. "/CMakeLists.txt")
    end
    return name, file
end

return plugin_kit
