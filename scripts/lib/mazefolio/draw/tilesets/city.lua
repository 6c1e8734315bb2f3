-- A town from above: the passages are streets, and the walls are the blocks between them.
local blocks = require "mazefolio.draw.tilesets.city.blocks"

local city = { border = 0.27, variants = 6, solution_color = "#ff4f79" }
city.districts = blocks.districts

local GRASS, PAVEMENT, ASPHALT, PAINT = "#a9cf8b", "#ece6d8", "#5b6170", "#f6f3ea"
local STREET, ROAD = 0.46, 0.33
local cars = { "#e8554d", "#f6c445", "#4f9fe0", "#fafafa", "#58c1a0" }

---A box about a point, with its length along a road that runs across the page or down it.
---@param pen mazefolio.TilePen
---@param depth number
---@param color string
---@param x number
---@param y number
---@param across boolean
---@param length number
---@param width number
local function along(pen, depth, color, x, y, across, length, width)
    pen:block(depth, color, x, y, across and length or width, across and width or length)
end

---@param pen mazefolio.TilePen
---@param map mazefolio.TileMap
---@param tile mazefolio.Tile
---@param color string
---@param width number
local function lay_road(pen, map, tile, color, width)
    local x, y, exits = tile.column - 0.5, tile.row - 0.5, map:exits(tile)
    local function end_of(exit)
        return x + exit.x * exit.reach, y + exit.y * exit.reach
    end
    if tile.type == "turn" then
        local from_x, from_y = end_of(exits[1])
        pen:road(1, color, width, { from_x, from_y, x, y, end_of(exits[2]) }, STREET / 2 + 0.03)
        return
    end
    for _, exit in ipairs(exits) do
        pen:line(1, color, width, { x - exit.x * 0.02, y - exit.y * 0.02, end_of(exit) })
    end
    if tile.type == "dead-end" then
        pen:disc(1, color, x, y, width / 2 + 0.035)
    end
end

---@param pen mazefolio.TilePen
---@param map mazefolio.TileMap
---@param x number
---@param y number
---@param across boolean
local function draw_car(pen, map, x, y, across)
    local lane = map:pick { -0.085, 0.085 }
    local shift = map:between(-0.2, 0.2)
    x, y = x + (across and shift or lane), y + (across and lane or shift)
    along(pen, 5, "#454a57", x + 0.012, y + 0.014, across, 0.19, 0.09)
    along(pen, 6, map:pick(cars), x, y, across, 0.19, 0.09)
    along(pen, 7, "#33414f", x, y, across, 0.11, 0.07)
    along(pen, 8, "#dfe7ee", x, y, across, 0.055, 0.07)
end

---@param pen mazefolio.TilePen
---@param x number
---@param y number
---@param across boolean
local function draw_bridge(pen, x, y, across)
    along(pen, 1, "#3b404c", x + 0.03, y + 0.03, across, 0.62, STREET + 0.14)
    along(pen, 2, PAVEMENT, x, y, across, 0.8, STREET)
    along(pen, 3, ASPHALT, x, y, across, 0.84, ROAD)
    for side = -1, 1, 2 do
        local rail = {}
        for _, point in ipairs { { -0.42, 0.3 }, { -0.33, 0.23 }, { 0.33, 0.23 }, { 0.42, 0.3 } } do
            local length, width = point[1], side * point[2]
            rail[#rail + 1] = x + (across and length or width)
            rail[#rail + 1] = y + (across and width or length)
        end
        pen:line(4, "#b5533c", 0.05, rail, "round")
    end
end

---@param pen mazefolio.TilePen
---@param map mazefolio.TileMap
---@param tile mazefolio.Tile
local function mark_road(pen, map, tile)
    local x, y, across = tile.column - 0.5, tile.row - 0.5, tile.rotation == 90
    local exits = map:exits(tile)
    local function dash(exit, from, to)
        pen:line(
            4,
            PAINT,
            0.022,
            { x + exit.x * from, y + exit.y * from, x + exit.x * to, y + exit.y * to }
        )
    end
    if tile.type == "crossing" then
        draw_bridge(pen, x, y, across)
    end
    for _, exit in ipairs(pen.fine and exits or {}) do
        if tile.type == "t" or tile.type == "four-way" then
            for stripe = -1.5, 1.5 do
                local shift = stripe * 0.075
                local stripe_x, stripe_y =
                    exit.x * 0.29 + exit.y * shift, exit.y * 0.29 + exit.x * shift
                along(pen, 4, PAINT, x + stripe_x, y + stripe_y, exit.x ~= 0, 0.11, 0.036)
            end
        elseif tile.type ~= "crossing" or across == (exit.x ~= 0) then
            dash(exit, 0.31, 0.44)
            if tile.type == "straight" or tile.type == "crossing" then
                dash(exit, 0.06, 0.19)
            end
        end
    end
    if not pen.fine then
        return
    elseif tile.type == "turn" then
        local inward_x, inward_y = exits[1].x + exits[2].x, exits[1].y + exits[2].y
        local function point(exit)
            return x + inward_x * 0.082 + (2 * exit.x - inward_x) * 0.048,
                y + inward_y * 0.082 + (2 * exit.y - inward_y) * 0.048
        end
        local from_x, from_y = point(exits[1])
        pen:line(4, PAINT, 0.022, { from_x, from_y, point(exits[2]) })
    elseif tile.type == "four-way" then
        pen:disc(4, PAVEMENT, x, y, 0.085)
        pen:disc(5, "#5fa463", x, y, 0.06)
    elseif tile.type == "straight" and map:chance(0.3) then
        draw_car(pen, map, x, y, across)
    end
end

---@param pen mazefolio.TilePen
---@param map mazefolio.TileMap
function city.draw(pen, map)
    local size = 1 + 2 * map.border
    pen:each(map.tiles, function(tile)
        pen:block(1, GRASS, tile.column - 0.5, tile.row - 0.5, size, size)
    end)
    local lots = blocks.plan(map, (1 - STREET) / 2)
    pen:each(lots, function(lot)
        blocks.draw_ground(pen, lot)
    end)
    pen:each(map.tiles, function(tile)
        lay_road(pen, map, tile, PAVEMENT, STREET)
    end)
    pen:each(map.tiles, function(tile)
        lay_road(pen, map, tile, ASPHALT, ROAD)
    end)
    pen:each(lots, function(lot)
        blocks.draw(pen, map, lot)
    end)
    pen:each(map.tiles, function(tile)
        mark_road(pen, map, tile)
    end)
end

return city
