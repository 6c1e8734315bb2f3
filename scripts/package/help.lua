-- Writes the man page and the shell completions into a folder: help.lua FOLDER
--
-- All four come from the command line's parser, so none can fall behind it. Argparse has no public
-- way to walk a parser; its fields begin with an underscore.
local cli = require "mazefolio.cli.main"
local files = require "mazefolio.util.files"
local mz = require "mazefolio"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"

local OPENING = [[
.TH MAZEFOLIO 1 "" "mazefolio %s" "User Commands"
.nh
.ad l
.SH NAME
mazefolio \- mazes and printable puzzle books
.SH SYNOPSIS
.B mazefolio
.I COMMAND
.RI [ OPTION ]...
.SH DESCRIPTION
Mazefolio makes mazes on many grids, in any outline, and from words, drawings and photographs. A
rule turns a maze into another kind of puzzle, such as one with keys and doors. Mazefolio draws
them as PDF, SVG or PNG, and lays out whole books with their answers.
.PP
Names and extensions ignore letter case. Lengths take units, as in 4mm, 0.5in or 2pt. The same
options and seed always give the same maze. The exception is a maze whose cells are cut to a font,
a picture or a shape, which other libraries may cut differently; save it as JSON to keep it.
.SH EXAMPLES
.EX
mazefolio maze \-\-size 20x12
mazefolio maze \-\-grid polar \-\-size 12 \-\-solution \-o circle.svg
mazefolio maze \-\-rule keys \-\-difficulty 5 \-o keys.pdf
mazefolio maze \-\-drawing whale \-\-style organic \-o whale.png
mazefolio book \-\-count 100 \-\-grid square,hex,polar \-o book.pdf
mazefolio book \-\-series kids \-\-count 50 \-o kids.pdf \-\-cover cover.pdf
.EE
.SH OPTIONS]]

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

---@param text string
---@return string
local function roff(text)
    text = text:gsub("\\", "\\e"):gsub("%-", "\\-"):gsub("%s+", " ")
    text = text:gsub("[\194-\244][\128-\191]+", function(letter)
        return ("\\[u%04X]"):format(utf8.codepoint(letter))
    end)
    return "\\&" .. text
end

local lines = { OPENING:format(mz.version) }

---@param name string
---@param value string
---@param help string?
local function add_entry(name, value, help)
    table.insert(lines, (".TP\n\\fB%s\\fR \\fI%s\\fR"):format(roff(name), roff(value)))
    table.insert(lines, roff(help or ""))
end

---@param command table
local function add_options(command)
    for _, argument in ipairs(command._arguments) do
        add_entry("", argument._argname or argument._name, argument._description)
    end
    for _, option in ipairs(command._options) do
        if option._name ~= "-h" or not command._parent then
            local value = table.concat(option:_get_argument_list(), " ")
            add_entry(table.concat(option._aliases, ", "), value, option._description)
        end
    end
end

---@param parent table
---@param path string
local function add_commands(parent, path)
    for _, command in ipairs(parent._commands) do
        local name = path .. " " .. command._name
        if command.explain then
            command:explain()
        end
        table.insert(lines, ".SS " .. roff(name))
        table.insert(lines, roff(command._description))
        add_options(command)
        add_commands(command, name)
    end
end

local function add_plugins()
    for _, kind in ipairs(plugins.kind_names) do
        table.insert(lines, ".SH " .. plugins.kinds[kind].heading:upper())
        for _, plugin in ipairs(plugins.list(kind)) do
            add_entry(plugin.name, "", plugin.summary)
            table.insert(lines, ".RS")
            for _, option in ipairs(plugin.options) do
                add_entry(option.name .. "=", tostring(option.default), option.help)
            end
            table.insert(lines, ".RE")
        end
    end
end

-- The values of flags that do not list their own, since that would slow every command down.
local LISTED = {
    ["--format"] = mz.formats(),
    ["--only"] = plugins.names(),
    ["--paper"] = read.words[read.paper],
}
for name, kind in pairs(plugins.kinds) do
    LISTED["--" .. kind.key] = plugins.names(name)
end

-- Argparse completes only the values that it also enforces. The program reads values itself, so
-- they are attached here, to a parser that parses nothing.
---@param command table
local function add_words(command)
    for _, option in ipairs(command._options) do
        option._choices = LISTED[option._name] or option.words
    end
    for _, child in ipairs(command._commands) do
        add_words(child)
    end
end

local folder = assert(arg[1], "usage: help.lua FOLDER")
local parser = cli.parser()
add_options(parser)
table.insert(lines, ".SH COMMANDS")
add_commands(parser, "mazefolio")
add_plugins()
files.write(folder .. "/mazefolio.1", table.concat(lines, "\n") .. "\n" .. CLOSING .. "\n")
add_words(parser)
files.write(folder .. "/mazefolio", parser:get_bash_complete())
files.write(folder .. "/_mazefolio", parser:get_zsh_complete())
files.write(folder .. "/mazefolio.fish", parser:get_fish_complete())
