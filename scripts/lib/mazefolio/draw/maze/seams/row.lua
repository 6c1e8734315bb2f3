-- Spreads labels along a line, so that none overlaps and each stays as near its place as it can.
local row = {}

---@class mazefolio.RowEntry
---@field wanted number Where its middle should lie.
---@field half number Half of its length.
---@field at? number Where its middle lies.

---Sets each entry's `at`. Entries that would collide are pooled into a block, which lies where they
---want it on average; this gives the least sum of squared moves.
---@param entries mazefolio.RowEntry[] In order, and at least one.
---@param gap number Between two.
---@param low number The room that they have.
---@param high number
---@return number farthest That any moved; infinite if they do not fit.
function row.spread(entries, gap, low, high)
    local offsets, blocks, length = {}, {}, -gap
    for index, entry in ipairs(entries) do
        offsets[index], length = length + gap + entry.half, length + gap + 2 * entry.half
        local block = { sum = entry.wanted - offsets[index], count = 1 }
        while blocks[1] and blocks[#blocks].sum * block.count > block.sum * blocks[#blocks].count do
            local last = table.remove(blocks)
            block = { sum = block.sum + last.sum, count = block.count + last.count }
        end
        blocks[#blocks + 1] = block
    end
    if length > high - low then
        return math.huge
    end

    local farthest, done = 0, 0
    for _, block in ipairs(blocks) do
        local start = math.max(low, math.min(high - length, block.sum / block.count))
        for index = done + 1, done + block.count do
            local entry = entries[index]
            entry.at = start + offsets[index]
            farthest = math.max(farthest, math.abs(entry.at - entry.wanted))
        end
        done = done + block.count
    end
    return farthest
end

return row
