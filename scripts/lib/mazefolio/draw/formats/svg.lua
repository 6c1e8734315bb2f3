-- A maze alone in an SVG file, in millimetres and named layers, fit for a plotter or a cutter.
local c_locale = require "mazefolio.util.c_locale"
local native = require "mazefolio.native.drawing"
local sheet = require "mazefolio.draw.maze.sheet"
local system = require "mazefolio.native.system"

local svg = { order = 2, shows_all_but = { "dpi" } }

local MM = 25.4 / 72
local HEADER = [[
<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
 width="%smm" height="%smm" viewBox="0 0 %s %s">
]]
local LAYER = '<g id="%s" inkscape:label="%s" inkscape:groupmode="layer">\n'
local LETTERS = { move = "M", line = "L", curve = "C", close = "Z" }

---@param points number
---@return string
local function millimetres(points)
    return (c_locale.format("%.3f", points * MM):gsub("%.?0+$", ""))
end

---@param plan mazefolio.DrawingPlan
---@param mark mazefolio.Mark
---@return string
local function words_element(plan, mark)
    local box, style = plan:lettering(mark)
    local data = {}
    for index, step in ipairs((require("mazefolio.draw.text").outline(mark.words, box, style))) do
        local numbers = {}
        for place = 2, #step do
            numbers[place - 1] = millimetres(step[place] --[[@as number]])
        end
        data[index] = LETTERS[step[1]] .. table.concat(numbers, " ")
    end
    return ('<path fill="%s" d="%s"/>\n'):format(style.color, table.concat(data))
end

---All the art goes in one inner drawing, so that the ids Cairo gives its parts do not clash.
---@param plan mazefolio.DrawingPlan
---@param width number
---@param height number
---@return string
local function art_element(plan, width, height)
    local function draw(page)
        for _, mark in ipairs(plan.marks) do
            if mark.art then
                page:art(mark.art, plan:on_page(mark.bounds, mark.floor), { crop = true })
            end
        end
    end
    local pages = { { width = width, height = height, draw = draw } }
    local file =
        require("mazefolio.draw.canvas").render("svg", { pages = pages, background = false })
    local body = file:match("<svg[^>]*>(.*)</svg>"):gsub(' id="surface%d+">', ">", 1)
    local group = '<g xmlns:xlink="http://www.w3.org/1999/xlink" transform="scale(%.8f)">%s</g>\n'
    return c_locale.format(group, MM, body)
end

---@param plan mazefolio.DrawingPlan
---@param width number
---@param height number
---@return string
local function lettering(plan, width, height)
    local elements, has_art = {}, false
    for _, mark in ipairs(plan.marks) do
        elements[#elements + 1] = mark.words and words_element(plan, mark) or nil
        has_art = has_art or mark.art ~= nil
    end
    return table.concat(elements) .. (has_art and art_element(plan, width, height) or "")
end

---@param maze mazefolio.Maze
---@param path string
---@param given table The drawing options, checked.
function svg.save(maze, path, given)
    if given.tileset then
        return sheet.save(maze, path, given)
    end
    local plan, width, height = sheet.plan(maze, given)
    local output <close> = system.open_output(path)
    local figure <close> = plan:figure(true)
    local wide, tall = millimetres(width), millimetres(height)
    output:write(HEADER:format(wide, tall, wide, tall))
    -- White paper is left out, for a plotter or a cutter would trace its edge.
    if given.background ~= "#ffffff" then
        output:write(LAYER:format("background", "background"))
        local rectangle = '<rect width="%s" height="%s" fill="%s"/>\n</g>\n'
        output:write(rectangle:format(wide, tall, given.background))
    end
    local origin = { plan.origin[1] * MM, plan.origin[2] * MM }
    for _, part in ipairs { "cells", "walls", "solution", "markers" } do
        local more = part == "markers" and lettering(plan, width, height) or ""
        if native.has_part(figure, part) or more ~= "" then
            output:write(LAYER:format(part, part))
            native.write_svg(figure, part, output, origin, plan.scale * MM)
            output:write(more .. "</g>\n")
        end
    end
    output:write "</svg>\n"
    output:commit()
end

return svg
