-- Flagged corridors cut in dark rock, with a chamber at every dead end.
local lazy = require "mazefolio.util.lazy"
local scenery = require "mazefolio.draw.tilesets.dungeon.scenery"

local dungeon = { border = 0.25, variants = 4, solution_color = "#d7263d" }
dungeon.on_hexagons = lazy "mazefolio.draw.tilesets.dungeon.hexagons"

local STONE, WALL = 0.25, 0.095 -- the side of a flagstone, and the thickness of masonry
local bricks, flags, is_rock = scenery.bricks, scenery.flags, scenery.is_rock

---@alias mazefolio.DungeonFloor { [integer]: number, across?: boolean, down?: boolean }

---A tile's floor as boxes { x, y, width, height }: its room, and an arm to each exit.
---@param map mazefolio.TileMap
---@param tile mazefolio.Tile
---@return mazefolio.DungeonFloor[]
local function floors_of(map, tile)
    if is_rock(tile) then
        return {}
    end
    local x, y = tile.x, tile.y
    local half = (tile.type == "dead-end" or tile.type == "four-way") and 1.5 * STONE or STONE
    local floors = { { x - half, y - half, 2 * half, 2 * half } }
    for _, exit in ipairs(map:exits(tile)) do
        local length = (exit.reach > 0.6 and exit.reach or 0.5) - half
        local start = exit.x + exit.y > 0 and half or -half - length
        floors[#floors + 1] = exit.x ~= 0
                and { x + start, y - STONE, length, 2 * STONE, across = true }
            or { x - STONE, y + start, 2 * STONE, length, down = true }
    end
    return floors
end

---@param pen mazefolio.TilePen
---@param tile mazefolio.Tile
local function draw_rock(pen, tile)
    for _ = 1, is_rock(tile) and 9 or 7 do
        local radius = pen:between(0.05, is_rock(tile) and 0.17 or 0.1)
        local room = 0.5 - radius + pen.map.border
        local x, y = tile.x + pen:between(-room, room), tile.y + pen:between(-room, room)
        scenery.boulder(pen, x, y, radius)
    end
end

---Cuts a box into stones of about this size, with joints between them.
---@param pen mazefolio.TilePen
---@param depth number
---@param colors string[]
---@param box mazefolio.Box|mazefolio.DungeonFloor
---@param size number
local function lay(pen, depth, colors, box, size)
    local x, y, width, height = table.unpack(box)
    local columns = math.max(1, math.floor(width / size + 0.5))
    local rows = math.max(1, math.floor(height / size + 0.5))
    local wide, tall, joint = width / columns, height / rows, 0.016
    for index = 0, columns * rows - 1 do
        local left = x + index % columns * wide + joint / 2
        local top = y + index // columns * tall + joint / 2
        pen:box(depth, pen:pick(colors), left, top, wide - joint, tall - joint)
    end
end

---Masonry goes all round a room; the floors that are laid over it cut the doorways.
---@param pen mazefolio.TilePen
---@param floor mazefolio.DungeonFloor
---@param depth number
local function draw_walls(pen, floor, depth)
    local x, y, width, height = table.unpack(floor)
    local walls = {}
    if not floor.down then
        local more = floor.across and 0 or WALL
        walls[1] = { x - more, y - WALL, width + 2 * more, WALL }
        walls[2] = { x - more, y + height, width + 2 * more, WALL }
    end
    if not floor.across then
        walls[#walls + 1] = { x - WALL, y, WALL, height }
        walls[#walls + 1] = { x + width, y, WALL, height }
    end
    for _, wall in ipairs(walls) do
        pen:box(depth, pen.fine and scenery.MORTAR or bricks[1], table.unpack(wall))
        if pen.fine then
            lay(pen, depth + 1, bricks, wall, 0.17)
        end
    end
end

---The upper corridor is a bridge of planks, and the lower goes down into the dark.
---@param pen mazefolio.TilePen
---@param tile mazefolio.Tile
local function draw_bridge(pen, tile)
    local down = tile.rotation ~= 90
    local function strip(depth, color, ahead, length, width)
        local x = tile.x + (down and 0 or ahead)
        local y = tile.y + (down and ahead or 0)
        pen:block(depth, color, x, y, length, width, down)
    end
    for step, color in ipairs(scenery.steps_down) do
        strip(4 + step / 10, color, 0, 2 * STONE, 0.98 - step * 0.12)
    end
    strip(5, scenery.BEAM, 0, 0.78, 0.44)
    for plank = -3, 3 do
        strip(6, pen:pick(scenery.planks), plank * 0.11, 0.094, 0.36)
    end
end

---@param pen mazefolio.TilePen
---@param tile mazefolio.Tile
---@param lit boolean
local function furnish(pen, tile, lit)
    local x, y, exits = tile.x, tile.y, pen.map:exits(tile)
    if tile.type == "dead-end" and pen:chance(0.85) then
        pen:pick(scenery.furniture)(pen, x - exits[1].x * 0.04, y - exits[1].y * 0.04)
    elseif tile.type == "four-way" then
        scenery.fire(pen, x, y, 0.11)
    elseif lit then
        local back_x = (tile.west and 1 or 0) - (tile.east and 1 or 0)
        local back_y = (tile.north and 1 or 0) - (tile.south and 1 or 0)
        scenery.fire(pen, x + back_x * 0.24, y + back_y * 0.24, 0.075)
    elseif not is_rock(tile) and pen:chance(0.25) then
        scenery.litter(pen, x, y, 0.12)
    end
end

---@param pen mazefolio.TilePen
---@param tile mazefolio.Tile
local function draw_room(pen, tile)
    local lit = tile.type == "four-way" or tile.type == "t" and pen:chance(0.75)
    for index, floor in ipairs(floors_of(pen.map, tile)) do
        draw_walls(pen, floor, index == 1 and -1 or -3)
        pen:box(2, pen.fine and scenery.GROUT or flags[1], table.unpack(floor))
        if pen.fine then
            lay(pen, 3, lit and scenery.lit_flags or flags, floor, STONE)
        end
    end
    if tile.type == "crossing" then
        draw_bridge(pen, tile)
    elseif pen.fine then
        furnish(pen, tile, lit)
    end
end

---@param pen mazefolio.TilePen
function dungeon.draw(pen)
    pen:ground(scenery.ROCK)
    pen:each(pen.fine and pen.map.tiles or {}, draw_rock)
    pen:each(pen.map.tiles, draw_room)
end

return dungeon
