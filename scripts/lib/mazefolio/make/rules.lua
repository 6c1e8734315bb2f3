-- Running a rule on a maze: what goes with one, and what the maze keeps of its run.
local errors = require "mazefolio.util.errors"
local forms = require "mazefolio.make.forms"
local native = require "mazefolio.native.plugins"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local rule = require "mazefolio.model.rule"
local set = require "mazefolio.util.set"
local stages = require "mazefolio.make.stages"
local target = require "mazefolio.make.aim.target"
local tiled = require "mazefolio.make.grid"

local rules = { MOST_CELLS = native.MAX_RULE_CELLS }

-- A rule says how many cells suit this level.
local USUAL_LEVEL, USUAL_CELLS = 5, 200

local FLAT = "rules are played on flat grids"
local OWN_ANSWER = "a rule makes its own answer"
local CLASHES = {
    wrap = FLAT,
    surface = FLAT,
    stairs = FLAT,
    symmetry = "a rule moves single walls",
    picture = OWN_ANSWER,
    route = OWN_ANSWER,
    polish = OWN_ANSWER,
    decisions = OWN_ANSWER .. "; give {difficulty}",
    solution_share = OWN_ANSWER .. "; give {difficulty}",
}

---About how many cells suit a rule's puzzle of a level.
---@param plugin mazefolio.Plugin
---@param level? number
---@return integer
function rules.cells_for(plugin, level)
    local effort = target.effort(level or USUAL_LEVEL)
    return (plugin.cells or USUAL_CELLS) * effort // target.effort(USUAL_LEVEL)
end

---The effort that is usual for a rule's puzzle of so many cells.
---@param plugin mazefolio.Plugin
---@param cells integer
---@return integer
function rules.effort_for(plugin, cells)
    return target.effort(USUAL_LEVEL) * cells // (plugin.cells or USUAL_CELLS)
end

---Whether a rule takes a tiling.
---@param plugin mazefolio.Plugin
---@param grid string
---@return boolean
function rules.takes(plugin, grid)
    return not plugin.grids or (" " .. plugin.grids .. " "):find(" " .. grid .. " ", 1, true) ~= nil
end

---Refuses the options that do not go with a rule, and fills in those that it implies.
---@param settings table With its `rule` and its `grid`.
function rules.settle(settings)
    local plugin, name = plugins.choose(settings.rule, "rule").plugin, errors.name
    for _, key in ipairs(read.keys(CLASHES)) do
        if settings[key] then
            local why = errors.named(CLASHES[key])
            errors.usage("%s does not go with %s: %s", name "rule", name(key), why)
        end
    end
    local _, _, floors, wings = table.unpack(read.dimensions(settings.size or ""))
    if (settings.weave or 0) > 0 or (floors or 1) * (wings or 1) > 1 then
        local what = floors and "floors" or name "weave"
        errors.usage("%s does not go with %s: %s", name "rule", what, FLAT)
    elseif type(settings.grid) == "string" and not rules.takes(plugin, settings.grid) then
        local grids =
            assert(plugin.grids):gsub(" (%S+)$", "\0%1"):gsub(" ", ", "):gsub("\0", " or ")
        errors.usage("%s needs %s %s, not %s", plugin.name, name "grid", grids, settings.grid)
    end
    -- An outline keeps only some of its grid's cells, and the host counts those.
    local most = forms.outline_of(settings) and 10 or 1
    if tiled.rough_cells(settings) > most * rules.MOST_CELLS then
        local text = "a puzzle with a rule is limited to 10,000 cells, "
            .. "and this one has about %.0f; use a smaller %s"
        errors.usage(text, tiled.rough_cells(settings), name "size")
    elseif plugins.has(plugin, "whole-cells") and settings.drawing then
        errors.usage(
            "%s needs whole cells, which the lines of a %s cut",
            plugin.name,
            name "drawing"
        )
    elseif plugins.has(plugin, "whole-cells") then
        tiled.keep_cells_whole(settings)
    end
end

---Fills in the instruction, and keeps the values that it took.
---@param own mazefolio.Rule
---@param choice mazefolio.Choice
---@param words table<string, string>
local function instruct(own, choice, words)
    local values = {}
    own.instruction = assert(choice.plugin.instruction):gsub("{([%w_]+)}", function(name)
        local option = choice.options[name]
        option = type(option) == "number" and math.tointeger(option) or option
        values[name] = words[name]
            or option ~= nil and tostring(option)
            or errors.fail("nothing stands for {%s} in its instruction", name)
        return values[name]
    end)
    own.instruction = read.text(own.instruction, "its instruction")
    own.values = next(values) and values or nil
end

---@param maze mazefolio.Maze
---@param choice mazefolio.Choice
---@param result mazefolio.RunResult
local function keep_rule(maze, choice, result)
    local plugin, traits, words = choice.plugin, set(choice.plugin.traits), {}
    local own = {
        name = plugin.name,
        title = read.text(plugin.title or plugin.name:gsub("^.", string.upper), "its title"),
        instruction = "",
        board = traits["open-board"],
        leaps = traits.leaps,
        counts_turns = traits["counts-turns"],
        solution = result.route,
        proof = { members = {}, counts = result.counts, items = #maze.item_list },
    }
    for _, member in ipairs(result.members) do
        local name = member.name
        for _, value in ipairs(type(member.list[1]) == "string" and member.list or {}) do
            read.text(value, "each text that it keeps")
        end
        if member.words then
            words[name] = member.list[1]
        elseif rule.RESERVED[name] or own[name] or not name:find "^[a-z][a-z0-9_]*$" then
            local text = "%s cannot name a member: it must be a new one, of lower-case letters, "
                .. "digits and _, and none of %s"
            errors.fail(text, errors.show(name), table.concat(read.keys(rule.RESERVED), ", "))
        else
            own[name], own.proof.members[name] =
                member.list, member.of_cells and "cells" or "values"
        end
    end
    instruct(own, choice, words)
    maze.rule = own
    own.proof.seal = rule.seal(maze)
end

---Gives a maze that has been through a rule's run that rule, if the puzzle is sound.
---@param maze mazefolio.Maze
---@param choice mazefolio.Choice
---@param result mazefolio.RunResult
function rules.keep(maze, choice, result)
    if not result.objection then
        errors.within(choice.plugin.name, keep_rule, maze, choice, result)
    end
end

---Has a rule change a maze in place. If it found no sound puzzle, the maze is left with no rule.
---@param maze mazefolio.Maze
---@param choice mazefolio.Choice
---@param aim mazefolio.RuleAim
---@param attempt integer Each gives another puzzle from the same seed.
---@return mazefolio.RunResult
function rules.run(maze, choice, aim, attempt)
    local result = stages.change(maze, options.merge(choice, { aim = aim }), "rule", attempt)
    maze.recipe.rule = plugins.format(choice)
    rules.keep(maze, choice, result)
    return result
end

---What is wrong with a puzzle, by the host's objection.
rules.OBJECTIONS = {
    unanswered = "has no answer",
    ambiguous = "has more than one answer",
    idle = "has an answer that is as short as the way with no rule",
    faulted = "does not meet the rule's own conditions",
}

return rules
