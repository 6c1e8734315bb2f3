-- A short book with a chapter for each of four grids.
--     mazefolio run demo.lua [BOOK.pdf]
local mz = require "mazefolio"

local path = arg[1] or "demo.pdf"
local book = mz.book {
    title = "Winding Ways",
    subtitle = "Square, hexagonal, triangular and circular mazes",
    seed = "demo",
}

for _, chapter in ipairs {
    {
        grid = "square",
        title = "Squares",
        text = "Four ways out of every cell, and most are wrong.",
    },
    { grid = "hex", title = "Honeycombs", text = "Six sides, and no straight wall to follow." },
    { grid = "triangle", title = "Triangles", text = "Every step is a turn." },
    { grid = "polar", title = "Circles", text = "Work your way from the rim to the centre." },
} do
    book:chapter(chapter.title, { text = chapter.text })
    book:generate {
        count = 3,
        grid = chapter.grid,
        difficulty = "4.5-7",
        algorithm = "eller,wilson,backtracker",
        solution_share = 0.28,
    }
end

book:save(path)
print(("%s: %d pages"):format(path, #book:pages()))
