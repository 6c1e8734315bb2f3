-- A maze as the tiles of a game's map, and drawing it with a tileset.
--
-- Each file in tilesets/ is a built-in tileset, and returns a mazefolio.Tileset.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local lazy = require "mazefolio.util.lazy"
local Map = require "mazefolio.draw.tiles.map"
local native = require "mazefolio.native.tiles"
local Pen = require "mazefolio.draw.tiles.pen"
local read = require "mazefolio.util.read"
local routes = require "mazefolio.draw.tiles.routes"
local rules = require "mazefolio.draw.rules"
local system = require "mazefolio.native.system"

local folder = lazy "mazefolio.draw.tiles.folder"
local paint = lazy "mazefolio.draw.maze.paint"
local Plan = lazy "mazefolio.draw.maze.plan"
local pens = lazy "mazefolio.draw.maze.pens"
local text = lazy "mazefolio.draw.text"

local tiles = {}

---"closed" has no open side but is not solid: it has stairs, or is an end. "junction" has five
---open sides or more.
---@alias mazefolio.TileType
---| "dead-end"
---| "straight"
---| "turn"
---| "t"
---| "four-way"
---| "solid"
---| "crossing"
---| "closed"
---| "junction"

---Unturned, a dead end opens north, a straight north and south, a turn north and east, and a T
---east, south and west; a crossing's bridge runs north and south.
---@class mazefolio.Tile
---@field type mazefolio.TileType An end's opening in the border counts as an open side.
---@field rotation integer Degrees clockwise: 0, 90, 180 or 270. Always 0 unless the grid is square.
---@field column integer From 1.
---@field row integer From 1.
---@field floor integer From 1.
---@field north? boolean On a square grid, true if this side is open.
---@field east? boolean
---@field south? boolean
---@field west? boolean
---@field open? integer[] On other grids, the open sides, counted clockwise from 1.
---@field under? boolean True for the cell beneath a crossing.
---@field x number Private, in a map: its centre.
---@field y number Private.
---@field deck? integer Private, in a map of hexagons: the way in which its bridge runs, 1 to 3.

---@class mazefolio.Tileset
---@field border number How far a map reaches beyond its tiles, in tiles
---@field variants integer How many pictures a sheet holds of each tile
---@field solution_color string
---@field draw fun(pen: mazefolio.TilePen)
---@field check? fun(map: mazefolio.TileMap) Raises if a picture that the map needs is missing
---Makes a chooser of each tile's variant; without it they are taken at random.
---@field districts? fun(map: mazefolio.TileMap): fun(tile: mazefolio.Tile): integer
---@field has? fun(tile: mazefolio.Tile): boolean
---@field on_hexagons? mazefolio.Tileset A built-in one is for squares, and has this for hexagons

-- A square tile takes about 2 KB and 80 microseconds, and a hexagonal one several times that.
local MOST_DRAWN = 250000

---@type table<string, mazefolio.Tileset>
local built_in = files.modules "mazefolio.draw.tilesets."

---@param name string
---@return boolean
function tiles.is_built_in(name)
    return built_in[name:lower()] ~= nil
end

---@param maze mazefolio.Maze
---@return mazefolio.Tile[] tiles One for each cell
function tiles.classify(maze)
    local list, rows = native.classify(maze.native), maze:grid():info().rows
    for _, tile in ipairs(list) do -- the rows of a grid run on through its floors
        tile.floor, tile.row = (tile.row - 1) // rows + 1, (tile.row - 1) % rows + 1
    end
    return list
end

---@param name string Of a built-in tileset, or of a folder
---@param lattice? mazefolio.TileLattice Squares by default
---@return mazefolio.Tileset
function tiles.find(name, lattice)
    local hexagons = lattice and lattice.hexagonal and lattice or nil
    ---@cast hexagons mazefolio.HexLattice?
    if tiles.is_built_in(name) then
        local tileset = built_in[name:lower()]
        return hexagons and tileset.on_hexagons or tileset
    elseif system.kind(name) == "folder" then
        return folder.open(name, hexagons)
    elseif name:find "[/.]" then
        local message = "%s must be %s or a folder; %s is not a folder"
        errors.usage(message, errors.name "tileset", table.concat(read.keys(built_in), ", "), name)
    end
    return errors.unknown("tileset", name, read.keys(built_in))
end

---The size of a maze's map in tiles, with the map and its tileset. Refuses what cannot be drawn.
---@param maze mazefolio.Maze
---@param name string The tileset
---@return number width
---@return number height
---@return mazefolio.TileMap
---@return mazefolio.Tileset
function tiles.measure(maze, name)
    local why = maze.rule and maze.rule.board and "an open board has no roads"
        or "its roads have no room for a rule's signs and answer"
    rules.refuse(maze, errors.name "tileset", why, "leave it out")
    local lattice = Map.lattice_of(maze, errors.name "tileset")
    local cells = maze.native:grid():info().floor_cells
    if cells > MOST_DRAWN then
        local message =
            "%s draws at most 250,000 cells, and this maze has %d; save a larger map as .tmj"
        errors.fail(message, errors.name "tileset", cells)
    end
    local tileset = tiles.find(name, lattice)
    local map = Map.of_maze(maze, lattice, tileset.border)
    local across, down = map:margins()
    return map.width + 2 * across, map.height + 2 * down, map, tileset
end

---A disc, in tiles.
---@alias mazefolio.Badge { x: number, y: number, radius: number }

local BADGE = 0.38

---@param pen mazefolio.TilePen
---@param badge mazefolio.Badge
---@param color string
---@param sign mazefolio.Point[] Its corners, from the centre of a badge of the usual size
local function draw_badge(pen, badge, color, sign)
    local x, y, size, corners = badge.x, badge.y, badge.radius / BADGE, {}
    pen:disc(3, "#23222e", x + 0.015 * size, y + 0.025 * size, BADGE * size)
    pen:disc(4, "#ffffff", x, y, 0.37 * size)
    pen:disc(5, color, x, y, 0.31 * size)
    for index, corner in ipairs(sign) do
        corners[2 * index - 1], corners[2 * index] = x + corner[1] * size, y + corner[2] * size
    end
    pen:polygon(6, "#ffffff", corners)
    pen:flush()
end

---An end's badge fills its tile, unless items share that.
---@param map mazefolio.TileMap
---@param name "start"|"goal"
---@param plan? mazefolio.DrawingPlan
---@return mazefolio.Badge
local function badge_of(map, name, plan)
    local tile, shared = map[name].tile, plan and plan.items and plan.items.ends[name]
    local badge = { x = tile.x, y = tile.y, radius = BADGE }
    if plan and shared then
        local cell = plan.maze:cell((select(name == "start" and 1 or 2, plan.maze:ends())))
        badge.x, badge.y = badge.x + shared.center[1] - cell.x, badge.y + shared.center[2] - cell.y
        badge.radius = 0.85 * shared.radius
    end
    return badge
end

---An arrowhead at the start, pointing in, and a star at the goal.
---@param pen mazefolio.TilePen
---@param color? string
---@param plan? mazefolio.DrawingPlan
local function draw_ends(pen, color, plan)
    local out, arrow, star = pen.map.start.way or { x = -1, y = 0 }, {}, {}
    for index, point in ipairs { { 0.22, 0 }, { -0.16, 0.17 }, { -0.08, 0 }, { -0.16, -0.17 } } do
        arrow[index] = { out.y * point[2] - out.x * point[1], -out.y * point[1] - out.x * point[2] }
    end
    for point = 0, 9 do
        local radius, angle = point % 2 == 0 and 0.24 or 0.1, point * math.pi / 5
        star[point + 1] = { radius * math.sin(angle), -radius * math.cos(angle) }
    end
    draw_badge(pen, badge_of(pen.map, "start", plan), color or "#1f9d55", arrow)
    draw_badge(pen, badge_of(pen.map, "goal", plan), color or "#d7263d", star)
end

local SIGN, LEAST_SIGN = 0.2, 2.5 -- the radius of a seam's sign in tiles, and the least in points

---The same number stands where a road leaves the map and where it returns.
---@param pen mazefolio.TilePen
---@param font? string
local function draw_seams(pen, font)
    local radius, distance = SIGN * pen.scale, 0.5 + pen.map.border - SIGN
    local style = { font = font, bold = true, align = "center", valign = "middle", wrap = false }
    style.min_size = 0.1
    for number, ends in ipairs(radius >= LEAST_SIGN and pen.map.seams or {}) do
        style.size = math.min(2000, radius * math.min(1.35, 2.5 / #tostring(number)))
        for _, mouth in ipairs(ends) do
            local x, y =
                mouth.tile.x + mouth.way.x * distance, mouth.tile.y + mouth.way.y * distance
            pen:disc(1, "#23222e", x, y, SIGN)
            pen:disc(2, "#ffffff", x, y, 0.88 * SIGN)
            pen:flush()
            x, y = pen:locate(x, y)
            local box = { x - 2 * radius, y - 2 * radius, 4 * radius, 4 * radius }
            pen.page:path(text.outline(number, box, style), { fill = "#23222e" })
        end
    end
end

---The plan of a drawing with no walls that lies on the tiles, for the items and the user's layers.
---@param maze mazefolio.Maze
---@param limits? mazefolio.Limits
---@param given table Checked drawing options
---@param first mazefolio.Point Where the centre of the first cell lies on the page
---@param scale number
---@return mazefolio.DrawingPlan
local function plan_on_tiles(maze, limits, given, first, scale)
    local pens_on_tiles = { style = "lines", wall_color = "#23222e", background = "#ffffff" }
    for key in ("solution solver label_font underlay overlay"):gmatch "%S+" do
        pens_on_tiles[key] = given[key]
    end
    local plan, cell, start, goal = Plan.new(maze, pens_on_tiles, limits), maze:cell(1), maze:ends()
    local unmarked = given.markers and given.markers[1] == "none"
    plan.pens.on_tiles, plan.marks, plan.floors = true, {}, { { 0, 0 } }
    plan.origin = { first[1] - cell.x * scale, first[2] - cell.y * scale }
    plan:set_scale(scale, unmarked and {} or { start = start, goal = goal })
    plan.seams = nil -- the items have their places, and a map numbers its own seams
    return plan
end

---Lays a map out as large as the box allows, in its middle.
---@param maze mazefolio.Maze
---@param box mazefolio.Box
---@param options table Checked drawing options, with `tileset`
---@param limits? mazefolio.Limits
---@return mazefolio.Box used
---@return mazefolio.DrawingFacts
---@return mazefolio.DrawingPlan? plan If there are items, an underlay or an overlay
---@return mazefolio.TileMap
---@return mazefolio.Tileset
function tiles.fit(maze, box, options, limits)
    local width, height, map, tileset = tiles.measure(maze, options.tileset)
    if rules.instruction(maze, options) then
        errors.usage(errors.named "{instruction} does not go with {tileset}; leave one of them out")
    elseif tileset.check then
        tileset.check(map)
    end
    local scale = math.min(box[3] / width, box[4] / height, options.cell_size or math.huge)
    local left, top = box[1] + (box[3] - width * scale) / 2, box[2] + (box[4] - height * scale) / 2
    local plan
    if maze.item_list[1] or options.underlay or options.overlay then
        local first, across, down = map.cells[1], map:margins()
        local center = { left + (first.x + across) * scale, top + (first.y + down) * scale }
        plan = plan_on_tiles(maze, limits, options, center, scale)
        plan.pens.solution_color = options.solution_color or tileset.solution_color
    end
    local weight = options.solution_weight or math.max(0.12 * scale, math.min(0.32 * scale, 3))
    local facts = { cell_size = scale, wall_weight = weight }
    return { left, top, width * scale, height * scale }, facts, plan, map, tileset
end

---Draws a maze as a map, as large as the box allows.
---@param page mazefolio.Page
---@param maze mazefolio.Maze
---@param box mazefolio.Box
---@param options table Checked drawing options, with `tileset`
---@return mazefolio.Box used
---@return mazefolio.DrawingFacts
function tiles.place(page, maze, box, options)
    local used, facts, plan, map, tileset = tiles.fit(maze, box, options, page.limits)
    local scale, weight = facts.cell_size, facts.wall_weight / facts.cell_size
    local across, down = map:margins()
    local pen = Pen.new(page, map, used[1] + across * scale, used[2] + down * scale, scale)
    if plan then
        paint.layer(plan, page, "underlay")
    end
    tileset.draw(pen)

    local route = pens.route(maze, options)
    if route then
        local color = options.solution_color or tileset.solution_color
        for _, run in ipairs(routes.drawn(map, route)) do
            pen:road(1, "#ffffff", weight * 1.7, run, map.lattice.bend, "round")
            pen:road(2, color, weight, run, map.lattice.bend, "round")
        end
        pen:flush()
    end
    if plan then
        paint.maze(plan, page)
    end
    if not (options.markers and options.markers[1] == "none") then
        draw_seams(pen, options.label_font)
        draw_ends(pen, options.marker_color, plan)
    end
    if plan then
        paint.layer(plan, page, "overlay")
    end
    return used, facts
end

return tiles
