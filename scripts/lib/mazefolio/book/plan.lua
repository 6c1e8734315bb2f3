-- Pagination: which page holds what. Nothing is drawn here.
local contents = require "mazefolio.book.contents"
local errors = require "mazefolio.util.errors"
local geometry = require "mazefolio.book.geometry"

local plan = {}

-- Corridors of an answer, in points, that are still read with ease.
local COMFORTABLE = 4.2

---@class mazefolio.PlannedPage
---@field number integer
---@field kind mazefolio.PageKind
---@field head? string The running head.
---@field puzzles? mazefolio.BookPuzzle[] On a page of puzzles or of answers.
---@field per_page? integer
---@field item? table A chapter, or a page of the user's.
---@field first? integer The first entry on a page of the contents.
---@field last? integer

---@class mazefolio.Plan
---@field look mazefolio.Look
---@field margins mazefolio.Margins
---@field pages mazefolio.PlannedPage[]
---@field puzzles mazefolio.BookPuzzle[]
---@field page_of table<table, integer> Of each puzzle, chapter and page of the user's.
---@field answer_page_of table<table, integer>
---@field entries mazefolio.ContentsEntry[] Of the contents.
---@field how_to_play? integer
---@field answers? integer The page on which they begin.

---The size and the place of a puzzle's maze in a slot.
---@param look mazefolio.Look
---@param puzzle mazefolio.BookPuzzle
---@param slot mazefolio.Slot
---@param as "maze"|"answer"
---@return mazefolio.Box
---@return table facts
function plan.measure(look, puzzle, slot, as)
    local style = look:drawing_in(slot, puzzle, as)
    local within = geometry.within_panel(slot.maze, style)
    if not style.tileset then
        return require("mazefolio.draw.maze").measure(
            puzzle.maze,
            within,
            style,
            look.printer.limits
        )
    end
    -- Only the tiles themselves know how much room they take.
    local box, facts
    local function draw(page)
        box, facts = page:maze(puzzle.maze, within, style)
    end
    require("mazefolio.draw.canvas").rehearse {
        pages = { { width = look.width, height = look.height, draw = draw } },
    }
    return box, facts
end

---The width of a puzzle's corridors in a slot, if that is less than `least`.
---@param look mazefolio.Look
---@param puzzle mazefolio.BookPuzzle
---@param slot mazefolio.Slot
---@param as "maze"|"answer"
---@param least number
---@return number?
local function too_narrow(look, puzzle, slot, as, least)
    -- Placing markers is slow, and most mazes would pass with far less room than those take.
    local style = look:drawing_in(slot, puzzle, as)
    local usual = not (style.cell_size or style.tileset or style.start_art or style.goal_art)
        and (style.marker_size or 0) <= slot.size
    if
        usual
        and geometry.rough_corridor(puzzle.maze, geometry.inset(slot.maze, 2 * slot.size))
            >= least
    then
        return nil
    end
    local width = select(2, plan.measure(look, puzzle, slot, as)).cell_size
    return width < least and width or nil
end

---The least corridor, which takes a wall, the answer's line and some white on each side of it.
---@param look mazefolio.Look
---@return number
function plan.narrowest(look)
    return math.max(3.5 * (look.printer.limits.line or 0), 1.5)
end

---@param look mazefolio.Look
---@param what string
---@param width number
---@param remedy string
local function refuse_fine(look, what, width, remedy)
    errors.fail(
        "%s would be too fine to read: its corridors are %.2f mm wide, and %s needs %.2f mm; "
            .. "use %sa larger %s, or a smaller or easier maze",
        what,
        width / 72 * 25.4,
        look.printer.title,
        plan.narrowest(look) / 72 * 25.4,
        remedy,
        errors.name "trim"
    )
end

---@param book mazefolio.Plan
---@param page table
---@return mazefolio.PlannedPage
local function add(book, page)
    page.number = #book.pages + 1
    book.pages[page.number] = page
    return page
end

---"Right" is the front of a leaf, where chapters open; in a right-to-left book it lies on the left.
---@param book mazefolio.Plan
---@param side? "left"|"right"
local function turn_to(book, side)
    local next_is_front = #book.pages % 2 == 0
    if side and not book.look.recipe.single_sided and next_is_front ~= (side == "right") then
        add(book, { kind = "blank" })
    end
end

---@param book mazefolio.Plan
---@param item table
local function add_own(book, item)
    turn_to(book, item.side)
    book.page_of[item] = add(book, { kind = "page", item = item }).number
end

---@param book mazefolio.Plan
---@param items table[]
---@param place mazefolio.PagePlace
local function add_own_pages(book, items, place)
    for _, item in ipairs(items) do
        if item.kind == "page" and item.place == place then
            add_own(book, item)
        end
    end
end

---@param book mazefolio.Plan
---@param items table[]
---@param body mazefolio.Box
local function add_front(book, items, body)
    local look, own = book.look, {}
    for _, item in ipairs(items) do
        own[item.place or ""] = item
    end
    local function part(name, side, page)
        if own[name] then
            turn_to(book, side)
            add_own(book, own[name])
        elseif page and not look.omitted[name] then
            turn_to(book, side)
            add(book, page)
        else
            return nil
        end
        return #book.pages
    end
    part("title", "right", { kind = "title" })
    part("copyright", nil, { kind = "copyright" })
    add_own_pages(book, items, "front")
    if not look.omitted.contents and #book.entries > 0 then
        turn_to(book, "right")
        local rows = contents.rows(look, body)
        for first = 1, #book.entries, rows do
            add(book, {
                kind = "contents",
                first = first,
                last = math.min(first + rows - 1, #book.entries),
            })
        end
    end
    book.how_to_play = part("how-to-play", nil, #book.puzzles > 0 and { kind = "how-to-play" })
end

---@param book mazefolio.Plan
---@param items table[]
---@param body mazefolio.Box
local function add_body(book, items, body)
    local look, open, head = book.look, nil, nil
    local slots = {}
    ---@type "right"?
    local side = "right"
    for _, item in ipairs(items) do
        if item.kind == "chapter" then
            turn_to(book, "right")
            book.page_of[item] = add(book, { kind = "chapter", item = item }).number
            open, head, side = nil, item.title, nil
        elseif item.kind == "page" and item.place == "body" then
            add_own(book, item)
            book.pages[#book.pages].head, open, side = head, nil, nil
        elseif item.kind == "puzzle" then
            local per_page = item.per_page
            if not open or #open.puzzles == open.per_page or open.per_page ~= per_page then
                turn_to(book, look.recipe.blank_backs and "right" or side)
                open =
                    add(book, { kind = "puzzles", puzzles = {}, per_page = per_page, head = head })
                turn_to(book, look.recipe.blank_backs and "right" or nil)
                side = nil
            end
            table.insert(open.puzzles, item)
            book.page_of[item] = open.number

            slots[per_page] = slots[per_page] or geometry.puzzle_slots(look, body, per_page)[1]
            local width = too_narrow(look, item, slots[per_page], "maze", plan.narrowest(look))
            if width then
                local fewer = per_page > 1 and ("a lower %s, "):format(errors.name "per_page") or ""
                refuse_fine(look, "puzzle " .. item.number, width, fewer)
            end
        end
    end
end

---How many answers from `first` on have corridors of `least` or more at `count` to a page.
---@param book mazefolio.Plan
---@param body mazefolio.Box
---@param first integer
---@param count integer
---@param least number
---@return integer run
---@return number? width
local function legible_run(book, body, first, count, least)
    local slot = geometry.answer_slots(book.look, body, count)[1]
    for index = first, math.min(first + count - 1, #book.puzzles) do
        local width = too_narrow(book.look, book.puzzles[index], slot, "answer", least)
        if width then
            return index - first, width
        end
    end
    return math.min(count, #book.puzzles - first + 1)
end

local choices = { [1] = { 4, 2 }, [2] = { 6, 4, 2 }, [4] = { 9, 6, 4 }, [6] = { 9, 6, 4 } }

---The arrangement of the next page of answers, and how many it holds.
---@param book mazefolio.Plan
---@param body mazefolio.Box
---@param first integer
---@return integer count
---@return integer run
local function next_answers(book, body, first)
    local look = book.look
    local fixed = look.recipe.answers_per_page
    for _, count in ipairs(fixed and {} or choices[book.puzzles[first].per_page]) do
        local run, stopped =
            legible_run(book, body, first, count, math.max(COMFORTABLE, plan.narrowest(look)))
        if not stopped or 2 * run >= count then
            return count, run
        end
    end
    local run, width = legible_run(book, body, first, fixed or 1, plan.narrowest(look))
    if width then
        local remedy = (fixed or 1) > 1 and ("a lower %s, "):format(errors.name "answers_per_page")
        refuse_fine(look, "the answer to puzzle " .. first + run, width, remedy or "")
    end
    return fixed or 1, run
end

---@param book mazefolio.Plan
---@param body mazefolio.Box
local function add_answers(book, body)
    local look, first = book.look, 1
    turn_to(book, "right")
    book.answers = #book.pages + 1
    if not look.omitted["answers-title"] then
        add(book, { kind = "answers-title" })
    end
    while first <= #book.puzzles do
        local count, run = next_answers(book, body, first)
        local page = add(book, {
            kind = "answers",
            puzzles = table.move(book.puzzles, first, first + run - 1, 1, {}),
            per_page = count,
            head = look.say "answers",
        })
        for _, puzzle in ipairs(page.puzzles) do
            book.answer_page_of[puzzle] = page.number
        end
        first = first + run
    end
end

---@param look mazefolio.Look
---@param items table[]
---@param puzzles mazefolio.BookPuzzle[]
---@param margins mazefolio.Margins
---@return mazefolio.Plan
local function paginate(look, items, puzzles, margins)
    local book = {
        look = look,
        margins = margins,
        pages = {},
        puzzles = puzzles,
        page_of = {},
        answer_page_of = {},
        entries = contents.entries(look, items, puzzles),
    }
    local body = geometry.frame(look, margins, 1).body
    add_front(book, items, body)
    add_body(book, items, body)
    if not look.omitted.answers and #puzzles > 0 then
        add_answers(book, body)
    end
    add_own_pages(book, items, "back")
    while #book.pages % look.printer.rules.page_multiple ~= 0 do
        add(book, { kind = "blank" })
    end

    for index, entry in ipairs(book.entries) do
        entry.page, entry.index = book.page_of[entry.item] or book[entry.part], index
    end
    table.sort(book.entries, function(a, b)
        return a.page < b.page or a.page == b.page and a.index < b.index
    end)
    return book
end

---Refuses a number of pages that the printer does not bind.
---@param look mazefolio.Look
---@param pages integer
---@param or_more? boolean The book is not laid out yet, and `pages` is the least it can have.
function plan.check_length(look, pages, or_more)
    local fewest, most = look.printer:page_range(look.recipe.trim, look.stock)
    if pages > most then
        errors.fail(
            "the book has %s%d pages, and %s binds at most %d at this trim; "
                .. "lower %s, or raise %s or %s",
            or_more and "at least " or "",
            pages,
            look.printer.title,
            most,
            errors.name "count",
            errors.name "per_page",
            errors.name "answers_per_page"
        )
    elseif pages < fewest and not or_more then
        errors.fail(
            "the book has %d pages, and %s binds no fewer than %d; "
                .. "%s, lower %s or %s, or set %s",
            pages,
            look.printer.title,
            fewest,
            look.recipe.count and "raise " .. errors.name "count" or "add puzzles or pages",
            errors.name "per_page",
            errors.name "answers_per_page",
            errors.name "blank_backs"
        )
    end
end

---Lays out a book. A thicker book needs a wider gutter, which may make it thicker again, so this
---repeats until the gutter suits the final count.
---@param look mazefolio.Look
---@param items table[]
---@param puzzles mazefolio.BookPuzzle[]
---@return mazefolio.Plan
function plan.make(look, items, puzzles)
    local margins = geometry.margins(look, 1)
    while true do
        local book = paginate(look, items, puzzles, margins)
        local needed = geometry.margins(look, #book.pages)
        if needed.inside <= margins.inside then
            plan.check_length(look, #book.pages)
            return book
        end
        margins = needed
    end
end

---The slots of a page of puzzles or of answers.
---@param book mazefolio.Plan
---@param page mazefolio.PlannedPage
---@return mazefolio.Slot[]
---@return mazefolio.Box? name_line
function plan.slots(book, page)
    local body = geometry.frame(book.look, book.margins, page.number).body
    if page.kind == "puzzles" then
        return geometry.puzzle_slots(book.look, body, page.per_page)
    end
    -- A wide answer in a tall slot stays by its own heading, not halfway to the next one.
    local slots = geometry.answer_slots(book.look, body, page.per_page)
    for index, puzzle in ipairs(page.per_page > 1 and page.puzzles or {}) do
        local box, info = slots[index].maze, puzzle.maze.native:grid():info()
        local height = geometry.rough_corridor(puzzle.maze, box) * (info.bounds[4] - info.bounds[2])
        box[4] = height > 0 and math.min(box[4], height + 3 * slots[index].size) or box[4]
    end
    return slots
end

return plan
