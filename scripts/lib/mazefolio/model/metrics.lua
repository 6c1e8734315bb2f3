-- What a maze measures: its texture, its solution, and an estimate of how hard it is.
local native = require "mazefolio.native.aim"

local metrics = {}

---Where no route joins the start and the goal, all that concerns the solution is 0, levels too.
---@class mazefolio.Metrics
---@field cells integer every cell, the solid ones and those under crossings included
---@field solid integer cells with no passage
---@field dead_ends integer cells with one passage
---@field straights integer cells with two passages in line
---@field bends integer cells with two passages at an angle
---@field junctions integer cells with three passages or more
---@field solution_length integer cells on the shortest route or a rule's answer, both ends included
---@field solution_share number solution_length over cells
---@field turns integer bends of 30 degrees or more in the solution
---@field longest_straight integer the most steps that the solution takes without a turn
---@field decisions integer cells of the solution with a wrong branch more than 3 cells deep
---@field effort number the estimated work of solving, in straight steps, from the easier end
---@field effort_from_start number the same for a solver who sets out from the start
---@field effort_from_goal number the same for a solver who works back from the goal
---@field level integer from 1 to 10; effort doubles with each level
---@field exact_level number the level to three places, which may lie below 1 or above 10

---@param number number
---@param scale integer
---@return number
local function round(number, scale)
    return math.floor(number * scale + 0.5) / scale
end

---The measures in the core's whole numbers. Those of a rule's answer were taken on its states.
---@param maze { native: userdata, rule: mazefolio.Rule? }
---@return table<string, integer>
function metrics.counts(maze)
    local counts, rule = native.measure(maze.native), maze.rule
    if rule and rule.proof then
        for key, count in pairs(rule.proof.counts) do
            counts[key] = count
        end
        counts.effort = math.min(counts.effort_from_start, counts.effort_from_goal)
        counts.length = #rule.solution
    end
    return counts
end

---@param maze { native: userdata, rule: mazefolio.Rule? }
---@return mazefolio.Metrics
function metrics.measure(maze)
    local measured = metrics.counts(maze) --[[@as table]]
    local length, level = measured.length, native.level_of_effort(measured.effort)
    measured.length, measured.solution_length = nil, length
    measured.solution_share = length / measured.cells
    for _, key in ipairs { "effort", "effort_from_start", "effort_from_goal" } do
        measured[key] = round(measured[key] / native.STEP_COST, 100)
    end
    measured.level = length > 0 and math.max(1, math.min(10, math.floor(level + 0.5))) or 0
    measured.exact_level = length > 0 and round(level, 1000) or 0
    return setmetatable(measured, { __tostring = metrics.format })
end

---The effort if open ground had to be searched as corridors are.
---@param maze { native: userdata }
---@return number
function metrics.effort_without_open_ground(maze)
    return round(native.measure(maze.native, true).effort / native.STEP_COST, 100)
end

---The metrics as lines of text, each ending in a line break.
---@param measured mazefolio.Metrics
---@return string
function metrics.format(measured)
    local lines = {}
    local function add(label, format, ...)
        lines[#lines + 1] = ("%-17s " .. format .. "\n"):format(label, ...)
    end
    local function add_cells(label, count)
        add(label, "%d (%.1f%%)", count, 100 * count / measured.cells)
    end

    add("cells", "%d", measured.cells)
    if measured.solid > 0 then
        add_cells("solid", measured.solid)
    end
    add_cells("dead ends", measured.dead_ends)
    add_cells("straights", measured.straights)
    add_cells("bends", measured.bends)
    add_cells("junctions", measured.junctions)
    if measured.solution_length == 0 then
        add("solution", "none")
        return table.concat(lines)
    end
    add_cells("solution length", measured.solution_length)
    add("turns", "%d", measured.turns)
    add("longest straight", "%d", measured.longest_straight)
    add("decisions", "%d", measured.decisions)
    local efforts = "%.1f (from the start %.1f, from the goal %.1f)"
    add("effort", efforts, measured.effort, measured.effort_from_start, measured.effort_from_goal)
    add("level", "%d (%.2f)", measured.level, measured.exact_level)
    return table.concat(lines)
end

return metrics
