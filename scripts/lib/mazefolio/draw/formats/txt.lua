-- A maze of square cells as text: box-drawing characters, or with the style blocks, # and spaces.
local errors = require "mazefolio.util.errors"
local files = require "mazefolio.util.files"
local floors = require "mazefolio.draw.maze.floors"
local look = require "mazefolio.draw.maze.pens"
local native = require "mazefolio.native.drawing"

local txt = {
    order = 4,
    whole_cells = true,
    shows = { "solution", "solver", "style", "markers", "floor_text" },
}

---@param maze mazefolio.Maze
---@param info mazefolio.GridInfo
---@param blocks boolean
local function check(maze, info, blocks)
    local instead = errors.command_line and "draw it with -o maze.svg, -o maze.png or -o maze.pdf"
        or "save it as .svg, .png or .pdf"
    if not native.has_letters(maze.native) then
        local cells = info.tiling == "square" and "cells fitted to an outline"
            or info.tiling and ("the %s grid"):format(info.tiling)
            or "this grid"
        errors.usage("text shows only whole square cells, not %s; %s", cells, instead)
    elseif blocks and (info.crossings > 0 or info.floors[1] * info.floors[2] > 1) then
        errors.usage("the block form of text cannot show bridges or stairs; %s", instead)
    end
end

---@param maze mazefolio.Maze
---@param checked table The drawing options, checked.
---@return string
function txt.render(maze, checked)
    local info = maze.native:grid():info()
    local how = { blocks = checked.style == "blocks", markers = true }
    check(maze, info, how.blocks)
    for _, kind in ipairs(checked.markers or {}) do
        how.markers = how.markers and kind ~= "none"
    end
    how.route = look.route(maze, checked)

    local count, parts = info.floors[1] * info.floors[2], {}
    for floor = 1, count do
        local label = count > 1 and floors.label(info, floor, checked.floor_text) or ""
        parts[floor] = (label == "" and "" or label .. "\n")
            .. native.letters(maze.native, floor, how)
    end
    return table.concat(parts, "\n")
end

---@param maze mazefolio.Maze
---@param path string
---@param given table The drawing options, checked.
function txt.save(maze, path, given)
    files.write(path, txt.render(maze, given))
end

return txt
