-- An edited series is refused, or gives a book.
local edited = require "edited"
local frozen = require "frozen"
local mz = require "mazefolio"
local try = require "refusal"

local samples = { require "mazefolio.series.variety", (require "mazefolio.series.large-print") }
for _, path in ipairs(frozen "files/series.lua") do
    samples[#samples + 1] = dofile(path)
end

return function(bytes)
    local series = edited(samples, bytes)
    local book = try(mz.book, { series = series, count = 3, seed = 1, trim = "a6", threads = 1 })
    if book then
        try(book.close, book)
    end
end
