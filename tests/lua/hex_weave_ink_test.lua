-- Bridges in hexagons, which cross at a slant: in each style, as wall lines and in an animation.
local ink = require "ink"
local mz = require "mazefolio"
local probe = require "probe"
local raster = require "raster"
local test = require "test"

local function woven(grid)
    return mz.maze { grid = grid, size = 7, weave = 1, seed = 3 }
end

-- Each crossing's centre, with the ways from there to the tunnel, the deck and the closed sides.
local function crossings_of(maze)
    local all = {}
    for id, cell in maze:cells() do
        if cell.under then
            local function way(from)
                local beyond = maze:cell(maze.native:links(from)[1])
                return { beyond.x - cell.x, beyond.y - cell.y }
            end
            local tunnel, deck = way(id), way(cell.under)
            local sign = tunnel[1] * deck[1] + tunnel[2] * deck[2] > 0 and -1 or 1
            local closed = { tunnel[1] + sign * deck[1], tunnel[2] + sign * deck[2] }
            all[#all + 1] =
                { x = cell.x, y = cell.y, tunnel = tunnel, deck = deck, closed = closed }
            all[#all].cells = { over = cell.under, under = id }
        end
    end
    assert(#all > 3)
    return all
end

-- The darkest grey on each side of a crossing's centre, between two distances along a way.
local function darkest(picture, crossing, way, from, to)
    local found = {}
    for index, sign in ipairs { 1, -1 } do
        found[index] = 255
        for along = sign * from, sign * to, sign * 0.005 do
            local gray = picture.at(crossing.x + along * way[1], crossing.y + along * way[2])
            found[index] = math.min(found[index], gray)
        end
    end
    return math.min(found[1], found[2]), math.max(found[1], found[2])
end

for _, grid in ipairs { "hex", "hex-flat" } do
    test.case(grid .. ": a deck is clear, rails cross the tunnel, and the rest is shut", function()
        local maze = woven(grid)
        for _, style in ipairs(probe.WALLED) do
            local picture = probe.draw(maze, { style = style })
            for _, at in ipairs(crossings_of(maze)) do
                assert(darkest(picture, at, at.deck, 0, 0.6) > 180, style .. ": the deck")
                assert(select(2, darkest(picture, at, at.tunnel, 0, 0.4)) < 90, style .. ": rails")
                assert(darkest(picture, at, at.tunnel, 0.4, 0.6) > 180, style .. ": the mouths")
                local shut = select(2, darkest(picture, at, at.closed, 0.45, 0.55))
                assert(shut < (style == "lines" and 90 or 200), style .. ": the closed sides")
            end
        end
    end)

    test.case(grid .. ": the answer breaks at each rail, and touches no wall", function()
        local maze = woven(grid)
        local tunnels = probe.tunnels(maze, maze:solve())
        assert(tunnels > 0, "the seed must give a route under a bridge")
        for _, style in ipairs(probe.WALLED) do
            probe.check_answer(maze, style, 1 + tunnels)
        end
    end)
end

test.case("corridors and pipes leave no white but the passages", function()
    local maze = woven "hex"
    for _, style in ipairs { "corridors", "rounded" } do
        local picture = probe.draw(maze, { style = style })
        local pieces = #ink.regions(picture, "[\235-\255]+")
        test.equal(pieces, #crossings_of(maze), style) -- the two ends open onto the same paper
    end
end)

test.case("a deck and the tunnel beneath it keep their own colours", function()
    local maze = woven "hex"
    for _, at in ipairs(crossings_of(maze)) do
        maze.colors[at.cells.over], maze.colors[at.cells.under] = "#a0a0a0", "#646464"
    end
    for _, style in ipairs { "corridors", "rounded" } do
        local picture = probe.draw(maze, { style = style })
        for _, at in ipairs(crossings_of(maze)) do
            test.equal({ darkest(picture, at, at.deck, 0, 0.45) }, { 160, 160 }, style)
            test.equal({ darkest(picture, at, at.tunnel, 0.36, 0.45) }, { 100, 100 }, style)
        end
    end
end)

test.case("wall lines give each passage two walls along it, and keep the closed sides", function()
    local maze = woven "hex"
    for _, at in ipairs(crossings_of(maze)) do
        local found = { over = 0, under = 0, closed = 0 }
        for _, wall in ipairs(maze:wall_lines()) do
            local x, y =
                (wall.from[1] + wall.to[1]) / 2 - at.x, (wall.from[2] + wall.to[2]) / 2 - at.y
            if x * x + y * y < 0.251 then
                local kind = wall.crossing or "closed"
                local way = ({ over = at.deck, under = at.tunnel, closed = at.closed })[kind]
                local along = (wall.to[1] - wall.from[1]) * way[1]
                    + (wall.to[2] - wall.from[2]) * way[2]
                test.near(math.abs(along), wall.crossing and 1 or 0, 1e-6, kind)
                found[kind] = found[kind] + 1
            end
        end
        test.equal(found, { over = 2, under = 2, closed = 2 })
    end
end)

test.case("an animation shades both mouths of each tunnel", function()
    local maze = woven "hex"
    maze:save(test.path "weave.gif", { duration = 0.1, frame_size = 500 })
    local frames = raster.frames(test.path "weave.gif")
    local last = frames[#frames]
    last.pixels = last.bytes:gsub("(.)..", "%1")
    local mouths = 0
    for _, region in ipairs(ink.regions(last, "\170+")) do
        mouths = mouths + (region.size > 300 and 1 or 0)
    end
    test.equal(mouths, 2 * #crossings_of(maze))
end)

test.case("items on a deck and at a tunnel's mouths touch no rail", function()
    local bare = woven "hex"
    local maze = bare:copy()
    for _, at in ipairs(crossings_of(maze)) do
        maze:put(at.cells.over, { sign = "star", color = "black" })
        for _, beyond in ipairs(maze.native:links(at.cells.under)) do
            maze:put({ at.cells.under, beyond }, { sign = "cross", color = "black" })
        end
    end
    for _, style in ipairs(probe.WALLED) do
        local walls = probe.draw(bare, { style = style })
        local items = probe.draw(maze, { style = style, wall_color = "white" })
        test.equal(#ink.regions(items, ink.DARK, true), 3 * #crossings_of(maze), style)
        test.equal(probe.overlap(items, walls, ink.DARK), 0, style)
        test.equal(probe.overlap(walls, probe.draw(maze, { style = style }), ink.LIGHT), 0, style)
    end
end)
