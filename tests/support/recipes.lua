-- Seeded random recipes for mazes.
local mz = require "mazefolio"
local photos = require "photos"
local test = require "test"

local recipes = {}

local GRIDS = { "square", "hex", "hex-flat", "triangle", "polar", "octagon", "diagonal", "voronoi" }
local STYLES = { "lines", "corridors", "rounded", "blocks", "centerline", "organic", "halftone" }
local WORDS = { "HI", "Zoë", "A-Z", "No 7", "Jo\nJo", "ЯН", "ok!" }
local SIGNS = { "dot", "star", "cross", "arrow", "bar", "gem", "hazard", "key", "lock" }

local perfect = {}
for _, plugin in ipairs(mz.plugins "generator") do
    perfect[#perfect + 1] = plugin.promise == "perfect" and #plugin.needs == 0 and plugin.name
        or nil
end

-- Random choices that follow from a seed. `maybe` gives its value one time in three.
function recipes.dice(seed)
    local random, dice = mz.random(seed), {}
    function dice.integer(...)
        return random:integer(...)
    end
    function dice.pick(list)
        return list[random:integer(#list)] or nil
    end
    function dice.maybe(value)
        return random:integer(3) == 1 and value or nil
    end
    return dice
end

-- Any grid, outline, ends, generator, transform and style, down to the smallest sizes.
function recipes.plain(seed)
    local dice = recipes.dice(seed)
    local pick, maybe, integer = dice.pick, dice.maybe, dice.integer
    local recipe = { seed = seed, algorithm = pick(perfect), grid = pick(GRIDS) }
    recipe.shape =
        maybe(pick { "circle", "hexagon", "diamond", "rhombus", "heart", "star", "ring" })
    local least = recipe.shape and 9 or 1
    local size = { integer(least, 13), integer(least, 13), maybe(integer(3)) }
    recipe.size = size
    if recipe.grid == "square" and not recipe.shape and math.min(size[1], size[2]) > 3 then
        recipe.weave = integer(0, 100) / 100
    end
    recipe.start = maybe(pick { "top", "left", "center", "bottom-right", "farthest", "random" })
    recipe.goal = maybe(pick { "bottom", "right", "top-left", "farthest", "random" })
    recipe.apply = maybe(pick(mz.plugins "transform").name)
    recipe.style = pick(STYLES)
    return recipe
end

local photograph

-- Each gives options that, by the manual, go together.
local FEATURES = {}

function FEATURES.rule(dice)
    local rule = dice.pick(mz.plugins "rule")
    local grid = dice.pick(rule.grids and { "square", rule.grids:match "hex" } or GRIDS)
    local size = ({ polar = 6, diagonal = 7, triangle = "18x11" })[grid] or dice.integer(9, 11)
    local shape = not rule.grids and grid ~= "polar" and dice.maybe "circle" or nil
    return { rule = rule.name, grid = grid, size = size, shape = shape }
end

function FEATURES.rings(dice)
    local form = dice.pick {
        { center = dice.integer(1, 4) },
        { sectors = dice.integer(3, 20) },
        { spokes = dice.integer(3, 24) },
        { arc = dice.integer(15, 330), shape = dice.maybe "ring" },
        { sides = dice.integer(3, 12), center = dice.maybe(3) },
        { grid = "polar", shape = "ring", goal = "inside" },
    }
    form.size = dice.integer(6, 9)
    return form
end

function FEATURES.side(dice)
    return {
        side = dice.integer(4, 8),
        grid = dice.pick { "hex", "hex-flat" },
        shape = dice.pick { "hexagon", "triangle", "rhombus", "diamond" },
        weave = dice.maybe(0.7),
    }
end

function FEATURES.symmetry(dice)
    local grid, orders = table.unpack(dice.pick {
        { "square", { 2, 4, "mirror" } },
        { "octagon", { 2, 4, "mirror" } },
        { "diagonal", { 2, 4 } },
        { "hex", { 2, 3, 6 } },
        { "triangle", { 3, 6 } },
        { "hex-flat", { 2, 3, 6, "mirror" } },
        { "polar", { 2, 3, 5, 8, "mirror" } },
    })
    return { grid = grid, symmetry = dice.pick(orders), difficulty = dice.integer(20, 40) / 10 }
end

function FEATURES.wrap(dice)
    return {
        wrap = dice.pick { "cylinder", "torus", "mobius", "klein" },
        grid = dice.pick { "square", "hex", "hex-flat", "triangle", "octagon", "diagonal" },
        difficulty = dice.integer(25, 40) / 10,
    }
end

function FEATURES.cube(dice)
    return { surface = "cube", size = dice.integer(2, 5) }
end

function FEATURES.stairs(dice)
    local size = dice.integer(4, 7)
    return { grid = dice.pick(GRIDS), size = { size, size, 3 }, stairs = dice.integer(4) }
end

function FEATURES.notch(dice)
    return {
        grid = dice.pick { "square", "hex", "hex-flat", "voronoi" },
        notch = dice.integer(10, 35) / 100,
        size = dice.integer(9, 14),
        start_art = dice.maybe "rabbit",
    }
end

function FEATURES.polish(dice)
    return { grid = dice.pick(GRIDS), polish = true, difficulty = dice.integer(25, 45) / 10 }
end

function FEATURES.drawing(dice)
    local fish = test.source .. "/scripts/examples/fish.svg"
    return {
        drawing = dice.pick { fish, "whale", "teapot", "turtle:color", "house" },
        grid = dice.pick { "square", "hex", "triangle", "voronoi" },
    }
end

function FEATURES.photo(dice)
    photograph = photograph or photos.make("scene.png", 60, 45, photos.scene)
    return {
        photo = photograph,
        grid = dice.maybe(dice.pick(GRIDS)),
        size = dice.integer(9, 14),
        shape = dice.maybe "heart",
        contrast = dice.maybe(dice.pick { 0.5, 2, "none" }),
    }
end

function FEATURES.text(dice)
    return { text = dice.pick(WORDS), grid = dice.pick { "square", "hex", "triangle" } }
end

-- Rules get more turns, since they differ more than the values of any other feature.
recipes.features = { "rule", "rule", "rule" }
for name in pairs(FEATURES) do
    table.insert(recipes.features, name)
end
table.sort(recipes.features)

-- A recipe with some features. One alone can always be made; several may not go together.
function recipes.with(features, seed)
    local dice = recipes.dice("features " .. seed)
    local recipe = { seed = seed, algorithm = dice.maybe(dice.pick(perfect)) }
    recipe.style = dice.maybe(dice.pick(STYLES))
    recipe.rotate = dice.maybe(dice.integer(359))
    for _, name in ipairs(features) do
        for key, value in pairs(FEATURES[name](dice)) do
            recipe[key] = recipe[key] or value
        end
    end
    return recipe
end

-- Puts a few items of each kind in a maze's cells, passages and walls.
function recipes.furnish(maze, seed)
    local dice = recipes.dice("items " .. seed)
    local edges = maze:grid():edges()
    for _ = 1, dice.integer(0, 6) do
        local item = dice.pick {
            { text = dice.pick(WORDS) },
            { sign = dice.pick(SIGNS), color = dice.maybe "teal" },
            { art = "rabbit" },
        }
        item.scale, item.answer_only = dice.maybe(dice.integer(3, 20) / 10), dice.maybe(true)
        local edge = edges[1] and dice.maybe(dice.pick(edges))
        maze:put(edge or dice.integer(maze:cell_count()), item)
    end
end

return recipes
