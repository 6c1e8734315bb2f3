-- Mazes from photographs: their tones, cells, sizes, corridors, routes and files.
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local photos = require "photos"
local pictures = require "pictures"
local test = require "test"

local SCENE = photos.make("scene.png", 240, 160, photos.scene)
local RAMP = photos.make("ramp.png", 240, 160, photos.ramp)
local MM = 72 / 25.4

local function make(given)
    given.photo, given.seed = given.photo or SCENE, given.seed or 1
    return mz.maze(given)
end

local function extent(maze)
    local left, top, right, bottom = table.unpack(maze:grid():info().bounds)
    return right - left, bottom - top
end

local function range(maze)
    return math.min(table.unpack(maze.tones)), math.max(table.unpack(maze.tones))
end

test.case("a perfect maze has the picture's tones and proportions, on each grid", function()
    for _, grid in ipairs { "voronoi", "square", "hex", "hex-flat", "triangle", "octagon" } do
        local maze = make { grid = grid, size = 48 }
        local width, height = extent(maze)
        assert(maze:survey().perfect, grid)
        test.equal(#maze.tones, maze:cell_count(), grid)
        test.near(width / height, 1.5, 0.04, grid)
        test.near(photos.likeness(maze, photos.scene), 1, 0.01, grid)
    end
    local usual = make {}
    test.equal({ usual.recipe.grid, usual.recipe.algorithm }, { "voronoi", "grain:chance=0.25" })
    test.near(usual:cell_count(), 4800, 200)
    test.equal(mz.grid({ photo = SCENE, seed = 1 }):edges(), usual:grid():edges())
    test.equal(mz.maze(usual.recipe):fingerprint(), usual:fingerprint())
end)

test.case("other proportions and outlines crop the picture and never stretch it", function()
    local cases = {
        { size = "30x30" },
        { grid = "polar", size = 16 },
        { grid = "polar", shape = "rectangle", size = 24 },
        { shape = "circle", size = 36 },
        { shape = "heart", size = 36 },
        { shape = "star", size = 44, grid = "hex" },
        { mask = pictures.svg("ell.svg", pictures.ELL), size = 30 },
    }
    for index, given in ipairs(cases) do
        local maze = make(given)
        local width, height = extent(maze)
        local likeness = photos.likeness(maze, function(x, y)
            return photos.scene(0.5 + (x - 0.5) * width / height / 1.5, y)
        end)
        assert(maze:survey().perfect)
        test.near(likeness, 1, 0.015, "case " .. index)
    end
end)

test.case("words keep their links and their ends", function()
    local maze, links = make { text = "HI", size = 40 }, 0
    for id in maze:cells() do
        for _, side in ipairs(maze:grid():sides(id)) do
            links = links + (side.link and 1 or 0)
        end
    end
    assert(maze:grid():info().lettered and links >= 2 and maze:survey().perfect)
end)

test.case("a picture is read upright and on white, however it was saved", function()
    local saved = {
        ["deep.png"] = "-depth 16 -define png:bit-depth=16",
        ["press.jpg"] = "-colorspace CMYK",
        ["clear.png"] = "-negate -background black -alpha shape",
        ["large.jpg"] = "-resize 3000x2000",
    }
    for name, changes in pairs(saved) do
        local file = photos.make(name, 120, 80, photos.scene, changes)
        test.near(photos.likeness(make { photo = file, size = 30 }, photos.scene), 1, 0.02, name)
    end
    local top = pictures.photo("phone.jpg", '<rect width="160" height="110"/>')
    local likeness = photos.likeness(make { photo = top, size = 20 }, function(_, y)
        return y < 0.5 and 1 or 0
    end)
    test.near(likeness, 1, 0.03)
end)

test.case("contrast is stretched, scaled or left alone, and invert gives the negative", function()
    local dim = photos.make("dim.png", 240, 160, function(x)
        return 0.4 + 0.2 * x
    end)
    for contrast, wanted in pairs { [1] = 0, [0.5] = 0.25, none = 0.4 } do
        local least, most = range(make { photo = dim, size = 40, contrast = contrast })
        test.near(least, wanted, 0.025, tostring(contrast))
        test.near(most, 1 - wanted, 0.025, tostring(contrast))
    end
    test.near(photos.likeness(make { size = 40, invert = true }, photos.scene), -1, 0.01)

    local speck = photos.make("speck.png", 200, 200, function(x, y)
        return math.abs(x - 0.5) < 0.04 and math.abs(y - 0.5) < 0.04 and 0.5 or 0.1
    end)
    test.equal({ range(make { photo = speck, size = 60, grid = "square" }) }, { 0, 1 })
end)

test.case("a flat or tiny picture gives a plain maze and a note", function()
    local flat = photos.make("flat.jpg", 200, 150, function(x, y)
        return 0.5 + (x * 200 + y * 150) % 2 / 50
    end)
    local tiny = photos.make("tiny.png", 8, 6, photos.scene)
    for file, why in pairs { [flat] = "all of one tone", [tiny] = "too small" } do
        local notes, maze = test.notes(make, { photo = file, size = 12, invert = true })
        test.equal(#notes, 1)
        test.contains(notes[1], why)
        test.equal(maze.tones, nil)
        test.equal(maze:fingerprint(), mz.maze({ size = 12, seed = 1 }):fingerprint())
    end
end)

test.case("cells are smaller in the dark, and doors are wide for their cells", function()
    for _, shape in ipairs { false, "circle" } do
        local maze = make { photo = RAMP, size = 60, shape = shape or nil }
        local grid = maze:grid()
        assert(photos.spacing(maze, 0, 0.1) > 1.8 * photos.spacing(maze, 0.9, 1))
        test.near(photos.spacing(maze, 0.95, 1), 0.73, 0.04)
        for id in maze:cells() do
            for _, side in ipairs(grid:sides(id)) do
                local door = side.neighbor
                    and math.sqrt((side.from[1] - side.to[1]) ^ 2 + (side.from[2] - side.to[2]) ^ 2)
                local cells = door and photos.width(grid, id) + photos.width(grid, side.neighbor)
                assert(not door or door > 0.399 * cells / 2, "a narrow door")
            end
        end
    end
end)

test.case("the gaps at the ends are wide, even in a dark corner", function()
    for seed = 1, 20 do
        for _, gap in pairs(make({ photo = RAMP, size = 24, seed = seed }):openings()) do
            local width = math.abs(gap.to[1] - gap.from[1]) + math.abs(gap.to[2] - gap.from[2])
            assert(width > 0.72, ("seed %d has a gap of %.2f"):format(seed, width))
        end
    end
end)

test.case("small paper evens out the cells first, and only then lowers the size", function()
    local ratios, fit = {}, { 160 * MM, 200 * MM }
    for index, size in ipairs { 50, 70, 84 } do
        local notes, maze = test.notes(make, { photo = RAMP, size = size, fit = fit })
        test.equal({ notes, maze.recipe.size }, { {}, tostring(size) })
        assert(photos.spacing(maze, 0.9, 1) * 160 / size > 1.88, "dark cells are too small")
        ratios[index] = photos.spacing(maze, 0, 0.1) / photos.spacing(maze, 0.9, 1)
    end
    assert(ratios[1] > ratios[2] + 0.3 and ratios[2] > ratios[3] + 0.3)

    -- The doors of hexagons and of rings are narrower than their cells.
    local spacings = {
        [{}] = 1.9,
        [{ shape = "heart" }] = 1.9,
        [{ grid = "square" }] = 1.9,
        [{ grid = "hex" }] = 1.55 * math.sqrt(3),
        [{ grid = "polar" }] = 2.15,
    }
    for given, spacing in pairs(spacings) do
        given.size, given.fit = 2000, { 80 * MM, 100 * MM }
        local notes, maze = test.notes(make, given)
        test.equal(#notes, 1)
        test.contains(notes[1], "size falls from 2000 to " .. maze.recipe.size)
        test.near(80 / extent(maze) / spacing, 1.03, 0.031, given.grid)
        local again, same = test.notes(mz.maze, maze.recipe)
        test.equal({ again, same:fingerprint() }, { {}, maze:fingerprint() })
    end
end)

test.case("80 across fits A4 and letter, and a wide picture turns the page", function()
    local tall = photos.make("tall.png", 100, 150, photos.scene)
    for _, paper in ipairs { "a4", "letter" } do
        for file, turned in pairs { [SCENE] = true, [tall] = false } do
            local given = { photo = file, size = 80, paper = paper, grid = "square" }
            local notes, maze = test.notes(make, given)
            test.equal({ notes, maze.recipe.size }, { {}, "80" })
            test.equal(maze.recipe.paper[1] > maze.recipe.paper[2], turned)
        end
    end
    local upright = make({ size = 20, paper = "a4-portrait" }).recipe.paper
    assert(upright[1] < upright[2])
end)

-- The share of a maze's passages that run more down than across.
local function upright_share(maze)
    local passages, count = maze:passages(), 0
    for _, pair in ipairs(passages) do
        local a, b = maze:cell(pair[1]), maze:cell(pair[2])
        count = count + (math.abs(a.y - b.y) > math.abs(a.x - b.x) and 1 or 0)
    end
    return count / #passages
end

local STRIPES = photos.make("stripes.png", 240, 160, function(x)
    return 0.5 + 0.4 * math.sin(60 * x)
end)

test.case("corridors follow the picture's lines", function()
    local level = photos.make("level.png", 240, 160, function(_, y)
        return 0.5 + 0.4 * math.sin(40 * y)
    end)
    for _, grid in ipairs { "voronoi", "square" } do
        assert(upright_share(make { photo = STRIPES, size = 45, grid = grid }) > 0.8, grid)
        assert(upright_share(make { photo = level, size = 45, grid = grid }) < 0.2, grid)
    end
    for _, algorithm in ipairs { "grain:chance=1", "kruskal" } do
        local maze = make { photo = STRIPES, size = 45, grid = "square", algorithm = algorithm }
        test.near(upright_share(maze), 0.5, 0.05, algorithm)
    end
end)

test.case("grain takes a script's data on any scale, and in place of the picture's", function()
    for _, cost in ipairs { 1e-3, 1, 1e308 } do
        local grain = {}
        for index, pair in ipairs(mz.grid({ size = 20 }):edges()) do
            grain[index] = { pair[1], pair[2], math.abs(pair[2] - pair[1]) == 1 and -cost or cost }
        end
        local given = { algorithm = "grain", size = "20x20", seed = 1, data = { grain = grain } }
        test.equal(upright_share(mz.maze(given)), 19 / 399)
        given.photo, given.grid = STRIPES, "square"
        local maze = mz.maze(given)
        test.equal({ upright_share(maze), #maze.data.grain }, { 19 / 399, #grain })
    end
end)

test.case("a long solution tours the picture, and moves few walls", function()
    for _, grid in ipairs { "voronoi", "square" } do
        for seed = 1, 3 do
            local plain = make { size = 60, grid = grid, seed = seed }
            local maze = make { size = 60, grid = grid, seed = seed, solution_share = 0.3 }
            local route, places, parts, entered = maze:solve(), photos.places(maze), {}, 0
            for _, cell in ipairs(route) do
                local part = math.floor(places[cell][1] * 6) * 4 + math.floor(places[cell][2] * 4)
                entered, parts[part] = entered + (parts[part] and 0 or 1), true
            end
            local moved = 0
            for _, pair in ipairs(maze:passages()) do
                moved = moved + (plain:is_open(pair[1], pair[2]) and 0 or 1)
            end
            assert(maze:survey().perfect)
            test.near(#route / maze:cell_count(), 0.3, 0.006)
            test.equal(entered, 24, grid)
            assert(moved < 0.025 * maze:cell_count(), moved .. " walls moved")
        end
    end
end)

test.case("levels, rules and transforms keep the tones", function()
    local level = make { size = 50, difficulty = 6 }
    test.near(level:metrics().exact_level, 6, 0.05)
    local notes, easy = test.notes(make, { difficulty = 4 })
    test.contains(notes[1], "too few cells")
    local ruled, braided = make { size = 24, rule = "keys" }, make({ size = 24 }):apply "braid"
    for _, maze in ipairs { level, easy, ruled, braided } do
        assert(maze:verify())
        test.near(photos.likeness(maze, photos.scene), 1, 0.05)
    end
end)

test.case("what cannot go with a photograph is refused", function()
    test.raises_each(make, {
        { { size = "8x8x2" }, "photo does not go with floors" },
        { { weave = 0.5 }, "photo does not go with weave" },
        { { wrap = "torus" }, "photo does not go with wrap" },
        { { surface = "cube" }, "photo does not go with surface" },
        { { symmetry = 2 }, "photo does not go with symmetry" },
        { { drawing = SCENE }, "photo does not go with drawing" },
        { { picture = SCENE }, "photo does not go with picture" },
        { { tileset = "city" }, "photo does not go with tileset" },
        { { notch = 0.2 }, "photo does not go with notch" },
        { { rule = "jump" }, "jump, which has no walls" },
        { { grid = mz.grid { size = "4x4x2" } }, "only a flat grid" },
        { { contrast = 0 }, "from 0.1 to 10, or none" },
        { { photo = test.write("words.jpg", "no picture") }, "is not a picture" },
    })
    test.raises_each(mz.maze, { { { contrast = 2 }, "which is not given" } })
    test.refuses({ "maze", "--photo", SCENE, "-o", SCENE }, 2, "would be lost")
end)

test.case("a saved maze is drawn again with its photograph gone", function()
    local file = photos.make("gone.png", 90, 60, photos.scene)
    local maze = make { photo = file, size = 24, shape = "heart" }
    maze:save(test.path "saved.json")
    os.remove(file)
    local loaded = mz.load(test.path "saved.json")
    local saved = json.decode(test.read(test.path "saved.json"), "saved.json")
    test.equal({ saved.version, saved.edge_data }, { 2 })
    test.equal(loaded.tones, maze.tones)
    test.equal(loaded:to_svg(), maze:to_svg())
end)

test.case("bad tones are refused in a file and in a maze", function()
    local maze = mz.maze { size = 2, seed = 1 }
    maze.tones = { 0, 0.25, 0.5, 1 }
    local text = maze:to_json()
    test.contains(text, '"version": 2')
    test.raises_each(function(tones)
        mz.load(test.write("bad.json", (text:gsub('("tones": )%b[]', "%1" .. tones))))
    end, {
        { "[0,0,0]", "a number for each of the 4 cells" },
        { '"dark"', "a number for each of the 4 cells" },
        { "[0,0,1.5,0]", "tones[2] must be a number from 0" },
        { "[null,0,0,0]", "tones[0] must be a number from 0" },
    })
    maze.tones[2] = 0 / 0
    test.raises_each(maze.to_json, { { maze, "tones[2] must be a number" } })
end)

test.case("threads give the same mazes and tones", function()
    local list = {}
    for seed = 1, 3 do
        list[seed] = { photo = SCENE, size = 24, seed = seed, paper = "a4" }
    end
    for seed, maze in ipairs(mz.mazes(list, { threads = 2 })) do
        test.equal(maze:to_json(), mz.maze(list[seed]):to_json())
    end
end)
