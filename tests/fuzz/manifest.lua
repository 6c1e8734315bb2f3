-- An edited manifest is refused, or its book can be revised and laid out.
local edited = require "edited"
local frozen = require "frozen"
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local scratch = require "scratch"
local try = require "refusal"

local samples = {}
for index, path in ipairs(frozen "book*.json") do
    samples[index] = json.read(path)
end

return function(bytes)
    local path = scratch("book.json", json.encode(edited(samples, bytes)))
    local book = try(mz.load_book, path, { reroll = #bytes % 2 == 0 and 1 or nil, threads = 1 })
    if book then
        try(book.save, book, "again.json")
    end
end
