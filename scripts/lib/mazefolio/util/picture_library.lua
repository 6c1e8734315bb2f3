-- The pictures that are known by name. Each is installed as an outline and in colour.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local system = require "mazefolio.native.system"

local library = {}

---@class mazefolio.LibraryPicture
---@field name string
---@field emoji string
---@field category string
---@field outline string The SVG file of its black lines.
---@field heavy string The same with heavier lines, for small sizes.
---@field color string The SVG file of it in colour.

---@alias mazefolio.PictureStyle "outline"|"color"

local FOLDER = files.installed "share/mazefolio/pictures/"

library.HOW_TO_GET = "this mazefolio was built without the picture library; run "
    .. "`scripts/dev pictures` in its source folder, which needs npm, and build it again"

local STYLES = { outline = "outline", color = "color", colour = "color" }

---@type mazefolio.LibraryPicture[]?, table<string, mazefolio.LibraryPicture>
local listed, by_key = nil, {}

---Every picture, category by category. There are none in a build without the library.
---@return mazefolio.LibraryPicture[]
function library.all()
    if not listed then
        local index = FOLDER .. "index.txt"
        local text = system.kind(index) and files.read_text(index) or ""
        listed = {}
        for name, emoji, category in text:gmatch "([^\t]+)\t([^\t]+)\t([^\n]+)\n" do
            local picture = { name = name, emoji = emoji, category = category }
            picture.outline = FOLDER .. "outline/" .. name .. ".svg"
            picture.heavy = FOLDER .. "heavy/" .. name .. ".svg"
            picture.color = FOLDER .. "color/" .. name .. ".svg"
            listed[#listed + 1], by_key[name], by_key[emoji] = picture, picture, picture
        end
    end
    return listed
end

---A name or an emoji as the index has it. Keyboards add selectors and skin tones to an emoji.
---@param text string
---@return string
function library.key(text)
    local plain = text:gsub("\xef\xb8[\x8e\x8f]", ""):gsub("\xf0\x9f\x8f[\xbb-\xbf]", "")
    return (plain:lower():gsub("[ _]+", "-"))
end

---Parts "rabbit:color" into a name and a style.
---@param text string
---@return string name
---@return mazefolio.PictureStyle?
function library.split(text)
    local name, style = text:match "^(.+):(%a+)$"
    return STYLES[style] and name or text, STYLES[style]
end

---The picture of a name or an emoji, whatever files there are.
---@param text string
---@return mazefolio.LibraryPicture?
---@return mazefolio.PictureStyle? style The one that the text asks for, if it does.
function library.find(text)
    local name, style = library.split(text)
    library.all()
    return by_key[library.key(name)], style
end

---Whether an option's value can only be meant for the library: it is no file, nor written as one.
---@param value any
---@return boolean
function library.is_name(value)
    return type(value) == "string" and not value:find "[./]" and system.kind(value) ~= "file"
end

---As `find`, for an option's value: a file of that name comes first.
---@param value any
---@return mazefolio.LibraryPicture?
---@return mazefolio.PictureStyle?
function library.meant_by(value)
    if library.is_name(value) then
        return library.find(value)
    end
end

---Whether a maze took its shape from the library. A saved one may be drawn in a build without it.
---@param recipe table
---@return boolean
function library.shaped(recipe)
    for _, key in ipairs { "drawing", "mask", "picture", "photo" } do
        if library.is_name(recipe[key]) and (library.find(recipe[key]) or not library.all()[1]) then
            return true
        end
    end
    return false
end

---Fails in a build without the library.
function library.require()
    if not library.all()[1] then
        errors.fail("%s", library.HOW_TO_GET)
    end
end

return library
