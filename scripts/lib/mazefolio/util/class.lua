-- Classes whose methods say so when they are called with a dot in place of a colon.
local errors = require "mazefolio.util.errors"

---@type table<string, table>
local metatables = {}

---Gives methods to the class of that name. Call it once they are defined.
---@param name string what an object is called in a message
---@param methods table
---@return table metatable of the class's objects
---@return fun(value: any): boolean is whether a value is of the class
return function(name, methods)
    local metatable = metatables[name] or { __index = {}, __name = "mazefolio " .. name }
    metatables[name] = metatable
    for key, method in pairs(methods) do
        metatable.__index[key] = function(self, ...)
            if getmetatable(self) ~= metatable then
                errors.usage("call this as %s:%s(...), with a colon", name, key)
            end
            return method(self, ...)
        end
    end
    return metatable, function(value)
        return getmetatable(value) == metatable
    end
end
