-- From options to a maze: grid, ends, generator, tuning, transforms, rule.
local ends = require "mazefolio.model.ends"
local errors = require "mazefolio.util.errors"
local forms = require "mazefolio.make.forms"
local grids = require "mazefolio.model.grid"
local lazy = require "mazefolio.util.lazy"
local mazes = require "mazefolio.model.maze"
local options = require "mazefolio.util.options"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local seeds = require "mazefolio.util.seeds"
local specs = require "mazefolio.make.options"
local stages = require "mazefolio.make.stages"
local tiled = require "mazefolio.make.grid"
local tilings = require "mazefolio.make.tilings"

local aim = lazy "mazefolio.make.aim"
local custom_grid = lazy "mazefolio.make.custom_grid"
local photo = lazy "mazefolio.make.photo"
local picture = lazy "mazefolio.make.aim.picture"
local reach = lazy "mazefolio.make.aim.reach"
local route = lazy "mazefolio.make.aim.route"
local rule_search = lazy "mazefolio.make.rules.search"
local rules = lazy "mazefolio.make.rules"
local surfaces = lazy "mazefolio.make.forms.surfaces"
local words = lazy "mazefolio.make.outline.words"

local build = {}

-- What a level is sized for when no paper is named: a letter page less its margins.
local DEFAULT_FIT = { 540, 720 }

-- A wrapped maze is made up to this many more times, until its answer crosses a seam.
local SEAM_ATTEMPTS = 20

---The options as plain data. What cannot be written down is left out, and makes it custom.
---@param settings table
---@return table
local function recipe_of(settings)
    local recipe =
        options.merge(settings, { apply = {}, revision = options.merge(settings.revision) })
    for key, value in pairs(settings) do
        local own_tiling = key == "grid" and tilings.is_registered(value)
        if type(value) == "function" or grids.is(value) or key == "data" or own_tiling then
            recipe[key], recipe.custom = nil, true
        end
    end
    return recipe
end

---@param grid mazefolio.Grid
---@param given mazefolio.Data
---@return mazefolio.Data
local function data_of(grid, given)
    local data = {}
    for key in pairs(given) do
        if type(key) ~= "string" then
            errors.usage "data is given by name, as in { weights = ... }"
        end
    end
    for _, name in ipairs(read.keys(given)) do
        local values = given[name]
        data[name] = type(values) == "table" and options.merge(values) or values
        if type(values) == "function" then
            data[name] = {}
            for id, cell in grid:cells() do
                data[name][id] = values(cell) or read.refuse(nil, "data." .. name, "a number")
            end
        end
    end
    return data
end

---A native maze of walls, with its ends and any set route.
---@param settings table
---@param cells? number
---@return any maze
---@return string? size
local function prepare(settings, cells)
    if settings.picture then
        local maze, size = picture.prepare(settings)
        return maze, size or settings.size
    end
    local grid, size = (settings.photo and photo or tiled).grid(settings, cells)
    local maze = grid:blank()
    ends.place(maze, settings)
    if settings.route then
        route.pin(maze, options.merge(settings, { size = size }))
    end
    return maze, size
end

---What a maze's grid gave rise to is told only of the maze that is kept, however many are made.
---@param settings table
---@param generator mazefolio.Choice
---@return mazefolio.Make make
---@return table<mazefolio.Maze, string[]> notes
local function maker(settings, generator)
    local last, notes_of = {}, setmetatable({}, { __mode = "k" })
    local function make(size, attempt, adjust)
        if not last.maze or last.asked ~= size then
            local sized = options.merge(settings, { size = type(size) == "string" and size or nil })
            local notes, blank, own_size =
                errors.hold_notes(prepare, sized, type(size) == "number" and size or nil)
            local data = data_of(grids.wrap(blank:grid()), settings.data or {})
            last = { asked = size, notes = notes, maze = blank, size = own_size, data = data }
            last.photo = settings.photo and photo.lay(settings, blank:grid())
        end
        local maze = mazes.wrap(last.maze, recipe_of(settings))
        maze.recipe.size, maze.data, notes_of[maze] = last.size, last.data, last.notes
        if last.photo then
            photo.generate(maze, generator, attempt, last.photo)
        else
            stages.generate(maze, generator, attempt)
        end
        if adjust then
            adjust(maze, last.photo)
        end
        for _, step in ipairs(settings.apply or {}) do
            stages.transform(maze, plugins.choose(step, "transform"))
        end
        return maze
    end
    return make, notes_of
end

---@param maze mazefolio.Maze
---@param settings table
local function note_unread_data(maze, settings)
    local solver = settings.data and settings.solver and stages.of_solver(maze, settings.solver)
    local solver_read = solver and stages.run(solver).data_read or {}
    for _, name in ipairs(read.keys(settings.data or {})) do
        local names, was_read = {}, solver_read[name]
        for index, stage in ipairs(maze.stages) do
            names[index], was_read = stage.choice.plugin.name, was_read or stage.data_read[name]
        end
        if not was_read then
            local text = "the data %s was not read by %s, so it is only kept with the maze"
            errors.note(text, errors.show(name), table.concat(names, " or "))
        end
    end
end

---Checks the options of a maze, and fills in those that are left out or implied.
---@param given? mazefolio.MazeOptions
---@return table settings
---@return mazefolio.Choice generator
function build.settle(given)
    local settings =
        options.merge(options.defaults(specs.outline, specs.aim), options.check(given, specs.all()))
    if settings.custom then
        errors.usage "this recipe does not tell all of its maze; save the maze as JSON to keep it"
    end
    if settings.photo or settings.contrast then
        photo.settle(settings)
    end
    local generator = plugins.choose(settings.algorithm or "backtracker", "generator")
    local rule = settings.rule and plugins.choose(settings.rule, "rule").plugin
    settings.grid = settings.grid
        or rule and rule.grid
        or generator.plugin.grid
        or forms.usual_grid(settings)
    if rule then
        rules.settle(settings)
    end
    forms.settle(settings)
    settings.paper = settings.text and settings.paper and words.paper(settings) or settings.paper
    settings.paper = settings.photo and settings.paper and photo.paper(settings) or settings.paper
    settings.seed = settings.seed or seeds.fresh()
    if settings.tileset then
        tiled.keep_cells_whole(settings)
    end
    return settings, generator
end

---@param settings table
---@param make mazefolio.Make
---@return mazefolio.Maze
local function make_unaimed(settings, make)
    local first = make(settings.size)
    local wrapped = first:grid():info().surface and not settings.route
    for attempt = 0, wrapped and SEAM_ATTEMPTS or -1 do
        local maze = attempt == 0 and first or make(settings.size, attempt)
        if not surfaces.avoids_seams(maze) then
            return maze
        end
    end
    return first
end

---@param given? mazefolio.MazeOptions
---@param nearest boolean
---@return mazefolio.Maze
local function make_maze(given, nearest)
    local settings, generator = build.settle(given)
    local make, notes_of = maker(settings, generator)
    local maze
    if settings.rule then
        local fit = tiled.fit(settings) or settings.difficulty and DEFAULT_FIT or nil
        maze = rule_search.build(options.merge(settings, { fit = fit }), make, nearest)
    elseif stages.is_aimed(settings) then
        local fit = tiled.fit(settings) or DEFAULT_FIT
        local aimed = options.merge(settings, { fit = fit, sample = build.maze })
        maze = aim.build(aimed, make, nearest)
    else
        maze = make_unaimed(settings, make)
    end
    errors.tell(notes_of[maze])
    note_unread_data(maze, settings)
    return maze
end

---Makes a maze.
---@param given? mazefolio.MazeOptions
---@return mazefolio.Maze
function build.maze(given)
    return make_maze(given, false)
end

---Makes a maze, and takes the nearest in silence if its target is missed.
---@param given mazefolio.MazeOptions
---@return mazefolio.Maze
function build.nearest(given)
    return make_maze(given, true)
end

---Refuses a target that is plainly out of reach at the size given, with no search.
---@param given mazefolio.MazeOptions
function build.check_reach(given)
    local settings, generator = build.settle(given)
    if not settings.rule then
        reach.check(settings, (maker(settings, generator)))
    end
end

local BLANK = {
    { key = "start", read = ends.read },
    { key = "goal", read = ends.read },
    { key = "seed", read = read.seed },
}

---A maze that is all walls.
---@param grid mazefolio.Grid
---@param given? table
---@return mazefolio.Maze
function build.blank(grid, given)
    local recipe =
        options.merge({ seed = seeds.fresh(), custom = true }, options.check(given, BLANK))
    local native = grid.native:blank()
    ends.place(native, recipe)
    return mazes.wrap(native, recipe)
end

local GRID = {}
for _, spec in ipairs(specs.maze) do
    if ({ grid = true, size = true, fit = true, weave = true, seed = true })[spec.key] then
        GRID[#GRID + 1] = spec
    end
end

---A grid from the options of `mz.maze`, from polygons, or from nodes and edges.
---@param given? table
---@return mazefolio.Grid
function build.grid(given)
    local wanted = type(given) == "table" and given or {}
    if wanted.polygons then
        return grids.wrap(custom_grid.of_polygons(wanted))
    elseif wanted.nodes or wanted.edges then
        return grids.wrap(custom_grid.of_graph(wanted))
    end
    local settings = options.read(given, GRID, specs.form, specs.outline)
    if settings.photo or settings.contrast then
        photo.settle(settings)
    end
    settings.grid = settings.grid or forms.usual_grid(settings)
    settings.seed = settings.seed or seeds.fresh()
    forms.settle(settings)
    return grids.wrap(((settings.photo and photo or tiled).grid(settings)))
end

return build
