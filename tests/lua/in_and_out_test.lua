-- Mazes as text and as geometry, formats of one's own, and the tones of a picture.
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local test = require "test"

local function distance(a, b)
    return math.sqrt((a[1] - b[1]) ^ 2 + (a[2] - b[2]) ^ 2)
end

test.case("to_svg and to_json give what save writes", function()
    local maze = mz.maze { size = 5, seed = 1 }
    for _, given in ipairs { { style = "rounded", solution = true }, { geometry = true } } do
        maze:save(test.path "m.svg", given)
        maze:save(test.path "m.json", given)
        test.equal(maze:to_svg(given), test.read(test.path "m.svg"))
        test.equal(maze:to_json(given), test.read(test.path "m.json"))
    end
    test.contains(maze:to_svg { tileset = "city" }, "</svg>")
end)

local function key(from, to, floor)
    local a, b =
        ("%.3f %.3f"):format(from[1] + 100, from[2] + 100),
        ("%.3f %.3f"):format(to[1] + 100, to[2] + 100)
    return floor .. " " .. (a < b and a .. " " .. b or b .. " " .. a)
end

test.case("the wall lines are the closed sides, each once, but for the openings", function()
    for _, recipe in ipairs {
        { size = 4 },
        { grid = "hex", size = 5 },
        { grid = "polar", size = 5 },
        { grid = "hex", size = "3x3x2" },
    } do
        recipe.seed = 2
        local maze, wanted, got = mz.maze(recipe), {}, {}
        for id, cell in maze:cells() do
            for _, side in ipairs(maze:grid():sides(id)) do
                if not (side.neighbor and maze:is_open(id, side.neighbor)) then
                    wanted[key(side.from, side.to, cell.floor)] = side.arc
                end
            end
        end
        for name, gap in pairs(maze:openings()) do
            local cell = maze:cell(select(name == "start" and 1 or 2, maze:ends()))
            test.equal({ gap.cell, gap.floor }, { cell.id, cell.floor })
            local beyond = { gap.at[1] + gap.outward[1], gap.at[2] + gap.outward[2] }
            test.near(distance(beyond, { cell.x, cell.y }), 1.5, 0.02)
            assert(wanted[key(gap.from, gap.to, gap.floor)] ~= nil)
            wanted[key(gap.from, gap.to, gap.floor)] = nil
        end
        for _, line in ipairs(maze:wall_lines()) do
            assert(got[key(line.from, line.to, line.floor)] == nil)
            got[key(line.from, line.to, line.floor)] = line.radius ~= nil
            if line.radius then
                test.near(distance(line.from, line.center), line.radius, 1e-9)
                test.near(distance(line.to, line.center), line.radius, 1e-9)
                assert(line.from[1] * line.to[2] > line.from[2] * line.to[1], "clockwise")
            end
        end
        test.equal(got, wanted)
    end
    test.equal(mz.maze({ grid = "polar", size = 4, seed = 1 }):openings().goal, nil)
end)

test.case("each passage of a crossing has its own two walls", function()
    local maze, counts = mz.maze { size = 8, weave = 1, seed = 1 }, { over = 0, under = 0 }
    local bridge = maze:cell(maze:cell(maze:cell_count()).under)
    local level = maze:cell(maze:links(bridge.id)[1]).y == bridge.y
    for _, line in ipairs(maze:wall_lines()) do
        if line.crossing then
            counts[line.crossing] = counts[line.crossing] + 1
            local middle = { (line.from[1] + line.to[1]) / 2, (line.from[2] + line.to[2]) / 2 }
            if distance(middle, { bridge.x, bridge.y }) < 0.51 and line.crossing == "over" then
                counts.alongside = counts.alongside or (line.from[2] == line.to[2]) == level
            end
        end
    end
    local walls = 2 * maze:grid():info().crossings
    test.equal(counts, { over = walls, under = walls, alongside = true })
    test.raises(function()
        mz.grid({ nodes = 2, edges = { { 1, 2 } } }):blank():wall_lines()
    end, "bare graph")
end)

test.case("geometry adds wall_lines to a document, and changes nothing else", function()
    local maze = mz.maze { grid = "polar", size = "3x3x2", seed = 1 }
    local text = maze:to_json { geometry = true }
    local saved, lines = json.decode(text), maze:wall_lines()
    test.equal(#saved.wall_lines, #lines)
    for index, line in ipairs(saved.wall_lines) do
        test.equal(line.floor, lines[index].floor - 1)
        test.near(
            distance(line.from, lines[index].from) + distance(line.to, lines[index].to),
            0,
            2e-4
        )
        test.near(line.radius or 0, lines[index].radius or 0, 1e-4)
    end
    test.equal(saved.version, 1)
    test.equal(mz.load(test.write("geometry.json", text)):to_json(), maze:to_json())
end)

test.case("a registered format is saved, listed and returned like the others", function()
    mz.register {
        kind = "format",
        name = "dot",
        render = function(maze, given)
            maze:close(table.unpack(maze:passages()[1]))
            return ("%d %s"):format(maze:cell_count(), given.wall_color)
        end,
    }
    local maze = mz.maze { size = 3, seed = 1 }
    maze:save(test.path "m.DOT", { wall_color = "red" })
    test.equal({ test.read(test.path "m.DOT"), #maze:passages() }, { "9 #ff0000", 8 })
    test.equal(mz.formats()[#mz.formats()], "dot")
    local _, content = mz.write_maze({ test.path "w.dot", format = "dot" }, { size = 2, seed = 1 })
    test.equal({ content, test.read(test.path "w.dot") }, { "4 #000000", "4 #000000" })

    for message, render in pairs {
        ["must return a string, not nil"] = function() end,
        boom = function()
            error "boom"
        end,
    } do
        mz.register { kind = "format", name = "dot", render = render }
        test.raises(function()
            mz.write_maze({ test.path "new.svg", test.path "w.dot" }, { seed = 1 })
        end, message)
        test.equal(
            { test.read(test.path "w.dot"), test.exists(test.path "new.svg") },
            { "4 #000000", false }
        )
    end
end)

test.case("a bad description of a format is refused", function()
    for message, descriptor in pairs {
        ["built in"] = { name = "svg", render = print },
        ["no dot"] = { name = ".obj", render = print },
        ["needs a name, and a function render"] = { name = "obj" },
        ["must be a function"] = { name = "obj", render = "x" },
        ["unknown key 'save'"] = { name = "obj", save = print },
    } do
        descriptor.kind = "format"
        test.raises(function()
            mz.register(descriptor)
        end, message)
    end
end)

test.case("a picture's tones are read across and down, on white", function()
    local svg = test.write(
        "tones.svg",
        [[<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">
        <path d="M0 0h20v10H0z"/><path d="M20 0h20v10H20z" fill="#00ff00"/>
        <path d="M0 10h20v10H0z" opacity="0.5"/></svg>]]
    )
    test.succeeds "rsvg-convert -o tones.png tones.svg"
    test.succeeds "rsvg-convert -b white -o opaque.png tones.svg"
    for _, path in ipairs { svg, test.path "tones.png", test.path "opaque.png" } do
        local image = mz.image(path)
        test.equal(
            { image.width, image.height, image:grey(0, 0), image:grey(1, 1) },
            { 40, 20, 0, 1 }
        )
        test.near(image:grey(0.75, 0.25), 0.587, 0.005)
        test.near(image:grey(0.25, 0.75), 0.5, 0.005)
        test.raises(function()
            image:grey(20, 0)
        end, "x must be a number from 0 to 1")
    end
    test.raises(function()
        mz.image(test.write("words.png", "no picture"))
    end, "not a picture")
end)
