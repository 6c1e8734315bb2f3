-- Flags made from the specs of options.
local errors = require "mazefolio.util.errors"
local read = require "mazefolio.util.read"

local flags = {}

---Gives a command a flag for each spec, under a heading in its help.
---@param command any
---@param specs mazefolio.Spec[]
---@param title? string
function flags.add(command, specs, title)
    local group = {}
    for _, spec in ipairs(specs) do
        if not spec.lua_only then
            local name = "--" .. spec.key:gsub("_", "-")
            local option = spec.flag and command:flag(name, spec.help)
                or command:option(name, spec.help):argname(spec.value or "VALUE")
            option:target(spec.key):count(spec.repeats and "*" or "0-1")
            option.words = spec.words or read.words[spec.read]
            group[#group + 1] = option
        end
    end
    if title and #group > 0 then
        command:group(title, table.unpack(group))
    end
end

---The values of the flags that were given, as they were typed.
---@param args table
---@param ... mazefolio.Spec[]
---@return table
function flags.given(args, ...)
    local given = {}
    for _, specs in ipairs { ... } do
        for _, spec in ipairs(specs) do
            local value = args[spec.key]
            if not spec.lua_only and value ~= nil and not (spec.repeats and #value == 0) then
                given[spec.key] = value
            end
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
    local nearest = word and errors.nearest(word:sub(3), names)
    if nearest then
        errors.usage("unknown option '%s'; did you mean '--%s'?", word, nearest)
    end
    if complaint == "too many arguments" then
        complaint =
            "a word has no flag; put -o before a file to write, and quote a value with spaces"
    end
    local text = complaint:gsub("\nDid", "; did"):gsub("\n", " ")
    errors.usage("%s (see mazefolio %s--help)", text, name and name .. " " or "")
end

return flags
