-- mazefolio gallery -o FOLDER
local errors = require "mazefolio.util.errors"
local flags = require "mazefolio.cli.flags"
local gallery = require "mazefolio.draw.gallery"

return {
    summary = "Write a web page that shows every algorithm at work.",

    ---@param command table
    configure = function(command)
        command:option("-o --output", "the folder to write; it is made if need be"):argname "FOLDER"
        flags.add(command, gallery.options, "The gallery")
    end,

    ---@param args table
    run = function(args)
        if not args.output then
            errors.usage "give the folder to write, as -o gallery"
        end
        local given = flags.given(args, gallery.options)
        given.progress = require("mazefolio.util.progress").bar "Animating"
        local seed = gallery.write(args.output, given)
        errors.note("open %s/index.html in a browser (seed %s)", args.output:gsub("/+$", ""), seed)
    end,
}
