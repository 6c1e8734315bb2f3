-- Writes algorithms.md and its pictures from the plugins' descriptors: algorithms.lua FOLDER
local files = require "mazefolio.files"
local mz = require "mazefolio"
local plugins = require "mazefolio.plugins"
local system = require "mazefolio.native.system"
local texture = require "mazefolio.texture"

local folder = assert(arg[1], "usage: algorithms.lua FOLDER")

local MAZES, SIZE, PICTURE = 40, 100, "24x14"

local OPENING = [[
<!-- Written from the plugins' descriptors by: build/mazefolio run scripts/docs/algorithms.lua docs -->
# Algorithms

A generator carves a maze, transforms change it, and a solver finds its route. Each is a
[plugin](writing-a-plugin.md), and takes options after its name.

```sh
mazefolio maze --algorithm prim:variant=cells --apply braid:share=0.3 --size 12x6 --solution
```

| Promise | Means |
|---|---|
| perfect | exactly one route joins any two cells |
| tree | the same among the cells that have passages; the others are solid |
| connected | the cells that have passages are one piece, which may have loops |
| none | a generator may leave no route, which `--apply connect` mends; a solver may miss one |
| route | a solver finds a route whenever there is one |
| shortest | and no route is shorter |

Figures are per cent of all cells, averaged over %d mazes of %d by %d cells whose ends are opposite
corners. "Solution" counts the mazes that have a route. Speeds are in [Performance](performance.md).
]]

local COLUMNS = { "dead_ends", "straights", "bends", "junctions", "solid", "solution" }
local FIGURES = "Dead ends | Straights | Bends | Junctions | Solid | Solution"
local NEEDS = {
    ["own-grid"] = "the %s grid",
    ["whole-grid"] = "a whole grid, with no outline",
    ["one-floor"] = "one floor",
    ["no-pins"] = "no weave and no prescribed route",
}

local lines = {}

---@param format string
local function add(format, ...)
    lines[#lines + 1] = format:format(...)
end

---@param heading string the cells of a table's first row
local function add_heading(heading)
    add("| %s |\n|%s", heading, ("---|"):rep(select(2, heading:gsub("|", "")) + 1))
end

---@param label string
---@param shares table
local function add_figures(label, shares)
    local cells = {}
    for index, key in ipairs(COLUMNS) do
        cells[index] = shares[key] and ("%.1f"):format(100 * shares[key]) or "none"
    end
    add("| %s | %s |", label, table.concat(cells, " | "))
end

---A transform that only mends a maze is shown on a pattern that needs it.
---@param plugin mazefolio.Plugin
---@return string
local function base_of(plugin)
    return plugin.promise == "connected" and "automaton" or "backtracker"
end

---@param plugin mazefolio.Plugin
local function add_picture(plugin)
    local recipe = { size = PICTURE, seed = 7 }
    local drawing = { solution = true, cell_size = 12, margin = 4, dpi = 96, markers = "none" }
    local extension = plugin.kind == "solver" and ".gif" or ".png"
    local name = "images/algorithms/" .. plugin.name .. extension
    if plugin.kind == "generator" then
        recipe.algorithm = plugin.name
        drawing.solution = plugin.promise ~= "none" and not plugins.has(plugin, "unicursal")
    elseif plugin.kind == "transform" then
        recipe.algorithm, recipe.apply = base_of(plugin), plugin.name
    else
        recipe.algorithm, recipe.apply, drawing.solver = "kruskal", "loops:count=8", plugin.name
        drawing.replay, drawing.duration, drawing.frame_size = "last", 4, 400
    end
    mz.maze(recipe):save(folder .. "/" .. name, drawing)
    add("![%s](%s)\n", plugin.name, name)
end

---@param option mazefolio.PluginOption
local function add_option(option)
    local values = option.choices and table.concat(option.choices, ", ")
        or option.min and ("%.10g to %.10g"):format(option.min, option.max)
        or option.type == "boolean" and "true, false"
        or "text"
    local default = option.min and ("%.10g"):format(option.default) or tostring(option.default)
    add("| `%s` | %s | %s | %s |", option.name, values, default, option.help)
end

local add_measured = {}

-- The default, and then each other value of a choice that gives other figures.
---@param plugin mazefolio.Plugin
function add_measured.generator(plugin)
    add_heading("Options | " .. FIGURES)
    add_figures("default", texture.measure(plugin.name, { size = SIZE, mazes = MAZES }))
    for _, option in ipairs(plugin.options) do
        for _, value in ipairs(option.choices or {}) do
            local setting = option.name .. "=" .. value
            if value ~= option.default then
                local text = plugin.name .. ":" .. setting
                add_figures(
                    "`" .. setting .. "`",
                    texture.measure(text, { size = SIZE, mazes = MAZES })
                )
            end
        end
    end
end

---@param plugin mazefolio.Plugin
function add_measured.transform(plugin)
    local base, how = base_of(plugin), { size = SIZE, mazes = MAZES }
    add_heading("Maze | " .. FIGURES)
    add_figures(base, texture.measure(base, how))
    how.apply = plugin.name
    add_figures("then " .. plugin.name, texture.measure(base, how))
end

---@param plugin mazefolio.Plugin
function add_measured.solver(plugin)
    add_heading "Maze | Solved | Steps for each step of the shortest route"
    for _, apply in ipairs { false, "braid:share=1" } do
        local solved, steps, least = 0, 0, 0
        for seed = 1, MAZES do
            local maze = mz.maze { size = SIZE, seed = seed, apply = apply or nil }
            local route = maze:solve(plugin.name)
            if route then
                solved, steps, least = solved + 1, steps + #route - 1, least + #maze:solve() - 1
            end
        end
        local label = apply and "the same, with no dead ends" or "backtracker"
        add("| %s | %d of %d | %.2f |", label, solved, MAZES, steps / least)
    end
end

---@param plugin mazefolio.Plugin
local function add_plugin(plugin)
    add("### %s\n", plugin.name)
    add_picture(plugin)
    add("%s\n", plugin.account or plugin.summary)
    add("- Look: %s", assert(plugin.look, plugin.name .. " does not describe its look"))
    add("- Cost: %s", assert(plugin.cost, plugin.name .. " does not describe its cost"))
    local needs = {}
    for index, need in ipairs(plugin.needs) do
        needs[index] = NEEDS[need]:format(plugin.grid)
    end
    add(#needs > 0 and "- Needs: %s.\n" or "%s", table.concat(needs, "; "))
    if #plugin.options > 0 then
        add_heading "Option | Values | Default | Meaning"
        for _, option in ipairs(plugin.options) do
            add_option(option)
        end
        add ""
    end
    add_measured[plugin.kind](plugin)
    add ""
end

for _, path in ipairs { folder, folder .. "/images", folder .. "/images/algorithms" } do
    if not system.kind(path) then
        system.make_folder(path)
    end
end
add(OPENING, MAZES, SIZE, SIZE)
for _, kind in ipairs { "generator", "transform", "solver" } do
    add("## %ss\n", kind:gsub("^.", string.upper))
    add_heading "Name | Promise | Summary"
    for _, plugin in ipairs(plugins.list(kind)) do
        add("| [%s](#%s) | %s | %s |", plugin.name, plugin.name, plugin.promise, plugin.summary)
    end
    add ""
    for _, plugin in ipairs(plugins.list(kind)) do
        add_plugin(plugin)
    end
end
files.write(folder .. "/algorithms.md", table.concat(lines, "\n"))
