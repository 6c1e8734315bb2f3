-- Solving, transforming, measuring, tuning, and each kind of output.
local measure = require "measure"
local mz = require "mazefolio"

local LUA_BACKTRACKER = measure.here .. "/../plugins/backtracker.lua"

local function time_of(...)
    local words = { ... }
    return measure.typical(function()
        return measure.task(table.unpack(words))
    end).cpu * 1e3
end

local function on_a_million()
    measure.heading("On a 1000x1000 backtracker", "Work", "ms")
    for _, step in ipairs { { "solve", "solver" }, { "apply", "transform" } } do
        for _, plugin in ipairs(mz.plugins(step[2])) do
            measure.row(
                step[1] .. " " .. plugin.name,
                time_of(step[1], "square", "1000x1000", plugin.name)
            )
        end
    end
    measure.row("metrics", time_of("measure", "square", "1000x1000"))
end

local function in_lua()
    measure.heading("A backtracker in Lua and in C, ms", "Grid", "Lua", "C")
    for _, case in ipairs { "square 100x100", "hex 100x100", "square 1000x1000" } do
        local grid, size = case:match "(%S+) (%S+)"
        measure.row(
            case,
            time_of("generate", grid, size, LUA_BACKTRACKER),
            time_of("generate", grid, size, "backtracker")
        )
    end
end

local function tuning()
    measure.heading(
        "Generating and tuning, ms a maze",
        "Target",
        "Square 30x30",
        "Hex 30x30",
        "16 rings"
    )
    for _, target in ipairs {
        "solution_share=0.15",
        "solution_share=0.5",
        "decisions=30",
        "difficulty=6",
    } do
        measure.row(
            target,
            time_of("tune", "square", 30, target),
            time_of("tune", "hex", 30, target),
            time_of("tune", "polar", 16, target)
        )
    end
end

local function outputs()
    measure.heading(
        "One maze to a file, whole process",
        "Format",
        "ms, 20x20",
        "KB, 20x20",
        "ms, 200x200",
        "KB, 200x200"
    )
    for _, format in ipairs { "svg", "pdf", "png", "txt", "json", "gif", "tmj" } do
        local row = { format }
        for _, size in ipairs { 20, 200 } do
            local result = measure.typical(function()
                return measure.mazefolio(
                    ("maze --size %d --seed 1 -o maze.%s"):format(size, format)
                )
            end)
            table.insert(row, result.cpu * 1e3)
            table.insert(row, measure.size("maze." .. format) / 1e3)
        end
        measure.row(table.unpack(row))
    end
end

return function()
    on_a_million()
    in_lua()
    tuning()
    outputs()
end
