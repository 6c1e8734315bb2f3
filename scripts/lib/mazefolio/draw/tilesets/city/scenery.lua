-- The things of a city, on any grid. Depths 1 to 3 lie on the ground, 4 is shadow, and the rest
-- stand.
local scenery = {}

scenery.GRASS, scenery.PAVEMENT, scenery.ASPHALT = "#a9cf8b", "#ece6d8", "#5b6170"
scenery.PAINT, scenery.RAIL, scenery.PAVED_SHADOW = "#f6f3ea", "#b5533c", "#a9a59d"
local LAWN_SHADOW = "#7fa86d"

local cars = { "#e8554d", "#f6c445", "#4f9fe0", "#fafafa", "#58c1a0" }

-- The sunny and the shaded slope of a roof, or a flat roof's rim and its top.
local roofs = {
    { "#e98a66", "#c8654a" },
    { "#e98a66", "#c8654a" },
    { "#dc6f5d", "#b44f44" },
    { "#f0b27a", "#d38d55" },
    { "#94a3b5", "#6f7f94" },
    { "#f3e3c3", "#d5bf98" },
}
scenery.flats = {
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
function scenery.tree(pen, x, y, radius, shadow)
    local colors = pen:chance(0.05) and { "#e39bb0", "#f5bfcd" } or pen:pick(leaves)
    pen:disc(4, shadow or LAWN_SHADOW, x + radius * 0.25, y + radius * 0.3, radius)
    pen:disc(8, colors[1], x, y, radius)
    pen:disc(9, colors[2], x - radius * 0.2, y - radius * 0.22, radius * 0.62)
end

---@param pen mazefolio.TilePen
---@param color string
---@param box mazefolio.Box
---@param length number
function scenery.shadow(pen, color, box, length)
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
function scenery.house(pen, box)
    local x, y, width, height = table.unpack(box)
    local colors, right, bottom = pen:pick(roofs), x + width, y + height
    local half = math.min(width, height) / 2
    local hip = pen:chance(0.55) and half * 0.8 or 0
    local in_x, in_y = width > height and hip or half, width > height and half or hip
    scenery.shadow(pen, LAWN_SHADOW, box, 0.04)
    pen:box(5, colors[1], x, y, width, height)
    -- stylua: ignore
    pen:polygon(6, colors[2], {
        right, y, right, bottom, x, bottom, x + in_x, bottom - in_y,
        width > height and right - in_x or x + in_x, y + in_y,
    })
end

---Returns a test for a point that is clear of the water.
---@param pen mazefolio.TilePen
---@param lot { x: number, y: number, width: number, height: number }
---@return fun(x: number, y: number): boolean
function scenery.pond(pen, lot)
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
---@param x number
---@param y number
---@param across boolean
function scenery.pool(pen, x, y, across)
    pen:block(1, "#f6f3ea", x, y, 0.125, 0.2, across)
    pen:block(2, "#6cc5e8", x, y, 0.085, 0.16, across)
end

---@param pen mazefolio.TilePen
---@param x number
---@param y number
---@param room number The width of its square
function scenery.fountain(pen, x, y, room)
    pen:disc(1, "#f6f3ea", x, y, room * 0.45)
    pen:disc(2, "#6cc5e8", x, y, room * 0.35)
    pen:disc(3, "#f6f3ea", x, y, room * 0.09)
end

---@param pen mazefolio.TilePen
---@param x number
---@param y number
---@param across boolean
function scenery.car(pen, x, y, across)
    pen:block(5, "#454a57", x + 0.012, y + 0.014, 0.19, 0.09, not across)
    pen:block(6, pen:pick(cars), x, y, 0.19, 0.09, not across)
    pen:block(7, "#33414f", x, y, 0.11, 0.07, not across)
    pen:block(8, "#dfe7ee", x, y, 0.055, 0.07, not across)
end

---The middle of a roundabout.
---@param pen mazefolio.TilePen
---@param x number
---@param y number
function scenery.island(pen, x, y)
    pen:disc(4, scenery.PAVEMENT, x, y, 0.085)
    pen:disc(5, "#5fa463", x, y, 0.06)
end

return scenery
