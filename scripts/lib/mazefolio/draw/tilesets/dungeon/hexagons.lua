-- The dungeon on hexagons: mitred corridors, and six-sided chambers.
--
-- Its floors and walls are cut once for each set of exits, about the centre of the tile.
local convex = require "mazefolio.draw.tiles.convex"
local scenery = require "mazefolio.draw.tilesets.dungeon.scenery"

local dungeon = { border = 0.25, variants = 4, solution_color = "#d7263d" }

local HALF, CHAMBER, WALL = 0.2, 0.36, 0.085 -- from the middle to a wall, and its thickness
local STONE, BRICK, JOINT = 0.25, 1 / 6, 0.016
local SLANT, EAST = math.sqrt(1 / 3), { x = 1, y = 0 }

---@alias mazefolio.DungeonPiece { corners: number[], stone: number[], depth: integer }

---@class mazefolio.DungeonRoom
---@field walls mazefolio.DungeonPiece[]
---@field floors mazefolio.DungeonPiece[]
---@field fine boolean Its pieces are single stones

---@param pieces mazefolio.DungeonPiece[]
---@param depth integer
---@param corners number[]
local function add(pieces, depth, corners)
    if corners[1] then
        local stone = convex.inset(corners, JOINT / 2)
        pieces[#pieces + 1] = { corners = corners, stone = stone, depth = depth }
    end
end

---@param way mazefolio.TileDirection
---@param degrees number Clockwise
---@return mazefolio.TileDirection
local function turn(way, degrees)
    local cosine, sine = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
    return { x = way.x * cosine - way.y * sine, y = way.x * sine + way.y * cosine }
end

---Adds the ring between two hexagons that have a side facing `way`, in `count` pieces a side.
---@param pieces mazefolio.DungeonPiece[]
---@param depth integer
---@param way mazefolio.TileDirection
---@param inner number From the centre to a side
---@param outer number
---@param count integer
local function add_ring(pieces, depth, way, inner, outer, count)
    for index = 0, 6 * count - 1 do
        local from = SLANT * (2 * (index % count) / count - 1)
        local to = from + 2 * SLANT / count
        local piece =
            { inner, inner * from, outer, outer * from, outer, outer * to, inner, inner * to }
        add(pieces, depth, convex.place(piece, 0, 0, turn(way, 60 * (index // count))))
    end
end

---The part of a box along an exit that is nearer to it than to the others. It ends behind the
---centre in a point, whose sides are `half` away.
---@param box number[] From and to along the exit, and from and to across it
---@param exit mazefolio.TileDirection
---@param exits mazefolio.TileDirection[]
---@param half number
---@return number[]
local function mitre(box, exit, exits, half)
    local from, to, left, right = table.unpack(box)
    local corners = convex.place({ from, left, to, left, to, right, from, right }, 0, 0, exit)
    for _, other in ipairs(exits) do
        if other ~= exit then
            corners = convex.clip(corners, other.x - exit.x, other.y - exit.y, 0)
        end
    end
    for side = -1, 1, 2 do
        local back = turn(exit, 150 * side)
        corners = convex.clip(corners, back.x, back.y, half)
    end
    return corners
end

---@param room mazefolio.DungeonRoom
---@param exit { x: number, y: number, reach: number }
---@param exits mazefolio.TileDirection[]
---@param start number How far from the centre it begins
local function add_corridor(room, exit, exits, start)
    local reach = math.abs(exit.reach - 0.51) < 1e-9 and 0.5 or exit.reach
    local function lay(pieces, depth, length, left, right, half)
        length = room.fine and length or 2
        for step = 0, (reach + 0.5) // length do
            local from = math.max(start, step * length - 0.5)
            local to = math.min(reach, (step + 1) * length - 0.5)
            if to > from + 1e-6 then
                add(pieces, depth, mitre({ from, to, left, right }, exit, exits, half))
            end
        end
    end
    lay(room.floors, 2, STONE, -HALF, 0, HALF)
    lay(room.floors, 2, STONE, 0, HALF, HALF)
    lay(room.walls, -3, BRICK, -HALF - WALL, -HALF, HALF + WALL)
    lay(room.walls, -3, BRICK, HALF, HALF + WALL, HALF + WALL)
end

---The direction in which a tile has its longest wall, and how many sides that spans.
---@param map mazefolio.TileMap
---@param tile mazefolio.Tile
---@return mazefolio.TileDirection
---@return integer
local function back_of(map, tile)
    local ways, back, longest = map.lattice.ways, EAST, 0
    for index, way in ipairs(ways) do
        local closed = 0
        while tile[way.name] and not tile[ways[(index + closed) % 6 + 1].name] do
            closed = closed + 1
        end
        if closed > longest then
            back, longest = turn(way, 30 * (closed + 1)), closed
        end
    end
    return back, longest
end

---Dead ends are chambers, and so are the junctions that leave no long wall.
---@param map mazefolio.TileMap
---@param tile mazefolio.Tile
---@return boolean
local function is_chamber(map, tile)
    local open = tile.type == "four-way" or select(2, back_of(map, tile)) < 2
    return tile.type == "dead-end" or open and tile.type ~= "crossing"
end

---@param map mazefolio.TileMap
---@param tile mazefolio.Tile
---@param fine boolean
---@return mazefolio.DungeonRoom
local function cut_room(map, tile, fine)
    local room = { walls = {}, floors = {}, fine = fine }
    local exits, chamber = map:exits(tile), is_chamber(map, tile)
    for _, exit in ipairs(exits) do
        add_corridor(room, exit, exits, chamber and CHAMBER or -1)
    end
    if chamber then
        add_ring(room.walls, -1, exits[1], CHAMBER, CHAMBER + WALL, fine and 3 or 1)
        add_ring(room.floors, 2, exits[1], CHAMBER / 2, CHAMBER, 2)
        add_ring(room.floors, 2, exits[1], 0, CHAMBER / 2, 1)
    elseif select(2, back_of(map, tile)) == 4 then -- the back of a hairpin
        add_ring(room.walls, -5, turn(exits[1], 30), HALF, HALF + WALL, 1)
    end
    return room
end

---@param pen mazefolio.TilePen
---@param pieces mazefolio.DungeonPiece[]
---@param joints string
---@param colors string[]
local function draw_pieces(pen, pieces, joints, colors)
    for _, piece in ipairs(pieces) do
        pen:polygon(piece.depth, pen.fine and joints or colors[1], piece.corners)
        if pen.fine then
            pen:polygon(piece.depth + 1, pen:pick(colors), piece.stone)
        end
    end
end

---The upper corridor is a bridge of planks, and the lower goes down into the dark.
---@param pen mazefolio.TilePen
---@param tile mazefolio.Tile
local function draw_bridge(pen, tile)
    local ways = pen.map.lattice.ways
    local after = ways[tile.deck + 1]
    pen:within(tile.x, tile.y, tile[after.name] and after or ways[tile.deck + 2], function()
        for step, color in ipairs(scenery.steps_down) do
            pen:block(4 + step / 10, color, 0, 0, 1.02 - step * 0.1, 2 * HALF)
        end
    end)
    pen:within(tile.x, tile.y, ways[tile.deck], function()
        pen:block(5, scenery.BEAM, 0, 0, 0.88, 0.38)
        for plank = -3.5, 3.5 do
            pen:block(6, pen:pick(scenery.planks), plank * 0.108, 0, 0.092, 0.31)
        end
    end)
end

---@param pen mazefolio.TilePen
---@param tile mazefolio.Tile
---@param lit boolean
local function furnish(pen, tile, lit)
    local x, y, back = tile.x, tile.y, back_of(pen.map, tile)
    if tile.type == "dead-end" and pen:chance(0.85) then
        pen:pick(scenery.furniture)(pen, x + back.x * 0.02, y + back.y * 0.02)
    elseif lit and is_chamber(pen.map, tile) then
        scenery.fire(pen, x, y, 0.11)
    elseif lit then
        scenery.fire(pen, x + back.x * HALF, y + back.y * HALF, 0.075)
    elseif pen:chance(0.25) then
        scenery.litter(pen, x, y, 0.06)
    end
end

---@param pen mazefolio.TilePen
---@param tile mazefolio.Tile
---@param rooms table<string, mazefolio.DungeonRoom> Those that are cut already
local function draw_room(pen, tile, rooms)
    if scenery.is_rock(tile) then
        return
    end
    local key = pen.map.lattice.name(tile)
    for _, exit in ipairs(pen.map:exits(tile)) do
        key = key .. (exit.reach > 0.51 and "+" or "-")
    end
    rooms[key] = rooms[key] or cut_room(pen.map, tile, pen.fine)
    local lit = tile.type == "four-way"
        or tile.type == "junction"
        or tile.type == "t" and pen:chance(0.75)
    local flags = lit and scenery.lit_flags or scenery.flags
    pen:within(tile.x, tile.y, EAST, draw_pieces, rooms[key].walls, scenery.MORTAR, scenery.bricks)
    pen:within(tile.x, tile.y, EAST, draw_pieces, rooms[key].floors, scenery.GROUT, flags)
    if tile.type == "crossing" then
        draw_bridge(pen, tile)
    elseif pen.fine then
        furnish(pen, tile, lit)
    end
end

---@param pen mazefolio.TilePen
---@param tile mazefolio.Tile
local function draw_rock(pen, tile)
    local solid = scenery.is_rock(tile)
    for _ = 1, solid and 8 or 6 do
        local radius, way =
            pen:between(0.05, solid and 0.17 or 0.1), turn(EAST, pen:between(0, 360))
        local distance = (0.5 - radius + pen.map.border) * math.sqrt(pen:between(0, 1))
        scenery.boulder(pen, tile.x + way.x * distance, tile.y + way.y * distance, radius)
    end
end

---@param pen mazefolio.TilePen
function dungeon.draw(pen)
    pen:ground(scenery.ROCK)
    pen:each(pen.fine and pen.map.tiles or {}, draw_rock)
    pen:each(pen.map.tiles, draw_room, {})
end

return dungeon
