-- Seeded random recipes, and what must hold for each.
local answers = require "answers"
local errors = require "mazefolio.util.errors"
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local options = require "mazefolio.util.options"
local recipes = require "recipes"
local test = require "test"

local COUNT = tonumber(os.getenv "MAZEFOLIO_RECIPES") or 150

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

-- Every passage of a symmetric maze has an image, once it is turned or mirrored about the middle.
local function check_symmetry(maze, symmetry)
    local middles, x, y, passages = {}, 0, 0, maze:passages()
    for _, cell in maze:cells() do
        x, y = x + cell.x / maze:cell_count(), y + cell.y / maze:cell_count()
    end
    for index, pair in ipairs(passages) do
        local a, b = maze:cell(pair[1]), maze:cell(pair[2])
        middles[index] = { (a.x + b.x) / 2 - x, (a.y + b.y) / 2 - y }
    end
    local angle = symmetry == "mirror" and 0 or 2 * math.pi / symmetry
    local cos, sin, flip = math.cos(angle), math.sin(angle), symmetry == "mirror" and -1 or 1
    for _, point in ipairs(middles) do
        local u, v = flip * (point[1] * cos - point[2] * sin), point[1] * sin + point[2] * cos
        local found = false
        for _, other in ipairs(middles) do
            found = found or math.abs(other[1] - u) + math.abs(other[2] - v) < 0.05
        end
        assert(found, "a passage has no image")
    end
end

local function check_route(maze, recipe)
    local steps, reached = walk(maze)
    if not recipe.apply then
        test.equal({ reached, #maze:passages() + 1 }, { maze:cell_count(), maze:cell_count() })
    end
    if recipe.apply == "loops" then
        test.equal(#maze:passages() + 1 - reached, 5, "loops")
    end
    local length = steps[select(2, maze:ends())] + 1
    test.equal(
        { #maze:solve(), #maze:solve "astar", maze:metrics().solution_length },
        { length, length, length }
    )
    assert(#maze:solve "tremaux" >= length and #maze:solve "dijkstra" == length)
end

local function check_maze(recipe, maze)
    assert(maze:verify())
    if recipe.rule then
        answers.check(json.decode(maze:to_json()), recipe.rule)
    else
        check_route(maze, recipe)
    end
    if recipe.symmetry then
        check_symmetry(maze, recipe.symmetry)
    end

    local again = mz.maze(mz.load(test.write("maze.json", maze:to_json())).recipe)
    recipes.furnish(maze, recipe.seed)
    recipes.furnish(again, recipe.seed)
    local loaded = mz.load(test.write("maze.json", maze:to_json()))
    local drawn = maze:to_svg { solution = true }
    assert(loaded:to_svg { solution = true } == drawn, "the loaded maze draws differently")
    assert(again:to_svg { solution = true } == drawn, "its recipe gives another maze")
end

-- Returns whether the maze was made. If not, `refused` is given the recipe and the reason.
local function check(recipe, refused)
    local _, made, result = errors.try(mz.maze, recipe)
    local _, ok, problem = errors.try(made and check_maze or refused, recipe, result)
    assert(ok, ("%s\n%s"):format(problem, json.encode(recipe)))
    return made
end

test.case("random recipes are solvable, survive JSON, and repeat", function()
    for seed = 1, COUNT do
        check(recipes.plain(seed), check_refusal)
    end
end)

test.case("so are rules, forms, drawings, photographs and words", function()
    for seed = 1, COUNT // 5 do
        local feature = recipes.features[seed % #recipes.features + 1]
        check(recipes.with({ feature }, seed), function(_, problem)
            error(problem)
        end)
    end
end)

test.case("two of those together are made as well, or refused in our own words", function()
    local dice, made = recipes.dice "pairs", 0
    for seed = 1, COUNT // 3 do
        local features = { dice.pick(recipes.features), dice.pick(recipes.features) }
        local was_made = check(recipes.with(features, seed), function(_, problem)
            assert(not problem:find "/mazefolio/[%w_/-]*%.lua:%d+:", problem)
        end)
        made = made + (was_made and 1 or 0)
    end
    assert(made >= COUNT // 15, made)
end)

test.case("loops are refused only where there are too few walls", function()
    for _, grid in ipairs { "square", "hex", "triangle", "octagon", "diagonal", "voronoi" } do
        for width = 1, 7 do
            check(
                { grid = grid, size = { width, 3 }, apply = "loops", seed = width },
                check_refusal
            )
        end
    end
end)

test.case("random recipes give the same mazes on several threads", function()
    local list = {}
    for seed = 1, 150 do
        local recipe = recipes.plain(seed)
        list[#list + 1] = recipe.apply ~= "loops" and recipe or nil
    end
    for seed = 1, 6 do
        table.insert(list, { size = 12, seed = seed, difficulty = 4 })
        table.insert(list, { size = 12, seed = seed, solution_share = 0.5 })
    end
    for seed, feature in ipairs(recipes.features) do
        table.insert(list, recipes.with({ feature }, seed))
    end
    local _, together = test.notes(mz.mazes, list, { threads = 4 })
    local _, alone = test.notes(mz.mazes, list, { threads = 1 })
    for index, maze in ipairs(together) do
        test.equal(maze:fingerprint(), alone[index]:fingerprint(), json.encode(list[index]))
    end
end)
