-- An edited theme is refused, or gives a book and its cover.
local edited = require "edited"
local mz = require "mazefolio"
local try = require "refusal"

local samples = {}
for index, name in ipairs { "classic", "children", "kids", "large-print" } do
    samples[index] = mz.theme(name)
end

return function(bytes)
    local given = { theme = edited(samples, bytes), count = 1, size = 4, seed = 1, threads = 1 }
    try(mz.write_book, { "book.pdf", cover = "cover.svg" }, given)
end
