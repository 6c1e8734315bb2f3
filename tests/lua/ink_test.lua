-- Drawn mazes, judged by their pixels: on every grid, in every format and style.
local ink = require "ink"
local mz = require "mazefolio"
local test = require "test"

local grids = {
    { grid = "square", size = "9x7" },
    { grid = "hex", size = "8x7" },
    { grid = "triangle", size = "13x7" },
    { grid = "polar", size = 5, goal = "bottom" },
    { grid = "octagon", size = "6x5" },
    { grid = "diagonal", size = "6x5" },
    { grid = "voronoi", size = "7x6" },
    { shape = "heart", size = 11 },
    { grid = "hex", shape = "star", size = 13 },
}

local function make(recipe, more)
    local all = { seed = 5 }
    for _, part in ipairs { recipe, more or {} } do
        for key, value in pairs(part) do
            all[key] = value
        end
    end
    return mz.maze(all)
end

local function picture(maze, format, given)
    given.markers, given.margin, given.dpi = given.markers or "none", 8, 130
    maze:save(test.path("maze." .. format), given)
    return ink.raster(test.path("maze." .. format), 700)
end

for _, recipe in ipairs(grids) do
    local name = (recipe.grid or "square") .. " " .. (recipe.shape or "grid")

    test.case(name .. " is a perfect maze in each format", function()
        for _, format in ipairs { "pdf", "svg", "png" } do
            test.equal(ink.topology(picture(make(recipe), format, {})), { 2, 0 }, format)
        end
    end)

    test.case(
        name .. " is a perfect maze in each style, with an answer that touches no wall",
        function()
            for _, style in ipairs { "lines", "corridors", "rounded", "blocks" } do
                local given = { style = style, solution = true, solution_color = "black" }
                test.equal(ink.topology(picture(make(recipe), "pdf", given)), { 3, 0 }, style)
            end
        end
    )

    test.case(name .. " has markers that touch nothing", function()
        local given = { markers = "arrows,words", start_text = "I", goal_text = "T" }
        test.equal(ink.topology(picture(make(recipe), "pdf", given)), { 6, 0 })
    end)
end

test.case("the answer squeezes past a heart's tip and a slanting entrance", function()
    for _, grid in ipairs { "square", "triangle" } do
        local maze = make { grid = grid, shape = "heart", size = 19, seed = 3, goal = "bottom" }
        local given = { style = "corridors", solution = true, solution_color = "black" }
        test.equal(ink.topology(picture(maze, "png", given)), { 3, 0 }, grid)
    end
end)

test.case("the ink shows a loop and a missing passage", function()
    local maze = make(grids[1])
    test.equal(ink.topology(picture(maze:apply("loops", { count = 3 }), "png", {})), { 5, 0 })
    local on_route = {}
    for _, cell in ipairs(maze:solve()) do
        on_route[cell] = true
    end
    for _, passage in ipairs(maze:passages()) do
        if not on_route[passage[1]] then
            maze.native:close(passage[1], passage[2])
            break
        end
    end
    test.equal(ink.topology(picture(maze, "png", { solid_color = "white" })), { 2, 1 })
end)

test.case("a centre goal leaves one piece of wall, and gets a mark of its own", function()
    local maze = make { grid = "polar", size = 5 }
    test.equal(ink.topology(picture(maze, "svg", {})), { 1, 0 })
    test.equal(ink.topology(picture(maze, "svg", { markers = "arrows" })), { 3, 0 })
end)

test.case("the smallest mazes are drawn in every style", function()
    for _, size in ipairs { "1x1", "1x7", "7x1", "2x2" } do
        for _, style in ipairs { "lines", "corridors", "rounded", "blocks" } do
            local shown = picture(make { size = size }, "png", { style = style })
            test.equal(ink.topology(shown), { 2, 0 }, size .. " " .. style)
        end
    end
end)

test.case("with every passage open, Voronoi cells leave only the border", function()
    local maze = make { grid = "voronoi", size = 9 }
    for _, wall in ipairs(maze:walls()) do
        maze:open(wall[1], wall[2])
    end
    for _, style in ipairs { "lines", "corridors" } do
        test.equal(ink.topology(picture(maze, "png", { style = style })), { 2, 0 }, style)
    end
end)

test.case("corridors in a fitted outline show every wall between cells", function()
    for _, recipe in ipairs {
        { shape = "heart", size = 13 },
        { grid = "hex", shape = "star", size = 15 },
    } do
        local maze = make(recipe)
        local shown, bounds =
            picture(maze, "png", { style = "corridors" }), maze:grid():info().bounds
        local left, top, right = ink.bounds(shown)
        local scale = (right - left) / (bounds[3] - bounds[1])
        for _, wall in ipairs(maze:walls()) do
            local from, to, darkest = maze:cell(wall[1]), maze:cell(wall[2]), 255
            for share = 0, 1, 0.01 do
                local x = left + (from.x + (to.x - from.x) * share - bounds[1]) * scale
                local y = top + (from.y + (to.y - from.y) * share - bounds[2]) * scale
                darkest = math.min(darkest, ink.gray(shown, x, y))
            end
            assert(darkest < 100, ("no wall between cells %d and %d"):format(wall[1], wall[2]))
        end
    end
end)

test.case("arrows keep their size beside the large cells of a smooth outline", function()
    for _, style in ipairs { "lines", "corridors", "rounded", "blocks" } do
        for _, recipe in ipairs {
            { shape = "heart", size = 5 },
            { shape = "circle", grid = "triangle", size = 5 },
            { shape = "ring", grid = "hex", size = 6 },
        } do
            local given = { style = style, wall_color = "white", marker_color = "black" }
            given.paper, given.marker_size, given.dpi = "letter", 20, 72
            make(recipe):save(test.path "arrows.png", given)
            local arrows = ink.regions(ink.raster(test.path "arrows.png"), ink.DARK, true)
            test.equal(#arrows, 2)
            for _, arrow in ipairs(arrows) do
                assert(arrow.size > 75, ("%s %s: %d"):format(style, recipe.shape, arrow.size))
            end
        end
    end
end)

test.case("the rounded style shows a shape's whole outline", function()
    local shown = picture(make { shape = "circle", size = 7 }, "png", { style = "rounded" })
    local left, top, right, bottom = shown.width, shown.height, 0, 0
    for _, region in ipairs(ink.regions(shown, "[\1-\240]+", true)) do
        left, top = math.min(left, region.left), math.min(top, region.top)
        right, bottom = math.max(right, region.right), math.max(bottom, region.bottom)
    end
    local radius, tinted = (math.min(right - left, bottom - top) / 2) * 0.975, 0
    for degrees = 1, 360 do
        local x = (left + right) / 2 + radius * math.cos(math.rad(degrees))
        local y = (top + bottom) / 2 + radius * math.sin(math.rad(degrees))
        tinted = tinted + (ink.gray(shown, x, y) < 240 and 1 or 0)
    end
    assert(tinted > 300, tinted)
end)
