-- Masks for the tests, drawn as SVG and turned into other formats by ImageMagick.
local test = require "test"

local pictures = {
    -- An L with a short foot is like none of its own turns or mirror images.
    ELL = '<path d="M20 10H80V160H140V210H20Z"/>',
    ISLANDS = '<circle cx="45" cy="110" r="42"/><circle cx="130" cy="110" r="26"/>',
    RING = '<circle cx="80" cy="110" r="55" fill="none" stroke="black" stroke-width="36"/>',
}

function pictures.svg(name, body)
    local format = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 220">%s</svg>'
    return test.write(name, format:format(body))
end

-- `changes` are ImageMagick's options. By default the shape is black on white.
function pictures.raster(name, body, changes)
    local source = test.quote(pictures.svg("source.svg", body))
    local command = "rsvg-convert -w 320 %s | convert png:- %s %s"
    test.succeeds(command:format(source, changes or "-background white -flatten", test.quote(name)))
    return test.path(name)
end

-- A dim photograph, stored on its side with the EXIF tag that turns it upright.
function pictures.photo(name, body)
    local changes = "-background white -flatten +level 55%,75% -rotate -90 -quality 60"
    local bytes = test.read(pictures.raster("sideways.jpg", body, changes))
    local exif = "Exif\0\0MM" .. string.pack(">I2I4I2I2I2I4I2I2I4", 42, 8, 1, 0x112, 3, 1, 6, 0, 0)
    return test.write(
        name,
        "\xff\xd8\xff\xe1" .. string.pack(">I2", #exif + 2) .. exif .. bytes:sub(3)
    )
end

return pictures
