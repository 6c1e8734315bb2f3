-- A book in which no page looks like the one before. Copy this file and pass it as --series to make
-- your own.
--
-- The kinds of puzzle are taken in turn while the level rises through those of the theme, unless
-- `difficulty` is added here. A kind loses its turn outside its
-- `levels`, and where its corridors would be too narrow for the page. Each time, it takes another
-- value from each of its lists.

-- Textures, from long winding corridors to short bushy ones.
local WINDING = { "backtracker", "hunt-and-kill", "growing-tree:newest=0.85" }
local BRANCHING = { "wilson", "growing-tree:newest=0.6", "kruskal" }

return {
    puzzles = {
        { grid = "square", algorithm = WINDING },
        { grid = "polar", center = 2, algorithm = WINDING },
        { grid = "hex", shape = { "heart", "hexagon", "circle", "diamond" }, algorithm = WINDING },
        { grid = "square", weave = 0.6, style = { "corridors", "rounded" }, algorithm = WINDING },
        { grid = { "triangle", "diagonal", "octagon" }, algorithm = WINDING },
        { grid = "polar", symmetry = 6, levels = "4-10", algorithm = WINDING },
        { grid = { "square", "hex" }, rule = { "collect", "hazards", "keys" }, levels = "3.3-6.6" },
        { grid = "voronoi", shape = { "none", "circle", "heart" }, algorithm = WINDING },
        {
            grid = "square",
            algorithm = { "division", "wilson", "blobby" },
            style = "blocks",
            levels = "1-6",
        },
        { grid = { "hex", "hex-flat" }, style = { "rounded", "lines" }, algorithm = WINDING },
        { grid = "square", shape = { "star", "circle", "heart", "ring" }, levels = "4.5-10" },
        { grid = "square", floors = 2, algorithm = WINDING, levels = "4-7.5" },
        { grid = "polar", sides = 8, center = 2, algorithm = BRANCHING },
        {
            grid = "square",
            symmetry = "mirror",
            style = { "lines", "rounded" },
            algorithm = WINDING,
        },
        { grid = "hex", weave = 0.5, shape = { "none", "hexagon" }, levels = "4-10" },
        { grid = "triangle", shape = { "hexagon", "triangle", "diamond" }, algorithm = WINDING },
        { grid = "square", algorithm = BRANCHING },
        { grid = "hex", symmetry = 6, levels = "4.5-10", algorithm = WINDING },
        { grid = "square", rule = { "one-way", "entrances", "no-left-turn" }, levels = "3.3-5.7" },
        { grid = "polar", style = { "rounded", "corridors" }, center = 2, levels = "1-7" },
        { grid = { "octagon", "diagonal" }, shape = { "none", "circle" }, algorithm = WINDING },
        { grid = "square", symmetry = 4, style = "rounded", levels = "4.5-7.5" },
        { grid = "hex", algorithm = BRANCHING },
        { grid = { "square", "hex" }, rule = "entrances", levels = "5.7-6.6" },
    },
}
