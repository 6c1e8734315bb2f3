-- What a scene changes in a puzzle with a rule: the pictures in its cells, and the rule's words.
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local rule = require "mazefolio.model.rule"

local props = {
    ---The field of a scene whose picture stands for the signs of a rule.
    FIELDS = { collect = "thing", hazards = "hazard" },
}

-- A picture has more to show than a sign, and seldom reaches the corners of its square.
local SCALE = 1.3

---What a puzzle keeps of its scene, so that another maze can take its place.
---@class mazefolio.PuzzleScene
---@field name string
---@field picture? string For the signs of its rule.
---@field instruction? string Of its rule, with the values not yet filled in.
---@field rule_title? string

local SAVED = {
    { key = "name", read = read.text },
    { key = "picture", read = read.path },
    { key = "instruction", read = read.text },
    { key = "rule_title", read = read.text },
}

---@param saved table From a manifest.
---@return mazefolio.PuzzleScene
function props.read(saved)
    read.text(saved.name, "name")
    return options.check(options.pick(saved, SAVED), SAVED)
end

---A verified maze as its scene shows it. The maze that is given stays as it is.
---@param maze mazefolio.Maze
---@param scene? mazefolio.PuzzleScene
---@return mazefolio.Maze
function props.dressed(maze, scene)
    if not (scene and maze.rule) then
        return maze
    end
    local copy = maze:copy()
    local own = assert(copy.rule)
    local function filled(text)
        return text and text:gsub("{([%w_]+)}", own.values or {})
    end
    own.instruction = filled(scene.instruction) or own.instruction
    own.title = filled(scene.rule_title) or own.title
    for index = 1, scene.picture and own.proof.items or 0 do
        local sign = copy.item_list[index]
        copy.item_list[index] =
            { cell = sign.cell, edge = sign.edge, art = scene.picture, scale = SCALE }
    end
    own.proof.seal = rule.seal(copy)
    return copy
end

return props
