-- Making many mazes on all cores. Each follows from its own options, so any number gives the same.
local append = require "mazefolio.util.append"
local errors = require "mazefolio.util.errors"
local file_log = require "mazefolio.util.file_log"
local lazy = require "mazefolio.util.lazy"
local mazes = require "mazefolio.model.maze"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local system = require "mazefolio.native.system"
local tilings = require "mazefolio.make.tilings"

local workers = lazy "mazefolio.native.threads"

local batch = {}

---@class mazefolio.BatchOptions
---@field threads? integer All cores unless given.
---@field progress? fun(done: integer, total: integer)
---@field label? fun(index: integer): string What an error calls a maze: "maze 3" unless given.

local SPECS = {
    { key = "threads", read = read.integer(1, 256) },
    { key = "progress", read = read.callable },
    { key = "label", read = read.callable },
}

-- The seconds of a head start, and the mazes for each thread that make a list long enough for one.
local HEAD_START, LONG_LIST = 0.08, 32

-- What each worker runs first, in a Lua state of its own.
local SETUP = "package.path, package.cpath = %q, %q return require('mazefolio.make.batch').join %s"

---A value as Lua source, or nil if it holds what cannot pass to another thread.
---@param value any
---@param within? table<table, boolean> the tables that hold it
---@return string?
local function serialize(value, within)
    local kind = type(value)
    within = within or {}
    if kind == "function" or kind == "userdata" or kind == "thread" or within[value] then
        return nil
    elseif kind ~= "table" then
        return ("%q"):format(value)
    end
    local items = {}
    within[value] = true
    for key, item in pairs(value) do
        local key_text, text = serialize(key, within), serialize(item, within)
        if not (key_text and text) then
            return nil
        end
        items[#items + 1] = ("[ %s ]=%s"):format(key_text, text)
    end
    within[value] = nil
    return "{" .. table.concat(items, ",") .. "}"
end

---@param text string
---@return any
local function deserialize(text)
    return assert(load("return " .. text, "=task", "t", {}))()
end

---@param maker string
---@param given table
---@return { maze: mazefolio.Maze?, problem: string?, usage: boolean?, notes: string[] }
local function attempt(maker, given)
    local notes, ok, result = errors.try(lazy(maker).maze, given)
    return ok and { maze = result, notes = notes }
        or { problem = errors.message(result), usage = errors.is_usage(result), notes = notes }
end

---@param outcome table from `attempt`
---@return string text
---@return boolean go_on
---@return any ... the native maze, and the one before each stage
local function send(outcome)
    local maze = outcome.maze
    if not maze then
        return assert(serialize(outcome)), false
    end
    local stages, natives = {}, { maze.native }
    for index, stage in ipairs(maze.stages) do
        local choice = plugins.format(stage.choice)
        stages[index] = { choice = choice, seed = stage.seed, data = stage.data }
        natives[index + 1] = stage.before
    end
    local sent = { recipe = maze.recipe, data = maze.data, stages = stages, notes = outcome.notes }
    sent.items, sent.rule, sent.files = maze.item_list, maze.rule, plugins.loaded_files()
    sent.tones = maze.tones
    return assert(serialize(sent)), true, table.unpack(natives)
end

---@param result table
---@return table
local function receive(result)
    local sent = deserialize(result.text)
    if sent.problem then
        return sent
    end
    local maze = mazes.wrap(result[1], sent.recipe)
    maze.data, maze.item_list, maze.rule = sent.data, sent.items, sent.rule
    maze.tones = sent.tones
    for _, path in ipairs(sent.files) do
        plugins.of_file(path)
    end
    for index, stage in ipairs(sent.stages) do
        stage.choice, stage.before = plugins.choose(stage.choice), result[index + 1]
        maze.stages[index] = stage
    end
    return { maze = maze, notes = sent.notes }
end

---Sets up a thread's own Lua state like the first, and returns the function that it runs.
---@private
---@param first { files: string[], command_line: boolean, maker: string }
---@return function
function batch.join(first)
    errors.command_line = first.command_line
    file_log.begin()
    plugins.problems() -- the first thread has reported them
    for _, path in ipairs(first.files) do
        plugins.of_file(path)
    end
    return function(task)
        return send(attempt(first.maker, deserialize(task)))
    end
end

---@param list table[]
---@param maker string
---@param threads integer
---@param progress fun(done: integer)
---@return table[]? outcomes nil if they need a function, a grid or what a script has registered
local function on_threads(list, maker, threads, progress)
    local tasks = {}
    for index, given in ipairs(list) do
        tasks[index] = serialize(given)
        if not tasks[index] then
            return nil
        end
    end
    plugins.list()
    if plugins.may_need_registered(table.concat(tasks)) or tilings.any_registered then
        return nil
    end
    local first = serialize {
        files = plugins.loaded_files(),
        command_line = errors.command_line,
        maker = maker,
    }
    local setup = SETUP:format(package.path, package.cpath, first)
    local results = workers.run(setup, tasks, threads, progress)
    for index, result in ipairs(results) do
        results[index] = receive(result)
    end
    return results
end

---Makes the first mazes of a long list on this thread, for about as long as others take to start.
---A list of small mazes then needs no others.
---@param list table[]
---@param maker string
---@return table[] outcomes
local function head_start(list, maker)
    local outcomes, began = {}, system.now()
    repeat
        local outcome = attempt(maker, list[#outcomes + 1])
        outcomes[#outcomes + 1] = outcome
    until #outcomes == #list or outcome.problem or system.now() - began > HEAD_START
    return outcomes
end

---Makes a maze for each table of options.
---@param list mazefolio.MazeOptions[]
---@param given? mazefolio.BatchOptions
---@param maker? string The module whose `maze` makes each, in place of the usual one.
---@return mazefolio.Maze[]
function batch.build(list, given, maker)
    maker = maker or "mazefolio.make.build"
    if type(list) ~= "table" or next(list) and not list[1] then
        read.refuse(list, "the mazes to make", "a list of tables of options")
    end
    local how = options.read(given, SPECS)
    local threads = math.min(how.threads or system.cores(), #list, 256)
    local function progress(done)
        return how.progress and how.progress(done, #list)
    end
    local long = not how.threads and threads > 1 and #list >= LONG_LIST * threads
    local outcomes = long and head_start(list, maker) or {}
    local early = #outcomes
    local rest = table.move(list, early + 1, #list, 1, {})
    local threaded = math.min(threads, #rest) > 1
        and not (early > 0 and outcomes[early].problem)
        and on_threads(rest, maker, threads, function(done)
            progress(early + done)
        end)
    append(outcomes, threaded or {})
    local made, notes = {}, {}
    for index, wanted in ipairs(list) do
        local outcome = outcomes[index] or attempt(maker, wanted)
        append(notes, outcome.notes)
        if outcome.problem then
            local label = how.label and how.label(index) or "maze " .. index
            errors.tell(outcome.notes)
            return (outcome.usage and errors.usage or errors.fail)("%s: %s", label, outcome.problem)
        end
        made[index] = outcome.maze
        if not threaded then
            progress(index)
        end
    end
    errors.tell(notes)
    return made
end

return batch
