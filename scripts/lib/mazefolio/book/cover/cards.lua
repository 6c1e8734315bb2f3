-- Mazes on the cards of a cover.
local emblem = require "mazefolio.book.emblem"
local exhibits = require "mazefolio.book.exhibit"
local geometry = require "mazefolio.book.geometry"
local inks = require "mazefolio.book.cover.inks"
local options = require "mazefolio.util.options"
local showcase = require "mazefolio.book.showcase"

local cards = {}

---@class mazefolio.Card
---@field angle? number
---@field walls? string
---@field snug? boolean It is cut down to the proportions of a whole puzzle.
---@field shadow? string

---A card's height against its width, which follows the book's pages as its puzzles do.
---@param setter mazefolio.CoverSetter
---@return number
function cards.tallness(setter)
    return math.max(0.75, math.min(setter.plan.body[4] / setter.plan.body[3], 1.25))
end

---The part of a card that its maze may fill.
---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
---@return mazefolio.Box
function cards.face(setter, box)
    local unseen = setter.colors.card == setter.colors.background
    return geometry.inset(box, unseen and 0 or 0.06 * math.min(box[3], box[4]))
end

---A puzzle for a box, unlike those that the cover already shows.
---@param setter mazefolio.CoverSetter
---@param box mazefolio.Box
---@param wish mazefolio.Wish
---@return mazefolio.Exhibit
function cards.choose(setter, box, wish)
    local puzzles = setter.plan.puzzles
    -- A book with no puzzles has only a maze that is made for show.
    if not puzzles[1] then
        local cells = 1.5 * setter.theme.emblem.cells
        local maze = emblem.maze(setter, "cover", box, { cells = cells })
        puzzles = { { kind = "puzzle", number = 1, maze = maze, per_page = 1, drawing = {} } }
    end
    wish = options.merge(wish, { shown = setter.shown })
    return assert(showcase.choose(setter.plan.style, puzzles, box, wish))
end

---@param setter mazefolio.CoverSetter
---@param walls? string
---@return mazefolio.ExhibitColors
function cards.colors(setter, walls)
    local colors = setter.colors
    walls = inks.first_on(colors.card, inks.LINES, walls or colors.walls, colors.walls, colors.ink)
    return { walls = walls, ground = colors.card, markers = colors.solution }
end

---A puzzle on a card, which may be turned a little as if dropped on a table.
---@param setter mazefolio.CoverSetter
---@param exhibit mazefolio.Exhibit
---@param box mazefolio.Box
---@param card mazefolio.Card
function cards.draw(setter, exhibit, box, card)
    local colors, side = setter.colors, math.min(box[3], box[4])
    local edge = {
        stroke = setter.cards and colors.outline,
        weight = 3 * setter.scale,
        radius = (setter.cards and 0.08 or 0.02) * side,
    }
    local style, pens = setter.plan.style, cards.colors(setter, card.walls)
    if exhibit.puzzle.maze.recipe.drawing and setter.cards then
        pens.walls = colors.outline -- it has colours of its own
    end
    local face, shade = cards.face(setter, box), card.shadow or setter.cards and colors.outline
    if card.snug and exhibit.whole then
        box = geometry.inset(exhibit.whole.used, box[1] - face[1])
    end
    setter.page:group({ rotate = card.angle, around = geometry.center(box) }, function(page)
        if shade then
            local shadow = { box[1] + 0.02 * side, box[2] + 0.025 * side, box[3], box[4] }
            page:rectangle(shadow, options.merge(edge, { fill = shade }))
        end
        page:rectangle(box, options.merge(edge, { fill = exhibits.ground(exhibit) or colors.card }))
        if exhibit.whole then
            exhibits.draw_whole(page, style, exhibit, pens)
        else
            exhibits.draw_detail(page, style, exhibit, face, edge.radius / 2, pens)
            page:rectangle(face, { stroke = pens.walls, weight = 1.5, radius = edge.radius / 2 })
        end
    end)
end

return cards
