-- A folder of masks, each of which is the outline of one puzzle.
local c_locale = require "mazefolio.util.c_locale"
local errors = require "mazefolio.util.errors"
local system = require "mazefolio.native.system"

local masks = {}

-- What file managers leave in a folder of pictures.
local LITTER = { ["thumbs.db"] = true, ["desktop.ini"] = true }

---The files of a folder, in the order in which people count: cat-2 comes before cat-10.
---@param path any The value of `mask`.
---@return string[]? paths Nil unless it names a folder.
function masks.in_folder(path)
    if type(path) ~= "string" or system.kind(path) ~= "folder" then
        return nil
    end
    local keys, folder = {}, path:gsub("/*$", "/", 1)
    for _, name in ipairs(system.list_folder(path)) do
        local hidden = name:find "^%." or LITTER[name:lower()]
        local padded = name:lower():gsub("%.[^.]*$", ""):gsub("%d+", function(digits)
            return ("0"):rep(20 - #digits) .. digits
        end)
        local usable = not hidden and system.kind(folder .. name) ~= "folder"
        keys[#keys + 1] = usable and padded .. "\1/" .. name or nil
    end
    c_locale.sort(keys)
    for index, key in ipairs(keys) do
        keys[index] = folder .. key:match "[^/]*$"
    end
    return keys[1] and keys
        or errors.usage("%s: the folder %s has no files", errors.name "mask", path)
end

---A title from a file's name: 03-sea_horse.png gives "Sea Horse". Capitals in it are kept.
---@param path string
---@return string?
function masks.title(path)
    local name = path:match("[^/]*$"):gsub("%.[^.]*$", ""):gsub("^%d+[-_. ]+(.)", "%1")
    name = name:gsub("[-_ ]+", " "):gsub("%f[^ \0][a-z]", string.upper)
    return utf8.len(name) and name or nil
end

return masks
