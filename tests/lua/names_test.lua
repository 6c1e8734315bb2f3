-- Mazes of words: their letters, links, route, lines and page.
local json = require "mazefolio.util.json"
local lettered = require "lettered"
local mz = require "mazefolio"
local options = require "mazefolio.util.options"
local syllables = require "mazefolio.make.outline.words.syllables"
local test = require "test"

local function named(text, given)
    return mz.maze(options.merge({ text = text, paper = "a4", seed = 1 }, given))
end

local function counted(count)
    local list = {}
    for index = 1, count do
        list[index] = index
    end
    return list
end

-- The route visits each letter once, in order. Returns how deep it goes into each.
local function check_tour(maze, count, what)
    local order, depths = lettered.tour(maze, (lettered.letters(maze:grid())))
    test.equal(order, counted(count), what)
    local route, letters = maze:solve(), lettered.letters(maze:grid())
    local first, last = maze:cell(route[1]), maze:cell(route[#route])
    assert(first.x < letters[1].right + 1 and first.y < letters[1].bottom, what)
    assert(last.x > letters[count].left - 1 and last.y > letters[count].top - 1, what)
    return depths
end

local function letters_by_line(maze)
    local counts = {}
    for _, letter in ipairs((lettered.letters(maze:grid()))) do
        counts[letter.line] = (counts[letter.line] or 0) + 1
    end
    return counts
end

local function is_landscape(maze, given)
    local width, height = maze:to_svg(given):match 'viewBox="0 0 ([%d.]+) ([%d.]+)"'
    return tonumber(width) > tonumber(height)
end

test.case("the route passes through every letter of three lines, whatever the algorithm", function()
    local tried = 0
    for _, plugin in ipairs(mz.plugins "generator") do
        if plugin.promise == "perfect" and #plugin.needs == 0 then
            check_tour(named("Max\\nand\\nAva", { algorithm = plugin.name }), 9, plugin.name)
            tried = tried + 1
        end
    end
    assert(tried >= 10)
end)

test.case("it does so on every grid, and with targets, loops and whole cells", function()
    for index, given in ipairs {
        { grid = "hex" },
        { grid = "hex-flat" },
        { grid = "triangle" },
        { grid = "polar" },
        { grid = "voronoi" },
        { grid = "octagon" },
        { grid = "diagonal" },
        { whole_cells = true },
        { whole_cells = true, grid = "voronoi", seed = 4 },
        { difficulty = 6 },
        { solution_share = 0.5 },
        { apply = "braid" },
        { font = "Andika" },
    } do
        check_tour(named("LEO\nMAY", given), 6, "case " .. index)
    end
    check_tour(mz.maze { grid = mz.grid { text = "LEO\nMAY" }, seed = 1 }, 6, "a grid of words")
end)

test.case("a link that irregular cells cut through is mended where it lies", function()
    for seed = 1, 12 do
        check_tour(named("LEO\nMAY", { grid = "voronoi", seed = seed }), 6, "seed " .. seed)
    end
end)

test.case("even the shortest way goes well into each letter", function()
    for _, name in ipairs { "OLIVIA", "LILY", "WILLIAM", "TATE", "Emma", "Tyler" } do
        local maze = named(name)
        for _, edge in ipairs(maze:grid():edges()) do
            maze:open(edge[1], edge[2])
        end
        local least = math.min(table.unpack(check_tour(maze, #name, name)))
        assert(least >= 1 / 3, ("%s: %.2f"):format(name, least))
    end
end)

test.case("Hebrew is followed from right to left, and Arabic stays joined", function()
    local maze = named "דוד"
    test.equal((lettered.tour(maze, (lettered.letters(maze:grid())))), { 3, 2, 1 })
    maze = named "محمد"
    test.equal(#lettered.letters(maze:grid()), 1)
    local start, goal = maze:ends()
    local bounds = maze:grid():info().bounds
    assert(maze:cell(start).x - maze:cell(goal).x > 0.8 * (bounds[3] - bounds[1]))
end)

test.case("accents, signs and other scripts make one perfect maze with no note", function()
    for _, name in ipairs {
        "Zoë",
        "Jose\u{301}",
        "D'Arcy",
        "Mary-Jo",
        "No. 10!",
        "Юля",
        "प्रिया",
    } do
        local notes, maze = test.notes(named, name)
        test.equal(notes, {}, name)
        assert(maze:survey().perfect, name)
    end
end)

test.case("a link is one cell wide, and is neither flush with a foot nor a crossbar", function()
    for _, text in ipairs { "LI", "II", "rn" } do
        local grid = named(text):grid()
        local left, right = table.unpack((lettered.letters(grid)))
        local rows = {}
        for id, cell in grid:cells() do
            if
                cell.x > left.right + 1
                and cell.x < right.left - 1
                and lettered.is_link(grid, id)
            then
                rows[cell.row] = cell.y
            end
        end
        local row, y = next(rows)
        test.equal(next(rows, row), nil, text)
        assert(y > right.top + 0.5 and y < right.bottom - 0.5, text)
        local height = (y - right.top) / (right.bottom - right.top)
        assert(text ~= "II" or math.abs(height - 0.5) > 0.2, "II reads as H")
    end
end)

test.case("strokes are three cells wide and counters stay open, or a note tells", function()
    for _, font in ipairs { "League Spartan", "Lato", "Andika" } do
        local grid = mz.grid { text = "ABRlea", font = font }
        local stem, holes = lettered.letters(grid)[4], 0
        assert(#stem.cells >= 3 * (stem.bottom - stem.top), font)
        -- Each counter is one loop of sides that face neither a cell nor the outside.
        local onward = {}
        for cell = 1, grid:cell_count() do
            for _, side in ipairs(grid:sides(cell)) do
                if not (side.outer or side.neighbor) then
                    local from = table.concat(side.from, " ")
                    onward[from] = onward[from] or {}
                    table.insert(onward[from], table.concat(side.to, " "))
                end
            end
        end
        while next(onward) do
            local corners, seen = { (next(onward)) }, 0
            for _, corner in ipairs(corners) do
                seen = seen + (onward[corner] and 1 or 0)
                table.move(onward[corner] or {}, 1, #(onward[corner] or {}), #corners + 1, corners)
                onward[corner] = nil
            end
            holes = holes + (seen > 5 and 1 or 0)
        end
        test.equal(holes, 6, font)
    end
    local notes, maze = test.notes(named, "OLIVIA", { size = 40 })
    test.equal(maze.recipe.size, "40")
    local ample = assert(notes[1]:match "strokes only 1%.%d cells wide; size (%d+) makes them 3")
    test.equal(test.notes(named, "OLIVIA", { size = ample }), {})
    test.equal(named("OLIVIA").recipe.size, ample)
end)

test.case("a target that the usual size misses gets another", function()
    local usual = tonumber(named("OLIVIA").recipe.size)
    local notes, easy = test.notes(named, "OLIVIA", { difficulty = 3.5 })
    test.near(easy:metrics().exact_level, 3.5, 0.25)
    assert(tonumber(easy.recipe.size) < usual)
    test.contains(table.concat(notes), "strokes only")
    test.equal(select(2, test.notes(mz.maze, easy.recipe)):fingerprint(), easy:fingerprint())
    local short = named("OLIVIA", { solution_share = 0.13 })
    assert(tonumber(short.recipe.size) > usual)
    check_tour(short, 6, "a small share")
end)

test.case("lines are broken to fill the page, and typed ones are kept", function()
    test.equal(letters_by_line(named "OLIVIA"), { 6 })
    test.equal(letters_by_line(named "CHRISTOPHER"), { 5, 6 })
    test.equal(letters_by_line(named "CHRISTOPHER\\n"), { 11 })
    test.equal(letters_by_line(mz.maze { text = "CHRISTOPHER" }), { 11 })
    test.equal(letters_by_line(named "ANNA MARIE"), { 4, 5 })
    test.equal(letters_by_line(named "A\nNNA MARIE"), { 1, 8 })
    test.equal(named("ANNA\r\nMARIE"):fingerprint(), named("ANNA\nMARIE"):fingerprint())
    for word, starts in pairs {
        SOPHIA = {},
        Matthew = { 4 },
        JACKSON = { 5 },
        ALEXANDER = { 5, 7 },
        R2D2R2D2 = {},
    } do
        test.equal(syllables.starts(word), starts, word)
    end
end)

test.case("paper turns only if its orientation was left open", function()
    assert(is_landscape(named "OLIVIA"))
    assert(not is_landscape(named "I"))
    assert(is_landscape(named("I", { paper = "a4-landscape" })))
    for _, paper in ipairs { "a4-portrait", "210x297mm", { 595, 842 } } do
        assert(not is_landscape(named("OLIVIA", { paper = paper })))
    end
    local bare = mz.maze { text = "OLIVIA", seed = 1 }
    assert(is_landscape(bare, { paper = "a4" }))
    assert(not is_landscape(bare, { paper = "a4", rotate = 90 }))
    assert(not is_landscape(mz.maze { size = "30x5", paper = "a4" }))
    test.mazefolio { "maze", "--text", "OLIVIA", "--paper", "a4", "--seed", "1", "-o", "name.json" }
    local saved = mz.load(test.path "name.json")
    assert(is_landscape(saved))
    test.equal(mz.maze(saved.recipe):fingerprint(), named("OLIVIA"):fingerprint())
end)

-- The widths of the walls' strokes: inner walls, outlines, and links.
local function weights(svg)
    local found = {}
    for width in svg:match('id="walls".-</g>'):gmatch 'stroke%-width="([%d.]+)"' do
        found[#found + 1] = tonumber(width)
    end
    return found
end

test.case("links are drawn lightly, also when turned and from a saved file", function()
    local maze = named "Mia"
    maze:save(test.path "mia.json")
    test.equal(json.read(test.path "mia.json").version, 2)
    local loaded = mz.load(test.path "mia.json")
    test.equal(loaded:to_svg(), maze:to_svg())
    for _, given in ipairs { {}, { rotate = 30 } } do
        local wall, outline, link = table.unpack(weights(loaded:to_svg(given)))
        assert(link < wall and outline > 2.5 * wall)
    end
    test.equal({ mz.maze({ grid = loaded:grid(), seed = 1 }):ends() }, { maze:ends() })
end)

test.case("a saved link that is no side of the border is refused", function()
    local text = named("Mia"):to_json():gsub('"links": %[%s*%[', '"links": [[0,0,900],[', 1)
    test.raises(function()
        mz.load(test.write("bad.json", text))
    end, "grid.lettering.links[0]")
end)

test.case("words that 1.0 saved keep their plain border and their page", function()
    local maze = mz.load(test.source .. "/tests/frozen/1.0/mazes/text.json")
    local wall, border, link = table.unpack(weights(maze:to_svg()))
    test.near(border / wall, 1.6, 0.02)
    test.equal(link, nil)
    assert(not is_landscape(maze, { paper = "a4" }))
end)

test.case("a target that only a short cut could meet gives the nearest maze and a note", function()
    for key, value in pairs { difficulty = 2, solution_share = 0.05 } do
        local notes, maze =
            test.notes(mz.maze, { text = "HELLO", size = 64, seed = 1, [key] = value })
        test.contains(table.concat(notes), "passes through every letter")
        check_tour(maze, 5, key)
    end
end)

test.case("a series is refused at once, and words too long for their paper get a note", function()
    test.raises(function()
        mz.book { text = "OLIVIA", series = "kids", count = 6 }
    end, "does not go with series")
    local maze = named("Many happy returns of the day", { paper = "a6" })
    test.contains(table.concat((test.notes(maze.to_svg, maze, { paper = "50x35mm" }))), "mm wide")
end)
