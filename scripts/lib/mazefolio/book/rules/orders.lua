-- What a rule changes in the order for a puzzle: its grid, its space and the levels that suit it.
local errors = require "mazefolio.util.errors"
local examples = require "mazefolio.book.rules.examples"
local plugins = require "mazefolio.make.plugins"
local rules = require "mazefolio.make.rules"

local orders = {}

-- In points: the least side of a cell that holds a label, that holds a sign, and that is empty.
local BOARD_CELL, SIGN_CELL, EMPTY_CELL = 22, 15, 8

-- The answer to a large puzzle is printed at half its size, and a board's must still be read.
local BOARD_CELLS = 260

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
---@return string|mazefolio.Grid? grid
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
    local letters = #plugins.choose(rule, "rule").plugin.instruction
    local size = math.max(7, math.min(fit[1] // 30, 12))
    local lines = letters // math.max(1, math.min(2 * fit[1] // size, 84)) + 1
    return { fit[1], math.max(fit[2] - (5 * lines + 4) * size // 4, fit[2] // 2, 1) }
end

---A theme's levels, lowered as far as the rule's labels or signs need for room in a space.
---@param rule string
---@param levels number[] The first and the last.
---@param fit integer[]
---@return number[]
function orders.levels(rule, levels, fit)
    local sample = examples.make(rule, nil, "0")
    local board, empty = sample and sample.rule.board, sample and not sample.item_list[1]
    local side = board and BOARD_CELL or empty and EMPTY_CELL or SIGN_CELL
    local cells = fit[1] * fit[2] // (side * side)
    local last = examples.level_for(rule, board and math.min(cells, BOARD_CELLS) or cells, levels[2])
    return { math.max(1, math.min(levels[1], last - 1)), last }
end

return orders
