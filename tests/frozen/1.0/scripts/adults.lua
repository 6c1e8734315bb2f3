-- Eighty mazes for adults, ready for Amazon KDP, with a cover and a manifest to reprint from.
--     mazefolio run adults.lua [BOOK.pdf]
local mz = require "mazefolio"

local name = (arg[1] or "adults.pdf"):gsub("%.%a+$", "")
local book = mz.book {
    title = "The Long Way Round",
    subtitle = "80 mazes, from a stroll to an expedition",
    blurb = "Put the phone down and pick up a pencil. These mazes begin at an easy walk and end "
        .. "somewhere you will need a whole evening to leave. Each is a measured step harder than "
        .. "the last, and all the answers are at the back.",
    printer = "kdp",
    trim = "8.5x11",
    stock = "cream",
    seed = "the long way round",
}

book:chapter("A Stroll", { text = "Two to a page, to find your feet.", per_page = 2 })
book:generate { count = 16, grid = "square,hex,triangle,octagon", difficulty = "3-5" }

book:chapter("The Honeycomb and the Wheel", { text = "No right angles from here on." })
book:generate { count = 24, grid = "hex,polar,triangle", difficulty = "5-6.5" }

book:chapter("Over and Under", { text = "Paths cross on bridges. Go straight on at each." })
book:generate { count = 12, weave = 0.5, difficulty = "6.5-7.2" }

book:chapter("Far Countries", { text = "Strange borders, and stranger ground." })
for step, shape in ipairs { "circle", "hexagon", "heart", "diamond" } do
    book:generate { count = 1, shape = shape, grid = "hex", difficulty = 7.2 + step / 20 }
end
book:generate { count = 4, grid = "voronoi", difficulty = "7.45-7.6" }

book:chapter("The Expedition", { text = "Sharpen your pencil." })
book:generate { count = 20, grid = "square,hex,polar", difficulty = "7.7-9.4" }

book:save(name .. ".pdf")
book:save(name .. ".json")
book:save_cover(name .. "-cover.pdf")
