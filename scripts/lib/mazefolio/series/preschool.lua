-- First mazes, for children of three to five: a scene on every page, and corridors wide enough for
-- a crayon. Copy this file and pass it as --series to make your own.
local WINDING = { "backtracker", "hunt-and-kill" }

---A path of numbers or of letters, which grows longer with the level.
---@param steps { below: number, of: string, labels: integer }[]
---@return fun(turn: mazefolio.PuzzleTurn): table
local function path(steps)
    return function(turn)
        local index, leftward = 1, turn.turn % 2 == 0
        while steps[index + 1] and turn.level >= steps[index].below do
            index = index + 1
        end
        return {
            grid = turn.turn % 3 == 0 and "hex" or "square",
            start = leftward and "top-right" or "top-left",
            rule = ("sequence:of=%s,room=2"):format(steps[index].of),
            least_cells = 2 * steps[index].labels + 8,
            levels = "1.4-" .. steps[#steps].below,
        }
    end
end

---@param turn mazefolio.PuzzleTurn
---@return table
local function collect(turn)
    local rule = "collect:count=" .. (turn.level < 2.3 and 2 or 3)
    return { grid = "square", rule = rule, least_cells = 40, levels = "1.6-10" }
end

---@param turn mazefolio.PuzzleTurn
---@return table
local function entrances(turn)
    return { grid = "square", rule = "entrances:count=" .. (turn.level < 1.8 and 2 or 3) }
end

local DRAWING = { grid = "square", scene = "roomy-drawing" }

return {
    book = { theme = "preschool", scenes = "built-in", min_corridor = "12mm" },
    difficulty = "1-3",
    puzzles = {
        { grid = "square", algorithm = WINDING },
        { grid = "hex", algorithm = WINDING },
        DRAWING,
        { grid = "square", shape = { "heart", "circle" }, levels = "1.7-10" },
        entrances,
        { grid = "polar", algorithm = WINDING, least_cells = 50 },
        DRAWING,
        { grid = "hex", shape = { "hexagon", "circle" }, levels = "1.5-10" },
        collect,
        { grid = "square", style = "rounded", algorithm = WINDING, levels = "1-1.5" },
        path {
            { below = 2.1, of = "1-10", labels = 10 },
            { below = 2.6, of = "1-15", labels = 15 },
            { below = 3.5, of = "1-20", labels = 20 },
        },
        DRAWING,
        { grid = "square", rule = "hazards:count=2", levels = "1.5-10" },
        path {
            { below = 2.1, of = "A-J", labels = 10 },
            { below = 2.6, of = "A-M", labels = 13 },
            { below = 2.9, of = "A-T", labels = 20 },
            { below = 3.8, of = "A-Z", labels = 26 },
        },
    },
}
