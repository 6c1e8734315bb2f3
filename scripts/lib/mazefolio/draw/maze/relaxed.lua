-- Mazes in a style that moves their walls. That takes long, and a book draws each maze several
-- times, so the results are kept.
local native = require "mazefolio.native.drawing"

local relaxed = {}

-- What is kept takes about 400 bytes a cell. Past this many cells only the latest maze is added.
local MOST_KEPT_CELLS = 250000

---@class mazefolio.Relaxed
---@field key string All else that its walls depend on.
---@field cells integer
---@field clearances any
---@field measures mazefolio.Measures

---By the native maze, in which a turned copy and an upright one are both listed.
---@type table<any, table<number, mazefolio.Relaxed>>
local kept = setmetatable({}, { __mode = "k" })
local latest

---@return integer
local function kept_cells()
    local cells = 0
    for _, turns in pairs(kept) do
        for _, one in pairs(turns) do
            cells = cells + one.cells
        end
    end
    return cells
end

---@param plan mazefolio.DrawingPlan
---@return string
local function key_of(plan)
    local maze, own = plan.maze.native, plan.pens
    local facts = table.pack(own.style, own.toned, own.furnished, maze:fingerprint(), maze:ends())
    for index = 1, facts.n do
        facts[index] = tostring(facts[index])
    end
    for _, entrance in ipairs(maze:entrances()) do
        facts[#facts + 1] = table.concat(entrance, ":")
    end
    return table.concat(facts, " ")
end

---What `native.clearances` gives.
---@param plan mazefolio.DrawingPlan
---@return any clearances
---@return mazefolio.Measures
function relaxed.measure(plan)
    local maze, turn, key = plan.maze.native, plan.pens.rotate or 0, key_of(plan)
    local found = kept[maze] and kept[maze][turn]
    if not found or found.key ~= key then
        local clearances, measures = native.clearances(plan.drawn, plan.pens)
        found = { key = key, cells = plan.info.cells, clearances = clearances, measures = measures }
        if latest and kept_cells() + found.cells > MOST_KEPT_CELLS then
            latest.turns[latest.turn] = nil
        end
        kept[maze] = kept[maze] or {}
        kept[maze][turn], latest = found, { turns = kept[maze], turn = turn }
    end
    return found.clearances, found.measures
end

return relaxed
