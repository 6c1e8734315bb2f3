-- Worksheets for a class: a different maze of the same level for each pupil, then a teacher's key.
--     mazefolio run class-set.lua [SHEETS.pdf [NAMES.txt [a4|letter [LEVEL]]]]
-- NAMES.txt has one name a line. Without it, or with "-", there are 30 sheets with no name.
local mz = require "mazefolio"

local names = arg[2] and arg[2] ~= "-" and mz.lines(arg[2]) or nil
local sheets = mz.book {
    title = "Maze Worksheets",
    trim = arg[3] or "a4",
    theme = { like = "children", running_heads = true },
    single_sided = true,
    name_line = true,
    answers_per_page = 6,
    omit = "title,copyright,contents,how-to-play,answers-title,folios,cross-references",
    words = { puzzle = "Sheet {number}", answers = "Teacher's key" },
    seed = "class set",
}
sheets:generate { count = not names and 30 or nil, names = names, difficulty = arg[4] or 4 }
sheets:save(arg[1] or "class-set.pdf")
