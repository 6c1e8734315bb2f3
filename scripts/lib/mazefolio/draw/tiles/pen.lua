-- Collects small shapes, measured in tiles, and draws all those of one colour as one path.

---Shapes wait until `flush`, and are then drawn in order of depth, the lowest first.
---@class mazefolio.TilePen
---@field page mazefolio.Page
---@field map mazefolio.TileMap
---@field left number Where the map's point (0, 0) lies on the page
---@field top number
---@field scale number Points to a tile
---@field fine boolean Whether tiles are large enough to show small things
---@field private frame? { x: number, y: number, way: mazefolio.TileDirection }
---@field private batches table[]
---@field private by_key table<string, table>
local Pen = {}
Pen.__index = Pen

---@param page mazefolio.Page
---@param map mazefolio.TileMap
---@param left number
---@param top number
---@param scale number
---@return mazefolio.TilePen
function Pen.new(page, map, left, top, scale)
    local pen = { page = page, map = map, left = left, top = top, scale = scale }
    pen.batches, pen.by_key = {}, {}
    -- A press thickens hairlines to its least weight, which would clot a small tile.
    pen.fine = scale >= math.max(8, 20 * (page.limits and page.limits.line or 0))
    return setmetatable(pen, Pen)
end

---@private
---@param depth number
---@param color string
---@param weight? number
---@param cap? "butt"|"round"
---@return mazefolio.PathStep[]
function Pen:steps(depth, color, weight, cap)
    local key = ("%s %s %s %s"):format(depth, color, weight, cap)
    local batch = self.by_key[key]
    if not batch then
        local style = { fill = color }
        if weight then
            style = { stroke = color, weight = weight * self.scale, cap = cap, join = "round" }
        end
        batch = { depth = depth, order = #self.batches, style = style, steps = {} }
        self.by_key[key], self.batches[#self.batches + 1] = batch, batch
    end
    return batch.steps
end

---Calls `draw(pen, ...)` with its origin at a point, and its x running in a direction.
---@param x number
---@param y number
---@param way mazefolio.TileDirection
---@param draw function
---@param ... any
function Pen:within(x, y, way, draw, ...)
    self.frame = { x = x, y = y, way = way }
    draw(self, ...)
    self.frame = nil
end

---Where a point lies on the page.
---@param x number
---@param y number
---@return number
---@return number
function Pen:locate(x, y)
    local frame = self.frame
    if frame then
        local way = frame.way
        x, y = frame.x + x * way.x - y * way.y, frame.y + x * way.y + y * way.x
    end
    return self.left + x * self.scale, self.top + y * self.scale
end

---@private
---@param steps mazefolio.PathStep[]
---@param numbers number[]
function Pen:trace(steps, numbers)
    for index = 1, #numbers, 2 do
        local x, y = self:locate(numbers[index], numbers[index + 1])
        steps[#steps + 1] = { index == 1 and "move" or "line", x, y }
    end
end

---@param depth number
---@param color string
---@param numbers number[] x, y, x, y and so on, clockwise; there may be none
function Pen:polygon(depth, color, numbers)
    if numbers[1] then
        local steps = self:steps(depth, color)
        self:trace(steps, numbers)
        steps[#steps + 1] = { "close" }
    end
end

---@param depth number
---@param color string
---@param x number
---@param y number
---@param width number
---@param height number
function Pen:box(depth, color, x, y, width, height)
    self:polygon(depth, color, { x, y, x + width, y, x + width, y + height, x, y + height })
end

---A box about a centre.
---@param depth number
---@param color string
---@param x number
---@param y number
---@param width number
---@param height number
---@param turned? boolean It stands on end, so that its width runs down the page
function Pen:block(depth, color, x, y, width, height, turned)
    if turned then
        width, height = height, width
    end
    self:box(depth, color, x - width / 2, y - height / 2, width, height)
end

---@param depth number
---@param color string
---@param x number
---@param y number
---@param radius number
function Pen:disc(depth, color, x, y, radius)
    local steps = self:steps(depth, color)
    radius, x, y = radius * self.scale, self:locate(x, y)
    steps[#steps + 1] = { "move", x + radius, y }
    steps[#steps + 1] = { "arc", x, y, radius, 0, 360 }
    steps[#steps + 1] = { "close" }
end

---@param depth number
---@param color string
---@param weight number
---@param numbers number[] x, y, x, y and so on
---@param cap? "butt"|"round" Butt by default
function Pen:line(depth, color, weight, numbers, cap)
    self:trace(self:steps(depth, color, weight, cap or "butt"), numbers)
end

---How far from a corner the handles lie that round it to an arc, as a share of how far its ends
---do. There is none where the line runs straight on or turns back.
---@param numbers number[]
---@param at integer
---@return number?
local function handle_at(numbers, at)
    local in_x, in_y = numbers[at] - numbers[at - 2], numbers[at + 1] - numbers[at - 1]
    local out_x, out_y = numbers[at + 2] - numbers[at], numbers[at + 3] - numbers[at + 1]
    local cross = math.abs(in_x * out_y - in_y * out_x)
    local turn = math.atan(cross, in_x * out_x + in_y * out_y)
    local share = 1 - 4 / 3 * math.tan(turn / 4) / math.tan(turn / 2)
    return cross > 1e-3 and math.floor(1000 * share + 0.5) / 1000 or nil
end

---A line with its corners rounded.
---@param depth number
---@param color string
---@param weight number
---@param numbers number[] x, y, x, y and so on
---@param bend number How far from a corner its curve begins
---@param cap? "butt"|"round" Butt by default
function Pen:road(depth, color, weight, numbers, bend, cap)
    local steps = self:steps(depth, color, weight, cap or "butt")
    local function toward(from, to, distance)
        local x, y = numbers[from], numbers[from + 1]
        local dx, dy = numbers[to] - x, numbers[to + 1] - y
        local share = distance / math.max(math.sqrt(dx * dx + dy * dy), 1e-9)
        return self:locate(x + dx * share, y + dy * share)
    end
    steps[#steps + 1] = { "move", toward(1, 1, 0) }
    for at = 3, #numbers - 3, 2 do
        local handle = handle_at(numbers, at)
        if handle then
            local x1, y1 = toward(at, at - 2, bend * handle)
            local x2, y2 = toward(at, at + 2, bend * handle)
            steps[#steps + 1] = { "line", toward(at, at - 2, bend) }
            steps[#steps + 1] = { "curve", x1, y1, x2, y2, toward(at, at + 2, bend) }
        end
    end
    steps[#steps + 1] = { "line", toward(#numbers - 1, 1, 0) }
end

function Pen:flush()
    table.sort(self.batches, function(a, b)
        return a.depth < b.depth or a.depth == b.depth and a.order < b.order
    end)
    for _, batch in ipairs(self.batches) do
        self.page:path(batch.steps, batch.style)
    end
    self.batches, self.by_key = {}, {}
end

---Calls `draw(pen, item, ...)` for every item, and flushes often enough to keep paths short.
---@param items any[]
---@param draw function
---@param ... any
function Pen:each(items, draw, ...)
    for index, item in ipairs(items) do
        draw(self, item, ...)
        if index % 256 == 0 then
            self:flush()
        end
    end
    self:flush()
end

---Paints the ground beneath the tiles, out to the map's border.
---@param color string
function Pen:ground(color)
    local map = self.map
    self:each(map.tiles, function(_, tile)
        self:polygon(1, color, map.lattice.outline(tile.x, tile.y, map.border + map.bleed))
    end)
end

---@generic T
---@param list T[]
---@return T
function Pen:pick(list)
    return list[self.map.random:integer(1, #list)]
end

---@param least number
---@param most number
---@return number
function Pen:between(least, most)
    return least + (most - least) * self.map.random:number()
end

---@param share number
---@return boolean
function Pen:chance(share)
    return self.map.random:number() < share
end

return Pen
