-- Finding pictures of the library by a word, and the one that a wrong name most likely means.
local errors = require "mazefolio.util.errors"
local everyday = require "mazefolio.util.picture_words"
local library = require "mazefolio.util.picture_library"

local search = {}

-- How well a picture answers a word. The best comes first.
local NAMED, EVERYDAY, WHOLE_WORD, CATEGORY, PART_OF_WORD = 1, 2, 3, 4, 5

---@param text string
---@return string # With a hyphen on both sides of each word.
local function fenced(text)
    return "-" .. text:lower():gsub("[^%w\128-\255]+", "-") .. "-"
end

---@param picture mazefolio.LibraryPicture
---@param word string
---@return integer?
local function rank(picture, word)
    local name, whole = fenced(picture.name), "-" .. word .. "-"
    if name == whole or picture.emoji == word then
        return NAMED
    elseif (" %s "):format(everyday[word] or ""):find(" " .. picture.name .. " ", 1, true) then
        return EVERYDAY
    elseif name:find(whole, 1, true) then
        return WHOLE_WORD
    elseif fenced(picture.category):find(whole, 1, true) then
        return CATEGORY
    end
    return #word > 3 and name:find(word, 1, true) and PART_OF_WORD or nil
end

---The word, and what it would be in the singular or the plural.
---@param word string
---@return string[]
local function forms(word)
    return {
        word,
        word .. "s",
        word:match "^(...+)s$",
        (word:gsub("ies$", "y"):gsub("(.[hox])es$", "%1")),
    }
end

---The pictures that answer a word, the best first.
---@param text string
---@return mazefolio.LibraryPicture[]
function search.matching(text)
    local words = forms(library.key(text:gsub("&", " "):match "^%s*(.-)%s*$"))
    local ranked = { {}, {}, {}, {}, {} }
    for _, picture in ipairs(library.all()) do
        local best = math.huge
        for _, word in pairs(words) do
            best = math.min(best, rank(picture, word) or best)
        end
        if ranked[best] then
            table.insert(ranked[best], picture)
        end
    end
    local found = {}
    for _, pictures in ipairs(ranked) do
        table.move(pictures, 1, #pictures, #found + 1, found)
    end
    return found
end

---"; did you mean 'rabbit'?", or nothing if no name is near.
---@param text string
---@return string?
function search.suggestion(text)
    local word, names = library.key(text), {}
    for _, picture in ipairs(library.all()) do
        -- Any short name is a part of some long word.
        names[#names + 1] = #picture.name >= #word - 2 and picture.name or nil
    end
    local found = search.matching(text)[1]
    local name = (everyday[word] or ""):match "%S+"
        or found and found.name
        or errors.nearest(word, names)
    return name and ("; did you mean '%s'?"):format(name)
end

return search
