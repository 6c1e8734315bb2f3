-- Mazes in drawings, judged from their pixels: what is on paper must be the maze.
local ink = require "ink"
local mz = require "mazefolio"
local pictures = require "pictures"
local test = require "test"

local FISH = os.getenv "MAZEFOLIO_SOURCE" .. "/scripts/examples/fish.svg"
local CELL, MARGIN = 30, 30 -- pixels

local function penned(name, body, width)
    local group = '<g fill="none" stroke="black" stroke-width="%s" stroke-linecap="round">%s</g>'
    return pictures.svg(name, group:format(width or 2, body))
end

local OVAL = '<ellipse cx="80" cy="110" rx="70" ry="95"/>'
local FEATURES = '<path d="M14 140Q80 175 146 140M80 15V50M55 120Q80 135 105 120"/>'
    .. '<g fill="black" stroke="none"><circle cx="55" cy="80" r="5"/>'
    .. '<circle cx="105" cy="80" r="5"/></g>'
local FACE = penned("face.svg", OVAL .. FEATURES)

local function make(options)
    options.seed, options.size =
        options.seed or 1, options.size or not options.difficulty and 16 or nil
    return mz.maze(options)
end

-- The maze's pixels, and a function from the grid's units to theirs.
local function draw(maze, given)
    local origin
    given = given or {}
    given.cell_size, given.margin, given.dpi = CELL, MARGIN, 72
    given.markers, given.instruction, given.tints = "none", "", given.tints or false
    local more = given.overlay
    local function at(point)
        return origin[1] + CELL * point[1], origin[2] + CELL * point[2]
    end
    function given.overlay(page, view)
        local x, y = view:point(1)
        origin = { x - CELL * maze:cell(1).x, y - CELL * maze:cell(1).y }
        return more and more(page, at)
    end
    maze:save(test.path "maze.png", given)
    return ink.raster(test.path "maze.png"), at
end

-- The pixels that are ink without the answer and that a white answer covers.
local function crossings(maze, given)
    local plain = draw(maze)
    given = given or {}
    given.solution, given.solution_color = true, "white"
    local solved, count = draw(maze, given), 0
    for at in plain.pixels:gmatch "()[%z\1-\100]" do
        count = count + (solved.pixels:byte(at) > 170 and 1 or 0)
    end
    return count
end

local function stroke(page, at, from, to)
    local path = { { "move", at(from) }, { "line", at(to) } }
    page:path(path, { stroke = "black", weight = 4, cap = "round" })
end

-- With the openings shut and all ink grown by half a pencil: how many cells the pencil cannot reach
-- from the first, whether it gets out, and how many islands of ink it can walk round.
local function walk(maze, pencil)
    local _, at = draw(maze, {
        overlay = function(page, at)
            local openings = maze:openings()
            for _, gap in ipairs { openings.start, openings.goal } do
                stroke(page, at, gap.from, gap.to)
            end
        end,
    })
    local x, y = at { maze:cell(1).x, maze:cell(1).y }
    local command = "convert %s -colorspace gray -threshold 70%% %s -fill gray50 "
        .. "-draw 'color %d,%d floodfill' %s"
    local grown = pencil and ("-morphology Erode Disk:%g"):format(pencil * CELL / 2) or ""
    local walked = test.path "walked.png"
    test.succeeds(
        command:format(test.quote(test.path "maze.png"), grown, x // 1, y // 1, test.quote(walked))
    )
    local picture, unreached = ink.raster(walked), 0
    local function is_walked(across, down)
        return math.abs(ink.gray(picture, across, down) - 127) < 70
    end
    for _, cell in maze:cells() do
        unreached = unreached + (is_walked(at { cell.x, cell.y }) and 0 or 1)
    end
    local islands = #ink.regions(picture, "[^\58-\196]+", true) - 1
    return { unreached = unreached, out = is_walked(1, 1), islands = islands }
end

local PERFECT = { unreached = 0, out = false, islands = 0 }

local function prove(maze, what)
    test.equal(maze:survey().perfect, true, what)
    test.equal(crossings(maze), 0, what .. ": the answer's pixels on ink")
    test.equal(walk(maze), PERFECT, what)
    test.equal(walk(maze, 0.2).unreached, 0, what .. ": cells out of a pencil's reach")
end

for _, grid in ipairs { "square", "hex", "voronoi", "triangle", "polar" } do
    test.case("on paper, a drawing on " .. grid .. " cells is its maze", function()
        local size = grid == "triangle" and 26 or 17
        prove(make { drawing = FACE, grid = grid, size = size }, "the face")
        prove(make { drawing = FISH, grid = grid, size = size + 5, seed = 2 }, "the fish")
    end)
end

test.case("on paper, pictures of the library are their mazes", function()
    local names = { "jack-o-lantern", "elephant", "butterfly", "cat-face", "hamburger", "bus" }
    for index, name in ipairs(names) do
        local grid = ({ "square", "hex", "voronoi" })[index % 3 + 1]
        prove(make { drawing = name, grid = grid, difficulty = 3 + index / 3 }, name)
    end
end)

test.case("those proofs fail for a wide answer, a loop and a missing passage", function()
    local maze = make { drawing = FACE }
    assert(crossings(maze, { solution_weight = CELL }) > 100)
    local looped, parted = maze:copy(), maze:copy()
    for index = 40, 45 do
        looped:open(table.unpack(maze:walls()[index]))
    end
    parted:close(table.unpack(maze:passages()[40]))
    assert(walk(looped).islands > 0)
    assert(walk(parted).unreached > 0)
    assert(walk(maze, 0.95).unreached > 0)
end)

test.case("the answer to a rule crosses no ink of the drawing", function()
    for _, rule in ipairs { "collect", "hazards", "keys", "entrances", "one-way" } do
        local maze = make { drawing = FISH, rule = rule, size = 22 }
        test.equal({ maze:verify() }, { true }, rule)
        maze.item_list = {} -- the answer runs beneath things, and over arrows
        test.equal(crossings(maze), 0, rule)
    end
end)

-- A point of the face's file, in the grid's units. The oval's middle line makes the bounds.
local function on_face(maze, x, y)
    local left, top, right = table.unpack(maze:grid():info().bounds)
    local scale = (right - left) / 140
    return { left + (x - 10) * scale, top + (y - 15) * scale }
end

test.case("eyes keep their place and size, with clear paper round them", function()
    for _, grid in ipairs { "square", "hex", "voronoi" } do
        local maze = make { drawing = FACE, grid = grid }
        local picture, at = draw(maze)
        for _, x in ipairs { 55, 105 } do
            for step = 0, 35 do
                local function gray(radius)
                    local angle = math.rad(10 * step)
                    local point =
                        on_face(maze, x + radius * math.cos(angle), 80 + radius * math.sin(angle))
                    return ink.gray(picture, at(point))
                end
                assert(gray(4.5) < 60 and gray(6) > 200, grid)
            end
        end
    end
end)

test.case("the drawing's lines are heavier than walls, and most of each still stands", function()
    local maze = make { drawing = FACE, size = 30 }
    local weights = {}
    for weight in maze:to_svg({ markers = "none" }):gmatch 'stroke%-width="([%d.]+)"' do
        weights[#weights + 1] = tonumber(weight)
    end
    assert(weights[2] > 1.8 * weights[1])
    local picture, at = draw(maze)
    local standing = 0
    for step = 0, 199 do
        local share = step / 199
        local point = on_face(maze, 14 + 132 * share, 140 + 70 * share * (1 - share))
        standing = standing + (ink.gray(picture, at(point)) < 100 and 1 or 0)
    end
    assert(standing > 150 and standing < 198, standing)
end)

local function cells_of(drawing, more)
    return make({ drawing = drawing, invert = more }):cell_count()
end

test.case("a fat pen, a gap, a frame, a caption or a camera makes little difference", function()
    local clean = cells_of(FACE)
    local lines = '<g fill="none" stroke="%s" stroke-width="2">' .. OVAL .. FEATURES .. "</g>"
    local small = '<g transform="translate(20 8) scale(.75)">' .. OVAL .. FEATURES .. "</g>"
    local page = '<rect x="3" y="3" width="154" height="214"/><path d="M60 205h4m4 0h4m4 0h4"/>'
    for name, file in pairs {
        fat = penned("fat.svg", OVAL .. FEATURES, 6),
        gap = penned("gap.svg", '<path d="M10 106A70 95 0 1 1 10 114"/>' .. FEATURES),
        framed = penned("framed.svg", page .. small),
        png = pictures.raster("face.png", lines:format "black"),
        blue = pictures.raster("blue.jpg", lines:format "#35c"),
        photo = pictures.photo("photo.jpg", lines:format "black"),
    } do
        local maze = make { drawing = file }
        test.near(maze:cell_count(), clean, 0.06 * clean, name)
        test.equal(walk(maze), PERFECT, name)
    end
    local chalk =
        pictures.raster("chalk.png", lines:format "black", "-background white -flatten -negate")
    test.near(cells_of(chalk, true), clean, 0.06 * clean)
    test.contains(test.notes(pcall, cells_of, chalk)[1], "if its lines are light, add invert")
end)

test.case("a silhouette is filled, and parts that lie apart are joined", function()
    local heart = make { drawing = pictures.svg("ell.svg", pictures.ELL), size = 12 }
    test.near(heart:cell_count(), 156, 12)
    local islands = make {
        drawing = pictures.svg(
            "islands.svg",
            '<circle cx="40" cy="110" r="36"/><circle cx="122" cy="110" r="34"/>'
        ),
        size = 20,
    }
    test.near(islands:cell_count(), 130, 15)
    prove(islands, "two discs")
end)

test.case("a line that meets a blob still shuts out the page at a large size", function()
    local small, large =
        mz.grid { drawing = "mobile-phone", size = 15 },
        mz.grid { drawing = "mobile-phone", size = 60 }
    assert(large:cell_count() > 12 * small:cell_count())
end)

local function tints_of(maze, given)
    local colors = {}
    for color in maze:to_svg(given):gmatch 'fill="(#%x+)"' do
        colors[#colors + 1] = color ~= "#000000" and color or nil
    end
    return colors
end

test.case("colours lie under the walls, light and in register, as vectors", function()
    local maze = make { drawing = FISH, size = 24 }
    test.equal(#tints_of(maze), 4)
    test.equal(tints_of(maze, { tints = false }), {})
    local picture, at = draw(maze, { tints = true })
    local greys, count = {}, 0
    for _, cell in maze:cells() do
        local grey = ink.gray(picture, at { cell.x, cell.y })
        assert(grey > 150 and grey < 245, grey)
        count, greys[grey] = count + (greys[grey] and 0 or 1), true
    end
    assert(count >= 3)
    maze:save(test.path "fish.pdf")
    test.equal(select(2, test.succeeds({ "pdfimages", "-list", "fish.pdf" }):gsub("\n", "")), 2)
end)

test.case("a picture of the library is the same maze in black and in colour", function()
    local black, colored = make { drawing = "turtle" }, make { drawing = "turtle:color" }
    test.equal(black:fingerprint(), colored:fingerprint())
    test.equal(tints_of(black), {})
    assert(#tints_of(colored) >= 2)
    test.equal(tints_of(black, { tints = true }), tints_of(colored))
end)

test.case("the JSON alone draws it again, turned, woven or on floors", function()
    for _, options in ipairs { {}, { grid = "voronoi" }, { weave = 0.5 }, { size = "16x16x2" } } do
        options.drawing = test.write("gone.svg", test.read(FISH))
        local maze = make(options)
        maze:save(test.path "saved.json")
        os.remove(options.drawing)
        test.contains(test.read(test.path "saved.json"), '"version": 2')
        local loaded = mz.load(test.path "saved.json")
        test.equal(loaded:to_json(), maze:to_json())
        local given = { rotate = 30, solution = true }
        test.equal(loaded:to_svg(given), maze:to_svg(given))
    end
end)

test.case("an end that is moved after loading still opens onto the page", function()
    make({ drawing = FISH, size = 22 }):save(test.path "saved.json")
    for _, goal in ipairs { "right", "top", "bottom", "top-right" } do
        local maze = mz.load(test.path "saved.json")
        maze:set_ends("left", goal)
        test.equal(walk(maze), PERFECT, goal)
        local picture, at = draw(maze)
        local gap = maze:openings().goal
        local x, y = at { (gap.from[1] + gap.to[1]) / 2, (gap.from[2] + gap.to[2]) / 2 }
        test.equal(ink.gray(picture, x, y), 255, goal)
    end
end)

test.case("a damaged drawing in a document is refused by its member", function()
    local text = make({ drawing = FISH }):to_json()
    for _, fault in ipairs {
        {
            '"lines": %[',
            '"lines": [[[0,0]],',
            "grid.drawing.lines[0] must have at least 2 points",
        },
        { '"color":"#', '"color":"x', "grid.drawing.tints[0].color" },
        { '"inked": %[', '"inked": [[0,3,900],', "grid.drawing.inked[0] names a cell or a side" },
        { '"blobs"', '"blots"', "grid.drawing.blobs is missing" },
    } do
        local path = test.write("damaged.json", (text:gsub(fault[1], fault[2], 1)))
        test.contains(select(2, pcall(mz.load, path)), fault[3])
    end
end)

test.case("the level is met, at a size that the recipe keeps", function()
    for _, level in ipairs { 3, 5, 7 } do
        local maze = make { drawing = FISH, difficulty = level }
        test.near(maze:metrics().level, level, 0.3)
        test.equal(mz.maze(maze.recipe):fingerprint(), maze:fingerprint())
    end
end)

test.case("a drawing with no room is refused with the reason", function()
    test.raises_each(make, {
        { { drawing = penned("blank.svg", "") }, "no drawing was found" },
        { { drawing = penned("open.svg", '<path d="M20 20V200H140V20"/>') }, "enclose 0%" },
        { { drawing = FISH, size = 4 }, "too little room for a maze at a size of 4; try size" },
        { { drawing = FISH, shape = "heart" }, "each give an outline" },
        { { drawing = FISH, symmetry = 2 }, "would not repeat" },
        { { drawing = FISH, whole_cells = true }, "cut through the cells" },
        { { drawing = FISH, rule = "jump" }, "needs whole cells" },
        { { drawing = FISH, goal = "inside" }, "cannot open inside a drawing" },
        { { drawing = "turtel" }, "turtle" },
    })
end)

test.case("an easy maze in a drawing has more cells than a plain one", function()
    local plain, drawn = make { difficulty = 3 }, make { drawing = FACE, difficulty = 3 }
    assert(drawn:cell_count() > 1.5 * plain:cell_count())
end)

test.case("a book shrinks a drawing as far toward its corridors' width as it has room", function()
    local maker = require "mazefolio.book.maker"
    local order = { drawing = "house", size = "20", seed = 1, fit = { 500, 500 } }
    local maze = maker.maze { order = order, least_cell = 40000 }
    local advice = test.raises(function()
        make { drawing = "house", size = 4 }
    end)
    test.equal(maze.recipe.size, advice:match "try size (%d+)")
end)

local function ink_lines(maze)
    local count = 0
    for _ in maze:to_json():match('"lines": %[(.-)"blobs"'):gmatch "%[%[" do
        count = count + 1
    end
    return count
end

test.case("a caption close under the drawing is left out", function()
    local oval = '<ellipse cx="80" cy="95" rx="70" ry="85"/>'
    local words =
        '<text x="30" y="200" font-size="16" fill="black" stroke="none">A little egg</text>'
    local bare, titled = penned("bare.svg", oval), penned("titled.svg", oval .. words)
    local bounds = make({ drawing = titled }):grid():info().bounds
    test.near(bounds[4] - bounds[2], 16 * 85 / 70, 0.2)
    test.equal(ink_lines(make { drawing = titled }), ink_lines(make { drawing = bare }))
end)

test.case("the outline of small clip art is one smooth line", function()
    local egg = '<g fill="orange" stroke="black" stroke-width="2">' .. OVAL .. "</g>"
    local small = pictures.raster("small.gif", egg, "-background white -flatten -resize 90x")
    test.equal(ink_lines(make { drawing = small }), 1)
end)

test.case("no end opens into an inlet that has no room for a character", function()
    local slotted = penned("slotted.svg", '<path d="M10 20H70V150H90V20H150V200H10Z"/>')
    local maze = make { drawing = slotted, size = 21 }
    local left, top, right, bottom = table.unpack(maze:grid():info().bounds)
    local rim = 0
    for id in maze:cells() do
        for _, side in ipairs(maze:grid():sides(id)) do
            local x, y = table.unpack(side.from)
            local on_rim = math.min(x - left, right - x, y - top, bottom - y) < 0.5
            assert(on_rim or not side.outer, id)
            rim = rim + (side.outer and 1 or 0)
        end
    end
    assert(rim > 40)
end)

test.case("pictures too fine for a book's corridors are all named before it is made", function()
    test.succeeds { "mkdir", "fine" }
    penned("fine/1-oval.svg", OVAL)
    pictures.svg("fine/2-ell.svg", pictures.ELL)
    penned("fine/3-face.svg", OVAL .. FEATURES)
    local problem = test.raises(function()
        mz.book { series = "preschool", mask = test.path "fine", count = 3, seed = 1 }
    end, "2 files cannot be used", "1-oval.svg has room for corridors of", "3-face.svg", "add fill")
    assert(not problem:find "2%-ell")
end)

test.case("a children's series leaves its number paths out of the user's mask", function()
    local book = mz.book { series = "kids", mask = "cat", count = 6, seed = 1 }
    book:save(test.path "cats.json")
    assert(not test.read(test.path "cats.json"):find '"rule": "sequence')
end)

test.case("a picture in a tinted cell stands on a plate of paper", function()
    local maze = make { drawing = FISH, size = 16 }
    local id = maze:cell_count() // 2
    maze:put(id, { art = pictures.svg("ring.svg", pictures.RING) })
    local picture, at = draw(maze, { tints = true })
    test.equal(ink.gray(picture, at { maze:cell(id).x, maze:cell(id).y }), 255)
end)
