-- The pages around the puzzles: title, copyright, contents, how to play, and chapter openings.
-- Each is drawn by the function that has the name of its kind.
local contents = require "mazefolio.book.contents"
local emblem = require "mazefolio.book.emblem"
local geometry = require "mazefolio.book.geometry"
local how_to_play = require "mazefolio.book.how_to_play"
local lessons = require "mazefolio.book.rules.lessons"
local options = require "mazefolio.util.options"
local words = require "mazefolio.book.words"

local band = geometry.band

local matter = {}

---The line under the title: the user's, or one that describes the book.
---@param plan mazefolio.Plan
---@return string
function matter.subtitle(plan)
    local style, puzzles = plan.style, plan.puzzles
    if style.recipe.subtitle or #puzzles == 0 then
        return style.recipe.subtitle or ""
    elseif #puzzles == 1 then
        return style.say "subtitle_single"
    elseif (puzzles[#puzzles].level or 0) > (puzzles[1].level or 10) then
        return style.say "subtitle_rising"
    end
    return style.say(style.omitted.answers and "subtitle_unanswered" or "subtitle")
end

---A maze in the largest square of at most `side` in a box, placed as the theme places titles.
---@param setter mazefolio.Typesetter
---@param box mazefolio.Box
---@param side number
---@param how { label: string, share?: number, grid?: string, solved?: boolean }
local function draw_emblem(setter, box, side, how)
    side = math.min(side, box[3], box[4])
    local square = setter:part(box, setter:indent((box[3] - side) / 2), side)
    square[2], square[4] = box[2] + (box[4] - side) / 2, side
    local cells = math.max(setter.theme.emblem.cells * (how.share or 1), 36)
    local maze = emblem.maze(setter, how.label, square, { cells = cells, grid = how.grid })
    local drawing = options.merge(setter.theme.maze, {
        wall_color = setter.colors[how.solved and "solved_walls" or "accent"],
        solution_color = setter.colors.solution,
        solution = how.solved,
        markers = "none",
    })
    setter.page:maze(maze, square, drawing)
end

---@param setter mazefolio.Typesetter
function matter.title(setter)
    local box, recipe, plate = setter.page.box, setter.recipe, setter.theme.name_plate
    setter:text(setter.title, band(box, 0.03, 0.24), "title", { valign = "bottom" })
    setter:ornament(band(box, 0.25, 0.3))
    local lead = { size = 1.35 * setter.sizes.body, valign = "top" }
    setter:text(matter.subtitle(setter.plan), band(box, 0.305, 0.385), "body", lead)

    local art = band(box, 0.4, plate and 0.75 or 0.82)
    if recipe.title_art then
        setter.page:art(recipe.title_art, art, { crop = true })
    else
        draw_emblem(setter, art, 0.7 * box[3], { label = "title" })
    end
    if plate then
        local line = geometry.inset(band(box, 0.775, 0.875), 0.17 * box[3], 0)
        setter:text(setter.say "belongs_to", band(line, 0, 0.5), "body", { valign = "top" })
        local color = setter.colors.accent
        setter:underline(line, { stroke = color, weight = 1.75, dash = { 0, 5 }, cap = "round" })
    end
    local author = { size = 1.15 * setter.sizes.heading }
    setter:text(recipe.author or "", band(box, plate and 0.895 or 0.865, 0.95), "heading", author)
    setter:text(recipe.publisher or "", band(box, 0.955, 1), "small")
end

---@param setter mazefolio.Typesetter
function matter.copyright(setter)
    local box, recipe = setter.page.box, setter.recipe
    local paragraphs = { words.unbroken(setter.title) }
    local function add(text)
        paragraphs[#paragraphs + 1] = text ~= "" and text or nil
    end
    add((recipe.author or recipe.year) and setter.say "copyright")
    add(setter.say "rights")
    add(recipe.publisher)
    add(recipe.isbn and setter.say("isbn", { isbn = recipe.isbn }))
    local column = setter:part(band(box, 0.3, 1), 0, math.min(box[3], 34 * setter.sizes.small))
    local text = table.concat(paragraphs, "\n\n")
    setter:text(text, column, "small", { align = "start", valign = "bottom" })
end

---Heads a page, and gives its body.
---@param setter mazefolio.Typesetter
---@param title string
---@return mazefolio.Box
local function draw_heading(setter, title)
    local body, size = setter.page.box, 0.85 * setter.sizes.chapter
    setter:text(title, band(body, 0.01, 0.11), "chapter", { size = size, valign = "bottom" })
    setter:ornament(band(body, 0.115, 0.165))
    return body
end

---@param setter mazefolio.Typesetter
---@param entry mazefolio.ContentsEntry
---@param row mazefolio.Box
local function draw_entry(setter, entry, row)
    local page, size, muted = setter.page, setter.sizes.body, setter.colors.muted
    local folio = setter:line(setter.numeral(entry.page), row, "body", { align = "end" })
    local last = row[3] - folio - size
    local least, place = setter.least_sizes.body, setter:part(row, 0, last)
    local title = { weight = setter.strong, max_lines = 2, line_height = 1.05, min_size = least }
    local first = setter:line(words.unbroken(entry.title), place, "body", title) + size
    if entry.note then
        local rest = setter:part(row, first, last - first)
        local text = setter:type("body", setter.ONE_LINE, { color = muted })
        if rest[3] > size and select(2, page:measure(entry.note, rest, text)).size >= size then
            first = first + page:text(entry.note, rest, text)[3] + size
        end
    end
    -- Dots are counted back from a fixed edge, so that they line up from row to row.
    local edge, y = row[3] - 3 * size, row[2] + row[4] / 2 + 0.33 * size
    local leader = setter:part(row, edge - (edge - first) // 5 * 5, (edge - first) // 5 * 5 + 0.1)
    if leader[3] > 5 then
        local dotted = { stroke = muted, weight = 1, dash = { 0, 5 }, cap = "round" }
        page:line({ { leader[1], y }, { leader[1] + leader[3], y } }, dotted)
    end
end

---@param setter mazefolio.Typesetter
---@param planned mazefolio.PlannedPage
function matter.contents(setter, planned)
    local body, entries = draw_heading(setter, setter.say "contents"), setter.plan.entries
    local rows, height = contents.rows(setter, body)
    local indent = setter:indent(0.1 * body[3] * math.min(setter.scale, 1) ^ 2)
    local rest = geometry.inset(band(body, 0.21, 1), indent, 0)
    for index = planned.first, math.min(planned.first + rows - 1, #entries) do
        local row
        row, rest = geometry.cut(rest, height)
        draw_entry(setter, entries[index], row)
    end
end

matter["how-to-play"] = function(setter, planned)
    if planned.number > setter.plan.page_of["how-to-play"] then
        return lessons.draw(setter, planned.lessons, setter.page.box)
    end
    how_to_play.draw(setter, draw_heading(setter, setter.say "how_to_play"), planned.lessons[1])
end

---@param setter mazefolio.Typesetter
---@param over string
---@param title string
---@param text string
---@return mazefolio.Box art
local function draw_opening(setter, over, title, text)
    local box, sizes = setter.page.box, setter.sizes
    local small = { size = 1.15 * sizes.body, color = setter.colors.muted, valign = "bottom" }
    setter:text(over, band(box, 0.1, 0.18), "body", small)
    local large = { size = 1.2 * sizes.chapter, valign = "top" }
    local used = setter:text(title, band(box, 0.19, 0.36), "chapter", large)
    local below = (used[2] + used[4] - box[2]) / box[4]
    setter:ornament(band(box, below + 0.005, below + 0.06))
    local column = setter:part(box, setter:indent(0.12 * box[3]), 0.76 * box[3])
    setter:text(text, band(column, below + 0.07, 0.53), "body", { valign = "top" })
    return band(box, text == "" and 0.42 or 0.54, 0.9)
end

---@param setter mazefolio.Typesetter
---@param planned mazefolio.PlannedPage
function matter.chapter(setter, planned)
    local chapter = assert(planned.item)
    local entry = setter.plan.entries[chapter]
    local over = setter.say("chapter", { number = chapter.number })
    local art = draw_opening(setter, over, chapter.title, chapter.text or entry.note or "")
    if chapter.art then
        setter.page:art(chapter.art, art, { crop = true })
    else
        local label, share = "chapter " .. chapter.number, math.min(0.15 + 0.15 * chapter.number, 1)
        local grid = entry.first and emblem.grid_of(entry.first.maze)
        local how = { label = label, share = share, grid = grid, solved = false }
        draw_emblem(setter, art, 0.45 * art[3], how)
    end
end

-- The title page's maze returns here, solved.
matter["answers-title"] = function(setter)
    local art = draw_opening(setter, "", setter.say "answers", "")
    draw_emblem(setter, art, 0.62 * art[3], { label = "title", solved = true })
end

return matter
