-- Pagination: which page holds what. Nothing is drawn here.
local answer_slots = require "mazefolio.book.answer_slots"
local answers = require "mazefolio.book.answers"
local characters = require "mazefolio.book.characters"
local contents = require "mazefolio.book.contents"
local errors = require "mazefolio.util.errors"
local footer = require "mazefolio.book.footer"
local geometry = require "mazefolio.book.geometry"
local headings = require "mazefolio.book.headings"
local lessons = require "mazefolio.book.rules.lessons"
local shapes = require "mazefolio.book.shapes"

---@alias mazefolio.Spacing { most_answers: integer?, unpaired: boolean? }

-- Ever looser layouts, for a book that is otherwise too thin to bind.
---@type mazefolio.Spacing[]
local LOOSER = {
    { most_answers = 6 },
    { most_answers = 4 },
    { most_answers = 4, unpaired = true },
    { most_answers = 2, unpaired = true },
    { most_answers = 1, unpaired = true },
}

---@class mazefolio.PlannedPage
---@field number integer
---@field kind mazefolio.PageKind
---@field head? string The running head.
---@field puzzles? mazefolio.BookPuzzle[] On a page of puzzles, of answers, or of the user's.
---@field per_page? integer
---@field rows? mazefolio.AnswerRows On a page of answers.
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
---@field spacing mazefolio.Spacing
---@field shapes table<mazefolio.BookPuzzle, mazefolio.PuzzleShape>
---@field widths table<string, number> Of the words of headings, once they are measured.
---@field measurer? mazefolio.Typesetter Has no page, and only measures them.
---@field answer_choices table[] The ways to set a page of answers, by their number.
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

---Decides which way up a puzzle lies in the usual slot.
---@param puzzle mazefolio.BookPuzzle
function Plan:orient(puzzle)
    local shape = self.shapes[puzzle]
    local slot = geometry.puzzle_slots(self.style, self.body, puzzle.per_page)[1]
    shape.turned = shapes.should_turn(self.style, puzzle, shape, slot)
    shape.cell_size = shapes.fit(shape, slot.maze[3], slot.maze[4] - 2 * slot.size, shape.turned)
end

---Whether two puzzles that would each have a page lose nothing by sharing one. Sheets that are
---handed out, and puzzles with someone's name, stay apart.
---@param pair mazefolio.BookPuzzle[]
---@return boolean
function Plan:may_pair(pair)
    local style, recipe = self.style, self.style.recipe
    local apart = self.spacing.unpaired or recipe.single_sided or recipe.name_line
    if apart or style.theme.puzzle_page or pair[1].name or pair[2].name then
        return false
    end
    local halves = self:puzzle_slots(self.body, 2, pair)
    for index, puzzle in ipairs(pair) do
        local whole = self:puzzle_slots(self.body, 1, { puzzle })[1]
        if not shapes.fits_half(style, puzzle, self.shapes[puzzle], halves[index], whole) then
            return false
        end
    end
    return true
end

---Whether a puzzle joins the page that is open.
---@param page mazefolio.PlannedPage
---@param puzzle mazefolio.BookPuzzle
---@return boolean
function Plan:takes(page, puzzle)
    local first = page.puzzles[1]
    if page.per_page ~= puzzle.per_page or self:is_cut_out(puzzle) ~= self:is_cut_out(first) then
        return false
    end
    return #page.puzzles < page.per_page or page.per_page == 1 and self:may_pair { first, puzzle }
end

function Plan:add_body()
    local backs = self.style.recipe.blank_backs and "right" or nil
    ---@type "right"?, mazefolio.PlannedPage?, string?
    local side, open, head = "right", nil, nil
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
            if not self.style.theme.puzzle_page then
                self:orient(item)
            end
            if not (open and self:takes(open, item)) then
                local page = { kind = "puzzles", puzzles = {}, per_page = per_page, head = head }
                open = self:add(page, cut_out and "right" or backs or side)
                self:turn_to(cut_out and "right" or backs)
                side = nil
            end
            table.insert(open.puzzles, item)
            open.per_page = math.max(open.per_page, #open.puzzles)
            self.page_of[item] = open.number
        end
    end
end

---Refuses a puzzle that is too fine for its slot.
function Plan:check_puzzles()
    for _, page in ipairs(self.style.theme.puzzle_page and {} or self.pages) do
        if page.kind == "puzzles" then
            local slots = self:puzzle_slots(self.body, page.per_page, page.puzzles)
            for index, puzzle in ipairs(page.puzzles) do
                characters.check(self.style, puzzle, slots[index])
            end
        end
    end
end

function Plan:add_answers()
    self:turn_to "right"
    self.page_of.answers = #self.pages + 1
    if not self.style.omitted["answers-title"] then
        self:add { kind = "answers-title" }
    end
    local head = self.style.say "answers"
    for _, planned in ipairs(answers.plan(self, self.spacing.most_answers)) do
        local run, rows = planned.puzzles, planned.rows
        local page =
            self:add { kind = "answers", puzzles = run, rows = rows, per_page = #run, head = head }
        for _, puzzle in ipairs(run) do
            self.answer_page_of[puzzle.number] = page.number
        end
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
    self:check_puzzles()
    if not self.style.omitted.answers and #self.puzzles > 0 then
        self:add_answers()
    end
    self:add_own "back"
    if self.style.certificate and #self.puzzles > 0 then
        -- It is to be cut out, so it has a leaf to itself.
        self:add({ kind = "certificate" }, "right")
        self:turn_to "right"
    end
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

---A thicker book needs a wider gutter, which may make it thicker again, so this repeats until the
---gutter suits the final count.
---@param style mazefolio.BookStyle
---@param content mazefolio.BookContent
---@param spacing mazefolio.Spacing
---@return mazefolio.Plan
local function lay_out(style, content, spacing)
    local margins, items, puzzles = geometry.margins(style, 1), content.items, content.puzzles
    local known, widths = {}, {}
    for _, puzzle in ipairs(puzzles) do
        known[puzzle] = shapes.of(style, puzzle)
    end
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
            spacing = spacing,
            shapes = known,
            widths = widths,
            answer_choices = {},
        }, Plan)
        plan:paginate()
        margins = geometry.margins(style, #plan.pages)
        if margins.inside <= plan.margins.inside then
            return plan
        end
    end
end

---Lays out a book: as tightly as is comfortable, or as loosely as its printer needs.
---@param style mazefolio.BookStyle
---@param content mazefolio.BookContent
---@param draft? boolean It will not be printed, so may have any length.
---@return mazefolio.Plan
function Plan.new(style, content, draft)
    local plan = lay_out(style, content, {})
    if draft then
        return plan
    end
    local fewest = style.printer:page_range(style.recipe.trim, style.stock)
    for _, spacing in ipairs(#plan.pages < fewest and LOOSER or {}) do
        local looser = lay_out(style, content, spacing)
        if #looser.pages >= fewest then
            plan = looser
            break
        end
    end
    Plan.check_length(style, #plan.pages)
    characters.note_smaller(plan)
    return plan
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

---@param body mazefolio.Box
---@param per_page integer
---@param puzzles mazefolio.BookPuzzle[]
---@return mazefolio.Slot[]
---@return mazefolio.Box? name_line
function Plan:puzzle_slots(body, per_page, puzzles)
    local slots, name_line = geometry.puzzle_slots(self.style, body, per_page)
    for index, puzzle in ipairs(puzzles) do
        slots[index].turned = self.shapes[puzzle].turned
    end
    headings.fit(self, slots, puzzles, function(puzzle)
        -- Puzzles that share a page share its name line, so their names go in their headings.
        return puzzle.title or not (name_line and per_page == 1) and puzzle.name or nil
    end)
    return slots, name_line
end

---The slots of a page of puzzles or of answers.
---@param page mazefolio.PlannedPage
---@return mazefolio.Slot[]
---@return mazefolio.Box? name_line
function Plan:slots(page)
    local body = self:frame(page).body
    if page.kind == "puzzles" then
        return self:puzzle_slots(body, page.per_page, page.puzzles)
    end
    return (answer_slots.place(self, body, page.rows, page.puzzles))
end

return Plan
