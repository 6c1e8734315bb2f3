-- The front of a cover: the title, the book's best-looking puzzles in the theme's layout, and the
-- author.
local cards = require "mazefolio.book.cover.cards"
local exhibits = require "mazefolio.book.exhibit"
local geometry = require "mazefolio.book.geometry"
local inks = require "mazefolio.book.cover.inks"
local matter = require "mazefolio.book.matter"
local paper = require "mazefolio.draw.paper"
local text = require "mazefolio.draw.text"

local cut, inset = geometry.cut, geometry.inset

local front = {}

-- A maze that spreads further than this towards the corners of its box, or that is longer than
-- this against its width, would be small in a disc.
local ROUND_SPREAD, ROUND_ASPECT = 1.27, 1.2

---@param center mazefolio.Point
---@param width number
---@param height number
---@return mazefolio.Box
local function around(center, width, height)
    return { center[1] - width / 2, center[2] - height / 2, width, height }
end

---The last puzzle, other than that on show, of which a detail is nothing but a pattern of walls.
---@param setter mazefolio.CoverSetter
---@param shown mazefolio.Exhibit
---@return mazefolio.Exhibit?
local function engraving(setter, shown)
    local puzzles = setter.plan.puzzles
    for index = #puzzles, 1, -1 do
        local maze = puzzles[index].maze
        local pictured = maze.recipe.drawing or maze.recipe.text or maze.tones
        local marked = maze.item_list[1] or next(maze.colors or {})
        if not (pictured or marked or puzzles[index] == shown.puzzle) then
            local exhibit = exhibits.new(setter.plan.style, puzzles[index])
            if not exhibits.ground(exhibit) then
                return exhibit
            end
        end
    end
end

-- The picture, by the name of the theme's layout.
local layouts = {}

---A round puzzle, or a detail of any, fills the medallion. A puzzle with corners lies on a card,
---and behind it the medallion is engraved with a detail of another.
---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
function layouts.medallion(setter, box)
    local page, style, colors = setter.page, setter.plan.style, setter.colors
    local center, side = geometry.center(box), math.min(box[3], box[4])
    local function disc(share)
        return around(center, share * side, share * side)
    end
    local card, wish = around(center, 0.86 * side, 0.86 * side), { round = true, pictured = true }
    local exhibit = cards.choose(setter, cards.face(setter, card), wish)
    local even = math.max(exhibit.aspect, 1 / exhibit.aspect) <= ROUND_ASPECT
    local spread = exhibit.whole and even and exhibits.spread(exhibit) or math.huge
    -- An arrow on the slant stands in a corner of the box, so room must be kept for it all round.
    local within = { pictured = true, share = 0.89 }
    local round = spread <= ROUND_SPREAD
        and exhibits.try_whole(style, exhibit, disc(0.93 / spread), within)
    local ring = { fill = colors.background, stroke = colors.accent, weight = 0.009 * side }
    page:circle(center, side / 2, ring)
    if round or not exhibit.whole then
        page:circle(center, 0.476 * side, { fill = exhibits.ground(exhibit) or colors.card })
        if round then
            return exhibits.draw_whole(page, style, exhibit, cards.colors(setter))
        end
        return exhibits.draw_detail(page, style, exhibit, disc(0.9), side, cards.colors(setter))
    end
    local engraved = engraving(setter, exhibit)
    page:circle(center, 0.476 * side, { fill = colors.accent })
    if engraved then
        local walls = paper.mix(colors.background, colors.accent, 0.3)
        local faint = { walls = walls, ground = colors.accent }
        exhibits.draw_detail(page, style, engraved, disc(0.952), side, faint)
    end
    cards.draw(setter, exhibit, card, { angle = -5, snug = true, shadow = colors.background })
end

-- Where the cards lie, by their number and from the top one down. Lengths are shares of the table.
local DEALS = {
    { { side = 0.8, x = 0.5, y = 0.5, angle = -3 } },
    {
        { side = 0.62, x = 0.6, y = 0.64, angle = 4 },
        { side = 0.52, x = 0.3, y = 0.32, angle = -8, walls = "accent" },
    },
    {
        { side = 0.58, x = 0.5, y = 0.655, angle = -3 },
        { side = 0.45, x = 0.755, y = 0.29, angle = 8, walls = "ink" },
        { side = 0.45, x = 0.245, y = 0.28, angle = -9, walls = "accent" },
    },
}

local SPARKLES = {
    { x = 0.09, y = 0.7, size = 0.1, color = "accent" },
    { x = 0.14, y = 0.87, size = 0.06, color = "walls" },
    { x = 0.91, y = 0.72, size = 0.07, color = "accent" },
    { x = 0.88, y = 0.89, size = 0.1, color = "walls" },
}

---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
function layouts.cards(setter, box)
    local colors, side = setter.colors, math.min(box[3], 1.05 * box[4])
    local top = around(geometry.center(box), side, side / 1.05)
    local function point(spot)
        return { top[1] + spot.x * top[3], top[2] + spot.y * top[4] }
    end
    local deal, places, chosen = DEALS[math.max(1, math.min(#setter.plan.puzzles, #DEALS))], {}, {}
    for index, card in ipairs(deal) do
        local tall = index == 1 and cards.tallness(setter) ^ 0.5 or 1
        places[index] = around(point(card), card.side * side, tall * card.side * side)
        local face = cards.face(setter, places[index])
        chosen[index] = cards.choose(setter, face, { pictured = index == 1 })
    end
    for index = #deal, 1, -1 do
        local card = { angle = deal[index].angle, walls = colors[deal[index].walls] }
        cards.draw(setter, chosen[index], places[index], card)
    end
    for index, spot in ipairs(#deal == #DEALS and SPARKLES or {}) do
        local color =
            inks.first_on(colors.background, inks.ORNAMENT, colors[spot.color], setter.ink)
        setter.page:group({ rotate = 25 * index, around = point(spot) }, function()
            setter:mark(point(spot), spot.size * side, color)
        end)
    end
end

---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
function layouts.poster(setter, box)
    local face = cards.face(setter, box)
    local exhibit = cards.choose(setter, face, { pictured = true })
    local used = exhibit.whole and exhibit.whole.used or face
    setter.page:group({ move = { setter:shift_to_start(used, face), 0 } }, function()
        cards.draw(setter, exhibit, box, { snug = true })
    end)
end

---Among cards the title is cut out like a sticker.
---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
---@param title mazefolio.TextOptions
local function draw_title(setter, box, title)
    local page, colors = setter.page, setter.colors
    if setter.cards then
        title.size = select(2, page:measure(setter.title, box, title)).size
        local outline = text.outline(setter.title, box, title)
        local outer, inner = colors.outline, colors.card
        if inks.contrast(colors.accent, inner) < inks.LINES then
            outer, inner = inner, outer
        end
        local layers = { { outer, 0.3 }, { inner, 0.22 }, { colors.accent, 0.05 } }
        for _, layer in ipairs(layers) do
            local color, weight = layer[1], layer[2] * title.size
            page:path(outline, { stroke = color, fill = color, weight = weight, join = "round" })
        end
    end
    page:text(setter.title, box, title)
end

---@param setter mazefolio.CoverSetter
---@param panel mazefolio.Panel
function front.draw(setter, panel)
    local box = assert(panel.safe)
    local recipe, weight, height = setter.recipe, setter.strong, box[4]
    local title = { size = 1.9 * setter.sizes.title, line_height = 1.02 }
    if setter.cards then
        title.color, title.letter_spacing = setter.colors.accent, setter.rtl and 0 or 0.02
    end
    local tall = setter:room(setter.title, box[3], "title", title, 0.235 * height)
    local head, rest = cut(box, tall, 0.02 * height)
    draw_title(setter, head, setter:type("title", title))
    local subtitle =
        { size = 24 * setter.scale, color = setter.highlight, weight = weight, valign = "top" }
    rest = setter:take(matter.subtitle(setter.plan), rest, 0.055 * height, "heading", subtitle)
    if recipe.author then
        local name = { size = 26 * setter.scale, weight = weight, valign = "bottom" }
        rest = setter:take(recipe.author, rest, -0.065 * height, "heading", name)
    end
    local place = inset(rest, 0, 0.012 * height)
    if not matter.holds_picture(place) then
        return
    elseif recipe.cover_art then
        setter.page:art(recipe.cover_art, place, { crop = true })
    else
        layouts[setter.theme.cover.layout](setter, place)
    end
end

return front
