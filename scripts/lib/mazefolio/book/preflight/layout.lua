-- The rules on size, page count and margins, for an interior and for a cover.
local errors = require "mazefolio.util.errors"

local layout = {}

local INCH = 72
local SIZE_TOLERANCE = 0.36 -- half a hundredth of an inch, to which sizes are published
local MARGIN_TOLERANCE = 0.51 -- half of a 1 pt line that is drawn along the margin

---@param a number[]
---@param b number[]
---@return boolean
local function same_size(a, b)
    return math.max(math.abs(a[1] - b[1]), math.abs(a[2] - b[2])) <= SIZE_TOLERANCE
end

---@param size number[]
---@return string
local function inches(size)
    return ("%.5g x %.5g in"):format(size[1] / INCH, size[2] / INCH)
end

---@param page { width: number, height: number }
---@return number[]
local function sheet_of(page)
    return { page.width, page.height }
end

---@param size number[]
---@param bleed number[] `{ left, top, right, bottom }`
---@param sign 1|-1
---@return number[]
local function grow(size, bleed, sign)
    return { size[1] + sign * (bleed[1] + bleed[3]), size[2] + sign * (bleed[2] + bleed[4]) }
end

---The book's trim, and whether it has bleed, as told or as its first page shows.
---@param page table From the native survey.
---@param printer mazefolio.Printer
---@param told? number[]
---@param judge mazefolio.Judge
---@return number[] trim
---@return boolean bleeds
local function find_trim(page, printer, told, judge)
    local sheet, box = sheet_of(page), page.trim
    local boxed = { box.right - box.left, box.bottom - box.top }
    local less_bleed = grow(sheet, printer:bleed(true), -1)
    if same_size(sheet, less_bleed) then
        return told or sheet, false
    elseif told then
        return told, same_size(told, less_bleed)
    elseif not same_size(boxed, sheet) then
        return boxed, true
    elseif not printer:standard_trim(sheet) and printer:standard_trim(less_bleed) then
        return less_bleed, true
    elseif not printer:standard_trim(sheet) and not page.has_trim then
        local format = "the pages are taken to have no bleed; if they have, give %s"
        judge.skip("size", format, errors.name "trim")
    end
    return sheet, false
end

---`edges` and `least` are { left, top, right, bottom }; `names` are those of the four margins.
---@param ink { left: number, top: number, right: number, bottom: number }|false|nil
---@param what string
---@param edges number[]
---@param least number[]
---@param names string[]
---@param fault fun(format: string, ...: any)
local function check_margins(ink, what, edges, least, names, fault)
    if not ink then
        return
    end
    local gaps =
        { ink.left - edges[1], ink.top - edges[2], edges[3] - ink.right, edges[4] - ink.bottom }
    for side, gap in ipairs(gaps) do
        if gap < least[side] - MARGIN_TOLERANCE then
            local format = "%s %.2f in from the %s edge; the margin there is %g in"
            fault(format, what, gap / INCH, names[side], least[side] / INCH)
        end
    end
end

---@param count integer
---@param printer mazefolio.Printer
---@param trim number[]
---@param stock? string
---@param judge mazefolio.Judge
local function check_count(count, printer, trim, stock, judge)
    local fewest, most, multiple = printer:page_range(trim, stock)
    if count < fewest or count > most then
        local format = "%d page%s; %s takes %d to %d at this size"
        judge.fault(
            "page count",
            nil,
            format,
            count,
            count == 1 and "" or "s",
            printer.title,
            fewest,
            most
        )
    elseif count % multiple ~= 0 then
        judge.fault("page count", nil, "%d pages; the count must divide by %d", count, multiple)
    end
end

---@param pages table[] From the native survey.
---@param rules mazefolio.PrinterRules
---@param judge mazefolio.Judge
local function check_blanks(pages, rules, judge)
    local run = 0
    for number, page in ipairs(pages) do
        local blank = not (page.text or page.art or page.damage)
        local after = pages[number + 1]
        run = blank and run + 1 or 0
        local most = rules.blank_run
        if not after then
            most = rules.blank_end
        end
        if most and run > most and (not after or after.text or after.art or after.damage) then
            local format = "the first of %d blank pages %s; the most is %d"
            judge.fault(
                "blank pages",
                number - run + 1,
                format,
                run,
                after and "in a row" or "at the end",
                most
            )
        end
    end
end

---@param pages table[] From the native survey.
---@param printer mazefolio.Printer
---@param given table The options of the check.
---@param judge mazefolio.Judge
---@return number[] trim
---@return boolean bleed
function layout.interior(pages, printer, given, judge)
    local trim, bleeds = find_trim(pages[1], printer, given.trim, judge)
    local taken, why = printer:takes_trim(trim)
    if not (printer.rules.custom_trim or printer.rules.trims[1]) and printer.press then
        judge.skip("size", "the trims that %s offers are not on record", printer.title)
    elseif not taken then
        judge.fault("size", nil, "%s", why)
    end
    local count = given.excerpt and given.excerpt.of or #pages
    if not given.excerpt then
        check_count(count, printer, trim, given.stock, judge)
        check_blanks(pages, printer.rules, judge)
    end
    if bleeds then
        judge.skip("margins", "with bleed, art may run to the edge, so only text is measured")
    end

    local margins = printer:margins(count, bleeds)
    for index, page in ipairs(pages) do
        local number = given.excerpt and given.excerpt.page or index
        local right_hand = (number % 2 == 1) == (given.binding ~= "right")
        local bleed = bleeds and printer:bleed(right_hand) or { 0, 0, 0, 0 }
        local wanted = grow(trim, bleed, 1)
        -- A desk printer takes sheets of any sizes, one after another.
        if printer.press or given.trim then
            if not same_size(sheet_of(page), wanted) then
                local format = "the page is %s; it must be %s%s"
                judge.fault(
                    "size",
                    number,
                    format,
                    inches(sheet_of(page)),
                    inches(wanted),
                    bleeds and " with its bleed" or ""
                )
            end
        end
        local edges = { bleed[1], bleed[2], page.width - bleed[3], page.height - bleed[4] }
        local left, right = "inside", "outside"
        if not right_hand then
            left, right = right, left
        end
        local least = { margins[left], margins.top, margins[right], margins.bottom }
        local names = { left, "top", right, "bottom" }
        local function fault(...)
            judge.fault("margins", number, ...)
        end
        check_margins(page.text, "text", edges, least, names, fault)
        check_margins(not bleeds and page.art, "ink", edges, least, names, fault)
    end
    return trim, bleeds
end

---The places on a cover's sheet where no text may be, and the rule and message for each.
---@param plan mazefolio.CoverPlan
---@return mazefolio.Box[] boxes
---@return string[][] faults
function layout.cover_zones(plan)
    local boxes, faults = {}, {}
    local function add(x, y, width, height, rule, message)
        local inset = math.min(MARGIN_TOLERANCE, width / 2)
        boxes[#boxes + 1] = {
            plan.bleed + x + inset,
            plan.bleed + y + inset,
            width - 2 * inset,
            height - 2 * inset,
        }
        faults[#faults + 1] = { rule, message }
    end
    local left, width = plan.spine[1], plan.spine[3]
    if plan.spine_text then
        local clear = plan.spine_text[1] - left
        local message = ("text within %g in of a fold"):format(clear / INCH)
        add(left - clear, 0, 2 * clear, plan.height, "spine text", message)
        add(left + width - clear, 0, 2 * clear, plan.height, "spine text", message)
    else
        add(left, 0, width, plan.height, "spine text", "text on a spine that is too thin for any")
    end
    if plan.barcode then
        local x, y, wide, tall = table.unpack(plan.barcode)
        add(x, y, wide, tall, "barcode space", "text where the barcode will be printed")
    end
    return boxes, faults
end

---@param pages table[] From the native survey, made with the plan's zones.
---@param printer mazefolio.Printer
---@param plan? mazefolio.CoverPlan
---@param judge mazefolio.Judge
function layout.cover(pages, printer, plan, judge)
    local page, bleed, margin = pages[1], printer.rules.bleed * INCH, printer.rules.margin * INCH
    if #pages ~= 1 then
        judge.fault(
            "page count",
            nil,
            "%d pages; a cover is one page, back, spine and front",
            #pages
        )
    end
    local edges = { bleed, bleed, page.width - bleed, page.height - bleed }
    local names = { "left", "top", "right", "bottom" }
    check_margins(page.text, "text", edges, { margin, margin, margin, margin }, names, function(...)
        judge.fault("margins", 1, ...)
    end)
    if not plan then
        for _, rule in ipairs { "size", "spine text", "barcode space" } do
            judge.skip(rule, "give the book's %s and %s", errors.name "trim", errors.name "pages")
        end
        return
    end
    local wanted = { plan.width + 2 * plan.bleed, plan.height + 2 * plan.bleed }
    if not same_size(sheet_of(page), wanted) then
        judge.fault(
            "size",
            1,
            "the cover is %s; it must be %s",
            inches(sheet_of(page)),
            inches(wanted)
        )
    end
    for index, fault in ipairs((select(2, layout.cover_zones(plan)))) do
        if page.text_in_zone[index] then
            judge.fault(fault[1], 1, "%s", fault[2])
        end
    end
    if plan.barcode then
        judge.skip("barcode space", "art may lie under the barcode, so only text is looked for")
    end
end

return layout
