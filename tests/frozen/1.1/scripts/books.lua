-- The calls on books that release 1.1 added, with a user's own theme, scenes and words.
--     mazefolio run books.lua OUT.pdf
local mz = require "mazefolio"

local files = arg[0]:gsub("scripts/[^/]*$", "files/")

-- A run with a key keeps its mazes, whatever else the book holds.
local book = mz.book { title = "The Cellar", trim = "a5", seed = 7, footer = "The Maze Shop" }
local stairs = mz.maze { size = 9, seed = 1 }
book:page(function(page)
    local _, facts = page:puzzle(1, page.box, { title = "The Stairs", level = 2 })
    assert(facts.number == 1 and facts.level == 2)
end, { puzzles = { stairs } })
local first, last = book:generate { key = "warm-up", count = 4, difficulty = "2-4", prompt = "Go!" }
assert(first == 2 and last == 5 and book:maze(first):fingerprint() == "3f617e37a731a234")
book:save "cellar.json"

-- Every number in a revision is that of the old book.
local revised = mz.load_book "cellar.json"
revised:swap(2, 3)
revised:move(5, 4)
revised:remove(4)
revised:insert(6, mz.maze { rule = "jump", size = 5, seed = 1 }, { title = "Leaps" })
revised:retitle(3, "The Hive")
revised:close()
for new, old in ipairs { 1, 3, 2, 5 } do
    assert(revised:maze(new):fingerprint() == book:maze(old):fingerprint())
end
assert(revised:maze(5).rule.name == "jump")

mz.write_book({ arg[1], cover = "cover.pdf" }, {
    count = 3, seed = 1, title = "Party", exclude = "cellar.json", min_type = "10pt",
    theme = files .. "theme.lua", scenes = files .. "scenes.txt", topic = "party",
    words = files .. "words.txt", rule = "collect:count=3,sequence:of=1-20,no-left-turn",
})
