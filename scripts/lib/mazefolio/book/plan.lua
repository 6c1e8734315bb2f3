-- Pagination: which page holds what. Nothing is drawn here.
local contents = require "mazefolio.book.contents"
local errors = require "mazefolio.util.errors"
local footer = require "mazefolio.book.footer"
local geometry = require "mazefolio.book.geometry"
local legibility = require "mazefolio.book.legibility"
local lessons = require "mazefolio.book.rules.lessons"

-- Corridors of an answer, and the type of its items, in points, that are still read with ease.
local COMFORTABLE, COMFORTABLE_TYPE = 4.2, 5

-- The same, for corridors that hold the signs of a rule.
local COMFORTABLE_SIGNS = 7.5

-- How many answers to try on a page, by the number of puzzles on one.
local ANSWER_COUNTS = { [1] = { 4, 2 }, [2] = { 6, 4, 2 }, [4] = { 9, 6, 4 }, [6] = { 9, 6, 4 } }

-- Those in a book with rules, whose answers hold more than a line.
local RULED_COUNTS = { [1] = { 4, 2 }, [2] = { 6, 4, 2 }, [4] = { 6, 4, 2 }, [6] = { 6, 4, 2 } }

---@class mazefolio.PlannedPage
---@field number integer
---@field kind mazefolio.PageKind
---@field head? string The running head.
---@field puzzles? mazefolio.BookPuzzle[] On a page of puzzles, of answers, or of the user's.
---@field per_page? integer
---@field item? table A chapter, or a page of the user's.
---@field first? integer The first entry on a page of the contents.
---@field lessons? mazefolio.LessonSheet On a page of How to Play.

---@class mazefolio.BookContent
---@field items table[]
---@field puzzles mazefolio.BookPuzzle[]
---@field lessons mazefolio.Lesson[] One for each rule.

---@class mazefolio.Plan: mazefolio.BookContent
---@field style mazefolio.BookStyle
---@field margins mazefolio.Margins
---@field body mazefolio.Box Of the first page. That of any other has the same size.
---@field pages mazefolio.PlannedPage[]
---@field page_of table<table|string, integer> Of each item, and where each part begins.
---@field answer_page_of integer[] By the puzzle's number.
---@field entries mazefolio.ContentsEntry[] Of the contents.
local Plan = {}
Plan.__index = Plan

---"Right" is the front of a leaf, where chapters open; in a right-to-left book it lies on the left.
---@param side? "left"|"right"
function Plan:turn_to(side)
    local next_is_front = #self.pages % 2 == 0
    if side and not self.style.recipe.single_sided and next_is_front ~= (side == "right") then
        self:add { kind = "blank" }
    end
end

---@param page table
---@param side? "left"|"right" A blank page goes before it if need be.
---@return mazefolio.PlannedPage
function Plan:add(page, side)
    self:turn_to(side)
    page.number = #self.pages + 1
    self.pages[page.number] = page
    local key = page.item or page.kind
    self.page_of[key] = self.page_of[key] or page.number
    return page
end

---Adds the user's pages of a place.
---@param place mazefolio.PagePlace
function Plan:add_own(place)
    for _, item in ipairs(self.items) do
        if item.kind == "page" and item.place == place then
            self.page_of[place] = self:add({ kind = "page", item = item }, item.side).number
        end
    end
end

---Whether a part of a book is neither left out nor replaced by a page of the user's.
---@param style mazefolio.BookStyle
---@param items table[]
---@param part "title"|"copyright"|"how-to-play"
---@return boolean
function Plan.has_usual(style, items, part)
    for _, item in ipairs(items) do
        if item.place == part then
            return false
        end
    end
    return not style.omitted[part]
end

---Adds the user's page for a part of the book, or else the usual pages.
---@param part "title"|"copyright"|"how-to-play"
function Plan:add_part(part)
    self:add_own(part)
    if not Plan.has_usual(self.style, self.items, part) then
        return
    elseif part ~= "how-to-play" then
        self:add { kind = part }
    elseif #self.puzzles > 0 then
        for index, list in ipairs(lessons.paginate(self)) do
            local head = index > 1 and self.style.say "how_to_play" or nil
            self:add { kind = part, lessons = list, head = head }
        end
    end
end

---Whether nothing may be printed behind a puzzle, because it is to be cut out.
---@param puzzle mazefolio.BookPuzzle
---@return boolean
function Plan:is_cut_out(puzzle)
    return not self.style.recipe.single_sided and puzzle.maze.native:grid():info().surface == "cube"
end

function Plan:add_body()
    local backs = self.style.recipe.blank_backs and "right" or nil
    ---@type "right"?, mazefolio.PlannedPage?, string?, mazefolio.Slot
    local side, open, head, slot = "right", nil, nil, nil
    for _, item in ipairs(self.items) do
        if item.kind == "chapter" then
            self:add({ kind = "chapter", item = item }, "right")
            open, head, side = nil, item.title, nil
        elseif item.kind == "page" and item.place == "body" then
            local own = { kind = "page", item = item, puzzles = item.puzzles, head = head }
            self:add(own, item.puzzles and backs or item.side)
            for _, puzzle in ipairs(item.puzzles or {}) do
                self.page_of[puzzle] = own.number
            end
            self:turn_to(item.puzzles and backs)
            open, side = nil, nil
        elseif item.kind == "puzzle" and not item.on_own_page then
            local per_page, cut_out = item.per_page, self:is_cut_out(item)
            local suits = open and open.per_page == per_page and #open.puzzles < per_page
            if not (open and suits) or cut_out ~= self:is_cut_out(open.puzzles[1]) then
                local page = { kind = "puzzles", puzzles = {}, per_page = per_page, head = head }
                open = self:add(page, cut_out and "right" or backs or side)
                self:turn_to(cut_out and "right" or backs)
                side, slot = nil, geometry.puzzle_slots(self.style, self.body, per_page)[1]
            end
            table.insert(open.puzzles, item)
            self.page_of[item] = open.number
            if not self.style.theme.puzzle_page then
                legibility.check(self.style, item, slot)
            end
        end
    end
end

---The arrangement of the next page of answers, and the puzzles that it holds: the most that are
---comfortable to read, unless that would leave the page more than half empty.
---@param first integer
---@return integer per_page
---@return mazefolio.BookPuzzle[]
function Plan:next_answers(first)
    local style, fixed = self.style, self.style.recipe.answers_per_page
    local least = math.max(COMFORTABLE, legibility.narrowest(style.limits))
    local least_type = math.max(COMFORTABLE_TYPE, style.limits.type or 0)
    local counts = self.lessons[1] and RULED_COUNTS or ANSWER_COUNTS
    for _, count in ipairs(fixed and {} or counts[self.puzzles[first].per_page]) do
        local slot, run = geometry.answer_slots(style, self.body, count)[1], {}
        for index = first, math.min(first + count - 1, #self.puzzles) do
            local puzzle = self.puzzles[index]
            local width = math.max(least, legibility.has_signs(puzzle) and COMFORTABLE_SIGNS or 0)
            if legibility.fault(style, puzzle, slot, width, least_type) then
                break
            end
            run[#run + 1] = puzzle
        end
        if first + #run > #self.puzzles or 2 * #run >= count then
            return count, run
        end
    end
    local count = fixed or 1
    local slot = geometry.answer_slots(style, self.body, count)[1]
    local run = table.move(self.puzzles, first, first + count - 1, 1, {})
    for _, puzzle in ipairs(run) do
        legibility.check(style, puzzle, slot)
    end
    return count, run
end

function Plan:add_answers()
    self:turn_to "right"
    self.page_of.answers = #self.pages + 1
    if not self.style.omitted["answers-title"] then
        self:add { kind = "answers-title" }
    end
    local first, head = 1, self.style.say "answers"
    while first <= #self.puzzles do
        local count, run = self:next_answers(first)
        local page = self:add { kind = "answers", puzzles = run, per_page = count, head = head }
        for _, puzzle in ipairs(run) do
            self.answer_page_of[puzzle.number] = page.number
        end
        first = first + #run
    end
end

function Plan:paginate()
    self:add_part "title"
    self:add_part "copyright"
    self:add_own "front"
    local listed = self.style.omitted.contents and 0 or #self.entries
    for first = 1, listed, contents.rows(self.style, self.body) do
        self:add({ kind = "contents", first = first }, first == 1 and "right" or nil)
    end
    self:add_part "how-to-play"
    self:add_body()
    if not self.style.omitted.answers and #self.puzzles > 0 then
        self:add_answers()
    end
    self:add_own "back"
    while #self.pages % self.style.printer.rules.page_multiple ~= 0 do
        self:add { kind = "blank" }
    end

    for index, entry in ipairs(self.entries) do
        entry.page, entry.index = self.page_of[entry.item or entry.part], index
    end
    table.sort(self.entries, function(a, b)
        return a.page < b.page or a.page == b.page and a.index < b.index
    end)
end

---Refuses a number of pages that the printer does not bind.
---@param style mazefolio.BookStyle
---@param pages integer
---@param or_more? boolean The book is not laid out yet, and `pages` is the least it can have.
function Plan.check_length(style, pages, or_more)
    local printer = style.printer
    local fewest, most = printer:page_range(style.recipe.trim, style.stock)
    if pages > most then
        local text = "the book has %s%d pages, and %s binds at most %d at this trim; "
            .. "lower {count}, or raise {per_page} or {answers_per_page}"
        errors.fail(errors.named(text), or_more and "at least " or "", pages, printer.title, most)
    elseif pages < fewest and not or_more then
        local text = "the book has %d pages, and %s binds no fewer than %d; "
            .. (style.recipe.count and "raise {count}" or "add puzzles or pages")
            .. ", lower {per_page} or {answers_per_page}, or set {blank_backs}"
        errors.fail(errors.named(text), pages, printer.title, fewest)
    end
end

---Lays out a book. A thicker book needs a wider gutter, which may make it thicker again, so this
---repeats until the gutter suits the final count.
---@param style mazefolio.BookStyle
---@param content mazefolio.BookContent
---@param draft? boolean It will not be printed, so may have any length.
---@return mazefolio.Plan
function Plan.new(style, content, draft)
    local margins, items, puzzles = geometry.margins(style, 1), content.items, content.puzzles
    while true do
        local plan = setmetatable({
            style = style,
            margins = margins,
            body = footer.frame(style, margins, 1).body,
            items = items,
            puzzles = puzzles,
            lessons = content.lessons,
            pages = {},
            page_of = {},
            answer_page_of = {},
            entries = contents.entries(style, items, puzzles),
        }, Plan)
        plan:paginate()
        margins = geometry.margins(style, #plan.pages)
        if margins.inside <= plan.margins.inside then
            if not draft then
                Plan.check_length(style, #plan.pages)
            end
            return plan
        end
    end
end

---@param page mazefolio.PlannedPage
---@return mazefolio.FooterFrame
function Plan:frame(page)
    return footer.frame(self.style, self.margins, page.number)
end

---@param page mazefolio.PlannedPage
---@return mazefolio.PageFacts
function Plan:facts(page)
    local frame, numbers = self:frame(page), {}
    for index, puzzle in ipairs(page.puzzles or {}) do
        numbers[index] = puzzle.number
    end
    return {
        number = page.number,
        kind = page.kind,
        side = frame.right_hand and "right" or "left",
        box = frame.free,
        puzzles = numbers,
    }
end

---The slots of a page of puzzles or of answers.
---@param page mazefolio.PlannedPage
---@return mazefolio.Slot[]
---@return mazefolio.Box? name_line
function Plan:slots(page)
    local body = self:frame(page).body
    if page.kind == "puzzles" then
        return geometry.puzzle_slots(self.style, body, page.per_page)
    end
    -- A wide answer in a tall slot stays by its own heading, not halfway to the next one.
    local slots = geometry.answer_slots(self.style, body, page.per_page)
    for index, puzzle in ipairs(page.per_page > 1 and page.puzzles or {}) do
        local box, drawing = slots[index].maze, self.style:drawing_in(slots[index], puzzle)
        local _, height = geometry.rough_corridor(puzzle.maze, box, drawing)
        box[4] = height > 0 and math.min(box[4], height + 3 * slots[index].size) or box[4]
    end
    return slots
end

return Plan
