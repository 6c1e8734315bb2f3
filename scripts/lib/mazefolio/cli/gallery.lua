-- mazefolio gallery -o FOLDER
local flags = require "mazefolio.cli.flags"
local mz = require "mazefolio"

return {
    summary = "Write a web page that shows every algorithm at work.",

    ---@param command table
    configure = function(command)
        command:option("-o --output", "the folder to write; it is made if need be"):argname "FOLDER"
        flags.add(command, "gallery")
    end,

    ---@param args table
    run = function(args)
        if not args.output then
            mz.messages.usage "give the folder to write, as -o gallery"
        end
        local given = flags.given(args, "gallery")
        given.progress = mz.progress "Animating"
        local seed = mz.gallery(args.output, given)
        mz.messages.note(
            "open %s/index.html in a browser (seed %s)",
            args.output:gsub("/+$", ""),
            seed
        )
    end,
}
