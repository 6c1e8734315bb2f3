-- Draws pages into a PDF, SVG or PNG file.
local Page = require "mazefolio.draw.page"
local c_locale = require "mazefolio.util.c_locale"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local lazy = require "mazefolio.util.lazy"
local native = require "mazefolio.native.canvas"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local set = require "mazefolio.util.set"
local system = require "mazefolio.native.system"

local pdf = lazy "mazefolio.native.pdf"

local canvas = {}

---@class mazefolio.PagePlan
---@field width number Of the trimmed page, in points.
---@field height number
---@field draw? fun(page: mazefolio.Page) Without it the page is blank.
---@field box? mazefolio.Box Becomes `page.box`; the whole page by default.
---@field bleed? number|number[] Past the trim: on all sides, or `{ left, top, right, bottom }`.
---@field bookmarks? { title: string, level?: integer }[] Level 2 goes under the last of level 1.

---@class mazefolio.PagesSaveOptions
---@field page? integer Save only this page.
---@field dpi? number Of a PNG, 150 by default.
---@field background? string|false White by default; "none" or false leaves it transparent.

---@class mazefolio.SaveOptions: mazefolio.PagesSaveOptions
---@field pages mazefolio.PagePlan[]
---@field title? string
---@field author? string
---@field limits? mazefolio.Limits
---@field opaque? boolean Pictures are drawn with no transparency.
---@field least_ppi? number The resolution that a picture needs.
---@field finish? table For the pass that finishes a PDF: `press`, `gray`, `thinnest`, `lightest`.
---Sees a finished PDF before it is kept.
---@field check? fun(file: mazefolio.UnsavedPdf, path: string, job: table)
---@field threads? integer How many draw the mazes of a PDF; all cores by default.
---@field progress? fun(done: integer, total: integer)
---@field color? boolean The library's pictures are in colour, as they are on a `cover`.
---@field cover? boolean|table
---@field credit? fun() Is called whenever a picture of the library is drawn.
---@field inputs? table Options that name files which are not to be written over.

---@class mazefolio.SaveJob: mazefolio.SaveOptions
---@field finish table
---@field format string
---@field first integer Of the pages that go in the file being drawn.
---@field last integer
---@field pictures table<string, mazefolio.Picture>
---@field figures? any Holds the mazes of a PDF that will be finished, in place of its pages.

---@class mazefolio.UnsavedPdf
---@field bytes string
---@field abridged string[] The content of each page, less the lines that a preflight need not read.

local formats = { pdf = true, svg = true, png = true }

---@param plan mazefolio.PagePlan
---@return number[] # `{ left, top, right, bottom }`
local function bleed_of(plan)
    local bleed = plan.bleed or 0
    return type(bleed) == "table" and bleed or { bleed, bleed, bleed, bleed }
end

---@param document any The native document.
---@param job mazefolio.SaveJob
---@param number integer
local function draw_page(document, job, number)
    local plan = job.pages[number]
    local left, top, right, bottom = table.unpack(bleed_of(plan))
    local sheet = { -left, -top, plan.width + left + right, plan.height + top + bottom }
    local surface <close> = document:begin_page(-left, -top, sheet[3], sheet[4])
    local page <close> = setmetatable({
        width = plan.width,
        height = plan.height,
        box = plan.box or { 0, 0, plan.width, plan.height },
        sheet = sheet,
        number = number,
        limits = job.limits,
        opaque = job.opaque or false,
        canvas = surface,
        document = document,
        job = job,
    }, Page)
    -- Cairo numbers a bookmark's object when it is added, so these come before the drawing.
    for _, bookmark in ipairs(not job.finish.press and plan.bookmarks or {}) do
        document:bookmark(bookmark.title, bookmark.level or 1)
    end
    repeat
        if job.background then
            surface:cover(job.background)
        end
        if plan.draw then
            plan.draw(page)
        end
    until document:end_page(surface)
end

---Draws the job's pages into an output, or with none into a string.
---@param job mazefolio.SaveJob
---@param format string
---@param output? userdata
---@return string bytes
local function draw(job, format, output)
    local document <close> = native.open(output, format, {
        title = job.title,
        author = job.author,
        dpi = job.dpi or 150,
        standing_in = job.figures ~= nil,
    })
    for number = job.first, job.last do
        draw_page(document, job, number)
        if job.progress then
            job.progress(job.page and 1 or number, job.page and 1 or #job.pages)
        end
    end
    return document:finish()
end

---@param path string
---@param job mazefolio.SaveJob
local function write(path, job)
    local output <close> = system.open_output(path)
    local bleeds, trimmed = {}, false
    for number = job.first, job.last do
        bleeds[#bleeds + 1] = bleed_of(job.pages[number])
        trimmed = trimmed or math.max(table.unpack(bleeds[#bleeds])) > 0
    end
    -- With a few pages or more the pass saves time, by writing the mazes in Cairo's place.
    if job.format == "pdf" and (job.finish.press or trimmed or #bleeds > 2) then
        local threads = math.min(job.threads or system.cores(), 256)
        local figures <close> = pdf.figures(job.finish, job.check ~= nil, threads)
        job.figures = figures
        local finished, abridged = pdf.finish(draw(job, "pdf"), bleeds, job.finish, figures, output)
        if job.check then
            job.check({ bytes = finished, abridged = abridged }, path, job)
        end
        output:write(finished or "")
    else
        draw(job, job.format, output)
    end
    files.check_not_input(path, job.inputs)
    for file in pairs(job.pictures) do
        files.check_different(path, file, "a picture on these pages")
    end
    output:commit()
end

---@param given mazefolio.SaveOptions
---@param format string
---@return mazefolio.SaveJob
local function prepare(given, format)
    local job = options.merge({ finish = {} }, given, { format = format, pictures = {} })
    job.page = job.page and read.integer(1, #job.pages)(job.page, errors.name "page")
    job.first, job.last = job.page or 1, job.page or #job.pages
    if job.background ~= false then
        job.background = read.background(job.background or "#ffffff", "background")
    end
    if job.background == "none" or format == "pdf" and job.background == "#ffffff" then
        job.background = false -- paper needs no painting white
    end
    return job
end

---Runs the pages' functions as `save` would, and writes nothing.
---@param given mazefolio.SaveOptions
function canvas.rehearse(given)
    draw(prepare(given, "pdf"), "rehearsal")
end

---The bytes of a file of one page, neither finished nor checked.
---@param format "pdf"|"svg"|"png"
---@param given mazefolio.SaveOptions
---@return string bytes
---@return table<string, mazefolio.Picture> pictures Those that were placed, by file.
function canvas.render(format, given)
    local job = prepare(given, format)
    job.last = job.first
    return draw(job, format), job.pictures
end

---Tells of numbered files beside the new ones that an earlier, longer set of pages left.
---@param path string
---@param written string[]
local function note_older_pages(path, written)
    local folder, stem, ending = path:match "^(.-)([^/]*)(%.%a+)$"
    local listed, names = pcall(system.list_folder, folder .. ".")
    local fresh, older = set(written), {}
    for _, name in ipairs(listed and names or {}) do
        local own_stem, own_ending = name:match "^(.*)%-%d+(%.%a+)$"
        if own_stem == stem and own_ending == ending and not fresh[folder .. name] then
            older[#older + 1] = folder .. name
        end
    end
    if #older > 0 then
        c_locale.sort(older)
        local subject = #older == 1 and older[1] .. " is"
            or ("%d files, %s to %s, are"):format(#older, older[1], older[#older])
        local text = "%s from before, and not of these %d pages; delete what you do not want"
        errors.note(text, subject, #written)
    end
end

---Saves pages. An SVG or a PNG holds one, so several become NAME-01.png, NAME-02.png and so on.
---@param path string
---@param given mazefolio.SaveOptions
---@return string[] paths The files written.
function canvas.save(path, given)
    local format, total = files.extension(path), #given.pages
    if not formats[format] then
        errors.usage("cannot save pages as %s: the name must end in .pdf, .svg or .png", path)
    elseif total == 0 then
        errors.usage("there are no pages to save in %s", path)
    end
    local job = prepare(given, format)
    if format == "pdf" or job.page or total == 1 then
        write(path, job)
        return { path }
    end
    local paths, pattern = {}, "%s-%0" .. #tostring(total) .. "d%s"
    files.together(function()
        for number = 1, total do
            paths[number] = pattern:format(path:sub(1, -5), number, path:sub(-4))
            write(paths[number], options.merge(job, { first = number, last = number }))
        end
    end)
    note_older_pages(path, paths)
    return paths
end

return canvas
