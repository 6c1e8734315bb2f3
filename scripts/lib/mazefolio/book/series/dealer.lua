-- The kinds of puzzle in a series, and how each is made into the order for one puzzle.
local capacity = require "mazefolio.book.capacity"
local errors = require "mazefolio.util.errors"
local folders = require "mazefolio.book.art_folders"
local forms = require "mazefolio.make.forms"
local lazy = require "mazefolio.util.lazy"
local lists = require "mazefolio.book.lists"
local options = require "mazefolio.util.options"
local orders = require "mazefolio.book.orders"
local read = require "mazefolio.util.read"
local seeds = require "mazefolio.util.seeds"
local specs = require "mazefolio.book.options"
local tilings = require "mazefolio.make.tilings"

local characters = lazy "mazefolio.book.characters"
local rule_orders = lazy "mazefolio.book.rules.orders"
local size = lazy "mazefolio.make.aim.size"

-- In points: what the label of a floor and the gap under it take, and the least side of a floor
-- that is not lost among such words.
local FLOOR_LABEL, LEAST_FLOOR = 30, 110

-- Ends keep to the top and the bottom, since a word at the side would cost the maze much room.
local PLACES = { "top-left", "top", "top-right", "bottom-right", "bottom", "bottom-left" }

-- As indexes of those. The way through a symmetric maze is as hard from each end of a diameter.
local OPPOSITES, PLACINGS = {}, { { 1, 3 }, { 3, 1 }, { 4, 6 }, { 6, 4 } }
for start = 1, 6 do
    OPPOSITES[start] = { start, (start + 2) % 6 + 1 }
    for goal = 1, 3 do
        PLACINGS[#PLACINGS + 1] = { start, start > 3 and goal or goal + 3 }
    end
end

-- Characters stand in the corners, where an outline leaves the page empty.
local CORNERS = { { 1, 4 }, { 3, 6 }, { 6, 3 }, { 1, 4 }, { 3, 6 }, { 4, 1 } }

local OWN = {
    { key = "levels", read = read.levels },
    { key = "floors", read = read.integer(1, 16) },
    { key = "least_cells", read = read.integer(1, 10000) },
    { key = "title", read = read.text },
    { key = "prompt", read = read.text },
    { key = "scene", read = read.or_boolean(read.choice { "drawing", "roomy-drawing" }) },
}

---Deals puzzles from the kinds of one series.
---@class mazefolio.Dealer
---@field private seed integer|string
---@field private wanted table The user's options.
---@field private decks table<string, { left: integer[], last: integer?, random: mazefolio.Random }>
---@field private turns table<string, integer>
local Dealer = {}
Dealer.__index = Dealer

---@param seed integer|string
---@param wanted table The options of the run, with its `fit`.
---@return mazefolio.Dealer
function Dealer.new(seed, wanted)
    return setmetatable({ seed = seed, wanted = wanted, decks = {}, turns = {} }, Dealer)
end

---A checked copy of a kind, or of what a chapter has in common with one.
---@param given any
---@return table
function Dealer.check(given)
    if type(given) ~= "table" then
        read.refuse(given, "a kind of puzzle", "a table of options, or a function that gives one")
    end
    if given.difficulty then
        errors.usage "difficulty belongs to the series or a chapter; a kind may have levels"
    end
    local kind = options.check(given, OWN, specs.listed, specs.making, specs.book_drawing)
    folders.open(kind)
    if given.polish == false then
        kind.polish = false
    end
    if type(kind.levels) == "number" then
        kind.levels = { kind.levels - 0.5, kind.levels + 0.5 }
    end
    return kind
end

---The next of a list's items. All come once, in an order that the seed gives, before any comes
---again, and none comes twice running.
---@generic T
---@param label string Tells the lists apart.
---@param list T[]
---@return T
function Dealer:draw(label, list)
    label = ("%s of %d"):format(label, #list)
    local deck = self.decks[label]
        or { left = {}, random = seeds.random(seeds.derive(self.seed, "deck", label)) }
    local left = deck.left
    if not left[1] then
        for index in ipairs(list) do
            left[index] = index
        end
        deck.random:shuffle(left)
        if left[#left] == deck.last then
            left[1], left[#left] = left[#left], left[1]
        end
    end
    self.decks[label], deck.last = deck, table.remove(left)
    return list[deck.last]
end

---Places the ends that a plain maze's order leaves open. A circle keeps its goal in the middle.
---@param order table
function Dealer:place_ends(order)
    local set = order.start or order.goal or order.wrap or order.surface or order.text
    if set or type(order.grid) == "table" then
        return
    end
    local radial = tilings.find(order.grid or forms.usual_grid(order)).radial
    local hub = radial and not (order.symmetry or order.shape or order.mask)
    if self.wanted.furniture.art and not order.arc then
        local ends = self:draw("corners", CORNERS)
        order.start, order.goal = PLACES[ends[1]], not hub and PLACES[ends[2]] or nil
    elseif hub then
        order.start = not order.arc and self:draw("rims", PLACES) or nil
    elseif not order.arc then
        local turned = math.type(order.symmetry) or radial
        local ends = turned and self:draw("diameters", OPPOSITES) or self:draw("ends", PLACINGS)
        order.start, order.goal = PLACES[ends[1]], PLACES[ends[2]]
    end
end

---The space of one floor, in the columns and rows that leave each most nearly square.
---@param fit integer[]
---@param floors integer
---@return integer[]
local function floor_space(fit, floors)
    local best = { 0, 0 }
    for columns = 1, floors do
        local wide, tall =
            (fit[1] + 16) // columns - 16, fit[2] // (floors // columns) - FLOOR_LABEL
        if floors % columns == 0 and math.min(wide, tall) > math.min(best[1], best[2]) then
            best = { wide, tall }
        end
    end
    return { math.max(1, best[1]), math.max(1, best[2]) }
end

---Gives the order of a maze with floors the size that its level needs, and a few stairs.
---@param order table
---@param floors integer
local function stack(order, floors)
    local settings = capacity.settle(order, true)
    local cells = math.max(20, size.cells_for(settings) // floors)
    local columns, rows =
        table.unpack(read.dimensions(tilings.size_for(forms.tiling(settings), cells, order.fit)))
    order.size = ("%dx%dx%d"):format(columns, rows or columns, floors)
    order.stairs = order.stairs or (3 + cells // 200)
    capacity.settle(order)
end

---Gives a whole grid so many cells, if its level would need fewer. With no room for them it suits
---no level.
---@param deal mazefolio.Deal
---@param cells integer
local function enlarge(deal, cells)
    local order = deal.order
    local settings = capacity.settle(order)
    local level = capacity.level_with(settings, cells)
    if deal.highest < level then
        deal.highest = capacity.NO_ROOM
    elseif order.difficulty < level and not (order.size or order.side) then
        local whole = type(settings.grid) == "string" and not forms.outline_of(settings)
        order.size = whole and tilings.size_for(forms.tiling(settings), cells, order.fit) or nil
    end
end

---@class mazefolio.Deal: mazefolio.Draft
---@field highest number The level up to which its corridors are wide enough.

---The kind as it is this time: itself, or what its function gives.
---@param label string Names the kind.
---@param kind table|function Checked, if it is a table.
---@param turn { number: integer, count: integer, level: number }
---@return table
function Dealer:resolve(label, kind, turn)
    self.turns[label] = (self.turns[label] or 0) + 1
    if type(kind) == "table" then
        return kind
    end
    local random = seeds.random(seeds.derive(self.seed, "turn", label, self.turns[label]))
    local given = kind(options.merge(turn, { turn = self.turns[label], random = random }))
    return errors.within("cannot use " .. label .. " of the series", Dealer.check, given)
end

---@param own table The options of one puzzle, with one value of each list.
---@param level number
---@return mazefolio.Deal
function Dealer:draft(own, level)
    local wanted = self.wanted
    local draft = orders.draft(own, wanted)
    local order, floors = draft.order, (own.floors or 1) > 1 and not own.size and own.floors
    if floors and forms.outline_of(order) then
        errors.usage "floors sizes only a whole grid; with an outline give a size, as 20x20x2"
    end
    local imposed = (wanted.own.drawing or wanted.own.mask and wanted.cast) and not wanted.own.rule
    if imposed and order.rule and rule_orders.cell_for_type(order.rule, 1) then
        errors.usage "the labels of its rule have no room in the cells that a picture cuts"
    end
    draft.drawing, draft.title = options.pick(own, specs.drawing), own.title or draft.title
    order.difficulty, order.narrow = level, true
    if not (order.rule or order.picture or order.route) then
        order.polish = own.polish ~= false or nil
        self:place_ends(order)
    end
    if wanted.furniture.art then
        characters.make_room(order, wanted.furniture.art, floors and true)
        characters.hollow(order, wanted.furniture.art)
    end
    order.fit = floors and floor_space(order.fit, floors) or order.fit
    ---@cast draft mazefolio.Deal
    local style, plain = own.style or wanted.theme_style, draft.casting and draft.casting.plain
    draft.fallback = plain and self:draft(plain, level)
    draft.highest = plain and capacity.highest_in_drawing(wanted.known, order, style)
        or capacity.highest_level(wanted.known, order, style, floors or nil)
    if floors then
        local cramped = math.min(order.fit[1], order.fit[2]) < LEAST_FLOOR
        draft.highest = cramped and capacity.NO_ROOM or draft.highest
        stack(order, floors)
    elseif own.least_cells then
        enlarge(draft, own.least_cells)
    end
    return draft
end

---One puzzle of a kind. The user's options replace the kind's, and its chapter's replace both.
---It raises the fault of options that do not go together.
---@param label string
---@param kind table As `resolve` gives it.
---@param chapter table
---@param turn { number: integer, level: number }
---@return mazefolio.Deal
function Dealer:deal(label, kind, chapter, turn)
    local wanted = self.wanted
    local own = options.merge(kind, wanted.own, chapter)
    local listed = folders.key(own)
    own.from_folder = listed
    if listed and own[listed] == wanted[listed] then
        own[listed] = own[listed][(turn.number - 1) % #own[listed] + 1]
    end
    for _, key in ipairs(lists.keys) do
        if lists.is_list(key, own[key]) then
            own[key] = self:draw(label .. " " .. key, own[key] --[=[@as any[]]=])
        end
    end
    return self:draft(own, turn.level)
end

return Dealer
