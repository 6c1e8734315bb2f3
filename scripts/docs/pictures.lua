-- Makes the pictures of some pages of the manual from the pages' own examples.
--     mazefolio run scripts/docs/pictures.lua PAGE.md...
--
-- A comment on the line before an image names the files that the image shows, side by side:
--     <!-- picture: walls.svg blocks.png book.pdf:3 -->
-- Many files wrap to further rows. A "/" among them ends a row at that place instead.
-- With "+captions" among them, each has its name beneath it, without the extension.
-- An image that is a GIF is a copy of its one file.
-- This needs Poppler, rsvg-convert, ImageMagick and AdvanceCOMP.
local files = require "mazefolio.util.files"
local system = require "mazefolio.native.system"

local here = system.real_path(arg[0]):match "^.*/"
local manual = dofile(here .. "manual.lua")
local quote = manual.quote

-- In pixels. Files are drawn at DRAWN_HEIGHT and then reduced, which keeps thin lines even.
local WIDTH, GAP, LEAST_HEIGHT, MOST_HEIGHT, DRAWN_HEIGHT = 1000, 14, 190, 384, 1400
local CAPTION = "-font Lato-Regular -pointsize 17 label:%s -append"

---@class manual.Tile
---@field path string a PNG file
---@field aspect number its width over its height
---@field is_page boolean
---@field caption? string

---Runs a shell command, which must succeed, and returns what it prints.
---@param format string
---@param ... any
---@return string
local function shell(format, ...)
    local command = format:format(...)
    local pipe = assert(io.popen(command))
    local output = pipe:read "a"
    assert(pipe:close(), "failed: " .. command)
    return output
end

---@param source manual.Source
---@param folder string
---@return manual.Tile
local function tile_of(source, folder)
    local path = folder .. "/" .. source.file
    local drawn = ("%s-%d.png"):format(path, source.page or 0)
    if source.page then
        local command = "pdftoppm -png -singlefile -f %d -scale-to %d %s > %s"
        shell(command, source.page, DRAWN_HEIGHT, quote(path), quote(drawn))
    elseif files.extension(path) == "svg" then
        shell("rsvg-convert -h %d -o %s %s", DRAWN_HEIGHT, quote(drawn), quote(path))
    else
        drawn = path
    end
    local aspect = tonumber(shell("identify -format '%%[fx:w/h]' %s", quote(drawn)))
    return { path = drawn, aspect = aspect, is_page = source.page ~= nil }
end

---The height at which a row fills the picture's width.
---@param row manual.Tile[]
---@return integer
local function height_of(row)
    local aspect = 0
    for _, tile in ipairs(row) do
        aspect = aspect + tile.aspect
    end
    return math.floor((WIDTH - GAP * #row) / aspect)
end

---@param rows manual.Tile[][]
---@return integer
local function common_height(rows)
    local height = MOST_HEIGHT
    for _, row in ipairs(rows) do
        height = math.min(height, height_of(row))
    end
    return height
end

---The fewest rows of equal length in which the tiles are not too small.
---@param tiles manual.Tile[]
---@return manual.Tile[][]
local function wrap(tiles)
    local rows = {}
    for count = 1, #tiles do
        local length = math.ceil(#tiles / count)
        rows = {}
        for first = 1, #tiles, length do
            rows[#rows + 1] = { table.unpack(tiles, first, math.min(first + length - 1, #tiles)) }
        end
        if common_height(rows) >= LEAST_HEIGHT then
            break
        end
    end
    return rows
end

---ImageMagick's words for one row.
---@param row manual.Tile[]
---@param height integer
---@return string
local function row_words(row, height)
    local words = {}
    for index, tile in ipairs(row) do
        local edge = tile.is_page and "-shave 1 -bordercolor '#bbb' -border 1" or ""
        local sized = ("%s -alpha remove -alpha off -resize x%d"):format(quote(tile.path), height)
        local caption = tile.caption and CAPTION:format(quote(tile.caption)) or ""
        local border = "-bordercolor white -border " .. GAP // 2
        words[index] = ("'(' %s %s %s %s ')'"):format(sized, edge, caption, border)
    end
    return ("'(' %s +append ')'"):format(table.concat(words, " "))
end

---@param picture manual.Picture
---@param folder string
---@param image string
local function compose(picture, folder, image)
    local rows, words = {}, {}
    for index, sources in ipairs(picture.rows) do
        rows[index] = {}
        for place, source in ipairs(sources) do
            local tile = tile_of(source, folder)
            tile.caption = picture.captioned and source.file:match "([^/]*)%.%w+$" or nil
            rows[index][place] = tile
        end
    end
    rows = #rows == 1 and wrap(rows[1]) or rows
    for index, row in ipairs(rows) do
        words[index] = row_words(row, common_height(rows))
    end
    local whole = quote(folder .. "/whole.miff")
    local stacked = table.concat(words, " ") .. " -append"
    shell("convert -background white -gravity center %s %s", stacked, whole)
    -- A few colours keep the file small, and eight greys are enough for black ink.
    local is_grey = shell("identify -format '%%[type]' %s", whole):find "^Gray"
    local colors = is_grey and "-posterize 8" or "-colors 48 -fuzz 2% -fill white -opaque white"
    shell(
        "convert %s +repage -depth 8 +dither %s -strip -quality 90 %s",
        whole,
        colors,
        quote(image)
    )
    -- The pictures are a large part of the Debian package.
    shell("advpng --quiet --recompress --shrink-extra %s", quote(image))
end

assert(arg[1], "usage: pictures.lua PAGE.md...")
local places = { programs = files.installed "bin", examples = here .. "../examples" }
local scratch = shell("mktemp -d"):match "[^\n]+"
local _ <close> = setmetatable({}, {
    __close = function()
        shell("rm -r %s", quote(scratch))
    end,
})
for index, page in ipairs(arg) do
    local text, folder = files.read_text(page), scratch .. "/" .. index
    shell("%s", manual.prepare(text, folder, places))
    for _, picture in ipairs(manual.pictures(text)) do
        local image = page:gsub("[^/]*$", "", 1) .. picture.image
        shell('mkdir -p "$(dirname %s)"', quote(image))
        if files.extension(image) == "gif" then
            shell("cp %s %s", quote(folder .. "/" .. picture.rows[1][1].file), quote(image))
        else
            compose(picture, folder, image)
        end
        print(("%s: %d KB"):format(image, shell("wc -c < %s", quote(image)) // 1000))
    end
end
