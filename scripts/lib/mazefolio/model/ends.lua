-- The start and the goal: from what the user wrote to a place on the grid.
local bearings = require "mazefolio.model.bearings"
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

local notches = lazy "mazefolio.model.notches"
local seeds = lazy "mazefolio.util.seeds"

---A name such as "top-left", "center", "inside", "random" or "farthest"; "column,row" or
---{ column, row }, with the floor as a third number; or a cell's number.
---@alias mazefolio.End string|integer|integer[]

local ends = {}

local NAMED = options.merge(bearings, {
    center = "center",
    farthest = "farthest",
    inside = "inside",
    random = "random",
})
local NAMES = read.keys(NAMED)

local read_name = read.choice(NAMES, { centre = "center", furthest = "farthest" })
local read_index = read.integer(1, 400000000)

---@param value any
---@param name string
---@return string|integer
function ends.read(value, name)
    if type(value) == "number" then
        return read_index(value, name)
    elseif type(value) ~= "table" and not tostring(value):find "%d" then
        return read_name(value, name)
    end
    local numbers = read.list(read_index)(value, "each number of " .. name)
    if #numbers ~= 2 and #numbers ~= 3 then
        read.refuse(value, name, "a name such as top-left, or COLUMN,ROW")
    end
    return table.concat(numbers, ",")
end
read.words[ends.read] = NAMES

---The version of the JSON format that a recipe with such an end needs.
---@param wanted string|integer
---@return integer
function ends.version(wanted)
    return (wanted == "inside" or wanted == "random") and 2 or 1
end

---@param grid any a native grid
---@param wanted? string|integer
---@param key "start"|"goal"
---@return any
local function requested(grid, wanted, key)
    if type(wanted) ~= "string" or NAMED[wanted] then
        return NAMED[wanted] or wanted
    end
    local info = grid:info()
    local floors = info.floors[1] * info.floors[2]
    local column, row, floor = table.unpack(read.dimensions(wanted))
    floor = floor or key == "goal" and floors or 1
    local cell = grid:find(column, row, floor)
    if cell then
        return cell
    end
    local why = "is masked out; choose a cell within the shape"
    if floor > floors then
        why = ("is on floor %d, but the last is %d"):format(floor, floors)
    elseif column > info.columns or row > info.rows then
        why = ("is outside the grid of %d columns and %d rows"):format(info.columns, info.rows)
    elseif info.whole then
        why = ("is past the last cell of row %d"):format(row)
    end
    return errors.usage("%s %s %s", errors.name(key), wanted, why)
end

---A middle room is the usual goal in any outline that has kept it.
---@param grid any
---@return integer?
local function middle_room(grid)
    local info = grid:info()
    local id = not info.whole and grid:find(1, 1, info.floors[1] * info.floors[2])
    local cell = id and grid:cell(id)
    return cell and cell.x ^ 2 + cell.y ^ 2 < 0.25 and id or nil
end

---Places the ends of a native maze. Once it is carved they keep to its largest piece.
---@param maze any
---@param wanted table with any of `start`, `goal`, `seed`, `center` and `notch`
---@param carved? boolean
function ends.place(maze, wanted, carved)
    local grid = maze:grid()
    local start, goal = requested(grid, wanted.start, "start"), requested(grid, wanted.goal, "goal")
    if wanted.notch then
        start = notches.door(grid, wanted, "start") or start
        local door = notches.door(grid, wanted, "goal")
        local shared = type(door) == "table" and type(start) == "table" and door.cell == start.cell
        goal = not shared and door or goal or notches.ways(wanted).goal
    end
    if type(start) == "number" and start == goal and grid:info().cells > 1 then
        errors.usage(errors.named "{start} and {goal} are the same cell; move one")
    end
    local room = wanted.center and not goal and start ~= "center" and middle_room(grid)
    goal = room and room ~= start and room or goal
    local drawn = start == "random" or goal == "random"
    maze:place_ends(start, goal, carved, drawn and seeds.stream(wanted.seed or 0, "ends") or nil)
end

---Whether the ends can be placed only once the passages are known.
---@param wanted { start: any, goal: any }
---@return boolean
function ends.need_passages(wanted)
    return wanted.start == "farthest" or wanted.goal == "farthest"
end

return ends
