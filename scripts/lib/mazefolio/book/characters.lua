-- The room that a book leaves for the characters at the ends of its mazes. Sizes, and so seeds,
-- follow from it, so it is worked out in whole points and from no picture.
local capacity = require "mazefolio.book.capacity"
local errors = require "mazefolio.util.errors"
local forms = require "mazefolio.make.forms"
local legibility = require "mazefolio.book.legibility"
local notches = require "mazefolio.model.notches"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local rules = require "mazefolio.make.rules"
local sizes = require "mazefolio.make.aim.size"
local tilings = require "mazefolio.make.tilings"

local characters = {}

-- In points: the white between a character and a wall, with half of the wall.
local GAP = 14

-- The hundredths of a band that a character takes in the empty corner beside an outline.
local IN_CORNER = 65

-- And those that a board leaves at its side, should its goal end up there.
local ASIDE = 40

-- In points: what an entrance's arrow and letter take.
local ENTRANCE = 30

-- A room of so many hundredths of a picture's side, from its middle to its wall, holds it.
local ROOM_RADIUS = 80

-- About as many as a maze has that is given neither a level nor a size.
local USUAL_CELLS = 600

-- The shares of their size to which characters shrink, in turn, before a book is refused.
local SHRINKS = { 0.98, 0.93, 0.85, 0.75, 0.62, 0.5 }

local NOT_WHOLE = "shape mask text picture photo drawing route side symmetry wrap surface stairs"

---@param order table
---@return any grid That which it names or implies.
---@return boolean? radial
---@return boolean? hub It is a whole disc, whose usual goal is in its middle.
local function grid_of(order)
    local rule = order.rule and plugins.choose(order.rule, "rule").plugin
    local generator = plugins.choose(order.algorithm or "backtracker").plugin
    local grid = order.grid or rule and rule.grid or generator.grid or forms.usual_grid(order)
    local radial = type(grid) == "string" and tilings.find(grid).radial
    return grid, radial, radial and not forms.outline_of(order)
end

---@param order table
---@param grid any
---@return boolean
local function can_notch(order, grid)
    for key in NOT_WHOLE:gmatch "%S+" do
        if order[key] then
            return false
        end
    end
    return notches.GRIDS[grid] == true and #read.dimensions(order.size or "") <= 2
end

---How many bands a maze gives up across and down, in hundredths.
---@param order table
---@param ways { start: number[]?, goal: number[]? } Of the ends that need one; nil for any place.
---@param keys string[] Those ends.
---@param outlined boolean
---@return integer[]
local function bands(order, ways, keys, outlined)
    local taken = { 0, 0 }
    for _, key in ipairs(keys) do
        local way = ways[key]
        if not way then
            taken[1], taken[2] = taken[1] + 100, taken[2] + 100
        elseif outlined and way[1] ~= 0 and way[2] ~= 0 then
            local axis = order.fit[1] > order.fit[2] and 1 or 2
            taken[axis] = taken[axis] + IN_CORNER
        else
            local axis = way[2] == 0 and 1 or 2
            taken[axis] = taken[axis] + 100
        end
    end
    return taken
end

---Changes an order so that its maze leaves room for its characters. A rectangle gets notches, and
---what other mazes need is taken from their space.
---@param order table With its `fit` and its ends.
---@param size integer Of a character, in points.
---@param floors? boolean It is to have several.
function characters.make_room(order, size, floors)
    local rule = order.rule and plugins.choose(order.rule, "rule").plugin
    local grid, radial, hub = grid_of(order)
    local outlined = (radial or order.shape or order.mask or order.drawing) and true or false
    local ways, band, keys = notches.ways(order), size + GAP, {}
    local within = order.goal == "center" or order.goal == "inside" or hub and not order.goal
    if within then
        ways = notches.ways { start = order.start or radial and "top" or nil }
    end
    local board = rule and plugins.has(rule, "open-board")
    -- The goal of a board is moved, but with room it keeps as near as it can to the same edge.
    local level = board and (plugins.choose(order.rule, "rule").options.room or 1) > 1
    ways.goal = level and ways.goal and ways.goal[2] ~= 0 and { 0, ways.goal[2] }
        or not board and ways.goal
        or nil
    local notched = not floors and can_notch(order, grid) and not (board and within)
    keys[#keys + 1] = not (notched and ways.start and not within) and "start" or nil
    keys[#keys + 1] = not (notched and ways.goal and not board or within) and "goal" or nil

    local taken, fit = bands(order, ways, keys, outlined), {}
    taken[1] = taken[1] + (level and ASIDE or 0)
    local spare = rule and rule.name == "entrances" and 2 * ENTRANCE or 0
    for axis = 1, 2 do
        local left = order.fit[axis] - taken[axis] * band // 100 - spare
        fit[axis] = math.max(left, order.fit[axis] // 3, 1)
    end
    order.fit = fit
    order.notch = order.notch or notched and math.min(100 * band // fit[1], 40) / 100 or nil
end

---Gives a disc whose goal is in its middle a room there that holds a character.
---@param order table After `make_room`, and with its level or its size.
---@param size integer Of a character, in points.
function characters.hollow(order, size)
    local _, _, hub = grid_of(order)
    if not hub or order.center or order.arc or (order.goal or "center") ~= "center" then
        return
    end
    -- In thousandths: the room's share of the radius.
    local share = math.min(20 * size * ROOM_RADIUS // math.min(order.fit[1], order.fit[2]), 450)
    local rings = order.size and read.dimensions(order.size)[1]
    if not rings then
        local rule = order.rule and plugins.choose(order.rule, "rule").plugin
        local cells = rule and rules.cells_for(rule, order.difficulty)
            or order.difficulty and sizes.cells_for(capacity.settle(order, true))
            or USUAL_CELLS
        rings = 3
        while 314 * rings * rings * (1000000 - share * share) // 100000000 < cells do
            rings = rings + 1
        end
        local most = order.least_cell
            and math.min(order.fit[1], order.fit[2]) * 25400 // (144 * order.least_cell)
        rings = math.min(rings, math.max(most or rings, 3))
    end
    order.center = rings > 2 and -(-rings * share // 1000) or nil
end

---Refuses a puzzle that is too fine for its slot, unless it will do with smaller characters.
---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@param slot mazefolio.Slot
function characters.check(style, puzzle, slot)
    style.art_shares[puzzle] = nil
    for _, share in ipairs(style:drawing_in(slot, puzzle).art_size and SHRINKS or {}) do
        if select(2, errors.try(legibility.check, style, puzzle, slot)) then
            return
        end
        style.art_shares[puzzle] = share
    end
    legibility.check(style, puzzle, slot)
end

---Tells of characters that are printed smaller than was asked for.
---@param plan mazefolio.Plan
function characters.note_smaller(plan)
    local style, count, least, asked = plan.style, 0, math.huge, nil
    for _, page in ipairs(style.theme.puzzle_page and {} or plan.pages) do
        for index, puzzle in ipairs(page.kind == "puzzles" and page.puzzles or {}) do
            local wanted = puzzle.drawing.art_size or style:drawing(1).art_size
            local size = wanted and style:drawing_in(plan:slots(page)[index], puzzle).art_size
            if size and size < math.floor(wanted) then
                count, least, asked = count + 1, math.min(least, size), wanted
            end
        end
    end
    if asked then
        local text = "the characters of %d of the puzzles are as small as %.0f mm, since an "
            .. "{art_size} of %.0f mm leaves their mazes too little room; a larger {trim} has more"
        errors.note(errors.named(text), count, read.in_mm(least), read.in_mm(asked))
    end
end

return characters
