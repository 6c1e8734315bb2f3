-- A first maze book for ages four to seven, ready for Amazon KDP, with its cover.
--     mazefolio run children.lua [BOOK.pdf [COVER.pdf]]
local mz = require "mazefolio"

local book = mz.book {
    title = "My First Big Book of Mazes",
    subtitle = "24 mazes for ages 4 to 7",
    blurb = "Big, bold mazes for small hands. They start very easy and grow a little at a time, "
        .. "and the back of every maze is blank, so felt pens are welcome.",
    theme = "children",
    printer = "kdp",
    trim = "8.5x11",
    blank_backs = true,
    omit = "contents",
    seed = "first mazes",
    words = { step_levels = "Count the stars! The more there are, the trickier the maze." },
}

book:chapter("First Steps", { text = "Try it with your finger, then with a pencil." })
book:generate { count = 10, difficulty = "1-2.4" }

book:chapter("Shapes to Explore", { text = "Can you name each one?" })
for step, shape in ipairs { "Circle", "Diamond", "Heart", "Hexagon", "Triangle", "Star" } do
    book:generate { titles = { "The " .. shape }, shape = shape, difficulty = 2.4 + step / 10 }
end

book:chapter("Twists and Turns", { text = "Honeycombs and rings, for brave explorers." })
book:generate { count = 8, grid = "hex,polar,square", difficulty = "3-4" }

book:page(function(page)
    local x, y, width, height = table.unpack(page.box)
    local function say(words, top, size)
        local style = { font = "Andika", bold = true, size = size, align = "center" }
        page:text(words, { x + 36, y + top, width - 72, 2 * size }, style)
    end
    page:rectangle({ x + 3, y + 3, width - 6, height - 6 }, { weight = 5, radius = 28 })
    page:rectangle({ x + 14, y + 14, width - 28, height - 28 }, { weight = 1.5, radius = 18 })
    say("Well Done!", 60, 60)
    local medal = mz.maze { shape = "star", size = 16, seed = "medal" }
    page:maze(medal, { x + 60, y + 170, width - 120, 300 }, { markers = "none" })
    page:line({ { x + 80, y + 560 }, { x + width - 80, y + 560 } }, { weight = 1.5 })
    say("found the way through every maze", 575, 22)
end, { side = "right", folio = false })

book:save(arg[1] or "children.pdf")
book:save_cover(arg[2] or (arg[1] or "children.pdf"):gsub("%.%a+$", "") .. "-cover.pdf")
