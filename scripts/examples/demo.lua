-- A short book in which every page has another kind of maze.
--     mazefolio run demo.lua [BOOK.pdf]
local mz = require "mazefolio"

local path = arg[1] or "demo.pdf"
local book = mz.book { series = "variety", count = 24, title = "Winding Ways", seed = "demo" }
book:save(path)
print(("%s: %d pages"):format(path, #book:pages()))
