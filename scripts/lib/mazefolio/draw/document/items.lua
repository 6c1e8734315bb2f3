-- The `items` of a maze's JSON document, in which cells count from 0.
local errors = require "mazefolio.util.errors"
local items = require "mazefolio.model.items"
local json = require "mazefolio.util.json"
local library = require "mazefolio.util.picture_library"
local system = require "mazefolio.native.system"

local saved = {}

local KEYS =
    { "cell", "edge", "text", "art", "sign", "shape", "toward", "color", "scale", "answer_only" }

---@param writer any
---@param maze mazefolio.Maze
function saved.put(writer, maze)
    json.put_rows(writer, "items", items.list(maze, 0), KEYS)
end

---Members with other names are left for the programs that added them.
---@param maze mazefolio.Maze
---@param entry any
local function restore(maze, entry)
    if type(entry) ~= "table" or entry == json.null or entry[1] ~= nil then
        errors.fail "it must be an object"
    end
    local item = {}
    for _, key in ipairs(KEYS) do
        if entry[key] ~= json.null then
            item[key] = entry[key]
        end
    end
    if (item.cell == nil) == (item.edge == nil) then
        errors.fail "an item needs exactly one of cell and edge"
    elseif type(item.cell) == "table" or item.edge ~= nil and type(item.edge) ~= "table" then
        errors.fail "cell must be a cell's id, and edge a list of two"
    end
    items.put(maze, item.edge or item.cell, item, 0)
end

---@param maze mazefolio.Maze
---@param list any[]
function saved.read(maze, list)
    for index, entry in ipairs(list) do
        errors.within(("items[%d]"):format(index - 1), restore, maze, entry)
    end
end

---Decides which of the pictures that a document names may be opened, beside the library's.
---The others keep their names.
---@param maze mazefolio.Maze
---@param find_art fun(file: string): string? The path to use, if there is one.
---@return string? file The first that may not.
function saved.disarm(maze, find_art)
    local refused
    for _, item in ipairs(maze.item_list) do
        local path, named = item.art and find_art(item.art), library.meant_by(item.art)
        if path and (not named or system.kind(path)) then
            item.art = path
        elseif item.art and not named then
            item.unopened, refused = true, refused or item.art
        end
    end
    return refused
end

return saved
