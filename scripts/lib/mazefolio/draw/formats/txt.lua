-- A maze of squares or hexagons as text: lines, or with the style blocks, # and spaces.
local errors = require "mazefolio.util.errors"
local lazy = require "mazefolio.util.lazy"
local native = require "mazefolio.native.drawing"
local rules = require "mazefolio.draw.rules"

local floors = lazy "mazefolio.draw.maze.floors"
local pens = lazy "mazefolio.draw.maze.pens"
local puzzle = lazy "mazefolio.draw.formats.txt.puzzle"
local seam_numbers = lazy "mazefolio.draw.formats.txt.seam_numbers"

local txt = {
    order = 4,
    whole_cells = true,
    shows = { "solution", "solver", "style", "markers", "floor_text", "instruction" },
    shows_rules = true,
}

local WHOLE = { square = true, hex = true, ["hex-flat"] = true }

---Where the maze's points fall in its text. Refuses what text cannot show.
---@param maze mazefolio.Maze
---@param info mazefolio.GridInfo
---@param blocks? boolean
---@return mazefolio.TextFrame
local function frame_of(maze, info, blocks)
    local frame = native.text_frame(maze.native, maze.rule ~= nil)
    local instead = errors.command_line and "draw it with -o maze.svg, -o maze.png or -o maze.pdf"
        or "save it as .svg, .png or .pdf"
    if not frame then
        local cells = not WHOLE[info.tiling]
                and (info.tiling and ("the %s grid"):format(info.tiling) or "this grid")
            or info.symmetry and "the middle room of this symmetric maze"
            or "cells fitted to an outline"
        errors.usage("text shows only whole square cells and hexagons, not %s; %s", cells, instead)
    elseif blocks and #maze.native:grid():sides(1) ~= 4 then
        errors.usage("the block form of text shows only square cells; %s", instead)
    elseif blocks and maze.rule then
        errors.usage("the block form of text cannot show a puzzle with a rule; %s", instead)
    elseif blocks and (info.crossings > 0 or info.floors[1] * info.floors[2] > 1) then
        errors.usage("the block form of text cannot show bridges or stairs; %s", instead)
    end
    return frame
end

---@param maze mazefolio.Maze
---@param checked table The drawing options, checked.
---@return string
function txt.render(maze, checked)
    local info = maze.native:grid():info()
    local count = info.floors[1] * info.floors[2]
    local style, words = rules.style(maze, checked), rules.instruction(maze, checked)
    local heading = words and puzzle.wrap(words) .. "\n" or ""
    local blocks = style and native.styles[style].block_text
    local frame = frame_of(maze, info, blocks)

    local route = (checked.solution or checked.solver) and pens.route(maze, checked) or nil
    local form, parts = { blocks = blocks, markers = true, route = route }, {}
    for _, kind in ipairs(checked.markers or {}) do
        form.markers = form.markers and kind ~= "none"
    end
    if maze.rule then
        return heading .. puzzle.render(maze, frame, form)
    end
    local numbered = info.surface and form.markers and not blocks and seam_numbers.plan(maze, frame)
    for floor = 1, count do
        local label = count > 1 and floors.label(info, floor, checked.floor_text) or ""
        local text = native.to_text(maze.native, floor, form)
        text = numbered and seam_numbers.add(text, numbered[floor] or {}) or text
        parts[floor] = (label == "" and "" or label .. "\n") .. text
    end
    return heading .. table.concat(parts, "\n")
end

return txt
