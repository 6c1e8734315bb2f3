-- What a plugin of ABI 2 leaves in a maze, as a script reads it.
--     mazefolio run plugins.lua OUT.pdf
local mz = require "mazefolio"

local bonus = { 10, 0, 0, 0, 0, 0, 0, 0, 0 }
local maze = mz.maze { algorithm = "frozen-beacon", size = 3, seed = 1, data = { bonus = bonus } }
local beacon, label, on_edge, in_cell = table.unpack(maze:items())
assert(beacon.cell == 5 and beacon.sign == "key" and beacon.shape == "moon")
assert(beacon.scale == 0.75 and beacon.answer_only and beacon.color == "#000080")
assert(label.cell == 1 and label.text == "level")
assert(on_edge.edge[2] == 9 and in_cell.cell == on_edge.edge[1] and in_cell.toward == 9)
assert(maze.data.corners[1] == 14 and maze.data.corners[2] == 4)
local sum = 0
for _, edge in ipairs(maze.data.last) do
    sum = sum + edge[3]
end
assert(sum == 2)
assert(table.concat(maze:solve "frozen-spread", " ") == table.concat(maze:solve(), " "))

local book = mz.book { seed = 1 }
for _, rule in ipairs { "frozen-tolls", "frozen-lua-tolls" } do
    local puzzle = mz.maze { rule = { rule, pairs = 2 }, size = 8, seed = 1 }
    assert(#puzzle.rule.tolls == 4 and #puzzle:items() == 4 and puzzle.rule.title == "Toll Roads")
    book:add(puzzle)
end
book:save(arg[1])
