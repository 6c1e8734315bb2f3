-- mazefolio: mazes and printable puzzle books. This is the public API; each part behind it is
-- loaded when it is first used.
local class = require "mazefolio.util.class"
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local options = require "mazefolio.util.options"
local read = require "mazefolio.util.read"

local batch = lazy "mazefolio.make.batch"
local book_specs = lazy "mazefolio.book.options"
local books = lazy "mazefolio.book.book"
local build = lazy "mazefolio.make.build"
local catalog = lazy "mazefolio.book.catalog"
local formats = lazy "mazefolio.draw.formats"
local gallery = lazy "mazefolio.draw.gallery"
local kit = lazy "mazefolio.make.plugin_kit"
local maze_files = lazy "mazefolio.draw.write"
local maze_specs = lazy "mazefolio.make.options"
local plugins = lazy "mazefolio.make.plugins"
local preflight = lazy "mazefolio.book.preflight"
local program = lazy "mazefolio.util.program"
local stages = lazy "mazefolio.make.stages"
local stream = lazy "mazefolio.make.stream"
local user_tilings = lazy "mazefolio.make.user_tilings"

---A function of a module, which is not loaded until the function is called.
---@param module table
---@param name string
---@return function
local function from(module, name)
    return function(...)
        return module[name](...)
    end
end

local mz = {
    ---@type string
    version = core.version,
}

---Makes a maze.
---@type fun(given?: mazefolio.MazeOptions): mazefolio.Maze
mz.maze = from(build, "maze")

---Makes a maze for each table of options, on all cores.
---@param list mazefolio.MazeOptions[]
---@param given? mazefolio.BatchOptions
---@return mazefolio.Maze[]
function mz.mazes(list, given)
    return batch.build(list, given)
end

---Makes a grid: from the options of `maze`, from polygons, or from nodes and edges.
---@type fun(given?: mazefolio.GridOptions|mazefolio.CustomGridOptions): mazefolio.Grid
mz.grid = from(build, "grid")

---Reads a maze that was saved as JSON. The pictures of its items are drawn only from `art_folder`.
---@type fun(path: string, given?: { art_folder?: string }): mazefolio.Maze
mz.load = from(lazy "mazefolio.draw.document", "load")

---Makes a maze, or loads one, and writes all of its files or none.
---@param wanted string|mazefolio.MazeFiles
---@param given? mazefolio.MazeOptions|mazefolio.ExportOptions
---@return mazefolio.Maze
---@return string? content for the terminal, or in the `format` that was asked for
function mz.write_maze(wanted, given)
    return maze_files.maze(wanted, given)
end

---Makes a book, or reprints one, and writes all of its files or none.
---@type fun(wanted: string|mazefolio.BookFiles, given?: mazefolio.BookOptions): mazefolio.Book
mz.write_book = from(lazy "mazefolio.book.write", "book")

---The extensions that a maze, a book or a cover can be saved with.
---@param of? "maze"|"book"|"cover" A maze unless given.
---@return string[]
function mz.formats(of)
    of = read.choice { "maze", "book", "cover" }(of or "maze", "kind of file")
    return of == "maze" and formats.extensions() or options.merge(book_specs[of .. "_formats"])
end

---Begins a book.
---@type fun(given?: mazefolio.BookOptions): mazefolio.Book
mz.book = from(books, "new")

---Reads a book from its manifest.
---@type fun(path: string, changes?: mazefolio.BookOptions): mazefolio.Book
mz.load_book = from(books, "load")

---A copy of a theme, with changes.
---@type fun(name: string, changes?: table): mazefolio.Theme
mz.theme = from(lazy "mazefolio.book.theme", "copy")

---Begins a file of free pages.
---@type fun(given?: mazefolio.PagesOptions): mazefolio.Pages
mz.pages = from(lazy "mazefolio.book.pages", "new")

---Checks a finished PDF against a printer's rules.
---@type fun(path: string, given: mazefolio.CheckOptions): mazefolio.Report
mz.check = from(preflight, "check")

---Begins an endless maze, to be read row by row.
---@type fun(given: mazefolio.StreamOptions): mazefolio.Stream
mz.stream = from(stream, "open")

---Writes a web page that shows every installed plugin at work, and returns the seed.
---@type fun(folder: string, given?: mazefolio.GalleryOptions): integer|string
mz.gallery = from(gallery, "write")

---The printers' rules: `add`, `find` and `names`.
mz.printers = lazy "mazefolio.book.printers"

---The installed plugins, of one kind or of all.
---@type fun(kind?: mazefolio.PluginKind): mazefolio.Plugin[]
mz.plugins = from(plugins, "list")

---Loads a plugin from a file, so that its name can be used like any other.
---@type fun(path: string): mazefolio.Plugin
mz.load_plugin = from(plugins, "load")

---Adds a generator, a transform, a solver, a rule, a tiling or a file format, as its `kind` says.
---@param descriptor table
---@return any
function mz.register(descriptor)
    local kind = type(descriptor) == "table" and descriptor.kind
    local registry = kind == "format" and formats or kind == "tiling" and user_tilings or plugins
    return registry.register(descriptor)
end

---Every plugin with its options, for reading or as JSON.
---@type fun(given?: { json?: boolean }): string
mz.describe_plugins = from(kit, "describe")

---@alias mazefolio.NewPluginOptions { kind?: mazefolio.PluginKind, language?: "c"|"lua" }

---Writes a small working plugin, which is named after the path. Returns its name and its file.
---@type fun(path: string, given?: mazefolio.NewPluginOptions): string, string
mz.new_plugin = from(kit, "new")

---Runs the conformance suite on a plugin's file, in a process of its own, and lists its faults.
---@type fun(path: string, given?: { timeout?: number, report?: fun(line: string) }): string[]
mz.check_plugin = from(lazy "mazefolio.make.conformance.subprocess", "check")

---Random numbers that follow from the seed alone, in every release.
---@type fun(seed: integer|string): mazefolio.Random
mz.random = from(lazy "mazefolio.util.seeds", "random")

---Points, from a length such as "4mm" or "0.5in".
---@param length string|number
---@return number
function mz.length(length)
    return read.length(length, "the length")
end

---The lines of a text file, such as a list of names: trimmed, and without the blank ones.
---@type fun(path: string): string[]
mz.lines = from(lazy "mazefolio.util.files", "lines")

---Reads a picture, to ask how light it is at each place.
---@type fun(path: string): mazefolio.Image
mz.image = from(lazy "mazefolio.util.image", "open")

---The pictures of the library: all of them, or those that a word finds, the best first.
---@type fun(word?: string): mazefolio.LibraryPicture[]
mz.pictures = from(catalog, "list")

---The same pictures as lines of text. A word that finds none is an error.
---@type fun(word?: string): string
mz.describe_pictures = from(catalog, "describe")

---Writes a contact sheet of the library as .pdf, .svg or .png, and returns the files written.
---@type fun(path: string, given?: mazefolio.CatalogOptions): string[]
mz.write_pictures = from(catalog, "save")

-- For each call that has a command: the title of each group of its options, and where they are.
---@type table<string, any[][]>
local OPTIONS = {
    maze = {
        { "The maze", maze_specs, "maze" },
        { "Its form", maze_specs, "form" },
        { "Its outline", maze_specs, "outline" },
        { "Made to order", maze_specs, "aim" },
        { "Drawing", maze_specs, "drawing" },
        { "Animations, maps and geometry", lazy "mazefolio.draw.options", "export" },
    },
    book = {
        { "The book", book_specs, "own" },
        { "Revising, by the numbers of the old book", book_specs, "edits" },
        { "Each maze", book_specs, "making" },
        { "Drawing", book_specs, "book_drawing" },
    },
    check = { { "Options", preflight, "specs" } },
    gallery = { { "The gallery", gallery, "options" } },
    stream = { { "Stream", stream, "specs" } },
}

---The options of a call that can be typed as text, from which a command makes its flags.
---@param call "maze"|"book"|"check"|"gallery"|"stream"
---@return mazefolio.OptionGroup[]
function mz.options(call)
    local groups = {}
    for index, group in ipairs(OPTIONS[call] or errors.unknown("call", call, read.keys(OPTIONS))) do
        local title, module, member = table.unpack(group)
        groups[index] = options.describe(title, module[member])
    end
    return groups
end

---Runs a function as a command: messages speak of flags, and an error is printed.
---The status is the function's own, or 0; 1 after a failure, and 2 after a wrong request.
---@type fun(action: (fun(...): integer?), ...: any): integer
mz.command = from(program, "command")

---Runs a script as `mazefolio run` does.
---@type fun(path: string, ...: string)
mz.run = from(program, "run")

---Runs a script again whenever it, or a file that it read, is saved.
---@type fun(path: string, ...: string)
mz.watch = from(lazy "mazefolio.util.watch", "run")

---A `progress` function that draws a bar on a terminal, once the work has taken a while.
---@type fun(label: string): fun(done: integer, total: integer)
mz.progress = from(lazy "mazefolio.util.progress", "bar")

---Notes and errors in the manner of mazefolio's own.
mz.messages = {
    note = errors.note,
    fail = errors.fail,
    usage = errors.usage,
    unknown = errors.unknown,
    nearest = errors.nearest,
}

---@class mazefolio.Grid
local Grid = {}

---A maze that is all walls, to carve by hand or with `maze:generate`.
---@param given? { start?: mazefolio.End, goal?: mazefolio.End, seed?: integer|string }
---@return mazefolio.Maze
function Grid:blank(given)
    return build.blank(self, given)
end

class("grid", Grid)

---@class mazefolio.Maze
local Maze = {}

---A new maze, carved by a generator. Only pinned passages carry over.
---@type fun(self: mazefolio.Maze, algorithm: mazefolio.Step, given?: table): mazefolio.Maze
Maze.generate = from(stages, "generated")

---A new maze, changed by a transform, or by a function that is given a copy to change.
---If the function returns a maze, that is the result.
---@param transform mazefolio.Step|fun(maze: mazefolio.Maze, given: table?): mazefolio.Maze?
---@param given? table The transform's options.
---@return mazefolio.Maze
function Maze:apply(transform, given)
    return stages.transformed(self, transform, given)
end

---A new maze, which a rule has made into a puzzle of its kind.
---@type fun(self: mazefolio.Maze, rule: mazefolio.Step, given?: table): mazefolio.Maze
Maze.with_rule = from(lazy "mazefolio.make.rules.search", "ruled")

---The cells from the start to the goal, or nil if no route is found. With no solver, the shortest,
---or the answer to the maze's rule.
---@type fun(self: mazefolio.Maze, solver?: mazefolio.Step, given?: table): integer[]?
Maze.solve = from(stages, "solve")

---Each cell as a tile of a map.
---@type fun(self: mazefolio.Maze): mazefolio.Tile[]
Maze.tiles = from(lazy "mazefolio.draw.tiles", "classify")

---The maze in box-drawing characters, or in blocks with style = "blocks".
---@param given? mazefolio.DrawingOptions
---@return string
function Maze:to_text(given)
    return formats.render(self, "txt", given)
end

---What `save` would write to a .svg file.
---@param given? mazefolio.DrawingOptions
---@return string
function Maze:to_svg(given)
    return formats.render(self, "svg", given)
end

---What `save` would write to a .json file.
---@param given? mazefolio.DrawingOptions|mazefolio.ExportOptions
---@return string
function Maze:to_json(given)
    return formats.render(self, "json", given)
end

---Writes a file in the format that its extension names.
---@param path string
---@param given? mazefolio.DrawingOptions|mazefolio.ExportOptions
function Maze:save(path, given)
    formats.save(self, path, given)
end

class("maze", Maze)

return mz
