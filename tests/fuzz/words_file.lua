-- Any file of words is refused, or each of a book's words can be said with it.
local scratch = require "scratch"
local try = require "refusal"
local words = require "mazefolio.book.words"

return function(bytes)
    local replaced = try(words.read, scratch("words.txt", bytes), "words")
    if replaced then
        local say, numeral = words.speaker(replaced, { title = "50%", count = 12 })
        assert(utf8.len(numeral(1234567890)) == 10)
        for key in pairs(words.english) do
            assert(utf8.len(say(key, { number = 1, page = 2 })), key)
        end
    end
end
