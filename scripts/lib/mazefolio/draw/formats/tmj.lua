-- A map for the Tiled editor, and beside it the picture of its tiles.
--
-- The picture holds every rotation of every tile. Tiled can flip tiles instead, but some engines
-- ignore that, and it would turn the shadows too.
local Map = require "mazefolio.draw.tilesets.map"
local Pen = require "mazefolio.draw.tilesets.pen"
local canvas = require "mazefolio.draw.canvas"
local files = require "mazefolio.util.files"
local json = require "mazefolio.util.json"
local native = require "mazefolio.native.tiles"
local tiles = require "mazefolio.draw.tiles"

local format = {}

---@alias mazefolio.TileShape { type: mazefolio.TileType, rotation: integer }

local rotations = {
    { "dead-end", 4 },
    { "straight", 2 },
    { "turn", 4 },
    { "t", 4 },
    { "four-way", 1 },
    { "solid", 1 },
    { "crossing", 2 },
}

---The sheet's columns, and each one's number by "TYPE ROTATION".
---@param tileset mazefolio.Tileset
---@return mazefolio.TileShape[]
---@return table<string, integer>
local function list_shapes(tileset)
    local shapes, numbers = {}, {}
    for _, entry in ipairs(rotations) do
        for turns = 0, (not tileset.has or tileset.has(entry[1])) and entry[2] - 1 or -1 do
            shapes[#shapes + 1] = { type = entry[1], rotation = 90 * turns }
            numbers[entry[1] .. " " .. 90 * turns] = #shapes
        end
    end
    return shapes, numbers
end

---@param path string
---@param tileset mazefolio.Tileset
---@param shapes mazefolio.TileShape[]
---@param size integer
local function save_sheet(path, tileset, shapes, size)
    local function draw(page)
        for variant = 1, tileset.variants do
            for column, shape in ipairs(shapes) do
                local x, y = (column - 1) * size, (variant - 1) * size
                page:group({ clip = { x, y, size, size } }, function()
                    local map = Map.of_tile(shape.type, shape.rotation, variant)
                    tileset.draw(Pen.new(page, x, y, size), map)
                end)
            end
        end
    end
    local sheet = { width = #shapes * size, height = tileset.variants * size, draw = draw }
    canvas.save(path, { pages = { sheet }, dpi = 72, background = false })
end

---@param image string
---@param tileset mazefolio.Tileset
---@param shapes mazefolio.TileShape[]
---@param size integer
---@return table<string, any>
local function describe_sheet(image, tileset, shapes, size)
    local entries = {}
    for id = 0, #shapes * tileset.variants - 1 do
        local shape = shapes[id % #shapes + 1]
        local properties = { { name = "rotation", type = "int", value = shape.rotation } }
        local tile = Map.of_tile(shape.type, shape.rotation, 1).tiles[1]
        for _, way in ipairs(Map.ways) do
            properties[#properties + 1] =
                { name = way.name, type = "bool", value = tile[way.name] or false }
        end
        entries[id + 1] = { id = id, type = shape.type, properties = properties }
    end
    return {
        firstgid = 1,
        name = "maze",
        image = image,
        imagewidth = #shapes * size,
        imageheight = tileset.variants * size,
        tilewidth = size,
        tileheight = size,
        tilecount = #entries,
        columns = #shapes,
        margin = 0,
        spacing = 0,
        tiles = entries,
    }
end

---@param id integer
---@param name string
---@param members table<string, any>
---@return table<string, any>
local function layer(id, name, members)
    members.id, members.name, members.visible = id, name, true
    members.x, members.y, members.opacity = 0, 0, 1
    return members
end

---@param map mazefolio.TileMap
---@param tileset mazefolio.Tileset
---@param shapes mazefolio.TileShape[]
---@param numbers table<string, integer>
---@return table<string, any>
local function tile_layer(map, tileset, shapes, numbers)
    local data, variant_of = {}, tileset.districts and tileset.districts(map)
    for row = 1, map.rows do
        for column = 1, map.columns do
            local tile, id = map:at(column, row), 0
            if tile then
                local variant = variant_of and variant_of(tile)
                    or map.random:integer(1, tileset.variants)
                id = (numbers[tile.type .. " " .. tile.rotation] or numbers["solid 0"])
                    + (variant - 1) * #shapes
            end
            data[#data + 1] = id
        end
    end
    return layer(
        1,
        "maze",
        { type = "tilelayer", width = map.columns, height = map.rows, data = data }
    )
end

---@param maze mazefolio.Maze
---@param cells mazefolio.Tile[]
---@param options table The options, checked.
---@return table<string, any>
local function object_layer(maze, cells, options)
    local objects, size = {}, options.tile_size
    local function add(name, cell, object)
        object.id, object.name, object.type, object.visible = #objects + 1, name, name, true
        object.x, object.y = (cells[cell].column - 0.5) * size, (cells[cell].row - 0.5) * size
        object.width, object.height, object.rotation = 0, 0, 0
        objects[#objects + 1] = object
    end
    local start, goal = native.ends(maze.native)
    add("start", start.cell, { point = true })
    add("goal", goal.cell, { point = true })
    local route = require("mazefolio.draw.maze.pens").route(maze, options)
    if route then
        local points, first = {}, cells[route[1]]
        for index, cell in ipairs(route) do
            local tile = cells[cell]
            points[index] =
                { x = (tile.column - first.column) * size, y = (tile.row - first.row) * size }
        end
        add("solution", route[1], { polyline = points })
    end
    return layer(2, "ends", { type = "objectgroup", draworder = "topdown", objects = objects })
end

---Writes NAME.tmj and NAME-tiles.png.
---@param maze mazefolio.Maze
---@param path string
---@param options table
function format.save(maze, path, options)
    Map.check(maze, "a .tmj map")
    local tileset, size = tiles.find(options.tileset or "dungeon"), options.tile_size
    local map, cells = Map.of_maze(maze, 0)
    if tileset.check then
        tileset.check(map)
    end
    local shapes, numbers = list_shapes(tileset)
    local picture = path:sub(1, -5) .. "-tiles.png"
    files.check_not_input(picture, maze.recipe)
    local layers = { tile_layer(map, tileset, shapes, numbers), object_layer(maze, cells, options) }

    local text = json.encode {
        type = "map",
        version = "1.8",
        orientation = "orthogonal",
        renderorder = "right-down",
        infinite = false,
        width = map.columns,
        height = map.rows,
        tilewidth = size,
        tileheight = size,
        nextlayerid = 3,
        nextobjectid = #layers[2].objects + 1,
        layers = layers,
        tilesets = { describe_sheet(picture:match "[^/]*$", tileset, shapes, size) },
    }
    files.together(function()
        save_sheet(picture, tileset, shapes, size)
        files.write(path, text .. "\n")
    end)
end

return format
