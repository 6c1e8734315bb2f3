-- A page for each shape, grid, form and style, each with the options that make it.
--     mazefolio run sampler.lua [SAMPLER.pdf]
local mz = require "mazefolio"

local WIDTH, HEIGHT, MARGIN = 612, 792, 48
local BOX = { MARGIN, 104, WIDTH - 2 * MARGIN, 608 }
local pages, count = mz.pages { paper = { WIDTH, HEIGHT }, title = "A sampler of mazes" }, 0

---The options as they are typed on the command line.
---@param options mazefolio.MazeOptions
---@return string
local function as_command(options)
    local flags = {}
    for key, value in pairs(options) do
        local flag = "--" .. key:gsub("_", "-")
        local word = key == "text" and '"' .. value .. '"' or tostring(value)
        flags[#flags + 1] = value == true and flag or flag .. " " .. word
    end
    table.sort(flags)
    return "mazefolio maze " .. table.concat(flags, " ")
end

---@param section string
---@param title string
---@param maze mazefolio.Maze
---@param caption string
local function add_maze(section, title, maze, caption)
    local function draw(page)
        local heading = { MARGIN, MARGIN, BOX[3], 36 }
        page:text(title, heading, { size = 26, bold = true, valign = "bottom" })
        page:text(section, heading, { size = 12, align = "right", valign = "bottom" })
        page:maze(maze, BOX)
        page:text(caption, { MARGIN, HEIGHT - 64, BOX[3], 28 }, { size = 10, align = "center" })
    end
    pages:page(draw, { bookmark = section .. ": " .. title })
    count = count + 1
end

---@param section string
---@param title string
---@param options mazefolio.MazeOptions
---@param caption? string
local function add(section, title, options, caption)
    options.seed = count + 1
    add_maze(section, title, mz.maze(options), caption or as_command(options))
end

add("Shapes", "Rectangle", { shape = "rectangle", grid = "hex", size = "20x26" })
add("Shapes", "Circle", { shape = "circle", size = 24 })
add("Shapes", "Hexagon", { shape = "hexagon", grid = "triangle", size = 32 })
add("Shapes", "Triangle", { shape = "triangle", grid = "triangle", size = 36 })
add("Shapes", "Diamond", { shape = "diamond", grid = "hex", size = 24 })
add("Shapes", "Rhombus", { shape = "rhombus", size = 34 })
add("Shapes", "Heart", { shape = "heart", size = 26, solution = true })
add("Shapes", "Star", { shape = "star", grid = "polar", size = 17 })
add("Shapes", "Ring", { shape = "ring", grid = "polar", size = 14 })
add("Shapes", "Words", { text = "MA\\nZE", size = 42 })
add("Shapes", "Inverted", { shape = "star", invert = true, size = 28 })
add("Shapes", "Whole cells", { shape = "heart", grid = "hex", whole_cells = true, size = 25 })

---@param x number
---@param y number
---@return boolean
local function flower(x, y)
    return math.sqrt(x * x + y * y) < 0.8 + 0.2 * math.cos(6 * math.atan(x, y))
end
add(
    "Shapes",
    "A function",
    { shape = flower, grid = "hex", size = "29x33" },
    "shape = function(x, y)"
)

add("Grids", "Square", { grid = "square", size = "22x26" })
add("Grids", "Hex", { grid = "hex", size = "20x27" })
add("Grids", "Flat-topped hex", { grid = "hex-flat", size = "23x23" })
add("Grids", "Triangle", { grid = "triangle", size = "31x22" })
add("Grids", "Polar", { grid = "polar", size = 13 })
add("Grids", "Octagon", { grid = "octagon", size = "19x23" })
add("Grids", "Diagonal", { grid = "diagonal", size = "14x17" })
add("Grids", "Voronoi", { grid = "voronoi", size = "20x24" })

-- Herringbone bricks, two units by one.
local bricks = {}
for y = 0, 33 do
    for x = 0, 27 do
        local turn = (x - y) % 4
        local right, bottom = x + (turn == 0 and 2 or 1), y + (turn == 3 and 2 or 1)
        if turn == 0 or turn == 3 then
            bricks[#bricks + 1] = { { x, y }, { right, y }, { right, bottom }, { x, bottom } }
        end
    end
end
local herringbone = mz.maze { grid = mz.grid { polygons = bricks }, seed = 1 }
add_maze("Grids", "Your own polygons", herringbone, "grid = mz.grid { polygons = bricks }")

add("Circular", "A middle room", { center = 4, size = 14, goal_text = "Mia" })
add("Circular", "Sectors", { sectors = 4, size = 12 })
add("Circular", "Spokes", { spokes = 36, size = 14, solution = true })
add("Circular", "Fan", { arc = 90, size = 22 })
add("Circular", "Rainbow", { arc = 180, shape = "ring", size = 18 })
add("Circular", "Triangular rings", { sides = 3, size = 8 })
add("Circular", "Square rings", { sides = 4, size = 11 })
add("Circular", "Web", { sides = 6, center = 2, size = 12 })
add("Circular", "Into the hole", { grid = "polar", shape = "ring", size = 14, goal = "inside" })

add("Hex", "True hexagon", { shape = "hexagon", grid = "hex-flat", side = 13 })
add("Hex", "True triangle", { shape = "triangle", side = 24 })
add("Hex", "True rhombus", { shape = "rhombus", grid = "hex-flat", side = 17 })
add("Hex", "Hex weave", { grid = "hex", size = "13x17", weave = 0.6, solution = true })

add("Symmetry", "Mandala", { symmetry = 8, center = 2, size = 15 })
add("Symmetry", "Snowflake", { symmetry = 6, grid = "hex-flat", side = 13, style = "rounded" })
add("Symmetry", "Fourfold", { symmetry = 4, shape = "circle", size = 25, style = "blocks" })
add("Symmetry", "Mirror", { symmetry = "mirror", shape = "heart", size = 26 })

add("Wrapped", "Cylinder", { wrap = "cylinder", size = "20x22", solution = true })
add("Wrapped", "Torus", { wrap = "torus", size = "16x19", solution = true })
add("Wrapped", "Möbius strip", { wrap = "mobius", size = "20x12", solution = true })
add("Wrapped", "Klein bottle", { wrap = "klein", grid = "hex", size = "13x18", solution = true })
add("Wrapped", "Cube", { surface = "cube", size = 6, solution = true })

add("Styles", "Lines", { style = "lines", shape = "heart", grid = "voronoi", size = 22 })
add("Styles", "Corridors", { style = "corridors", shape = "heart", size = 19 })
add("Styles", "Rounded", { style = "rounded", shape = "circle", grid = "hex", size = 17 })
add("Styles", "Blocks", { style = "blocks", shape = "star", size = 25 })
add("Styles", "Centre lines", { style = "centerline", grid = "polar", size = 12 })
add("Styles", "Organic", { style = "organic", shape = "heart", size = 24 })
add("Styles", "Turned", { rotate = 45, size = 18, start = "random", goal = "random" })
add("Styles", "Heat map", { heat_map = true, shape = "hexagon", grid = "hex", size = 27 })
add("Styles", "Solid cells", { apply = "sparsify:share=0.3", shape = "circle", size = 24 })

add("Weave and floors", "Weave", { weave = 0.7, size = "16x19", solution = true })
add(
    "Weave and floors",
    "Polar weave",
    { weave = 0.7, grid = "polar", size = 10, style = "rounded" }
)
add("Weave and floors", "Woven heart", { weave = 0.7, shape = "heart", size = 21 })
add("Weave and floors", "Three floors", { size = "8x8x3", solution = true })
add("Weave and floors", "A few stairs", { size = "10x10x4", stairs = 2, solution = true })
add("Weave and floors", "Four dimensions", { size = "4x4x3x3" })

pages:save(arg[1] or "sampler.pdf")
