-- Draws a planned book: each page's content, with its running head and foot.
local Typesetter = require "mazefolio.book.typesetter"
local canvas = require "mazefolio.draw.canvas"
local credit = require "mazefolio.book.credit"
local footer = require "mazefolio.book.footer"
local lazy = require "mazefolio.util.lazy"
local matter = require "mazefolio.book.matter"
local printing = require "mazefolio.book.printing"
local progress = require "mazefolio.util.progress"
local puzzle_pages = require "mazefolio.book.puzzle_pages"
local words = require "mazefolio.book.words"

local certificate = lazy "mazefolio.book.certificate"
local own_puzzles = lazy "mazefolio.book.own_puzzles"

local interior = {}

local NUMBERED = { contents = true, ["how-to-play"] = true, puzzles = true, answers = true }

---@param setter mazefolio.Typesetter
---@param planned mazefolio.PlannedPage
---@param frame mazefolio.Frame
local function draw_head_and_foot(setter, planned, frame)
    local right_hand = frame.right_hand
    local outer, inner = right_hand and "right" or "left", right_hand and "left" or "right"
    if frame.head and (planned.puzzles or planned.head) then
        local head = words.unbroken(planned.number % 2 == 1 and planned.head or setter.title)
        local text = { align = outer, min_size = setter.least_sizes.small }
        setter:line(head, frame.head, "small", text)
    end
    if not setter.omitted.folios then
        local folio = setter.say("folio", { page = planned.number })
        setter:line(folio, frame.foot, "small", { align = outer, weight = setter.strong })
    end
    local alone = planned.kind == "puzzles" and planned.per_page == 1
    local reference = alone and puzzle_pages.reference(setter.plan, planned.puzzles[1])
    if reference then
        local x, y, width, height = table.unpack(frame.foot)
        local box = { right_hand and x or x + 0.3 * width, y, 0.7 * width, height }
        setter:line(reference, box, "small", { align = inner })
    end
end

---The function of a script or a theme that draws a page, if one does.
---@param plan mazefolio.Plan
---@param planned mazefolio.PlannedPage
---@return function?
local function own_drawing(plan, planned)
    return planned.kind == "page" and planned.item.draw
        or planned.kind == "puzzles" and plan.style.theme.puzzle_page
        or nil
end

---@param plan mazefolio.Plan
---@param page mazefolio.Page
---@param planned mazefolio.PlannedPage
---@return mazefolio.Placement[]? placed The puzzles, if a script or a theme placed them.
local function draw_page(plan, page, planned)
    local setter, frame, kind = Typesetter.new(plan, page), plan:frame(planned), planned.kind
    if setter.recipe.decorate then
        setter.recipe.decorate(page, plan:facts(planned))
    end
    local numbered = NUMBERED[kind] or kind == "page" and planned.item.folio
    page.box = numbered and frame.body or frame.free
    local own, placed = own_drawing(plan, planned), nil
    if own then
        placed = own_puzzles.draw(setter, planned, own)
    else
        ---@type fun(setter: mazefolio.Typesetter, planned: mazefolio.PlannedPage)
        local draw = puzzle_pages[kind] or matter[kind] or certificate.draw
        draw(setter, planned)
    end
    if numbered then
        draw_head_and_foot(setter, planned, frame)
    end
    footer.draw(setter, frame)
    return placed
end

---Where a script or a theme places the puzzles of a page, found by drawing it on no paper.
---@param plan mazefolio.Plan
---@param planned mazefolio.PlannedPage
---@return mazefolio.Placement[]? placed Nil on any other page.
function interior.rehearse(plan, planned)
    if not (planned.puzzles and own_drawing(plan, planned)) then
        return nil
    end
    local trim, placed = plan.style.recipe.trim, nil
    local function draw(page)
        page.number = planned.number
        placed = draw_page(plan, page, planned)
    end
    local sheet =
        { width = trim[1], height = trim[2], bleed = plan:frame(planned).bleed, draw = draw }
    canvas.rehearse(printing.options {
        pages = { sheet },
        printer = plan.style.printer,
        limits = plan.style.limits,
        color = plan.style.recipe.color,
    })
    return placed
end

---@param plan mazefolio.Plan
---@param pages table[]
local function add_bookmarks(plan, pages)
    local say = plan.style.say
    if plan.page_of.contents then
        table.insert(pages[plan.page_of.contents].bookmarks, { title = say "contents" })
    end
    local first_entry = math.huge
    for _, entry in ipairs(plan.entries) do
        table.insert(pages[entry.page].bookmarks, { title = words.unbroken(entry.title) })
        if entry.item and entry.item.kind ~= "page" then
            first_entry = math.min(first_entry, entry.page)
        end
    end
    for _, puzzle in ipairs(plan.puzzles) do
        local number, title = plan.page_of[puzzle], say("puzzle", { number = puzzle.number })
        local marks = pages[number].bookmarks
        if #marks == 0 or marks[#marks].title ~= title then
            title = puzzle.title and title .. " · " .. puzzle.title or title
            table.insert(marks, { title = title, level = number >= first_entry and 2 or 1 })
        end
    end
end

---@param plan mazefolio.Plan
---@param path string
---@param how { page?: integer, dpi?: number, progress?: function }
---@return string[] paths
function interior.save(plan, path, how)
    local style, recipe, pages = plan.style, plan.style.recipe, {}
    for number, planned in ipairs(plan.pages) do
        local frame = plan:frame(planned)
        pages[number] = {
            width = recipe.trim[1],
            height = recipe.trim[2],
            box = frame.whole,
            bleed = frame.bleed,
            bookmarks = {},
            draw = planned.kind ~= "blank" and function(page)
                draw_page(plan, page, planned)
            end or nil,
        }
    end
    if not how.page then
        add_bookmarks(plan, pages)
    end
    return credit.save(plan, path, {
        pages = pages,
        page = how.page,
        dpi = how.dpi or recipe.dpi,
        title = words.unbroken(style.title),
        author = recipe.author,
        printer = style.printer,
        limits = style.limits,
        color = recipe.color,
        stock = style.stock,
        inputs = recipe,
        threads = recipe.threads,
        binding = style.binding,
        progress = how.progress or progress.bar "Drawing pages",
    })
end

return interior
