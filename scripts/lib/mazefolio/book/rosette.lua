-- The scalloped disc of a medal or a badge.
local SCALLOPS, POINTS_EACH, DEPTH = 16, 10, 0.09

---@param center mazefolio.Point
---@param radius number
---@return mazefolio.Point[] corners
return function(center, radius)
    local corners = {}
    for index = 1, SCALLOPS * POINTS_EACH do
        local angle = 2 * math.pi * index / (SCALLOPS * POINTS_EACH)
        local reach = radius * (1 - DEPTH + DEPTH * math.abs(math.cos(angle * SCALLOPS / 2)))
        corners[index] =
            { center[1] + reach * math.sin(angle), center[2] - reach * math.cos(angle) }
    end
    return corners
end
