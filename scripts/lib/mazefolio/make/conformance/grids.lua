-- The grids on which every plugin is tried: each kind, and the awkward ones.
local build = require "mazefolio.make.build"
local core = require "mazefolio.native.core"
local mazes = require "mazefolio.make.conformance.mazes"
local tilings = require "mazefolio.make.tilings"

---@class mazefolio.ConformanceGrid
---@field name string how a message calls it
---@field blank any a native maze with nothing open but its pinned passages
---@field roomy? boolean so large that two seeds should never agree
---@field plain? boolean a whole square tiling
---@field tiling? string the name of a whole one
---@field samples? { name: string, native: any }[] mazes on it, once they are needed

local grids = {}

-- Holes, a bay, and limbs one cell wide.
local MASK = {
    "####.#####.",
    "#..#.#...#.",
    "#..###.#.##",
    "####.#.###.",
    "#.##.#.....",
    "#.#########",
    "#..####..##",
    "##.########",
}
local masked = {}
for position in table.concat(MASK):gmatch "()#" do
    masked[#masked + 1] = position
end

-- Takes out about a quarter of the cells, in a fixed scatter, and keeps the largest piece.
---@param grid any
---@return any
local function with_holes(grid)
    local links, taken, largest = {}, {}, {}
    for cell = 1, grid:info().cells do
        links[cell], taken[cell] = grid:neighbors(cell), cell * cell * 7 % 23 <= 5 and 0 or nil
    end
    for first in ipairs(links) do
        local piece = taken[first] and {} or mazes.flood(links, first, taken)
        largest = #piece > #largest and piece or largest
    end
    table.sort(largest)
    return grid:select(largest)
end

---@param spokes integer
---@return any
local function wheel(spokes)
    local edges = {}
    for rim = 2, spokes + 1 do
        table.insert(edges, { 1, rim })
        table.insert(edges, { rim, (rim - 1) % spokes + 2 })
    end
    return core.graph(spokes + 1, edges)
end

---@param nodes integer
---@return any
local function braided_chain(nodes)
    local edges = {}
    for node = 1, nodes - 1 do
        for _ = 1, 1 + node % 3 do
            table.insert(edges, { node, node + 1 })
        end
    end
    return core.graph(nodes, edges)
end

---@return mazefolio.ConformanceGrid[]
function grids.list()
    local list = {}
    local function add(name, grid, roomy)
        list[#list + 1] = { name = name, blank = grid:blank(), roomy = roomy }
        return list[#list]
    end
    local function add_pinned(name, ...)
        local blank = add(name, core.tiling("square", 8, 8)).blank
        for _, path in ipairs { ... } do
            for index = 2, #path do
                blank:pin(path[index - 1], path[index])
            end
        end
    end

    for _, tiling in ipairs(tilings.list) do
        if not tiling.random then
            local name = "a " .. tiling.name .. " grid"
            local whole = core.tiling(tiling.name, 12, tiling.radial and 6 or 10)
            local added = add(name, whole, true)
            added.plain, added.tiling = tiling.name == "square", tiling.name
            add(name .. " with holes", with_holes(whole))
            add(name .. " of 2 by 2", core.tiling(tiling.name, 2, 2))
        end
    end
    local voronoi = build.grid { grid = "voronoi", size = 9, seed = 1 }
    add("a Voronoi grid", voronoi.native, true).tiling = "voronoi"
    local heart = build.grid { shape = "heart", size = 10, seed = 1 }
    add("a heart with fitted border cells", heart.native)
    add("one cell", core.tiling("square", 1, 1))
    add("two cells", core.tiling("square", 2, 1))
    add("a corridor across", core.tiling("square", 9, 1))
    add("a corridor down", core.tiling("square", 1, 9))
    add("a corridor of hexagons", core.tiling("hex", 1, 9))
    add("a grid with odd sides", core.tiling("square", 7, 5)).plain = true
    add("a mask with narrow limbs", core.tiling("square", #MASK[1], #MASK):select(masked))
    add("three floors", core.tiling("square", 4, 4):stack(3, 1))
    add("two floors of hexagons", core.tiling("hex", 4, 4):stack(2, 1))
    add("four dimensions", core.tiling("square", 3, 3):stack(2, 2))
    add("a weave", core.tiling("square", 10, 10):weave(1, 1))
    add("parallel edges", braided_chain(12))
    add("a node with 300 neighbours", wheel(300))
    local route = { 1, 2, 10, 18, 19, 20, 12, 13, 21, 29, 37, 45, 46, 54, 62, 63, 64 }
    add_pinned("a pinned route", route)
    add_pinned("a pinned room", { 19, 20, 28, 27, 19 }, { 46, 47 })
    return list
end

return grids
