-- A maze alone in an SVG file, in millimetres and named layers, fit for a plotter or a cutter.
local c_locale = require "mazefolio.util.c_locale"
local lazy = require "mazefolio.util.lazy"
local native = require "mazefolio.native.drawing"
local read = require "mazefolio.util.read"
local sheet = require "mazefolio.draw.maze.sheet"
local system = require "mazefolio.native.system"

local canvas = lazy "mazefolio.draw.canvas"
local text = lazy "mazefolio.draw.text"

local svg = { order = 2, shows_all_but = { "dpi" } }

local MM_PER_POINT = 1 / read.MM
local HEADER = [[
<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
 width="%smm" height="%smm" viewBox="0 0 %s %s">
]]
local LAYER = '<g id="%s" inkscape:label="%s" inkscape:groupmode="layer">\n'
local COMMANDS = { move = "M", line = "L", curve = "C", close = "Z" }

---@param points number
---@return string
local function millimetres(points)
    return (c_locale.format("%.3f", points * MM_PER_POINT):gsub("%.?0+$", ""))
end

---@param plan mazefolio.DrawingPlan
---@param mark mazefolio.Mark
---@return string
local function words_element(plan, mark)
    local box, style = plan:lettering(mark)
    local data = {}
    for index, step in ipairs(text.outline(mark.words, box, style)) do
        local numbers = {}
        for place = 2, #step do
            numbers[place - 1] = millimetres(step[place] --[[@as number]])
        end
        data[index] = COMMANDS[step[1]] .. table.concat(numbers, " ")
    end
    return ('<path fill="%s" d="%s"/>\n'):format(style.color, table.concat(data))
end

---The marks that are no part of the figure. All the art goes in one inner drawing, so that the ids
---Cairo gives its parts do not clash.
---@param plan mazefolio.DrawingPlan
---@param width number
---@param height number
---@return string
local function words_and_art(plan, width, height)
    local words, pictures = {}, {}
    for _, mark in ipairs(plan.marks) do
        words[#words + 1] = mark.words and words_element(plan, mark) or nil
        pictures[#pictures + 1] = mark.art and mark or nil
    end
    if #pictures == 0 then
        return table.concat(words)
    end
    local function draw(page)
        for _, mark in ipairs(pictures) do
            page:art(mark.art, plan:on_page(mark.bounds, mark.floor), { crop = true })
        end
    end
    local pages = { { width = width, height = height, draw = draw } }
    local file = canvas.render("svg", { pages = pages, background = false })
    local body = file:match("<svg[^>]*>(.*)</svg>"):gsub(' id="surface%d+">', ">", 1)
    local group = '<g xmlns:xlink="http://www.w3.org/1999/xlink" transform="scale(%.8f)">%s</g>\n'
    return table.concat(words) .. c_locale.format(group, MM_PER_POINT, body)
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
    local origin = { plan.origin[1] * MM_PER_POINT, plan.origin[2] * MM_PER_POINT }
    for _, part in ipairs { "cells", "walls", "solution", "markers" } do
        local more = part == "markers" and words_and_art(plan, width, height) or ""
        if native.has_part(figure, part) or more ~= "" then
            output:write(LAYER:format(part, part))
            native.write_svg(figure, part, output, origin, plan.scale * MM_PER_POINT)
            output:write(more .. "</g>\n")
        end
    end
    output:write "</svg>\n"
    output:commit()
end

return svg
