-- The command line. Each command has a module in cli/, written on the public Lua API.
local lazy = require "mazefolio.util.lazy"
local mz = require "mazefolio"

local argparse = lazy "argparse"
local flags = lazy "mazefolio.cli.flags"

local cli = {}

local NAMES = { "maze", "book", "run", "check", "pictures", "gallery", "stream", "plugin" }

---@class mazefolio.Command
---@field summary string
---@field configure fun(command: any)
---@field explain? fun(command: any) Adds the parts of the help that take time to find.
---@field run fun(args: table, given: table): integer? `given` holds the values of `flags.add`.

---@type table<string, mazefolio.Command>
local COMMANDS = {}
for _, name in ipairs(NAMES) do
    COMMANDS[name] = lazy("mazefolio.cli." .. name)
end

---Prints what a flag asked for, and ends the program.
---@param text string
local function answer(text)
    os.exit(mz.command(print, text), true)
end

---@param parser any
local function add_help(parser)
    parser:add_help {
        action = function()
            if parser.explain then
                parser:explain()
            end
            answer(parser:get_help())
        end,
    }
    for _, command in ipairs(parser._commands) do
        add_help(command)
    end
end

---The argument parser.
---@param only? string the one command to set up, which saves time
---@return any
function cli.parser(only)
    local parser = argparse("mazefolio", "Makes mazes and printable puzzle books.")
    parser:command_target("command"):help_max_width(100):help_description_margin(30)
    parser:epilog "For the options of a command: mazefolio COMMAND --help"
    parser:flag("--version", "Show the version and exit."):action(function()
        answer("mazefolio " .. mz.version)
    end)
    for _, name in ipairs(only and { only } or NAMES) do
        local own = COMMANDS[name]
        local command = parser:command(name):summary(own.summary):description(own.summary)
        own.configure(command)
        command.explain = own.explain
        if #command._options > 12 then
            command:usage(("Usage: mazefolio %s [OPTION...] [-o FILE]..."):format(name))
        end
    end
    add_help(parser)
    return parser
end

---Flags ignore letter case, and a negative number after one is its value, not another flag.
---@param words string[]
---@return string[]
local function tidy(words)
    local tidied = {}
    for index, word in ipairs(words) do
        local flag, rest = word:match "^(%-%-[%w_-]+)(.*)$"
        if word:find "^%-[%d.]" and (tidied[#tidied] or ""):find "^%-%-[^=]+$" then
            tidied[#tidied] = tidied[#tidied] .. "=" .. word
        elseif flag then
            tidied[#tidied + 1] = flag:lower():gsub("_", "-") .. rest
        else
            tidied[#tidied + 1] = index == 1 and word:lower() or word
        end
    end
    return tidied
end

---@param words string[]
---@return integer?
local function dispatch(words)
    if words[1] == "help" then
        words = words[2] and { words[2], "--help" } or { "--help" }
    elseif #words == 0 then
        io.stderr:write(cli.parser():get_help(), "\n")
        return 2
    end
    local name = COMMANDS[words[1]:lower()] and words[1]:lower()
    if not name and not words[1]:find "^%-" then
        mz.messages.unknown("command", words[1], NAMES)
    end
    -- All that follows a script is the script's own, flags too.
    local script = (words[2] or ""):lower() == "--watch" and 3 or 2
    if name == "run" and words[script] and not words[script]:find "^%-" then
        return (script == 3 and mz.watch or mz.run)(table.unpack(words, script))
    end
    local parser = cli.parser(name)
    local ok, args = parser:pparse(tidy(words))
    if not ok then
        flags.refuse(parser, name, args)
    end
    return COMMANDS[args.command].run(args, flags.given(args))
end

---Runs a command, and returns the exit status.
---@param words string[]
---@return integer
function cli.main(words)
    return mz.command(dispatch, words)
end

return cli
