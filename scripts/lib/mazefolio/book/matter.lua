-- The pages around the puzzles: title, copyright, contents, how to play, and chapter openings.
local contents = require "mazefolio.book.contents"
local geometry = require "mazefolio.book.geometry"
local marks = require "mazefolio.book.marks"
local options = require "mazefolio.util.options"
local rules = require "mazefolio.book.how_to_play"
local words = require "mazefolio.book.words"

local band, cut = geometry.band, geometry.cut

local matter = {}

---The line under the title: the user's, or one that describes the book.
---@param book mazefolio.Plan
---@return string
function matter.subtitle(book)
    local look, puzzles = book.look, book.puzzles
    if look.recipe.subtitle or #puzzles == 0 then
        return look.recipe.subtitle or ""
    elseif #puzzles == 1 then
        return look.say "subtitle_single"
    end
    local rising = (puzzles[#puzzles].level or 0) > (puzzles[1].level or 10)
    return look.say(
        rising and "subtitle_rising" or book.answers and "subtitle" or "subtitle_unanswered"
    )
end

---@param look mazefolio.Look
---@param role string
---@param changes? mazefolio.TextOptions
---@return mazefolio.TextOptions
local function display(look, role, changes)
    return look:type(role, options.merge({ align = look.theme.align }, changes or {}))
end

---The largest square of at most `side` in a box, placed as the theme places titles.
---@param look mazefolio.Look
---@param box mazefolio.Box
---@param side number
---@return mazefolio.Box
local function square(look, box, side)
    side = math.min(side, box[3], box[4])
    local part = look:part(box, look.theme.align == "center" and (box[3] - side) / 2 or 0, side)
    return { part[1], box[2] + (box[4] - side) / 2, side, side }
end

---@param look mazefolio.Look
---@param page mazefolio.Page
---@param box mazefolio.Box
---@param label string
---@param share number
---@param solved? boolean
---@param grid? string
local function draw_emblem(look, page, box, label, share, solved, grid)
    local emblem = look.theme.emblem
    local maze =
        marks.maze(look, label, grid or emblem.grid, math.max(emblem.cells * share, 36), box)
    page:maze(
        maze,
        box,
        options.merge(look.theme.maze, {
            wall_color = solved and look.colors.solved_walls or look.colors.accent,
            solution_color = look.colors.solution,
            solution = solved,
            markers = "none",
        })
    )
end

---@param book mazefolio.Plan
---@param page mazefolio.Page
function matter.title(book, page)
    local look, box = book.look, page.box
    local recipe, plate = look.recipe, look.theme.name_plate
    page:text(look.title, band(box, 0.03, 0.24), display(look, "title", { valign = "bottom" }))
    marks.ornament(look, page, band(box, 0.25, 0.3), look.colors.accent)
    local lead = { size = 1.35 * look.sizes.body, valign = "top" }
    page:text(matter.subtitle(book), band(box, 0.305, 0.385), display(look, "body", lead))

    local art = band(box, 0.4, plate and 0.75 or 0.82)
    if recipe.title_art then
        page:art(recipe.title_art, art, { crop = true })
    else
        draw_emblem(look, page, square(look, art, 0.7 * box[3]), "title", 1)
    end
    if plate then
        local line = geometry.inset(band(box, 0.775, 0.875), 0.17 * box[3], 0)
        page:text(
            look.say "belongs_to",
            band(line, 0, 0.5),
            display(look, "body", { valign = "top" })
        )
        local y = line[2] + line[4]
        local dotted =
            { stroke = look.colors.accent, weight = 1.75, dash = { 0, 5 }, cap = "round" }
        page:line({ { line[1], y }, { line[1] + line[3], y } }, dotted)
    end
    local author = display(look, "heading", { size = 1.15 * look.sizes.heading })
    page:text(recipe.author or "", band(box, plate and 0.895 or 0.865, 0.95), author)
    page:text(recipe.publisher or "", band(box, 0.955, 1), display(look, "small"))
end

---@param book mazefolio.Plan
---@param page mazefolio.Page
function matter.copyright(book, page)
    local look, recipe = book.look, book.look.recipe
    local paragraphs = { words.unbroken(look.title) }
    local function add(text)
        paragraphs[#paragraphs + 1] = text ~= "" and text or nil
    end
    add((recipe.author or recipe.year) and look.say "copyright" or nil)
    add(look.say "rights")
    add(recipe.publisher)
    add(recipe.isbn and look.say("isbn", { isbn = recipe.isbn }))
    local box = look:part(band(page.box, 0.3, 1), 0, math.min(page.box[3], 34 * look.sizes.small))
    page:text(table.concat(paragraphs, "\n\n"), box, look:type("small", { valign = "bottom" }))
end

---@param look mazefolio.Look
---@param page mazefolio.Page
---@param title string
---@param box mazefolio.Box
local function draw_page_heading(look, page, title, box)
    local style = display(look, "chapter", { size = 0.85 * look.sizes.chapter, valign = "bottom" })
    page:text(title, band(box, 0.01, 0.11), style)
    marks.ornament(look, page, band(box, 0.115, 0.165), look.colors.accent)
end

---@param look mazefolio.Look
---@param page mazefolio.Page
---@param entry mazefolio.ContentsEntry
---@param row mazefolio.Box
local function draw_entry(look, page, entry, row)
    local size = look.sizes.body
    local folio = page:text(look.numeral(entry.page), row, look:line("body", { align = "end" }))
    local last = row[3] - folio[3] - size
    local title = look:line("body", {
        weight = look.theme.heading_weight >= 700 and 700 or 400,
        max_lines = 2,
        line_height = 1.05,
        min_size = look:least_size "body",
    })
    local first = page:text(words.unbroken(entry.title), look:part(row, 0, last), title)[3] + size
    if entry.note then
        local rest = look:part(row, first, last - first)
        local style = look:line("body", { color = look.colors.muted })
        if rest[3] > size and select(2, page:measure(entry.note, rest, style)).size >= size then
            first = first + page:text(entry.note, rest, style)[3] + size
        end
    end
    -- Dots are counted back from a fixed edge, so that they line up from row to row.
    local edge, y = row[3] - 3 * size, row[2] + row[4] / 2 + 0.33 * size
    local leader = look:part(row, edge - (edge - first) // 5 * 5, (edge - first) // 5 * 5 + 0.1)
    if leader[3] > 5 then
        local dotted = { stroke = look.colors.muted, weight = 1, dash = { 0, 5 }, cap = "round" }
        page:line({ { leader[1], y }, { leader[1] + leader[3], y } }, dotted)
    end
end

---@param book mazefolio.Plan
---@param page mazefolio.Page
---@param planned mazefolio.PlannedPage
---@param frame mazefolio.Frame
function matter.contents(book, page, planned, frame)
    local look = book.look
    draw_page_heading(look, page, look.say "contents", frame.body)
    local _, height = contents.rows(look, frame.body)
    local indent = look.theme.align == "center" and 0.1 * frame.body[3] * look.scale ^ 2 or 0
    local rest = geometry.inset(band(frame.body, 0.21, 1), math.min(indent, 0.1 * frame.body[3]), 0)
    for index = planned.first, planned.last do
        local row
        row, rest = cut(rest, height)
        draw_entry(look, page, book.entries[index], row)
    end
end

matter["how-to-play"] = function(book, page, _, frame)
    draw_page_heading(book.look, page, book.look.say "how_to_play", frame.body)
    rules.draw(book, page, frame.body)
end

---@param look mazefolio.Look
---@param page mazefolio.Page
---@param over string
---@param title string
---@param text string
---@return mazefolio.Box art
local function draw_opening(look, page, over, title, text)
    local box = page.box
    local small = { size = 1.15 * look.sizes.body, color = look.colors.muted, valign = "bottom" }
    page:text(over, band(box, 0.1, 0.18), display(look, "body", small))
    local style = display(look, "chapter", { size = 1.2 * look.sizes.chapter, valign = "top" })
    local used = page:text(title, band(box, 0.19, 0.36), style)
    local below = (used[2] + used[4] - box[2]) / box[4]
    marks.ornament(look, page, band(box, below + 0.005, below + 0.06), look.colors.accent)
    local column =
        look:part(box, look.theme.align == "center" and 0.12 * box[3] or 0, 0.76 * box[3])
    page:text(text, band(column, below + 0.07, 0.53), display(look, "body", { valign = "top" }))
    return band(box, text == "" and 0.42 or 0.54, 0.9)
end

---@param book mazefolio.Plan
---@param page mazefolio.Page
---@param planned mazefolio.PlannedPage
function matter.chapter(book, page, planned)
    local look, chapter = book.look, planned.item
    ---@cast chapter -nil
    local text, first = chapter.text, nil
    for _, entry in ipairs(book.entries) do
        if entry.item == chapter then
            text, first = text or entry.note, entry.first
        end
    end
    local over = look.say("chapter", { number = chapter.number })
    local art = draw_opening(look, page, over, chapter.title, text or "")
    if chapter.art then
        page:art(chapter.art, art, { crop = true })
    else
        local share = math.min(0.15 + 0.15 * chapter.number, 1)
        draw_emblem(
            look,
            page,
            square(look, art, 0.45 * art[3]),
            "chapter " .. chapter.number,
            share,
            false,
            first and marks.grid_of(first.maze)
        )
    end
end

-- The title page's maze returns here, solved.
matter["answers-title"] = function(book, page)
    local look = book.look
    local art = draw_opening(look, page, "", look.say "answers", "")
    draw_emblem(look, page, square(look, art, 0.62 * art[3]), "title", 1, true)
end

return matter
