---Adds the items of one list to the end of another. Appending to `{}` makes a copy.
---@param list any[]
---@param more any[]
---@return any[] list
return function(list, more)
    return table.move(more, 1, #more, #list + 1, list)
end
