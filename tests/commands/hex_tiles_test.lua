-- Maps of hexagons, and maps of wrapped mazes, as we draw them and as Tiled does.
local doorways = require "doorways"
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local raster = require "raster"
local test = require "test"

local RADIUS, PITCH, SIZE = math.sqrt(1 / 3), math.sqrt(3 / 4), 60

local function channel(color, index)
    return tonumber(color:sub(2 * index, 2 * index + 1), 16)
end

local roads = {
    city = function(color)
        return math.abs(channel(color, 1) - 0x5b) + math.abs(channel(color, 3) - 0x70) < 4
    end,
    dungeon = function(color)
        return channel(color, 1) > channel(color, 3) + 16
    end,
}

-- A function that gives the colour at a point of the grid, in our picture.
local function ours(maze, tileset, more)
    local options = more or {}
    options.tileset, options.markers = tileset, options.markers or "none"
    options.margin, options.dpi, options.cell_size = 0, 72, SIZE
    maze:save(test.path "ours.png", options)
    local picture = raster.frames(test.path "ours.png")[1]
    local left, top, right, bottom = table.unpack(maze:grid():info().bounds)
    return function(x, y)
        return picture.at(
            picture.width / 2 + (x - (right - left) / 2) * SIZE,
            picture.height / 2 + (y - (bottom - top) / 2) * SIZE
        )
    end
end

-- The same in Tiled's, whose lines of hexagons are a whole number of pixels apart; and the map,
-- and the pixel at a point.
local function tiled(maze, tileset, size)
    maze:save(test.path "map.tmj", { tileset = tileset, tile_size = size or SIZE, solution = true })
    test.succeeds "QT_QPA_PLATFORM=offscreen tmxrasterizer --hide-layer ends map.tmj tiled.png"
    local map, picture = json.read(test.path "map.tmj"), raster.frames(test.path "tiled.png")[1]
    local function pixel(value, axis, length)
        if map.staggeraxis ~= axis then
            return value * length
        end
        return length / 2 + (value - RADIUS) / PITCH * (length + map.hexsidelength) / 2
    end
    local function place(x, y)
        return pixel(x, "x", map.tilewidth), pixel(y, "y", map.tileheight)
    end
    return function(x, y)
        return picture.at(place(x, y))
    end, map, place
end

local function near_side(side, out, aside)
    return side.x + side.dx * out - side.dy * aside, side.y + side.dy * out + side.dx * aside
end

-- Looks just inside each side, off its middle where a road has its paint.
local function check_roads(maze, at, is_road)
    for _, side in ipairs(doorways.of(maze)) do
        local seen = is_road(at(near_side(side, 0.47, 0.1)))
            and is_road(at(near_side(side, 0.47, -0.1)))
        test.equal(
            seen,
            side.open,
            ("cell %d toward %.1f, %.1f"):format(side.cell, side.dx, side.dy)
        )
    end
end

local function woven(grid)
    local apply = { "sparsify:share=0.05", "loops:count=25" }
    return mz.maze {
        grid = grid,
        size = 11,
        algorithm = "kruskal",
        weave = 0.6,
        apply = apply,
        seed = 4,
    }
end

-- A tile for each shape: red arms on blue to the very corners, and a green upright bridge.
local function write_tiles(folder, left_out)
    test.succeeds { "mkdir", "-p", folder }
    local names =
        "solid 1 12 13 14 123 124 125 135 1234 1235 1245 12345 123456 14-over-25 14-over-36"
    for name in names:gsub(left_out or "^$", ""):gmatch "%S+" do
        local shapes = '<rect x="-58" y="-50" width="116" height="100" fill="#00f"/>'
        for digit in name:gmatch "%d" do
            local arm =
                '<path d="M0 0V-60" transform="rotate(%d)" stroke="#f00" stroke-width="36"/>'
            shapes = shapes .. arm:format(60 * (digit - 1))
        end
        if name:find "over" then
            shapes = shapes .. '<rect x="-9" y="-38" width="18" height="76" fill="#0f0"/>'
        end
        local svg =
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-57.735 -50 115.47 100">%s</svg>'
        test.write(("%s/hex-%s.svg"):format(folder, name), svg:format(shapes))
    end
    return test.path(folder)
end

local function is_red(color)
    return channel(color, 1) > 128
end

-- What lies `out` from a crossing's middle is the deck along the bridge, and only there.
local function check_bridges(maze, at, is_deck, out, aside)
    local count = 0
    for _, side in ipairs(doorways.of(maze)) do
        if side.open and maze:cell(side.cell).over then
            local seen = is_deck(at(near_side(side, out, aside)))
                and is_deck(at(near_side(side, out, -aside)))
            test.equal(seen, side.deck, "the bridge at cell " .. side.cell)
            count = count + 1
        end
    end
    assert(count >= 4 * 6)
end

local decks = {
    city = { roads.city, 0.25, 0.125 },
    dungeon = {
        function(color)
            return channel(color, 1) > 2 * channel(color, 3)
        end,
        0.378,
        0.1,
    },
}

for _, grid in ipairs { "hex", "hex-flat" } do
    local maze = woven(grid)

    for name, is_road in pairs(roads) do
        test.case(
            ("%s, %s: Tiled and we draw the passages and bridges"):format(grid, name),
            function()
                for _, at in ipairs { ours(maze, name), (tiled(maze, name)) } do
                    check_roads(maze, at, is_road)
                    check_bridges(maze, at, table.unpack(decks[name]))
                end
            end
        )
    end

    test.case(grid .. ": Tiled shows no line across a street where tiles meet", function()
        local at = tiled(maze, "city")
        for _, side in ipairs(doorways.of(maze)) do
            for out = 0.465, side.open and side.to and 0.5 or 0, 0.005 do
                assert(roads.city(at(near_side(side, out, 0.1))), "cell " .. side.cell)
            end
        end
    end)

    test.case(grid .. ": with the user's tiles, Tiled's picture is ours", function()
        local folder = write_tiles "own"
        local own, theirs = ours(maze, folder), tiled(maze, folder)
        check_roads(maze, own, is_red)
        check_bridges(maze, own, function(color)
            return color == "#00ff00"
        end, 0.3, 0)
        for _, side in ipairs(doorways.of(maze)) do
            for _, point in ipairs { { 0.3, 0 }, { 0.44, 0.1 }, { 0.45, 0.24 }, { 0.45, -0.24 } } do
                local x, y = near_side(side, point[1], point[2])
                for index = 1, 3 do
                    test.near(channel(theirs(x, y), index), channel(own(x, y), index), 40)
                end
            end
        end
    end)

    test.case(grid .. ": Tiled shows no gap between tiles, at any size or stagger", function()
        local staggers = {}
        for index, size in ipairs { 31, 32, 45, 50 } do
            local cells = mz.grid({ grid = grid, size = 4 }):select(function(cell)
                return math.min(cell.row, cell.column) > index % 2
            end)
            local part = mz.maze { grid = cells, seed = 1 }
            local at, map, place = tiled(part, "dungeon", size)
            check_roads(part, at, roads.dungeon)
            test.succeeds "convert tiled.png -alpha extract alpha.png"
            local alpha = raster.frames(test.path "alpha.png")[1]
            for _, side in ipairs(doorways.of(part)) do
                for aside = -0.2, side.to and 0.2 or -1, 0.02 do
                    test.equal(alpha.at(place(near_side(side, 0.5, aside))), "#ffffff")
                end
            end
            staggers[map.staggerindex] = true
        end
        test.equal(staggers, { odd = true, even = true })
    end)

    test.case(grid .. ": tiles name their open sides, and the ends lie on theirs", function()
        local _, map, place = tiled(maze, "city", 32)
        test.equal({ map.orientation, map.tiledversion }, { "hexagonal", "1.8.2" })
        for _, side in ipairs(doorways.of(maze)) do
            local cell, values = maze:cell(side.cell), {}
            local tile =
                map.tilesets[1].tiles[map.layers[1].data[(cell.row - 1) * map.width + cell.column]]
            for _, property in ipairs(tile.properties) do
                values[property.name] = property.value
            end
            local way = (side.dy < -0.1 and "north" or side.dy > 0.1 and "south" or "")
                .. (side.dx < -0.1 and "west" or side.dx > 0.1 and "east" or "")
            test.equal(values[way], side.open)
            assert(values.bridge ~= way or side.deck)
            test.equal(values.bridge ~= nil, cell.over ~= nil)
            test.equal(tile.type, maze:tiles()[side.cell].type)
        end
        for index, cell in ipairs { maze:ends() } do
            local x, y = place(maze:cell(cell).x, maze:cell(cell).y)
            test.near(map.layers[2].objects[index].x, x, 0.01)
            test.near(map.layers[2].objects[index].y, y, 0.01)
        end
    end)

    test.case(grid .. ": items and the badges of the ends stand in their cells", function()
        local small = mz.maze { grid = grid, size = 4, wrap = "cylinder", seed = 1 }
        small:put(7, { sign = "dot", color = "#ff00ff" })
        local at = ours(small, "city", { markers = "arrows", marker_color = "#0000ff" })
        test.equal(at(small:cell(7).x, small:cell(7).y), "#ff00ff")
        for _, cell in ipairs { small:ends() } do
            test.equal(at(small:cell(cell).x, small:cell(cell).y + 0.27), "#0000ff")
        end
    end)

    test.case(grid .. ": what cannot be a map is refused", function()
        local function refuses(status, cause, ...)
            test.refuses(
                { "maze", "--grid", grid, "--seed", "1", "-o", "no.tmj", ... },
                status,
                cause
            )
        end
        refuses(1, "hex-13.svg", "--tileset", write_tiles("gap", " 13%f[ ]"))
        refuses(2, "one floor", "--size", "4x4x2")
        test.raises(function()
            mz.maze({ grid = grid, shape = "heart", seed = 1 }):to_svg { tileset = "city" }
        end, "whole_cells")
    end)
end

test.case("a room in the middle is refused", function()
    test.refuses({ "maze", "--size", "8", "--symmetry", "4", "-o", "no.tmj" }, 2, "room")
end)

for _, recipe in ipairs {
    { size = "9x6", wrap = "klein" },
    { size = 3, surface = "cube" },
    { size = "8x6", wrap = "torus", grid = "hex" },
    { size = "8x6", wrap = "torus", grid = "hex-flat", weave = 0.5 },
} do
    local name = ("%s %s"):format(recipe.grid or "square", recipe.wrap or recipe.surface)
    test.case(
        name .. ": roads and the answer run off the border, and not across the map",
        function()
            recipe.seed = 2
            local maze = mz.maze(recipe)
            local theirs, map, place = tiled(maze, "dungeon")
            check_roads(maze, theirs, roads.dungeon)
            test.equal(map.tiledversion, "1.8.2")
            check_roads(maze, ours(maze, "city"), roads.city)

            local at = ours(maze, "city", { solution = true, solution_color = "#0000ff" })
            local on_route, mouths, crossed = doorways.on_route(maze), {}, 0
            for _, object in ipairs(map.layers[2].objects) do
                mouths[("%.1f %.1f"):format(object.x, object.y)] = object.type == "seam" and object
                    or nil
            end
            local first_ends = {}
            for _, side in ipairs(doorways.of(maze)) do
                test.equal(
                    at(near_side(side, 0.5, 0)) == "#0000ff",
                    on_route(side),
                    "cell " .. side.cell
                )
                if side.seam and side.open then
                    local here =
                        assert(mouths[("%.1f %.1f"):format(place(near_side(side, 0.5, 0)))])
                    local other = first_ends[side.seam]
                    assert(
                        not other
                            or other.properties[1].value == here.id
                                and here.properties[1].value == other.id
                    )
                    first_ends[side.seam], crossed = here, crossed + (on_route(side) and 0.5 or 0)
                end
            end

            local lines = 0
            for _, object in ipairs(map.layers[2].objects) do
                lines = lines + (object.polyline and 1 or 0)
                for index = 2, #(object.polyline or {}) do
                    local from, to = object.polyline[index - 1], object.polyline[index]
                    assert((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2 < (1.05 * SIZE) ^ 2)
                end
            end
            assert(crossed > 0 and lines == crossed + 1)
        end
    )
end

test.case("both ends of a passage through a seam have one sign, which no other has", function()
    local maze = mz.maze { size = "7x5", wrap = "mobius", algorithm = "kruskal", seed = 2 }
    local at, signs, count = ours(maze, "dungeon", { markers = "arrows" }), {}, 0
    for _, side in ipairs(doorways.of(maze)) do
        if side.seam and side.open then
            local x, y = near_side(side, 0.55, 0)
            local pixels = {}
            for index = 0, 15 * 15 - 1 do
                local color = at(x + (index % 15 - 6.5) / SIZE, y + (index // 15 - 6.5) / SIZE)
                pixels[index + 1] = channel(color, 3) > 200 and " " or "#"
            end
            local sign = table.concat(pixels)
            assert(sign:find " " and sign:find "#")
            count = count + (signs[sign] and 0 or 0.5) - (signs[sign] == side.seam and 0.5 or 0)
            test.equal(signs[sign] or side.seam, side.seam)
            signs[sign] = side.seam
        end
    end
    assert(count == 0 and next(signs, (next(signs))), "a sign has no match")
end)
