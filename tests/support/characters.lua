-- Characters that are plain blocks of colour, and their places on a page as its pixels show them.
local test = require "test"

local characters = {}

-- Pixels to the point.
local SCALE = 2

local function block(name, color, width, height)
    local svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        .. '<rect width="%d" height="%d" fill="%s"/></svg>'
    test.write(name, svg:format(width, height, color))
    return test.path(name)
end

-- Drawing options with a red square at the start, a wide blue block at the goal and green arrows.
function characters.options()
    return {
        start_art = block("start.svg", "#ff0000", 90, 90),
        goal_art = block("goal.svg", "#0000ff", 80, 60),
        marker_color = "#00ff00",
    }
end

local function grow(box, left, top, right, bottom)
    box[1], box[2] = math.min(box[1] or left, left), math.min(box[2] or top, top)
    box[3], box[4] = math.max(box[3] or right, right), math.max(box[4] or bottom, bottom)
end

local PATTERNS = { start = "\255\0\0", goal = "\0\0\255", arrows = "\0\255\0", ink = "\0\0\0" }

-- For `start`, `goal`, `arrows` and black `ink`: the `box` round it as { left, top, right, bottom }
-- and its `runs` along rows of pixels as { left, right, y }, all in points.
function characters.read(path, page)
    local command =
        { "pdftoppm", "-r", 72 * SCALE, "-aaVector", "no", "-f", page, "-l", page, path }
    local width, height, pixels = test.succeeds(command):match "^P6%s(%d+)%s(%d+)%s255%s(.*)$"
    local stride, found = 3 * tonumber(width), {}
    for name, pattern in pairs(PATTERNS) do
        local own, at = { box = {}, runs = {} }, pixels:find(pattern, 1, true)
        while at do
            local after = at + 1
            if at % 3 == 1 then
                after = at + 3
                while pixels:sub(after, after + 2) == pattern do
                    after = after + 3
                end
                local left, y = (at - 1) % stride / 3 / SCALE, (at - 1) // stride / SCALE
                local right = left + (after - at) / 3 / SCALE
                own.runs[#own.runs + 1] = { left, right, y }
                grow(own.box, left, y, right, y + 1 / SCALE)
            end
            at = pixels:find(pattern, after, true)
        end
        found[name] = own
    end
    found.height = tonumber(height) / SCALE
    return found
end

-- The longer side of a colour's box, in millimetres; 0 if the page has none of it.
function characters.size(own)
    local box = own.box
    return box[1] and math.max(box[3] - box[1], box[4] - box[2]) * 25.4 / 72 or 0
end

-- How far the nearest pixel of a colour is from a box, in points.
function characters.gap(box, own)
    local least = math.huge
    for _, run in ipairs(own.runs) do
        local across = math.max(0, box[1] - run[2], run[1] - box[3])
        local down = math.max(0, box[2] - run[3], run[3] - box[4])
        least = math.min(least, math.sqrt(across ^ 2 + down ^ 2))
    end
    return least
end

-- Fails unless both characters have a size within a range, in millimetres, and touch nothing.
function characters.check(found, least, most, what)
    for _, name in ipairs { "start", "goal" } do
        local box, size = found[name].box, characters.size(found[name])
        assert(size >= least and size <= most, ("%s: the %s has %.1f mm"):format(what, name, size))
        for _, other in ipairs { "ink", "arrows", name == "start" and "goal" or "start" } do
            local gap = characters.gap(box, found[other])
            assert(gap >= 1, ("%s: the %s touches the %s"):format(what, name, other))
        end
    end
end

return characters
