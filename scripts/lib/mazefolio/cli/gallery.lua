-- mazefolio gallery -o FOLDER
local flags = require "mazefolio.cli.flags"
local mz = require "mazefolio"

---@type mazefolio.Command
return {
    summary = "Write a web page that shows every algorithm, rule, grid and style.",
    configure = function(parser)
        parser:option("-o --output", "the folder to write; it is made if need be"):argname "FOLDER"
        flags.add(parser, "gallery")
    end,
    run = function(args, given)
        local folder = args.output or mz.messages.usage "give the folder to write, as -o gallery"
        given.progress = mz.progress "Animating"
        local seed = mz.gallery(folder, given)
        mz.messages.note("open %s/index.html in a browser (seed %s)", folder:gsub("/+$", ""), seed)
    end,
}
