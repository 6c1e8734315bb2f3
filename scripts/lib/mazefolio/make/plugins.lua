-- Choosing and running plugins. It also offers all that the registry does, to find them.
local errors = require "mazefolio.util.errors"
local options = require "mazefolio.util.options"
local plugin_options = require "mazefolio.make.plugin_options"
local registry = require "mazefolio.make.plugin_registry"

---The effort that a rule is to aim at, and whether a maze that is too large for it may be given up.
---@alias mazefolio.RuleAim { least: integer, most: integer, may_shrink: boolean? }

---@class mazefolio.Choice
---@field plugin mazefolio.Plugin
---@field options table<string, number|boolean|string> a value for every option
---@field aim? mazefolio.RuleAim

---@class mazefolio.RunOptions
---@field seed? integer
---@field data? table<string, number[]|number[][]> a number for each cell, or { cell, cell, number }
---@field record? boolean keep the events, for an animation

---@class mazefolio.RunResult
---@field maze? any the new native maze, from any plugin but a solver
---@field route? integer[] from a solver that found one, or a rule's one answer
---@field own_ends boolean the plugin chose the start and the goal
---@field joined integer how many passages the host's `join` added
---@field data_read table<string, boolean> the names of the given data that it asked for
---@field data table<string, number[]|number[][]> the data that it gave
---@field items [integer|integer[], mazefolio.Item][] what it put, and where
---@field recording? userdata
---@field objection? "unanswered"|"ambiguous"|"idle"|"faulted"|"oversized" to a rule's puzzle
---@field size_cap? integer the most cells that a rule has a use for
---@field members { name: string, list: any[], of_cells: boolean, words: boolean }[] a rule's
---@field counts table<string, integer> a rule's measures
---@field loops_closed integer how many the maze lost before a rule was given it
---@field steps integer the work of a rule's search

local plugins = options.merge(registry)

---A plugin with all its options checked and filled in. Those in `given` win over those in the text.
---@param wanted mazefolio.Step|mazefolio.Plugin|function
---@param kind? mazefolio.PluginKind
---@param given? table<string, any>
---@return mazefolio.Choice
function plugins.choose(wanted, kind, given)
    if type(wanted) == "table" and not registry.handles[wanted] then
        if type(wanted[1]) ~= "string" or wanted[2] ~= nil then
            local message = "a table for the %s holds its name and then its options, as in %s"
            local what = kind and registry.kinds[kind].noun or "plugin"
            errors.usage(message, what, '{ "braid", share = 0.2 }')
        elseif given ~= nil then
            errors.usage("give the options of %s in one table", wanted[1])
        end
        given = options.merge(wanted)
        wanted, given[1] = given[1], nil
    end
    local path, text = plugin_options.file_of(wanted)
    ---@type any
    local plugin = registry.handles[wanted] and wanted
    if path then
        plugin = registry.of_kind(registry.of_file(path), kind, path)
    elseif type(wanted) == "function" and kind then
        plugin = registry.of_function(wanted, kind)
    elseif type(wanted) == "string" then
        wanted, text = wanted:match "^%s*([^:%s]*)%s*:?(.*)$"
    end
    plugin = plugin or registry.find(wanted --[[@as string]], kind)
    return { plugin = plugin, options = plugin_options.read(plugin, text or "", given) }
end

plugins.format = plugin_options.format

---@param value any
---@param key string
local function refuse_file(value, key)
    for _, item in pairs(type(value) == "table" and value or {}) do
        refuse_file(item, key)
    end
    local text = type(value) == "string" and value or ""
    -- A book reads such a text as a list.
    local named = plugin_options.file_of(text)
    for piece in text:gmatch "[^,]+" do
        if not (named or piece:find "^[^:]*=") then
            named = plugin_options.file_of(piece)
        end
    end
    if named then
        local reason = "a saved %s may only name a plugin, and %s is a file, which would be run"
        errors.fail(reason, key, errors.show(named))
    end
end

---Refuses options that come from a saved file, if they name a file in place of a plugin.
---@param saved table
function plugins.check_saved(saved)
    for _, kind in ipairs(registry.kind_names) do
        local key = registry.kinds[kind].key
        refuse_file(saved[key], key)
    end
end

---Refuses saved options that need a plugin which is not at hand, and says where to put it.
---@param saved table
---@param purpose string what the message begins with
function plugins.check_installed(saved, purpose)
    local steps = type(saved.apply) == "table" and options.merge(saved.apply) or {}
    steps[#steps + 1] = saved.algorithm
    steps[#steps + 1] = saved.rule
    for _, step in ipairs(steps) do
        local name = type(step) == "string" and step:match "^[^:]*"
        if name and not select(2, errors.try(registry.find, name)) then
            local text = "%s needs the plugin %s, which is not installed; "
                .. "name the folder of its file in MAZEFOLIO_PLUGIN_PATH"
            errors.usage(text, purpose, errors.show(name))
        end
    end
end

---A plugin as it is to be saved: by its name, if it was given by its file.
---@param wanted any
---@return any
function plugins.by_name(wanted)
    return plugin_options.file_of(wanted) and plugins.format(plugins.choose(wanted)) or wanted
end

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
    local handle = type(choice) == "table" and registry.handles[choice.plugin]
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
        handle:run(choice.options, how.seed or 0, maze, how.data, how.record, choice.aim)
    local placed = problem and problem:find ":%d+: "
    if not (result or refused or placed or registry.is_ours(choice.plugin)) then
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
