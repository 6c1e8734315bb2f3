-- Names and pictures in the middle room of a circular maze, and in a hole that the goal opens into.
local books = require "books"
local mz = require "mazefolio"
local raster = require "raster"
local test = require "test"

local BLUE, RED = "#0000ff", "#d62839"
local SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
    .. '<rect width="9" height="9" fill="#0000ff"/></svg>'

-- For each colour, how near its pixels come to a cell's centre and how far they go, in cells.
local function spans(maze, given, centre)
    local x, y
    given.cell_size, given.dpi, given.markers = 20, 72, given.markers or "arrows"
    function given.overlay(_, view)
        x, y = centre(view)
    end
    maze:save(test.path "room.png", given)
    local frame, found = raster.frames("room.png")[1], {}
    for row = 0, frame.height - 1 do
        for column = 0, frame.width - 1 do
            local color = frame.at(column, row)
            local far = math.sqrt((column + 0.5 - x) ^ 2 + (row + 0.5 - y) ^ 2) / 20
            local span = found[color] or { near = far, far = far }
            found[color], span.near, span.far =
                span, math.min(span.near, far), math.max(span.far, far)
        end
    end
    return found
end

local function middle_of(maze)
    return function(view)
        local x, y = view:point(1)
        return x - 20 * maze:cell(1).x, y - 20 * maze:cell(1).y
    end
end

local function check_fills(found, what)
    local wall = found["#00ff00"].near
    assert(found[BLUE].far < wall and found[BLUE].far > 0.7 * wall, what)
end

test.case("a name or a picture fills the middle room, and the answer stops at its door", function()
    local art = test.write("square.svg", SQUARE)
    local maze = mz.maze { grid = "polar", size = 7, center = 4, seed = 1, wall_color = "lime" }
    for _, style in ipairs { "lines", "rounded" } do
        for _, given in ipairs { { goal_text = "Olivia" }, { goal_art = art } } do
            given.style, given.solution, given.marker_size = style, true, 0.01
            given.marker_color = BLUE
            local found = spans(maze, given, middle_of(maze))
            check_fills(found, style)
            assert(found[RED].near > 3, style)
        end
    end
end)

test.case("centre lines keep out of a room that holds a name", function()
    local maze = mz.maze { grid = "polar", size = 7, center = 4, seed = 1, wall_color = "lime" }
    local given = { style = "centerline", goal_text = "Olivia", marker_color = BLUE }
    given.marker_size = 0.01
    check_fills(spans(maze, given, middle_of(maze)), "centerline")
end)

test.case("an item fills the room too, and leaves other items as they were", function()
    local heights = {}
    for index, name in ipairs { "Olivia", "" } do
        local maze = mz.maze { grid = "polar", size = 7, center = 4, seed = 1, wall_color = "lime" }
        maze:put(20, { text = "A", color = "black" })
        if name ~= "" then
            maze:put(1, { text = name, color = BLUE })
            local found = spans(maze, { solution = true, marker_color = "gray" }, middle_of(maze))
            assert(found[BLUE].far > 2.2 and found[BLUE].far < 3.5 and found[RED].near > 3)
        end
        maze:save(test.path "items.pdf")
        for _, word in ipairs(books.words(test.path "items.pdf", 1)) do
            heights[index] = word.text == "A" and word.bottom - word.top or heights[index]
        end
    end
    test.near(heights[1], heights[2], 0.01)
end)

test.case("a picture fills the hole that the goal opens into, at any angle", function()
    local maze = mz.maze { grid = "polar", shape = "ring", size = 10, goal = "inside", seed = 1 }
    local function centre(view)
        local x, y, count = 0, 0, maze:cell_count()
        for cell = 1, count do
            local across, down = view:point(cell)
            x, y = x + across / count, y + down / count
        end
        return x, y
    end
    for _, rotate in ipairs { 0, 110 } do
        local given = { goal_art = test.write("square.svg", SQUARE), rotate = rotate }
        given.wall_color, given.marker_color = "lime", "black"
        local found = spans(maze, given, centre)
        check_fills(found, tostring(rotate))
        assert(found[BLUE].near < 0.1 and found["#000000"].near < found["#00ff00"].near)
    end
end)
