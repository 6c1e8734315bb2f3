-- The pages around the puzzles: title, copyright, contents, how to play, and chapter openings.
local contents = require "mazefolio.book.contents"
local geometry = require "mazefolio.book.geometry"
local marks = require "mazefolio.book.marks"
local options = require "mazefolio.options"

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

local function display(look, role, changes)
    return look:type(role, options.merge({ align = look.theme.align }, changes or {}))
end

-- The largest square of at most `side` in a box, placed as the theme places titles.
local function square(look, box, side)
    side = math.min(side, box[3], box[4])
    local part = look:part(box, look.theme.align == "center" and (box[3] - side) / 2 or 0, side)
    return { part[1], box[2] + (box[4] - side) / 2, side, side }
end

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

function matter.title(book, page)
    local look, box = book.look, page.box
    local recipe, plate = look.recipe, look.theme.name_plate
    page:text(look.title, band(box, 0.03, 0.24), display(look, "title", { valign = "bottom" }))
    marks.ornament(look, page, band(box, 0.25, 0.3), look.colors.accent)
    local lead = { size = 1.35 * look.sizes.body, valign = "top" }
    page:text(matter.subtitle(book), band(box, 0.305, 0.385), display(look, "body", lead))

    local art = band(box, 0.4, plate and 0.75 or 0.82)
    if recipe.title_art then
        page:art(recipe.title_art, art)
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

function matter.copyright(book, page)
    local look, recipe = book.look, book.look.recipe
    local paragraphs = { look.title }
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

local function draw_page_heading(look, page, title, box)
    local style = display(look, "chapter", { size = 0.85 * look.sizes.chapter, valign = "bottom" })
    page:text(title, band(box, 0.01, 0.11), style)
    marks.ornament(look, page, band(box, 0.115, 0.165), look.colors.accent)
end

local function draw_entry(look, page, entry, row)
    local size = look.sizes.body
    local function line(changes)
        return look:type("body", options.merge({ max_lines = 1, overflow = "ellipsis" }, changes))
    end
    local last = row[3] - page:text(look.numeral(entry.page), row, line { align = "end" })[3] - size
    local weight = look.theme.heading_weight >= 700 and 700 or 400
    local first = page:text(entry.title, look:part(row, 0, last), line { weight = weight })[3]
        + size
    if entry.note then
        local rest, style = look:part(row, first, last - first), line { color = look.colors.muted }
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

local function list_steps(book)
    local look, has = book.look, {}
    for _, puzzle in ipairs(book.puzzles) do
        local info = puzzle.maze.native:grid():info()
        has.bridges = has.bridges or info.crossings > 0
        has.floors = has.floors or info.floors[1] * info.floors[2] > 1
        has.levels = has.levels or puzzle.level and not look.omitted.levels
    end
    has.start, has.walls, has.finish = true, true, true
    has.answers = book.answers and not look.omitted["cross-references"]
    local style, steps = look:drawing("maze", look.sizes.body), {}
    local values = { start = style.start_text, finish = style.goal_text, page = book.answers }
    for _, key in ipairs { "start", "walls", "finish", "bridges", "floors", "levels", "answers" } do
        local text = has[key] and look.say("step_" .. key, values) or ""
        steps[#steps + 1] = text ~= "" and text or nil
    end
    return steps
end

-- The steps share one type size: the largest at which they all fit. Returns the height taken.
local function draw_steps(look, page, steps, box)
    local size, least = look.sizes.body, look.printer.limits.type or 4
    local heights, total
    repeat
        heights, total = {}, 0
        for index, step in ipairs(steps) do
            local column = { 0, 0, box[3] - 2.7 * size, 10000 }
            heights[index] = math.max(
                page:measure(step, column, look:type("body", { size = size }))[4],
                1.8 * size
            )
            total = total + heights[index] + 0.9 * size
        end
        local done = total <= box[4] or size <= least
        size = done and size or math.max(size - 0.5, least)
    until done
    local squeeze, rest = math.min(1, box[4] / math.max(total, 1)), box
    for index, step in ipairs(steps) do
        local row
        row, rest = cut(rest, heights[index] * squeeze + 0.01, 0.9 * size * squeeze)
        local disc = look:part(row, 0, 1.8 * size)
        marks.badge(
            look,
            page,
            index,
            { disc[1], row[2] + (row[4] - disc[3]) / 2, disc[3], disc[3] }
        )
        page:text(
            step,
            look:part(row, 2.7 * size, row[3] - 2.7 * size),
            look:type("body", { size = size })
        )
    end
    return total * squeeze
end

matter["how-to-play"] = function(book, page, _, frame)
    local look, body = book.look, frame.body
    draw_page_heading(look, page, look.say "how_to_play", body)
    local indent = look.theme.align == "center" and 0.06 * body[3] * math.min(look.scale, 1) ^ 2
        or 0
    local rest = geometry.inset(band(body, 0.2, 1), indent, 0)
    local taken = draw_steps(look, page, list_steps(book), band(rest, 0, 0.56))
    rest = select(2, cut(rest, taken))

    local width = 0.46 * rest[3]
    local height = math.min(0.94 * rest[4], 1.3 * width)
    rest = { rest[1], rest[2] + 0.4 * (rest[4] - height), rest[3], height }
    local maze = marks.maze(look, "example", "square", 49, { 0, 0, 1, 1 })
    for index, key in ipairs { "example", "example_solved" } do
        local half = look:part(rest, (index - 1) * (rest[3] - width), width)
        local caption, box = cut(half, -1.6 * look.sizes.small, 2)
        page:maze(maze, box, look:drawing("maze", look.sizes.body, { solution = index == 2 }))
        page:text(look.say(key), caption, look:type("small", { align = "center" }))
    end
end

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

function matter.chapter(book, page, planned)
    local look, chapter = book.look, planned.item
    local text, first = chapter.text, nil
    for _, entry in ipairs(book.entries) do
        if entry.item == chapter then
            text, first = text or entry.note, entry.first
        end
    end
    local over = look.say("chapter", { number = chapter.number })
    local art = draw_opening(look, page, over, chapter.title, text or "")
    if chapter.art then
        page:art(chapter.art, art)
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
