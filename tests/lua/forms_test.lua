-- What holds for every special form of grid: generators, seeds, JSON, the ink, levels and books.
local books = require "books"
local ink = require "ink"
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local options = require "mazefolio.util.options"
local test = require "test"

-- Each with the fingerprint and the ends that the seed 1 gives for ever.
local FORMS = {
    { { center = 3, size = 7 }, "67abd0e014e24b6a 82 1" },
    { { sectors = 4, size = 6 }, "7ea234f6c8258e62 70 1" },
    { { spokes = 12, size = 6 }, "0f71fb0e4e4d0557 50 1" },
    { { arc = 100, size = 9 }, "4974209f8552ed27 63 1" },
    { { arc = 180, shape = "ring", size = 10 }, "fe4ad362df80ef7f 73 96" },
    { { sides = 3, size = 5 }, "d3ce58b9e24e254a 55 1" },
    { { sides = 6, center = 2, size = 7 }, "cf2784ca69758ee0 89 1" },
    { { grid = "polar", shape = "ring", goal = "inside", size = 8 }, "c5485ecb9727989f 121 13" },
    { { grid = "hex-flat", size = "9x7" }, "19500769275a0d30 1 63" },
    { { side = 5 }, "c03efd6eacf60e6c 6 61" },
    { { side = 10, shape = "triangle", grid = "hex-flat" }, "6b867d030e4c8fe0 18 55" },
    { { side = 7, shape = "rhombus" }, "56944dd85fb312a3 8 7" },
    { { shape = "rhombus", size = 16 }, "67b4b2dc31781366 12 10" },
    { { symmetry = 4, size = 10 }, "c8f5f012c8395817 1 97" },
    { { symmetry = 6, size = 11 }, "335b52d319f87e50 7 91" },
    { { symmetry = 5, size = 7 }, "400bcfe1fdd8e8f1 107 1" },
    { { symmetry = "mirror", size = "10x8" }, "22ed8d115da90756 1 80" },
    { { start = "random", goal = "random", size = 9 }, "21bc02ce98e200b7 36 74" },
    { { grid = "hex", weave = 0.8, size = 9 }, "90f338c96a83a0ee 1 81", layered = true },
    { { symmetry = 3, weave = 1, size = 13 }, "4794666ec5bd0ab6 8 127", layered = true },
    { { stairs = 2, size = "6x6x3" }, "e4b0b146014d2b8d 1 108", layered = true },
    { { wrap = "cylinder", size = "12x6" }, "b665179a732939c9 3 69", layered = true },
    {
        { wrap = "torus", grid = "hex", size = 8, weave = 0.5 },
        "9b03069d6089aa53 10 55",
        layered = true,
    },
    {
        { wrap = "mobius", grid = "triangle", size = "14x6" },
        "068f38fa381f3a3f 4 82",
        layered = true,
    },
    { { wrap = "klein", size = "6x6x2" }, "be54debb3dabf412 8 65", layered = true },
    { { surface = "cube", size = 4 }, "b90cf9e4ffce417a 6 70", layered = true },
}

local function each_form(action)
    for _, form in ipairs(FORMS) do
        action(options.merge(form[1], { seed = 1 }), (json.encode(form[1]):gsub("%s+", " ")), form)
    end
end

test.case("a seed gives the same maze and the same ends for ever", function()
    each_form(function(recipe, name, form)
        local maze = mz.maze(recipe)
        test.equal(("%s %d %d"):format(maze:fingerprint(), maze:ends()), form[2], name)
    end)
end)

test.case("every spanning generator makes a perfect maze of every form", function()
    local spanning = 0
    for _, plugin in ipairs(mz.plugins "generator") do
        if plugin.promise == "perfect" and #plugin.needs == 0 then
            spanning = spanning + 1
            each_form(function(recipe, name)
                recipe.algorithm = plugin.name
                assert(mz.maze(recipe):survey().perfect, plugin.name .. " " .. name)
            end)
        end
    end
    assert(spanning >= 14, spanning)
end)

test.case("a saved maze has version 2, opens whole, and its recipe makes it again", function()
    each_form(function(recipe, name)
        local maze = mz.maze(recipe)
        maze:put(maze:solve()[2], { sign = "star" })
        local text = maze:to_json()
        local loaded = mz.load(test.write("form.json", text))
        test.equal(loaded:to_json(), text, name)
        test.equal(loaded:grid():info(), maze:grid():info(), name)
        test.equal(loaded:to_svg { solution = true }, maze:to_svg { solution = true }, name)

        local again = mz.maze(loaded.recipe)
        test.equal(
            { again:fingerprint(), again:openings() },
            { maze:fingerprint(), maze:openings() },
            name
        )
        test.equal(json.decode(again:to_json()).version, 2, name)
    end)
end)

test.case(
    "a grid that is already made keeps its form, and that alone asks for version 2",
    function()
        for _, recipe in ipairs {
            { center = 2 },
            { grid = "hex-flat" },
            { grid = "hex", weave = 1 },
            { symmetry = 4 },
            { wrap = "torus" },
            { size = "5x5x2", stairs = 1 },
        } do
            local maze = mz.maze { grid = mz.grid(recipe), seed = 1 }
            assert(maze:survey().perfect)
            test.equal(json.decode(maze:to_json()).version, 2)
        end
    end
)

test.case("the ink of every flat form is a perfect maze", function()
    each_form(function(recipe, name, form)
        if not form.layered then
            local maze = mz.maze(recipe)
            maze:save(test.path "form.png", { markers = "none", margin = 8, dpi = 110 })
            -- A route that stops in the middle, or in a hole, does not part the walls.
            local pieces = maze:openings().goal and recipe.goal ~= "inside" and 2 or 1
            test.equal(ink.topology(ink.raster(test.path "form.png")), { pieces, 0 }, name)
        end
    end)
end)

test.case("a level chooses a size that suits the form, and its recipe keeps it", function()
    each_form(function(recipe, name)
        if not (recipe.side or tostring(recipe.size):find "x.*x") then
            recipe.size, recipe.difficulty = nil, 4
            local notes, maze = test.notes(mz.maze, recipe)
            test.equal(notes, {}, name)
            test.near(maze:metrics().exact_level, 4, 0.02, name)
            test.equal(mz.maze(maze.recipe):fingerprint(), maze:fingerprint(), name)
        end
    end)
end)

test.case("a book of each form is drawn, saved and opened again", function()
    each_form(function(recipe, name)
        recipe.size = tostring(recipe.size):find "x.*x" and recipe.size or nil
        local book = mz.book(options.merge(recipe, { count = 2, threads = 1 }))
        book:save(test.path "book.json")
        local saved = json.read(test.path "book.json")
        test.equal({ saved.version, #saved.puzzles }, { 2, 2 }, name)
        for key, value in pairs(recipe) do
            local kept = key == "seed" or saved.puzzles[2].maze.recipe[key] == value
            assert(kept, name .. " " .. key)
        end
        mz.load_book(test.path "book.json"):save(test.path "book.pdf")
    end)
end)

test.case(
    "in a book of several grids, an option for one of them leaves the others alone",
    function()
        local book =
            mz.book { count = 3, grid = "square,polar,hex", center = 3, side = 7, seed = 1 }
        book:save(test.path "mixed.json")
        local kept = {}
        for index, puzzle in ipairs(json.read(test.path "mixed.json").puzzles) do
            kept[index] = { center = puzzle.maze.recipe.center, side = puzzle.maze.recipe.side }
        end
        test.equal(kept, { {}, { center = 3 }, { side = 7 } })
        test.raises(function()
            mz.book { count = 2, grid = "square,hex", center = 3 }
        end, "center is for the polar grid")
    end
)

test.case("a circle is the polar grid's own outline, in every form", function()
    for _, form in ipairs { { center = 4 }, { spokes = 12 }, { sectors = 4 }, { symmetry = 8 } } do
        local plain = options.merge(form, { size = 8, seed = 1 })
        local circle = mz.maze(options.merge(plain, { shape = "circle" }))
        test.equal(circle:fingerprint(), mz.maze(plain):fingerprint())
    end
end)

test.case("the middle room is the usual goal in any outline but a ring", function()
    local function goal_radius(given)
        local maze = mz.maze(options.merge(given, { center = 3, size = 12, seed = 1 }))
        local cell = maze:cell(maze:solve()[#maze:solve()])
        return math.sqrt(cell.x ^ 2 + cell.y ^ 2)
    end
    for _, shape in ipairs { "heart", "hexagon", "triangle" } do
        test.near(goal_radius { shape = shape }, 0, 0.01, shape)
    end
    assert(goal_radius { shape = "ring" } > 3)
    assert(goal_radius { shape = "heart", goal = "bottom" } > 3)
    assert(goal_radius { shape = "heart", start = "center" } > 3)
end)

test.case("nothing is printed behind a cube, which is to be cut out", function()
    local book = mz.book { seed = 1 }
    for seed, surface in ipairs { false, "cube", "cube", false, false } do
        book:add(mz.maze { surface = surface or nil, size = 4, seed = seed })
    end
    local sides = {}
    for _, page in ipairs(book:pages()) do
        if page.kind == "puzzles" then
            sides[#sides + 1] = page.number - (sides.first or page.number)
            sides.first = sides.first or page.number
        end
    end
    test.equal({ table.unpack(sides) }, { 0, 2, 4, 6, 7 })
end)

test.case("a book of centre lines says to follow the lines", function()
    for style, expected in pairs { lines = { true, false }, centerline = { false, true } } do
        mz.book({ count = 1, size = 6, style = style, seed = 1 }):save(test.path "rules.pdf")
        local text = table.concat(books.texts(test.path "rules.pdf"), " "):gsub("%s+", " ")
        local said = { text:find "Never cross a wall" ~= nil, text:find "lines are the" ~= nil }
        test.equal(said, expected, style)
    end
end)
