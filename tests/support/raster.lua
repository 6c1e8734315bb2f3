-- Pictures as ImageMagick decodes them, for tests that check pixels.
local test = require "test"

local raster = {}

-- The frames of a picture, each as the viewer sees it, with `width`, `height` and `at(x, y)`,
-- which gives "#rrggbb".
function raster.frames(path)
    local bytes = test.succeeds { "convert", path, "-coalesce", "-depth", "8", "ppm:-" }
    local frames, position = {}, 1
    while position <= #bytes do
        local width, height, first = bytes:match("^P6%s(%d+) (%d+)%s255%s()", position)
        local frame = { width = tonumber(width), height = tonumber(height) }
        position = first + 3 * frame.width * frame.height
        frame.bytes = bytes:sub(first, position - 1)
        function frame.at(x, y)
            local offset = 3 * (math.floor(y) * frame.width + math.floor(x))
            return ("#%02x%02x%02x"):format(frame.bytes:byte(offset + 1, offset + 3))
        end
        frames[#frames + 1] = frame
    end
    return frames
end

return raster
