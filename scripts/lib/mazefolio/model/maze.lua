-- Mazes: reading, changing and measuring them. init.lua adds the methods that need higher layers.
local class = require "mazefolio.util.class"
local ends = require "mazefolio.model.ends"
local errors = require "mazefolio.util.errors"
local grids = require "mazefolio.model.grid"
local lazy = require "mazefolio.util.lazy"
local geometry = lazy "mazefolio.model.geometry"
local items = lazy "mazefolio.model.items"
local metrics = lazy "mazefolio.model.metrics"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local rule = lazy "mazefolio.model.rule"

---Named numbers: for each name a list by cell, or a list of { cell, cell, number } for edges.
---Where a maze is made, a function of the cell may stand for a list.
---@alias mazefolio.Data table<string, number[]|number[][]|fun(cell: mazefolio.Cell): number>

---@class mazefolio.Survey
---@field passages integer
---@field solid integer Cells with no passage.
---@field pieces integer Connected pieces among the other cells.
---@field loops integer
---@field solvable boolean A route joins the start and the goal.
---@field perfect boolean One route joins every two cells.

---@class mazefolio.Maze
---@field recipe table The options that made it; `custom` is true if they no longer tell it all.
---@field data mazefolio.Data Numbers that plugins can read, and that are saved with it.
---@field colors table<integer, string> The cells that `color` has filled.
---@field tones? number[] For a photograph, the darkness of each cell from 0 (white) to 1.
---@field rule? mazefolio.Rule What a solver must obey, if it is a puzzle of some kind. Read-only.
---@field cell_count fun(self: self): integer Cells are numbered from 1 to this.
---@field cell fun(self: self, id: integer): mazefolio.Cell
---@field cells fun(self: self): fun(): integer?, mazefolio.Cell?
---@field cell_at fun(self: self, column: integer, row: integer, floor?: integer): integer?
---@field neighbors fun(self: self, id: integer): integer[]
---The cells that this one has a passage to.
---@field links fun(self: self, id: integer): integer[]
---@field is_open fun(self: self, a: integer, b: integer): boolean
---The shortest way between two cells, or nil if there is none.
---@field route fun(self: self, from: integer, to: integer): integer[]?
---@field survey fun(self: self): mazefolio.Survey
---@field open fun(self: self, a: integer, b: integer) Opens a passage, in this maze.
---@field close fun(self: self, a: integer, b: integer) Closes one.
---@field pin fun(self: self, a: integer, b: integer) Opens one that no plugin may close.
---@field native any Private.
---@field item_list mazefolio.PlacedItem[] Private.
---@field stages mazefolio.Stage[] Private.
local Maze = {}

-- No table of a maze nests nearly so deep.
local DEEPEST = 64

local mazes = {}
local metatable

---@param native any
---@param recipe? table
---@return mazefolio.Maze
function mazes.wrap(native, recipe)
    local maze = { native = native, data = {}, colors = {}, item_list = {}, stages = {} }
    maze.recipe = recipe or { custom = true }
    return setmetatable(maze, metatable)
end

---Refuses to change the passages or the ends of a maze that has a rule.
---@param maze mazefolio.Maze
---@param change string What a message calls the change.
function mazes.check_changeable(maze, change)
    if maze.rule then
        local text = "%s would spoil the one answer to this %s puzzle; change the maze first, "
            .. "and then give it its rule"
        errors.usage(text, change, maze.rule.name)
    end
end

---@generic T
---@param value T
---@param depth? integer
---@return T
local function deep_copy(value, depth)
    depth = depth or 1
    if type(value) ~= "table" then
        return value
    elseif depth > DEEPEST then
        errors.usage "a maze's recipe, data or colors holds a table that contains itself"
    end
    local copy = {}
    for key, item in pairs(value) do
        copy[key] = deep_copy(item, depth + 1)
    end
    return copy
end

---A maze that can be changed without changing this one.
---@return mazefolio.Maze
function Maze:copy()
    local copy = mazes.wrap(self.native:copy(), deep_copy(self.recipe))
    copy.data, copy.colors = deep_copy(self.data), deep_copy(self.colors)
    copy.item_list, copy.rule = deep_copy(self.item_list), deep_copy(self.rule)
    copy.tones = deep_copy(self.tones)
    table.move(self.stages, 1, #self.stages, 1, copy.stages)
    return copy
end

---@return mazefolio.Grid
function Maze:grid()
    return grids.wrap(self.native:grid())
end

-- These are as the grid's, so `neighbors` takes no notice of walls.
for _, name in ipairs { "cell_count", "cell", "cells", "cell_at", "neighbors" } do
    Maze[name] = function(self, ...)
        local grid = self:grid()
        return grid[name](grid, ...)
    end
end

-- These are the native maze's own.
for _, name in ipairs { "links", "is_open", "route", "survey" } do
    Maze[name] = function(self, a, b)
        return self.native[name](self.native, a, b)
    end
end

-- So are these, but after one the recipe no longer tells all.
for _, name in ipairs { "open", "close", "pin" } do
    Maze[name] = function(self, a, b)
        mazes.check_changeable(self, "maze:" .. name)
        self.native[name](self.native, a, b)
        self.recipe.custom = true
    end
end

---Sixteen hexadecimal digits that are the same for mazes with the same passages and rule.
---@return string
function Maze:fingerprint()
    return self.rule and rule.seal(self) or self.native:fingerprint()
end

---The open edges, each as { a, b }.
---@return integer[][]
function Maze:passages()
    return self.native:edges "open"
end

---The closed edges between cells, each as { a, b }.
---@return integer[][]
function Maze:walls()
    return self.native:edges "closed"
end

---The walls as segments and arcs, a side of a cell at a time.
---@return mazefolio.WallLine[]
function Maze:wall_lines()
    return geometry.wall_lines(self)
end

---The gaps in the border. An end that lies inside the maze has none.
---@return mazefolio.Openings
function Maze:openings()
    return geometry.openings(self)
end

---@return integer start
---@return integer goal
function Maze:ends()
    local start, goal = self.native:ends()
    return start, goal
end

---Moves the ends of this maze. One that is nil stays on its cell.
---@param start? mazefolio.End
---@param goal? mazefolio.End
function Maze:set_ends(start, goal)
    mazes.check_changeable(self, "moving an end")
    local old_start, old_goal = self:ends()
    local wanted = {
        start = ends.read(start or old_start, "start"),
        goal = ends.read(goal or old_goal, "goal"),
    }
    ends.place(self.native, options.merge(wanted, { seed = self.recipe.seed }), true)
    self.recipe = options.merge(self.recipe, wanted, { custom = true })
end

---The steps from one cell, the start unless given, to each; false where there is no way.
---@param from? integer
---@return (integer|false)[]
function Maze:distances(from)
    return self.native:distances(from or self:ends())
end

---Fills a cell, or each of a list, when the maze is drawn. With no colour, clears it.
---@param cells integer|integer[]
---@param color? string|number[]
function Maze:color(cells, color)
    color = color and read.color(color, "the colour")
    local read_cell = read.integer(1, self:cell_count())
    for _, cell in ipairs(type(cells) == "table" and cells or { read_cell(cells, "a cell") }) do
        self.colors[read_cell(cell, "a cell")] = color --[[@as string]]
    end
end

---Puts a text, a picture or a sign in a cell, or on the edge between two neighbours.
---@param place integer|integer[] A cell, or `{ a, b }`.
---@param item mazefolio.Item
function Maze:put(place, item)
    items.put(self, place, item)
end

---Copies of what has been put in the maze, in order, each with its `cell` or its `edge`.
---@return mazefolio.PlacedItem[]
function Maze:items()
    return items.list(self)
end

---Whether the maze is a puzzle: it has a route, and is what its last plugin promised. One with a
---rule must be the very puzzle whose one answer was proven.
---@return boolean ok
---@return string? why
function Maze:verify()
    if self.rule then
        return rule.verify(self)
    end
    local survey, stage = self:survey(), self.stages[#self.stages]
    if not survey.solvable then
        local advice = errors.command_line and "--apply connect" or 'apply = "connect"'
        return false, "it has no route from the start to the goal; join its pieces with " .. advice
    end
    local kept = {
        perfect = survey.perfect,
        tree = survey.pieces == 1 and survey.loops == 0,
        connected = survey.pieces == 1,
    }
    local plugin = not self.recipe.custom and stage and stage.choice.plugin
    if plugin and kept[plugin.promise] == false then
        local text = "%s (%s) broke its promise '%s': pieces %d, loops %d, solid cells %d"
        local pieces, loops, solid = survey.pieces, survey.loops, survey.solid
        return false, text:format(plugin.name, plugin.path, plugin.promise, pieces, loops, solid)
    end
    return true
end

---Dead ends, turns, decisions, effort, level and more.
---@return mazefolio.Metrics
function Maze:metrics()
    return metrics.measure(self)
end

metatable, mazes.is = class("maze", Maze)

return mazes
