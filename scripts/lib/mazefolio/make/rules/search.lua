-- Looking for a sound puzzle of a rule: at a size, or at the size that its level needs.
--
-- As for plain mazes, each attempt depends only on the options, the size and its own number. So a
-- recipe that names the size finds the same puzzle as the search that chose the size did.
local errors = require "mazefolio.util.errors"
local metrics = require "mazefolio.model.metrics"
local plugins = require "mazefolio.make.plugins"
local rules = require "mazefolio.make.rules"
local size = require "mazefolio.make.aim.size"
local target = require "mazefolio.make.aim.target"

local search = {}

local FEWEST_CELLS, SIZES_TRIED = 12, 8

-- Budgets are in the host's steps among states, of which one in Lua counts for many. Even the
-- least attempt has its price. A search with no sound puzzle yet goes on for longer.
local SHORT_BUDGET, FULL_BUDGET, LAST_BUDGET = 4000000, 50000000, 500000000
local ATTEMPT_STEPS, LUA_STEPS, MOST_ATTEMPTS = 200000, 30, 100

-- In millionths of the effort that is wanted.
local HOPELESS_MISS = 300000

local NO_LIMIT = 1 << 40

---@class mazefolio.RuleCandidate: mazefolio.Candidate
---@field result mazefolio.RunResult
---@field moved? string The end that the user chose, and the rule moved.

---@class mazefolio.RuleSearch
---@field settings table
---@field choice mazefolio.Choice
---@field make mazefolio.Make
---@field may_shrink? boolean
local Search = {}
Search.__index = Search

---With no level, a puzzle is to be at least as hard as is usual for its size.
---@param cells integer
---@return mazefolio.RuleAim
function Search:aim(cells)
    local usual = rules.effort_for(self.choice.plugin, cells)
    local aim = target.of(self.settings, cells).effort or { least = usual, most = NO_LIMIT }
    return { least = aim.least, most = aim.most, may_shrink = self.may_shrink }
end

---@param asked string|integer?
---@param attempt integer
---@return mazefolio.RuleCandidate
function Search:try(asked, attempt)
    local maze, settings = self.make(asked, attempt), self.settings
    local start, goal = maze:ends()
    local result = rules.run(maze, self.choice, self:aim(maze:cell_count()), attempt)
    local counts, new_start, new_goal = metrics.counts(maze), maze:ends()
    return {
        maze = maze,
        counts = counts,
        miss = maze.rule and target.miss(target.of(settings, counts.cells), counts)
            or math.maxinteger,
        asked = asked,
        result = result,
        moved = settings.goal and goal ~= new_goal and "goal"
            or settings.start and start ~= new_start and not maze.native:entrances()[1] and "start"
            or nil,
    }
end

---@param asked string|integer?
---@param briefly boolean Give up soon, because another size can be tried.
---@return mazefolio.RuleCandidate
function Search:at(asked, briefly)
    local best, spent = nil, 0
    for attempt = 0, MOST_ATTEMPTS - 1 do
        local found = self:try(asked, attempt)
        best = best and best.miss <= found.miss and best or found
        local weight = self.choice.plugin.language == "lua" and LUA_STEPS or 1
        spent = spent + ATTEMPT_STEPS + weight * found.result.steps
        local hopeless = best.maze.rule and best.miss > HOPELESS_MISS
        local budget = (briefly or hopeless) and SHORT_BUDGET
            or best.maze.rule and FULL_BUDGET
            or LAST_BUDGET
        if best.miss == 0 or spent >= budget or found.result.objection == "oversized" then
            break
        end
    end
    return best --[[@as mazefolio.RuleCandidate]]
end

---A brief search at the fewest cells, from so many up, that have room for the outline and the
---rule's things. If no size has, the first fault is raised.
---@param cells integer
---@return mazefolio.RuleCandidate
---@return integer cells
function Search:from(cells)
    local more = cells
    repeat
        local _, ok, found = errors.try(self.at, self, size.with(self.settings, more), true)
        if ok then
            return found, more
        end
        more = more * 5 // 4 + 1
    until more > math.min(rules.MOST_CELLS, cells + 1000) or not errors.is_usage(found)
    return self:at(size.with(self.settings, cells), true), cells
end

---Tries the expected size first, then others in the direction of the miss, and then the nearest at
---length.
---@return mazefolio.RuleCandidate
function Search:sizes()
    local level, plugin = self.settings.difficulty, self.choice.plugin
    local cells, best, tried = rules.cells_for(plugin, level), nil, {}
    local wanted = level and target.effort(level) or rules.effort_for(plugin, cells)
    cells = size.for_drawing(self.settings, cells)
    local most = rules.MOST_CELLS * 9 // 10 -- a size may have a row more than was asked for
    self.may_shrink = true
    for _ = 1, SIZES_TRIED do
        local asked = math.max(FEWEST_CELLS, math.min(cells, most))
        if tried[asked] then
            break
        end
        local found
        tried[asked], found, cells = true, self:from(asked)
        best = best and best.miss <= found.miss and best or found
        most = math.min(most, found.result.size_cap or most)
        if found.miss == 0 then
            return found
        elseif found.result.objection ~= "oversized" then
            local percent = found.maze.rule and 100 * wanted // math.max(1, found.counts.effort)
                or 130
            percent = percent + (percent < 100 and -15 or 20)
            cells = cells * math.min(200, math.max(50, percent)) // 100
        end
    end
    self.may_shrink = false
    return self:at(assert(best).asked, false)
end

---Refuses a request, given the puzzle that came nearest.
---@param settings table
---@param maze mazefolio.Maze
---@param objection? string The host's, if no puzzle was sound.
function search.refuse(settings, maze, objection)
    local plugin, others = plugins.choose(settings.rule, "rule").plugin, {}
    for index, option in ipairs(plugin.options) do
        others[index] = option.name
    end
    local name, counts = plugin.name, metrics.counts(maze)
    local advice = others[1]
            and ("another value of %s:%s"):format(name, table.concat(others, " or "))
        or "another " .. errors.name "grid"
    local sized = settings.size and type(settings.grid) ~= "table"
    if objection then
        local text = "%s: no puzzle was found on %d cells, where the best try %s. Try %s%s"
        local larger = sized and ("another %s, or "):format(errors.name "size") or ""
        errors.fail(text, name, counts.cells, rules.OBJECTIONS[objection], larger, advice)
    end
    local asked, reached = target.compare(settings, counts)
    local too_easy = counts.effort < target.effort(settings.difficulty)
    local resize = ("a %s %s, or "):format(too_easy and "larger" or "smaller", errors.name "size")
    local text = "%s cannot be met by %s on %d cells: the nearest reached is %s. "
        .. "Try %sa value nearer to that, or %s"
    errors.fail(text, asked, name, counts.cells, reached, sized and resize or "", advice)
end

---@param found mazefolio.RuleCandidate
local function tell_changes(found)
    local name = found.maze.rule.name
    if found.result.loops_closed > 0 then
        errors.note("%s decides where a puzzle has loops, so the maze's own were closed", name)
    end
    if found.moved then
        local text = "%s needs its %s elsewhere, so %s was not kept"
        errors.note(text, name, found.moved, errors.name(found.moved))
    end
end

---Builds a sound puzzle of `settings.rule`. A level is met or missed as that of a plain maze is.
---@param settings table With `fit`, if it has a level.
---@param make mazefolio.Make
---@param nearest? boolean Take the nearest puzzle however far off its level.
---@return mazefolio.Maze
function search.build(settings, make, nearest)
    local choice = plugins.choose(settings.rule, "rule")
    local own = setmetatable({ settings = settings, choice = choice, make = make }, Search)
    local is_sized = settings.size or settings.side or type(settings.grid) == "table"
    local found = is_sized and own:at(settings.size, false) or own:sizes()
    local near = found.maze.rule and target.is_near(settings, found.counts)
    if not (near or nearest and found.maze.rule) then
        search.refuse(settings, found.maze, found.result.objection)
    elseif not near then
        found.maze.recipe.custom = true -- on its own, the recipe would be refused
    elseif found.miss > 0 and not nearest then
        target.note_near(settings, found.counts)
    end
    if settings.difficulty and not is_sized then
        size.report_crowding(settings, size.corridor(found.maze, settings.fit))
    end
    tell_changes(found)
    return found.maze
end

---A new maze, which a rule has made into a puzzle.
---@param maze mazefolio.Maze
---@param wanted mazefolio.Step
---@param given? table The rule's options.
---@return mazefolio.Maze
function search.ruled(maze, wanted, given)
    if maze.rule then
        errors.usage("this maze already has the rule %s, and can have only one", maze.rule.name)
    end
    local named = plugins.format(plugins.choose(wanted, "rule", given))
    local puzzle = search.build({ rule = named, grid = maze:grid() }, function()
        return maze:copy()
    end)
    puzzle.recipe.custom, puzzle.recipe.difficulty = true, nil
    return puzzle
end

return search
