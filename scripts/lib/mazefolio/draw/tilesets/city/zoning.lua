-- Which parts of a city are downtown, which are homes and which are parks.
local zoning = {}

---@alias mazefolio.CityZone "downtown"|"homes"|"park"

---The colour of each zone's ground, unless that is grass, and of a lot too small for its things.
---@type table<mazefolio.CityZone, { ground: string?, plain: string }>
zoning.colors = {
    downtown = { ground = "#dcd7cb", plain = "#9fb0c3" },
    homes = { plain = "#e98a66" },
    park = { ground = "#98c67e", plain = "#5aa266" },
}

---Returns a function of a point that wanders smoothly between 0 and 1.
---@param map mazefolio.TileMap
---@param spacing number
---@return fun(x: number, y: number): number
local function noise(map, spacing)
    local values = {}
    local function value(i, j)
        local key = j * (map.columns + 2) + i
        values[key] = values[key] or map.random:number()
        return values[key]
    end
    return function(x, y)
        local i, j = math.floor(x / spacing), math.floor(y / spacing)
        local u, v = x / spacing - i, y / spacing - j
        local top = value(i, j) * (1 - u) + value(i + 1, j) * u
        return top * (1 - v) + (value(i, j + 1) * (1 - u) + value(i + 1, j + 1) * u) * v
    end
end

---@param map mazefolio.TileMap
---@param variants mazefolio.CityZone[] That of each variant of a tile that is drawn alone
---@return fun(x: number, y: number): mazefolio.CityZone
function zoning.plan(map, variants)
    local green, busy = noise(map, 2.5), noise(map, 4)
    return function(x, y)
        if map.variant then
            return variants[map.variant]
        elseif green(x, y) > 0.72 then
            return "park"
        end
        local from_middle = math.sqrt((x / map.width - 0.5) ^ 2 + (y / map.height - 0.5) ^ 2)
        return from_middle + 0.3 * busy(x, y) < 0.47 and "downtown" or "homes"
    end
end

---Chooses among a sheet's variants so that its tiles, too, form districts.
---@param map mazefolio.TileMap
---@param variants mazefolio.CityZone[]
---@return fun(tile: mazefolio.Tile): integer
function zoning.districts(map, variants)
    local zone_at, of_zone = zoning.plan(map, variants), { homes = {}, downtown = {}, park = {} }
    for variant, zone in ipairs(variants) do
        table.insert(of_zone[zone], variant)
    end
    return function(tile)
        local choices = of_zone[zone_at(tile.x, tile.y)]
        return choices[map.random:integer(1, #choices)]
    end
end

return zoning
