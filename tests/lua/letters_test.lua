-- Mazes as text.
local mz = require "mazefolio"
local test = require "test"

local function rows_of(text)
    local rows = {}
    for line in text:gmatch "([^\n]*)\n" do
        rows[#rows + 1] = {}
        for letter in line:gmatch(utf8.charpattern) do
            table.insert(rows[#rows], letter)
        end
    end
    return rows
end

local function count(text, letter)
    return select(2, text:gsub(letter, ""))
end

test.case("a corridor in both forms", function()
    local maze = mz.maze { size = "3x1", seed = 1, start = "left", goal = "right" }
    test.equal(
        maze:to_text(),
        "╶───────────╴\n  S       G  \n╶───────────╴\n"
    )
    test.equal(
        maze:to_text({ solution = true, markers = "none" }):match "\n(.-)\n",
        "• • • • • • •"
    )
    test.equal(maze:to_text { style = "blocks" }, "#######\n       \n#######\n")
end)

test.case("both forms have a wall exactly where the maze has", function()
    local maze = mz.maze { size = "9x6", seed = 2 }
    local blocks, boxes = rows_of(maze:to_text { style = "blocks" }), rows_of(maze:to_text())
    test.equal({ #blocks, #blocks[1], #boxes, #boxes[1] }, { 13, 19, 13, 37 })
    for _, state in ipairs { "open", "closed" } do
        for _, edge in ipairs(maze.native:edges(state)) do
            local a, b = edge[1] - 1, edge[2] - 1
            local row, column = a // 9 + b // 9 + 2, a % 9 + b % 9 + 1
            test.equal(blocks[row][column + 1], state == "open" and " " or "#")
            test.equal(
                boxes[row][2 * column + 1],
                state == "open" and " " or b == a + 1 and "│" or "─"
            )
        end
    end
    test.equal(
        count(maze:to_text { style = "blocks", solution = true }, "%."),
        2 * #maze:solve() + 1
    )
end)

test.case("26 columns fit a terminal of 80", function()
    test.equal(#rows_of(mz.maze({ size = "26x2", seed = 1 }):to_text())[1], 79)
end)

test.case("bridges and stairs are shown", function()
    local woven = mz.maze { size = 8, weave = 1, seed = 1 }
    local text = woven:to_text()
    test.equal(count(text, "═══") + count(text, "║"), woven.native:grid():info().crossings)
    local tower = mz.maze({ size = "1x1x3", seed = 1 }):to_text { floor_text = "Level {n}" }
    test.equal({ count(tower, "▲"), count(tower, "◆"), count(tower, "▼") }, { 1, 1, 1 })
    test.contains(tower, "Level 3\n")
    test.raises(function()
        woven:to_text { style = "blocks" }
    end, "bridges")
end)

test.case("other grids say what would work", function()
    test.refuses({ "maze", "--grid", "polar", "--seed", "1" }, 2, "polar", "-o maze.svg")
end)
