-- The kinds of file that a maze is saved as. Each is a file in formats/, named after its extension.
local draw_options = require "mazefolio.draw.options"
local drawing_options = require "mazefolio.model.drawing_options"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local set = require "mazefolio.util.set"

local items = lazy "mazefolio.model.items"
local user_format = lazy "mazefolio.draw.user_format"

local formats = {}

---What a file of formats/ returns. Help loads them all, so each names its heavy parts with `lazy`.
---`render` and `save` get the options filled in, and as they were given.
---@class mazefolio.Format
---@field order number Its place in help and messages.
---The file's bytes. A format of several files has none.
---@field render? fun(maze: mazefolio.Maze, options: table, given: table?): string
---Writes the file, if there is a better way than to render all of it first.
---@field save? fun(maze: mazefolio.Maze, path: string, options: table, given: table?)
---@field whole_cells? boolean It cannot show cells that are cut to fit an outline.
---@field shows? string[] The options that have an effect on it, and "items" and "tones".
---@field shows_rules? boolean It holds the items of a maze that has a rule, if of no other.
---@field shows_all_but? string[] Every drawing option has an effect too, apart from these.
---@field best_for? string[] The options for which a note suggests it, and not an SVG.

---@type table<string, mazefolio.Format>
local by_extension = files.modules "mazefolio.draw.formats."

---The extension of each format, in order.
---@return string[]
function formats.extensions()
    local extensions = read.keys(by_extension)
    table.sort(extensions, function(a, b)
        local first, second = by_extension[a].order, by_extension[b].order
        return first < second or first == second and a < b
    end)
    return extensions
end

-- A script's format displaces any other of its name, so that a format that we add breaks nothing.
local RESERVED = set { "pdf", "svg", "png", "txt", "json", "gif", "tmj" }

---Adds a format.
---@param descriptor mazefolio.FormatDescriptor
function formats.register(descriptor)
    local name, format = user_format(descriptor)
    if RESERVED[name] then
        errors.usage("the format %s is built in; choose another name", name)
    end
    by_extension[name] = format
end

---The format of a name, which must be one that makes a single file.
---@param name any
---@param what string What a message calls the name.
---@return mazefolio.Format
function formats.single(name, what)
    -- Listing the formats in order loads them all, which an exact name does not need.
    local extension = by_extension[name] and name or read.choice(formats.extensions())(name, what)
    if not by_extension[extension].render then
        errors.usage("a .%s comes with another file, so it must be saved by name", extension)
    end
    return by_extension[extension]
end

---The format that a file of this name is written in.
---@param path string
---@return mazefolio.Format
function formats.find(path)
    local format = by_extension[files.extension(read.path(path, "the path"))]
    if not format then
        local list = "." .. table.concat(formats.extensions(), ", .")
        errors.usage("cannot tell what to write to %s; end its name in one of %s", path, list)
    end
    return format
end

---Whether an option has an effect on a format.
---@param format mazefolio.Format
---@param key string
---@return boolean?
local function shows(format, key)
    local usual = format.shows_all_but and options.pick({ [key] = true }, drawing_options)[key]
    return set(format.shows)[key] or usual and not set(format.shows_all_but)[key]
end

---The extension to suggest to one who wants to see an option's effect.
---@param key string
---@return string
local function suggest(key)
    local found = shows(by_extension.svg, key) and "svg"
    for _, extension in ipairs(formats.extensions()) do
        if set(by_extension[extension].best_for)[key] then
            return extension
        end
        found = found or shows(by_extension[extension], key) and extension
    end
    return found --[[@as string]]
end

-- What a maze may hold that only some formats show, as a note calls it.
local HELD = { items = "the maze's items have", tones = "the photograph's tones have" }

---Tells of the options, the items and the tones that none of these formats shows.
---@param outputs mazefolio.Format[]
---@param maze mazefolio.Maze
---@param given? table
function formats.note_unshown(outputs, maze, given)
    local keys = read.keys(given or {})
    keys[#keys + 1] = maze.item_list[1] and "items" or nil
    keys[#keys + 1] = maze.tones and "tones" or nil
    for _, key in ipairs(keys) do
        local shown
        for _, format in ipairs(outputs) do
            local ruled = key == "items" and maze.rule and format.shows_rules
            shown = shown or ruled or shows(format, key)
        end
        if not shown then
            local subject = HELD[key] or errors.name(key) .. " has"
            local remedy = (errors.command_line and "-o maze." or "maze.") .. suggest(key)
            errors.note("%s no effect here; try %s", subject, remedy)
        end
    end
end

---Writes a maze in the format that the file's name asks for.
---@param maze mazefolio.Maze
---@param path string
---@param given? table
function formats.write(maze, path, given)
    local format, checked = formats.find(path), draw_options.of(maze, given)
    files.check_not_input(path, maze.recipe, checked)
    if maze.item_list[1] then
        items.check_not_art(path, maze)
    end
    if format.save then
        format.save(maze, path, checked, given)
    else
        files.write(path, format.render(maze, checked, given))
    end
end

---As `write`, and tells if the maze's items are left out.
---@param maze mazefolio.Maze
---@param path string
---@param given? table
function formats.save(maze, path, given)
    formats.write(maze, path, given)
    formats.note_unshown({ formats.find(path) }, maze)
end

---What a file of this format would hold.
---@param maze mazefolio.Maze
---@param extension string
---@param given? table
---@return string
function formats.render(maze, extension, given)
    local format = by_extension[extension]
    local content = format.render(maze, draw_options.of(maze, given), given)
    formats.note_unshown({ format }, maze)
    return content
end

return formats
