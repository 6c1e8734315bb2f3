-- A maze as a JSON document.
local document = require "mazefolio.document"
local json = require "mazefolio.json"

local format = {}

---@param maze mazefolio.Maze
---@param path string
function format.save(maze, path)
    json.write(path, document.encode(maze))
end

return format
