-- Finding, choosing and running plugins: the generators, transforms and solvers.
local c_locale = require "mazefolio.util.c_locale"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local native = require "mazefolio.native.plugins"
local options = require "mazefolio.util.options"
local plugin_options = require "mazefolio.make.plugin_options"
local read = require "mazefolio.util.read"
local system = require "mazefolio.native.system"

---@alias mazefolio.PluginKind "generator"|"transform"|"solver"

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
---@field options mazefolio.PluginOption[]
---@field path string its file
---@field replaces? string the file of our own plugin of this name, which it displaces

---@class mazefolio.Choice
---@field plugin mazefolio.Plugin
---@field options table<string, number|boolean|string> a value for every option

---@class mazefolio.RunOptions
---@field seed? integer
---@field data? table<string, number[]|number[][]> a number for each cell, or { cell, cell, number }
---@field record? boolean keep the events, for an animation

---@class mazefolio.RunResult
---@field maze? any the new native maze, from a generator or a transform
---@field route? integer[] from a solver that found one
---@field own_ends boolean the plugin chose the start and the goal
---@field joined integer how many passages the host's `join` added
---@field data_read table<string, boolean> the names of the given data that it asked for
---@field recording? userdata

local plugins = {}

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
}

---The names of the kinds in order, and each kind under its name.
plugins.kind_names, plugins.kinds = {}, {}
for index, kind in ipairs(KINDS) do
    plugins.kind_names[index], plugins.kinds[kind.name] = kind.name, kind
end

local handles = setmetatable({}, { __mode = "k" }) -- the native plugin of each descriptor
local by_name, loaded_files, problems = {}, {}, {}
local scanned, reported = false, false

---Opens a plugin without giving out its name. `choose` takes the result in place of a name.
---@param path string
---@return mazefolio.Plugin
function plugins.inspect(path)
    if system.kind(read.path(path, "the plugin's path")) ~= "file" then
        errors.fail("%s: there is no such plugin file", path)
    end
    local real_path = system.real_path(path)
    local handle, plugin = native.load(real_path)
    if not handle then
        errors.fail("%s", plugin)
    end
    plugin.kind, plugin.path = plugins.kind_names[plugin.kind], real_path
    handles[plugin] = handle
    return plugin
end

---Whether a plugin is one of those installed with mazefolio.
---@param plugin mazefolio.Plugin
---@return boolean
function plugins.is_ours(plugin)
    return plugin.path:match "^(.*)/" == system.real_path(plugins.folders()[1])
end

---@param path string
---@return mazefolio.Plugin
local function register(path)
    local plugin = plugins.inspect(path)
    local first = by_name[plugin.name] or plugin
    if first ~= plugin and plugins.is_ours(first) and not plugins.is_ours(plugin) then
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
function plugins.folders()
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

---@param folder string
local function scan_folder(folder)
    local names = system.kind(folder) == "folder" and system.list_folder(folder) or {}
    c_locale.sort(names)
    for _, name in ipairs(names) do
        if name:lower():find "^[^.].*%.so$" then
            skip_on_failure(register, folder .. "/" .. name)
        end
    end
end

local function scan()
    for _, folder in ipairs(scanned and {} or plugins.folders()) do
        skip_on_failure(scan_folder, folder)
    end
    scanned = true
end

---Why each file that was skipped could not be used. A caller who asks is left to tell the user.
---@return string[]
function plugins.problems()
    scan()
    reported = true
    return options.merge(problems)
end

local function scan_and_report()
    for _, problem in ipairs(reported and {} or plugins.problems()) do
        errors.note("skipped %s", problem)
    end
end

---The plugins of one kind or of all, by kind and then by name.
---@param kind? mazefolio.PluginKind
---@return mazefolio.Plugin[]
function plugins.list(kind)
    if kind ~= nil and not plugins.kinds[kind] then
        errors.unknown("kind of plugin", kind, plugins.kind_names)
    end
    scan_and_report()
    local list = {}
    for _, each in ipairs(kind and { kind } or plugins.kind_names) do
        for _, name in ipairs(read.keys(by_name)) do
            list[#list + 1] = by_name[name].kind == each and by_name[name] or nil
        end
    end
    return list
end

---The names of the plugins that `list` gives, or of those among them that have a trait.
---@param kind? mazefolio.PluginKind
---@param trait? string
---@return string[]
function plugins.names(kind, trait)
    local names = {}
    for _, plugin in ipairs(plugins.list(kind)) do
        names[#names + 1] = (not trait or plugins.has(plugin, trait)) and plugin.name or nil
    end
    return names
end

---The plugin of this name; an unknown name is an error that suggests the nearest.
---@param name string
---@param kind? mazefolio.PluginKind
---@return mazefolio.Plugin
function plugins.find(name, kind)
    local what = kind and plugins.kinds[kind].noun or "plugin"
    if type(name) ~= "string" then
        errors.usage("the %s must be given by name, not as a %s", what, type(name))
    end
    scan_and_report()
    local plugin = by_name[(name:lower():gsub("_", "-"))]
    if not plugin then
        errors.unknown(what, name, plugins.names(kind))
    elseif kind and plugin.kind ~= kind then
        local key = errors.name(plugins.kinds[plugin.kind].key)
        errors.usage("'%s' is a %s, not a %s; give it to %s", name, plugin.kind, kind, key)
    end
    return plugin
end

---Loads a plugin from a file, so that its name can be used like any other.
---@param path string
---@return mazefolio.Plugin
function plugins.load(path)
    scan()
    local plugin = register(path)
    loaded_files[plugin.path] = true
    return plugin
end

---The files given to `load`, which another Lua state must load to know the same plugins.
---@return string[]
function plugins.loaded_files()
    return read.keys(loaded_files)
end

---Whether a plugin has this trait or this need.
---@param plugin mazefolio.Plugin
---@param flag string
---@return boolean
function plugins.has(plugin, flag)
    for _, list in ipairs { plugin.traits, plugin.needs } do
        for _, name in ipairs(list) do
            if name == flag then
                return true
            end
        end
    end
    return false
end

---A plugin with all its options checked and filled in. Those in `given` win over those in the text.
---@param wanted mazefolio.Step|mazefolio.Plugin
---@param kind? mazefolio.PluginKind
---@param given? table<string, any>
---@return mazefolio.Choice
function plugins.choose(wanted, kind, given)
    if type(wanted) == "table" and not handles[wanted] then
        if type(wanted[1]) ~= "string" or wanted[2] ~= nil then
            local message = "a table for the %s holds its name and then its options, as in %s"
            local what = kind and plugins.kinds[kind].noun or "plugin"
            errors.usage(message, what, '{ "braid", share = 0.2 }')
        elseif given ~= nil then
            errors.usage("give the options of %s in one table", wanted[1])
        end
        given = options.merge(wanted)
        wanted, given[1] = given[1], nil
    end
    local name, text = wanted, ""
    if type(wanted) == "string" then
        name, text = wanted:match "^%s*([^:%s]*)%s*:?(.*)$"
    end
    ---@type any
    local plugin = handles[wanted] and wanted or plugins.find(name --[[@as string]], kind)
    return { plugin = plugin, options = plugin_options.read(plugin, text, given) }
end

plugins.format = plugin_options.format

---The reader of an option that names a plugin of this kind. It gives the text of `format`.
---@param kind mazefolio.PluginKind
---@return mazefolio.Reader
function plugins.reader(kind)
    return function(value)
        return plugins.format(plugins.choose(value, kind))
    end
end

---The native plugin of a choice.
---@param choice mazefolio.Choice
---@return any
function plugins.handle(choice)
    local handle = type(choice) == "table" and handles[choice.plugin]
    return handle or errors.fail "a plugin is run with a choice from plugins.choose"
end

---As `run`, but a failure is returned.
---@param maze any a native maze
---@param choice mazefolio.Choice
---@param how? mazefolio.RunOptions
---@return mazefolio.RunResult? result
---@return string? problem
---@return boolean? refused the grid does not suit the plugin
function plugins.attempt(maze, choice, how)
    how = how or {}
    local handle = plugins.handle(choice)
    local result, problem, refused =
        handle:run(choice.options, how.seed or 0, maze, how.data, how.record)
    if not result and not refused and not plugins.is_ours(choice.plugin) then
        problem = ("%s (%s)"):format(problem, choice.plugin.path)
    end
    return result, problem, refused
end

---Runs a plugin on a native maze, which stays as it is.
---@param maze any
---@param choice mazefolio.Choice
---@param how? mazefolio.RunOptions
---@return mazefolio.RunResult
function plugins.run(maze, choice, how)
    local result, problem, refused = plugins.attempt(maze, choice, how)
    return result or (refused and errors.usage or errors.fail)("%s", problem)
end

return plugins
