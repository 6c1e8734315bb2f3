-- One piece of work through the public API: task.lua SEED KIND GRID SIZE DETAIL
-- Prints its CPU seconds, the bytes that it added to the peak memory, and its cells.
local mz = require "mazefolio"
local system = require "mazefolio.native.system"

local first_seed, kind, grid, size, detail = ...

local function make(options)
    options.grid, options.size = grid, options.size or size
    return mz.maze(options)
end

-- Each prepares what is not measured, and returns the work.
local tasks = {}

function tasks.generate()
    make { size = 4, algorithm = detail }
    return function(seed)
        return make { algorithm = detail, seed = seed }
    end
end

function tasks.solve()
    local maze = make { seed = 1 }
    return function()
        assert(maze:solve(detail))
        return maze
    end
end

function tasks.apply()
    local maze = make { seed = 1 }
    return function()
        return maze:apply(detail)
    end
end

function tasks.measure()
    local maze = make { seed = 1 }
    return function()
        maze:metrics()
        return maze
    end
end

function tasks.tune()
    local key, value = detail:match "(.*)=(.*)"
    return function(seed)
        return make { [key] = value, seed = seed }
    end
end

local work = tasks[kind]()
collectgarbage()
local baseline, began = system.peak_memory(), os.clock()
local cells = work(first_seed):cell_count()
local memory, count = system.peak_memory() - baseline, 1

-- Small work repeats, over many seeds, until the clock's grain does not matter.
while cells < 100000 and os.clock() - began < 0.1 do
    count = count + 1
    work(count)
end
print(("%.9f %d %d"):format((os.clock() - began) / count, memory, cells))
