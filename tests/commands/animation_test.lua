local colors = require("mazefolio.draw.formats.gif").colors
local mz = require "mazefolio"
local plugins = require "mazefolio.make.plugins"
local raster = require "raster"
local test = require "test"

local function film(maze, given)
    local options =
        require("mazefolio.util.options").merge({ duration = 0.6, frame_size = 120 }, given or {})
    maze:save(test.path "film.gif", options)
    return raster.frames(test.path "film.gif")
end

local function shows(frame, color)
    local bytes = color:sub(2):gsub("..", function(pair)
        return string.char(tonumber(pair, 16))
    end)
    return frame.bytes:find(bytes:rep(3), 1, true) ~= nil
end

local function count_showing(frames, color)
    local count = 0
    for _, frame in ipairs(frames) do
        count = count + (shows(frame, color) and 1 or 0)
    end
    return count
end

-- Reads the walls of a square maze out of a frame. The border gives the grid's place.
local function check_walls(frame, maze, side)
    local left, right, top = frame.width, 0, nil
    for y = 0, frame.height - 1 do
        for x = 0, frame.width - 1 do
            if frame.at(x, y) == "#000000" then
                left, right, top = math.min(left, x), math.max(right, x), top or y
            end
        end
    end
    local cell = (right - left) // side
    for index = 0, side * side - 1 do
        local x, y = left + index % side * cell, top + index // side * cell
        if index % side > 0 then
            test.equal(frame.at(x, y + cell // 2) ~= "#000000", maze:is_open(index, index + 1))
        end
        if index >= side then
            test.equal(
                frame.at(x + cell // 2, y) ~= "#000000",
                maze:is_open(index + 1 - side, index + 1)
            )
        end
    end
end

test.case("cells go from dark through pink to white, and the maze is not changed", function()
    local maze = mz.maze { size = 8, seed = 1 }
    local before = maze:passages()
    local frames = film(maze)
    assert(shows(frames[1], colors.unreached) and not shows(frames[1], colors.active))
    assert(shows(frames[#frames // 2], colors.active))
    assert(
        not shows(frames[#frames], colors.unreached) and not shows(frames[#frames], colors.active)
    )
    check_walls(frames[#frames], maze, 8)
    test.equal(maze:passages(), before)
end)

test.case("every plugin moves, marks its work and ends on the finished maze", function()
    local animated = {}
    for _, plugin in ipairs(plugins.list()) do
        animated[#animated + 1] = plugin.kind ~= "rule" and plugin or nil
    end
    for _, plugin in ipairs(animated) do
        local maze = mz.maze {
            size = 8,
            seed = 2,
            algorithm = plugin.kind == "generator" and plugin.name or "prim",
        }
        if plugin.kind == "transform" then
            maze:close(table.unpack(maze:passages()[20]))
            maze = plugin.name == "connect" and maze:apply "connect"
                or maze:apply("connect"):apply(plugin.name)
        end
        local frames =
            film(maze, { replay = "last", solver = plugin.kind == "solver" and plugin.name or nil })
        local marked = 0
        for _, role in ipairs { "active", "frontier", "cursor", "rejected" } do
            marked = marked + count_showing(frames, colors[role])
        end
        assert(#frames > 2 and marked > 0, plugin.name .. " shows no work")
        test.equal(shows(frames[#frames], colors.route), plugin.kind == "solver", plugin.name)
        if (plugin.grid or "square") == "square" then
            check_walls(frames[#frames], maze, 8)
        end
    end
end)

test.case("a tuned, edited or loaded maze ends as it truly is", function()
    local edited = mz.maze { size = 8, seed = 3 }
    edited:close(table.unpack(edited:passages()[30]))
    edited:save(test.path "edited.json")
    for _, maze in ipairs {
        mz.maze { size = 8, seed = 3, solution_share = 0.6 },
        edited,
        mz.load(test.path "edited.json"),
    } do
        local frames = film(maze)
        assert(#frames > 5)
        check_walls(frames[#frames], maze, 8)
    end
end)

test.case("every kind of grid is animated to its last cell", function()
    for _, recipe in ipairs {
        { grid = "hex", size = 5 },
        { grid = "triangle", size = 6 },
        { grid = "polar", size = 4 },
        { grid = "octagon", size = 4 },
        { grid = "voronoi", size = 5 },
        { size = 7, weave = 1 },
        { size = "3x3x2x2" },
        { shape = "heart", size = 9 },
    } do
        recipe.seed = 1
        local frames = film(mz.maze(recipe))
        assert(count_showing(frames, colors.active) > 3)
        assert(shows(frames[1], colors.unreached) and not shows(frames[#frames], colors.unreached))
        test.equal(math.max(frames[1].width, frames[1].height), 120)
    end
    test.equal(#film(mz.maze { size = 1, seed = 1 }) >= 1, true)
end)

test.case("it takes the duration, holds, plays once and stores only what changed", function()
    for _, size in ipairs { 2, 20 } do
        test.mazefolio {
            "maze",
            "--size",
            size,
            "--seed",
            "1",
            "--duration",
            "2.5",
            "-o",
            "timed.gif",
        }
        local listing = test.succeeds { "identify", "-format", "%T %w %h %W\n", "timed.gif" }
        local total, last, area, full = 0, 0, 0, 0
        for delay, width, height, side in listing:gmatch "(%d+) (%d+) (%d+) (%d+)" do
            total, last = total + tonumber(delay), tonumber(delay)
            area, full = area + width * height, full + side * side
        end
        test.equal(total, 250 + 300)
        assert(last >= 300 and area < full / 2)
        assert(not test.read(test.path "timed.gif"):find "NETSCAPE")
    end
end)

test.case("20x20 is under 300 KB, even for long random walks and scattered changes", function()
    for _, name in ipairs { "wilson", "aldous-broder", "kruskal", "automaton" } do
        mz.maze({ size = 20, seed = 1, algorithm = name }):save(test.path "size.gif")
        assert(#test.read(test.path "size.gif") < 300000, name)
    end
end)
