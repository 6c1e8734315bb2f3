-- Series: finding one, filling its gaps from another, and checking its outline.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"
local scripts = require "mazefolio.util.scripts"

local BUILT_IN = files.modules "mazefolio.series."

local series = { names = read.keys(BUILT_IN) }

---What a function that stands for a kind of puzzle is told.
---@class mazefolio.PuzzleTurn
---@field number integer The puzzle's place in the series, from 1.
---@field count integer Of the series' puzzles.
---@field level number
---@field turn integer How many times this kind has been tried, from 1.
---@field random mazefolio.Random

---A kind of puzzle. Options of `mz.maze` and drawing options may stand here too, and `grid`,
---`algorithm`, `shape`, `style`, `weave` and `rule` may be lists.
---@class mazefolio.PuzzleKind
---@field levels? string|number[] Those at which it appears, as "5-10".
---@field floors? integer
---@field least_cells? integer It has about so many even if its level needs fewer.
---@field title? string
---@field prompt? string
---@field scene? boolean|"drawing"|"roomy-drawing" It fills its scene's drawing; false for no scene.
---@field [string] any

---@alias mazefolio.PuzzleKinds (mazefolio.PuzzleKind|fun(turn: mazefolio.PuzzleTurn): table)[]

---The options of a kind of puzzle may stand here too, and hold for the whole chapter.
---@class mazefolio.SeriesChapter
---@field title? string That of its first puzzle's rule, unless given.
---@field text? string
---@field art? string
---@field share? integer Its part of the book, against 1 for a chapter that gives none.
---@field difficulty? number|string|number[] In place of the series' own.
---@field puzzles? mazefolio.PuzzleKinds In place of the series' own.
---@field [string] any

---Which puzzles a book has.
---@class mazefolio.Series
---@field like? string A built-in series, which gives the fields that are left out.
---@field book? mazefolio.BookOptions What the book's options are, unless the user gives them.
---@field difficulty? number|string|number[] On a letter page; the theme's levels unless given.
---@field puzzles? mazefolio.PuzzleKinds The kinds of puzzle, taken in turn.
---@field chapters? mazefolio.SeriesChapter[]|fun(options: table): mazefolio.SeriesChapter[]

---Reads a list that is not empty and has nothing else in it.
---@param value any
---@param name string
---@return any[]
function series.read_list(value, name)
    local listed = type(value) == "table" and value[1] ~= nil
    for key in pairs(listed and value or {}) do
        listed = listed and math.type(key) == "integer" and key <= #value
    end
    return listed and value
        or errors.usage("%s must be a list of tables, as { { ... }, { ... } }", name)
end

local SPECS = {
    { key = "like", read = read.choice(series.names) },
    { key = "book", read = read.table },
    { key = "difficulty", read = read.levels },
    { key = "puzzles", read = series.read_list },
    {
        key = "chapters",
        read = function(value, name)
            return type(value) == "function" and value or series.read_list(value, name)
        end,
    },
}

---@param given table
---@return mazefolio.Series
local function complete(given)
    local own = options.check(given, SPECS)
    local base = own.like and complete(BUILT_IN[own.like]) or {}
    local whole = options.merge(base, own, { book = options.merge(base.book, own.book) })
    whole.like = nil
    if not (whole.puzzles or whole.chapters) then
        errors.usage "a series needs puzzles, a list of the kinds that it takes in turn"
    elseif whole.book.series then
        errors.usage "a series cannot name another in book; use like"
    end
    return whole
end

---An option reader: gives a built-in series' name, or a whole series from a table or a .lua file.
---@param value any
---@param name string
---@return string|mazefolio.Series
function series.read(value, name)
    if type(value) == "table" then
        return complete(value)
    elseif files.extension(read.path(value, name)) ~= "lua" then
        return read.choice(series.names)(value, name)
    end
    return errors.within(
        "cannot use the series " .. value,
        complete,
        scripts.table_in(value, "series")
    )
end
read.words[series.read] = series.names

---@param source string|mazefolio.Series As `series.read` gives it.
---@return mazefolio.Series
function series.find(source)
    return type(source) == "table" and source or complete(BUILT_IN[source])
end

return series
