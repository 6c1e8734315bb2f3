-- mazefolio book: a whole book, its cover and its manifest.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local flags = require "mazefolio.cli.flags"
local read = require "mazefolio.util.read"
local settings = require "mazefolio.book.settings"

local DEFAULT_COUNT = 50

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
    flags.add(command, settings.own, "The book")
    flags.add(command, settings.making, "Each maze")
    flags.add(command, settings.drawing, "Drawing")
end

---The same for every spelling of a path, whether or not the file exists yet.
---@param path string
---@return string
local function identity(path)
    local real_path = require("mazefolio.native.system").real_path
    local folder, name = path:match "^(.-)([^/]*)$"
    return real_path(path) or ("%s/%s"):format(real_path(folder .. "."), name)
end

---@param args table
---@param given table
local function check_targets(args, given)
    if #args.output == 0 and not args.cover then
        errors.usage "name the file to write, as -o book.pdf"
    end
    if args.cover then
        settings.check_target(args.cover, "cover", settings.cover_formats)
        files.check_not_input(args.cover, given)
    end
    for _, path in ipairs(args.output) do
        settings.check_target(path, "book", settings.book_formats)
        if args.cover and identity(path) == identity(args.cover) then
            errors.usage("--cover and -o both name %s; the cover is a file of its own", path)
        end
        files.check_not_input(path, given)
    end
end

---The files must agree, so none takes its name until all are drawn.
---@param book mazefolio.Book
---@param args table
---@param page? integer
local function save_together(book, args, page)
    files.together(function()
        if args.cover then
            book:save_cover(args.cover)
        end
        for _, path in ipairs(args.output) do
            book:save(path, { page = page })
        end
    end)
end

---Tells of the flags that none of the files to be written shows. A manifest keeps them all.
---@param args table
---@param given table
local function note_unshown(args, given)
    local kinds = { cover = args.cover, png = files.extension(args.cover or "") == "png" }
    for _, path in ipairs(args.output) do
        kinds[files.extension(path)] = true
    end
    for _, key in ipairs(kinds.json and {} or { "blurb", "cover_art", "spine", "dpi" }) do
        if given[key] and not kinds[key == "dpi" and "png" or "cover"] then
            local remedy = key == "dpi" and "-o page.png" or "--cover cover.pdf"
            errors.note("%s has no effect here; try %s", errors.name(key), remedy)
        end
    end
end

---@param args table
local function run(args)
    local books = require "mazefolio.book.book"
    local given = flags.given(args, settings.own, settings.making, settings.drawing)
    local page = args.page and read.integer(1, 1000000)(args.page, "--page")
    check_targets(args, given)
    local book
    if args.from then
        book = books.load(args.from, given)
    else
        given.count = given.count or DEFAULT_COUNT
        book = books.new(given)
        if not given.seed then
            errors.note("seed %s", book.recipe.seed)
        end
    end
    save_together(book, args, page)
    note_unshown(args, given)
    local printer = book.plan.look.printer
    errors.note(
        "%s on %s of %.4g x %.4g in%s",
        errors.counted(#book.puzzles, "puzzle"),
        errors.counted(#book.plan.pages, "page"),
        book.recipe.trim[1] / 72,
        book.recipe.trim[2] / 72,
        printer.press and ", laid out to the published rules of " .. printer.title or ""
    )
end

return {
    summary = "Make a book of mazes with answers, and its cover.",
    configure = configure,
    run = run,
}
