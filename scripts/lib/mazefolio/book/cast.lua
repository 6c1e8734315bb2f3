-- The characters of a book, on show away from their puzzles.
local geometry = require "mazefolio.book.geometry"
local library = require "mazefolio.util.picture_library"

local cast = {}

-- In points: a character on a trail is no larger, and a smaller one is left out.
local LARGEST, SMALLEST = 170, 30

-- Words in the names of the library's plants, and of those animals that would sell no book.
local PLAIN = " ant beetle blossom cactus clover cricket flower fly leaf mushroom nest plant "
    .. "seedling shell shrimp snake spider squid sunflower tree tulip worm "

---Whether a picture is one of the library's animals that catch the eye.
---@param art string
---@return boolean
function cast.is_animal(art)
    local picture = library.meant_by(art)
    for word in (picture and picture.name or ""):gmatch "%a+" do
        if PLAIN:find(" " .. word .. " ", 1, true) then
            return false
        end
    end
    return picture ~= nil and picture.category == "Animals & Nature"
end

---Up to so many different pictures from the ends of some puzzles. Those who start come first, from
---all through the book, and then what they seek. Animals lead, unless the book has few.
---@param style mazefolio.BookStyle
---@param puzzles mazefolio.BookPuzzle[]
---@param count integer
---@param taken? table<string, boolean> Pictures to leave out, which gains the new ones.
---@return string[]
function cast.choose(style, puzzles, count, taken)
    local chosen, ends, stride = {}, {}, math.max(1, #puzzles // count)
    taken = taken or {}
    for offset = 1, stride do
        for index = offset, #puzzles, stride do
            ends[#ends + 1] = { style:pictures_of(puzzles[index]) }
        end
    end
    local animals = {}
    for _, pair in ipairs(ends) do
        animals[#animals + 1] = pair[1] and cast.is_animal(pair[1]) and pair or nil
    end
    local function take(list, which)
        for _, pair in ipairs(list) do
            local art = pair[which]
            if art and not taken[art] and #chosen < count then
                chosen[#chosen + 1], taken[art] = art, true
            end
        end
    end
    take(3 * #animals >= #ends and animals or {}, 1)
    take(ends, 1)
    take(ends, 2)
    return chosen
end

---Draws a picture in a square about a point.
---@param page mazefolio.Page
---@param art string
---@param center mazefolio.Point
---@param side number
---@param angle? number
function cast.draw(page, art, center, side, angle)
    page:group({ rotate = angle, around = center }, function()
        page:art(art, { center[1] - side / 2, center[2] - side / 2, side, side }, { crop = true })
    end)
end

---A dotted curve from one character to the next, which bows to one side.
---@param setter mazefolio.Typesetter
---@param from mazefolio.Point
---@param to mazefolio.Point
---@param side number Of a character.
---@param bow number 1 or -1.
local function draw_link(setter, from, to, side, bow)
    local dx, dy = to[1] - from[1], to[2] - from[2]
    local length = math.sqrt(dx * dx + dy * dy)
    local dots = {}
    for step = 0, length // (0.085 * side) do
        local share = step * 0.085 * side / length
        local out = bow * 0.1 * math.sin(math.pi * share)
        local x, y = from[1] + share * dx - out * dy, from[2] + share * dy + out * dx
        local function is_clear(point)
            return math.max(math.abs(x - point[1]), math.abs(y - point[2])) > 0.55 * side
        end
        dots[#dots + 1] = is_clear(from) and is_clear(to) and { x, y } or nil
    end
    for _, dot in ipairs(#dots >= 4 and dots or {}) do
        setter.page:circle(dot, 0.022 * side, { fill = setter.colors.accent })
    end
end

-- By the number of characters: their side as a share of the box's shorter one, and their places.
local TRAILS = {
    { side = 0.7, { 0.5, 0.5 } },
    { side = 0.42, { 0, 0 }, { 1, 1 } },
    { side = 0.36, { 0, 0 }, { 1, 0.3 }, { 0.3, 1 } },
    { side = 0.34, { 0, 0.05 }, { 0.9, 0 }, { 0.1, 1 }, { 1, 0.95 } },
    { side = 0.33, { 0, 0 }, { 1, 0 }, { 0.5, 0.5 }, { 0, 1 }, { 1, 1 } },
}

---Fills a box with the characters of some puzzles, along a dotted trail.
---@param setter mazefolio.Typesetter
---@param puzzles mazefolio.BookPuzzle[]
---@param box mazefolio.Box
---@param taken? table<string, boolean> Pictures to leave out.
---@return boolean drawn False if they have none, or those have no room.
function cast.draw_trail(setter, puzzles, box, taken)
    local arts = cast.choose(setter.plan.style, puzzles, #TRAILS, taken)
    local trail = TRAILS[#arts]
    local side = trail and math.min(trail.side * math.min(box[3], 1.15 * box[4]), LARGEST) or 0
    if side < SMALLEST then
        return false
    end
    local within, points = geometry.inset(box, 0.5 * side + 0.04 * box[3], 0.5 * side), {}
    for index, place in ipairs(trail) do
        local across = setter.rtl and 1 - place[1] or place[1]
        points[index] = { within[1] + across * within[3], within[2] + place[2] * within[4] }
        cast.draw(setter.page, arts[index], points[index], side)
        if index > 1 then
            draw_link(setter, points[index - 1], points[index], side, index % 2 * 2 - 1)
        end
    end
    return true
end

return cast
