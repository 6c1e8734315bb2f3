-- A maze's tones: the darkness of each cell, from 0 for white to 1 for black.
local errors = require "mazefolio.util.errors"

local tones = {}

---A checked copy.
---@param list any
---@param cells integer
---@param first 0|1 What its cells count from, for a message.
---@return number[]
function tones.read(list, cells, first)
    if type(list) ~= "table" or #list ~= cells then
        errors.fail("tones must be a list with a number for each of the %d cells", cells)
    end
    local copy = {}
    for cell = 1, cells do
        local tone = list[cell]
        if type(tone) ~= "number" or not (tone >= 0 and tone <= 1) then
            errors.fail("tones[%d] must be a number from 0 (white) to 1 (black)", cell - 1 + first)
        end
        copy[cell] = tone
    end
    return copy
end

return tones
