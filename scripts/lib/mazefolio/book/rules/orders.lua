-- What a rule changes in the order for a puzzle: its grid, its space and the levels that suit it.
local build = require "mazefolio.make.build"
local errors = require "mazefolio.util.errors"
local examples = require "mazefolio.book.rules.examples"
local plugins = require "mazefolio.make.plugins"
local rules = require "mazefolio.make.rules"
local space = require "mazefolio.book.space"

local orders = {}

-- By what a puzzle's cells hold: their least side in points, and the most of them with which its
-- answer can still be read on a quarter of a letter page. A leap's answer numbers its moves.
-- Where a book has a least type, a cell is also so many times as wide as that.
local ROOM = {
    leaps = { side = 22, cells = 170, ems = 2.4 },
    labels = { side = 22, cells = 260, ems = 1.6 },
    signs = { side = 15, cells = 750 },
    nothing = { side = 8, cells = rules.MOST_CELLS },
}

---@param a integer
---@param b integer
---@return integer
local function common_divisor(a, b)
    return b == 0 and a or common_divisor(b, a % b)
end

---@param plugin mazefolio.Plugin
---@param list (string|mazefolio.Grid)[]
---@param turn integer From 0.
---@return string|mazefolio.Grid
local function next_taken(plugin, list, turn)
    local names = {}
    for offset = 0, #list - 1 do
        local grid = list[(turn + offset) % #list + 1]
        local name = type(grid) == "string" and grid or grid.native:info().tiling
        if rules.takes(plugin, name) then
            return grid
        end
        names[#names + 1] = name
    end
    local text = "the rule %s takes only the grids %s, and {grid} has %s; add one that it takes"
    local taken = assert(plugin.grids):gsub(" ", ", ")
    return errors.usage(errors.named(text), plugin.name, taken, table.concat(names, ", "))
end

---The rule and the grid of a puzzle. Where the two lists would keep in step, that of grids slips
---by one each time that both come round, so that every rule meets every grid.
---@param wanted table With its list `rule`.
---@param index integer From 1.
---@return string? rule
---@return any grid A name or a grid, if the book has a list of them.
function orders.turn(wanted, index)
    local list, grids, turn = wanted.rule, wanted.grid, index - 1
    local rule = list[turn % #list + 1]
    rule = rule ~= "none" and rule or nil
    if not grids then
        return rule
    end
    local divisor = common_divisor(#list, #grids)
    turn = turn + (divisor > 1 and turn // (#list * #grids // divisor) or 0)
    return rule,
        rule and next_taken(plugins.choose(rule, "rule").plugin, grids, turn)
            or grids[turn % #grids + 1]
end

---A space less the strip that an instruction takes. That is reckoned from the English and from no
---font, so that a seed gives the same puzzles in any language.
---@param rule string
---@param fit integer[]
---@return integer[]
function orders.fit(rule, fit)
    return space.under_words(fit, #plugins.choose(rule, "rule").plugin.instruction)
end

---Whether a rule that is not played on a board has signs, by a sample of it.
---@type table<string, boolean>
local signed = {}

---@param rule string
---@return { side: integer, cells: integer, ems: number? }
local function room_for(rule)
    local plugin = plugins.choose(rule, "rule").plugin
    if plugins.has(plugin, "leaps") or plugins.has(plugin, "open-board") then
        return plugins.has(plugin, "leaps") and ROOM.leaps or ROOM.labels
    elseif signed[rule] == nil then
        local _, made, sample = errors.try(build.nearest, { rule = rule, size = 8, seed = 1 })
        signed[rule] = not made or sample.item_list[1] ~= nil
    end
    return signed[rule] and ROOM.signs or ROOM.nothing
end

---The clear width, in points, that the cells of a board need for type of a least size.
---@param rule string
---@param least_type? number
---@return number?
function orders.cell_for_type(rule, least_type)
    local room = least_type and room_for(rule)
    return room and room.ems and room.ems * least_type
end

---The highest level at which a rule's labels or signs have room in a space.
---@param rule string
---@param fit integer[]
---@param cells integer The most that it may have for other reasons.
---@return number
function orders.highest_level(rule, fit, cells)
    local room = room_for(rule)
    cells = math.min(cells, fit[1] * fit[2] // (room.side * room.side), room.cells)
    return examples.level_for(rule, cells, 10)
end

---A theme's levels, lowered as far as the rule's labels or signs need for room in a space.
---@param rule string
---@param levels number[] The first and the last.
---@param fit integer[]
---@return number[]
function orders.levels(rule, levels, fit)
    local highest = orders.highest_level(rule, fit, rules.MOST_CELLS)
    local last = math.min(highest, math.floor(levels[2] * 10 + 0.5) / 10)
    return { math.max(1, math.min(levels[1], last - 1)), last }
end

return orders
