-- Writes PDFs object by object, so that a test can break exactly one rule.
local mz = require "mazefolio"
local test = require "test"

local handmade = {}

function handmade.stream(dictionary, data)
    return ("<< %s /Length %d >>\nstream\n"):format(dictionary, #data) .. data .. "\nendstream"
end

-- Every letter of /Kept and /Loose is half an em wide.
local font = "<< /Type /Font /Subtype /TrueType /BaseFont /%s /FirstChar 32 /LastChar 126 /Widths ["
    .. ("500 "):rep(95)
    .. "] /FontDescriptor << /Type /FontDescriptor %s >> >>"

-- A book of 24 pages of 6 x 9 in that breaks no rule, but for what `given` changes:
--   count, size, page (the one to change, 3 by default), content, every (content for all pages),
--   entries (of that page), all (entries of every page), resources, objects (numbered from 5),
--   fonts, catalog, trailer, tree (in place of the list of pages).
function handmade.book(name, given)
    local objects = {
        ("<< /Type /Catalog /Pages 2 0 R %s >>"):format(given.catalog or ""),
        "",
        font:format("Kept", "/FontFile2 4 0 R"),
        handmade.stream("", "font"),
        table.unpack(given.objects or {}),
    }
    local kids, count = {}, given.count or 24
    for number = 1, count do
        local chosen = number == (given.page or 3)
        local usual = given.every and given.every(number) or "100 100 50 50 re f"
        objects[#objects + 1] = handmade.stream("", chosen and given.content or usual)
        objects[#objects + 1] = ("<< /Type /Page /Parent 2 0 R /Contents %d 0 R %s %s >>"):format(
            #objects,
            chosen and given.entries or "",
            given.all or ""
        )
        kids[number] = #objects .. " 0 R"
    end
    local tree = "<< /Type /Pages /Count %d /Kids [%s] /MediaBox [0 0 %s] /Resources << %s %s >> >>"
    objects[2] = tree:format(
        count,
        given.tree or table.concat(kids, " "),
        given.size or "432 648",
        "/Font << /Kept 3 0 R /Loose " .. font:format("Loose", "") .. (given.fonts or "") .. " >>",
        given.resources or ""
    )

    local parts, offsets, length = { "%PDF-1.5\n" }, {}, 9
    for id, object in ipairs(objects) do
        offsets[id] = ("%010d 00000 n \n"):format(length)
        parts[id + 1] = id .. " 0 obj\n" .. object .. "\nendobj\n"
        length = length + #parts[id + 1]
    end
    parts[#parts + 1] = ("xref\n0 %d\n0000000000 65535 f \n"):format(#objects + 1)
        .. table.concat(offsets)
    parts[#parts + 1] = ("trailer\n<< /Size %d /Root 1 0 R %s >>\nstartxref\n%d\n%%%%EOF\n"):format(
        #objects + 1,
        given.trailer or "",
        length
    )
    return test.write(name, table.concat(parts))
end

-- The preflight's report on such a book, by KDP's rules unless `how` names others.
function handmade.check(given, how)
    how = how or {}
    how.printer = how.printer or "kdp"
    return mz.check(handmade.book("book.pdf", given), how)
end

-- The faults as { "rule@page", ... }.
function handmade.found(report)
    local names = {}
    for index, fault in ipairs(report.faults) do
        names[index] = fault.rule .. (fault.page and "@" .. fault.page or "")
    end
    return names
end

-- Each case is a name, the one fault that it must give or false for none, the book or just its
-- page's content, and the options.
function handmade.cases(cases)
    for _, case in ipairs(cases) do
        test.case(case[1], function()
            local given = type(case[3]) == "string" and { content = case[3] } or case[3]
            local report = handmade.check(given, case[4])
            test.equal(handmade.found(report), { case[2] or nil })
            test.equal(report.ok, not case[2])
        end)
    end
end

-- The same drawing in each place where one can be, by the name of the place. `resources` are those
-- of the drawing, and its `objects` are numbered from 6.
function handmade.placings(content, resources, objects)
    local own = "/BBox [0 0 432 648] /Resources << /Font << /Kept 3 0 R >> %s >>"
    own = own:format(resources or "")
    local function within(dictionary, use)
        return {
            objects = { handmade.stream(dictionary .. own, content), table.unpack(objects or {}) },
            resources = "/XObject << /X 5 0 R >> /Pattern << /X 5 0 R >>",
            content = use,
        }
    end
    local tile = "/PatternType 1 /PaintType 1 /TilingType 1 /XStep 432 /YStep 648 "
    return {
        page = {
            objects = { "null", table.unpack(objects or {}) },
            resources = resources,
            content = content,
        },
        form = within("/Subtype /Form ", "/X Do"),
        tile = within(tile, "/Pattern cs /X scn 40 40 350 560 re f"),
    }
end

-- Each case is a name, its one fault or false, and the arguments of `placings`.
function handmade.cases_everywhere(cases)
    for _, case in ipairs(cases) do
        local placings = handmade.placings(table.unpack(case, 3))
        for _, place in ipairs { "page", "form", "tile" } do
            handmade.cases { { case[1] .. ", in a " .. place, case[2], placings[place] } }
        end
    end
end

return handmade
