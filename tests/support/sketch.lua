-- Small square mazes from text, for tests that state the exact result.
local core = require "mazefolio.native.core"

local sketch = {}

-- Cells are at odd positions, and "-" or "|" between two is a passage; "=" and "!" are pinned ones.
-- The ends are the first cell and the last.
function sketch.maze(lines)
    local columns = (#lines[1] + 1) // 2
    local maze = core.tiling("square", columns, (#lines + 1) // 2):blank()
    for y, line in ipairs(lines) do
        for x, mark in line:gmatch "()([-|=!])" do
            local cell = (y - 1) // 2 * columns + (x - 1) // 2 + 1
            local other = cell + (y % 2 == 1 and 1 or columns)
            maze[mark:find "[=!]" and "pin" or "open"](maze, cell, other)
        end
    end
    return maze
end

return sketch
