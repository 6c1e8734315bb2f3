-- The options that choose a maze's grid, algorithm and ends.
local ends = require "mazefolio.model.ends"
local errors = require "mazefolio.util.errors"
local grids = require "mazefolio.model.grid"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local set = require "mazefolio.util.set"
local tilings = require "mazefolio.make.tilings"

---@alias mazefolio.GridName
---| "square"
---| "hex"
---| "hex-flat"
---| "triangle"
---| "polar"
---| "octagon"
---| "diagonal"
---| "voronoi"
---| string

---@alias mazefolio.ShapeTest fun(x: number, y: number, column: integer, row: integer): any

---A plugin's name or file, with its options: "prim:variant=cells" or { "prim", variant = "cells" }.
---@alias mazefolio.Step string|table

---@class mazefolio.GridOptions: mazefolio.FormOptions
---@field grid? mazefolio.GridName|mazefolio.Grid The pattern of cells: "square" unless given.
---@field size? string|integer|integer[] Columns by rows as "20x24", rings as 12, floors as "8x8x3".
---@field fit? string|number[] The space that a size is chosen for, as "a4" or points.
---@field weave? number The share of possible crossings, from 0 to 1.
---@field seed? integer|string The same seed gives the same maze.
---@field shape? string|number[][]|number[][][]|mazefolio.ShapeTest The outline.
---@field mask? string A picture or a text file that gives the outline.
---@field drawing? string A line drawing to fill, or the name of one in the picture library.
---@field text? string Words that give the outline.
---@field font? string The font of those words.
---@field islands? "bridge"|"largest"|"error" What to do with separate pieces.
---@field invert? boolean Swap the shape and its background.
---@field fill? boolean All that the outline in a mask encloses is the shape.
---@field whole_cells? boolean Keep border cells whole.
---@field notch? number Leave a bay for a picture at each end, this share of the width.

---@class mazefolio.MazeOptions: mazefolio.GridOptions, mazefolio.DrawingOptions
---@field algorithm? mazefolio.Step|fun(job: mazefolio.Job) The generator, or "backtracker".
---@field apply? mazefolio.Step|mazefolio.Step[] Transforms, in order.
---@field rule? mazefolio.Step The kind of puzzle, as in "keys:count=4".
---@field start? mazefolio.End Where the route begins.
---@field goal? mazefolio.End Where it ends.
---@field data? mazefolio.Data Numbers for plugins, such as the weights of a city.
---@field difficulty? number The level to reach, from 1 to 10.
---@field narrow? boolean Take corridors as narrow as the level needs, with no note or refusal.
---@field solution_share? number The share of cells on the solution.
---@field decisions? integer How many decisions the solution holds.
---@field polish? boolean Prefer a route that ranges widely, forks often and has no easy end.
---@field picture? string A picture that the solution draws.
---@field photo? string A photograph that the walls show.
---@field contrast? number|"none" So many times its automatic contrast; "none" keeps the file's.
---@field route? (integer|integer[])[] The solution itself, as cells or { column, row }.

local names, aliases, listed = {}, {}, {}
for index, tiling in ipairs(tilings.list) do
    names[index], listed[index] = tiling.name, tiling.name .. (index == 1 and " (default)" or "")
    if tiling.alias then
        aliases[tiling.alias] = tiling.name
        listed[index] = ("%s (or %s)"):format(listed[index], tiling.alias)
    end
end
local grid_name = read.choice(names, aliases)

---@param value any
---@param name string
---@return string|mazefolio.Grid
local function read_grid(value, name)
    if grids.is(value) then
        return value
    end
    local known = tilings.any_registered and read.choice(read.keys(tilings.named), aliases)
    return (known or grid_name)(value, name)
end

local read_transform = plugins.reader "transform"

---@param value any
---@param name string
---@return string[]
local function read_transforms(value, name)
    local is_list = type(value) == "table"
    for key in pairs(is_list and value or {}) do
        is_list = is_list and math.type(key) == "integer"
    end
    local steps = {}
    for index, step in ipairs(is_list and value or { value }) do
        if type(step) == "function" then
            errors.usage("%s takes transforms by name; give a function to maze:apply", name)
        elseif type(step) == "string" and step:find "^[^:/]*," then
            local advice = errors.command_line and "give " .. name .. " once for each"
                or "list them"
            errors.usage("%s %s names several transforms; %s", name, errors.show(step), advice)
        end
        steps[index] = read_transform(step, name)
    end
    return steps
end

local read_one_rule = plugins.reader "rule"

---@param value any
---@param name string
---@return string
local function read_rule(value, name)
    if type(value) == "string" and value:find "^[^:/]*," then
        errors.usage("%s %s names several rules, which only a book takes", name, errors.show(value))
    end
    return read_one_rule(value, name)
end

---@param value any
---@param name string
---@return table<string, integer>
local function read_revisions(value, name)
    local revisions = {}
    for plugin, revision in pairs(read.table(value, name)) do
        if type(plugin) ~= "string" then
            errors.usage("%s must give a number for each plugin by name", name)
        end
        revisions[plugin] = read.integer(0, 0xffffffff)(revision, name)
    end
    return revisions
end

local HELP = {
    grid = table.concat(listed, ", ", 1, #listed - 1) .. " or " .. listed[#listed],
    size = "20x24 (columns by rows), 12 (12 by 12, or 12 rings), 8x8x3 (floors) or 4x4x3x3",
    algorithm = "a generator or its file, as in prim:variant=cells (default: backtracker)",
    apply = "a transform, as in braid:share=0.2; may repeat, and runs in order",
    rule = "a kind of puzzle or its file, as in keys:count=4",
    seed = "an integer or any text; without it, one is chosen and reported",
    weave = "passages cross over and under at this share of the possible places, 0 to 1",
    start = "top-left, top, left, ..., center, inside, farthest, random, or COLUMN,ROW from 1",
}

local option = options.option
local grid = { key = "grid", read = read_grid, value = "NAME", words = names, help = HELP.grid }

---@param value any A name, or a book's list of them.
---@return integer
function grid.version(value)
    return set(type(value) == "table" and value or { value })["hex-flat"] and 2 or 1
end

---@param key string
---@param help string
---@return mazefolio.Spec
local function end_option(key, help)
    return { key = key, read = ends.read, value = "PLACE", help = help, version = ends.version }
end

return {
    grid,
    option("size", read.size, "SIZE", HELP.size),
    option("algorithm", plugins.reader "generator", "NAME", HELP.algorithm),
    { key = "apply", read = read_transforms, value = "NAME", repeats = true, help = HELP.apply },
    options.merge(option("rule", read_rule, "NAME", HELP.rule), { version = 2 }),
    option("seed", read.seed, "SEED", HELP.seed),
    option("weave", read.number(0, 1), "SHARE", HELP.weave),
    end_option("start", HELP.start),
    end_option("goal", "as for --start"),
    { key = "fit", read = read.paper, lua_only = true },
    { key = "data", read = read.table, lua_only = true },
    { key = "revision", read = read_revisions, lua_only = true },
    { key = "custom", read = read.true_or_nil, lua_only = true },
}
