-- A page on which text, shapes, art and mazes are placed. Lengths are in points, from the top
-- left of the trimmed page.
local class = require "mazefolio.util.class"
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local mazes = require "mazefolio.model.maze"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local text = require "mazefolio.draw.text"

local art = lazy "mazefolio.draw.art"
local draw_maze = lazy "mazefolio.draw.maze"
local library = lazy "mazefolio.util.picture_library"

---@alias mazefolio.Box number[] `{ x, y, width, height }`
---@alias mazefolio.Point number[] `{ x, y }`

---One of `{ "move", x, y }`, `{ "line", x, y }`, `{ "curve", x1, y1, x2, y2, x, y }`,
---`{ "arc", x, y, radius, from, to }` (degrees, clockwise from the right) and `{ "close" }`.
---@alias mazefolio.PathStep (string|number)[]

---@class mazefolio.Limits
---@field line? number The smallest line weight. Thinner lines are drawn at this weight.
---@field type? number The smallest type size. Smaller text is set at this size.
---@field gray? number The lightest tint that prints, as a share of black.

---@class mazefolio.ShapeOptions
---The outline's colour. Black, unless there is a `fill` and no `weight`.
---@field stroke? string|false
---@field fill? string The colour inside.
---@field weight? number|string The outline's weight, 1 pt by default.
---@field dash? (number|string)[] Lengths of dashes and gaps. `{ 0, 4 }` with round caps is dots.
---@field cap? "butt"|"round"|"square"
---@field join? "miter"|"round"|"bevel"
---@field fill_rule? "nonzero"|"evenodd"
---@field radius? number|string Rounds a rectangle's corners.

---@class mazefolio.ArtOptions
---@field fit? "contain"|"cover"|"stretch" Show it all (the default), crop it, or distort it.
---@field align? "left"|"center"|"right"
---@field valign? "top"|"middle"|"bottom"
---@field crop? boolean Leave out its empty borders, so that what is drawn fills the box.

---@class mazefolio.GroupOptions
---@field clip? mazefolio.Box Nothing is drawn outside this box. It does not move with the group.
---@field radius? number|string Rounds the corners of `clip`, as it does a rectangle's.
---@field move? mazefolio.Point Shifts the group by this much.
---@field rotate? number Degrees clockwise.
---@field scale? number
---The point that turning and scaling leave in place, { 0, 0 } by default.
---@field around? mazefolio.Point

---@class mazefolio.Page
---@field width number Of the trimmed page.
---@field height number
---@field box mazefolio.Box The space inside the margins.
---@field sheet mazefolio.Box The whole sheet, bleed included. Fill it for colour to the edge.
---@field number integer The page's place in the file, from 1.
---@field limits? mazefolio.Limits
---@field opaque boolean True if the printer takes no transparency.
---@field canvas any
---@field document any Kept alive for the canvas, should a coroutine abandon both.
---@field job mazefolio.SaveJob Private: what the pages of one file share.
---@field groups? { group: table, outer: table? } Private: those that it is drawing in.
---@field place_puzzle? function Private: on a page of a book that has puzzles to place.
local Page = {}

local shape_specs = {
    { key = "stroke", read = read.color },
    { key = "fill", read = read.color },
    { key = "weight", read = read.length },
    { key = "dash", read = read.list(read.length) },
    { key = "cap", read = read.choice { "butt", "round", "square" }, default = "butt" },
    { key = "join", read = read.choice { "miter", "round", "bevel" }, default = "miter" },
    { key = "fill_rule", read = read.choice { "nonzero", "evenodd" }, default = "nonzero" },
    { key = "radius", read = read.length, default = 0 },
}

local art_specs = {
    { key = "fit", read = read.choice { "contain", "cover", "stretch" }, default = "contain" },
    { key = "align", read = read.choice { "left", "center", "right" }, default = "center" },
    { key = "valign", read = read.choice { "top", "middle", "bottom" }, default = "middle" },
    { key = "crop", read = read.boolean },
}

local read_coordinate = read.number(-1e6, 1e6)

---@param value any
---@param name string
---@return mazefolio.Point
local function read_point(value, name)
    if type(value) ~= "table" or #value ~= 2 then
        errors.usage("%s must be a point, as { x, y }", name)
    end
    return { read_coordinate(value[1], name), read_coordinate(value[2], name) }
end

local group_specs = {
    { key = "clip", read = read.box },
    { key = "radius", read = read.length },
    { key = "move", read = read_point, default = { 0, 0 } },
    { key = "rotate", read = read.number(-360, 360), default = 0 },
    { key = "scale", read = read.number(0.001, 1000), default = 1 },
    { key = "around", read = read_point, default = { 0, 0 } },
}

---@param page mazefolio.Page
---@return any
local function canvas_of(page)
    if not page.canvas then
        errors.fail "this page is finished; draw on it only inside the function that is given it"
    end
    return page.canvas
end

---@param page mazefolio.Page
---@param given? mazefolio.ShapeOptions
---@return table style As mazefolio.ShapeOptions, with its lengths in points.
local function shape_style(page, given)
    local unstroked = type(given) == "table" and given.stroke == false
    if unstroked then
        given = options.merge(given)
        given.stroke = nil
    end
    local style = options.read(given or {}, shape_specs)
    if not style.stroke and not unstroked and (style.weight or not style.fill) then
        style.stroke = "#000000"
    end
    style.weight = math.max(style.weight or 1, page.limits and page.limits.line or 0)
    return style
end

---@param points mazefolio.Point[]
---@return mazefolio.PathStep[]
local function through(points)
    if type(points) ~= "table" or #points < 2 then
        errors.usage "give a list of two or more points, as { { 0, 0 }, { 72, 36 } }"
    end
    local steps = {}
    for index, point in ipairs(points) do
        local x, y = table.unpack(read_point(point, "point " .. index))
        steps[index] = { index == 1 and "move" or "line", x, y }
    end
    return steps
end

---Sets plain text in a box. It wraps, then shrinks, and never leaves the box.
---@param words string|number
---@param box mazefolio.Box
---@param style? mazefolio.TextOptions
---@return mazefolio.Box used
---@return mazefolio.TextFacts
function Page:text(words, box, style)
    local canvas = canvas_of(self)
    return text.fit(words, box, style, self.limits, function(block, checked)
        block:draw(canvas, checked.color)
    end)
end

---What `text` would return, with nothing drawn and no error if the text does not fit.
---@param words string|number
---@param box mazefolio.Box
---@param style? mazefolio.TextOptions
---@return mazefolio.Box used
---@return mazefolio.TextFacts
function Page:measure(words, box, style)
    canvas_of(self)
    return text.fit(words, box, style, self.limits)
end

---Draws any shape from a list of steps.
---@param steps mazefolio.PathStep[]
---@param style? mazefolio.ShapeOptions
function Page:path(steps, style)
    canvas_of(self):path(steps, shape_style(self, style))
end

---Draws a line through two or more points.
---@param points mazefolio.Point[]
---@param style? mazefolio.ShapeOptions
function Page:line(points, style)
    canvas_of(self):path(through(points), shape_style(self, style))
end

---@param points mazefolio.Point[]
---@param style? mazefolio.ShapeOptions
function Page:polygon(points, style)
    local canvas, steps = canvas_of(self), through(points)
    steps[#steps + 1] = { "close" }
    canvas:path(steps, shape_style(self, style))
end

---@param box mazefolio.Box
---@param style? mazefolio.ShapeOptions
function Page:rectangle(box, style)
    local canvas, checked = canvas_of(self), shape_style(self, style)
    local left, top, width, height = table.unpack(read.box(box, "box"))
    local right, bottom = left + width, top + height
    local radius = math.min(checked.radius, width / 2, height / 2)
    local steps = through { { left, top }, { right, top }, { right, bottom }, { left, bottom } }
    if radius > 0 then
        steps = {
            { "arc", left + radius, top + radius, radius, 180, 270 },
            { "arc", right - radius, top + radius, radius, 270, 360 },
            { "arc", right - radius, bottom - radius, radius, 0, 90 },
            { "arc", left + radius, bottom - radius, radius, 90, 180 },
        }
    end
    steps[#steps + 1] = { "close" }
    canvas:path(steps, checked)
end

---@param center mazefolio.Point
---@param radius number|string
---@param style? mazefolio.ShapeOptions
function Page:circle(center, radius, style)
    local canvas, x, y = canvas_of(self), table.unpack(read_point(center, "the centre"))
    local steps = { { "arc", x, y, read.length(radius, "the radius"), 0, 360 }, { "close" } }
    canvas:path(steps, shape_style(self, style))
end

---Places a picture: SVG, which stays vectors, or PNG, JPEG, GIF, BMP, TIFF, WebP, HEIC or AVIF.
---@param file string Or a name of the library, as "rabbit" or "rabbit:color".
---@param box mazefolio.Box
---@param given? mazefolio.ArtOptions
---@return mazefolio.Box used
function Page:art(file, box, given)
    canvas_of(self)
    local style = options.read(given or {}, art_specs)
    return art.place(self, read.path(file, "the picture"), read.box(box, "box"), style)
end

---Draws a maze as large as the box allows.
---@param maze mazefolio.Maze
---@param box? mazefolio.Box The page's own box by default.
---@param style? table The drawing options of `maze:save`.
---@return mazefolio.Box used
---@return table facts The cell size and line weight.
function Page:maze(maze, box, style)
    canvas_of(self)
    if not mazes.is(maze) then
        errors.usage("page:maze takes a maze first, not %s", type(maze))
    end
    if self.job.credit and library.shaped(maze.recipe) then
        self.job.credit()
    end
    return draw_maze.place(self, maze, read.box(box or self.box, "box"), style)
end

---Draws one of this page's puzzles, with its number and level and the page of its answer.
---@param index integer Among those of the page, from 1.
---@param box? mazefolio.Box The page's own box by default.
---@param given? mazefolio.PlacingOptions
---@return mazefolio.Box used Round the maze.
---@return mazefolio.PuzzleFacts
function Page:puzzle(index, box, given)
    canvas_of(self)
    if not self.place_puzzle then
        errors.usage "this page has no puzzles; use book:page(draw, { puzzles = { maze } })"
    end
    return self.place_puzzle(index, read.box(box or self.box, "box"), given)
end

---Clips, moves, turns or scales all that `draw` draws.
---@param given mazefolio.GroupOptions
---@param draw fun(page: mazefolio.Page)
function Page:group(given, draw)
    local canvas, group = canvas_of(self), options.read(given, group_specs)
    draw = read.callable(draw, "the group's function")
    local limits, outer = self.limits, self.groups
    canvas:push(group)
    self.groups = { group = group, outer = outer }
    local _ <close> = setmetatable({}, {
        __close = function()
            self.limits, self.groups = limits, outer
            canvas:pop()
        end,
    })
    self.limits = limits
        and {
            line = limits.line and limits.line / group.scale,
            type = limits.type and limits.type / group.scale,
            gray = limits.gray,
        }
    draw(self)
end

local metatable = class("page", Page)

---@param page mazefolio.Page
function metatable.__close(page)
    page.canvas = nil
end

return metatable
