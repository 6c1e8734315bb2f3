-- What a tileset draws: a whole maze's tiles, or one tile alone for a sheet of them.
local errors = require "mazefolio.util.errors"
local native = require "mazefolio.native.tiles"
local seeds = require "mazefolio.util.seeds"

---The tile in column 1 and row 1 covers the square from (0, 0) to (1, 1).
---@class mazefolio.TileMap
---@field tiles mazefolio.Tile[] Without those beneath crossings
---@field columns integer
---@field rows integer
---@field border number How far the picture reaches beyond the tiles
---@field random table Chooses the scenery
---@field variant? integer Set on a tile that is drawn alone
---@field private by_place table<integer, mazefolio.Tile>
local Map = {}
Map.__index = Map

local MOST_DRAWN = 250000

---The four ways out of a tile, clockwise from the top.
---@type { name: string, x: integer, y: integer }[]
Map.ways = {
    { name = "north", x = 0, y = -1 },
    { name = "east", x = 1, y = 0 },
    { name = "south", x = 0, y = 1 },
    { name = "west", x = -1, y = 0 },
}

---@param tiles mazefolio.Tile[]
---@param columns integer
---@param rows integer
---@param border number
---@param seed string
---@return mazefolio.TileMap
local function new(tiles, columns, rows, border, seed)
    local map = { tiles = {}, by_place = {}, columns = columns, rows = rows, border = border }
    map.random = seeds.random(seed)
    for _, tile in ipairs(tiles) do
        if not tile.under then
            map.tiles[#map.tiles + 1] = tile
            map.by_place[tile.row * (columns + 2) + tile.column] = tile
        end
    end
    return setmetatable(map, Map)
end

---Refuses a maze that square tiles cannot show.
---@param maze mazefolio.Maze
---@param what string What the message calls the map
function Map.check(maze, what)
    local info = maze.native:grid():info()
    if not native.is_of_squares(maze.native) then
        local trimmed = "the outline has reshaped this one's cells; keep them whole with "
        local cause = info.tiling == "square" and trimmed .. errors.name "whole_cells"
            or ("this one is %s"):format(info.tiling or "irregular")
        errors.usage("%s needs a square grid, but %s", what, cause)
    elseif info.floors[1] * info.floors[2] > 1 then
        errors.usage("%s needs a maze of one floor; give a size such as 20x20", what)
    end
end

---Refuses a map with too many tiles to draw. Each takes about 2 KB and 80 microseconds.
---@param maze mazefolio.Maze
function Map.check_drawn_size(maze)
    local info = maze.native:grid():info()
    if info.floor_cells > MOST_DRAWN then
        local text =
            "%s draws at most 250,000 cells, and this maze has %d; save a larger map as .tmj"
        errors.fail(text, errors.name "tileset", info.floor_cells)
    end
end

---@param maze mazefolio.Maze
---@param border number
---@return mazefolio.TileMap
---@return mazefolio.Tile[] tiles For each cell
function Map.of_maze(maze, border)
    local tiles = native.classify(maze.native)
    local left, top, right, bottom = math.huge, math.huge, 0, 0
    for _, tile in ipairs(tiles) do
        left, right = math.min(left, tile.column), math.max(right, tile.column)
        top, bottom = math.min(top, tile.row), math.max(bottom, tile.row)
    end
    for _, tile in ipairs(tiles) do
        tile.column, tile.row = tile.column - left + 1, tile.row - top + 1
    end
    local squares = (right - left + 1.0) * (bottom - top + 1)
    require("mazefolio.native.core").check_cells(squares, "that is drawn as a map, gaps included")
    -- The scenery follows the passages, so a saved maze is drawn the same again.
    local seed = tostring(maze.native:fingerprint())
    return new(tiles, right - left + 1, bottom - top + 1, border, seed), tiles
end

local unturned = {
    ["dead-end"] = { 1 },
    straight = { 1, 3 },
    turn = { 1, 2 },
    t = { 2, 3, 4 },
    ["four-way"] = { 1, 2, 3, 4 },
    crossing = { 1, 2, 3, 4 },
    solid = {},
}

---@param kind mazefolio.TileType
---@param rotation integer
---@param variant integer
---@return mazefolio.TileMap
function Map.of_tile(kind, rotation, variant)
    ---@type table<string, any>
    local tile = { type = kind, rotation = rotation, column = 1, row = 1 }
    for _, way in ipairs(unturned[kind]) do
        tile[Map.ways[(way - 1 + rotation // 90) % 4 + 1].name] = true
    end
    local map = new({ tile }, 1, 1, 0, ("%s %d %d"):format(kind, rotation, variant))
    map.variant = variant
    return map
end

---@param column integer From 0 to one past the last
---@param row integer
---@return mazefolio.Tile?
function Map:at(column, row)
    return self.by_place[row * (self.columns + 2) + column]
end

---The ways out of a tile, each with how far its road runs from the centre: a little into the
---next tile, which hides the seam, or out through the border.
---@param tile mazefolio.Tile
---@return { x: integer, y: integer, reach: number }[]
function Map:exits(tile)
    local exits = {}
    for _, way in ipairs(Map.ways) do
        if tile[way.name] then
            local inside = self:at(tile.column + way.x, tile.row + way.y)
            exits[#exits + 1] =
                { x = way.x, y = way.y, reach = inside and 0.51 or 0.5 + self.border }
        end
    end
    return exits
end

---@generic T
---@param list T[]
---@return T
function Map:pick(list)
    return list[self.random:integer(1, #list)]
end

---@param least number
---@param most number
---@return number
function Map:between(least, most)
    return least + (most - least) * self.random:number()
end

---@param share number
---@return boolean
function Map:chance(share)
    return self.random:number() < share
end

return Map
