-- mazefolio maze: one maze, to files or to the terminal.
local flags = require "mazefolio.cli.flags"
local mz = require "mazefolio"

local command = { summary = "Make one maze. With no -o it is drawn in the terminal." }

---@param parser any
function command.configure(parser)
    parser:group(
        "Files",
        parser:option("-o --output"):argname("FILE"):count "*",
        parser:option("--from", "redraw a maze that was saved as JSON"):argname "FILE",
        parser:flag("--stats", "print the maze's measures")
    )
    flags.add(parser, "maze")
end

---@param parser any
function command.explain(parser)
    local formats, lines = mz.formats(), {}
    local most = table.concat(formats, ", .", 1, #formats - 1)
    for _, option in ipairs(parser._options) do
        if option._name == "-o" then
            option:description(("write a .%s or .%s; may repeat"):format(most, formats[#formats]))
        end
    end
    for _, kind in ipairs { "Generator", "Transform", "Solver" } do
        local names = {}
        for index, plugin in ipairs(mz.plugins(kind:lower())) do
            names[index] = plugin.name
        end
        lines[#lines + 1] = ("%ss: %s\n"):format(kind, table.concat(names, ", "))
    end
    parser:epilog(table.concat(lines) .. "For their options: mazefolio plugin list")
end

---@param args table
function command.run(args)
    local files = args.output
    files.from, files.terminal = args.from, #files == 0 and not args.stats
    local maze, text = mz.write_maze(files, flags.given(args, "maze"))
    text = args.stats and tostring(maze:metrics()) or text or ""
    io.write(text, text:find "[^\n]$" and "\n" or "")
end

return command
