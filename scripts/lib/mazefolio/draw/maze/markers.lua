-- The marks at the start and the goal, in the grid's units. Each is tried in several places and
-- sizes until it touches no wall.
local append = require "mazefolio.util.append"
local lazy = require "mazefolio.util.lazy"
local native = require "mazefolio.native.drawing"
local rules = require "mazefolio.draw.rules"
local set = require "mazefolio.util.set"

local characters = lazy "mazefolio.draw.maze.characters"
local holes = lazy "mazefolio.draw.maze.holes"
local rooms = lazy "mazefolio.draw.maze.rooms"

local markers = {}

local min, max = math.min, math.max

---A polygon, a circle about its one point, lines, or words or art in a box.
---@class mazefolio.Mark
---@field floor? integer Set once the mark is arranged.
---@field bounds number[] `{ left, top, right, bottom }`
---@field points? number[][]
---@field radius? number
---@field weight? number Of a line round the polygon.
---@field hollow? boolean Only that line is drawn.
---@field parts? mazefolio.Mark[] Polygons, from the lowest up, that make one picture.
---@field paper? boolean The part has the colour of the paper.
---@field lines? mazefolio.Polyline[]
---@field style? mazefolio.StrokeStyle Of those lines.
---@field words? string
---@field size? number Of the words, in points.
---@field art? string
---@field placing? mazefolio.ArtOptions Of that art, if it is not just centred in its box.
---@field covers? "start"|"goal" The end whose cell it fills.
---@field color? string That of the markers unless given.
---@field line_height? number Of the words.
---@field type? mazefolio.TextOptions How they differ from the words of a marker.

---The start, the goal, or the number of an entrance.
---@alias mazefolio.EndKey "start"|"goal"|integer

---Where an end is. `outward` is a unit vector from the middle of its `opening`, if it has one.
---@alias mazefolio.Gate { floor: integer, center: number[], opening: number[], outward: number[] }

---What marking one end needs.
---@class mazefolio.Marking
---@field plan mazefolio.DrawingPlan
---@field name "start"|"goal"
---@field gate mazefolio.Gate
---@field entrance boolean It is one of several that stand for the start.
---@field center mazefolio.Point Of a mark in the end's cell.
---@field room number For that mark, across.
---@field shared? mazefolio.Occupant Its share of a cell that also has items.
---@field art? string
---@field character? string In place of that, a picture with its own size, to stand at the opening.
---@field standing? mazefolio.Mark That picture, once it has its place.
---@field words? string
---@field size number The length of an arrow, in the grid's units.
---@field type_size number Of words, in points.
---@field reach number How far ink goes past the border.
---@field marks mazefolio.Mark[] Those that are placed so far.
---@field others mazefolio.Mark[] Those of other ends that they must keep clear of.
---@field taken number[] The bounds that the next must stand beside.
local Marking = {}
Marking.__index = Marking

-- An arrow of length 1, from its tail along the first coordinate.
local ARROW = {
    { 0, 0.09 },
    { 0.54, 0.09 },
    { 0.5, 0.31 },
    { 1, 0 },
    { 0.5, -0.31 },
    { 0.54, -0.09 },
    { 0, -0.09 },
}
local TAIL = 0.19 -- the radius of the dot from which the start's arrow sets out
local SHRINKS, TURNS = { 1, 0.8, 0.6, 0.45, 0.3, 0.2 }, { 0, 0.4, -0.4, 0.8, -0.8 }
local PUSHES = { 0, 0.15, 0.4, 0.8 }
local WORDS = { start = "Start", goal = "Finish" }
local LETTER = 1.35 -- the size of an entrance's letter, against that of a word

---@param point mazefolio.Point
---@param way mazefolio.Point
---@param along number
---@param across? number
---@return mazefolio.Point
local function moved(point, way, along, across)
    return {
        point[1] + way[1] * along - way[2] * (across or 0),
        point[2] + way[2] * along + way[1] * (across or 0),
    }
end

---@param center mazefolio.Point
---@param width number
---@param height number
---@return number[] bounds
local function around(center, width, height)
    local x, y = center[1], center[2]
    return { x - width / 2, y - height / 2, x + width / 2, y + height / 2 }
end

---The box round some marks, and round another box if that is given.
---@param marks mazefolio.Mark[]
---@param box? number[]
---@return number[]? bounds `{ left, top, right, bottom }`
function markers.bounds(marks, box)
    if not marks[1] then
        return box
    end
    local left, top, right, bottom = table.unpack(box or marks[1].bounds)
    for index = 1, #marks do
        local own = marks[index].bounds
        left, top = own[1] < left and own[1] or left, own[2] < top and own[2] or top
        right, bottom = own[3] > right and own[3] or right, own[4] > bottom and own[4] or bottom
    end
    return { left, top, right, bottom }
end

---@param points mazefolio.Point[]
---@return mazefolio.Mark
local function polygon(points)
    local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
    for index = 1, #points do
        local x, y = points[index][1], points[index][2]
        left, right = x < left and x or left, x > right and x or right
        top, bottom = y < top and y or top, y > bottom and y or bottom
    end
    return { points = points, bounds = { left, top, right, bottom } }
end

---@param center mazefolio.Point
---@param radius number
---@return mazefolio.Mark
local function circle(center, radius)
    return { points = { center }, radius = radius, bounds = around(center, 2 * radius, 2 * radius) }
end

---@return mazefolio.Mark[]
function Marking:ring_item()
    local marks, radius = {}, self.shared.radius
    local least = (self.plan.limits.line or 0) / self.plan.scale
    local weight = max((self.shared.rings > 1 and 0.07 or 0.13) * radius, least)
    for index = 1, self.shared.rings do
        marks[index] = circle(self.center, radius - (2.2 * index - 1.7) * weight)
        marks[index].weight, marks[index].hollow = weight, true
    end
    return marks
end

---A dot for the start, and a star for the goal.
---@param center mazefolio.Point
---@param room number
---@return mazefolio.Mark
function Marking:emblem(center, room)
    if self.name == "start" then
        return circle(center, 0.32 * room)
    end
    local points, radius = {}, 0.44 * room
    for index = 1, 10 do
        local angle = (index - 1) * math.pi / 5
        local way = { math.sin(angle), -math.cos(angle) }
        points[index] = moved(center, way, index % 2 == 1 and radius or 0.45 * radius)
    end
    return polygon(points)
end

---@param points mazefolio.Point[]
---@param margin number
---@return boolean
function Marking:is_clear(points, margin)
    local seams = self.plan.seams
    return native.is_clear(self.plan.clearances, points, self.reach + margin)
        and (not seams or seams:is_clear(points, margin))
end

---Ends may lie close together, and each mark must be seen to belong to one of them.
---@param markings mazefolio.Marking[] Of all the ends.
function Marking:keep_clear_of(markings)
    self.others = {}
    for _, other in ipairs(markings) do
        append(self.others, other ~= self and other.marks or {})
        self.others[#self.others + 1] = other.standing
    end
end

---Whether a box is too near to a mark of another end.
---@param box number[]
---@param gap number
---@return boolean
function Marking:is_crowded(box, gap)
    for _, mark in ipairs(self.others) do
        local x1, y1, x2, y2 = table.unpack(mark.bounds)
        if
            max(x1 - box[3], box[1] - x2, y1 - box[4], box[2] - y2)
            < (mark.placing and gap / 4 or gap)
        then
            return true
        end
    end
    return false
end

---Places the first arrow that is clear of the walls, or else the last that was tried.
function Marking:add_arrow()
    local inward = self.name == "start"
    for _, shrink in ipairs(SHRINKS) do
        local length = shrink * self.size
        local gap, margin = self.reach + 0.14 * length, 0.06 * length
        for _, turn in ipairs(TURNS) do
            local way = moved({ 0, 0 }, self.gate.outward, math.cos(turn), math.sin(turn))
            local tail = moved(self.gate.opening, way, inward and gap + length or gap)
            local heading, points = inward and { -way[1], -way[2] } or way, {}
            for index, point in ipairs(ARROW) do
                points[index] = moved(tail, heading, point[1] * length, point[2] * length)
            end
            self.marks = { polygon(points), inward and circle(tail, TAIL * length) or nil }
            local clear = self:is_clear(points, margin)
            if clear and self.entrance then
                -- In an inlet, an arrow could otherwise stand on the maze beyond the far shore.
                local door = moved(self.gate.opening, self.gate.outward, 0.01)
                clear = native.is_clear(self.plan.clearances, { door, tail }, 0.001)
                    and not self:is_crowded(self.marks[1].bounds, 0)
            end
            if clear and (not inward or self:is_clear({ tail }, margin + TAIL * length)) then
                return
            end
        end
    end
end

---Offers the centres of boxes of this size that stand next to `near`, the likeliest first. They
---stand to its left or right only if it holds a mark.
---@param near number[]
---@param width number
---@param height number
---@param offer fun(x: number, y: number): boolean Whether a later one could still be taken.
function Marking:each_neighbor(near, width, height, offer)
    local gap, way = 0.2 * self.size, self.gate.outward
    local x, y = (near[1] + near[3]) / 2, (near[2] + near[4]) / 2
    local across = (near[3] - near[1] + width) / 2 + gap
    local down = (near[4] - near[2] + height) / 2 + gap / 2
    local slide = max(0, width - (near[3] - near[1])) / 2
    for _, push in ipairs(PUSHES) do
        local out = push * max(self.size, height)
        local from_x, from_y = x + way[1] * out, y + way[2] * out
        if #self.marks > 0 then
            offer(from_x - across, from_y)
            offer(from_x + across, from_y)
        end
        for side = -1, 1, 2 do
            for shift = -1, 1 do
                if not offer(from_x + shift * slide, from_y + side * down) then
                    return
                end
            end
        end
    end
    local beyond = min(across / math.abs(way[1]), down / math.abs(way[2]))
    offer(x + way[1] * beyond, y + way[2] * beyond)
end

---Adds a mark next to those already placed, if there is room. Of the boxes that are clear and in
---sight of the opening, it takes the one that costs the maze least room.
---@param mark table Its bounds are set here.
---@param width number
---@param height number
function Marking:place(mark, width, height)
    local taken, outward, size = self.taken, self.gate.outward, self.size
    local door = moved(self.gate.opening, outward, self.reach + 0.3 * size)
    local left, top, right, bottom = table.unpack(self.plan.info.bounds)
    left, top, right, bottom =
        left + width / 2, top + height / 2, right - width / 2, bottom - height / 2

    local least, lateness = math.huge, 0.0
    local function try(x, y)
        lateness = lateness + 0.02 * size
        local cost = lateness + max(0, left - x, x - right) + max(0, top - y, y - bottom)
        if cost < least and native.is_clear(self.plan.clearances, { door, { x, y } }, 0.001) then
            local box = around({ x, y }, width, height)
            local x1, y1, x2, y2 = table.unpack(box)
            local gap = max(x1 - taken[3], taken[1] - x2, y1 - taken[4], taken[2] - y2)
            local corners = { { x1, y1 }, { x2, y1 }, { x2, y2 }, { x1, y2 } }
            local apart = gap > 0.05 * size and not self:is_crowded(box, 0.4 * size)
            if apart and self:is_clear(corners, 0.12 * size) then
                mark.bounds, least = box, cost
            end
        end
        return lateness < least
    end
    -- In a narrow inlet nothing fits beside the opening, so the search moves outward.
    for step = 0, 12 do
        local by = moved({ 0, 0 }, outward, step * size / 2)
        local near = { taken[1] + by[1], taken[2] + by[2], taken[3] + by[1], taken[4] + by[2] }
        lateness = 0
        self:each_neighbor(near, width, height, try)
        if mark.bounds then
            self.taken = assert(markers.bounds({ mark }, taken))
            return table.insert(self.marks, mark)
        end
    end
end

---A picture and words fill a room. A dot or a star that did would be a blot.
---@param disc mazefolio.Disc
---@return mazefolio.Mark[]
function Marking:in_room(disc)
    if self.art and self.plan.pens.art_size then
        return { characters.in_room(self, disc) }
    end
    local marks = rooms.furnish(self.plan, disc.center, disc.radius, self.art, self.words)
    for _, mark in ipairs(marks) do
        mark.covers = self.name
    end
    return marks[1] and marks or { self:emblem(disc.center, 1.2 + 0.5 * disc.radius) }
end

---@return mazefolio.Mark[]
function Marking:in_cell()
    local plan, center, room = self.plan, self.center, self.room
    local cell = select(self.name == "start" and 1 or 2, plan.drawn:ends())
    local disc = plan.items and plan.items.ends[self.name]
        or native.spot(plan.clearances, plan.pens, plan.drawn, cell)
    if self.shared and self.shared.rings then
        return self:ring_item()
    elseif rooms.is_room(disc.radius) then
        return self:in_room(disc)
    elseif self.art then
        local bounds = around(center, 0.72 * room, 0.72 * room)
        return { { art = self.art, bounds = bounds, covers = self.name } }
    elseif self.words then
        local width, height = self.plan:measure_words(self.words, self.type_size)
        local most = room / math.sqrt(width ^ 2 + height ^ 2)
        local roomy = 0.6 * most >= 1
        local factor = roomy and min(2.5, 0.6 * most, 0.24 * room / height) or min(1, 0.92 * most)
        if factor * self.type_size >= max(7, self.plan.limits.type or 0) then
            local below = { center[1], center[2] + (roomy and 0.2 * room or 0) }
            local word = { words = self.words, size = factor * self.type_size, covers = self.name }
            word.bounds = around(below, width * factor, height * factor)
            local above = { center[1], center[2] - 0.14 * room }
            return { word, roomy and self:emblem(above, 0.5 * room) or nil }
        end
    end
    return { self:emblem(center, room) }
end

---Fills the hole that the end opens into with its picture and words, if it has room for them.
---@return boolean filled
function Marking:fill_hole()
    local furnished = (self.art or self.words) and not (self.entrance or self.character)
    local hole = furnished and holes.find(self.plan, self.name)
    local disc = hole and holes.beside(hole, self.reach + 0.1 * self.size, self.marks)
    if not disc or disc.radius < 0.5 * self.size then
        return false
    end
    local marks = rooms.furnish(self.plan, disc.center, disc.radius, self.art, self.words)
    append(self.marks, marks)
    return marks[1] ~= nil
end

function Marking:place_beside_opening()
    self.taken = markers.bounds(self.marks)
        or around(moved(self.gate.opening, self.gate.outward, self.reach), 0, 0)
    if self.art then
        self:place({ art = self.art }, 2.2 * self.size, 2.2 * self.size)
    end
    if self.words then
        local mark = { words = self.words, size = self.type_size }
        self:place(mark, self.plan:measure_words(self.words, self.type_size))
        if self.entrance and not mark.bounds then -- a letter is never left out
            local fits = min(self.type_size, self.room * self.plan.scale)
            mark.size = max(fits, self.plan.limits.type or 0, 1)
            mark.bounds = around(self.center, self.plan:measure_words(self.words, mark.size))
            table.insert(self.marks, mark)
        end
    end
end

---Adds what goes with the arrow, if there is one.
---@param kinds table<mazefolio.Marker, boolean>
---@return mazefolio.Mark[]
function Marking:at_opening(kinds)
    if not self:fill_hole() then
        self:place_beside_opening()
    end
    if self.shared and self.shared.rings then
        local rings = self:ring_item()
        append(self.marks, rings)
    elseif kinds.dots or #self.marks == 0 and not self.character then
        table.insert(self.marks, self:emblem(self.center, self.room))
    end
    return self.marks
end

---@param kinds table<mazefolio.Marker, boolean>
---@param all mazefolio.Mark[] Gains its marks.
function Marking:furnish(kinds, all)
    for _, mark in ipairs(self.gate.opening and self:at_opening(kinds) or self:in_cell()) do
        mark.floor = self.gate.floor
        all[#all + 1] = mark
    end
end

---The ends that are marked. Entrances all stand for the start, and are marked alike. Without
---their letters they could not be told from the way out, so they always have them.
---@param plan mazefolio.DrawingPlan
---@return { key: mazefolio.EndKey, name: "start"|"goal", cell: integer }[]
local function marked_ends(plan)
    local entrances = plan.maze.native:entrances()
    if set(plan.pens.markers).none and not entrances[1] then
        return {}
    end
    local ends, start, goal = {}, plan.maze.native:ends()
    for index, entrance in ipairs(entrances) do
        ends[index] = { key = index, name = "start", cell = entrance[1] }
    end
    ends[1] = ends[1] or { key = "start", name = "start", cell = start }
    ends[#ends + 1] = { key = "goal", name = "goal", cell = goal }
    return ends
end

---The cells of the ends whose marks stand in them.
---@param plan mazefolio.DrawingPlan
---@return table<mazefolio.EndKey, integer>
function markers.in_cells(plan)
    local dots, cells = set(plan.pens.markers).dots, {}
    for _, ending in ipairs(marked_ends(plan)) do
        cells[ending.key] = (dots or not plan.measures[ending.key].opening) and ending.cell or nil
    end
    return cells
end

---@param plan mazefolio.DrawingPlan With its weights for this scale.
---@param size number The length of an arrow, in the grid's units.
---@param type_size number Of words, in points.
---@return mazefolio.Mark[]
function markers.arrange(plan, size, type_size)
    local given, markings, all = plan.pens, {}, {}
    local kinds = set(given.markers or { "arrows" })
    for index, ending in ipairs(marked_ends(plan)) do
        local name, key = ending.name, ending.key
        local letter = key ~= name and rules.letter(index)
        local words = letter or given[name .. "_text"] or kinds.words and WORDS[name]
        local gate, shared = plan.measures[key], plan.items and plan.items.ends[key]
        local art = given[name .. "_art"]
        local character = given.art_size and (gate.opening or shared and shared.rings) and art
            or nil
        markings[index] = setmetatable({
            plan = plan,
            name = name,
            gate = gate,
            entrance = key ~= name,
            center = (shared or gate).center,
            room = shared and 1.8 * shared.radius or plan.weights[name],
            shared = shared,
            art = not character and art or nil,
            character = character,
            words = words and words:find "%S" and words or nil,
            size = size,
            type_size = letter and min(LETTER * type_size, 2000) or type_size,
            reach = plan.weights.reach,
            marks = {},
            others = {},
        }, Marking)
    end
    for _, marking in ipairs(markings) do
        if marking.gate.opening and kinds.arrows then
            marking:keep_clear_of(markings)
            marking:add_arrow()
        end
    end
    -- A character leaves an entrance's letter its place, but comes before a word.
    for _, marking in ipairs(markings) do
        if marking.entrance then
            marking:keep_clear_of(markings)
            marking:furnish(kinds, all)
        end
    end
    if given.art_size then
        characters.stand(markings, markers.bounds)
    end
    for _, marking in ipairs(markings) do
        marking:keep_clear_of(markings)
        if not marking.entrance then
            marking:furnish(kinds, all)
        end
        all[#all + 1] = marking.standing
    end
    return all
end

return markers
