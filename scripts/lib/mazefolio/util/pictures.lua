-- Opening pictures, from files or from the library, to be placed on a page or traced.
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local system = require "mazefolio.native.system"

local library = lazy "mazefolio.util.picture_library"
local native = lazy "mazefolio.native.art"
local search = lazy "mazefolio.util.picture_search"

local pictures = {}

---The file that an option's value stands for. A name that stands for nothing is refused.
---@param value string A file, or a name or an emoji of the library.
---@param style? mazefolio.PictureStyle For a name that asks for none; colour by default.
---@return string file
---@return mazefolio.LibraryPicture? picture If it is the library's.
function pictures.locate(value, style)
    local picture, asked = library.meant_by(value)
    if picture then
        return picture[asked or style or "color"], picture
    elseif system.kind(value) or not library.is_name(value) then
        return value
    end
    local shown = errors.show(value)
    if not library.all()[1] then
        errors.fail("there is no file %s, and %s", shown, library.HOW_TO_GET)
    end
    local name, ending = value:match "^(.+):([^:]*)$"
    local advice = name
            and library.find(name)
            and ("; %s is not outline or color"):format(errors.show(ending))
        or search.suggestion((library.split(value)))
        or "; `mazefolio pictures WORD` searches the library"
    return errors.fail("there is no file or picture named %s%s", shown, advice)
end

---@class mazefolio.PictureOptions
---@field enough? integer A raster far longer than so many pixels is read scaled down.
---@field if_filtered? string A sentence to tell if the picture has SVG filters.
---@field told? table<string, boolean> The notes not to be repeated, which gains the new ones.

---Opens a picture, and tells of the parts that cannot be drawn.
---@param file string Or a name of the library, which gives its picture in colour.
---@param how mazefolio.PictureOptions
---@return any picture A native one.
---@return table facts Its `width` and `height`, and whether it is a `raster`.
function pictures.open(file, how)
    local picture, facts = native.open(pictures.locate(file), how.enough)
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
