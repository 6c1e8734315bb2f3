-- Lays a drawing out: its scale, and where its floors, markers and labels go.
local append = require "mazefolio.util.append"
local captions = require "mazefolio.draw.maze.captions"
local errors = require "mazefolio.util.errors"
local floors = require "mazefolio.draw.maze.floors"
local lazy = require "mazefolio.util.lazy"
local markers = require "mazefolio.draw.maze.markers"
local native = require "mazefolio.native.drawing"
local options = require "mazefolio.util.options"
local paper = require "mazefolio.draw.paper"
local pens = require "mazefolio.draw.maze.pens"
local read = require "mazefolio.util.read"
local rules = require "mazefolio.draw.rules"
local styles = require "mazefolio.draw.maze.style"
local turning = require "mazefolio.draw.maze.turning"

local instruction = lazy "mazefolio.draw.maze.instruction"
local items = lazy "mazefolio.draw.maze.items"
local relaxed = lazy "mazefolio.draw.maze.relaxed"
local Seams = lazy "mazefolio.draw.maze.seams"
local text = lazy "mazefolio.draw.text"

---@class mazefolio.Measures
---@field narrowest number
---@field start mazefolio.Gate
---@field goal mazefolio.Gate
---@field [integer] mazefolio.Gate Those of the entrances, if there is a choice of them.

---@class mazefolio.DrawingPlan
---@field maze mazefolio.Maze
---@field drawn any The native maze whose shapes are drawn: the maze's own, or a turned copy.
---@field pens table The drawing options, checked, and what the figure needs besides.
---@field limits mazefolio.Limits
---@field rough? boolean Of the items, only those at the ends are laid out.
---@field room? number[] The width and the height that it is being fitted to, in points.
---@field info table That of the grid that is drawn.
---@field clearances any
---@field measures mazefolio.Measures
---@field scale number Points to the grid's unit.
---@field weights table<string, number> `wall`, `reach` past the border, room at `start` and `goal`.
---@field marks mazefolio.Mark[]
---@field instruction? mazefolio.Mark[]
---@field items? mazefolio.ItemLayout If the maze has any, or a rule.
---@field seams? mazefolio.Seams If it is wrapped.
---@field body number[] The bounds of one floor's walls, and of the marks of its seams.
---@field labels table<string, mazefolio.Label> The shapes of their texts.
---@field holes table<string, mazefolio.Disc|false> Those that the ends open into, once sought.
---@field floors number[][]
---@field bounds number[] `{ left, top, right, bottom }` of all the ink, in the grid's units.
---@field origin number[] Where the grid's origin lies on the page.
local Plan = {}
Plan.__index = Plan

---@class mazefolio.DrawingFacts
---@field cell_size number The distance between neighbouring cells, in points.
---@field wall_weight number The width of a wall's line, in points.

-- The search for the largest scale at which characters have room halves its range so many times.
local HALVINGS = 5

local RED = "#d62839"

-- Outlining walls cannot be stopped once begun, so it is kept short.
local MOST_CUT_CELLS = 20000

-- The boxes of words at 100 pt, since a book asks for the same few on every page.
local measured = setmetatable({}, { __mode = "v" })

---@param size? number
---@param changes? mazefolio.TextOptions
---@return mazefolio.TextOptions
function Plan:word_style(size, changes)
    return options.merge({
        font = self.pens.label_font,
        size = size,
        bold = true,
        color = self.pens.marker_color,
        align = "center",
        valign = "middle",
        wrap = false,
    }, changes)
end

---@param plan mazefolio.DrawingPlan
local function check_cutting(plan)
    local given, name = plan.pens, errors.name
    if not given.wall_thickness then
        if given.kerf then
            errors.usage("%s needs %s, such as 3mm", name "kerf", name "wall_thickness")
        end
    elseif given.board then
        local message = "%s does not go with a puzzle on an open board, which has no walls to cut"
        errors.usage(message, name "wall_thickness")
    elseif given.toned and native.styles[given.style].relaxed then
        local message = "%s gives all walls one width, which shows no photograph; add %s lines"
        errors.usage(message, name "wall_thickness", name "style")
    elseif not native.styles[given.style].cuttable or plan.info.crossings > 0 then
        local fit = {}
        for _, style in ipairs(native.styles) do
            fit[#fit + 1] = style.cuttable and style.name or nil
        end
        local message = "%s needs the style %s, and no weave"
        errors.usage(message, name "wall_thickness", table.concat(fit, " or "))
    elseif plan.info.cells > MOST_CUT_CELLS then
        local message = "%s is limited to %d cells, and this maze has %d"
        errors.fail(message, name "wall_thickness", MOST_CUT_CELLS, plan.info.cells)
    end
end

---@param maze mazefolio.Maze
---@param given table The drawing options, checked.
---@param limits? mazefolio.Limits
---@return mazefolio.DrawingPlan
function Plan.new(maze, given, limits)
    local drawn = turning.native(maze, given)
    local info = drawn:grid():info()
    local plan = { maze = maze, drawn = drawn, info = info, limits = limits or {} }
    plan.labels, plan.holes = {}, {}
    setmetatable(plan, Plan)
    local ink = given.wall_color
    local usual = { solid_color = ink, marker_color = ink, solution_color = RED }
    local settled = { least_weight = plan.limits.line, background = paper.color(given) }
    settled.style, settled.board = styles.choose(maze, given, info), maze.rule and maze.rule.board
    settled.toned = maze.tones ~= nil
    settled.furnished = maze.item_list[1] ~= nil
    plan.pens = options.merge(usual, given, settled)
    check_cutting(plan)
    if native.styles[settled.style].relaxed then
        plan.clearances, plan.measures = relaxed.measure(plan)
    else
        plan.clearances, plan.measures = native.clearances(drawn, plan.pens)
    end
    plan.seams = info.surface and Seams.new(plan) or nil
    return plan
end

---A cell of the grid that is drawn, whose `x` and `y` are where its style puts its centre.
---@param cell integer
---@return mazefolio.Cell
function Plan:cell(cell)
    local found = self.drawn:grid():cell(cell)
    local hub = native.moved_cell(self.clearances, self.drawn, cell)
    if hub then
        found.x, found.y = table.unpack(hub.center)
    end
    return found
end

---@param words string
---@param size number In points.
---@return number width In the grid's units.
---@return number height
function Plan:measure_words(words, size)
    local key = (self.pens.label_font or "") .. "\0" .. words
    local box = measured[key] or text.fit(words, { 0, 0, 1e5, 1e5 }, self:word_style(100))
    measured[key] = box
    return box[3] * size / 100 / self.scale, box[4] * size / 100 / self.scale
end

---Chooses the weights for a scale, and lays the items out.
---@param scale number
---@param ends? table<"start"|"goal", integer> The cells in which ends are marked, if not as usual.
function Plan:set_scale(scale, ends)
    self.scale, self.pens.scale = scale, scale
    local usual = self.pens[pens.USUAL_WEIGHTS]
    if usual then
        self.pens.usual_line, self.pens.usual_solution = usual(scale)
    end
    self.weights = native.weights(self.clearances, self.pens)
    local furnished = self.maze.item_list[1] or self.maze.rule
    self.items = furnished and items.arrange(self, ends or markers.in_cells(self))
end

---Lays everything out at a scale. Markers keep a size that can be seen, whatever the cells'.
---@param scale number
---@param aspect? number Of the space that the floors should fill.
function Plan:arrange(scale, aspect)
    local left, top, right, bottom = table.unpack(self.info.bounds)
    local count = self.info.floors[1] * self.info.floors[2]
    local extent = math.max(right - left, bottom - top) * scale * math.sqrt(count)
    local size = self.pens.marker_size
        or math.max(7, extent / 45, math.min(math.max(scale, 15), 28, extent / 10))
    local type_size = math.max(math.min(0.72 * size, 2000), 6, self.limits.type or 0)

    self:set_scale(scale)
    local reach = self.weights.reach
    self.body = { left - reach, top - reach, right + reach, bottom + reach }
    self.body = self.seams and self.seams:arrange(type_size, self.body) or self.body
    self.marks = markers.arrange(self, size / scale, type_size)
    append(self.marks, captions.arrange(self, math.max(type_size, math.min(9, 1.2 * size))))
    local drawn = markers.bounds(self:marks_of "items", markers.bounds(self.marks, self.body))
    self.floors, self.bounds = floors.arrange(self.info, aspect, drawn, size / scale)
end

---Adds the instruction, if there is one, to a drawing that is arranged with no box to fit.
function Plan:add_instruction()
    local words = rules.instruction(self.maze, self.pens)
    if words then
        local width = (self.bounds[3] - self.bounds[1]) * self.scale
        instruction.place(self, instruction.set(self, words, width))
    end
end

---Puts the drawing, as arranged, in the middle of a box. The maze itself is centred where there is
---room, so that a marker does not push it aside.
---@param box mazefolio.Box
function Plan:center(box)
    self.origin = {}
    for axis = 1, 2 do
        local low, high = self.bounds[axis] * self.scale, self.bounds[axis + 2] * self.scale
        local middle = (low + high) / 2
        if #self.floors == 1 then
            middle = (self.info.bounds[axis] + self.info.bounds[axis + 2]) / 2 * self.scale
        end
        local origin = math.max(box[axis] + box[axis + 2] / 2 - middle, box[axis] - low)
        self.origin[axis] = math.min(origin, box[axis] + box[axis + 2] - high)
    end

    local thickness, narrowest = self.pens.wall_thickness, self.measures.narrowest
    if thickness and self.weights.wall >= narrowest then
        local message =
            "%s of %.3g mm closes passages %.3g mm wide; use thinner walls or larger cells"
        local thick, wide = read.in_mm(thickness), read.in_mm(narrowest * self.scale)
        errors.usage(message, errors.name "wall_thickness", thick, wide)
    end
end

---Characters find other places as the scale changes, so the first scale that fits may be well
---below the largest. This arranges the drawing at the best that it finds between two.
---@param low number It fits.
---@param high number It does not.
---@param largest fun(bounds: number[]): number The scale at which those would fill the room.
function Plan:close_in(low, high, largest)
    local fitting, aspect = low, self.room[1] / self.room[2]
    self.rough = self.maze.item_list[1] ~= nil
    for _ = 1, HALVINGS do
        local scale = (low + high) / 2
        self:arrange(scale, aspect)
        if largest(self.bounds) >= scale then
            low = scale
        else
            high = scale
        end
    end
    self.rough = false
    self:arrange(low, aspect)
    if largest(self.bounds) < low then
        self:arrange(fitting, aspect)
    end
end

---Makes the drawing as large as a box allows, or `cell_size` if that is less.
---@param box mazefolio.Box
---@return mazefolio.Box used
---@return mazefolio.DrawingFacts
function Plan:fit(box)
    local words = rules.instruction(self.maze, self.pens)
    local above = words and instruction.set(self, words, box[3], box[4])
    local width, height = box[3], box[4] - (above and above.band or 0)
    local function largest(bounds)
        return math.min(width / (bounds[3] - bounds[1]), height / (bounds[4] - bounds[2]))
    end
    local scale = width > 0 and height > 0 and largest(self.info.bounds) or 0
    scale = math.min(scale, self.pens.cell_size or scale)
    local most = scale
    self.room = { width, height }
    -- Markers take more of the grid's units as the scale falls, so this closes in from above. Items
    -- are slow to lay out and seldom take any more room, so they come last.
    self.rough = self.maze.item_list[1] ~= nil
    for round = 1, math.maxinteger do
        if round > 30 or scale < (self.pens.marker_size or 10) / 1e5 then
            errors.fail("the maze and its markers do not fit in %.0f x %.0f pt", width, height)
        end
        self:arrange(scale, width / height)
        if self.rough and largest(self.bounds) >= scale then
            self.rough = false
            self:arrange(scale, width / height)
        end
        if largest(self.bounds) >= scale then
            break
        end
        local now, bare = self.bounds, self.info.bounds
        local smaller = largest(now)
        if #self.floors == 1 then
            -- What the markers add stays much the same in points, which saves a round.
            local wide, tall = bare[3] - bare[1], bare[4] - bare[2]
            local across = (width - (now[3] - now[1] - wide) * scale) / wide
            local down = (height - (now[4] - now[2] - tall) * scale) / tall
            smaller = math.max(math.min(across, down), 0.97 * smaller)
        end
        scale = 0.999 * smaller
    end
    if self.pens.art_size and scale < 0.97 * most then
        self:close_in(scale, most, largest)
    end
    if above and self.pens.instruction_size then
        self:center { box[1], box[2] + above.band, width, height }
        instruction.pin(self, above, box)
    else
        if above then
            instruction.place(self, above, width)
        end
        self:center(box)
    end
    local facts = { cell_size = self.scale, wall_weight = self.weights.wall * self.scale }
    return self:on_page(self.bounds), facts
end

---A box of the first floor's, or another's, on the page.
---@param bounds number[] `{ left, top, right, bottom }` in the grid's units.
---@param floor? integer
---@return mazefolio.Box
function Plan:on_page(bounds, floor)
    local shift, scale = floor and self.floors[floor] or { 0, 0 }, self.scale
    return {
        self.origin[1] + (bounds[1] + shift[1]) * scale,
        self.origin[2] + (bounds[2] + shift[2]) * scale,
        (bounds[3] - bounds[1]) * scale,
        (bounds[4] - bounds[2]) * scale,
    }
end

---@param part string A layer.
---@return mazefolio.Mark[]
function Plan:marks_of(part)
    return part == "markers" and self.marks
        or part == "instruction" and self.instruction
        or part == "items" and self.items and self.items.marks
        or self.seams and self.seams.layers[part]
        or {}
end

return Plan
