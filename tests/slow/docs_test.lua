-- Runs every lua and sh block of the manual, and checks its links and pictures. The blocks of one
-- page share a folder and, in Lua, their variables.
local test = require "test"

local manual = dofile(test.source .. "/scripts/docs/manual.lua")

local function links_of(text)
    return text:gsub("```.-```", ""):gsub("`[^`\n]*`", ""):gmatch "%]%(([^)]+)%)"
end

local function check_links(page, text)
    for target in links_of(text) do
        local file, anchor = target:match "^([^#]*)#?(.*)$"
        local path = file == "" and page or page:gsub("[^/]*$", "", 1) .. file
        assert(test.exists(path), ("%s links to %s"):format(page, target))
        local found = anchor == ""
        for heading in (found and "" or test.read(path)):gmatch "#+ ([^\n]+)" do
            found = found or heading:lower():gsub("[^%w _-]", ""):gsub(" ", "-") == anchor
        end
        assert(found, ("%s links to %s"):format(page, target))
    end
end

local function check_written(source, folder)
    local path = folder .. "/" .. source.file
    assert(test.exists(path), "a picture shows " .. source.file .. ", which no block writes")
    if source.page then
        local pages = tonumber((test.succeeds { "qpdf", "--show-npages", path }))
        assert(source.page <= pages, ("%s has no page %d"):format(source.file, source.page))
    end
end

-- Each line that a command prints in the source folder.
local function listed(command)
    return test.succeeds(("cd %s && %s"):format(test.quote(test.source), command)):gmatch "[^\n]+"
end

local PAGES = "find README.md docs -name '*.md' | sort"
local PLACES = { programs = test.build .. "/bin", examples = test.source .. "/scripts/examples" }

for name in listed(PAGES) do
    test.case(name, function()
        local page, folder = test.source .. "/" .. name, test.path((name:gsub("/", "-")))
        local text = test.read(page)
        check_links(page, text)
        test.succeeds(manual.prepare(text, folder, PLACES))
        for _, picture in ipairs(manual.pictures(text)) do
            for _, row in ipairs(picture.rows) do
                for _, source in ipairs(row) do
                    check_written(source, folder)
                end
            end
        end
    end)
end

test.case("every image is shown by a page", function()
    local shown, unused = {}, {}
    for name in listed(PAGES) do
        for target in links_of(test.read(test.source .. "/" .. name)) do
            shown[target:match "images/.*" or target] = true
        end
    end
    for image in listed "cd docs && find images -type f | sort" do
        unused[#unused + 1] = not shown[image] and image or nil
    end
    test.equal(unused, {})
end)
