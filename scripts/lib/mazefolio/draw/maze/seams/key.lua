-- The key to a net's lines. It has no words, so that it serves in any language: scissors beside the
-- cut line, a folded sheet beside a fold line, and a drop of glue beside a tab.
local strokes = require "mazefolio.draw.maze.strokes"

local key = {}

-- The height of a row, in points. A smaller key could not be read, and is left out.
local LEAST_ROW, LARGEST_ROW = 10, 24

-- In rows: the key is 3 tall and 4 wide, and a picture fills a square of 0.8 about its origin.
local REACH, PICTURE, SAMPLE = 2.5, -1.5, 0.65

---Part of a circle, in turns clockwise from the right.
---@param x number
---@param y number
---@param radius number
---@param from number
---@param to number
---@return mazefolio.Polyline
local function arc(x, y, radius, from, to)
    local points = {}
    for step = 0, 24 do
        local angle = 2 * math.pi * (from + (to - from) * step / 24)
        points[step + 1] = { x + radius * math.cos(angle), y + radius * math.sin(angle) }
    end
    return points
end

local DROP = arc(0, 0.12, 0.23, -1 / 12, 7 / 12)
DROP[#DROP + 1], DROP.closed = { 0, -0.36 }, true

local LINE = { { { -1.35, 0 }, { 1.35, 0 } } }
local TAB =
    { { { -1.35, 0.27 }, { -0.97, -0.27 }, { 0.97, -0.27 }, { 1.35, 0.27 }, closed = true } }

local ROWS = {
    {
        picture = {
            arc(-0.3, -0.19, 0.12, 0, 1),
            arc(-0.3, 0.19, 0.12, 0, 1),
            { { -0.2, -0.125 }, { 0.44, 0.23 } },
            { { -0.2, 0.125 }, { 0.44, -0.23 } },
        },
        samples = { { "cut", LINE } },
    },
    {
        picture = {
            { { -0.2, -0.3 }, { 0.2, -0.22 }, { 0.42, 0.3 }, { 0.02, 0.22 }, closed = true },
            { { -0.2, -0.3 }, { -0.42, 0.26 }, { -0.02, 0.33 }, { 0.02, 0.22 } },
        },
        samples = { { "folds", LINE } },
    },
    { picture = { DROP }, samples = { { "tabs", TAB }, { "cut", TAB } } },
}

---@param plan mazefolio.DrawingPlan
---@param floor integer
---@param center mazefolio.Point
---@param radius number Of the disc that it may fill.
---@param styles table<string, mazefolio.StrokeStyle> Those of the net, by layer.
---@return mazefolio.Mark[]
function key.marks(plan, floor, center, radius, styles)
    local marks, unit = {}, math.min(radius / REACH, LARGEST_ROW / plan.scale)
    local function add(lines, x, y, style)
        local placed = {}
        for index, line in ipairs(lines) do
            placed[index] = { closed = line.closed }
            for _, point in ipairs(line) do
                local across, down = (x + point[1]) * unit, (y + point[2]) * unit
                table.insert(placed[index], { center[1] + across, center[2] + down })
            end
        end
        marks[#marks + 1] = strokes.mark(plan, floor, placed, style)
    end
    local pen = strokes.pen(plan, plan.pens.marker_color, 0.055 * unit * plan.scale)
    for index, row in ipairs(unit * plan.scale >= LEAST_ROW and ROWS or {}) do
        add(row.picture, PICTURE, index - 2, pen)
        for _, sample in ipairs(row.samples) do
            add(sample[2], SAMPLE, index - 2, styles[sample[1]])
        end
    end
    return marks
end

return key
