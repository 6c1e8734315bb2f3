-- Timing commands, and printing tables.
local files = require "mazefolio.util.files"
local system = require "mazefolio.native.system"

local measure = {
    rounds = 5,
    seed = 1,
    program = files.installed "bin/mazefolio",
    here = system.real_path(debug.getinfo(1, "S").source:match "^@(.*)/"),
}

function measure.quote(word)
    return "'" .. tostring(word):gsub("'", "'\\''") .. "'"
end

local function output_of(line)
    local pipe = assert(io.popen(line))
    local output = pipe:read "a"
    assert(pipe:close(), line .. " failed: " .. output)
    return output
end

-- Makes the scratch folder, which goes when the result is closed.
function measure.begin()
    measure.folder = output_of("mktemp -d"):match "[^\n]+"
    local model = output_of("cat /proc/cpuinfo"):match "model name%s*: ([^\n]*)"
    print(("%s, %d cores; median of %d runs"):format(model or "", system.cores(), measure.rounds))
    return setmetatable({}, {
        __close = function()
            os.execute("rm -rf " .. measure.quote(measure.folder))
        end,
    })
end

-- Runs a line of shell in the scratch folder: { cpu, wall, memory, output }, in seconds and bytes.
-- Bash gives the times to a millisecond, and GNU time the peak memory.
function measure.shell(line)
    local script = "cd %s && TIMEFORMAT='%%3U %%3S %%3R' && time command time -f %%M sh -c %s"
    script = script:format(measure.quote(measure.folder), measure.quote(line))
    local text = output_of("LC_ALL=C bash -c " .. measure.quote(script) .. " 2>&1")
    local output, memory, user, kernel, wall = text:match "^(.-)(%d+)\n(%S+) (%S+) (%S+)\n$"
    return { cpu = user + kernel, wall = tonumber(wall), memory = memory * 1024, output = output }
end

function measure.mazefolio(words)
    return measure.shell("exec " .. measure.quote(measure.program) .. " " .. words)
end

-- Measures a task of task.lua inside a process of its own: { cpu, memory, cells }.
function measure.task(...)
    local words = { "run", measure.quote(measure.here .. "/task.lua"), measure.seed }
    for _, word in ipairs { ... } do
        words[#words + 1] = measure.quote(word)
    end
    local output = measure.mazefolio(table.concat(words, " ")).output
    local cpu, memory, cells = output:match "(%S+) (%S+) (%S+)\n$"
    return { cpu = tonumber(cpu), memory = tonumber(memory), cells = tonumber(cells) }
end

local function median(results)
    table.sort(results, function(a, b)
        return a.cpu < b.cpu
    end)
    return results[#results // 2 + 1]
end

-- Runs the functions turn about, and returns the median result of each. Each round has its own
-- seed, since the time of a random walk depends on luck. Slow work gets fewer rounds.
function measure.typical(...)
    local results, began = {}, system.now()
    for round = 1, measure.rounds do
        measure.seed = round
        for index, run in ipairs { ... } do
            results[index] = results[index] or {}
            table.insert(results[index], run())
        end
        if round % 2 == 1 and system.now() - began > 2 * measure.rounds then
            break
        end
    end
    for index, list in ipairs(results) do
        results[index] = median(list)
    end
    measure.seed = 1
    return table.unpack(results)
end

function measure.size(name)
    local file <close> = assert(io.open(measure.folder .. "/" .. name, "rb"))
    return file:seek "end"
end

-- A number to about three figures.
function measure.figure(number)
    return (number >= 100 and "%.0f" or number >= 1 and "%.1f" or "%.2f"):format(number)
end

function measure.row(...)
    local cells = { ... }
    for index, cell in ipairs(cells) do
        cells[index] = type(cell) == "number" and measure.figure(cell) or cell
    end
    print("| " .. table.concat(cells, " | ") .. " |")
    io.stdout:flush()
end

function measure.heading(title, ...)
    print("\n### " .. title .. "\n")
    measure.row(...)
    print(("|---"):rep(select("#", ...)) .. "|")
end

return measure
