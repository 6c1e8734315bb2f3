-- Marks that are open or dotted lines, for which the native figure has no pen.
local strokes = {}

---Lines through points, in the grid's units. One whose `closed` is true returns to its start.
---@alias mazefolio.Polyline { [integer]: mazefolio.Point, closed: boolean? }

---Lengths are in points.
---@class mazefolio.StrokeStyle: mazefolio.ShapeOptions
---@field weight? number
---@field dash? number[]

---A round pen that is no thinner than the page's printer allows.
---@param plan mazefolio.DrawingPlan
---@param color string
---@param weight number In points.
---@return mazefolio.StrokeStyle
function strokes.pen(plan, color, weight)
    weight = math.max(weight, plan.limits.line or 0)
    return { stroke = color, weight = weight, cap = "round", join = "round" }
end

---@param plan mazefolio.DrawingPlan At its scale.
---@param floor integer
---@param lines mazefolio.Polyline[]
---@param style mazefolio.StrokeStyle
---@return mazefolio.Mark
function strokes.mark(plan, floor, lines, style)
    local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
    local reach = (style.weight or 0) / 2 / plan.scale
    for _, line in ipairs(lines) do
        for _, point in ipairs(line) do
            left, right = math.min(left, point[1] - reach), math.max(right, point[1] + reach)
            top, bottom = math.min(top, point[2] - reach), math.max(bottom, point[2] + reach)
        end
    end
    return { floor = floor, lines = lines, style = style, bounds = { left, top, right, bottom } }
end

---A mark's lines where they lie on the page.
---@param plan mazefolio.DrawingPlan Once it has its place.
---@param mark mazefolio.Mark
---@return mazefolio.PathStep[]
function strokes.steps(plan, mark)
    local steps = {}
    for _, line in ipairs(mark.lines) do
        for index, point in ipairs(line) do
            local box = plan:on_page({ point[1], point[2], point[1], point[2] }, mark.floor)
            steps[#steps + 1] = { index == 1 and "move" or "line", box[1], box[2] }
        end
        steps[#steps + 1] = line.closed and { "close" } or nil
    end
    return steps
end

return strokes
