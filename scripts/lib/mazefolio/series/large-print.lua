-- Plain, bold mazes for readers with weak sight. Copy this file and pass it as --series to make
-- your own. The levels are lowered until the corridors are as wide as `min_corridor`.
local WINDING = { "backtracker", "hunt-and-kill", "growing-tree:newest=0.85" }

local SUBTITLE = "{count} large-print mazes with answers"

return {
    book = {
        theme = "large-print",
        min_type = "16pt",
        min_corridor = "6mm",
        words = { subtitle = SUBTITLE, subtitle_rising = SUBTITLE },
    },
    difficulty = "3.5-6",
    puzzles = {
        { grid = "square", algorithm = WINDING },
        { grid = "polar", center = 2, algorithm = WINDING },
        { grid = "hex", algorithm = WINDING },
        { grid = "square", shape = { "heart", "circle", "diamond" }, levels = "4-10" },
        { grid = "octagon", algorithm = WINDING },
        { grid = "square", algorithm = { "wilson", "backtracker" } },
        { grid = "hex", shape = { "hexagon", "circle" }, levels = "3.5-10" },
        { grid = "square", symmetry = "mirror", algorithm = WINDING },
        { grid = "voronoi", algorithm = WINDING },
    },
}
