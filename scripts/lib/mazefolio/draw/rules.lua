-- What a maze's rule asks of its drawing in any format. Nothing here knows a rule by its name.
local errors = require "mazefolio.util.errors"

local rules = {}

---The words to set above a maze, if any.
---@param maze mazefolio.Maze
---@param given mazefolio.DrawingOptions Checked.
---@return string?
function rules.instruction(maze, given)
    local words = given.instruction or maze.rule and maze.rule.instruction
    return words and words:find "%S" and words or nil
end

---The style to draw in, if one is asked for or needed. A board has no walls to give a style to.
---@param maze mazefolio.Maze
---@param given mazefolio.DrawingOptions Checked.
---@return string?
function rules.style(maze, given)
    return maze.rule and maze.rule.board and "lines" or given.style
end

---The letter of an entrance.
---@param index integer
---@return string
function rules.letter(index)
    return string.char(("A"):byte() + index - 1)
end

---Refuses a maze with a rule.
---@param maze mazefolio.Maze
---@param what string That cannot show one.
---@param why string
---@param remedy? string If it is not to choose another format.
function rules.refuse(maze, what, why, remedy)
    if maze.rule then
        remedy = remedy or "save it as .pdf, .svg or .png"
        errors.usage("%s cannot show a puzzle with a rule, since %s; %s", what, why, remedy)
    end
end

return rules
