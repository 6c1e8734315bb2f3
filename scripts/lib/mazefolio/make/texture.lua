-- A generator's texture: what its mazes are like on average.
local core = require "mazefolio.native.core"
local metrics = require "mazefolio.model.metrics"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local seeds = require "mazefolio.util.seeds"
local tilings = require "mazefolio.make.tilings"

local texture = {}

---@class mazefolio.TextureOptions
---@field grid? string a tiling; by default the generator's own, or else "square"
---@field size? integer cells on a side, or rings; 100 by default
---@field mazes? integer how many mazes to average over; 20 by default
---@field apply? string a transform to run on each maze
---@field seed? integer|string the same seed gives the same figures

---Shares run from 0 to 1, and are shares of all cells unless they say otherwise.
---@class mazefolio.Texture
---@field grid string the tiling that was used
---@field size integer cells on a side, or rings
---@field mazes integer how many were measured
---@field dead_ends number cells with one passage
---@field straights number cells with two passages in line
---@field bends number cells with two passages at an angle
---@field junctions number cells with three passages or more
---@field solid number cells with no passage
---@field solvable number the share of the mazes that have a route
---@field solution? number cells on the route from corner to corner, in the mazes that have one
---@field nanoseconds number processor time to generate one cell

local SPECS = {
    { key = "grid", read = read.text },
    { key = "size", read = read.integer(1, 3000), default = 100 },
    { key = "mazes", read = read.integer(1, 1000000), default = 20 },
    { key = "apply", read = read.text },
    { key = "seed", read = read.seed, default = "1" },
}

---The shares of cells in a texture, in the order in which they are shown.
texture.shares = { "dead_ends", "straights", "bends", "junctions", "solid", "solution" }

---Measures many mazes from one generator.
---@param generator string|table as "prim:variant=cells", or a descriptor
---@param given? mazefolio.TextureOptions
---@return mazefolio.Texture
function texture.measure(generator, given)
    local settings = options.read(given, SPECS)
    local choice = plugins.choose(generator, "generator")
    local grid = (settings.grid or choice.plugin.grid or "square"):lower()
    local transform = settings.apply and plugins.choose(settings.apply, "transform")
    local blank = tilings.find(grid).cut(settings.size, settings.size, settings.seed):blank()

    local sums, cells, seconds, solved = {}, 0, 0, 0
    for number = 1, settings.mazes do
        local request = { seed = seeds.stream(settings.seed, "texture", number) }
        local began = os.clock()
        local native <close> = plugins.run(blank, choice, request).maze
        seconds = seconds + os.clock() - began

        request.seed = seeds.stream(settings.seed, "texture transform", number)
        local changed <close> = transform and plugins.run(native, transform, request).maze
        local measured = metrics.measure { native = changed or native }
        for _, key in ipairs(texture.shares) do
            sums[key] = (sums[key] or 0) + measured[key == "solution" and "solution_length" or key]
        end
        cells = cells + measured.cells
        solved = solved + (measured.solution_length > 0 and 1 or 0)
    end

    local result = { grid = grid, size = settings.size, mazes = settings.mazes }
    for key, sum in pairs(sums) do
        result[key] = sum / cells
    end
    result.solvable = solved / settings.mazes
    result.solution = solved > 0 and sums.solution / (cells * result.solvable) or nil
    result.nanoseconds = 1e9 * seconds / cells
    return result
end

---Pearson's chi-square for how evenly a generator makes the 192 perfect mazes on 3 by 3 cells.
---An even one scores about 191, and more than 257 once in a thousand tries.
---@param generator string|table as "prim:variant=cells", or a descriptor
---@param mazes integer how many to make; at least a few thousand
---@return number chi_square
---@return integer different how many different mazes it made
function texture.unevenness(generator, mazes)
    local choice = plugins.choose(generator, "generator")
    local blank = core.tiling("square", 3, 3):blank()
    local counts, different, squares = {}, 0, 0
    for number = 1, mazes do
        local seed = seeds.stream("1", "unevenness", number)
        local native <close> = plugins.run(blank, choice, { seed = seed }).maze
        local key = native:fingerprint()
        local seen = counts[key] or 0
        counts[key] = seen + 1
        different = different + (seen == 0 and 1 or 0)
        squares = squares + 2 * seen + 1
    end
    return squares * 192 / mazes - mazes, different
end

return texture
