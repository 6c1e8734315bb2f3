-- What was asked of a maze, as ranges of the core's whole-number measures.
local errors = require "mazefolio.util.errors"
local native = require "mazefolio.native.aim"

local target = {}

---@alias mazefolio.Target table<string, { least: integer, most: integer }>

-- The measures that can be aimed at, each under its name in the core.
local MEASURES = { "effort", "length", "decisions" }

local MILLION = 1000000

-- The ratio of two efforts that are a quarter of a level apart, in thousandths.
target.QUARTER_LEVEL = 1189

---@param level number
---@return integer
function target.effort(level)
    return native.effort_of_level(math.floor(level * 1000 + 0.5))
end

---The highest level, to a tenth and down from `most`, that needs no more than this effort.
---@param effort integer
---@param most number
---@return number
function target.level_within(effort, most)
    local tenths = math.floor(most * 10 + 0.5)
    while tenths > 10 and target.effort(tenths / 10) > effort do
        tenths = tenths - 1
    end
    return tenths / 10
end

---@param settings table
---@param cells integer
---@return mazefolio.Target
function target.of(settings, cells)
    local ranges = {}
    if settings.difficulty then
        -- Two mazes of one level differ by less than 3%.
        local effort = target.effort(settings.difficulty)
        ranges.effort = { least = effort - effort // 80, most = effort + effort // 80 }
    end
    if settings.solution_share then
        -- On a chequered grid the length is always odd or always even, so it needs a cell of play.
        -- Where the way out of a symmetric maze repeats the way in, it needs two.
        local length = math.floor(settings.solution_share * MILLION + 0.5) * cells
        local play = math.max((settings.symmetry and 2 or 1) * MILLION, cells * MILLION // 200)
        ranges.length = {
            least = math.max(1, (length - play + MILLION - 1) // MILLION),
            most = (length + play) // MILLION,
        }
    end
    if settings.decisions then
        ranges.decisions = { least = settings.decisions, most = settings.decisions }
    end
    return ranges
end

---Adds what makes a good puzzle of a target. Length or effort alone could be had from one long
---corridor, and effort from a short solution beside one huge trap.
---@param ranges mazefolio.Target
---@param counts table<string, integer> the measures of the maze before it is tuned
function target.add_floors(ranges, counts)
    local cells = counts.cells
    local steps = ranges.effort and ranges.effort.most // native.STEP_COST or 0
    local root = math.floor(math.sqrt(steps))
    if not ranges.decisions then
        local fewest = root // 6
        if ranges.length then
            fewest = math.max(fewest, math.floor(math.sqrt(ranges.length.most)) // 2)
            fewest = math.min(fewest, (cells - ranges.length.most) // 20)
        end
        ranges.decisions = { least = math.max(0, fewest), most = cells }
    end
    if ranges.effort and not ranges.length then
        local kept = counts.effort < ranges.effort.least and counts.length * 9 // 10 or 0
        local shortest = math.min(2 * root - 4, cells // 3)
        ranges.length = { least = math.max(kept, shortest), most = cells }
    end
end

---How far a maze is from the target: 0 on it, else the sum of its misses in millionths of each aim.
---@param ranges mazefolio.Target
---@param counts table<string, integer> from native.measure
---@return integer
function target.miss(ranges, counts)
    local miss = counts.length == 0 and MILLION * MILLION or 0
    for _, measure in ipairs(MEASURES) do
        local range = ranges[measure]
        local gap = range and math.max(range.least - counts[measure], counts[measure] - range.most)
        if gap and gap > 0 then
            miss = miss + 1 + gap * MILLION // (range.most + 1)
        end
    end
    return miss
end

---Whether a maze is on its target, but for at most a quarter of a level.
---@param settings table
---@param counts table<string, integer>
---@return boolean
function target.is_near(settings, counts)
    local ranges = target.of(settings, counts.cells)
    if ranges.effort then
        local effort = target.effort(settings.difficulty)
        ranges.effort = {
            least = effort * 1000 // target.QUARTER_LEVEL,
            most = effort * target.QUARTER_LEVEL // 1000,
        }
    end
    return target.miss(ranges, counts) == 0
end

---1 if a measure is over twice its aim, which for effort is a level; -1 if under half; else 0.
---@param settings table
---@param counts table<string, integer>
---@return integer
function target.far_side(settings, counts)
    local ranges = target.of(settings, counts.cells)
    for _, measure in ipairs(MEASURES) do
        local range, value = ranges[measure], counts[measure]
        if range and value > 2 * range.most + 1 then
            return 1
        elseif range and 2 * value + 1 < range.least then
            return -1
        end
    end
    return 0
end

---What was asked for and what was reached, in the user's words.
---@param settings table
---@param counts table<string, integer>
---@return string asked
---@return string reached
function target.compare(settings, counts)
    local asked, reached = {}, {}
    local function add(key, format, value)
        if settings[key] then
            asked[#asked + 1] = ("%s %g"):format(errors.name(key), settings[key])
            reached[#reached + 1] = format:format(value)
        end
    end
    add("difficulty", "level %.2f", native.level_of_effort(counts.effort))
    add("solution_share", "a share of %.3f", counts.length / counts.cells)
    add("decisions", counts.decisions == 1 and "%d decision" or "%d decisions", counts.decisions)
    return table.concat(asked, " with "), table.concat(reached, " with ")
end

---Tells that a maze is off its level, by no more than is put up with.
---@param settings table
---@param counts table<string, integer>
function target.note_near(settings, counts)
    local asked, reached = target.compare(settings, counts)
    errors.note("%s was not quite met: the maze is the nearest found, at %s", asked, reached)
end

return target
