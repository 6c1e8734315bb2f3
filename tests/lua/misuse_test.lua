-- Every public function, called with the wrong things, raises an error or copes; none crashes.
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

-- Returns how many calls were refused.
local function abuse(name, call)
    local refused = 0
    for _, first in ipairs(WRONG) do
        for _, second in ipairs { false, 1, 0 / 0, "\xff", { 1, 1, 50, 50 }, { size = {} } } do
            local ok, problem = pcall(call, first, second or nil)
            assert(ok or type(problem) == "string", name)
            refused = refused + (ok and 0 or 1)
        end
    end
    return refused
end

local function abuse_methods(make)
    local refused = 0
    for name, method in pairs(getmetatable(make()).__index) do
        if type(method) == "function" then
            refused = refused
                + abuse(name, method)
                + abuse(name, function(...)
                    return method(make(), ...)
                end)
        end
    end
    assert(refused > 500)
end

test.case("the module's functions", function()
    for name, call in pairs(mz) do
        assert(type(call) ~= "function" or abuse(name, call) > 0, name)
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
