-- The rules that a book has, each with a small example that is none of the book's puzzles.
local build = require "mazefolio.make.build"
local emblem = require "mazefolio.book.emblem"
local errors = require "mazefolio.util.errors"
local plugins = require "mazefolio.make.plugins"
local props = require "mazefolio.book.scenes.props"
local rules = require "mazefolio.make.rules"
local seeds = require "mazefolio.util.seeds"
local target = require "mazefolio.make.aim.target"

local examples = {}

---What How to Play tells of one rule.
---@class mazefolio.Lesson
---@field rule mazefolio.Rule That of the example, or else of the first such puzzle.
---@field maze? mazefolio.Maze The example, with the pictures and the words of the scene.
---@field bare? mazefolio.Maze The same with the rule's own.
---@field scene? mazefolio.PuzzleScene That of the first such puzzle.

-- An example is to have about so many cells, at no more than this level, and may have so many.
local CELLS, LEVEL, MOST_CELLS = 45, 3, 120

local SPACE, ATTEMPTS = { 200, 200 }, 5

---The highest level, down from `most`, at which a rule expects to need no more than so many cells.
---@param rule string
---@param cells integer
---@param most number
---@return number
function examples.level_for(rule, cells, most)
    return target.level_within(rules.effort_for(plugins.choose(rule, "rule").plugin, cells), most)
end

---A small and easy puzzle, or nil if the rule is not installed or makes none.
---@param rule string With its options.
---@param grid? string
---@param seed integer|string
---@return mazefolio.Maze?
function examples.make(rule, grid, seed)
    local _, ok, maze = errors.try(function()
        local level = examples.level_for(rule, CELLS, LEVEL)
        local order = { rule = rule, grid = grid, difficulty = level, fit = SPACE, seed = seed }
        return build.nearest(order)
    end)
    return ok and maze or nil
end

---Square cells are the easiest to learn on, so an example has them if any puzzle of its rule does.
---@param book mazefolio.Book
---@param model mazefolio.Maze
---@return string
local function grid_for(book, model)
    for _, puzzle in ipairs(book.puzzles) do
        local rule = puzzle.maze.rule
        if rule and rule.name == model.rule.name and emblem.grid_of(puzzle.maze) == "square" then
            return "square"
        end
    end
    return emblem.grid_of(model)
end

---An example with the options of a puzzle's rule, or if those need a large one, with its defaults.
---@param book mazefolio.Book
---@param model mazefolio.Maze
---@return mazefolio.Maze?
local function example_like(book, model)
    local name, grid, best = model.rule.name, grid_for(book, model), nil
    for _, rule in ipairs { model.recipe.rule or name, name } do
        for attempt = 1, ATTEMPTS do
            local seed = seeds.derive(book.recipe.seed or "0", "example", name, attempt)
            local maze = examples.make(rule, grid, seed)
            if not maze then
                break
            elseif not book.taken:find(maze) then
                best = best and best:cell_count() <= maze:cell_count() and best or maze
                break
            end
        end
        if best and best:cell_count() <= MOST_CELLS then
            break
        end
    end
    return best
end

---A lesson for each rule, in the order in which they first appear. The examples that have to be
---made are kept in the book.
---@param book mazefolio.Book
---@param shown boolean The book will print them. If not, none is made.
---@return mazefolio.Lesson[]
function examples.lessons(book, shown)
    local lessons, seen = {}, {}
    for _, puzzle in ipairs(book.puzzles) do
        local rule = puzzle.maze.rule
        if rule and not seen[rule.name] then
            local maze = book.examples[rule.name] ---@type mazefolio.Maze?
            if not maze or book.taken:find(maze) then
                maze = shown and example_like(book, puzzle.maze) or nil
            end
            book.examples[rule.name], seen[rule.name] = maze, true
            -- A scene's sentence for one sequence would be wrong over another.
            local other = maze and rule.values and maze.recipe.rule ~= puzzle.maze.recipe.rule
            local scene = not other and puzzle.scene or nil
            local dressed = maze and props.dressed(maze, scene)
            rule = dressed and dressed.rule or rule
            lessons[#lessons + 1] = { rule = rule, maze = dressed, bare = maze, scene = scene }
        end
    end
    return lessons
end

return examples
