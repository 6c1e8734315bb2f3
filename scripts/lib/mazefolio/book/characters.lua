-- The room that a book leaves for the characters at the ends of its mazes. Sizes, and so seeds,
-- follow from it, so it is worked out in whole points and from no picture.
local errors = require "mazefolio.util.errors"
local forms = require "mazefolio.make.forms"
local legibility = require "mazefolio.book.legibility"
local notches = require "mazefolio.model.notches"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local tilings = require "mazefolio.make.tilings"

local characters = {}

-- In points: the white between a character and a wall, with half of the wall.
local GAP = 14

-- The hundredths of a band that a character takes in the empty corner beside an outline.
local IN_CORNER = 65

-- In points: what an entrance's arrow and letter take, and a usual ring of a polar grid.
local ENTRANCE, USUAL_RING = 30, 26

-- A room of so many hundredths of a picture's side, from its middle to its wall, holds it.
local ROOM_RADIUS = 76

-- The tenths of their size to which characters shrink before a book is refused.
local LEAST_TENTHS = 5

local NOT_WHOLE = "shape mask text picture drawing route side symmetry wrap surface stairs"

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

---Changes an order so that its maze leaves room for its characters. A rectangle gets notches, a
---circle a room in its middle, and whatever is left is taken from the space.
---@param order table With its `fit` and its ends.
---@param size integer Of a character, in points.
---@param floors? boolean It is to have several.
function characters.make_room(order, size, floors)
    local rule = order.rule and plugins.choose(order.rule, "rule").plugin
    local generator = plugins.choose(order.algorithm or "backtracker").plugin
    local grid = order.grid or rule and rule.grid or generator.grid or forms.usual_grid(order)
    local radial = type(grid) == "string" and tilings.find(grid).radial
    local outlined = (radial or order.shape or order.mask or order.drawing) and true or false
    local ways, band, keys = notches.ways(order), size + GAP, {}
    local hub = radial and not (order.shape or order.mask or order.drawing or order.text)
    local within = order.goal == "center" or order.goal == "inside" or hub and not order.goal
    if within then
        ways = notches.ways { start = order.start or radial and "top" or nil }
    end
    if within and hub and not (order.center or order.size) then
        local ring = order.least_cell and order.least_cell * 72 // 25400 or 0
        order.center = -(-size * ROOM_RADIUS // (100 * math.max(ring, USUAL_RING)))
    end
    local board = rule and plugins.has(rule, "open-board")
    if board then
        ways.goal = nil
    end
    local notched = not floors and can_notch(order, grid) and not (board and within)
    keys[#keys + 1] = not (notched and ways.start and not within) and "start" or nil
    keys[#keys + 1] = not (notched and ways.goal or within) and "goal" or nil

    local taken, fit = bands(order, ways, keys, outlined), {}
    local spare = rule and rule.name == "entrances" and 2 * ENTRANCE or 0
    for axis = 1, 2 do
        local left = order.fit[axis] - taken[axis] * band // 100 - spare
        fit[axis] = math.max(left, order.fit[axis] // 3, 1)
    end
    order.fit = fit
    order.notch = order.notch or notched and math.min(100 * band // fit[1], 40) / 100 or nil
end

---Refuses a puzzle that is too fine for its slot, unless it will do with smaller characters.
---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@param slot mazefolio.Slot
function characters.check(style, puzzle, slot)
    style.art_shares[puzzle] = nil
    for tenths = style:drawing_in(slot, puzzle).art_size and 9 or 0, LEAST_TENTHS, -1 do
        if select(2, errors.try(legibility.check, style, puzzle, slot)) then
            return
        end
        style.art_shares[puzzle] = tenths / 10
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
