-- mazefolio book: a whole book, its cover and its manifest.
local flags = require "mazefolio.cli.flags"
local mz = require "mazefolio"

---@param command any
local function configure(command)
    command
        :option(
            "-o --output",
            "the interior (.pdf), its manifest (.json) or pages (.svg, .png); may repeat"
        )
        :argname("FILE")
        :count "*"
    command:option("--cover", "also make the one-piece cover (.pdf, .svg or .png)"):argname "FILE"
    command:option("--from", "reprint the book of this manifest"):argname "FILE.json"
    command:option("--page", "save only this page"):argname "N"
    flags.add(command, "book")
end

---@param args table
local function run(args)
    local files = args.output
    if #files == 0 and not args.cover then
        mz.messages.usage "name the file to write, as -o book.pdf"
    end
    files.cover, files.from, files.page = args.cover, args.from, args.page
    mz.write_book(files, flags.given(args, "book"))
end

return {
    summary = "Make a book of mazes with answers, and its cover.",
    configure = configure,
    run = run,
}
