-- The lattice of square tiles. The tile in column 1 and row 1 covers (0, 0) to (1, 1).
local native = require "mazefolio.native.tiles"

---@class mazefolio.SquareLattice: mazefolio.TileLattice
local squares = { tile_width = 1, tile_height = 1, bend = 0.26 }

squares.ways = {
    { name = "north", x = 0, y = -1 },
    { name = "east", x = 1, y = 0 },
    { name = "south", x = 0, y = 1 },
    { name = "west", x = -1, y = 0 },
}

-- Each type, in the order of a sheet: its open ways when it is unturned, and how many of its
-- rotations differ.
local TYPES = {
    { type = "dead-end", open = { 1 }, rotations = 4 },
    { type = "straight", open = { 1, 3 }, rotations = 2 },
    { type = "turn", open = { 1, 2 }, rotations = 4 },
    { type = "t", open = { 2, 3, 4 }, rotations = 4 },
    { type = "four-way", open = { 1, 2, 3, 4 }, rotations = 1 },
    { type = "solid", open = {}, rotations = 1 },
    { type = "crossing", open = { 1, 2, 3, 4 }, rotations = 2 },
}

---@param maze mazefolio.Maze
---@return table
function squares.lay_out(maze)
    local tiles = native.classify(maze.native)
    local left, top, right, bottom = math.huge, math.huge, 0, 0
    for _, tile in ipairs(tiles) do
        left, right = math.min(left, tile.column), math.max(right, tile.column)
        top, bottom = math.min(top, tile.row), math.max(bottom, tile.row)
    end
    for _, tile in ipairs(tiles) do
        tile.column, tile.row = tile.column - left + 1, tile.row - top + 1
        tile.x, tile.y = tile.column - 0.5, tile.row - 0.5
    end
    local columns, rows = right - left + 1, bottom - top + 1
    return { cells = tiles, columns = columns, rows = rows, width = columns, height = rows }
end

---@param _ table
---@param x number
---@param y number
---@return integer column
---@return integer row
function squares.place(_, x, y)
    return math.floor(x) + 1, math.floor(y) + 1
end

---@param x number
---@param y number
---@param beyond number
---@return number[]
function squares.outline(x, y, beyond)
    local size = 1 + 2 * beyond
    local left, top = x - size / 2, y - size / 2
    return { left, top, left + size, top, left + size, top + size, left, top + size }
end

---@return mazefolio.Tile[]
function squares.catalog()
    local tiles = {}
    for _, kind in ipairs(TYPES) do
        for turns = 0, kind.rotations - 1 do
            ---@type table<string, any>
            local tile = { type = kind.type, rotation = 90 * turns }
            for _, way in ipairs(kind.open) do
                tile[squares.ways[(way - 1 + turns) % 4 + 1].name] = true
            end
            tiles[#tiles + 1] = tile
        end
    end
    return tiles
end

---@param tile mazefolio.Tile
---@return string
function squares.name(tile)
    return (tile.type == "closed" and "solid" or tile.type) .. " " .. tile.rotation
end

---A square is its own box, so nothing is cut off.
---@param page mazefolio.Page
---@param _x number
---@param _y number
---@param _breadth number
---@param draw function
function squares.clip(page, _x, _y, _breadth, draw)
    draw(page)
end

---@param size integer
---@return mazefolio.TiledFrame
function squares.tiled(size)
    return {
        members = { orientation = "orthogonal", tilewidth = size, tileheight = size },
        scale = size,
        bleed = 0,
        pixel = function(x, y)
            return x * size, y * size
        end,
        property = function(tile)
            return { name = "rotation", type = "int", value = tile.rotation }
        end,
    }
end

return squares
