-- Items as data: putting them, keeping them, and what a saved file may do with them.
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local raster = require "raster"
local test = require "test"

local SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">'
    .. '<rect width="8" height="8" fill="#00ff00"/></svg>'

local function furnished()
    local maze = mz.maze { size = 4, seed = 1 }
    maze:put(1, { text = 7, color = "navy", scale = 0.5 })
    maze:put({ 6, 5 }, { sign = "arrow", answer_only = true })
    maze:put(16, { sign = "arrow", toward = 12 })
    return maze
end

local ITEMS = {
    { cell = 1, text = "7", color = "#000080", scale = 0.5 },
    { edge = { 6, 5 }, sign = "arrow", answer_only = true },
    { cell = 16, sign = "arrow", toward = 12 },
}

local function shows_green(maze)
    maze:save(test.path "green.png", { dpi = 50 })
    return raster.frames("green.png")[1].bytes:find "\0\255\0\0\255\0" ~= nil
end

test.case("items are listed as copies, and outlive copy and apply", function()
    local maze = furnished()
    maze:items()[2].edge[1] = 9
    test.equal(maze:items(), ITEMS)
    test.equal(maze:apply("braid"):items(), ITEMS)
    local copy = maze:copy()
    for _, item in ipairs(maze:items()) do
        copy:put(item.cell or item.edge, item)
    end
    test.equal({ #maze:items(), #copy:items(), copy:items()[5] }, { 3, 6, ITEMS[2] })
    test.equal(mz.maze(maze.recipe):fingerprint(), maze:fingerprint())
end)

test.case("a bad item is refused, and leaves the maze as it was", function()
    local maze = furnished()
    for _, case in ipairs {
        { 17, { text = "A" }, "from 1 to 16" },
        { { 1, 6 }, { sign = "bar" }, "cells 1 and 6 are not neighbours" },
        { { 1 }, { sign = "bar" }, "an edge as its two cells" },
        { 1, "A", 'such as { text = "A" }' },
        { 1, {}, "exactly one of text, art and sign" },
        { 1, { text = "A", sign = "dot" }, "exactly one" },
        { 1, { sign = "stra" }, "did you mean 'star'" },
        { 1, { text = "A", colour = "red" }, "did you mean 'color'" },
        { 1, { text = " " }, "something to print" },
        { 1, { text = "\xff" }, "UTF-8" },
        { 1, { text = ("é"):rep(201) }, "200 characters" },
        { 1, { sign = "dot", scale = 0 }, "from 0.1 to 10" },
        { 1, { sign = "dot", toward = 2 }, "only for an arrow in a cell" },
        { 1, { sign = "arrow", toward = 3 }, "not neighbours" },
    } do
        test.raises(function()
            maze:put(case[1], case[2])
        end, case[3])
    end
    test.equal(maze:items(), ITEMS)
end)

test.case("JSON keeps items as version 2, with cells from 0", function()
    local text = furnished():to_json()
    local saved = json.decode(text)
    test.equal(saved.version, 2)
    test.equal(
        { saved.items[1].cell, saved.items[2].edge, saved.items[3].toward },
        { 0, { 5, 4 }, 11 }
    )
    local loaded = mz.load(test.write("items.json", text))
    test.equal(loaded:items(), ITEMS)
    test.equal(loaded:to_json(), text)

    local plain = json.decode(mz.maze({ size = 4, seed = 1 }):to_json())
    test.equal({ plain.version, plain.items }, { 1 })
end)

test.case("a bad item in a file is named by its place", function()
    local function with(items)
        local text = mz.maze({ size = 4, seed = 1 }):to_json()
        return test.write("bad.json", '{ "items": ' .. items .. "," .. text:sub(2))
    end
    for items, message in pairs {
        ['{ "cell": 1 }'] = "items must be a list",
        ["[7]"] = "items[0]: it must be an object",
        ['[{ "cell": 0, "sign": "dot" }, { "text": "A" }]'] = "items[1]: an item needs exactly",
        ['[{ "cell": 16, "text": "A" }]'] = "from 0 to 15",
        ['[{ "cell": [0, 1], "text": "A" }]'] = "cell must be",
        ['[{ "edge": 3, "text": "A" }]'] = "edge a list of two",
        ['[{ "edge": [0, 5], "sign": "bar" }]'] = "cells 0 and 5 are not neighbours",
        ['[{ "cell": 0, "text": {} }]'] = "text must be text",
        ['[{ "cell": 0, "text": "A", "color": "\\" onload=\\"x" }]'] = "must be a colour",
    } do
        test.raises(function()
            mz.load(with(items))
        end, "bad.json", message)
    end
    local foreign = with '[{ "cell": 0, "text": "A", "color": null, "points": 5 }]'
    test.equal(mz.load(foreign):items(), { { cell = 1, text = "A" } })
end)

test.case("a saved maze opens its items' pictures only from the folder that is given", function()
    local maze, art = mz.maze { size = 4, seed = 1 }, test.write("key.svg", SQUARE)
    maze:put(6, { art = art })
    assert(shows_green(maze))
    maze:save(test.path "art.json")

    local notes, loaded = test.notes(mz.load, test.path "art.json")
    test.contains(notes[1], "art_folder")
    assert(not shows_green(loaded) and not shows_green(loaded:copy()))
    test.equal(loaded:items(), maze:items())
    test.equal(loaded:to_json(), maze:to_json())

    test.succeeds "mkdir moved && mv key.svg moved"
    assert(shows_green(mz.load(test.path "art.json", { art_folder = test.path "moved" })))
    test.raises(function()
        mz.load(test.path "art.json", { art_folder = test.path "nowhere" })
    end, "there is no folder")
    test.raises(function()
        shows_green(maze)
    end, "key.svg")
end)

test.case("an item's picture is not written over, even when it is not drawn", function()
    local maze, art = mz.maze { size = 4, seed = 1 }, test.write("gem.svg", SQUARE)
    maze:put(6, { art = art, answer_only = true })
    local book = mz.book { seed = 1 }
    book:add(maze)
    test.raises(function()
        maze:save(art)
    end, "the picture of an item")
    test.raises(function()
        book:save(art, { page = 1 })
    end, "the picture of an item")
    test.equal(test.read(art), SQUARE)
end)

test.case("a format that cannot show items says so", function()
    local maze, said = furnished(), { "the maze's items have no effect here; try maze.svg" }
    for extension, notes in pairs {
        txt = said,
        gif = said,
        tmj = said,
        svg = {},
        pdf = {},
        json = {},
    } do
        test.equal(test.notes(maze.save, maze, test.path("told." .. extension)), notes, extension)
    end
    test.equal(test.notes(maze.to_text, maze), said)
    local from = test.path "told.json"
    test.equal(test.notes(mz.write_maze, { test.path "a.txt", from = from }), said)
    test.equal(test.notes(mz.write_maze, { test.path "a.txt", test.path "a.png", from = from }), {})
end)
