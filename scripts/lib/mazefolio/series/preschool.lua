-- First mazes, for children of three to five: a scene on every page, and corridors wide enough for
-- a crayon. Copy this file and pass it as --series to make your own.
local WINDING = { "backtracker", "hunt-and-kill" }

---A path of numbers or of letters, which grows longer with the level.
---@param short string
---@param middling string
---@param long string
---@return fun(turn: mazefolio.PuzzleTurn): table
local function path(short, middling, long)
    return function(turn)
        local labels = turn.level < 2.1 and short or turn.level < 2.6 and middling or long
        return {
            grid = turn.turn % 3 == 0 and "hex" or "square",
            start = turn.number % 2 == 0 and "top-left" or "top-right",
            rule = ("sequence:of=%s,room=2"):format(labels),
            levels = "1.5-3.5",
        }
    end
end

---@param turn mazefolio.PuzzleTurn
---@return table
local function collect(turn)
    local count = turn.level < 2.3 and 2 or 3
    return { grid = "square", rule = "collect:count=" .. count, levels = "1.7-10" }
end

---@param turn mazefolio.PuzzleTurn
---@return table
local function entrances(turn)
    return { grid = "square", rule = "entrances:count=" .. (turn.level < 1.8 and 2 or 3) }
end

return {
    book = { theme = "preschool", scenes = "built-in", min_corridor = "12mm" },
    difficulty = "1-3",
    puzzles = {
        { grid = "square", algorithm = WINDING },
        { grid = "hex", algorithm = WINDING },
        { grid = "square", scene = "roomy-drawing" },
        path("1-10", "1-15", "1-20"),
        { grid = "square", shape = { "heart", "circle" }, algorithm = WINDING },
        entrances,
        { grid = "polar", start = "top", goal = "bottom", algorithm = WINDING },
        collect,
        { grid = "square", scene = "roomy-drawing" },
        path("A-J", "A-M", "A-T"),
        { grid = "square", style = "rounded", algorithm = WINDING },
        { grid = "hex", shape = { "hexagon", "circle" }, algorithm = WINDING },
        { grid = "square", rule = "hazards:count=2", levels = "1.7-10" },
        { grid = { "square", "hex" }, scene = "roomy-drawing" },
    },
}
