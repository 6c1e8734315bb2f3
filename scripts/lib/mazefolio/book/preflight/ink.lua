-- The rules that hold for any page, inside a book or on its cover.
local ink = {}

-- Files round their numbers, so a value this close under a limit passes.
local ROUNDING = 0.995

---@param page table One page of the native survey.
---@param number integer
---@param judge mazefolio.Judge
function ink.check(page, number, judge)
    local printer, rules = judge.printer, judge.printer.rules
    local in_color = judge.given.cover or judge.given.color or rules.color
    local function fault(rule, format, ...)
        judge.fault(rule, number, format, ...)
    end
    local function under(value, limit)
        return limit and value < limit * ROUNDING
    end

    if page.damage then
        fault("structure", "cannot be read to its end: %s", page.damage)
    end
    if page.loose_font then
        fault("fonts", "the font %s is not embedded", page.loose_font)
    end
    if under(page.thinnest_line, rules.line) then
        local format = "a line of %.2f pt; the least is %g pt"
        fault("line weight", format, page.thinnest_line, rules.line)
    end
    if under(page.smallest_type, rules.type) then
        fault("type size", "type of %.1f pt; the least is %g pt", page.smallest_type, rules.type)
    end
    if under(page.lowest_ppi, rules.ppi) then
        local format =
            "a picture at %.0f ppi; the least is %g, so use more pixels or place it smaller"
        fault("picture resolution", format, page.lowest_ppi, rules.ppi)
    end
    if rules.most_ppi and under(rules.most_ppi, page.highest_ppi) then
        local format = "a picture at %.0f ppi; the most is %g"
        fault("picture resolution", format, page.highest_ppi, rules.most_ppi)
    end
    if not in_color and page.color then
        fault("colour", "ink in %s; a black-and-white interior takes only grey", page.color)
    end
    if not in_color and under(page.lightest_tint, rules.gray) then
        local format = "a tint of %.1f%%; the lightest that prints is %g%%"
        fault("lightest grey", format, page.lightest_tint * 100, rules.gray * 100)
    end
    if page.transparency and printer:forbids "transparency" then
        fault("transparency", "%s; it must be flattened", page.transparency)
    end
    if page.annotations > 0 and printer:forbids "annotations" then
        fault("annotations", "links, comments or form fields; none are allowed")
    end
    if page.crop_marks >= 4 and printer:forbids "crop-marks" then
        fault("crop marks", "marks at the corners of the trim; none are allowed")
    end

    if page.pictures and rules.gray and not in_color then
        judge.skip("lightest grey", "tints inside pictures and gradients are not read")
    end
    if page.drawn_font and rules.type then
        judge.skip("type size", "a Type 3 font does not state the size of its letters")
    end
    if page.guessed_width then
        local why = "a font does not give its letters' widths, so where its lines end is not known"
        judge.skip("margins", why)
    end
end

return ink
