-- A maze alone in an SVG file, in millimetres and named layers, fit for a plotter or a cutter.
local c_locale = require "mazefolio.util.c_locale"
local files = require "mazefolio.util.files"
local lazy = require "mazefolio.util.lazy"
local native = require "mazefolio.native.drawing"
local options = require "mazefolio.util.options"
local paint = require "mazefolio.draw.maze.paint"
local paper = require "mazefolio.draw.paper"
local read = require "mazefolio.util.read"
local set = require "mazefolio.util.set"
local sheet = require "mazefolio.draw.maze.sheet"
local system = require "mazefolio.native.system"

local canvas = lazy "mazefolio.draw.canvas"
local strokes = lazy "mazefolio.draw.maze.strokes"
local text = lazy "mazefolio.draw.text"

local svg = { order = 2, shows = { "items", "tones" }, shows_all_but = { "dpi" } }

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

---@param steps mazefolio.PathStep[] With no arcs.
---@return string
local function path_data(steps)
    local data = {}
    for index, step in ipairs(steps) do
        local numbers = {}
        for place = 2, #step do
            numbers[place - 1] = millimetres(step[place] --[[@as number]])
        end
        data[index] = COMMANDS[step[1]] .. table.concat(numbers, " ")
    end
    return table.concat(data)
end

---@param plan mazefolio.DrawingPlan
---@param mark mazefolio.Mark
---@return string
local function words_element(plan, mark)
    local box, style = paint.lettering(plan, mark)
    local data = path_data(text.outline(mark.words, box, style))
    return ('<path fill="%s" d="%s"/>\n'):format(style.color, data)
end

local STROKE = ' stroke="%s" stroke-width="%s" stroke-linecap="round" stroke-linejoin="round"'

---@param plan mazefolio.DrawingPlan
---@param mark mazefolio.Mark
---@return string
local function lines_element(plan, mark)
    local style = assert(mark.style)
    local pen = style.stroke and STROKE:format(style.stroke, millimetres(style.weight)) or ""
    if style.dash then
        local dash, gap = millimetres(style.dash[1]), millimetres(style.dash[2])
        pen = ('%s stroke-dasharray="%s %s"'):format(pen, dash, gap)
    end
    local data = path_data(strokes.steps(plan, mark))
    return ('<path fill="%s"%s d="%s"/>\n'):format(style.fill or "none", pen, data)
end

local USE =
    '<use xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="#%s" x="%s" y="%s" fill="%s"/>\n'

---A maze may have the same few labels in thousands of cells, so each is outlined once.
---@param plan mazefolio.DrawingPlan
---@param mark mazefolio.Mark
---@param ids table Those of the labels so far, by size and words, and their `count`.
---@return string
local function label_element(plan, mark, ids)
    local box, style = paint.lettering(plan, mark)
    local key, definition = millimetres(mark.size) .. " " .. mark.words, ""
    if not ids[key] then
        ids.count = ids.count + 1
        ids[key] = "label-" .. ids.count
        local data = path_data(text.outline(mark.words, { 0, 0, box[3], box[4] }, style))
        definition = ('<defs><path id="%s" d="%s"/></defs>\n'):format(ids[key], data)
    end
    return definition .. USE:format(ids[key], millimetres(box[1]), millimetres(box[2]), style.color)
end

---A file that is being written.
---@class mazefolio.SvgSheet
---@field plan mazefolio.DrawingPlan
---@field width number
---@field height number
---@field pictures table<string, any> The files that were placed in it.

---What a function draws on a page, as a group. Cairo numbers the parts of each drawing from the
---start, so those of each layer but the markers' get its name before their ids.
---@param file mazefolio.SvgSheet
---@param layer string
---@param draw fun(page: mazefolio.Page)
---@return string
local function drawn_by_cairo(file, layer, draw)
    local pages = { { width = file.width, height = file.height, draw = draw } }
    local whole, pictures = canvas.render("svg", { pages = pages, background = false })
    file.pictures = options.merge(file.pictures, pictures)
    local body = whole:match("<svg[^>]*>(.*)</svg>"):gsub(' id="surface%d+">', ">", 1)
    for _, before in ipairs(layer ~= "markers" and { ' id="', 'href="#', "url%(#" } or {}) do
        body = body:gsub(before, "%0" .. layer .. "-")
    end
    local group = '<g xmlns:xlink="http://www.w3.org/1999/xlink" transform="scale(%.8f)">%s</g>\n'
    return c_locale.format(group, MM_PER_POINT, body)
end

---What a layer holds that is no part of the figure.
---@param file mazefolio.SvgSheet
---@param layer string
---@return string
local function beyond_figure(file, layer)
    local plan, elements, pictures = file.plan, {}, {}
    if layer == "underlay" or layer == "overlay" then
        return plan.pens[layer]
                and drawn_by_cairo(file, layer, function(page)
                    paint.layer(plan, page, layer)
                end)
            or ""
    end
    local element, ids = layer == "items" and label_element or words_element, { count = 0 }
    for _, mark in ipairs(plan:marks_of(layer)) do
        elements[#elements + 1] = mark.words and element(plan, mark, ids)
            or mark.lines and lines_element(plan, mark)
        pictures[#pictures + 1] = mark.art and mark or nil
    end
    elements[#elements + 1] = pictures[1]
        and drawn_by_cairo(file, layer, function(page)
            paint.marks(plan, page, pictures)
        end)
    return table.concat(elements)
end

local IN_FIGURE = set { "cells", "walls", "solution", "items", "markers" }

---@param output any
---@param maze mazefolio.Maze
---@param given table The drawing options, checked.
---@return table<string, any> pictures The files that were placed.
local function write(output, maze, given)
    local plan, width, height = sheet.plan(maze, given)
    local file = { plan = plan, width = width, height = height, pictures = {} }
    local figure <close> = paint.figure(plan)
    local wide, tall = millimetres(width), millimetres(height)
    output:write(HEADER:format(wide, tall, wide, tall))
    -- White paper is left out, for a plotter or a cutter would trace its edge.
    if paper.fill(given.background) then
        output:write(LAYER:format("background", "background"))
        local rectangle = '<rect width="%s" height="%s" fill="%s"/>\n</g>\n'
        output:write(rectangle:format(wide, tall, given.background))
    end
    local origin = { plan.origin[1] * MM_PER_POINT, plan.origin[2] * MM_PER_POINT }
    for layer in ("underlay %s overlay"):format(paint.layers(plan)):gmatch "%S+" do
        local more = beyond_figure(file, layer)
        local figured = IN_FIGURE[layer] and native.has_part(figure, layer)
        if figured or more ~= "" then
            output:write(LAYER:format(layer, layer))
            if figured then
                native.write_svg(figure, layer, output, origin, plan.scale * MM_PER_POINT)
            end
            output:write(more .. "</g>\n")
        end
    end
    output:write "</svg>\n"
    return file.pictures
end

---@param maze mazefolio.Maze
---@param given table The drawing options, checked.
---@return string
function svg.render(maze, given)
    return given.tileset and sheet.renderer "svg"(maze, given) or files.capture(write, maze, given)
end

---@param maze mazefolio.Maze
---@param path string
---@param given table The drawing options, checked.
function svg.save(maze, path, given)
    if given.tileset then
        return sheet.save(maze, path, given)
    end
    local output <close> = system.open_output(path)
    for picture in pairs(write(output, maze, given)) do
        files.check_different(path, picture, "a picture in this drawing")
    end
    output:commit()
end

return svg
