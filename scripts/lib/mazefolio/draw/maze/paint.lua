-- Paints a drawing that its plan has laid out: the figure, and the marks that are no part of it.
local labels = require "mazefolio.draw.maze.labels"
local lazy = require "mazefolio.util.lazy"
local native = require "mazefolio.native.drawing"
local options = require "mazefolio.util.options"
local pens = require "mazefolio.draw.maze.pens"

local cutter = lazy "mazefolio.native.cutter"
local items = lazy "mazefolio.draw.maze.items"
local strokes = lazy "mazefolio.draw.maze.strokes"
local text = lazy "mazefolio.draw.text"
local view_of = lazy "mazefolio.draw.maze.view"

local paint = {}

-- From the lowest up. The figure is painted in two shares, so that marks can lie between them.
local LAYERS = "cells tabs folds cut walls solution items seams key markers instruction"
local LAYERS_OF_THICK_NET =
    "cells tabs walls folds cut solution items seams key markers instruction"
local SHARES = { cells = "cells", walls = "above cells" }

local CROPPED = { crop = true }

---The box and the style in which to set a mark's words.
---@param plan mazefolio.DrawingPlan
---@param mark mazefolio.Mark
---@return mazefolio.Box, mazefolio.TextOptions
function paint.lettering(plan, mark)
    local x, y, width, height = table.unpack(plan:on_page(mark.bounds, mark.floor))
    local slack = 0.05 * mark.size
    local style = options.merge(plan:word_style(mark.size, mark.type), {
        color = mark.color,
        line_height = mark.line_height,
    })
    return { x - slack, y - slack, width + 2 * slack, height + 2 * slack }, style
end

---The names of the layers, with spaces between them.
---@param plan mazefolio.DrawingPlan
---@return string
function paint.layers(plan)
    local net = plan.seams and plan.seams.net
    return net and net:is_hidden_by_walls() and LAYERS_OF_THICK_NET or LAYERS
end

---@param plan mazefolio.DrawingPlan
---@param figure any
---@param marks mazefolio.Mark[]
---@param part string
local function add_shapes(plan, figure, marks, part)
    for _, mark in ipairs(marks) do
        local ink, floor = mark.color or plan.pens.marker_color, plan.floors[mark.floor]
        for _, shape in ipairs(mark.parts or { mark.points and mark }) do
            local color = shape.paper and plan.pens.background or ink
            native.add_mark(figure, shape, shape.points, floor, color, part)
        end
    end
end

---The native figure: all but words and art.
---@param plan mazefolio.DrawingPlan
---@return any
function paint.figure(plan)
    local own = plan.pens
    pens.complete(plan)
    if plan.seams then
        plan.seams:settle(own.route)
    end
    local figure = native.figure(plan.clearances, own, plan.drawn, own.on_tiles)
    if own.wall_thickness then
        local hairline = math.max(own.wall_weight or 0.25, plan.limits.line or 0)
        cutter.outline(figure, plan.weights.wall / 2, hairline / plan.scale)
    end
    if plan.items then
        items.check_type(plan)
        add_shapes(plan, figure, items.plates(plan), "items")
        add_shapes(plan, figure, plan.items.marks, "items")
    end
    add_shapes(plan, figure, plan.marks, "markers")
    return figure
end

---Paints marks that differ only in their places. A board has hundreds, so they are set only once.
---@param plan mazefolio.DrawingPlan
---@param page mazefolio.Page
---@param marks mazefolio.Mark[]
local function paint_words(plan, page, marks)
    local first = plan:on_page(marks[1].bounds, marks[1].floor)
    local box, style = paint.lettering(plan, marks[1])
    text.fit(marks[1].words, box, style, page.limits, function(block, checked)
        for _, mark in ipairs(marks) do
            local place = plan:on_page(mark.bounds, mark.floor)
            block:draw(page.canvas, checked.color, place[1] - first[1], place[2] - first[2])
        end
    end)
end

---Paints those of some marks that are words, art or lines.
---@param plan mazefolio.DrawingPlan
---@param page mazefolio.Page
---@param marks mazefolio.Mark[]
function paint.marks(plan, page, marks)
    local alike = labels.group(marks)
    for _, mark in ipairs(marks) do
        if alike[mark] then
            paint_words(plan, page, alike[mark])
        elseif mark.art then
            page:art(mark.art, plan:on_page(mark.bounds, mark.floor), mark.placing or CROPPED)
        elseif mark.lines then
            page:path(strokes.steps(plan, mark), mark.style)
        end
    end
end

---Calls the user's function for a layer, if there is one.
---@param plan mazefolio.DrawingPlan
---@param page mazefolio.Page
---@param layer "underlay"|"overlay"
function paint.layer(plan, page, layer)
    if plan.pens[layer] then
        plan.pens[layer](page, view_of(plan))
    end
end

---Paints the figure, and the marks that are no part of it.
---@param plan mazefolio.DrawingPlan
---@param page mazefolio.Page
function paint.maze(plan, page)
    -- Only a net has marks between the figure's shares, so any other can be held whole.
    local figures = not (plan.seams and plan.seams.net) and page.job.figures
    plan.pens.postponed = figures and not plan.pens.wall_thickness
    local figure <close> = paint.figure(plan)
    local held = figures and figures:hold(page.canvas, figure, plan.origin, plan.scale)
    for layer in paint.layers(plan):gmatch "%S+" do
        if SHARES[layer] and not held then
            page.canvas:figure(figure, plan.origin, plan.scale, SHARES[layer])
        end
        paint.marks(plan, page, plan:marks_of(layer))
    end
end

---Paints the drawing, once it has its place.
---@param plan mazefolio.DrawingPlan
---@param page mazefolio.Page
function paint.all(plan, page)
    local own = plan.pens
    -- The background goes beneath the underlay, as it does on a sheet of its own.
    if own.underlay and own.floored then
        own.floors = plan.floors
        local ground <close> = native.figure(plan.clearances, own, plan.drawn, true)
        page.canvas:figure(ground, plan.origin, plan.scale, SHARES.cells)
        own.floored = false
    end
    paint.layer(plan, page, "underlay")
    paint.maze(plan, page)
    paint.layer(plan, page, "overlay")
end

return paint
