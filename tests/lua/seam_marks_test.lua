-- The numbers round a wrapped maze, and the net of a cube.
local Plan = require "mazefolio.draw.maze.plan"
local books = require "books"
local draw_options = require "mazefolio.draw.options"
local ink = require "ink"
local mz = require "mazefolio"
local paint = require "mazefolio.draw.maze.paint"
local row = require "mazefolio.draw.maze.seams.row"
local test = require "test"

local PRESS = { line = 0.75, type = 7 }

local function planned(maze, side, given, limits)
    local plan = Plan.new(maze, draw_options.of(maze, given), limits)
    plan:fit { 0, 0, side, side }
    local notes = test.notes(paint.figure, plan)
    return plan, notes
end

local function distance(a, b)
    return math.sqrt((a[1] - b[1]) ^ 2 + (a[2] - b[2]) ^ 2)
end

local function middle(box)
    return { (box[1] + box[3]) / 2, (box[2] + box[4]) / 2 }
end

local function overlap(a, b)
    return a[1] < b[3] and b[1] < a[3] and a[2] < b[4] and b[2] < a[4]
end

local function crosses(from, to, box)
    local left, top = math.min(from[1], to[1]), math.min(from[2], to[2])
    local near = overlap({ left, top, math.max(from[1], to[1]), math.max(from[2], to[2]) }, box)
    for step = 0, near and 200 or -1 do
        local x, y =
            from[1] + (to[1] - from[1]) * step / 200, from[2] + (to[2] - from[2]) * step / 200
        if overlap({ x, y, x, y }, box) then
            return true
        end
    end
    return false
end

-- The numbers, each with the point that a reader is led to from it.
local function numbers_of(plan)
    local all, waiting = {}, {}
    for _, mark in ipairs(plan:marks_of "seams") do
        if mark.words then
            mark.leads_to = middle(mark.bounds)
            all[#all + 1], waiting[#waiting + 1] = mark, mark
        else
            for index, leader in ipairs(mark.lines) do
                waiting[index].leads_to = leader[1]
            end
            waiting = {}
        end
    end
    return all
end

-- For each number shown, the open seams that its two copies are nearest to.
local function seams_by_number(plan)
    local grid, found = plan.drawn:grid(), {}
    for _, mark in ipairs(numbers_of(plan)) do
        local least, nearest = math.huge, nil
        for index, seam in ipairs(grid:seams()) do
            for at, cell in ipairs(seam.cells) do
                local side = grid:sides(cell)[seam.sides[at]]
                local far = distance(
                    mark.leads_to,
                    middle { side.from[1], side.from[2], side.to[1], side.to[2] }
                )
                local open = plan.maze:is_open(table.unpack(seam.cells))
                if far < least and open and grid:cell(cell).floor == mark.floor then
                    least, nearest = far, { seam = index, at = at, cells = seam.cells }
                end
            end
        end
        found[mark.words] = found[mark.words] or {}
        table.insert(found[mark.words], nearest)
    end
    local count = 0
    for number, ends in pairs(found) do
        test.equal({ #ends, ends[1].seam, ends[1].at + ends[2].at }, { 2, ends[2].seam, 3 }, number)
        count = count + 1
    end
    return found, count
end

local function open_seams(maze)
    local count = 0
    for _, seam in ipairs(maze:grid():seams()) do
        count = count + (maze:is_open(table.unpack(seam.cells)) and 1 or 0)
    end
    return count
end

local function check_clear(plan, what)
    local numbers, grid = numbers_of(plan), plan.drawn:grid()
    local lines, reach = {}, plan.weights.reach
    for _, layer in ipairs { "cut", "seams" } do
        for _, mark in ipairs(plan:marks_of(layer)) do
            for _, line in ipairs(mark.lines or {}) do
                for index = 1, line.closed and #line or #line - 1 do
                    local to = line[index % #line + 1]
                    lines[#lines + 1] = { from = line[index], to = to, floor = mark.floor }
                end
            end
        end
    end
    local drawn = #lines
    for cell = 1, plan.info.floor_cells do
        for _, side in ipairs(grid:sides(cell)) do
            lines[#lines + 1] = (side.seam or not side.neighbor) and side or nil
        end
    end
    for index, mark in ipairs(numbers) do
        local box = mark.bounds
        local wide = 0.7 * reach
        local grown = { box[1] - wide, box[2] - wide, box[3] + wide, box[4] + wide }
        for place, line in ipairs(lines) do
            local touches = (line.floor or mark.floor) == mark.floor
                and crosses(line.from, line.to, place <= drawn and box or grown)
            assert(not touches, ("%s: a line crosses %s"):format(what, mark.words))
        end
        for _, other in
            ipairs(
                table.move(
                    plan.marks,
                    1,
                    #plan.marks,
                    index,
                    { table.unpack(numbers, 1, index - 1) }
                )
            )
        do
            local touches = other.floor == mark.floor and overlap(box, other.bounds)
            assert(not touches, ("%s: %s is covered"):format(what, mark.words))
        end
        local x, y, width, height = table.unpack(plan:on_page(box, mark.floor))
        assert(math.min(x, y) > -1e-6 and math.max(x + width, y + height) < 300.001, what)
        assert(mark.size >= PRESS.type, what)
    end
end

test.case("a row keeps its labels in place, or moves them as little as it can", function()
    local function spread(low, high, ...)
        local entries, places = {}, {}
        for index, wanted in ipairs { ... } do
            entries[index] = { wanted = wanted, half = 1 }
        end
        local farthest = row.spread(entries, 1, low, high)
        for index, entry in ipairs(entries) do
            places[index] = entry.at
        end
        return { farthest, places }
    end
    test.equal(spread(0, 20, 2, 10), { 0, { 2, 10 } })
    test.equal(spread(0, 20, 9, 10, 11, 18), { 2, { 7, 10, 13, 18 } })
    test.equal(spread(0, 20, 0, 1, 20), { 3, { 1, 4, 19 } })
    test.equal(spread(0, 7, 1, 2, 3)[1] == math.huge, true)
end)

test.case("each passage through a seam has one number at both ends, clear of all else", function()
    local recipes = {
        { surface = "cube", size = 2 },
        { surface = "cube", size = 5 },
        { wrap = "torus", size = "6x6x2" },
        { wrap = "klein", size = 10, weave = 0.5 },
        { wrap = "torus", size = 26 },
    }
    for index, grid in ipairs { "square", "hex", "hex-flat", "triangle", "octagon", "diagonal" } do
        recipes[#recipes + 1] =
            { grid = grid, size = 8, wrap = index % 2 == 0 and "torus" or "cylinder" }
    end
    recipes[#recipes + 1] = { wrap = "mobius", size = "12x6" }
    local styles = { "lines", "corridors", "rounded", "blocks" }
    for index, recipe in ipairs(recipes) do
        recipe.seed = index
        local maze = mz.maze(recipe)
        for turn, rotate in ipairs { 0, 90, -35 } do
            local style = styles[(index + turn) % 4 + 1]
            local given = { rotate = rotate, style = style, markers = "arrows,words" }
            local plan, notes = planned(maze, 300, given, PRESS)
            local what = ("recipe %d, %s, turned %d"):format(index, style, rotate)
            local count = select(2, seams_by_number(plan))
            assert(count > 0 and count == open_seams(maze) // plan.seams.numbering.stride, what)
            assert(rotate ~= 0 or #notes == 0, what)
            check_clear(plan, what)
        end
    end
end)

test.case("a fine maze numbers some passages and says so, and its answer has its own", function()
    local maze = mz.maze { wrap = "torus", size = 70, seed = 3 }
    local plan, notes = planned(maze, 300, {}, PRESS)
    local stride = tonumber(notes[1]:match "one in (%d+) has its number")
    test.equal(select(2, seams_by_number(plan)), open_seams(maze) // stride)
    check_clear(plan, "fine")

    local solved, told = planned(maze, 300, { solution = true }, PRESS)
    test.equal({ told, solved.origin, solved.scale }, { {}, plan.origin, plan.scale })
    local route, step, crossings = assert(maze:solve()), {}, 0
    for index, cell in ipairs(route) do
        step[cell] = index
        local here, last = maze:cell(cell), maze:cell(route[index - 1] or cell)
        crossings = crossings + (distance({ here.x, here.y }, { last.x, last.y }) > 2 and 1 or 0)
    end
    local found, count = seams_by_number(solved)
    assert(count > 0 and count == crossings)
    for _, ends in pairs(found) do
        test.equal(math.abs(step[ends[1].cells[1]] - step[ends[1].cells[2]]), 1)
    end
    check_clear(solved, "solved")
end)

test.case("an arrow toward a cell beyond a seam points at the seam", function()
    local maze = mz.maze { wrap = "cylinder", size = 5, seed = 1 }
    local first = assert(maze:cell_at(1, 3))
    maze:put(first, { sign = "arrow", toward = maze:cell_at(5, 3) })
    local tip = planned(maze, 300, {}).items.marks[1].points[4]
    assert(tip[1] < maze:cell(first).x - 0.2)
    test.near(tip[2], maze:cell(first).y, 1e-6)
end)

test.case("the numbers are in every format, unless there are no markers", function()
    local maze, counts = mz.maze { wrap = "cylinder", size = 8, seed = 1 }, {}
    for _, name in ipairs { "seams.pdf", "seams.svg", "seams.png" } do
        for index, markers in ipairs { "dots", "none" } do
            maze:save(test.path(name), { markers = markers, dpi = 150 })
            counts[index] = #ink.regions(ink.raster(test.path(name), 900), ink.DARK, true)
        end
        test.equal(counts[1] - counts[2], 2 * open_seams(maze) + 2, name)
    end
end)

test.case("a net has one tab for each pair of cut edges, and folds that are no walls", function()
    local maze = mz.maze { surface = "cube", size = 3, seed = 1 }
    local plan, grid, tabs_at = planned(maze, 500, {}), maze:grid(), {}
    local tabs = plan:marks_of("tabs")[1].lines
    test.equal({ #tabs, #plan:marks_of("folds")[1].lines }, { 7, 12 })
    for index, seam in ipairs(grid:seams()) do
        tabs_at[index] = 0
        for at, cell in ipairs(seam.cells) do
            local side = grid:sides(cell)[seam.sides[at]]
            local x, y = table.unpack(middle { side.from[1], side.from[2], side.to[1], side.to[2] })
            for _, tab in ipairs(tabs) do
                local under = crosses(tab[1], tab[4], { x - 0.1, y - 0.1, x + 0.1, y + 0.1 })
                tabs_at[index] = tabs_at[index] + (under and 1 or 0)
                assert(distance(tab[2], tab[3]) < 0.9 * distance(tab[1], tab[4]))
            end
        end
        test.equal(tabs_at[index], 1)
    end
    test.equal(#tabs_at, 21)

    local layers, svg = {}, maze:to_svg { solution = true, heat_map = true }
    for name in svg:gmatch 'inkscape:label="(.-)"' do
        layers[#layers + 1] = name
    end
    test.equal(table.concat(layers, " "), "cells tabs folds cut walls solution seams key markers")
    test.equal(select(2, svg:match('id="cut".-d="(.-)"'):gsub("[MZ]", "")), 2)

    -- A light tint is paper to this judge, so the cut line closes nothing, and each dot is apart.
    for _, name in ipairs { "cube.pdf", "cube.svg", "cube.png" } do
        maze:save(test.path(name), { markers = "none", dpi = 300 })
        local pieces, sealed = table.unpack(ink.topology(ink.raster(test.path(name), 1400)))
        assert(pieces > 100 and sealed == 0, ("%s: %d, %d"):format(name, pieces, sealed))
    end
end)

test.case("a book of wrapped mazes explains them, and passes the preflight", function()
    local book = mz.book { seed = 1, printer = "kdp", trim = "6x9in", answers_per_page = 6 }
    for index = 1, 18 do
        local recipe = index % 2 == 0 and { surface = "cube", size = 2 + index // 4 }
            or { wrap = "torus", size = 6 + index, grid = index % 3 == 0 and "hex" or "square" }
        recipe.seed = index
        recipe.size = recipe.wrap and recipe.size + 1 or recipe.size
        book:add(mz.maze(recipe), { rotate = index > 14 and 30 or nil })
    end
    book:save(test.path "wrapped.pdf")
    test.mazefolio { "check", "wrapped.pdf", "--printer", "kdp" }
    local text = table.concat(books.texts(test.path "wrapped.pdf"), " ")
    test.contains(text, "Some mazes wrap round.")
    test.contains(text, "folds into a cube")

    book = mz.book { seed = 1 }
    book:add(mz.maze { size = 5, seed = 1 })
    book:save(test.path "flat.pdf")
    assert(not table.concat(books.texts(test.path "flat.pdf")):find "wrap round")
end)
