-- A maze drawn in greys, which can be asked about in the grid's units.
local ink = require "ink"
local mz = require "mazefolio"
local test = require "test"

local probe = {}

probe.WALLED = { "lines", "corridors", "rounded", "blocks" }
probe.STYLES = { "lines", "corridors", "rounded", "blocks", "centerline" }

local SIDE = 640

-- Grey counts as ink, since a net's pale cut line, which is under a pixel wide, crosses the answer.
local INKED = "[%z\1-\199]+"

-- A picture of the kind that `ink` reads. Its `at` gives the grey at a point of the first floor.
function probe.draw(maze, given)
    local drawing, left, top, scale = { markers = "none" }, 0, 0, 1
    local decks = {}
    for key, value in pairs(given) do
        drawing[key] = value
    end
    function drawing.overlay(_, view)
        local first, x, y = maze:cell(1), view:point(1)
        scale = view.cell_size
        left, top = x - first.x * scale, y - first.y * scale
        for cell = 1, maze:cell_count() do
            decks[#decks + 1] = maze:cell(cell).under and view:polygon(cell) or nil
        end
    end
    local pages = mz.pages { paper = { SIDE, SIDE }, margin = 10 }
    pages:page(function(page)
        page:maze(maze, page.box, drawing)
    end)
    pages:save(test.path "probe.png", { dpi = 72 })
    local picture = ink.raster(test.path "probe.png")
    picture.decks = decks
    function picture.at(x, y)
        return ink.gray(picture, left + x * scale, top + y * scale)
    end
    return picture
end

-- How many pixels are dark in the first picture and match a pattern of `ink` in the second.
function probe.overlap(first, second, pattern)
    local count = 0
    for from, to in first.pixels:gmatch "()[%z\1-\60]+()" do
        for run in second.pixels:sub(from, to - 1):gmatch(pattern) do
            count = count + #run
        end
    end
    return count
end

-- The answer alone, in black.
function probe.answer(maze, style)
    local given = { style = style, solution = true, solution_color = "black" }
    given.wall_color = "white"
    return probe.draw(maze, given)
end

local function encloses(polygon, x, y)
    local inside = false
    for index, from in ipairs(polygon) do
        local to = polygon[index % #polygon + 1]
        if (from[2] > y) ~= (to[2] > y) then
            local crossing = from[1] + (y - from[2]) / (to[2] - from[2]) * (to[1] - from[1])
            inside = inside ~= (x < crossing)
        end
    end
    return inside
end

-- The pieces of an answer's line, and its dots: the round pieces that lie wholly on a bridge.
function probe.pieces(answer)
    local pieces, dots = {}, {}
    for _, region in ipairs(ink.regions(answer, INKED, true)) do
        local width, height = region.right - region.left, region.bottom - region.top
        local x, y, on_deck = region.left + width / 2, region.top + height / 2, false
        for _, deck in ipairs(answer.decks) do
            on_deck = on_deck
                or encloses(deck, region.left, y)
                    and encloses(deck, region.right, y)
                    and encloses(deck, x, region.top)
                    and encloses(deck, x, region.bottom)
        end
        table.insert(on_deck and math.abs(width - height) <= 1 and dots or pieces, region)
    end
    return pieces, dots
end

-- Checks that the answer's line is in so many pieces, and that all of the answer keeps off a
-- style's walls, or keeps to its centre lines.
function probe.check_answer(maze, style, pieces)
    local answer = probe.answer(maze, style)
    test.equal(#probe.pieces(answer), pieces, style .. ": the answer's pieces")
    if style == "centerline" then
        local given = { style = style, wall_weight = 5, solution_weight = 1.5 }
        local plain = probe.draw(maze, given)
        given.solution, given.solution_color = true, "black"
        local astray = probe.overlap(probe.draw(maze, given), plain, ink.LIGHT)
        test.equal(astray, 0, "the answer's pixels beside the line")
    else
        local touching = probe.overlap(answer, probe.draw(maze, { style = style }), "[%z\1-\60]+")
        test.equal(touching, 0, style .. ": the answer's pixels on a wall")
    end
end

-- How many of a route's cells lie beneath a bridge.
function probe.tunnels(maze, route)
    local count = 0
    for _, cell in ipairs(route) do
        count = count + (maze:cell(cell).under and 1 or 0)
    end
    return count
end

return probe
