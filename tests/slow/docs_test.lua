-- Runs every lua and sh block of the manual. The blocks of one page share a folder and, in Lua,
-- their variables.
local test = require "test"

local function blocks_of(text)
    local blocks = {}
    for language, code in text:gmatch "\n```(%w+)\n(.-\n)```" do
        blocks[#blocks + 1] = (language == "lua" or language == "sh") and { language, code } or nil
    end
    return blocks
end

-- One Lua script for the page, which calls the shell for the blocks that are its own.
local function script_of(blocks)
    local parts = {}
    for index, block in ipairs(blocks) do
        local shell = ("assert(os.execute(%q), 'block %d failed')"):format(
            "set -e\n" .. block[2],
            index
        )
        parts[index] = block[1] == "lua" and block[2] or shell
    end
    return table.concat(parts, ";\n")
end

local function check_links(page, text)
    for target in text:gsub("```.-```", ""):gsub("`[^`\n]*`", ""):gmatch "%]%(([^)]+)%)" do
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

local source = test.quote(test.source)
local pages = test.succeeds(("ls %s/README.md %s/docs/*.md"):format(source, source))
for page in pages:gmatch "[^\n]+" do
    local name = page:match "[^/]*$"
    test.case(name, function()
        local text = test.read(page)
        check_links(page, text)
        test.write(name .. ".lua", script_of(blocks_of(text)))
        local line = "mkdir %s && cd %s && export PATH=%s:$PATH XDG_DATA_HOME=$PWD/data && "
            .. "mazefolio run ../%s.lua"
        test.succeeds(line:format(name, name, test.quote(test.build .. "/bin"), name))
    end)
end
