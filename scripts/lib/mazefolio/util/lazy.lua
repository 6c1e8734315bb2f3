-- Loading a module on first use. Cairo, Pango, GEOS and qpdf each take longer to load than a small
-- maze takes to make, so a file names such a module at its top with `lazy` in place of `require`.

---A stand-in that loads the module when one of its members is first asked for.
---@param name string
---@return any
return function(name)
    local metatable = {}
    function metatable.__index(_, key)
        metatable.__index = require(name)
        return metatable.__index[key]
    end
    return setmetatable({}, metatable)
end
