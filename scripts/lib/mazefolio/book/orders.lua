-- The puzzles of a run with no series: an order to `mz.maze` for each, made to fit its place.
local Plan = require "mazefolio.book.plan"
local errors = require "mazefolio.util.errors"
local folders = require "mazefolio.book.art_folders"
local forms = require "mazefolio.make.forms"
local grids = require "mazefolio.make.grid"
local lazy = require "mazefolio.util.lazy"
local legibility = require "mazefolio.book.legibility"
local lists = require "mazefolio.book.lists"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local space = require "mazefolio.book.space"
local specs = require "mazefolio.book.options"
local tilings = require "mazefolio.make.tilings"

local capacity = lazy "mazefolio.book.capacity"
local characters = lazy "mazefolio.book.characters"
local rule_orders = lazy "mazefolio.book.rules.orders"

local orders = {}

-- Left to chance, a route may run straight along the border. The best of a few rarely does.
local CANDIDATES = 4

-- From this level up a maze is so large that its route seldom keeps to the border.
local INLAND_LEVEL = 7

-- Any prompt is taken to be this long, so that rewording one changes no maze.
local PROMPT_LETTERS = 50

-- In points: the clear width of a cell in which a scene's picture can be recognised.
local PICTURE_CELL = 24

-- In points: a scene's drawing has corridors so much wider, since it may have to shrink for a
-- character at its side.
local DRAWING_SLACK = 2

-- In points: an end in a dark corner of a photograph may open at the side, and its word needs room.
local SIDE_MARKER = 30

---@param order table
---@param corridor number Its width on a letter page.
---@return string
local function size_by_corridor(order, corridor)
    local width, height = order.fit[1], order.fit[2]
    local shrink = math.min(1, math.sqrt(math.sqrt(width * height / space.LETTER_AREA)))
    local step = math.max(corridor * shrink, 4)
    if order.mask then
        return tostring(math.max(24, math.floor(width / step)))
    end
    local generator = plugins.choose(order.algorithm or "backtracker")
    local grid = order.grid or generator.plugin.grid or forms.usual_grid(order)
    local tiling, side =
        forms.tiling(options.merge(order, { grid = grid })), math.min(width, height)
    local area = tiling.radial and 0.785 * side * side or width * height
    if order.surface then
        area = 6 * math.min(width / 3, height / 4) ^ 2
    elseif math.type(order.symmetry) and order.symmetry > 2 then
        area = math.min(area, side * side)
    end
    local cells = math.max(order.shape and 150 or 25, math.floor(area / (step * step)))
    return tilings.size_for(tiling, cells, order.fit)
end

---The draft of one puzzle, with no level, size or seed but those that were given.
---@param own table The options of this puzzle, with one value of each list, and in `from_folder`
---the key of the option whose file came from one.
---@param wanted table Those of its run.
---@return mazefolio.Draft
function orders.draft(own, wanted)
    local casting = wanted.cast and wanted.cast:offer(own)
    own = casting and casting.own or own
    local order, fit = options.pick(own, specs.making), wanted.fit
    order.grid, order.algorithm = own.grid, own.algorithm
    order.rule = own.rule ~= "none" and own.rule or nil
    order.shape = own.shape ~= "none" and own.shape or nil
    order.polish = not order.rule and own.polish or nil
    order.font = order.text and wanted.font
    local prompt = own.prompt ~= "" and own.prompt or nil
    local words = (prompt or order.rule) and wanted.furniture.words
    if words then
        order.fit = { fit[1], math.max(fit[2] - words, fit[2] // 2, 1) }
    else
        fit = prompt and not wanted.key and space.under_words(fit, PROMPT_LETTERS) or fit
        order.fit = order.rule and rule_orders.fit(order.rule, fit) or fit
    end
    if order.photo then
        order.fit = { math.max(order.fit[1] - SIDE_MARKER, order.fit[1] // 2, 1), order.fit[2] }
    end
    if not (own.size or own.side or type(own.grid) == "table") then
        local least = wanted.min_corridor
        local for_type = order.rule and rule_orders.cell_for_type(order.rule, wanted.min_type)
        least = for_type and math.max(for_type, least or 0) or least
        least = casting and casting.kept.picture and math.max(PICTURE_CELL, least or 0) or least
        least = least and casting and casting.plain and least + DRAWING_SLACK or least
        order.least_cell = least
            and capacity.cell_width(least, own.style or wanted.theme_style, order)
    end
    local untitled = own.from_folder == "photo" and folders.is_unnamed(own.photo)
    return {
        order = order,
        drawing = { style = own.style },
        prompt = prompt,
        casting = casting,
        title = own.from_folder and not untitled and folders.title(own[own.from_folder]) or nil,
    }
end

---@param wanted table
---@param index integer From 1 to the count.
---@return table
local function in_turn(wanted, index)
    local own = options.merge(wanted, { from_folder = folders.key(wanted) })
    for _, key in ipairs(lists.keys) do
        if lists.is_list(key, wanted[key]) then
            own[key] = wanted[key][(index - 1) % #wanted[key] + 1]
        end
    end
    if wanted.rule then
        own.rule, own.grid = rule_orders.turn(wanted, index)
        own.weave = not (own.rule and type(wanted.weave) == "table") and own.weave or nil
    end
    return own
end

---Not every kind of maze can be tuned to a level, so only the usual kinds are unless asked. Those
---of a list of outlines or weaves count as usual.
---@param wanted table
---@param order table
---@return boolean
local function is_usual(wanted, order)
    for key, value in pairs(options.pick(wanted, specs.making)) do
        local listed = key ~= folders.key(wanted) and lists.is_list(key, value)
        if not (listed or key == "polish" or key == "shape" and value == "none") then
            return false
        end
    end
    return not (wanted.algorithm or type(order.grid) == "table" or order.rule)
end

---@param style mazefolio.BookStyle
---@param wanted table
---@param order table
---@return number[]? range
local function usual_levels(style, wanted, order)
    local theme, rule = style.theme.levels, order.rule
    local levels = space.levels(theme.first, theme.last, wanted.fit)
    if rule and not (order.size or order.side or type(order.grid) == "table") then
        return rule_orders.levels(rule, levels, order.fit)
    end
    return is_usual(wanted, order) and levels or nil
end

---@param style mazefolio.BookStyle
---@param wanted table
---@param index integer From 1 to the count.
---@return mazefolio.Draft
local function draft_for(style, wanted, index)
    local draft = orders.draft(in_turn(wanted, index), wanted)
    local order = forms.for_own_grid(draft.order, wanted.grid or {})
    if wanted.furniture.art then
        characters.make_room(order, wanted.furniture.art)
    end
    ---@type any
    local level = wanted.difficulty or usual_levels(style, wanted, order)
    local highest = level and order.least_cell and capacity.highest_level(wanted.known, order)
    if highest and not wanted.difficulty and highest < level[2] then
        level = space.lowered(level, highest)
    end
    level = type(level) == "table" and space.level_at(level, index, wanted.count) or level
    if highest and wanted.difficulty and wanted.min_corridor then
        capacity.check_level(level, highest, wanted)
    end
    order.difficulty, order.narrow = level, level and true
    if not (order.rule or order.size or level or order.text or order.picture or order.photo) then
        local first, last = style.theme.corridor.first, style.theme.corridor.last
        local share = wanted.count > 1 and (index - 1) / (wanted.count - 1) or 0
        local sized = type(order.grid) == "table" or order.side
        order.size = not sized and size_by_corridor(order, first + (last - first) * share) or nil
        local aimed = order.solution_share or order.decisions or order.polish
        order.candidates = not aimed and CANDIDATES or nil
    elseif is_usual(wanted, order) and not (order.polish or order.shape) then
        local outward = not tilings.find(order.grid).radial and level < INLAND_LEVEL
        order.candidates = outward and CANDIDATES or nil
    end
    if wanted.furniture.art then
        characters.hollow(order, wanted.furniture.art)
    end
    draft.order = order
    return draft
end

---@param limits mazefolio.Limits
---@param wanted table
---@param fit integer[]
local function check_size(limits, wanted, fit)
    local first = in_turn(options.merge(wanted, { rule = false }), 1)
    grids.check_size(forms.for_own_grid(first, wanted.grid or {}), "that is drawn or exported")
    if wanted.photo then
        return -- its size falls until it can be read
    end
    local columns, rows, floors, wings = table.unpack(read.dimensions(wanted.size))
    rows = rows or (wanted.mask or wanted.text or wanted.picture) and 1 or columns
    -- Every grid takes more room than this, so only what is hopeless is refused here.
    local area = 0.5 * columns * rows * (floors or 1) * (wings or 1)
    if math.sqrt(fit[1] * fit[2] / area) < legibility.narrowest(limits) then
        local text = "a maze of {size} %s would be too fine to read in %.0f x %.0f mm; "
            .. "make it smaller, or use a larger {trim}"
        errors.fail(errors.named(text), wanted.size, fit[1] / read.MM, fit[2] / read.MM)
    end
end

---Refuses more puzzles than the printer could bind, or finer than it prints, before any is made.
---@param style mazefolio.BookStyle
---@param wanted table The options of a run.
---@param fit integer[] The space that each will have.
function orders.check_room(style, wanted, fit)
    local recipe, count, per_page = style.recipe, wanted.count, wanted.per_page
    if wanted.size then
        check_size(style.limits, wanted, fit)
    end
    local answers = style.omitted.answers and 0 or count // (recipe.answers_per_page or 9)
    Plan.check_length(style, count // per_page * (recipe.blank_backs and 2 or 1) + answers, true)
end

---The drafts of a run, less their seeds.
---@param style mazefolio.BookStyle
---@param wanted table `count`, `fit`, the lists, the range and the other options of a maze.
---@return mazefolio.Draft[]
function orders.drafts(style, wanted)
    -- A rule that takes none of the grids is refused even if its turn would never come.
    for index in ipairs(wanted.rule or {}) do
        rule_orders.turn(wanted, index)
    end
    local drafts = {}
    for index = 1, wanted.count do
        drafts[index] = draft_for(style, wanted, index)
        if drafts[index].casting then
            wanted.cast:take(drafts[index].casting)
        end
    end
    return drafts
end

return orders
