-- A cube as a net to cut out: a cross of six faces, with glue tabs, fold lines and a cut line.
local append = require "mazefolio.util.append"
local key = require "mazefolio.draw.maze.seams.key"
local paper = require "mazefolio.draw.paper"
local read = require "mazefolio.util.read"
local strokes = require "mazefolio.draw.maze.strokes"
local turning = require "mazefolio.draw.maze.turning"

---@class mazefolio.Net
---@field plan mazefolio.DrawingPlan
---@field corner mazefolio.Point The top left of its bounds, before it is turned.
---@field face number The side of one.
---@field clockwise mazefolio.OutlineEdge[]
local Net = {}
Net.__index = Net

-- The outline's corners, in faces. Where `tab` is true, one stands on the edge that follows. The
-- arms have none, so they close the cube as two lids. A nook is a corner that turns inward.
local CORNERS = {
    { 1, 0, tab = true },
    { 2, 0, tab = true },
    { 2, 1, nook = true },
    { 3, 1 },
    { 3, 2 },
    { 2, 2, nook = true, tab = true },
    { 2, 3, tab = true },
    { 2, 4 },
    { 1, 4, tab = true },
    { 1, 3, tab = true },
    { 1, 2, nook = true },
    { 0, 2 },
    { 0, 1 },
    { 1, 1, nook = true, tab = true },
}
local INNER_FOLDS =
    { { 1, 1, 2, 1 }, { 1, 2, 2, 2 }, { 1, 3, 2, 3 }, { 1, 1, 1, 2 }, { 2, 1, 2, 2 } }

-- How far a tab's end comes in, as a share of how far it has gone out. In a nook it takes half of
-- the corner, and leaves the rest to the numbers of the edge that it will be glued to.
local TAPER, NOOK_TAPER = 0.5, 1
local USUAL_TAB, DEEPEST_TAB, GLUED = 0.17, 0.3, 12 * read.MM -- shares of a face, and points

-- As shares of the markers' ink. The cut line is paler than any wall, since it crosses passages.
local TAB_TINT, CUT_TINT, FOLD_TINT = 0.12, 0.3, 0.6

---@param plan mazefolio.DrawingPlan
---@param bounds number[] Of the grid before it is turned.
---@return mazefolio.Net
function Net.new(plan, bounds)
    local face = (bounds[3] - bounds[1]) / 3
    local net = setmetatable({ plan = plan, corner = bounds, face = face, clockwise = {} }, Net)
    for index, corner in ipairs(CORNERS) do
        local after = CORNERS[index % #CORNERS + 1]
        local from, to = net:at(corner), net:at(after)
        local nook = corner.nook and from or after.nook and to or nil
        net.clockwise[index] = { from = from, to = to, tabbed = corner.tab, nook = nook }
    end
    return net
end

---@param faces mazefolio.Point
---@return mazefolio.Point point Of the grid before it is turned.
function Net:at(faces)
    return { self.corner[1] + faces[1] * self.face, self.corner[2] + faces[2] * self.face }
end

---The edges with tabs come first, so that the numbers on the tabs run in order.
---@return mazefolio.OutlineEdge[]
function Net:outline()
    local tabbed, bare = {}, {}
    for _, edge in ipairs(self.clockwise) do
        table.insert(edge.tabbed and tabbed or bare, edge)
    end
    return append(tabbed, bare)
end

---@param edge mazefolio.OutlineEdge
---@param corner mazefolio.Point One of its two.
---@return number
local function taper(edge, corner)
    return corner == edge.nook and NOOK_TAPER or edge.tabbed and TAPER or 0
end

---Numbers stand wholly on a tab, or else clear of the tab in the corner next to them.
---@param border mazefolio.Border
---@param depth number
---@return number low
---@return number high
function Net:room(border, depth)
    if depth > self.plan.weights.reach + DEEPEST_TAB * self.face then
        return 0, 0
    end
    local edge, length = border.edge, border.length
    local first, last = taper(edge, edge.from) * depth, taper(edge, edge.to) * depth
    if border:place(edge.from) > length / 2 then
        first, last = last, first
    end
    return first, length - last
end

---A tab's corners, clockwise from the start of its edge.
---@param edge mazefolio.OutlineEdge
---@param depth number
---@return mazefolio.Point[]
function Net:tab(edge, depth)
    local from, to, share = edge.from, edge.to, depth / self.face
    local dx, dy = (to[1] - from[1]) * share, (to[2] - from[2]) * share
    local first, last = taper(edge, from), taper(edge, to)
    return {
        from,
        { from[1] + dy + first * dx, from[2] - dx + first * dy },
        { to[1] + dy - last * dx, to[2] - dx - last * dy },
        to,
    }
end

---@param points mazefolio.Point[]
---@param closed? boolean
---@return mazefolio.Polyline
function Net:turned(points, closed)
    local line = { closed = closed }
    for index, point in ipairs(points) do
        line[index] = turning.point(point, self.plan.pens)
    end
    return line
end

---@return table<"tabs"|"folds"|"cut", mazefolio.StrokeStyle>
function Net:styles()
    local plan = self.plan
    local function tint(share)
        return paper.mix(plan.pens.marker_color, plan.pens.background, share)
    end
    local dots = strokes.pen(plan, tint(FOLD_TINT), math.max(0.6, math.min(1.3, plan.scale / 14)))
    -- A whole number of dots to a cell makes every opening look alike.
    local pitch = 3 * dots.weight
    dots.dash = { 0, plan.scale > pitch and plan.scale / math.ceil(plan.scale / pitch) or pitch }
    return {
        tabs = { fill = tint(math.max(TAB_TINT, plan.limits.gray or 0)) },
        folds = dots,
        cut = strokes.pen(plan, tint(CUT_TINT), 0.6),
    }
end

---Whether the walls are so thick that the lines must be drawn over them.
---@return boolean
function Net:is_hidden_by_walls()
    local wall = self.plan.weights.wall
    return wall >= 0.25 and wall * self.plan.scale >= 4 * self:styles().folds.weight
end

---The key stands beside the foot of the cross, on the side where it widens the drawing less.
---@param radius number
---@return mazefolio.Point
function Net:key_center(radius)
    local left, top, right, bottom = table.unpack(self.plan.info.bounds)
    local least, best = math.huge, nil
    for _, across in ipairs { 3 - radius / self.face, radius / self.face } do
        local center = turning.point(self:at { across, 3.3 }, self.plan.pens)
        local x, y = center[1], center[2]
        local beyond = math.max(left - x, x - right, top - y, y - bottom)
        if beyond < least - 1e-6 then
            least, best = beyond, center
        end
    end
    return assert(best)
end

---The marks of one floor, by their layers.
---@param floor integer
---@param taken number How far out numbers reach, with the room that they need beyond them.
---@param keyed boolean Whether a key to the lines is wanted.
---@return table<string, mazefolio.Mark[]>
function Net:marks(floor, taken, keyed)
    local plan, face = self.plan, self.face
    local usual = math.min(USUAL_TAB * face, GLUED / plan.scale)
    local depth = math.max(taken, usual, plan.weights.reach + usual / 2)
    local lines, cut = { tabs = {}, folds = {} }, {}
    for _, edge in ipairs(self.clockwise) do
        local corners = edge.tabbed and self:tab(edge, depth) or { edge.from, edge.to }
        table.move(corners, 1, #corners - 1, #cut + 1, cut)
        if edge.tabbed then
            table.insert(lines.tabs, self:turned(corners, true))
            table.insert(lines.folds, self:turned { edge.from, edge.to })
        end
    end
    for _, fold in ipairs(INNER_FOLDS) do
        table.insert(lines.folds, self:turned { self:at(fold), self:at { fold[3], fold[4] } })
    end
    lines.cut = { self:turned(cut, true) }

    local marks, styles = {}, self:styles()
    for layer, style in pairs(styles) do
        marks[layer] = { strokes.mark(plan, floor, lines[layer], style) }
    end
    local radius = (face - depth) * 0.42
    marks.key = keyed and key.marks(plan, floor, self:key_center(radius), radius, styles) or {}
    return marks
end

return Net
