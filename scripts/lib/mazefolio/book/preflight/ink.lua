-- The rules that hold for any page, inside a book or on its cover.
local ink = {}

-- Files round their numbers, so a value this close under a limit passes.
local ROUNDING = 0.995

---What the survey must search for, since each search takes time.
---@param given table Checked options, with the printer found.
---@return { line: number?, gray: boolean }
function ink.sought(given)
    local rules = given.printer.rules
    return {
        line = rules.line and rules.line * ROUNDING or nil,
        gray = not (given.cover or given.color or rules.color),
    }
end

---@param page table One page of the native survey.
---@param number integer
---@param audit mazefolio.Audit
function ink.check(page, number, audit)
    local printer, rules = audit.printer, audit.printer.rules
    local in_color = not ink.sought(audit.given).gray
    local function forbid(found, rule, format)
        if found then
            audit.fault(rule, number, format, found)
        end
    end
    local function at_least(value, least, rule, format)
        if least and value < least * ROUNDING then
            audit.fault(rule, number, format, value, least)
        end
    end

    forbid(page.damage, "structure", "cannot be read to its end: %s")
    forbid(page.loose_font, "fonts", "the font %s is not embedded")
    at_least(page.thinnest_line, rules.line, "line weight", "a line of %.2f pt; the least is %g pt")
    at_least(page.smallest_type, rules.type, "type size", "type of %.1f pt; the least is %g pt")
    local coarse = "a picture at %.0f ppi; the least is %g, so use more pixels or place it smaller"
    at_least(page.lowest_ppi, rules.ppi, "picture resolution", coarse)
    if rules.most_ppi and rules.most_ppi < page.highest_ppi * ROUNDING then
        local fine = "a picture at %.0f ppi; the most is %g"
        audit.fault("picture resolution", number, fine, page.highest_ppi, rules.most_ppi)
    end
    if not in_color then
        forbid(page.color, "colour", "ink in %s; a black-and-white interior takes only grey")
        local pale = "a tint of %.1f%%; the lightest that prints is %g%%"
        at_least(page.lightest_tint * 100, rules.gray and rules.gray * 100, "lightest grey", pale)
    end
    forbid(
        printer:forbids "transparency" and page.transparency,
        "transparency",
        "%s; it must be flattened"
    )
    local layered = printer:forbids "transparency" and page.layers
    forbid(layered, "layers", "content on a layer; layers must be flattened")
    local annotated = printer:forbids "annotations" and page.annotations > 0
    forbid(annotated, "annotations", "links, comments or form fields; none are allowed")
    local marked = printer:forbids "crop-marks" and page.crop_marks >= 4
    forbid(marked, "crop marks", "marks at the corners of the trim; none are allowed")

    if page.pictures and rules.gray and not in_color then
        audit.skip("lightest grey", "tints inside pictures and gradients are not read")
    end
    if page.drawn_font and rules.type then
        audit.skip("type size", "a Type 3 font does not state the size of its letters")
    end
    if page.intricate then
        local why = "the shapes are too intricate to search for thin bars, or to clip exactly"
        audit.skip("line weight", why)
    end
    if page.guessed_width then
        local why = "a font does not give its letters' widths, so where its lines end is not known"
        audit.skip("margins", why)
    end
end

return ink
