-- A folder with a page that shows every installed plugin at work, and each grid, form and style.
local build = require "mazefolio.make.build"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local formats = require "mazefolio.draw.formats"
local options = require "mazefolio.util.options"
local page = require "mazefolio.draw.gallery.page"
local plugins = require "mazefolio.make.plugins"
local read = require "mazefolio.util.read"
local samples = require "mazefolio.draw.gallery.samples"
local seeds = require "mazefolio.util.seeds"
local stages = require "mazefolio.make.stages"
local system = require "mazefolio.native.system"
local texture = require "mazefolio.make.texture"

local gallery = {}

---@class mazefolio.GalleryOptions
---@field seed? integer|string The same seed gives the same page.
---@field duration? number The seconds that each animation takes.
---@field only? string[]|string The plugins to show, and then nothing else.
---@field progress? fun(done: integer, total: integer)

---@class mazefolio.GalleryFilm
---@field caption string
---@field file string
---@field problem? string Why the file could not be made.

---@class mazefolio.GalleryExhibit
---@field plugin mazefolio.Plugin
---@field films mazefolio.GalleryFilm[]
---@field texture? mazefolio.Texture
---@field instruction? string Of a rule.

local option, read_names = options.option, read.list(read.text)

gallery.options = {
    option("seed", read.seed, "SEED", "the same seed gives the same page"),
    option("duration", read.number(0.1, 120), "SECONDS", "how long each animation plays", 8),
    option("only", read_names, "NAMES", "the plugins to show, as prim,wilson (default: all)"),
    { key = "progress", read = read.callable, lua_only = true, help = "told of each plugin done" },
}

local GRIDS = {
    { grid = "square", size = "15x15", caption = "Squares" },
    { grid = "hex", size = "14x16", caption = "Hexagons" },
    { grid = "polar", size = "8", caption = "Circles" },
}

---A transform that finds nothing to do in a perfect maze is given a broken one to mend.
---@param maze mazefolio.Maze
---@param name string
---@return mazefolio.Maze
local function transformed(maze, name)
    local changed = stages.transformed(maze, name)
    if changed.native:fingerprint() ~= maze.native:fingerprint() then
        return changed
    end
    local broken, passages = maze:copy(), maze:passages()
    for index = 1, #passages, 9 do
        broken:close(passages[index][1], passages[index][2])
    end
    return stages.transformed(broken, name)
end

---@param plugin mazefolio.Plugin
---@param shape { grid: string, size: string|integer }
---@param path string
---@param checked mazefolio.GalleryOptions
local function save_film(plugin, shape, path, checked)
    local recipe = { grid = shape.grid, size = shape.size, seed = checked.seed }
    recipe.algorithm = plugin.kind == "generator" and plugin.name
        or plugin.kind == "solver" and "wilson"
        or nil
    local maze = build.maze(recipe)
    if plugin.kind == "transform" then
        maze = transformed(maze, plugin.name)
    end
    formats.write(maze, path, {
        duration = checked.duration,
        frame_size = 480,
        replay = "last",
        solver = plugin.kind == "solver" and plugin.name or nil,
    })
end

---A rule has no animation, so its picture is a small puzzle with its answer.
---@param plugin mazefolio.Plugin
---@param shape { grid: string }
---@param path string
---@param checked mazefolio.GalleryOptions
---@return string instruction For the page, since it would be too small to read in the picture.
local function save_puzzle(plugin, shape, path, checked)
    local size = shape.grid == "polar" and "6" or "9"
    local maze =
        build.maze { rule = plugin.name, grid = shape.grid, size = size, seed = checked.seed }
    local drawing =
        { solution = true, instruction = "", paper = { 320, 320 }, margin = 8, dpi = 144 }
    formats.write(maze, path, drawing)
    return maze.rule.instruction
end

---A plugin that refuses a grid, or fails on it, must not cost the reader all the others.
---@param plugin mazefolio.Plugin
---@param work function
---@param ... any
---@return any result
---@return string? problem
local function attempt(plugin, work, ...)
    local worked, result = pcall(work, ...)
    if worked then
        return result
    end
    local reason = errors.message(result)
    if not (errors.is_usage(result) or reason:find(plugin.name .. ": ", 1, true) == 1) then
        error(result, 0)
    end
    -- The page may be published, so it does not say where the plugin's file lies.
    return nil, (reason:gsub(" %(/.*%)$", ""):gsub("^(%S+: )[^:]*/([^/:]*:%d+: )", "%1%2"))
end

---@param plugin mazefolio.Plugin
---@param folder string
---@param checked mazefolio.GalleryOptions
---@return mazefolio.GalleryExhibit
local function make_exhibit(plugin, folder, checked)
    local exhibit, shapes = { plugin = plugin, films = {} }, { table.unpack(GRIDS) }
    if plugin.grid and not ({ square = true, hex = true, polar = true })[plugin.grid] then
        table.insert(shapes, 1, { grid = plugin.grid, size = "12", caption = "Its own grid" })
    end
    for index, shape in ipairs(shapes) do
        local still = plugin.kind == "rule"
        local file = ("%s.%s.%s"):format(plugin.name, shape.grid, still and "png" or "gif")
        local instruction, problem = attempt(
            plugin,
            still and save_puzzle or save_film,
            plugin,
            shape,
            folder .. "/" .. file,
            checked
        )
        exhibit.films[index] = { caption = shape.caption, file = file, problem = problem }
        exhibit.instruction = exhibit.instruction or instruction
    end
    if plugin.kind == "generator" then
        local sample = { size = page.SAMPLE_SIZE, mazes = page.SAMPLE_MAZES, seed = checked.seed }
        exhibit.texture = attempt(plugin, texture.measure, plugin.name, sample)
    end
    return exhibit
end

---@param only? string[]
---@return mazefolio.Plugin[]
local function chosen_plugins(only)
    local wanted, chosen = {}, {}
    for _, name in ipairs(only or {}) do
        wanted[plugins.choose(name).plugin.name] = true
    end
    for _, plugin in ipairs(plugins.list()) do
        chosen[#chosen + 1] = (not only or wanted[plugin.name]) and plugin or nil
    end
    return chosen
end

---Writes FOLDER/index.html and its animations.
---@param folder string
---@param given? mazefolio.GalleryOptions
---@return integer|string seed
function gallery.write(folder, given)
    folder = read.path(folder, "the gallery's folder")
    local checked = options.read(given or {}, gallery.options)
    checked.seed = checked.seed or seeds.fresh()
    local chosen, exhibits = chosen_plugins(checked.only), {}
    if system.kind(folder) == "file" then
        errors.fail("%s is a file, but a gallery needs a folder; choose another name", folder)
    elseif not system.kind(folder) then
        system.make_folder(folder)
    end
    files.check_target(folder .. "/index.html")
    for index, plugin in ipairs(chosen) do
        exhibits[index] = make_exhibit(plugin, folder, checked)
        if checked.progress then
            checked.progress(index, #chosen)
        end
    end
    local groups = checked.only and {} or samples.write(folder, checked.seed)
    files.write(folder .. "/index.html", page.render(exhibits, groups, checked.seed))
    return checked.seed
end

return gallery
