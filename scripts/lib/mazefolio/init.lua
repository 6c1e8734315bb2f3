-- mazefolio: mazes and printable puzzle books. This is the public API; each part behind it is
-- loaded when it is first used.
local core = require "mazefolio.native.core"
local errors = require "mazefolio.util.errors"
local grids = require "mazefolio.model.grid"
local lazy = require "mazefolio.util.lazy"
local mazes = require "mazefolio.model.maze"
local options = require "mazefolio.util.options"
local printers = require "mazefolio.book.printers"
local read = require "mazefolio.util.read"

local batch = lazy "mazefolio.make.batch"
local book_files = lazy "mazefolio.book.write"
local book_specs = lazy "mazefolio.book.options"
local books = lazy "mazefolio.book.book"
local build = lazy "mazefolio.make.build"
local document = lazy "mazefolio.draw.document"
local draw_specs = lazy "mazefolio.draw.options"
local files = lazy "mazefolio.util.files"
local formats = lazy "mazefolio.draw.formats"
local gallery = lazy "mazefolio.draw.gallery"
local kit = lazy "mazefolio.make.plugin_kit"
local maze_files = lazy "mazefolio.draw.write"
local maze_specs = lazy "mazefolio.make.options"
local pages = lazy "mazefolio.book.pages"
local plugins = lazy "mazefolio.make.plugins"
local preflight = lazy "mazefolio.book.preflight"
local program = lazy "mazefolio.util.program"
local progress = lazy "mazefolio.util.progress"
local seeds = lazy "mazefolio.util.seeds"
local stages = lazy "mazefolio.make.stages"
local stream = lazy "mazefolio.make.stream"
local theme = lazy "mazefolio.book.theme"
local tiles = lazy "mazefolio.draw.tiles"

local mz = {
    ---@type string
    version = core.version,
}

---Makes a maze.
---@param given? mazefolio.MazeOptions
---@return mazefolio.Maze
function mz.maze(given)
    return build.maze(given)
end

---Makes a maze for each table of options, on all cores.
---@param list mazefolio.MazeOptions[]
---@param given? mazefolio.BatchOptions
---@return mazefolio.Maze[]
function mz.mazes(list, given)
    return batch.build(list, given)
end

---Makes a grid: from the options of `maze`, from polygons, or from nodes and edges.
---@param given? mazefolio.GridOptions|mazefolio.GraphOptions|{ polygons: number[][][] }
---@return mazefolio.Grid
function mz.grid(given)
    return build.grid(given)
end

---Reads a maze that was saved as JSON.
---@param path string
---@return mazefolio.Maze
function mz.load(path)
    return document.load(path)
end

---Makes a maze, or loads one, and writes all of its files or none.
---@param wanted string|mazefolio.MazeFiles
---@param given? mazefolio.MazeOptions|mazefolio.ExportOptions
---@return mazefolio.Maze
---@return string? text for the terminal, if that was asked for
function mz.write_maze(wanted, given)
    return maze_files.maze(wanted, given)
end

---Makes a book, or reprints one, and writes all of its files or none.
---@param wanted string|mazefolio.BookFiles
---@param given? mazefolio.BookOptions
---@return mazefolio.Book
function mz.write_book(wanted, given)
    return book_files.book(wanted, given)
end

---The extensions that a maze, a book or a cover can be saved with.
---@param of? "maze"|"book"|"cover" A maze unless given.
---@return string[]
function mz.formats(of)
    of = read.choice { "maze", "book", "cover" }(of or "maze", "kind of file")
    return of == "maze" and formats.extensions() or options.merge(book_specs[of .. "_formats"])
end

---Begins a book.
---@param given? mazefolio.BookOptions
---@return mazefolio.Book
function mz.book(given)
    return books.new(given)
end

---Reads a book from its manifest.
---@param path string
---@param changes? mazefolio.BookOptions
---@return mazefolio.Book
function mz.load_book(path, changes)
    return books.load(path, changes)
end

---A copy of a theme, with changes.
---@param name string
---@param changes? table
---@return mazefolio.Theme
function mz.theme(name, changes)
    return theme.copy(name, changes)
end

---Begins a file of free pages.
---@param given? mazefolio.PagesOptions
---@return mazefolio.Pages
function mz.pages(given)
    return pages.new(given)
end

---Checks a finished PDF against a printer's rules.
---@param path string
---@param given mazefolio.CheckOptions
---@return mazefolio.Report
function mz.check(path, given)
    return preflight.check(path, given)
end

---Begins an endless maze, to be read row by row.
---@param given mazefolio.StreamOptions
---@return mazefolio.Stream
function mz.stream(given)
    return stream.open(given)
end

---Writes a web page that shows every installed plugin at work.
---@param folder string
---@param given? mazefolio.GalleryOptions
---@return integer|string seed
function mz.gallery(folder, given)
    return gallery.write(folder, given)
end

---The printers' rules: `add`, `find` and `names`.
mz.printers = printers

---The installed plugins, of one kind or of all.
---@param kind? mazefolio.PluginKind
---@return mazefolio.Plugin[]
function mz.plugins(kind)
    return plugins.list(kind)
end

---Loads a plugin from a file, so that its name can be used like any other.
---@param path string
---@return mazefolio.Plugin
function mz.load_plugin(path)
    return plugins.load(path)
end

---Every plugin with its options, for reading or as JSON.
---@param given? { json?: boolean }
---@return string
function mz.describe_plugins(given)
    return kit.describe(given)
end

---Writes a folder with a small working generator, which is named after it.
---@param folder string
---@return string name
function mz.new_plugin(folder)
    return kit.new(folder)
end

---Runs the conformance suite on a plugin's file, in a process of its own.
---@param path string
---@param given? { timeout?: number, report?: fun(line: string) }
---@return string[] faults None if it passes.
function mz.check_plugin(path, given)
    return kit.check(path, given)
end

---Random numbers that follow from the seed alone, in every release.
---@param seed integer|string
---@return mazefolio.Random
function mz.random(seed)
    return seeds.random(seed)
end

---Points, from a length such as "4mm" or "0.5in".
---@param length string|number
---@return number
function mz.length(length)
    return read.length(length, "the length")
end

---The lines of a text file, such as a list of names: trimmed, and without the blank ones.
---@param path string
---@return string[]
function mz.lines(path)
    return files.lines(path)
end

-- For each call that has a command: the title of each group of its options, and where they are.
---@type table<string, any[][]>
local OPTIONS = {
    maze = {
        { "The maze", maze_specs, "maze" },
        { "Its outline", maze_specs, "outline" },
        { "Made to order", maze_specs, "aim" },
        { "Drawing", maze_specs, "drawing" },
        { "Animations and maps", draw_specs, "export" },
    },
    book = {
        { "The book", book_specs, "own" },
        { "Each maze", book_specs, "making" },
        { "Drawing", book_specs, "drawing" },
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
---@param action fun(...): integer?
---@param ... any
---@return integer status The function's own, or 0; 1 after a failure, and 2 after a wrong request.
function mz.command(action, ...)
    return program.command(read.callable(action, "the command"), ...)
end

---Runs a script as `mazefolio run` does.
---@param path string
---@param ... string
function mz.run(path, ...)
    program.run(path, ...)
end

---A `progress` function that draws a bar on a terminal, once the work has taken a while.
---@param label string
---@return fun(done: integer, total: integer)
function mz.progress(label)
    return progress.bar(read.text(label, "the label"))
end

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

grids.extend(Grid)

---@class mazefolio.Maze
local Maze = {}

---A new maze, carved by a generator. Only pinned passages carry over.
---@param algorithm mazefolio.Step
---@param given? table The generator's options.
---@return mazefolio.Maze
function Maze:generate(algorithm, given)
    return stages.generated(self, algorithm, given)
end

---A new maze, changed by a transform, or by a function that is given a copy to change.
---If the function returns a maze, that is the result.
---@param transform mazefolio.Step|fun(maze: mazefolio.Maze, given: table?): mazefolio.Maze?
---@param given? table The transform's options.
---@return mazefolio.Maze
function Maze:apply(transform, given)
    return stages.transformed(self, transform, given)
end

---The cells from the start to the goal, or nil if no route is found. With no solver, the shortest.
---@param solver? mazefolio.Step
---@param given? table The solver's options.
---@return integer[]?
function Maze:solve(solver, given)
    return stages.solve(self, solver, given)
end

---Each cell as a tile of a map.
---@return mazefolio.Tile[]
function Maze:tiles()
    return tiles.classify(self)
end

---The maze in box-drawing characters, or in blocks with style = "blocks".
---@param given? mazefolio.DrawingOptions
---@return string
function Maze:to_text(given)
    return formats.to_text(self, given)
end

---Writes a file in the format that its extension names.
---@param path string
---@param given? mazefolio.DrawingOptions|mazefolio.ExportOptions
function Maze:save(path, given)
    formats.save(self, path, given)
end

mazes.extend(Maze)

return mz
