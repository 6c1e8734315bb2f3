-- Loading a module on first use. Cairo, Pango, GEOS and qpdf each take longer to load than a small
-- maze takes to make, so a file names such a module at its top with `lazy` in place of `require`.

---A stand-in that loads the module when it is first called, or asked for one of its members.
---@param name string
---@return any
return function(name)
    local metatable = {}
    function metatable.__index(_, key)
        metatable.__index = require(name)
        return metatable.__index[key]
    end
    function metatable.__call(_, ...)
        return require(name)(...)
    end
    function metatable.__pairs()
        return pairs(require(name))
    end
    return setmetatable({}, metatable)
end
