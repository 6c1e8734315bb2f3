-- Thin lines in placed art are mended as they are saved, in every form that the preflight finds.
local mz = require "mazefolio"
local proof = require "proof"
local test = require "test"

-- Saves pages with the art at 200 pt a side.
local function saved(body, printer)
    local svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">%s</svg>'
    local art = test.write("art.svg", svg:format(body))
    local pages = mz.pages { printer = printer, paper = "6x9in" }
    for _ = 1, 24 do
        pages:page(function(page)
            page:art(art, { 100, 100, 200, 200 })
        end)
    end
    return pages:save(test.path(printer .. ".pdf"))[1]
end

local function thin_lines(path)
    local count = 0
    for _, fault in ipairs(mz.check(path, { printer = "kdp" }).faults) do
        count = count + (fault.rule == "line weight" and 1 or 0)
    end
    return count
end

local gradient =
    '<linearGradient id="g"><stop/><stop offset="1" stop-color="#555"/></linearGradient>'
local slant, frame = { 130, 160, 140, 90 }, { 150, 160, 90, 90 }

-- Each is a name, the art, and the box that its ink fills on the page.
for _, case in ipairs {
    { "a slanting bar", '<path d="M30 60L170 150v.4L30 60.4z" fill="#a00"/>', slant },
    { "a slanting bar in plain black", '<path d="M30 60L170 150v.4L30 60.4z"/>', slant },
    {
        "a bar with a gradient",
        gradient .. '<path d="M30 60L170 150v.4L30 60.4z" fill="url(#g)"/>',
        slant,
    },
    {
        "a frame",
        '<path d="M50 60h90v90h-90zM50.3 60.3h89.4v89.4h-89.4z" fill-rule="evenodd"/>',
        frame,
    },
    {
        "a flattened line",
        '<path d="M10 300H50v99" fill="none" stroke="#000" transform="scale(3 .3)"/>',
        { 130, 190, 121, 30 },
    },
    {
        "a hatching",
        '<pattern id="p" width="8" height="8" patternUnits="userSpaceOnUse">'
            .. '<rect y="3" width="8" height=".3"/></pattern>'
            .. '<rect x="40" y="64" width="96" height="96" fill="url(#p)"/>',
        { 140, 166, 96, 89 },
    },
} do
    test.case(case[1] .. " is widened where it lies", function()
        local unmended, mended = saved(case[2], "home"), saved(case[2], "kdp")
        test.equal({ thin_lines(unmended), thin_lines(mended) }, { 24, 0 })
        for side, found in ipairs(proof.read(mended):ink()) do
            test.near(found, case[3][side], 3)
        end
    end)
end
