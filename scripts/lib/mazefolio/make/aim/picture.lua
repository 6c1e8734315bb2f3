-- A solution that draws a picture.
local ends = require "mazefolio.model.ends"
local errors = require "mazefolio.util.errors"
local forms = require "mazefolio.make.forms"
local grids = require "mazefolio.make.grid"
local native = require "mazefolio.native.aim"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local seeds = require "mazefolio.util.seeds"
local sources = require "mazefolio.make.outline.sources"
local tilings = require "mazefolio.make.tilings"

local picture = {}

-- With no size given: enough cells for a likeness, but no more than get 9 points each way.
local USUAL_CELLS = 2400
local CELL_AREA = 81

-- The picture is measured in this many columns, for its proportions.
local MEASURED_COLUMNS = 240

-- Below this share, in percent, of the picture covered or of the route within it, the user is told.
local FAIR_LIKENESS = 85

---With an outline, `invert` is the outline's; with a mask, so is `fill`.
---@param settings table
---@param columns integer
---@return integer columns, integer rows, string squares
local function coverage(settings, columns)
    local outlined = settings.shape or settings.mask or settings.text
    return sources.coverage(settings.picture, columns, {
        invert = settings.invert and not outlined,
        fill = settings.fill and not settings.mask,
    })
end

---The size with about this many cells, in the picture's proportions.
---@param settings table
---@param cells integer
---@return string
function picture.size_for(settings, cells)
    return tilings.size_for(forms.tiling(settings), cells, { coverage(settings, MEASURED_COLUMNS) })
end

---The size of the grid itself. A single number is cells across, and the picture sets the rows.
---@param settings table
---@param size string
---@return string
local function full_size(settings, size)
    local grid, name = settings.grid, errors.name "picture"
    local columns, rows, floors = table.unpack(read.dimensions(size))
    local outlined = settings.shape or settings.mask or settings.text
    if not (rows or outlined or tilings.find(grid).radial) then
        local across, down = coverage(settings, MEASURED_COLUMNS)
        rows = tilings.rows_for(grid, columns, across, down)
        size = ("%dx%d"):format(columns, rows)
    end
    if floors then
        errors.usage("%s needs a flat maze; give a %s with no floors", name, errors.name "size")
    elseif (settings.weave or 0) > 0 then
        errors.usage("%s cannot be drawn over crossings; leave out %s", name, errors.name "weave")
    elseif tilings.measure(grid, columns, rows or columns) > native.MAX_PICTURE_CELLS then
        local format = "%s has a limit of %d cells; give a smaller %s"
        errors.fail(format, name, native.MAX_PICTURE_CELLS, errors.name "size")
    end
    return size
end

---@param settings table
---@return any maze a native maze of walls, with its ends placed and its route pinned
---@return string size
function picture.prepare(settings)
    if settings.route then
        errors.usage "picture and route each set the solution; use one of them"
    elseif type(settings.grid) == "table" then
        errors.usage "picture does not go with a grid that is already made; use route"
    end
    local fit = grids.fit(settings)
    local cells = fit and math.min(USUAL_CELLS, fit[1] * fit[2] // CELL_AREA) or USUAL_CELLS
    local size = settings.size or picture.size_for(settings, cells)

    -- Three squares to a cell put a square at each cell's centre.
    local grid = grids.grid(options.merge(settings, { size = full_size(settings, size) }))
    local bounds = grid:info().bounds
    local across = math.max(1, math.floor(bounds[3] - bounds[1] + 0.5))
    local ink, start, goal = native.ink_cells(grid, coverage(settings, math.min(3 * across, 3000)))

    local maze = grid:blank()
    ends.place(maze, options.merge({ start = start, goal = goal }, settings))
    local inked, length, covered =
        native.pin_picture(maze, ink, seeds.stream(settings.seed, "picture"))

    local file, name = settings.picture, errors.name "size"
    if 2 * covered <= inked then
        local advice = "its lines must be two cells thick, so give a larger " .. name
        errors.fail("%s is too fine for a size of %s: %s", file, size, advice)
    elseif 100 * covered < FAIR_LIKENESS * math.max(inked, length) then
        local text =
            "the solution covers %d%% of %s, and %d%% of it lies outside; a larger %s helps"
        errors.note(text, 100 * covered // inked, file, 100 - 100 * covered // length, name)
    end
    return maze, size
end

return picture
