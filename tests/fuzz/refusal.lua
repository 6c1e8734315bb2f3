-- Calls a parser. A refusal in our own words is fine; an error from inside the library is a fault.
local errors = require "mazefolio.util.errors"

return function(parse, ...)
    local _, ok, result = errors.try(parse, ...)
    assert(ok or not result:find "/mazefolio/[%w_/-]*%.lua:%d+:", result)
    return ok and result or nil
end
