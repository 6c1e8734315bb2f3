-- A maze's rule: its instruction, and the seal that ties its proven answer to the puzzle.
local core = require "mazefolio.native.core"
local json = require "mazefolio.util.json"
local read = require "mazefolio.util.read"
local set = require "mazefolio.util.set"

---A maze's rule. It also has the members that its plugin kept, such as `keys` and `doors`.
---@class mazefolio.Rule
---@field name string That of its plugin.
---@field title string What a book calls this kind of puzzle.
---@field instruction string What a solver must do, in English, with its values filled in.
---@field values? table<string, string> What stands for each `{name}` in a translation of that.
---@field board? boolean It is played on an open board, whose cells are ruled lightly.
---@field leaps? boolean A move may pass over cells, and the answer lists only those landed on.
---@field counts_turns? boolean It tells a turn from a straight way, so its walls must not bend.
---@field solution integer[] The one answer.
---@field proof? mazefolio.Proof Private.
---@field [string] any

---@class mazefolio.Proof
---@field members table<string, "cells"|"values"> What each of the rule's own members lists.
---@field counts table<string, integer> The measures on its states, in the core's units.
---@field items integer How many of the maze's items, from the first, were there when it was proven.
---@field seal? string

local rule = {}

---The names that no member may have.
rule.RESERVED = set {
    "name",
    "title",
    "instruction",
    "values",
    "board",
    "leaps",
    "counts_turns",
    "solution",
    "proof",
}

---A hash of the puzzle and its answer. It tells of a change by mistake, and is no signature.
---@param maze mazefolio.Maze
---@return string
function rule.seal(maze)
    local own, start, goal = assert(maze.rule), maze.native:ends()
    ---@type any[]
    local facts = { own.name, maze.native:fingerprint(), start, goal }
    local function add(value)
        if type(value) ~= "table" or value == json.null then
            facts[#facts + 1] = math.type(value) == "integer" and value or json.encode(value)
            return
        end
        facts[#facts + 1] = #value
        for _, item in ipairs(value) do
            add(item)
        end
    end
    add { own.solution, maze.native:entrances() }
    for _, name in ipairs(read.keys(own.proof and own.proof.members or {})) do
        add { name, own[name] }
    end
    for index = 1, math.min(own.proof and own.proof.items or 0, #maze.item_list) do
        local item = maze.item_list[index]
        local look, detail = item.text or item.sign or "", item.toward or item.shape or ""
        add { item.cell or item.edge, look, detail }
    end
    return ("%016x"):format(core.seed(table.concat(facts, " ")))
end

---Whether a maze with a rule is still the puzzle whose one answer was proven.
---@param maze mazefolio.Maze
---@return boolean ok
---@return string? why
function rule.verify(maze)
    local own = assert(maze.rule)
    if not own.proof then
        return false, ("nothing proves that its rule, %s, has one answer"):format(own.name)
    elseif own.proof.seal ~= rule.seal(maze) then
        local text = "it was changed after its rule, %s, was proven to have one answer"
        return false, text:format(own.name)
    end
    return true
end

return rule
