-- For children of six to ten: a scene on every page, many mazes that fill a drawing, and things to
-- collect, to avoid and to unlock. Copy this file and pass it as --series to make your own.
local WINDING = { "backtracker", "hunt-and-kill", "growing-tree:newest=0.85" }

local GRIDS = { "square", "hex" }

---A path through one of some times tables, in turn. A longer one makes a harder puzzle.
---@param tables integer[]
---@return fun(turn: mazefolio.PuzzleTurn): table
local function times_table(tables)
    return function(turn)
        local step = tables[(turn.turn - 1) % #tables + 1]
        local length = turn.level < 3.3 and 12 or turn.level < 4.2 and 20 or 30
        return {
            grid = GRIDS,
            rule = ("sequence:of=%dx%d,room=2"):format(step, length),
            least_cells = 2 * length + 16,
            levels = "2-4.9",
        }
    end
end

---A kind whose rule has more things as the level rises.
---@param rule string
---@param kind table
---@param counts integer[] Below level 4, below level 5, and from there on.
---@return fun(turn: mazefolio.PuzzleTurn): table
local function growing(rule, kind, counts)
    return function(turn)
        local count = counts[turn.level < 4 and 1 or turn.level < 5 and 2 or 3]
        local own = { rule = ("%s:count=%d"):format(rule, count) }
        for key, value in pairs(kind) do
            own[key] = value
        end
        return own
    end
end

-- Pictures get lost among the lines of a drawing, unless it is a roomy one.
local AMONG_THINGS = { grid = "square", scene = "roomy-drawing" }

return {
    book = { theme = "kids", scenes = "built-in", min_corridor = "4mm" },
    difficulty = "3-6",
    puzzles = {
        { grid = "square", scene = "drawing" },
        growing("collect", { grid = GRIDS, least_cells = 90 }, { 4, 5, 6 }),
        { grid = "polar", algorithm = WINDING },
        { grid = "hex", scene = "drawing" },
        times_table { 2, 5, 3, 4 },
        { grid = "square", weave = 0.6, style = { "rounded", "corridors" }, algorithm = WINDING },
        { grid = "voronoi", scene = "drawing", levels = "1-5.2" },
        growing("hazards", { grid = GRIDS }, { 4, 5, 7 }),
        { grid = "hex", shape = { "hexagon", "none", "heart" }, algorithm = WINDING },
        growing("collect", AMONG_THINGS, { 3, 4, 5 }),
        growing("keys", { grid = GRIDS, least_cells = 110 }, { 2, 3, 3 }),
        { grid = GRIDS, scene = "drawing" },
        growing("entrances", { grid = "square" }, { 3, 4, 4 }),
        { grid = "square", shape = { "none", "heart", "circle" }, algorithm = WINDING },
        growing("hazards", AMONG_THINGS, { 3, 4, 5 }),
        times_table { 10, 3, 6 },
        { grid = GRIDS, scene = "drawing" },
    },
}
