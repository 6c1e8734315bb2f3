-- The checks that every reader of a manifest makes.
local document = require "mazefolio.draw.document"
local errors = require "mazefolio.util.errors"
local json = require "mazefolio.util.json"
local read = require "mazefolio.util.read"

local saved = { FORMAT = "mazefolio-book" }

---@param value any
---@param what string
---@return table
function saved.object(value, what)
    if type(value) ~= "table" or value == json.null or value[1] ~= nil then
        errors.fail("%s must be an object", what)
    end
    return value
end

---@param value any
---@param what string
---@param most integer
---@return any[]
function saved.list(value, what, most)
    if type(value) ~= "table" or value == json.null or #value == 0 and next(value) then
        errors.fail("%s must be a list", what)
    elseif #value > most then
        errors.fail("%s has %d entries, and the limit is %d", what, #value, most)
    end
    return value
end

---@param data any
function saved.check_header(data)
    local format = type(data) == "table" and data.format
    if format == "mazefolio" then
        errors.fail "it is one maze, not a book; redraw it with the maze command or mz.load"
    elseif format ~= saved.FORMAT then
        errors.fail 'it is not the manifest of a book, whose "format" is "mazefolio-book"'
    elseif read.integer(1, math.maxinteger)(data.version, "version") > document.newest_version then
        local text = "it has version %d, from a newer mazefolio; this one reads version %d"
        errors.fail(text, data.version, document.newest_version)
    end
end

return saved
