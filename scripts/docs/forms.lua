-- Draws each picture in images/forms/ from the command that stands beside it in the manual.
--     mazefolio run forms.lua DOCS [FOLDER]
local mz = require "mazefolio"

local PAGES = {
    "grids-and-shapes.md",
    "circular-and-hex.md",
    "symmetry-and-wrapping.md",
    "rules.md",
    "names.md",
    "organic.md",
}
local ROW = "%(images/forms/([%w-]+%.png)%) | `mazefolio maze ([^`]*) %-o ([%w-]+%.png)`"

-- In pixels: a picture's longer side.
local SIDE = 340

---@param flags string
---@return mazefolio.MazeOptions
local function options_of(flags)
    local options = {}
    for key, value in (" " .. flags .. " "):gsub(" %-%-", "\n"):gmatch "\n([%w-]+) ?([^\n]*)" do
        options[key:gsub("-", "_")] = value:match "%S+" or true
    end
    return options
end

---@param maze mazefolio.Maze
---@param path string
local function save_small(maze, path)
    local drawing = { margin = 8, instruction = maze.rule and "" }
    local width, height = maze:to_svg(drawing):match 'viewBox="0 0 ([%d.]+) ([%d.]+)"'
    local inches = math.max(tonumber(width) or 0, tonumber(height) or 0) / 25.4
    drawing.dpi = SIDE / inches
    maze:save(path, drawing)
end

local docs = arg[1] or "docs"
local folder = arg[2] or docs .. "/images/forms"
for _, page in ipairs(PAGES) do
    local file <close> = assert(io.open(docs .. "/" .. page))
    for picture, flags, output in file:read("a"):gmatch(ROW) do
        assert(picture == output, picture .. " stands beside the command for " .. output)
        save_small(mz.maze(options_of(flags)), folder .. "/" .. picture)
    end
end
