-- mazefolio plugin list | new NAME | check FILE.so
local mz = require "mazefolio"

local actions = {}

---@param args table
function actions.list(args)
    print(mz.describe_plugins { json = args.json })
end

---@param args table
function actions.new(args)
    local name, folder = mz.new_plugin(args.name), args.name:gsub("/+$", "")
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
    local status = 0
    for _, path in ipairs(args.file) do
        local faults = mz.check_plugin(path, { timeout = args.timeout, report = print })
        io.stdout:flush()
        for _, fault in ipairs(faults) do
            mz.messages.note("%s", fault:find(path, 1, true) and fault or path .. ": " .. fault)
            status = 1
        end
        print(path .. (#faults == 0 and " passes" or " fails"))
    end
    return status
end

---@type mazefolio.Command
return {
    summary = "List the algorithms, start a new one, or check one",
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
    run = function(args)
        return actions[args.action](args)
    end,
}
