-- Opening picture files, to be placed on a page or traced.
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"

local native = lazy "mazefolio.native.art"

local pictures = {}

---@class mazefolio.PictureOptions
---@field enough? integer A raster far longer than so many pixels is read scaled down.
---@field if_filtered? string A sentence to tell if the picture has SVG filters.
---@field told? table<string, boolean> The notes not to be repeated, which gains the new ones.

---Opens a picture, and tells of the parts that cannot be drawn.
---@param file string
---@param how mazefolio.PictureOptions
---@return any picture A native one.
---@return table facts Its `width` and `height`, and whether it is a `raster`.
function pictures.open(file, how)
    local picture, facts = native.open(file, how.enough)
    facts.omissions[#facts.omissions + 1] = facts.filtered and how.if_filtered or nil
    local told = how.told or {}
    for _, sentence in ipairs(facts.omissions) do
        local note = file .. ": " .. sentence
        if not told[note] then
            errors.note("%s", note)
        end
        told[note] = true
    end
    return picture, facts
end

return pictures
