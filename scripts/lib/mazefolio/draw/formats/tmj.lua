-- A map for the Tiled editor, and beside it the picture of its tiles.
--
-- The picture holds every rotation of every tile. Tiled can flip tiles instead, but some engines
-- ignore that, and it would turn the shadows too.
local files = require "mazefolio.util.files"
local lazy = require "mazefolio.util.lazy"

local canvas = lazy "mazefolio.draw.canvas"
local json = lazy "mazefolio.util.json"
local Map = lazy "mazefolio.draw.tiles.map"
local Pen = lazy "mazefolio.draw.tiles.pen"
local pens = lazy "mazefolio.draw.maze.pens"
local tiles = lazy "mazefolio.draw.tiles"

local format =
    { order = 7, whole_cells = true, shows = { "tile_size", "tileset", "solution", "solver" } }

---The picture of the tiles: a column for each type and rotation, and a row for each variant.
---@class mazefolio.TileSheet
---@field tileset mazefolio.Tileset
---@field size integer Of a tile, in pixels
---@field columns mazefolio.Tile[]
---@field numbers table<string, integer> Each column's, by "TYPE ROTATION"

---@param tileset mazefolio.Tileset
---@param size integer
---@return mazefolio.TileSheet
local function plan_sheet(tileset, size)
    local columns, numbers = {}, {}
    for _, kind in ipairs(Map.types) do
        for turns = 0, (not tileset.has or tileset.has(kind.type)) and kind.rotations - 1 or -1 do
            ---@type table<string, any>
            local tile = { type = kind.type, rotation = 90 * turns, column = 1, row = 1 }
            for _, way in ipairs(kind.open) do
                tile[Map.ways[(way - 1 + turns) % 4 + 1].name] = true
            end
            columns[#columns + 1] = tile
            numbers[tile.type .. " " .. tile.rotation] = #columns
        end
    end
    return { tileset = tileset, size = size, columns = columns, numbers = numbers }
end

---@param sheet mazefolio.TileSheet
---@param path string
local function save_sheet(sheet, path)
    local tileset, size = sheet.tileset, sheet.size
    local function draw(page)
        for variant = 1, tileset.variants do
            for column, tile in ipairs(sheet.columns) do
                local x, y = (column - 1) * size, (variant - 1) * size
                page:group({ clip = { x, y, size, size } }, function()
                    tileset.draw(Pen.new(page, Map.of_tile(tile, variant), x, y, size))
                end)
            end
        end
    end
    local page = { width = #sheet.columns * size, height = tileset.variants * size, draw = draw }
    canvas.save(path, { pages = { page }, dpi = 72, background = false })
end

---@param sheet mazefolio.TileSheet
---@param image string
---@return table<string, any>
local function describe_sheet(sheet, image)
    local entries, columns, rows = {}, #sheet.columns, sheet.tileset.variants
    for id = 0, columns * rows - 1 do
        local tile = sheet.columns[id % columns + 1]
        local properties = { { name = "rotation", type = "int", value = tile.rotation } }
        for _, way in ipairs(Map.ways) do
            properties[#properties + 1] =
                { name = way.name, type = "bool", value = tile[way.name] or false }
        end
        entries[id + 1] = { id = id, type = tile.type, properties = properties }
    end
    return {
        firstgid = 1,
        name = "maze",
        image = image,
        imagewidth = columns * sheet.size,
        imageheight = rows * sheet.size,
        tilewidth = sheet.size,
        tileheight = sheet.size,
        tilecount = #entries,
        columns = columns,
        margin = 0,
        spacing = 0,
        tiles = entries,
    }
end

---@param map mazefolio.TileMap
---@param sheet mazefolio.TileSheet
---@return table<string, any>
local function tile_layer(map, sheet)
    local tileset, numbers = sheet.tileset, sheet.numbers
    local data, variant_of = {}, tileset.districts and tileset.districts(map)
    for row = 1, map.rows do
        for column = 1, map.columns do
            local tile, id = map:at(column, row), 0
            if tile then
                local variant = variant_of and variant_of(tile)
                    or map.random:integer(1, tileset.variants)
                id = (numbers[tile.type .. " " .. tile.rotation] or numbers["solid 0"])
                    + (variant - 1) * #sheet.columns
            end
            data[#data + 1] = id
        end
    end
    local width, height = map.columns, map.rows
    return { name = "maze", type = "tilelayer", width = width, height = height, data = data }
end

---@param map mazefolio.TileMap
---@param route? integer[]
---@param size integer
---@return table<string, any>
local function object_layer(map, route, size)
    local objects = {}
    local function add(name, tile, object)
        object.id, object.name, object.type, object.visible = #objects + 1, name, name, true
        object.x, object.y = (tile.column - 0.5) * size, (tile.row - 0.5) * size
        object.width, object.height, object.rotation = 0, 0, 0
        objects[#objects + 1] = object
    end
    add("start", map.start.tile, { point = true })
    add("goal", map.goal.tile, { point = true })
    if route then
        local points, first = {}, map.cells[route[1]]
        for index, cell in ipairs(route) do
            local tile = map.cells[cell]
            points[index] =
                { x = (tile.column - first.column) * size, y = (tile.row - first.row) * size }
        end
        add("solution", first, { polyline = points })
    end
    return { name = "ends", type = "objectgroup", draworder = "topdown", objects = objects }
end

---Writes NAME.tmj and NAME-tiles.png.
---@param maze mazefolio.Maze
---@param path string
---@param options table
function format.save(maze, path, options)
    Map.check(maze, "a .tmj map")
    local tileset, size = tiles.find(options.tileset or "dungeon"), options.tile_size
    local map = Map.of_maze(maze, 0)
    if tileset.check then
        tileset.check(map)
    end
    local sheet, picture = plan_sheet(tileset, size), path:sub(1, -5) .. "-tiles.png"
    files.check_not_input(picture, maze.recipe)
    local layers = { tile_layer(map, sheet), object_layer(map, pens.route(maze, options), size) }
    for id, layer in ipairs(layers) do
        layer.id, layer.visible, layer.x, layer.y, layer.opacity = id, true, 0, 0, 1
    end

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
        nextlayerid = #layers + 1,
        nextobjectid = #layers[2].objects + 1,
        layers = layers,
        tilesets = { describe_sheet(sheet, picture:match "[^/]*$") },
    }
    files.together(function()
        save_sheet(sheet, picture)
        files.write(path, text .. "\n")
    end)
end

return format
