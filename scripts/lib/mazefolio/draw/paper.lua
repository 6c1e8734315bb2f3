-- What the option `background` means to those who paint: a colour, or "none" for no paper at all.
local read = require "mazefolio.util.read"

local paper = {}

local WHITE, BLACK = "#ffffff", "#000000"

-- Walls lighter than this would be lost against white.
local PALE = 0.8

---From 0 for black to 1 for white.
---@param color string
---@return number
function paper.lightness(color)
    local red, green, blue = read.rgb(color)
    return 0.3 * red + 0.59 * green + 0.11 * blue
end

---The colour to paint a sheet or a panel in. White paper needs none.
---@param background? string
---@return string?
function paper.fill(background)
    return background ~= WHITE and background ~= "none" and background or nil
end

---The colour that stands for paper where a drawing must hide what lies beneath, as inside a pipe.
---@param given mazefolio.DrawingOptions Checked.
---@return string
function paper.color(given)
    if given.background ~= "none" then
        return given.background or WHITE
    end
    return paper.lightness(given.wall_color or BLACK) > PALE and BLACK or WHITE
end

---The colour of a share of ink on paper.
---@param ink string
---@param ground string
---@param share number From 0 to 1.
---@return string
function paper.mix(ink, ground, share)
    local from, to, color = { read.rgb(ground) }, { read.rgb(ink) }, "#"
    for channel = 1, 3 do
        local value = from[channel] + (to[channel] - from[channel]) * share
        color = color .. ("%02x"):format(math.floor(value * 255 + 0.5))
    end
    return color
end

return paper
