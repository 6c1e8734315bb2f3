-- Which style a maze is drawn in: the one that is asked for, if that can show it.
local errors = require "mazefolio.util.errors"
local native = require "mazefolio.native.drawing"
local rules = require "mazefolio.draw.rules"

local styles = {}

---Why a style that relaxes its walls cannot draw a maze, if it cannot.
---@param style string
---@param maze mazefolio.Maze
---@param info table That of its grid.
---@return string?
local function obstacle(style, maze, info)
    if info.crossings > 0 then
        return "a weave"
    elseif info.floors[1] * info.floors[2] > 1 then
        return "several floors"
    elseif style == "organic" and maze.rule and maze.rule.counts_turns then
        return "a rule that tells a turn from a straight way"
    end
    return nil
end

---@param maze mazefolio.Maze
---@param given table The drawing options, checked.
---@param info table That of its grid.
---@return string
function styles.choose(maze, given, info)
    local plain = info.crossings > 0 and "corridors" or "lines"
    local usual = maze.tones and not obstacle("halftone", maze, info) and "halftone" or plain
    local style = rules.style(maze, given) or usual
    local why = native.styles[style].relaxed and obstacle(style, maze, info)
    if why then
        errors.note("the style %s cannot show a maze with %s, so that is in %s", style, why, usual)
        style = usual
    end
    if native.styles[style].relaxed and info.cells > native.most_relaxed_cells then
        local text = "the style %s is limited to %d cells, and this maze has %d"
        errors.fail(text, style, native.most_relaxed_cells, info.cells)
    elseif maze.tones and not native.styles[style].relaxed then
        errors.note("the style %s does not show the photograph; halftone and organic do", style)
    end
    return style
end

return styles
