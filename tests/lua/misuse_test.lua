-- Every public function, called with the wrong things, copes or refuses in its own words.
local mz = require "mazefolio"
local test = require "test"

local maze = mz.maze { size = 3, seed = 1 }
local loop = {}
loop[1], loop.size = loop, loop
local WRONG = {
    false,
    -1,
    0,
    0 / 0,
    1e300,
    math.mininteger,
    "",
    "\xff/\xff", -- in no folder, so that nothing is written
    "a\0b",
    {},
    { {} },
    { 0 / 0, 1 },
    loop,
    type,
    io.stdout,
    maze,
    maze.native,
}

-- How Lua words an error that no check of ours foresaw; then a second place, and an address.
local ACCIDENTS = {
    "attempt to ",
    "bad argument",
    "bad 'for'",
    "'for' %a+ .*must be",
    "stack overflow",
    "assertion failed",
    "index is nil",
    "index is NaN",
    "has no integer representation",
    "invalid %a+ .*to '",
    "invalid value .*in table",
    "not enough memory",
    "%.lua:%d+:",
    "0x%x%x%x%x",
}

local function check_refusal(name, problem, place)
    assert(type(problem) == "string", name .. " raised a " .. type(problem))
    test.equal(problem:sub(1, #place), place, name .. " said " .. problem)
    local message = problem:sub(#place + 1)
    assert(message:find "%a+ %a+", name .. " said " .. problem)
    for _, accident in ipairs(ACCIDENTS) do
        assert(not message:find(accident), name .. " said " .. problem)
    end
end

-- Returns how many calls were refused. With `make`, each call is of a method on a new object.
local function abuse(name, call, make)
    local function caller(...)
        call(...)
    end
    local info = debug.getinfo(caller, "S")
    local place = ("%s:%d: "):format(info.source:sub(2), info.linedefined + 1)

    local refused = 0
    for _, first in ipairs(WRONG) do
        for _, second in ipairs { false, 1, 0 / 0, "\xff", { 1, 1, 50, 50 }, { size = {} } } do
            local ok, problem
            if make then
                ok, problem = pcall(caller, make(), first, second or nil)
            else
                ok, problem = pcall(caller, first, second or nil)
            end
            if not ok then
                check_refusal(name, problem, place)
                refused = refused + 1
            end
        end
    end
    return refused
end

local function abuse_methods(make, least)
    local refused = 0
    for name, method in pairs(getmetatable(make()).__index) do
        if type(method) == "function" then
            refused = refused + abuse(name, method) + abuse(name, method, make)
        end
    end
    assert(refused > (least or 500), refused)
end

test.case("the module's functions", function()
    for name, call in pairs(mz) do
        assert(type(call) ~= "function" or abuse(name, call) > 0, name)
    end
    for _, name in ipairs { "add", "find" } do
        assert(abuse(name, mz.printers[name]) > 0, name)
    end
end)

test.case("mazes and grids", function()
    abuse_methods(function()
        return maze:copy()
    end)
    abuse_methods(function()
        return maze:grid()
    end)
end)

test.case("books", function()
    abuse_methods(function()
        return mz.book { seed = 1 }
    end)
end)

test.case("files of free pages, random numbers and streams", function()
    abuse_methods(mz.pages, 100)
    abuse_methods(function()
        return mz.random(1)
    end, 100)
    abuse_methods(function()
        return mz.stream { width = 3, rows = 2, seed = 1 }
    end, 100)
end)

test.case("pages, while they are drawn and after", function()
    local kept
    local book = mz.book { seed = 1 }
    book:add(maze)
    book:page(function(page)
        kept = page
        abuse_methods(function()
            return page
        end)
    end)
    book:save(test.path "book.pdf")
    test.succeeds { "qpdf", "--check", "book.pdf" }
    test.raises(function()
        kept:text("late", { 0, 0, 100, 100 })
    end, "page")
end)
