-- mazefolio maze: one maze, to files or to the terminal.
local flags = require "mazefolio.cli.flags"
local mz = require "mazefolio"

---The files to write, and whether `-o -` was among them.
---@param outputs string[]
---@return mazefolio.MazeFiles
---@return boolean
local function without_dash(outputs)
    local files = {}
    for _, path in ipairs(outputs) do
        files[#files + 1] = path ~= "-" and path or nil
    end
    return files, #files < #outputs
end

---@type mazefolio.Command
return {
    summary = "Make one maze. With no -o it is drawn in the terminal.",
    configure = function(parser)
        parser.output = parser:option("-o --output"):argname("FILE"):count "*"
        local from = parser:option("--from", "redraw a maze that was saved as JSON"):argname "FILE"
        local folder = parser:option("--art-folder", "where the pictures of that maze's items are")
        local format = parser:option("--format", "what -o - writes: txt (default), svg, json, ...")
        local stats = parser:flag("--stats", "print the maze's measures")
        parser:group(
            "Files",
            parser.output,
            format:argname "NAME",
            from,
            folder:argname "FOLDER",
            stats
        )
        flags.add(parser, "maze")
    end,
    explain = function(parser)
        local formats, listing, last_kind = mz.formats(), "", nil
        local most = table.concat(formats, ", .", 1, #formats - 1)
        parser.output:description(
            ("write a .%s or .%s, or - for standard output; may repeat"):format(
                most,
                formats[#formats]
            )
        )
        for _, plugin in ipairs(mz.plugins()) do
            local heading = "\n" .. plugin.kind:gsub("^.", string.upper) .. "s: "
            listing = listing .. (plugin.kind == last_kind and ", " or heading) .. plugin.name
            last_kind = plugin.kind
        end
        parser:epilog(listing:sub(2) .. "\nFor their options: mazefolio plugin list")
    end,
    run = function(args, given)
        local files, piped = without_dash(args.output)
        piped = piped or #files == 0 and (args.format ~= nil or not args.stats)
        if piped and args.stats then
            mz.messages.usage "--stats and the maze would both go to standard output; ask for one"
        elseif args.format and not piped then
            mz.messages.usage "--format is for -o -; a file's format follows from its name"
        end
        files.from, files.art_folder = args.from, args.art_folder
        files.format = piped and (args.format or "txt") or nil
        local maze, content = mz.write_maze(files, given)
        local stats = args.stats and tostring(maze:metrics()) or ""
        io.write(content or stats, stats:find "[^\n]$" and "\n" or "")
    end,
}
