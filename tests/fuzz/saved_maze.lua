-- An edited document is refused, or it can be measured, drawn, saved and opened again.
local edited = require "edited"
local frozen = require "frozen"
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local scratch = require "scratch"
local try = require "refusal"

local samples = {}
for index, path in ipairs(frozen "mazes/*.json") do
    samples[index] = json.read(path)
    samples[index].metrics, samples[index].tiles = nil, nil -- loading passes over them
end

local STYLES = { "lines", "corridors", "rounded", "blocks", "centerline", "organic", "halftone" }

return function(bytes)
    local maze = try(mz.load, scratch("maze.json", json.encode(edited(samples, bytes))))
    if maze then
        local again = try(mz.load, scratch("again.json", maze:to_json()))
        assert(again and again:fingerprint() == maze:fingerprint(), "it does not open again")
        try(maze.to_svg, maze, { solution = true, style = STYLES[#bytes % #STYLES + 1] })
        try(maze.to_text, maze, { solution = true })
        try(maze.to_json, maze, { geometry = true })
    end
end
