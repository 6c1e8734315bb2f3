-- Masks typed as text: `.` is a cell; `X`, `x`, `#`, a space and the end of a short line are not.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"

local typed = {}

---@class mazefolio.TypedMask
---@field columns integer
---@field rows integer
---@field runs integer[][] each { row, first column, last column } of cells, from 1

local MOST_SQUARES = 10000000

-- Enough for that many in one column, with any line ends and some blank space.
local MOST_BYTES = 10 * MOST_SQUARES

---@param line string
---@param row integer
---@param name string
local function check_line(line, row, name)
    local at = line:find "[^.Xx# ]"
    if not at then
        return
    end
    local character = line:match("^" .. utf8.charpattern, at) or ""
    local readable = utf8.len(character) == 1 and not character:find "%c"
    local culprit = readable and '"' .. character .. '"'
        or line:byte(at) == 9 and "a tab"
        or "the byte " .. line:byte(at)
    local text = "%s, line %d, column %d: %s has no meaning in a text mask; "
        .. "type . for a cell, and X, # or a space for none"
    errors.fail(text, name, row, at, culprit)
end

---Puts a cell in each place that cannot be reached from outside.
---@param lines string[]
---@param width integer
local function fill_in(lines, width)
    local span, outside, stack = width + 2, { [0] = true }, { 0 }
    while #stack > 0 do
        local at = table.remove(stack)
        for _, to in ipairs { at - 1, at + 1, at - span, at + span } do
            local line, column = lines[to // span] or "", to % span
            local is_cell = column > 0 and line:sub(column, column) == "."
            if to >= 0 and to < span * (#lines + 2) and not outside[to] and not is_cell then
                outside[to], stack[#stack + 1] = true, to
            end
        end
    end
    for row, line in ipairs(lines) do
        lines[row] = line:gsub("()[^.]", function(column)
            return not outside[row * span + column] and "."
        end)
    end
end

-- The cells, or with `invert` all the rest, cropped to their bounds.
---@param text string with any byte-order mark and carriage returns already removed
---@param name string for messages
---@param invert? boolean
---@param fill? boolean what the cells enclose counts as cells
---@return mazefolio.TypedMask
function typed.parse(text, name, invert, fill)
    local lines, width = {}, 0
    for line in (text .. "\n"):gmatch "([^\n]*)\n" do
        -- Blank space at the end of a line cannot be seen, so it must not matter.
        line = line:match "^.*%S" or ""
        check_line(line, #lines + 1, name)
        lines[#lines + 1], width = line, math.max(width, #line)
    end
    while lines[#lines] == "" do
        lines[#lines] = nil
    end
    if width * #lines > MOST_SQUARES then
        errors.fail("%s is %d by %d; the limit is 10 million cells", name, width, #lines)
    end
    if fill then
        fill_in(lines, width)
    end

    local runs, left, right = {}, math.maxinteger, 0
    for row, line in ipairs(lines) do
        local padded = invert and line .. (" "):rep(width - #line) or line
        for first, after in padded:gmatch(invert and "()[^.]+()" or "()%.+()") do
            runs[#runs + 1] = { row, first, after - 1 }
            left, right = math.min(left, runs[#runs][2]), math.max(right, after - 1)
        end
    end
    if #runs == 0 then
        local format = "no shape was found in %s: type . for each cell, or %s %s"
        local advice = invert and "leave out" or "swap shape and background with"
        errors.fail(format, name, advice, errors.name "invert")
    end
    local top = runs[1][1]
    for _, run in ipairs(runs) do
        run[1], run[2], run[3] = run[1] - top + 1, run[2] - left + 1, run[3] - left + 1
    end
    return { columns = right - left + 1, rows = runs[#runs][1], runs = runs }
end

---The mask in a .txt file, or nil for any other.
---@param path string
---@param how mazefolio.Tracing
---@return mazefolio.TypedMask?
function typed.read(path, how)
    if files.extension(path) == "txt" then
        return typed.parse(files.read_text(path, MOST_BYTES), path, how.invert, how.fill)
    end
end

-- The mask as rectangles, a unit square to each cell.
---@param mask mazefolio.TypedMask
---@return number[][][]
function typed.polygons(mask)
    local polygons = {}
    for index, run in ipairs(mask.runs) do
        local top, bottom, left, right = run[1] - 1, run[1], run[2] - 1, run[3]
        polygons[index] = { { left, top }, { right, top }, { right, bottom }, { left, bottom } }
    end
    return polygons
end

-- The mask's cells on a tiling of its own size.
---@param mask mazefolio.TypedMask
---@return integer[]
function typed.cells(mask)
    local cells = {}
    for _, run in ipairs(mask.runs) do
        for column = run[2], run[3] do
            cells[#cells + 1] = (run[1] - 1) * mask.columns + column
        end
    end
    return cells
end

return typed
