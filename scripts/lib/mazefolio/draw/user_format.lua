-- A format that a script describes, as the formats that are built in describe themselves.
local errors = require "mazefolio.util.errors"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

---@class mazefolio.FormatDescriptor
---@field kind "format"
---@field name string The extension of its files, without the dot.
---Returns the file's content. It gets a copy of the maze, and the drawing options.
---@field render fun(maze: mazefolio.Maze, options: mazefolio.DrawingOptions): string

---@param value any
---@param name string
---@return string
local function read_extension(value, name)
    local good = type(value) == "string" and #value <= 32 and value:find "^[a-z0-9][a-z0-9_-]*$"
    return good and value
        or read.refuse(value, name, 'an extension in lower case with no dot, such as "dot"')
end

local SPECS = {
    { key = "kind", read = read.choice { "format" } },
    { key = "name", read = read_extension },
    { key = "render", read = read.callable },
}

---@param descriptor mazefolio.FormatDescriptor
---@return string name
---@return mazefolio.Format
return function(descriptor)
    local own = options.check(descriptor, SPECS)
    if not (own.name and own.render) then
        errors.usage "a format needs a name, and a function render that returns the file's content"
    end
    local format = { order = math.huge, shows_all_but = {}, shows = { "items", "tones" } }
    function format.render(maze, checked)
        local content = own.render(maze:copy(), checked)
        if type(content) ~= "string" then
            local text = "render of the format %s must return a string, not %s"
            errors.fail(text, own.name, errors.show(content))
        end
        return content
    end
    return own.name, format
end
