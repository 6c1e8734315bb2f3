local try = require "refusal"
local typed = require "mazefolio.make.outline.typed"

return function(bytes)
    if utf8.len(bytes) then
        try(typed.parse, bytes, "mask.txt", #bytes % 2 == 0)
    end
end
