-- Calls a parser. A refusal in our own words is fine; an error from inside the library is a fault.
return function(parse, ...)
    local ok, result = pcall(parse, ...)
    assert(ok or not result:find "/mazefolio/[%w_/]*%.lua:%d+:", result)
    return ok and result or nil
end
