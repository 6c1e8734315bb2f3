-- The links that join letters into one chain, so that any route from end to end passes through them
-- all. A letter is left as far as can be from where it is entered. Lengths are in cells.
local append = require "mazefolio.util.append"
local pieces = require "mazefolio.make.outline.words.pieces"

local links = {}

-- How far a link reaches into a letter, to be sure of joining it.
local OVERLAP = 0.3

-- So much of a letter's outline should stand on each side of a link. One that is flush with the
-- letter's edge would seem to carry a stroke on, as the foot of an L would to an I.
local SHOULDER = 0.7

-- Costs, as cells of a link's length: of a missing shoulder, of a link that lands on a dot or an
-- accent, of a route that only clips a letter, and of a link that makes an H of two stems.
local FLUSH, ON_MINOR, CLIPPING, CROSSBAR = 4, 8, 16, 20

-- That of a goal at the top of its letter, which only a single line has room for.
local UPWARD = 4

---Where the cells of the tiling lie along each axis. Links keep to its rows and columns.
---@class mazefolio.Tracks
---@field origin number[] The middle of one.
---@field pitch number[]
---@field half number[] Half the width of a link that lies in one.

---Where a link meets a letter.
---@class mazefolio.Shore
---@field point number[] Just within the letter.
---@field cost number

---@class mazefolio.Link
---@field from number[]
---@field to number[]
---@field cost number

---@param tracks mazefolio.Tracks
---@param axis integer
---@param low number
---@param high number
---@return number[] # The middles of the tracks between two places on an axis.
local function tracks_between(tracks, axis, low, high)
    local origin, pitch, list = tracks.origin[axis], tracks.pitch[axis], {}
    for index = math.ceil((low - origin) / pitch), math.floor((high - origin) / pitch) do
        list[#list + 1] = origin + index * pitch
    end
    return list
end

---Where a link along an axis would leave some pieces, if its whole width lies on them.
---@param tracks mazefolio.Tracks
---@param list mazefolio.Piece[]
---@param axis integer
---@param at number
---@param way integer
---@return mazefolio.Shore?
local function shore(tracks, list, axis, at, way)
    local half, inner, outer = tracks.half[3 - axis], math.huge, -math.huge
    local middle, piece = pieces.edge(list, axis, at, way)
    if not (middle and piece) then
        return nil
    end
    for step = -2, 2 do
        local edge = pieces.edge(list, axis, at + step * half / 2, way)
        if not edge then
            return nil
        end
        inner, outer = math.min(inner, edge * way), math.max(outer, edge * way)
    end
    local cost = (outer - inner) ^ 2 + (piece.minor and ON_MINOR or 0)
    for side = -1, 1, 2 do
        local edge = pieces.edge(list, axis, at + side * (half + SHOULDER), way)
        cost = cost + (edge and math.min(FLUSH, (edge - middle) ^ 2 / 2) or FLUSH)
    end
    return { point = { [axis] = (inner - OVERLAP) * way, [3 - axis] = at }, cost = cost }
end

---Adds to a list the straight links that could lead from some pieces to others.
---@param tracks mazefolio.Tracks
---@param pair mazefolio.Piece[][]
---@param axis integer
---@param way integer
---@param list mazefolio.Link[]
---@return mazefolio.Link[] list
local function add_straight(tracks, pair, axis, way, list)
    local box, across = pieces.box(pair[1]), 3 - axis
    for _, at in ipairs(tracks_between(tracks, across, box.low[across], box.high[across])) do
        local from = shore(tracks, pair[1], axis, at, way)
        local to = from and shore(tracks, pair[2], axis, at, -way)
        local length = from and to and (to.point[axis] - from.point[axis]) * way or 0
        if from and to and length > 0 then
            local cost = from.cost + to.cost + length
            list[#list + 1] = { from = from.point, to = to.point, cost = cost }
        end
    end
    return list
end

---The shortest link at any angle, for pieces that share no row or column.
---@param pair mazefolio.Piece[][]
---@return mazefolio.Link
local function slanting(pair)
    local from, to, length = pieces.nearest(pair[1], pair[2])
    local share = 3 * OVERLAP / math.max(length, 1e-6)
    local x, y = (to[1] - from[1]) * share, (to[2] - from[2]) * share
    return {
        from = { from[1] - x, from[2] - y },
        to = { to[1] + x, to[2] + y },
        cost = length + 4 * FLUSH,
    }
end

---@param list mazefolio.Link[]
---@return mazefolio.Link
local function cheapest(list)
    local best = list[1]
    for _, link in ipairs(list) do
        best = link.cost < best.cost and link or best
    end
    return best
end

---Adds to a list the links that hold a letter's own pieces together, by Prim's algorithm.
---@param tracks mazefolio.Tracks
---@param letter mazefolio.Letter
---@param list mazefolio.Link[]
local function add_inner(tracks, letter, list)
    local waiting, offers = append({}, letter.pieces), {}
    local latest = table.remove(waiting)
    while waiting[1] do
        local nearest = 1
        for index, piece in ipairs(waiting) do
            local pair, found = { { latest }, { piece } }, {}
            for axis = 1, 2 do
                add_straight(tracks, pair, axis, 1, add_straight(tracks, pair, axis, -1, found))
            end
            found[1] = found[1] or slanting(pair)
            local link = cheapest(found)
            -- Two dots each hang from their letter, and not one from the other.
            link.cost = link.cost + (latest.minor and piece.minor and ON_MINOR or 0)
            offers[piece] = cheapest { link, offers[piece] }
            nearest = offers[piece].cost < offers[waiting[nearest]].cost and index or nearest
        end
        latest = table.remove(waiting, nearest)
        list[#list + 1] = offers[latest]
    end
end

---The places where a line could be entered from above, or left downward, each as a link of no
---length. They are near the top or the foot of the letter, and better toward the line's own end.
---@param tracks mazefolio.Tracks
---@param letter mazefolio.Letter
---@param way integer -1 for the top.
---@param outward integer -1 if the line's end is on the left.
---@return mazefolio.Link[]
local function gates(tracks, letter, way, outward)
    local list, body = {}, {}
    for _, piece in ipairs(letter.pieces) do
        body[#body + 1] = not piece.minor and piece or nil
    end
    local rim = pieces.box(body)[way < 0 and "low" or "high"][2]
    local side = letter[outward < 0 and "low" or "high"][1]
    -- A run of joined letters must be entered at its very end, or the route would skip some.
    local pull = letter.joined and 3 or 0.3
    for _, at in ipairs(tracks_between(tracks, 1, letter.low[1], letter.high[1])) do
        local found = shore(tracks, letter.pieces, 2, at, way)
        if found then
            local depth = math.max(0, (rim - found.point[2]) * way)
            local cost = found.cost + depth + pull * math.abs(side - at)
            list[#list + 1] = { from = found.point, to = found.point, cost = cost }
        end
    end
    if not list[1] then
        local middle = (letter.low[1] + letter.high[1]) / 2
        local beyond = pieces.letter { { { middle, rim + way } } }
        local point = pieces.nearest(letter.pieces, beyond.pieces)
        list[1] = { from = point, to = point, cost = 0 }
    end
    return list
end

---Whether a link would be the crossbar between two upright stems.
---@param link mazefolio.Link
---@param pair mazefolio.Piece[][]
---@param way integer
---@return boolean
local function is_crossbar(link, pair, way)
    local first, second, y = pieces.box(pair[1]), pieces.box(pair[2]), link.from[2]
    local reach = 0.27 * math.min(first.high[2] - first.low[2], second.high[2] - second.low[2])
    for index, list in ipairs(pair) do
        local out = index == 1 and way or -way
        local own = pieces.edge(list, 1, y, out)
        for side = -1, 1, 2 do
            local edge = pieces.edge(list, 1, y + side * reach, out)
            if not edge or math.abs(edge - own) > OVERLAP then
                return false
            end
        end
    end
    return true
end

---The links that could join two letters. Those far longer than the shortest would cross the white
---by which a letter is known, such as that over the foot of an L.
---@param tracks mazefolio.Tracks
---@param pair mazefolio.Piece[][]
---@param way integer
---@return mazefolio.Link[]
local function between(tracks, pair, way)
    local list, shortest = add_straight(tracks, pair, 1, way, {}), math.huge
    for _, link in ipairs(list) do
        shortest = math.min(shortest, math.abs(link.to[1] - link.from[1]))
    end
    for _, link in ipairs(list) do
        link.cost = link.cost + (math.abs(link.to[1] - link.from[1]) - shortest) ^ 2
        link.cost = link.cost + (is_crossbar(link, pair, way) and CROSSBAR or 0)
    end
    return list[1] and list or { slanting(pair) }
end

---Chooses one of each list, so that all of them and the ways through the letters cost least.
---@param choices mazefolio.Link[][] Before each letter, and after the last.
---@param letters mazefolio.Letter[]
---@return mazefolio.Link[]
local function cheapest_chain(choices, letters)
    local before = {}
    for index, letter in ipairs(letters) do
        local height = letter.high[2] - letter.low[2]
        for _, out in ipairs(choices[index + 1]) do
            local least = math.huge
            for _, into in ipairs(choices[index]) do
                local across, down = out.from[1] - into.to[1], out.from[2] - into.to[2]
                local depth = math.min(1, math.sqrt(across ^ 2 / 3 + down ^ 2) / height)
                local cost = into.cost + CLIPPING * (1 - depth) ^ 2
                if cost < least then
                    least, before[out] = cost, into
                end
            end
            out.cost = out.cost + least
        end
    end
    local chain = { [#choices] = cheapest(choices[#choices]) }
    for index = #letters, 1, -1 do
        chain[index] = before[chain[index + 1]]
    end
    return chain
end

---Adds a line's links to a list.
---@param tracks mazefolio.Tracks
---@param line mazefolio.Line
---@param list mazefolio.Link[]
---@param alone? boolean It is the only line.
---@return number[] entrance
---@return number[] exit
local function add_line(tracks, line, list, alone)
    local way, letters = line.backward and -1 or 1, {}
    for index = 1, #line.letters do
        letters[index] = line.letters[line.backward and #line.letters + 1 - index or index]
        add_inner(tracks, letters[index], list)
    end
    local choices = { gates(tracks, letters[1], -1, -way) }
    for index = 2, #letters do
        choices[index] = between(tracks, { letters[index - 1].pieces, letters[index].pieces }, way)
    end
    choices[#letters + 1] = gates(tracks, letters[#letters], 1, way)
    local upward = alone and letters[2] and gates(tracks, letters[#letters], -1, way)
    for _, gate in ipairs(upward or {}) do
        gate.cost = gate.cost + UPWARD
        table.insert(choices[#choices], gate)
    end
    local chain = cheapest_chain(choices, letters)
    table.move(chain, 2, #letters, #list + 1, list)
    return chain[1].to, chain[#chain].from
end

---Adds the way back from one line's end to the next one's beginning, along the gutter between them.
---@param tracks mazefolio.Tracks
---@param from number[]
---@param to number[]
---@param gutter number Its middle.
---@param list mazefolio.Link[]
local function add_return(tracks, from, to, gutter, list)
    local pitch = tracks.pitch[2]
    local y = tracks.origin[2] + pitch * math.floor((gutter - tracks.origin[2]) / pitch + 0.5)
    local half = tracks.half[1]
    local left, right = math.min(from[1], to[1]) - half, math.max(from[1], to[1]) + half
    list[#list + 1] = { from = from, to = { from[1], y }, cost = 0 }
    list[#list + 1] = { from = { left, y }, to = { right, y }, cost = 0 }
    list[#list + 1] = { from = { to[1], y }, to = to, cost = 0 }
end

---@param tracks mazefolio.Tracks
---@param link mazefolio.Link
---@return number[][] # Its corners, clockwise.
local function ring_of(tracks, link)
    local from, to = link.from, link.to
    local x, y = to[1] - from[1], to[2] - from[2]
    local half = x == 0 and tracks.half[1] or y == 0 and tracks.half[2] or 0.6
    local share = half / math.max(math.sqrt(x * x + y * y), 1e-9)
    x, y = x * share, y * share
    return {
        { from[1] + y, from[2] - x },
        { to[1] + y, to[2] - x },
        { to[1] - y, to[2] + x },
        { from[1] - y, from[2] + x },
    }
end

---Joins lines of letters that lie on a tiling.
---@param tracks mazefolio.Tracks
---@param lines mazefolio.Line[]
---@return number[][][] rings Those of the links.
---@return number[] start
---@return number[] goal
function links.plan(tracks, lines)
    local list, rings = {}, {}
    local start, goal = add_line(tracks, lines[1], list, not lines[2])
    for index = 2, #lines do
        local entrance, exit = add_line(tracks, lines[index], list)
        local gutter = (lines[index - 1].high[2] + lines[index].low[2]) / 2
        add_return(tracks, goal, entrance, gutter, list)
        goal = exit
    end
    for index, link in ipairs(list) do
        rings[index] = ring_of(tracks, link)
    end
    return rings, start, goal
end

return links
