-- The passages through the seams of a wrapped maze. Text and maps number them in this order.

---@param maze mazefolio.Maze
---@return { cells: integer[], sides: integer[] }[]
return function(maze)
    local open = {}
    for _, seam in ipairs(maze.native:grid():seams()) do
        open[#open + 1] = maze.native:is_open(table.unpack(seam.cells)) and seam or nil
    end
    return open
end
