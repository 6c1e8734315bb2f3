-- The plugins that there are, by name: those in the folders, in named files and from the script.
local c_locale = require "mazefolio.util.c_locale"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local lazy = require "mazefolio.util.lazy"
local native = require "mazefolio.native.plugins"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local system = require "mazefolio.native.system"

local lua_plugins = lazy "mazefolio.make.lua_plugins"

---@alias mazefolio.PluginKind "generator"|"transform"|"solver"|"rule"

---@class mazefolio.PluginOption
---@field name string
---@field help string
---@field type "number"|"integer"|"boolean"|"choice"|"text"
---@field default number|boolean|string
---@field min? number the least value of a number or an integer
---@field max? number the greatest
---@field choices? string[] the values of a choice

---@class mazefolio.Plugin
---@field name string
---@field kind mazefolio.PluginKind
---@field promise "none"|"connected"|"tree"|"perfect"|"route"|"shortest" what holds after a run
---@field needs string[] of "own-grid", "whole-grid", "one-floor" and "no-pins"
---@field traits string[] further claims, such as "streams" and "unicursal"
---@field abi integer the level of the interface that it was built for
---@field revision integer rises whenever a seed would give another result
---@field summary string one line
---@field account? string how it works, in plain words
---@field look? string what its results look like
---@field cost? string its time and memory
---@field grid? string the tiling to use when none is given
---@field instruction? string what a rule prints over each puzzle
---@field title? string what a book calls a rule's puzzles
---@field grids? string the only tilings that a rule takes, with spaces between
---@field cells? integer about how many suit a rule's puzzle of level 5
---@field options mazefolio.PluginOption[]
---@field language "c"|"lua"
---@field path string its file, or that of the script that registered it
---@field replaces? string the file of our own plugin of this name, which it displaces

local registry = {}

-- The kinds of plugin, in the order of mz_kind. `key` is the option that takes one, and `noun` is
-- what a message calls it. `title` and `introduction` open its part of the gallery.
local KINDS = {
    {
        name = "generator",
        heading = "Generators",
        key = "algorithm",
        noun = "algorithm",
        title = "Making a maze",
        introduction = "Each of these starts with a floor of cells and decides which walls between "
            .. "them stay. The order in which it works leaves a grain that you can see.",
    },
    {
        name = "transform",
        heading = "Transforms",
        key = "apply",
        noun = "transform",
        title = "Changing a maze",
        introduction = "These take a finished maze and alter it.",
    },
    {
        name = "solver",
        heading = "Solvers",
        key = "solver",
        noun = "solver",
        title = "Solving a maze",
        introduction = "These look for a way from the green dot to the red one.",
    },
    {
        name = "rule",
        heading = "Rules",
        key = "rule",
        noun = "rule",
        title = "Kinds of puzzle",
        introduction = "These make a maze into a puzzle with a rule of its own, and one answer.",
    },
}

---The names of the kinds in order, and each kind under its name.
registry.kind_names, registry.kinds = {}, {}
for index, kind in ipairs(KINDS) do
    registry.kind_names[index], registry.kinds[kind.name] = kind.name, kind
end

---The native plugin of each descriptor.
registry.handles = setmetatable({}, { __mode = "k" })

local by_name, problems = {}, {}
local loaded_files, paths_as_given = {}, {} -- each by its real path
local scanned, reported = false, false

-- Plugins that a script made, and that no other Lua state can load; and those of them that are
-- only a function, by name and by function. These are not listed.
local registered, unnamed, unnamed_count = {}, {}, 0

---@param path string
---@param language "c"|"lua"
---@param handle any
---@param plugin table|string what the native module says of it
---@return mazefolio.Plugin
local function keep(path, language, handle, plugin)
    if not handle then
        errors.fail("%s", plugin)
    end
    ---@cast plugin table
    plugin.kind, plugin.path, plugin.language = registry.kind_names[plugin.kind], path, language
    registry.handles[plugin] = handle
    return plugin
end

---Opens a plugin without giving out its name. `choose` takes the result in place of a name.
---@param path string
---@return mazefolio.Plugin
function registry.inspect(path)
    if system.kind(read.path(path, "the plugin's path")) ~= "file" then
        errors.fail("%s: there is no such plugin file", path)
    end
    local real_path = system.real_path(path)
    local extension = files.extension(path)
    if extension == "c" or extension == "cc" or extension == "cpp" then
        errors.fail("%s is a plugin's source; build it, and give the .so file", path)
    elseif extension ~= "lua" then
        return keep(real_path, "c", native.load(real_path))
    end
    local descriptor = lua_plugins.run_file(path)
    return keep(real_path, "lua", lua_plugins.adopt(descriptor, registry.kind_names, path))
end

---Whether a plugin is one of those installed with mazefolio.
---@param plugin mazefolio.Plugin
---@return boolean
function registry.is_ours(plugin)
    return plugin.path:match "^(.*)/" == system.real_path(registry.folders()[1])
end

---@param path string
---@return mazefolio.Plugin
local function add_file(path)
    local plugin = registry.inspect(path)
    local first = by_name[plugin.name] or plugin
    if first ~= plugin and registry.is_ours(first) and not registry.is_ours(plugin) then
        plugin.replaces, first = first.path, plugin
    elseif plugin.path ~= first.path and plugin.path ~= first.replaces then
        errors.fail("%s: the name '%s' is already taken by %s", path, first.name, first.path)
    end
    by_name[first.name] = first
    return first
end

---The folders that are searched, in order. The first plugin of each name is the one that is used,
---but any of the user's displaces one of ours, so that a name that we add breaks nothing.
---@return string[]
function registry.folders()
    local folders = { files.installed "lib/mazefolio/plugins" }
    folders[#folders + 1] = files.user "plugins"
    for folder in (os.getenv "MAZEFOLIO_PLUGIN_PATH" or ""):gmatch "[^:]+" do
        folders[#folders + 1] = folder
    end
    return folders
end

---@param action fun(path: string)
---@param path string
local function skip_on_failure(action, path)
    local _, ok, problem = errors.try(action, path)
    problems[#problems + 1] = not ok and errors.message(problem) or nil
end

---@param path string
local function add_lua_file(path)
    if lua_plugins.is_meant(path) then
        add_file(path)
    end
end

---@param folder string
local function scan_folder(folder)
    local names = system.kind(folder) == "folder" and system.list_folder(folder) or {}
    c_locale.sort(names)
    for _, name in ipairs(names) do
        local extension = not name:find "^%." and files.extension(name)
        if extension == "so" or extension == "lua" then
            skip_on_failure(extension == "so" and add_file or add_lua_file, folder .. "/" .. name)
        end
    end
end

local function scan()
    local folders = scanned and {} or registry.folders()
    scanned = true -- a plugin's file may itself use the library
    for _, folder in ipairs(folders) do
        skip_on_failure(scan_folder, folder)
    end
end

---Why each file that was skipped could not be used. A caller who asks is left to tell the user.
---@return string[]
function registry.problems()
    scan()
    reported = true
    return options.merge(problems)
end

local function scan_and_report()
    for _, problem in ipairs(reported and {} or registry.problems()) do
        errors.note("skipped %s", problem)
    end
end

---The plugins of one kind or of all, by kind and then by name.
---@param kind? mazefolio.PluginKind
---@return mazefolio.Plugin[]
function registry.list(kind)
    if kind ~= nil and not registry.kinds[kind] then
        errors.unknown("kind of plugin", kind, registry.kind_names)
    end
    scan_and_report()
    local list = {}
    for _, each in ipairs(kind and { kind } or registry.kind_names) do
        for _, name in ipairs(read.keys(by_name)) do
            list[#list + 1] = by_name[name].kind == each and by_name[name] or nil
        end
    end
    return list
end

---Whether a plugin has this trait or this need.
---@param plugin mazefolio.Plugin
---@param flag string
---@return boolean
function registry.has(plugin, flag)
    for _, list in ipairs { plugin.traits, plugin.needs } do
        for _, name in ipairs(list) do
            if name == flag then
                return true
            end
        end
    end
    return false
end

---The names of the plugins that `list` gives, or of those among them that have a trait.
---@param kind? mazefolio.PluginKind
---@param trait? string
---@return string[]
function registry.names(kind, trait)
    local names = {}
    for _, plugin in ipairs(registry.list(kind)) do
        names[#names + 1] = (not trait or registry.has(plugin, trait)) and plugin.name or nil
    end
    return names
end

---Loading every plugin takes longer than making a small maze. While the user has no folder from
---which another could displace it, one of ours in C is loaded alone, from the file of its name.
---@param name string
---@return mazefolio.Plugin?
local function find_without_scan(name)
    if scanned or by_name[name] then
        return not scanned and by_name[name] or nil
    end
    local folders = registry.folders()
    for index = 2, #folders do
        if system.kind(folders[index]) then
            return nil
        end
    end
    local path = ("%s/%s.so"):format(folders[1], name)
    return name:find "^[%l-]+$" and select(2, errors.try(add_file, path)) and by_name[name] or nil
end

---Refuses a plugin of another kind.
---@param plugin mazefolio.Plugin
---@param kind? mazefolio.PluginKind
---@param name string as the user gave it
---@return mazefolio.Plugin
function registry.of_kind(plugin, kind, name)
    if kind and plugin.kind ~= kind then
        local key = errors.name(registry.kinds[plugin.kind].key)
        errors.usage("'%s' is a %s, not a %s; give it to %s", name, plugin.kind, kind, key)
    end
    return plugin
end

---The plugin of this name; an unknown name is an error that suggests the nearest.
---@param name string
---@param kind? mazefolio.PluginKind
---@return mazefolio.Plugin
function registry.find(name, kind)
    local what = kind and registry.kinds[kind].noun or "plugin"
    if type(name) ~= "string" then
        errors.usage("the %s must be given by name, not as a %s", what, type(name))
    end
    local key = name:lower():gsub("_", "-")
    local plugin = unnamed[name] or find_without_scan(key)
    if not plugin then
        scan_and_report()
        plugin = by_name[key]
    end
    if not plugin and system.kind(name .. ".lua") == "file" then
        errors.usage("unknown %s %s; to use the file, give %s.lua", what, errors.show(name), name)
    end
    return registry.of_kind(plugin or errors.unknown(what, name, registry.names(kind)), kind, name)
end

---Loads a plugin from a file, so that its name can be used like any other.
---@param path string
---@return mazefolio.Plugin
function registry.load(path)
    scan()
    local plugin = add_file(path)
    loaded_files[plugin.path], paths_as_given[plugin.path] = plugin, path
    return plugin
end

---Gives a plugin its name, in place of any that was only found in a folder.
---@param plugin mazefolio.Plugin
local function prefer(plugin)
    local other = by_name[plugin.name]
    if other and (loaded_files[other.path] == other or registered[other]) then
        errors.fail("%s: the name '%s' is already taken by %s", plugin.path, other.name, other.path)
    elseif other and other.path ~= plugin.path then
        plugin.replaces = registry.is_ours(other) and other.path or other.replaces
    end
    by_name[plugin.name] = plugin
end

---The plugin in a file that stands where a name could. It is loaded once.
---@param path string
---@return mazefolio.Plugin
function registry.of_file(path)
    scan()
    local plugin = loaded_files[system.real_path(path) or path]
    if not plugin then
        plugin = registry.inspect(path)
        prefer(plugin)
        loaded_files[plugin.path], paths_as_given[plugin.path] = plugin, path
    end
    return plugin
end

---@param descriptor any
---@return mazefolio.Plugin
local function adopt(descriptor)
    local run = type(descriptor) == "table" and descriptor.run
    local source = type(run) == "function" and debug.getinfo(run, "S").source:match "^@(.*)"
    local handle, plugin = lua_plugins.adopt(descriptor, registry.kind_names, "mz.register")
    return keep(source or "a script", "lua", handle, plugin)
end

---Makes a plugin of a descriptor, so that its name can be used like any other.
---@param descriptor mazefolio.Descriptor
---@return mazefolio.Plugin
function registry.register(descriptor)
    scan()
    local plugin = adopt(descriptor)
    prefer(plugin)
    registered[plugin] = true
    return plugin
end

---A plugin that is only a function. It gets a name, since options are passed on as text.
---@param run function
---@param kind mazefolio.PluginKind
---@return mazefolio.Plugin
function registry.of_function(run, kind)
    local known = unnamed[run]
    if not (known and known.kind == kind) then
        unnamed_count = unnamed_count + 1
        known = adopt { name = "function-" .. unnamed_count, kind = kind, run = run }
        unnamed[run], unnamed[known.name], registered[known] = known, known, true
    end
    return known
end

---Whether a name only stands for a function, so that no other program could know it.
---@param name string
---@return boolean
function registry.is_unnamed(name)
    return unnamed[name] ~= nil
end

---The files that another Lua state must give to `of_file` to know the same registry.
---@return string[]
function registry.loaded_files()
    local paths = read.keys(loaded_files)
    for index, path in ipairs(paths) do
        paths[index] = paths_as_given[path]
    end
    return paths
end

---Whether some options may need a plugin that is in no file, and that no other Lua state can have.
---@param wanted string the options, as text
---@return boolean
function registry.may_need_registered(wanted)
    for plugin in pairs(registered) do
        if plugin.replaces or wanted:lower():gsub("_", "-"):find(plugin.name, 1, true) then
            return true
        end
    end
    return false
end

return registry
