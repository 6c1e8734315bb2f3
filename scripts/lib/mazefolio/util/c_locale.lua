-- What Lua does by the locale, done as in the C locale. A script may call os.setlocale for its own
-- ends, and files must come out the same: with decimal points, and with names in byte order.
local call = require("mazefolio.native.core").in_c_locale

local c_locale = {}

---@param pattern string
---@param ... any
---@return string
function c_locale.format(pattern, ...)
    return call(string.format, pattern, ...)
end

---@param list any[]
function c_locale.sort(list)
    call(table.sort, list)
end

return c_locale
