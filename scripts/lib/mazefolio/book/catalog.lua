-- The picture library for its users: a list of its pictures, and a contact sheet of them.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local lazy = require "mazefolio.util.lazy"
local library = require "mazefolio.util.picture_library"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local search = require "mazefolio.util.picture_search"

local canvas = lazy "mazefolio.draw.canvas"
local words = lazy "mazefolio.book.words"

local catalog = {}

---@class mazefolio.CatalogOptions
---@field word? string Show only the pictures that it finds.
---@field paper? string|number[] A4 unless given.
---@field progress? fun(done: integer, total: integer)

local SPECS = {
    { key = "word", read = read.text },
    { key = "paper", read = read.paper },
    { key = "progress", read = read.callable },
}

local MARGIN, HEAD, FOOT, GAP = 36, 44, 22, 7
local LEAST_CARD = { width = 118, height = 78 }
local INK, MUTED, RULE = "#1f2430", "#6b7280", "#d5d9e0"

---@param word? string
---@return mazefolio.LibraryPicture[] # Copies, the best for the word first.
function catalog.list(word)
    word = word ~= nil and read.text(word, "the word") or nil
    library.require()
    local list = {}
    for index, picture in ipairs(word and search.matching(word) or library.all()) do
        list[index] = options.merge(picture)
    end
    return list
end

---As `list`, but a word that finds nothing is an error.
---@param word? string
---@return mazefolio.LibraryPicture[]
local function found_by(word)
    local list = catalog.list(word)
    if word and not list[1] then
        local advice = search.suggestion(read.text(word, "the word")) or ""
        errors.fail("no picture is found by %s%s", errors.show(word), advice)
    end
    return list
end

---@param word? string
---@return string # A line for each picture.
function catalog.describe(word)
    local list, width, lines = found_by(word), 0, {}
    for _, picture in ipairs(list) do
        width = math.max(width, #picture.name)
    end
    for index, picture in ipairs(list) do
        local name = picture.name .. (" "):rep(width - #picture.name)
        lines[index] = ("%s  %-17s  %s"):format(name, picture.category, picture.emoji)
    end
    return table.concat(lines, "\n")
end

---@param page mazefolio.Page
---@param picture mazefolio.LibraryPicture
---@param box mazefolio.Box
local function draw_card(page, picture, box)
    local x, y, width, height = table.unpack(box)
    local side = math.min(width / 2 - 9, height - 28)
    local middle, top = x + width / 2, y + (height - 16 - side) / 2
    page:rectangle(box, { stroke = RULE, weight = 0.75, radius = 6 })
    page:art(picture.outline, { middle - side - 2, top, side, side })
    page:art(picture.color, { middle + 2, top, side, side })
    local label = { size = 9, min_size = 6, bold = true, color = INK }
    label.align, label.valign = "center", "middle"
    page:text(picture.name, { x + 4, y + height - 21, width - 8, 18 }, label)
end

---@param page mazefolio.Page
---@param heading string
---@param count integer Of the pictures under this heading.
local function draw_frame(page, heading, count)
    local x, y, width, height = table.unpack(page.box)
    local title = { size = 20, weight = 900, color = INK, max_lines = 1, overflow = "ellipsis" }
    page:text(heading, { x, y, 0.75 * width, 26 }, title)
    local tally = { size = 10, color = MUTED, align = "right", valign = "bottom" }
    page:text(errors.counted(count, "picture"), { x, y, width, 23 }, tally)
    page:line({ { x, y + 32 }, { x + width, y + 32 } }, { stroke = INK, weight = 1 })
    local foot = { x, y + height - FOOT + 4, width - 24, FOOT - 4 }
    page:text(words.english.picture_credit, foot, { size = 7, color = MUTED, valign = "bottom" })
    foot[3] = width
    page:text(tostring(page.number), foot, options.merge(tally, { size = 9 }))
end

---The pictures under their headings: the word that found them, or else their categories.
---@param word? string
---@return { heading: string, [integer]: mazefolio.LibraryPicture }[]
local function sections(word)
    -- The heading's font has no emoji.
    local list, named = {}, word and library.find(word)
    local asked = named and named.name or word
    for _, picture in ipairs(found_by(word)) do
        local heading = asked and ("Pictures for “%s”"):format(asked) or picture.category
        if heading ~= (list[#list] or {}).heading then
            list[#list + 1] = { heading = heading }
        end
        table.insert(list[#list], picture)
    end
    return list
end

---Writes the contact sheet, on which each picture stands as an outline and in colour.
---@param path string
---@param given? mazefolio.CatalogOptions
---@return string[] paths The files written.
function catalog.save(path, given)
    local how = options.check(given, SPECS)
    files.check_target(read.path(path, "the file's name"))
    local width, height = table.unpack(how.paper or read.paper("a4", "paper"))
    local box = { MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN }
    local wide, tall = box[3] + GAP, box[4] - HEAD - FOOT + GAP
    local columns = math.floor(wide / (LEAST_CARD.width + GAP))
    local rows = math.floor(tall / (LEAST_CARD.height + GAP))
    if columns < 2 or rows < 1 then
        errors.usage("%s is too small for a contact sheet", errors.name "paper")
    end
    local across, down, pages = wide / columns, tall / rows, {}
    for _, section in ipairs(sections(how.word)) do
        for first = 1, #section, columns * rows do
            local function draw(page)
                draw_frame(page, section.heading, #section)
                for place = 0, math.min(columns * rows - 1, #section - first) do
                    local x = MARGIN + place % columns * across
                    local y = MARGIN + HEAD + place // columns * down
                    draw_card(page, section[first + place], { x, y, across - GAP, down - GAP })
                end
            end
            local bookmarks = { first == 1 and { title = section.heading } or nil }
            pages[#pages + 1] =
                { width = width, height = height, box = box, draw = draw, bookmarks = bookmarks }
        end
    end
    local job = { pages = pages, title = "The picture library", progress = how.progress }
    return canvas.save(path, job)
end

return catalog
