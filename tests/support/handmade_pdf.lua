-- Writes PDFs object by object, so that a test can break exactly one rule.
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
--   catalog, trailer, tree (in place of the list of pages).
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
        "/Font << /Kept 3 0 R /Loose " .. font:format("Loose", "") .. " >>",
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

return handmade
