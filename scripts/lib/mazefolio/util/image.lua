-- A picture's tones, for scripts that shape or weigh a maze by them.
local class = require "mazefolio.util.class"
local pictures = require "mazefolio.util.pictures"
local read = require "mazefolio.util.read"

---@class mazefolio.Image
---@field width number In pixels, or in an SVG's own units.
---@field height number
---@field package greys string A byte for each pixel, row by row.
---@field package columns integer
---@field package rows integer
local Image = {}

local read_share = read.number(0, 1)

---The tone at a place, from 0 for black to 1 for white. What is transparent is white.
---@param x number From 0 at the left to 1 at the right.
---@param y number From 0 at the top to 1 at the bottom.
---@return number
function Image:grey(x, y)
    local column = math.min(math.floor(read_share(x, "x") * self.columns), self.columns - 1)
    local row = math.min(math.floor(read_share(y, "y") * self.rows), self.rows - 1)
    return self.greys:byte(row * self.columns + column + 1) / 255
end

local image, metatable = {}, class("image", Image)

---@param path string
---@return mazefolio.Image
function image.open(path)
    local opened, facts = pictures.open(read.path(path, "the picture"), {})
    local picture <close> = opened
    local found = {
        width = math.tointeger(facts.width) or facts.width,
        height = math.tointeger(facts.height) or facts.height,
    }
    found.greys, found.columns, found.rows = picture:greys()
    return setmetatable(found, metatable)
end

return image
