---The items of a list as the keys of a table, in which each is true.
---@param list? any[]
---@return table<any, boolean>
return function(list)
    local set = {}
    for _, item in ipairs(list or {}) do
        set[item] = true
    end
    return set
end
