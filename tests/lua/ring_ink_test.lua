-- The forms of the polar grid on the page: long cells, slanted cells, large rooms and fans.
local ink = require "ink"
local mz = require "mazefolio"
local options = require "mazefolio.util.options"
local probe = require "probe"
local raster = require "raster"
local test = require "test"

local FORMS = {
    ["a large room"] = { size = 7, center = 3 },
    ["many sectors"] = { size = 6, sectors = 20 },
    ["three spokes"] = { size = 6, spokes = 3 },
    ["twelve spokes"] = { size = 8, spokes = 12 },
    ["a triangle"] = { size = 5, sides = 3 },
    ["a square with spokes"] = { size = 6, sides = 4, spokes = 8 },
    ["a hexagon with a room"] = { size = 7, sides = 6, center = 2 },
    ["a narrow fan"] = { size = 8, arc = 90, center = 2 },
    ["a wide fan"] = { size = 6, arc = 320, center = 4 },
}

local function make(form, more)
    return mz.maze(options.merge({ grid = "polar", seed = 3 }, form, more))
end

for name, form in pairs(FORMS) do
    test.case(name .. " is a perfect maze in each style, whose answer touches no wall", function()
        local maze = make(form, { start = "left", goal = "right" })
        for _, style in ipairs(probe.WALLED) do
            local given = { style = style, solution = true, solution_color = "black" }
            test.equal(ink.topology(probe.draw(maze, given)), { 3, 0 }, style)
        end
    end)
end

test.case("a passage through a long side is a gap in its middle", function()
    local maze = make({ size = 6, spokes = 4 }, {})
    local opening = maze:openings().start
    local width = ((opening.to[1] - opening.from[1]) ^ 2 + (opening.to[2] - opening.from[2]) ^ 2)
        ^ 0.5
    test.near(width, 1.1, 0.01)

    local standing, gaps = {}, { [6] = 1 }
    for _, wall in ipairs(maze:wall_lines()) do
        if wall.radius then
            local from, to, ring = wall.from, wall.to, math.floor(wall.radius + 0.5)
            local sweep =
                math.atan(from[1] * to[2] - from[2] * to[1], from[1] * to[1] + from[2] * to[2])
            standing[ring] = (standing[ring] or 0) + sweep * ring
        end
    end
    local pictures = {}
    for _, style in ipairs { "lines", "blocks" } do
        pictures[style] = probe.draw(maze, { style = style })
    end
    for _, passage in ipairs(maze:passages()) do
        local a, b = maze:cell(passage[1]), maze:cell(passage[2])
        local x, y = (a.x + b.x) / 2, (a.y + b.y) / 2
        if a.row ~= b.row and math.min(passage[1], passage[2]) > 1 then
            local ring = math.floor(math.sqrt(x * x + y * y) + 0.5)
            gaps[ring] = (gaps[ring] or 0) + 1
            local cosine, sine = math.cos(0.8 / ring), math.sin(0.8 / ring)
            for style, picture in pairs(pictures) do
                local jamb = picture.at(x * cosine - y * sine, x * sine + y * cosine)
                test.equal({ picture.at(x, y), jamb }, { 255, 0 }, style)
            end
        end
    end
    for ring = 2, 6 do
        test.near(standing[ring], 2 * math.pi * ring - 1.1 * gaps[ring], 1e-6, ring)
    end
end)

test.case("a way across a wide fan's room goes round its point", function()
    local maze = make(FORMS["a wide fan"], {})
    local ring = maze.native:grid():neighbors(1)
    table.sort(ring)
    maze:open(1, ring[1])
    maze:open(1, ring[#ring])
    maze:set_ends(ring[1], ring[#ring])
    for _, style in ipairs(probe.WALLED) do
        local given = { style = style, wall_color = "white", solution_color = "black" }
        given.solution = { ring[1], 1, ring[#ring] }
        local answer = probe.draw(maze, given)
        test.equal(probe.overlap(answer, probe.draw(maze, { style = style }), ink.DARK), 0, style)
    end
end)

test.case("the answer keeps to the ring beneath and over the bridges of long cells", function()
    local forms = {
        { size = 8, spokes = 10 },
        { size = 9, sides = 4, spokes = 20 },
        { size = 9, sides = 3 },
        { size = 7, sides = 12 },
    }
    for _, form in ipairs(forms) do
        for seed = 1, 2 do
            local maze = make(form, { weave = 1, seed = seed })
            for _, style in ipairs(probe.WALLED) do
                probe.check_answer(maze, style, 1 + probe.tunnels(maze, maze:solve()))
            end
        end
    end
end)

test.case("pipes and centre lines fill a long cell, and pipes a large room", function()
    local maze = make({ size = 7, center = 3, spokes = 6 }, { start = "left", goal = "right" })
    for id in maze:cells() do
        maze:color(id, "#808080")
    end
    local pipes, lines =
        probe.draw(maze, { style = "rounded" }), probe.draw(maze, { style = "centerline" })
    for id, cell in maze:cells() do
        for turn = -0.3, 0.3, 0.1 do
            local x = cell.x * math.cos(turn) - cell.y * math.sin(turn)
            local y = cell.x * math.sin(turn) + cell.y * math.cos(turn)
            test.equal({ pipes.at(x, y), lines.at(x, y) }, { 128, 0 }, id)
        end
    end
    for angle = 0, 6.2, 0.1 do
        test.equal(pipes.at(2.7 * math.cos(angle), 2.7 * math.sin(angle)), 128)
    end
end)

test.case("colour fills a pipe round a polygon's corners", function()
    local maze = make({ size = 5, sides = 5 }, {})
    local given = { style = "rounded", heat_map = true, heat_colors = "#000000,#000000" }
    test.equal(ink.topology(probe.draw(maze, given)), { 1, 0 })
end)

test.case("every frame of a symmetric maze's making is symmetric", function()
    local maze = mz.maze { size = 9, symmetry = 4, seed = 2, weave = 0.5 }
    maze:save(test.path "mandala.gif", { duration = 2, frame_size = 200 })
    local frames, changes = raster.frames(test.path "mandala.gif"), 0
    local middle = frames[1].width / 2
    for index, frame in ipairs(frames) do
        changes = changes + (frame.bytes ~= (frames[index - 1] or frame).bytes and 1 or 0)
        for x = 10.5, 61, 10 do -- the centres of cells and walls, short of the ends' dots
            for y = 0.5, 61, 10 do
                local here = frame.at(middle + x, middle + y)
                test.equal(frame.at(middle - y, middle + x), here, index)
                test.equal(frame.at(middle - x, middle - y), here, index)
            end
        end
    end
    assert(changes > 10)
end)
