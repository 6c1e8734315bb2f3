-- Where the floors of a maze go: side by side in 3D, wrapping into rows, and as a table in 4D.
local floors = {}

---@param info table A native grid's `info()`.
---@param aspect? number Width over height of the space to fill.
---@param drawn? number[] `{ left, top, right, bottom }` of what is drawn for one floor.
---@param gap? number Between floors.
---@return number[][] origins For each floor `{ x, y }`, in the grid's units.
---@return number[] bounds `{ left, top, right, bottom }` of them all.
function floors.arrange(info, aspect, drawn, gap)
    aspect, gap = aspect or 1.5, gap or 1
    local left, top, right, bottom = table.unpack(drawn or info.bounds)
    local count, width, height = info.floors[1] * info.floors[2], right - left, bottom - top

    local columns, least = info.floors[1], math.huge
    for tried = info.floors[2] == 1 and count or 0, 1, -1 do
        local rows, wide = math.ceil(count / tried), tried * (width + gap) - gap
        local need = math.max(wide / aspect, rows * (height + gap) - gap)
        if need < least * 0.999 and math.ceil(count / rows) == tried then
            columns, least = tried, need
        end
    end

    local rows = math.ceil(count / columns)
    local origins = {}
    for index = 0, count - 1 do
        local row = index // columns
        local missing = math.max(0, (row + 1) * columns - count)
        origins[index + 1] =
            { (index % columns + missing / 2) * (width + gap), row * (height + gap) }
    end
    return origins,
        { left, top, right + (columns - 1) * (width + gap), bottom + (rows - 1) * (height + gap) }
end

---A floor's label. In 4D its number is its row and column in the table, as "2-3".
---@param info table
---@param floor integer
---@param pattern? string
---@return string
function floors.label(info, floor, pattern)
    local across = info.floors[1]
    local number = info.floors[2] == 1 and tostring(floor)
        or ("%d-%d"):format((floor - 1) // across + 1, (floor - 1) % across + 1)
    return ((pattern or "Floor {n}"):gsub("{n}", number))
end

---The floors that stairs can lead to from one, in order, and which way their marks point.
---@param info table
---@param floor integer
---@return { floor: integer, way: number[] }[]
function floors.neighbors(info, floor)
    local across, down = table.unpack(info.floors)
    local column, row, found = (floor - 1) % across, (floor - 1) // across, {}
    for _, step in ipairs { { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 } } do
        local x, y = column + step[1], row + step[2]
        if x >= 0 and x < across and y >= 0 and y < down then
            local way = down == 1 and { 0, -step[1] } or step
            found[#found + 1] = { floor = y * across + x + 1, way = way }
        end
    end
    return found
end

return floors
