-- The mazes of a finished PDF, which other threads write apart from their pages.
local mz = require "mazefolio"
local native = require "mazefolio.native.survey"
local test = require "test"

local KINDS = {
    { { size = 24 }, {} },
    { { size = 9, grid = "hex" }, { style = "rounded" } },
    { { size = 6, grid = "polar" }, { heat_map = true } },
    { { size = 7, arc = 120 }, { style = "centerline" } },
    { { size = 10, weave = 0.7 }, { wall_color = "navy" } },
    { { size = 9, grid = "triangle" }, { style = "blocks", solution_style = "shade" } },
    { { size = 12, shape = "heart" }, { style = "organic" } },
    { { size = "6x6x2" }, { background = "#ffeecc" } },
    { { size = 7, rule = "one-way" }, {} },
    { { size = 8, wrap = "torus" }, {} },
    { { size = 3, surface = "cube" }, {} },
    { { size = 6 }, { wall_thickness = "2mm" } },
}

local BOX = { 60, 80, 300, 400 }
local PLACINGS = {
    {},
    { rotate = 31, scale = 0.6, around = { 200, 280 } },
    { clip = { 100, 150, 200, 200 } },
    { clip = { 90.5, 160, 220, 210 }, radius = 90, rotate = 12, around = { 200, 280 } },
    { move = { 190, -230 } },
}

local function drawing_of(kind, placing)
    kind[1].seed, kind[2].solution = 1, true
    local maze = mz.maze(kind[1])
    return function(page)
        page:line({ { 70, 70 }, { 150, 70 } }, { dash = { 3, 3 }, stroke = "red", weight = 3 })
        page:group(placing, function()
            page:maze(maze, BOX, kind[2])
        end)
    end
end

test.case("each kind of maze looks as it does when Cairo draws it", function()
    local function draw_all(page)
        for index, kind in ipairs(KINDS) do
            local move = { (index - 1) % 4 * 380, (index - 1) // 4 * 480 }
            page:group({ move = move }, drawing_of(kind, PLACINGS[index % 4 + 1]))
        end
    end
    -- A file of one page with no bleed is not finished.
    for _, count in ipairs { 1, 3 } do
        local pages = mz.pages { paper = { 1600, 1500 } }
        for number = 1, count do
            pages:page(number == 1 and draw_all or nil)
        end
        pages:save(test.path(count .. ".pdf"))
        test.succeeds(("pdftocairo -png -r 108 -singlefile %d.pdf %d"):format(count, count))
    end
    test.contains(test.read(test.path "3.pdf"), "/Contents [")
    assert(not test.read(test.path "1.pdf"):find "/Contents %[")
    test.equal(select(2, test.succeeds "compare -metric AE -fuzz 25% 1.png 3.png null:"), "0")
end)

test.case("the preflight finds in abridged pages what it finds in the file", function()
    local pages = mz.pages { paper = "6x9in", printer = "kdp", color = true }
    for _, kind in ipairs(KINDS) do
        for _, placing in ipairs(PLACINGS) do
            pages:page(drawing_of(kind, placing))
        end
    end
    local survey, short, whole, lengths = native.measure, nil, nil, {}
    function native.measure(path, bytes, zones, sought, abridged)
        short, whole =
            survey(path, bytes, zones, sought, abridged), survey(path, bytes, zones, sought)
        lengths = { #abridged[1], #abridged[4] }
        return short
    end
    local saved, fault = pcall(pages.save, pages, test.path "book.pdf")
    native.measure = survey
    assert(not saved, "mazes that run off the page were saved")
    test.contains(tostring(fault), "margins")
    test.equal(#short.pages, #KINDS * #PLACINGS)
    for number, page in ipairs(whole.pages) do
        -- A turned line's width is worked out from each of its steps, to the last bit.
        test.near(short.pages[number].thinnest_line, page.thinnest_line, 1e-9)
        page.thinnest_line = short.pages[number].thinnest_line
    end
    test.equal(short, whole)
    assert(lengths[1] < lengths[2] / 2, "only a maze that is clipped should be read in full")
end)

test.case("a book has the same bytes on any number of threads", function()
    local files = {}
    for index, threads in ipairs { 1, 2, 5 } do
        local book = mz.book { seed = 1, threads = threads, color = true }
        book:generate { count = 24, grid = "square,hex,polar", size = 8 }
        for _, kind in ipairs(KINDS) do
            kind[1].seed = 1
            book:add(mz.maze(kind[1]))
        end
        files[index] = test.read(book:save(test.path "book.pdf")[1])
    end
    assert(files[1] == files[2] and files[1] == files[3])
end)

test.case("a maze is drawn as it was, though it changes while a thread has it", function()
    local function saved(changing)
        local pages = mz.pages {}
        for seed = 1, 12 do
            local maze = mz.maze { size = 30, seed = seed }
            pages:page(function(page)
                page:maze(maze, nil, { solution = true })
                if changing then
                    maze:generate "kruskal"
                end
            end)
        end
        return test.read(pages:save(test.path "pages.pdf")[1])
    end
    assert(saved(true) == saved(false))
end)

test.case("an error on a page stops the threads, and leaves no file", function()
    local pages, maze = mz.pages {}, mz.maze { size = 100, seed = 1 }
    for number = 1, 12 do
        pages:page(function(page)
            page:maze(maze)
            assert(number < 9, "a fault of the script")
        end)
    end
    test.raises(function()
        pages:save(test.path "stopped.pdf")
    end, "a fault of the script")
    assert(not test.exists(test.path "stopped.pdf"))
end)
