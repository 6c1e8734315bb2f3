-- Any file of scenes is refused, or each of its scenes has all that a puzzle needs.
local scenes = require "mazefolio.book.scenes"
local scratch = require "scratch"
local try = require "refusal"

return function(bytes)
    local list = try(scenes.of_run, { scenes = { scratch("scenes.txt", bytes) } })
    for _, scene in ipairs(list or {}) do
        assert(scene.name and scene.start and scene.goal and utf8.len(scene.prompt))
    end
end
