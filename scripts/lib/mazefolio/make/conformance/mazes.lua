-- The mazes that transforms and solvers are tried on, and a study of any maze. Neither uses a
-- plugin or the core's search, so a fault in those cannot hide itself.
local seeds = require "mazefolio.util.seeds"

local mazes = {}

---@class mazefolio.Study
---@field start integer
---@field goal integer
---@field passages integer[][] pairs of cells
---@field links integer[][] for each cell, the cells that its passages lead to
---@field distance table<integer, integer> steps from the start, for the cells that it reaches
---@field solvable boolean a route joins the start and the goal
---@field pieces integer connected pieces, a solid cell being one
---@field loops integer

---Spreads from a cell to all that have no distance yet, and gives each its own.
---@param links integer[][] for each cell, those that it leads to
---@param from integer
---@param distance table<integer, integer>
---@return integer[] reached
function mazes.flood(links, from, distance)
    local queue = { from }
    distance[from] = 0
    for _, cell in ipairs(queue) do
        for _, other in ipairs(links[cell]) do
            if not distance[other] then
                distance[other] = distance[cell] + 1
                queue[#queue + 1] = other
            end
        end
    end
    return queue
end

---@param native any
---@return mazefolio.Study
function mazes.study(native)
    local cells, passages, links = native:grid():info().cells, native:edges "open", {}
    for cell = 1, cells do
        links[cell] = {}
    end
    for _, pair in ipairs(passages) do
        table.insert(links[pair[1]], pair[2])
        table.insert(links[pair[2]], pair[1])
    end

    local start, goal = native:ends()
    local distance, elsewhere, pieces = {}, {}, 1
    mazes.flood(links, start, distance)
    for cell = 1, cells do
        if not distance[cell] and not elsewhere[cell] then
            mazes.flood(links, cell, elsewhere)
            pieces = pieces + 1
        end
    end
    return {
        start = start,
        goal = goal,
        passages = passages,
        links = links,
        distance = distance,
        solvable = distance[goal] ~= nil,
        pieces = pieces,
        loops = #passages - cells + pieces,
    }
end

-- Goes through the first `share` of the walls, and opens those that join two pieces.
---@param maze any
---@param walls integer[][]
---@param share number
local function grow_forest(maze, walls, share)
    local parent = {}
    local function root(cell)
        while parent[cell] do
            cell = parent[cell]
        end
        return cell
    end
    local function unite(pair)
        local a, b = root(pair[1]), root(pair[2])
        parent[a] = a ~= b and b or nil
        return a ~= b
    end
    for _, pair in ipairs(maze:edges "open") do
        unite(pair)
    end
    for index = 1, math.floor(share * #walls) do
        if unite(walls[index]) then
            maze:open(walls[index][1], walls[index][2])
        end
    end
end

-- Makes most dead ends solid, three times over.
---@param maze any
local function fill_dead_ends(maze)
    local kept = {}
    for _, pair in ipairs(maze:edges "pinned") do
        kept[pair[1]], kept[pair[2]] = true, true
    end
    for round = 1, 3 do
        local study = mazes.study(maze)
        for cell, links in ipairs(study.links) do
            local is_end = cell == study.start or cell == study.goal
            if #links == 1 and not is_end and not kept[cell] and (cell + round) % 4 > 0 then
                maze:close(cell, links[1])
            end
        end
    end
end

local KINDS = {
    { name = "a perfect maze", forest = 1, extra = 0 },
    { name = "a maze with loops", forest = 1, extra = 0.3 },
    { name = "one open room", forest = 0, extra = 1 },
    { name = "a maze with solid cells", forest = 1, extra = 0, fill = true },
    { name = "a maze in pieces", forest = 0.3, extra = 0.05 },
    { name = "solid rock", forest = 0, extra = 0 },
}

---One maze of each kind on a grid.
---@param blank any
---@return { name: string, native: any }[]
function mazes.samples(blank)
    local random, samples = seeds.random(1), {}
    for index, kind in ipairs(KINDS) do
        local maze, walls = blank:copy(), blank:edges "closed"
        random:shuffle(walls)
        grow_forest(maze, walls, kind.forest)
        for from_end = 0, math.floor(kind.extra * #walls) - 1 do
            maze:open(table.unpack(walls[#walls - from_end]))
        end
        if kind.fill then
            fill_dead_ends(maze)
        end
        samples[index] = { name = kind.name, native = maze }
    end
    return samples
end

return mazes
