-- Any scribble is refused as a drawing, a photograph or a mask, or gives a maze that opens again.
local mz = require "mazefolio"
local scratch = require "scratch"
local try = require "refusal"

local GRIDS = { "square", "hex", "triangle", "polar", "voronoi" }
local FILLS = { "none", "none", "black", "gold", "skyblue" }

-- Five bytes give a shape's kind, fill and weight, and then its box.
local SHAPES = {
    '<rect x="%d" y="%d" width="%d" height="%d"',
    '<ellipse cx="%d" cy="%d" rx="%d" ry="%d"',
    '<path d="M%d %d L%d %d"',
    '<path d="M128 128 L%d %d L%d %d Z"',
}

return function(bytes)
    local parts = { '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 256 256">' }
    for at = 2, #bytes - 4, 5 do
        local look = bytes:byte(at)
        local shape = SHAPES[look % 4 + 1]:format(bytes:byte(at + 1, at + 4))
        local paint = ' fill="%s" stroke="black" stroke-width="%d"/>'
        parts[#parts + 1] = shape .. paint:format(FILLS[look // 4 % 5 + 1], look // 20 + 1)
    end
    local choice = bytes:byte() or 0
    local use = ({ "drawing", "drawing", "photo", "mask" })[choice % 4 + 1]
    local maze = try(mz.maze, {
        [use] = scratch("picture.svg", table.concat(parts) .. "</svg>"),
        fill = use == "mask" or nil,
        grid = GRIDS[choice // 4 % #GRIDS + 1],
        size = 12,
        seed = 1,
    })
    if maze then
        assert(maze:survey().perfect, "the maze is not perfect")
        local again = mz.load(scratch("picture.json", maze:to_json()))
        assert(try(again.to_svg, again) == try(maze.to_svg, maze), "it is drawn differently")
    end
end
