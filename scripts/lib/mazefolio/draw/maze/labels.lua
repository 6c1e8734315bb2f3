-- A short text, such as an item's, broken into the lines that let it be largest in a disc.
local lazy = require "mazefolio.util.lazy"

local text = lazy "mazefolio.draw.text"

local labels = {}

---Lengths are in ems.
---@class mazefolio.Label
---@field words string With its line breaks.
---@field line_height number
---@field width number
---@field height number
---@field reach number From its centre to a corner.

-- One line is centred by its capitals, with nothing above or below them.
local ONE_LINE, SEVERAL_LINES, MOST_LINES = 0.75, 1.05, 8

---@param words string
---@param style mazefolio.TextOptions
---@return mazefolio.Label
local function measure(words, style)
    style.size, style.line_height = 100, words:find "\n" and SEVERAL_LINES or ONE_LINE
    local box = text.fit(words, { 0, 0, 1e5, 1e5 }, style)
    local width, height = box[3] / 100, box[4] / 100
    return {
        words = words,
        line_height = style.line_height,
        width = width,
        height = height,
        reach = math.sqrt(width ^ 2 + height ^ 2) / 2,
    }
end

---Breaks at the space nearest each multiple of a line's share of the characters.
---@param words string
---@param lines integer
---@return string
local function broken(words, lines)
    local length, done = utf8.len(words) / lines, 0
    return (
        words:gsub(" +()", function(after)
            local here = utf8.len(words, 1, after - 1)
            local next_word = utf8.len(words:match("^[^ ]*", after))
            if done < lines - 1 and here + next_word / 2 > (done + 1) * length then
                done = done + 1
                return "\n"
            end
        end)
    )
end

---@param words string Its own line breaks, if it has any, are the only ones.
---@param style mazefolio.TextOptions
---@return mazefolio.Label
local function shape(words, style)
    local best = measure(words, style)
    local spaces = words:find "\n" and 0 or select(2, words:gsub("[^ ] +%f[^ \0]", ""))
    for lines = 2, math.min(spaces + 1, MOST_LINES) do
        local tried = measure(broken(words, lines), style)
        best = tried.reach < 0.95 * best.reach and tried or best
    end
    return best
end

-- By font and words. A book sets the same few labels on page after page.
---@type table<string, mazefolio.Label>
local shaped = setmetatable({}, { __mode = "v" })

---@param plan mazefolio.DrawingPlan
---@param words string
---@return mazefolio.Label
function labels.cached(plan, words)
    local key = (plan.pens.label_font or "") .. "\0" .. words
    local label = shaped[key] or shape(words, plan:word_style())
    -- The plan holds its labels, so that they outlast a collection of garbage.
    shaped[key], plan.labels[words] = label, label
    return label
end

---@param plan mazefolio.DrawingPlan At its scale.
---@param label mazefolio.Label
---@param center mazefolio.Point
---@param size number In points.
---@return mazefolio.Mark
function labels.mark(plan, label, center, size)
    local x, y = center[1], center[2]
    local across, down = label.width * size / plan.scale / 2, label.height * size / plan.scale / 2
    local mark = { words = label.words, size = size, line_height = label.line_height }
    mark.bounds = { x - across, y - down, x + across, y + down }
    return mark
end

---The marks with words, in lists of those that differ only in their places, by the first of each.
---@param marks mazefolio.Mark[]
---@return table<mazefolio.Mark, mazefolio.Mark[]>
function labels.group(marks)
    local by_first, by_look = {}, {}
    for _, mark in ipairs(marks) do
        -- Only a label's box follows from its words, and it alone has a line height.
        local look = mark.line_height and ("%s %.6f %s"):format(mark.color, mark.size, mark.words)
        local list = mark.words and (by_look[look] or {})
        if list then
            table.insert(list, mark)
            by_first[list[1]], by_look[look or mark] = list, list
        end
    end
    return by_first
end

return labels
