-- What a saved page looks like, as other programs than ours draw it.
local test = require "test"

local Proof = {}
Proof.__index = Proof

local proof = {}

-- Reads a PNG, or draws an SVG or a page of a PDF at `dpi` (72 by default).
function proof.read(path, page, dpi)
    local file, command = test.quote(path), "convert %s -background white -flatten -depth 8 ppm:-"
    dpi = dpi or 72
    if path:find "%.pdf$" then
        command = ("pdftoppm -r %d -f %d -l %d %s"):format(dpi, page or 1, page or 1, file)
    elseif path:find "%.svg$" then
        command = ("rsvg-convert -d %d -p %d %s | "):format(dpi, dpi, file) .. command:format "-"
    else
        command = command:format(file)
    end
    local bytes = test.succeeds(command)
    local width, height, start = bytes:match "^P6%s+(%d+)%s+(%d+)%s+255%s()"
    local image = { width = tonumber(width), height = tonumber(height), bytes = bytes:sub(start) }
    return setmetatable(image, Proof)
end

-- { red, green, blue } of the pixel, counted from 0.
function Proof:at(x, y)
    local index = 3 * (y * self.width + x)
    return { self.bytes:byte(index + 1, index + 3) }
end

-- The box in pixels around all that is not white, or nil.
function Proof:ink()
    local left, top, right, bottom = math.huge, nil, 0, 0
    for y = 0, self.height - 1 do
        local row = self.bytes:sub(3 * y * self.width + 1, 3 * (y + 1) * self.width)
        local first = row:find "[\0-\200]"
        if first then
            left = math.min(left, (first - 1) // 3)
            right = math.max(right, self.width - (row:reverse():find "[\0-\200]" - 1) // 3)
            top, bottom = top or y, y + 1
        end
    end
    return top and { left, top, right - left, bottom - top }
end

return proof
