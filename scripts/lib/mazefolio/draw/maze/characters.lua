-- Characters: pictures of a size of their own, which stand at the openings. Each takes the place
-- near its arrow that costs the maze least, so beside an outline it finds the empty corner.
local native = require "mazefolio.native.drawing"
local pens = require "mazefolio.draw.maze.pens"

local characters = {}

local min, max = math.min, math.max

-- As shares of a character's side: the white round it, and the steps between the places tried.
local GAP, STEP = 0.05, 0.15

-- So many steps are tried each way from the opening.
local STEPS = 7

-- What a length costs, against one between the opening and the character: by which the drawing
-- would outgrow its box, by which it passes the maze's own bounds, by which it is out of line with
-- the arrow, and by which it is too far to be seen to belong there.
local OUTGROWN, OUTSIDE, ASIDE, ASTRAY = 6, 0.15, 0.3, 20

-- What outgrowing costs if the corridors have no width to spare.
local CRAMPED = 200

-- As a share of its side: how far beyond the arrow a character is too far.
local NEAR = 0.3

-- Only in a hole or a deep inlet is there no place for the full size.
local SHRINKS = { 1, 0.85, 0.7, 0.55 }

---A character's middle along one axis, what that costs, and how far its edge is from the opening.
---@alias mazefolio.Stand { at: number, cost: number, away: number }

---@param a mazefolio.Stand
---@param b mazefolio.Stand
---@return boolean
local function is_cheaper(a, b)
    return a.cost < b.cost or a.cost == b.cost and a.at < b.at
end

---The places to try along one axis: in even steps, flush with the maze, and next to each mark.
---@param marking mazefolio.Marking
---@param axis integer
---@param side number
---@param drawn number[] The bounds of all that is placed so far.
---@return mazefolio.Stand[] # The cheapest first.
local function stands(marking, axis, side, drawn)
    local plan, gate, half = marking.plan, marking.gate, side / 2
    local door, clear = gate.opening[axis], half + 1.01 * GAP * side
    local low, high = plan.body[axis], plan.body[axis + 2]
    local places = { low + half, high - half, low - clear, high + clear }
    for _, mark in ipairs(marking.marks) do
        places[#places + 1] = mark.bounds[axis] - clear
        places[#places + 1] = mark.bounds[axis + 2] + clear
    end
    for step = -STEPS, STEPS do
        places[#places + 1] = door + step * STEP * side
    end
    local room, found = plan.room and plan.room[axis] / plan.scale or math.huge, {}
    local in_line = door + gate.outward[axis] * (marking.size + clear)
    local outgrown = plan.scale <= (plan.pens[pens.LEAST_CELL] or 0) and CRAMPED or OUTGROWN
    for _, at in ipairs(places) do
        local span = max(drawn[axis + 2], at + half) - min(drawn[axis], at - half)
        local outside = max(0, low - at + half, at + half - high)
        local cost = outgrown * max(0, span - room) + OUTSIDE * outside
        local away = max(0, math.abs(at - door) - half)
        found[#found + 1] = { at = at, cost = cost + ASIDE * math.abs(at - in_line), away = away }
    end
    table.sort(found, is_cheaper)
    return found
end

---A test of whether a character touches nothing, and can be seen from the opening.
---@param marking mazefolio.Marking
---@param side number
---@param marks mazefolio.Mark[] All that are placed so far.
---@return fun(x: number, y: number): boolean is_free Of its middle.
local function freedom(marking, side, marks)
    local clearances, half, gap = marking.plan.clearances, side / 2, GAP * side
    local opening, way = marking.gate.opening, marking.gate.outward
    -- It is seen from the arrow, which has found its way past any line of a drawing.
    local out, arrow = marking.reach + 0.3 * marking.size, marking.marks[1]
    local eye = { opening[1] + out * way[1], opening[2] + out * way[2] }
    if arrow and arrow.points then
        eye = { (arrow.bounds[1] + arrow.bounds[3]) / 2, (arrow.bounds[2] + arrow.bounds[4]) / 2 }
    end
    local middle = { 0, 0 }
    local sight, spot = { eye, middle }, { middle }
    return function(x, y)
        if (x - opening[1]) * way[1] + (y - opening[2]) * way[2] < 0 then
            return false
        end
        for _, mark in ipairs(marks) do
            local box, reach = mark.bounds, half + (mark.art and 3 or 1) * gap
            if
                box[1] - x < reach
                and x - box[3] < reach
                and box[2] - y < reach
                and y - box[4] < reach
            then
                return false
            end
        end
        middle[1], middle[2] = x, y
        local left, top, right, bottom = x - half, y - half, x + half, y + half
        -- The disc finds a loose part of a drawing that the square's sides would go round.
        return native.is_clear(clearances, spot, half)
            and native.is_clear(clearances, sight, 0.001)
            and marking:is_clear(
                { { left, top }, { right, top }, { right, bottom }, { left, bottom } },
                gap
            )
    end
end

---@param marking mazefolio.Marking
---@param side number
---@param marks mazefolio.Mark[]
---@param drawn number[]
---@return number[]? box
---@return number cost
local function cheapest(marking, side, marks, drawn)
    local best, least, half = nil, math.huge, side / 2
    local rows, is_free = stands(marking, 2, side, drawn), freedom(marking, side, marks)
    local near = marking.reach + marking.size + NEAR * side
    for _, x in ipairs(stands(marking, 1, side, drawn)) do
        for _, y in ipairs(rows) do
            if x.cost + y.cost >= least then
                break
            end
            local away = math.sqrt(x.away * x.away + y.away * y.away)
            local cost = x.cost + y.cost + away + ASTRAY * max(0, away - near)
            if cost < least and is_free(x.at, y.at) then
                best, least = { x.at - half, y.at - half, x.at + half, y.at + half }, cost
            end
        end
    end
    return best, least
end

---A picture that is not square keeps to the side of its box that faces the opening.
---@param box number[]
---@param door mazefolio.Point
---@return mazefolio.ArtOptions
local function leaning(box, door)
    return {
        crop = true,
        align = door[1] < box[1] and "left" or door[1] > box[3] and "right" or "center",
        valign = door[2] < box[2] and "top" or door[2] > box[4] and "bottom" or "middle",
    }
end

---Stands a character at one of some openings. Entrances share a single character, whose place
---tells nothing of which is the true one.
---@param choices mazefolio.Marking[] With their arrows and any letters.
---@param marks mazefolio.Mark[] All that are placed so far.
---@param drawn number[] The bounds of those and of the maze.
---@return boolean found
local function place(choices, marks, drawn)
    local plan = choices[1].plan
    for _, shrink in ipairs(SHRINKS) do
        local side, least, chosen, bounds =
            shrink * plan.pens.art_size / plan.scale, math.huge, nil, nil
        for _, marking in ipairs(choices) do
            local box, cost = cheapest(marking, side, marks, drawn)
            local door, cell = marking.gate.opening, marking.gate.center
            cost = cost + math.abs(door[1] - cell[1]) + math.abs(door[2] - cell[2])
            if cost < least then
                least, chosen, bounds = cost, marking, box
            end
        end
        if chosen and bounds then
            local gate = chosen.gate
            chosen.standing = { art = chosen.character, bounds = bounds, floor = gate.floor }
            chosen.standing.placing = leaning(bounds, gate.opening)
            return true
        end
    end
    return false
end

---Stands the character of an end that has no opening, and no room in its cell, at the nearest side.
---@param marking mazefolio.Marking
---@param marks mazefolio.Mark[]
---@param drawn number[]
local function place_beside(marking, marks, drawn)
    local gate, body, choices = marking.gate, marking.plan.info.bounds, {}
    for index, way in ipairs { { 0, 1 }, { 1, 0 }, { -1, 0 }, { 0, -1 } } do
        local x = way[1] == 0 and gate.center[1] or body[2 + way[1]]
        local y = way[2] == 0 and gate.center[2] or body[3 + way[2]]
        local post = { floor = gate.floor, center = gate.center, opening = { x, y }, outward = way }
        choices[index] = setmetatable({ gate = post, marks = {} }, { __index = marking })
    end
    place(choices, marks, drawn)
    for _, choice in ipairs(choices) do
        marking.standing = choice.standing or marking.standing
    end
end

---Gives the character of the start or the goal its place, as the `standing` of one of its ends.
---@param markings mazefolio.Marking[] Of all the ends.
---@param name "start"|"goal"
---@param bounds_of fun(marks: mazefolio.Mark[], box: number[]): number[]?
---@return mazefolio.Marking? stranded An end at whose opening there is no place.
local function stand(markings, name, bounds_of)
    local choices, placed = {}, {}
    for _, marking in ipairs(markings) do
        choices[#choices + 1] = marking.name == name and marking.character and marking or nil
        table.move(marking.marks, 1, #marking.marks, #placed + 1, placed)
        placed[#placed + 1] = marking.standing
    end
    local first = choices[1]
    local drawn = first and assert(bounds_of(placed, first.plan.body))
    if first and first.gate.opening then
        return not place(choices, placed, drawn) and first or nil
    elseif first then
        place_beside(first, placed, drawn)
    end
end

---Stands both characters. The start's chooses first, and may take room that the goal's then lacks.
---So if the two outgrow the box, the start's chooses again.
---@param markings mazefolio.Marking[] Of all the ends.
---@param bounds_of fun(marks: mazefolio.Mark[], box: number[]): number[]?
function characters.stand(markings, bounds_of)
    for _, name in ipairs { "start", "goal" } do
        local stranded = stand(markings, name, bounds_of)
        if stranded then
            -- It gets what room there is, as a picture with no size of its own does.
            stranded.art, stranded.character = stranded.character, nil
        end
    end
    local standing, start = {}, nil
    for _, marking in ipairs(markings) do
        standing[#standing + 1] = marking.standing
        start = marking.standing and marking.name == "start" and marking or start
    end
    local plan = start and start.plan
    if not (plan and plan.room and standing[2]) then
        return
    end
    local left, top, right, bottom = table.unpack(assert(bounds_of(standing, plan.body)))
    if (right - left) * plan.scale > plan.room[1] or (bottom - top) * plan.scale > plan.room[2] then
        local first = start.standing
        start.standing = nil
        if stand(markings, "start", bounds_of) then
            start.standing = first
        end
    end
end

---A character in a room, as large as it may be there.
---@param marking mazefolio.Marking
---@param disc mazefolio.Disc
---@return mazefolio.Mark
function characters.in_room(marking, disc)
    local half = min(marking.plan.pens.art_size / marking.plan.scale / 2, 0.7 * disc.radius)
    local x, y = table.unpack(disc.center)
    local bounds = { x - half, y - half, x + half, y + half }
    return { art = marking.art, bounds = bounds, covers = marking.name }
end

return characters
