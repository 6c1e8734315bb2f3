-- A treasure map: an island whose paths are a maze, with named places and a second page that shows
-- the way to the chest.
--     mazefolio run treasure-map.lua [MAP.pdf [SEED]]
local mz = require "mazefolio"

local INK, RED, PARCHMENT, SAND, SEA = "#4a2f18", "#b3261e", "#f1e1b8", "#f8edcd", "#b9d3c6"
local PLACES = { "Skull Rock", "Old Well", "Gull Nest", "Dark Cave", "Fort Ruin", "Salt Pond" }
local random = mz.random(arg[2] or "doubloon")

-- The coast is an oval with a few waves laid over it.
local coast, phases = {}, { 6 * random:number(), 6 * random:number(), 6 * random:number() }
for step = 1, 180 do
    local angle = 2 * math.pi * step / 180
    local reach = 1
        + 0.09 * math.sin(3 * angle + phases[1])
        + 0.06 * math.sin(5 * angle + phases[2])
        + 0.025 * math.sin(9 * angle + phases[3])
    coast[step] = { 1.45 * reach * math.cos(angle), reach * math.sin(angle) }
end
local maze = mz.maze {
    grid = "hex",
    shape = coast,
    size = 17,
    start = "left",
    goal = "center",
    seed = random:integer(1000000),
}

-- Dead ends in whole cells get the names; letters lie along the way; X marks the spot.
local start, goal = maze:ends()
local dead_ends = {}
for id in maze:cells() do
    if #maze:links(id) == 1 and #maze:neighbors(id) == 6 and id ~= start and id ~= goal then
        dead_ends[#dead_ends + 1] = id
    end
end
for index, cell in ipairs(random:shuffle(dead_ends)) do
    if PLACES[index] then
        maze:put(cell, { text = PLACES[index] })
        maze:color(cell, "#cfd9a0")
    end
end
local route = assert(maze:solve())
for index, letter in ipairs { "G", "O", "L", "D" } do
    maze:put(route[index * #route // 5], { text = letter, color = RED })
end
maze:put(goal, { sign = "cross", color = RED, scale = 1.1 })

---Ever thinner strokes round every cell leave rings of surf about the island.
---@param page mazefolio.Page
---@param view mazefolio.View
local function surf(page, view)
    for ring, color in ipairs { "#9fbfb2", SEA, "#8db2a5", "#cfe2d5", "#c9b27c", SAND } do
        local reach = ({ 0.78, 0.75, 0.46, 0.43, 0.2, 0.18 })[ring] * view.cell_size
        local pen = { fill = color, stroke = color, weight = 2 * reach, join = "round" }
        for id in maze:cells() do
            page:polygon(view:polygon(id), pen)
        end
    end
end

---The ship lies at anchor off the gap in the coast.
---@param page mazefolio.Page
---@param view mazefolio.View
local function ship(page, view)
    local x, y = view:point(start)
    local out, size = maze:openings().start.outward, view.cell_size
    local at = { x + 1.7 * size * out[1], y + 1.7 * size * out[2] }
    page:group({ move = at, scale = size / 34 }, function()
        local cloth = { fill = SAND, stroke = INK, join = "round" }
        page:line({ { 0, -30 }, { 0, 10 } }, { stroke = INK, weight = 1.5 })
        page:polygon({ { 0, -30 }, { 11, -27 }, { 0, -24 } }, { fill = RED })
        page:path({
            { "move", 2, -22 },
            { "curve", 14, -14, 18, -4, 18, 4 },
            { "line", 2, 4 },
            { "close" },
        }, cloth)
        page:polygon({ { -2, -18 }, { -2, 4 }, { -17, 4 } }, cloth)
        page:polygon({ { -22, 8 }, { 24, 8 }, { 15, 18 }, { -16, 18 } }, { fill = INK })
    end)
end

---@param page mazefolio.Page
---@param x number
---@param y number
local function compass(page, x, y)
    page:circle({ x, y }, 25, { fill = PARCHMENT, stroke = INK })
    for _, angle in ipairs { 45, 135, 225, 315, 0, 90, 180, 270 } do
        local tip = { x, y - (angle % 90 == 0 and 38 or 23) }
        page:group({ rotate = angle, around = { x, y } }, function()
            local edge = { fill = SAND, stroke = INK, weight = 0.6, join = "round" }
            page:polygon({ tip, { x - 6, y - 6 }, { x, y } }, edge)
            page:polygon({ tip, { x + 6, y - 6 }, { x, y } }, { fill = angle == 0 and RED or INK })
        end)
    end
    page:text("N", { x - 10, y - 56, 20, 18 }, { bold = true, color = INK, align = "center" })
end

local pages = mz.pages { paper = "a4", landscape = true, margin = 24, title = "Gull Island" }
for _, solved in ipairs { false, true } do
    pages:page(function(page)
        local x, y, width, height = table.unpack(page.box)
        page:rectangle(page.sheet, { fill = PARCHMENT })
        page:rectangle(page.box, { stroke = INK, weight = 2.5 })
        page:rectangle({ x + 5, y + 56, width - 10, height - 61 }, { fill = SEA, stroke = INK })
        local type = { color = INK, valign = "middle", italic = true }
        type.size, type.weight = 30, 900
        page:text("The Treasure of Gull Island", { x + 18, y + 6, 420, 46 }, type)
        type.size, type.weight, type.align = 13, 400, "right"
        local hint =
            "Row ashore and make for the cross.\nThe letters on your way say what is buried."
        page:text(hint, { x + width - 318, y + 6, 300, 46 }, type)

        page:maze(maze, { x + 100, y + 92, width - 170, height - 132 }, {
            wall_color = INK,
            background = SAND,
            markers = "none",
            solution = solved,
            solution_color = RED,
            solution_weight = 3.5,
            underlay = surf,
            overlay = ship,
        })
        compass(page, x + width - 58, y + height - 56)
    end)
end
pages:save(arg[1] or "treasure-map.pdf")
