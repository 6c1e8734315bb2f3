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
local routes = lazy "mazefolio.draw.tiles.routes"
local rules = lazy "mazefolio.draw.rules"
local tiles = lazy "mazefolio.draw.tiles"

local format =
    { order = 7, whole_cells = true, shows = { "tile_size", "tileset", "solution", "solver" } }

-- The release of Tiled whose format is written.
local TILED_VERSION = "1.8.2"

---The picture of the tiles: every one that the tileset has, and again for each variant.
---@class mazefolio.TileSheet
---@field tileset mazefolio.Tileset
---@field lattice mazefolio.TileLattice
---@field frame mazefolio.TiledFrame
---@field tiles mazefolio.Tile[] Of one variant
---@field numbers table<string, integer> Their places in that list, by name
---@field count integer Of all variants
---@field columns integer
---@field rows integer

---@param tileset mazefolio.Tileset
---@param map mazefolio.TileMap
---@param size integer
---@return mazefolio.TileSheet
local function plan_sheet(tileset, map, size)
    local lattice, list, numbers = map.lattice, {}, {}
    for _, tile in ipairs(lattice.catalog()) do
        if not tileset.has or tileset.has(tile) then
            list[#list + 1] = tile
            numbers[lattice.name(tile)] = #list
        end
    end
    local sheet = { tileset = tileset, lattice = lattice, tiles = list, numbers = numbers }
    sheet.frame, sheet.count = lattice.tiled(size, map), #list * tileset.variants
    sheet.columns = math.min(#list, lattice.sheet_columns or #list)
    sheet.rows = (sheet.count - 1) // sheet.columns + 1
    return sheet
end

---@param sheet mazefolio.TileSheet
---@param path string
local function save_sheet(sheet, path)
    local lattice, frame, scale = sheet.lattice, sheet.frame, sheet.frame.scale
    local width, height = frame.members.tilewidth, frame.members.tileheight
    local function draw(page)
        for id = 0, sheet.count - 1 do
            local x, y = id % sheet.columns * width, id // sheet.columns * height
            local tile, variant = sheet.tiles[id % #sheet.tiles + 1], id // #sheet.tiles + 1
            local map = Map.of_tile(tile, lattice, variant, frame.bleed)
            local middle_x, middle_y = x + width / 2, y + height / 2
            local pen =
                Pen.new(page, map, middle_x - tile.x * scale, middle_y - tile.y * scale, scale)
            page:group({ clip = { x, y, width, height } }, function()
                sheet.tileset.draw(pen)
            end)
        end
    end
    local page = { width = sheet.columns * width, height = sheet.rows * height, draw = draw }
    canvas.save(path, { pages = { page }, dpi = 72, background = false })
end

---@param sheet mazefolio.TileSheet
---@param image string
---@return table<string, any>
local function describe_sheet(sheet, image)
    local entries, members = {}, sheet.frame.members
    for id = 0, sheet.count - 1 do
        local tile = sheet.tiles[id % #sheet.tiles + 1]
        local properties = { sheet.frame.property(tile) }
        for _, way in ipairs(sheet.lattice.ways) do
            properties[#properties + 1] =
                { name = way.name, type = "bool", value = tile[way.name] or false }
        end
        entries[id + 1] = { id = id, type = tile.type, properties = properties }
    end
    return {
        firstgid = 1,
        name = "maze",
        image = image,
        imagewidth = sheet.columns * members.tilewidth,
        imageheight = sheet.rows * members.tileheight,
        tilewidth = members.tilewidth,
        tileheight = members.tileheight,
        tilecount = sheet.columns * sheet.rows,
        columns = sheet.columns,
        margin = 0,
        spacing = 0,
        tiles = entries,
    }
end

---@param map mazefolio.TileMap
---@param sheet mazefolio.TileSheet
---@return table<string, any>
local function tile_layer(map, sheet)
    local tileset = sheet.tileset
    local data, variant_of = {}, tileset.districts and tileset.districts(map)
    for row = 1, map.rows do
        for column = 1, map.columns do
            local tile, id = map:at(column, row), 0
            if tile then
                local variant = variant_of and variant_of(tile)
                    or map.random:integer(1, tileset.variants)
                id = sheet.numbers[map.lattice.name(tile)] + (variant - 1) * #sheet.tiles
            end
            data[#data + 1] = id
        end
    end
    local width, height = map.columns, map.rows
    return { name = "maze", type = "tilelayer", width = width, height = height, data = data }
end

---@param map mazefolio.TileMap
---@param route? integer[]
---@param frame mazefolio.TiledFrame
---@return table<string, any>
local function object_layer(map, route, frame)
    local objects = {}
    local function pixel(x, y)
        x, y = frame.pixel(x, y)
        return math.floor(4 * x + 0.5) / 4, math.floor(4 * y + 0.5) / 4
    end
    local function add(kind, x, y, object)
        object.id, object.name, object.type = #objects + 1, object.name or kind, kind
        object.x, object.y = pixel(x, y)
        object.width, object.height, object.rotation, object.visible = 0, 0, 0, true
        objects[#objects + 1] = object
    end
    add("start", map.start.tile.x, map.start.tile.y, { point = true })
    add("goal", map.goal.tile.x, map.goal.tile.y, { point = true })
    for _, run in ipairs(route and routes.through_centers(map, route) or {}) do
        local points, left, top = {}, pixel(run[1], run[2])
        for index = 1, #run, 2 do
            local x, y = pixel(run[index], run[index + 1])
            points[#points + 1] = { x = x - left, y = y - top }
        end
        add("solution", run[1], run[2], { polyline = points })
    end
    for number, ends in ipairs(map.seams) do
        local first = #objects + 1
        for index, mouth in ipairs(ends) do
            local partner = { name = "partner", type = "object", value = first + 2 - index }
            local object = { name = tostring(number), point = true, properties = { partner } }
            add("seam", mouth.tile.x + mouth.way.x / 2, mouth.tile.y + mouth.way.y / 2, object)
        end
    end
    return { name = "ends", type = "objectgroup", draworder = "topdown", objects = objects }
end

---Writes NAME.tmj and NAME-tiles.png.
---@param maze mazefolio.Maze
---@param path string
---@param options table
function format.save(maze, path, options)
    rules.refuse(maze, "a .tmj map", "it holds no items and no instruction")
    local lattice = Map.lattice_of(maze, "a .tmj map")
    local tileset = tiles.find(options.tileset or "dungeon", lattice)
    local map = Map.of_maze(maze, lattice, 0)
    if tileset.check then
        tileset.check(map)
    end
    local sheet, picture =
        plan_sheet(tileset, map, options.tile_size), path:sub(1, -5) .. "-tiles.png"
    files.check_not_input(picture, maze.recipe)
    local route = pens.route(maze, options)
    local layers = { tile_layer(map, sheet), object_layer(map, route, sheet.frame) }
    for id, layer in ipairs(layers) do
        layer.id, layer.visible, layer.x, layer.y, layer.opacity = id, true, 0, 0, 1
    end

    local document = {
        type = "map",
        version = "1.8",
        tiledversion = TILED_VERSION,
        renderorder = "right-down",
        infinite = false,
        width = map.columns,
        height = map.rows,
        nextlayerid = #layers + 1,
        nextobjectid = #layers[2].objects + 1,
        layers = layers,
        tilesets = { describe_sheet(sheet, picture:match "[^/]*$") },
    }
    for key, value in pairs(sheet.frame.members) do
        document[key] = value
    end
    local text = json.encode(document)
    files.together(function()
        save_sheet(sheet, picture)
        files.write(path, text .. "\n")
    end)
end

return format
