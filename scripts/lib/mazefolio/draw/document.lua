-- A maze as a JSON document, and back. The native module has the grid and the passages; here are
-- the recipe, the colours, the tones, the named data, the items and the rule. No document is
-- trusted.
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local json = require "mazefolio.util.json"
local lazy = require "mazefolio.util.lazy"
local maze_options = require "mazefolio.make.options"
local mazes = require "mazefolio.model.maze"
local native = require "mazefolio.native.json"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local system = require "mazefolio.native.system"

local library = lazy "mazefolio.util.picture_library"
local saved_items = lazy "mazefolio.draw.document.items"
local saved_rule = lazy "mazefolio.draw.document.rule"
local tiles = lazy "mazefolio.draw.tiles"
local tones = lazy "mazefolio.model.tones"

local document = { newest_version = native.version }

---The oldest version of the format whose readers know all of a recipe's keys.
---@param recipe table
---@return integer
function document.version(recipe)
    local version = 1
    for _, specs in ipairs { maze_options.all() } do
        for _, spec in ipairs(specs) do
            local value = recipe[spec.key]
            local needed = value ~= nil and spec.version or 1
            if type(needed) == "function" then
                needed = needed(value)
            end
            version = math.max(version, needed)
        end
    end
    return version
end

---The oldest version of the format whose readers lose nothing of a maze.
---@param maze mazefolio.Maze
---@return integer
function document.version_of(maze)
    local grid = native.grid_version(maze.native:grid())
    return math.max(
        document.version(maze.recipe),
        grid,
        (maze.item_list[1] or maze.rule or maze.tones) and 2 or 1
    )
end

---@param value any
---@return boolean
local function is_list(value)
    return type(value) == "table"
        and not getmetatable(value)
        and (value[1] ~= nil or not next(value))
end

---@param value any
---@param name string
---@return number|string|boolean
local function read_datum(value, name)
    if type(value) == "table" or type(value) == "function" then
        read.refuse(value, name, "a number, text, true or false")
    end
    return value
end

---@param value any
---@param name string
---@return string
local function read_color(value, name)
    local plain = type(value) == "string" and value:find "^#%x%x%x%x%x%x$"
    return plain and value:lower() or read.refuse(value, name, '"#rrggbb" or null')
end

---A list of { cell, cell, number }, with its cells numbered anew.
---@param list any
---@param name string
---@param cells integer
---@param first 0|1 What its cells count from. The result's count from the other.
---@return number[][]
local function renumber_edges(list, name, cells, first)
    if not is_list(list) then
        errors.fail("%s must be a list", name)
    end
    local edges, read_cell, shift = {}, read.integer(first, cells - 1 + first), 1 - 2 * first
    for index, edge in ipairs(list) do
        local item = ("%s[%d]"):format(name, index - 1 + first)
        if not is_list(edge) or #edge ~= 3 or type(edge[3]) ~= "number" then
            errors.fail("%s must be [cell, cell, number]", item)
        end
        edges[index] =
            { read_cell(edge[1], item) + shift, read_cell(edge[2], item) + shift, edge[3] }
    end
    return edges
end

---Reads a list of plugins as text alone.
---@param value any
---@param name string
---@return string[]
function document.read_steps(value, name)
    return is_list(value) and #value == 0 and {} or read.list(read.text)(value, name)
end

-- The plugins that made a saved maze need not be installed, so their names are only text here.
local STEPS = {
    { key = "algorithm", read = read.text },
    { key = "apply", read = document.read_steps },
    { key = "rule", read = read.text },
}

---@param given table
---@return table
local function read_recipe(given)
    for key, value in pairs(given) do
        if value == json.null then
            errors.fail("%s is null; leave it out", errors.show(key))
        end
    end
    plugins.check_saved(given)
    return options.check(given, STEPS, maze_options.all())
end

-- ---- Writing ----

---@param values table<integer, any>
---@param name string
---@param cells integer
---@param read_item mazefolio.Reader
---@return any[]
local function for_each_cell(values, name, cells, read_item)
    local list, read_cell = {}, read.integer(1, cells)
    for cell = 1, cells do
        list[cell] = json.null
    end
    for cell, value in pairs(values) do
        list[read_cell(cell, "each key of " .. name)] = read_item(value, "each value of " .. name)
    end
    return list
end

---Writes the members that follow the native ones: those that it has of colours, tones and data.
---@param writer any
---@param maze mazefolio.Maze
local function put_annotations(writer, maze)
    local cells, data, edge_data = maze:cell_count(), {}, {}
    local colors = next(maze.colors) and for_each_cell(maze.colors, "colors", cells, read_color)
    for name, values in pairs(maze.data) do
        local what = "data." .. tostring(name)
        if type(name) ~= "string" then
            errors.usage "data is given by name, as in maze.data.weights = ..."
        elseif type(values) ~= "table" then
            read.refuse(values, what, "a list")
        elseif is_list(values[1]) then
            edge_data[name] = renumber_edges(values, what, cells, 1)
        else
            data[name] = for_each_cell(values, what, cells, read_datum)
        end
    end
    local members = { colors = colors, data = data, edge_data = edge_data }
    members.tones = maze.tones and tones.read(maze.tones, cells, 1)
    for _, key in ipairs(read.keys(members)) do
        if next(members[key]) then
            json.put(writer, key, members[key])
        end
    end
end

local LINE_KEYS = { "from", "to", "center", "radius", "floor", "crossing" }

---To four places, as the cells' centres are.
---@param number number
---@return number
local function rounded(number)
    local near = math.floor(number * 10000 + 0.5) / 10000
    return math.tointeger(near) or near
end

---@param writer any
---@param maze mazefolio.Maze
local function put_wall_lines(writer, maze)
    local lines = maze:wall_lines()
    for _, line in ipairs(lines) do
        for _, point in ipairs { line.from, line.to, line.center } do
            point[1], point[2] = rounded(point[1]), rounded(point[2])
        end
        line.radius, line.floor = line.radius and rounded(line.radius), line.floor - 1
    end
    json.put_rows(writer, "wall_lines", lines, LINE_KEYS)
end

---A value that `json.write` and `json.encode` write as the maze's document, at any depth.
---@param maze mazefolio.Maze
---@param geometry? boolean Add `wall_lines`.
---@return table
function document.encode(maze, geometry)
    local function put(writer, key)
        core.check_cells(maze:cell_count(), "that is drawn or exported")
        errors.within("recipe", read_recipe, maze.recipe) -- write only what can be read again
        writer:begin(key, "{}", 1)
        json.put(writer, "format", "mazefolio")
        json.put(writer, "version", document.version_of(maze))
        json.put(writer, "recipe", json.object(options.merge(maze.recipe)))
        json.put(writer, "metrics", maze:metrics())
        writer:maze(maze.native, maze.rule and maze.rule.solution)
        if maze.rule then
            saved_rule.put(writer, maze)
        end
        put_annotations(writer, maze)
        if maze.item_list[1] then
            saved_items.put(writer, maze)
        end
        if geometry then
            put_wall_lines(writer, maze)
        end
        writer:finish()
    end
    return setmetatable({}, { __json = put })
end

-- ---- Reading ----

---@param value any
---@param name string
---@return table
local function read_object(value, name)
    if value ~= nil and (type(value) ~= "table" or is_list(value)) then
        errors.fail("%s must be an object", name)
    end
    return value or {}
end

local noted = {}

---Drops the drawing options with which a document could have a file opened or a plugin run.
---@param recipe table
local function disarm(recipe)
    local unsafe = { solver = true }
    for _, key in ipairs { "start_art", "goal_art" } do
        unsafe[key] = recipe[key] and not library.meant_by(recipe[key])
    end
    unsafe.tileset = recipe.tileset and not tiles.is_built_in(recipe.tileset)
    unsafe.label_font = recipe.label_font and recipe.label_font:find "[/.]" ~= nil
    for _, key in ipairs(read.keys(recipe)) do
        if unsafe[key] then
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

-- The members that are read here, and not by the native module.
local EXTRAS = { "recipe", "colors", "tones", "data", "edge_data", "items", "rule" }

---@param carved any The native maze.
---@param extras table<string, any> Without those that are null.
---@return mazefolio.Maze
local function assemble(carved, extras)
    local recipe = errors.within("recipe", read_recipe, read_object(extras.recipe, "recipe"))
    local maze = mazes.wrap(carved, recipe)
    local cells = maze:cell_count()
    if extras.colors ~= nil then
        maze.colors = read_cell_list(extras.colors, "colors", cells, read_color)
    end
    maze.tones = extras.tones ~= nil and tones.read(extras.tones, cells, 0) or nil
    local data = read_object(extras.data, "data")
    local edge_data = read_object(extras.edge_data, "edge_data")
    for _, name in ipairs(read.keys(data)) do
        maze.data[name] =
            read_cell_list(data[name], "data " .. errors.show(name), cells, read_datum)
    end
    for _, name in ipairs(read.keys(edge_data)) do
        if maze.data[name] then
            errors.fail("%s is in both data and edge_data", errors.show(name))
        end
        maze.data[name] =
            renumber_edges(edge_data[name], "edge_data " .. errors.show(name), cells, 0)
    end
    if extras.items ~= nil then
        saved_items.read(
            maze,
            is_list(extras.items) and extras.items or errors.fail "items must be a list"
        )
    end
    if extras.rule ~= nil then
        saved_rule.read(maze, read_object(extras.rule, "rule"), extras.solution)
    end
    return maze
end

---@param text string
---@param where string
---@param find_art fun(file: string): string? The path of an item's picture, if it may be opened.
---@return mazefolio.Maze
---@return string? file The first picture that may not.
local function parse(text, where, find_art)
    local maze = errors.within(where, assemble, native.read_maze(text, where, EXTRAS))
    disarm(maze.recipe)
    return maze, maze.item_list[1] and saved_items.disarm(maze, find_art)
end

---@param value any A document as `json.decode` gives it, parsed or raw
---@param where string What messages call it
---@param art? table<string, boolean> The pictures that its items may open
---@return mazefolio.Maze
function document.decode(value, where, art)
    local text = getmetatable(value) == json.Raw and value.text or json.encode(value)
    local maze, refused = parse(text, where, function(file)
        return art and art[file] and file or nil
    end)
    if refused then
        errors.note("%s: the picture %s is drawn as a dot", where, errors.show(refused))
    end
    return maze
end

local LOADING = { { key = "art_folder", read = read.path } }

---@param path string
---@param given? { art_folder?: string } Where the items' pictures are, by their last names.
---@return mazefolio.Maze
function document.load(path, given)
    path = read.path(path, "the maze's file")
    local folder, key = options.check(given, LOADING).art_folder, errors.name "art_folder"
    if folder and system.kind(folder) ~= "folder" then
        errors.usage("%s: there is no folder %s", key, folder)
    end
    local maze, refused = parse(files.read_text(path), path, function(file)
        return folder and folder:gsub("/*$", "/", 1) .. file:match "[^/]*$"
    end)
    if refused then
        local text = "the saved pictures of items, such as %s, are drawn as dots; "
            .. "give %s if you want them"
        errors.note(text, errors.show(refused), key)
    end
    local why = maze.rule and select(2, maze:verify())
    if why then
        errors.note("%s: %s", path, why)
    end
    return maze
end

return document
