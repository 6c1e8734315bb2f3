-- What only a script can give a book, and so a manifest cannot hold.
local grids = require "mazefolio.model.grid"
local json = require "mazefolio.util.json"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local tilings = require "mazefolio.make.tilings"

local scripted = {}

-- The functions that draw, by their keys, as a note names them.
local DRAWERS = {
    overlay = "the overlay of a maze",
    puzzle_page = "the theme's own layout of puzzle pages (the usual one takes its place)",
    underlay = "the underlay of a maze",
}

local HOLDERS = { theme = true, maze = true, answer = true }

---A table of options without the functions that draw, which may also be in its theme.
---@param given table
---@param lost table<string, boolean> Gains their keys.
---@return table
function scripted.without_functions(given, lost)
    local kept = {}
    for key, value in pairs(given) do
        if type(value) == "function" then
            lost[key] = true
        else
            local holds_options = HOLDERS[key] and type(value) == "table"
            kept[key] = holds_options and scripted.without_functions(value, lost) or value
        end
    end
    return kept
end

-- The options that may hold the name of something which only the script has.
local IS_OWN_NAME =
    { grid = tilings.is_registered, algorithm = plugins.is_unnamed, rule = plugins.is_unnamed }

---@param value any
---@param is_own_name? fun(name: string): boolean
---@return boolean
local function is_scripted(value, is_own_name)
    if type(value) == "string" then
        return is_own_name and is_own_name(value) or false
    elseif type(value) ~= "table" or grids.is(value) then
        return type(value) == "function" or grids.is(value)
    end
    for _, item in pairs(value) do
        if is_scripted(item, is_own_name) then
            return true
        end
    end
    return false
end

---Options as a JSON object, without functions, a script's grids and tilings, and data, which each
---maze keeps for itself. Tells whether there was none.
---@param given table<string, any>
---@return table<string, any> kept
---@return boolean whole
function scripted.storable(given)
    local kept, whole = json.object {}, true
    for key, value in pairs(given) do
        if key == "data" or is_scripted(value, IS_OWN_NAME[key]) then
            whole = false
        else
            kept[key] = key == "solver" and plugins.by_name(value) or value
        end
    end
    return kept, whole
end

---The keys of the functions that draw, among those that were lost; nil if there is none.
---@param lost table<string, boolean>
---@return string[]?
function scripted.drawers(lost)
    local keys = {}
    for _, key in ipairs(read.keys(DRAWERS)) do
        keys[#keys + 1] = lost[key] and key or nil
    end
    return keys[1] and keys
end

---What Lua functions draw, for a note; "" if there is none.
---@param sections table[]
---@param decorated any
---@param drawers? string[]
---@return string
function scripted.describe(sections, decorated, drawers)
    local parts, with_puzzles = {}, {}
    for _, section in ipairs(sections) do
        if section.puzzles then
            with_puzzles[#with_puzzles + 1] = section.page
        elseif section.kind == "page" then
            parts[#parts + 1] = "page " .. section.page
        end
    end
    if with_puzzles[1] then
        local text = with_puzzles[2] and "pages %s apart from their puzzles"
            or "page %s apart from its puzzles"
        parts[#parts + 1] = text:format(table.concat(with_puzzles, ", "))
    end
    parts[#parts + 1] = decorated and "the decoration of each page" or nil
    for _, key in ipairs(drawers or {}) do
        parts[#parts + 1] = DRAWERS[key]
    end
    return table.concat(parts, ", ")
end

return scripted
