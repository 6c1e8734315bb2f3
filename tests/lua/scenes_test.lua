-- Scenes: reading them, which puzzle gets which, and what a book keeps of them.
local books = require "books"
local json = require "mazefolio.util.json"
local mz = require "mazefolio"
local scenes = require "mazefolio.book.scenes"
local test = require "test"

local TOPICS = { "animals", "food", "sea", "seasons", "space", "vehicles" }

local PARTY = [[
# A comment
rule_sequence = Count along: {sequence}.

[cake]
title = Cake & <Candles>
start = mouse
goal = birthday-cake
prompt = Hurry the mouse to 100% of the {cake}!
thing = balloon
rule_collect = Catch every balloon.
rule_collect_title = Balloons
hazard = cat
rule_hazards = Keep off the cats.
]]

local function with(base, more)
    local all = {}
    for _, part in ipairs { base, more } do
        for key, value in pairs(part) do
            all[key] = value
        end
    end
    return all
end

local function small(given)
    return mz.book(with({ scenes = "built-in", size = 6, seed = 1 }, given))
end

local function manifest(book, name)
    local path = test.path(name or "book.json")
    book:save(path)
    return json.read(path), path
end

local function names(book)
    local list = {}
    for index, puzzle in ipairs(book.puzzles) do
        list[index] = puzzle.scene and puzzle.scene.name or "-"
    end
    return list
end

local function different(list, first, last)
    local seen, count = {}, 0
    for index = first or 1, last or #list do
        count, seen[list[index]] = count + (seen[list[index]] and 0 or 1), true
    end
    return count
end

local function pictures_in(maze)
    local shown = {}
    for index, item in ipairs(maze:items()) do
        shown[index] = item.art or item.sign
    end
    return table.concat(shown, " ")
end

local function text_of(book)
    book:save(test.path "book.pdf")
    return table.concat(books.texts(test.path "book.pdf"), " ")
end

local built_in, named = assert(scenes.of_run { scenes = { "built-in" } }), {}
for _, scene in ipairs(built_in) do
    named[scene.name] = scene
end

local party = test.write("party.txt", PARTY)

test.case("each topic has 24 scenes, of which every one suits every rule", function()
    test.equal(scenes.topics(), TOPICS)
    local counts, titles, prompts = {}, {}, {}
    for index, scene in ipairs(built_in) do
        counts[scene.topic] = (counts[scene.topic] or 0) + 1
        titles[index], prompts[index] = scene.title, scene.prompt
        local shown = { scene.start, scene.goal, scene.thing, scene.hazard }
        test.equal(different(shown), 4, scene.name .. " has a picture in two parts")
        test.contains(scene.rule_sequence, "{sequence}")
        for _, key in ipairs { "collect", "hazards", "keys", "entrances" } do
            assert(scene["rule_" .. key]:find "^%u.*[.!?]$", scene.name .. ": " .. key)
        end
        assert(#scene.title <= 22 and #(scene.drawing_prompt or scene.prompt) <= 72, scene.name)
    end
    for _, topic in ipairs(TOPICS) do
        test.equal(counts[topic], 24, topic)
    end
    test.equal({ different(titles), different(prompts) }, { 144, 144 })
end)

test.case("no scene comes again until all are used, and neighbours differ in topic", function()
    local list = names(small { count = 300 })
    test.equal({ different(list, 1, 144), different(list, 145, 288) }, { 144, 144 })
    for index = 2, 140 do
        assert(named[list[index]].topic ~= named[list[index - 1]].topic, "puzzle " .. index)
    end
    assert(table.concat(list, " ", 1, 9) ~= table.concat(list, " ", 145, 153), "a new order")
end)

test.case("the order follows from the seed, and goes on through a book's runs", function()
    test.equal(names(small { count = 12 }), names(small { count = 12 }))
    assert(names(small { count = 1 })[1] ~= names(small { count = 1, seed = 2 })[1])
    local book = small { count = 10, topic = "sea" }
    book:generate { count = 14 }
    test.equal(different(names(book)), 24)
end)

test.case("a run with a key takes no notice of the book's other scenes", function()
    local alone, after = small { topic = "sea" }, small { topic = "sea", count = 20 }
    alone:generate { key = "end", count = 8 }
    after:generate { key = "end", count = 8 }
    test.equal(table.move(names(after), 21, 28, 1, {}), names(alone))
end)

test.case("a second volume begins with the scenes that the first did not have", function()
    local first = small { count = 14, topic = "food" }
    local _, path = manifest(first, "first.json")
    local second = names(small { count = 12, topic = "food", exclude = path })
    test.equal(different(table.move(second, 1, 10, 15, names(first))), 24)
end)

test.case("topic takes a list, and is refused if it is unknown or there are no scenes", function()
    local topics = {}
    for index, name in ipairs(names(small { count = 8, topic = "Sea, space" })) do
        topics[index] = named[name].topic
    end
    table.sort(topics)
    test.equal(table.concat(topics, " "), "sea sea sea sea space space space space")
    local out = test.path "no.pdf"
    test.refuses({ "book", "--series", "kids", "--topic", "aminals", "-o", out }, 2, "'animals'?")
    test.refuses({ "book", "--series", "logic", "--topic", "sea", "-o", out }, 2, "have none")
    test.refuses({ "book", "--topic", "sea", "-o", out }, 2, "--series preschool or kids")
end)

test.case("a puzzle shows its scene's pictures and words, and so does How to Play", function()
    local rules = { "collect:count=2", "hazards:count=2", "sequence:of=1-10" }
    local words = { rule_collect = "Gems!", rule_hazards_title = "Careful" }
    local book = small { scenes = party, count = 3, rule = rules, words = words }
    test.equal(pictures_in(book:maze(1)), "balloon balloon")
    test.equal(pictures_in(book:maze(2)), "cat cat")
    test.equal(book:maze(1).rule.instruction, "Catch every balloon.")
    assert(book:maze(1):verify())
    local text = text_of(book)
    test.contains(text, "Cake & <Candles>")
    test.contains(text, "Hurry the mouse to 100% of the {cake}! Catch every balloon.")
    test.contains(text, "Count along: 1,")
    test.contains(text, "Balloons")
    test.contains(text, "Careful")
    assert(not (text:find "[Gg]em" or text:find "skull"), text)
    test.equal(pictures_in(book.plan.lessons[1].maze), "balloon balloon")
    local drawing = manifest(book).puzzles[1].drawing
    test.equal({ drawing.start_art, drawing.goal_art }, { "mouse", "birthday-cake" })
end)

test.case("a sequence is told as counting, the alphabet or a times table", function()
    local rules = { "sequence:of=1-10", "sequence:of=A-J", "sequence:of=3x", "sequence:of=MOUSE" }
    local book = small { topic = "food", count = 4, rule = rules }
    for number, words in ipairs { "Count your", "the alphabet: A,", "Count in 3s", "Take your" } do
        test.contains(book:maze(number).rule.instruction, words)
    end
end)

test.case("the two series have their scenes in different orders, even with one seed", function()
    local given = { count = 3, seed = 1, grid = "square", rule = "none", shape = "heart" }
    local first = names(mz.book(with(given, { series = "preschool" })))
    local second = names(mz.book(with(given, { series = "kids" })))
    test.equal(different(table.move(second, 1, 3, 4, first)), 6)
end)

test.case("a book is reprinted and revised without its file of scenes", function()
    local file = test.write("gone.txt", PARTY)
    local given = { scenes = { "built-in", file }, topic = "gone,sea", rule = "collect:count=2" }
    local book = small(with(given, { count = 3 }))
    local before, path = manifest(book)
    book:save(test.path "first.pdf")
    assert(os.remove(file))
    mz.load_book(path):save(test.path "again.pdf")
    assert(test.read(test.path "first.pdf") == test.read(test.path "again.pdf"))

    local revised = mz.load_book(path, { swap = "1,2", reroll = 3 })
    local after = manifest(revised, "revised.json")
    for new, old in ipairs { 2, 1, 3 } do
        for _, key in ipairs { "scene", "title", "prompt", "drawing", "item_art" } do
            test.equal(after.puzzles[new][key], before.puzzles[old][key], key)
        end
        test.equal(revised:maze(new).rule.instruction, book:maze(old).rule.instruction)
    end
    assert(revised:maze(3):fingerprint() ~= book:maze(3):fingerprint())
    test.equal(pictures_in(revised.plan.lessons[1].maze), pictures_in(book:maze(2)))
    test.raises(function()
        mz.load_book(path, { topic = "food" })
    end, "topic cannot change a saved book")
end)

test.case("a file as people save it gives the same scenes, with pictures beside it", function()
    local plain = scenes.of_run { scenes = { party } }
    test.write("party.txt", "\u{feff}" .. PARTY:gsub("\n", " \r\n"):gsub("title =", "Title="))
    test.equal(scenes.of_run { scenes = { party } }, plain)
    test.equal(plain[1].topic, "party")

    test.succeeds { "mkdir", test.path "set" }
    local art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'
    test.write("set/me.svg", art)
    test.write("set/a.txt", "[blast-off]\nstart = me.svg\ngoal = star\nprompt = Los!")
    local list = assert(scenes.of_run { scenes = { test.path "set" } })
    test.equal({ #list, list[1].start }, { 1, test.path "set/me.svg" })
    test.equal(#scenes.of_run { scenes = { "built-in", test.path "set" } }, 144, "it replaces one")
end)

test.case("a fault names its scene and its field", function()
    local whole = "[a]\nstart = dog\ngoal = bone\nprompt = Go!\n"
    test.raises_each(function(text)
        small { scenes = test.write("bad.txt", text), count = 1 }
    end, {
        { "# Nothing\n", "bad.txt has no scene" },
        { "[a]\nstart = dog\nprompt = Go!", "bad.txt: goal is missing" },
        { whole .. "titel = A", "unknown key 'titel'; did you mean 'title'?" },
        { whole .. "title =", "title is empty" },
        { whole .. "goal = cat", "goal is given twice" },
        { whole .. "Go on!", "the scene [a] of" },
        { whole .. whole, "already has a scene of that name" },
        { whole .. "thing = carrot", "thing needs rule_collect" },
        { whole .. "hazard = cat", "hazard needs rule_hazards" },
        { whole .. "roomy = yes", "roomy needs a drawing" },
        { whole .. "rule_sequence = {order}", "rule_sequence has no value {order}" },
        { whole .. "drawing = elefant", "drawing: there is no file or picture named 'elefant'" },
        { whole .. "drawing = lost.png", "lost.png" },
    })
    test.raises(function()
        local scene = { title = "Walk", start = "dgo", goal = "bone", prompt = "Go" }
        small { scenes = scene, count = 1 }
    end, "the scene 'Walk': start:", "'dgo'")
end)

test.case("what the user gives comes before the scene's", function()
    local own = small({ scenes = party, count = 1, prompt = "Mine." }).puzzles[1]
    test.equal({ own.prompt, own.title }, { "Mine.", "Cake & <Candles>" })
    local entry = manifest(small { scenes = party, count = 1, start_art = "dog" }).puzzles[1]
    test.equal({ entry.prompt, entry.title }, {}, "they speak of a mouse")
    test.equal(entry.drawing, { goal_art = "birthday-cake" })
    test.equal(
        names(mz.book { series = "kids", scenes = "none", count = 2, seed = 1 }),
        { "-", "-" }
    )
end)

test.case("a series of one's own has scenes, and a kind that none suits loses its turn", function()
    local series = {
        book = { scenes = { start = "dog", goal = "bone", prompt = "Fetch!" } },
        difficulty = 3,
        puzzles = {
            { rule = "hazards" },
            { scene = "drawing" },
            {},
            { grid = "hex", scene = false },
        },
    }
    local book = mz.book { series = series, count = 4, seed = 1 }
    test.equal(names(book), { "Fetch!", "-", "Fetch!", "-" })
    for number = 1, 4 do
        assert(not (book:maze(number).rule or book:maze(number).recipe.drawing))
    end
    local forced = mz.book { series = series, rule = "collect:count=2", count = 1, seed = 1 }
    test.equal(pictures_in(forced:maze(1)), "gem gem")
    test.contains(forced:maze(1).rule.instruction, "gem")
end)

test.case("a translation gives the same puzzles", function()
    local english = test.read(test.source .. "/scripts/lib/mazefolio/scenes/sea.txt")
    local other = test.write("meer.txt", (english:gsub("prompt = [^\n]*", "prompt = Schwimm los!")))
    local given = { series = "kids", count = 4, topic = "sea", seed = 3 }
    local book = mz.book(with(given, { scenes = other }))
    test.equal(book.puzzles[1].prompt, "Schwimm los!")
    test.equal(books.fingerprints(book), books.fingerprints(mz.book(given)))
end)
