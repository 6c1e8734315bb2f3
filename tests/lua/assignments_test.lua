-- Files of words and of scenes, and Lua files of data, as people type them.
local mz = require "mazefolio"
local scenes = require "mazefolio.book.scenes"
local test = require "test"
local words = require "mazefolio.book.words"

test.case("a comment after a word, or marks round it, are kept with a note", function()
    local lines = 'answers = Lösungen # checked\nstart = "Los"\npuzzle = Nr. #{number}\n'
    local path = test.write("words.txt", lines .. 'finish = "A" or "B"\n')
    local notes, read = test.notes(words.read, path, "words")
    test.equal({ read.answers, read.start }, { "Lösungen # checked", '"Los"' })
    test.equal(notes, {
        path .. ": the # is kept as part of answers; a comment needs a line of its own",
        path .. ": the quotation marks are kept as part of start; a text needs none",
    })
    test.equal(test.notes(words.read, "answers=A # B", "words"), {}, "a flag has no comments")
end)

test.case("so is a comment in a scene", function()
    local path = test.write("own.txt", "[a]\nstart = dog\ngoal = bone\nprompt = Go!  # too short\n")
    local notes, list = test.notes(scenes.of_run, { scenes = { path } })
    test.equal({ #notes, list[1].prompt }, { 1, "Go!  # too short" })
    test.contains(notes[1], "the # is kept as part of prompt")
    test.equal(test.notes(scenes.of_run, { scenes = { "built-in" } }), {})
end)

test.case("what was pasted into a theme or a series is named, with the file", function()
    for _, key in ipairs { "theme", "series" } do
        for text, hint in pairs {
            ["return { like = “kids” }"] = "curly quotes",
            ["return\u{a0}{}"] = "no-break space",
            ["\27[32mreturn {}"] = "is not Lua text",
        } do
            test.raises(function()
                mz.book { [key] = test.write("own.lua", text), count = 1 }
            end, "own.lua", hint)
        end
    end
end)
