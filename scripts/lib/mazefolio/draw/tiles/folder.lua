-- A tileset from the user's folder: one picture for each shape of tile, turned into place.
local c_locale = require "mazefolio.util.c_locale"
local errors = require "mazefolio.util.errors"
local read = require "mazefolio.util.read"
local system = require "mazefolio.native.system"

local folder = {}

-- Other names that people give the same pictures, with all but letters and digits left out.
local synonyms = { corner = "turn", tjunction = "t", ["4way"] = "fourway" }

---@param name string
---@return string
local function key_of(name)
    local key = name:gsub("%W", "")
    return synonyms[key] or key
end

---@param path string
---@return table<string, string>
local function find_pictures(path)
    local names, pictures = system.list_folder(path), {}
    c_locale.sort(names)
    for _, name in ipairs(names) do
        local stem, extension = name:lower():match "^([^.].*)%.(%a+)$"
        -- Where there are both, the SVG is sharp at any size.
        if extension == "svg" or extension == "png" and not pictures[key_of(stem)] then
            pictures[key_of(stem)] = path .. "/" .. name
        end
    end
    return pictures
end

---The picture for a tile: its name, its file if the folder has one, and how far it is turned.
---@alias mazefolio.PictureFinder fun(tile: mazefolio.Tile): string, string?, number

---@param pictures table<string, string>
---@return mazefolio.PictureFinder
local function on_squares(pictures)
    return function(tile)
        local name = tile.type == "closed" and "solid" or tile.type
        return name, pictures[key_of(name)], tile.rotation
    end
end

---A hexagon's picture has a flat top and is named after its open sides. The one that needs least
---turning is taken, and one that is missing is called by the first of its names.
---@param pictures table<string, string>
---@param lattice mazefolio.HexLattice
---@return mazefolio.PictureFinder
local function on_hexagons(pictures, lattice)
    return function(tile)
        local names = {}
        for turns = 0, 5 do
            local name = "hex-" .. lattice.name(tile, turns)
            if pictures[key_of(name)] then
                return name, pictures[key_of(name)], lattice.tilt + 60 * turns
            end
            names[turns + 1] = name
        end
        c_locale.sort(names)
        return names[1], nil, 0
    end
end

-- A folder of squares must have these, whatever the maze.
local USUAL = { "dead-end", "straight", "turn", "t", "four-way" }

---@param path string
---@param hexagons? mazefolio.HexLattice Without it, the tiles are squares
---@return mazefolio.Tileset
function folder.open(path, hexagons)
    local pictures = find_pictures(path)
    local find = hexagons and on_hexagons(pictures, hexagons) or on_squares(pictures)
    local tileset = { border = 0, variants = 1, solution_color = "#d7263d" }

    function tileset.has(tile)
        return select(2, find(tile)) ~= nil
    end

    function tileset.check(map)
        local needed = {}
        for _, name in ipairs(hexagons and {} or USUAL) do
            needed[name] = not pictures[key_of(name)] or nil
        end
        for _, tile in ipairs(map.tiles) do
            local name, file = find(tile)
            needed[name] = not file or nil
        end
        local missing = read.keys(needed)
        if #missing > 0 then
            local text = "the tileset %s has no tile for %s; add %s.svg or %s.png%s"
            local more = #missing > 1 and ", and so on" or ""
            errors.fail(text, path, table.concat(missing, ", "), missing[1], missing[1], more)
        end
    end

    function tileset.draw(pen)
        local page, map, size = pen.page, pen.map, pen.scale
        -- Tiles that only touch let the paper show through where their edges are smoothed.
        local lap = map.variant and map.bleed * size or math.min(size / 64, 0.5)
        local tall = size + 2 * lap
        local wide = hexagons and tall * math.sqrt(4 / 3) or tall
        for _, tile in ipairs(map.tiles) do
            local x, y = pen:locate(tile.x, tile.y)
            local _, file, degrees = find(tile)
            local box = { x - wide / 2, y - tall / 2, wide, tall }
            map.lattice.clip(page, x, y, tall, function()
                page:group({ rotate = degrees, around = { x, y } }, function()
                    page:art(assert(file), box, { fit = "stretch" })
                end)
            end)
        end
    end
    return tileset
end

return folder
