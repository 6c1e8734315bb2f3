-- The land between the streets of a city of squares: its lots, and what stands on each.
--
-- Land is a grid twice as fine as the tiles. Odd columns and rows run through the tiles' centres,
-- and even ones along their sides.
local scenery = require "mazefolio.draw.tilesets.city.scenery"
local zoning = require "mazefolio.draw.tilesets.city.zoning"

local blocks = {}

---The zone of each variant on a sheet of tiles.
---@type mazefolio.CityZone[]
blocks.variants = { "homes", "homes", "homes", "downtown", "downtown", "park" }

---@class mazefolio.CityLot
---@field x number
---@field y number
---@field width number
---@field height number
---@field zone mazefolio.CityZone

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
    local lots, taken, stride = {}, {}, 2 * map.columns + 1
    local zone_at = zoning.plan(map, blocks.variants)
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

-- ---- Drawing ----

---@param pen mazefolio.TilePen
---@param lot mazefolio.CityLot
local function draw_homes(pen, lot)
    local room_x, room_y = lot.width - 0.08, lot.height - 0.08
    local small = math.min(room_x, room_y) < 0.3
    if pen:chance(small and 0.3 or 0.14) then
        local radius = math.min(room_x, room_y, 0.3) * pen:between(0.4, 0.52)
        return scenery.tree(pen, lot.x + lot.width / 2, lot.y + lot.height / 2, radius)
    end
    local wide = small and room_x > room_y or not small and pen:chance(0.5)
    local width = small and room_x
        or room_x * (wide and pen:between(0.8, 1) or pen:between(0.56, 0.68))
    local height = small and room_y
        or room_y * (wide and pen:between(0.56, 0.68) or pen:between(0.8, 1))
    local side = pen:pick { 0, 1 }
    local x = lot.x + 0.03 + (room_x - width) * (wide and 0.5 or side)
    local y = lot.y + 0.03 + (room_y - height) * (wide and side or 0.5)
    scenery.house(pen, { x, y, width, height })
    if small then
        return
    end

    -- The garden lies along the house.
    local off, shift = side == 0 and 0.82 or 0.18, pen:between(0.3, 0.7)
    x = lot.x + lot.width * (wide and shift or off)
    y = lot.y + lot.height * (wide and off or shift)
    if pen:chance(0.12) then
        scenery.pool(pen, x, y, wide)
    elseif pen:chance(0.6) then
        scenery.tree(pen, x, y, pen:between(0.055, 0.08))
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
            return scenery.fountain(pen, middle_x, middle_y, least)
        end
        return scenery.tree(
            pen,
            middle_x,
            middle_y,
            math.min(least * 0.45, 0.14),
            scenery.PAVED_SHADOW
        )
    end
    local colors = pen:pick(scenery.flats)
    scenery.shadow(pen, scenery.PAVED_SHADOW, { x, y, width, height }, 0.06)
    draw_flat_roof(pen, 5, colors, { x, y, width, height })
    if least > 0.8 and pen:chance(least > 1.2 and 0.8 or 0.3) then
        local garden = { x + 0.3, y + 0.3, width - 0.6, height - 0.6 }
        draw_flat_roof(pen, 6, { colors[1], "#a9cf8b" }, garden)
        scenery.tree(pen, x + width / 2, y + height / 2, math.min(0.16, (least - 0.6) / 3))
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

---@param pen mazefolio.TilePen
---@param lot mazefolio.CityLot
local function draw_park(pen, lot)
    local least = math.min(lot.width, lot.height)
    if least > 1.2 and pen:chance(0.2) then
        local wide, tall = lot.width - 0.26, math.min(lot.height, lot.width * 1.6) - 0.26
        tall = math.abs(wide - tall) < 0.2 and wide * 0.68 or tall
        return draw_pitch(pen, { lot.x + 0.13, lot.y + (lot.height - tall) / 2, wide, tall })
    end
    local is_dry = least > 0.9
        and pen:chance(least > 1.2 and 0.6 or 0.15)
        and scenery.pond(pen, lot)
    local columns = math.max(1, math.floor(lot.width / 0.23))
    local rows = math.max(1, math.floor(lot.height / 0.23))
    for index = 0, columns * rows - 1 do
        local x = lot.x + lot.width * (index % columns + pen:between(0.3, 0.66)) / columns
        local y = lot.y + lot.height * (index // columns + pen:between(0.3, 0.66)) / rows
        x = math.max(lot.x + 0.1, math.min(x, lot.x + lot.width - 0.13))
        y = math.max(lot.y + 0.1, math.min(y, lot.y + lot.height - 0.13))
        if pen:chance(0.68) and (not is_dry or is_dry(x, y)) then
            scenery.tree(pen, x, y, pen:between(0.07, 0.105))
        end
    end
end

local builders = { downtown = draw_downtown, homes = draw_homes, park = draw_park }

---@param pen mazefolio.TilePen
---@param lot mazefolio.CityLot
function blocks.draw_ground(pen, lot)
    local ground = zoning.colors[lot.zone].ground
    if ground then
        pen:box(1, ground, lot.x, lot.y, lot.width, lot.height)
    end
end

---@param pen mazefolio.TilePen
---@param lot mazefolio.CityLot
function blocks.draw(pen, lot)
    if pen.fine then
        builders[lot.zone](pen, lot)
    else
        local color = zoning.colors[lot.zone].plain
        pen:box(1, color, lot.x + 0.05, lot.y + 0.05, lot.width - 0.1, lot.height - 0.1)
    end
end

return blocks
