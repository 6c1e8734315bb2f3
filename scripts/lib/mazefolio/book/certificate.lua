-- The certificate at the end of a book: a page to fill in and cut out, with a maze for its border.
local build = require "mazefolio.make.build"
local cast = require "mazefolio.book.cast"
local geometry = require "mazefolio.book.geometry"
local rosette = require "mazefolio.book.rosette"
local seeds = require "mazefolio.util.seeds"
local words = require "mazefolio.book.words"

local band, inset = geometry.band, geometry.inset

local certificate = {}

-- In points on a letter page: a cell of the border, and the room for scissors beside it.
local CELL, SCISSORS = 14.5, 10

-- The border is so many cells thick.
local THICK = 3

---@param setter mazefolio.Typesetter
---@param box mazefolio.Box
---@return mazefolio.Box inside
local function draw_border(setter, box)
    local cell = CELL * math.max(setter.scale, 0.5)
    local columns, rows = math.floor(box[3] / cell), math.floor(box[4] / cell)
    local grid = build.grid({ size = { columns, rows }, seed = 1 }):select(function(own)
        local across = math.min(own.column, columns + 1 - own.column)
        return math.min(across, own.row, rows + 1 - own.row) <= THICK
    end)
    local seed = seeds.derive(setter.recipe.seed or "0", "certificate")
    local maze = build.maze { grid = grid, seed = seed }
    local used, facts = setter.page:maze(maze, box, {
        wall_color = setter.colors.accent,
        wall_weight = 0.16 * cell,
        round_walls = setter.theme.maze.round_walls,
        markers = "none",
    })
    return inset(used, (THICK + 1.4) * facts.cell_size)
end

---A line to write on, at the foot of a box, with its label beneath it.
---@param setter mazefolio.Typesetter
---@param box mazefolio.Box
---@param label string
local function draw_field(setter, box, label)
    local under, above = geometry.cut(box, -math.min(1.6 * setter.sizes.small, box[4]), 1)
    setter:underline(above, { stroke = setter.colors.ink, weight = 1, cap = "round" })
    setter:line(label, under, "small", { align = "center" })
end

---A medal with the number of mazes, between two of the book's characters if it has any.
---@param setter mazefolio.Typesetter
---@param box mazefolio.Box
local function draw_medal(setter, box)
    local page, colors, puzzles = setter.page, setter.colors, setter.plan.puzzles
    local radius = math.min(0.36 * box[4], 0.16 * box[3])
    local x, y = geometry.center(box)[1], box[2] + box[4] / 2 - 0.3 * radius
    local paper =
        { fill = "#ffffff", stroke = colors.accent, weight = 0.04 * radius, join = "round" }
    for side = -1, 1, 2 do
        local tail = {}
        for index, point in ipairs {
            { 0, 0 },
            { 0.3, 1.6 },
            { 0.52, 1.3 },
            { 0.88, 1.4 },
            { 0.5, 0 },
        } do
            tail[index] = { x + side * point[1] * radius, y + point[2] * radius }
        end
        page:polygon(tail, paper)
    end
    page:polygon(rosette({ x, y }, radius), { fill = colors.accent })
    page:circle({ x, y }, 0.72 * radius, paper)
    local face = { x - 0.58 * radius, y - 0.45 * radius, 1.16 * radius, 0.9 * radius }
    local large = { size = 0.85 * radius, align = "center", line_height = 1 }
    setter:line(setter.numeral(#puzzles), face, "title", large)
    local side = math.min(0.8 * box[4], 0.29 * box[3])
    for index, art in ipairs(cast.choose(setter.plan.style, puzzles, 2)) do
        local across = (2 * index - 3) * (box[3] - side) / 2
        cast.draw(page, art, { x + across, box[2] + box[4] / 2 }, side)
    end
end

---@param setter mazefolio.Typesetter
function certificate.draw(setter)
    local say, sizes = setter.say, setter.sizes
    local box = draw_border(setter, inset(setter.page.box, SCISSORS * setter.scale, 0))
    local height, rest = box[4], box
    local function put(text, share, role, size)
        rest = setter:take(text, rest, share * height, role, { size = size, align = "center" })
    end
    put(say "certificate", 0.075, "heading", 1.2 * sizes.heading)
    put(say "certificate_title", 0.17, "title", 0.9 * sizes.title)
    local count = #setter.plan.puzzles
    local foot
    foot, rest = geometry.cut(rest, -0.11 * height)
    draw_field(setter, setter:part(foot, 0, 0.45 * foot[3]), say "date")
    draw_field(setter, setter:part(foot, 0.55 * foot[3], 0.45 * foot[3]), say "signed")
    local text = say(
        count == 1 and "certificate_single" or "certificate_text",
        { title = words.unbroken(setter.title) }
    )
    rest = setter:take(
        text,
        rest,
        -0.12 * height,
        "body",
        { size = 1.15 * sizes.body, align = "center" }
    )
    local name
    name, rest = geometry.cut(rest, -0.125 * height)
    draw_field(setter, inset(name, 0.06 * name[3], 0), say "name")
    local lead = { size = 1.15 * sizes.body, align = "center" }
    rest = setter:take(say "certificate_for", rest, -0.06 * height, "body", lead)
    if rest[4] > 5 * math.max(setter.limits.type or 0, 6) then
        draw_medal(setter, band(rest, 0.02, 0.98))
    end
end

return certificate
