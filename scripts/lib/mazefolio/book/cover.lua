-- The one-piece cover: back, spine and front.
local canvas = require "mazefolio.draw.canvas"
local errors = require "mazefolio.util.errors"
local geometry = require "mazefolio.book.geometry"
local marks = require "mazefolio.book.marks"
local matter = require "mazefolio.book.matter"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local words = require "mazefolio.book.words"

local band, inset = geometry.band, geometry.inset

local cover = {}

-- With fewer cells than this, a star or a ring loses its outline.
local SHAPED_CELLS = 200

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

local specs = {
    { key = "front", read = read.callable },
    { key = "back", read = read.callable },
    { key = "spine", read = read.callable },
    { key = "plain", read = read.list(read.choice { "front", "back", "spine" }), default = {} },
    { key = "dpi", read = read.number(1, 9600) },
}

---@param look mazefolio.Look
---@param role string
---@param changes mazefolio.TextOptions
---@return mazefolio.TextOptions
local function lettering(look, role, changes)
    local own = { color = look.theme.cover.ink, align = look.theme.align }
    return look:type(role, options.merge(own, changes))
end

---@param look mazefolio.Look
---@param page mazefolio.Page
---@param maze mazefolio.Maze
---@param box mazefolio.Box
---@param solved boolean
---@param walls? string
local function draw_maze(look, page, maze, box, solved, walls)
    local colors = look.theme.cover
    page:maze(maze, box, {
        wall_color = walls or colors.walls,
        background = colors.card,
        solution_color = colors.solution,
        solution = solved,
        markers = "none",
    })
end

---A maze on a card that is turned a little, as if dropped on a table.
---@param look mazefolio.Look
---@param page mazefolio.Page
---@param maze mazefolio.Maze
---@param box mazefolio.Box
---@param angle number
---@param solved boolean
---@param walls? string
local function draw_card(look, page, maze, box, angle, solved, walls)
    local colors, side = look.theme.cover, math.min(box[3], box[4])
    page:group({ rotate = angle, around = { box[1] + box[3] / 2, box[2] + box[4] / 2 } }, function()
        local outlined = colors.layout == "cards"
        if outlined then
            local shadow = { box[1] + 0.02 * side, box[2] + 0.025 * side, box[3], box[4] }
            page:rectangle(shadow, {
                fill = colors.ink,
                weight = 3 * look.scale,
                stroke = colors.ink,
                radius = 0.08 * side,
            })
        end
        page:rectangle(box, {
            fill = colors.card,
            stroke = outlined and colors.ink,
            weight = 3 * look.scale,
            radius = (outlined and 0.08 or 0.02) * side,
        })
        draw_maze(
            look,
            page,
            maze,
            inset(box, colors.card == colors.background and 0 or 0.07 * side),
            solved,
            walls
        )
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

local art = {}

---@param look mazefolio.Look
---@param page mazefolio.Page
---@param box mazefolio.Box
function art.medallion(look, page, box)
    local colors, emblem, side = look.theme.cover, look.theme.emblem, math.min(box[3], box[4])
    local disc, center = centered(box, side, 0.5, 0.5), { box[1] + box[3] / 2, box[2] + box[4] / 2 }
    page:circle(
        center,
        side / 2,
        { fill = colors.background, stroke = colors.accent, weight = 0.009 * side }
    )
    page:circle(center, 0.476 * side, { fill = colors.card })
    local inside = inset(disc, (emblem.grid == "polar" and 0.05 or 0.18) * side)
    draw_maze(
        look,
        page,
        marks.maze(look, "cover", emblem.grid, 1.5 * emblem.cells, inside),
        inside,
        true
    )
end

---@param look mazefolio.Look
---@param page mazefolio.Page
---@param box mazefolio.Box
function art.cards(look, page, box)
    local emblem, side = look.theme.emblem, math.min(box[3], 1.05 * box[4])
    local colors = look.theme.cover
    local walls = { colors.accent, colors.ink, colors.walls }
    local table_top =
        { box[1] + (box[3] - side) / 2, box[2] + (box[4] - side / 1.05) / 2, side, side / 1.05 }
    for index, card in ipairs {
        { grid = "square", side = 0.45, x = 0.245, y = 0.28, angle = -9 },
        { grid = "hex", side = 0.45, x = 0.755, y = 0.29, angle = 8 },
        { grid = emblem.grid, side = 0.58, x = 0.5, y = 0.675, angle = -3 },
    } do
        local place = centered(table_top, card.side * side, card.x, card.y)
        local maze = marks.maze(
            look,
            "cover " .. index,
            card.grid,
            emblem.cells * (index == 3 and 1 or 0.6),
            place
        )
        draw_card(look, page, maze, place, card.angle, index == 3, walls[index])
    end
    for index, spot in ipairs {
        { 0.09, 0.7, 0.1 },
        { 0.14, 0.87, 0.06 },
        { 0.91, 0.72, 0.07 },
        { 0.88, 0.89, 0.1 },
    } do
        local center =
            { table_top[1] + spot[1] * table_top[3], table_top[2] + spot[2] * table_top[4] }
        page:group({ rotate = 25 * index, around = center }, function()
            marks.mark(
                look,
                page,
                center,
                spot[3] * side,
                index % 2 == 1 and colors.accent or colors.walls
            )
        end)
    end
end

---@param look mazefolio.Look
---@param page mazefolio.Page
---@param box mazefolio.Box
function art.poster(look, page, box)
    local emblem = look.theme.emblem
    draw_card(
        look,
        page,
        marks.maze(look, "cover", emblem.grid, 1.5 * emblem.cells, box),
        box,
        0,
        true
    )
end

---With cards the accent goes to the title, and the lines around it take the ink.
---@param look mazefolio.Look
---@return string color
local function highlight(look)
    local colors = look.theme.cover
    return colors.layout == "cards" and colors.ink or colors.accent
end

---Among cards the title is cut out like a sticker.
---@param look mazefolio.Look
---@param page mazefolio.Page
---@param box mazefolio.Box
---@param style mazefolio.TextOptions
local function draw_title(look, page, box, style)
    local colors = look.theme.cover
    if colors.layout == "cards" then
        style.color, style.letter_spacing = colors.accent, look.rtl and 0 or 0.02
        local size = select(2, page:measure(look.title, box, style)).size
        local outline = require("mazefolio.draw.text").outline(look.title, box, style)
        local layers = { { colors.ink, 0.3 }, { colors.card, 0.22 }, { colors.accent, 0.05 } }
        for _, layer in ipairs(layers) do
            page:path(
                outline,
                { stroke = layer[1], fill = layer[1], weight = layer[2] * size, join = "round" }
            )
        end
    end
    page:text(look.title, box, style)
end

local panels = {}

---@param book mazefolio.Plan
---@param page mazefolio.Page
---@param panel mazefolio.Panel
function panels.front(book, page, panel)
    local look, box = book.look, panel.safe
    ---@cast box -nil
    local colors, author = look.theme.cover, look.recipe.author
    local title = { size = 1.9 * look.sizes.title, line_height = 1.02, valign = "middle" }
    draw_title(look, page, band(box, 0, 0.235), lettering(look, "title", title))
    local subtitle = { size = 24 * look.scale, color = highlight(look), valign = "top" }
    subtitle.weight = look.theme.heading_weight >= 700 and 700 or 400
    page:text(matter.subtitle(book), band(box, 0.255, 0.31), lettering(look, "heading", subtitle))
    local place = band(box, 0.315, author and 0.92 or 0.99)
    if look.recipe.cover_art then
        page:art(look.recipe.cover_art, place, { crop = true })
    else
        art[colors.layout](look, page, place)
    end
    local name = { size = 26 * look.scale, weight = subtitle.weight, valign = "bottom" }
    page:text(author or "", band(box, 0.935, 1), lettering(look, "heading", name))
end

---The first, the middle and the last puzzle show a buyer what is inside.
---@param book mazefolio.Plan
---@param page mazefolio.Page
---@param box mazefolio.Box
local function draw_samples(book, page, box)
    local look, count = book.look, math.min(3, #book.puzzles)
    local side = math.min(0.3 * box[3], box[4] / 1.35)
    local tilt = look.theme.cover.layout == "cards" and 4 or 0
    for index = 1, count do
        local puzzle = book.puzzles[1 + (#book.puzzles - 1) * (index - 1) // math.max(count - 1, 1)]
        local place =
            look:part(box, (box[3] - side) / 2 + (index - (count + 1) / 2) * 0.35 * box[3], side)
        place[2], place[4] = box[2] + (box[4] - 1.25 * side) / 2, 1.25 * side
        local maze, info = puzzle.maze, puzzle.maze.native:grid():info()
        -- A fine maze would print as a grey blot here, a wide one as a strip and floors as specks,
        -- so one of its kind that suits the card stands in.
        local most = side * side / 28
        local left, top, right, bottom = table.unpack(info.bounds)
        local stacked = info.floors[1] * info.floors[2] > 1
        if info.cells > most or stacked or right - left > 1.25 * (bottom - top) then
            local cells = math.max(20, math.min(info.cells, most * (0.4 + 0.2 * index)))
            local named = cells >= SHAPED_CELLS and type(maze.recipe.shape) == "string"
            local shape = named and maze.recipe.shape or nil
            maze = marks.maze(look, "sample " .. index, marks.grid_of(maze), cells, place, shape)
        end
        draw_card(look, page, maze, place, (index - 2) * tilt, false)
    end
end

---@param book mazefolio.Plan
---@param page mazefolio.Page
---@param panel mazefolio.Panel
function panels.back(book, page, panel)
    local look, box = book.look, panel.safe
    ---@cast box -nil
    local colors = look.theme.cover
    if panel.barcode then
        box = { box[1], box[2], box[3], panel.barcode[2] - box[2] - 12 }
    end
    local heading = { size = look.sizes.chapter, valign = "bottom" }
    page:text(look.say "blurb_heading", band(box, 0.02, 0.16), lettering(look, "chapter", heading))
    marks.ornament(look, page, band(box, 0.17, 0.24), colors.accent)
    local column =
        look:part(box, look.theme.align == "center" and 0.06 * box[3] or 0, 0.88 * box[3])
    local style = { size = 1.4 * look.sizes.body * math.min(look.scale, 1) ^ 0.4, valign = "top" }
    local blurb = look.recipe.blurb or look.say "blurb"
    local used = page:text(blurb, band(column, 0.255, 0.62), lettering(look, "body", style))
    local below = (used[2] + used[4] - box[2]) / box[4]
    draw_samples(book, page, band(box, below + 0.02, 0.93))
    local footer = { size = 1.3 * look.sizes.body, color = highlight(look), weight = 700 }
    page:text(matter.subtitle(book), band(box, 0.93, 1), lettering(look, "body", footer))
    if look.recipe.publisher then
        local foot = look:part(band(panel.safe, 0.94, 1), 0, 0.4 * box[3])
        page:text(
            look.recipe.publisher,
            foot,
            lettering(look, "body", { align = "start", valign = "bottom" })
        )
    end
end

---@param book mazefolio.Plan
---@param page mazefolio.Page
---@param panel mazefolio.Panel
function panels.spine(book, page, panel)
    local look, box = book.look, panel.safe
    local size = box and math.min(box[3] / 1.15, 24) or 0
    if size < math.max(look.printer.limits.type or 0, 6) then
        return
    end
    ---@cast box -nil
    local function set(text, part, changes)
        local style =
            { size = size, rotate = 90, max_lines = 1, overflow = "ellipsis", align = "center" }
        page:text(
            words.unbroken(text),
            part,
            lettering(look, "heading", options.merge(style, changes))
        )
    end
    local author = look.recipe.author
    set(
        look.title,
        band(box, 0.03, author and 0.62 or 0.97),
        { weight = math.max(look.theme.heading_weight, 400) }
    )
    if author then
        set(author, band(box, 0.65, 0.97), { weight = 400, size = 0.85 * size })
    end
end

---@param look mazefolio.Look
---@param page mazefolio.Page
local function draw_ground(look, page)
    local colors = look.theme.cover
    page:rectangle(page.sheet, { fill = colors.background })
    if colors.pattern ~= colors.background then
        -- The maze is larger than the sheet, so that its border does not show.
        local step = (colors.layout == "cards" and 44 or 26) * look.scale
        local box = inset(page.sheet, -2 * step)
        local maze = marks.maze(look, "ground", "square", box[3] * box[4] / (step * step), box)
        local style = { wall_color = colors.pattern, wall_weight = 0.17 * step, markers = "none" }
        page:group({ clip = page.sheet }, function()
            page:maze(maze, box, style)
        end)
    end
end

---@param book mazefolio.Plan
---@param path string
---@param given? mazefolio.CoverOptions
function cover.save(book, path, given)
    local look, how = book.look, options.read(given, specs)
    local wrap = look.printer:cover(look.recipe.trim, #book.pages, {
        stock = look.stock,
        spine = look.recipe.spine,
        binding = look.rtl and "right" or "left",
    })
    if wrap.width + 2 * wrap.bleed > 14400 then
        errors.usage(
            "the cover would be wider than the limit of 200 in; lower %s",
            errors.name "spine"
        )
    end
    local margin, plain = math.max(wrap.margin + 4, 44 * look.scale), {}
    for _, name in ipairs(how.plain) do
        plain[name] = true
    end
    local function draw(page)
        draw_ground(look, page)
        for _, name in ipairs { "back", "spine", "front" } do
            local panel = { box = wrap[name], safe = inset(wrap[name], margin) }
            if name == "spine" then
                panel.safe = wrap.spine_text
            elseif name == "back" then
                panel.barcode = wrap.barcode
            end
            page.box = panel.safe or panel.box
            if not plain[name] then
                panels[name](book, page, panel)
            end
            if how[name] then
                how[name](page, panel)
            end
        end
        if wrap.barcode then
            page:rectangle(wrap.barcode, { fill = "#ffffff" })
        end
    end
    canvas.save(path, {
        pages = { { width = wrap.width, height = wrap.height, bleed = wrap.bleed, draw = draw } },
        title = words.unbroken(look.title),
        author = look.recipe.author,
        printer = look.printer,
        cover = wrap,
        dpi = how.dpi or look.recipe.dpi,
    })
end

return cover
