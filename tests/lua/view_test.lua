-- Drawing beneath and over a maze, and drawing a route of one's own.
local mz = require "mazefolio"
local raster = require "raster"
local test = require "test"

local function paint(cell, color)
    return function(page, view)
        page:polygon(view:polygon(cell), { fill = color })
    end
end

local function render(maze, extension, drawing)
    local seen, overlay = nil, drawing.overlay
    drawing.dpi, drawing.paper = 72, { 400, 400 }
    function drawing.overlay(page, view)
        seen = view
        return overlay and overlay(page, view)
    end
    maze:save(test.path("view." .. extension), drawing)
    drawing.overlay = overlay
    if extension == "svg" then
        test.succeeds "rsvg-convert -b white -w 400 -h 400 -o view.png view.svg"
    elseif extension == "pdf" then
        test.succeeds "pdftoppm -r 72 -png -singlefile view.pdf view"
    end
    return raster.frames("view.png")[1], seen
end

test.case("the view knows where each cell is drawn, in every format", function()
    for _, recipe in ipairs {
        { grid = "hex", size = 4 },
        { grid = "polar", size = 3 },
        { size = "3x3x2" },
    } do
        recipe.seed = 1
        local maze = mz.maze(recipe)
        local last = maze:cell_count() - 1
        maze:color({ 2, last }, "#00ff00")
        for _, extension in ipairs { "png", "svg", "pdf" } do
            local frame, view = render(maze, extension, {
                marker_color = "#00ff00",
                background = "#00fe00",
                underlay = function(page, own)
                    paint(3, "#0000ff")(page, own)
                    paint(2, "#0000ff")(page, own)
                end,
                overlay = paint(last, "#ff0000"),
            })
            local function beside(cell)
                local x, y = view:point(cell)
                return frame.at(x + 0.3 * view.cell_size, y)
            end
            test.equal({ beside(2), beside(3), beside(last) }, { "#00ff00", "#0000ff", "#ff0000" })
            test.equal(view.maze:fingerprint(), maze:fingerprint())
        end
    end
end)

test.case("a polygon follows an arc, and a cell beneath a bridge has the bridge's", function()
    local _, view = render(mz.maze { grid = "polar", size = 3, seed = 1 }, "png", {})
    local x, y = view:point(1)
    local corners = view:polygon(1)
    local radius = math.sqrt((corners[1][1] - x) ^ 2 + (corners[1][2] - y) ^ 2)
    for index, corner in ipairs(corners) do
        local after = corners[index % #corners + 1]
        local dx, dy = (corner[1] + after[1]) / 2 - x, (corner[2] + after[2]) / 2 - y
        test.near(math.sqrt(dx * dx + dy * dy), radius, 0.06)
    end
    local weave = mz.maze { size = 6, weave = 1, seed = 1 }
    _, view = render(weave, "png", {})
    local under = weave:cell(weave:cell_count())
    test.equal(view:polygon(under.id), view:polygon(under.under))
    test.raises(function()
        view:point(0)
    end, "cell")
end)

test.case("on a page, an underlay lies over the background", function()
    local pages, x, y = mz.pages { paper = { 200, 200 } }, nil, nil
    pages:page(function(page)
        page:maze(mz.maze { size = 3, seed = 1 }, page.box, {
            background = "yellow",
            underlay = function(_, view)
                paint(5, "blue")(page, view)
                x, y = view:point(5)
            end,
        })
    end)
    pages:save(test.path "page.png", { dpi = 72 })
    local frame = raster.frames("page.png")[1]
    test.equal({ frame.at(x, y), frame.at(x + 35, y) }, { "#0000ff", "#ffff00" })
end)

test.case("an SVG's layers share no id, and it is not saved over a picture in them", function()
    local maze = mz.maze { size = 3, seed = 1 }
    local function write(words)
        return function(page)
            page:text(words, { 0, 0, 100, 30 })
        end
    end
    local svg, ids = maze:to_svg { underlay = write "under", overlay = write "OVER" }, {}
    for id in svg:gmatch ' id="(.-)"' do
        assert(not ids[id], id)
        ids[id] = true
    end
    assert(ids.underlay and ids.overlay and svg:find 'href="#')
    for id in svg:gmatch 'href="#(.-)"' do
        assert(ids[id], id)
    end
    local art = test.write("art.svg", svg)
    test.raises(function()
        maze:save(art, {
            overlay = function(page)
                page:art(art, page.box)
            end,
        })
    end, "would be lost")
    test.equal(test.read(art), svg)
end)

test.case("functions stay out of recipes", function()
    local overlay = paint(1, "red")
    test.raises(function()
        mz.maze { overlay = overlay }
    end, "a recipe cannot keep overlay")
    local notes, maze =
        test.notes(mz.write_maze, test.path "m.json", { seed = 1, overlay = overlay })
    test.equal(notes, { "overlay has no effect here; try maze.svg" })
    test.equal(test.read(test.path "m.json"), maze:to_json())
end)

test.case("a route of one's own is drawn in place of the answer", function()
    local maze = mz.maze { size = 5, seed = 1 }
    local answer = assert(maze:solve())
    local part = table.move(answer, 2, 4, 1, {})
    for _, tileset in ipairs { false, "city" } do
        local drawing = { solution = part, solution_color = "#ff00ff", tileset = tileset or nil }
        local frame, view = render(maze, "png", drawing)
        test.equal(frame.at(view:point(part[3])), "#ff00ff")
        for _, cell in ipairs { answer[1], answer[6], answer[#answer] } do
            local x, y = view:point(cell)
            for step = -0.4, 0.4, 0.05 do
                assert(frame.at(x + step * view.cell_size, y) ~= "#ff00ff")
            end
        end
    end
    test.equal(select(2, maze:to_text({ solution = part, style = "blocks" }):gsub("%.", "")), 5)
    test.equal(maze:to_svg { solution = answer }, maze:to_svg { solution = true })

    maze:save(test.path "own.gif", { solution = part, solution_color = "#ff00ff", duration = 0.2 })
    local frames = raster.frames "own.gif"
    assert(frames[#frames].bytes:find "\255\0\255\255\0\255")

    for message, route in pairs {
        ["no passage leads"] = maze:walls()[1],
        ["from 1 to 25"] = { 26 },
        ["a list of cells"] = {},
        ["such as maze:solve()"] = { maze:solve() },
    } do
        test.raises(function()
            maze:to_svg { solution = route }
        end, message)
    end
end)
