-- mazefolio plugin list | new NAME | check FILE
local mz = require "mazefolio"

local actions = {}

---@param args table
function actions.list(args)
    print(mz.describe_plugins { json = args.json })
end

local NEXT_STEPS = {
    c = [[
Wrote {file} and its CMakeLists.txt. In that folder:
  cmake -S . -B build && cmake --build build
  mazefolio plugin check build/{name}.so
  cmake --install build
  mazefolio maze {flag} {name}
]],
    lua = [[
Wrote {file}. In that folder:
  mazefolio plugin check {name}.lua
  mazefolio maze {flag} {name}.lua
]],
}
local FLAGS = {
    generator = "--algorithm",
    transform = "--apply",
    solver = "--solution --solver",
    rule = "-o puzzle.pdf --rule",
}

---@param args table
function actions.new(args)
    local name, file = mz.new_plugin(args.name, { kind = args.kind, language = args.language })
    local fields = { name = name, file = file, flag = FLAGS[args.kind:lower()] }
    io.stderr:write((NEXT_STEPS[file:match "%a+$"]:gsub("{(%a+)}", fields)))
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
        local list = command:command("list", "List the generators, transforms, solvers and rules")
        list:flag("--json", "print their descriptors as JSON")

        local new = command:command("new", "Write a folder with a small working plugin")
        new:argument("name", "the name of the folder and of the plugin"):argname "NAME"
        local kind = new:option("--kind", "generator, transform, solver or rule", "generator")
        kind:argname("KIND").words = { "generator", "transform", "solver", "rule" }
        new:option("--language", "c or lua", "c"):argname("LANGUAGE").words = { "c", "lua" }

        local check = command:command("check", "Run the conformance suite on a plugin")
        check:argument("file", "a plugin's .so or .lua file, or several"):argname("FILE"):args "+"
        check:option("--timeout", "seconds to allow for each file", "60"):argname "N"
    end,
    run = function(args)
        return actions[args.action](args)
    end,
}
