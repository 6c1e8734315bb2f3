-- What stands on each lot of a city of hexagons.
local convex = require "mazefolio.draw.tiles.convex"
local scenery = require "mazefolio.draw.tilesets.city.scenery"
local zoning = require "mazefolio.draw.tilesets.city.zoning"

local hex_blocks = {}

---Of the four directions along a lot and across it, the nearest to the right of the page, so that
---what is drawn along it is still lit from the top left.
---@param along mazefolio.TileDirection
---@return mazefolio.TileDirection
---@return boolean turned The lot's longer way is across it
local function upright(along)
    local turned = math.abs(along.x) < 0.7
    local x, y = turned and along.y or along.x, turned and -along.x or along.y
    return x > 0 and { x = x, y = y } or { x = -x, y = -y }, turned
end

---Plants up to `count` trees where there is room, and apart from each other.
---@param pen mazefolio.TilePen
---@param land number[]
---@param count integer
---@param is_free? fun(x: number, y: number): boolean
local function plant(pen, land, count, is_free)
    local trees, middle_x, middle_y = {}, convex.middle(land)
    for try = 1, 3 * count do
        local corner = 2 * (try % (#land // 2)) + 1
        local share = math.sqrt(pen:between(0, 0.75))
        local x = middle_x + (land[corner] - middle_x) * share + pen:between(-0.05, 0.05)
        local y = middle_y + (land[corner + 1] - middle_y) * share + pen:between(-0.05, 0.05)
        local radius = math.min(pen:between(0.07, 0.105), convex.depth(land, x, y))
        local free = #trees < count and radius > 0.045 and (not is_free or is_free(x, y))
        for _, tree in ipairs(trees) do
            free = free and (x - tree[1]) ^ 2 + (y - tree[2]) ^ 2 > 0.16 ^ 2
        end
        if free then
            trees[#trees + 1] = { x, y }
            scenery.tree(pen, x, y, radius)
        end
    end
end

---The largest box of some proportions that fits along a lot, about a point.
---@param lot mazefolio.HexLot
---@param x number
---@param y number
---@param length number At most
---@param width number
---@return number length
---@return number width
local function fit_box(lot, x, y, length, width)
    for _ = 1, 12 do
        local corners =
            convex.place({ length / 2, width / 2, length / 2, -width / 2 }, 0, 0, lot.along)
        local least = math.huge
        for index = 1, 3, 2 do
            local dx, dy = corners[index], corners[index + 1]
            least = math.min(
                least,
                convex.depth(lot.land, x + dx, y + dy),
                convex.depth(lot.land, x - dx, y - dy)
            )
        end
        if least > 0.004 then
            break
        end
        length, width = 0.93 * length, 0.93 * width
    end
    return length, width
end

---@param pen mazefolio.TilePen
---@param lot mazefolio.HexLot
local function draw_park(pen, lot)
    local x, y = convex.middle(lot.land)
    local size = 2.3 * convex.depth(lot.land, x, y)
    local pond = { x = x - size / 2, y = y - size / 2, width = size, height = size }
    local is_dry = lot.large and pen:chance(0.55) and scenery.pond(pen, pond) or nil
    plant(pen, lot.land, lot.large and 10 or 3, is_dry)
end

---@param pen mazefolio.TilePen
---@param lot mazefolio.HexLot
local function draw_homes(pen, lot)
    local x, y = convex.middle(lot.land)
    if lot.large then
        return draw_park(pen, lot)
    elseif pen:chance(0.2) then
        local radius = math.min(pen:between(0.11, 0.16), convex.depth(lot.land, x, y))
        return scenery.tree(pen, x, y, radius)
    end
    local way, turned = upright(lot.along)
    if pen:chance(0.04) then
        pen:within(x, y, way, scenery.pool, 0, 0, not turned)
        return
    end
    local length, width = fit_box(lot, x, y, pen:between(0.3, 0.4), pen:between(0.21, 0.27))
    local wide, tall = turned and width or length, turned and length or width
    pen:within(x, y, way, scenery.house, { -wide / 2, -tall / 2, wide, tall })
    plant(pen, lot.land, 1, function(at_x, at_y)
        return math.abs((at_x - x) * lot.along.y - (at_y - y) * lot.along.x) > width / 2 + 0.045
    end)
end

---A flat roof in the shape of its land.
---@param pen mazefolio.TilePen
---@param depth number
---@param colors string[]
---@param roof number[]
local function draw_roof(pen, depth, colors, roof)
    pen:polygon(depth, colors[1], roof)
    pen:polygon(depth + 0.1, colors[2], convex.inset(roof, 0.028))
end

---Drawn along x, about the middle of a roof.
---@param pen mazefolio.TilePen
---@param rim string
---@param span number
local function draw_skylights(pen, rim, span)
    for side = -1, 1, 2 do
        pen:block(6, rim, side * 0.05, 0, 0.074, span + 0.024)
        pen:block(7, "#5f7fa0", side * 0.05, 0, 0.05, span)
    end
end

---@param pen mazefolio.TilePen
---@param lot mazefolio.HexLot
local function draw_downtown(pen, lot)
    local roof, x, y = convex.inset(lot.land, 0.028), convex.middle(lot.land)
    local room = convex.depth(roof, x, y)
    if room < 0.06 or pen:chance(0.08) then
        if room > 0.15 and pen:chance(0.5) then
            return scenery.fountain(pen, x, y, 2 * room)
        end
        return scenery.tree(pen, x, y, math.max(0.05, math.min(room, 0.14)), scenery.PAVED_SHADOW)
    end
    -- A wall's lot comes to a point at each end of the wall, which no builder would follow.
    for side = -1, lot.large and -2 or 1, 2 do
        local way_x, way_y = side * lot.along.x, side * lot.along.y
        roof = convex.clip(roof, way_x, way_y, x * way_x + y * way_y + 0.2)
    end
    local colors = pen:pick(scenery.flats)
    pen:polygon(4, scenery.PAVED_SHADOW, convex.place(roof, 0.035, 0.035))
    draw_roof(pen, 5, colors, roof)
    if lot.large and pen:chance(0.35) then
        draw_roof(pen, 6, { colors[1], scenery.GRASS }, convex.inset(roof, 0.5 * room))
        scenery.tree(pen, x, y, 0.3 * room)
    elseif room > 0.12 and pen:chance(lot.large and 0.9 or 0.4) then
        local tower = convex.inset(roof, 0.5 * room)
        pen:polygon(6, "#66707f", convex.place(tower, 0.025, 0.025))
        draw_roof(pen, 7, colors, tower)
    elseif room > 0.11 then
        pen:within(x, y, lot.along, draw_skylights, colors[1], 0.8 * room)
    end
end

local builders = { downtown = draw_downtown, homes = draw_homes, park = draw_park }

---@param pen mazefolio.TilePen
---@param lot mazefolio.HexLot
function hex_blocks.draw_ground(pen, lot)
    local color = zoning.colors[lot.zone].ground
    if color then
        pen:polygon(1, color, lot.ground)
    end
end

---@param pen mazefolio.TilePen
---@param lot mazefolio.HexLot
function hex_blocks.draw(pen, lot)
    if lot.land and pen.fine then
        builders[lot.zone](pen, lot)
    elseif lot.land then
        pen:polygon(1, zoning.colors[lot.zone].plain, convex.inset(lot.land, 0.05))
    end
end

return hex_blocks
