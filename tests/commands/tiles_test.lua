local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local raster = require "raster"
local test = require "test"

local WAYS = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } }
local UNTURNED = {
    ["dead-end"] = "1000",
    straight = "1010",
    turn = "1100",
    t = "0111",
    ["four-way"] = "1111",
    crossing = "1111",
    solid = "0000",
}

local recipe = { size = "14x12", algorithm = "kruskal", weave = 0.25, seed = 4 }
recipe.apply = { "sparsify:share=0.06", "loops:count=8" }
local maze = mz.maze(recipe)
maze:save(test.path "maze.json")
local saved = json.read(test.path "maze.json")

-- For each square, by "COLUMN ROW" from 0, its open sides as "1010": from the passages alone.
local openings = {}
do
    local function open(cell, toward)
        local x, y = table.unpack(saved.cells[cell + 1])
        local key = ("%d %d"):format(math.floor(x), math.floor(y))
        local way = toward[2] < y and 1 or toward[1] > x and 2 or toward[2] > y and 3 or 4
        local sides = openings[key] or "0000"
        openings[key] = sides:sub(1, way - 1) .. "1" .. sides:sub(way + 1)
    end
    for _, pair in ipairs(saved.passages) do
        open(pair[1], saved.cells[pair[2] + 1])
        open(pair[2], saved.cells[pair[1] + 1])
    end
    open(saved.start, saved.openings.start.at)
    open(saved.goal, saved.openings.goal.at)
end

local function wanted(index)
    return openings[("%d %d"):format(index % 14, index // 14)] or "0000"
end

-- Looks just inside each side of each tile, a little off its middle where a road has its paint.
local function check_pixels(path, is_road, border)
    local picture = raster.frames(test.path(path))[1]
    local size = picture.width / (14 + 2 * (border or 0))
    for index = 0, 14 * 12 - 1 do
        local seen = ""
        for _, way in ipairs(WAYS) do
            local x = index % 14 + 0.5 + way[1] * 0.48 + way[2] * 0.1 + (border or 0)
            local y = index // 14 + 0.5 + way[2] * 0.48 + way[1] * 0.1 + (border or 0)
            seen = seen .. (is_road(picture.at(x * size, y * size)) and "1" or "0")
        end
        test.equal(seen, wanted(index), ("%s, cell %d"):format(path, index))
    end
    return picture, size
end

local function rasterize(name)
    test.succeeds {
        "env",
        "QT_QPA_PLATFORM=offscreen",
        "tmxrasterizer",
        "--hide-layer",
        "ends",
        name,
        "tiled.png",
    }
    return "tiled.png"
end

local roads = {
    city = function(color)
        return color == "#5b6170"
    end,
    dungeon = function(color)
        return tonumber(color:sub(2, 3), 16) > tonumber(color:sub(6, 7), 16) + 16
    end,
}

test.case("each cell's type and rotation give its passages, and every rotation occurs", function()
    local seen, count = {}, 0
    for index, tile in ipairs(maze:tiles()) do
        local listed = saved.tiles[index]
        test.equal(
            { listed.type, listed.rotation, listed.under },
            { tile.type, tile.rotation, tile.under }
        )
        if not tile.under then
            local turns, name = tile.rotation // 90, tile.type .. tile.rotation
            test.equal(UNTURNED[tile.type]:rep(2):sub(5 - turns, 8 - turns), wanted(index - 1))
            count, seen[name] = count + (seen[name] and 0 or 1), true
        end
    end
    test.equal(count, 4 + 2 + 4 + 4 + 1 + 2 + 1)
end)

test.case("other grids give their open sides", function()
    local hex = mz.maze { grid = "hex", size = 6, seed = 1 }
    local ends = 0
    for cell, tile in ipairs(hex:tiles()) do
        ends = ends + #tile.open - #hex.native:links(cell)
        test.equal(tile.type == "dead-end", #tile.open == 1)
    end
    test.equal(ends, 2)
end)

for name, is_road in pairs(roads) do
    test.case(name .. ": Tiled draws roads exactly where there are passages", function()
        maze:save(test.path "map.tmj", { tileset = name, tile_size = 48 })
        check_pixels(rasterize "map.tmj", is_road)
    end)

    test.case(name .. ": so does a picture", function()
        local options = { tileset = name, markers = "none", margin = 0, dpi = 72, cell_size = 48 }
        maze:save(test.path "map.png", options)
        check_pixels("map.png", is_road, require("mazefolio.draw.tiles").find(name).border)
    end)
end

local function write_tiles(folder, left_out)
    test.succeeds { "mkdir", folder }
    for name, sides in pairs(UNTURNED) do
        local shapes = '<rect width="10" height="10" fill="#00f"/>'
        for index, way in ipairs(WAYS) do
            local arm = ('<path d="M5 5l%d %d" stroke="#f00" stroke-width="4"/>'):format(
                5 * way[1],
                5 * way[2]
            )
            shapes = shapes .. (sides:sub(index, index) == "1" and arm or "")
        end
        if name == "crossing" then
            shapes = shapes .. '<rect x="3" y="2" width="4" height="6" fill="#0f0"/>'
        end
        if name ~= left_out then
            local svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">%s</svg>'
            test.write(("%s/%s.svg"):format(folder, name), svg:format(shapes))
        end
    end
    return test.path(folder)
end

test.case("the user's SVG and PNG tiles are turned into place, bridges too", function()
    local folder = write_tiles "my tiles é"
    test.succeeds { "rsvg-convert", "-w", "40", folder .. "/turn.svg", "-o", folder .. "/Turn.PNG" }
    os.remove(folder .. "/turn.svg")
    maze:save(test.path "own.tmj", { tileset = folder, tile_size = 40 })
    local options = { tileset = folder, markers = "none", margin = 0, dpi = 72, cell_size = 40 }
    maze:save(test.path "own.png", options)
    for _, path in ipairs { rasterize "own.tmj", "own.png" } do
        local picture, size = check_pixels(path, function(color)
            return tonumber(color:sub(2, 3), 16) > 128
        end)
        for _, crossing in ipairs(saved.grid.crossings) do
            local cell = crossing[1]
            local x, y = table.unpack(saved.cells[cell + 1])
            local runs_down = maze:is_open(cell + 1, maze.native:links(cell + 1)[1])
                and saved.cells[maze.native:links(cell + 1)[1]][1] == x
            test.equal(picture.at(x * size, (y + 0.26) * size) == "#00ff00", runs_down)
        end
    end
end)

test.case("the solution lies on top, on its own cells", function()
    local options = { tileset = "city", markers = "none", margin = 0, dpi = 72, cell_size = 30 }
    options.solution, options.solution_color = true, "#0000ff"
    maze:save(test.path "solved.png", options)
    local picture, on_route = raster.frames(test.path "solved.png")[1], {}
    for _, cell in ipairs(saved.solution) do
        on_route[cell] = true
    end
    for cell = 0, 14 * 12 - 1 do
        local x, y = table.unpack(saved.cells[cell + 1])
        local marked = false
        for _, shift in ipairs { { 0, 0 }, { -1, -1 }, { 1, -1 }, { -1, 1 }, { 1, 1 } } do
            -- At a turn the line cuts the corner.
            local at_x, at_y = x + 0.27 + shift[1] * 0.076, y + 0.27 + shift[2] * 0.076
            marked = marked or picture.at(at_x * 30, at_y * 30) == "#0000ff"
        end
        test.equal(marked, on_route[cell] or false, "cell " .. cell)
    end
end)

test.case("what cannot be a map is refused, and nothing is written", function()
    local function refuses(status, cause, ...)
        for _, name in ipairs { "no.png", "no.tmj" } do
            test.refuses({ "maze", "--seed", "1", "-o", name, ... }, status, cause)
            assert(not test.exists(test.path(name)) and not test.exists(test.path "no-tiles.png"))
        end
    end
    refuses(1, "turn.svg", "--tileset", write_tiles("gap", "turn"))
    refuses(1, "crossing.svg", "--tileset", write_tiles("flat", "crossing"), "--weave", "1")
    refuses(2, "city", "--tileset", "citty")
    refuses(2, "square grid", "--tileset", "city", "--grid", "triangle")
    refuses(2, "one floor", "--tileset", "city", "--size", "4x4x2")
end)
