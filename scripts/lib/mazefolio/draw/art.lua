-- Placing picture files on a page.
local pictures = require "mazefolio.util.pictures"

local art = {}

---A picture as one saved file knows it. It is opened once, and so stored once, for all the pages.
---@class mazefolio.Picture
---@field native any
---@field width number In pixels, or in an SVG's own units.
---@field height number
---@field raster boolean
---@field extent? mazefolio.Box All but its empty borders, once asked for.
---@field least_ppi? number Of a raster, wherever it has been placed.

-- A book opens a picture for its interior and again for its cover.
local told = {}

-- In points. A smaller outline of the library would have lines too fine to print, or to be seen
-- beside a wall.
local LEAST_LIGHT_SIDE = 45

---@param page mazefolio.Page
---@param name string A file, or a picture of the library.
---@param box mazefolio.Box
---@return string file
local function choose_file(page, name, box)
    local in_color = page.job.color or page.job.cover
    local file, from_library = pictures.locate(name, in_color and "color" or "outline")
    if not from_library then
        return file
    elseif page.job.credit then
        page.job.credit()
    end
    local side, within = math.min(box[3], box[4]), page.groups
    while within do
        side, within = side * within.group.scale, within.outer
    end
    return file == from_library.outline and side < LEAST_LIGHT_SIDE and from_library.heavy or file
end

---@param page mazefolio.Page
---@param file string
---@return mazefolio.Picture
local function find(page, file)
    if not page.job.pictures[file] then
        local pixels = page.opaque and "it becomes pixels at 400 ppi"
            or "those parts become pixels at 300 ppi"
        local warning = "its filters cannot be drawn as vectors, so " .. pixels
        local how = { told = told, if_filtered = page.job.format ~= "png" and warning or nil }
        local opened, picture = pictures.open(file, how)
        picture.native, page.job.pictures[file] = opened, picture
    end
    return page.job.pictures[file]
end

local shares = { left = 0, top = 0, center = 0.5, middle = 0.5, right = 1, bottom = 1 }

---The points to each of a picture's units, across and down, at which a part of it fills a box.
---@param part mazefolio.Box
---@param box mazefolio.Box
---@param fit string
---@return number
---@return number
local function scales(part, box, fit)
    local across, down = box[3] / part[3], box[4] / part[4]
    if fit == "stretch" then
        return across, down
    end
    local scale = (fit == "cover" and math.max or math.min)(across, down)
    return scale, scale
end

---Draws a picture in a box.
---@param page mazefolio.Page
---@param file string
---@param box mazefolio.Box
---@param style mazefolio.ArtOptions Checked, with its defaults.
---@return mazefolio.Box used
function art.place(page, file, box, style)
    local picture = find(page, choose_file(page, file, box))
    local whole = { 0, 0, picture.width, picture.height }
    picture.extent = picture.extent or style.crop and picture.native:extent() or nil
    local part = style.crop and picture.extent or whole
    local across, down = scales(part, box, style.fit)
    local ppi = picture.raster and page.job.least_ppi
    if ppi and style.crop and style.fit == "contain" then
        -- Cropping enlarges, but not past what the printer takes.
        across = math.min(across, math.max(72 / ppi, (scales(whole, box, style.fit))))
        down = across
    end

    local wide, tall = part[3] * across, part[4] * down
    local left = box[1] + (box[3] - wide) * shares[style.align]
    local top = box[2] + (box[4] - tall) * shares[style.valign]
    local used = style.fit == "contain" and { left, top, wide, tall } or box
    if wide > 0 and tall > 0 then
        page:group({ clip = used }, function()
            local x, y = left - part[1] * across, top - part[2] * down
            local uncut = { x, y, picture.width * across, picture.height * down }
            local width, height = picture.native:paint(page.canvas, uncut, page.opaque)
            local placed = 72 * math.min(picture.width / width, picture.height / height)
            picture.least_ppi = picture.raster and math.min(placed, picture.least_ppi or placed)
                or nil
        end)
    end
    return used
end

return art
