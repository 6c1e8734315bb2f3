-- The one-piece cover: back, spine and front.
local Typesetter = require "mazefolio.book.typesetter"
local back = require "mazefolio.book.cover.back"
local credit = require "mazefolio.book.credit"
local emblem = require "mazefolio.book.emblem"
local errors = require "mazefolio.util.errors"
local front = require "mazefolio.book.cover.front"
local geometry = require "mazefolio.book.geometry"
local inks = require "mazefolio.book.cover.inks"
local options = require "mazefolio.util.options"
local printing = require "mazefolio.book.printing"
local read = require "mazefolio.util.read"
local scene = require "mazefolio.book.cover.scene"
local set = require "mazefolio.util.set"
local words = require "mazefolio.book.words"

local band, inset = geometry.band, geometry.inset

local cover = {}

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
---@field colors table The cover's and an `outline`. Among them `letters` is a list.
---@field cards boolean The layout is that of cards, in which things have outlines and lie askew.
---@field highlight string Of the lines around the title. Among cards the title takes the accent.
---@field shown table<any, boolean> The puzzles on the cover so far, and their traits.
---@field cast table<string, boolean> The characters on the cover so far.

---How a layout draws a cover.
---@class mazefolio.CoverDesign
---@field colors fun(style: mazefolio.BookStyle): table
---@field ground fun(setter: mazefolio.CoverSetter, wrap: mazefolio.CoverPlan)
---@field front fun(setter: mazefolio.CoverSetter, panel: mazefolio.Panel)
---@field back fun(setter: mazefolio.CoverSetter, panel: mazefolio.Panel)
---@field spine_share number Of the spine from its top, on which words can be read.

---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
local function draw_spine(setter, box)
    local size, author = math.min(box[3] / 1.15, 24), setter.recipe.author
    if size < math.max(setter.limits.type or 0, 6) then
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

---@type mazefolio.CoverDesign
local USUAL = {
    colors = function(style)
        return style.theme.cover
    end,
    ground = draw_ground,
    front = front.draw,
    back = back.draw,
    spine_share = 1,
}

---The layouts that are more than another picture on the usual front.
---@type table<string, mazefolio.CoverDesign>
local DESIGNS = { scene = scene }

---Where text may go on the back or the front: inside a margin, and off a hardcover's hinge.
---@param wrap mazefolio.CoverPlan
---@param box mazefolio.Box
---@param margin number
---@return mazefolio.Box
local function safe_box(wrap, box, margin)
    local safe = inset(box, margin)
    safe[1], safe[3] = safe[1] + (box[1] > 0 and wrap.hinge or 0), safe[3] - wrap.hinge
    return safe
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
    local design = DESIGNS[style.theme.cover.layout] or USUAL
    local function draw(page)
        local setter, colors = Typesetter.new(plan, page), inks.complete(design.colors(style))
        ---@cast setter mazefolio.CoverSetter
        setter.colors, setter.ink = colors, inks.words_on(colors, colors.background)
        setter.cards = colors.layout == "cards" or design == scene
        setter.highlight = setter.cards and setter.ink
            or inks.first_on(colors.background, inks.LINES, colors.accent, setter.ink)
        setter.shown, setter.cast = {}, {}
        design.ground(setter, wrap)
        local panels = {}
        -- The front is drawn first, so that it has the pick of the puzzles.
        for _, name in ipairs { "front", "back", "spine" } do
            local panel = { box = wrap[name], barcode = name == "back" and wrap.barcode or nil }
            panel.safe = name ~= "spine" and safe_box(wrap, panel.box, margin) or wrap.spine_text
            panels[name] = panel
            if panel.safe and not plain[name] and name == "spine" then
                draw_spine(setter, band(panel.safe, 0, design.spine_share))
            elseif panel.safe and not plain[name] then
                design[name](setter, panel)
            end
        end
        for _, name in ipairs { "back", "spine", "front" } do
            if how[name] then
                page.box = panels[name].safe or panels[name].box
                how[name](page, panels[name])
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
        limits = style.limits,
        cover = wrap,
        credit = credit.recorder(plan),
        dpi = how.dpi or recipe.dpi,
    })
end

return cover
