-- A maze's items as marks: sized to their spots, and on plates where they would not be read.
local errors = require "mazefolio.util.errors"
local labels = require "mazefolio.draw.maze.labels"
local paper = require "mazefolio.draw.paper"
local pens = require "mazefolio.draw.maze.pens"
local rooms = require "mazefolio.draw.maze.rooms"
local set = require "mazefolio.util.set"
local signs = require "mazefolio.draw.maze.signs"
local spots = require "mazefolio.draw.maze.spots"
local turning = require "mazefolio.draw.maze.turning"

local items = {}

---@class mazefolio.ItemLayout
---@field spots mazefolio.Spot[]
---@field marks mazefolio.Mark[]
---@field ends table<mazefolio.EndKey, mazefolio.Occupant> The room of an end that shares its cell.
---@field rooms table<integer, boolean> The cells that are large rooms with items in them.
---@field unmarked integer[] The cells whose stair marks are among these marks.
---@field crowded integer[] The cells that have a spot in them or on a side.
---@field smallest? { words: string, size: number } The text with least room, in points.

-- As shares of a spot's radius: what an item takes, and what a plate's ring leaves.
local FILLED, INSIDE_RING = 0.8, 0.87

-- The largest size of type, as a share of an item's radius. Up to two digits are all this large.
local LARGEST_TYPE = 1.42

-- In points: text under the first is hard to read, and under the second cannot be set.
local READABLE, LEAST_TYPE = 4, 0.1

---@param layout mazefolio.ItemLayout
---@param words string
---@param most number The largest size that they have room for, in points.
local function note_room(layout, words, most)
    if most < (layout.smallest or { size = math.huge }).size then
        layout.smallest = { words = words, size = most }
    end
end

---@param plan mazefolio.DrawingPlan
---@param layout mazefolio.ItemLayout
---@param occupant mazefolio.Occupant
---@return mazefolio.Mark?
local function text_mark(plan, layout, occupant)
    local item = assert(occupant.item)
    local label = labels.cached(plan, item.text)
    local room = FILLED * occupant.radius * plan.scale
    local size = math.min(room * math.min(LARGEST_TYPE, 1 / label.reach) * (item.scale or 1), 2000)
    -- For a printer's smallest type, it may take all that a plate leaves.
    local most = math.max(size, INSIDE_RING * occupant.radius * plan.scale / label.reach)
    note_room(layout, item.text, most)
    size = math.min(math.max(size, plan.limits.type or 0), most)
    return size >= LEAST_TYPE and labels.mark(plan, label, assert(occupant.center), size) or nil
end

---@param plan mazefolio.DrawingPlan
---@param layout mazefolio.ItemLayout
---@param spot mazefolio.Spot
---@param occupant mazefolio.Occupant
---@return mazefolio.Mark?
local function mark_of(plan, layout, spot, occupant)
    local item, center = occupant.item, assert(occupant.center)
    if occupant.stairs then
        local radius = math.min(FILLED * occupant.radius, 0.29 * plan.weights.mark)
        local mark = signs.mark("stairs", center, radius, occupant.way)
        mark.weight = math.max(0.16 * radius, (plan.limits.line or 0) / plan.scale)
        mark.hollow = occupant.stairs == "hollow"
        return mark
    elseif not item then
        layout.ends[occupant.ending] = occupant
        return nil
    elseif item.text then
        return text_mark(plan, layout, occupant)
    end
    local radius = FILLED * occupant.radius * (item.scale or 1)
    if item.art and not item.unopened then
        -- The corners of a square picture come near the spot's edge.
        return { art = item.art, bounds = signs.disc(center, 0.8 * radius).bounds }
    end
    local way = occupant.way or turning.point({ 1, 0 }, plan.pens)
    local shut = spot.lone == "lock" and { way = way, span = spot.span } or nil
    return signs.pictogram(item, center, radius, shut)
        or signs.mark(item.sign or "dot", center, radius, way)
end

---Lays out the items that a drawing shows.
---@param plan mazefolio.DrawingPlan With its weights for this scale.
---@param ends table<mazefolio.EndKey, integer> The cells in which an end is marked.
---@return mazefolio.ItemLayout
function items.arrange(plan, ends)
    local shown, solved = {}, pens.asks_for_answer(plan.pens)
    if type(plan.pens.solution) == "table" then -- a route that stops short is only a hint
        solved = set(plan.pens.solution)[select(2, plan.maze:ends())] or false
    end
    local at_end = {}
    for _, cell in pairs(ends) do
        at_end[cell] = true
    end
    for _, item in ipairs(plan.maze.item_list) do
        local wanted = (solved or not item.answer_only) and (not plan.rough or at_end[item.cell])
        shown[#shown + 1] = wanted and item or nil
    end
    local rule = not plan.rough and plan.maze.rule
    local landings = rule and rule.leaps and pens.route(plan.maze, plan.pens) or nil
    local layout = { marks = {}, ends = {}, rooms = {}, unmarked = {}, crowded = {} }
    layout.spots = spots.assign(plan, shown, ends, landings)
    for _, spot in ipairs(layout.spots) do
        if not spot.other and rooms.is_room(spot.radius) then
            layout.rooms[spot.cell] = true
        end
        layout.unmarked[#layout.unmarked + 1] = not spot.other and spot.cell or nil
        table.insert(layout.crowded, spot.cell)
        layout.crowded[#layout.crowded + 1] = spot.other
        if spot.badge then
            note_room(layout, spot.badge.words, spot.badge.most)
            for _, mark in ipairs(spot.badge.marks) do
                mark.floor, layout.marks[#layout.marks + 1] = spot.floor, mark
            end
        end
        for _, occupant in ipairs(spot) do
            local mark = mark_of(plan, layout, spot, occupant)
            if mark then
                mark.floor, mark.color = spot.floor, occupant.item and occupant.item.color
                layout.marks[#layout.marks + 1], occupant.mark = mark, mark
            end
        end
    end
    return layout
end

---Refuses text that the printer would, and tells of text that is hard to read.
---@param plan mazefolio.DrawingPlan
function items.check_type(plan)
    local smallest, limit = plan.items.smallest, plan.limits.type
    if not smallest or smallest.size >= (limit or READABLE) then
        return
    end
    local text = "the item %s has room for type of only %.1f pt%s; "
        .. "use larger cells, shorter words or a larger scale"
    local why = limit and (", and the printer needs %.3g pt"):format(limit) or ""
    local tell = limit and errors.fail or errors.note
    tell(text, errors.show(smallest.words), math.floor(smallest.size * 10) / 10, why)
end

---Whether all that stands in a spot can be told from a ground of this colour.
---@param plan mazefolio.DrawingPlan
---@param spot mazefolio.Spot
---@param ground string
---@return boolean
local function stands_out(plan, spot, ground)
    for _, occupant in ipairs(spot) do
        local ink = occupant.item and occupant.item.color or plan.pens.marker_color
        if math.abs(paper.lightness(ink) - paper.lightness(ground)) < 0.25 then
            return false
        end
    end
    return true
end

---The colour of a spot's cell, if it has one.
---@param plan mazefolio.DrawingPlan
---@param spot mazefolio.Spot
---@return string?
local function ground_of(plan, spot)
    local maze, colors = plan.maze.native, plan.pens.cell_colors or {}
    local start, goal = maze:ends()
    local solid = not maze:links(spot.cell)[1] and spot.cell ~= start and spot.cell ~= goal
    return colors[spot.cell] or solid and plan.pens.solid_color or nil
end

---What lies beneath the items. The answer's line rings an item that it passes, as a line on a map
---rings a station, and a wall rings one that stands on it, so that it still looks closed.
---@param plan mazefolio.DrawingPlan With its pens complete.
---@return mazefolio.Mark[]
function items.plates(plan)
    local own, plates = plan.pens, {}
    local route, start, goal = own.route or {}, plan.maze:ends()
    local passed = spots.passed_by(route)
    local on_tints = own.tinted and plan.drawn:grid():tints()[1]
    -- An answer that ends in a room with items stops at its door.
    for step, cell in pairs { [1] = start, [#route] = goal } do
        if route[step] == cell and plan.items.rooms[cell] then
            passed[cell] = nil
        end
    end
    for _, spot in ipairs(plan.items.spots) do
        local ground = not spot.walled and ground_of(plan, spot) or nil
        local clear = not ground or stands_out(plan, spot, ground)
        local fill = clear and ground or own.background
        local function add(mark, color)
            mark.floor, mark.color, plates[#plates + 1] = spot.floor, color, mark
        end
        local crossed = passed[spot.other and spots.edge_key(spot.cell, spot.other) or spot.cell]
        local ring = spot.walled and own.wall_color or crossed and own.solution_color
        local on_planks = not spot.other and plan.maze:cell(spot.cell).over
        local plated = ring
            or own.on_tiles
            or on_planks
            or on_tints and spot[1].mark and spot[1].mark.art
            or not clear and stands_out(plan, spot, fill)
        if plated and spot.lone then
            -- A ring would cover the walls. A lock has its own rim of paper, and an arrow gets one.
            local arrow = spot.lone == "arrow" and spot[1].mark
            if arrow then
                local weight = math.max(0.24 * spot.radius, (plan.limits.line or 0) / plan.scale)
                add({ points = arrow.points, weight = weight }, fill)
            end
        elseif plated and spot.barred then
            local halo = signs.rectangle(1.4 * signs.BAR, 0.85)
            add(signs.polygon(halo, spot.center, spot.radius, spot.way), fill)
        elseif plated then
            if ring then
                add(signs.disc(spot.center, spot.rim or (0.98 * spot.radius)), ring)
            end
            add(signs.disc(spot.center, INSIDE_RING * spot.radius), fill)
        end
        for _, occupant in ipairs(plated and spot or {}) do
            local mark = occupant.mark
            if mark and mark.words and (occupant.item.scale or 1) > 1 then
                local left, top, right, bottom = table.unpack(mark.bounds)
                local edge = 0.1 * mark.size / plan.scale
                local card = signs.rectangle((right - left) / 2 + edge, (bottom - top) / 2 + edge)
                add(signs.polygon(card, occupant.center, 1, { 1, 0 }), fill)
            end
        end
    end
    return plates
end

return items
