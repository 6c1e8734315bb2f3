-- The geometry of letters. A piece is one island of a letter, such as a stem or its dot. An axis is
-- 1 for x and 2 for y.
local append = require "mazefolio.util.append"

local pieces = {}

---@class mazefolio.Piece
---@field rings number[][][] The outer one, and then its holes.
---@field low number[] The top left corner of its box.
---@field high number[]
---@field area number
---@field length number Of all its rings.
---@field minor? boolean It is a dot or an accent beside a larger piece.

---Anything made of pieces, with the box round them.
---@class mazefolio.Letter
---@field pieces mazefolio.Piece[]
---@field low number[]
---@field high number[]
---@field spoken? boolean It is no sign or punctuation.
---@field joined? boolean It is a run of letters that their script joins.

-- A piece with less than this share of the largest one's area is a minor one.
local MINOR = 0.45

---@param box { low: number[], high: number[] }
---@param point number[]
local function include(box, point)
    for axis = 1, 2 do
        box.low[axis] = math.min(box.low[axis], point[axis])
        box.high[axis] = math.max(box.high[axis], point[axis])
    end
end

---@return table
local function empty_box()
    return { low = { math.huge, math.huge }, high = { -math.huge, -math.huge } }
end

---The box round several.
---@param list { low: number[], high: number[] }[]
---@return table
function pieces.box(list)
    local box = empty_box()
    for _, item in ipairs(list) do
        include(box, item.low)
        include(box, item.high)
    end
    return box
end

---@param ring number[][]
---@return number area Positive if it runs clockwise.
---@return number length
local function measure(ring)
    local area, length, last = 0, 0, ring[#ring]
    for _, point in ipairs(ring) do
        area = area + (last[1] * point[2] - last[2] * point[1]) / 2
        length = length + math.sqrt((point[1] - last[1]) ^ 2 + (point[2] - last[2]) ^ 2)
        last = point
    end
    return area, length
end

---@param rings number[][][] Each outer ring runs clockwise, and is followed by its holes.
---@param kind? { spoken: boolean?, joined: boolean? }
---@return mazefolio.Letter
function pieces.letter(rings, kind)
    local list, largest = {}, 0
    for _, ring in ipairs(rings) do
        local area, length = measure(ring)
        if area > 0 or not list[1] then
            local new = empty_box()
            new.rings, new.area, new.length = {}, 0, 0
            list[#list + 1] = new
        end
        local piece = list[#list]
        table.insert(piece.rings, ring)
        piece.area, piece.length = piece.area + area, piece.length + length
        for _, point in ipairs(ring) do
            include(piece, point)
        end
    end
    for _, piece in ipairs(list) do
        largest = math.max(largest, piece.area)
    end
    for _, piece in ipairs(list) do
        piece.minor = piece.area < MINOR * largest
    end
    local letter = pieces.box(list)
    letter.pieces, letter.spoken, letter.joined = list, kind and kind.spoken, kind and kind.joined
    return letter
end

---Adds a letter's rings to a list.
---@param letter mazefolio.Letter
---@param rings number[][][]
---@return number[][][] rings
function pieces.gather(letter, rings)
    for _, piece in ipairs(letter.pieces) do
        append(rings, piece.rings)
    end
    return rings
end

---A copy that is scaled along each axis and then moved.
---@param letter mazefolio.Letter
---@param scale number[]
---@param shift number[]
---@return mazefolio.Letter
function pieces.moved(letter, scale, shift)
    local rings = pieces.gather(letter, {})
    for index, ring in ipairs(rings) do
        local copy = {}
        for at, point in ipairs(ring) do
            copy[at] = { point[1] * scale[1] + shift[1], point[2] * scale[2] + shift[2] }
        end
        rings[index] = copy
    end
    return pieces.letter(rings, letter)
end

---The mean width of a letter's strokes, dots and accents apart. A stem is somewhat wider.
---@param letter mazefolio.Letter
---@return number
function pieces.stroke(letter)
    local area, length = 0, 0
    for _, piece in ipairs(letter.pieces) do
        if not piece.minor then
            area, length = area + piece.area, length + piece.length
        end
    end
    return 2 * area / length
end

---Where a line along an axis last leaves some pieces, if it meets them.
---@param list mazefolio.Piece[]
---@param axis integer
---@param at number Where the line lies on the other axis.
---@param way integer 1 if it runs right or down, and otherwise -1.
---@return number? edge
---@return mazefolio.Piece? piece
function pieces.edge(list, axis, at, way)
    local across, edge, found = 3 - axis, nil, nil
    for _, piece in ipairs(list) do
        local ring = at >= piece.low[across] and at <= piece.high[across] and piece.rings[1] or {}
        local last = ring[#ring]
        for _, point in ipairs(ring) do
            if (last[across] < at) ~= (point[across] < at) then
                local share = (at - last[across]) / (point[across] - last[across])
                local crossing = last[axis] + share * (point[axis] - last[axis])
                if not edge or (crossing - edge) * way > 0 then
                    edge, found = crossing, piece
                end
            end
            last = point
        end
    end
    return edge, found
end

---@param corners number[][]
---@param ring number[][]
---@param best { distance: number, corner: number[]?, foot: number[]? }
local function approach(corners, ring, best)
    local last = ring[#ring]
    for _, point in ipairs(ring) do
        local dx, dy = point[1] - last[1], point[2] - last[2]
        local whole = math.max(dx * dx + dy * dy, 1e-12)
        for _, corner in ipairs(corners) do
            local share = ((corner[1] - last[1]) * dx + (corner[2] - last[2]) * dy) / whole
            share = math.max(0, math.min(1, share))
            local x, y = last[1] + share * dx, last[2] + share * dy
            local distance = math.sqrt((x - corner[1]) ^ 2 + (y - corner[2]) ^ 2)
            if distance < best.distance then
                best.distance, best.corner, best.foot = distance, corner, { x, y }
            end
        end
        last = point
    end
end

---The point of each of two lists of pieces that is nearest to the other.
---@param first mazefolio.Piece[]
---@param second mazefolio.Piece[]
---@return number[] from
---@return number[] to
---@return number distance
function pieces.nearest(first, second)
    local out, back = { distance = math.huge }, { distance = math.huge }
    for _, one in ipairs(first) do
        for _, other in ipairs(second) do
            approach(one.rings[1], other.rings[1], out)
            approach(other.rings[1], one.rings[1], back)
        end
    end
    if out.distance <= back.distance then
        return out.corner, out.foot, out.distance
    end
    return back.foot, back.corner, back.distance
end

return pieces
