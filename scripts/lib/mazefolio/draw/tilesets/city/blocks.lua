-- The land between a city's streets: how it is cut into lots, and what stands on each.
--
-- Land is a grid twice as fine as the tiles. Odd columns and rows run through the tiles' centres,
-- and even ones along their sides.
local blocks = {}

---@class mazefolio.CityLot
---@field x number
---@field y number
---@field width number
---@field height number
---@field zone "downtown"|"homes"|"park"

-- ---- Planning ----

---@param map mazefolio.TileMap
---@param i integer
---@param j integer
---@return boolean
local function is_land(map, i, j)
    local found = false
    for column = (i + 1) // 2, i // 2 + 1 do
        for row = (j + 1) // 2, j // 2 + 1 do
            local tile = map:at(column, row)
            if tile then
                local x, y = i - 2 * column + 1, j - 2 * row + 1
                local street = tile.north and x == 0 and y <= 0
                    or tile.south and x == 0 and y >= 0
                    or tile.west and y == 0 and x <= 0
                    or tile.east and y == 0 and x >= 0
                if street then
                    return false
                end
                found = true
            end
        end
    end
    return found
end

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
---@return fun(x: number, y: number): "downtown"|"homes"|"park"
local function zoning(map)
    local green, busy = noise(map, 2.5), noise(map, 4)
    return function(x, y)
        if map.variant then
            return ({ "homes", "homes", "homes", "downtown", "downtown", "park" })[map.variant]
        elseif green(x, y) > 0.72 then
            return "park"
        end
        local from_middle = math.sqrt((x / map.columns - 0.5) ^ 2 + (y / map.rows - 0.5) ^ 2)
        return from_middle + 0.3 * busy(x, y) < 0.47 and "downtown" or "homes"
    end
end

---Chooses among a sheet's variants so that its tiles, too, form districts.
---@param map mazefolio.TileMap
---@return fun(tile: mazefolio.Tile): integer
function blocks.districts(map)
    local zone_at = zoning(map)
    local variants = { homes = { 1, 2, 3 }, downtown = { 4, 5 }, park = { 6 } }
    return function(tile)
        local choices = variants[zone_at(tile.column - 0.5, tile.row - 0.5)]
        return choices[map.random:integer(1, #choices)]
    end
end

-- The lots that a zone tries in turn, as columns, rows and the chance of taking one that fits.
local spans = {
    downtown = { { 3, 3, 0.25 }, { 2, 2, 0.4 }, { 2, 1, 0.4 }, { 1, 2, 0.4 } },
    park = { { 5, 3, 0.8 }, { 3, 5, 0.8 }, { 3, 3, 0.8 }, { 2, 2, 0.5 } },
    homes = { { 3, 3, 0.08 } },
}

---@param map mazefolio.TileMap
---@param verge number From a tile's side to the street that runs along it
---@return mazefolio.CityLot[]
function blocks.plan(map, verge)
    local lots, taken, zone_at, stride = {}, {}, zoning(map), 2 * map.columns + 1
    local function is_free(i, j, wide, tall)
        for row = j, j + tall - 1 do
            for column = i, i + wide - 1 do
                local outside = column >= stride
                if outside or taken[row * stride + column] or not is_land(map, column, row) then
                    return false
                end
            end
        end
        return true
    end
    local function start_of(index, tiles)
        local position = index // 2 + (index % 2 == 0 and -verge or verge)
        return math.max(-map.border, math.min(position, tiles + map.border))
    end
    local function add_lot(i, j)
        local zone, wide, tall = zone_at(i / 2, j / 2), 1, 1
        for _, span in ipairs(spans[zone]) do
            if is_free(i, j, span[1], span[2]) and map.random:number() < span[3] then
                wide, tall = span[1], span[2]
                break
            end
        end
        for index = 0, wide * tall - 1 do
            taken[(j + index // wide) * stride + i + index % wide] = true
        end
        local x, y = start_of(i, map.columns), start_of(j, map.rows)
        local width, height = start_of(i + wide, map.columns) - x, start_of(j + tall, map.rows) - y
        zone = zone == "homes" and wide > 1 and "park" or zone
        lots[#lots + 1] = { x = x, y = y, width = width, height = height, zone = zone }
    end
    for j = 0, 2 * map.rows do
        for i = 0, 2 * map.columns do
            if is_free(i, j, 1, 1) then
                add_lot(i, j)
            end
        end
    end
    return lots
end

-- ---- Drawing. Depths: 1 to 3 lie on the ground, 4 is shadow, and the rest stand. ----

local LAWN_SHADOW, PAVED_SHADOW = "#7fa86d", "#a9a59d"

-- The sunny and the shaded slope of a roof, or a flat roof's rim and its top.
local roofs = {
    { "#e98a66", "#c8654a" },
    { "#e98a66", "#c8654a" },
    { "#dc6f5d", "#b44f44" },
    { "#f0b27a", "#d38d55" },
    { "#94a3b5", "#6f7f94" },
    { "#f3e3c3", "#d5bf98" },
}
local flats = {
    { "#f7f7f4", "#c9d3dc" },
    { "#b7cfe3", "#7fa6c9" },
    { "#f2e6d0", "#d9c29b" },
    { "#9fb0c3", "#73869e" },
    { "#e9b9a2", "#cd8f76" },
    { "#c5e0dc", "#8dbdb8" },
}
local leaves = { { "#4e9459", "#6db26d" }, { "#3f8454", "#5aa266" }, { "#6aa84f", "#8cc468" } }

---@param pen mazefolio.TilePen
---@param x number
---@param y number
---@param radius number
---@param shadow? string
local function draw_tree(pen, x, y, radius, shadow)
    local colors = pen:chance(0.05) and { "#e39bb0", "#f5bfcd" } or pen:pick(leaves)
    pen:disc(4, shadow or LAWN_SHADOW, x + radius * 0.25, y + radius * 0.3, radius)
    pen:disc(8, colors[1], x, y, radius)
    pen:disc(9, colors[2], x - radius * 0.2, y - radius * 0.22, radius * 0.62)
end

---@param pen mazefolio.TilePen
---@param color string
---@param box mazefolio.Box
---@param length number
local function cast_shadow(pen, color, box, length)
    local x, y, right, bottom = box[1], box[2], box[1] + box[3], box[2] + box[4]
    -- stylua: ignore
    pen:polygon(4, color, {
        x, y, right, y, right + length, y + length, right + length, bottom + length,
        x + length, bottom + length, x, bottom,
    })
end

---A hipped roof, lit from the top left.
---@param pen mazefolio.TilePen
---@param box mazefolio.Box
local function draw_house(pen, box)
    local x, y, width, height = table.unpack(box)
    local colors, right, bottom = pen:pick(roofs), x + width, y + height
    local half = math.min(width, height) / 2
    local hip = pen:chance(0.55) and half * 0.8 or 0
    local in_x, in_y = width > height and hip or half, width > height and half or hip
    cast_shadow(pen, LAWN_SHADOW, box, 0.04)
    pen:box(5, colors[1], x, y, width, height)
    -- stylua: ignore
    pen:polygon(6, colors[2], {
        right, y, right, bottom, x, bottom, x + in_x, bottom - in_y,
        width > height and right - in_x or x + in_x, y + in_y,
    })
end

---@param pen mazefolio.TilePen
---@param lot mazefolio.CityLot
local function draw_homes(pen, lot)
    local room_x, room_y = lot.width - 0.08, lot.height - 0.08
    local small = math.min(room_x, room_y) < 0.3
    if pen:chance(small and 0.3 or 0.14) then
        local radius = math.min(room_x, room_y, 0.3) * pen:between(0.4, 0.52)
        return draw_tree(pen, lot.x + lot.width / 2, lot.y + lot.height / 2, radius)
    end
    local wide = small and room_x > room_y or not small and pen:chance(0.5)
    local width = small and room_x
        or room_x * (wide and pen:between(0.8, 1) or pen:between(0.56, 0.68))
    local height = small and room_y
        or room_y * (wide and pen:between(0.56, 0.68) or pen:between(0.8, 1))
    local side = pen:pick { 0, 1 }
    local x = lot.x + 0.03 + (room_x - width) * (wide and 0.5 or side)
    local y = lot.y + 0.03 + (room_y - height) * (wide and side or 0.5)
    draw_house(pen, { x, y, width, height })
    if small then
        return
    end

    -- The garden lies along the house.
    local off, shift = side == 0 and 0.82 or 0.18, pen:between(0.3, 0.7)
    x = lot.x + lot.width * (wide and shift or off)
    y = lot.y + lot.height * (wide and off or shift)
    if pen:chance(0.12) then
        pen:block(1, "#f6f3ea", x, y, 0.125, 0.2, wide)
        pen:block(2, "#6cc5e8", x, y, 0.085, 0.16, wide)
    elseif pen:chance(0.6) then
        draw_tree(pen, x, y, pen:between(0.055, 0.08))
    end
end

---@param pen mazefolio.TilePen
---@param depth number
---@param colors string[]
---@param box mazefolio.Box
local function draw_flat_roof(pen, depth, colors, box)
    local x, y, width, height = table.unpack(box)
    pen:box(depth, colors[1], x, y, width, height)
    pen:box(depth + 0.1, colors[2], x + 0.028, y + 0.028, width - 0.056, height - 0.056)
end

---@param pen mazefolio.TilePen
---@param lot mazefolio.CityLot
local function draw_downtown(pen, lot)
    local x, y, width, height = lot.x + 0.025, lot.y + 0.025, lot.width - 0.085, lot.height - 0.085
    local least, middle_x, middle_y =
        math.min(width, height), lot.x + lot.width / 2, lot.y + lot.height / 2
    if least < 0.6 and pen:chance(0.08) then
        if least > 0.3 and pen:chance(0.5) then
            pen:disc(1, "#f6f3ea", middle_x, middle_y, least * 0.45)
            pen:disc(2, "#6cc5e8", middle_x, middle_y, least * 0.35)
            return pen:disc(3, "#f6f3ea", middle_x, middle_y, least * 0.09)
        end
        return draw_tree(pen, middle_x, middle_y, math.min(least * 0.45, 0.14), PAVED_SHADOW)
    end
    local colors = pen:pick(flats)
    cast_shadow(pen, PAVED_SHADOW, { x, y, width, height }, 0.06)
    draw_flat_roof(pen, 5, colors, { x, y, width, height })
    if least > 0.8 and pen:chance(least > 1.2 and 0.8 or 0.3) then
        local garden = { x + 0.3, y + 0.3, width - 0.6, height - 0.6 }
        draw_flat_roof(pen, 6, { colors[1], "#a9cf8b" }, garden)
        draw_tree(pen, x + width / 2, y + height / 2, math.min(0.16, (least - 0.6) / 3))
    elseif least > 0.3 and pen:chance(0.5) then
        local wide, tall = width * pen:between(0.4, 0.6), height * pen:between(0.4, 0.6)
        local left = x + 0.06 + (width - wide - 0.16) * pen:between(0, 1)
        local top = y + 0.06 + (height - tall - 0.16) * pen:between(0, 1)
        pen:box(6, "#66707f", left + 0.025, top + 0.025, wide, tall)
        draw_flat_roof(pen, 7, colors, { left, top, wide, tall })
    else
        -- Skylights run across the building, and a row of them along it.
        local count, span = math.floor(math.max(width, height) / 0.17), least * 0.4
        for index = 1, count do
            local share = (index + 0.25) / (count + 1.5)
            local at_x = x + width * (width > height and share or 0.5)
            local at_y = y + height * (width > height and 0.5 or share)
            pen:block(6, colors[1], at_x, at_y, span + 0.024, 0.05 + 0.024, width > height)
            pen:block(7, "#5f7fa0", at_x, at_y, span, 0.05, width > height)
        end
    end
end

---@param pen mazefolio.TilePen
---@param box mazefolio.Box
local function draw_pitch(pen, box)
    local x, y, width, height = table.unpack(box)
    local right, bottom, middle_x, middle_y = x + width, y + height, x + width / 2, y + height / 2
    pen:box(1, "#5fae6a", x - 0.05, y - 0.05, width + 0.1, height + 0.1)
    pen:line(2, "#f6f3ea", 0.018, { x, y, right, y, right, bottom, x, bottom, x, y }, "round")
    pen:disc(2, "#f6f3ea", middle_x, middle_y, 0.13)
    pen:disc(2.5, "#5fae6a", middle_x, middle_y, 0.112)
    local halfway = width > height and { middle_x, y, middle_x, bottom }
        or { x, middle_y, right, middle_y }
    pen:line(3, "#f6f3ea", 0.018, halfway)
end

---Returns a test for a point that is clear of the water.
---@param pen mazefolio.TilePen
---@param lot mazefolio.CityLot
---@return fun(x: number, y: number): boolean
local function draw_pond(pen, lot)
    local x, y = lot.x + lot.width / 2, lot.y + lot.height / 2
    local first, second = pen:between(0, 7), pen:between(0, 7)
    local function reach(angle)
        return 0.3 + 0.05 * math.sin(2 * angle + first) + 0.04 * math.sin(3 * angle + second)
    end
    for depth, ring in ipairs { { "#e9dfb9", 1.1 }, { "#93d0ec", 1 }, { "#74bce2", 0.72 } } do
        local shore = {}
        for step = 1, 48 do
            local angle = step * math.pi / 24
            shore[2 * step - 1] = x + lot.width * ring[2] * reach(angle) * math.cos(angle)
            shore[2 * step] = y + lot.height * ring[2] * reach(angle) * math.sin(angle)
        end
        pen:polygon(depth, ring[1], shore)
    end
    return function(at_x, at_y)
        local across, down = (at_x - x) / lot.width, (at_y - y) / lot.height
        return math.sqrt(across ^ 2 + down ^ 2) > reach(math.atan(down, across)) + 0.07
    end
end

---@param pen mazefolio.TilePen
---@param lot mazefolio.CityLot
local function draw_park(pen, lot)
    local least = math.min(lot.width, lot.height)
    if least > 1.2 and pen:chance(0.2) then
        local wide, tall = lot.width - 0.26, math.min(lot.height, lot.width * 1.6) - 0.26
        tall = math.abs(wide - tall) < 0.2 and wide * 0.68 or tall
        return draw_pitch(pen, { lot.x + 0.13, lot.y + (lot.height - tall) / 2, wide, tall })
    end
    local is_dry = least > 0.9 and pen:chance(least > 1.2 and 0.6 or 0.15) and draw_pond(pen, lot)
    local columns = math.max(1, math.floor(lot.width / 0.23))
    local rows = math.max(1, math.floor(lot.height / 0.23))
    for index = 0, columns * rows - 1 do
        local x = lot.x + lot.width * (index % columns + pen:between(0.3, 0.66)) / columns
        local y = lot.y + lot.height * (index // columns + pen:between(0.3, 0.66)) / rows
        x = math.max(lot.x + 0.1, math.min(x, lot.x + lot.width - 0.13))
        y = math.max(lot.y + 0.1, math.min(y, lot.y + lot.height - 0.13))
        if pen:chance(0.68) and (not is_dry or is_dry(x, y)) then
            draw_tree(pen, x, y, pen:between(0.07, 0.105))
        end
    end
end

local zones = {
    downtown = { ground = "#dcd7cb", draw = draw_downtown, plain = "#9fb0c3" },
    homes = { draw = draw_homes, plain = "#e98a66" },
    park = { ground = "#98c67e", draw = draw_park, plain = "#5aa266" },
}

---@param pen mazefolio.TilePen
---@param lot mazefolio.CityLot
function blocks.draw_ground(pen, lot)
    local ground = zones[lot.zone].ground
    if ground then
        pen:box(1, ground, lot.x, lot.y, lot.width, lot.height)
    end
end

---@param pen mazefolio.TilePen
---@param lot mazefolio.CityLot
function blocks.draw(pen, lot)
    local zone = zones[lot.zone]
    if pen.fine then
        zone.draw(pen, lot)
    else
        pen:box(1, zone.plain, lot.x + 0.05, lot.y + 0.05, lot.width - 0.1, lot.height - 0.1)
    end
end

return blocks
