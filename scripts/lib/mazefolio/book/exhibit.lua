-- One of a book's puzzles on show away from its own page: in its own style and never solved, whole
-- where it can be made out and else as a detail.
local DrawingPlan = require "mazefolio.draw.maze.plan"
local draw_options = require "mazefolio.draw.options"
local drawings = require "mazefolio.draw.maze"
local errors = require "mazefolio.util.errors"
local forms = require "mazefolio.make.forms"
local geometry = require "mazefolio.book.geometry"
local options = require "mazefolio.util.options"
local pens = require "mazefolio.draw.maze.pens"
local paper = require "mazefolio.draw.paper"
local turning = require "mazefolio.draw.maze.turning"
local view_of = require "mazefolio.draw.maze.view"

local exhibits = {}

---@class mazefolio.Exhibit
---@field puzzle mazefolio.BookPuzzle
---@field drawing table
---@field info table Of its grid, as that is drawn.
---@field floors integer
---@field aspect number Its width over its height.
---@field least number The smallest cell at which it can be made out, in points.
---@field whole? { box: mazefolio.Box, used: mazefolio.Box, drawing: table } If all of it is shown.

---@class mazefolio.ExhibitOptions
---@field pictured? boolean Its ends have the pictures that they would have on its own page.
---@field marked? boolean Its ends have arrows, and a goal that is inside it has its picture.
---@field share? number The most of the box that the maze itself may take, from side to side.

---@alias mazefolio.ExhibitColors { walls: string, ground?: string, markers?: string }

-- The least cells, in points: between lines, in a style with two lines to a wall, and with signs.
local PLAIN_CELL, DOUBLED_CELL, SIGN_CELL = 5, 8.5, 9

-- The same for a maze that is cut to an outline, which speaks for it and which a detail would lose.
local OUTLINED_CELL = 3.5

-- And for a photograph, which is to be seen and not solved.
local TONED_CELL = 2.8

-- Under this size the text of an item is a speck, whatever the printer would allow.
local LEAST_TYPE = 5

-- These were chosen for the full size or for the puzzle's own page, or they tell its answer.
local LEFT_OUT = "wall_weight wall_thickness kerf cell_size solver start_text goal_text "
    .. "start_art goal_art art_size underlay overlay"

-- On show, walls are bolder than those to be solved with a pencil: this share of a cell, up to a
-- weight in points.
local BOLD_SHARE, BOLDEST = 0.13, 4.5

-- A detail's middle is chosen among about so many cells.
local SAMPLES = 150

---What tells the outline that a maze is cut to from others, if it has one.
---@param maze mazefolio.Maze
---@return string?
function exhibits.outline(maze)
    local outline = maze.recipe[forms.outline_of(maze.recipe)]
    return outline and (type(outline) == "string" and outline or "own")
end

---@param style mazefolio.BookStyle
---@return number
local function least_type(style)
    return math.max(style.limits.type or 0, LEAST_TYPE)
end

---@param style mazefolio.BookStyle
---@param maze mazefolio.Maze
---@param doubled boolean
---@return number
local function least_cell(style, maze, doubled)
    local plain = maze.tones and TONED_CELL
        or exhibits.outline(maze) and OUTLINED_CELL
        or PLAIN_CELL
    local least = maze.item_list[1] and SIGN_CELL or doubled and DOUBLED_CELL or plain
    for _, item in ipairs(maze.item_list) do
        if item.text and not item.answer_only then
            return math.max(least, 1.5 * least_type(style))
        end
    end
    return least
end

---@param style mazefolio.BookStyle
---@param puzzle mazefolio.BookPuzzle
---@return mazefolio.Exhibit
function exhibits.new(style, puzzle)
    local maze = puzzle.maze
    local drawing = style:drawing(1, options.merge(puzzle.drawing, { solution = false }))
    for key in LEFT_OUT:gmatch "%S+" do
        drawing[key] = nil
    end
    drawing.markers, drawing.instruction, drawing.floor_text = "none", "", ""
    drawing.marker_size = nil
    drawing.tileset = not maze.rule and drawing.tileset or nil
    local info = turning.native(maze, drawing):grid():info()
    local left, top, right, bottom = table.unpack(info.bounds)
    local floors = info.floors[1] * info.floors[2]
    local doubled = info.crossings > 0 or drawing.tileset or (drawing.style or "lines") ~= "lines"
    return {
        puzzle = puzzle,
        drawing = drawing,
        info = info,
        floors = floors,
        aspect = floors > 1 and 1 or (right - left) / (bottom - top),
        least = least_cell(style, maze, doubled),
    }
end

---A copy of the maze that brings no drawing options of its own, as a recipe would.
---@param exhibit mazefolio.Exhibit
---@return mazefolio.Maze
local function bare_maze(exhibit)
    local maze = exhibit.puzzle.maze:copy()
    maze.native = exhibit.puzzle.maze.native -- by which its relaxed walls are found again
    for key in (LEFT_OUT .. " marker_size tileset"):gmatch "%S+" do
        maze.recipe[key] = nil
    end
    return maze
end

---The size of a puzzle's cells in a box, by a quick sum that leaves out its markers.
---@param exhibit mazefolio.Exhibit
---@param box mazefolio.Box
---@return number
local function rough_cell(exhibit, box)
    local left, top, right, bottom = table.unpack(exhibit.info.bounds)
    return math.min(box[3] / (right - left), box[4] / (bottom - top)) / math.sqrt(exhibit.floors)
end

---Whether a puzzle is worth trying whole in a box.
---@param exhibit mazefolio.Exhibit
---@param box mazefolio.Box
---@return boolean
function exhibits.may_fit(exhibit, box)
    return rough_cell(exhibit, box) >= exhibit.least
end

---The drawing options with arrows and pictures at the ends.
---@param style mazefolio.BookStyle
---@param exhibit mazefolio.Exhibit
---@param box mazefolio.Box
---@return table
local function with_pictures(style, exhibit, box)
    local slot = { whole = box, maze = box, size = box[4] / 14.5, shares_page = false }
    local own = style:drawing_in(slot, exhibit.puzzle)
    return options.merge(exhibit.drawing, {
        markers = own.markers[1] == "none" and "none" or "arrows",
        marker_size = 0.75 * slot.size,
        start_art = own.start_art,
        goal_art = own.goal_art,
        art_size = own.art_size,
    })
end

---@param exhibit mazefolio.Exhibit
---@param cell number
---@return number? weight Nil if the style, or the room that items need, decides it.
local function bold_weight(exhibit, cell)
    local maze = exhibit.puzzle.maze
    local plain = exhibit.least <= PLAIN_CELL
        and not (maze.rule or maze.tones or exhibit.info.surface)
    return plain and math.min(BOLD_SHARE * cell, BOLDEST) or nil
end

---Makes an exhibit `whole` in a box if all of it can be made out there, its signs and labels too.
---If not, it stays as it was.
---@param style mazefolio.BookStyle
---@param exhibit mazefolio.Exhibit
---@param box mazefolio.Box
---@param given mazefolio.ExhibitOptions
---@return boolean fits
function exhibits.try_whole(style, exhibit, box, given)
    local drawing = (given.pictured or given.marked) and with_pictures(style, exhibit, box)
        or options.merge(exhibit.drawing)
    if given.marked then
        drawing.start_art = nil
        drawing.goal_art = not exhibit.puzzle.maze:openings().goal and drawing.goal_art or nil
    end
    local cell = (given.share or 1) * rough_cell(exhibit, box)
    drawing.cell_size = given.share and cell
    drawing.wall_weight = bold_weight(exhibit, (drawing.start_art and 0.8 or 1) * cell)
    local _, ok, used, facts, smallest =
        errors.try(drawings.measure, bare_maze(exhibit), box, drawing, style.limits)
    local fits = ok
        and facts.cell_size >= exhibit.least
        and not (smallest and smallest.size < least_type(style))
    exhibit.whole = fits and { box = box, used = used, drawing = drawing } or exhibit.whole
    return fits
end

---The diameter of the circle round a maze, against the longer side of the box round it: about 1
---for a disc and 1.4 for a square.
---@param exhibit mazefolio.Exhibit
---@return number
function exhibits.spread(exhibit)
    if exhibit.floors > 1 or exhibit.info.surface then
        return math.sqrt(2)
    end
    local grid = turning.native(exhibit.puzzle.maze, exhibit.drawing):grid()
    local left, top, right, bottom = table.unpack(exhibit.info.bounds)
    local x, y, farthest = (left + right) / 2, (top + bottom) / 2, 0
    for index = 1, exhibit.info.cells do
        local cell = grid:cell(index)
        farthest = math.max(farthest, (cell.x - x) ^ 2 + (cell.y - y) ^ 2)
    end
    return (2 * math.sqrt(farthest) + 1.4) / math.max(right - left, bottom - top)
end

---The colour on which a puzzle must lie, if it has one of its own.
---@param exhibit mazefolio.Exhibit
---@return string?
function exhibits.ground(exhibit)
    return paper.fill(exhibit.drawing.background)
end

---The drawing options in the colours of a place. Those that the user chose are kept.
---@param style mazefolio.BookStyle
---@param exhibit mazefolio.Exhibit
---@param colors mazefolio.ExhibitColors
---@return table
local function colored(style, exhibit, colors)
    local drawing = options.merge(exhibit.whole and exhibit.whole.drawing or exhibit.drawing)
    if not exhibits.ground(exhibit) then
        local usual = drawing.wall_color == style.colors.ink
        drawing.wall_color = usual and colors.walls or drawing.wall_color
        drawing.background = colors.ground or drawing.background
        drawing.marker_color = drawing.marker_color or colors.markers
    end
    return drawing
end

---The point of a drawing round which a window holds the most cells, and of those that come near
---it, the one closest to the middle. An outline may have a hole there, and floors a gap.
---@param view mazefolio.View
---@param middle mazefolio.Point
---@param window mazefolio.Box
---@return mazefolio.Point
local function fullest_point(view, middle, window)
    local count, points = view.maze:cell_count(), {}
    -- Steps of the golden ratio spread over the cells and fall in with no row's length.
    for index = 1, SAMPLES do
        points[index] = { view:point(1 + math.floor(index * 0.6180339887 % 1 * count)) }
    end
    local best, best_score = middle, -math.huge
    for index = 0, SAMPLES do
        local point, filled = points[index] or middle, {}
        local x, y = point[1] / window[3], point[2] / window[4]
        local score = -math.abs(x - middle[1] / window[3]) - math.abs(y - middle[2] / window[4])
        score = score / 100
        for _, other in ipairs(points) do
            local across, down = other[1] / window[3] - x, other[2] / window[4] - y
            if math.max(math.abs(across), math.abs(down)) < 0.75 then
                local ninth = 3 * math.floor(2 * across + 1.5) + math.floor(2 * down + 1.5)
                score, filled[ninth] = score + (filled[ninth] and 0 or 1), true
            end
        end
        if score > best_score then
            best, best_score = point, score
        end
    end
    return best
end

---The items that a window shows entire, and of those with words only the ones that can be read.
---@param view mazefolio.View
---@param at mazefolio.Point The window's middle.
---@param window mazefolio.Box
---@param radius number Of its corners.
---@param worded boolean
---@return table[]
local function items_in(view, at, window, radius, worded)
    local kept, edge = {}, 0.45 * view.cell_size
    radius = math.max(math.min(radius, window[3] / 2, window[4] / 2), edge)
    for _, item in ipairs(view.maze.item_list) do
        local x, y = view:point(item.cell or item.edge[1])
        local across = math.max(math.abs(x - at[1]) - window[3] / 2 + radius, 0)
        local down = math.max(math.abs(y - at[2]) - window[4] / 2 + radius, 0)
        local inside = across ^ 2 + down ^ 2 <= (radius - edge) ^ 2
        kept[#kept + 1] = inside and (worded or not item.text) and item or nil
    end
    return kept
end

---Fills a window with a part of a puzzle, at a scale at which it can be read.
---@param page mazefolio.Page
---@param style mazefolio.BookStyle
---@param exhibit mazefolio.Exhibit
---@param window mazefolio.Box
---@param radius number Of the window's corners.
---@param colors mazefolio.ExhibitColors
function exhibits.draw_detail(page, style, exhibit, window, radius, colors)
    local maze, drawing = bare_maze(exhibit), colored(style, exhibit, colors)
    local cell = math.sqrt(window[3] * window[4] / (1.5 * style.theme.emblem.cells))
    drawing.cell_size, drawing.tileset = math.max(cell, 1.5 * exhibit.least, 1.5 * PLAIN_CELL), nil
    drawing.wall_weight = bold_weight(exhibit, drawing.cell_size)
    local left, top, right, bottom = table.unpack(exhibit.info.bounds)
    local side = (math.max(right - left, bottom - top) + 20) * drawing.cell_size * exhibit.floors
    local box = { 0, 0, side, side }
    local plan = DrawingPlan.new(maze, draw_options.of(maze, drawing), style.limits)
    plan:fit(box)
    local view, smallest = view_of(plan), plan.items and plan.items.smallest
    local at, middle = fullest_point(view, geometry.center(box), window), geometry.center(window)
    local worded = not smallest or smallest.size >= least_type(style)
    maze.item_list = items_in(view, at, window, radius, worded)
    local move = { middle[1] - at[1], middle[2] - at[2] }
    page:group({ clip = window, radius = radius, move = move }, function()
        page:maze(maze, box, drawing)
    end)
end

---Draws a puzzle that is `whole`, where it was found to fit.
---@param page mazefolio.Page
---@param style mazefolio.BookStyle
---@param exhibit mazefolio.Exhibit
---@param colors mazefolio.ExhibitColors
function exhibits.draw_whole(page, style, exhibit, colors)
    local drawing = options.merge(colored(style, exhibit, colors), { [pens.ORNAMENT] = true })
    page:maze(bare_maze(exhibit), exhibit.whole.box, drawing)
end

return exhibits
