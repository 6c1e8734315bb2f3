-- How hard a kind of puzzle can be in its space before its corridors are too narrow.
local build = require "mazefolio.make.build"
local errors = require "mazefolio.util.errors"
local forms = require "mazefolio.make.forms"
local grids = require "mazefolio.make.grid"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local size = require "mazefolio.make.aim.size"
local specs = require "mazefolio.make.options"
local target = require "mazefolio.make.aim.target"

local rule_orders = lazy "mazefolio.book.rules.orders"

local capacity = {
    ---The highest level of a kind that has no room even for the first.
    NO_ROOM = 0.5,
}

-- The hundredths of a cell's width that each style leaves clear, even with heavy lines. They are
-- fixed here, and not asked of the drawing, so that a better drawing changes no seed's maze.
local CLEAR, OTHER_CLEAR = { lines = 83, centerline = 83 }, 49

-- The same for pipes, which must pass the narrowest door of their grid.
local PIPE_CLEAR, OTHER_PIPE_CLEAR, CUT_PIPE_CLEAR = { square = 49, polar = 49 }, 26, 13

-- The same in the shadows of a photograph, whose cells are small and whose walls are heavy.
local PHOTO_CLEAR = 33

-- In points: what an end at the side of an outline takes of the space, for its arrow and its word.
local END_ROOM = 44

-- An outline of one's own may have fine parts, and gets a larger sample than this.
local SAMPLE_CELLS = 200

-- A puzzle that is asked to be this much harder than suits its cells can still be tuned to it.
local TUNABLE_LEVELS = 0.5

-- A good drawing has about as many cells as a disc that takes this much of its space's sides.
local DISC_PERCENT = 90

-- A drawing is worth tuning to a level that is this much harder than suits its cells.
local DRAWING_STRETCH = 0.3

---The least width of a cell, in micrometres, whose corridor is as wide as is wanted.
---@param least number In points.
---@param style? string
---@param order table
---@return integer
function capacity.cell_width(least, style, order)
    style = style or (order.weave or 0) > 0 and "corridors" or "lines"
    local clear = CLEAR[style] or OTHER_CLEAR
    if order.photo then
        clear = PHOTO_CLEAR
    elseif style == "rounded" then
        local cut = forms.outline_of(order) or order.grid == "voronoi"
        clear = cut and CUT_PIPE_CLEAR or PIPE_CLEAR[order.grid or "square"] or OTHER_PIPE_CLEAR
    end
    local side = math.min(order.fit[1], order.fit[2])
    local percent = 100 * side // math.max(side - END_ROOM, side // 2, 1)
    return math.floor(read.in_mm(least) * 1000 + 0.5) * percent // clear
end

---What has been worked out for one run of puzzles, faults too.
---@alias mazefolio.Findings table<string, { value: any, fault: string? }>

---@generic T
---@param known mazefolio.Findings
---@param topic string
---@param given table The options on which it depends.
---@param work_out fun(): T
---@return T
local function remember(known, topic, given, work_out)
    local key = topic
    for _, name in ipairs(read.keys(given)) do
        local value = given[name]
        local listed = (name == "fit" or name == "apply") and table.concat(value, " ")
        key = ("%s %s=%s"):format(key, name, listed or value)
    end
    if not known[key] then
        local _, ok, result = errors.try(work_out)
        known[key] = ok and { value = result } or { fault = errors.message(result) }
    end
    return known[key].value or errors.usage("%s", known[key].fault)
end

---How many cells a small grid of an order's kind has, and how wide they are in its space.
---@param known mazefolio.Findings
---@param settings table
---@return { cells: integer, width: integer }
local function sample(known, settings)
    local wanted = options.pick(settings, specs.form, specs.outline)
    wanted.grid, wanted.fit, wanted.weave = settings.grid, settings.fit, settings.weave
    wanted.stairs, wanted.seed = nil, 1
    return remember(known, "sample", wanted, function()
        local cells = (wanted.mask or wanted.text) and 5 * SAMPLE_CELLS or SAMPLE_CELLS
        local grid = grids.grid(wanted, cells)
        local width = size.corridor({ native = grid:blank() }, settings.fit)
        return { cells = grid:info().floor_cells, width = width }
    end)
end

---An order's options in full. It raises the fault of any that do not go together.
---@param order table
---@param flat? boolean It has no floors yet.
---@return table
function capacity.settle(order, flat)
    local own = options.merge(order, { seed = 1 })
    own.least_cell, own.stairs = nil, not flat and own.stairs or nil
    return options.merge((build.settle(own)), { sample = build.maze })
end

---The highest level that suits so many cells of a kind of puzzle.
---@param settings table As `settle` gives them.
---@param cells integer
---@return number
function capacity.level_with(settings, cells)
    if settings.rule then
        return rule_orders.highest_level(settings.rule, settings.fit, cells)
    end
    local effort = size.effort_for(settings, cells)
    return effort < target.effort(1) and capacity.NO_ROOM or target.level_within(effort, 10)
end

---@param known mazefolio.Findings
---@param settings table
---@param width integer The least of a cell, in micrometres.
---@param floors integer
---@return number
local function highest_level(known, settings, width, floors)
    if settings.size or settings.side or settings.picture or type(settings.grid) == "table" then
        return 10
    end
    local small = sample(known, settings)
    local cells = small.cells * small.width // width * small.width // width * floors
    return capacity.level_with(settings, cells)
end

---The highest level, to a tenth, at which an order's corridors are as wide as it asks, or else
---wide enough for a pencil.
---@param known mazefolio.Findings
---@param order table With its `fit`.
---@param style? string
---@param floors? integer How many such spaces it is to have.
---@return number
function capacity.highest_level(known, order, style, floors)
    local pencil = size.PENCIL / 1000 * read.MM
    local width = order.least_cell or capacity.cell_width(pencil, style, order)
    local kind = options.merge(order, { least_cell = width, floors = floors })
    -- Of the ends, it matters only whether the goal is set, and whether in the middle.
    kind.difficulty, kind.start, kind.goal = nil, nil, order.goal and order.goal == "center"
    return remember(known, "level", kind, function()
        return highest_level(known, capacity.settle(order, floors ~= nil), width, floors or 1)
    end)
end

---As `highest_level`, for one of many drawings that might be filled. Tracing them all would be
---slow, so a disc stands in.
---@param known mazefolio.Findings
---@param order table With its `fit` and its `drawing`.
---@param style? string
---@return number
function capacity.highest_in_drawing(known, order, style)
    capacity.settle(order)
    local fit = { order.fit[1] * DISC_PERCENT // 100 + 1, order.fit[2] * DISC_PERCENT // 100 + 1 }
    local disc = options.merge(order, { shape = "circle", fit = fit })
    disc.drawing = nil
    local highest = capacity.highest_level(known, disc, style)
    return highest > capacity.NO_ROOM and highest + DRAWING_STRETCH or highest
end

---Refuses a level that was asked for and cannot be had with corridors of the width asked for.
---@param level number
---@param highest number
---@param wanted table The options of the run.
function capacity.check_level(level, highest, wanted)
    if level > highest + TUNABLE_LEVELS then
        local text = "{difficulty} %g does not fit the page with a {min_corridor} of %.3g mm; "
            .. "stay up to level %.1f, or use a larger {trim}"
        local asked = type(wanted.difficulty) == "table" and wanted.difficulty[2] or level
        local least = read.in_mm(wanted.min_corridor)
        errors.usage(errors.named(text), asked, least, highest + TUNABLE_LEVELS)
    end
end

return capacity
