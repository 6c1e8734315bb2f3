-- Items: the texts, pictures and signs that stand in a maze's cells and on its edges. Scripts,
-- plugins and saved files all put them here, as plain data in `maze.item_list`.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

---@alias mazefolio.Sign "dot"|"star"|"cross"|"arrow"|"bar"|"gem"|"hazard"|"key"|"lock"
---@alias mazefolio.KeyShape "circle"|"triangle"|"square"|"star"|"cross"|"diamond"|"heart"|"moon"

---It has one of `text`, `art` and `sign`.
---@class mazefolio.Item
---@field text? string|number A letter, a number or a few words.
---@field art? string A picture's file, or its name in the library.
---@field sign? mazefolio.Sign
---@field shape? mazefolio.KeyShape What pairs a key with its lock; a circle unless given.
---@field toward? integer The neighbour that an arrow in a cell points to.
---@field color? string|number[] Of a text or a sign; that of the markers unless given.
---@field scale? number Times the size that fits its place.
---@field answer_only? boolean It is drawn only with the solution.

---It has one of `cell` and `edge`.
---@class mazefolio.PlacedItem: mazefolio.Item
---@field text? string
---@field color? string As "#rrggbb".
---@field cell? integer
---@field edge? integer[] `{ a, b }`
---@field unopened? boolean Private: a saved file named its picture, so a dot is drawn for it.

local items = {}

local SIGNS = { "dot", "star", "cross", "arrow", "bar", "gem", "hazard", "key", "lock" }

---Those of keys and locks.
items.SHAPES = { "circle", "triangle", "square", "star", "cross", "diamond", "heart", "moon" }

local MOST_ITEMS, MOST_CHARACTERS = 1000000, 200

---@param value any
---@param name string
---@return string
local function read_words(value, name)
    local words = read.text(value, name)
    if utf8.len(words) > MOST_CHARACTERS then
        errors.usage("%s is past the limit of %d characters", name, MOST_CHARACTERS)
    elseif not words:find "%S" or words:find "[\1-\9\11-\31\127]" then
        read.refuse(value, name, "something to print, with no control characters")
    end
    return words
end

local SPECS = {
    -- An item from `maze:items()` can be put again; the place that it brings is passed over.
    { key = "cell", read = function() end },
    { key = "edge", read = function() end },
    { key = "text", read = read_words },
    { key = "art", read = read.path },
    { key = "sign", read = read.choice(SIGNS) },
    { key = "shape", read = read.choice(items.SHAPES) },
    { key = "toward", read = read.any },
    { key = "color", read = read.color },
    { key = "scale", read = read.number(0.1, 10) },
    { key = "answer_only", read = read.true_or_nil },
}

---A checked copy of an item, but for what only its place can tell.
---@param given any
---@return mazefolio.PlacedItem
function items.read(given)
    if type(given) ~= "table" or getmetatable(given) or given[1] ~= nil then
        read.refuse(given, "an item", 'a table such as { text = "A" }')
    end
    local item = options.check(given, SPECS)
    if (item.text and 1 or 0) + (item.art and 1 or 0) + (item.sign and 1 or 0) ~= 1 then
        errors.usage "an item needs exactly one of text, art and sign"
    elseif item.shape and item.sign ~= "key" and item.sign ~= "lock" then
        errors.usage "shape is only for a key or a lock"
    end
    return item
end

---@param maze mazefolio.Maze
---@param place any
---@param given any
---@param first 0|1 What the cells that are given count from.
---@return mazefolio.PlacedItem
local function check(maze, place, given, first)
    local item, grid = items.read(given), maze.native:grid()
    local read_cell = read.integer(first, grid:info().cells - 1 + first)
    local function cell_of(value, name)
        return read_cell(value, name) + 1 - first
    end
    local function neighbor_of(cell, value, name)
        local other = cell_of(value, name)
        for _, neighbor in ipairs(grid:neighbors(cell)) do
            if neighbor == other then
                return other
            end
        end
        errors.usage("cells %d and %d are not neighbours", cell - 1 + first, other - 1 + first)
    end

    if type(place) ~= "table" then
        item.cell = cell_of(place, "an item's cell")
    elseif #place == 2 then
        local from = cell_of(place[1], "each cell of an edge")
        item.edge = { from, neighbor_of(from, place[2], "each cell of an edge") }
    else
        errors.usage "an item's place is a cell's number, or an edge as its two cells"
    end
    if item.toward ~= nil then
        if item.sign ~= "arrow" or item.edge then
            errors.usage "toward is only for an arrow in a cell"
        end
        item.toward = neighbor_of(item.cell, item.toward, "toward")
    end
    return item
end

---Checks an item and adds it to a maze. The recipe is left as it is.
---@param maze mazefolio.Maze
---@param place integer|integer[] A cell, or an edge as `{ a, b }`.
---@param item mazefolio.Item
---@param first? 0|1 What the cells count from: 1, unless they come from a file.
function items.put(maze, place, item, first)
    local list = maze.item_list
    if #list >= MOST_ITEMS then
        errors.fail "a maze is limited to 1,000,000 items"
    end
    list[#list + 1] = check(maze, place, item, first or 1)
end

---Copies of a maze's items, in the order in which they were put.
---@param maze mazefolio.Maze
---@param first? 0|1 What their cells are to count from; 1 unless given.
---@return mazefolio.PlacedItem[]
function items.list(maze, first)
    local list, shift = {}, (first or 1) - 1
    for index, item in ipairs(maze.item_list) do
        local copy = options.merge(item)
        copy.cell, copy.toward =
            item.cell and item.cell + shift, item.toward and item.toward + shift
        copy.edge = item.edge and { item.edge[1] + shift, item.edge[2] + shift }
        list[index], copy.unopened = copy, nil
    end
    return list
end

---The picture files that a maze's items are drawn from, each once.
---@param maze mazefolio.Maze
---@return string[]
function items.art_files(maze)
    local found = {}
    for _, item in ipairs(maze.item_list) do
        if item.art and not item.unopened then
            found[item.art] = true
        end
    end
    return read.keys(found)
end

---Refuses to write over the picture of an item, whether or not it is drawn.
---@param path string
---@param maze mazefolio.Maze
function items.check_not_art(path, maze)
    local checked = {}
    for _, item in ipairs(maze.item_list) do
        if item.art and not checked[item.art] then
            checked[item.art] = true
            files.check_different(path, item.art, "the picture of an item")
        end
    end
end

return items
