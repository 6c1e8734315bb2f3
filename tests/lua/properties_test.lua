-- Seeded random recipes, and what must hold for each.
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local options = require "mazefolio.util.options"
local test = require "test"

local perfect = {}
for _, plugin in ipairs(mz.plugins "generator") do
    perfect[#perfect + 1] = plugin.promise == "perfect" and #plugin.needs == 0 and plugin.name
        or nil
end

local function random_recipe(seed)
    local random = mz.random(seed)
    local function pick(list)
        return list[random:integer(#list)]
    end
    local function maybe(value)
        return random:integer(3) == 1 and value or nil
    end
    local recipe = { seed = seed, algorithm = pick(perfect) }
    recipe.grid = pick { "square", "hex", "triangle", "polar", "octagon", "diagonal", "voronoi" }
    recipe.shape = maybe(pick { "circle", "hexagon", "diamond", "heart", "star", "ring" })
    local least = recipe.shape and 9 or 1
    local size = { random:integer(least, 13), random:integer(least, 13), maybe(random:integer(3)) }
    recipe.size = size
    if recipe.grid == "square" and not recipe.shape and math.min(size[1], size[2]) > 3 then
        recipe.weave = random:number()
    end
    recipe.start = maybe(pick { "top", "left", "center", "bottom-right", "farthest" })
    recipe.goal = maybe(pick { "bottom", "right", "top-left", "farthest" })
    recipe.apply = maybe(pick(mz.plugins "transform").name)
    recipe.style = pick { "lines", "corridors", "rounded", "blocks" }
    return recipe
end

-- Counts what the start reaches with a search of the test's own.
local function walk(maze)
    local links, start = {}, maze:ends()
    for _, pair in ipairs(maze:passages()) do
        for side = 1, 2 do
            links[pair[side]] = links[pair[side]] or {}
            table.insert(links[pair[side]], pair[3 - side])
        end
    end
    local steps, queue = { [start] = 0 }, { start }
    for _, cell in ipairs(queue) do
        for _, other in ipairs(links[cell] or {}) do
            if not steps[other] then
                steps[other], queue[#queue + 1] = steps[cell] + 1, other
            end
        end
    end
    return steps, #queue
end

-- One refusal is right: each wall of a perfect maze makes one loop, so `loops` has no room for its
-- five where there are fewer walls, and must say how many there are.
local function check_refusal(recipe, problem)
    assert(recipe.apply == "loops", problem)
    local walls = #mz.maze(options.merge(recipe, { apply = {} })):walls()
    assert(walls < 5, problem)
    local refusal = "loops needs room for count=5, and this maze has room for %d;"
    test.contains(problem, refusal:format(walls))
end

local function check(recipe)
    local made, maze = pcall(mz.maze, recipe)
    if not made then
        return check_refusal(recipe, maze)
    end
    local steps, reached = walk(maze)
    if not recipe.apply then
        test.equal({ reached, #maze:passages() + 1 }, { maze:cell_count(), maze:cell_count() })
    end
    if recipe.apply == "loops" then
        test.equal(#maze:passages() + 1 - reached, 5, "loops")
    end
    assert(maze:verify())
    local length = steps[select(2, maze:ends())] + 1
    test.equal(
        { #maze:solve(), #maze:solve "astar", maze:metrics().solution_length },
        { length, length, length }
    )

    maze:save(test.path "maze.json")
    local loaded = mz.load(test.path "maze.json")
    local drawn = {}
    for index, same in ipairs { maze, loaded, mz.maze(loaded.recipe) } do
        same:save(test.path "maze.svg", { solution = true })
        drawn[index] = test.read(test.path "maze.svg")
    end
    assert(drawn[2] == drawn[1], "the loaded maze draws differently")
    assert(drawn[3] == drawn[1], "its recipe gives another maze")
end

test.case("random recipes are solvable, survive JSON, and repeat", function()
    for seed = 1, tonumber(os.getenv "MAZEFOLIO_RECIPES") or 150 do
        local recipe = random_recipe(seed)
        local ok, problem = pcall(check, recipe)
        assert(ok, ("%s\n%s"):format(problem, json.encode(recipe)))
    end
end)

test.case("loops are refused only where there are too few walls", function()
    for _, grid in ipairs { "square", "hex", "triangle", "octagon", "diagonal", "voronoi" } do
        for width = 1, 7 do
            check { grid = grid, size = { width, 3 }, apply = "loops", seed = width }
        end
    end
end)

test.case("random recipes give the same mazes on several threads", function()
    local recipes = {}
    for seed = 1, 150 do
        local recipe = random_recipe(seed)
        recipes[#recipes + 1] = recipe.apply ~= "loops" and recipe or nil
    end
    for seed = 1, 6 do
        table.insert(recipes, { size = 12, seed = seed, difficulty = 4 })
        table.insert(recipes, { size = 12, seed = seed, solution_share = 0.5 })
    end
    local _, together = test.notes(mz.mazes, recipes, { threads = 4 })
    local _, alone = test.notes(mz.mazes, recipes, { threads = 1 })
    for index, maze in ipairs(together) do
        test.equal(maze:fingerprint(), alone[index]:fingerprint(), json.encode(recipes[index]))
    end
end)
