-- Walls that show tones, judged by their pixels and by the strokes of their SVG.
local ink = require "ink"
local mz = require "mazefolio"
local probe = require "probe"
local test = require "test"

local PIXELS_A_MM = 20

local function picture_file()
    local path = test.path "tones.png"
    local command = "convert -size 300x200 gradient: -rotate 90 -resize 300x200! -fill black "
        .. "-draw 'circle 220,100 220,130' -fill white -draw 'circle 60,100 60,125' %s"
    test.succeeds(command:format(test.quote(path)))
    return path
end

local function raster(maze, given)
    given.markers, given.dpi = "none", PIXELS_A_MM * 25.4
    maze:save(test.path "halftone.png", given)
    return ink.raster(test.path "halftone.png")
end

-- The pieces of ink and the sealed regions, once the walls are so much thicker.
local function spread(millimetres)
    return ink.topology(ink.thickened(test.path "halftone.png", millimetres * PIXELS_A_MM))
end

local function widths_of(svg)
    local widths = {}
    for path in svg:match('<g id="walls".-</g>'):gmatch "<path.->" do
        test.contains(path, 'fill="none" stroke="#000000"')
        widths[#widths + 1] = tonumber(path:match 'stroke%-width="(.-)"')
    end
    table.sort(widths)
    return widths
end

for name, recipe in pairs {
    irregular = { size = 36 },
    heart = { size = 32, shape = "heart" },
    square = { size = 40, grid = "square" },
    ["cut squares"] = { size = 26, grid = "square", shape = "heart" },
    hex = { size = 36, grid = "hex" },
    polar = { size = 14, grid = "polar" },
    organic = { size = 36, grid = "square", style = "organic" },
} do
    test.case(name .. " is a perfect maze with no passage under a millimetre", function()
        recipe.photo, recipe.seed, recipe.paper, recipe.margin = picture_file(), 3, "110x80mm", 8
        local _, maze = test.notes(mz.maze, recipe)
        local plain = ink.topology(select(2, test.notes(raster, maze, { style = "lines" })))
        test.equal(ink.topology(raster(maze, {})), plain)
        test.equal(spread(1), plain, "with a millimetre more ink")
        assert(spread(1.6)[2] > 3, "the walls could have been heavier")
        probe.check_answer(maze, recipe.style or "halftone", 1)
    end)
end

test.case("the share of the paper that ink covers rises evenly with the tone", function()
    for _, grid in ipairs { "square", "hex", "voronoi" } do
        local maze = mz.maze { grid = grid, size = "50x14", seed = 1 }
        local left, right = math.huge, -math.huge
        for _, cell in maze:cells() do
            left, right = math.min(left, cell.x), math.max(right, cell.x)
        end
        maze.tones = {}
        for id, cell in maze:cells() do
            maze.tones[id] = (cell.x - left) / (right - left)
        end
        local picture, covers = raster(maze, { cell_size = "4mm", margin = 0 }), {}
        for band = 1, 5 do
            local dark, all, twelfth = 0, 0, picture.width // 12
            for y = picture.height // 8, picture.height * 7 // 8 do
                for x = twelfth * (2 * band - 1), twelfth * (2 * band + 1) do
                    dark, all = dark + 255 - ink.gray(picture, x, y), all + 255
                end
            end
            covers[band] = dark / all
        end
        assert(covers[5] > covers[1] + 0.2, grid)
        for band = 2, 4 do
            test.near(
                covers[band],
                covers[1] + (covers[5] - covers[1]) * (band - 1) / 4,
                0.025,
                grid
            )
        end
    end
end)

test.case("walls are black strokes of many widths, and none is thinner than is asked", function()
    local maze = mz.maze { photo = picture_file(), size = 30, seed = 1 }
    local widths = widths_of(maze:to_svg())
    assert(#widths > 25 and widths[#widths] > 6 * widths[1])
    test.near(widths_of(maze:to_svg { wall_weight = "0.5mm" })[1], 0.5, 1e-3)
end)

test.case("a drawing that loses the picture, or is too small to solve, says so", function()
    local maze = mz.maze { photo = picture_file(), size = 40, grid = "square", seed = 1 }
    local function notes(...)
        return table.concat((test.notes(...)), "\n")
    end
    test.equal(notes(maze.to_svg, maze), "")
    test.contains(notes(maze.to_svg, maze, { style = "blocks" }), "not show the photograph")
    test.contains(notes(maze.save, maze, test.path "a.txt"), "tones have no effect")
    test.contains(notes(maze.to_svg, maze, { cell_size = "1mm" }), "mm wide")
    test.raises(function()
        maze:to_svg { wall_thickness = "1mm" }
    end, "shows no photograph")
end)

test.case("light walls on dark paper show the picture, and not its negative", function()
    local maze = mz.maze { photo = picture_file(), size = 30, grid = "square", seed = 1 }
    for _, given in ipairs { {}, { wall_color = "white", background = "black" } } do
        given.cell_size, given.margin = "3mm", 0
        local picture, sums = raster(maze, given), { 0, 0 }
        for y = 0, picture.height - 1 do
            for x = 0, picture.width // 12 do
                sums[1] = sums[1] + ink.gray(picture, x, y)
                sums[2] = sums[2] + ink.gray(picture, picture.width - 1 - x, y)
            end
        end
        assert(sums[2] > 1.3 * sums[1], "the right is the light side")
    end
end)

test.case("walls leave room for items, which fill their cells even in the dark", function()
    local maze = mz.maze { photo = picture_file(), size = 20, seed = 1 }
    for cell = 5, maze:cell_count() - 5, 11 do
        maze:put(cell, { sign = "dot", color = "#808080", scale = 1.5 })
    end
    local walls, items = probe.draw(maze, {}), probe.draw(maze, { wall_color = "white" })
    test.equal(probe.overlap(walls, items, "[\100-\160]+"), 0)
    for _, dot in ipairs(ink.regions(items, "[\100-\160]+")) do
        assert(dot.right - dot.left > 9, "a dot of " .. dot.right - dot.left .. " pixels")
    end
end)

test.case("tones that a script gives are checked", function()
    local maze = mz.maze { size = 2, seed = 1 }
    local faults = { ["each of the 4 cells"] = { 0 }, ["tones[3]"] = { 0, 1, 255, 0 } }
    for message, tones in pairs(faults) do
        maze.tones = tones
        test.raises(function()
            maze:to_svg()
        end, message)
    end
end)
