-- mazefolio book: a whole book, its cover and its manifest.
local flags = require "mazefolio.cli.flags"
local mz = require "mazefolio"

---@type mazefolio.Command
return {
    summary = "Make a book of mazes with answers, and its cover.",
    configure = function(parser)
        local help = "the interior (.pdf), its manifest (.json) or pages (.svg, .png); may repeat"
        parser:option("-o --output", help):argname("FILE"):count "*"
        help = "also make the one-piece cover (.pdf, .svg or .png)"
        parser:option("--cover", help):argname "FILE"
        parser:option("--from", "reprint the book of this manifest"):argname "FILE.json"
        parser:option("--page", "save only this page"):argname "N"
        flags.add(parser, "book")
    end,
    run = function(args, given)
        local files = args.output
        if #files == 0 and not args.cover then
            mz.messages.usage "name the file to write, as -o book.pdf"
        end
        files.cover, files.from, files.page = args.cover, args.from, args.page
        mz.write_book(files, given)
    end,
}
