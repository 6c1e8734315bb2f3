-- Any text is refused as the labels of a sequence, or gives a puzzle that can be saved.
local mz = require "mazefolio"
local try = require "refusal"

return function(bytes)
    local maze = try(mz.maze, { rule = { "sequence", of = bytes }, size = 4, seed = 1 })
    if maze then
        assert(maze:verify() and maze:to_json())
    end
end
