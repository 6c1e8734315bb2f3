-- A maze of square cells as text: box-drawing characters, or with the style blocks, # and spaces.
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local native = require "mazefolio.native.drawing"

local floors = lazy "mazefolio.draw.maze.floors"
local pens = lazy "mazefolio.draw.maze.pens"

local txt = {
    order = 4,
    whole_cells = true,
    shows = { "solution", "solver", "style", "markers", "floor_text" },
}

---@param maze mazefolio.Maze
---@param checked table The drawing options, checked.
---@return string
function txt.render(maze, checked)
    local info = maze.native:grid():info()
    local count = info.floors[1] * info.floors[2]
    local blocks = checked.style and native.styles[checked.style].block_text
    local instead = errors.command_line and "draw it with -o maze.svg, -o maze.png or -o maze.pdf"
        or "save it as .svg, .png or .pdf"
    if not native.has_text_form(maze.native) then
        local cells = info.tiling == "square" and "cells fitted to an outline"
            or info.tiling and ("the %s grid"):format(info.tiling)
            or "this grid"
        errors.usage("text shows only whole square cells, not %s; %s", cells, instead)
    elseif blocks and (info.crossings > 0 or count > 1) then
        errors.usage("the block form of text cannot show bridges or stairs; %s", instead)
    end

    local route = (checked.solution or checked.solver) and pens.route(maze, checked) or nil
    local form, parts = { blocks = blocks, markers = true, route = route }, {}
    for _, kind in ipairs(checked.markers or {}) do
        form.markers = form.markers and kind ~= "none"
    end
    for floor = 1, count do
        local label = count > 1 and floors.label(info, floor, checked.floor_text) or ""
        parts[floor] = (label == "" and "" or label .. "\n")
            .. native.to_text(maze.native, floor, form)
    end
    return table.concat(parts, "\n")
end

return txt
