-- Writes the man page and the shell completions into a folder: help.lua FOLDER
--
-- All four come from the command line's parser, so none can fall behind it. Argparse has no public
-- way to walk a parser; its fields begin with an underscore.
local cli = require "mazefolio.cli.main"
local files = require "mazefolio.util.files"
local mz = require "mazefolio"

local OPENING = [[
.SH DESCRIPTION
Mazefolio makes mazes on many grids and in any outline, draws them as PDF, SVG or PNG, and lays
out whole books with their answers. Names and extensions ignore letter case. Lengths take units,
as in 4mm, 0.5in or 2pt. The same options and seed always give the same maze.
.SH EXAMPLES
.EX
mazefolio maze \-\-size 20x12
mazefolio maze \-\-grid polar \-\-size 12 \-\-solution \-o circle.svg
mazefolio book \-\-count 100 \-\-grid square,hex,polar \-o book.pdf
.EE]]

local CLOSING = [[
.SH ENVIRONMENT
.TP
.B MAZEFOLIO_PLUGIN_PATH
More folders to load plugins from, with colons between them.
.TP
.B XDG_DATA_HOME
Plugins are also loaded from mazefolio/plugins in this folder, which is ~/.local/share by default.
.SH EXIT STATUS
0 when done, 1 after a failure, 2 after wrong usage.
.SH SEE ALSO
The manual is in share/doc/mazefolio, and example scripts are in share/mazefolio/examples, both
under the installation's prefix.]]

local KIND_OF_FLAG =
    { ["--algorithm"] = "generator", ["--apply"] = "transform", ["--solver"] = "solver" }

---@param text string
---@return string
local function roff(text)
    text = text:gsub("\\", "\\e"):gsub("%-", "\\-"):gsub("%s+", " ")
    text = text:gsub("[\194-\244][\128-\191]+", function(letter)
        return ("\\[u%04X]"):format(utf8.codepoint(letter))
    end)
    return "\\&" .. text
end

---@param lines string[]
---@param name string
---@param value string
---@param help string?
local function add_entry(lines, name, value, help)
    table.insert(lines, (".TP\n\\fB%s\\fR \\fI%s\\fR"):format(roff(name), roff(value)))
    table.insert(lines, roff(help or ""))
end

---@param lines string[]
---@param command table
local function add_options(lines, command)
    for _, argument in ipairs(command._arguments) do
        add_entry(lines, "", argument._argname or argument._name, argument._description)
    end
    for _, option in ipairs(command._options) do
        if not option._hidden and (option._name ~= "-h" or not command._parent) then
            local value = table.concat(option:_get_argument_list(), " ")
            add_entry(lines, table.concat(option._aliases, ", "), value, option._description)
        end
    end
end

---@param lines string[]
---@param parent table
---@param path string
local function add_commands(lines, parent, path)
    for _, command in ipairs(parent._commands) do
        if not command._hidden then
            local name = path .. " " .. command._name
            table.insert(lines, ".SS " .. roff(name))
            table.insert(lines, roff(command._description or command._summary or ""))
            add_options(lines, command)
            add_commands(lines, command, name)
        end
    end
end

---@param parser table
---@return string
local function man_page(parser)
    local lines = {
        ('.TH MAZEFOLIO 1 "" "mazefolio %s" "User Commands"'):format(mz.version),
        ".nh\n.ad l",
        ".SH NAME\nmazefolio \\- mazes and printable puzzle books",
        ".SH SYNOPSIS\n.B mazefolio\n.I COMMAND\n.RI [ OPTION ]...",
        OPENING,
        ".SH OPTIONS",
    }
    add_options(lines, parser)
    table.insert(lines, ".SH COMMANDS")
    add_commands(lines, parser, "mazefolio")
    for _, kind in ipairs { "generator", "transform", "solver" } do
        table.insert(lines, (".SH %sS"):format(kind:upper()))
        for _, plugin in ipairs(mz.plugins()) do
            if plugin.kind == kind then
                add_entry(lines, plugin.name, "", plugin.summary)
                table.insert(lines, ".RS")
                for _, option in ipairs(plugin.options) do
                    add_entry(lines, option.name .. "=", tostring(option.default), option.help)
                end
                table.insert(lines, ".RE")
            end
        end
    end
    table.insert(lines, CLOSING)
    return table.concat(lines, "\n") .. "\n"
end

-- Argparse completes only the values that it also enforces. The program reads values itself, so
-- they are attached here, to a parser that parses nothing.
---@param command table
local function add_words(command)
    for _, option in ipairs(command._options) do
        local words, kind = option.words, KIND_OF_FLAG[option._name]
        if kind then
            words = {}
            for _, plugin in ipairs(mz.plugins()) do
                words[#words + 1] = plugin.kind == kind and plugin.name or nil
            end
        end
        option._choices = words or option._choices
    end
    for _, child in ipairs(command._commands) do
        child._description = child._description or child._summary
        add_words(child)
    end
end

local folder = assert(arg[1], "usage: help.lua FOLDER")
local parser = cli.parser()
files.write(folder .. "/mazefolio.1", man_page(parser))
add_words(parser)
files.write(folder .. "/mazefolio", parser:get_bash_complete())
files.write(folder .. "/_mazefolio", parser:get_zsh_complete())
files.write(folder .. "/mazefolio.fish", parser:get_fish_complete())
