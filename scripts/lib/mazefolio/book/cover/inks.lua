-- Which of a cover's colours to use on which. A theme chooses its colours for one layout, and in
-- another layout two of them may meet that cannot be told apart.
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

local inks = {}

-- The least ratios of contrast: for words, for walls and large letters, and for a mere ornament.
inks.WORDS, inks.LINES, inks.ORNAMENT = 4, 3, 1.5

---@param color string
---@return number # Relative luminance in sRGB, from 0 to 1.
local function luminance(color)
    local light = { read.rgb(color) }
    for channel, value in ipairs(light) do
        light[channel] = value <= 0.04045 and value / 12.92 or ((value + 0.055) / 1.055) ^ 2.4
    end
    return 0.2126 * light[1] + 0.7152 * light[2] + 0.0722 * light[3]
end

---The contrast ratio that WCAG defines: 1 for equal colours, and 21 for black and white.
---@param a string
---@param b string
---@return number
function inks.contrast(a, b)
    local ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05)
    return math.max(ratio, 1 / ratio)
end

---The first of some colours that stands out enough on a ground, or else black or white.
---@param ground string
---@param least number
---@param ... string
---@return string
function inks.first_on(ground, least, ...)
    for _, color in ipairs { ... } do
        if inks.contrast(color, ground) >= least then
            return color
        end
    end
    local is_light = inks.contrast("#000000", ground) > inks.contrast("#ffffff", ground)
    return is_light and "#000000" or "#ffffff"
end

---@param colors table A cover's.
---@param ground string
---@return string # The colour in which words can be read on that ground.
function inks.words_on(colors, ground)
    return inks.first_on(ground, inks.WORDS, colors.ink, colors.card, colors.walls)
end

---A cover's colours, and `outline` for the edges and shadows of cards and of cut-out letters.
---@param colors table
---@return table
function inks.complete(colors)
    return options.merge(colors, { outline = inks.words_on(colors, colors.card) })
end

return inks
