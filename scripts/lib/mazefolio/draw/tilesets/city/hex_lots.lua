-- Cutting the land of a city of hexagons into lots.
--
-- Each side of a tile has the rhombus between its ends and the centres on either side. That of a
-- wall is a lot, and those of three walls that meet may be one lot together.
local convex = require "mazefolio.draw.tiles.convex"
local zoning = require "mazefolio.draw.tilesets.city.zoning"

local hex_lots = {}

---The zone of each variant on a sheet of tiles.
---@type mazefolio.CityZone[]
hex_lots.variants = { "homes", "homes", "downtown", "park" }

hex_lots.STREET = 0.4

---How far the street widens about the centre of each type of tile.
hex_lots.CIRCLES = { ["dead-end"] = 0.035, ["four-way"] = 0.09, junction = 0.11 }

---@class mazefolio.HexLot
---@field zone mazefolio.CityZone
---@field ground number[] Its corners, streets included
---@field land? number[] What is clear of the streets, unless one runs through it
---@field along mazefolio.TileDirection Its longer way
---@field large? boolean It has three walls

local HALF_SIDE = math.sqrt(1 / 12)
local RHOMBUS = { 0, 0, 0.5, -HALF_SIDE, 1, 0, 0.5, HALF_SIDE }

-- The chance that three walls are one lot.
local MERGED = { downtown = 0.7, park = 0.8, homes = 0.1 }

---Whether a street leaves a centre in a way. Beyond the border, it is one that runs off the map.
---@param map mazefolio.TileMap
---@param x number
---@param y number
---@param index integer Of the way; it may be past the sixth
---@return boolean
local function has_street(map, x, y, index)
    local ways = map.lattice.ways
    local way, tile = ways[(index - 1) % 6 + 1], map:tile_at(x, y)
    if tile then
        return tile[way.name] or false
    end
    tile = map:tile_at(x + way.x, y + way.y)
    return tile and tile[ways[(index + 2) % 6 + 1].name] or false
end

---The part of some land that lies `distance` or more along a direction from a point.
---@param land number[]
---@param x number
---@param y number
---@param way_x number
---@param way_y number
---@param distance number
---@return number[]
local function beyond(land, x, y, way_x, way_y, distance)
    return convex.clip(land, -way_x, -way_y, -(x * way_x + y * way_y + distance))
end

---Cuts from a lot the streets about one centre, which faces it by its ways `first` to `last`.
---@param map mazefolio.TileMap
---@param land number[]
---@param corner number[] x and y of the centre, `first` and `last`
---@return number[]
local function clear_streets(map, land, corner)
    local x, y, first, last = table.unpack(corner)
    local ways, half, tile = map.lattice.ways, hex_lots.STREET / 2, map:tile_at(x, y)
    local before, after = ways[(first - 2) % 6 + 1], ways[last % 6 + 1]
    local left, right = has_street(map, x, y, first - 1), has_street(map, x, y, last + 1)
    land = left and beyond(land, x, y, -before.y, before.x, half) or land
    land = right and beyond(land, x, y, after.y, -after.x, half) or land
    if not tile or tile.type == "solid" then
        return land
    end
    local from, to = ways[(first - 1) % 6 + 1], ways[(last - 1) % 6 + 1]
    local length = first == last and 2 or math.sqrt(3)
    local cuts_corner = tile.type == "turn" and left and right
    local room = half + (cuts_corner and 0.1 or hex_lots.CIRCLES[tile.type] or 0)
    return beyond(land, x, y, (from.x + to.x) / length, (from.y + to.y) / length, room)
end

---@param map mazefolio.TileMap
---@return mazefolio.HexLot[]
function hex_lots.plan(map)
    local lots, ways, zone_at = {}, map.lattice.ways, zoning.plan(map, hex_lots.variants)
    local taken = {} -- for each tile, a bit for each side that has its lot
    local sides = {} -- the direction of each
    for index, way in ipairs(ways) do
        sides[index] = { x = -way.y, y = way.x }
    end

    local function is_free(tile, index)
        return (taken[tile] or 0) >> (index - 1) % 6 & 1 == 0
    end
    local function take(tile, index)
        local way = ways[(index - 1) % 6 + 1]
        local other = map:tile_at(tile.x + way.x, tile.y + way.y)
        taken[tile] = (taken[tile] or 0) | 1 << (index - 1) % 6
        if other then
            taken[other] = (taken[other] or 0) | 1 << (index + 2) % 6
        end
        return other
    end
    local function add(lot, land, corners)
        for _, corner in ipairs(corners) do
            land = land and clear_streets(map, land, corner)
        end
        if land or zoning.colors[lot.zone].ground then
            lot.land, lots[#lots + 1] = land, lot
        end
    end

    -- The corner of a tile that follows its side `index`.
    local function try_corner(tile, index)
        local way, after = ways[index], ways[index % 6 + 1]
        local second = map:tile_at(tile.x + way.x, tile.y + way.y)
        local third = map:tile_at(tile.x + after.x, tile.y + after.y)
        local x, y = tile.x + (way.x + after.x) / 3, tile.y + (way.y + after.y) / 3
        local walls = { { tile, index }, { second, index + 2 }, { third, index + 4 } }
        for _, wall in ipairs(walls) do
            if
                not wall[1]
                or not is_free(wall[1], wall[2])
                or wall[1][ways[(wall[2] - 1) % 6 + 1].name]
            then
                return
            end
        end
        local zone, corners = zone_at(x, y), {}
        if map.random:number() < MERGED[zone] then
            for number, wall in ipairs(walls) do
                take(wall[1], wall[2])
                corners[number] = { wall[1].x, wall[1].y, wall[2], wall[2] + 1 }
            end
            local ground = map.lattice.outline(x, y, 0)
            add({ zone = zone, ground = ground, along = way, large = true }, ground, corners)
        end
    end

    local function add_side(tile, index)
        local way, x, y = ways[index], tile.x, tile.y
        local land = convex.place(RHOMBUS, x, y, way)
        local lot = { zone = zone_at(x + way.x / 2, y + way.y / 2), ground = land }
        if not take(tile, index) then
            local side = x * way.x + y * way.y + 0.5
            lot.ground = convex.clip(land, way.x, way.y, side + map.border + map.bleed)
            land = convex.clip(land, way.x, way.y, side + map.border)
        end
        lot.along = sides[index]
        local corners = { { x, y, index, index }, { x + way.x, y + way.y, index + 3, index + 3 } }
        add(lot, not tile[way.name] and land or nil, corners)
    end

    for _, tile in ipairs(map.tiles) do
        try_corner(tile, 3)
        try_corner(tile, 4)
    end
    for _, tile in ipairs(map.tiles) do
        for index = 1, 6 do
            if is_free(tile, index) then
                add_side(tile, index)
            end
        end
    end
    return lots
end

return hex_lots
