-- Where a single name may be divided and still be read: before a syllable. This is judged from the
-- spelling alone, in the Latin, Greek and Cyrillic alphabets.
local set = require "mazefolio.util.set"

local syllables = {}

-- The fewest letters on each side of a division.
local FEWEST = 3

local VOWELS = {}
for vowel in
    table
        .concat({
            "aeiouyàáâãäåæāăąèéêëēėęěìíîïīıòóôõöøōőœùúûüūůűýÿ",
            "ÀÁÂÃÄÅÆĀĂĄÈÉÊËĒĖĘĚÌÍÎÏĪİÒÓÔÕÖØŌŐŒÙÚÛÜŪŮŰÝŸ",
            "αεηιουωάέήίόύώΑΕΗΙΟΥΩΆΈΉΊΌΎΏ",
            "аеёиіоуыэюяАЕЁИІОУЫЭЮЯ",
        })
        :gmatch(utf8.charpattern)
do
    VOWELS[vowel] = true
end

-- Two consonants that begin a syllable together, and so are never parted.
local ONSETS = {}
for onset in ("ch gh kh ph sh th zh sz cz rz br cr dr fr gr pr tr bl cl fl gl pl"):gmatch "%a+" do
    ONSETS[onset] = true
end

-- These end the syllable before them.
local CODAS = set { "x", "ь", "Ь", "ъ", "Ъ", "й", "Й" }

---@param letters string[]
---@param first integer
---@param last integer
---@return boolean
local function has_vowel(letters, first, last)
    for index = first, last do
        if VOWELS[letters[index]] then
            return true
        end
    end
    return false
end

---@param letters string[]
---@param index integer
---@return boolean
local function begins_syllable(letters, index)
    local before, own, after = table.unpack(letters, index - 1, index + 1)
    if VOWELS[own] then
        return before == "x"
    elseif CODAS[own] or ONSETS[before .. own] or before .. own == "ck" then
        return false
    end
    return VOWELS[ONSETS[own .. after] and letters[index + 2] or after] or false
end

---The bytes of a word at which its second line could begin.
---@param word string
---@return integer[]
function syllables.starts(word)
    local letters, bytes, starts = {}, {}, {}
    for byte, code in utf8.codes(word) do
        -- An accent that is typed apart belongs to the letter before it.
        if code < 0x300 or code > 0x36f then
            letters[#letters + 1], bytes[#bytes + 1] = utf8.char(code):lower(), byte
        end
    end
    for index = FEWEST + 1, word:find "[%d%p%s]" and 0 or #letters - FEWEST + 1 do
        if begins_syllable(letters, index) and has_vowel(letters, 1, index - 1) then
            starts[#starts + 1] = bytes[index]
        end
    end
    return starts
end

return syllables
