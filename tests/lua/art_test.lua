local mz = require "mazefolio"
local proof = require "proof"
local test = require "test"

local RED, BLUE, WHITE = { 255, 0, 0 }, { 0, 0, 255 }, { 255, 255, 255 }

local function place(file, style)
    local used
    local pages = mz.pages({ paper = { 100, 100 } }):page(function(page)
        used = page:art(test.path(file), { 10, 10, 80, 80 }, style)
    end)
    local path = pages:save(test.path "art.pdf")[1]
    return used, proof.read(path)
end

test.case("a raster is fitted, cropped or stretched", function()
    test.succeeds "convert -size 40x40 xc:red xc:blue +append 'PNG24:två färger.dat'"
    local used, image = place "två färger.dat"
    test.equal(
        { used, image:at(20, 50), image:at(80, 50), image:at(50, 20) },
        { { 10, 30, 80, 40 }, RED, BLUE, WHITE }
    )
    used, image = place("två färger.dat", { fit = "cover", align = "right" })
    test.equal({ used, image:at(20, 20), image:at(5, 50) }, { { 10, 10, 80, 80 }, BLUE, WHITE })
    used, image = place("två färger.dat", { fit = "stretch" })
    test.equal({ used, image:at(20, 20) }, { { 10, 10, 80, 80 }, RED })
end)

test.case("a photograph is turned upright", function()
    test.succeeds "convert -size 40x40 xc:black xc:white +append flat.jpg"
    local exif = "Exif\0\0MM\0*" .. string.pack(">I4I2I2I2I4I2xxI4", 8, 1, 0x112, 3, 1, 6, 0)
    local marker = "\255\225" .. string.pack(">I2", #exif + 2) .. exif
    test.write("turned.jpg", "\255\216" .. marker .. test.read(test.path "flat.jpg"):sub(3))
    local used, image = place "turned.jpg"
    test.equal(used, { 30, 10, 40, 80 })
    assert(image:at(50, 20)[1] < 30 and image:at(50, 80)[1] > 225)
end)

test.case("an SVG stays vectors, however its size is given", function()
    for _, size in ipairs {
        'viewBox="0 0 20 10"',
        'width="20" height="10"',
        'width="2cm" height="1cm" viewBox="0 0 20 10"',
        "",
    } do
        local svg = '\239\187\191<svg xmlns="http://www.w3.org/2000/svg" %s>'
            .. '<path d="M0 0H20V10H0z" fill="red"/></svg>'
        test.write("art.svg", svg:format(size))
        local _, image = place "art.svg"
        test.equal({ image:ink(), image:at(50, 50) }, { { 10, 30, 80, 40 }, RED }, size)
        assert(not test.read(test.path "art.pdf"):find("/Image", 1, true))
    end
end)

test.case("every kind of raster is read, and refused when cut short", function()
    for _, kind in ipairs { "png", "jpg", "gif", "bmp", "tiff", "webp" } do
        local name = "whole." .. kind
        test.succeeds("convert -seed 1 -size 90x45 plasma: -depth 8 " .. name)
        test.equal(place(name), { 10, 30, 80, 40 }, kind)
        local bytes = test.read(test.path(name))
        test.write("half." .. kind, bytes:sub(1, #bytes // 2))
        local ok, problem = pcall(place, "half." .. kind)
        test.contains(ok and "" or problem, "is damaged", kind)
    end
end)

test.case("files that are no pictures", function()
    test.succeeds "convert -size 64x64 plasma: whole.png"
    local vast = "BM"
        .. string.pack("<I4I4I4I4i4i4I2I2", 54, 0, 54, 40, 20000, 20000, 1, 24)
        .. ("\0"):rep(99)
    local files = {
        { "empty.png", "", "empty" },
        { "words.png", "Dear printer,", "not a picture" },
        { "cut.png", test.read(test.path "whole.png"):sub(1, 40), "damaged" },

        { "cut.svg", "<svg", "damaged" },
        { "vast.bmp", vast, "too large" },
    }
    for _, file in ipairs(files) do
        test.write(file[1], file[2])
        test.raises(function()
            place(file[1])
        end, file[1], file[3])
    end
    test.raises(function()
        place "absent.png"
    end, "absent.png", "No such file")
    test.raises(function()
        place ""
    end, "folder")
end)
