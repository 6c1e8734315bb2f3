-- The patterns of cells that `grid` can name: the core's tilings, Voronoi cells and a script's own.
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"

local seeds = lazy "mazefolio.util.seeds"
local shapes = lazy "mazefolio.native.shapes"

---Makes a whole native grid. `frame` is the width and height of an outline to be cut from it.
---@alias mazefolio.Cutter fun(columns: integer, rows: integer, seed: any, frame?: number[]): any

---What core/grid/tiling.h says of a tiling, and a little more.
---@class mazefolio.Tiling
---@field name string
---@field alias? string
---@field across number from one column to the next
---@field down number from one row to the next
---@field cell_area number
---@field corridor number
---@field symmetry integer at least 1
---@field radial? boolean
---@field rectangular? boolean
---@field staggered? boolean
---@field flat_topped? boolean
---@field zigzag? boolean
---@field single? boolean its size is one number, as a radial one's is
---@field least? integer the least such size that is chosen; 2 unless given
---The nearest size that it can have, or nil if it has none; any will do unless this is given.
---@field suit? fun(columns: integer, rows: integer): integer?, integer?
---@field typeable? boolean it has one cell for each column and row, and so for each typed character
---@field random? boolean its cells are made from the seed by the shapes module, not by the core
---@field registered? boolean it is a script's own
---@field likeness string the tiling that looks and measures most like it, and is quick to make
---@field cut mazefolio.Cutter
---@field measure fun(columns: integer, rows: integer): number, number, number as `tilings.measure`

local tilings = {
    ---@type mazefolio.Tiling[] in the order of the help
    list = core.tilings(),
    ---@type table<string, mazefolio.Tiling>
    named = {},
    any_registered = false,
}

for _, tiling in ipairs(tilings.list) do
    function tiling.cut(columns, rows)
        return core.tiling(tiling.name, columns, rows)
    end
    function tiling.measure(columns, rows)
        return core.measure_tiling(tiling.name, columns, rows)
    end
    tiling.likeness, tilings.named[tiling.name] = tiling.name, tiling
end

-- Each Voronoi cell starts in a square of its own, and most end with six sides.
tilings.named.voronoi = options.merge(
    tilings.named.square,
    { name = "voronoi", random = true, typeable = false, likeness = "hex" }
)

---@param columns integer
---@param rows integer
---@param seed integer|string
---@return any
function tilings.named.voronoi.cut(columns, rows, seed)
    return shapes.voronoi(columns, rows, seeds.stream(seed, "voronoi"))
end
table.insert(tilings.list, tilings.named.voronoi)

---Adds a script's tiling. It displaces one of ours, so that a name that we add breaks nothing.
---@param tiling mazefolio.Tiling
function tilings.add(tiling)
    tilings.named[tiling.name], tilings.any_registered = tiling, true
end

---@param name any
---@return boolean
function tilings.is_registered(name)
    return tilings.named[name] and tilings.named[name].registered or false
end

---@param name? string|mazefolio.Tiling a plugin may name any grid; nil is the default
---@return mazefolio.Tiling
function tilings.find(name)
    if type(name) == "table" then
        return name
    end
    return tilings.named[name or "square"] or errors.fail("there is no tiling called '%.40s'", name)
end

---How large a whole grid would be. A radial one has `rows` rings.
---@param name string|mazefolio.Tiling
---@param columns integer
---@param rows integer
---@return number cells
---@return number width
---@return number height
function tilings.measure(name, columns, rows)
    return tilings.find(name).measure(columns, rows)
end

---The size that has about this many cells and fills a space of these proportions.
---@param grid string|mazefolio.Tiling
---@param cells number
---@param fit? number[] width and height; a square unless given
---@return string
function tilings.size_for(grid, cells, fit)
    local tiling = tilings.find(grid)
    if tiling.radial or tiling.single then
        local rings = tiling.least or 2
        while tilings.measure(grid, 1, rings) + tilings.measure(grid, 1, rings + 1) < 2 * cells do
            rings = rings + 1
        end
        return tostring(rings)
    end
    -- A tiling's cells, width and height are all linear in its columns and rows.
    local count, width, height = tilings.measure(grid, 1000, 1000)
    local _, small_width, small_height = tilings.measure(grid, 2, 2)
    local across, down = (width - small_width) / 998, (height - small_height) / 998
    local aspect = fit and fit[1] / fit[2] or 1
    local rows = math.sqrt(cells / (count / 1e6) * across / down / aspect)
    rows = math.max(2, math.floor(rows + 0.5))
    local columns = 2 + ((small_height + (rows - 2) * down) * aspect - small_width) / across
    columns = math.max(2, math.floor(columns + 0.5))
    local suited = tiling.suit and { tiling.suit(columns, rows) } or {}
    return ("%dx%d"):format(suited[1] or columns, suited[2] or rows)
end

---The rows that give so many columns the proportions of a picture.
---@param grid string|mazefolio.Tiling
---@param columns integer
---@param across number The picture's width.
---@param down number Its height.
---@return integer
function tilings.rows_for(grid, columns, across, down)
    local _, width, two_rows = tilings.measure(grid, columns, 2)
    local _, _, three_rows = tilings.measure(grid, columns, 3)
    local rows = 2 + (width * down / across - two_rows) / (three_rows - two_rows)
    return math.max(2, math.floor(rows + 0.5))
end

---The best of a size and those with one more column or row. Tilings repeat every two of each, so
---a small grid that is odd or even in the same way is judged in the place of each.
---@param columns integer
---@param rows integer
---@param merit fun(columns: integer, rows: integer): integer 0 for a size that will not do
---@return integer? columns
---@return integer? rows
function tilings.next_size(columns, rows, merit)
    local best, best_columns, best_rows = 0, nil, nil
    for more = 0, 3 do
        local across, down = columns + more % 2, rows + more // 2
        local own = merit(4 + across % 2, 4 + down % 2)
        if own > best then
            best, best_columns, best_rows = own, across, down
        end
    end
    return best_columns, best_rows
end

---The columns and rows of a whole tiling. A radial one has only rings.
---@param grid string
---@param size integer[]
---@return integer columns
---@return integer rows
function tilings.whole_size(grid, size)
    local columns, rows = size[1], size[2] or size[1]
    if tilings.find(grid).radial and columns ~= rows then
        local text = "a %s grid has only rings, so %s %dx%d gives %d of them; the %d is not used"
        errors.note(text, grid, errors.name "size", columns, rows, rows, columns)
    end
    return columns, rows
end

return tilings
