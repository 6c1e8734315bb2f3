-- Photographs for the tests, made from a function, and measures of the mazes that show them.
local test = require "test"

local photos = {}

-- `darkness` takes x and y from 0 to 1. The name's ending gives the format.
function photos.make(name, width, height, darkness, changes)
    local bytes = { ("P5 %d %d 255\n"):format(width, height) }
    for row = 0.5, height do
        for column = 0.5, width do
            local grey = 255 * (1 - darkness(column / width, row / height))
            bytes[#bytes + 1] = string.char(math.floor(grey + 0.5))
        end
    end
    test.write("source.pgm", table.concat(bytes))
    test.succeeds(("convert source.pgm %s %s"):format(changes or "", test.quote(name)))
    return test.path(name)
end

-- White at the left and black at the right.
function photos.ramp(x)
    return x
end

-- A dark disc high on the left and a pale one low on the right, over a wavy ground.
function photos.scene(x, y)
    local function spot(across, down)
        return math.exp(-((x - across) ^ 2 + (y - down) ^ 2) / 0.02)
    end
    return 0.45 + 0.1 * math.sin(20 * x + 9 * y) + 0.4 * spot(0.3, 0.3) - 0.33 * spot(0.7, 0.7)
end

-- Each cell's place within the maze's bounds, from 0 to 1.
function photos.places(maze)
    local left, top, right, bottom = table.unpack(maze:grid():info().bounds)
    local places = {}
    for id, cell in maze:cells() do
        places[id] = { (cell.x - left) / (right - left), (cell.y - top) / (bottom - top) }
    end
    return places
end

-- The correlation of a maze's tones with a function of those places.
function photos.likeness(maze, darkness)
    local n, a, b, aa, ab, bb = maze:cell_count(), 0, 0, 0, 0, 0
    for id, place in ipairs(photos.places(maze)) do
        local tone, wanted = maze.tones[id], darkness(place[1], place[2])
        a, b, aa, ab, bb = a + tone, b + wanted, aa + tone ^ 2, ab + tone * wanted, bb + wanted ^ 2
    end
    return (n * ab - a * b) / math.sqrt((n * aa - a * a) * (n * bb - b * b))
end

-- The side of a square with a cell's area.
function photos.width(grid, id)
    local area = 0
    for _, side in ipairs(grid:sides(id)) do
        area = area + (side.from[1] * side.to[2] - side.to[1] * side.from[2]) / 2
    end
    return math.sqrt(area)
end

-- The mean width of the cells whose tones lie in a range.
function photos.spacing(maze, least, most)
    local grid, sum, count = maze:grid(), 0, 0
    for id, tone in ipairs(maze.tones) do
        if tone >= least and tone <= most then
            sum, count = sum + photos.width(grid, id), count + 1
        end
    end
    return sum / count
end

return photos
