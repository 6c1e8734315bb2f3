-- The command line. Each command has a module in cli/, written on the public Lua API.
local errors = require "mazefolio.util.errors"

local cli = {}

local COMMANDS = { "maze", "book", "run", "check", "gallery", "stream", "plugin" }

---@class mazefolio.Command
---@field summary string
---@field configure fun(command: any)
---@field run fun(args: table): integer?

---@param name string
---@return mazefolio.Command
local function find(name)
    return (require("mazefolio.cli." .. name))
end

---Why not all that was printed reached standard output, if it did not.
---@return string?
local function unwritten()
    local cause = require("mazefolio.native.system").flush_output()
    return cause and "cannot write the output: " .. cause
end

---Prints what a flag asked for, and ends the program.
---@param text string
local function answer(text)
    print(text)
    local problem = unwritten()
    if problem then
        errors.note("%s", problem)
    end
    os.exit(problem and 1 or 0, true)
end

---@param parser any
local function add_help(parser)
    parser:add_help {
        action = function()
            answer(parser:get_help())
        end,
    }
    for _, command in ipairs(parser._commands) do
        add_help(command)
    end
end

---The argument parser.
---@param only? string the one command to load, which saves time
---@return any
function cli.parser(only)
    local parser = require "argparse"("mazefolio", "Makes mazes and printable puzzle books.")
    parser:command_target("command"):help_max_width(100):help_description_margin(30)
    parser:epilog "For the options of a command: mazefolio COMMAND --help"
    parser:flag("--version", "Show the version and exit."):action(function()
        answer("mazefolio " .. require("mazefolio").version)
    end)
    for _, name in ipairs(only and { only } or COMMANDS) do
        local command =
            parser:command(name):summary(find(name).summary):description(find(name).summary)
        find(name).configure(command)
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

---@param word string
---@return string?
local function command_name(word)
    for _, name in ipairs(COMMANDS) do
        if name == word:lower() then
            return name
        end
    end
    return not word:find "^%-" and errors.unknown("command", word, COMMANDS) or nil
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
    local name = command_name(words[1])
    -- All that follows a script is the script's own, flags too.
    if name == "run" and words[2] and not words[2]:find "^%-" then
        return find(name).run { script = words[2], arguments = table.move(words, 3, #words, 1, {}) }
    end
    local parser = cli.parser(name)
    local ok, args = parser:pparse(tidy(words))
    if not ok then
        require("mazefolio.cli.flags").refuse(parser, name, args)
    end
    return find(args.command).run(args)
end

---Runs a command, and returns the exit status.
---@param words string[]
---@return integer
function cli.main(words)
    errors.command_line = true
    local ok, result = pcall(dispatch, words)
    local problem = ok and unwritten()
    if problem then
        errors.note("%s", problem)
        return 1
    elseif ok then
        return result or 0
    end
    require("mazefolio.util.progress").clear()
    errors.note("%s", result == "not enough memory" and "out of memory" or tostring(result))
    return errors.command_line and errors.is_usage(result) and 2 or 1
end

return cli
