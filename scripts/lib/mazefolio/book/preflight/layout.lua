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

---@param size number[]
---@param bleed number[] `{ left, top, right, bottom }`
---@param sign 1|-1
---@return number[]
local function grow(size, bleed, sign)
    return { size[1] + sign * (bleed[1] + bleed[3]), size[2] + sign * (bleed[2] + bleed[4]) }
end

---The book's trim, and whether it has bleed, as told or as its first page shows.
---@param page table From the native survey.
---@param audit mazefolio.Audit
---@return number[] trim
---@return boolean bleeds
local function find_trim(page, audit)
    local printer, told = audit.printer, audit.given.trim
    local sheet, box = { page.width, page.height }, page.trim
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
        audit.skip("size", format, errors.name "trim")
    end
    return sheet, false
end

---@class mazefolio.LiveArea
---@field number integer Of the page.
---@field bleed number[] `{ left, top, right, bottom }`
---@field sides string[] The names of the margins, in that order.
---@field margins table<string, number> By those names.

---@param page table From the native survey.
---@param what "text"|"ink"
---@param area mazefolio.LiveArea
---@param audit mazefolio.Audit
local function check_margins(page, what, area, audit)
    local box, bleed = page[what == "ink" and "art" or "text"], area.bleed
    if not box then
        return
    end
    local right, bottom = page.width - bleed[3], page.height - bleed[4]
    local gaps = { box.left - bleed[1], box.top - bleed[2], right - box.right, bottom - box.bottom }
    for index, side in ipairs(area.sides) do
        local gap, least = gaps[index], area.margins[side]
        if gap < least - MARGIN_TOLERANCE then
            local format = "%s %.2f in from the %s edge; the margin there is %g in"
            audit.fault("margins", area.number, format, what, gap / INCH, side, least / INCH)
        end
    end
end

---@param count integer
---@param trim number[]
---@param audit mazefolio.Audit
local function check_count(count, trim, audit)
    local fewest, most, multiple = audit.printer:page_range(trim, audit.given.stock)
    if count < fewest or count > most then
        local format, pages = "%s; %s takes %d to %d at this size", errors.counted(count, "page")
        audit.fault("page count", nil, format, pages, audit.printer.title, fewest, most)
    elseif count % multiple ~= 0 then
        audit.fault("page count", nil, "%d pages; the count must divide by %d", count, multiple)
    end
end

---@param pages table[] From the native survey.
---@param audit mazefolio.Audit
local function check_blanks(pages, audit)
    local function is_blank(page)
        return page and not (page.inked or page.damage)
    end
    local run = 0
    for number, page in ipairs(pages) do
        local after = pages[number + 1]
        local most = audit.printer.rules[after and "blank_run" or "blank_end"]
        run = is_blank(page) and run + 1 or 0
        if most and run > most and not is_blank(after) then
            local format = "the first of %d blank pages %s; the most is %d"
            local where = after and "in a row" or "at the end"
            audit.fault("blank pages", number - run + 1, format, run, where, most)
        end
    end
end

---@param pages table[] From the native survey.
---@param audit mazefolio.Audit
---@return number[] trim
---@return boolean bleed
function layout.interior(pages, audit)
    local printer, given = audit.printer, audit.given
    local trim, bleeds = find_trim(pages[1], audit)
    local taken, why = printer:takes_trim(trim)
    if not (printer.rules.custom_trim or printer.rules.trims[1]) and printer.press then
        audit.skip("size", "the trims that %s offers are not on record", printer.title)
    elseif not taken then
        audit.fault("size", nil, "%s", why)
    end
    taken, why = printer:takes_stock(given.stock, trim, given.binding)
    if not taken then
        audit.fault("size", nil, "%s", why)
    end
    if not given.excerpt then
        check_count(#pages, trim, audit)
        check_blanks(pages, audit)
    end
    if bleeds then
        audit.skip("margins", "with bleed, art may run to the edge, so only text is measured")
    end

    local margins = printer:margins(given.excerpt and given.excerpt.of or #pages, bleeds)
    for index, page in ipairs(pages) do
        local number = given.excerpt and given.excerpt.page or index
        local right_hand = (number % 2 == 1) == (given.binding ~= "right")
        local bleed = bleeds and printer:bleed(right_hand) or { 0, 0, 0, 0 }
        local sheet, wanted = { page.width, page.height }, grow(trim, bleed, 1)
        -- A desk printer takes sheets of any sizes, one after another.
        if (printer.press or given.trim) and not same_size(sheet, wanted) then
            local size = inches(wanted) .. (bleeds and " with its bleed" or "")
            audit.fault("size", number, "the page is %s; it must be %s", inches(sheet), size)
        end
        local sides = right_hand and { "inside", "top", "outside", "bottom" }
            or { "outside", "top", "inside", "bottom" }
        local area = { number = number, bleed = bleed, sides = sides, margins = margins }
        check_margins(page, "text", area, audit)
        if not bleeds then
            check_margins(page, "ink", area, audit)
        end
    end
    return trim, bleeds
end

---The boxes on a cover's sheet where no text may be, each with its `rule` and `message`.
---@param plan mazefolio.CoverPlan
---@return table[]
function layout.cover_zones(plan)
    local zones = {}
    local function add(box, rule, message)
        local inset = math.min(MARGIN_TOLERANCE, box[3] / 2)
        local x, y = plan.bleed + box[1] + inset, plan.bleed + box[2] + inset
        zones[#zones + 1] =
            { x, y, box[3] - 2 * inset, box[4] - 2 * inset, rule = rule, message = message }
    end
    local left, width, hinge = plan.spine[1], plan.spine[3], plan.hinge
    local hinged = hinge > 0 and (", or on a hinge of %.2f in"):format(hinge / INCH) or ""
    if plan.spine_text then
        local clear = plan.spine_text[1] - left
        local message = ("text within %g in of a fold"):format(clear / INCH) .. hinged
        local beside = math.max(clear, hinge)
        add({ left - beside, 0, beside + clear, plan.height }, "spine text", message)
        add({ left + width - clear, 0, clear + beside, plan.height }, "spine text", message)
    else
        local message = "text on a spine that is too thin for any" .. hinged
        add({ left - hinge, 0, width + 2 * hinge, plan.height }, "spine text", message)
    end
    if plan.barcode then
        add(plan.barcode, "barcode space", "text where the barcode will be printed")
    end
    return zones
end

---@param pages table[] From the native survey, made with the zones.
---@param plan? mazefolio.CoverPlan
---@param zones table[]
---@param audit mazefolio.Audit
function layout.cover(pages, plan, zones, audit)
    local page, rules = pages[1], audit.printer.rules
    local bleed = (rules.wrap or rules.bleed) * INCH
    if #pages ~= 1 then
        local format = "%d pages; a cover is one page, back, spine and front"
        audit.fault("page count", nil, format, #pages)
    end
    local area =
        { number = 1, bleed = {}, sides = { "left", "top", "right", "bottom" }, margins = {} }
    for index, side in ipairs(area.sides) do
        area.bleed[index], area.margins[side] = bleed, rules.margin * INCH
    end
    check_margins(page, "text", area, audit)
    if not plan then
        for _, rule in ipairs { "size", "spine text", "barcode space" } do
            audit.skip(rule, errors.named "give the book's {trim} and {pages}")
        end
        return
    end
    local sheet = { page.width, page.height }
    local wanted = { plan.width + 2 * plan.bleed, plan.height + 2 * plan.bleed }
    if not same_size(sheet, wanted) then
        audit.fault("size", 1, "the cover is %s; it must be %s", inches(sheet), inches(wanted))
    end
    for index, zone in ipairs(zones) do
        if page.text_in_zone[index] then
            audit.fault(zone.rule, 1, "%s", zone.message)
        end
    end
    if plan.barcode then
        audit.skip("barcode space", "art may lie under the barcode, so only text is looked for")
    end
end

return layout
