-- Pictures by name: finding them, drawing them, saving them and printing them.
local books = require "books"
local everyday = require "mazefolio.util.picture_words"
local library = require "mazefolio.util.picture_library"
local mz = require "mazefolio"
local test = require "test"

local MM = 72 / 25.4
local rabbit = library.find "rabbit"

local function names(word)
    local list = {}
    for index, picture in ipairs(mz.pictures(word)) do
        list[index] = picture.name
    end
    return list
end

-- The bytes of a PNG of one picture.
local function placed(art, side, given, scale)
    local pages = mz.pages(given or {})
    pages:page(function(page)
        page:group({ scale = scale }, function()
            page:art(art, { 10, 10, side, side })
        end)
    end, { paper = { 150, 150 } })
    return test.read(pages:save(test.path "placed.png")[1])
end

test.case("each picture has its three files, and the variants are left out", function()
    local all = mz.pictures()
    test.equal(#all, 1487)
    for _, picture in ipairs(all) do
        for _, style in ipairs { "outline", "heavy", "color" } do
            assert(test.read(picture[style]):find '^<svg .*[^"]"/>.*</svg>\n$', picture[style])
        end
        assert(not picture.name:find "skin%-tone" and not picture.name:find "^flag%-[^i]")
        test.equal(library.find(picture.emoji).name, picture.name)
    end
end)

test.case("a name is found as people type it", function()
    for typed, name in pairs {
        ["Teddy Bear"] = "teddy-bear",
        ["teddy_bear:colour"] = "teddy-bear",
        ["🐇"] = "rabbit",
        ["❤\u{fe0f}"] = "red-heart",
        ["👍🏽"] = "thumbs-up",
        ["🐻\u{200d}❄\u{fe0f}"] = "polar-bear",
    } do
        test.equal(library.find(typed).name, name)
    end
    test.equal(library.find "../color/rabbit", nil)
end)

test.case("a word finds names, everyday words and categories, the best first", function()
    test.equal({ table.unpack(names "rabbit") }, { "rabbit", "rabbit-face" })
    test.equal(names "Dinosaurs", { "sauropod", "t-rex" })
    test.equal(names "puppies", { "dog", "dog-face" })
    test.equal(names("car")[1], "automobile")
    assert(not table.concat(names "car", " "):find "carrot")
    test.equal(#names "Animals & Nature", 161)
    test.equal(names "%a+(", {})
    for word, list in pairs(everyday) do
        for name in list:gmatch "%S+" do
            assert(library.find(name), word .. " finds " .. name .. ", which is no picture")
        end
    end
end)

test.case("a wrong name gets the nearest, and a missing file is still a missing file", function()
    test.raises_each(function(name)
        placed(name, 100)
    end, {
        { "rabit", "no file or picture named 'rabit'; did you mean 'rabbit'?" },
        { "bunny:color", "did you mean 'rabbit'?" },
        { "cheeze", "did you mean 'cheese-wedge'?" },
        { "dinosor", "did you mean 't-rex'?" },
        { "rabbit:grey", "'grey' is not outline or color" },
        { "qqqqqqqq", "`mazefolio pictures WORD` searches" },
        { "rabbit.svg", "cannot read the picture rabbit.svg: No such file" },
        { "art/rabbit", "cannot read the picture art/rabbit: No such file" },
    })
    test.raises_each(mz.book, {
        { { goal_art = "carot" }, "did you mean 'carrot'?" },
        { { cover_art = "carot" }, "did you mean 'carrot'?" },
        { { theme = { pictures = { "dog", "carot" } } }, "did you mean 'carrot'?" },
    })
end)

test.case("a name is the outline unless colour is asked for, and heavier when small", function()
    local outline, color = placed(rabbit.outline, 100), placed(rabbit.color, 100)
    assert(outline ~= color and placed(rabbit.heavy, 30) ~= placed(rabbit.outline, 30))
    assert(placed("rabbit", 100) == outline and placed("🐇:color", 100) == color)
    assert(placed("rabbit", 100, { color = true }) == color)
    assert(placed("rabbit:outline", 100, { color = true }) == outline)
    assert(placed("rabbit", 30) == placed(rabbit.heavy, 30))
    assert(placed("rabbit", 100, {}, 0.3) == placed(rabbit.heavy, 100, {}, 0.3))
end)

test.case("a cover has the colour picture", function()
    local function cover(art)
        mz.book({ count = 1, seed = 1, cover_art = art }):save_cover(
            test.path "c.png",
            { dpi = 20 }
        )
        return test.read(test.path "c.png")
    end
    assert(cover "rabbit" == cover(rabbit.color) and cover "rabbit" ~= cover "rabbit:outline")
end)

test.case("a mask and a picture take the silhouette, and the recipe keeps the name", function()
    for _, key in ipairs { "mask", "picture" } do
        local named = mz.maze { [key] = "rabbit", size = 30, seed = 1 }
        local filed = mz.maze { [key] = rabbit.color, size = 30, seed = 1 }
        test.equal({ named:fingerprint(), named.recipe[key] }, { filed:fingerprint(), "rabbit" })
    end
    test.equal(mz.image("rabbit"):grey(0.5, 0.7), mz.image(rabbit.color):grey(0.5, 0.7))
end)

test.case("a saved maze keeps its names, and is drawn again with no folder of art", function()
    local maze = mz.maze { size = 5, seed = 1, start_art = "dog", goal_art = "🦴:color" }
    maze:put(7, { art = "cat" })
    maze:save(test.path "named.json")
    assert(not test.read(test.path "named.json"):find("share/mazefolio", 1, true))
    maze:save(test.path "first.png")
    for _, given in ipairs { {}, { art_folder = test.path "" } } do
        local notes, loaded = test.notes(mz.load, test.path "named.json", given)
        loaded:save(test.path "again.png")
        test.equal(notes, {})
        assert(test.read(test.path "first.png") == test.read(test.path "again.png"))
    end
end)

-- Saving for a press runs the preflight. Small pictures are where lines become too thin.
for _, case in ipairs { { "outline", 6 }, { "outline", 35 }, { "color", 9 } } do
    local style, side = case[1], case[2] * MM
    test.case(("every picture prints as %s at %d mm"):format(style, case[2]), function()
        local all, step = mz.pictures(), test.sanitized and 40 or 1
        local pages = mz.pages { paper = "letter", printer = "kdp", color = style == "color" }
        for number = 1, 76 do
            pages:page(function(page)
                for place = 0, 19, step do
                    local picture = all[(20 * (number - 1) + place) % #all + 1]
                    local box = { 72 + place % 4 * 110, 72 + place // 4 * 110, side, side }
                    page:art(picture.name, box, { crop = true })
                end
            end)
        end
        local path = pages:save(test.path "all.pdf")[1]
        test.equal(mz.check(path, { printer = "kdp", color = style == "color" }).faults, {})
        assert(books.ink(path, 76))
    end)
end

test.case("a thin bar that bends is mended wherever the preflight would find it", function()
    for _, name in ipairs { "cricket-game", "field-hockey", "canned-food", "jar" } do
        local pages = mz.pages { paper = "letter", printer = "kdp" }
        for _ = 1, 24 do
            pages:page(function(page)
                page:art(library.find(name).outline, { 100, 100, 17, 17 }, { crop = true })
            end)
        end
        test.equal(mz.check(pages:save(test.path "bent.pdf")[1], { printer = "kdp" }).faults, {})
    end
end)
