-- The type annotations, from which an editor completes a script, know every option.
local mz = require "mazefolio"
local test = require "test"

local classes, aliases = {}, {}
local library = test.quote(test.source .. "/scripts/lib")
local source = test.succeeds("find " .. library .. " -name '*.lua' -exec grep -h '^---' {} +")
local class, alias
for line in source:gmatch "[^\n]+" do
    local name, parents = line:match "^%-%-%-@class ([%w.]+):?(.*)"
    local key, type = line:match "^%-%-%-@field ([%w_]+)%?? (%S+)"
    local aliased, meaning = line:match "^%-%-%-@alias (%S+) ?(%S*)"
    if name then
        class = classes[name] or { fields = {}, parents = parents }
        classes[name] = class
    elseif key then
        class.fields[key] = type
    elseif aliased then
        alias, aliases[aliased] = aliased, meaning
    elseif line:find "^%-%-%-|" then
        aliases[alias] = aliases[alias] .. line:sub(4):gsub(" ", "")
    end
end

-- The type of a field in one of some classes or in their parents.
local function type_of(names, key)
    for name in names:gmatch "mazefolio%.%w+" do
        local type = classes[name].fields[key] or type_of(classes[name].parents, key)
        if type then
            return type
        end
    end
end

local CLASSES = {
    maze = "mazefolio.MazeOptions, mazefolio.ExportOptions",
    book = "mazefolio.BookOptions, mazefolio.MazeOptions",
    check = "mazefolio.CheckOptions",
    gallery = "mazefolio.GalleryOptions",
    stream = "mazefolio.StreamOptions",
}

local function each_option(visit)
    for call, names in pairs(CLASSES) do
        for _, group in ipairs(mz.options(call)) do
            for _, option in ipairs(group) do
                visit(option, type_of(names, option.key), call .. ": " .. option.key)
            end
        end
    end
end

test.case("every option is a field of its call's class", function()
    each_option(function(_, type, what)
        assert(type, what)
    end)
end)

test.case("a type that lists names has all that its option takes", function()
    local checked = 0
    each_option(function(option, type, what)
        type = type:gsub("mazefolio%.%w+", aliases)
        for _, word in ipairs(type:find '"' and option.words or {}) do
            assert(tonumber(word) or type:find('"' .. word .. '"', 1, true), what .. " " .. word)
            checked = checked + 1
        end
    end)
    assert(checked > 50, checked)
end)
