-- A small book with a page of its own: a story, and two puzzles that are part of it. They are
-- numbered, answered and listed like the others.
--     mazefolio run story-book.lua [BOOK.pdf [MANIFEST.json]]
local mz = require "mazefolio"

local book = mz.book {
    title = "The Mouse and the Moon",
    subtitle = "A story in four mazes",
    theme = mz.theme("children", { pictures = {} }),
    trim = "a4",
    answers_per_page = 4,
    omit = "contents,how-to-play,answers-title",
    seed = "moon",
}

-- The letters of the word lie along the way, and others in the dead ends.
local garden = mz.maze { size = "8x7", seed = 12 }
local route, on_route = assert(garden:solve()), {}
for _, cell in ipairs(route) do
    on_route[cell] = true
end
for index, letter in ipairs { "M", "O", "O", "N" } do
    garden:put(route[index * #route // 5], { text = letter })
end
local decoys = { "S", "T", "A", "R", "K", "Y" }
for id in garden:cells() do
    if #garden:links(id) == 1 and not on_route[id] and decoys[1] then
        garden:put(id, { text = table.remove(decoys) })
    end
end

local tower = mz.maze { grid = "polar", size = 5, seed = 4 }
for id in tower:cells() do
    if #tower:links(id) == 1 and tower:cell(id).row > 1 then
        tower:put(id, { sign = "star", color = "#e09b00" })
    end
end

local STORY = {
    "One night the mouse woke up hungry. Something round and yellow hung over the garden, and it "
        .. "looked very much like a cheese.\n\nShe crept out between the hedges. Pick up the "
        .. "letters on her way, and they will tell you what she saw.",
    "Beyond the garden stood a round tower. “From the top I can reach it,” she thought, and up "
        .. "she went, past windows full of stars.\n\nShe could not reach it. But someone had left "
        .. "a sandwich there, and that was cheese enough.",
}

book:page(function(page)
    local x, y, width, height = table.unpack(page.box)
    local prose = { font = "Andika", size = 15, line_height = 1.4, valign = "middle" }
    local heading = { font = "Andika", size = 30, bold = true, align = "center" }
    page:text("A Midnight Feast", { x, y, width, 50 }, heading)

    local tall, wide, top = (height - 80) / 2, 0.62 * width, y + 62
    local beside = width - wide - 20
    page:text(STORY[1], { x, top, beside, tall }, prose)
    page:puzzle(1, { x + width - wide, top, wide, tall }, { title = "The Garden" })
    top = top + tall + 18
    page:puzzle(2, { x, top, wide, tall }, { title = "The Tower" })
    page:text(STORY[2], { x + wide + 20, top, beside, tall }, prose)
end, { puzzles = { garden, tower }, title = "A Midnight Feast" })

book:generate { per_page = 2, difficulty = "2-3", titles = { "Down the Stairs", "Home to Bed" } }

book:save(arg[1] or "story-book.pdf")
if arg[2] then
    book:save(arg[2])
end
