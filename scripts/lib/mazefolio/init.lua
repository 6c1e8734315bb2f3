-- mazefolio: mazes and printable puzzle books. Each part is loaded when it is first used.
local mz = {
    ---@type string
    version = require("mazefolio.native.core").version,
}

---Makes a maze.
---@param options? mazefolio.MazeOptions
---@return mazefolio.Maze
function mz.maze(options)
    return require("mazefolio.make.build").maze(options)
end

---Makes a maze for each table of options, on all cores.
---@param list mazefolio.MazeOptions[]
---@param options? mazefolio.BatchOptions
---@return mazefolio.Maze[]
function mz.mazes(list, options)
    return require("mazefolio.make.batch").build(list, options)
end

---Makes a grid: from the options of `maze`, from polygons, or from nodes and edges.
---@param options? mazefolio.GridOptions|mazefolio.GraphOptions|{ polygons: number[][][] }
---@return mazefolio.Grid
function mz.grid(options)
    return require("mazefolio.model.grid").new(options)
end

---Reads a maze that was saved as JSON.
---@param path string
---@return mazefolio.Maze
function mz.load(path)
    return require("mazefolio.draw.document").load(path)
end

---Begins a book.
---@param options? mazefolio.BookOptions
---@return mazefolio.Book
function mz.book(options)
    return require("mazefolio.book.book").new(options)
end

---Reads a book from its manifest.
---@param path string
---@param changes? mazefolio.BookOptions
---@return mazefolio.Book
function mz.load_book(path, changes)
    return require("mazefolio.book.book").load(path, changes)
end

---A copy of a theme, with changes.
---@param name string
---@param changes? table
---@return mazefolio.Theme
function mz.theme(name, changes)
    return require("mazefolio.book.theme").copy(name, changes)
end

---Begins a file of free pages.
---@param options? mazefolio.PagesOptions
---@return mazefolio.Pages
function mz.pages(options)
    return require("mazefolio.book.pages").new(options)
end

---Checks a finished PDF against a printer's rules.
---@param path string
---@param options mazefolio.CheckOptions
---@return mazefolio.Report
function mz.check(path, options)
    return require("mazefolio.book.preflight").check(path, options)
end

---Begins an endless maze, to be read row by row.
---@param options mazefolio.StreamOptions
---@return mazefolio.Stream
function mz.stream(options)
    return require("mazefolio.make.stream").open(options)
end

---Writes a web page that shows every installed plugin at work.
---@param folder string
---@param options? mazefolio.GalleryOptions
function mz.gallery(folder, options)
    require("mazefolio.draw.gallery").write(folder, options)
end

---The printers' rules: `add`, `find` and `names`.
mz.printers = require "mazefolio.book.printers"

---The installed plugins, of one kind or of all.
---@param kind? mazefolio.PluginKind
---@return mazefolio.Plugin[]
function mz.plugins(kind)
    return require("mazefolio.make.plugins").list(kind)
end

---Loads a plugin from a file, so that its name can be used like any other.
---@param path string
---@return mazefolio.Plugin
function mz.load_plugin(path)
    return require("mazefolio.make.plugins").load(path)
end

---Random numbers that follow from the seed alone, in every release.
---@param seed integer|string
---@return mazefolio.Random
function mz.random(seed)
    return require("mazefolio.util.seeds").random(seed)
end

---Points, from a length such as "4mm" or "0.5in".
---@param length string|number
---@return number
function mz.length(length)
    return require("mazefolio.util.read").length(length, "the length")
end

---The lines of a text file, such as a list of names: trimmed, and without the blank ones.
---@param path string
---@return string[]
function mz.lines(path)
    return require("mazefolio.util.files").lines(path)
end

return mz
