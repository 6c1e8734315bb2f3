-- A weave's answer where it passes under a bridge.
local ink = require "ink"
local mz = require "mazefolio"
local probe = require "probe"
local test = require "test"

-- A weave whose route goes under a bridge, and under itself, with those two kinds of tunnel.
local function woven(grid)
    for seed = 1, 200 do
        local maze =
            mz.maze { grid = grid, size = grid == "polar" and 5 or 9, weave = 1, seed = seed }
        local route, taken, plain, crossed = assert(maze:solve()), {}, {}, {}
        for _, cell in ipairs(route) do
            taken[cell] = true
        end
        for _, cell in ipairs(route) do
            local over = maze:cell(cell).under
            if over then
                table.insert(taken[over] and crossed or plain, maze:cell(over))
            end
        end
        if plain[1] and crossed[1] then
            return maze, plain, crossed
        end
    end
    error("no seed gives such a route on " .. grid)
end

for _, grid in ipairs { "square", "hex", "polar" } do
    test.case(grid .. ": dots cross each bridge, and the line never joins itself", function()
        local maze, plain, crossed = woven(grid)
        for _, style in ipairs(probe.WALLED) do
            probe.check_answer(maze, style, 1 + #plain + #crossed)
            local _, dots = probe.pieces(probe.answer(maze, style))
            if grid == "polar" then
                assert(#dots >= 2 * #plain, style)
            else
                test.equal(#dots, 2 * #plain, style)
            end
        end
        probe.check_answer(maze, "centerline", 1 + #plain + #crossed)
    end)
end

test.case("the dots lie along the tunnel, and not along the bridge", function()
    local maze, plain = woven "square"
    local route, answer = assert(maze:solve()), probe.answer(maze, "corridors")
    local seen = 0
    for index, cell in ipairs(route) do
        local at = maze:cell(cell)
        for _, bridge in ipairs(at.under and plain or {}) do
            if bridge.x == at.x and bridge.y == at.y then
                local after = maze:cell(route[index + 1])
                local x, y = 0.16 * (after.x - at.x), 0.16 * (after.y - at.y)
                test.equal(
                    { answer.at(at.x + x, at.y + y), answer.at(at.x - x, at.y - y) },
                    { 0, 0 }
                )
                assert(math.min(answer.at(at.x + y, at.y + x), answer.at(at.x - y, at.y - x)) > 150)
                seen = seen + 1
            end
        end
    end
    test.equal(seen, #plain)
end)

test.case("an SVG has the dots, and so has a shaded answer", function()
    local maze, plain, crossed = woven "square"
    local given = { solution = true, solution_color = "black", wall_color = "white" }
    given.markers = "none"
    maze:save(test.path "weave.svg", given)
    local regions = ink.regions(ink.raster(test.path "weave.svg"), ink.DARK, true)
    test.equal(#regions, 1 + 3 * #plain + #crossed)
    given.solution_style = "shade"
    test.equal(#select(2, probe.pieces(probe.draw(maze, given))), 2 * #plain)
end)

test.case("fine weaves keep to a press's thinnest line", function()
    local book = mz.book { printer = "kdp", trim = "6x9", seed = 1, answers_per_page = 4 }
    for _, style in ipairs(probe.WALLED) do
        book:generate { count = 5, grid = "square,hex", size = "24x32", weave = 0.7, style = style }
    end
    book:save(test.path "weaves.pdf")
    assert(mz.check(test.path "weaves.pdf", { printer = "kdp" }).ok)
end)
