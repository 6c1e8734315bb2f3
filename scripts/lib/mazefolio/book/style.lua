-- A book's theme, printer and words brought together, at the size of its page.
local errors = require "mazefolio.util.errors"
local geometry = require "mazefolio.book.geometry"
local options = require "mazefolio.util.options"
local paper = require "mazefolio.draw.paper"
local pens = require "mazefolio.draw.maze.pens"
local printers = require "mazefolio.book.printers"
local rule_words = require "mazefolio.book.rules.words"
local set = require "mazefolio.util.set"
local specs = require "mazefolio.book.options"
local themes = require "mazefolio.book.theme"
local weights = require "mazefolio.book.weights"
local words = require "mazefolio.book.words"

---@class mazefolio.BookStyle
---@field recipe table
---@field theme table
---@field printer mazefolio.Printer
---@field limits mazefolio.Limits Of the pages: the printer's, or the book's if those are stricter.
---@field stock string
---@field scale number Of this page against a letter page.
---@field sizes table<mazefolio.TextRole, number>
---@field least_sizes table<mazefolio.TextRole, number> Smaller text is better cut short.
---@field colors table<string, string>
---@field fonts table<string, string>
---@field strong integer The weight of small text that stands out: bold, if the headings are.
---@field rtl boolean
---@field binding "left"|"right"
---@field omitted table<string, boolean>
---@field answer_corridor? number `min_corridor`, if that is for weak sight and enlarges answers.
---@field certificate boolean The book ends with one.
---@field title string
---@field words table<string, string> Those that the theme and the book replace.
---@field art_shares table<mazefolio.BookPuzzle, number> Of `art_size`, where that had no room.
---@field say mazefolio.Say
---@field numeral fun(number: integer): string
local Style = {}
Style.__index = Style

-- A press with black ink makes greys from dots, which blur small type, so it gets few of them.
-- An answer is black among grey walls: among fine black ones no line would stand out.
local BLACK_INK = {
    ink = "#000000",
    accent = "#000000",
    muted = "#333333",
    tint = "#c4c4c4",
    solution = "#000000",
    solved_walls = "#7a7a7a",
}

-- A cell this wide holds a word, or a picture whose lines are thick enough for a press.
local ROOMY_CORRIDOR = 30

-- The most that a character takes of the shorter side of its puzzle's place.
local CHARACTER_SHARE = 0.25

-- Between thick walls, a little less than the share of a cell that is clear.
local CLEAR_SHARE = 0.74

-- Clockwise, so that a start at the top left stays at the top.
local QUARTER_TURN = 90

---@param recipe table The book's checked options.
---@param count integer The number of puzzles.
---@return mazefolio.BookStyle
function Style.new(recipe, count)
    local theme = themes.copy(recipe.theme)
    local printer = printers.find(recipe.printer, { hardcover = recipe.hardcover })
    printer = recipe.as_saved and printer:taking_any_format() or printer
    local taken, why = printer:takes_trim(recipe.trim)
    if not taken then
        errors.usage("%s: %s", errors.name "trim", why)
    elseif recipe.bleed and printer.rules.bleed == 0 then
        errors.usage("%s needs a printer that trims pages, such as kdp", errors.name "bleed")
    elseif recipe.single_sided and (printer.press or recipe.blank_backs) then
        local text = "{single_sided} is for loose sheets; in a bound book use {blank_backs} alone"
        errors.usage(errors.named(text))
    end
    local style = setmetatable({
        recipe = recipe,
        theme = theme,
        printer = printer,
        stock = printer:stock(recipe.stock, recipe.color),
        scale = math.min(recipe.trim[1] / 612, recipe.trim[2] / 720),
        sizes = {},
        least_sizes = {},
        colors = (recipe.color or printer.rules.color) and theme.colors or BLACK_INK,
        fonts = {
            heading = recipe.heading_font or recipe.font or theme.fonts.heading,
            body = recipe.font or theme.fonts.body,
        },
        strong = theme.heading_weight >= 700 and 700 or 400,
        rtl = recipe.direction == "rtl",
        binding = recipe.direction == "rtl" and "right" or "left",
        omitted = set(recipe.omit),
        words = options.merge(theme.words, recipe.words),
        art_shares = {},
    }, Style)
    taken, why = printer:takes_stock(style.stock, recipe.trim, style.binding)
    if not taken then
        errors.usage("%s: %s", errors.name "stock", why)
    end
    style.certificate = options.merge(theme, recipe).certificate and not style.omitted.certificate
    style.answer_corridor = (recipe.min_type or not theme.maze.art_size) and recipe.min_corridor
        or nil
    -- Display type keeps its share of the page; reading type shrinks less, as eyes do not.
    local smallest = math.max(printer.limits.type or 0, recipe.min_type or 0)
    style.limits = options.merge(printer.limits, { type = recipe.min_type and smallest })
    for role, size in pairs(theme.sizes) do
        local display = role == "title" or role == "chapter"
        local factor = (display or style.scale > 1) and style.scale or style.scale ^ 0.4
        style.sizes[role] = math.max(math.floor(size * factor * 2 + 0.5) / 2, smallest)
        style.least_sizes[role] = math.max(0.8 * style.sizes[role], smallest)
    end
    local common = { author = recipe.author, year = recipe.year, count = count }
    style.say, style.numeral = words.speaker(style.words, common)
    style.title = recipe.title or style.say "untitled"
    common.title = style.title
    return style
end

---A part of a box, counted from the side on which reading starts.
---@param box mazefolio.Box
---@param offset number
---@param width number
---@return mazefolio.Box
function Style:part(box, offset, width)
    local left = self.rtl and box[1] + box[3] - offset - width or box[1] + offset
    return { left, box[2], math.max(width, 0), box[4] }
end

---An indent that applies only where the theme centres its titles.
---@param length number
---@return number
function Style:indent(length)
    return self.theme.align == "center" and length or 0
end

---@param color string
---@return boolean
local function is_dark(color)
    return paper.lightness(color) < 0.25
end

---The theme's drawing options. Beside characters its arrows and words are sized for the heading of
---a whole letter page, and follow that where it is smaller.
---@param size number Of the nearest heading.
---@return table
function Style:theme_drawing(size)
    local own = self.theme.maze
    local share = own.art_size and math.min(1, size / self.theme.sizes.heading)
    return not share and own
        or options.merge(own, {
            marker_size = own.marker_size and share * own.marker_size,
            instruction_size = own.instruction_size and math.max(4, share * own.instruction_size),
        })
end

---The size of the characters in a slot, in whole points, if they have one of their own.
---@param slot mazefolio.Slot
---@param wanted? number
---@return integer?
function Style:art_size(slot, wanted)
    local most = CHARACTER_SHARE * math.min(slot.whole[3], slot.whole[4])
    return wanted and math.max(1, math.min(math.ceil(wanted), math.floor(most)))
end

---The colour of a puzzle's walls and heading, if the theme gives each its own.
---@param puzzle mazefolio.BookPuzzle
---@return string?
function Style:color_of(puzzle)
    local palette = self.recipe.color and self.theme.palette or {}
    return palette[1] and palette[((puzzle.first_number or puzzle.number) - 1) % #palette + 1]
end

---How to draw a maze: the theme's way, then the book's, then its own.
---@param size number Of the nearest heading, which the markers' words stay under.
---@param own? table
---@param answer? boolean It is the small copy among the answers.
---@return table
function Style:drawing(size, own, answer)
    local drawing = options.merge({
        wall_color = self.colors.ink,
        solution_color = self.colors.solution,
        markers = { "arrows", "words" },
        marker_size = 0.95 * size,
        floor_text = self.say("floor", { n = "{n}" }),
        label_font = self.fonts.body,
    }, self:theme_drawing(size), options.pick(self.recipe, specs.drawing), own)
    drawing.style = type(drawing.style) == "table" and drawing.style[1] or drawing.style
    if set(drawing.markers).words then
        drawing.start_text = drawing.start_text or self.say "start"
        drawing.goal_text = drawing.goal_text or self.say "finish"
    end
    -- In a book, a route that is given is the answer, and stays off the puzzle's own page.
    local route = type(drawing.solution) == "table" and drawing.solution
    drawing.solution = not route and drawing.solution
    if answer then
        -- What was chosen for the full size would crowd a small copy.
        drawing.markers = { drawing.markers[1] == "none" and "none" or "arrows" }
        drawing.marker_size = 0.9 * size
        drawing.wall_weight, drawing.wall_thickness, drawing.kerf = nil, nil, nil
        drawing.start_art, drawing.goal_art, drawing.art_size = nil, nil, nil
        drawing.start_text, drawing.goal_text, drawing.instruction = nil, nil, ""
        drawing = options.merge(drawing, self.theme.answer, { solution = route or true })
    end
    -- Elsewhere, naming a solver asks for the answer; in a book it chooses how answers are found.
    drawing.solution = drawing.solution or false
    local strongest = self.colors.ink
    if is_dark(paper.color(drawing)) and is_dark(drawing.solution_color) then
        strongest, drawing.solution_color = "#ffffff", "#ffffff"
    end
    if drawing.solution and drawing.wall_color == strongest then
        drawing.marker_color = drawing.marker_color or strongest
        -- Blocks cover half the paper, and must be paler than lines for the answer to stand out.
        local grey, blocks = self.colors.solved_walls, drawing.style == "blocks"
        drawing.wall_color = blocks and paper.mix(grey, paper.color(drawing), 0.55) or grey
    end
    return drawing
end

---Whether the theme has pictures for the ends of a maze, and this slot has room for them.
---@param slot mazefolio.Slot
---@return boolean
function Style:has_pictures(slot)
    local roomy = slot.maze[4] >= 14 * slot.size and slot.size >= 10
    return roomy and not (slot.answer or slot.example) and (self.theme.pictures or {})[1] ~= nil
end

---Whether a puzzle has an end in a cell that is too small for a word or a picture.
---@param slot mazefolio.Slot
---@param puzzle mazefolio.BookPuzzle
---@return boolean
function Style:has_cramped_end(slot, puzzle)
    local _, _, start_side, goal_side = puzzle.maze.native:ends()
    if start_side and goal_side then
        return false
    end
    local drawing = self:drawing(slot.size, puzzle.drawing)
    drawing.rotate = slot.turned and QUARTER_TURN or drawing.rotate
    return geometry.rough_corridor(puzzle.maze, slot.maze, drawing) < ROOMY_CORRIDOR
end

---The pair of the theme's pictures whose turn a puzzle is, if the theme has any.
---@param puzzle mazefolio.BookPuzzle
---@return string? start
---@return string? goal
function Style:theme_pictures(puzzle)
    local pictures = self.theme.pictures or {}
    if pictures[1] then
        local first = 2 * ((puzzle.first_number or puzzle.number) - 1) % #pictures + 1
        return themes.picture_file(pictures[first]), themes.picture_file(pictures[first + 1])
    end
end

---The pictures at a puzzle's ends: its own, the book's, or else the theme's.
---@param puzzle mazefolio.BookPuzzle
---@return string? start
---@return string? goal
function Style:pictures_of(puzzle)
    local own = options.merge(self.theme.maze, self.recipe, puzzle.drawing)
    if own.start_art or own.goal_art then
        return own.start_art, own.goal_art
    end
    return self:theme_pictures(puzzle)
end

---How to draw a puzzle or its answer in a slot.
---@param slot mazefolio.Slot
---@param puzzle mazefolio.BookPuzzle
---@return table
function Style:drawing_in(slot, puzzle)
    local drawing = self:drawing(slot.size, puzzle.drawing, slot.answer)
    drawing.rotate = slot.turned and QUARTER_TURN or drawing.rotate
    drawing[pens.USUAL_WEIGHTS] = slot.answer and weights.of_answer(self, slot.among)
        or not slot.example and weights.of_puzzle(self, drawing.wall_weight)
        or nil
    drawing[pens.LEAST_CELL] = self.recipe.min_corridor and self.recipe.min_corridor / CLEAR_SHARE
    local rule = puzzle.maze.rule
    if rule then
        -- These are for plain mazes: a rule gives its own answer, and tiles cannot show it.
        drawing.solver, drawing.tileset = nil, nil
        drawing.instruction = drawing.instruction or rule_words.of(self, rule, puzzle.scene)
    end
    if puzzle.prompt and not slot.answer then
        local words_too = (drawing.instruction or "") ~= "" and " " .. drawing.instruction or ""
        drawing.instruction = puzzle.prompt .. words_too
    end
    -- On a board, a picture would take the place of the star that its instruction speaks of.
    local illustrated = drawing.start_art
        or drawing.goal_art
        or drawing.tileset
        or rule and rule.board and not drawing.art_size
    local roomy = self:has_pictures(slot) and not illustrated
    if roomy and (drawing.art_size or not self:has_cramped_end(slot, puzzle)) then
        drawing.start_art, drawing.goal_art = self:theme_pictures(puzzle)
    end
    local art_size = (drawing.start_art or drawing.goal_art)
        and self:art_size(slot, drawing.art_size)
    drawing.art_size = art_size and art_size * (self.art_shares[puzzle] or 1)
    local usual = drawing.wall_color == self.colors.ink and not (slot.answer or slot.example)
    usual = usual and not puzzle.maze.recipe.drawing -- which has colours of its own
    drawing.wall_color = usual and self:color_of(puzzle) or drawing.wall_color
    drawing.marker_color = drawing.marker_color
        or usual and self:color_of(puzzle) and self.colors.ink
        or nil
    return drawing
end

return Style
