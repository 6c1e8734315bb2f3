-- A town from above: the passages are streets, and the walls are the blocks between them.
local blocks = require "mazefolio.draw.tilesets.city.blocks"
local lazy = require "mazefolio.util.lazy"
local scenery = require "mazefolio.draw.tilesets.city.scenery"
local zoning = require "mazefolio.draw.tilesets.city.zoning"

local city = { border = 0.27, variants = #blocks.variants, solution_color = "#ff4f79" }
city.on_hexagons = lazy "mazefolio.draw.tilesets.city.hexagons"

local PAVEMENT, ASPHALT, PAINT = scenery.PAVEMENT, scenery.ASPHALT, scenery.PAINT
local STREET, ROAD = 0.46, 0.33

---@param map mazefolio.TileMap
---@return fun(tile: mazefolio.Tile): integer
function city.districts(map)
    return zoning.districts(map, blocks.variants)
end

---@param pen mazefolio.TilePen
---@param tile mazefolio.Tile
---@param color string
---@param width number
local function lay_road(pen, tile, color, width)
    local x, y, exits = tile.x, tile.y, pen.map:exits(tile)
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
---@param tile mazefolio.Tile
local function draw_car(pen, tile)
    local across, lane = tile.rotation == 90, pen:pick { -0.085, 0.085 }
    local shift = pen:between(-0.2, 0.2)
    local x = tile.x + (across and shift or lane)
    local y = tile.y + (across and lane or shift)
    scenery.car(pen, x, y, across)
end

---@param pen mazefolio.TilePen
---@param x number
---@param y number
---@param across boolean
local function draw_bridge(pen, x, y, across)
    pen:block(1, "#3b404c", x + 0.03, y + 0.03, 0.62, STREET + 0.14, not across)
    pen:block(2, PAVEMENT, x, y, 0.8, STREET, not across)
    pen:block(3, ASPHALT, x, y, 0.84, ROAD, not across)
    for side = -1, 1, 2 do
        local rail = {}
        for _, point in ipairs { { -0.42, 0.3 }, { -0.33, 0.23 }, { 0.33, 0.23 }, { 0.42, 0.3 } } do
            local length, width = point[1], side * point[2]
            rail[#rail + 1] = x + (across and length or width)
            rail[#rail + 1] = y + (across and width or length)
        end
        pen:line(4, scenery.RAIL, 0.05, rail, "round")
    end
end

---@param pen mazefolio.TilePen
---@param tile mazefolio.Tile
local function mark_road(pen, tile)
    local x, y, across = tile.x, tile.y, tile.rotation == 90
    local exits = pen.map:exits(tile)
    local function dash(exit, from, to)
        local ends = { x + exit.x * from, y + exit.y * from, x + exit.x * to, y + exit.y * to }
        pen:line(4, PAINT, 0.022, ends)
    end
    if tile.type == "crossing" then
        draw_bridge(pen, x, y, across)
    end
    if not pen.fine then
        return
    end
    for _, exit in ipairs(exits) do
        if tile.type == "t" or tile.type == "four-way" then
            for stripe = -1.5, 1.5 do
                local shift = stripe * 0.075
                local off_x, off_y = exit.x * 0.29 + exit.y * shift, exit.y * 0.29 + exit.x * shift
                pen:block(4, PAINT, x + off_x, y + off_y, 0.11, 0.036, exit.x == 0)
            end
        elseif tile.type ~= "crossing" or across == (exit.x ~= 0) then
            dash(exit, 0.31, 0.44)
            if tile.type == "straight" or tile.type == "crossing" then
                dash(exit, 0.06, 0.19)
            end
        end
    end
    if tile.type == "turn" then
        local inward_x, inward_y = exits[1].x + exits[2].x, exits[1].y + exits[2].y
        local function point(exit)
            return x + inward_x * 0.082 + (2 * exit.x - inward_x) * 0.048,
                y + inward_y * 0.082 + (2 * exit.y - inward_y) * 0.048
        end
        local from_x, from_y = point(exits[1])
        pen:line(4, PAINT, 0.022, { from_x, from_y, point(exits[2]) })
    elseif tile.type == "four-way" then
        scenery.island(pen, x, y)
    elseif tile.type == "straight" and pen:chance(0.3) then
        draw_car(pen, tile)
    end
end

---@param pen mazefolio.TilePen
function city.draw(pen)
    pen:ground(scenery.GRASS)
    local lots = blocks.plan(pen.map, (1 - STREET) / 2)
    pen:each(lots, blocks.draw_ground)
    pen:each(pen.map.tiles, lay_road, PAVEMENT, STREET)
    pen:each(pen.map.tiles, lay_road, ASPHALT, ROAD)
    pen:each(lots, blocks.draw)
    pen:each(pen.map.tiles, mark_road)
end

return city
