-- From a series to the drafts of its puzzles: its chapters, their levels, and whose turn it is.
local Dealer = require "mazefolio.book.series.dealer"
local capacity = require "mazefolio.book.capacity"
local errors = require "mazefolio.util.errors"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local series = require "mazefolio.book.series"
local space = require "mazefolio.book.space"
local specs = require "mazefolio.book.options"

local programme = {}

-- A kind with lists is dealt up to so many times, until its options go together and suit the page.
local DEALS = 6

-- The merits of deals. One whose corridors would be too narrow has the highest level that it suits.
local UNMADE, OUTSIDE_LEVELS, MISCAST, ALIKE, GOOD = -1, 0, 11, 12, 13

local NO_KIND = "no kind of puzzle in the series takes these options: %s"

local CHAPTER = {
    { key = "title", read = read.text },
    { key = "text", read = read.text },
    { key = "art", read = read.path },
    { key = "share", read = read.integer(1, 10000) },
    { key = "difficulty", read = read.levels },
    { key = "puzzles", read = series.read_list },
}

---A chapter of a series, or all of one that has none.
---@class mazefolio.SeriesPart
---@field opening? { title?: string, text?: string, art?: string }
---@field share integer
---@field difficulty? number|number[]
---@field common table The options that hold for all its puzzles.
---@field turns? integer How many turns its kinds have had.
---@field kinds { label: string, kind: table|function }[]

---@param list mazefolio.PuzzleKinds
---@param within string What follows the name of a kind.
---@return { label: string, kind: table|function }[]
local function read_kinds(list, within)
    local kinds = {}
    for index, kind in ipairs(list) do
        local label = ("kind %d%s"):format(index, within)
        kind = type(kind) == "function" and kind or errors.within(label, Dealer.check, kind)
        kinds[index] = { label = label, kind = kind }
    end
    return kinds
end

---@param source mazefolio.Series
---@param given any
---@param number integer
---@return mazefolio.SeriesPart
local function read_chapter(source, given, number)
    given = type(given) == "string" and { title = given } or read.table(given, "a chapter")
    local own, others = options.take(given, CHAPTER)
    return {
        opening = { title = own.title, text = own.text, art = own.art },
        share = own.share or 1,
        difficulty = own.difficulty or source.difficulty,
        common = Dealer.check(others),
        kinds = read_kinds(own.puzzles or source.puzzles or { {} }, " of chapter " .. number),
    }
end

---@param source mazefolio.Series
---@param chapters? table
---@return mazefolio.SeriesPart[]
local function read_parts(source, chapters)
    if not chapters then
        local kinds = read_kinds(source.puzzles, "")
        return { { share = 1, difficulty = source.difficulty, common = {}, kinds = kinds } }
    end
    local parts = {}
    for number, chapter in ipairs(series.read_list(chapters, "chapters")) do
        parts[number] = errors.within("chapter " .. number, read_chapter, source, chapter, number)
    end
    return parts
end

---How many puzzles each part has: one each while they last, and the rest by their shares.
---@param parts mazefolio.SeriesPart[]
---@param count integer
---@return integer[]
local function share_out(parts, count)
    local counts = {}
    for dealt = 1, count do
        local neediest = dealt <= #parts and dealt or 1
        for index = 2, dealt > #parts and #parts or 0 do
            local own, other = parts[index].share, parts[neediest].share
            local needier = (2 * counts[index] + 1) * other < (2 * counts[neediest] + 1) * own
            neediest = needier and index or neediest
        end
        counts[neediest] = (counts[neediest] or 0) + 1
    end
    return counts
end

---@param deal mazefolio.Deal
---@param kind table
---@param level number
---@param before? mazefolio.Draft That of the puzzle before.
---@return number
local function merit_of(deal, kind, level, before)
    local order, other = deal.order, before and before.order
    if kind.levels and (level < kind.levels[1] or level > kind.levels[2]) then
        return OUTSIDE_LEVELS
    elseif deal.highest < level then
        return deal.highest
    elseif deal.casting and deal.casting.miscast then
        return MISCAST
    end
    local alike = other and order.grid == other.grid and order.shape == other.shape
    -- A scene's drawing, or the pictures of its rule, make one grid look like another page.
    local pictured = deal.casting and (order.drawing or order.rule)
    return alike and not pictured and ALIKE or GOOD
end

---Deals a kind until a deal is good. Failing that it gives the best, or else the first fault.
---@param dealer mazefolio.Dealer
---@param part { common: table }
---@param entry { label: string, kind: table|function }
---@param turn { number: integer, count: integer, level: number }
---@param before? mazefolio.Draft
---@return mazefolio.Deal? deal
---@return number merit
---@return string? fault
local function deal_kind(dealer, part, entry, turn, before)
    ---@type mazefolio.Deal?, number, string?
    local best, best_merit, fault = nil, UNMADE, nil
    for _ = 1, DEALS do
        local kind = dealer:resolve(entry.label, entry.kind, turn)
        local _, ok, deal = errors.try(dealer.deal, dealer, entry.label, kind, part.common, turn)
        fault = fault or not ok and errors.message(deal) or nil
        local merit = ok and merit_of(deal, kind, turn.level, before) or UNMADE
        if merit > best_merit then
            best, best_merit = deal, merit
        end
        if merit == GOOD or merit == OUTSIDE_LEVELS then
            break
        end
    end
    return best, best_merit, fault
end

---A kind may clash with the user's options or its chapter's, but not with itself.
---@param entry { label: string, kind: table|function }
---@param wanted table
---@param turn { number: integer, count: integer, level: number }
local function check_alone(entry, wanted, turn)
    local dealer = Dealer.new(0, options.merge(wanted, { own = {} }))
    errors.within("cannot use the series: " .. entry.label, function()
        local deal, _, fault = deal_kind(dealer, { common = {} }, entry, turn)
        return deal or errors.fail("%s", fault)
    end)
end

---The levels of a part, lowered for a small space, and then until half of its kinds have room.
---@param part mazefolio.SeriesPart
---@param wanted table
---@param levels number[] On a letter page.
---@return number[]
local function fitting_levels(part, wanted, levels)
    levels = space.levels(levels[1], levels[2], wanted.fit)
    local dealer, tops, last = Dealer.new(0, wanted), {}, levels[2]
    for _, entry in ipairs(part.kinds) do
        local deal, merit = deal_kind(dealer, part, entry, { number = 1, count = 1, level = last })
        tops[#tops + 1] = merit > OUTSIDE_LEVELS and assert(deal).highest or nil
    end
    table.sort(tops)
    return space.lowered(levels, math.min(last, tops[#tops // 2 + 1] or last))
end

---The next puzzle of a part. A kind that does not suit its level or its page loses its turn,
---and the one that takes its place is not to look like the puzzle before.
---@param dealer mazefolio.Dealer
---@param part mazefolio.SeriesPart
---@param wanted table
---@param turn { number: integer, count: integer, level: number }
---@param before? mazefolio.Draft
---@return mazefolio.Deal?
---@return string? fault If no kind takes the user's options.
local function deal_next(dealer, part, wanted, turn, before)
    ---@type mazefolio.Deal?, number, string?, integer
    local best, best_merit, first_fault, from = nil, UNMADE, nil, part.turns or 0
    for offset = 0, #part.kinds - 1 do
        local entry = part.kinds[(from + offset) % #part.kinds + 1]
        local deal, merit, fault = deal_kind(dealer, part, entry, turn, before)
        if not deal then
            check_alone(entry, wanted, turn)
            first_fault = first_fault or fault
        elseif merit > best_merit then
            best, best_merit, part.turns = deal, merit, from + offset + 1
        end
        if merit == GOOD or merit == ALIKE and offset == 0 then
            break
        end
    end
    return best, first_fault
end

---@param drafts mazefolio.Draft[] Gains those of the part.
---@param dealer mazefolio.Dealer
---@param part mazefolio.SeriesPart
---@param levels number[]
---@param count integer
---@param wanted table
local function add_part(drafts, dealer, part, levels, count, wanted)
    for index = 1, count do
        local level = space.level_at(levels, index, count)
        local turn = { number = #drafts + 1, count = wanted.count, level = level }
        local deal, fault = deal_next(dealer, part, wanted, turn, drafts[#drafts])
        deal = deal or errors.usage(NO_KIND, fault)
        if wanted.min_corridor and wanted.difficulty then
            capacity.check_level(level, deal.highest, wanted)
        end
        deal.opening = index == 1 and part.opening or nil
        if deal.opening and not (deal.opening.title or deal.order.rule) then
            errors.usage "a chapter of a series needs a title, unless it begins with a rule"
        end
        if deal.casting then
            wanted.cast:take(deal.casting)
        end
        drafts[#drafts + 1] = deal
    end
end

---The parts that can be made with the user's options. The others are left out, unless all would be.
---@param parts mazefolio.SeriesPart[]
---@param wanted table
---@return mazefolio.SeriesPart[]
local function possible(parts, wanted)
    local kept, faults = {}, {}
    for number, part in ipairs(parts[2] and next(wanted.own) and parts or {}) do
        local turn = { number = 1, count = 1, level = 5 }
        local deal, fault = deal_next(Dealer.new(0, wanted), options.merge(part), wanted, turn)
        kept[#kept + 1] = deal and part
        faults[#faults + 1] = not deal
                and ("chapter %d of the series is left out: %s"):format(number, fault)
            or nil
    end
    errors.tell(kept[1] and faults or {})
    return kept[1] and kept or parts
end

---@param levels number|number[]
---@return number[]
local function as_range(levels)
    return type(levels) == "table" and levels or { levels, levels }
end

---The drafts of a series, less their seeds. The first of each chapter has its `opening`.
---@param style mazefolio.BookStyle
---@param wanted table The options of the run, with its `fit`.
---@param seed integer|string
---@return mazefolio.Draft[]
function programme.drafts(style, wanted, seed)
    local source, own = series.find(wanted.series), specs.of_kind(wanted)
    local chapters = source.chapters
    if type(chapters) == "function" then
        chapters = chapters(options.merge(own, { count = wanted.count })) or {}
    end
    local parts = errors.within("cannot use the series", read_parts, source, chapters)
    if own.text then
        local text = "{text} does not go with {series}, whose levels and rules have no room in "
            .. "letters; make the name as a maze of its own, and add it with {insert}"
        errors.usage(errors.named(text))
    end
    wanted = options.merge(wanted, { own = own })
    parts = possible(parts, wanted)
    local drafts, dealer, usual = {}, Dealer.new(seed, wanted), style.theme.levels
    for index, count in ipairs(share_out(parts, wanted.count)) do
        local part = parts[index]
        local levels = wanted.difficulty and as_range(wanted.difficulty)
            or fitting_levels(
                part,
                wanted,
                as_range(part.difficulty or { usual.first, usual.last })
            )
        add_part(drafts, dealer, part, levels, count, wanted)
    end
    return drafts
end

return programme
