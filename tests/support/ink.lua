-- Judges a drawing by its pixels alone, which other programs make from the file.
local test = require "test"

local ink = {}

local SPECK = 4 -- pixels; anything smaller is anti-aliasing in a sharp corner

-- { width, height, pixels }, with a byte of grey for each pixel. PNG files keep their own size.
function ink.raster(path, size)
    local file, command =
        test.quote(path), "convert %s -background white -flatten -colorspace gray -depth 8 pgm:-"
    if path:find "%.pdf$" then
        command = ("pdftoppm -gray -scale-to %d %s"):format(size or 700, file)
    elseif path:find "%.svg$" then
        command = ("rsvg-convert -b white -a -w %d -h %d %s | "):format(
            size or 700,
            size or 700,
            file
        ) .. command:format "png:-"
    else
        command = command:format(file)
    end
    local bytes = test.succeeds(command)
    local width, height, first = bytes:match "^P5%s(%d+)%s(%d+)%s255%s()"
    return { width = tonumber(width), height = tonumber(height), pixels = bytes:sub(first) }
end

-- A PNG file in black and white, with its lines so many pixels thicker, less one for rounding.
function ink.thickened(path, pixels)
    local command = "convert %s -threshold 50%% -morphology Distance Euclidean:4,0.1%% "
        .. "-threshold %g%% -depth 8 %s"
    local thick = test.path "thickened.png"
    test.succeeds(command:format(test.quote(path), 0.1 * (pixels - 1) / 2, test.quote(thick)))
    return ink.raster(thick)
end

-- The grey at a pixel, counted from 0.
function ink.gray(picture, x, y)
    return picture.pixels:byte(math.floor(y) * picture.width + math.floor(x) + 1)
end

ink.DARK, ink.LIGHT = "[\1-\139%z]+", "[\140-\255]+"

-- The connected regions whose pixels match a pattern, each { size, left, top, right, bottom }.
function ink.regions(picture, pattern, diagonal)
    local all, above, slack = {}, {}, diagonal and 1 or 0
    local function root(region)
        while region.parent do
            region.parent = region.parent.parent or region.parent
            region = region.parent
        end
        return region
    end
    for y = 0, picture.height - 1 do
        local row, runs, first =
            picture.pixels:sub(y * picture.width + 1, (y + 1) * picture.width), {}, 1
        for from, to in row:gmatch("()" .. pattern .. "()") do
            local run = {
                from = from,
                to = to,
                size = to - from,
                left = from - 1,
                right = to - 1,
                top = y,
                bottom = y + 1,
            }
            while above[first] and above[first].to + slack <= from do
                first = first + 1
            end
            for index = first, #above do
                if above[index].from >= to + slack then
                    break
                end
                local own, other = root(run), root(above[index])
                if own ~= other then
                    own.parent, other.size = other, other.size + own.size
                    other.left, other.right =
                        math.min(own.left, other.left), math.max(own.right, other.right)
                    other.top, other.bottom = math.min(own.top, other.top), y + 1
                end
            end
            runs[#runs + 1], all[#all + 1] = run, run
        end
        above = runs
    end
    local regions = {}
    for _, region in ipairs(all) do
        regions[#regions + 1] = not region.parent and region.size > SPECK and region or nil
    end
    return regions
end

-- { pieces of ink, regions of paper that they seal off }. A perfect maze with two openings gives
-- { 2, 0 }: a loop would add a piece, and a missing passage would seal a region.
function ink.topology(picture)
    return { #ink.regions(picture, ink.DARK, true), #ink.regions(picture, ink.LIGHT) - 1 }
end

-- The box round all the ink: left, top, right, bottom.
function ink.bounds(picture)
    local left, top, right, bottom = math.huge, math.huge, 0, 0
    for _, region in ipairs(ink.regions(picture, ink.DARK, true)) do
        left, top = math.min(left, region.left), math.min(top, region.top)
        right, bottom = math.max(right, region.right), math.max(bottom, region.bottom)
    end
    return left, top, right, bottom
end

return ink
