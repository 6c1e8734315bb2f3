-- The colours and the things of a dungeon, on any grid.
local scenery = {}

local MORTAR, SHADOW = "#15141c", "#8f8066"
scenery.ROCK, scenery.MORTAR, scenery.GROUT, scenery.BEAM = "#23222e", MORTAR, "#8d7c61", "#4b2d1a"

local boulders = { "#2c2b39", "#302f3f", "#292835" }
scenery.bricks = { "#6c6a7e", "#7b798d", "#5e5c70", "#737187" }
scenery.flags = { "#d3c3a0", "#cbba96", "#dacbaa", "#c4b28e" }
scenery.lit_flags = { "#f3d79b", "#efcd8b", "#f7e0ab" }
scenery.steps_down = { "#a5967a", "#6f6553", "#3a3632" }
scenery.planks = { "#b0773f", "#a26a36", "#bb844b" }

---@param tile mazefolio.Tile
---@return boolean
function scenery.is_rock(tile)
    return tile.type == "solid" or tile.type == "closed"
end

---@param pen mazefolio.TilePen
---@param x number
---@param y number
---@param radius number
function scenery.boulder(pen, x, y, radius)
    local corners = {}
    for corner = 1, 6 do
        local angle = (corner + pen:between(-0.3, 0.3)) * math.pi / 3
        corners[2 * corner - 1] = x + radius * math.cos(angle)
        corners[2 * corner] = y + radius * math.sin(angle)
    end
    pen:polygon(1, pen:pick(boulders), corners)
end

---Moss or rubble.
---@param pen mazefolio.TilePen
---@param x number
---@param y number
---@param stray number How far from the point its middle may lie
function scenery.litter(pen, x, y, stray)
    local color = pen:pick { "#8fa467", "#9a8c72" }
    x, y = x + pen:between(-stray, stray), y + pen:between(-stray, stray)
    for _ = 1, 4 do
        local near_x, near_y = x + pen:between(-0.07, 0.07), y + pen:between(-0.07, 0.07)
        pen:disc(5, color, near_x, near_y, pen:between(0.015, 0.04))
    end
end

---What may stand in a chamber.
---@type (fun(pen: mazefolio.TilePen, x: number, y: number))[]
scenery.furniture = {
    function(pen, x, y) -- a chest
        pen:block(5, SHADOW, x + 0.025, y + 0.03, 0.34, 0.23)
        pen:block(6, "#4b2d1a", x, y, 0.34, 0.23)
        pen:block(7, "#9a5b2e", x, y, 0.3, 0.19)
        pen:block(8, "#f0c040", x - 0.095, y, 0.035, 0.23)
        pen:block(8, "#f0c040", x + 0.095, y, 0.035, 0.23)
        pen:block(8, "#f0c040", x, y + 0.085, 0.06, 0.07)
    end,
    function(pen, x, y) -- barrels
        for _, at in ipairs { { -0.13, -0.1 }, { 0.12, -0.13 }, { 0.02, 0.11 } } do
            pen:disc(5, SHADOW, x + at[1] + 0.02, y + at[2] + 0.025, 0.11)
            pen:disc(6, "#4b2d1a", x + at[1], y + at[2], 0.11)
            pen:disc(7, "#b0773f", x + at[1], y + at[2], 0.085)
            pen:block(8, "#7d4f27", x + at[1], y + at[2], 0.16, 0.014)
        end
    end,
    function(pen, x, y) -- a well
        pen:disc(5, SHADOW, x + 0.025, y + 0.03, 0.22)
        pen:disc(6, "#7b798d", x, y, 0.22)
        pen:disc(7, "#1f5d86", x, y, 0.155)
        pen:disc(8, "#3f9bcb", x + 0.015, y + 0.018, 0.13)
        pen:disc(9, "#bfe6f5", x + 0.05, y + 0.05, 0.025)
    end,
    function(pen, x, y) -- bones
        for side = -1, 1, 2 do
            local bone = { x - 0.17, y + 0.03 - side * 0.13, x + 0.17, y + 0.03 + side * 0.13 }
            pen:line(5, SHADOW, 0.07, bone, "round")
            pen:line(6, "#fbf7ec", 0.04, bone, "round")
            pen:disc(9, MORTAR, x + side * 0.042, y - 0.02, 0.028)
        end
        pen:disc(7, SHADOW, x, y - 0.03, 0.12)
        pen:disc(8, "#fbf7ec", x, y - 0.03, 0.105)
        pen:block(8, "#fbf7ec", x, y + 0.07, 0.11, 0.08)
    end,
    function(pen, x, y) -- a heap of gold
        for coin = 0, 15 do
            local distance, angle = 0.048 * math.sqrt(coin), coin * 2.4
            local coin_x, coin_y = x + distance * math.cos(angle), y + distance * math.sin(angle)
            pen:disc(5, "#9a6a14", coin_x + 0.006, coin_y + 0.008, 0.052)
            pen:disc(6, coin % 3 == 0 and "#ffe27a" or "#f0c040", coin_x, coin_y, 0.036)
        end
    end,
    function(pen, x, y) -- a table on a rug
        pen:block(5, "#7d2434", x, y, 0.52, 0.42)
        pen:block(6, "#a83a48", x, y, 0.45, 0.35)
        pen:disc(7, "#4b2d1a", x + 0.01, y + 0.012, 0.135)
        pen:disc(8, "#b0773f", x, y, 0.12)
        pen:disc(9, "#ffe27a", x, y, 0.03)
    end,
}

---@param pen mazefolio.TilePen
---@param x number
---@param y number
---@param size number
function scenery.fire(pen, x, y, size)
    pen:disc(6, MORTAR, x, y, size)
    pen:disc(7, "#f2762e", x, y, size * 0.75)
    pen:disc(8, "#ffe27a", x, y, size * 0.4)
end

return scenery
