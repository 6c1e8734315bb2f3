-- The size of a photograph's maze: the picture's proportions, and no more cells than fit the paper.
local errors = require "mazefolio.util.errors"
local forms = require "mazefolio.make.forms"
local grids = require "mazefolio.make.grid"
local options = require "mazefolio.util.options"
local orientation = require "mazefolio.make.orientation"
local read = require "mazefolio.util.read"
local room = require "mazefolio.make.photo.room"
local source = require "mazefolio.make.photo.source"
local tilings = require "mazefolio.make.tilings"

local size = {}

-- With no size given: 80 by 60, which is enough to know a face by.
local USUAL_CELLS = 4800

-- Such a size leaves so many times the least room, so that dark cells can be smaller than the rest.
local USUAL_SLACK = 1.15

-- A level or a rule that asks for fewer cells than this leaves little of the picture.
local FAIR_CELLS = 1200

-- Points that the markers and their words take from the height of a page. A `fit` has none.
local MARKERS = 48

-- A size does not fall below this, however small the paper.
local LEAST_ACROSS = 4

---Whether the photograph gives the maze its proportions, as no outline or ring does.
---@param settings table
---@return boolean
local function is_rectangle(settings)
    local outline = forms.outline_of(settings)
    return not tilings.find(settings.grid).radial and not outline or settings.shape == "rectangle"
end

---The tiling by which such a rectangle is measured. Rings have no columns, so squares stand in.
---@param settings table
---@return string
local function ruler(settings)
    return tilings.find(settings.grid).radial and "square" or settings.grid
end

---The paper, turned if it may be and a wide photograph is then larger.
---@param settings table
---@return number[]
function size.paper(settings)
    local picture = source.read(settings.photo)
    local wide, tall, numbers = picture.columns, picture.rows, read.dimensions(settings.size or "")
    if type(settings.grid) == "table" or not is_rectangle(settings) then
        wide, tall = 1, 1
    elseif numbers[2] then
        local tiling = tilings.find(settings.grid)
        wide, tall = numbers[1] * tiling.across, numbers[2] * tiling.down
    end
    return orientation.for_box(settings.paper, settings.margin, wide, tall)
end

---The size of the grid itself. A single number is cells across, and the picture sets the rows.
---@param settings table
---@param numbers integer[]
---@return string
local function full_size(settings, numbers)
    if numbers[2] or not is_rectangle(settings) then
        return table.concat(numbers, "x")
    end
    local picture = source.read(settings.photo)
    local rows = tilings.rows_for(ruler(settings), numbers[1], picture.columns, picture.rows)
    return ("%dx%d"):format(numbers[1], rows)
end

---How many times too small the cells of a grid of this width and height are for the paper.
---@param settings table
---@param width number
---@param height number
---@return number
local function crowding(settings, width, height)
    local slack = settings.size and 1 or USUAL_SLACK
    return slack * room.needed(settings.fit, width, height) / tilings.find(settings.grid).corridor
end

---A size that is smaller by so many times, and by at least a cell.
---@param numbers integer[]
---@param times number
---@return integer[]
local function shrunk(numbers, times)
    local across = math.max(LEAST_ACROSS, math.min(numbers[1] - 1, math.floor(numbers[1] / times)))
    return { across, numbers[2] and math.max(2, (numbers[2] * across + across // 2) // numbers[1]) }
end

---The largest size, from one down, that cannot be seen to be too large without making its grid.
---@param settings table
---@param numbers integer[]
---@return integer[]
local function plausible(settings, numbers)
    while numbers[1] > LEAST_ACROSS do
        local columns, rows = table.unpack(read.dimensions(full_size(settings, numbers)))
        local _, width, height = forms.tiling(settings).measure(columns, rows or columns)
        -- An outline's proportions are not known yet, nor which of two numbers holds it in.
        local times = forms.outline_of(settings)
                and crowding(settings, math.min(width, height) / 2, 1)
            or crowding(settings, width, height)
        if times <= 1 then
            break
        end
        numbers = shrunk(numbers, times)
    end
    return numbers
end

---The grid of a size, or of the largest below it whose cells have room on the paper.
---@param settings table
---@param numbers integer[]
---@return any grid
---@return string size
local function largest(settings, numbers)
    numbers = plausible(settings, numbers)
    local sized = options.merge(settings, { size = full_size(settings, numbers) })
    local notes, grid = errors.hold_notes(grids.grid, sized)
    local left, top, right, bottom = table.unpack(grid:info().bounds)
    local times = crowding(settings, right - left, bottom - top)
    -- The walls of irregular cells are smoothed as they are drawn, which widens their doors.
    if settings.fit and not tilings.find(settings.grid).random then
        times = math.max(times, room.door_shortfall(settings.fit, grid))
    end
    if times > 1 and numbers[1] > LEAST_ACROSS then
        return largest(settings, shrunk(numbers, times))
    end
    errors.tell(notes)
    return grid, table.concat(numbers, "x")
end

---The size that has about so many cells.
---@param settings table
---@param cells number
---@return integer[]
local function size_with(settings, cells)
    if is_rectangle(settings) then
        local picture = source.read(settings.photo)
        local proportions = { picture.columns, picture.rows }
        return { read.dimensions(tilings.size_for(ruler(settings), cells, proportions))[1] }
    end
    -- Only its grid tells how many cells an outline holds, and plain cells are quickest to cut.
    local plain = options.merge(settings, { grid = tilings.find(settings.grid).likeness })
    plain.photo, plain.invert = nil, not source.is_negative(settings) and settings.invert or nil
    local _, _, found = errors.hold_notes(grids.grid, plain, cells)
    return read.dimensions(found)
end

---The native grid for a photograph, and the size that gives it again.
---@param settings table
---@param cells? number About how many, where the options give no size.
---@return any grid
---@return string? size
function size.grid(settings, cells)
    local page = not settings.fit and grids.fit(settings)
    if page then
        local fit = { page[1], math.max(page[2] - MARKERS, page[2] / 2) }
        settings = options.merge(settings, { fit = fit })
    end
    if type(settings.grid) == "table" or settings.side then
        return grids.grid(settings)
    elseif not settings.size then
        local grid, found = largest(settings, size_with(settings, cells or USUAL_CELLS))
        if cells and cells < FAIR_CELLS then
            local text = "this %s suits a maze with too few cells to show %s well; give a %s of "
                .. "50 or more, or a higher level"
            local asker = settings.difficulty and "level" or "rule"
            errors.note(text, asker, settings.photo, errors.name "size")
        end
        return grid, found
    end
    local numbers = read.dimensions(settings.size)
    local grid, found = largest(settings, { numbers[1], numbers[2] })
    if read.dimensions(found)[1] < numbers[1] then
        local text = "%s falls from %s to %s, so that dark walls leave passages of 1 mm on this "
            .. "paper; larger paper keeps more of %s"
        errors.note(text, errors.name "size", settings.size, found, settings.photo)
    end
    return grid, found
end

return size
