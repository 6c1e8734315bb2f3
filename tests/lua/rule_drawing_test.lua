-- Drawing mazes that have a rule: signs, boards, answers, entrances, instructions and text.
local draw_maze = require "mazefolio.draw.maze"
local formats = require "mazefolio.draw.formats"
local ink = require "ink"
local items = require "mazefolio.model.items"
local mz = require "mazefolio"
local options = require "mazefolio.util.options"
local raster = require "raster"
local ruled = require "ruled"
local test = require "test"

local STYLES = { "lines", "corridors", "rounded", "blocks", "centerline" }
local GRIDS = { "square", "hex", "hex-flat", "triangle", "polar", "octagon", "diagonal", "voronoi" }
local BARE = { markers = "none", instruction = "" }
local CELL = 60

-- A picture with a pixel to the point, and the view that says where its cells are.
local function drawn(maze, given)
    local view
    local usual = { cell_size = CELL, margin = 10, dpi = 72 }
    function usual.overlay(_, seen)
        view = seen
    end
    maze:save(test.path "drawn.png", options.merge(usual, given))
    return ink.raster "drawn.png", view
end

-- The dark runs that a line between two points crosses, each as the share of the way to its middle.
local function crossings(picture, x1, y1, x2, y2)
    local runs, from = {}, nil
    for step = 0, 101 do
        local x, y = x1 + (x2 - x1) * step / 100, y1 + (y2 - y1) * step / 100
        local dark = step <= 100 and ink.gray(picture, x, y) < 128
        if from and not dark then
            runs[#runs + 1] = (from + step - 1) / 200
        end
        from = dark and (from or step) or nil
    end
    return runs
end

local function as_text(maze, given)
    return formats.render(maze, "txt", given)
end

local function as_svg(maze, given)
    return formats.render(maze, "svg", given)
end

local function blank_maze(size)
    local maze = mz.maze { size = size, seed = 1 }
    for _, wall in ipairs(maze:walls()) do
        maze:open(wall[1], wall[2])
    end
    return maze
end

-- The pixels round the middle of a maze of 3 x 3 cells that has one item there.
local function sign_pixels(item, given)
    local maze, pixels = blank_maze(3), {}
    maze:put(5, item)
    local picture, view = drawn(maze, options.merge(BARE, given))
    local x, y = view:point(5)
    for index = 0, 56 * 56 - 1 do
        pixels[index + 1] = ink.gray(picture, x - 28 + index % 56, y - 28 + index // 56) < 128
    end
    return pixels
end

local function difference(a, b)
    local count = 0
    for index = 1, #a do
        count = count + (a[index] ~= b[index] and 1 or 0)
    end
    return count
end

test.case("a shape is only for keys and locks, and is saved", function()
    local maze = mz.maze { size = 3, seed = 1 }
    test.raises(function()
        maze:put(1, { sign = "gem", shape = "star" })
    end, "shape is only for a key or a lock")
    maze:put(1, { sign = "key", shape = "moon" })
    maze:save(test.path "key.json")
    test.equal(
        mz.load(test.path "key.json"):items(),
        { { cell = 1, sign = "key", shape = "moon" } }
    )
end)

test.case("keys and locks of each shape differ in black ink, and stay upright", function()
    for _, sign in ipairs { "key", "lock" } do
        local seen = {}
        for index, shape in ipairs(items.SHAPES) do
            seen[index] = sign_pixels { sign = sign, shape = shape }
            for other = 1, index - 1 do
                assert(difference(seen[index], seen[other]) > 20, sign .. " " .. shape)
            end
        end
        test.equal(difference(sign_pixels { sign = sign }, seen[1]), 0)
        local turned = sign_pixels({ sign = sign, shape = "triangle" }, { rotate = 90 })
        assert(difference(turned, seen[2]) < 10, sign)
    end
end)

test.case("a lock shuts its passage", function()
    local maze = mz.maze { size = 4, seed = 1 }
    local route = maze:solve()
    test.equal(ink.topology((drawn(maze, BARE)))[1], 2)
    maze:put({ route[3], route[4] }, { sign = "lock" })
    local picture, view = drawn(maze, BARE)
    local x1, y1 = view:point(route[3])
    local x2, y2 = view:point(route[4])
    -- Only the lock's rim of paper lets a line through.
    local gap = 0
    for share = -0.45, 0.45, 0.02 do
        local dx, dy = share * (y2 - y1), share * (x1 - x2)
        gap = crossings(picture, x1 + dx, y1 + dy, x2 + dx, y2 + dy)[1] and 0 or gap + 0.02
        assert(gap < 0.05, share)
    end
end)

test.case("a board is ruled lightly, in one style", function()
    local maze = ruled.board { size = 3, seed = 1 }
    local picture, view = drawn(maze, { wall_weight = 6, cell_size = 100 })
    local x, y = view:point(5)
    local gray = math.min(ink.gray(picture, x + 49.5, y), ink.gray(picture, x + 50.5, y))
    assert(gray > 90 and gray < 220, gray)
    test.equal(as_svg(maze, { style = "rounded" }), as_svg(maze))
    test.equal(as_text(maze, { style = "blocks" }), as_text(maze))
    test.raises(function()
        as_svg(maze, { wall_thickness = 3 })
    end, "open board")
end)

test.case("an answer has a track for each time that it takes a passage", function()
    local maze, uses = ruled.errands({ size = 6, seed = 5 }, 3), {}
    local route, most = maze:solve(), 0
    for index = 2, #route do
        local a, b = route[index - 1], route[index]
        local key = math.min(a, b) * 100 + math.max(a, b)
        uses[key] = (uses[key] or 0) + 1
        most = math.max(most, uses[key])
    end
    assert(most > 2)
    local given = { solution = true, wall_color = "white", solution_color = "black" }
    local picture, view = drawn(maze, options.merge(BARE, given))
    for key, count in pairs(uses) do
        local x1, y1 = view:point(key // 100)
        local x2, y2 = view:point(key % 100)
        local x, y, dx, dy = (x1 + x2) / 2, (y1 + y2) / 2, (y2 - y1) / 2, (x1 - x2) / 2
        test.equal(#crossings(picture, x - dx, y - dy, x + dx, y + dy), count, key)
    end
end)

test.case("an answer keeps to the right, and its arrowheads point its way", function()
    local maze = blank_maze "8x3"
    local given = { wall_color = "white", solution_color = "black" }
    maze.rule = { solution = { 9, 10, 11, 12, 13, 14, 15, 16, 15, 14, 13, 12, 11, 10, 2 } }
    local picture, view = drawn(maze, options.merge(BARE, given, { solution = true }))
    local x, y = view:point(11)
    local left = x - CELL / 2
    local lanes = crossings(picture, left, y - CELL / 2, left, y + CELL / 2)
    for lane, way in ipairs { -1, 1 } do
        -- A line along the outer edge of a track meets only the back corners of arrowheads.
        local middle = y + (lanes[lane] - 0.5) * CELL
        local function head_at(aside)
            return crossings(picture, left, middle + aside, left + 4 * CELL, middle + aside)[1]
        end
        assert((head_at(way * 5) - head_at(way * 8)) * way > 0, lane)
    end
end)

test.case("an answer that doubles touches no wall, on any grid in any style", function()
    for _, grid in ipairs(GRIDS) do
        local maze = ruled.errands({ grid = grid, size = 5, seed = 2 }, 2)
        for index = 1, 4 do
            local given = options.merge(BARE, { style = STYLES[index], cell_size = 40 })
            local walls = drawn(maze, given).pixels
            given.solution, given.solution_color, given.wall_color = true, "black", "white"
            local count = 0
            for at in drawn(maze, given).pixels:gmatch "()[%z\1-\100]" do
                assert(walls:byte(at) > 155, grid .. " " .. STYLES[index])
                count = count + 1
            end
            assert(count > 200, grid)
        end
    end
end)

test.case("an answer meets the ring round every item that it passes", function()
    local maze = ruled.board { grid = "polar", size = 5, seed = 1 }
    local given = { solution = true, solution_color = "black", wall_color = "white" }
    local picture = drawn(maze, options.merge(BARE, given))
    test.equal(#ink.regions(picture, ink.DARK, true), 1)
end)

test.case("a leaping answer tints its cells and numbers its moves, with no line", function()
    local maze = ruled.board({ size = 4, seed = 1 }, { 1, 3, 11, 16 })
    for _, route in ipairs { true, { 1, 9, 12 } } do
        local _, view = drawn(maze, { solution = route, solution_color = "#0000ff" })
        local frame, landed = raster.frames("drawn.png")[1], {}
        for step, cell in ipairs(route == true and maze:solve() or route) do
            landed[cell] = step - 1
        end
        for cell = 1, 16 do
            local x, y = view:point(cell)
            local badged = false
            for across = -20, 20 do
                badged = badged or frame.at(x + across, y - 0.28 * CELL) == "#0000ff"
            end
            local tinted = frame.at(x - 0.35 * CELL, y + 0.35 * CELL) ~= "#ffffff"
            test.equal({ tinted, badged }, { landed[cell] ~= nil, (landed[cell] or 0) > 0 }, cell)
        end
    end
    maze.item_list = {}
    local _, _, smallest = draw_maze.measure(maze, { 0, 0, 200, 200 }, { solution = true })
    test.equal(assert(smallest).words, "1")
end)

test.case("nothing in a drawing tells the true entrance", function()
    local mazes = {}
    for index, start in ipairs { 2, 13 } do
        local maze = mz.maze { size = 6, seed = 1 }
        maze:set_ends(start)
        for _, cell in ipairs { 2, 4, 13 } do
            maze.native:add_entrance(cell)
        end
        maze:put(2, { sign = "gem" })
        maze.rule, mazes[index] = { instruction = "Choose.", solution = maze:solve() }, maze
    end
    for _, style in ipairs(STYLES) do
        for _, markers in ipairs { "arrows,words", "dots", "none" } do
            local given = { style = style, markers = markers, heat_map = markers == "none" }
            assert(as_svg(mazes[1], given) == as_svg(mazes[2], given), style .. " " .. markers)
        end
    end
    test.equal(as_text(mazes[1]), as_text(mazes[2]))
    test.contains(as_text(mazes[1]), " C ")
    local entrances = assert(mazes[1]:openings().entrances)
    test.equal(
        { #entrances, entrances[3].cell, entrances[1] },
        { 3, 13, mazes[1]:openings().start }
    )
end)

test.case("every style opens the border at each entrance", function()
    local maze = ruled.entrances({ size = 6, seed = 1 }, { 1, 3, 5 })
    for index = 1, 4 do
        local picture, view = drawn(maze, options.merge(BARE, { style = STYLES[index] }))
        for cell = 2, 5 do
            local x, y = view:point(cell)
            test.equal(not crossings(picture, x, y, x, 0)[1], cell % 2 == 1, STYLES[index])
        end
    end
end)

test.case("the instruction stands above the maze, within its box", function()
    local maze = ruled.errands({ size = "3x9", seed = 1 }, 1)
    maze.rule.instruction = ("Keep <b>off</b> the skulls & find the way. "):rep(4)
    for _, box in ipairs { { 0, 0, 500, 700 }, { 10, 10, 150, 220 }, { 0, 0, 600, 120 } } do
        local used = draw_maze.measure(maze, box, { markers = "arrows,words" }, { type = 7 })
        assert(used[1] > box[1] - 1e-6 and used[1] + used[3] < box[1] + box[3] + 1e-6)
        assert(used[2] > box[2] - 1e-6 and used[2] + used[4] < box[2] + box[4] + 1e-6)
        test.equal(
            draw_maze.measure(maze, box, { solution = true }),
            (draw_maze.measure(maze, box))
        )
    end
    maze:save(test.path "told.pdf", { cell_size = 10 })
    local words = test.succeeds { "pdftotext", "told.pdf", "-" }
    test.contains(words, "Keep <b>off</b> the skulls &")
    assert(select(2, words:gsub("%S\n", "")) <= 4, "it is not a narrow column")
    test.contains(as_svg(maze), 'id="instruction"')
    assert(not as_svg(maze, { instruction = "" }):find 'id="instruction"')
    test.contains(as_text(mz.maze { size = 3, seed = 1 }, { instruction = "Go!" }), "Go!\n\n")
    test.raises(function()
        draw_maze.measure(maze, { 0, 0, 60, 40 })
    end, "the instruction leaves no room")
end)

test.case("text shows a rule's items and its answer", function()
    local maze = blank_maze "3x2"
    maze:close(2, 3)
    maze.rule = { instruction = "Fetch the key.", solution = { 1, 2, 1, 4, 5, 6 } }
    maze:put(2, { sign = "key" })
    maze:put({ 5, 6 }, { sign = "lock" })
    maze:put({ 6, 3 }, { sign = "arrow" })
    local text
    local notes = test.notes(function()
        text = as_text(maze, { solution = true })
    end)
    test.equal(#notes, 0)
    for _, part in ipairs {
        "Fetch the key.\n",
        "│ S • a │   │",
        "↑",
        "• A G │",
        "1E, 1W, 1S, 2E.",
    } do
        test.contains(text, part)
    end
    local board = ruled.board({ size = 4, seed = 1 }, { 1, 3, 11 })
    test.contains(as_text(board, { solution = true }), "2E, 2S.")
    assert(not as_text(board):find "Answer")
    maze:put(3, { text = "long" })
    test.raises(function()
        as_text(maze)
    end, "text cannot show", ".pdf")
end)

test.case("what cannot show a rule refuses it", function()
    local maze = ruled.keys({ size = 4, seed = 1 }, 1)
    for name, given in pairs { ["a.gif"] = {}, ["a.tmj"] = {}, ["a.png"] = { tileset = "city" } } do
        test.raises(function()
            maze:save(test.path(name), given)
        end, "cannot show a puzzle with a rule")
        assert(not test.exists(name))
    end
end)

test.case("on a board, a side that cannot be crossed is drawn as a wall", function()
    local maze = mz.maze { rule = "sequence:of=1-12", grid = "voronoi", size = 7, seed = 1 }
    local picture, view = drawn(maze, BARE)
    local grid, counts = maze.native:grid(), { [true] = 0, [false] = 0 }
    for cell = 1, maze:cell_count() do
        local x, y = view:point(cell)
        local center = maze:cell(cell)
        for _, side in ipairs(grid:sides(cell)) do
            local across, down = side.to[1] - side.from[1], side.to[2] - side.from[2]
            if not side.outer and across ^ 2 + down ^ 2 > 0.04 then
                local at_x = x + CELL * (side.from[1] + across / 2 - center.x)
                local at_y = y + CELL * (side.from[2] + down / 2 - center.y)
                local crossable = side.neighbor ~= nil
                test.equal(ink.gray(picture, at_x, at_y) < 90, not crossable, "cell " .. cell)
                counts[crossable] = counts[crossable] + 1
            end
        end
    end
    assert(counts[true] > 50 and counts[false] > 5)
end)

test.case("no option hides what a puzzle or its answer needs", function()
    local entrances = mz.maze { rule = "entrances", size = 7, seed = 1 }
    test.contains(as_svg(entrances, BARE), 'id="markers"')
    test.equal(as_text(entrances, BARE), as_text(entrances, { instruction = "" }))
    local keys = mz.maze { rule = "keys", size = 7, seed = 1 }
    local notes, shaded = test.notes(as_svg, keys, { solution = true, solution_style = "shade" })
    test.contains(notes[1], "drawn as a line")
    test.equal(shaded, as_svg(keys, { solution = true }))
end)
