-- Plugins that are written in Lua: from a file or a table to a plugin that the host can run.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local lazy = require "mazefolio.util.lazy"
local native = require "mazefolio.native.plugins"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local scripts = require "mazefolio.util.scripts"

local items = lazy "mazefolio.model.items"
local scripted_rules = lazy "mazefolio.make.rules.scripted"

---@class mazefolio.OptionDescriptor
---@field name string Lower-case letters, digits and _.
---@field type "number"|"integer"|"boolean"|"choice"|"text"
---@field help? string One line.
---@field initial? number|boolean|string The default.
---@field least? number Of a number or an integer.
---@field most? number
---@field choices? string[]
---@field initial_text? string The same as `initial`, for a text.

---@class mazefolio.Descriptor
---@field name string Lower-case letters, digits and -.
---@field kind mazefolio.PluginKind
---@field run fun(job: mazefolio.Job|mazefolio.RuleJob)
---@field promise? "none"|"connected"|"tree"|"perfect"|"route"|"shortest"
---@field needs? string[]
---@field traits? string[]
---@field revision? integer Raise it whenever a seed would give another result.
---@field summary? string One line.
---@field account? string How it works, in plain words.
---@field look? string What its results look like.
---@field cost? string Its time and memory.
---@field grid? string The tiling to use when none is given.
---@field options? mazefolio.OptionDescriptor[]
---@field instruction? string A rule's, with {name} for the value of an option.
---@field title? string What a book calls a rule's puzzles.
---@field grids? string[] The only tilings that a rule takes.
---@field cells? integer About how many suit a rule's puzzle of level 5.
---@field moves? fun(job: mazefolio.RuleJob, cell: integer, carried: integer)
---@field change? fun(job: mazefolio.RuleJob, verdict: mazefolio.Verdict): boolean? False undoes it.
---@field review? fun(job: mazefolio.RuleJob, verdict: mazefolio.Verdict)
---@field show? fun(job: mazefolio.RuleJob)

---@alias mazefolio.JobStep { to: integer, edge: integer }

---@alias mazefolio.Role "plain"|"active"|"done"|"frontier"|"rejected"|"route"|"cursor"

---@class mazefolio.Position
---@field x number
---@field y number
---@field floor integer
---@field wing integer
---@field row integer
---@field column integer

---One run of a plugin. Cells count from 1; an edge is a number that comes from a step.
---@class mazefolio.Job
---@field cell_count integer
---@field start integer
---@field goal integer
---@field options table<string, any>
---@field random mazefolio.Random
---@field steps fun(self: self, cell: integer): mazefolio.JobStep[]
---@field passages fun(self: self, cell: integer): mazefolio.JobStep[]
---@field clockwise_steps fun(self: self, cell: integer): mazefolio.JobStep[]
---@field edges fun(self: self): integer[]
---@field edge_cells fun(self: self, edge: integer): integer, integer
---@field edge_between fun(self: self, a: integer, b: integer): integer?
---@field open fun(self: self, edge: integer)
---@field close fun(self: self, edge: integer)
---@field is_open fun(self: self, edge: integer): boolean
---@field is_pinned fun(self: self, edge: integer): boolean
---@field join fun(self: self)
---@field move_ends fun(self: self, start: integer, goal: integer)
---@field found_route fun(self: self, cells: integer[])
---@field mark fun(self: self, cell: integer, role?: mazefolio.Role)
---@field begin_animation fun(self: self)
---@field refuse fun(self: self, need: string)
---@field position fun(self: self, cell: integer): mazefolio.Position
---@field corners fun(self: self, cell: integer): { x: number, y: number }[]
---@field nearest_cell fun(self, x: number, y: number, floor?: integer, wing?: integer): integer
---@field on_border fun(self: self, cell: integer): boolean
---@field gap fun(self: self, cell: integer): { x: number, y: number }?, { x: number, y: number }?
---@field data_kind fun(self: self, name: string): "cell"|"edge"|nil
---@field cell_data fun(self: self, name: string): number[]?
---@field edge_data fun(self: self, name: string): table<integer, number>?
---@field set_cell_data fun(self: self, name: string, values: table<integer, number>)
---@field set_edge_data fun(self: self, name: string, values: table<integer, number>)
---@field put fun(self: self, place: integer|integer[], item: mazefolio.Item)

---The job of a rule.
---@class mazefolio.RuleJob: mazefolio.Job
---@field puzzle any The rule's own. All that it holds is put back when a change is undone.
---@field carry fun(self: self, count: integer, wanted?: integer)
---@field cap_size fun(self: self, cells: integer)
---@field offer_entrance fun(self: self, cell: integer)
---@field allow fun(self: self, cell: integer, carried?: integer)
---@field open_loop fun(self: self): mazefolio.JobStep[]?
---@field move_wall fun(self: self): integer?
---@field keep_cells fun(self: self, name: string, cells: (integer|false)[])
---@field keep_pairs fun(self: self, name: string, pairs: integer[][])
---@field keep_numbers fun(self: self, name: string, numbers: number[])
---@field keep_texts fun(self: self, name: string, texts: string[])
---@field fill_in fun(self: self, name: string, text: string)

---What the search of a puzzle found.
---@class mazefolio.Verdict
---@field answer integer[] A route that obeys the rule; empty if there is none.
---@field fork table<integer, integer> Where in the answer the way to each cell in reach leaves it.
---@field depth table<integer, integer> How many moves each such cell lies from there.
---@field faults integer For `review` to add to. A puzzle with any is not sound.
---@field flaws integer Likewise, for what only makes it less good.

local lua_plugins = {}

local MOST_BYTES = 100000000

local read_number = read.number(-2 ^ 53, 2 ^ 53)

---@param reader mazefolio.Reader
---@return mazefolio.Reader
local function list_of(reader)
    local read_list = read.list(reader)
    return function(value, name)
        return type(value) == "table" and next(value) == nil and {} or read_list(value, name)
    end
end

local OPTION = {
    { key = "name", read = read.text },
    { key = "type", read = read.choice(native.option_types) },
    { key = "help", read = read.text, default = "" },
    { key = "initial", read = read.any },
    { key = "least", read = read_number },
    { key = "most", read = read_number },
    { key = "choices", read = read.list(read.text) },
    { key = "initial_text", read = read.text },
}

---The default as C has it: a number, and for a choice its place from 0.
---@param option mazefolio.OptionDescriptor
---@param name string
---@return number
local function initial_number(option, name)
    local value = option.initial
    if value == nil or option.type == "text" then
        return option.least or 0
    elseif option.type == "boolean" then
        return read.boolean(value, name) and 1 or 0
    elseif option.type ~= "choice" then
        return read_number(value, name)
    end
    for index, choice in ipairs(option.choices or {}) do
        if choice == value then
            return index - 1
        end
    end
    return read.refuse(value, name, "one of its choices, by name")
end

---@param given any
---@return table
local function read_option(given)
    local option = options.read(given, OPTION)
    if not (option.name and option.type) then
        errors.usage 'each option needs a name and a type, as in { name = "leap", type = "number" }'
    end
    local name = "the initial value of " .. option.name
    if option.type == "text" then
        option.initial_text = option.initial_text or read.text(option.initial or "", name)
    end
    option.initial = initial_number(option, name)
    return option
end

---@param value any
---@param name string
---@return table[]
local function read_options(value, name)
    if type(value) ~= "table" or next(value) and type(value[1]) ~= "table" then
        read.refuse(value, name, "a list with a table for each option")
    end
    local list = {}
    for index, option in ipairs(value) do
        list[index] = read_option(option)
    end
    return list
end

---@param value any
---@param name string
---@return string
local function read_grids(value, name)
    return table.concat(read.list(read.text)(value, name), " ")
end

local DESCRIPTOR = {
    { key = "name", read = read.text },
    { key = "kind", read = read.any },
    { key = "run", read = read.callable },
    { key = "promise", read = read.choice(native.promises) },
    { key = "needs", read = list_of(read.choice(native.needs)), default = {} },
    { key = "traits", read = list_of(read.choice(native.traits)), default = {} },
    { key = "revision", read = read.integer(1, 0xffffffff), default = 1 },
    { key = "summary", read = read.text, default = "Written in Lua" },
    { key = "account", read = read.text },
    { key = "look", read = read.text },
    { key = "cost", read = read.text },
    { key = "grid", read = read.text },
    { key = "options", read = read_options, default = {} },
    { key = "instruction", read = read.text },
    { key = "title", read = read.text },
    { key = "grids", read = read_grids },
    { key = "cells", read = read.integer(1, native.MAX_RULE_CELLS) },
    { key = "moves", read = read.callable },
    { key = "change", read = read.callable },
    { key = "review", read = read.callable },
    { key = "show", read = read.callable },
}

---Has an item checked as it is put, so that a fault names the script's line.
---@param run fun(job: mazefolio.Job)
---@return fun(job: mazefolio.Job)
local function checking_items(run)
    return function(job)
        local put = job.put
        function job.put(self, place, item)
            put(self, place, self == job and errors.within("job:put", items.read, item) or item)
        end
        run(job)
    end
end

---@param given any
---@param kinds string[]
---@return table
local function read_descriptor(given, kinds)
    if type(given) ~= "table" then
        read.refuse(given, "a plugin", "a table with its name, kind and run")
    end
    local descriptor = options.read(given, DESCRIPTOR)
    local kind = descriptor.kind and read.choice(kinds)(descriptor.kind, "kind")
        or errors.usage("the plugin needs a kind: %s", table.concat(kinds, ", "))
    for index, name in ipairs(kinds) do
        descriptor.kind = name == kind and index or descriptor.kind
    end
    for _, trait in ipairs(descriptor.traits) do
        if trait == "streams" then
            errors.usage "only a plugin that is written in C can stream"
        end
    end
    descriptor.run = checking_items(descriptor.run or errors.usage "the plugin has no run function")
    if descriptor.change then
        scripted_rules.make_undoable(descriptor)
    end
    return descriptor
end

---@param given any a descriptor
---@param kinds string[] in the order of mz_kind
---@param where string what messages call it
---@return any? handle
---@return table|string described the descriptor as the host has it, or why there is none
function lua_plugins.adopt(given, kinds, where)
    return native.adopt(errors.within(where, read_descriptor, given, kinds), where)
end

---Runs a plugin's file, and returns what it does. The globals that it sets are its own, and it can
---require the modules beside it.
---@param path string
---@return any
function lua_plugins.run_file(path)
    local chunk = scripts.load(path, setmetatable({}, { __index = _G }))
    local outer = package.path
    package.path = scripts.search_path(path)
    local ok, result = pcall(chunk)
    package.path = outer
    if not ok then
        local text = tostring(result)
        local name = path:match "[^/]*$"
        local located = text:find(name .. ":", 1, true) or text == "interrupted"
        errors.fail("%s", located and text or path .. ": " .. text)
    elseif type(result) ~= "table" then
        errors.fail("%s: not a plugin, as it does not return a table that describes one", path)
    end
    return result
end

---Whether a file that was found in a folder is to be run. Scripts and modules may lie there too.
---@param path string
---@return boolean
function lua_plugins.is_meant(path)
    local source = "\n" .. files.read_text(path, MOST_BYTES):gsub("^%s+", "")
    return source:find "\nreturn%f[^%w_]" ~= nil and source:find "%f[%w_]kind%s*=" ~= nil
end

return lua_plugins
