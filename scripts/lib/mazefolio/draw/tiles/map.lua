-- What a tileset draws: a whole maze's tiles, or one tile alone for a sheet of them.
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"
local native = require "mazefolio.native.tiles"
local seeds = require "mazefolio.util.seeds"

---@alias mazefolio.TileWay { name: string, x: integer, y: integer }

---An end's tile, and the way in which it opens the border, if it does.
---@alias mazefolio.TileEnd { tile: mazefolio.Tile, way: mazefolio.TileWay? }

---The tile in column 1 and row 1 covers the square from (0, 0) to (1, 1).
---@class mazefolio.TileMap
---@field tiles mazefolio.Tile[] Without those beneath crossings
---@field columns integer
---@field rows integer
---@field border number How far the picture reaches beyond the tiles
---@field random table Chooses the scenery
---@field cells mazefolio.Tile[] Of a maze: the tile of each cell
---@field start mazefolio.TileEnd Of a maze
---@field goal mazefolio.TileEnd
---@field variant? integer Set on a tile that is drawn alone
---@field private by_place table<integer, mazefolio.Tile>
local Map = {}
Map.__index = Map

---The four ways out of a tile, clockwise from the top.
---@type mazefolio.TileWay[]
Map.ways = {
    { name = "north", x = 0, y = -1 },
    { name = "east", x = 1, y = 0 },
    { name = "south", x = 0, y = 1 },
    { name = "west", x = -1, y = 0 },
}

---Each type of square tile, in the order of a sheet: its open ways when it is unturned, and how
---many of its rotations differ.
---@type { type: mazefolio.TileType, open: integer[], rotations: integer }[]
Map.types = {
    { type = "dead-end", open = { 1 }, rotations = 4 },
    { type = "straight", open = { 1, 3 }, rotations = 2 },
    { type = "turn", open = { 1, 2 }, rotations = 4 },
    { type = "t", open = { 2, 3, 4 }, rotations = 4 },
    { type = "four-way", open = { 1, 2, 3, 4 }, rotations = 1 },
    { type = "solid", open = {}, rotations = 1 },
    { type = "crossing", open = { 1, 2, 3, 4 }, rotations = 2 },
}

---@param map table With its cells, columns, rows and border
---@param seed string
---@return mazefolio.TileMap
local function complete(map, seed)
    map.tiles, map.by_place, map.random = {}, {}, seeds.random(seed)
    for _, tile in ipairs(map.cells) do
        if not tile.under then
            map.tiles[#map.tiles + 1] = tile
            map.by_place[tile.row * (map.columns + 2) + tile.column] = tile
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

---@param maze mazefolio.Maze
---@param border number
---@return mazefolio.TileMap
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
    local map = { cells = tiles, columns = right - left + 1, rows = bottom - top + 1 }
    core.check_cells(1.0 * map.columns * map.rows, "that is drawn as a map, gaps included")
    local start, start_way, goal, goal_way = native.ends(maze.native)
    map.start = { tile = tiles[start], way = Map.ways[start_way] }
    map.goal = { tile = tiles[goal], way = Map.ways[goal_way] }
    map.border = border
    -- The scenery follows the passages, so a saved maze is drawn the same again.
    return complete(map, tostring(maze.native:fingerprint()))
end

---@param tile mazefolio.Tile In column 1 and row 1
---@param variant integer
---@return mazefolio.TileMap
function Map.of_tile(tile, variant)
    local map = { cells = { tile }, columns = 1, rows = 1, border = 0, variant = variant }
    return complete(map, ("%s %d %d"):format(tile.type, tile.rotation, variant))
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

return Map
