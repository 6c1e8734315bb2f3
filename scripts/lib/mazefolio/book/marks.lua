-- The small things that recur in a book: level marks, badges, ornaments and decorative mazes.
local geometry = require "mazefolio.book.geometry"
local seeds = require "mazefolio.util.seeds"

local marks = {}

---@param x number
---@param y number
---@param outer number
---@param inner number
---@param points integer
---@return mazefolio.Point[]
local function star(x, y, outer, inner, points)
    local corners = {}
    for index = 0, 2 * points - 1 do
        local angle, radius = math.pi * index / points, index % 2 == 0 and outer or inner
        corners[index + 1] = { x + radius * math.sin(angle), y - radius * math.cos(angle) }
    end
    return corners
end

---Draws the theme's mark.
---@param look mazefolio.Look
---@param page mazefolio.Page
---@param center mazefolio.Point
---@param size number
---@param color string
function marks.mark(look, page, center, size, color)
    local x, y, shape = center[1], center[2], look.theme.level_mark
    if shape == "star" then
        page:polygon(star(x, y + 0.05 * size, 0.6 * size, 0.29 * size, 5), { fill = color })
    elseif shape == "diamond" then
        page:polygon(star(x, y, 0.5 * size, 0.38 * size, 2), { fill = color })
    elseif shape == "dot" then
        page:circle(center, 0.27 * size, { fill = color })
    end
end

---Prints a level at the end of a box: its name, and its marks if there is room.
---@param look mazefolio.Look
---@param page mazefolio.Page
---@param level integer
---@param box mazefolio.Box
---@param size number Of one mark.
---@return number width That it took.
function marks.level(look, page, level, box, size)
    -- Children count the stars they have; the empty rest of a scale would only discourage.
    local count = ({ star = level, none = 0 })[look.theme.level_mark] or 10
    local pitch = size * (look.theme.level_mark == "star" and 1.25 or 0.95)
    local label = look.say("level", { level = level })
    local style = look:line("small", { align = "end" })
    local label_width = page:measure(label, box, style)[3]
    local row = count * pitch + 0.5 * size
    if count == 0 or row + label_width > box[3] then
        count, row = 0, 0
    end
    for index = 1, count do
        local cell = look:part(box, box[3] - (count - index + 1) * pitch, pitch)
        local color = index <= level and look.colors.accent or look.colors.tint
        marks.mark(look, page, { cell[1] + pitch / 2, cell[2] + cell[4] / 2 }, size, color)
    end
    page:text(label, look:part(box, 0, box[3] - row), style)
    return row + label_width
end

---A number in a disc that fills a square box.
---@param look mazefolio.Look
---@param page mazefolio.Page
---@param number integer
---@param box mazefolio.Box
function marks.badge(look, page, number, box)
    local radius = box[3] / 2
    page:circle({ box[1] + radius, box[2] + radius }, radius, { fill = look.colors.accent })
    local inside = { box[1] + 0.15 * radius, box[2], 1.7 * radius, box[3] }
    local style =
        { size = 1.15 * radius, weight = 700, color = "#ffffff", align = "center", wrap = false }
    page:text(look.numeral(number), inside, look:type("heading", style))
end

---A short divider across the middle of a box.
---@param look mazefolio.Look
---@param page mazefolio.Page
---@param box mazefolio.Box
---@param color string
function marks.ornament(look, page, box, color)
    local size, x, y = 11 * look.scale, box[1] + box[3] / 2, box[2] + box[4] / 2
    if look.theme.align == "start" then
        local dash = look:part(box, 0, 4 * size)
        page:line({ { dash[1], y }, { dash[1] + dash[3], y } }, { stroke = color, weight = 1.5 })
    elseif look.theme.rules then
        marks.mark(look, page, { x, y }, size, color)
        for side = -1, 1, 2 do
            page:line({ { x + side * size, y }, { x + side * 7 * size, y } }, { stroke = color })
        end
    else
        for side = -1, 1 do
            marks.mark(
                look,
                page,
                { x + side * 2.6 * size, y },
                (side == 0 and 2 or 1.4) * size,
                color
            )
        end
    end
end

---Draws a maze in a box, on a panel if it has a background.
---@param page mazefolio.Page
---@param maze mazefolio.Maze
---@param box mazefolio.Box
---@param style mazefolio.DrawingOptions
function marks.place_maze(page, maze, box, style)
    local within, has_panel = geometry.within_panel(box, style)
    if has_panel then
        page:rectangle(box, { fill = style.background, radius = within[1] - box[1] })
    end
    page:maze(maze, within, style)
end

local plain_grids = { hex = true, triangle = true, polar = true, octagon = true, diagonal = true }

---The grid on which to make a small likeness of a maze.
---@param maze mazefolio.Maze
---@return string
function marks.grid_of(maze)
    local grid = maze.recipe.grid
    return plain_grids[grid] and grid or grid == "voronoi" and "hex" or "square"
end

---A maze for show, the same whenever the book's title and seed are.
---@param look mazefolio.Look
---@param label string Tells the book's several apart.
---@param grid string
---@param cells number
---@param box mazefolio.Box
---@param shape? string
---@return mazefolio.Maze
function marks.maze(look, label, grid, cells, box, shape)
    local size =
        require("mazefolio.make.grid").size_for(grid, math.floor(cells), { box[3], box[4] })
    local best, best_score
    -- A short or straight route makes a dull picture and a very long one a muddle.
    for attempt = 1, 6 do
        local seed = seeds.derive(look.recipe.seed or "0", "ornament", look.title, label, attempt)
        local maze =
            require("mazefolio").maze { grid = grid, size = size, shape = shape, seed = seed }
        local measured = maze:metrics()
        local score = math.abs(5 * measured.solution_length - 2 * measured.cells)
            - 4 * measured.turns
        if not best or score < best_score then
            best, best_score = maze, score
        end
    end
    return best
end

return marks
