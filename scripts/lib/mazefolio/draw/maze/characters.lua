-- Characters: pictures of a size of their own, which stand at the openings. Each takes the place
-- near its arrow that costs the maze least, so beside an outline it finds the empty corner.
local native = require "mazefolio.native.drawing"

local characters = {}

local min, max = math.min, math.max

-- As shares of a character's side: the white round it, the steps between the places that are
-- tried, and how far from the opening those go.
local GAP, STEP, FARTHEST = 0.05, 0.125, 1.25

-- What a length costs, against one between the arrow and the character: by which the drawing would
-- outgrow its box, by which it passes the maze's own bounds, and by which it is out of line.
local OUTGROWN, OUTSIDE, ASIDE = 8, 0.15, 0.3

-- Only in a hole or a deep inlet is there no place for the full size.
local SHRINKS = { 1, 0.85, 0.7, 0.55 }

---A character's middle along one axis, and what that costs.
---@alias mazefolio.Stand { at: number, cost: number, away: number }

---The places to try along one axis: in even steps, flush with the maze, and next to each mark.
---@param marking mazefolio.Marking
---@param axis integer
---@param side number
---@param drawn number[] The bounds of all that is placed so far.
---@return mazefolio.Stand[]
local function stands(marking, axis, side, drawn)
    local plan, gate, half = marking.plan, marking.gate, side / 2
    local door, clear = gate.opening[axis], half + 1.01 * GAP * side
    local places = { plan.body[axis] + half, plan.body[axis + 2] - half }
    local function flank(bounds)
        table.move({ bounds[axis] - clear, bounds[axis + 2] + clear }, 1, 2, #places + 1, places)
    end
    flank(plan.body)
    for _, mark in ipairs(marking.marks) do
        flank(mark.bounds)
    end
    for step = -FARTHEST // STEP, FARTHEST // STEP do
        places[#places + 1] = door + step * STEP * side
    end
    local room, found = plan.room and plan.room[axis] / plan.scale or math.huge, {}
    local in_line = door + gate.outward[axis] * (marking.size + clear)
    for _, at in ipairs(places) do
        local span = max(drawn[axis + 2], at + half) - min(drawn[axis], at - half)
        local outside = max(0, plan.body[axis] - at + half, at + half - plan.body[axis + 2])
        local cost = OUTGROWN * max(0, span - room) + OUTSIDE * outside
        found[#found + 1] = {
            at = at,
            cost = cost + ASIDE * math.abs(at - in_line),
            away = max(0, math.abs(at - door) - half),
        }
    end
    table.sort(found, function(a, b)
        return a.cost + a.away < b.cost + b.away
            or a.cost + a.away == b.cost + b.away and a.at < b.at
    end)
    return found
end

---Whether a box touches nothing, and can be seen from the opening.
---@param marking mazefolio.Marking
---@param box number[]
---@param marks mazefolio.Mark[] All that are placed on its floor.
---@return boolean
local function is_free(marking, box, marks)
    local left, top, right, bottom = table.unpack(box)
    local gap, gate = GAP * (right - left), marking.gate
    for _, mark in ipairs(marks) do
        local x1, y1, x2, y2 = table.unpack(mark.bounds)
        if max(x1 - right, left - x2, y1 - bottom, top - y2) < (mark.art and 3 or 1) * gap then
            return false
        end
    end
    local out = marking.reach + 0.8 * marking.size
    local door = { gate.opening[1] + out * gate.outward[1], gate.opening[2] + out * gate.outward[2] }
    local middle = { (left + right) / 2, (top + bottom) / 2 }
    local corners = { { left, top }, { right, top }, { right, bottom }, { left, bottom } }
    local clearances = marking.plan.clearances
    local step = { gate.opening[1] + gate.outward[1] / 100, gate.opening[2] + gate.outward[2] / 100 }
    door = native.is_clear(clearances, { step, door }, 0.001) and door or step
    return native.is_clear(clearances, { door, middle }, 0.001) and marking:is_clear(corners, gap)
end

---@param marking mazefolio.Marking
---@param side number
---@param marks mazefolio.Mark[]
---@param drawn number[]
---@return number[]? box
---@return number cost
local function cheapest(marking, side, marks, drawn)
    local best, least, half = nil, math.huge, side / 2
    local rows = stands(marking, 2, side, drawn)
    for _, x in ipairs(stands(marking, 1, side, drawn)) do
        for _, y in ipairs(rows) do
            local cost = x.cost + y.cost + math.sqrt(x.away ^ 2 + y.away ^ 2)
            if cost < least then
                local box = { x.at - half, y.at - half, x.at + half, y.at + half }
                if is_free(marking, box, marks) then
                    best, least = box, cost
                end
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
---@param choices mazefolio.Marking[] With their arrows and words.
---@param marks mazefolio.Mark[] All that are placed so far.
---@param drawn number[] The bounds of those and of the maze.
---@return mazefolio.Mark? character Nil if it has no room.
function characters.place(choices, marks, drawn)
    local plan = choices[1].plan
    for _, shrink in ipairs(SHRINKS) do
        local side, least, character = shrink * plan.pens.art_size / plan.scale, math.huge, nil
        for _, marking in ipairs(choices) do
            local box, cost = cheapest(marking, side, marks, drawn)
            if box and cost < least then
                character = { art = marking.character, bounds = box, floor = marking.gate.floor }
                least, character.placing = cost, leaning(box, marking.gate.opening)
            end
        end
        if character then
            return character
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
