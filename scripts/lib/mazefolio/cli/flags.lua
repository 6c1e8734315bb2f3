-- Flags made from the options that the library describes.
local mz = require "mazefolio"

local flags = {}

---The groups of options that each command was given flags for.
---@type table<string, mazefolio.OptionGroup[]>
local added = {}

---Gives a command a flag for each option of the call of its name, under the headings of its help.
---@param command any
---@param call string
function flags.add(command, call)
    added[call] = mz.options(call)
    for _, options in ipairs(added[call]) do
        local group = {}
        for index, option in ipairs(options) do
            local name = "--" .. option.key:gsub("_", "-")
            local flag = option.value and command:option(name, option.help):argname(option.value)
                or command:flag(name, option.help)
            flag:target(option.key):count(option.repeats and "*" or "0-1")
            flag.words, group[index] = option.words, flag
        end
        command:group(options.title, table.unpack(group))
    end
end

---The values of those flags that were given, as they were typed.
---@param args table
---@return table
function flags.given(args)
    local given = {}
    for _, options in ipairs(added[args.command] or {}) do
        for _, option in ipairs(options) do
            local value = args[option.key]
            given[option.key] = not (option.repeats and #value == 0) and value or nil
        end
    end
    return given
end

---Raises the parser's complaint as one line, with the nearest flag for a misspelt one.
---@param parser any
---@param name? string the command
---@param complaint string
function flags.refuse(parser, name, complaint)
    local word, names = complaint:match "^unknown option '(%-%-[^']*)'", {}
    for _, option in ipairs((name and parser._commands[1] or parser)._options) do
        names[#names + 1] = option._aliases[#option._aliases]:sub(3)
    end
    local nearest = word and mz.messages.nearest(word:sub(3), names)
    if nearest then
        mz.messages.usage("unknown option '%s'; did you mean '--%s'?", word, nearest)
    end
    if complaint == "too many arguments" then
        complaint =
            "a word has no flag; put -o before a file to write, and quote a value with spaces"
    end
    local text = complaint:gsub("\nDid", "; did"):gsub("\n", " ")
    mz.messages.usage("%s (see mazefolio %s--help)", text, name and name .. " " or "")
end

return flags
