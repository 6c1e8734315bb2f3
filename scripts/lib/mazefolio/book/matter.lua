-- The pages around the puzzles: title, copyright, contents, how to play, and chapter openings.
-- Each is drawn by the function that has the name of its kind.
local cast = require "mazefolio.book.cast"
local contents = require "mazefolio.book.contents"
local credit = require "mazefolio.book.credit"
local emblem = require "mazefolio.book.emblem"
local exhibits = require "mazefolio.book.exhibit"
local geometry = require "mazefolio.book.geometry"
local how_to_play = require "mazefolio.book.how_to_play"
local options = require "mazefolio.util.options"
local showcase = require "mazefolio.book.showcase"
local words = require "mazefolio.book.words"

local band, cut = geometry.band, geometry.cut

local matter = {}

-- In points: where words leave less than this, a page does better with no picture.
local LEAST_PICTURE = 40

---@param box mazefolio.Box
---@return boolean
function matter.holds_picture(box)
    return math.min(box[3], box[4]) >= LEAST_PICTURE
end

---Whether the last puzzle is harder than the first, and the level never falls by more than one.
---@param puzzles mazefolio.BookPuzzle[]
---@return boolean
local function rises(puzzles)
    for index = 2, #puzzles do
        if (puzzles[index].level or 10) + 1 < (puzzles[index - 1].level or 0) then
            return false
        end
    end
    return (puzzles[#puzzles].level or 0) > (puzzles[1].level or 10)
end

---The line under the title: the user's, or one that describes the book.
---@param plan mazefolio.Plan
---@return string
function matter.subtitle(plan)
    local style, puzzles = plan.style, plan.puzzles
    if style.recipe.subtitle or #puzzles == 0 then
        return style.recipe.subtitle or ""
    elseif #puzzles == 1 then
        return style.say "subtitle_single"
    elseif rises(puzzles) then
        return style.say "subtitle_rising"
    end
    return style.say(style.omitted.answers and "subtitle_unanswered" or "subtitle")
end

---A box of at most this size within another, placed as the theme places titles.
---@param setter mazefolio.Typesetter
---@param box mazefolio.Box
---@param width number
---@param height number
---@return mazefolio.Box
local function placed(setter, box, width, height)
    width, height = math.min(width, box[3]), math.min(height, box[4])
    local place = setter:part(box, setter:indent((box[3] - width) / 2), width)
    place[2], place[4] = box[2] + (box[4] - height) / 2, height
    return place
end

---A maze that is made for show, in the largest square of at most `side` in a box.
---@param setter mazefolio.Typesetter
---@param box mazefolio.Box
---@param side number
---@param how { label: string, share?: number, solved?: boolean }
local function draw_emblem(setter, box, side, how)
    side = math.min(side, box[3], box[4])
    local square = placed(setter, box, side, side)
    local cells = math.min(setter.theme.emblem.cells * (how.share or 1), side * side / 36)
    local maze = emblem.maze(setter, how.label, square, { cells = math.max(cells, 36) })
    local drawing = options.merge(setter.theme.maze, {
        wall_color = setter.colors[how.solved and "solved_walls" or "accent"],
        solution_color = setter.colors.solution,
        solution = how.solved,
        markers = "none",
    })
    drawing.wall_weight = nil
    setter.page:maze(maze, square, drawing)
end

---One of some puzzles, no wider or taller than `side` in a box. A detail of one is framed.
---@param setter mazefolio.Typesetter
---@param puzzles mazefolio.BookPuzzle[] At least one.
---@param box mazefolio.Box
---@param side number
local function draw_puzzle(setter, puzzles, box, side)
    local page, style, colors = setter.page, setter.plan.style, { walls = setter.colors.accent }
    local room = placed(setter, box, side, side)
    local exhibit = assert(showcase.choose(style, puzzles, geometry.inset(room, 4), {}))
    local ground = exhibits.ground(exhibit)
    if exhibit.whole then
        local used = geometry.inset(exhibit.whole.used, -4)
        return page:group({ move = { setter:shift_to_start(used, room), 0 } }, function()
            if ground then
                page:rectangle(used, { fill = ground, radius = 4 })
            end
            exhibits.draw_whole(page, style, exhibit, colors)
        end)
    end
    side = math.min(room[3], room[4])
    local window = geometry.inset(placed(setter, box, side, side), 2)
    local radius = setter.theme.align == "center" and window[3] / 2 or 0
    if ground then
        page:rectangle(window, { fill = ground, radius = radius })
    end
    exhibits.draw_detail(page, style, exhibit, window, radius, colors)
    page:rectangle(window, { stroke = colors.walls, weight = 2.5, radius = radius })
end

---@class mazefolio.PagePicture
---@field art? string
---@field puzzles mazefolio.BookPuzzle[]
---@field side number The most that a maze may measure.
---@field label string Of the maze for show.
---@field share? number Of the theme's cells, for that maze.

---A page's picture: the user's, the characters, one of the puzzles, or else a maze made for show.
---@param setter mazefolio.Typesetter
---@param box mazefolio.Box
---@param how mazefolio.PagePicture
local function draw_picture(setter, box, how)
    if not matter.holds_picture(box) then
        return
    elseif how.art then
        setter.page:art(how.art, box, { crop = true })
    elseif setter.theme.openings == "characters" and cast.draw_trail(setter, how.puzzles, box) then
        return
    elseif how.puzzles[1] then
        draw_puzzle(setter, how.puzzles, box, how.side)
    else
        draw_emblem(setter, box, how.side, how)
    end
end

---Draws the line for the owner's name at the foot of a box, and returns the rest.
---@param setter mazefolio.Typesetter
---@param box mazefolio.Box
---@param height number
---@return mazefolio.Box
local function draw_name_plate(setter, box, height)
    local line, rest = cut(box, -0.6 * height)
    local dots = { stroke = setter.colors.accent, weight = 1.75, dash = { 0, 5 }, cap = "round" }
    setter:underline(placed(setter, geometry.inset(line, 1), 0.66 * box[3], line[4]), dots)
    return (setter:take(setter.say "belongs_to", rest, -0.4 * height, "body"))
end

---The same in a frame, with room for a child's large letters.
---@param setter mazefolio.Typesetter
---@param box mazefolio.Box
---@param height number
---@return mazefolio.Box
local function draw_framed_plate(setter, box, height)
    local plate, rest = cut(box, -height)
    local edge = { stroke = setter.colors.accent, weight = 3 * setter.scale, radius = 0.2 * height }
    plate = geometry.inset(plate, 0.08 * box[3], edge.weight)
    setter.page:rectangle(plate, edge)
    local inside = geometry.inset(plate, 0.06 * plate[3], 0.1 * height)
    local dots = { stroke = setter.colors.muted, weight = 1.75, dash = { 0, 5 }, cap = "round" }
    setter:underline(band(inside, 0, 0.92), dots)
    setter:take(setter.say "belongs_to", inside, 0.36 * inside[4], "heading", { align = "center" })
    return rest
end

---With a line for the owner's name at its foot, the page has the author's under the title, where
---it cannot be taken for the owner's.
---@param setter mazefolio.Typesetter
function matter.title(setter)
    local box, recipe, plate = setter.page.box, setter.recipe, setter.theme.name_plate
    local height, rest = box[4], band(box, 0.02, 1)
    -- Characters need the room that a short title would leave blank.
    local tall = setter.theme.openings == "characters"
        and setter:measure(setter.title, box[3], "title")[4] + 1
    rest = setter:take(
        setter.title,
        rest,
        math.min(tall or height, 0.21 * height),
        "title",
        { valign = "bottom" }
    )
    rest = setter:take_ornament(rest, 0.065 * height)
    local lead = { size = 1.35 * setter.sizes.body, valign = "top" }
    rest = setter:take(matter.subtitle(setter.plan), rest, 0.065 * height, "body", lead)

    local author = { size = 1.15 * setter.sizes.heading }
    if plate then
        rest = recipe.author and setter:take(recipe.author, rest, 0.05 * height, "heading", author)
            or rest
        rest = recipe.publisher and setter:take(recipe.publisher, rest, 0.03 * height, "small")
            or rest
        rest = setter.theme.openings == "characters"
                and draw_framed_plate(setter, rest, 0.17 * height)
            or draw_name_plate(setter, rest, 0.11 * height)
    else
        rest = setter:take(recipe.publisher or "", rest, -0.045 * height, "small")
        rest = setter:take(recipe.author or "", rest, -0.075 * height, "heading", author)
    end
    draw_picture(setter, geometry.inset(rest, 0, 0.03 * height), {
        art = recipe.title_art,
        puzzles = setter.plan.puzzles,
        label = "title",
        side = 0.75 * box[3],
    })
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
    add(credit.is_due(setter.plan) and setter.say "picture_credit")
    add(recipe.publisher)
    add(recipe.isbn and setter.say("isbn", { isbn = recipe.isbn }))
    local column = setter:part(box, 0, math.min(box[3], 34 * setter.sizes.small))
    local text = table.concat(paragraphs, "\n\n")
    setter:text(text, column, "small", { align = "start", valign = "bottom" })
end

---Heads a page, and gives its body.
---@param setter mazefolio.Typesetter
---@param title string
---@return mazefolio.Box
local function draw_heading(setter, title)
    local body, size = setter.page.box, 0.85 * setter.sizes.chapter
    local place = band(body, 0.01, 0.11)
    place[4] = setter:room(title, body[3], "chapter", nil, place[4])
    setter:text(title, place, "chapter", { size = size, valign = "bottom" })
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
        if setter:measure(entry.note, math.huge, "body")[3] <= rest[3] then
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
    if setter.theme.openings == "characters" and rest[4] > 0.35 * body[4] then
        local puzzles, on_title_page = setter.plan.puzzles, {}
        cast.choose(setter.plan.style, puzzles, 5, on_title_page)
        cast.draw_trail(setter, puzzles, band(rest, 0.1, 0.97), on_title_page)
    end
end

matter["how-to-play"] = function(setter, planned)
    if planned.lessons.first then
        draw_heading(setter, setter.say "how_to_play")
    end
    how_to_play.draw(setter, planned.lessons, setter.page.box)
end

---@param setter mazefolio.Typesetter
---@param over string
---@param title string
---@param text string
---@return mazefolio.Box art
local function draw_opening(setter, over, title, text)
    local box, sizes = setter.page.box, setter.sizes
    local small = { size = 1.15 * sizes.body, color = setter.colors.muted, valign = "bottom" }
    local column = setter:part(box, setter:indent(0.1 * box[3]), 0.8 * box[3])
    -- Words that need much of the page take the white above them and at their sides.
    local crowded = setter:room(text, column[3], "body", nil, 0) > 0.2 * box[4]
    local rest =
        setter:take(over, band(box, crowded and 0 or 0.06, 1), 0.08 * box[4], "body", small)
    local function put(words_in, place, share, role, changes)
        local _, used = setter:take(words_in, place, share * box[4], role, changes)
        rest = select(2, cut(rest, used[2] + used[4] - rest[2]))
    end
    rest = select(2, cut(rest, 0.01 * box[4]))
    put(title, rest, 0.17, "chapter", { size = 1.2 * sizes.chapter, valign = "top" })
    rest = setter:take_ornament(rest, 0.07 * box[4])
    column = crowded and rest or { column[1], rest[2], column[3], rest[4] }
    put(text, column, 0.22, "body", { valign = "top" })
    return geometry.inset(rest, 0, 0.04 * box[4])
end

---@param setter mazefolio.Typesetter
---@param planned mazefolio.PlannedPage
function matter.chapter(setter, planned)
    local chapter = assert(planned.item)
    local entry = setter.plan.entries[chapter]
    local over = setter.say("chapter", { number = chapter.number })
    local art = draw_opening(setter, over, chapter.title, chapter.text or entry.note or "")
    draw_picture(setter, art, {
        art = chapter.art,
        puzzles = assert(entry.puzzles),
        label = "chapter " .. chapter.number,
        side = 0.66 * art[3],
        share = math.min(0.15 + 0.15 * chapter.number, 1),
    })
end

-- This maze is printed solved, so it is none of the book's.
matter["answers-title"] = function(setter)
    local art = draw_opening(setter, "", setter.say "answers", "")
    if matter.holds_picture(art) then
        draw_emblem(setter, art, 0.62 * art[3], { label = "title", solved = true })
    end
end

return matter
