-- A maze as a JSON document, and back. The native module has the grid and the passages; here are
-- the recipe, the colours and the named data. Nothing in a document is trusted.
local errors = require "mazefolio.errors"
local json = require "mazefolio.json"
local mazes = require "mazefolio.maze"
local native = require "mazefolio.native.json"
local options = require "mazefolio.options"
local read = require "mazefolio.read"

local document = {}

-- ---- Writing ----

---@param values table<integer, any>
---@param cells integer
---@return any[]
local function for_each_cell(values, cells)
    local list = {}
    for cell = 1, cells do
        list[cell] = values[cell] == nil and json.null or values[cell]
    end
    return list
end

---@param maze mazefolio.Maze
---@return table<string, any> members Those that the maze has of colors, data and edge_data
local function annotations(maze)
    local cells = maze:cell_count()
    local members = { colors = next(maze.colors) and for_each_cell(maze.colors, cells) }
    for name, values in pairs(maze.data) do
        if type(values) ~= "table" then
            read.refuse(values, "data." .. tostring(name), "a list")
        end
        ---@cast values table
        local key = type(values[1]) == "table" and "edge_data" or "data"
        local list = key == "data" and for_each_cell(values, cells) or {}
        for index, edge in ipairs(key == "edge_data" and values or {}) do
            list[index] = { edge[1] - 1, edge[2] - 1, edge[3] }
        end
        members[key] = members[key] or {}
        members[key][name] = list
    end
    return members
end

local Encoded = {}

---@param encoded { maze: mazefolio.Maze }
---@param writer mazefolio.JsonWriter
---@param indent integer
function Encoded.__json(encoded, writer, indent)
    local maze = encoded.maze
    require("mazefolio.native.core").check_cells(maze:cell_count(), "that is drawn or exported")
    writer.put "{"
    writer:member("format", "mazefolio", indent, true)
    writer:member("version", native.version, indent)
    writer:member("recipe", json.object(options.merge(maze.recipe)), indent)
    writer:member("metrics", maze:metrics(), indent)
    writer.put(native.write_maze(maze.native, indent, writer.output) or "")
    local members = annotations(maze)
    for _, key in ipairs(read.keys(members)) do
        writer:member(key, members[key], indent)
    end
    writer.put("\n" .. (" "):rep(indent) .. "}")
end

---A value that `json.write` and `json.encode` write as the maze's document, at any depth.
---@param maze mazefolio.Maze
---@return table
function document.encode(maze)
    return setmetatable({ maze = maze }, Encoded)
end

-- ---- Reading ----

---@param value any
---@return boolean
local function is_list(value)
    return type(value) == "table"
        and not getmetatable(value)
        and (value[1] ~= nil or not next(value))
end

---@param value any
---@param name string
---@return table
local function read_object(value, name)
    if value == json.null then
        return {}
    elseif type(value) ~= "table" or is_list(value) then
        errors.fail("%s must be an object", name)
    end
    return value
end

local function read_steps(value, name)
    return is_list(value) and #value == 0 and {} or read.list(read.text)(value, name)
end

-- The plugins that made a saved maze need not be installed, so their names are only text here.
local STEPS = {
    { key = "algorithm", read = read.text },
    { key = "apply", read = read_steps },
}

-- Drawing options with which a document could have a file opened or a plugin run.
local function reaches_outside(key, value)
    if key == "tileset" then
        return not require("mazefolio.tiles").is_built_in(value)
    elseif key == "label_font" then
        return value:find "[/.]" ~= nil
    end
    return key == "start_art" or key == "goal_art" or key == "solver"
end

local noted = {}

---@param given table
---@return table
local function read_recipe(given)
    for key, value in pairs(given) do
        if value == json.null then
            errors.fail("%s is null; leave it out", errors.show(key))
        end
    end
    return options.check(given, STEPS, options.of_maze())
end

---@param recipe table
local function disarm(recipe)
    for _, key in ipairs(read.keys(recipe)) do
        if reaches_outside(key, recipe[key]) then
            local text = "the saved %s %s is not used; give it again if you want it"
            text = text:format(errors.name(key), errors.show(recipe[key]))
            -- A manifest would say the same of every puzzle.
            if not noted[text] then
                errors.note("%s", text)
            end
            noted[text], recipe[key] = true, nil
        end
    end
end

---@param list any
---@param name string
---@param cells integer
---@param read_item mazefolio.Reader
---@return table<integer, any>
local function read_cell_list(list, name, cells, read_item)
    if not is_list(list) or #list ~= cells then
        errors.fail("%s must be a list with an item for each of the %d cells", name, cells)
    end
    local values = {}
    for cell, value in ipairs(list) do
        if value ~= json.null then
            values[cell] = read_item(value, ("%s[%d]"):format(name, cell - 1))
        end
    end
    return values
end

local function read_datum(value, name)
    if type(value) == "table" then
        read.refuse(value, name, "a number, text, true, false or null")
    end
    return value
end

local function read_color(value, name)
    local plain = type(value) == "string" and value:find "^#%x%x%x%x%x%x$"
    return plain and value:lower() or read.refuse(value, name, '"#rrggbb" or null')
end

---@param list any
---@param name string
---@param cells integer
---@return number[][]
local function read_edge_list(list, name, cells)
    if not is_list(list) then
        errors.fail("%s must be a list", name)
    end
    local edges, read_cell = {}, read.integer(0, cells - 1)
    for index, edge in ipairs(list) do
        local item = ("%s[%d]"):format(name, index - 1)
        if not is_list(edge) or #edge ~= 3 or type(edge[3]) ~= "number" then
            errors.fail("%s must be [cell, cell, number]", item)
        end
        edges[index] = { read_cell(edge[1], item) + 1, read_cell(edge[2], item) + 1, edge[3] }
    end
    return edges
end

local function assemble(core, recipe, colors, data, edge_data)
    local maze =
        mazes.wrap(core, errors.within("recipe", read_recipe, read_object(recipe, "recipe")))
    local cells = maze:cell_count()
    if colors ~= json.null then
        maze.colors = read_cell_list(colors, "colors", cells, read_color)
    end
    data, edge_data = read_object(data, "data"), read_object(edge_data, "edge_data")
    for _, name in ipairs(read.keys(data)) do
        maze.data[name] =
            read_cell_list(data[name], "data " .. errors.show(name), cells, read_datum)
    end
    for _, name in ipairs(read.keys(edge_data)) do
        if maze.data[name] then
            errors.fail("%s is in both data and edge_data", errors.show(name))
        end
        maze.data[name] = read_edge_list(edge_data[name], "edge_data " .. errors.show(name), cells)
    end
    return maze
end

---@param text string
---@param where string
---@return mazefolio.Maze
local function parse(text, where)
    local maze =
        errors.within(where, assemble, native.read_maze(text, where, json.null, json.Object))
    disarm(maze.recipe)
    return maze
end

---@param value any A document as `json.decode` gives it, parsed or raw
---@param where string What messages call it
---@return mazefolio.Maze
function document.decode(value, where)
    return parse(json.encode(value), where)
end

---@param path string
---@return mazefolio.Maze
function document.load(path)
    path = read.path(path, "the maze's file")
    return parse(require("mazefolio.files").read_text(path), path)
end

return document
