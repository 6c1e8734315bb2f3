-- Reads finished books back with poppler, for the tests of books.
local test = require "test"

local books = {}

-- The text of each page, with runs of white space as one space.
function books.texts(path)
    local pages = {}
    for text in test.succeeds({ "pdftotext", "-layout", path, "-" }):gmatch "(.-)\f" do
        pages[#pages + 1] = text:gsub("%s+", " "):match "^ ?(.-) ?$"
    end
    return pages
end

-- The words of a page, each as { text, left, top, right, bottom }.
function books.words(path, page)
    local html = test.succeeds { "pdftotext", "-bbox", "-f", page, "-l", page, path, "-" }
    local words = {}
    local pattern = 'xMin="(.-)" yMin="(.-)" xMax="(.-)" yMax="(.-)">(.-)</word>'
    for left, top, right, bottom, text in html:gmatch(pattern) do
        words[#words + 1] = {
            text = text,
            left = tonumber(left),
            top = tonumber(top),
            right = tonumber(right),
            bottom = tonumber(bottom),
        }
    end
    return words
end

function books.size(path)
    local width, height = test.succeeds({ "pdfinfo", path }):match "Page size:%s+(%S+) x (%S+)"
    return tonumber(width), tonumber(height)
end

-- A page in grey at one pixel to the point: its pixels, width and height.
function books.pixels(path, page)
    local image = test.succeeds { "pdftoppm", "-gray", "-r", 72, "-f", page, "-l", page, path }
    local width, height, pixels = image:match "^P5%s(%d+)%s(%d+)%s255%s(.*)$"
    return pixels, tonumber(width), tonumber(height)
end

-- The left, top, right and bottom of the ink on a page, or in a box on it.
function books.ink(path, page, box)
    local pixels, width, height = books.pixels(path, page)
    box = box or { 0, 0, width, height }
    local x, y = math.ceil(box[1]), math.ceil(box[2])
    local left, top, right, bottom = math.huge, nil, 0, nil
    for row = y, math.floor(box[2] + box[4]) - 1 do
        local line = pixels:sub(row * width + x + 1, row * width + math.floor(box[1] + box[3]))
        local first = line:find "[\0-\230]"
        if first then
            left, right =
                math.min(left, x + first - 1), math.max(right, x + line:match "^.*()[\0-\230]")
            top, bottom = top or row, row + 1
        end
    end
    return top and left, top, right, bottom
end

-- A book's pages as one line, such as "title copyright puzzles(1,2)".
function books.outline(book)
    local words = {}
    for index, page in ipairs(book:pages()) do
        words[index] = page.kind
            .. (page.puzzles[1] and "(" .. table.concat(page.puzzles, ",") .. ")" or "")
    end
    return table.concat(words, " ")
end

-- A fact about each puzzle's maze, as a list.
function books.each(book, fact)
    local facts = {}
    for number = 1, #book.puzzles do
        facts[number] = fact(book:maze(number), number)
    end
    return facts
end

-- Closing the book gives its puzzles their last numbers.
function books.fingerprints(book)
    book:close()
    return books.each(book, function(maze)
        return maze:fingerprint()
    end)
end

return books
