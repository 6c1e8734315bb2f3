-- The heading of a puzzle or an answer: its number, its title, and at the far end a note, which is
-- the level of a puzzle and the page of an answer's puzzle. What the first line cannot hold gets
-- lines of its own, which are taken from the maze.
local Typesetter = require "mazefolio.book.typesetter"
local geometry = require "mazefolio.book.geometry"
local rule_words = require "mazefolio.book.rules.words"
local text = require "mazefolio.draw.text"

local headings = {}

-- In ems: the space between the parts, the height of a further line, and the mark of a turn.
local GAP, LINE, TURN_MARK = 0.55, 1.4, 1.5

-- A title gets no more lines than this, and no more than this share of the maze's height.
local MOST_LINES, MOST_SHARE = 3, 0.45

-- Headings are laid out before any page is drawn.
---@type any
local NO_PAGE = nil

---How one heading is set.
---@class mazefolio.HeadingLayout
---@field badge boolean The number stands in a disc.
---@field number number Its width.
---@field note number The width that the note may take.
---@field note_below boolean
---@field title? string
---@field title_lines integer Of its own; 0 if it follows the number.
---@field fits boolean Nothing is cut short.

---@param setter mazefolio.Typesetter
---@param slot mazefolio.Slot
---@return table # The type of the number.
local function number_type(setter, slot)
    local size, weight = math.max(slot.size, setter.limits.type or 0), setter.theme.heading_weight
    return { size = size, weight = size < 12 and math.max(weight, 400) or weight }
end

---@param setter mazefolio.Typesetter
---@param slot mazefolio.Slot
---@param badge boolean
---@param lines integer Of its own, or 0.
---@return table
local function title_type(setter, slot, badge, lines)
    local size, weight = number_type(setter, slot).size, setter.theme.heading_weight
    weight = badge and weight or math.min(weight, 400)
    local most = lines > 0 and lines or 2
    return { size = size, min_size = 0.45 * size, weight = weight, max_lines = most }
end

---The width of a line, with a little to spare. Planning asks for the same ones many times.
---@param setter mazefolio.Typesetter
---@param words string
---@param role mazefolio.TextRole
---@param changes? table
---@return number
local function width_of(setter, words, role, changes)
    local known, key = setter.plan.widths, (changes and changes.size or role) .. " " .. words
    if not known[key] then
        local style = setter:type(role, setter.ONE_LINE, changes)
        known[key] = text.fit(words, { 0, 0, 1e4, 1e3 }, style, setter.limits)[3] + 0.1 * style.size
    end
    return known[key]
end

---@param setter mazefolio.Typesetter
---@param slot mazefolio.Slot
---@param puzzle mazefolio.BookPuzzle
---@return string?
local function note_of(setter, slot, puzzle)
    if slot.answer then
        return not setter.omitted["cross-references"]
                and setter.say("puzzle_on", { page = setter.plan.page_of[puzzle] })
            or nil
    end
    local shown = puzzle.level and not setter.omitted.levels
    return shown and setter.say("level", { level = puzzle.level }) or nil
end

---@param setter mazefolio.Typesetter
---@param slot mazefolio.Slot
---@param layout mazefolio.HeadingLayout
---@param width number
---@param lines integer Of its own, or 0.
---@return boolean
local function title_fits(setter, slot, layout, width, lines)
    local changes = title_type(setter, slot, layout.badge, lines)
    local box = { 0, 0, width, lines > 0 and lines * LINE * changes.size or slot.heading[4] }
    local style = setter:type("heading", setter.ONE_LINE, changes, { overflow = "error" })
    return width > 2 * slot.size
        and select(2, text.fit(layout.title, box, style, setter.limits)).fits
end

---@param setter mazefolio.Typesetter
---@param slot mazefolio.Slot
---@param puzzle mazefolio.BookPuzzle
---@param title? string
---@return mazefolio.HeadingLayout
local function lay_out(setter, slot, puzzle, title)
    local type, width, height = number_type(setter, slot), slot.heading[3], slot.heading[4]
    local gap, note, least = GAP * type.size, note_of(setter, slot, puzzle), setter.limits.type
    local badge = setter.theme.badges and not slot.answer
    if badge and least then
        local digits = { size = least, weight = 700 }
        badge = width_of(setter, setter.numeral(puzzle.number), "heading", digits) < 0.85 * height
    end
    local name = setter.say("puzzle", { number = puzzle.number })
    local number = badge and height or width_of(setter, name, "heading", type)
    local needed = note and width_of(setter, note, "small") or 0
    needed = needed + (slot.askew and TURN_MARK * type.size or 0)
    local free = width - number - gap
    local layout = { badge = badge, number = number, title = title, title_lines = 0 }
    layout.fits, layout.note_below = math.max(number, needed) <= width, needed > math.max(free, 0)
    layout.note_below = layout.note_below or slot.beside and needed > 0 or false

    -- A level has its marks too, if they fit in its share and leave the title room.
    local share = slot.answer and 0 or (puzzle.title or puzzle.maze.rule) and 0.42 or 0.62
    local wanted = note and math.max(needed, math.min(share * width, free)) or needed
    layout.note = layout.note_below and width or wanted
    local function follows(taken)
        return title_fits(setter, slot, layout, free - (taken > 0 and taken + gap or 0), 0)
    end
    if not title or not slot.beside and follows(layout.note_below and 0 or wanted) then
        return layout
    elseif not layout.note_below and wanted > needed and follows(needed) then
        layout.note = needed
        return layout
    end
    local most = math.min(MOST_LINES, MOST_SHARE * slot.maze[4] // (LINE * type.size))
    -- Type that may shrink has done so by now, and the rest is not worth too fine a maze.
    local recipe = setter.recipe
    most = (recipe.min_type or slot.answer and not recipe.answers_per_page) and most or 0
    while layout.title_lines < most do
        layout.title_lines = layout.title_lines + 1
        if title_fits(setter, slot, layout, width, layout.title_lines) then
            return layout
        end
    end
    layout.fits = false
    return layout
end

---Gives a second line to a caption that may not hold the page of the answer, whatever that will be.
---@param setter mazefolio.Typesetter
---@param slot mazefolio.Slot
local function fit_caption(setter, slot)
    local caption, small = slot.caption, setter.sizes.small
    local longest = caption and width_of(setter, setter.say("answer_on", { page = 888 }), "small")
    local shrink = math.max(setter.limits.type or 0, 4) / small
    if caption and longest * shrink > caption[3] then
        local line = LINE * small
        slot.caption = { caption[1], caption[2] - line, caption[3], caption[4] + line }
        slot.maze = select(2, geometry.cut(slot.maze, -line))
    end
end

---Lays out the headings of a page, and makes room for their further lines. Those of a row get the
---same room, so that its mazes stay level.
---@param plan mazefolio.Plan
---@param slots mazefolio.Slot[]
---@param puzzles mazefolio.BookPuzzle[]
---@param title_of fun(puzzle: mazefolio.BookPuzzle): string?
---@return boolean fits Nothing is cut short.
function headings.fit(plan, slots, puzzles, title_of)
    local setter = plan.measurer or Typesetter.new(plan, NO_PAGE)
    local lines_in_row, fits = {}, true
    plan.measurer = setter
    for index, puzzle in ipairs(puzzles) do
        local slot = slots[index]
        fit_caption(setter, slot)
        local layout, row = lay_out(setter, slot, puzzle, title_of(puzzle)), slot.whole[2]
        local lines = layout.title_lines + (layout.note_below and 1 or 0)
        lines_in_row[row] = math.max(lines_in_row[row] or 0, lines)
        slot.layout, fits = layout, fits and layout.fits
    end
    for index = 1, #puzzles do
        local slot = slots[index]
        slot.further = lines_in_row[slot.whole[2]] * LINE * number_type(setter, slot).size
        slot.maze = slot.beside and slot.maze or select(2, geometry.cut(slot.maze, slot.further))
    end
    return fits
end

---The title of a puzzle's rule, if the box would hold that of any rule in the book. A page looks
---untidy if only some of its puzzles have one.
---@param setter mazefolio.Typesetter
---@param puzzle mazefolio.BookPuzzle
---@param box mazefolio.Box
---@param type table
local function draw_kind(setter, puzzle, box, type)
    local whole, line = setter:type("heading", setter.ONE_LINE, type), { 0, 0, 10000, box[4] }
    local widest = 0
    for _, lesson in ipairs(setter.plan.lessons) do
        local _, title = rule_words.of(setter, lesson.rule, lesson.scene)
        widest = math.max(widest, setter.page:measure(title, line, whole)[3])
    end
    local size = type.size * math.min(1, box[3] / (widest + 0.3 * type.size))
    if size >= math.min(type.size, setter.sizes.small) then
        local _, title = rule_words.of(setter, assert(puzzle.maze.rule), puzzle.scene)
        setter:line(title, box, "heading", { size = size, weight = type.weight })
    end
end

---A bent arrow, which shows which way to turn the book to see an answer as its puzzle stands.
---@param setter mazefolio.Typesetter
---@param box mazefolio.Box
---@param size number
---@param clockwise boolean
local function draw_turn(setter, box, size, clockwise)
    local x, y = table.unpack(geometry.center(box))
    local function at(across, down)
        return x + (clockwise and across or -across) * size, y + down * size
    end
    ---@type any[], string
    local curve, color = { "curve" }, setter.colors.muted
    for _, point in ipairs { { -0.05, -0.36 }, { 0.2, -0.25 }, { 0.2, 0.12 } } do
        curve[#curve + 1], curve[#curve + 2] = at(point[1], point[2])
    end
    setter.page:path({ { "move", at(-0.45, -0.36) }, curve }, { stroke = color, weight = size / 9 })
    local head = { { at(-0.06, 0.05) }, { at(0.46, 0.05) }, { at(0.2, 0.45) } }
    setter.page:polygon(head, { fill = color })
end

---@param setter mazefolio.Typesetter
---@param slot mazefolio.Slot
---@param puzzle mazefolio.BookPuzzle
---@param line mazefolio.Box
---@return number width That it took, at the end of the line.
local function draw_note(setter, slot, puzzle, line)
    local note, width, taken = note_of(setter, slot, puzzle), slot.layout.note, 0
    -- Small type has more leading than a heading, and may be as large.
    local spare = math.min(0, line[4] / 2 - 0.7 * setter.sizes.small)
    local box = geometry.inset(setter:part(line, line[3] - width, width), 0, spare)
    local leads = slot.layout.note_below
    if note and (slot.answer or leads) then
        taken = setter:line(note, box, "small", { align = leads and "start" or "end" })
    elseif note then
        taken = setter:level(puzzle.level, box, 0.58 * slot.size)
    end
    if slot.askew then
        local size = number_type(setter, slot).size
        taken = taken + TURN_MARK * size
        local place = setter:part(line, leads and taken - size or line[3] - taken, size)
        draw_turn(setter, place, size, not slot.turned)
    end
    return taken
end

---Draws a heading that `fit` has laid out.
---@param setter mazefolio.Typesetter
---@param slot mazefolio.Slot
---@param puzzle mazefolio.BookPuzzle
---@return mazefolio.Box whole With its further lines.
function headings.draw(setter, slot, puzzle)
    local first, layout, type = assert(slot.heading), assert(slot.layout), number_type(setter, slot)
    local x, y, width, height = table.unpack(first)
    local line, gap, lines = LINE * type.size, GAP * type.size, layout.title_lines
    local left = width
    if layout.note_below then
        draw_note(setter, slot, puzzle, { x, y + height + lines * line, width, line })
    else
        local taken = draw_note(setter, slot, puzzle, first)
        left = taken > 0 and width - taken - gap or width
    end
    local taken = height
    if layout.badge then
        setter:badge(puzzle.number, setter:part(first, 0, height))
    else
        taken =
            setter:line(setter.say("puzzle", { number = puzzle.number }), first, "heading", type)
    end

    local rest = setter:part(first, taken + gap, left - taken - gap)
    local titled = title_type(setter, slot, layout.badge, lines)
    if lines > 0 then
        setter:line(layout.title, { x, y + height, width, lines * line }, "heading", titled)
    elseif layout.title and rest[3] > 2 * slot.size then
        setter:line(layout.title, rest, "heading", titled)
    elseif puzzle.maze.rule and not (layout.title or slot.answer) then
        draw_kind(setter, puzzle, rest, { size = titled.size, weight = titled.weight })
    end
    return { x, y, width, height + (slot.further or 0) }
end

return headings
