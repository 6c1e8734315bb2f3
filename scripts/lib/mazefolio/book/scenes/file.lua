-- A file of scenes: lines such as `goal = carrot`, under a name in brackets for each scene.
local assignments = require "mazefolio.util.assignments"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local options = require "mazefolio.util.options"

local file = {}

---The fields of each scene as they are written, with those that stand above the first. The topic is
---the file's own name unless it is given.
---@param path string
---@return table<string, string>[]
function file.read(path)
    local common, list = {}, {}
    for _, line in ipairs(files.lines(path)) do
        local name = line:match "^%[%s*(%S.-)%s*%]$"
        local key, text = assignments.read(line, path)
        local fields = list[#list] or common
        local where = list[1] and ("the scene [%s] of %s"):format(fields.name, path) or path
        if name then
            list[#list + 1] = { name = name }
        elseif key and fields[key] then
            errors.fail("cannot use %s: %s is given twice", where, key)
        elseif key then
            fields[key] = text
        elseif not line:find "^#" then
            local format = 'cannot use %s: expected "[a-name]" or a line such as "goal = carrot", '
                .. "not %s"
            errors.fail(format, where, errors.show(line))
        end
    end
    local topic = path:match("[^/]*$"):gsub("(.)%.[^.]*$", "%1")
    for index, fields in ipairs(list) do
        list[index] = options.merge({ topic = utf8.len(topic) and topic or nil }, common, fields)
    end
    return list[1] and list
        or errors.fail('%s has no scene; each begins with a line such as "[a-name]"', path)
end

return file
