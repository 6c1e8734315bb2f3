-- Streams, read from Lua.
local plugins = require "mazefolio.make.plugins"
local stream = require "mazefolio.make.stream"
local test = require "test"

local function lines_of(options, most)
    local maze <close> = stream.open(options)
    local lines = {}
    for line in maze:lines() do
        lines[#lines + 1] = line
        if #lines == most then
            break
        end
    end
    return lines
end

-- Floods the floor from the entrance. A tree has one floor square for each cell, each passage and
-- each of the two openings, and the flood reaches them all.
local function assert_perfect(lines, width, rows)
    test.equal(#lines, 2 * rows + 1)
    local text, stride = table.concat(lines, "\n"), 2 * width + 2
    test.equal(#text, #lines * stride - 1)
    local floor = select(2, text:gsub(" ", ""))
    test.equal(floor, 2 * width * rows + 1)
    local queue, seen = { 2 }, { [2] = true }
    for _, at in ipairs(queue) do
        for _, near in ipairs { at - 1, at + 1, at - stride, at + stride } do
            if near > 0 and not seen[near] and text:sub(near, near) == " " then
                seen[near] = true
                queue[#queue + 1] = near
            end
        end
    end
    test.equal(#queue, floor)
    test.equal(lines[1], "# " .. ("#"):rep(2 * width - 1))
    test.equal(lines[#lines], ("#"):rep(2 * width - 1) .. " #")
end

test.case("a finite stream is a perfect maze", function()
    local algorithms =
        { "binary-tree:bottom-left", "binary-tree:top-left", "eller:down=0,along=0.9" }
    for _, plugin in ipairs(plugins.list "generator") do
        algorithms[#algorithms + 1] = plugins.has(plugin, "streams") and plugin.name or nil
    end
    assert(#algorithms >= 6)
    local sizes = { { 1, 1 }, { 1, 7 }, { 7, 1 }, { 2, 2 }, { 64, 3 }, { 131, 140 } }
    for _, algorithm in ipairs(algorithms) do
        for seed, size in ipairs(sizes) do
            local options = { algorithm = algorithm, width = size[1], rows = size[2], seed = seed }
            assert_perfect(lines_of(options), size[1], size[2])
        end
    end
end)

test.case("an endless stream begins as a long finite one does", function()
    local finite = lines_of({ width = 9, rows = 6000, seed = "x" }, 10000)
    test.equal(#finite, 10000)
    assert(table.concat(lines_of({ width = 9, seed = "x" }, 10000)) == table.concat(finite))
end)

test.case("lines and chunks may be mixed", function()
    local options = { width = 4, rows = 3, seed = 2 }
    local maze <close> = stream.open(options)
    local text = maze:read() .. "\n" .. maze:chunk()
    test.equal(text, table.concat(lines_of(options), "\n") .. "\n")
    test.equal({ maze:chunk(), maze:read(), maze:read() }, {})
end)

test.case("a closed or dropped stream stops", function()
    local maze = stream.open { width = 3 }
    test.equal(maze:read(), "# #####")
    maze:close()
    maze:close()
    test.raises(function()
        maze:read()
    end, "closed")
    for _ = 1, 50 do
        stream.open { width = 100 }
    end
    collectgarbage()
end)

test.case("an unknown key is an error", function()
    test.raises(function()
        stream.open { widht = 3 }
    end, "widht", "width")
end)
