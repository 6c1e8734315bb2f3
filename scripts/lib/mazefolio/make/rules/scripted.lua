-- What a rule in Lua gets for nothing: `job.puzzle` is put back when a change is undone.
local scripted = {}

---Notes what a table holds, and what every table within it does.
---@param value any
---@param saved table<table, table>
local function remember(value, saved)
    if type(value) ~= "table" or saved[value] then
        return
    end
    local copy = {}
    saved[value] = copy
    for key, item in next, value do
        copy[key] = item
        if type(item) == "table" then
            remember(item, saved)
        end
    end
end

---The tables stay the same ones, so that a reference to any of them stays good.
---@param saved table<table, table>
local function put_back(saved)
    for original, copy in pairs(saved) do
        for key in next, original do
            rawset(original, key, copy[key])
        end
        for key, item in next, copy do
            rawset(original, key, item)
        end
    end
end

---Wraps a descriptor's `change`, and gives it the `undo` that the host calls.
---@param descriptor table
function scripted.make_undoable(descriptor)
    local change, before = descriptor.change, setmetatable({}, { __mode = "k" })
    function descriptor.change(job, verdict)
        before[job] = { puzzle = job.puzzle, tables = {} }
        remember(job.puzzle, before[job].tables)
        return change(job, verdict)
    end
    function descriptor.undo(job)
        job.puzzle = before[job].puzzle
        put_back(before[job].tables)
    end
end

return scripted
