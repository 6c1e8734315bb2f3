-- The city on hexagons: winding streets, with roundabouts where many meet.
local hex_blocks = require "mazefolio.draw.tilesets.city.hex_blocks"
local hex_lots = require "mazefolio.draw.tilesets.city.hex_lots"
local scenery = require "mazefolio.draw.tilesets.city.scenery"
local zoning = require "mazefolio.draw.tilesets.city.zoning"

local city = { border = 0.25, variants = #hex_lots.variants, solution_color = "#ff4f79" }

local PAVEMENT, ASPHALT, PAINT = scenery.PAVEMENT, scenery.ASPHALT, scenery.PAINT
local STREET, ROAD = hex_lots.STREET, 0.29

---@param map mazefolio.TileMap
---@return fun(tile: mazefolio.Tile): integer
function city.districts(map)
    return zoning.districts(map, hex_lots.variants)
end

---@param pen mazefolio.TilePen
---@param tile mazefolio.Tile
---@param color string
---@param width number
local function lay_road(pen, tile, color, width)
    local x, y, exits, ends = tile.x, tile.y, pen.map:exits(tile), {}
    for index, exit in ipairs(exits) do
        -- On a sheet, asphalt covers the smoothed edge of what lies beneath it.
        local reach = exit.reach + (color == ASPHALT and 1.5 * pen.map.bleed or 0)
        ends[index] = { x + exit.x * reach, y + exit.y * reach }
    end
    if #exits == 2 then
        local line = { ends[1][1], ends[1][2], x, y, ends[2][1], ends[2][2] }
        pen:road(1, color, width, line, pen.map.lattice.bend)
    elseif #exits > 0 then
        for _, point in ipairs(ends) do
            pen:line(1, color, width, { x, y, point[1], point[2] })
        end
        pen:disc(1, color, x, y, width / 2 + (hex_lots.CIRCLES[tile.type] or 0))
    end
end

---The middle line of a street with two exits, from one side of its tile to the other.
---@param exits mazefolio.TileDirection[]
---@param bend number
---@return number length
---@return fun(distance: number): number, number, mazefolio.TileDirection # From the tile's centre
local function middle_line(exits, bend)
    local from, to = exits[1], exits[2]
    local sweep = math.atan(from.y * to.x - from.x * to.y, -from.x * to.x - from.y * to.y)
    local straight = math.abs(sweep) < 0.1
    local radius = bend / math.tan(sweep / 2) -- negative when it bends to the left
    local lead, arc = 0.5 - bend, straight and 0 or radius * sweep
    return straight and 1 or 2 * lead + arc,
        function(distance)
            if straight or distance <= lead then
                local left = 0.5 - distance
                return from.x * left, from.y * left, { x = -from.x, y = -from.y }
            elseif distance >= lead + arc then
                local gone = bend + distance - lead - arc
                return to.x * gone, to.y * gone, to
            end
            local sine, cosine =
                math.sin((distance - lead) / radius), math.cos((distance - lead) / radius)
            local along, aside = bend - radius * sine, radius * (1 - cosine)
            local way =
                { x = from.y * sine - from.x * cosine, y = -from.x * sine - from.y * cosine }
            return from.x * along + from.y * aside, from.y * along - from.x * aside, way
        end
end

---@param pen mazefolio.TilePen
---@param tile mazefolio.Tile
---@param exits mazefolio.TileDirection[] Two of them
local function mark_lanes(pen, tile, exits)
    local length, point_at = middle_line(exits, pen.map.lattice.bend)
    local count = math.floor(length / 0.25 + 0.5)
    for dash = 1, count do
        local points = {}
        for step = -1, 1 do
            local x, y = point_at((dash - 0.5 + step / 4) * length / count)
            points[#points + 1], points[#points + 2] = tile.x + x, tile.y + y
        end
        pen:line(4, PAINT, 0.022, points)
    end
    if length > 0.9 and not tile.deck and pen:chance(0.22) then
        local x, y, way = point_at(length * pen:between(0.3, 0.7))
        pen:within(tile.x + x, tile.y + y, way, scenery.car, 0, pen:pick { -0.072, 0.072 }, true)
    end
end

---Drawn along x. Each rail is shifted to span the street that passes aslant beneath it.
---@param pen mazefolio.TilePen
---@param skew number
local function draw_bridge(pen, skew)
    local dark, edge = 0.31, 0.31 * skew * math.sqrt(1 / 3)
    pen:polygon(
        1,
        "#3b404c",
        { -edge - 0.2, -dark, 0.2 - edge, -dark, edge + 0.2, dark, edge - 0.2, dark }
    )
    pen:block(2, PAVEMENT, 0, 0, 0.84, STREET)
    pen:block(3, ASPHALT, 0, 0, 0.88, ROAD)
    for side = -1, 1, 2 do
        local shift, near, far = 0.09 * side * skew, side * STREET / 2, side * (STREET / 2 + 0.06)
        local rail =
            { shift - 0.36, far, shift - 0.29, near, shift + 0.29, near, shift + 0.36, far }
        pen:line(4, scenery.RAIL, 0.05, rail, "round")
    end
end

---Drawn along x, from a junction's centre.
---@param pen mazefolio.TilePen
local function draw_zebra(pen)
    for stripe = -1.5, 1.5 do
        pen:block(4, PAINT, 0.38, stripe * 0.066, 0.1, 0.032)
    end
end

---@param pen mazefolio.TilePen
---@param tile mazefolio.Tile
local function mark_road(pen, tile)
    local ways = pen.map.lattice.ways
    local exits = pen.map:exits(tile) --[[@as mazefolio.TileDirection[] ]]
    if tile.deck then
        local skew = tile[ways[tile.deck + 1].name] and 1 or -1
        pen:within(tile.x, tile.y, ways[tile.deck], draw_bridge, skew)
        exits = { ways[tile.deck], ways[tile.deck + 3] }
    end
    if not pen.fine then
        return
    elseif #exits == 2 then
        return mark_lanes(pen, tile, exits)
    elseif #exits == 1 then
        return pen:within(tile.x, tile.y, exits[1], pen.line, 4, PAINT, 0.022, { 0.31, 0, 0.44, 0 })
    end
    for _, exit in ipairs(exits) do
        pen:within(tile.x, tile.y, exit, draw_zebra)
    end
    if #exits > 3 then
        scenery.island(pen, tile.x, tile.y)
    end
end

---@param pen mazefolio.TilePen
function city.draw(pen)
    pen:ground(scenery.GRASS)
    local lots = hex_lots.plan(pen.map)
    pen:each(lots, hex_blocks.draw_ground)
    pen:each(pen.map.tiles, lay_road, PAVEMENT, STREET)
    pen:each(pen.map.tiles, lay_road, ASPHALT, ROAD)
    pen:each(lots, hex_blocks.draw)
    pen:each(pen.map.tiles, mark_road)
end

return city
