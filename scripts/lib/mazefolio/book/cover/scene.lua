-- The cover of a picture book, for the layout "scene": rays over a hill, a title in many colours,
-- the book's best puzzle among its characters, and a badge.
local back = require "mazefolio.book.cover.back"
local cards = require "mazefolio.book.cover.cards"
local cast = require "mazefolio.book.cast"
local geometry = require "mazefolio.book.geometry"
local inks = require "mazefolio.book.cover.inks"
local lettering = require "mazefolio.book.cover.lettering"
local matter = require "mazefolio.book.matter"
local options = require "mazefolio.util.options"
local rosette = require "mazefolio.book.rosette"
local seeds = require "mazefolio.util.seeds"

local band, center_of, cut, inset = geometry.band, geometry.center, geometry.cut, geometry.inset

---@class mazefolio.SceneDesign: mazefolio.CoverDesign
local scene = {}

local RAYS = 14

-- The share of the cover's height that lies above the hill, and how far that rises and falls.
local HORIZON, SWELL = 0.8, 0.022

scene.spine_share = HORIZON

---The colours of a book's cover: those that the theme has for its topic, or else the ones that its
---seed picks, so that volumes differ.
---@param style mazefolio.BookStyle
---@return table
function scene.colors(style)
    local theme, topics, seed = style.theme, style.recipe.topic or {}, style.recipe.seed or "0"
    local all, suited = { {} }, {}
    for _, variant in ipairs(theme.cover_variants or {}) do
        all[#all + 1] = variant
        suited[#suited + 1] = #topics == 1 and variant.topic == topics[1] and variant or nil
    end
    all = suited[1] and suited or all
    local turn = math.tointeger(tonumber(seed)) or seeds.derive(seed, "cover")
    local colors = options.merge(theme.cover, all[(turn - 1) % #all + 1])
    colors.hill, colors.letters = colors.hill or colors.pattern, colors.letters or { colors.accent }
    return colors
end

---Paints the whole sheet.
---@param setter mazefolio.CoverSetter
---@param wrap mazefolio.CoverPlan
function scene.ground(setter, wrap)
    local page, colors = setter.page, setter.colors
    local left, top, width, height = table.unpack(page.sheet)
    local x, y = table.unpack(center_of(band(wrap.front, 0.2, 1)))
    page:rectangle(page.sheet, { fill = colors.background })
    page:group({ clip = page.sheet }, function()
        for ray = 1, RAYS do
            local corners = { { x, y } }
            for edge = 0, 1 do
                local angle, far = math.pi * (2 * ray + edge) / RAYS, 2 * (width + height)
                corners[edge + 2] = { x + far * math.sin(angle), y + far * math.cos(angle) }
            end
            page:polygon(corners, { fill = colors.pattern })
        end
        local hill = { { left + width + 20, top + height + 20 }, { left - 20, top + height + 20 } }
        for step = 0, 200 do
            local across = left - 20 + (width + 40) * step / 200
            local wave =
                math.cos(2 * math.pi * (across - center_of(wrap.spine)[1]) / (0.8 * wrap.front[3]))
            hill[#hill + 1] = { across, wrap.height * (HORIZON + SWELL * wave) }
        end
        page:polygon(
            hill,
            { fill = colors.hill, stroke = colors.outline, weight = 3 * setter.scale }
        )
    end)
end

---Words on a pill in the middle of a box.
---@param setter mazefolio.CoverSetter
---@param words string
---@param box mazefolio.Box
---@param fill string
local function draw_pill(setter, words, box, fill)
    local style = { size = 0.58 * box[4], weight = 700, align = "center", line_height = 1.05 }
    style.color = inks.words_on(setter.colors, fill)
    local face = inset(box, 0.5 * box[4], 0.06 * box[4])
    if words:find "%S" then
        local wide = setter.page:measure(words, face, setter:type("body", style))[3]
        local pill = inset(box, (face[3] - wide) / 2, 0)
        local edge = { fill = fill, stroke = setter.colors.outline, weight = 3 * setter.scale }
        setter.page:rectangle(pill, options.merge(edge, { radius = box[4] / 2 }))
        setter:text(words, face, "body", style)
    end
end

---The height for a pill: that which is wanted, or more if the least type needs it.
---@param setter mazefolio.CoverSetter
---@param words string
---@param width number
---@param wanted number
---@return number
local function pill_height(setter, words, width, wanted)
    return 1.15 * setter:room(words, 0.75 * width, "body", { weight = 700 }, wanted / 1.15)
end

---The number of mazes on a rosette, and the ages on a ribbon across its foot.
---@param setter mazefolio.CoverSetter
---@param center mazefolio.Point
---@param radius number
local function draw_badge(setter, center, radius)
    local page, colors, ages = setter.page, setter.colors, setter.theme.ages
    local count, for_ages = #setter.plan.puzzles, setter.say("ages", ages)
    local noun = setter.say(count == 1 and "badge_single" or "badge")
    if count == 0 or radius < 3 * (setter.limits.type or 0) then
        return
    end
    local box = { center[1] - radius, center[2] - radius, 2 * radius, 2 * radius }
    page:group({ rotate = -9, around = center }, function()
        local edge = { fill = colors.accent, stroke = colors.outline, weight = 3 * setter.scale }
        page:polygon(rosette(center, radius), options.merge(edge, { join = "round" }))
        local face, ink = inset(box, 0.32 * radius, 0), inks.words_on(colors, colors.accent)
        local style = { size = radius, color = ink, align = "center", line_height = 1 }
        setter:line(setter.numeral(count), band(face, 0.12, 0.56), "title", style)
        style.size = 0.38 * radius
        setter:line(noun, band(face, 0.53, 0.75), "title", style)
        if ages or setter.words.ages then
            draw_pill(setter, for_ages, inset(band(box, 0.8, 1.07), -0.12 * radius, 0), colors.card)
        end
    end)
end

-- Where the characters stand round the card, as shares of the picture. The largest come first, and
-- the others are in bubbles, where no colour of the sky can hide them.
local STANDS = {
    { x = 0.135, y = 0.84, side = 0.33, angle = -7 },
    { x = 0.865, y = 0.85, side = 0.31, angle = 6 },
    { x = 0.08, y = 0.13, side = 0.155, angle = -8, bubble = true },
    { x = 0.935, y = 0.51, side = 0.14, angle = 10, bubble = true },
    { x = 0.06, y = 0.46, side = 0.135, angle = -10, bubble = true },
}

---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
---@param unit number
local function draw_cast(setter, box, unit)
    local page, colors = setter.page, setter.colors
    local arts = cast.choose(setter.plan.style, setter.plan.puzzles, #STANDS, setter.cast)
    for index = #arts, 1, -1 do
        local stand = STANDS[index]
        local side, x = stand.side * unit, box[1] + stand.x * box[3]
        local center = { x, math.min(box[2] + stand.y * box[4], box[2] + box[4] - side / 2) }
        if stand.bubble then
            local edge = { fill = colors.card, stroke = colors.outline, weight = 3 * setter.scale }
            page:circle(center, 0.68 * side, edge)
        end
        cast.draw(page, arts[index], center, side, stand.angle)
    end
end

---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
local function draw_picture(setter, box)
    local unit = math.min(box[3], 1.12 * box[4])
    local wide = math.min(0.74 * box[3], 0.92 * box[4])
    local card = { box[1] + (box[3] - wide) / 2, box[2] + 0.02 * box[4], wide, wide }
    if setter.recipe.cover_art then
        setter.page:art(setter.recipe.cover_art, box, { crop = true })
    else
        -- The characters stand over the card's corners, so a round maze suits it best.
        local wish = { round = true, marked = true }
        local exhibit = cards.choose(setter, cards.face(setter, card), wish)
        cards.draw(setter, exhibit, card, { angle = -3 })
        draw_cast(setter, box, unit)
    end
    local radius = 0.135 * unit
    draw_badge(setter, { box[1] + box[3] - 1.08 * radius, box[2] + 0.8 * radius }, radius)
end

---@param setter mazefolio.CoverSetter
---@param panel mazefolio.Panel
function scene.front(setter, panel)
    local box, colors, author = assert(panel.safe), setter.colors, setter.recipe.author
    local height, width, subtitle = box[4], 0.96 * box[3], matter.subtitle(setter.plan)
    local head = cut(box, setter:room(setter.title, width, "title", nil, 0.3 * height))
    local size, place = 2.1 * setter.sizes.title, inset(head, 0.02 * box[3], 0)
    local wrapped = { size = size, line_height = 1, letter_spacing = 0.03 }
    place[4] = math.min(
        place[4],
        setter.page:measure(setter.title, place, setter:type("title", wrapped))[4] + 1
    )
    lettering.draw(setter, setter.title, place, size, colors.letters)
    local rest = select(2, cut(box, place[4], 0.012 * height))
    if subtitle:find "%S" then
        local strip
        strip, rest = cut(rest, pill_height(setter, subtitle, width, 0.058 * height), 0.02 * height)
        draw_pill(setter, subtitle, strip, colors.card)
    end
    if author then
        local name =
            { size = 22 * setter.scale, weight = 700, color = inks.words_on(colors, colors.hill) }
        rest = setter:take(author, rest, -0.05 * height, "body", name)
    end
    if matter.holds_picture(rest) then
        draw_picture(setter, rest)
    end
end

---Three pages from the book, from an easy one to a hard one.
---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
local function draw_samples(setter, box)
    local count = math.min(3, #setter.plan.puzzles)
    local wide = math.min(0.3 * box[3], 0.92 * box[4])
    local tall = math.min(1.3 * wide, 0.92 * box[4])
    for index = 1, matter.holds_picture { 0, 0, wide, tall } and count or 0 do
        local offset = index - (count + 1) / 2
        local x, y = table.unpack(center_of(box))
        local card = {
            x + (setter.rtl and -1 or 1) * offset * 0.335 * box[3] - wide / 2,
            y - tall / 2,
            wide,
            tall,
        }
        local wish = { pictured = true, along = (index - 1) / math.max(count - 1, 1) }
        local exhibit = cards.choose(setter, cards.face(setter, card), wish)
        local palette = setter.theme.palette or {}
        local walls = palette[1] and palette[(index - 1) % #palette + 1]
        cards.draw(setter, exhibit, card, { angle = 4 * offset, walls = walls })
    end
end

---Characters in a row on the hill, beside the barcode.
---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
local function draw_parade(setter, box)
    local count = math.min(4, math.floor(box[3] / math.max(0.95 * box[4], 1)))
    if count > 0 and matter.holds_picture(box) then
        local arts = cast.choose(setter.plan.style, setter.plan.puzzles, count, setter.cast)
        for index, art in ipairs(arts) do
            local place = setter:part(box, (index - 1) * box[3] / #arts, box[3] / #arts)
            cast.draw(setter.page, art, center_of(place), 0.9 * math.min(place[3], box[4]))
        end
    end
end

---@param setter mazefolio.CoverSetter
---@param panel mazefolio.Panel
function scene.back(setter, panel)
    local safe, colors, say = assert(panel.safe), setter.colors, setter.say
    local white = panel.barcode and back.widen_barcode(setter, panel.box, panel.barcode)
    local top = math.min(white and white[2] - 12 or math.huge, safe[2] + 0.84 * safe[4])
    local rest, foot = cut(safe, top - safe[2], 12)
    if white then
        local beside = setter.rtl and safe[1] + safe[3] - white[1] - white[3] or white[1] - safe[1]
        foot = setter:part(foot, 0, beside - 12)
    end
    local height, publisher = rest[4], setter.recipe.publisher
    if publisher and foot[3] >= 0.4 * safe[3] then
        local name = { align = "start", weight = 700, color = inks.words_on(colors, colors.hill) }
        foot = setter:take(publisher, foot, -1.5 * setter.sizes.body, "body", name)
    elseif publisher then
        rest = setter:take(publisher, rest, -1.5 * setter.sizes.body, "body")
    end

    local heading = say "blurb_heading"
    local head
    head, rest =
        cut(rest, setter:room(heading, 0.96 * safe[3], "title", nil, 0.2 * height), 0.03 * height)
    if heading:find "%S" then
        lettering.draw(
            setter,
            heading,
            inset(head, 0.02 * safe[3], 0),
            setter.sizes.title,
            colors.letters
        )
    end
    local blurb, pad = setter.recipe.blurb or say "blurb", 0.045 * safe[3]
    local text = { size = 1.2 * setter.sizes.body, color = colors.outline, align = "center" }
    if blurb:find "%S" then
        local width = safe[3] - 2 * pad
        local usual = math.min(setter:measure(blurb, width, "body", text)[4] + 1, 0.32 * height)
        local plate
        plate, rest = cut(
            rest,
            math.min(setter:room(blurb, width, "body", text, usual) + 1.6 * pad, rest[4]),
            0.02 * height
        )
        local edge =
            { fill = colors.card, stroke = colors.outline, weight = 3 * setter.scale, radius = pad }
        setter.page:rectangle(plate, edge)
        setter:text(blurb, inset(plate, pad, 0.8 * pad), "body", text)
    end
    draw_samples(setter, rest)
    draw_parade(setter, foot)
end

return scene
