-- Flagged corridors cut in dark rock, with a chamber at every dead end.
local dungeon = { border = 0.25, variants = 4, solution_color = "#d7263d" }

local ROCK, MORTAR, GROUT = "#23222e", "#15141c", "#8d7c61"
local STONE, WALL = 0.25, 0.095 -- the side of a flagstone, and the thickness of masonry
local boulders = { "#2c2b39", "#302f3f", "#292835" }
local bricks = { "#6c6a7e", "#7b798d", "#5e5c70", "#737187" }
local flags = { "#d3c3a0", "#cbba96", "#dacbaa", "#c4b28e" }
local lit_flags = { "#f3d79b", "#efcd8b", "#f7e0ab" }

---@alias mazefolio.DungeonFloor { [integer]: number, across?: boolean, down?: boolean }

---@param tile mazefolio.Tile
---@return boolean
local function is_rock(tile)
    return tile.type == "solid" or tile.type == "closed"
end

---A tile's floor as boxes { x, y, width, height }: its room, and an arm to each exit.
---@param map mazefolio.TileMap
---@param tile mazefolio.Tile
---@return mazefolio.DungeonFloor[]
local function floors_of(map, tile)
    if is_rock(tile) then
        return {}
    end
    local x, y = tile.column - 0.5, tile.row - 0.5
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
        local radius, corners = pen:between(0.05, is_rock(tile) and 0.17 or 0.1), {}
        local room = 0.5 - radius + pen.map.border
        local x, y =
            tile.column - 0.5 + pen:between(-room, room), tile.row - 0.5 + pen:between(-room, room)
        for corner = 1, 6 do
            local angle = (corner + pen:between(-0.3, 0.3)) * math.pi / 3
            corners[2 * corner - 1] = x + radius * math.cos(angle)
            corners[2 * corner] = y + radius * math.sin(angle)
        end
        pen:polygon(1, pen:pick(boulders), corners)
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
        pen:box(depth, pen.fine and MORTAR or bricks[1], table.unpack(wall))
        if pen.fine then
            lay(pen, depth + 1, bricks, wall, 0.17)
        end
    end
end

local SHADOW = "#8f8066"

local furniture = {
    function(pen, x, y) -- a chest
        pen:block(5, SHADOW, x + 0.025, y + 0.03, 0.34, 0.23)
        pen:block(6, "#4b2d1a", x, y, 0.34, 0.23)
        pen:block(7, "#9a5b2e", x, y, 0.3, 0.19)
        pen:block(8, "#f0c040", x - 0.095, y, 0.035, 0.23)
        pen:block(8, "#f0c040", x + 0.095, y, 0.035, 0.23)
        pen:block(8, "#f0c040", x, y + 0.085, 0.06, 0.07)
    end,
    function(pen, x, y) -- barrels
        for _, at in ipairs { { -0.13, -0.1 }, { 0.12, -0.13 }, { 0.02, 0.11 } } do
            pen:disc(5, SHADOW, x + at[1] + 0.02, y + at[2] + 0.025, 0.11)
            pen:disc(6, "#4b2d1a", x + at[1], y + at[2], 0.11)
            pen:disc(7, "#b0773f", x + at[1], y + at[2], 0.085)
            pen:block(8, "#7d4f27", x + at[1], y + at[2], 0.16, 0.014)
        end
    end,
    function(pen, x, y) -- a well
        pen:disc(5, SHADOW, x + 0.025, y + 0.03, 0.22)
        pen:disc(6, "#7b798d", x, y, 0.22)
        pen:disc(7, "#1f5d86", x, y, 0.155)
        pen:disc(8, "#3f9bcb", x + 0.015, y + 0.018, 0.13)
        pen:disc(9, "#bfe6f5", x + 0.05, y + 0.05, 0.025)
    end,
    function(pen, x, y) -- bones
        for side = -1, 1, 2 do
            local bone = { x - 0.17, y + 0.03 - side * 0.13, x + 0.17, y + 0.03 + side * 0.13 }
            pen:line(5, SHADOW, 0.07, bone, "round")
            pen:line(6, "#fbf7ec", 0.04, bone, "round")
            pen:disc(9, MORTAR, x + side * 0.042, y - 0.02, 0.028)
        end
        pen:disc(7, SHADOW, x, y - 0.03, 0.12)
        pen:disc(8, "#fbf7ec", x, y - 0.03, 0.105)
        pen:block(8, "#fbf7ec", x, y + 0.07, 0.11, 0.08)
    end,
    function(pen, x, y) -- a heap of gold
        for coin = 0, 15 do
            local distance, angle = 0.048 * math.sqrt(coin), coin * 2.4
            local coin_x, coin_y = x + distance * math.cos(angle), y + distance * math.sin(angle)
            pen:disc(5, "#9a6a14", coin_x + 0.006, coin_y + 0.008, 0.052)
            pen:disc(6, coin % 3 == 0 and "#ffe27a" or "#f0c040", coin_x, coin_y, 0.036)
        end
    end,
    function(pen, x, y) -- a table on a rug
        pen:block(5, "#7d2434", x, y, 0.52, 0.42)
        pen:block(6, "#a83a48", x, y, 0.45, 0.35)
        pen:disc(7, "#4b2d1a", x + 0.01, y + 0.012, 0.135)
        pen:disc(8, "#b0773f", x, y, 0.12)
        pen:disc(9, "#ffe27a", x, y, 0.03)
    end,
}

---@param pen mazefolio.TilePen
---@param x number
---@param y number
---@param size number
local function draw_fire(pen, x, y, size)
    pen:disc(6, MORTAR, x, y, size)
    pen:disc(7, "#f2762e", x, y, size * 0.75)
    pen:disc(8, "#ffe27a", x, y, size * 0.4)
end

---The upper corridor is a bridge of planks, and the lower goes down into the dark.
---@param pen mazefolio.TilePen
---@param tile mazefolio.Tile
local function draw_bridge(pen, tile)
    local down = tile.rotation ~= 90
    local function strip(depth, color, ahead, length, width)
        local x = tile.column - 0.5 + (down and 0 or ahead)
        local y = tile.row - 0.5 + (down and ahead or 0)
        pen:block(depth, color, x, y, length, width, down)
    end
    for step, color in ipairs { "#a5967a", "#6f6553", "#3a3632" } do
        strip(4 + step / 10, color, 0, 2 * STONE, 0.98 - step * 0.12)
    end
    strip(5, "#4b2d1a", 0, 0.78, 0.44)
    for plank = -3, 3 do
        strip(6, pen:pick { "#b0773f", "#a26a36", "#bb844b" }, plank * 0.11, 0.094, 0.36)
    end
end

---@param pen mazefolio.TilePen
---@param tile mazefolio.Tile
---@param lit boolean
local function furnish(pen, tile, lit)
    local x, y, exits = tile.column - 0.5, tile.row - 0.5, pen.map:exits(tile)
    if tile.type == "dead-end" and pen:chance(0.85) then
        pen:pick(furniture)(pen, x - exits[1].x * 0.04, y - exits[1].y * 0.04)
    elseif tile.type == "four-way" then
        draw_fire(pen, x, y, 0.11)
    elseif lit then
        local back_x = (tile.west and 1 or 0) - (tile.east and 1 or 0)
        local back_y = (tile.north and 1 or 0) - (tile.south and 1 or 0)
        draw_fire(pen, x + back_x * 0.24, y + back_y * 0.24, 0.075)
    elseif not is_rock(tile) and pen:chance(0.25) then
        local color = pen:pick { "#8fa467", "#9a8c72" } -- moss or rubble
        x, y = x + pen:between(-0.12, 0.12), y + pen:between(-0.12, 0.12)
        for _ = 1, 4 do
            local near_x, near_y = x + pen:between(-0.07, 0.07), y + pen:between(-0.07, 0.07)
            pen:disc(5, color, near_x, near_y, pen:between(0.015, 0.04))
        end
    end
end

---@param pen mazefolio.TilePen
---@param tile mazefolio.Tile
local function draw_room(pen, tile)
    local lit = tile.type == "four-way" or tile.type == "t" and pen:chance(0.75)
    for index, floor in ipairs(floors_of(pen.map, tile)) do
        draw_walls(pen, floor, index == 1 and -1 or -3)
        pen:box(2, pen.fine and GROUT or flags[1], table.unpack(floor))
        if pen.fine then
            lay(pen, 3, lit and lit_flags or flags, floor, STONE)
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
    pen:ground(ROCK)
    pen:each(pen.fine and pen.map.tiles or {}, draw_rock)
    pen:each(pen.map.tiles, draw_room)
end

return dungeon
