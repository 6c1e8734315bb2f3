-- The two lattices of hexagonal tiles: with a point at the top, and with a flat top.
--
-- Their cells stand in lines, 1 apart, and every second line is shifted by a half. The lines are
-- rows when the cells have a point at the top, and else columns.
local native = require "mazefolio.native.tiles"

local RADIUS, PITCH = math.sqrt(1 / 3), math.sqrt(3 / 4)
local COMPASS = {
    pointed = { "northwest", "northeast", "east", "southeast", "southwest", "west" },
    flat = { "north", "northeast", "southeast", "south", "southwest", "northwest" },
}
local TYPES = { [0] = "solid", "dead-end", "turn", "t", "four-way", "junction", "junction" }

---@class mazefolio.HexLattice: mazefolio.TileLattice
---@field tilt number Degrees clockwise from the top of the page to its first way
---@field name fun(tile: mazefolio.Tile, turns?: integer): string As if it were turned back so often

---The numbers of the open sides, as "124", "solid", or for a crossing "14-over-25".
---@param ways mazefolio.TileWay[]
---@param tile mazefolio.Tile
---@param turns integer
---@return string
local function name_of(ways, tile, turns)
    local upper, others = "", ""
    for side = 1, 6 do
        local way = (side - 1 + turns) % 6 + 1
        if tile.deck and (way - tile.deck) % 3 == 0 then
            upper = upper .. side
        elseif tile[ways[way].name] then
            others = others .. side
        end
    end
    return tile.deck and upper .. "-over-" .. others or others == "" and "solid" or others
end

---Every set of open sides, in the order of the numbers whose bits they are, and then the crossings.
---@param ways mazefolio.TileWay[]
---@return mazefolio.Tile[]
local function catalog_of(ways)
    local tiles = {}
    local function add(bits, deck)
        local tile, count = { rotation = 0, deck = deck }, 0
        for index, way in ipairs(ways) do
            if bits >> index - 1 & 1 == 1 then
                tile[way.name], count = true, count + 1
            end
        end
        local straight = count == 2 and bits >> 3 == bits & 7
        tile.type = deck and "crossing" or straight and "straight" or TYPES[count]
        tiles[#tiles + 1] = tile
    end
    for bits = 0, 63 do
        add(bits)
    end
    for deck = 0, 2 do
        for turns = 1, 2 do
            add(9 << deck | 9 << (deck + turns) % 3, deck + 1)
        end
    end
    return tiles
end

---Tiled lays hexagons on whole pixels, and rounds an odd width or height down.
---@param size integer
---@return integer breadth Between opposite sides
---@return integer length Between opposite corners
---@return integer side
local function in_pixels(size)
    local breadth = size + size % 2
    local pitch, side =
        math.floor(breadth * PITCH + 0.5), math.floor(breadth * RADIUS / 2 + 0.5) * 2
    return breadth, 2 * pitch - side, side
end

---@param flat boolean
---@return mazefolio.HexLattice
local function new_lattice(flat)
    ---Between x, y and along a line, across the lines; either way round.
    local function swap(first, second)
        if flat then
            return second, first
        end
        return first, second
    end

    local lattice = { hexagonal = true, bend = 0.36, tilt = flat and 0 or -30, ways = {} }
    lattice.tile_width, lattice.tile_height = swap(1, 2 * RADIUS)
    lattice.sheet_columns = 14
    local ways = lattice.ways
    for index, name in ipairs(COMPASS[flat and "flat" or "pointed"]) do
        local angle = math.rad(lattice.tilt + 60 * (index - 1))
        ways[index] = { name = name, x = math.sin(angle), y = -math.cos(angle) }
    end

    function lattice.place(map, x, y)
        local along, across = swap(x, y)
        local line = math.floor(across / PITCH - 1 / 6)
        return swap(math.floor(along - (line + (map.shifted or 0)) % 2 / 2) + 1, line + 1)
    end

    function lattice.lay_out(maze)
        local tiles, left, top, right, bottom =
            native.classify(maze.native), table.unpack(maze.native:grid():info().bounds)
        local map = { cells = tiles, columns = 0, rows = 0 }
        map.width, map.height = right - left, bottom - top
        for cell, tile in ipairs(tiles) do
            local x, y, first, deck = native.hexagon(maze.native, cell)
            for _, side in ipairs(tile.open) do
                tile[ways[(first + side - 2) % 6 + 1].name] = true
            end
            tile.x, tile.y, tile.deck, tile.open = x - left, y - top, deck, nil
            local along, across = swap(tile.x, tile.y)
            map.shifted = map.shifted
                or (math.floor(2 * along - 0.5) + math.floor(across / PITCH)) % 2
            tile.column, tile.row = lattice.place(map, tile.x, tile.y)
            map.columns, map.rows = math.max(map.columns, tile.column), math.max(map.rows, tile.row)
        end
        return map
    end

    function lattice.outline(x, y, beyond)
        local corners, share = {}, (1 + 2 * beyond) / 3
        for index, way in ipairs(ways) do
            local after = ways[index % 6 + 1]
            corners[2 * index - 1] = x + (way.x + after.x) * share
            corners[2 * index] = y + (way.y + after.y) * share
        end
        return corners
    end

    function lattice.catalog()
        return catalog_of(ways)
    end

    function lattice.name(tile, turns)
        return name_of(ways, tile, turns or 0)
    end

    -- A page clips only to boxes, and a hexagon is what three of them have in common.
    function lattice.clip(page, x, y, breadth, draw)
        local wide, tall = swap(breadth, 2 * breadth)
        local box, around = { x - wide / 2, y - tall / 2, wide, tall }, { x, y }
        page:group({ clip = box, rotate = 60, around = around }, function()
            page:group({ clip = box, rotate = 60, around = around }, function()
                page:group({ clip = box, rotate = -120, around = around }, draw)
            end)
        end)
    end

    function lattice.tiled(size, map)
        local breadth, length, side = in_pixels(size)
        local members = { orientation = "hexagonal", hexsidelength = side }
        members.staggeraxis = flat and "x" or "y"
        members.staggerindex = map.shifted == 1 and "even" or "odd"
        members.tilewidth, members.tileheight = swap(breadth, length)
        return {
            members = members,
            scale = breadth,
            bleed = 1 / breadth, -- so that no paper shows between their smoothed edges
            pixel = function(x, y)
                local along, across = swap(x, y)
                local lines = (across - RADIUS) / PITCH
                return swap(along * breadth, (length + lines * (length + side)) / 2)
            end,
            property = function(tile)
                local bridge = tile.deck and ways[tile.deck].name
                return bridge and { name = "bridge", type = "string", value = bridge } or nil
            end,
        }
    end
    return lattice
end

return { hex = new_lattice(false), ["hex-flat"] = new_lattice(true) }
