-- What a tileset draws: a whole maze's tiles, or one tile alone for a sheet of them.
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"
local hexagons = require "mazefolio.draw.tiles.hexagons"
local native = require "mazefolio.native.tiles"
local open_seams = require "mazefolio.draw.open_seams"
local seeds = require "mazefolio.util.seeds"
local squares = require "mazefolio.draw.tiles.squares"

---A unit vector.
---@alias mazefolio.TileDirection { x: number, y: number }

---@alias mazefolio.TileWay { name: string, x: number, y: number }

---An end's tile, and the way in which it opens the border, if it does.
---@alias mazefolio.TileEnd { tile: mazefolio.Tile, way: mazefolio.TileWay? }

---How the Tiled editor lays a lattice out at one size.
---@class mazefolio.TiledFrame
---@field members table<string, any> Of the map's file: its orientation, and the size of a tile
---@field scale number Pixels between neighbours
---@field bleed number How far a tile's picture reaches past its sides
---@field pixel fun(x: number, y: number): number, number Where a point of the map lies
---@field property fun(tile: mazefolio.Tile): table? What its open ways do not tell of a tile

---The shape of a map's tiles, and how they lie. Neighbours are 1 apart.
---@class mazefolio.TileLattice
---@field hexagonal? boolean
---@field ways mazefolio.TileWay[] Out of a tile, clockwise from the top or the upper left
---@field tile_width number
---@field tile_height number
---@field bend number How far from a tile's centre the answer's line begins to turn
---@field sheet_columns? integer Without it, a sheet has a row for each variant
---A map's cells, each with its place and centre, and its columns, rows, width and height.
---@field lay_out fun(maze: mazefolio.Maze): table
---@field place fun(map: table, x: number, y: number): integer, integer A centre's column and row
---The corners of the tile with this centre, if its sides lay farther out.
---@field outline fun(x: number, y: number, beyond: number): number[]
---@field catalog fun(): mazefolio.Tile[] Every tile that there can be
---@field name fun(tile: mazefolio.Tile): string The same for tiles that look the same
---Calls `draw`, which may fill a tile's box, and keeps only what lies in the tile. In points.
---@field clip fun(page: mazefolio.Page, x: number, y: number, breadth: number, draw: function)
---@field tiled fun(size: integer, map: mazefolio.TileMap): mazefolio.TiledFrame

---Lengths are in tiles, from the top left of the box round them.
---@class mazefolio.TileMap
---@field lattice mazefolio.TileLattice
---@field tiles mazefolio.Tile[] Without those beneath crossings
---@field columns integer
---@field rows integer
---@field width number
---@field height number
---@field shifted? integer On hexagons, 1 if the first line is among those that are shifted
---@field border number How far the picture reaches beyond the sides of the tiles
---@field bleed number How much farther the ground and the roads go, to overlap the next tile
---@field random table Chooses the scenery
---@field cells mazefolio.Tile[] Of a maze: the tile of each cell
---@field start mazefolio.TileEnd Of a maze
---@field goal mazefolio.TileEnd
---@field seams mazefolio.TileEnd[][] Of a maze: both ends of each passage through a seam
---@field variant? integer Set on a tile that is drawn alone
---@field private by_place table<integer, mazefolio.Tile>
local Map = {}
Map.__index = Map

---@param map table With its lattice, cells, size, border and bleed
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

---The lattice of a maze's tiles. Refuses a maze that tiles cannot show.
---@param maze mazefolio.Maze
---@param what string What the message calls the map
---@return mazefolio.TileLattice
function Map.lattice_of(maze, what)
    local info = maze.native:grid():info()
    local lattice = info.tiling == "square" and squares or hexagons[info.tiling]
    if not lattice then
        local text = "%s needs a square grid or a hex grid, but this one is %s"
        errors.usage(text, what, info.tiling or "irregular")
    elseif not native.has_tiles(maze.native) then
        local cause = "the outline has reshaped this one's cells; keep them whole with "
            .. errors.name "whole_cells"
        cause = info.symmetry and "this symmetric maze has a room in the middle" or cause
        errors.usage("%s needs a grid of whole cells, but %s", what, cause)
    elseif info.floors[1] * info.floors[2] > 1 then
        errors.usage("%s needs a maze of one floor; give a size such as 20x20", what)
    end
    return lattice
end

---@param maze mazefolio.Maze
---@param lattice mazefolio.TileLattice
---@param border number
---@return mazefolio.TileMap
function Map.of_maze(maze, lattice, border)
    local map = lattice.lay_out(maze)
    core.check_cells(1.0 * map.columns * map.rows, "that is drawn as a map, gaps included")
    local start, start_way, goal, goal_way = native.ends(maze.native)
    map.start = { tile = map.cells[start], way = lattice.ways[start_way] }
    map.goal = { tile = map.cells[goal], way = lattice.ways[goal_way] }
    map.lattice, map.border, map.bleed, map.seams = lattice, border, 0, {}
    for number, seam in ipairs(open_seams(maze)) do
        map.seams[number] = {}
        for index, cell in ipairs(seam.cells) do
            local way = lattice.ways[native.way(maze.native, cell, seam.sides[index])]
            map.seams[number][index] = { tile = map.cells[cell], way = way }
        end
    end
    -- The scenery follows the passages, so a saved maze is drawn the same again.
    return complete(map, tostring(maze.native:fingerprint()))
end

---@param tile mazefolio.Tile Of a lattice's catalog
---@param lattice mazefolio.TileLattice
---@param variant integer
---@param bleed number
---@return mazefolio.TileMap
function Map.of_tile(tile, lattice, variant, bleed)
    local map = { cells = { tile }, columns = 1, rows = 1, border = 0, bleed = bleed }
    map.lattice, map.variant = lattice, variant
    map.width, map.height = lattice.tile_width, lattice.tile_height
    tile.column, tile.row, tile.x, tile.y = 1, 1, map.width / 2, map.height / 2
    return complete(map, ("%s %d"):format(lattice.name(tile), variant))
end

---@param column integer From 0 to one past the last
---@param row integer
---@return mazefolio.Tile?
function Map:at(column, row)
    return self.by_place[row * (self.columns + 2) + column]
end

---The tile whose centre is at a point, which may be up to two tiles beyond the border.
---@param x number
---@param y number
---@return mazefolio.Tile?
function Map:tile_at(x, y)
    return self:at(self.lattice.place(self, x, y))
end

---How far the picture reaches beyond the box round the tiles, across and down.
---@return number
---@return number
function Map:margins()
    return self.border * self.lattice.tile_width, self.border * self.lattice.tile_height
end

---The ways out of a tile, each with how far its road runs from the centre: a little into the
---next tile, which hides the joint, or out through the border.
---@param tile mazefolio.Tile
---@return { x: number, y: number, reach: number }[]
function Map:exits(tile)
    local exits, outside = {}, 0.5 + self.border + self.bleed
    for _, way in ipairs(self.lattice.ways) do
        if tile[way.name] then
            local inside = self:tile_at(tile.x + way.x, tile.y + way.y)
            exits[#exits + 1] = { x = way.x, y = way.y, reach = inside and 0.51 or outside }
        end
    end
    return exits
end

return Map
