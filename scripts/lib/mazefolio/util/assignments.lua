-- Lines such as `goal = carrot`, of which files of words and of scenes are made.
local errors = require "mazefolio.util.errors"

local assignments = {}

---Other formats allow a comment after a value, and quotation marks round it. Here either may be
---meant for the page, as in `title = Room # 5`, so the text is kept and the user is told.
---@param path string
---@param key string
---@param text string
local function note_habits(path, key, text)
    if text:find "%s#%s" then
        errors.note("%s: the # is kept as part of %s; a comment needs a line of its own", path, key)
    elseif text:find '^"[^"]*"$' then
        errors.note("%s: the quotation marks are kept as part of %s; a text needs none", path, key)
    end
end

---A line's key and its text, in which `\n` breaks a line; or nothing if it is not such a line.
---@param line string
---@param path? string The file that the line is from.
---@return string? key
---@return string? text
function assignments.read(line, path)
    local key, text = line:match "^%s*([%w_-]+)%s*=%s*(.-)%s*$"
    if not key then
        return nil
    end
    key = key:lower():gsub("-", "_")
    if path then
        note_habits(path, key, text)
    end
    return key, (text:gsub("\\n", "\n"))
end

return assignments
