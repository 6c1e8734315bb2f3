-- Finding pictures of the library by a word, and the one that a wrong name most likely means.
local append = require "mazefolio.util.append"
local errors = require "mazefolio.util.errors"
local everyday = require "mazefolio.util.picture_words"
local library = require "mazefolio.util.picture_library"
local read = require "mazefolio.util.read"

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
        append(found, pictures)
    end
    return found
end

---The names, the words in them and the everyday words that a slip may stand for.
---@param word string
---@return string[]
local function vocabulary(word)
    local names, parts = {}, read.keys(everyday)
    for index, picture in ipairs(library.all()) do
        names[index] = picture.name
        for part in picture.name:gmatch "%a%a%a%a+" do
            parts[#parts + 1] = part
        end
    end
    local near = {}
    for _, known in ipairs(append(names, parts)) do
        -- Among so many words, some short one lies within any long one.
        near[#near + 1] = math.abs(#known - #word) <= 2 and known or nil
    end
    return near
end

---@param word string
---@return string? name
local function best_for(word)
    local found = library.find(word) or library.find((everyday[word] or ""):match "%S*")
    return (found or search.matching(word)[1] or {}).name
end

---"; did you mean 'rabbit'?", or nothing if no name is near.
---@param text string
---@return string?
function search.suggestion(text)
    local word = library.key(text)
    local name = best_for(word)
    local meant = not name and errors.nearest(word, vocabulary(word))
    name = meant and best_for(meant) or name
    return name and ("; did you mean '%s'?"):format(name)
end

return search
