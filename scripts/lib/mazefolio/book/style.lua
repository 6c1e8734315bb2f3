-- A book's theme, printer and words brought together, at the size of its page.
local errors = require "mazefolio.util.errors"
local geometry = require "mazefolio.book.geometry"
local options = require "mazefolio.util.options"
local printers = require "mazefolio.book.printers"
local read = require "mazefolio.util.read"
local settings = require "mazefolio.book.settings"
local themes = require "mazefolio.book.theme"
local words = require "mazefolio.book.words"

---@class mazefolio.Look
---@field recipe table
---@field theme table
---@field printer mazefolio.Printer
---@field stock string
---@field width number
---@field height number
---@field scale number Of this page against a letter page.
---@field sizes table<string, number>
---@field colors table<string, string>
---@field fonts table<string, string>
---@field rtl boolean
---@field omitted table<string, boolean>
---@field title string
---@field say mazefolio.Say
---@field numeral fun(number: integer): string
local Look = {}
Look.__index = Look

-- A press with black ink makes greys from dots, which blur small type, so it gets few of them.
-- An answer is black among grey walls: among fine black ones no line would stand out.
local black_ink = {
    ink = "#000000",
    accent = "#000000",
    muted = "#333333",
    tint = "#c4c4c4",
    solution = "#000000",
    solved_walls = "#7a7a7a",
}

-- A cell this wide holds a word, or a picture whose lines are thick enough for a press.
local ROOMY_CORRIDOR = 30

---@param recipe table
---@param printer mazefolio.Printer
local function check_printer(recipe, printer)
    local ok, why = printer:takes_trim(recipe.trim)
    if not ok then
        errors.usage("%s: %s", errors.name "trim", why)
    elseif recipe.bleed and printer.rules.bleed == 0 then
        errors.usage("%s needs a printer that trims pages, such as kdp", errors.name "bleed")
    elseif recipe.single_sided and (printer.press or recipe.blank_backs) then
        errors.usage(
            "%s is for loose sheets; in a bound book use %s alone",
            errors.name "single_sided",
            errors.name "blank_backs"
        )
    end
end

---@param recipe table The book's checked options.
---@param count integer The number of puzzles.
---@return mazefolio.Look
function Look.new(recipe, count)
    local theme, printer = themes.copy(recipe.theme), printers.find(recipe.printer)
    check_printer(recipe, printer)
    local look = setmetatable({
        recipe = recipe,
        theme = theme,
        printer = printer,
        stock = printer:stock(recipe.stock, recipe.color),
        width = recipe.trim[1],
        height = recipe.trim[2],
        scale = math.min(recipe.trim[1] / 612, recipe.trim[2] / 720),
        sizes = {},
        colors = (recipe.color or printer.rules.color) and theme.colors or black_ink,
        fonts = {
            heading = recipe.heading_font or recipe.font or theme.fonts.heading,
            body = recipe.font or theme.fonts.body,
        },
        rtl = recipe.direction == "rtl",
        omitted = {},
    }, Look)
    -- Display type keeps its share of the page; reading type shrinks less, as eyes do not.
    for role, size in pairs(theme.sizes) do
        local display = role == "title" or role == "chapter"
        local factor = (display or look.scale > 1) and look.scale or look.scale ^ 0.4
        look.sizes[role] =
            math.max(math.floor(size * factor * 2 + 0.5) / 2, printer.limits.type or 0)
    end
    for _, part in ipairs(recipe.omit or {}) do
        look.omitted[part] = true
    end
    local common = { author = recipe.author, year = recipe.year, count = count }
    look.say, look.numeral = words.speaker(recipe.words or {}, common)
    look.title = recipe.title or look.say "untitled"
    common.title = look.title
    return look
end

---The style of text in a role: "title", "chapter", "heading", "body" or "small".
---@param role string
---@param changes? table Text options; `align` "start" and "end" follow the book's direction.
---@return mazefolio.TextOptions
function Look:type(role, changes)
    local heading = role ~= "body" and role ~= "small"
    local style = options.merge({
        font = heading and self.fonts.heading or self.fonts.body,
        size = self.sizes[role],
        weight = heading and self.theme.heading_weight or 400,
        color = self.colors[heading and "accent" or role == "small" and "muted" or "ink"],
        line_height = heading and 1.1 or 1.35,
        align = "start",
        valign = "middle",
    }, changes or {})
    if style.align == "start" or style.align == "end" then
        style.align = (style.align == "start") ~= self.rtl and "left" or "right"
    end
    return style
end

---The same for text that keeps to one line, and is cut short if it cannot shrink enough.
---@param role string
---@param changes? table
---@return mazefolio.TextOptions
function Look:line(role, changes)
    return self:type(role, options.merge({ max_lines = 1, overflow = "ellipsis" }, changes))
end

---The size under which text of a role is better cut short than shrunk.
---@param role string
---@return number
function Look:least_size(role)
    return math.max(0.8 * self.sizes[role], self.printer.limits.type or 0)
end

---A part of a box, counted from the side on which reading starts.
---@param box mazefolio.Box
---@param offset number
---@param width number
---@return mazefolio.Box
function Look:part(box, offset, width)
    local left = self.rtl and box[1] + box[3] - offset - width or box[1] + offset
    return { left, box[2], math.max(width, 0), box[4] }
end

---@param color string
---@return boolean
local function is_dark(color)
    local red, green, blue = read.rgb(color)
    return 0.3 * red + 0.59 * green + 0.11 * blue < 0.25
end

---How to draw a maze: the theme's way, then the book's, then its own.
---@param as "maze"|"answer"
---@param size number Of the nearest heading, which the markers' words stay under.
---@param own? table
---@return table
function Look:drawing(as, size, own)
    local answer = as == "answer"
    local style = options.merge({
        wall_color = self.colors.ink,
        solution_color = self.colors.solution,
        markers = { "arrows", "words" },
        marker_size = 0.95 * size,
        floor_text = self.say("floor", { n = "{n}" }),
        label_font = self.fonts.body,
    }, self.theme.maze, options.pick(self.recipe, settings.drawing), own)
    for _, kind in ipairs(style.markers) do
        if kind == "words" then
            style.start_text = style.start_text or self.say "start"
            style.goal_text = style.goal_text or self.say "finish"
        end
    end
    if answer then
        -- What was chosen for the full size would crowd a small copy.
        local unmarked = style.markers[1] == "none"
        style.markers = { unmarked and "none" or "arrows" }
        style.wall_weight, style.wall_thickness, style.kerf = nil, nil, nil
        style.marker_size = 0.9 * size
        style.start_art, style.goal_art, style.start_text, style.goal_text = nil, nil, nil, nil
        style = options.merge(style, self.theme.answer, { solution = true })
    end
    -- Elsewhere, naming a solver asks for the answer; in a book it chooses how answers are found.
    style.solution = style.solution or false
    local strongest = self.colors.ink
    if is_dark(style.background or "#ffffff") and is_dark(style.solution_color) then
        strongest, style.solution_color = "#ffffff", "#ffffff"
    end
    if style.solution and style.wall_color == strongest then
        style.wall_color, style.marker_color =
            self.colors.solved_walls, style.marker_color or style.wall_color
    end
    return style
end

---Whether the theme has pictures for the ends of a maze, and this slot has room for them.
---@param slot mazefolio.Slot
---@return boolean
function Look:has_pictures(slot)
    return (self.theme.pictures or {})[1] ~= nil
        and slot.maze[4] >= 14 * slot.size
        and slot.size >= 10
end

---Whether a puzzle has an end in a cell that is too small for a word or a picture.
---@param slot mazefolio.Slot
---@param puzzle mazefolio.BookPuzzle
---@return boolean
function Look.has_cramped_end(slot, puzzle)
    local _, _, start_side, goal_side = puzzle.maze.native:ends()
    return not (start_side and goal_side)
        and geometry.rough_corridor(puzzle.maze, slot.maze) < ROOMY_CORRIDOR
end

---How to draw a puzzle or its answer in a slot.
---@param slot mazefolio.Slot
---@param puzzle mazefolio.BookPuzzle
---@param as "maze"|"answer"
---@return table
function Look:drawing_in(slot, puzzle, as)
    local style, pictures = self:drawing(as, slot.size, puzzle.drawing), self.theme.pictures or {}
    if
        as == "answer"
        or not self:has_pictures(slot)
        or style.start_art
        or style.goal_art
        or style.tileset
        or Look.has_cramped_end(slot, puzzle)
    then
        return style
    end
    local first = 2 * (puzzle.number - 1) % #pictures + 1
    style.start_art = themes.picture_file(pictures[first])
    style.goal_art = themes.picture_file(pictures[first + 1])
    return style
end

return Look
