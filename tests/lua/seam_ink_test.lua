-- Wrapped mazes on the page: both ends of every seam, in each style and in an animation.
local ink = require "ink"
local mz = require "mazefolio"
local probe = require "probe"
local raster = require "raster"
local test = require "test"

local SURFACES = {
    cylinder = { wrap = "cylinder", size = "7x6", seed = 3 },
    torus = { wrap = "torus", size = 7, seed = 3 },
    mobius = { wrap = "mobius", size = "8x5", seed = 3 },
    ["woven klein"] = { wrap = "klein", size = 7, weave = 0.5, seed = 3 },
    ["hex torus"] = { wrap = "torus", grid = "hex", size = 6, seed = 3 },
    cube = { surface = "cube", size = 3, seed = 3 },
}

-- The ends of seams: sides that lead to a cell which lies elsewhere on the page.
local function seam_ends(maze)
    local ends, grid = {}, maze.native:grid()
    for id, cell in maze:cells() do
        for _, side in ipairs(grid:sides(id)) do
            local beyond = side.neighbor and maze:cell(side.neighbor)
            if beyond and (beyond.x - cell.x) ^ 2 + (beyond.y - cell.y) ^ 2 > 1.1 then
                side.x, side.y = (side.from[1] + side.to[1]) / 2, (side.from[2] + side.to[2]) / 2
                side.id, side.cell, side.open = id, cell, maze:is_open(id, side.neighbor)
                side.notched = math.abs(beyond.x - cell.x) + math.abs(beyond.y - cell.y) == 2
                ends[#ends + 1] = side
            end
        end
    end
    return ends
end

-- The darkest grey from a cell's centre out through one of its sides.
local function darkest_through(picture, side, from, to)
    local least, x, y = 255, side.cell.x, side.cell.y
    for share = from, to, 0.02 do
        least = math.min(least, picture.at(x + (side.x - x) * share, y + (side.y - y) * share))
    end
    return least
end

for name, recipe in pairs(SURFACES) do
    test.case(name .. ": a seam is open at both ends or at neither", function()
        local maze = mz.maze(recipe)
        for _, style in ipairs(probe.STYLES) do
            local picture = probe.draw(maze, { style = style, marker_color = "white" })
            for _, side in ipairs(seam_ends(maze)) do
                local where = ("%s: from %d to %d"):format(style, side.id, side.neighbor)
                if style == "centerline" then
                    test.equal(darkest_through(picture, side, 1, 1.2) < 90, side.open, where)
                elseif side.open then
                    assert(darkest_through(picture, side, 0.8, 1.15) > 240, where)
                elseif style ~= "rounded" then
                    assert(darkest_through(picture, side, 0.5, 1) < 90, where)
                end
                if style == "rounded" then
                    local along = { cell = side, x = side.to[1], y = side.to[2] }
                    test.equal(darkest_through(picture, along, 0, 0.9) < 90, side.open, where)
                end
            end
        end
    end)

    test.case(name .. ": the answer runs out at one end and in at the other", function()
        local maze = mz.maze(recipe)
        local route, crossed = maze:solve(), {}
        for _, side in ipairs(seam_ends(maze)) do
            for step = 1, #route do
                local beside = route[step - 1] == side.neighbor or route[step + 1] == side.neighbor
                crossed[#crossed + 1] = route[step] == side.id and beside and side or nil
            end
        end
        assert(#crossed > 0, "the seed must give a route over a seam")
        for _, style in ipairs(probe.STYLES) do
            local tips = 2
            for _, side in ipairs(crossed) do
                tips = tips + (side.notched and style == "rounded" and 0 or 1)
            end
            probe.check_answer(maze, style, tips // 2 + probe.tunnels(maze, route))
            local picture = probe.answer(maze, style)
            for _, side in ipairs(crossed) do
                test.equal(darkest_through(picture, side, 1.03, 1.1), 0, style)
            end
        end
    end)

    test.case(name .. ": wall lines have both ends of each closed seam", function()
        local maze = mz.maze(recipe)
        local function key(x, y)
            return ("%.3f %.3f"):format(x + 100, y + 100)
        end
        local walls = {}
        for _, wall in ipairs(maze:wall_lines()) do
            walls[key((wall.from[1] + wall.to[1]) / 2, (wall.from[2] + wall.to[2]) / 2)] = true
        end
        for _, side in ipairs(seam_ends(maze)) do
            test.equal(not walls[key(side.x, side.y)], side.open)
        end
    end)
end

test.case("in a notch of the cube's net, a pipe turns the corner", function()
    local maze = mz.maze(SURFACES.cube)
    local elbows, picture = 0, probe.draw(maze, { style = "rounded", marker_color = "white" })
    for _, side in ipairs(seam_ends(maze)) do
        local beyond = maze:cell(side.neighbor)
        if side.open and side.notched then
            local x, y = (beyond.x + side.cell.x) / 2, (beyond.y + side.cell.y) / 2
            local notch = { cell = { x = x, y = y } }
            notch.x, notch.y = 2 * side.x - side.cell.x, 2 * side.y - side.cell.y
            test.equal(darkest_through(picture, notch, 0.35, 1), 255)
            assert(darkest_through(picture, notch, 1.05, 1.3) < 90, "no outer wall")
            elbows = elbows + 1
        end
    end
    assert(elbows > 0)
end)

test.case("an item on a seam stands at the end in the cell that is named first", function()
    for _, side in ipairs(seam_ends(mz.maze(SURFACES.cylinder))) do
        local maze = mz.maze(SURFACES.cylinder)
        maze:put({ side.id, side.neighbor }, { sign = "dot", color = "#505050" })
        local picture = probe.draw(maze, { marker_color = "white" })
        local share = side.open and 0.55 or 1 -- on a wall it stands astride
        test.equal(darkest_through(picture, side, share, share), 80)
        test.equal(picture.at(side.cell.x, side.cell.y), 255)
    end
end)

test.case("an animation opens a seam's wall at both ends when the generator does", function()
    local maze = mz.maze(SURFACES.torus)
    maze:save(test.path "torus.gif", { duration = 0.3, frame_size = 200, solution = true })
    local frames = raster.frames(test.path "torus.gif")
    local first, last = frames[1], frames[#frames]
    local left, top, right = ink.bounds {
        width = first.width,
        height = first.height,
        pixels = first.bytes:gsub("(.)..", "%1"),
    }
    local scale = (right - left) // 7
    for _, side in ipairs(seam_ends(maze)) do
        local x, y = left + 1 + side.x * scale, top + 1 + side.y * scale
        test.equal(first.at(x, y), "#000000")
        test.equal(last.at(x, y) ~= "#000000", side.open)
    end
end)
