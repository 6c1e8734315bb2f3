-- Messages that name options.
local errors = require "mazefolio.util.errors"

---Text in which each `{key}` is replaced by that option's name.
---@param text string
---@return string
return function(text)
    return (text:gsub("{([%l_]+)}", errors.name))
end
