-- mazefolio plugin list | new NAME | check FILE.so
local c_locale = require "mazefolio.util.c_locale"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local system = require "mazefolio.native.system"

local HEADINGS = {
    generator = "Generators (--algorithm)",
    transform = "Transforms (--apply)",
    solver = "Solvers (--solver)",
}

local actions = {}

---@param option mazefolio.PluginOption
---@return string values
---@return string default
local function describe_option(option)
    local values = option.choices and table.concat(option.choices, ", ")
        or option.min and c_locale.format("%.10g to %.10g", option.min, option.max)
        or option.type == "boolean" and "true, false"
        or "text"
    return values,
        option.min and c_locale.format("%.10g", option.default) or tostring(option.default)
end

---@param args table
function actions.list(args)
    local list = plugins.list()
    if args.json then
        print(require("mazefolio.util.json").encode(list))
        return
    end
    local kind
    for _, plugin in ipairs(list) do
        if plugin.kind ~= kind then
            print((kind and "\n" or "") .. HEADINGS[plugin.kind])
            kind = plugin.kind
        end
        local promise = plugin.promise == "none" and "" or " [" .. plugin.promise .. "]"
        print(("  %-16s %s%s"):format(plugin.name, plugin.summary, promise))
        for _, option in ipairs(plugin.options) do
            local values, default = describe_option(option)
            print(("%21s%s=%s: %s (%s)"):format("", option.name, default, option.help, values))
        end
        if not plugins.is_ours(plugin) then
            local displaced = plugin.replaces and ", in place of mazefolio's own " .. plugin.name
            print(("%21sfrom %s%s"):format("", plugin.path, displaced or ""))
        end
    end
end

---@param folder string
---@return string
local function name_of_new_plugin(folder)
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
    return name
end

---@param args table
function actions.new(args)
    local folder = read.path(args.name, "NAME"):gsub("/+$", "")
    local name = name_of_new_plugin(folder)
    if system.kind(folder) then
        errors.fail("%s already exists; choose another name, or remove it first", folder)
    end
    system.make_folder(folder)
    for _, file in ipairs(system.list_folder(files.shared "template")) do
        local text = files.read_text(files.shared("template/" .. file)):gsub("template", name)
        text = text:gsub("@(PREFIX)@", { PREFIX = system.real_path(files.installed "") })
        files.write(folder .. "/" .. file:gsub("template", name), text)
    end
    local steps = [[
Wrote %s/%s.c and its CMakeLists.txt. In that folder:
  cmake -S . -B build && cmake --build build
  mazefolio plugin check build/%s.so
  cmake --install build
  mazefolio maze --algorithm %s
]]
    io.stderr:write(steps:format(folder, name, name, name))
end

---@param args table
---@return integer status
function actions.check(args)
    local seconds = read.number(0.1, 86400)(args.timeout, "--timeout")
    local status = 0
    for _, path in ipairs(args.file) do
        local faults = require("mazefolio.make.conformance.subprocess").check(path, seconds, print)
        io.stdout:flush()
        for _, fault in ipairs(faults) do
            errors.note("%s", fault:find(path, 1, true) and fault or path .. ": " .. fault)
            status = 1
        end
        print(path .. (#faults == 0 and " passes" or " fails"))
    end
    return status
end

return {
    summary = "List the algorithms, start a new one, or check one",
    describe_option = describe_option,

    ---@param command table
    configure = function(command)
        command:command_target "action"
        local list = command:command("list", "List the generators, transforms and solvers")
        list:flag("--json", "print their descriptors as JSON")

        local new = command:command("new", "Write a folder with a small working generator")
        new:argument("name", "the name of the folder and of the generator"):argname "NAME"

        local check = command:command("check", "Run the conformance suite on a plugin")
        check:argument("file", "one plugin's file, or several"):argname("FILE.so"):args "+"
        check:option("--timeout", "seconds to allow for each file", "60"):argname "N"
    end,

    ---@param args table
    ---@return integer? status
    run = function(args)
        return actions[args.action](args)
    end,
}
