-- Tilings whose borders are joined by seams, and answers that cross them.
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"
local options = require "mazefolio.util.options"
local tilings = require "mazefolio.make.tilings"

local surfaces = {}

-- With fewer columns or rows, a seam would join cells that are neighbours already.
local LEAST = 3

---@param square mazefolio.Tiling
---@return mazefolio.Tiling
local function cube(square)
    local tiling = options.merge(square, { single = true, least = 2 })
    function tiling.cut(columns, rows)
        if columns ~= rows then
            errors.usage(
                errors.named "the faces of a cube are square, so give one number as {size}"
            )
        end
        return core.cube(rows)
    end
    function tiling.measure(_, size)
        return 6.0 * size * size, 3 * size, 4 * size
    end
    return tiling
end

---@param flat mazefolio.Tiling
---@param settings table with `wrap` or `surface`
---@return mazefolio.Tiling
function surfaces.tiling(flat, settings)
    local wrap, name = settings.wrap, errors.name "wrap"
    if not wrap then
        return cube(flat)
    elseif flat.radial or flat.random then
        local why = flat.radial and "it has only one border" or "its borders do not match"
        errors.usage("%s does not go with the %s grid: %s", name, flat.name, why)
    end

    local function join(columns, rows, seed)
        local grid = flat.cut(columns, rows, seed)
        return core.wrap(grid, wrap, { flat.across, flat.down }, columns, rows)
    end
    local tiling, least_rows =
        options.merge(flat), (wrap == "torus" or wrap == "klein") and LEAST or 1
    function tiling.suit(columns, rows)
        columns, rows = math.max(columns, LEAST), math.max(rows, least_rows)
        return tilings.next_size(columns, rows, function(across, down)
            return select(2, errors.try(join, across, down, 1)) and 1 or 0
        end)
    end
    function tiling.cut(columns, rows, seed)
        local across, down = tiling.suit(columns, rows)
        if not across then
            errors.usage("the borders of the %s grid do not match as a %s", flat.name, wrap)
        elseif across ~= columns or down ~= rows then
            local small = columns < LEAST or rows < least_rows
            local text = "%s %s cannot join a %s grid of %dx%d: %s; try %s %dx%d"
            local why = small and "it is too small" or "its borders do not match"
            errors.usage(
                text,
                name,
                wrap,
                flat.name,
                columns,
                rows,
                why,
                errors.name "size",
                across,
                down
            )
        end
        return join(columns, rows, seed)
    end
    return tiling
end

---Whether a wrapped maze's answer stays on the page, and so makes nothing of the seams.
---@param maze mazefolio.Maze
---@return boolean
function surfaces.avoids_seams(maze)
    local route, places = maze.native:route(), {}
    for place, cell in ipairs(route or {}) do
        places[cell] = place
    end
    for _, seam in ipairs(maze:grid():seams()) do
        local a, b = places[seam.cells[1]], places[seam.cells[2]]
        if a and b and math.abs(a - b) == 1 then
            return false
        end
    end
    return route ~= nil
end

return surfaces
