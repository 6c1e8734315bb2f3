-- The gallery's still pictures: a maze for each grid, form and style, with the command for it.
local build = require "mazefolio.make.build"
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local formats = require "mazefolio.draw.formats"
local maze_specs = require "mazefolio.make.options"
local options = require "mazefolio.util.options"

local samples = {}

---@class mazefolio.GallerySample: mazefolio.GalleryFilm
---@field command string It makes the same maze.

---@class mazefolio.GalleryGroup
---@field name string
---@field title string
---@field introduction string
---@field samples mazefolio.GallerySample[]

-- The files that samples name, which are installed among the examples.
local ART = { drawing = "fish.svg", photo = "owl.svg" }

---A sample for each value of an option, so that a new grid or style needs no entry here.
---@param specs mazefolio.Spec[]
---@param key string
---@param flags string They follow that option's own.
---@param exceptions table<string, string> The flags for values that need others.
---@return string[][]
local function each_value(specs, key, flags, exceptions)
    local list = {}
    for _, option in ipairs(options.describe("", specs)) do
        for _, value in ipairs(option.key == key and option.words or {}) do
            list[#list + 1] =
                { value, ("--%s %s %s"):format(key, value, exceptions[value] or flags) }
        end
    end
    return list
end

---Each sample is its caption and its flags.
---@return table[]
local function groups()
    return {
        {
            name = "grids",
            title = "Grids",
            introduction = "The cells of a maze need not be squares.",
            each_value(
                maze_specs.maze,
                "grid",
                "--size 12",
                { polar = "--size 7", triangle = "--size 21x12" }
            ),
        },
        {
            name = "forms",
            title = "Forms",
            introduction = "Rings and hexagons can be arranged in more than one way, and a maze "
                .. "can have bridges or floors.",
            {
                { "A room in the middle", "--center 3 --size 9 --goal-text Home" },
                { "Four sectors", "--sectors 4 --size 8" },
                { "Straight spokes", "--spokes 24 --size 9" },
                { "A fan", "--arc 120 --size 13" },
                { "A spider's web", "--sides 8 --size 8" },
                { "A true hexagon", "--side 7" },
                { "Bridges", "--size 11 --weave 0.7" },
                { "Floors", "--size 6x6x4 --stairs 2" },
            },
        },
        {
            name = "symmetry",
            title = "Symmetry",
            introduction = "The passages repeat, and there is still only one way through.",
            {
                { "A mandala", "--symmetry 8 --center 2 --size 10" },
                { "A snowflake", "--symmetry 6 --side 8 --style centerline" },
                { "Four times round", "--symmetry 4 --size 15" },
                { "Mirrored", "--symmetry mirror --shape heart --size 18" },
            },
        },
        {
            name = "wrapping",
            title = "Wrapped mazes",
            introduction = "A passage that leaves at one border comes back at another, where it "
                .. "has the same mark. The cube is for cutting out and folding.",
            {
                { "A cylinder", "--wrap cylinder --size 9 --solution" },
                { "A torus", "--wrap torus --size 9 --solution" },
                { "A Möbius strip", "--wrap mobius --size 9 --solution" },
                { "A cube", "--surface cube --size 4 --solution" },
            },
        },
        {
            name = "pictures",
            title = "Shapes and pictures",
            introduction = "A maze can fill a shape, a word or a drawing, or show a picture by "
                .. "the weight of its walls. The fish and the owl are among mazefolio's examples.",
            {
                { "A shape", "--shape star --grid hex --size 20" },
                { "A word", "--text 'MA\\nZE'" },
                { "A drawing", "--drawing " .. ART.drawing .. " --size 24" },
                { "A picture's tones", "--photo " .. ART.photo .. " --size 60" },
            },
        },
        {
            name = "styles",
            title = "Styles",
            introduction = "The same maze can be drawn in many ways.",
            each_value(
                maze_specs.drawing,
                "style",
                "--size 11",
                { halftone = "--photo " .. ART.photo .. " --size 36" }
            ),
        },
    }
end

---@param flags string
---@return table<string, any>
local function recipe_of(flags)
    local recipe = {}
    for name, value in flags:gmatch "%-%-([%l-]+) ?'?([^%s'-]?[^%s']*)" do
        recipe[name:gsub("-", "_")] = value == "" or value
    end
    return recipe
end

---@param flags string
---@param seed integer|string
---@param path string
local function save(flags, seed, path)
    local recipe = options.merge(recipe_of(flags), { seed = seed })
    for key in pairs(ART) do
        recipe[key] = recipe[key] and files.installed("share/mazefolio/examples/" .. recipe[key])
    end
    local paper = { paper = { 320, 320 }, margin = 8, dpi = 144 }
    formats.write(build.maze(recipe), path, paper)
end

---Writes every sample's picture. One that is refused has its `problem` instead.
---@param folder string
---@param seed integer|string
---@return mazefolio.GalleryGroup[]
function samples.write(folder, seed)
    local typed = tostring(seed)
    typed = typed:find "^%w+$" and typed or "'" .. typed:gsub("'", "'\\''") .. "'"
    local list = groups()
    for _, group in ipairs(list) do
        group.samples = {}
        for index, sample in ipairs(group[1]) do
            local caption, flags = table.unpack(sample)
            local file = ("%s-%d.png"):format(group.name, index)
            local _, saved, problem = errors.try(save, flags, seed, folder .. "/" .. file)
            if not (saved or errors.is_usage(problem)) then
                error(problem, 0)
            end
            group.samples[index] = {
                caption = caption,
                file = file,
                command = ("mazefolio maze %s --seed %s -o maze.pdf"):format(flags, typed),
                problem = not saved and errors.message(problem) or nil,
            }
        end
    end
    return list
end

return samples
