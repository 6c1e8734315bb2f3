-- mazefolio pictures [WORD] [-o SHEET.pdf]
local mz = require "mazefolio"

---@type mazefolio.Command
return {
    summary = "List or show the pictures that are known by name.",
    configure = function(parser)
        parser
            :argument("word", "Only the pictures that this finds, as rabbit, dinosaur or food.")
            :argname("WORD")
            :args "*"
        parser:option("-o --output", "write a contact sheet: .pdf, .svg or .png"):argname "FILE"
        parser
            :option("--paper", "the sheet's size, as letter or 6x9in (default: a4)")
            :argname "SIZE"
    end,
    run = function(args)
        local word = args.word[1] and table.concat(args.word, " ")
        if args.output then
            local progress = mz.progress "Drawing pages"
            mz.write_pictures(args.output, { word = word, paper = args.paper, progress = progress })
        elseif args.paper then
            mz.messages.usage "--paper is for a contact sheet; add -o sheet.pdf"
        else
            print(mz.describe_pictures(word))
        end
    end,
}
