-- What a scene changes in a puzzle with a rule: the pictures in its cells, and the rule's words.
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local rule = require "mazefolio.model.rule"
local rule_words = require "mazefolio.book.rules.words"

local props = {
    ---The field of a scene whose picture stands for the signs of a rule.
    FIELDS = { collect = "thing", hazards = "hazard" },
}

---The sequences for which a scene may have sentences of their own, by how their `of` is written.
props.SEQUENCES = {
    rule_sequence_letters = "^%a%-%a$",
    rule_sequence_numbers = "^%d+%-%d+$",
    rule_sequence_table = "^(%d+)x%d*$",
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

---What a puzzle keeps of a scene.
---@param scene mazefolio.Scene
---@param choice? mazefolio.Choice The puzzle's rule.
---@return mazefolio.PuzzleScene
function props.keep(scene, choice)
    if not choice then
        return { name = scene.name }
    end
    local name = choice.plugin.name
    local key, title = rule_words.keys(name)
    local instruction = scene[key]
    for field, form in pairs(name == "sequence" and props.SEQUENCES or {}) do
        local step = scene[field] and tostring(choice.options.of):match(form)
        instruction = step and scene[field]:gsub("{step}", step) or instruction
    end
    return {
        name = scene.name,
        picture = scene[props.FIELDS[name]],
        instruction = instruction,
        rule_title = scene[title],
    }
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
