-- Draws a planned book: each page's content, with its running head and foot.
local canvas = require "mazefolio.draw.canvas"
local geometry = require "mazefolio.book.geometry"
local matter = require "mazefolio.book.matter"
local sheets = require "mazefolio.book.sheets"
local words = require "mazefolio.book.words"

local interior = {}

local numbered = { contents = true, ["how-to-play"] = true, puzzles = true, answers = true }

---@param book mazefolio.Plan
---@param planned mazefolio.PlannedPage
---@return mazefolio.PageFacts
function interior.facts(book, planned)
    local numbers = {}
    for index, puzzle in ipairs(planned.puzzles or {}) do
        numbers[index] = puzzle.number
    end
    return {
        number = planned.number,
        kind = planned.kind,
        side = geometry.right_hand(book.look, planned.number) and "right" or "left",
        box = geometry.frame(book.look, book.margins, planned.number).whole,
        puzzles = numbers,
    }
end

---How far a page reaches past its trim, as `{ left, top, right, bottom }`.
---@param look mazefolio.Look
---@param number integer
---@return number[]
function interior.bleed(look, number)
    return look.recipe.bleed and look.printer:bleed(geometry.right_hand(look, number))
        or { 0, 0, 0, 0 }
end

---@param book mazefolio.Plan
---@param page mazefolio.Page
---@param planned mazefolio.PlannedPage
---@param frame mazefolio.Frame
local function draw_head_and_foot(book, page, planned, frame)
    local look = book.look
    local right_hand = geometry.right_hand(look, planned.number)
    local outer, inner = right_hand and "right" or "left", right_hand and "left" or "right"
    local function set(text, box, style)
        page:text(text, box, look:line("small", style))
    end
    if frame.head and planned.puzzles then
        local front = planned.number % 2 == 1
        local style = { align = outer, min_size = look:least_size "small" }
        set(words.unbroken(front and planned.head or look.title), frame.head, style)
    end
    if not look.omitted.folios then
        local weight = look.theme.heading_weight >= 700 and 700 or 400
        local folio = look.say("folio", { page = planned.number })
        set(folio, frame.foot, { align = outer, weight = weight })
    end
    local alone = planned.kind == "puzzles" and planned.per_page == 1
    local reference = alone and sheets.reference(book, planned.puzzles[1])
    if reference then
        local x, y, width, height = table.unpack(frame.foot)
        local box = { right_hand and x or x + 0.3 * width, y, 0.7 * width, height }
        set(reference, box, { align = inner })
    end
end

---@param book mazefolio.Plan
---@param page mazefolio.Page
---@param planned mazefolio.PlannedPage
local function draw_page(book, page, planned)
    local look, kind = book.look, planned.kind
    local frame = geometry.frame(look, book.margins, planned.number)
    if look.recipe.decorate then
        look.recipe.decorate(page, interior.facts(book, planned))
    end
    if kind == "page" then
        page.box = planned.item.folio and frame.body or frame.whole
        planned.item.draw(page, interior.facts(book, planned))
    else
        page.box = frame.whole
        local draw = planned.puzzles and sheets[kind] or matter[kind]
        draw(book, page, planned, frame)
    end
    if numbered[kind] or kind == "page" and planned.item.folio then
        draw_head_and_foot(book, page, planned, frame)
    end
end

---@param book mazefolio.Plan
---@param pages mazefolio.PagePlan[]
local function add_bookmarks(book, pages)
    local look = book.look
    for _, planned in ipairs(book.pages) do
        if planned.kind == "contents" and planned.first == 1 then
            table.insert(pages[planned.number].bookmarks, { title = look.say "contents" })
        end
    end
    local first_entry = math.huge
    for _, entry in ipairs(book.entries) do
        table.insert(pages[entry.page].bookmarks, { title = words.unbroken(entry.title) })
        if entry.item and entry.item.kind ~= "page" then
            first_entry = math.min(first_entry, entry.page)
        end
    end
    for _, puzzle in ipairs(book.puzzles) do
        local number, title = book.page_of[puzzle], look.say("puzzle", { number = puzzle.number })
        local marks = pages[number].bookmarks
        ---@cast marks -nil
        if #marks == 0 or marks[#marks].title ~= title then
            title = puzzle.title and title .. " · " .. puzzle.title or title
            table.insert(marks, { title = title, level = number >= first_entry and 2 or 1 })
        end
    end
end

---@param book mazefolio.Plan
---@param path string
---@param how { page?: integer, dpi?: number, progress?: function }
---@return string[] paths
function interior.save(book, path, how)
    local look, pages = book.look, {}
    for number, planned in ipairs(book.pages) do
        pages[number] = {
            width = look.width,
            height = look.height,
            box = geometry.frame(look, book.margins, number).whole,
            bleed = interior.bleed(look, number),
            bookmarks = {},
            draw = planned.kind ~= "blank" and function(page)
                draw_page(book, page, planned)
            end or nil,
        }
    end
    if not how.page then
        add_bookmarks(book, pages)
    end
    local job = {
        pages = pages,
        page = how.page,
        dpi = how.dpi or look.recipe.dpi,
        title = words.unbroken(look.title),
        author = look.recipe.author,
        printer = look.printer,
        color = look.recipe.color,
        stock = look.stock,
        inputs = look.recipe,
        binding = look.rtl and "right" or "left",
    }
    job.progress = how.progress or require("mazefolio.util.progress").bar "Drawing pages"
    return canvas.save(path, job)
end

return interior
