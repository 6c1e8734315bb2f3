-- The one-piece cover: back, spine and front.
local Typesetter = require "mazefolio.book.typesetter"
local drawings = require "mazefolio.draw.maze"
local emblem = require "mazefolio.book.emblem"
local errors = require "mazefolio.util.errors"
local geometry = require "mazefolio.book.geometry"
local matter = require "mazefolio.book.matter"
local options = require "mazefolio.util.options"
local printing = require "mazefolio.book.printing"
local read = require "mazefolio.util.read"
local set = require "mazefolio.util.set"
local text = require "mazefolio.draw.text"
local tilings = require "mazefolio.make.tilings"
local words = require "mazefolio.book.words"

local band, inset = geometry.band, geometry.inset

local cover = {}

-- With fewer cells than this, a star or a ring loses its outline.
local SHAPED_CELLS = 200

-- In points: the least cell on a card for a puzzle with a rule, with signs and without.
local SIGN_CELL, EMPTY_CELL = 9, 5

---@class mazefolio.Panel
---@field box mazefolio.Box The panel, from fold to trim.
---@field safe? mazefolio.Box Where text may go; nil on a spine too thin for any.
---@field barcode? mazefolio.Box On the back; it is painted white after your drawing.

---@class mazefolio.CoverOptions
---@field front? fun(page: mazefolio.Page, panel: mazefolio.Panel) Draws over the front.
---@field back? fun(page: mazefolio.Page, panel: mazefolio.Panel) Draws over the back.
---@field spine? fun(page: mazefolio.Page, panel: mazefolio.Panel) Draws over the spine.
---@field plain? string|("front"|"back"|"spine")[] Panels that get only the background.
---@field dpi? number Of a PNG.

local SPECS = {
    { key = "front", read = read.callable },
    { key = "back", read = read.callable },
    { key = "spine", read = read.callable },
    { key = "plain", read = read.list(read.choice { "front", "back", "spine" }) },
    { key = "dpi", read = read.number(1, 9600) },
}

---A typesetter in the cover's own colours.
---@class mazefolio.CoverSetter: mazefolio.Typesetter
---@field cards boolean The layout is that of cards, in which things have outlines and lie askew.
---@field highlight string Of the lines around the title. Among cards the title takes the accent.

---@alias mazefolio.Card { angle?: number, solved: boolean, walls?: string }

---@param setter mazefolio.CoverSetter
---@param maze mazefolio.Maze
---@param box mazefolio.Box
---@param card mazefolio.Card
local function draw_maze(setter, maze, box, card)
    local drawing = {
        wall_color = card.walls or setter.colors.walls,
        background = setter.colors.card,
        solution_color = setter.colors.solution,
        solution = card.solved,
        markers = "none",
        instruction = maze.rule and "",
    }
    -- A sample goes without its items if their words would be too small for the printer.
    local limits = setter.page.limits or {}
    local smallest = maze.item_list[1] and select(3, drawings.measure(maze, box, drawing, limits))
    if smallest and smallest.size < (limits.type or 0) then
        maze = maze:copy()
        maze.item_list = {}
    end
    setter.page:maze(maze, box, drawing)
end

---A maze on a card that is turned a little, as if dropped on a table.
---@param setter mazefolio.CoverSetter
---@param maze mazefolio.Maze
---@param box mazefolio.Box
---@param card mazefolio.Card
local function draw_card(setter, maze, box, card)
    local colors, side = setter.colors, math.min(box[3], box[4])
    local edge = {
        stroke = setter.cards and colors.ink,
        weight = 3 * setter.scale,
        radius = (setter.cards and 0.08 or 0.02) * side,
    }
    setter.page:group({ rotate = card.angle, around = geometry.center(box) }, function(page)
        if setter.cards then
            local shadow = { box[1] + 0.02 * side, box[2] + 0.025 * side, box[3], box[4] }
            page:rectangle(shadow, options.merge(edge, { fill = colors.ink }))
        end
        page:rectangle(box, options.merge(edge, { fill = colors.card }))
        local border = colors.card == colors.background and 0 or 0.07 * side
        draw_maze(setter, maze, inset(box, border), card)
    end)
end

---@param box mazefolio.Box
---@param side number
---@param across number
---@param down number
---@return mazefolio.Box
local function centered(box, side, across, down)
    return { box[1] + across * box[3] - side / 2, box[2] + down * box[4] - side / 2, side, side }
end

-- The picture on the front, by the name of the theme's layout.
local art = {}

---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
function art.medallion(setter, box)
    local colors, kind, side = setter.colors, setter.theme.emblem, math.min(box[3], box[4])
    local ring = { fill = colors.background, stroke = colors.accent, weight = 0.009 * side }
    setter.page:circle(geometry.center(box), side / 2, ring)
    setter.page:circle(geometry.center(box), 0.476 * side, { fill = colors.card })
    local border = (tilings.find(kind.grid).radial and 0.05 or 0.18) * side
    local inside = inset(centered(box, side, 0.5, 0.5), border)
    local maze = emblem.maze(setter, "cover", inside, { cells = 1.5 * kind.cells })
    draw_maze(setter, maze, inside, { solved = true })
end

---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
function art.cards(setter, box)
    local colors, side = setter.colors, math.min(box[3], 1.05 * box[4])
    local top =
        { box[1] + (box[3] - side) / 2, box[2] + (box[4] - side / 1.05) / 2, side, side / 1.05 }
    for index, card in ipairs {
        { grid = "square", side = 0.45, x = 0.245, y = 0.28, angle = -9, walls = colors.accent },
        { grid = "hex", side = 0.45, x = 0.755, y = 0.29, angle = 8, walls = colors.ink },
        { side = 0.58, x = 0.5, y = 0.675, angle = -3 },
    } do
        card.solved = index == 3
        card.cells = setter.theme.emblem.cells * (card.solved and 1 or 0.6)
        local place = centered(top, card.side * side, card.x, card.y)
        draw_card(setter, emblem.maze(setter, "cover " .. index, place, card), place, card)
    end
    for index, spot in ipairs {
        { x = 0.09, y = 0.7, size = 0.1, color = colors.accent },
        { x = 0.14, y = 0.87, size = 0.06, color = colors.walls },
        { x = 0.91, y = 0.72, size = 0.07, color = colors.accent },
        { x = 0.88, y = 0.89, size = 0.1, color = colors.walls },
    } do
        local center = { top[1] + spot.x * top[3], top[2] + spot.y * top[4] }
        setter.page:group({ rotate = 25 * index, around = center }, function()
            setter:mark(center, spot.size * side, spot.color)
        end)
    end
end

---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
function art.poster(setter, box)
    local maze = emblem.maze(setter, "cover", box, { cells = 1.5 * setter.theme.emblem.cells })
    draw_card(setter, maze, box, { solved = true })
end

---Among cards the title is cut out like a sticker.
---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
local function draw_title(setter, box)
    local page, colors = setter.page, setter.colors
    local title = setter:type("title", { size = 1.9 * setter.sizes.title, line_height = 1.02 })
    if setter.cards then
        title.color, title.letter_spacing = colors.accent, setter.rtl and 0 or 0.02
        local size = select(2, page:measure(setter.title, box, title)).size
        local outline = text.outline(setter.title, box, title)
        local layers = { { colors.ink, 0.3 }, { colors.card, 0.22 }, { colors.accent, 0.05 } }
        for _, layer in ipairs(layers) do
            local color, weight = layer[1], layer[2] * size
            page:path(outline, { stroke = color, fill = color, weight = weight, join = "round" })
        end
    end
    page:text(setter.title, box, title)
end

---Whether a puzzle with a rule can be made out on a card, with all its signs and labels.
---@param setter mazefolio.CoverSetter
---@param maze mazefolio.Maze
---@param card mazefolio.Box
---@return boolean
local function suits_card(setter, maze, card)
    local limits, box = setter.page.limits or {}, inset(card, 0.07 * card[3])
    local drawing = { markers = "none", instruction = "" }
    local used, facts, smallest = drawings.measure(maze, box, drawing, limits)
    return facts.cell_size >= (maze.item_list[1] and SIGN_CELL or EMPTY_CELL)
        and used[3] <= 1.25 * used[4]
        and not (smallest and smallest.size < math.max(limits.type or 0, 5))
end

---The puzzle to show for one of a book's: the next from it with a rule that is not yet shown.
---@param puzzles mazefolio.BookPuzzle[]
---@param number integer
---@param shown table<string|mazefolio.Maze, boolean> Gains its maze and the name of its rule.
---@return mazefolio.Maze
local function varied(puzzles, number, shown)
    local function kind(maze)
        return maze.rule and maze.rule.name or ""
    end
    local chosen = puzzles[number].maze
    for offset = 0, #puzzles - 1 do
        local maze = puzzles[(number + offset - 1) % #puzzles + 1].maze
        if not shown[kind(maze)] or shown[chosen] and not shown[maze] then
            chosen = maze
        end
        if not shown[kind(chosen)] then
            break
        end
    end
    shown[kind(chosen)], shown[chosen] = true, true
    return chosen
end

---A puzzle with a rule, or else the example of that rule, if either suits a card.
---@param setter mazefolio.CoverSetter
---@param maze mazefolio.Maze
---@param card mazefolio.Box
---@param shown table<string|mazefolio.Maze, boolean> Gains an example, which is shown only once.
---@return mazefolio.Maze?
local function ruled_sample(setter, maze, card, shown)
    if suits_card(setter, maze, card) then
        return maze
    end
    for _, lesson in ipairs(setter.plan.lessons) do
        local example = lesson.rule.name == maze.rule.name and lesson.maze
        if example and not shown[example] and suits_card(setter, example, card) then
            shown[example] = true
            return example
        end
    end
end

---The first, the middle and the last puzzle show a buyer what is inside.
---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
local function draw_samples(setter, box)
    local puzzles, tilt = setter.plan.puzzles, setter.cards and 4 or 0
    local count, side = math.min(3, #puzzles), math.min(0.3 * box[3], box[4] / 1.35)
    local shown = {}
    for index = 1, count do
        local number = 1 + (#puzzles - 1) * (index - 1) // math.max(count - 1, 1)
        local maze = varied(puzzles, number, shown)
        local offset = (box[3] - side) / 2 + (index - (count + 1) / 2) * 0.35 * box[3]
        local place = setter:part(box, offset, side)
        place[2], place[4] = box[2] + (box[4] - 1.25 * side) / 2, 1.25 * side
        -- A fine maze would print as a grey blot here, a wide one as a strip and floors as specks,
        -- so one of its kind that suits the card stands in.
        local info, most = maze.native:grid():info(), side * side / 28
        local left, top, right, bottom = table.unpack(info.bounds)
        local stacked = info.floors[1] * info.floors[2] > 1
        local ruled = maze.rule and ruled_sample(setter, maze, place, shown)
        if ruled then
            maze = ruled
        elseif
            maze.rule
            or info.cells > most
            or stacked
            or right - left > 1.25 * (bottom - top)
        then
            local cells = math.max(20, math.min(info.cells, most * (0.4 + 0.2 * index)))
            local shaped = cells >= SHAPED_CELLS and type(maze.recipe.shape) == "string"
            local shape = shaped and maze.recipe.shape or nil
            local kind = { grid = emblem.grid_of(maze), cells = cells, shape = shape }
            maze = emblem.maze(setter, "sample " .. index, place, kind)
        end
        draw_card(setter, maze, place, { angle = (index - 2) * tilt, solved = false })
    end
end

-- Each fills the box of its panel in which text is safe.
local panels = {}

---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
function panels.front(setter, box)
    local recipe, weight = setter.recipe, setter.strong
    draw_title(setter, band(box, 0, 0.235))
    local subtitle =
        { size = 24 * setter.scale, color = setter.highlight, weight = weight, valign = "top" }
    setter:text(matter.subtitle(setter.plan), band(box, 0.255, 0.31), "heading", subtitle)
    local place = band(box, 0.315, recipe.author and 0.92 or 0.99)
    if recipe.cover_art then
        setter.page:art(recipe.cover_art, place, { crop = true })
    else
        art[setter.theme.cover.layout](setter, place)
    end
    local name = { size = 26 * setter.scale, weight = weight, valign = "bottom" }
    setter:text(recipe.author or "", band(box, 0.935, 1), "heading", name)
end

---@param setter mazefolio.CoverSetter
---@param safe mazefolio.Box
---@param barcode? mazefolio.Box
function panels.back(setter, safe, barcode)
    local recipe, size = setter.recipe, setter.sizes.body
    local box = barcode and { safe[1], safe[2], safe[3], barcode[2] - safe[2] - 12 } or safe
    setter:text(setter.say "blurb_heading", band(box, 0.02, 0.16), "chapter", { valign = "bottom" })
    setter:ornament(band(box, 0.17, 0.24))
    local column = band(setter:part(box, setter:indent(0.06 * box[3]), 0.88 * box[3]), 0.255, 0.62)
    local blurb = { size = 1.4 * size * math.min(setter.scale, 1) ^ 0.4, valign = "top" }
    local used = setter:text(recipe.blurb or setter.say "blurb", column, "body", blurb)
    local below = (used[2] + used[4] - box[2]) / box[4]
    draw_samples(setter, band(box, below + 0.02, 0.93))
    local footer = { size = 1.3 * size, color = setter.highlight, weight = 700 }
    setter:text(matter.subtitle(setter.plan), band(box, 0.93, 1), "body", footer)
    if recipe.publisher then
        local foot = setter:part(band(safe, 0.94, 1), 0, 0.4 * box[3])
        setter:text(recipe.publisher, foot, "body", { align = "start", valign = "bottom" })
    end
end

---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
function panels.spine(setter, box)
    local size, author = math.min(box[3] / 1.15, 24), setter.recipe.author
    if size < math.max(setter.printer.limits.type or 0, 6) then
        return
    end
    local function put(line, part, share, weight)
        local upright = { size = share * size, weight = weight, rotate = 90, align = "center" }
        setter:line(words.unbroken(line), part, "heading", upright)
    end
    local weight = math.max(setter.theme.heading_weight, 400)
    put(setter.title, band(box, 0.03, author and 0.62 or 0.97), 1, weight)
    if author then
        put(author, band(box, 0.65, 0.97), 0.85, 400)
    end
end

---@param setter mazefolio.CoverSetter
local function draw_ground(setter)
    local page, colors = setter.page, setter.colors
    page:rectangle(page.sheet, { fill = colors.background })
    if colors.pattern ~= colors.background then
        -- The maze is larger than the sheet, so that its border does not show.
        local step = (setter.cards and 44 or 26) * setter.scale
        local box = inset(page.sheet, -2 * step)
        local cells = box[3] * box[4] / (step * step)
        local maze = emblem.maze(setter, "ground", box, { grid = "square", cells = cells })
        local drawing = { wall_color = colors.pattern, wall_weight = 0.17 * step, markers = "none" }
        page:group({ clip = page.sheet }, function()
            page:maze(maze, box, drawing)
        end)
    end
end

---@param plan mazefolio.Plan
---@param path string
---@param given? mazefolio.CoverOptions
function cover.save(plan, path, given)
    local style, recipe, how = plan.style, plan.style.recipe, options.read(given, SPECS)
    local bound = { stock = style.stock, spine = recipe.spine, binding = style.binding }
    local wrap = style.printer:cover(recipe.trim, #plan.pages, bound)
    if wrap.width + 2 * wrap.bleed > 14400 then
        local problem = "the cover would be wider than the limit of 200 in; lower {spine}"
        errors.usage(errors.named(problem))
    end
    local margin, plain = math.max(wrap.margin + 4, 44 * style.scale), set(how.plain)
    local function draw(page)
        local setter, colors = Typesetter.new(plan, page), style.theme.cover
        ---@cast setter mazefolio.CoverSetter
        setter.colors, setter.ink, setter.cards = colors, colors.ink, colors.layout == "cards"
        setter.highlight = setter.cards and colors.ink or colors.accent
        draw_ground(setter)
        for _, name in ipairs { "back", "spine", "front" } do
            local panel = { box = wrap[name], barcode = name == "back" and wrap.barcode or nil }
            panel.safe = name ~= "spine" and inset(panel.box, margin) or wrap.spine_text
            page.box = panel.safe or panel.box
            if panel.safe and not plain[name] then
                panels[name](setter, panel.safe, panel.barcode)
            end
            if how[name] then
                how[name](page, panel)
            end
        end
        if wrap.barcode then
            page:rectangle(wrap.barcode, { fill = "#ffffff" })
        end
    end
    printing.save(path, {
        pages = { { width = wrap.width, height = wrap.height, bleed = wrap.bleed, draw = draw } },
        title = words.unbroken(style.title),
        author = recipe.author,
        printer = style.printer,
        cover = wrap,
        dpi = how.dpi or recipe.dpi,
    })
end

return cover
