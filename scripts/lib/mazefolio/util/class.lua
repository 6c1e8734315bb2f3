-- Classes whose methods say so when they are called with a dot in place of a colon.
local errors = require "mazefolio.util.errors"

---Makes the metatable of a class's objects. Call it once the methods are defined.
---@param name string what an object is called in a message
---@param methods table
---@return table metatable
---@return fun(methods: table) extend gives the class more methods
---@return fun(value: any): boolean is whether a value is of the class
return function(name, methods)
    local metatable = { __index = {}, __name = "mazefolio " .. name }
    local function extend(more)
        for key, method in pairs(more) do
            metatable.__index[key] = function(self, ...)
                if getmetatable(self) ~= metatable then
                    errors.usage("call this as %s:%s(...), with a colon", name, key)
                end
                return method(self, ...)
            end
        end
    end
    extend(methods)
    return metatable,
        extend,
        function(value)
            return getmetatable(value) == metatable
        end
end
