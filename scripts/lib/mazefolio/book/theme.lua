-- Themes: finding one, filling its gaps from another, and checking it.
local drawing = require "mazefolio.model.drawing_options"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local options = require "mazefolio.util.options"
local pictures = require "mazefolio.util.pictures"
local read = require "mazefolio.util.read"
local words = require "mazefolio.book.words"
local scripts = require "mazefolio.util.scripts"
local set = require "mazefolio.util.set"

local BUILT_IN = files.modules "mazefolio.themes."

local theme = { names = read.keys(BUILT_IN) }

---How a book looks. Whatever is left out comes from the theme named by `like`.
---@class mazefolio.Theme
---@field like? string A built-in theme, "classic" by default.
---@field fonts? { heading?: string, body?: string } Families or font files.
---@field heading_weight? integer From 100 (hairline) to 900 (black).
---@field align? "center"|"start" Of titles.
---@field sizes? table<"title"|"chapter"|"heading"|"body"|"small", number> On a letter page.
---@field colors? table<"ink"|"accent"|"muted"|"tint"|"solution"|"solved_walls", string>
---@field palette? string[] In colour, each puzzle's walls and heading take the next of these.
---@field margins? table<"top"|"bottom"|"inside"|"outside", number|string> On a letter page.
---@field levels? table<"first"|"last", number> Of a book given no size and no difficulty.
---@field corridor? table<"first"|"last", number|string> The same, for unusual kinds of maze.
---@field level_mark? "diamond"|"star"|"dot"|"none"
---@field badges? boolean A puzzle's number stands in a disc.
---@field rules? boolean A line runs under each heading.
---@field frame? boolean A rounded frame surrounds each puzzle.
---@field running_heads? boolean
---@field name_plate? boolean The title page has a line for the owner's name.
---@field certificate? boolean The book ends with one, unless its own option says otherwise.
---@field openings? "mazes"|"characters" What the title page and the openings of parts show.
---@field words? table<string, string> Replacements for printed words, under the book's own.
---@field pictures? string[] Pairs for the start and the goal: built-in names, or files.
---@field maze? mazefolio.DrawingOptions For puzzles.
---@field answer? mazefolio.DrawingOptions For answers, over those for puzzles.
---Draws a page of puzzles in place of the usual one, and places each with `page:puzzle`.
---@field puzzle_page? fun(page: mazefolio.Page, about: mazefolio.PageFacts)
---@field emblem? { grid?: string, cells?: integer } The maze that is made for show.
---@field cover? table Its `layout` ("medallion", "cards", "poster" or "scene") and its colours.
---Other colours for the layout "scene", among which the seed picks. One may name its `topic`.
---@field cover_variants? table[]
---@field ages? table<"first"|"last", integer> For the badge on such a cover.

---@param keys string
---@param reader mazefolio.Reader
---@param ... mazefolio.Spec
---@return mazefolio.Spec[]
local function group(keys, reader, ...)
    local specs = { ... }
    for key in keys:gmatch "%S+" do
        specs[#specs + 1] = { key = key, read = reader }
    end
    return specs
end

local layout = { key = "layout", read = read.choice { "medallion", "cards", "poster", "scene" } }

local letters = { key = "letters", read = read.list(read.color) }
local COVER_COLORS = "background pattern ink accent card walls solution hill"

local groups = {
    fonts = group("heading body", read.path),
    sizes = group("title chapter heading body small", read.number(4, 200)),
    colors = group("ink accent muted tint solution solved_walls", read.color),
    margins = group("top bottom inside outside", read.length),
    levels = group("first last", read.number(1, 10)),
    corridor = group("first last", read.length),
    maze = drawing,
    answer = drawing,
    emblem = group("grid", read.text, { key = "cells", read = read.integer(20, 20000) }),
    cover = group(COVER_COLORS, read.color, layout, letters),
}

-- In a theme these names come before the library's.
local OWN_PICTURES =
    set { "bee", "carrot", "cheese", "flower", "mouse", "planet", "rabbit", "rocket" }

local read_files = read.list(function(value, name)
    if not OWN_PICTURES[read.path(value, name)] then
        pictures.locate(value)
    end
    return value
end)

---@param value any
---@param name string
---@return string[]
local function read_pictures(value, name)
    local none = type(value) == "table" and next(value) == nil
    local list = none and {} or read_files(value, name)
    if #list % 2 == 1 then
        errors.usage("%s must be pairs: one for the start, then one for the goal", name)
    end
    return list
end

---@param value any
---@param name string
---@return string[]
local function read_palette(value, name)
    return type(value) == "table" and next(value) == nil and {}
        or read.list(read.color)(value, name)
end

local VARIANT = group(COVER_COLORS, read.color, letters, { key = "topic", read = read.text })

---@param value any
---@param name string
---@return table[]
local function read_variants(value, name)
    local variants = {}
    for key, variant in pairs(read.table(value, name)) do
        if math.type(key) ~= "integer" or key < 1 or key > #value then
            read.refuse(value, name, "a list of tables, as { { background = ... } }")
        end
        variants[key] = options.check(read.table(variant, "each of " .. name), VARIANT)
    end
    return variants
end

local AGES = group("first last", read.integer(0, 120))

---@param value any
---@param name string
---@return table<"first"|"last", integer>
local function read_ages(value, name)
    local ages = options.check(read.table(value, name), AGES)
    return ages.first and ages.last and ages
        or read.refuse(value, name, "two ages, as { first = 3, last = 5 }")
end

---A theme may come from a manifest, so its words are a table and never the name of a file.
---@param value any
---@param name string
---@return table<string, string>
local function read_words(value, name)
    return words.read({ read.table(value, name) }, name)
end

---One of a theme's pictures, as an art option takes it.
---@param picture string
---@return string
function theme.picture_file(picture)
    local folder = files.installed "share/lua/5.4/mazefolio/themes/pictures/"
    return OWN_PICTURES[picture] and folder .. picture .. ".svg" or picture
end

local specs = group(
    "badges rules frame running_heads name_plate certificate",
    read.boolean,
    { key = "like", read = read.choice(theme.names) },
    { key = "heading_weight", read = read.integer(100, 900) },
    { key = "pictures", read = read_pictures },
    { key = "palette", read = read_palette },
    { key = "cover_variants", read = read_variants },
    { key = "ages", read = read_ages },
    { key = "openings", read = read.choice { "mazes", "characters" } },
    { key = "words", read = read_words },
    { key = "puzzle_page", read = read.callable },
    { key = "align", read = read.choice { "center", "start" } },
    { key = "level_mark", read = read.choice { "diamond", "star", "dot", "none" } }
)

for _, key in ipairs(read.keys(groups)) do
    specs[#specs + 1] = {
        key = key,
        read = function(value)
            if type(value) ~= "table" then
                errors.usage("a theme's %s must be a table, not %s", key, type(value))
            end
            return options.check(value, groups[key])
        end,
    }
end

---Checks a theme and fills its gaps.
---@param given table
---@param base? mazefolio.Theme A whole one, in place of that which `like` names.
---@return mazefolio.Theme
local function complete(given, base)
    local own = options.check(given, specs)
    base = base or options.check(BUILT_IN[own.like or "classic"], specs)
    local whole = options.merge(base, own)
    for key in pairs(groups) do
        whole[key] = options.merge(base[key], own[key])
    end
    whole.words = whole.words and options.merge(base.words, own.words)
    -- A cover's colours that were chosen are not to give way to those that came with the base.
    whole.cover_variants = own.cover_variants or not own.cover and base.cover_variants or nil
    whole.like = nil
    return whole
end

---An option reader: gives a built-in theme's name, or a whole theme from a table or a .lua file.
---@param value any
---@param name string
---@return string|table
function theme.read(value, name)
    if type(value) == "table" then
        return complete(value)
    elseif files.extension(read.path(value, name)) ~= "lua" then
        return read.choice(theme.names)(value, name)
    end
    local own = scripts.load(value)()
    if type(own) ~= "table" then
        errors.fail("the theme %s must return a table", value)
    end
    return errors.within("cannot use the theme " .. value, complete, own)
end
read.words[theme.read] = theme.names

---Whether a reader of version 1 of the manifest would not know a theme, or some part of it.
---@param own? string|table As `theme.read` gives it.
---@return boolean
function theme.is_new(own)
    if type(own) ~= "table" then
        return set({ "large-print", "preschool", "kids" })[own] == true
    end
    for key in ("palette certificate openings words cover_variants ages"):gmatch "%S+" do
        if own[key] ~= nil then
            return true
        end
    end
    local cover, maze = own.cover, own.maze
    local drawn = maze.art_size or maze.instruction_size or maze.round_walls
    return (drawn or cover.layout == "scene" or cover.hill or cover.letters) and true or false
end

---A whole theme as a new table, to change and give to `mz.book`.
---@param source string|mazefolio.Theme A name, a .lua file or a table.
---@param changes? mazefolio.Theme
---@return table
function theme.copy(source, changes)
    local found = theme.read(source, "theme")
    local whole = type(found) == "table" and found or complete { like = found }
    return changes and complete(changes, whole) or whole
end

return theme
