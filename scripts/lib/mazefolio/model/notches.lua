-- Notches: bays that are left out of a whole grid at its ends, for pictures to stand in.
local WAYS = require "mazefolio.model.bearings"
local set = require "mazefolio.util.set"

local notches = {}

-- A notch is deeper than it is wide, since an arrow stands between its picture and its door.
local DEPTH = 1.2

-- No notch takes more than this share of a side, so two of them never cut the grid apart.
local MOST = 0.39

-- In cells: how far past its size a notch takes the middles of cells. It may be a little shallow,
-- since a picture can stand beside its arrow, but it must have its whole width.
local SHALLOW, WHOLE = 0.15, 0.5

---The tilings that can be notched.
notches.GRIDS = { square = true, hex = true, ["hex-flat"] = true, voronoi = true }

---Where the ends of a maze have their notches, as directions from its middle. An end that has no
---fixed place has none. A goal in the middle has a hole, which a notch might break into.
---@param wanted { start: any, goal: any }
---@return { start: number[]?, goal: number[]? }
function notches.ways(wanted)
    local function opposite(way)
        return way and { -way[1], -way[2] }
    end
    if wanted.goal == "center" then
        return { goal = { 0, 0 } }
    end
    local start = WAYS[wanted.start]
        or not wanted.start and (opposite(WAYS[wanted.goal]) or WAYS["top-left"])
    local goal = WAYS[wanted.goal] or not wanted.goal and opposite(start)
    return { start = start or nil, goal = goal or nil }
end

---@param length number
---@return integer # In 1024ths, so that no rounding decides a cell.
local function fixed(length)
    return math.floor(1024 * length + 0.5)
end

---The box within which a notch takes the cells' middles, and the point at which it has its door.
---@param bounds number[]
---@param share number
---@param way number[]
---@return number[] box
---@return number[] door
local function notch_at(bounds, share, way)
    local box, door, hole = {}, {}, way[1] == 0 and way[2] == 0
    local inward = (way[2] ~= 0 or hole) and 2 or 1
    for axis = 1, 2 do
        local low, high = bounds[axis], bounds[axis + 2]
        local size = share * (bounds[3] - bounds[1]) * (axis == inward and DEPTH or 1)
        size = math.min(math.max(size, 0.7), MOST * (high - low))
        local middle = (low + high) / 2 + way[axis] * (high - low - size) / 2
        local reach = size / 2 + (axis == inward and not hole and SHALLOW or WHOLE)
        -- A bay leaves a cell at each side of it, and one at an edge stops short of the middle.
        reach = math.min(reach, (high - low) / 2 - (way[axis] == 0 and 1.2 or size / 2 + 0.55))
        box[axis], box[axis + 2] = middle - reach, middle + reach
        door[axis] = axis == inward and middle - way[axis] * size / 2 or middle
    end
    return box, door
end

---The largest piece of some cells. Among uneven ones, a notch may cut a few others off.
---@param grid any
---@param kept integer[]
---@return integer[]
local function largest_piece(grid, kept)
    local left, best = set(kept), {}
    for _, first in ipairs(kept) do
        local piece = { left[first] and first or nil }
        left[first] = nil
        for _, cell in ipairs(piece) do
            for _, other in ipairs(grid:neighbors(cell)) do
                piece[#piece + 1], left[other] = left[other] and other or nil, nil
            end
        end
        best = #piece > #best and piece or best
    end
    return best
end

---@param cell { x: number, y: number }
---@param box number[]
---@return boolean
local function is_within(cell, box)
    local across = fixed(cell.x) >= fixed(box[1]) and fixed(cell.x) <= fixed(box[3])
    return across and fixed(cell.y) >= fixed(box[2]) and fixed(cell.y) <= fixed(box[4])
end

---A whole grid less its notches.
---@param grid any A native grid.
---@param wanted table With `notch`, and any of `start` and `goal`.
---@param start_only? boolean The goal will be moved.
---@return any grid
function notches.cut(grid, wanted, start_only)
    local info, ways, boxes, kept = grid:info(), notches.ways(wanted), {}, {}
    for _, key in ipairs { "start", not start_only and "goal" or nil } do
        boxes[#boxes + 1] = ways[key] and notch_at(info.bounds, wanted.notch, ways[key]) or nil
    end
    for id = 1, info.cells do
        local cell, taken = grid:cell(id), false
        for _, box in ipairs(boxes) do
            taken = taken or is_within(cell, box)
        end
        kept[#kept + 1] = not taken and id or nil
    end
    kept = largest_piece(grid, kept)
    return #kept >= 2 and #kept < info.cells and grid:select(kept) or grid
end

---The cell that opens into an end's notch, or "inside" for a hole; nil if the end has neither.
---@param grid any A native grid, as `cut` gave it.
---@param wanted table
---@param key "start"|"goal"
---@return (table|"inside")? # The way in which it opens, with its `cell`.
function notches.door(grid, wanted, key)
    local info, way = grid:info(), notches.ways(wanted)[key]
    if not way or info.whole then
        return nil
    elseif way[1] == 0 and way[2] == 0 then
        return "inside"
    end
    local box, door = notch_at(info.bounds, wanted.notch, way)
    local inward, best, least = way[2] ~= 0 and 2 or 1, nil, math.maxinteger
    for id = 1, info.floor_cells do
        local cell = grid:cell(id)
        if is_within(cell, box) then
            return nil
        end
        local along = inward == 2 and cell.x or cell.y
        local beyond = fixed(along) >= fixed(box[3 - inward])
            and fixed(along) <= fixed(box[5 - inward])
        local far = fixed((cell.x - door[1]) ^ 2 + (cell.y - door[2]) ^ 2)
        if beyond and far < least and #grid:neighbors(id) < #grid:sides(id) then
            best, least = id, far
        end
    end
    return best and { inward == 1 and way[1] or 0, way[2], cell = best }
end

return notches
