-- The conformance suite: holds a plugin to all that its descriptor says, on every kind of grid and
-- with every option. It runs the plugin in this process; subprocess.lua survives a crash.
local claims = require "mazefolio.make.conformance.claims"
local errors = require "mazefolio.util.errors"
local grids = require "mazefolio.make.conformance.grids"
local json = require "mazefolio.util.json"
local mazes = require "mazefolio.make.conformance.mazes"
local model = require "mazefolio.model.maze"
local plugins = require "mazefolio.make.plugins"
local rules = require "mazefolio.make.rules"
local seeds = require "mazefolio.util.seeds"
local stages = require "mazefolio.make.stages"
local texture = require "mazefolio.make.texture"

local conformance = {}

---@class mazefolio.Conformance
---@field faults string[] what is wrong; empty when the plugin passes
---@field runs integer how many results were checked
---@field grids integer on how many grids it ran with its default options
---@field refusals { grid: string, reason: string }[] the grids on which it did not

---@class mazefolio.Outcome
---@field runs integer
---@field varies boolean
---@field fault? string
---@field refusal? string
---@field solid? boolean a generator opened nothing
---@field sound? boolean a rule made a sound puzzle
---@field objection? string to its last

local MOST_FAULTS = 5
local GENERATOR_SEEDS, OTHER_SEEDS = 4, 2

-- An even generator scores above 300 less than once in a million tries.
local EVEN_MAZES, EVEN_SCORE = 19200, 300

---The values at which an option is tried, besides its default.
---@param option mazefolio.PluginOption
---@return any[]
local function values_of(option)
    if option.type == "choice" then
        return option.choices
    elseif option.type == "boolean" then
        return { false, true }
    elseif option.type == "number" then
        return { option.min, (option.min + option.max) / 2, option.max }
    elseif option.type == "integer" then
        -- A count of rounds that may be a billion would take days at its limit.
        local large = math.min(option.max, option.default + 100)
        return { option.min, math.min(option.min + 1, option.max), large }
    end
    return {}
end

---@param plugin mazefolio.Plugin
---@return mazefolio.Choice[] choices the defaults first
local function choices_of(plugin)
    local choices = { plugins.choose(plugin) }
    for _, option in ipairs(plugin.options) do
        for _, value in ipairs(values_of(option)) do
            if value ~= option.default then
                choices[#choices + 1] = plugins.choose(plugin, nil, { [option.name] = value })
            end
        end
    end
    return choices
end

---Text that is the same for two results exactly when they are the same.
---@param result mazefolio.RunResult
---@return string
local function identity(result)
    if result.maze then
        local given = json.encode { result.data, result.items, result.members, result.route }
        return ("%s %s %d %d"):format(given, result.maze:fingerprint(), result.maze:ends())
    end
    return table.concat(result.route or {}, " ")
end

---@param plugin mazefolio.Plugin
---@param trial mazefolio.Trial
---@return string?
local function broken_claim(plugin, trial)
    for index, name in ipairs { plugin.promise, table.unpack(plugin.traits) } do
        local problem = claims[name] and claims[name](trial)
        if problem then
            local verb = index == 1 and "promises" or "claims"
            return ('it %s "%s", but %s'):format(verb, name, problem)
        end
    end
end

---Has a maze keep all that a run gave, which checks it.
---@param choice mazefolio.Choice
---@param result mazefolio.RunResult
local function keep(choice, result)
    local maze = model.wrap(result.maze)
    stages.annotate(maze, result)
    if choice.plugin.kind == "rule" then
        rules.keep(maze, choice, result)
    end
end

---The mazes that a choice is given. A rule is slow, so it meets every kind of maze on one grid,
---and with other options than its own only a perfect one there.
---@param plugin mazefolio.Plugin
---@param grid mazefolio.ConformanceGrid
---@param usual boolean
---@return { name: string?, native: any }[]
local function inputs_of(plugin, grid, usual)
    if plugin.kind == "generator" then
        return { { native = grid.blank } }
    end
    grid.samples = grid.samples or mazes.samples(grid.blank)
    local own = grid.roomy
        and grid.tiling == (plugin.grid or (plugin.grids or "square"):match "%S+")
    if plugin.kind ~= "rule" then
        return grid.samples
    end
    local inputs = {}
    for index = 1, own and usual and #grid.samples or (own or usual) and 1 or 0 do
        inputs[index] =
            { name = grid.samples[index].name, native = grid.samples[index].native:copy() }
        inputs[index].native:place_ends()
    end
    return inputs
end

---Runs one choice on one maze with several seeds.
---@param choice mazefolio.Choice
---@param grid mazefolio.ConformanceGrid
---@param input any
---@return mazefolio.Outcome
local function try(choice, grid, input)
    local plugin, before = choice.plugin, mazes.study(input)
    local outcome, first = { runs = 0, varies = false }, nil
    local function run(number, record)
        local seed = seeds.stream("1", "conformance", number)
        local result, message, refused =
            plugins.attempt(input, choice, { seed = seed, record = record })
        if refused then
            outcome.refusal = message
        elseif not result then
            outcome.fault = message
        elseif result.maze then
            local _, ok, problem = errors.try(keep, choice, result)
            outcome.fault = not ok and errors.message(problem) or nil
            return ok and result or nil
        end
        return result
    end

    for number = 1, plugin.kind == "generator" and GENERATOR_SEEDS or OTHER_SEEDS do
        local result = run(number, false)
        if not result then
            return outcome
        end
        outcome.runs, outcome.objection = number, result.objection
        outcome.sound = outcome.sound or not result.objection
        first = first or identity(result)
        outcome.varies = outcome.varies or identity(result) ~= first
        local after = result.maze and mazes.study(result.maze) or before
        if plugin.kind == "generator" and grid.roomy and #after.passages == 0 then
            outcome.solid = true
        end
        local trial =
            { input = input, before = before, after = after, result = result, grid = grid }
        outcome.fault = broken_claim(plugin, trial)
        if outcome.fault then
            return outcome
        end
    end

    for _, record in ipairs { false, true } do
        local again = run(1, record)
        if not again then
            break
        elseif identity(again) ~= first then
            outcome.fault = record and "recording its events changes the result"
                or "the same seed gave two results; it must keep no static state, and take "
                    .. "chance only from the job"
            break
        end
    end
    if outcome.varies and plugins.has(plugin, "deterministic") then
        outcome.fault = outcome.fault or 'it claims "deterministic", but two seeds gave two results'
    end
    return outcome
end

---Streams so many rows that the host's window must slide, and floods the text from its entrance.
---@param plugin mazefolio.Plugin
---@return string?
local function stream_fault(plugin)
    local width, rows, chunks = 24, 3000, {}
    local choice = plugins.choose(plugin)
    local ok, problem = pcall(function()
        local stream <close> = plugins.handle(choice):stream(choice.options, 1, width, rows)
        for chunk in stream.read, stream do
            chunks[#chunks + 1] = chunk
        end
    end)
    if not ok then
        return errors.message(problem)
    end
    local text, stride = table.concat(chunks), 2 * width + 2
    local queue, seen = { 2 }, { [2] = true }
    for _, at in ipairs(queue) do
        for _, near in ipairs { at - 1, at + 1, at - stride, at + stride } do
            if near > 0 and not seen[near] and text:sub(near, near) == " " then
                seen[near] = true
                queue[#queue + 1] = near
            end
        end
    end
    -- A perfect maze has a floor square for each cell, each passage and both openings.
    local floor = 2 * width * rows + 1
    if #queue ~= floor or select(2, text:gsub(" ", "")) ~= floor then
        return "its stream is not a perfect maze; rows.h has the rules"
    end
end

---The claims that only many runs together can break.
---@param plugin mazefolio.Plugin
---@param report mazefolio.Conformance
---@param varies boolean
---@return string?
local function overall_fault(plugin, report, varies)
    if report.grids == 0 then
        return "it refused every grid: " .. report.refusals[1].reason
    elseif not (varies or plugin.kind == "solver" or plugins.has(plugin, "deterministic")) then
        local trait = plugin.language == "c" and "MZ_DETERMINISTIC" or 'the trait "deterministic"'
        return "different seeds gave the same result; if that is meant, add " .. trait
    end
    local problem = plugins.has(plugin, "streams") and stream_fault(plugin)
    if problem then
        return 'it claims "streams", but ' .. problem
    end
    local score = plugins.has(plugin, "uniform") and texture.unevenness(plugin, EVEN_MAZES) or 0
    if score > EVEN_SCORE then
        local text = 'it claims "uniform", but scores %.0f in a chi-square test on 3 by 3 cells, '
        return text:format(score) .. "where about 191 is even"
    end
end

---Runs the suite on one plugin.
---@param plugin mazefolio.Plugin from plugins.list, plugins.find or plugins.inspect
---@param progress? fun(doing: string) told of each step before it is taken
---@return mazefolio.Conformance
function conformance.check(plugin, progress)
    progress = progress or function(_) end
    local report = { faults = {}, runs = 0, grids = 0, refusals = {} }
    local choices, varies, carves = choices_of(plugin), false, nil
    local sound, objection

    for _, grid in ipairs(grids.list()) do
        local refusal, ran, fault
        for index, choice in ipairs(choices) do
            for _, input in ipairs(fault and {} or inputs_of(plugin, grid, index == 1)) do
                local on = input.name and input.name .. " on " .. grid.name or grid.name
                local doing = ("%s, given %s"):format(plugins.format(choice), on)
                progress(doing)
                local outcome = try(choice, grid, input.native)
                report.runs = report.runs + outcome.runs
                fault = fault or outcome.fault and doing .. ": " .. outcome.fault
                if index == 1 then
                    ran = ran or not outcome.refusal
                    refusal = refusal or outcome.refusal
                    varies = varies or outcome.varies and grid.roomy or false
                    if grid.roomy and not outcome.refusal then
                        carves = carves or not outcome.solid
                        sound, objection = sound or outcome.sound, outcome.objection or objection
                    end
                end
            end
        end
        if ran then
            report.grids = report.grids + 1
        else
            table.insert(report.refusals, { grid = grid.name, reason = refusal })
        end
        report.faults[#report.faults + 1] = fault
        if #report.faults == MOST_FAULTS then
            break
        end
    end

    if #report.faults == 0 then
        progress(plugin.name .. ", under the tests of its traits")
        local unsound = not sound and rules.OBJECTIONS[objection]
        report.faults[1] = carves == false and "it opened no passage"
            or unsound and "its best puzzle on every roomy grid " .. unsound
            or overall_fault(plugin, report, varies)
    end
    return report
end

return conformance
