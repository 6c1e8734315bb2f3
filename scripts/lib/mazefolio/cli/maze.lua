-- mazefolio maze: one maze, to files or to the terminal.
local flags = require "mazefolio.cli.flags"
local mz = require "mazefolio"

---@type mazefolio.Command
return {
    summary = "Make one maze. With no -o it is drawn in the terminal.",
    configure = function(parser)
        parser.output = parser:option("-o --output"):argname("FILE"):count "*"
        local from = parser:option("--from", "redraw a maze that was saved as JSON"):argname "FILE"
        local stats = parser:flag("--stats", "print the maze's measures")
        parser:group("Files", parser.output, from, stats)
        flags.add(parser, "maze")
    end,
    explain = function(parser)
        local formats, listing, last_kind = mz.formats(), "", nil
        local most = table.concat(formats, ", .", 1, #formats - 1)
        parser.output:description(
            ("write a .%s or .%s; may repeat"):format(most, formats[#formats])
        )
        for _, plugin in ipairs(mz.plugins()) do
            local heading = "\n" .. plugin.kind:gsub("^.", string.upper) .. "s: "
            listing = listing .. (plugin.kind == last_kind and ", " or heading) .. plugin.name
            last_kind = plugin.kind
        end
        parser:epilog(listing:sub(2) .. "\nFor their options: mazefolio plugin list")
    end,
    run = function(args, given)
        local files = args.output
        files.from, files.terminal = args.from, #files == 0 and not args.stats
        local maze, text = mz.write_maze(files, given)
        text = args.stats and tostring(maze:metrics()) or text or ""
        io.write(text, text:find "[^\n]$" and "\n" or "")
    end,
}
